/** The parts of a preview that only a formation's order has: each file's chance, the directions, and a wheel's
 * pivot. */

/** @import { FileView, SettingView } from "../net/wire.js" */
/** @import { FileFocus } from "./file-focus.js" */
/** @import { FormationOrders, Plan } from "./formation-orders.js" */
import { useRef } from "preact/hooks";
import { chanceText } from "../board/draw/chance.js";
import { heat } from "../board/draw/heat.js";
import { Layout } from "../lib/hex-layout.js";
import { holdStill } from "../ui/hold-still.js";
import { Rows } from "../ui/rows.js";
import { Choice, capital, html, Icon } from "../ui/ui.js";

// With more files than this, a bar has no room for its figure.
const MAX_FIGURES = 14;

/** Whether the files run from right to left on the board, or from the bottom up.
 * @param {SettingView} setting @param {FileView[]} files */
function runBackward(setting, files) {
  const layout = new Layout(setting);
  const [first, last] = [layout.centre(files[0].at), layout.centre(files[files.length - 1].at)];
  const [across, down] = [last.x - first.x, last.y - first.y];
  return (Math.abs(across) > Math.abs(down) ? across : down) < 0;
}

/** Touch handlers for the whole row, since a bar can be narrower than a finger. A tap presses the bar under it, and a
 * slide opens each in turn.
 * @param {FileFocus} formationOrders @param {boolean} backward */
function useRow(formationOrders, backward) {
  const touch = useRef({ from: -1, slid: false });
  /** @param {(place: number, event: MouseEvent) => void} act */
  const onRow = (act) => (/** @type {MouseEvent} */ event) => {
    const row = event.currentTarget;
    if (event.target !== row || !(row instanceof HTMLElement)) return;
    const [{ left, width }, last] = [row.getBoundingClientRect(), row.children.length - 1];
    const bar = Math.max(0, Math.min(last, Math.floor(((event.clientX - left) / width) * (last + 1))));
    act(backward ? last - bar : bar, event);
  };
  return {
    onPointerDown: onRow((from) => Object.assign(touch.current, { from, slid: false })),
    onPointerMove: onRow((place, { buttons }) => {
      touch.current.slid ||= !!buttons && place !== touch.current.from;
      if (buttons && touch.current.slid && place !== formationOrders.file) formationOrders.openFile(place);
    }),
    onClick: onRow((place) => touch.current.slid || formationOrders.openFile(place)),
  };
}

/** A bar for each file, in the order that the board shows them, and the working of the one that is pointed at.
 * @param {{ formationOrders: FileFocus }} props */
export function Files({ formationOrders }) {
  const { preview, file: open } = formationOrders;
  const files = preview?.drill?.files ?? [];
  const { setting } = formationOrders.client.battle;
  const backward = !!setting && files.length > 0 && runBackward(setting, files);
  const row = useRow(formationOrders, backward);
  if (!files.length) return null;
  const bar = (
    /** @type {FileView} */ { who, label, percent, band, blocked, flanked, lock },
    /** @type {number} */ place,
  ) => {
    const said = `${label}: ${blocked ? "cannot give way" : chanceText({ percent, band })}${flanked ? ", not braced" : ""}${lock === undefined ? "" : `, shields locked${lock && `, bursts on ${lock}`}`}`;
    const point = (/** @type {PointerEvent} */ event) =>
      event.pointerType === "mouse" && formationOrders.pointAtFile(place);
    return html`<button key=${who} type="button" class=${blocked ? "blocked" : flanked ? "flanked" : ""} style=${{ "--chance": `${percent}%`, "--bar": heat(percent) }} aria-label=${said} aria-pressed=${place === open} onPointerEnter=${point} onClick=${() => formationOrders.openFile(place)}>
      ${lock !== undefined && html`<span class="locked"><${Icon} name="lock" /></span>`}
      ${files.length <= MAX_FIGURES && !band && (blocked ? "–" : Math.round(percent))}
    </button>`;
  };
  const [bars, file] = [files.map(bar), files[open ?? -1]];
  if (backward) bars.reverse();
  return html`<div class="files" role="group" aria-label="Files" ...${row} onPointerEnter=${holdStill} onPointerLeave=${() => formationOrders.pointAtFile(null)}>${bars}</div>
    ${file && html`<div class="file" role="group" aria-label="This file"><h3>${file.label}</h3><${Rows} rows=${file.rows} rule=${preview?.rule} /></div>`}`;
}

/** @param {{ setting: SettingView | null, direction: number }} props */
export function DirectionArrow({ setting, direction }) {
  const rotate = `${setting ? new Layout(setting).angle(direction) : 0}rad`;
  return html`<span class="pointer" style=${{ rotate }}><${Icon} name="arrow-right" /></span>`;
}

const PIVOTS = [
  [false, "About the flank"],
  [true, "About the centre"],
];

/** Buttons for an order's direction or pivot. `brief` leaves out the names.
 * @param {{ formationOrders: FormationOrders, brief?: boolean }} props */
export function Ways({ formationOrders, brief }) {
  const { ways = [], centre } = formationOrders.preview?.drill ?? {};
  if (centre !== undefined)
    return html`<${Choice} label="Pivot" options=${PIVOTS} value=${centre} onPick=${(/** @type {boolean} */ centre) => formationOrders.adjust({ centre })} />`;
  if (ways.length < 2) return null;
  const { setting } = formationOrders.client.battle;
  return html`<div class="choice ways" role="group" aria-label="Direction">
    ${ways.map(
      ({ direction, label, on }) =>
        html`<button type="button" title=${capital(label)} aria-label=${capital(label)} aria-pressed=${on} onClick=${() => formationOrders.adjust({ direction: /** @type {Plan["direction"]} */ (direction) })}><${DirectionArrow} setting=${setting} direction=${direction} />${!brief && ways.length < 4 && capital(label)}</button>`,
    )}
  </div>`;
}
