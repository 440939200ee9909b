/** The table screen (the TV). It takes no input, and is read from across the room. */

/** @import { Ending, TvView } from "./net/wire.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "./board/board.js";
import { localStore } from "./lib/boot.js";
import { Client } from "./net/client.js";
import { addIcons } from "./net/icons.js";
import { refetchAsFogChanges } from "./net/pictures.js";
import { AutoCamera } from "./pages/tv/auto-camera.js";
import { Calibration } from "./pages/tv/calibration.js";
import { placeCaption } from "./pages/tv/caption-placement.js";
import { OrderCaption, PreviewCaption, PromptCaption } from "./pages/tv/captions.js";
import { DiceRow } from "./pages/tv/dice-row.js";
import { OnShow } from "./pages/tv/on-show.js";
import { PingsAndRulers } from "./pointing/tool.js";
import { ShowAgainOverlay } from "./replay/show-again.js";
import { Curtain } from "./ui/curtain.js";
import { EndingCard } from "./ui/ending.js";
import { JoinCode, showsJoinCode } from "./ui/join-code.js";
import { Sentence } from "./ui/log.js";
import { OverlaySync } from "./ui/overlay-sync.js";
import { OverlayLegend } from "./ui/overlays.js";
import { latestEntry, Notices, Round, TurnOrder } from "./ui/status.js";
import { BoardView, html, Icon, mount, useWatching } from "./ui/ui.js";
import gameIcons from "./vendor/game-icons/icons.js";

const PAUSE_MS = 900;

addIcons(gameIcons);
const client = new Client();
const { battle } = client;
refetchAsFogChanges(battle);
export const board = new Board(battle);
board.largestHex = 1 / 12; // A small fight fills the screen, to be read from the sofa.
board.covered = { top: 0.085, bottom: 0.21 };
const autoCamera = new AutoCamera(client, board);
const onShow = new OnShow(client, board, autoCamera);
const overlays = new OverlaySync(client, board);
new PingsAndRulers(client, board);

board.resized = () => {
  autoCamera.reset();
  client.changed();
};

// The short address leads here from now on, until this link is ended.
localStore.set("table link", location.pathname);
client.watch(() => {
  if (client.status !== "refused") return;
  localStore.set("table link", "");
  location.replace("/tv");
});

// A remote's OK button is a click or Enter.
const fillTheScreen = () => document.documentElement.requestFullscreen?.().catch(() => {});
addEventListener("click", fillTheScreen);
addEventListener("keydown", ({ key }) => key === "Enter" && fillTheScreen());
// Browsers allow this only on the laptop itself, and let go of it whenever the page is hidden.
const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

function Caption() {
  const { considered, played, sideTurn } = onShow;
  const entry = sideTurn?.entry ?? latestEntry(battle);
  // Only once it is laid out is its size known.
  useLayoutEffect(() => {
    const caption = document.querySelector(".screen > .board > .caption");
    if (caption instanceof HTMLElement) placeCaption(caption, board, onShow.focus);
  });
  if (client.prompt)
    return html`<section class="caption" role="status" aria-label="Waiting"><${PromptCaption} prompt=${client.prompt} /></section>`;
  // A path on the board says all that there is to say about a move.
  if (considered && considered.action !== "move")
    return html`<section class="caption" aria-label="Preview"><${considered.drill ? OrderCaption : PreviewCaption} preview=${considered} /></section>`;
  return (
    entry &&
    html`<section class="caption result ${played.together ? "late" : ""}" style=${sideTurn && { animationDelay: `${sideTurn.ms}ms` }} role="log" aria-label="Log" key=${entry.id}><${Sentence} entry=${entry} /><${DiceRow} entry=${entry} mirrored=${played.mirrored} /></section>`
  );
}

/** @param {{ tv: TvView }} props */
function Welcome({ tv }) {
  // Offline, it cannot know whether the code still leads anywhere.
  if (client.status !== "online" || !showsJoinCode(client)) return null;
  return html`<aside class="join" aria-label="Joining"><${JoinCode} url=${tv.join_link} /><p>${tv.moved ? "Scan again" : "Scan to join"}</p></aside>`;
}

/** The fight's ending, once the last blow has been seen. @param {{ ending: Ending }} props */
function FightOver({ ending }) {
  const [wait] = useState(() => board.animation.msLeft(board.now()) + PAUSE_MS);
  return html`<div class="fight-over" style=${{ animationDelay: `${wait}ms` }}><${EndingCard} ending=${ending} /></div>`;
}

function Field() {
  return html`<${BoardView} board=${board}>
      <header class="top">
        <h1 class="unseen">${battle.setting?.name}</h1>
        <${Round} clock=${battle.clock} />
        ${client.house.paused && html`<p class="round paused" role="status"><${Icon} name="pause" />Paused</p>`}
        <${TurnOrder} battle=${battle} />
      </header>
      <${OverlayLegend} watch=${overlays} />
      <${Caption} />
      ${battle.clock.ending && !client.prompt && !onShow.considered && html`<${FightOver} ending=${battle.clock.ending} />`}
    <//>
    <${ShowAgainOverlay} client=${client} live=${board} />`;
}

function Page() {
  useWatching(client, battle);
  const { curtain, tv } = client.house;
  return html`<div class="screen" data-turn=${tv?.flat ? tv.turn : 0}>
    ${curtain ? html`<${Curtain} />` : battle.setting && html`<${Field} />`}
    ${tv && html`<${Welcome} tv=${tv} />`}
    ${tv?.calibrating && html`<${Calibration} diagonal=${tv.diagonal} />`}
    <${Notices} client=${client} />
  </div>`;
}

mount(Page);
