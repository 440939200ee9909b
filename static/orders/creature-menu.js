/** Shows what the selected creature has left this round, its ways of aiming, and its other actions. */

/** @import { Preview, Row } from "../net/wire.js" */
/** @import { CreatureOrders, Mode } from "./creature-orders.js" */
import { useState } from "preact/hooks";
import { Choice, html, Icon } from "../ui/ui.js";

/** @type {[Mode, string][]} */
export const MODES = [
  ["move", "Move"],
  ["run", "Run"],
  ["charge", "Charge"],
  ["push", "Push"],
];
const ADVICE = {
  move: "Choose a lit hex to go there, or a foe to see what can be done to it.",
  run: "A run reaches any lit hex, and takes the whole round.",
  charge: "Choose a foe, or any hex, to charge that way.",
  push: "Choose anyone who is next to this creature, friend or foe, to push.",
};

/** @param {{ rows: Row[] }} props */
export function Budget({ rows }) {
  return html`<dl class="left" aria-label="Left this round">${rows.map(({ label, value }) => html`<div class=${value === "0" || value.startsWith("0/") ? "spent" : ""}><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** The creature's menu. With `strict`, only the ways of aiming that are still open are offered.
 * @param {{ creatureOrders: CreatureOrders, advice?: string, strict?: boolean }} props */
export function Orders({ creatureOrders, advice, strict }) {
  const [unfolded, setUnfolded] = useState(false);
  const { prospects, mode, preview, pinned } = creatureOrders;
  const { left = [], deeds = [], more = [], unable = null } = prospects ?? {};
  const button = (/** @type {Preview} */ deed) =>
    html`<button type="button" class=${deed.refusal ? "quiet" : ""} title=${deed.refusal} onClick=${() => creatureOrders.consider(deed)}>${deed.title}</button>`;
  const stuck = prospects?.reach.length === 0 && (mode === "move" || mode === "run");
  const openings = strict ? prospects?.openings : undefined;
  // Whatever way is chosen stays on show, and so does the way back from it.
  const kept = mode === "move" ? [] : ["move", mode];
  const modes = MODES.filter(([one]) => !openings || openings.modes.includes(one) || kept.includes(one));
  const next = openings && (mode === "move" || !openings.modes.includes(mode)) ? openings.advice : undefined;
  const hanging = creatureOrders.token?.brink;
  return html`
    <${Budget} rows=${left} />
    ${!unable && !hanging && !pinned && modes.some(([one]) => one !== "move") && html`<${Choice} label="Aim" options=${modes} value=${mode} onPick=${(/** @type {Mode} */ picked) => creatureOrders.setMode(picked)} />`}
    ${
      deeds.length + more.length > 0 &&
      !pinned &&
      html`<div class="buttons deeds">
      ${deeds.map(button)}${unfolded && more.map(button)}
      ${more.length > 0 && html`<button type="button" class="quiet unfold" aria-expanded=${unfolded} onClick=${() => setUnfolded(!unfolded)}>${unfolded ? "Fewer" : "More"}<${Icon} name="chevron-right" /></button>`}
    </div>`
    }
    ${!preview && (unable || !hanging) && html`<p class=${next && !advice ? "next" : "quiet"}>${unable ?? advice ?? next ?? (stuck ? "There is nowhere to go this round." : ADVICE[mode])}</p>`}`;
}
