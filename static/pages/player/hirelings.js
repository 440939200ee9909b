/** Lets a player plan one turn for all whom he commands besides his own character. */

/** @import { Client } from "../../net/client.js" */
/** @import { TurnPlan } from "../../turn-plan/turn-plan.js" */
import { kindOf, membersOf, takesTurns } from "../../lib/group-by-side.js";
import { creaturesOf, formationsOf } from "../../orders/seat-selection.js";
import { PlanCard } from "../../turn-plan/plan-card.js";
import { html, useWatching } from "../../ui/ui.js";

/** All that a seat commands but its character, who is the first that it took with a name of his own.
 * If it is the turn of only some, it is those. @param {Client} client */
export function hirelingsOf(client) {
  const { battle, seats } = client;
  const own = creaturesOf(client);
  const character = own.find((one) => kindOf(one) === one.name);
  const ranks = formationsOf(client)
    .flatMap(({ id }) => membersOf(battle, id))
    .filter(({ id }) => !seats.some((seat) => seat.creatures.includes(id)));
  const all = [...own, ...ranks].filter((one) => one !== character && takesTurns(battle, one));
  const up = all.filter((one) => battle.actsNow(one));
  return up.length ? up : all;
}

/** Why the plan cannot be played now, as the text of its button. @param {TurnPlan} plan */
function heldBy({ client, members }) {
  if (client.house.paused) return "The game is paused";
  if (client.prompt) return client.prompt.waiting_for;
  return members.every((one) => client.battle.actsNow(one)) ? undefined : "Wait for their turn";
}

/** The plan's card. `changed` is whether someone else has only just changed the field.
 * @param {{ plan: TurnPlan, changed: boolean, roomy: boolean }} props */
export function HirelingsCard({ plan, changed, roomy }) {
  useWatching(plan);
  return html`<${PlanCard} plan=${plan} held=${heldBy(plan) ?? (changed ? "Look again" : undefined)} brief=${!roomy} />`;
}
