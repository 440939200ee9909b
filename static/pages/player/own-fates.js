/** Tells a player what became of his own creatures in the turns that were played for many at once. */

/** @import { Board } from "../../board/board.js" */
/** @import { Client } from "../../net/client.js" */
/** @import { OwnFate } from "../../net/wire.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { membersOf } from "../../lib/group-by-side.js";
import { creaturesOf, formationsOf } from "../../orders/seat-selection.js";
import { takenBack } from "../../ui/log.js";
import { html, IconButton } from "../../ui/ui.js";

const RANKS = { bad: 1, warning: 2, good: 3, plain: 4 };

/** What the log tells of a seat's creatures and their mounts, in this round and the last, after the entry `read`.
 * @param {Client} client @param {number} read */
function unread(client, read) {
  const { battle } = client;
  const own = [...creaturesOf(client), ...formationsOf(client).flatMap(({ id }) => membersOf(battle, id))];
  const names = new Set(own.flatMap((one) => [one.name, battle.bodyOf(one).name]));
  // His character comes first, and then the worst news.
  const rank = (/** @type {OwnFate} */ { name, tone }) => (name === own[0].name ? 0 : RANKS[tone]);
  const struck = takenBack(battle.log);
  /** @type {OwnFate[]} */
  const told = [];
  let rounds = 0;
  for (const { id, kind, mid_round, fates = [] } of battle.log) {
    if (kind === "turn" && !mid_round) rounds++;
    if (id <= read || rounds > 1) break;
    if (!struck.has(id)) told.push(...fates.filter(({ name }) => names.has(name)));
  }
  return told.reverse().sort((a, b) => rank(a) - rank(b));
}

/** The notice. It stays until he puts it away or begins an order of his own.
 * @param {{ client: Client, board: Board, busy: boolean }} props */
export function OwnFates({ client, board, busy }) {
  const [read, setRead] = useState(0);
  const putAway = () => setRead(client.battle.log[0]?.id ?? 0);
  useEffect(() => {
    if (busy) putAway();
  }, [busy]);
  const fates = unread(client, read);
  const latest = client.battle.log.find((entry) => entry.fates)?.id;
  const wait = useMemo(() => board.animation.msLeft(board.now()), [latest]);
  if (busy || !fates.length) return null;
  return html`<section key=${latest} class="own-fates" style=${{ animationDelay: `${wait}ms` }} role="status" aria-label="What happened to yours">
    <ul tabindex="0">${fates.map(({ name, text, tone }) => html`<li class=${tone}><b>${name}</b> ${text}</li>`)}</ul>
    <${IconButton} icon="x" label="Put this away" onClick=${putAway} />
  </section>`;
}
