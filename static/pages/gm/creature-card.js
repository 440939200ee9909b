/** The game master's card for the selected creature. */

/** @import { Client } from "../../net/client.js" */
/** @import { NoteView, PlaceOrder, Token } from "../../net/wire.js" */
/** @import { CreatureOrders } from "../../orders/creature-orders.js" */
/** @import { Tending } from "./adjust-creature.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { isHiddenByGm } from "../../lib/fog.js";
import { Orders } from "../../orders/creature-menu.js";
import { Holds, stateOf } from "../../ui/creature.js";
import { Gauge } from "../../ui/gauge.js";
import { html, Icon, IconButton, Portrait } from "../../ui/ui.js";
import { AdjustCreature } from "./adjust-creature.js";

/** @type {[Tending, string][]} */
const TENDING = [
  ["damage", "Damage…"],
  ["heal", "Heal…"],
  ["note", "Condition…"],
];

/** @param {{ client: Client, token: Token }} props */
function NoteChips({ client, token: { id, notes } }) {
  const chip = (/** @type {NoteView} */ { text, until, secret }) => {
    const left = until === null ? null : until - client.battle.clock.round;
    const lasts = left !== null && (left < 1 ? "this round" : `${left} ${left === 1 ? "round" : "rounds"}`);
    return html`<li key=${text} title=${secret ? `${text} (secret)` : text}>
      ${secret && html`<${Icon} name="eye-off" />`}<span class="name">${text}</span>${lasts && html`<span class="quiet">${lasts}</span>`}
      <${IconButton} icon="x" label="End ${text}" onClick=${() => client.order({ do: "note", creatures: [id], text, remove: true })} />
    </li>`;
  };
  return notes && html`<ul class="chips" aria-label="Conditions">${notes.map(chip)}</ul>`;
}

/** @param {{ client: Client, creatureOrders: CreatureOrders, playing: boolean, onEdit: (id: string) => void, onLead: (id: string) => void }} props */
export function CreatureCard({ client, creatureOrders, playing, onEdit, onLead }) {
  const { token, pinned } = creatureOrders;
  const [tending, setTending] = useState(/** @type {Tending | null} */ (null));
  useLayoutEffect(() => setTending(null), [token?.id, pinned]);
  if (!token) return null;
  const creature = token.id;
  const mount = client.battle.tokens.get(token.rides ?? "");
  const formation = client.battle.formations.get((client.battle.riderOf(token) ?? token).formation ?? "");
  const turn = (/** @type {number} */ by) => {
    const facing = /** @type {PlaceOrder["facing"]} */ ((token.facing + by) % 6);
    client.order({ do: "place", creature, at: token.at, facing });
  };
  return html`<section class="card creature" aria-label="Selected creature">
    <header>
      <${Portrait} token=${token} />
      <div><h2>${token.name}</h2><p class="quiet">${stateOf(token)}</p></div>
      <p class="ac" title="Armour class, before any condition"><span>AC</span> <b>${`${token.ac}`.replace("-", "−")}</b></p>
      <${IconButton} icon="x" label="Deselect" onClick=${() => creatureOrders.select(null)} />
    </header>
    ${mount && html`<button type="button" class="mount" title="Select the mount" onClick=${() => creatureOrders.select(mount.id)}>On ${mount.name}, ${stateOf(mount)}</button>`}
    ${formation && html`<button type="button" class="mount" title="Select the formation" onClick=${() => onLead(formation.id)}>In <span class="link">${formation.name}</span></button>`}
    <${Holds} battle=${client.battle} token=${token} />
    ${token.gauge && html`<${Gauge} gauge=${token.gauge} />`}
    <${NoteChips} client=${client} token=${token} />
    <div class="tend">
      ${TENDING.map(([what, label]) => html`<button type="button" aria-expanded=${tending === what} onClick=${() => setTending(tending === what ? null : what)}>${label}</button>`)}
    </div>
    <div class="hand">
      <${IconButton} icon="chevrons-right" label="Grant a run-up" onClick=${() => client.order({ do: "run_up", creature })} />
      <${IconButton} icon="rotate-ccw" label="Turn left" repeats onClick=${() => turn(1)} />
      <${IconButton} icon="rotate-cw" label="Turn right" repeats onClick=${() => turn(5)} />
      <span class="gap" />
      <${IconButton} icon="pencil" label="Edit" onClick=${() => onEdit(creature)} />
      <${IconButton} icon="copy" label="Duplicate" onClick=${() => client.order({ do: "duplicate", creature })} />
      <${IconButton} icon=${isHiddenByGm(token) ? "eye" : "eye-off"} label=${isHiddenByGm(token) ? "Show to the players" : "Hide from the players"} onClick=${() => client.order({ do: isHiddenByGm(token) ? "show" : "hide", creature })} />
      <${IconButton} icon="trash-2" label="Remove" onClick=${() => client.order({ do: "remove", creature })} />
    </div>
    ${tending ? html`<${AdjustCreature} client=${client} key=${tending} creatures=${[creature]} only=${tending} onClose=${() => setTending(null)} />` : playing && html`<${Orders} creatureOrders=${creatureOrders} />`}
  </section>`;
}
