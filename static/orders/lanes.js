/** A charger's six lanes, as buttons that aim down them. */

/** @import { Lane } from "../net/wire.js" */
/** @import { CreatureOrders } from "./creature-orders.js" */
import { chanceText } from "../board/draw/chance.js";
import { Layout } from "../lib/hex-layout.js";
import { html } from "../ui/ui.js";

/** @param {CreatureOrders} creatureOrders */
const lanesOf = ({ mode, prospects }) => (mode === "charge" && prospects?.lanes) || [];

/** @param {{ creatureOrders: CreatureOrders, lane: Lane, brief?: boolean }} props */
function LaneButton({
  creatureOrders,
  lane: { direction, name, hexes, end, label, aim, run_up, percent, band },
  brief,
}) {
  const { setting } = creatureOrders.client.battle;
  const rotate = `${setting ? new Layout(setting).angle(direction) : 0}rad`;
  const far = hexes.length - 1;
  const away = far ? `${end === "open" ? "for" : "after"} ${far} ${far > 1 ? "hexes" : "hex"}` : "at once";
  const said = `${name}: ${label} ${away}${run_up ? ", run-up made" : ""}`;
  const chosen = Boolean(aim) && String(creatureOrders.intent?.at) === String(aim);
  const chance = percent !== undefined && html`<b>${chanceText({ percent, band })}</b>`;
  return html`<button type="button" class="lane ${end}" title=${said} aria-label=${brief ? said : undefined} aria-pressed=${chosen} disabled=${!aim} onClick=${() => aim && creatureOrders.aimAt(aim)}>
    <svg class="icon way" style=${{ rotate }} viewBox="0 0 24 24" aria-hidden="true"><path d=${run_up ? "M2 12h13M10 6l6 6-6 6M16 6l6 6-6 6" : "M4 12h16M14 6l6 6-6 6"} /></svg>
    ${!brief && html`<span class="spoken">${name}: </span><span class="name">${label} <span class="quiet">${away}</span></span>${run_up && html`<i>run-up</i>`}${chance}`}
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
