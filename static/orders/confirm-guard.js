/** Decides when a player may not confirm the order that he has previewed. */

/** @import { OrderRouter } from "./order-router.js" */
import { Observable } from "../lib/observable.js";
import { isUp } from "./seat-selection.js";

// Long enough for a tap that was already on its way to land, and for its owner to notice.
const HOLD_MS = 1000;

/** Blocks confirming out of turn, during a pause or a prompt, and just after the odds change. */
export class ConfirmGuard extends Observable {
  /** Whether someone else's action has only just changed the preview. */
  #justChanged = false;
  #timer = 0;
  #pressing = false;
  #router;

  /** @param {OrderRouter} router */
  constructor(router) {
    super();
    this.#router = router;
    for (const orders of [router.creatureOrders, router.formationOrders]) {
      orders.mayConfirm = () => !this.why;
      this.watchOdds(orders);
    }
    addEventListener("pointerdown", () => this.#press(true), true);
    for (const event of ["pointerup", "pointercancel"]) addEventListener(event, () => this.#press(false), true);
  }

  /** Starts a hold whenever someone else's action changes what a query shows.
   * @param {Observable & { superseded: unknown } & ({ preview: unknown } | { answer: unknown })} query */
  watchOdds(query) {
    /** @type {unknown} */
    let known = null;
    query.watch(() => {
      const news = query.superseded !== known;
      known = query.superseded;
      if (news) this.#setJustChanged(!!known && !!("preview" in query ? query.preview : query.answer));
    });
  }

  get justChanged() {
    return this.#justChanged;
  }

  /** Whether it is the turn of whatever is selected. */
  get ourTurn() {
    const [{ client, token }, { formation }] = [this.#router.creatureOrders, this.#router.formationOrders];
    return token ? client.battle.actsNow(token) : !!formation && isUp(client, formation.id);
  }

  /** Why the order cannot be confirmed now, as the text of its button. Undefined if it can. */
  get why() {
    const { client, preview } = this.#router.active;
    const anyTime = preview?.command?.do === "release" || preview?.command?.what === "reaction";
    if (client.house.paused) return "The game is paused";
    if (client.prompt) return client.prompt.waiting_for;
    if (!this.ourTurn && !anyTime) return "Wait for your turn";
    return this.#justChanged ? "Look again" : undefined;
  }

  /** @param {boolean} down */
  #press(down) {
    this.#pressing = down;
    if (!down && this.#justChanged && !this.#timer) this.#setJustChanged(true);
  }

  /** Starts or ends the hold. A press that began on the old odds must end before the new can be confirmed.
   * @param {boolean} justChanged */
  #setJustChanged(justChanged) {
    clearTimeout(this.#timer);
    const calm = () => {
      this.#timer = 0;
      if (!this.#pressing) this.#setJustChanged(false);
    };
    [this.#justChanged, this.#timer] = [justChanged, justChanged ? setTimeout(calm, HOLD_MS) : 0];
    this.changed();
  }
}
