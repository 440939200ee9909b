/** A charger's lanes to the likeliest foes, as buttons that aim down them. */

/** @import { Lane } from "../net/wire.js" */
/** @import { CreatureOrders } from "./creature-orders.js" */
import { chanceText } from "../board/draw/chance.js";
import { bearing, Layout, ORIGIN, sameHex } from "../lib/hex-layout.js";
import { html } from "../ui/ui.js";

/** @param {CreatureOrders} creatureOrders */
const lanesOf = ({ mode, prospects }) => (mode === "charge" && prospects?.lanes) || [];

/** @param {{ creatureOrders: CreatureOrders, lane: Lane, brief?: boolean }} props */
function LaneButton({ creatureOrders, lane: { name, line, end, label, aim, run_up, percent, band }, brief }) {
  const { setting } = creatureOrders.client.battle;
  const [from, to] = setting ? new Layout(setting).centres(line) : [ORIGIN, ORIGIN];
  const rotate = `${bearing(from, to)}rad`;
  const chance = percent === undefined ? "" : chanceText({ percent, band });
  const said = [`${name}: ${label}`, run_up && "run-up made", chance].filter(Boolean).join(", ");
  return html`<button type="button" class="lane ${end}" title=${said} aria-label=${brief ? said : undefined} aria-pressed=${sameHex(aim, creatureOrders.intent?.at)} onClick=${() => creatureOrders.aimAt(aim)}>
    <svg class="icon way" style=${{ rotate }} viewBox="0 0 24 24" aria-hidden="true"><path d=${run_up ? "M2 12h13M10 6l6 6-6 6M16 6l6 6-6 6" : "M4 12h16M14 6l6 6-6 6"} /></svg>
    ${brief ? !band && chance && html`<small>${chance}</small>` : html`<span class="name">${name} <span class="quiet">${label}</span></span>${run_up && html`<i>run-up</i>`}${chance && html`<b>${chance}</b>`}`}
  </button>`;
}

/** @param {{ creatureOrders: CreatureOrders }} props */
export function LanesCard({ creatureOrders }) {
  const lanes = lanesOf(creatureOrders);
  if (!lanes.length) return null;
  return html`<section class="card lanes" aria-label="Lanes">
    <h2>${creatureOrders.prospects?.lanes_next_round ? "Lanes next round" : "Lanes"}</h2>
    ${lanes.map((lane) => html`<${LaneButton} creatureOrders=${creatureOrders} lane=${lane} />`)}
  </section>`;
}

/** @param {{ creatureOrders: CreatureOrders }} props */
export function LaneStrip({ creatureOrders }) {
  const lanes = lanesOf(creatureOrders);
  if (!lanes.length) return null;
  return html`<div class="lane-strip" role="group" aria-label="Lanes">${lanes.map((lane) => html`<${LaneButton} creatureOrders=${creatureOrders} lane=${lane} brief />`)}</div>`;
}
