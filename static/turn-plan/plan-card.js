/** The card of a turn's plan: what would come of it, the standing orders, and the button that plays it. */

/** @import { ComponentChildren } from "preact" */
/** @import { AskTurn, AutoStep, Forecast, PartView, Token, TurnPreview } from "../net/wire.js" */
/** @import { Orders, Playable, TurnPlan } from "./turn-plan.js" */
import { isTouchScreen } from "../board/draw/gestures.js";
import { lossText } from "../board/overlays/turn-plan.js";
import { useKeys } from "../keyboard/keys.js";
import { boot } from "../lib/boot.js";
import { useAnswer } from "../ui/forms.js";
import { Notes } from "../ui/rows.js";
import { Scroller } from "../ui/scroller.js";
import { Banner, capital, html, IconButton, inputOf, Portrait, Tick, useWatching } from "../ui/ui.js";

const MAX_LOSSES = 4;
const FORECAST_PAUSE_MS = 350;

/** The tactic that some parts share, or "" if they differ. @param {PartView[]} parts */
const tacticOf = (parts) => (parts.every(({ tactic }) => tactic === parts[0].tactic) && parts[0]?.tactic) || "";

/** The standing orders of a band, in words. @param {TurnPlan} plan @param {PartView[]} parts */
function ordersText({ client, places }, parts) {
  /** @type {Map<string, number>} */
  const said = new Map();
  for (const { who, target, toward, kept } of parts) {
    const victim = client.battle.tokens.get(target ?? "");
    const goal = victim ? `going for ${victim.name}` : toward && "advancing to a place";
    const words = kept ? "kept back" : who in places ? "placed" : goal;
    if (words) said.set(words, 1 + (said.get(words) ?? 0));
  }
  return capital([...said].map(([words, many]) => (many < parts.length ? `${many} ${words}` : words)).join(", "));
}

/** A formation or a kind, with its orders. @param {{ plan: TurnPlan, answer: TurnPreview, band: Token[] }} props */
function Band({ plan, answer, band }) {
  const [name, parts] = [plan.nameOf(band), plan.partsOf(band)];
  const [tactic, orders] = [tacticOf(parts), ordersText(plan, parts)];
  const formation = plan.client.battle.formations.get(band[0].formation ?? "");
  const choose = (/** @type {Event} */ event) => {
    plan.instruct(band, { tactic: /** @type {Orders["tactic"]} */ (inputOf(event).value) });
    // With a pointer, the next Enter is meant for the plan.
    if (inputOf(event).matches(":hover")) inputOf(event).blur();
  };
  return html`<li>
    <button type="button" class="pick" title="Pick them" aria-pressed=${band.every(({ id }) => plan.picked.includes(id))} onClick=${() => plan.togglePicked(band)}>
      ${formation ? html`<${Banner} formation=${formation} />` : html`<${Portrait} token=${band[0]} />`}<span class="name">${name}</span>
    </button>
    <select aria-label="Tactic of ${name}" value=${tactic} onChange=${choose}>
      ${!tactic && html`<option value="">Mixed</option>`}
      ${answer.tactics.map((one) => html`<option value=${one.tactic} title=${one.about}>${one.label}</option>`)}
    </select>
    <${IconButton} icon="hand" label="Keep ${name} back" pressed=${parts.length > 0 && parts.every(({ kept }) => kept)} onClick=${() => plan.toggleKept(band)} />
    ${orders && html`<p class="standing"><span>${orders}</span><button type="button" aria-label="Clear the orders of ${name}" onClick=${() => plan.instruct(band, { clear: true, kept: false })}>Clear</button></p>`}
  </li>`;
}

/** Buttons that give a tactic to the picked, or to everyone. @param {{ plan: TurnPlan, answer: TurnPreview }} props */
function Tactics({ plan, answer }) {
  const { scope, picked } = plan;
  const [name, parts] = [plan.nameOf(scope), plan.partsOf(scope)];
  const kept = parts.every((part) => part.kept);
  return html`<div class="scope"><b class="name">${name}</b>
      ${picked.length > 0 && html`<button type="button" aria-keyshortcuts="k" onClick=${() => plan.toggleKept(scope)}>${kept ? "Put back" : "Keep back"}</button>`}
      <button type="button" title="Drop their tactics, victims and places" onClick=${() => plan.instruct(scope, { clear: true })}>Clear orders</button>
    </div>
    <div class="tactic-buttons" role="group" aria-label="Tactic for ${name}">
      ${answer.tactics.map(({ tactic, label, about }) => html`<button type="button" title=${about} aria-pressed=${tactic === tacticOf(parts)} onClick=${() => plan.instruct(scope, { tactic })}>${label}</button>`)}
    </div>`;
}

/** What the turn costs with all that the dice may bring about. It takes longer than the plan, and so waits for a pause.
 * @param {{ plan: TurnPlan, command: AutoStep }} props */
function AllTold({ plan, command: { who, places } }) {
  const query = /** @type {AskTurn} */ ({ ask: "forecast", who, places });
  /** @type {Forecast | null} */
  const told = useAnswer(plan.client, query, [], FORECAST_PAUSE_MS);
  const why = `The mean of ${told?.plays} trial plays, with falls, trampling, and blows through any gap that opens`;
  return html`<p class="all-told" title=${told && why}>${told && html`With all that may follow: about <b>${told.hp} hp</b>, and <b>${told.down}</b> down`}</p>`;
}

/** @param {{ plan: TurnPlan, answer: Playable }} props */
function Losses({ plan, answer: { losses, hp, rolls, command, digest } }) {
  const { tokens, setting } = plan.client.battle;
  const whose = losses.every(({ who }) => tokens.get(who)?.side === setting?.party) ? "the party" : "their foes";
  const rows = losses.map(
    (loss) =>
      html`<li><span class="name">${tokens.get(loss.who)?.name}</span><span class="quiet">${loss.faces}</span><b>${lossText(loss)}</b></li>`,
  );
  const folded = rows.splice(rows.length > MAX_LOSSES + 1 ? MAX_LOSSES : rows.length);
  return html`${!!hp && html`<p class="odds"><b>${hp} hp</b>expected loss to ${whose}</p>`}
    ${boot.role === "gm" && rolls && command && html`<${AllTold} key=${JSON.stringify([digest, command, hp])} plan=${plan} command=${command} />`}
    ${rows.length > 0 && html`<ul class="losses" aria-label="Expected losses">${rows}</ul>`}
    ${folded.length > 0 && html`<details class="working"><summary>${folded.length} more</summary><ul class="losses">${folded}</ul></details>`}`;
}

/** The card. `held` says why it cannot be played now, and `brief` suits a small screen.
 * @param {{ plan: TurnPlan, held?: string, brief?: boolean, children?: ComponentChildren }} props */
export function PlanCard({ plan, held, brief, children }) {
  useWatching(plan);
  const { subject, answer, fault, client, hidden, members, picked } = plan;
  const play = (typed = false) => !held && plan.play(typed);
  const choose = (/** @type {number} */ place) => () => {
    const one = answer?.tactics[place];
    if (one) plan.instruct(plan.scope, { tactic: one.tactic });
  };
  useKeys({
    enter: () => void play(),
    k: () => picked.length && plan.toggleKept(plan.scope),
    ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7, 8].map((place) => [place + 1, choose(place)])),
  });
  if (!subject || !members.length) return null;
  const [refusal, stuck] = [fault ?? answer?.refusal, !!held || plan.sending || !answer?.command];
  const press = isTouchScreen() ? "tap" : "click";
  const steering =
    answer &&
    html`<ul class="bands" aria-label="Standing orders">${plan.bands.map((band) => html`<${Band} key=${band[0].id} plan=${plan} answer=${answer} band=${band} />`)}</ul>
      ${(!brief || picked.length > 0) && html`<${Tactics} plan=${plan} answer=${answer} />`}
      ${hidden.length > 0 && members.some((one) => !one.hidden) && html`<${Tick} label="Bring in the ${hidden.length} out of sight" checked=${plan.withHidden} onChange=${(/** @type {boolean} */ on) => plan.takeHidden(on)} />`}`;
  return html`<section class="card preview turn-plan" aria-label="Plan of the turn" aria-busy=${!answer && !fault}>
    <header><h2>${subject.title}</h2>${children}<${IconButton} icon="x" label="Close the plan" onClick=${() => plan.close()} /></header>
    <${Scroller}>
      ${refusal ? html`<${Notes} notes=${[{ text: refusal, tone: "bad" }]} />` : html`<p role="status">${answer?.summary ?? "Planning…"}</p>`}
      ${brief && steering}
      ${answer && html`<${Losses} plan=${plan} answer=${answer} /><${Notes} notes=${answer.notes} />`}
      ${!brief && steering}
      <p class="quiet advice">Drag from a creature to send its kind for a foe or to a place. Drag a ghost to move one. ${capital(press)} one to pick him, and double-${press} to keep him back.</p>
    <//>
    <footer>
      <button type="button" class="primary" disabled=${stuck} onClick=${() => play()}>${held ?? "Play the turn"}</button>
      ${answer?.rolls && !held && !client.seat?.real_dice && html`<button type="button" disabled=${stuck} onClick=${() => play(true)}>Enter my dice</button>`}
    </footer>
  </section>`;
}
