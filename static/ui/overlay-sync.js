/** Keeps a board's Pressure or Threats overlay current. One is on at a time, since both write on the creatures. */

/** @import { Board } from "../board/board.js" */
/** @import { Hex } from "../lib/hex-layout.js" */
/** @import { Client } from "../net/client.js" */
/** @import { Pressure, Threats, ThreatsAt } from "../net/wire.js" */
import { boot } from "../lib/boot.js";
import { CoalescedTask } from "../lib/coalesce.js";
import { sameHex } from "../lib/hex-layout.js";
import { Observable } from "../lib/observable.js";

// A pause after each answer, so that a run of quick changes costs the server few queries.
const [REST_MS, POINTING_REST_MS] = [250, 40];

/** @typedef {"pressure" | "threats"} Kind */

/** @param {number} ms */
const rest = (ms) => new Promise((rested) => setTimeout(rested, ms));

/** Fetches the overlay again after each change, and shares it with the table screen. */
export class OverlaySync extends Observable {
  /** @type {Kind | null} */
  kind = null;
  /** @type {Pressure | null} */
  pressure = null;
  /** @type {Threats | null} */
  threats = null;
  /** Who threatens the hex that is pointed at. @type {ThreatsAt | null} */
  pointed = null;
  /** @type {string | null} */
  #creature = null;
  /** @type {string | null} */
  #member = null;
  /** @type {Hex | undefined} */
  #at;
  #asking = new CoalescedTask(
    () => this.#askOnce(),
    () => this.changed(),
  );
  #pointing = new CoalescedTask(() => this.#askOfHex());
  #online = false;
  /** @type {Client["overlay"] | undefined} */
  #told;
  #board;

  /** @param {Client} client @param {Board} board */
  constructor(client, board) {
    super();
    this.client = client;
    this.#board = board;
    client.battle.onNews(({ whole, patch }) => {
      // Marks would be left where their creatures no longer are. The hexes' dots stay meanwhile, or they would flicker.
      if (whole || patch.tokens || patch.gone) {
        this.pressure &&= { ...this.pressure, strains: [] };
        this.threats = whole ? null : this.threats && { ...this.threats, charged: [], brinks: [] };
        this.pointed = null;
        this.#show();
      }
      this.#ask();
    });
    client.watch(() => this.#follow());
    board.onPoint = (hex) => {
      if (hex === this.#at || sameHex(hex, this.#at)) return;
      this.#at = hex;
      this.#pointing.run();
    };
  }

  /** Whether the Pressure overlay is in, and has nothing to draw. */
  get idle() {
    return !this.#asking.running && this.pressure?.strains.length === 0;
  }

  /** Whom the overlay is judged for. A member stands for his formation only in Threats. */
  get #against() {
    return this.#creature ?? (this.kind === "threats" ? this.#member : null);
  }

  /** Whether the table screen shows it. */
  get shared() {
    return this.client.overlay.on;
  }

  /** Turns an overlay on in place of the other, or off. The table screen follows, if it showed one.
   * @param {Kind} kind */
  toggle(kind) {
    this.#turn(kind === this.kind ? null : kind);
    if (this.shared) this.share(!!this.kind);
  }

  /** Sets the selected creature: the one whose push is measured, or who is threatened.
   * @param {string | null} id @param {string | null} [member] one of the selected formation, to stand for it */
  against(id, member = null) {
    const was = this.#against;
    [this.#creature, this.#member] = [id, member];
    if (this.#against === was) return;
    this.#ask();
    if (this.shared) this.share(true);
  }

  /** Shows or hides the overlay on the table screen. Only the game master may. @param {boolean} on */
  async share(on) {
    if (boot.role !== "gm") return;
    const threats = this.kind === "threats";
    const answer = await this.client.ask({ ask: "overlay", on, against: this.#against, threats });
    if (!answer.ok) this.client.say(answer.error);
  }

  /** Follows the shared overlay: the table screen obeys it, and the game master's page shows it too. */
  #follow() {
    const { overlay, status } = this.client;
    const [told, wasOnline] = [overlay !== this.#told, this.#online];
    const kind = overlay.on ? (overlay.threats ? "threats" : "pressure") : null;
    [this.#told, this.#online] = [overlay, status === "online"];
    if (told && boot.role === "table") {
      this.#creature = overlay.against;
      this.#turn(kind);
    } else if (told && kind && !this.kind) this.#turn(kind);
    else if (this.#online && !wasOnline) this.#ask();
    if (told) this.changed();
  }

  /** @param {Kind | null} kind */
  #turn(kind) {
    if (kind !== this.kind) [this.pressure, this.threats, this.pointed] = [null, null, null];
    this.kind = kind;
    this.#show();
    this.#ask();
  }

  #ask() {
    this.#asking.run();
    this.#pointing.run();
  }

  #show() {
    this.#board.showPressure(this.pressure?.strains ?? []);
    this.#board.showThreats(this.threats, this.pointed);
    this.changed();
  }

  /** Fetches the overlay. An answer is dropped if something changed meanwhile. */
  async #askOnce() {
    const { kind } = this;
    if (!kind || this.client.status !== "online") return;
    const answer = await this.client.ask({ ask: kind, against: this.#against });
    if (answer.ok && !this.#asking.superseded) {
      this[kind] = answer.result;
      this.#show();
    }
    await rest(REST_MS);
  }

  async #askOfHex() {
    const at = this.#at;
    if (this.kind !== "threats" || this.client.status !== "online") return;
    const wanted = at && this.#board.layout.contains(at);
    const answer = wanted ? await this.client.ask({ ask: "threats", against: this.#against, at }) : null;
    if (this.#pointing.superseded) return;
    this.pointed = answer?.ok && answer.result.title ? answer.result : null;
    this.#show();
    await rest(POINTING_REST_MS);
  }
}
