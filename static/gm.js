/** The game master's page. */

/** @import { Token } from "./net/wire.js" */
import { useEffect, useState } from "preact/hooks";
import { Board } from "./board/board.js";
import { footprintHexes, sameHex } from "./board/layout.js";
import { memory } from "./net/boot.js";
import { stockIcons } from "./net/icons.js";
import { Link } from "./net/link.js";
import { Watched } from "./net/watched.js";
import { AreaCard } from "./panels/area.js";
import { CreatureCard, Roster } from "./panels/creature.js";
import { DiceRoller, RealDiceTick } from "./panels/dice.js";
import { Examples } from "./panels/examples.js";
import { ChoiceCard } from "./panels/fiat.js";
import { FogCard } from "./panels/fog.js";
import { FormationCard } from "./panels/formation.js";
import { HostButtons, HostDialogs, HostNotes } from "./panels/hosting.js";
import { Initiative, rollInitiative } from "./panels/initiative.js";
import { BuildCard, LabelCard, PaintCard, PlaceCard, SizeCard } from "./panels/landscape.js";
import { hasDice, Log } from "./panels/log.js";
import { MoraleOffers } from "./panels/morale.js";
import { FormUpCard, MusterCard } from "./panels/muster.js";
import { PointCard } from "./panels/pointing.js";
import { PressureButton } from "./panels/pressure.js";
import { OrderCard, PreviewCard } from "./panels/preview.js";
import { PromptCard } from "./panels/prompt.js";
import { openRule, Reference } from "./panels/reference.js";
import { useRoomForPreview } from "./panels/room.js";
import { Settings } from "./panels/settings.js";
import { EditCreature } from "./panels/sheet.js";
import { Shortcuts, showShortcuts } from "./panels/shortcuts.js";
import { Notices, Round, Strip } from "./panels/status.js";
import { BoardView, Choice, html, Icon, IconButton, inputOf, mount, useWatching } from "./panels/ui.js";
import { Blaster } from "./play/blasting.js";
import { Builder } from "./play/building.js";
import { Chain } from "./play/chain.js";
import { Chooser } from "./play/choosing.js";
import { Commander } from "./play/commander.js";
import { Fogger } from "./play/fogging.js";
import { Host } from "./play/host.js";
import { listenForKeys, zoomBy } from "./play/keys.js";
import { Scribe } from "./play/labelling.js";
import { Former, Musterer } from "./play/mustering.js";
import { Painter } from "./play/painting.js";
import { Placer } from "./play/placing.js";
import { Pointer } from "./play/pointing.js";
import { PressureWatch } from "./play/pressure.js";
import { Recruiter } from "./play/recruiting.js";
import { Surveyor } from "./play/resizing.js";
import { musterInWords, previewInWords } from "./play/wording.js";
import { Battles } from "./prep/battles.js";
import { AddCard } from "./prep/creatures-picking.js";
import { BringingIn } from "./prep/dropping.js";
import { Cartographer, ImageCard } from "./prep/maps-card.js";
import { LogHeading, LookingBack, lookBack } from "./replay/looking-back.js";
import gameIcons from "./vendor/game-icons/icons.js";

stockIcons(gameIcons);
const link = new Link();
const { battle } = link;
export const board = new Board(battle);
const commander = new Commander(link, board, () => true, true);
const chain = new Chain(board, commander, () => true);
const { captain } = chain;
const chooser = new Chooser(link, board);
const former = new Former(link, chooser, lead);
const recruiter = new Recruiter(link);
const musterer = new Musterer(board, recruiter, lead);
const blaster = new Blaster(link, board, commander);
const pressure = new PressureWatch(link, board);
const pointer = new Pointer(link, board);
const fogger = new Fogger(link, board);
const host = new Host(link, board);

// One that is `under` another has no place on the rail, and is a tab of that one's card.
const TOOLS = [
  { key: "v", name: "Play", icon: "mouse-pointer-2", tool: chain, Card: null },
  { key: "s", name: "Select", icon: "square-dashed-mouse-pointer", tool: chooser, Card: SelectionCard },
  { key: "m", name: "Point", icon: "ruler", tool: pointer, Card: PointCard },
  { key: "b", name: "Area", icon: "flame", tool: blaster, Card: AreaCard },
  { key: "p", name: "Place", icon: "move", tool: new Placer(link, commander), Card: PlaceCard },
  { key: "a", name: "Add", icon: "user-plus", tool: recruiter, Card: AddCard },
  { key: "f", name: "Formation", icon: "grip", tool: musterer, Card: MusterCard },
  { key: "g", name: "Ground", icon: "mountain", tool: new Painter(link, board), Card: PaintCard, tab: "Paint" },
  { key: "l", name: "Labels", under: "g", tool: new Scribe(link, board), Card: LabelCard, tab: "Labels" },
  { key: "z", name: "Size", under: "g", tool: new Surveyor(link, board), Card: SizeCard, tab: "Size" },
  { key: "u", name: "Image", under: "g", tool: new Cartographer(board), Card: ImageCard, tab: "Image" },
  { key: "w", name: "Walls", icon: "brick-wall", tool: new Builder(link, board), Card: BuildCard },
  { key: "h", name: "Fog", icon: "cloud-fog", tool: fogger, Card: FogCard },
];

const inHand = () => TOOLS.find((one) => one.tool === board.tool) ?? TOOLS[0];

/** Whether the tool in hand works on the one selected creature. */
const commanding = () => board.tool === chain || board.tool instanceof Placer;

/** @param {Pick<(typeof TOOLS)[number], "tool">} chosen */
function takeUp({ tool }) {
  const selected = commanding() ? commander.selected : null;
  board.hover(null);
  chain.clear();
  blaster.cancel();
  musterer.cancel();
  pointer.cancel();
  chooser.letGo();
  board.tool = tool;
  chooser.choose(tool === chooser && selected ? [selected] : []);
  if (tool instanceof Placer) commander.select(selected);
  commander.changed();
}

/** From a list of creatures, or from the order of play. @param {Token} token */
function pick(token) {
  if (board.tool === chooser) return chooser.toggle([token.id]);
  if (!commanding()) takeUp(TOOLS[0]);
  commander.select(token.id);
  board.reveal([token.at], 4);
}

/** @param {string} formation */
function lead(formation) {
  if (board.tool !== chain) takeUp(TOOLS[0]);
  chain.lead(formation);
  board.reveal(chain.hexes, 2);
}

function leadTheNext() {
  const ids = [...battle.formations.keys()];
  if (ids.length) lead(ids[(ids.indexOf(captain.selected ?? "") + 1) % ids.length]);
}

/** Gives false if no tool of the game master's own has anything to confirm. */
function confirm() {
  if (board.tool === blaster) return blaster.pinned && blaster.confirm();
  if (board.tool === musterer) return !!musterer.line && musterer.place();
  return former.open && former.place();
}

function stepBack() {
  const { tool } = inHand();
  if (former.open) former.cancel();
  else if ("busy" in tool && tool.busy) tool.cancel();
  else if (board.tool === chain || chooser.ids.length || blaster.origin || musterer.line || pointer.measuring)
    board.tool?.cancel();
  else takeUp(TOOLS[0]);
}

/** Gives false if the tool in hand has no shapes. @param {number} place on its card */
function chooseShape(place) {
  const { tool } = inHand();
  const shape = "shapes" in tool && tool.shapes[place]?.[0];
  return !!shape && tool.set(/** @type {object} */ ({ shape }));
}

function removeSelected() {
  if (chooser.ids.length) chooser.remove();
  else if (commanding() && commander.selected) link.order({ do: "remove", creature: commander.selected });
}

const desk = Object.assign(new Watched(), { dialog: "" });

/** @param {"" | "battles" | "settings" | "initiative" | "dice"} dialog */
function open(dialog) {
  desk.dialog = dialog;
  desk.changed();
}

/** A double click must not skip a side's turn. @param {"next_turn" | "next_round"} what */
const passing = (what) => (/** @type {MouseEvent} */ event) => event.detail < 2 && link.order({ do: what });
const undo = () => link.order({ do: "undo" });
const redo = () => link.order({ do: "redo" });

const SHARING = "Show my previews on the table screen";

/** @param {Event} event */
function share(event) {
  commander.setSharing(inputOf(event).checked);
  blaster.refresh();
  captain.refresh();
}

// The commander has just put its own overlay on the board.
commander.watch(() => {
  pressure.against(commander.selected);
  if (board.tool === chooser) chooser.changed();
  if (board.tool === blaster) blaster.changed();
  if (board.tool === musterer) musterer.changed();
});
// A turn can be passed with any tool in hand, and only one of them gives orders.
captain.watch(() => captain.selected && board.tool !== chain && chain.lead(null));
takeUp(TOOLS[0]);
battle.onNews(({ another }) => another && takeUp(TOOLS[0]));
// An overrun can carry him off the view.
battle.onNews(({ was }) => {
  const body = commander.token && battle.bodyOf(commander.token);
  const before = body && was.get(body.id);
  if (body && before && !sameHex(before.at, body.at)) board.reveal(footprintHexes(body), 3);
});
const { cursor, herald } = listenForKeys(board, chain, {
  ...Object.fromEntries(TOOLS.map((one) => [one.key, () => takeUp(one)])),
  d: () => open("dice"),
  f: () => (board.tool === musterer ? musterer.set({ flipped: !musterer.flipped }) : takeUp({ tool: musterer })),
  h: () => (board.tool === fogger ? fogger.set({ chosen: !fogger.covers }) : takeUp({ tool: fogger })),
  o: leadTheNext,
  i: () => open("initiative"),
  "Shift+e": () => link.order({ do: "next_round" }),
  t: lookBack,
  escape: stepBack,
  enter: confirm,
  delete: removeSelected,
  ...Object.fromEntries([0, 1, 2, 3].map((place) => [place + 1, () => chooseShape(place)])),
  "Mod+z": undo,
  "Mod+Shift+z": redo,
  "Mod+y": redo,
});
herald.followPointings(pointer.pointings);
herald.follow("tool", [commander], () => `${inHand().name} tool.`);
herald.follow("fog", [fogger, commander], () =>
  board.tool === fogger ? (fogger.covers ? "Covering." : "Revealing.") : "",
);
herald.follow("chosen", [chooser], () => (chooser.ids.length ? `${chooser.ids.length} selected.` : ""));
herald.follow("outlook", [blaster, musterer, former], () => {
  const muster = musterer.answer ?? former.answer;
  if (muster) return musterInWords(muster);
  return blaster.preview && (blaster.pinned || cursor.hex) ? previewInWords(blaster.preview, blaster.pinned) : "";
});

function TopBar() {
  return html`<header class="top">
    <hgroup><h1>${battle.setting?.name}</h1><p class="quiet system">${battle.setting?.system}</p></hgroup>
    <${Round} clock=${battle.clock} />
    <div class="split">
      <button type="button" title="Roll initiative for everyone" onClick=${(/** @type {MouseEvent} */ event) => event.detail < 2 && rollInitiative(link)}>Initiative</button>
      <${IconButton} icon="chevron-down" label="Initiative and surprise" onClick=${() => open("initiative")} />
    </div>
    <div class="order"><${Strip} battle=${battle} onPick=${pick} onLead=${lead} /></div>
    <button type="button" onClick=${passing("next_turn")}>End turn</button>
    <button type="button" title="Next round" aria-label="Next round" onClick=${passing("next_round")}><${Icon} name="skip-forward" /><span>Next round</span></button>
    <hr />
    <${HostButtons} host=${host} />
    <${IconButton} icon="map" label="Battles" onClick=${() => open("battles")} />
    <${IconButton} icon="settings" label="Settings" onClick=${() => open("settings")} />
  </header>`;
}

function Hint() {
  const [dismissed, setDismissed] = useState(memory.get("hint"));
  const dismiss = () => {
    memory.set("hint", battle.id);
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

/** What else the game master may have meant by the click that pinned a preview. */
function Alternatives() {
  const { preview, wish, token } = commander;
  if (!wish || !token) return null;
  const other = battle.creaturesAt(wish.at).find((one) => one !== token);
  if (other) {
    const label = `Select ${other.name}`;
    // Twice the same name would make the title wrap.
    return html`<button type="button" title=${label} aria-label=${label} onClick=${() => commander.select(other.id)}>${preview?.title.includes(other.name) ? "Select" : label}</button>`;
  }
  const place = async () => (await link.order({ do: "place", creature: token.id, at: wish.at })) && commander.cancel();
  return (
    preview?.action === "move" &&
    html`<button type="button" title="Put it there, outside the rules" onClick=${place}>Place here</button>`
  );
}

/** The foe that the selected formation's order is aimed at may have been meant instead. */
function OtherFormation() {
  const { wish, preview, opened } = captain;
  const at = wish?.at ?? preview?.drill.files.find(({ who }) => who === opened)?.at;
  const [other] = at ? battle.creaturesAt(at) : [];
  if (!other || other.formation === captain.selected) return null;
  const formation = battle.formations.get(other.formation ?? "");
  const label = `Select ${(formation ?? other).name}`;
  return html`<button type="button" title=${label} aria-label=${label} onClick=${() => (formation ? lead(formation.id) : pick(other))}>Select</button>`;
}

function SelectionCard() {
  useWatching(former);
  if (former.open) return html`<${FormUpCard} tool=${former} />`;
  return html`<${ChoiceCard} tool=${chooser} link=${link} onFormUp=${() => former.set({ open: true })} />`;
}

/** The tools that share a place on the rail with the one in hand. */
function toolTabs() {
  const { key, under = key } = inHand();
  const tabs = TOOLS.filter((one) => (one.under ?? one.key) === under).map((one) => [one, one.tab]);
  return html`<div class="tool-tabs"><${Choice} label="Tool" options=${tabs} value=${inHand()} onPick=${takeUp} /></div>`;
}

/** @param {{ onEdit: (id: string) => void }} props */
function Panel({ onEdit }) {
  const { tool, Card } = inHand();
  return html`<aside class="panel" aria-label="Orders and log" ref=${useRoomForPreview()}>
    <${PromptCard} link=${link} />
    ${Card && html`<${Card} tool=${tool} link=${link} tabs=${toolTabs()} />`}
    ${commanding() && html`<${CreatureCard} link=${link} commander=${commander} playing=${!Card} onEdit=${onEdit} onLead=${lead} />`}
    <${PreviewCard} commander=${commander}><${Alternatives} /><//>
    <${FormationCard} chain=${chain} />
    <${OrderCard} captain=${captain}><${OtherFormation} /><//>
    <${MoraleOffers} link=${link} />
    ${commanding() && !commander.token && !captain.selected && html`<${Roster} link=${link} onPick=${pick} onLead=${lead} />`}
    <section class="card history"><${LogHeading} link=${link} /><${Log} link=${link} /></section>
  </aside>`;
}

function Page() {
  useWatching(link, battle, commander, captain, pressure, desk);
  const { dialog } = desk;
  const [editing, setEditing] = useState("");
  const { setting, history } = battle;
  if (!setting) return html`<${Notices} link=${link} />`;
  const close = () => open("");
  return html`<div class="page" inert=${link.status !== "online"}>
      <${TopBar} />
      <nav class="rail" aria-label="Tools">
        ${TOOLS.filter(({ under }) => !under).map((one) => html`<button type="button" title="${one.name} (${one.key.toUpperCase()})" aria-keyshortcuts=${one.key} aria-pressed=${one.key === (inHand().under ?? inHand().key)} onClick=${() => takeUp(one)}><${Icon} name=${one.icon} />${one.name}</button>`)}
        <hr />
        <button type="button" title="Dice (D)" onClick=${() => open("dice")}><${Icon} name="dices" />Dice</button>
        <button type="button" title="Timeline (T)" onClick=${lookBack}><${Icon} name="history" />Timeline</button>
        <button type="button" title="Rules (R)" onClick=${() => openRule("")}><${Icon} name="book-open" />Rules</button>
        <span class="gap" />
        <${IconButton} icon="plus" label="Zoom in" onClick=${() => zoomBy(board, 1.25)} />
        <${IconButton} icon="minus" label="Zoom out" onClick=${() => zoomBy(board, 0.8)} />
        <${IconButton} icon="maximize" label="Fit the battle" onClick=${() => board.goHome()} />
      </nav>
      <${BoardView} board=${board}><${Hint} /><${HostNotes} host=${host} /><div class="over-board">${(battle.formations.size > 0 || pressure.on) && html`<${PressureButton} watch=${pressure} table />`}</div><//>
      <${Panel} onEdit=${setEditing} />
      <footer class="bottom">
        <${IconButton} icon="undo-2" label="Undo" disabled=${!history.undo} onClick=${undo} />
        <${IconButton} icon="redo-2" label="Redo" disabled=${!history.redo} onClick=${redo} />
        <${Examples} link=${link} />
        <span class="gap" />
        <label class="tick" title=${SHARING}><input type="checkbox" aria-label=${SHARING} checked=${commander.sharing} onChange=${share} /><${Icon} name="tv" /><span>Previews on the TV</span></label>
        <${IconButton} icon="keyboard" label="Keys and theme" onClick=${showShortcuts} />
      </footer>
    </div>
    <datalist id="sides">${battle.sides.map((side) => html`<option value=${side} />`)}</datalist>
    <${HostDialogs} host=${host} />
    <${BringingIn} link=${link} board=${board} />
    ${dialog === "initiative" && html`<${Initiative} link=${link} setting=${setting} onClose=${close} />`}
    ${dialog === "dice" && html`<${DiceRoller} link=${link} onClose=${close}><${RealDiceTick} link=${link} /><//>`}
    ${dialog === "battles" && html`<${Battles} link=${link} onClose=${close} />`}
    ${dialog === "settings" && html`<${Settings} link=${link} setting=${setting} onClose=${close} />`}
    ${editing && html`<${EditCreature} link=${link} id=${editing} onClose=${() => setEditing("")} />`}
    <${LookingBack} link=${link} />
    <${Reference} />
    <${Shortcuts} />
    <${Notices} link=${link} />`;
}

mount(Page);
