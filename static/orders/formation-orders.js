/** Gives orders to a whole formation. The server says which order a hex suggests, and what would come of it. */

/** @import { Board } from "../board/board.js" */
/** @import { Spot } from "../board/draw/gestures.js" */
/** @import { Hex } from "../lib/hex-layout.js" */
/** @import { Command } from "../net/client.js" */
/** @import { AimOrder, OrderPreview } from "../net/wire.js" */
/** @import { CreatureOrders, Intent } from "./creature-orders.js" */
import { sameHex } from "../lib/hex-layout.js";
import { FileFocus } from "./file-focus.js";
import { LiveQuery } from "./live-query.js";

/** An order in the preview card's terms: `action` is the order, and `amount` its distance in hexes.
 * @typedef {Partial<Intent> & Pick<AimOrder, "direction" | "centre">} Plan */

/** Holds the selected formation, the order chosen for it, and the server's preview.
 * @extends {LiveQuery<OrderPreview>} */
export class FormationOrders extends LiveQuery {
  /** @type {string | null} */
  selected = null;
  /** What was chosen. An empty plan means the likeliest order, and null means no preview. @type {Plan | null} */
  intent = null;
  files = new FileFocus(this);
  /** The hex under the pointer, while that decides the preview. @type {Hex | null} */
  #pointed = null;
  /** Whether the current answer was fetched only to fill the formation's card. */
  #idle = true;
  /** The kind of push that each formation last made, which its next is likely to be too. @type {Map<string, string>} */
  #lastPushes = new Map();
  #board;
  #creatureOrders;

  /** @param {Board} board @param {CreatureOrders} creatureOrders whose choice about sharing this follows */
  constructor(board, creatureOrders) {
    super(creatureOrders.client);
    this.#board = board;
    this.#creatureOrders = creatureOrders;
  }

  get formation() {
    return this.client.battle.formations.get(this.selected ?? "");
  }

  get preview() {
    return this.#aiming && !this.#idle ? this.answer : null;
  }

  get #aiming() {
    return !!(this.intent || this.#pointed);
  }

  /** Whether the likeliest order is on show, with nothing chosen. */
  get suggesting() {
    return !!this.intent && !this.intent.at && !this.intent.action;
  }

  /** Whether the preview stays while the pointer goes to its buttons. */
  get pinned() {
    return !!this.intent && !this.#pointed;
  }

  question() {
    if (!this.formation) return null;
    const { action, amount, ...rest } = this.#pointed ? this.#planFor(this.#pointed) : (this.intent ?? {});
    const share = this.#aiming && this.#creatureOrders.sharing;
    return /** @type {AimOrder} */ ({
      ask: "order",
      formation: this.selected,
      order: action,
      prefer: this.#lastPushes.get(this.formation.id),
      hexes: amount,
      share,
      ...rest,
    });
  }

  /** @returns {Promise<import("../net/client.js").Answer<OrderPreview> | null>} */
  async ask() {
    const idle = !this.#aiming;
    const reply = await super.ask();
    this.#idle = idle || !this.#aiming;
    return reply;
  }

  changed() {
    const [{ selected, preview }, { file }] = [this, this.files];
    if (selected) this.#board.show({ formation: selected, drill: preview?.drill, marks: preview?.marks, file });
    super.changed();
  }

  /** Selects a formation, or none. With `eager`, its likeliest order is previewed at once. @param {string | null} id */
  select(id, eager = true) {
    if (id === this.selected) return id && eager && !this.intent && this.#plan({});
    this.rest();
    [this.selected, this.intent] = [id, id && eager ? {} : null];
    this.forget();
  }

  /** @param {Plan | null} intent */
  #plan(intent) {
    [this.intent, this.#pointed] = [intent, null];
    this.refresh();
  }

  /** Closes the preview, and keeps the formation selected. */
  rest() {
    if (this.#aiming) this.client.ask({ ask: "unaim" });
    this.files.clear();
    this.#idle = true;
    this.#plan(null);
  }

  /** @param {string} order */
  choose(order) {
    this.#plan({ action: order });
  }

  /** Change one thing about the preview. The rest stays as it is shown. @param {Plan} change */
  adjust(change) {
    const { at, ...kept } = this.intent ?? {};
    const { action, amount, drill } = this.answer ?? {};
    const way = /** @type {Plan["direction"]} */ (drill?.ways.find(({ on }) => on)?.direction);
    // A charge may be aimed between two directions, which only the hex can say.
    const aim =
      action === "charge" && change.direction === undefined ? { at } : { direction: way, amount: amount?.value };
    this.#plan({ action, ...(at && aim), ...kept, ...change });
  }

  /** @param {{ typed?: boolean }} how */
  confirm({ typed } = {}) {
    return this.send(typed);
  }

  /** @param {Command} command @param {string | undefined} digest @param {boolean} typed */
  async carryOut(command, digest, typed) {
    const [{ intent, selected }, action] = [this, this.answer?.action];
    if (selected && (action === "push" || action === "push_and_strike")) this.#lastPushes.set(selected, action);
    // The next order's preview must not be laid over this one as it plays out, here or on the table screen.
    this.intent = null;
    const done = await super.carryOut(command, digest, typed);
    if (done) this.rest();
    else this.intent ??= this.formation ? intent : null;
    return done;
  }

  /** The plan for a pointed-at hex. A charge is steered by it, and any other order is replaced by what it suggests.
   * @param {Hex} at @returns {Plan} */
  #planFor(at) {
    const { action, speed, strike } = this.intent ?? {};
    return action === "charge" ? { action, speed, strike, at } : { at };
  }

  /** @param {Hex | null} hex */
  #point(hex) {
    if (hex === this.#pointed || sameHex(hex ?? undefined, this.#pointed ?? undefined)) return;
    if (!hex && !this.intent) return this.rest();
    this.#pointed = hex;
    this.refresh();
  }

  /** Previews the order that a spot suggests. With `aside`, a click there would select someone, so there is none.
   * @param {Spot | null} spot @param {boolean} aside */
  hover(spot, aside) {
    const file = spot && this.#board.fileAt(spot);
    this.files.pointAtFile(file);
    if ((this.intent && !this.suggesting) || this.sending) return;
    const onFile = file !== null && this.intent;
    this.#point(spot && !aside && !onFile && this.#board.layout.contains(spot.hex) ? spot.hex : null);
  }

  /** @param {Spot} spot */
  drag({ hex }) {
    this.#point(hex);
  }

  /** @param {Spot} spot */
  tap(spot) {
    const file = this.#board.fileAt(spot);
    if (file !== null && this.pinned) this.files.openFile(file);
    else this.#plan(this.#planFor(spot.hex));
  }

  cancel() {
    this.rest();
  }
}
