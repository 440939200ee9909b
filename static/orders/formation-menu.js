/** Shows a formation's state and its menu of orders. */

/** @import { FormationView, MenuItem } from "../net/wire.js" */
/** @import { FormationOrders } from "./formation-orders.js" */
import { Fault } from "../ui/forms.js";
import { html } from "../ui/ui.js";
import { Budget } from "./creature-menu.js";

// Those that meet a foe come first, where a thumb finds them without sliding the row.
const FIRST = ["push", "push_and_strike", "attack", "charge", "set_spears"];

/** The formation's orders, in the order that its card lists them. @param {FormationOrders} formationOrders */
export function orderMenuOf({ answer }) {
  const place = (/** @type {MenuItem} */ { action }) => (FIRST.includes(action) ? FIRST.indexOf(action) : FIRST.length);
  return [...(answer?.menu ?? [])].sort((a, b) => place(a) - place(b));
}

/** @param {{ formationOrders: FormationOrders }} props */
export function FormationMenu({ formationOrders }) {
  const { answer, preview } = formationOrders;
  return html`<${Budget} rows=${answer?.drill.state ?? []} />
    <div class="drills" role="group" aria-label="Orders">
      ${orderMenuOf(formationOrders).map(({ action, label }) => html`<button key=${action} type="button" data-order=${action} aria-pressed=${action === preview?.action} onClick=${() => formationOrders.choose(action)}>${label}</button>`)}
    </div>
    ${answer?.menu.length === 0 && html`<p>It is done for this round.</p>`}
    <${Fault} fault=${formationOrders.fault} />`;
}

/** @param {FormationView} formation */
export const formationState = ({ breached, scattered, wavering, hidden }) =>
  [breached && "breached", scattered && "scattered", wavering && "wavering", hidden && "hidden"]
    .filter(Boolean)
    .join(" · ");
