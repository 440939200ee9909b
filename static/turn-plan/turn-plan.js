/** The plan of a turn for many creatures: who is in it, the orders that steer it, and playing it. */

/** @import { Hex } from "../lib/hex-layout.js" */
/** @import { News } from "../net/battle-store.js" */
/** @import { Client, Command } from "../net/client.js" */
/** @import { PartView, SetOrdersStep, Token, TurnPreview } from "../net/wire.js" */
import { boot } from "../lib/boot.js";
import { byPlace, kindOf, nameOfBand, takesTurns } from "../lib/group-by-side.js";
import { LiveQuery } from "../orders/live-query.js";

/** Those whose turn is planned, under a name. @typedef {{ title: string, ids: string[] }} Subject */
/** @typedef {TurnPreview & { command?: Command }} Playable */
/** @typedef {Omit<SetOrdersStep, "do" | "who">} Orders */

/** @param {Token[]} tokens */
export const idsOf = (tokens) => /** @type {[string, ...string[]]} */ (tokens.map(({ id }) => id));

/** Keeps the plan current as the battle and the orders change.
 * @extends {LiveQuery<Playable>} */
export class TurnPlan extends LiveQuery {
  /** @type {Subject | null} */
  subject = null;
  /** Those whom the next order is for. With none, it is for all. @type {string[]} */
  picked = [];
  /** Where ghosts have been dragged to. It holds for this turn only. @type {Record<string, Hex>} */
  places = {};
  /** Whether those who are hidden take part. Otherwise an ambush would be sprung, and the next room would come running. */
  withHidden = false;
  /** Whether it has been sent to be played, and may be waiting for dice. */
  #playing = false;
  #ended;

  /** @param {Client} client @param {(kept: Token[]) => void} ended called when it closes, with any who are left to play */
  constructor(client, ended) {
    super(client);
    this.#ended = ended;
    client.battle.onNews((news) => this.#onNews(news));
    client.watch(() => {
      if (!this.sending && !client.prompt) this.#playing = false;
    });
  }

  /** @param {News} news */
  #onNews({ another, patch: { entry } }) {
    if (!this.subject) return;
    if (this.#playing && entry) this.close(this.members.filter(({ id }) => this.partOf(id)?.kept));
    else if (another || entry?.kind === "turn" || !this.members.length) this.close();
  }

  /** @param {Subject} subject */
  open(subject, withHidden = false) {
    [this.subject, this.picked, this.places, this.#playing] = [subject, [], {}, false];
    this.withHidden = withHidden || this.hidden.length === this.#able.length;
    this.forget();
  }

  /** @param {Token[]} [kept] */
  close(kept = []) {
    if (!this.subject) return;
    this.subject = null;
    this.forget();
    this.#ended(kept);
  }

  get #able() {
    const { battle } = this.client;
    return (this.subject?.ids ?? [])
      .flatMap((id) => battle.tokens.get(id) ?? [])
      .filter((one) => takesTurns(battle, one));
  }

  get hidden() {
    return this.#able.filter((one) => one.hidden);
  }

  /** Everyone in the plan, including those who are kept back. */
  get members() {
    return this.#able.filter((one) => this.withHidden || !one.hidden);
  }

  /** The members by formation and by kind. */
  get bands() {
    return byPlace(this.members, true);
  }

  /** Those who are picked, or else everyone. */
  get scope() {
    const picked = this.members.filter(({ id }) => this.picked.includes(id));
    return picked.length ? picked : this.members;
  }

  /** @param {string} id @returns {PartView | undefined} */
  partOf(id) {
    return this.answer?.parts.find(({ who }) => who === id);
  }

  /** @param {Token[]} some */
  partsOf(some) {
    const ids = new Set(idsOf(some));
    return this.answer?.parts.filter(({ who }) => ids.has(who)) ?? [];
  }

  /** A short name for some of the members. @param {Token[]} some */
  nameOf(some) {
    const [band, ...others] = byPlace(some, true);
    if (others.length) return some.length === this.members.length ? `All ${some.length}` : `${some.length} picked`;
    return this.client.battle.formations.get(band[0].formation ?? "")?.name ?? nameOfBand(band);
  }

  async ask() {
    const who = idsOf(this.members);
    if (!who.length) return null;
    const places = Object.fromEntries(Object.entries(this.places).filter(([id]) => who.includes(id)));
    const reply = await this.client.ask({ ask: "turn", who, places });
    if (reply.ok && !reply.result.refusal) reply.result.command = { do: "auto", who, places };
    return reply;
  }

  /** Plays the turn. With `typed`, the dice are asked for. */
  async play(typed = false) {
    if (this.#playing) return;
    this.#playing = true;
    const done = await this.send(typed);
    if (!done) this.#playing = false;
    else if (!this.client.prompt) this.close();
  }

  /** @param {boolean} on */
  takeHidden(on) {
    this.withHidden = on;
    this.refresh();
  }

  /** Picks some creatures or, if all of them are picked, drops them. @param {Token[]} some */
  togglePicked(some) {
    const ids = idsOf(some);
    const others = this.picked.filter((id) => !ids.includes(id));
    this.pick(this.picked.length - others.length === ids.length ? others : [...others, ...ids]);
  }

  /** @param {string[]} ids */
  pick(ids) {
    this.picked = ids;
    this.changed();
  }

  /** Sends one creature to a hex, for this turn. @param {Token} token @param {Hex} hex */
  place(token, hex) {
    this.places = { ...this.places, [token.id]: hex };
    return this.partOf(token.id)?.kept ? this.instruct([token], { kept: false }) : this.refresh();
  }

  /** How an order names some creatures. A whole side or kind goes by its name, so that it holds for any who join.
   * @param {Token[]} some */
  #named(some) {
    const { battle } = this.client;
    const [first, ids] = [some[0], idsOf(some)];
    if (boot.role !== "gm" || some.length < 2) return ids;
    const all = [...battle.tokens.values()].filter((one) => takesTurns(battle, one));
    const are = (/** @type {(one: Token) => boolean} */ test) =>
      some.every(test) && all.filter(test).length === ids.length;
    if (are((one) => one.side === first.side)) return `side:${first.side}`;
    return are((one) => kindOf(one) === kindOf(first)) ? `kind:${kindOf(first)}` : ids;
  }

  /** Gives standing orders. Any but to keep back takes the place of dragged ghosts.
   * @param {Token[]} some @param {Orders} orders */
  async instruct(some, orders) {
    const released = !orders.clear && this.partsOf(some).every(({ kept }) => kept) ? { kept: false } : {};
    const placed = orders.kept === undefined || orders.clear ? idsOf(some).filter((id) => id in this.places) : [];
    const answer = await this.client.attempt({ do: "orders", who: this.#named(some), ...released, ...orders });
    // Orders that they have already are refused, but still take back the ghosts.
    if (!placed.length) this.client.report(answer);
    this.places = Object.fromEntries(Object.entries(this.places).filter(([id]) => !placed.includes(id)));
    this.refresh();
  }

  /** Keeps some back to be played by hand or, if all of them are, puts them back in the plan. @param {Token[]} some */
  toggleKept(some) {
    return this.instruct(some, { kept: !this.partsOf(some).every(({ kept }) => kept) });
  }
}
