/** Holds the page's copy of the battle, and applies the server's patches to it. */

/** @import { Hex } from "../lib/hex-layout.js" */
/** @import { ClockView, EdgeView, Entry, FormationView, GroundView, LogPage, Patch, SettingView, Snapshot, Token } from "./wire.js" */

import { Fog } from "../lib/fog.js";
import { edgeKey, footprintHexes, hexKey, hexNumber } from "../lib/hex-layout.js";
import { Observable } from "../lib/observable.js";
import { TurnProgress } from "./turn-progress.js";

const LOG_KEPT = 200;

/**
 * @typedef {object} News
 * @property {Patch} patch
 * @property {Map<string, Token>} was the changed tokens, as they were
 * @property {Token[]} [gone] those that it takes away, as they were
 * @property {boolean} whole a snapshot, not a step in play
 * @property {boolean} another a different battle from the one before
 */

/** The battle as far as this page may know it, with indexes by hex and by mount. */
export class Battle extends Observable {
  id = "";
  /** @type {SettingView | null} */
  setting = null;
  /** The object is replaced only when the fog changes, so it can be compared by identity. @type {Fog | null} */
  fog = null;
  /** @type {ClockView} */
  clock = { round: 1, individual: false, order: [] };
  /** @type {Map<string, Token>} */
  tokens = new Map();
  /** @type {Map<string, GroundView>} */
  grounds = new Map();
  /** @type {Map<string, EdgeView>} */
  edges = new Map();
  /** @type {Map<string, FormationView>} */
  formations = new Map();
  /** Newest first. @type {Entry[]} */
  log = [];
  olderLog = false;
  /** Whether any action has been played, not counting set-up. */
  begun = false;
  history = { undo: false, redo: false };
  /** @type {Map<string, Token>} */
  #riders = new Map();
  /** @type {Map<number, Token[]>} */
  #bodies = new Map();
  /** @type {((news: News) => void)[]} */
  #listeners = [];
  /** @type {TurnProgress | null} */
  #progress = null;

  /** @param {(news: News) => void} listener */
  onNews(listener) {
    this.#listeners.push(listener);
  }

  /** Loads a battle that has no log and gets no updates, as for a thumbnail or a replay.
   * @param {string} id @param {Patch} patch all of it */
  loadDetached(id, patch) {
    this.replace({ battle: id, patch, log: { entries: [], more: false } });
  }

  /** @param {Omit<Snapshot, "epoch" | "count">} snapshot */
  replace(snapshot) {
    const another = snapshot.battle !== this.id;
    this.id = snapshot.battle;
    for (const table of [this.tokens, this.grounds, this.edges, this.formations]) table.clear();
    this.log = snapshot.log.entries;
    this.olderLog = snapshot.log.more;
    this.begun = !!snapshot.begun;
    this.apply(snapshot.patch, { whole: true, another });
  }

  /** @param {Patch} patch */
  apply(patch, how = { whole: false, another: false }) {
    const gone = patch.gone?.flatMap((id) => this.tokens.get(id) ?? []);
    this.#announce({ patch, was: this.#merge(patch), gone, ...how });
  }

  /** Applies many patches and notifies the listeners once, without animation cues. @param {Patch[]} patches */
  applyAll(patches) {
    const start = new Map(this.tokens);
    for (const patch of patches) this.#merge(patch);
    const was = new Map([...start].filter(([id, old]) => this.tokens.has(id) && this.tokens.get(id) !== old));
    this.#announce({ patch: Object.assign({}, ...patches, { cues: [] }), was, whole: false, another: false });
  }

  /** @param {News} news */
  #announce(news) {
    if (news.whole || news.patch.tokens || news.patch.gone) this.#index();
    this.#progress = null;
    for (const listener of this.#listeners) listener(news);
    this.changed();
  }

  /** @param {Patch} patch @returns the changed tokens, as they were */
  #merge(patch) {
    if (patch.setting) this.#applySetting(patch.setting);
    this.clock = patch.clock ?? this.clock;
    this.history = patch.history ?? this.history;
    /** @type {Map<string, Token>} */
    const was = new Map();
    for (const token of patch.tokens ?? []) {
      const old = this.tokens.get(token.id);
      if (old) was.set(old.id, old);
      this.tokens.set(token.id, token);
    }
    for (const id of patch.gone ?? []) this.tokens.delete(id);
    for (const formation of patch.formations ?? []) this.formations.set(formation.id, formation);
    for (const id of patch.disbanded ?? []) this.formations.delete(id);
    for (const ground of patch.grounds ?? []) this.grounds.set(hexKey(ground.at), ground);
    for (const edge of patch.edges ?? []) {
      if (edge.kind) this.edges.set(edgeKey(edge.between), edge);
      else this.edges.delete(edgeKey(edge.between));
    }
    if (patch.undone) this.log = this.log.filter((entry) => entry.id !== patch.undone);
    if (patch.entry) {
      this.begun ||= patch.entry.kind !== "setup";
      this.olderLog ||= this.log.length >= LOG_KEPT;
      this.log = [patch.entry, ...this.log.slice(0, LOG_KEPT - 1)];
    }
    return was;
  }

  /** Takes a new setting, and drops the ground that the fog now covers. The server resends it when the fog lifts.
   * @param {SettingView} setting */
  #applySetting(setting) {
    this.setting = setting;
    if (JSON.stringify(setting.fog) !== this.fog?.text) this.fog = setting.fog ? new Fog(setting.fog) : null;
    if (!this.fog || this.fog.veil) return;
    for (const [key, { at }] of this.grounds) if (this.isDark(at)) this.grounds.delete(key);
    for (const [key, { between }] of this.edges) if (between.every((hex) => this.isDark(hex))) this.edges.delete(key);
  }

  /** Whether the fog keeps a hex from this page. @param {Hex} hex */
  isDark(hex) {
    return !!this.fog && !this.fog.veil && this.fog.covers(hex);
  }

  /** @param {LogPage} page */
  addOlderLog(page) {
    const oldest = this.log.at(-1)?.id ?? Number.POSITIVE_INFINITY;
    this.log = [...this.log, ...page.entries.filter((entry) => entry.id < oldest)];
    this.olderLog = page.more;
    this.changed();
  }

  #index() {
    this.#riders.clear();
    this.#bodies.clear();
    for (const token of this.tokens.values()) {
      if (token.rides) this.#riders.set(token.rides, token);
      if (token.rides || token.conditions.includes("left")) continue;
      for (const hex of footprintHexes(token)) this.#bodies.set(hexNumber(hex), [...this.bodiesAt(hex), token]);
    }
    for (const pile of this.#bodies.values()) pile.sort((a, b) => stacking(b, a));
  }

  /** The bodies in a hex, the uppermost first. Riders are not included. @param {Hex} hex */
  bodiesAt(hex) {
    return this.#bodies.get(hexNumber(hex)) ?? [];
  }

  /** The creatures that have not left the field. */
  get present() {
    return [...this.tokens.values()].filter(({ conditions }) => !conditions.includes("left"));
  }

  /** The place in the order of play whose turn it is. */
  get acting() {
    return this.clock.order.find((slot) => slot.now);
  }

  /** Who has acted, and who is left in this turn. */
  get progress() {
    this.#progress ??= new TurnProgress(this);
    return this.#progress;
  }

  /** The present turn, as an order names it. */
  get turn() {
    const { acting, clock } = this;
    return { round: clock.round, ...(acting && (clock.individual ? { who: acting.who[0] } : { side: acting.side })) };
  }

  /** Whether it is a creature's turn. A mount acts in its rider's. @param {Token} token */
  actsNow(token) {
    const [slot, master] = [this.acting, this.riderOf(token) ?? token];
    return !!slot && (this.clock.individual ? slot.who.includes(master.id) : slot.side === master.side);
  }

  get sides() {
    return [...new Set([this.setting?.party ?? "party", ...[...this.tokens.values()].map((token) => token.side)])];
  }

  /** The side that a typed name means: "Party" must not become an enemy of "party". @param {string} typed */
  sideCalled(typed) {
    const tidy = typed.trim().replace(/\s+/g, " ");
    return this.sides.find((side) => side.localeCompare(tidy, undefined, { sensitivity: "accent" }) === 0) ?? tidy;
  }

  /** @param {Token} mount */
  riderOf(mount) {
    return this.#riders.get(mount.id);
  }

  /** The creature's mount if it is riding, or else the creature itself. @param {Token} token */
  bodyOf(token) {
    return this.tokens.get(token.rides ?? "") ?? token;
  }

  /** The creatures in a hex, with each rider in place of his mount. @param {Hex} hex */
  creaturesAt(hex) {
    return this.bodiesAt(hex).map((body) => this.riderOf(body) ?? body);
  }
}

/** Sorts bodies from the lowest up. Among equals, the smaller and then the party's are on top.
 * @param {Token} a @param {Token} b */
export const stacking = (a, b) =>
  height(a) - height(b) || b.footprint - a.footprint || b.colour - a.colour || (a.id < b.id ? -1 : 1);

/** The `height` of one who stands. */
export const STANDING = 3;

/** How high in a pile a token lies: the dead, the prone, the hanging, the standing. @param {Token} token */
export function height({ conditions }) {
  if (conditions.includes("dead")) return 0;
  if (conditions.includes("prone")) return 1;
  return conditions.includes("hanging") ? 2 : STANDING;
}
