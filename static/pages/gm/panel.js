/** The column of cards beside the game master's board. */

import { MoraleOffers } from "../../orders/morale.js";
import { OrderCard, PreviewCard } from "../../orders/preview.js";
import { PromptCard } from "../../orders/prompt.js";
import { LogHeading } from "../../replay/gm-controls.js";
import { Log } from "../../ui/log.js";
import { useRoomForPreview } from "../../ui/scroller.js";
import { Choice, html } from "../../ui/ui.js";
import { CreatureCard } from "./creature-card.js";
import { FightOver } from "./fight-over.js";
import { FormationCard } from "./formation-card.js";
import { Roster } from "./roster.js";
import { SideTurnCard } from "./side-turn.js";
import {
  battle,
  client,
  creatureOrders,
  currentTool,
  formationOrders,
  lead,
  pick,
  router,
  switchTool,
  TOOLS,
  worksOnOneCreature,
} from "./tools.js";

/** A button for what else the game master may have meant by the click that pinned a preview. */
function Alternatives() {
  const { preview, intent, token } = creatureOrders;
  if (!intent || !token) return null;
  const other = battle.creaturesAt(intent.at).find((one) => one !== token);
  if (other) {
    const label = `Select ${other.name}`;
    // Twice the same name would make the title wrap.
    return html`<button type="button" title=${label} aria-label=${label} onClick=${() => creatureOrders.select(other.id)}>${preview?.title.includes(other.name) ? "Select" : label}</button>`;
  }
  const place = async () =>
    (await client.order({ do: "place", creature: token.id, at: intent.at })) && creatureOrders.cancel();
  return (
    preview?.action === "move" &&
    html`<button type="button" title="Put it there, outside the rules" onClick=${place}>Place here</button>`
  );
}

/** A button that selects the foe at whom the formation's order is aimed, in case that was meant. */
function OtherFormation() {
  const [{ intent, preview }, { opened }] = [formationOrders, formationOrders.files];
  const at = intent?.at ?? preview?.drill.files.find(({ who }) => who === opened)?.at;
  const [other] = at ? battle.creaturesAt(at) : [];
  if (!other || other.formation === formationOrders.selected) return null;
  const formation = battle.formations.get(other.formation ?? "");
  const label = `Select ${(formation ?? other).name}`;
  return html`<button type="button" title=${label} aria-label=${label} onClick=${() => (formation ? lead(formation.id) : pick(other))}>Select</button>`;
}

/** Tabs for the tools that share a place on the rail with the current one. */
function toolTabs() {
  const { key, under = key } = currentTool();
  const tabs = TOOLS.filter((one) => (one.under ?? one.key) === under).map((one) => [one, one.tab]);
  return html`<div class="tool-tabs"><${Choice} label="Tool" options=${tabs} value=${currentTool()} onPick=${switchTool} /></div>`;
}

/** @param {{ onEdit: (id: string) => void, onBattles: () => void }} props */
export function Panel({ onEdit, onBattles }) {
  const { tool, Card } = currentTool();
  return html`<aside class="panel" aria-label="Orders and log" ref=${useRoomForPreview()}>
    <${PromptCard} client=${client} />
    <${FightOver} client=${client} onBattles=${onBattles} />
    ${Card && html`<${Card} tool=${tool} client=${client} tabs=${toolTabs()} />`}
    ${worksOnOneCreature() && html`<${CreatureCard} client=${client} creatureOrders=${creatureOrders} playing=${!Card} onEdit=${onEdit} onLead=${lead} />`}
    <${PreviewCard} creatureOrders=${creatureOrders}><${Alternatives} /><//>
    <${SideTurnCard} />
    <${FormationCard} router=${router} />
    <${OrderCard} formationOrders=${formationOrders}><${OtherFormation} /><//>
    <${MoraleOffers} client=${client} />
    ${worksOnOneCreature() && !creatureOrders.token && !formationOrders.selected && html`<${Roster} client=${client} onPick=${pick} onLead=${lead} />`}
    <section class="card history"><${LogHeading} client=${client} /><${Log} client=${client} /></section>
  </aside>`;
}
