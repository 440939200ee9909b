/** The field as the runs began, with how often the line broke, gave ground or fell in each hex. */

/** @import { Hex } from "../board/layout.js" */
/** @import { Stage } from "../board/stage.js" */
/** @import { Mark, TrialReport } from "../net/wire.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board.js";
import { HEAT_GRADIENT, heat, onHeat } from "../board/heat.js";
import { FONT } from "../board/palette.js";
import { fill } from "../board/pen.js";
import { Battle } from "../net/battle.js";
import { Fault } from "../panels/forms.js";
import { Choice, html, Tick } from "../panels/ui.js";
import { boxOf, fit } from "../replay/framing.js";
import { fetchFromLab } from "./lab.js";
import { Plot, percent } from "./plots.js";

const LAYERS = /** @type {const} */ ([
  ["broke", "Where the line broke", "The share of fights in which a formation lost this hex as it was first breached."],
  [
    "driven",
    "Where they gave ground",
    "The share of fights in which somebody was driven from this hex, or ridden down in it.",
  ],
  ["fell", "Where they fell", "The share of fights in which somebody was put out of the fight in this hex."],
]);
const LEAST_SCALE_FOR_FIGURES = 13;

/** @param {Stage} stage @param {Mark[]} marks @param {number} most */
function drawMarks(stage, marks, most) {
  const { pen, layout, lens } = stage;
  for (const { at, share } of marks) {
    const [hex, path, level] = [/** @type {Hex} */ (at), new Path2D(), (100 * share) / most];
    stage.inField();
    layout.traceHex(path, hex, 0.94);
    pen.globalAlpha = Math.min(0.94, 0.35 + level / 25);
    fill(pen, path, heat(level));
    pen.globalAlpha = 1;
    if (stage.camera.scale < LEAST_SCALE_FOR_FIGURES || share < 0.005) continue;
    const { x, y } = layout.centre(hex);
    stage.inPixels();
    Object.assign(pen, { font: `650 ${lens.scale * 0.56}px ${FONT}`, textAlign: "center", textBaseline: "middle" });
    pen.fillStyle = onHeat(level);
    pen.fillText(percent(share), lens.x + x * lens.scale, lens.y + y * lens.scale);
  }
}

/** The wheel scrolls the results, unless Ctrl is held or fingers pinch. @param {WheelEvent} event */
const scrollPast = (event) => event.ctrlKey || event.stopPropagation();

/** @param {{ path: string, layers: TrialReport["map"], variant: string }} props */
export function BreakMap({ path, layers, variant }) {
  const board = useMemo(() => new Board(new Battle()), []);
  const [picked, pick] = useState("");
  const [bare, setBare] = useState(false);
  const [fault, setFault] = useState(/** @type {string | null} */ (null));
  const offered = LAYERS.filter(([key]) => layers[key]?.length);
  const [layer, title, about] = offered.find(([key]) => key === picked) ?? offered[0] ?? LAYERS[0];
  const marks = layers[layer] ?? [];
  const most = marks.reduce((high, { share }) => Math.max(high, share), 0);
  useEffect(() => {
    let wanted = true;
    fetchFromLab(path).then(
      (patch) => wanted && board.battle.become(path, patch),
      (error) => setFault(error.message),
    );
    return () => {
      wanted = false;
    };
  }, [path]);
  useEffect(() => {
    const hottest = marks.find(({ share }) => share === most);
    board.canvas.setAttribute(
      "aria-label",
      `${title}${hottest ? `: most often at hex ${hottest.at}, in ${percent(most)} of fights` : ""}`,
    );
    board.topcoats = new Set(bare ? [] : [(/** @type {Stage} */ stage) => drawMarks(stage, marks, most)]);
    board.labels.draw = () => board.labels.drop();
    board.banners.draw = () => {};
    const marked = Object.values(layers).flatMap((some) => some.map(({ at }) => /** @type {Hex} */ (at)));
    board.home = () =>
      fit(board, boxOf(board.layout, [...marked, ...[...board.battle.tokens.values()].map(({ at }) => at)], 2));
    board.reframe();
    board.redraw();
  }, [marks, bare]);
  return html`<${Plot} title=${variant ? `${title}: ${variant}` : title} about=${offered.length ? about : "Nobody gave ground or fell in any fight."}>
    <div class="layers">
      ${offered.length > 1 && html`<${Choice} label="What the map shows" options=${offered.map(([key, text]) => [key, text])} value=${layer} onPick=${pick} />`}
      <${Tick} label="Only the starting position" checked=${bare} onChange=${setBare} />
      <span class="gap" />
      ${most > 0 && html`<span class="scale quiet">0<i style=${{ background: HEAT_GRADIENT.replace("to left", "to right") }} />${percent(most)}</span>`}
    </div>
    <${Fault} fault=${fault} />
    <div class="field-map" onWheelCapture=${scrollPast}><div class="canvas" ref=${(/** @type {HTMLElement | null} */ holder) => holder && !board.canvas.isConnected && holder.append(board.canvas)} /></div>
  <//>`;
}
