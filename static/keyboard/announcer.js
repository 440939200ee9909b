/** Announces the cursor's hex, the selection, the preview and each result to screen readers. */

/** @import { Board } from "../board/board.js" */
/** @import { Observable } from "../lib/observable.js" */
/** @import { OrderRouter } from "../orders/order-router.js" */
/** @import { Cursor } from "./cursor.js" */
import { formationState } from "../orders/formation-menu.js";
import { menuOf } from "../orders/number-keys.js";
import { endingInWords } from "../ui/ending.js";
import { whoActs } from "../ui/status.js";
import {
  creatureInWords,
  entryInWords,
  hexInWords,
  menuInWords,
  previewInWords,
  promptInWords,
  sentences,
} from "./descriptions.js";

// A state is announced only once it has lasted this long, so that a held key does not queue every hex on the way.
const PAUSE_MS = { hex: 150, other: 400 };
const RESULTS_KEPT = 5;

/** @param {Node} parent @param {string} name */
function liveRegion(parent, name) {
  const region = document.createElement("div");
  region.setAttribute("aria-live", "polite");
  region.dataset.tells = name;
  return parent.appendChild(region);
}

/** Keeps an ARIA live region up to date for each kind of announcement. */
export class Announcer {
  /** The regions repeat what the page shows, so they are kept in a shadow root, apart from the page's own text. */
  #root = document.body
    .appendChild(Object.assign(document.createElement("div"), { className: "spoken" }))
    .attachShadow({ mode: "closed" });
  #results = liveRegion(this.#root, "results");

  /** @param {Board} board @param {OrderRouter} router @param {Cursor} cursor */
  constructor(board, router, cursor) {
    const { creatureOrders, formationOrders } = router;
    const { client } = creatureOrders;
    const { battle } = client;

    const hex = () => {
      if (!cursor.hex) return "";
      const how = { from: creatureOrders.token, side: cursor.onSides ? cursor.side : undefined };
      return sentences(cursor.dragging && "dragging", hexInWords(battle, board.layout, cursor.hex, how));
    };
    this.follow("hex", [cursor], hex, PAUSE_MS.hex);

    let [selected, told] = ["", ""];
    // Announced once for each selection. What happens to it afterwards is in the results.
    this.follow("selection", [creatureOrders, formationOrders], () => {
      const [{ token, mode }, { formation }] = [creatureOrders, formationOrders];
      const now = `${router.active.selected} ${mode}`;
      if (now === selected) return told;
      const who = token
        ? creatureInWords(battle, token)
        : formation && [formation.name, formationState(formation)].filter(Boolean).join(", ");
      [selected, told] = [now, sentences(who && `selected: ${who}`, token && mode !== "move" && `aiming to ${mode}`)];
      return told;
    });

    // A preview that the mouse only passes over is not announced.
    this.follow("preview", [creatureOrders, formationOrders], () => {
      const { preview, pinned } = router.active;
      if (!preview || !(pinned || cursor.hex)) return "";
      return sentences(router.active.superseded && "The field has changed", previewInWords(preview, pinned));
    });
    this.follow("menu", [creatureOrders, formationOrders], () => (cursor.hex ? menuInWords(menuOf(router)) : ""));
    this.follow("prompt", [client], () => (client.prompt ? promptInWords(client.prompt) : ""));

    this.follow("ending", [battle], () => (battle.clock.ending ? endingInWords(battle.clock.ending) : ""));

    let acting = "";
    battle.onNews(({ whole, patch: { entry, undone } }) => {
      const turn = battle.acting ? `${whoActs(battle)} to act` : "";
      const news = entry ? entryInWords(entry) : undone ? "Undone." : "";
      if (!whole) this.announce(sentences(news, turn !== acting && !news.includes(whoActs(battle)) && turn));
      acting = turn;
    });
  }

  /** Announces an event. Each one is read out, however fast they come. @param {string} text */
  announce(text) {
    if (!text) return;
    this.#results.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.#results.childElementCount > RESULTS_KEPT) this.#results.firstElementChild?.remove();
  }

  /** Announces a state whenever its description has changed and settled.
   * @param {string} name @param {Observable[]} subjects @param {() => string} words */
  follow(name, subjects, words, pause = PAUSE_MS.other) {
    const region = liveRegion(this.#root, name);
    region.setAttribute("aria-atomic", "true");
    let timer = 0;
    const tell = () => {
      const text = words();
      if (text !== region.textContent) region.textContent = text;
    };
    for (const subject of subjects)
      subject.watch(() => {
        clearTimeout(timer);
        timer = setTimeout(tell, pause);
      });
  }

  /** Announces pings and rulers. A ruler that is being dragged is announced when it stops.
   * @param {Observable & { told: string }} pingsAndRulers */
  followPingsAndRulers(pingsAndRulers) {
    let timer = 0;
    pingsAndRulers.watch(() => {
      clearTimeout(timer);
      timer = setTimeout(() => this.announce(pingsAndRulers.told), PAUSE_MS.other);
    });
  }
}
