/** The game master's button and card for planning a turn, and the choice of whose it is. */

/** @import { SlotView, Token } from "../../net/wire.js" */
/** @import { Subject } from "../../turn-plan/turn-plan.js" */
import { takesTurns } from "../../lib/group-by-side.js";
import { PlanCard } from "../../turn-plan/plan-card.js";
import { idsOf } from "../../turn-plan/turn-plan.js";
import { whoActs } from "../../ui/status.js";
import { capital, html, Icon, useWatching } from "../../ui/ui.js";
import { battle, board, client, planSelection, planTool, planTurn, selectTool, turnPlan } from "./tools.js";

/** Whether a creature is the game master's to play, and can act. @param {Token} token */
const isHis = (token) =>
  takesTurns(battle, token) &&
  !client.seats.some((seat) => seat.creatures.includes(token.id) || seat.formations.includes(token.formation ?? ""));

/** @param {string} side @returns {Subject} */
const wholeSide = (side) => ({
  title: capital(side),
  ids: idsOf(battle.present.filter((one) => one.side === side && isHis(one))),
});

/** Those of his whose turn it is. @param {SlotView} slot @returns {Subject} */
function acting({ side, who }) {
  if (!who.length) return wholeSide(side);
  return { title: whoActs(battle), ids: idsOf(who.flatMap((id) => battle.tokens.get(id) ?? []).filter(isHis)) };
}

/** The turns that he might mean, the likeliest first. With no initiative the party's is only nominal, unless he has been
 * passing the turn from side to side. */
function subjects() {
  const [slot, party] = [battle.acting, battle.setting?.party];
  const foesFirst = battle.sides.sort((a, b) => Number(a === party) - Number(b === party));
  const passing = battle.log
    .filter(({ kind }) => kind === "turn")
    .slice(0, 2)
    .some(({ mid_round }) => mid_round);
  const now = slot && (slot.side !== party || slot.score !== null || passing) ? [acting(slot)] : [];
  const all = [...now, ...foesFirst.map(wholeSide)].filter(({ ids }) => ids.length);
  const alike = (/** @type {Subject} */ a, /** @type {Subject} */ b) =>
    a.ids.length === b.ids.length && b.ids.includes(a.ids[0]);
  return all.filter((one, place) => all.findIndex((other) => alike(one, other)) === place);
}

/** Plans the likeliest turn, or that of the Select tool's creatures. If a plan is open, it closes. */
export function togglePlan() {
  const [subject] = subjects();
  if (board.tool === planTool) turnPlan.close();
  else if (board.tool === selectTool && selectTool.ids.length) planSelection();
  else if (subject) planTurn(subject);
  else client.say("Nobody whom you play can take a turn.");
}

export function PlanButton() {
  useWatching(turnPlan);
  const played = battle.log.find(({ kind, rule }) => kind === "turn" || rule === "a-sides-turn")?.kind === "play";
  const foes = !!battle.acting && battle.acting.side !== battle.setting?.party;
  const due = foes && !played && battle.progress.left.length > 0;
  return html`<button type="button" class=${due && !turnPlan.subject ? "plan due" : "plan"} title="Plan a whole side’s turn (Q)" aria-label="Plan turn" aria-keyshortcuts="q" aria-pressed=${!!turnPlan.subject} onClick=${togglePlan}><${Icon} name="users" /><span>Plan turn</span></button>`;
}

export function SideTurnCard() {
  useWatching(turnPlan);
  const { subject } = turnPlan;
  if (!subject || client.prompt) return null;
  const all = subjects();
  const next = all[(all.findIndex(({ title }) => title === subject.title) + 1) % all.length];
  return html`<${PlanCard} plan=${turnPlan}>
    ${next && next.title !== subject.title && html`<button type="button" title="Plan for ${next.title} instead" onClick=${() => planTurn(next)}>${next.title} instead</button>`}
  <//>`;
}
