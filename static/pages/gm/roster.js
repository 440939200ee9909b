/** The game master's list of formations and creatures, to choose one from. */

/** @import { Battle } from "../../net/battle-store.js" */
/** @import { Client } from "../../net/client.js" */
/** @import { FormationView, Token } from "../../net/wire.js" */
import { useState } from "preact/hooks";
import { bySide, takesTurns } from "../../lib/group-by-side.js";
import { formationState } from "../../orders/formation-menu.js";
import { stateOf } from "../../ui/creature.js";
import { Banner, capital, html, Icon, Portrait } from "../../ui/ui.js";

const SHORT_LIST = 8;

/** One side's list. Its lines are not rendered while it is folded, or an army would slow down every action.
 * @param {{ battle: Battle, side: string, tokens: Token[], line: (token: Token) => unknown[] }} props */
function Side({ battle, side, tokens, line }) {
  const [able, fallen] = [true, false].map((fit) => tokens.filter((token) => takesTurns(battle, token) === fit));
  const [chosen, choose] = useState(/** @type {boolean | null} */ (null));
  const open = chosen ?? tokens.length <= SHORT_LIST;
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    choose(!open);
  };
  return html`<details open=${open}>
    <summary onClick=${toggle}><${Icon} name="chevron-right" /><h2>${capital(side)}</h2><span class="quiet">${fallen.length ? `${able.length} of ${tokens.length}` : able.length}</span></summary>
    <ul>${open && [...able, ...fallen].flatMap(line)}</ul>
  </details>`;
}

/** @param {{ client: Client, onPick: (token: Token) => void, onLead: (id: string) => void }} props */
export function Roster({ client, onPick, onLead }) {
  const { battle } = client;
  const sides = bySide([...battle.tokens.values()].filter((token) => !battle.riderOf(token)));
  if (!sides.size) return null;
  const line = (/** @type {Token} */ token) => {
    const seat = client.seats.find((one) => one.creatures.includes(token.id));
    return html`<li key=${token.id} class=${battle.riderOf(token) && "ridden"} data-done=${battle.progress.done.has(token.id) || undefined}><button type="button" onClick=${() => onPick(token)}>
      <${Portrait} token=${token} /><span class="name">${token.name}${seat && html` <i>${seat.name}</i>`}</span><span class="quiet">${stateOf({ ...token, weapon: undefined })}</span>
    </button></li>`;
  };
  const withMount = (/** @type {Token} */ token) => (token.rides ? [token, battle.bodyOf(token)] : [token]).map(line);
  const unit = (/** @type {FormationView} */ formation) => {
    const seat = client.seats.find((one) => one.formations.includes(formation.id));
    return html`<li key=${formation.id}><button type="button" onClick=${() => onLead(formation.id)}>
      <${Banner} formation=${formation} /><span class="name">${formation.name}${seat && html` <i>${seat.name}</i>`}</span><span class="quiet">${formationState(formation)}</span>
    </button></li>`;
  };
  return html`<section class="card roster" aria-label="Creatures">
    ${battle.formations.size > 0 && html`<ul aria-label="Formations">${[...battle.formations.values()].map(unit)}</ul>`}
    ${[...sides].map(([side, tokens]) => html`<${Side} key="${battle.id} ${side}" battle=${battle} side=${side} tokens=${tokens} line=${withMount} />`)}
  </section>`;
}
