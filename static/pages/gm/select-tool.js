/** The Select tool, which selects several creatures by clicks or a box, and moves or copies them as one. */

/** @import { Board, Overlay } from "../../board/board.js" */
/** @import { Spot, Tool } from "../../board/draw/gestures.js" */
/** @import { Stage } from "../../board/draw/stage.js" */
/** @import { Point } from "../../lib/hex-layout.js" */
/** @import { Command, Client } from "../../net/client.js" */
/** @import { MusterPreview } from "../../net/wire.js" */
import { SKY } from "../../board/draw/palette.js";
import { fill, rectangle, stroke } from "../../board/draw/pen.js";
import { boxAround, footprintHexes } from "../../lib/hex-layout.js";
import { Observable } from "../../lib/observable.js";
import { GroupDrag } from "./group-drag.js";

// Widens the box, so that it catches a token that it cuts without reaching the middle.
const BOX_MARGIN = 0.35;

/** Holds the selection and the copied group, and sends their commands.
 * @implements {Tool} */
export class SelectTool extends Observable {
  /** @type {string[]} */
  ids = [];
  /** The formation that they would make, while that is being considered. @type {MusterPreview | null} */
  muster = null;
  /** The preview of an order that they are all being given. @type {Overlay | null} */
  #order = null;
  /** @type {{ from: Point, to: Point, kept: string[] } | null} */
  #box = null;
  /** What is being dragged or pasted. @type {GroupDrag | null} */
  #group = null;
  /** @type {string[]} */
  #copied = [];
  /** @type {Spot | null} */
  #over = null;
  /** What was held down at the last press. */
  #press = { adding: false, boxing: false, copying: false };
  #client;
  #battle;
  #board;

  /** @param {Client} client @param {Board} board */
  constructor(client, board) {
    super();
    const { battle } = client;
    this.#client = client;
    this.#battle = battle;
    this.#board = board;
    // A finger has no Shift key, so it always adds. So does the keyboard's cursor.
    board.canvas.addEventListener("pointerdown", ({ shiftKey, ctrlKey, metaKey, altKey, pointerType }) => {
      const boxing = shiftKey || ctrlKey || metaKey;
      this.#press = { adding: boxing || pointerType !== "mouse", boxing, copying: altKey };
    });
    addEventListener("keydown", (event) => this.#onKey(event));
    battle.onNews(({ another }) => {
      this.#copied = another ? [] : this.#copied.filter((id) => battle.tokens.has(id));
      this.choose(this.ids.filter((id) => battle.tokens.has(id)));
    });
  }

  /** Handles select all, copy, paste and duplicate. They stay the browser's while text is selected or being typed.
   * @param {KeyboardEvent} event */
  #onKey(event) {
    const { canvas, tool } = this.#board;
    const { key = "", ctrlKey, metaKey, shiftKey, altKey, repeat, target } = event;
    if (tool !== this || !(ctrlKey || metaKey) || shiftKey || altKey || canvas.closest("[inert]")) return;
    if (document.querySelector("dialog[open]") || /** @type {Element} */ (target).matches("input, textarea")) return;
    const deed = {
      a: () => this.choose(this.candidates.map(({ id }) => id)),
      c: this.ids.length && getSelection()?.isCollapsed !== false && (() => this.copy()),
      v: this.#copied.length && (() => this.paste()),
      d: this.ids.length && (() => this.duplicate()),
    }[key.toLowerCase()];
    if (!deed) return;
    event.preventDefault();
    if (!repeat) deed();
  }

  get busy() {
    return !!(this.#group || this.#box);
  }

  /** How many creatures are waiting to be pasted. */
  get copied() {
    return this.#copied.length;
  }

  get pasting() {
    return !!this.#group?.copies;
  }

  get #creatures() {
    return /** @type {[string, ...string[]]} */ (this.ids);
  }

  copy() {
    this.#copied = this.ids;
    this.changed();
  }

  /** Starts a paste. The copies follow the pointer until a click puts them down. */
  paste() {
    this.#group = Object.assign(GroupDrag.ofCopies(this.#board, this.#copied), { over: this.#over?.hex ?? null });
    this.changed();
  }

  duplicate() {
    return this.#send({ do: "copy_group", creatures: this.#creatures });
  }

  remove() {
    return this.#send({ do: "remove_group", creatures: this.#creatures });
  }

  /** Sends a command for the group. Any copies become the selection. @param {Command} command */
  async #send(command) {
    const before = new Set(this.#battle.tokens.keys());
    const done = await this.#client.order(command);
    const made = [...this.#battle.tokens.values()].filter(({ id }) => !before.has(id));
    if (done && made.length && this.#board.tool === this) {
      this.choose(made.map(({ id }) => id));
      this.#board.reveal(made.map(({ at }) => at));
    }
    return done;
  }

  /** Drops the group at a spot. Copies that do not fit stay on the pointer, for another try.
   * @param {GroupDrag} group @param {Spot} spot */
  async #putDown(group, { hex }, keep = false) {
    group.over = hex;
    const { command } = group;
    if (!keep) this.letGo();
    if (command && (await this.#send(command)) && this.#group === group) this.letGo();
  }

  letGo() {
    this.#group = null;
    this.changed();
  }

  changed() {
    if (this.#board.tool === this) this.#board.show({ chosen: this.ids, muster: this.muster, ...this.#order });
    super.changed();
  }

  /** @param {Overlay | null} order */
  showOrder(order) {
    if (!order && !this.#order) return;
    this.#order = order;
    this.changed();
  }

  /** The creatures that can be selected: those that are neither dead nor gone. */
  get candidates() {
    return this.#battle.present.filter(({ conditions }) => !conditions.includes("dead"));
  }

  /** @param {string[]} ids */
  choose(ids) {
    this.ids = [...new Set(ids)];
    this.changed();
  }

  /** @param {string[]} ids */
  hasAll(ids) {
    return ids.every((id) => this.ids.includes(id));
  }

  /** @param {string[]} ids */
  toggle(ids) {
    this.choose(this.hasAll(ids) ? this.ids.filter((id) => !ids.includes(id)) : [...this.ids, ...ids]);
  }

  /** @param {Spot} spot */
  #isOnChosen({ hex }) {
    const battle = this.#battle;
    return battle
      .bodiesAt(hex)
      .some((body) => [body, battle.riderOf(body)].some((one) => one && this.hasAll([one.id])));
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    this.#over = spot;
    if (this.#group) this.#group.over = spot?.hex ?? null;
    else if (spot && this.#isOnChosen(spot)) this.#board.canvas.style.cursor = "grab";
  }

  /** Selects whoever is at a spot. A banner, or a double click on a member, selects the whole formation.
   * @param {Spot} spot */
  tap(spot) {
    if (this.#group) return void this.#putDown(this.#group, spot, true);
    const { hex, touch, keyed, again } = spot;
    const living = this.#battle.creaturesAt(hex).filter(({ conditions }) => !conditions.includes("dead"));
    const banner = living.length ? null : this.#board.bannerAt(spot);
    const band = banner ?? (again && !touch && living[0]?.formation);
    const here = (band ? this.candidates.filter(({ formation }) => formation === band) : living).map(({ id }) => id);
    if (keyed || (this.#press.adding && (here.length || !touch))) this.toggle(here);
    else this.choose(here);
  }

  /** Starts a drag. One from a selected creature carries them all, and any other draws a box. @param {Spot} spot */
  grab(spot) {
    const [{ point, hex, keyed }, { adding, boxing, copying }] = [spot, this.#press];
    if (this.#group) return true;
    if (this.#isOnChosen(spot) && (keyed || !boxing))
      this.#group = new GroupDrag(this.#battle, this.ids, hex, copying && !keyed);
    else this.#box = { from: point, to: point, kept: keyed || adding ? this.ids : [] };
    return true;
  }

  /** @param {Spot} spot */
  drag({ point, hex }) {
    if (this.#group) this.#group.over = hex;
    if (!this.#box) return;
    this.#box.to = point;
    const { left, top, right, bottom } = boxAround([this.#box.from, point], BOX_MARGIN);
    const inside = this.candidates.filter((token) =>
      footprintHexes(this.#battle.bodyOf(token))
        .map((hex) => this.#board.layout.centre(hex))
        .some(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom),
    );
    this.choose([...this.#box.kept, ...inside.map(({ id }) => id)]);
  }

  /** @param {Spot} spot */
  drop(spot) {
    this.drag(spot);
    if (this.#group) this.#putDown(this.#group, spot);
    this.#box = null;
  }

  /** Drops the paste or the selection. A box that turns into a pinch deselects only what it had caught. */
  cancel() {
    if (this.#group) return this.letGo();
    this.choose(this.#box?.kept ?? []);
    this.#box = null;
  }

  /** @param {Stage} stage */
  draw(stage) {
    this.#group?.draw(stage);
    if (!this.#box) return;
    const box = rectangle(boxAround([this.#box.from, this.#box.to], 0));
    stage.inField();
    fill(stage.pen, box, "rgb(190 222 255 / 0.14)");
    stroke(stage.pen, box, SKY, 0.05, [0.2, 0.16]);
  }
}
