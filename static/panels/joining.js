/** A player's first two steps, a name and a creature, and taking more or giving them back later. */

/** @import { Link } from "../net/link.js" */
/** @import { Everything, FormationView, SeatView, Token } from "../net/wire.js" */
import { useState } from "preact/hooks";
import { boot, memory } from "../net/boot.js";
import { membersOf } from "../play/bands.js";
import { stateOf } from "./creature.js";
import { Field } from "./forms.js";
import { Banner, Dialog, html, Icon, Portrait } from "./ui.js";

const CLAIM = `claim ${boot.table}`;

/** Kept until a seat comes of it, so that joining again after a lost answer finds the same one. */
function claimToASeat() {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => (byte % 16).toString(16));
  const claim = memory.get(CLAIM) || digits.join("");
  memory.set(CLAIM, claim);
  return claim;
}

/** @param {{ link: Link }} props */
export function GiveName({ link }) {
  const [name, setName] = useState(memory.get("name") ?? "");
  const [sending, setSending] = useState(false);
  const [blank, setBlank] = useState(false);
  const [claim] = useState(claimToASeat);
  const join = async (/** @type {Event} */ event) => {
    event.preventDefault();
    setBlank(!name.trim());
    if (!name.trim()) return;
    setSending(true);
    if (await link.arrangeSeat({ do: "join", name: name.trim(), claim })) {
      memory.set("name", name.trim());
      memory.set(CLAIM, "");
    }
    setSending(false);
  };
  return html`<form class="card welcome" onSubmit=${join}>
    <h2>Join the game</h2>
    <${Field} label="Your name" autofocus aria-required="true" fault=${blank && !name.trim() && "should not be blank"} maxlength="40" autocomplete="given-name" enterkeyhint="go" value=${name} onSet=${setName} />
    <button type="submit" class="primary" disabled=${sending}>Join</button>
  </form>`;
}

/** All that can be played. A press takes what is free, or gives back what is his. @param {{ link: Link }} props */
function Party({ link }) {
  const { battle, seats, seatId } = link;
  const ours = (/** @type {{ side: string }} */ { side }) => side === battle.setting?.party;
  const party = [...battle.tokens.values()].filter((token) => ours(token) && !battle.riderOf(token));
  party.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

  /** @param {{ id: string, name: string }} one @param {unknown} face @param {string} state
   * @param {SeatView | undefined} holder @param {(seat: number | null) => Everything["request"]} request */
  const line = ({ id, name }, face, state, holder, request) => {
    const own = holder?.id === seatId;
    const press = async () => {
      if (own) link.givenBack.add(id);
      if (!(await link.arrangeSeat(request(own ? null : seatId)))) link.givenBack.delete(id);
    };
    return html`<li key=${id}><button type="button" aria-pressed=${own} disabled=${holder && !own} onClick=${press}>
      ${face}<span class="name">${name}</span><span class="quiet">${own ? "yours" : holder ? `played by ${holder.name}${holder.online ? "" : " (away)"}` : state}</span>${own && html`<${Icon} name="check" />`}
    </button></li>`;
  };
  const creature = (/** @type {Token} */ token) =>
    line(
      token,
      html`<${Portrait} token=${token} />`,
      stateOf({ ...token, weapon: undefined }),
      seats.find((seat) => seat.creatures.includes(token.id)),
      (seat) => ({ do: "assign", creature: token.id, seat }),
    );
  const formation = (/** @type {FormationView} */ one) =>
    line(
      one,
      html`<${Banner} formation=${one} />`,
      `${membersOf(battle, one.id).length} in formation`,
      seats.find((seat) => seat.formations.includes(one.id)),
      (seat) => ({ do: "give", formation: one.id, seat }),
    );
  if (!party.length) return html`<p class="quiet">The party has nobody in it yet.</p>`;
  const ranks = party.filter((token) => token.formation);
  // A seat is remembered by one browser, so on another phone his own looks like a stranger's.
  const mayBeHis = (/** @type {SeatView} */ { id, name, online, creatures, formations }) =>
    id !== seatId && creatures.length + formations.length > 0 && (!online || name === link.seat?.name);
  return html`${seats.some(mayBeHis) && html`<p class="quiet">On a new phone? Ask the game master to hand yours over.</p>`}
    <ul>
      ${party.filter((token) => !token.formation).map(creature)}
      ${[...battle.formations.values()].filter(ours).map(formation)}
    </ul>
    ${ranks.length > 0 && html`<h3 class="quiet">One from the ranks</h3><ul>${ranks.map(creature)}</ul>`}`;
}

/** @param {{ link: Link }} props */
export function TakeCreature({ link }) {
  return html`<section class="card roster" aria-label="The party">
    <h2>${`Who will you play, ${link.seat?.name}?`}</h2>
    <${Party} link=${link} />
  </section>`;
}

/** @param {{ link: Link, onClose: () => void }} props */
export function WhoIPlay({ link, onClose }) {
  return html`<${Dialog} title="Who I play" onClose=${onClose}>
    <p class="quiet">Take as many as you like. Pick one of yours to give it back.</p>
    <div class="roster"><${Party} link=${link} /></div>
    <footer><button type="button" class="primary" onClick=${onClose}>Done</button></footer>
  <//>`;
}
