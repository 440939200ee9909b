/** Creates the game master's client, board and tools, and switches between the tools. */

/** @import { Token } from "../../net/wire.js" */
/** @import { Subject } from "../../turn-plan/turn-plan.js" */
import { Board } from "../../board/board.js";
import { Host } from "../../hosting/host.js";
import { ImageCard, mapImageTool } from "../../importing/maps-card.js";
import { prepBattle } from "../../lib/boot.js";
import { footprintHexes, sameHex } from "../../lib/hex-layout.js";
import { Observable } from "../../lib/observable.js";
import { GroundCard, LabelCard, PlaceCard, SizeCard, WallsCard } from "../../map-editor/cards.js";
import { FogCard } from "../../map-editor/fog-card.js";
import { FogTool } from "../../map-editor/fog-tool.js";
import { GroundTool } from "../../map-editor/ground-tool.js";
import { LabelTool } from "../../map-editor/label-tool.js";
import { ResizeTool } from "../../map-editor/resize-tool.js";
import { WallsTool } from "../../map-editor/walls-tool.js";
import { height, STANDING } from "../../net/battle-store.js";
import { Client } from "../../net/client.js";
import { CreatureOrders } from "../../orders/creature-orders.js";
import { OrderRouter } from "../../orders/order-router.js";
import { OrderCard } from "../../orders/preview.js";
import { PointCard } from "../../pointing/controls.js";
import { PointTool } from "../../pointing/tool.js";
import { PlanTool } from "../../turn-plan/plan-tool.js";
import { TurnPlan } from "../../turn-plan/turn-plan.js";
import { OverlaySync } from "../../ui/overlay-sync.js";
import { html, useWatching } from "../../ui/ui.js";
import { AddCard } from "./add-card.js";
import { AddTool } from "./add-tool.js";
import { SelectToolCard } from "./adjust-creature.js";
import { AreaCard } from "./area-cards.js";
import { AreaTool } from "./area-tool.js";
import { FormationTool, FormUpTool } from "./formation-tool.js";
import { FormationToolCard, FormUpCard } from "./new-formation.js";
import { PlaceTool } from "./place-tool.js";
import { SelectTool } from "./select-tool.js";
import { SelectionShove, ShoveButton } from "./selection-shove.js";

export const client = new Client();
export const battle = client.battle;
export const board = new Board(battle);
export const creatureOrders = new CreatureOrders(client, board, () => true, true);
export const router = new OrderRouter(board, creatureOrders, () => true);
export const formationOrders = router.formationOrders;
export const selectTool = new SelectTool(client, board);
export const selectionShove = new SelectionShove(selectTool, creatureOrders);
export const formUpTool = new FormUpTool(client, selectTool, lead);
const addTool = new AddTool(client);
export const formationTool = new FormationTool(board, addTool, lead);
export const areaTool = new AreaTool(client, board, creatureOrders);
export const overlays = new OverlaySync(client, board);
export const pointTool = new PointTool(client, board);
export const fogTool = new FogTool(client, board);
export const turnPlan = new TurnPlan(client, leavePlan);
export const planTool = new PlanTool(board, turnPlan);
export const host = new Host(client, board);

// One that is `under` another has no place on the rail, and is a tab of that one's card.
export const TOOLS = [
  { key: "v", name: "Play", icon: "mouse-pointer-2", tool: router, Card: null },
  { key: "s", name: "Select", icon: "square-dashed-mouse-pointer", tool: selectTool, Card: SelectionCard },
  { key: "m", name: "Point", icon: "ruler", tool: pointTool, Card: PointCard },
  { key: "b", name: "Area", icon: "flame", tool: areaTool, Card: AreaCard },
  { key: "p", name: "Place", icon: "move", tool: new PlaceTool(client, creatureOrders), Card: PlaceCard },
  { key: "a", name: "Add", icon: "user-plus", tool: addTool, Card: AddCard },
  { key: "f", name: "Formation", icon: "grip", tool: formationTool, Card: FormationToolCard },
  { key: "g", name: "Ground", icon: "mountain", tool: new GroundTool(client, board), Card: GroundCard, tab: "Paint" },
  { key: "l", name: "Labels", under: "g", tool: new LabelTool(client, board), Card: LabelCard, tab: "Labels" },
  { key: "z", name: "Size", under: "g", tool: new ResizeTool(client, board), Card: SizeCard, tab: "Size" },
  { key: "u", name: "Image", under: "g", tool: mapImageTool(board), Card: ImageCard, tab: "Image" },
  { key: "w", name: "Walls", icon: "brick-wall", tool: new WallsTool(client, board), Card: WallsCard },
  { key: "h", name: "Fog", icon: "cloud-fog", tool: fogTool, Card: FogCard },
];

const FOR_PLAY = "vsmb";
const FOR_SETTING_UP = "vspafgwh";

/** Which set of tools the rail holds. */
export const rail = Object.assign(new Observable(), { settingUp: false });

/** Whether the rail, as it is now, has a tool. Fog is lifted in play, so a battle that has any keeps that tool.
 * @param {(typeof TOOLS)[number]} one */
export const isOnRail = ({ key, under = key }) =>
  (rail.settingUp ? FOR_SETTING_UP : battle.fog ? `${FOR_PLAY}h` : FOR_PLAY).includes(under);

/** Turns the rail to setting up, or back to play. @param {boolean} settingUp */
export function setUp(settingUp) {
  rail.settingUp = settingUp;
  if (!isOnRail(currentTool())) switchTool(TOOLS[0]);
  rail.changed();
}

export const currentTool = () => TOOLS.find((one) => one.tool === board.tool) ?? TOOLS[0];

/** Whether the current tool works on the one selected creature. */
export const worksOnOneCreature = () => board.tool === router || board.tool instanceof PlaceTool;

/** Takes up a tool, and turns the rail to the set that has it. Play ends setting up only if it is `asked` for, since
 * the page also falls back to it, as when a formation has been placed.
 * @param {{ tool: (typeof TOOLS)[number]["tool"] | PlanTool }} chosen */
export function switchTool({ tool }, { asked = false } = {}) {
  const selected = worksOnOneCreature() ? creatureOrders.selected : null;
  board.hover(null);
  router.clear();
  areaTool.cancel();
  formationTool.cancel();
  pointTool.cancel();
  selectTool.letGo();
  board.tool = tool;
  if (tool !== planTool) turnPlan.close();
  if (asked && tool === router) setUp(false);
  else if (!isOnRail(currentTool())) setUp(!rail.settingUp);
  selectTool.choose(tool === selectTool && selected ? [selected] : []);
  if (tool instanceof PlaceTool) creatureOrders.select(selected);
  creatureOrders.changed();
}

/** Selects a creature that was chosen from a list, or from the order of play. @param {Token} token */
export function pick(token) {
  if (board.tool === selectTool) return selectTool.toggle([token.id]);
  if (!worksOnOneCreature()) switchTool(TOOLS[0]);
  creatureOrders.select(token.id);
  board.reveal([token.at], 4);
}

/** @param {string} formation */
export function lead(formation) {
  if (board.tool !== router) switchTool(TOOLS[0]);
  router.lead(formation);
  board.reveal(router.hexes, 2);
}

/** Selects the next creature or formation that has yet to act in this turn. */
export function goToNext() {
  const next = battle.progress.after(router.active.selected);
  if (!next) return client.say("Nobody is left to act in this turn.");
  if (board.tool !== router) switchTool(TOOLS[0]);
  if (next.formation) lead(next.formation);
  else pick(next);
}

/** Opens the plan of a turn. Its tool has no place on the rail. @param {Subject} subject */
export function planTurn(subject, withHidden = false) {
  switchTool({ tool: planTool });
  turnPlan.open(subject, withHidden);
}

/** Plans a turn for the Select tool's creatures. */
export const planSelection = () => planTurn({ title: "The selection", ids: selectTool.ids }, true);

/** Goes back to the Play tool, with the first of any who were kept back. @param {Token[]} kept */
function leavePlan([kept]) {
  if (board.tool !== planTool) return;
  // What a new turn has just selected stays so.
  board.tool = router;
  if (kept?.formation) lead(kept.formation);
  else if (kept) creatureOrders.select(kept.id);
  creatureOrders.changed();
}

function SelectionCard() {
  useWatching(formUpTool, selectionShove);
  if (selectionShove.preview) return html`<${OrderCard} formationOrders=${selectionShove} />`;
  if (formUpTool.open) return html`<${FormUpCard} tool=${formUpTool} />`;
  return html`<${SelectToolCard} tool=${selectTool} client=${client} onFormUp=${() => formUpTool.set({ open: true })} onPlan=${planSelection}><${ShoveButton} shove=${selectionShove} /><//>`;
}

/** Tells the overlays what is selected. A foe's formation counts as the first of its members who stands. */
function aimOverlays() {
  const { formation } = formationOrders;
  const theirs = formation && formation.side !== battle.setting?.party;
  const member = theirs
    ? [...battle.tokens.values()].find(
        (one) => one.formation === formation.id && height(battle.bodyOf(one)) === STANDING,
      )
    : null;
  overlays.against(creatureOrders.selected, member?.id);
}

// The creature's orders have just replaced the board's overlay, so the current tool's must be put back.
creatureOrders.watch(() => {
  aimOverlays();
  if (board.tool === selectTool) selectTool.changed();
  if (board.tool === areaTool) areaTool.changed();
  if (board.tool === planTool) turnPlan.changed();
  if (board.tool === formationTool) formationTool.changed();
});
// A turn can be passed whatever the current tool, and only one of them gives orders.
formationOrders.watch(() => {
  aimOverlays();
  if (formationOrders.selected && board.tool === planTool) turnPlan.close();
  else if (formationOrders.selected && board.tool !== router) router.lead(null);
});
switchTool(TOOLS[0]);
battle.onNews(({ another, patch }) => {
  if (another) {
    switchTool(TOOLS[0]);
    setUp(!!prepBattle.id || !battle.tokens.size);
  } else if (patch.entry?.kind === "turn" && board.tool === router) setUp(false);
  else if (!isOnRail(currentTool())) setUp(true); // The last of the fog has been cleared with its tool.
});
// An overrun can carry him off the view.
battle.onNews(({ was }) => {
  const body = creatureOrders.token && battle.bodyOf(creatureOrders.token);
  const before = body && was.get(body.id);
  if (body && before && !sameHex(before.at, body.at)) board.reveal(footprintHexes(body), 3);
});
