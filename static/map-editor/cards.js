/** The cards of the map editor's tools. */

/** @import { ComponentChildren } from "preact" */
/** @import { Client } from "../net/client.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Paint, GroundTool } from "./ground-tool.js" */
/** @import { LabelTool } from "./label-tool.js" */
/** @import { ResizeTool } from "./resize-tool.js" */
/** @import { WallsTool, Run } from "./walls-tool.js" */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { css, GROUNDS } from "../board/draw/palette.js";
import { Fault, goToFault, IntegerField, named } from "../ui/forms.js";
import { Choice, capital, html, Icon, inputOf, Tick, useWatching } from "../ui/ui.js";
import { DoorForm, DoorList } from "./door-card.js";
import { SIDES } from "./resize-tool.js";

export const SURFACES = ["grass", "dirt", "stone", "sand", "snow", "wood"];
const FEATURES = [
  ["height", "Height"],
  ["difficult", "Difficult"],
  ["water", "Deep water"],
  ["solid", "Solid rock"],
  ["tree", "Tree"],
  ["clear", "Clear"],
];
const SWATCHES = Object.entries(GROUNDS)
  .filter(([name]) => SURFACES.includes(name))
  .map(([name, rgb]) => [name, html`<span class="swatch" style=${{ background: css(rgb) }} />${capital(name)}`]);
const HEIGHTS = [-60, -30, -10, 0, 5, 10, 30].map((feet) => [
  feet,
  feet > 0 ? `+${feet}` : `${feet}`.replace("-", "−"),
]);
const PAINTING = {
  brush: "Drag to paint, with Shift for a straight line. The right button, or two fingers, pans.",
  line: "Drag from one end to the other.",
  box: "Drag from corner to corner.",
  fill: "Click to paint all the like ground that joins a hex, as far as any wall or door.",
};
const BUILDING = {
  free: "Click an edge, or drag along several, with Shift for a straight run.",
  straight: "Drag from one end to the other.",
  room: "Drag from one corner hex to the opposite one.",
  door: "Click an edge for a door. Click a door to lock it or bar it, and again to open or shut it.",
  gate: "Drag from one gatepost to the other, across a gap or along a wall. Click a gate to change it.",
};
const MAX_ADDED = 499;

export function PlaceCard() {
  return html`<section class="card"><h2>Place</h2><p class="quiet">Drag anyone anywhere, or click a creature and then a hex. It costs no move. To move several at once, use Select.</p></section>`;
}

/** A brush's shape and its width. @param {{ tool: Brush }} props */
export function BrushChoice({ tool }) {
  const widths = [
    [0, "1 hex"],
    [1, "3 wide"],
    [2, "5 wide"],
  ];
  return html`<div class="joined"><${Choice} label="Shape" options=${tool.shapes} value=${tool.shape} onPick=${(/** @type {Brush["shape"]} */ shape) => tool.set({ shape })} /></div>
    ${["brush", "line"].includes(tool.shape) && html`<div class="joined"><${Choice} label="Width" options=${widths} value=${tool.radius} onPick=${(/** @type {number} */ radius) => tool.set({ radius })} /></div>`}`;
}

/** The ground tool's card. `tabs` lead to the other tools that share its place on the rail.
 * @param {{ tool: GroundTool, tabs: ComponentChildren }} props */
export function GroundCard({ tool, tabs }) {
  useWatching(tool);
  const type = (/** @type {Event} */ event) =>
    Number.isFinite(inputOf(event).valueAsNumber) && tool.set({ feet: inputOf(event).valueAsNumber });
  return html`<section class="card landscape" aria-label="Paint the ground">${tabs}
    <div class="paints"><${Choice} label="Paint with" options=${[...FEATURES, ...SWATCHES]} value=${tool.paint} onPick=${(/** @type {Paint} */ paint) => tool.set({ paint })} /></div>
    <${BrushChoice} tool=${tool} />
    ${
      tool.paint === "height" &&
      html`
      <label class="field beside">Height, ft. Over 5 is a cliff<input type="number" min="-100000" max="100000" value=${tool.feet} onInput=${type} /></label>
      <div class="joined"><${Choice} label="Common heights" options=${HEIGHTS} value=${tool.feet} onPick=${(/** @type {number} */ feet) => tool.set({ feet })} /></div>`
    }
    <p class="quiet">${PAINTING[tool.shape]}</p>
  </section>`;
}

/** @param {{ tool: WallsTool }} props */
export function WallsCard({ tool }) {
  useWatching(tool, tool.battle);
  const { kind, door, shape } = tool;
  const opens = kind === "door" || kind === "gate";
  const kinds = [...named(["wall", "door", "gate", "parapet"]), [null, "Erase"]];
  const shapes = html`<div class="joined"><${Choice} label="Shape" options=${tool.shapes} value=${shape} onPick=${(/** @type {Run} */ picked) => tool.set({ shape: picked })} /></div>`;
  return html`<section class="card landscape"><h2>Walls and doors</h2>
    <div class="joined"><${Choice} label="Build" options=${kinds} value=${kind} onPick=${(/** @type {WallsTool["kind"]} */ picked) => tool.set({ kind: picked })} /></div>
    ${
      door
        ? html`<${DoorForm} tool=${tool} door=${door} />`
        : html`${kind !== "gate" && shapes}
      ${opens && html`<${Tick} label="Draw it secret" checked=${tool.secret} onChange=${(/** @type {boolean} */ secret) => tool.set({ secret })} />`}
      <p class="quiet">${BUILDING[opens ? kind : shape]}</p>
      <${DoorList} tool=${tool} edges=${tool.battle.edges.values()} />`
    }
  </section>`;
}

/** @param {{ tool: LabelTool }} props */
function LabelForm({ tool }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => input.current?.focus(), [tool.at]);
  const leave = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    tool.cancel();
  };
  return html`<form onSubmit=${() => void tool.write()} onKeyDown=${leave}>
    <label class="field">Label<input ref=${input} maxlength="60" autocomplete="off" value=${tool.text} onInput=${(/** @type {Event} */ event) => tool.set({ text: inputOf(event).value })} /></label>
    <div class="buttons">
      <${Tick} label="Secret" checked=${tool.secret} onChange=${(/** @type {boolean} */ secret) => tool.set({ secret })} />
      ${tool.label && html`<button type="button" onClick=${() => tool.write("")}><${Icon} name="trash-2" />Remove</button>`}
      <button class="primary">Save</button>
    </div>
  </form>`;
}

/** @param {{ tool: LabelTool, client: Client, tabs: ComponentChildren }} props */
export function LabelCard({ tool, client, tabs }) {
  useWatching(tool, client.battle);
  // Taking up another tool does not lose what was typed.
  useEffect(() => () => void (tool.at && tool.write()), []);
  const mapLabels = [...tool.mapLabels].sort((a, b) =>
    a.label.text.localeCompare(b.label.text, undefined, { numeric: true }),
  );
  const list = html`<ul class="signs" aria-label="Labels on the map">
    ${mapLabels.map(({ at, label }) => html`<li><button type="button" onClick=${() => tool.open(at)}>${label.secret && html`<${Icon} name="eye-off" /><span class="unseen">Secret: </span>`}<span class="name">${label.text}</span></button></li>`)}
  </ul>`;
  return html`<section class="card landscape" aria-label="Labels">${tabs}
    ${tool.at ? html`<${LabelForm} tool=${tool} />` : mapLabels.length > 0 && list}
    <p class="quiet">${tool.at ? "Only you see a secret label." : "Click a hex to write on it, or a label to change it. Drag a label to move it."}</p>
  </section>`;
}

/** @param {{ tool: ResizeTool, client: Client, tabs: ComponentChildren }} props */
export function SizeCard({ tool, client, tabs }) {
  useWatching(tool, client.battle);
  useEffect(() => {
    tool.showWholeField();
    return () => tool.cancel();
  }, []);
  const resize = (/** @type {Event} */ event) => {
    if (!goToFault(inputOf(event))) tool.resize();
  };
  const setter = (/** @type {string} */ side) => (/** @type {unknown} */ by) => {
    tool.set({ [side]: by });
    tool.showWholeField();
  };
  const { columns, rows } = client.battle.setting ?? {};
  return html`<section class="card landscape" aria-label="Size of the field">${tabs}
    <form onSubmit=${resize}>
      <div class="fields">${SIDES.map((side) => html`<${IntegerField} label=${capital(side)} value=${tool.by[side]} least=${-MAX_ADDED} most=${MAX_ADDED} onSet=${setter(side)} />`)}</div>
      <div class="buttons">
        <p class="gap" role="status">${columns} × ${rows}${tool.busy && html` → <b>${tool.size.join(" × ")}</b>`} hexes</p>
        <button class="primary" disabled=${!tool.busy}>Resize</button>
      </div>
    </form>
    <${Fault} fault=${tool.fault} />
    <p class="quiet">Drag the field’s rim, or type how many hexes to add on each side. A minus trims. Everything stays where it is.</p>
  </section>`;
}
