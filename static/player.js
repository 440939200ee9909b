/** A player's page, made for a phone. A laptop has room for the log as well. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "./board/board.js";
import { seatColour } from "./board/draw/palette.js";
import { listenForKeys, useKeys } from "./keyboard/keys.js";
import { Observable } from "./lib/observable.js";
import { Client } from "./net/client.js";
import { refetchAsFogChanges, seatHeader } from "./net/pictures.js";
import { ConfirmGuard } from "./orders/confirm-guard.js";
import { CreatureOrders } from "./orders/creature-orders.js";
import { formationState } from "./orders/formation-menu.js";
import { OrderRouter } from "./orders/order-router.js";
import { PromptCard } from "./orders/prompt.js";
import { followSeat } from "./orders/seat-selection.js";
import { closeDialogsOnBack, closeDialogsWhenAsked } from "./pages/player/closing-dialogs.js";
import { HirelingsCard, hirelingsOf } from "./pages/player/hirelings.js";
import { ChangeName, GiveName, OutOfSight, TakeCreature, WhoIPlay } from "./pages/player/joining.js";
import { OwnFates } from "./pages/player/own-fates.js";
import { keepInView } from "./pages/player/phone-camera.js";
import { PlayerMenu } from "./pages/player/player-menu.js";
import { PlayerPanel } from "./pages/player/player-panel.js";
import { SeatNotices } from "./pages/player/seat-notices.js";
import { SeatRequest } from "./pages/player/seat-request.js";
import { nextLeft, Switcher, switchToNext, switchToNextLeft } from "./pages/player/switcher.js";
import { alertOnTurn } from "./pages/player/turn-alert.js";
import { PointCard } from "./pointing/controls.js";
import { PointTool } from "./pointing/tool.js";
import { closeTimeline, openTimeline, TimelineDialog } from "./replay/live-timeline.js";
import { OwnSheet } from "./sheets/own-sheet.js";
import { PlanTool } from "./turn-plan/plan-tool.js";
import { idsOf, TurnPlan } from "./turn-plan/turn-plan.js";
import { stateOf } from "./ui/creature.js";
import { Curtain } from "./ui/curtain.js";
import { DiceRoller } from "./ui/dice.js";
import { EndingCard } from "./ui/ending.js";
import { Log } from "./ui/log.js";
import { OverlaySync } from "./ui/overlay-sync.js";
import { OverlayButtons } from "./ui/overlays.js";
import { openRule, Reference } from "./ui/reference.js";
import { hideShortcuts, Shortcuts } from "./ui/shortcuts.js";
import { Notices, Round, TurnOrder, whoActs } from "./ui/status.js";
import { BoardView, Dialog, html, Icon, IconButton, mount, useWatching } from "./ui/ui.js";

const client = new Client();
const { battle } = client;
seatHeader.seat = () => client.seatToken;
refetchAsFogChanges(client.battle);
export const board = new Board(battle);
// A phone's third pixel can hardly be seen, and doubles the work of every frame.
board.maxPixelRatio = 2;
const leads = (/** @type {string | undefined} */ formation) => !!client.seat?.formations.includes(formation ?? "");
const creatureOrders = new CreatureOrders(
  client,
  board,
  ({ id, formation }) =>
    !!client.seat?.creatures.includes(id) ||
    (leads(formation) && !client.seats.some((one) => one.creatures.includes(id))),
  false,
);
const router = new OrderRouter(board, creatureOrders, leads);
const { formationOrders } = router;
const confirmGuard = new ConfirmGuard(router);
const seatNotices = new SeatNotices(client);
const seatRequest = new SeatRequest(client);
const pointTool = new PointTool(client, board);
const overlays = new OverlaySync(client, board);
creatureOrders.watch(() => overlays.against(creatureOrders.selected));
const turnPlan = new TurnPlan(client, () => {
  if (board.tool === planTool) board.tool = router;
  creatureOrders.changed();
});
const planTool = new PlanTool(board, turnPlan);
confirmGuard.watchOdds(turnPlan);
// The creature's orders have just replaced the board's overlay, so the plan's must be put back.
for (const orders of [creatureOrders, formationOrders]) orders.watch(() => turnPlan.subject && turnPlan.changed());

const roomy = matchMedia("(width >= 900px) and (height >= 600px) and (orientation: landscape)");
const layout = new Observable();
roomy.addEventListener("change", () => layout.changed());

const isAsked = () => !!(client.prompt?.rolls.length || client.prompt?.offers.length);

function dropPlans() {
  turnPlan.close();
  creatureOrders.setMode("move");
  if (formationOrders.selected) formationOrders.rest();
}

/** Switches the Point tool on or off. @param {boolean} on */
function point(on) {
  if (on) dropPlans();
  if (on || board.tool === pointTool) board.tool = on ? pointTool : router;
  pointTool.cancel();
}

/** Opens the plan of his hirelings' turn, or closes it. */
function planHirelings() {
  const ids = idsOf(hirelingsOf(client));
  if (turnPlan.subject || !ids.length) return turnPlan.close();
  point(false);
  dropPlans();
  board.tool = planTool;
  turnPlan.open({ title: "Your hirelings", ids });
}

board.tool = router;
client.watch(() => board.showStakes(client.prompt?.stakes ?? null));
keepInView(board, router);
followSeat(client, router, () => board.goHome());
alertOnTurn(client);
closeDialogsOnBack(router, turnPlan);
closeDialogsWhenAsked(client);
const { announcer, cursor } = listenForKeys(board, router, {
  escape: () => board.tool === pointTool && !pointTool.measuring && point(false),
});
announcer.follow("part", [cursor], () => (cursor.hex ? planTool.told : ""));
announcer.followPingsAndRulers(pointTool.pingsAndRulers);
client.watch(() => board.tool === pointTool && (isAsked() || !client.seat) && point(false));
// Safari zooms the page at a pinch, whatever the style sheet says.
addEventListener("gesturestart", (event) => event.preventDefault());

/** The fight's ending, until the player puts it away. */
function FightOver() {
  const [closed, setClosed] = useState(false);
  const { ending } = battle.clock;
  if (!ending || closed || client.prompt || router.active.preview) return null;
  return html`<${EndingCard} ending=${ending} corner=${html`<${IconButton} icon="x" label="Hide the summary" onClick=${() => setClosed(true)} />`} />`;
}

function Panel() {
  if (!client.seat) return html`<${GiveName} client=${client} request=${seatRequest} />`;
  if (isAsked()) return html`<${PromptCard} client=${client} />`;
  if (board.tool === pointTool) {
    return html`<${PointCard} tool=${pointTool}><button type="button" class="primary" onClick=${() => point(false)}>Done</button><//>`;
  }
  if (turnPlan.subject)
    return html`<${HirelingsCard} plan=${turnPlan} changed=${confirmGuard.justChanged} roomy=${roomy.matches} />`;
  const { outOfSight } = seatNotices;
  if (!creatureOrders.token && !formationOrders.formation) {
    return outOfSight
      ? html`<${OutOfSight} who=${outOfSight} />`
      : html`<${TakeCreature} client=${client} request=${seatRequest} />`;
  }
  if (client.prompt && !router.active.preview) return html`<${PromptCard} client=${client} />`;
  return html`${outOfSight && !router.active.preview && html`<p class="overtaken" role="status"><${Icon} name="eye-off" />Out of sight, and still yours: ${outOfSight}.</p>`}
    <${PlayerPanel} router=${router} confirmGuard=${confirmGuard} roomy=${roomy.matches} />`;
}

/** @param {{ open: (dialog: string) => void }} props */
function Heading({ open }) {
  const [{ token }, { formation }, { paused }] = [creatureOrders, formationOrders, client.house];
  const own = token ?? formation;
  const { ending } = battle.clock;
  const ours = confirmGuard.ourTurn && !paused && !ending;
  const state = token ? stateOf(token) : formation && formationState(formation);
  const waiting = ending ? "The fight is over" : battle.acting ? `${whoActs(battle)} to act` : "Waiting";
  const title = paused ? "The game is paused" : !own ? battle.setting?.name : ours ? `Your turn, ${own.name}` : waiting;
  return html`<header class=${paused ? "top paused" : ours ? "top ours" : "top"}>
    <div>
      <h1>${title}</h1>
      <p><${Round} clock=${battle.clock} />${own && html`<span>${[!ours && own.name, state, token?.ac !== undefined && `AC ${token.ac}`.replace("-", "−")].filter(Boolean).join(" · ")}</span>`}</p>
    </div>
    ${!roomy.matches && html`<${IconButton} icon="scroll-text" label="Log" onClick=${() => open("log")} />`}
    ${client.seat && html`<${IconButton} icon="menu" label="Menu" onClick=${() => open("menu")} />`}
  </header>`;
}

/** The order of play, with buttons that are kept off the map, where they would hide hexes.
 * @param {{ next: () => void }} props */
function Turns({ next }) {
  const pointing = board.tool === pointTool;
  const mine = nextLeft(router);
  return html`<nav class="order" aria-label="Turns and pointing">
    <${TurnOrder} battle=${battle} onNext=${mine && mine.id !== creatureOrders.selected && mine.formation !== formationOrders.selected ? next : undefined} />
    ${hirelingsOf(client).length > 0 && html`<button type="button" class="point" title="Plan one turn for all your hirelings (Q)" aria-pressed=${!!turnPlan.subject} onClick=${planHirelings}><${Icon} name="users" /><span>Hirelings</span></button>`}
    ${client.seat && html`<button type="button" class="point" title="Ping a hex, or measure" aria-label="Point" aria-pressed=${pointing} onClick=${() => point(!pointing)}><${Icon} name="ruler" /><span>Point</span></button>`}
    <${IconButton} icon="crosshair" label="Find me" onClick=${() => board.goHome()} />
  </nav>`;
}

function Game() {
  useWatching(client, battle, creatureOrders, formationOrders, confirmGuard, pointTool, layout, seatNotices, turnPlan);
  const [dialog, setDialog] = useState("");
  const [{ seat, status }, { token }] = [client, creatureOrders];
  const close = () => setDialog("");
  useLayoutEffect(close, [seat?.id]);
  // Nothing that was open or planned is still there when the game comes back.
  useLayoutEffect(
    () => () => {
      for (const shut of [dropPlans, closeTimeline, hideShortcuts, () => openRule(null), () => point(false)]) shut();
    },
    [],
  );
  const switched = () => {
    point(false);
    turnPlan.close();
    board.goHome();
  };
  const next = () => switchToNextLeft(router) && switched();
  useKeys({
    d: () => setDialog("dice"),
    j: next,
    l: () => setDialog("log"),
    m: () => seat && point(board.tool !== pointTool),
    o: () => switchToNext(router) && switched(),
    q: planHirelings,
    s: () => token && setDialog("sheet"),
    t: openTimeline,
    "!": () => overlays.toggle("threats"),
  });
  return html`<div class="seat" style=${{ "--seat": seat && seatColour(seat) }}>
    <div class="page" inert=${status !== "online"}>
      <${Heading} open=${setDialog} />
      <${Turns} next=${next} />
      <${BoardView} board=${board}>
        <div class="over-board"><${OverlayButtons} watch=${overlays} /></div>
        ${!turnPlan.subject && html`<${Switcher} router=${router} onSwitch=${switched} />`}
        <${OwnFates} client=${client} board=${board} busy=${!!(router.active.intent || turnPlan.subject)} />
      <//>
      <aside class="panel" aria-label="Orders and odds">
        ${seatNotices.sentence && html`<p class="overtaken" role="alert"><${Icon} name="info" />${seatNotices.sentence}</p>`}
        ${battle.clock.ending && html`<${FightOver} />`}
        <${Panel} />
      </aside>
      ${roomy.matches && html`<aside class="history" aria-label="What has happened"><h2>Log</h2><${Log} client=${client} /></aside>`}
    </div>
    ${dialog === "log" && html`<${Dialog} title="Log" onClose=${close}><${TurnOrder} battle=${battle} /><${Log} client=${client} /><//>`}
    ${dialog === "menu" && html`<${PlayerMenu} client=${client} hasSheet=${!!token} open=${setDialog} />`}
    ${dialog === "party" && html`<${WhoIPlay} client=${client} onClose=${close} />`}
    ${dialog === "name" && html`<${ChangeName} client=${client} request=${seatRequest} onClose=${close} />`}
    ${dialog === "dice" && html`<${DiceRoller} client=${client} onClose=${close} />`}
    ${dialog === "sheet" && token && html`<${OwnSheet} client=${client} id=${token.id} onClose=${close} />`}
    <${TimelineDialog} client=${client} />
    <${Reference} />
    <${Shortcuts} />
  </div>`;
}

function Scene() {
  const { status, house, seat } = client;
  if (status === "refused" || status === "shut out") {
    return html`<main class="notice-page turned-away">
      <${Icon} name="door-closed" /><h1>${status === "refused" ? "This link has ended" : "The door is closed"}</h1>
    </main>`;
  }
  if (status === "connecting") return null;
  if (!house.curtain) return battle.setting && html`<${Game} />`;
  return html`<${Curtain} />
    ${!seat && html`<aside class="before-curtain" aria-label="Joining" inert=${status !== "online"}><${GiveName} client=${client} request=${seatRequest} /></aside>`}`;
}

function Page() {
  useWatching(client, battle);
  return html`<${Scene} /><${Notices} client=${client} />`;
}

mount(Page);
