/** The game master's card for a fight that has ended. */

/** @import { Client } from "../../net/client.js" */
import { namesInBrief } from "../../lib/group-by-side.js";
import { EndingCard } from "../../ui/ending.js";
import { html, Icon } from "../../ui/ui.js";

/** @param {{ client: Client, onBattles: () => void }} props */
export function FightOver({ client, onBattles }) {
  const { battle } = client;
  const { ending } = battle.clock;
  if (!ending) return null;
  const unseen = battle.present.filter(
    (one) => one.hidden && one.colour !== ending.colour && !one.conditions.includes("down") && !battle.riderOf(one),
  );
  const names = namesInBrief(unseen.map(({ name }) => name));
  return html`<${EndingCard} ending=${ending}>
    ${names && html`<p class="unseen-left"><${Icon} name="eye-off" /><span>Still on the field, unseen by the players: <b>${names}</b>.</span></p>`}
    <div class="buttons">
      <button type="button" class=${names ? "primary" : undefined} title="Take this off every screen" onClick=${() => client.order({ do: "play_on" })}>Play on</button>
      <button type="button" class=${names ? undefined : "primary"} onClick=${onBattles}>Back to the library</button>
    </div>
  <//>`;
}
