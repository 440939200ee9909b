/** The game master's page. */

import { useEffect, useState } from "preact/hooks";
import { HostButtons, HostDialogs, HostNotes } from "./hosting/hosting.js";
import { FileImport } from "./importing/drop-files.js";
import { localStore } from "./lib/boot.js";
import { Observable } from "./lib/observable.js";
import { BackupsDialog } from "./library/backups.js";
import { addIcons } from "./net/icons.js";
import { Battles } from "./pages/gm/battles.js";
import { Initiative, rollInitiative } from "./pages/gm/initiative.js";
import { listenForGmKeys, redo, undo } from "./pages/gm/keys.js";
import { Panel } from "./pages/gm/panel.js";
import { Rail } from "./pages/gm/rail.js";
import { Settings } from "./pages/gm/settings.js";
import { PlanButton } from "./pages/gm/side-turn.js";
import {
  areaTool,
  battle,
  board,
  client,
  creatureOrders,
  formationOrders,
  goToNext,
  host,
  lead,
  overlays,
  pick,
} from "./pages/gm/tools.js";
import { Playtest } from "./playtest/page.js";
import { GmReplay } from "./replay/gm-controls.js";
import { EditCreature } from "./sheets/sheet-edit.js";
import { DiceRoller, RealDiceTick } from "./ui/dice.js";
import { hasDice } from "./ui/log.js";
import { OverlayButtons } from "./ui/overlays.js";
import { Reference } from "./ui/reference.js";
import { Shortcuts, showShortcuts } from "./ui/shortcuts.js";
import { Notices, Round, TurnOrder } from "./ui/status.js";
import { BoardView, html, Icon, IconButton, inputOf, mount, useWatching } from "./ui/ui.js";
import gameIcons from "./vendor/game-icons/icons.js";

export { board };

addIcons(gameIcons);
client.watch(() => board.showStakes(client.prompt?.stakes ?? null));

const pageState = Object.assign(new Observable(), { dialog: "" });

/** @param {"" | "battles" | "backups" | "settings" | "initiative" | "dice"} dialog */
function open(dialog) {
  pageState.dialog = dialog;
  pageState.changed();
}

/** @param {"next_turn" | "next_round"} what */
const passing = (what) => () => client.order({ do: what });

const SHARING = "Show my previews on the table screen";

/** @param {Event} event */
function share(event) {
  creatureOrders.setSharing(inputOf(event).checked);
  areaTool.refresh();
  formationOrders.refresh();
}

listenForGmKeys(open);

function TopBar() {
  const ended = client.turnJustEnded;
  const allDone = battle.progress.units.length > 0 && !battle.progress.left.length;
  return html`<header class="top">
    <hgroup><h1>${battle.setting?.name}</h1><p class="quiet system">${battle.setting?.system}</p></hgroup>
    <${Round} clock=${battle.clock} />
    <div class="split">
      <button type="button" title="Roll initiative for everyone" onClick=${() => rollInitiative(client)}>Initiative</button>
      <${IconButton} icon="chevron-down" label="Initiative and surprise" onClick=${() => open("initiative")} />
    </div>
    <div class="order"><${TurnOrder} battle=${battle} onPick=${pick} onLead=${lead} onNext=${goToNext} /></div>
    <${PlanButton} />
    <button type="button" class=${allDone ? "due" : undefined} aria-disabled=${!!ended} onClick=${passing("next_turn")}>End turn</button>
    <button type="button" title="Next round" aria-label="Next round" aria-disabled=${!!ended && ended.round !== battle.clock.round} onClick=${passing("next_round")}><${Icon} name="skip-forward" /><span>Next round</span></button>
    <hr />
    <${HostButtons} host=${host} />
    <${IconButton} icon="settings" label="Settings" onClick=${() => open("settings")} />
  </header>`;
}

function Hint() {
  const [dismissed, setDismissed] = useState(localStore.get("hint"));
  const dismiss = () => {
    localStore.set("hint", battle.id);
    setDismissed(battle.id);
  };
  // It is about the opening position, which is gone once a turn has passed.
  useEffect(() => {
    if (battle.log[0]?.kind === "turn" && battle.log.some(hasDice)) dismiss();
  }, [battle.log]);
  const hint = battle.setting?.hint;
  if (!hint || dismissed === battle.id) return null;
  return html`<p class="hint"><${Icon} name="lightbulb" /><span>${hint}</span><${IconButton} icon="x" label="Hide this hint" onClick=${dismiss} /></p>`;
}

function Page() {
  useWatching(client, battle, creatureOrders, formationOrders, pageState);
  const { dialog } = pageState;
  const [editing, setEditing] = useState("");
  const { setting, history } = battle;
  if (!setting) return html`<${Notices} client=${client} />`;
  const close = () => open("");
  return html`<div class="page" inert=${client.status !== "online"}>
      <${TopBar} />
      <${Rail} onDice=${() => open("dice")} />
      <${BoardView} board=${board}><${Hint} /><${HostNotes} host=${host} /><div class="over-board"><${OverlayButtons} watch=${overlays} table /></div><//>
      <${Panel} onBattles=${() => open("battles")} onEdit=${setEditing} />
      <footer class="bottom">
        <${IconButton} icon="undo-2" label="Undo" repeats disabled=${!history.undo} onClick=${undo} />
        <${IconButton} icon="redo-2" label="Redo" repeats disabled=${!history.redo} onClick=${redo} />
        <button type="button" title="Your battles, a new one, and the examples" onClick=${() => open("battles")}><${Icon} name="map" />Battles</button>
        <span class="gap" />
        <label class="tick" title=${SHARING}><input type="checkbox" aria-label=${SHARING} checked=${creatureOrders.sharing} onChange=${share} /><${Icon} name="tv" /><span>Previews on the TV</span></label>
        <${IconButton} icon="keyboard" label="Keys and theme" onClick=${showShortcuts} />
      </footer>
    </div>
    <datalist id="sides">${battle.sides.map((side) => html`<option value=${side} />`)}</datalist>
    <${HostDialogs} host=${host} />
    <${FileImport} client=${client} board=${board} />
    ${dialog === "initiative" && html`<${Initiative} client=${client} setting=${setting} onClose=${close} />`}
    ${dialog === "dice" && html`<${DiceRoller} client=${client} onClose=${close}><${RealDiceTick} client=${client} /><//>`}
    ${dialog === "battles" && html`<${Battles} client=${client} onClose=${close} onBackups=${() => open("backups")} />`}
    <${BackupsDialog} client=${client} open=${dialog === "backups"} onOpen=${() => open("backups")} onClose=${close} />
    ${dialog === "settings" && html`<${Settings} client=${client} setting=${setting} onClose=${close} />`}
    ${editing && html`<${EditCreature} client=${client} id=${editing} onClose=${() => setEditing("")} />`}
    <${GmReplay} client=${client} />
    <${Playtest} client=${client} />
    <${Reference} />
    <${Shortcuts} />
    <${Notices} client=${client} />`;
}

mount(Page);
