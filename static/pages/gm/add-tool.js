/** The Add tool, which adds one creature for each click, or all who were typed, as in “2 ogres, 6 goblins”. */

/** @import { Spot, Tool } from "../../board/draw/gestures.js" */
/** @import { Stage } from "../../board/draw/stage.js" */
/** @import { Hex } from "../../lib/hex-layout.js" */
/** @import { Client } from "../../net/client.js" */
/** @import { CompanySpec, Recruit, SheetSpec } from "../../net/wire.js" */
import { highlight } from "../../board/overlays/marks.js";
import { footprintHexes } from "../../lib/hex-layout.js";
import { Observable } from "../../lib/observable.js";
import { bestiaryOf, searchFor, usualSide } from "../../sheets/bestiary.js";
import { hitPointSeed, rollsHitPoints } from "../../sheets/hit-points.js";

const COUNTED = /^\s*\d/;

/** Holds the search and the chosen creature, and adds it where the board is clicked.
 * @implements {Tool} */
export class AddTool extends Observable {
  /** The ready-made creature that was picked, by name, or null for a quick one. @type {string | null} */
  picked = "Goblin";
  /** The name and weight of a quick creature, which needs nothing else. */
  quick = { name: "", weight_lb: 150 };
  /** The picked or quick creature, if its sheet has been edited. @type {Recruit | null} */
  changedRecruit = null;
  /** The changed sheet that a quick creature had before a new name was typed. @type {Recruit | null} */
  formerQuick = null;
  /** The side that was typed, if any was. @type {string | null} */
  typedSide = null;
  hidden = false;
  /** The typed text: a search or, with numbers in it, a list of creatures. */
  typed = "";
  inRanks = false;
  /** The mount that was chosen in place of the creature's own, or null for none. @type {SheetSpec | null | undefined} */
  mount;
  /** @type {Hex | null} */
  #over = null;

  /** @param {Client} client */
  constructor(client) {
    super();
    this.client = client;
    this.bestiary = bestiaryOf(client);
    let { system } = this.bestiary;
    this.bestiary.watch(() => {
      // A mount's sheet is of one game system.
      if (system !== this.bestiary.system) [system, this.mount] = [this.bestiary.system, undefined];
      this.changed();
    });
  }

  get recruits() {
    return this.bestiary.everyone;
  }

  /** The creatures that match the search. Those whose names begin with it come first. */
  get matches() {
    if (COUNTED.test(this.typed)) return this.recruits;
    const [fits, start] = [searchFor(this.typed), this.typed.trim().toLowerCase()];
    const leads = (/** @type {Recruit} */ { sheet }) => Number(sheet.name?.toLowerCase().startsWith(start));
    return this.recruits.filter(({ sheet }) => fits(sheet.name ?? "")).sort((a, b) => leads(b) - leads(a));
  }

  /** Whether the text is a list for the server to parse: it has a count, or matches nobody as a search. */
  get isBand() {
    return COUNTED.test(this.typed) || (!!this.typed.trim() && !this.matches.length);
  }

  /** Whether a quick creature is chosen, as it also is when the picked one has been deleted. */
  get isQuick() {
    return !this.picked || (this.recruits.length > 0 && !this.recruits.some(({ sheet }) => sheet.name === this.picked));
  }

  /** The creature to add, on the mount that was chosen. @returns {Recruit} */
  get recruit() {
    return this.mount === undefined ? this.#unmounted : { ...this.#unmounted, mount: this.mount };
  }

  /** Whether hit points may be rolled: for ready-made creatures outside the party, unless a figure was typed. */
  get mayRoll() {
    const { battle } = this.client;
    const usual = this.recruits.find(({ sheet }) => sheet.name === this.picked)?.sheet.max_hp;
    const asPrinted = this.isBand || (!this.isQuick && this.recruit.sheet.max_hp === usual);
    return asPrinted && battle.sideCalled(this.side) !== battle.setting?.party;
  }

  get rolls() {
    return this.mayRoll && rollsHitPoints();
  }

  /** An edited sheet counts only in the game system that it was edited in. @returns {Recruit} */
  get #unmounted() {
    const { system } = this.bestiary;
    if (this.changedRecruit?.system === system) return this.changedRecruit;
    const sheet = { ...this.quick, name: this.quick.name || "Creature", side: "foes", ac: null };
    const ready = this.recruits.find((one) => one.sheet.name === this.picked);
    return ready ?? { system, sheet, mount: null, friendly: false, own: false };
  }

  get side() {
    return this.typedSide ?? usualSide(this.client, !this.isBand && this.recruit.friendly);
  }

  /** @param {Partial<Pick<AddTool, "picked" | "quick" | "changedRecruit" | "typedSide" | "hidden" | "typed" | "inRanks" | "mount">>} change */
  set(change) {
    Object.assign(this, change);
    this.changed();
  }

  /** Picks a ready-made creature or, with none, a quick one. @param {Recruit} [recruit] */
  pick(recruit) {
    const typedSide = !!recruit?.friendly === this.recruit.friendly ? this.typedSide : null;
    this.set({ picked: recruit?.sheet.name ?? null, changedRecruit: null, mount: undefined, typedSide });
  }

  /** Names the quick creature. A new name starts from a blank sheet. @param {string} name */
  nameQuick(name) {
    if (name === this.quick.name) return;
    this.formerQuick = this.changedRecruit ?? this.formerQuick;
    this.set({ quick: { ...this.quick, name }, changedRecruit: null });
  }

  /** Give the quick creature the former one's sheet, under its own name and weight. */
  takeFormerQuick() {
    const former = this.formerQuick;
    if (!former) return;
    const sheet = { ...former.sheet, ...this.quick, name: this.quick.name || "Creature" };
    this.set({ changedRecruit: { ...former, sheet } });
  }

  /** Sets the search and picks its best match, so that a click never adds someone who is no longer listed.
   * @param {string} typed */
  search(typed) {
    this.set({ typed });
    if (typed.trim() && !this.isBand) this.pick(this.matches[0]);
  }

  /** Picks the first creature of a typed list, with its mount. @param {CompanySpec} company */
  pickTyped({ sheet, mount = null }) {
    const ready = this.recruits.find((one) => one.sheet.name === sheet.name);
    const changedRecruit = { system: this.bestiary.system, friendly: false, own: false, ...ready, sheet, mount };
    const quick = ready ? this.quick : { name: sheet.name ?? "", weight_lb: sheet.weight_lb };
    this.set({ picked: ready?.sheet.name ?? null, quick, changedRecruit, mount: undefined });
  }

  changeSides() {
    const { battle } = this.client;
    const sides = battle.sides.length > 1 ? battle.sides : [...battle.sides, "foes"];
    this.set({ typedSide: sides[(sides.indexOf(battle.sideCalled(this.side)) + 1) % sides.length] });
  }

  /** The party faces east and everyone else west, which is right more often than not. */
  get #facing() {
    const { battle } = this.client;
    return battle.sideCalled(this.side) === battle.setting?.party ? 0 : 3;
  }

  askWho() {
    return this.client.ask({ ask: "troops", system: this.bestiary.system, text: this.typed });
  }

  /** Adds the typed list at a hex. With no hex, the server chooses the place. @param {Hex | null} at */
  async deploy(at) {
    const { client, hidden, inRanks } = this;
    const [side, who] = [client.battle.sideCalled(this.side), await this.askWho()];
    if (!who.ok) return client.say(who.error);
    /** @type {CompanySpec[]} */
    const companies = who.result;
    await client.order({
      do: "deploy",
      companies,
      at,
      side,
      hidden,
      in_ranks: inRanks,
      hp_seed: hitPointSeed(this.rolls),
    });
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    this.#over = spot?.hex ?? null;
  }

  /** @param {Spot} spot */
  tap({ hex }) {
    if (this.isBand) return void this.deploy(hex);
    if (this.picked && !this.recruits.length) return; // The bestiary is still loading.
    const enlist = (/** @type {SheetSpec} */ sheet) => ({ ...sheet, side: this.client.battle.sideCalled(this.side) });
    const { sheet, mount } = this.recruit;
    this.client.order({
      do: "add",
      sheet: enlist(sheet),
      mount: mount && enlist(mount),
      at: hex,
      facing: this.#facing,
      hidden: this.hidden,
      hp_seed: hitPointSeed(this.rolls),
    });
  }

  /** @param {Stage} stage */
  draw(stage) {
    if (!this.#over || !stage.layout.contains(this.#over)) return;
    const { footprint = 1 } = this.isBand ? { footprint: 7 } : (this.recruit.mount ?? this.recruit.sheet);
    stage.inField();
    highlight(
      stage,
      footprintHexes({ at: this.#over, facing: this.#facing, footprint }),
      "rgb(255 255 255 / 0.18)",
      "#fff",
      0.06,
    );
  }
}
