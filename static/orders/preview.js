/** The preview card: the odds, their working, and the button that rolls. */

/** @import { ComponentChildren } from "preact" */
/** @import { Odds, Preview, Weights } from "../net/wire.js" */
/** @import { CreatureOrders } from "./creature-orders.js" */
/** @import { FormationOrders } from "./formation-orders.js" */
import { useState } from "preact/hooks";
import { chanceText } from "../board/draw/chance.js";
import { boot } from "../lib/boot.js";
import { Fates, Gauge } from "../ui/gauge.js";
import { Figures, Notes, Rows } from "../ui/rows.js";
import { Scroller } from "../ui/scroller.js";
import { Choice, html, Icon, IconButton } from "../ui/ui.js";
import { Files, Ways } from "./formation-preview.js";
import { LaneStrip, LanesCard } from "./lanes.js";
import { Planner, ROOMY_PX, RunUpTogether } from "./planner.js";
import { Menu, Options, RollOverride } from "./preview-controls.js";

/** @param {{ weights: Weights }} props */
export function WeightBar({ weights }) {
  return html`<div class="weights" role="img" aria-label="${weights.ours} against ${weights.theirs}">
    <span class="ours" style=${{ flexGrow: weights.ours_lb }}>${weights.ours}</span>
    <span class="theirs" style=${{ flexGrow: weights.theirs_lb }}>${weights.theirs}</span>
  </div>`;
}

/** @param {{ orders: CreatureOrders | FormationOrders, held?: string }} props */
function Footer({ orders, held }) {
  const { preview, intent, sending, client } = orders;
  const [swaying, setSwaying] = useState(false);
  if (!preview) return null;
  if (!orders.pinned) {
    const advice = preview.quick ? "Click to go there." : "Click to choose this, then confirm.";
    return !preview.refusal && html`<p class="prompt">${advice}</p>`;
  }
  const hand = intent?.hand ?? {};
  const hasAdvantage = !!client.battle.setting?.rules.has_actions;
  const maySway = !!preview.odds && !!preview.rolls && (boot.role === "gm" || hasAdvantage);
  const swayed = !!(hand.modifier || hand.sway || hand.force);
  const label = boot.role === "gm" ? "Modify or force the roll" : "Advantage or disadvantage";
  const stuck = sending || !!held;
  const toggle = () => {
    if (swayed) orders.adjust({ hand: hand.allow ? { allow: true } : null });
    setSwaying(!swaying && !swayed);
  };
  return html`${maySway && (swaying || swayed) && html`<${RollOverride} orders=${orders} hasAdvantage=${hasAdvantage} />`}
    <footer>
      ${!preview.refusal && html`<button type="button" class="primary" disabled=${stuck} onClick=${() => orders.confirm()}>${held ?? preview.verb}</button>`}
      ${preview.allowable && html`<button type="button" onClick=${() => orders.adjust({ action: preview.action, hand: { ...hand, allow: true } })}>Allow it</button>`}
      ${preview.rolls && !held && !client.seat?.real_dice && html`<button type="button" disabled=${stuck} onClick=${() => orders.confirm({ typed: true })}>Enter my dice</button>`}
      ${maySway && html`<${IconButton} icon="hand" label=${label} pressed=${swaying || swayed} onClick=${toggle} />`}
    </footer>`;
}

/** @param {{ odds: Odds | undefined }} props */
function Chance({ odds }) {
  return odds && html`<p class=${odds.band ? "odds rough" : "odds"}><b>${chanceText(odds)}</b>${odds.needs}</p>`;
}

/** A preview's figures. `folded` collapses the working. @param {{ preview: Preview, folded?: boolean }} props */
function Sums({ preview: { rows, after, rule }, folded }) {
  const working = html`<${Rows} rows=${rows} rule=${rule} /><${Rows} rows=${after} rule=${rule} />`;
  if (!folded || rows.length + after.length < 2) return working;
  return html`<${Figures} rows=${after} /><details class="working"><summary>How it adds up</summary>${working}</details>`;
}

/** The button that opens and closes the planner. @param {{ creatureOrders: CreatureOrders }} props */
function PlannerButton({ creatureOrders }) {
  const { preview, pinned, planning } = creatureOrders;
  if (!preview?.plan || !pinned) return null;
  return html`<button type="button" class="plan-toggle" data-repeats aria-expanded=${planning} onClick=${() => creatureOrders.setPlanning(!planning)}>Planner<${Icon} name="chevron-down" /></button>`;
}

/** A preview's files. One file of loose creatures needs no bar, only its working.
 * @param {{ files: import("./file-focus.js").FileFocus, folded?: boolean }} props */
function AnyFiles({ files, folded }) {
  const { drill, rule } = files.preview ?? {};
  if (drill?.files.length !== 1 || drill.formation) return html`<${Files} formationOrders=${files} />`;
  return !folded && html`<${Rows} rows=${drill.files[0].rows} rule=${rule} />`;
}

/** The preview of a creature's action. `held` says why it cannot be confirmed now, and `folded` suits a small screen.
 * @param {{ creatureOrders: CreatureOrders, held?: string, folded?: boolean, children?: ComponentChildren }} props */
export function PreviewCard({ creatureOrders, held, folded, children }) {
  const { preview, pinned } = creatureOrders;
  const planning = creatureOrders.planning && !!preview?.plan;
  const planButton = html`<${PlannerButton} creatureOrders=${creatureOrders} />`;
  if (!preview) return html`<${LanesCard} creatureOrders=${creatureOrders} />`;
  const { odds, weights, fates, gauge, refusal, rule, plan } = preview;
  const targets = (preview.targets ?? []).map((id) => [id, creatureOrders.nameOf(id)]);
  const notes = refusal ? [{ text: refusal, tone: "bad" }] : preview.notes.filter((note) => !note.planned);
  // The planner tucks the sums away, and on a small screen takes their place.
  const sums = !(planning && folded);
  return html`<section class="card preview" aria-label="Preview">
    <header>
      <h2>${preview.title}</h2>
      ${pinned && children}
      ${folded && planButton}
      ${pinned && html`<${IconButton} icon="x" label="Cancel" onClick=${() => creatureOrders.cancel()} />`}
    </header>
    ${targets.length > 0 && html`<${Choice} label="Target" options=${targets} value=${creatureOrders.intent?.target ?? targets[0][0]} onPick=${(/** @type {string} */ target) => creatureOrders.adjust({ target })} />`}
    <${Menu} orders=${creatureOrders} atOnce=${!folded && !held} />
    ${(planning || creatureOrders.mode === "charge") && pinned && html`<${LaneStrip} creatureOrders=${creatureOrders} />`}
    <${Scroller}>
      <${Chance} odds=${odds} />
      ${weights && sums && html`<${WeightBar} weights=${weights} />`}
      ${preview.drill && html`<${AnyFiles} files=${creatureOrders.files} folded=${folded} />`}
      ${fates && html`<${Fates} fates=${fates} />`}
      ${gauge && html`<${Gauge} gauge=${gauge} />`}
      ${refusal && html`<${Notes} notes=${notes} rule=${rule} />`}
      ${planning && html`<${Planner} creatureOrders=${creatureOrders} preview=${preview} />`}
      ${!refusal && html`<${Notes} notes=${notes} rule=${rule} />`}
      ${sums && html`<${Sums} preview=${preview} folded=${folded || planning} />`}
    <//>
    <${Options} orders=${creatureOrders} plotted=${planning && !!plan?.speeds.length}>${!folded && planButton}<//>
    <${Footer} key=${pinned} orders=${creatureOrders} held=${held} />
  </section>`;
}

/** The preview of a formation's order. The line's figures shrink to make room for one file's working.
 * @param {{ formationOrders: FormationOrders, held?: string, folded?: boolean, children?: ComponentChildren }} props */
export function OrderCard({ formationOrders, held, folded, children }) {
  const [{ preview, pinned }, { file }] = [formationOrders, formationOrders.files];
  if (!preview) return null;
  const { odds, weights, refusal, rows, after, rule, drill } = preview;
  const urgentFirst = [...preview.notes].sort((a, b) => Number(a.tone === "plain") - Number(b.tone === "plain"));
  const notes = refusal ? [{ text: refusal, tone: "bad" }] : urgentFirst;
  const brief = folded || (file !== null && (!!drill.formation || drill.files.length > 1));
  // On a small screen, a few arrows fit beside the title.
  const beside = (folded || innerHeight < ROOMY_PX) && drill.centre === undefined && drill.ways.length < 4;
  const ways = pinned && html`<${Ways} formationOrders=${formationOrders} brief=${beside} />`;
  return html`<section class="card preview order-preview" aria-label="Preview">
    <header>
      <h2>${preview.title}</h2>
      ${pinned && children}${beside && ways}
      ${pinned && html`<${IconButton} icon="x" label="Cancel" onClick=${() => formationOrders.cancel()} />`}
    </header>
    <${Scroller}>
      <${Chance} odds=${odds} />
      <${AnyFiles} files=${formationOrders.files} />
      ${pinned && html`<${RunUpTogether} formationOrders=${formationOrders} />`}
      ${brief ? html`<${Figures} rows=${[...rows, ...after]} />` : html`<${Sums} preview=${preview} />`}
      <${Notes} notes=${notes} rule=${rule} />
      ${weights && !brief && html`<${WeightBar} weights=${weights} />`}
    <//>
    ${!beside && ways}
    ${pinned && html`<div class="order-options"><${Options} orders=${formationOrders} /></div>`}
    <${Footer} orders=${formationOrders} held=${held} />
  </section>`;
}
