/** Gives orders to one creature: select it, point at a hex, see the preview, confirm. */

/** @import { Board } from "../board/board.js" */
/** @import { Spot, Tool } from "../board/draw/gestures.js" */
/** @import { Hex } from "../lib/hex-layout.js" */
/** @import { Command, Client } from "../net/client.js" */
/** @import { Aim, Preview, Prospects, Token } from "../net/wire.js" */
import { isTouchScreen } from "../board/draw/gestures.js";
import { sameHex } from "../lib/hex-layout.js";
import { Observable } from "../lib/observable.js";
import { FileFocus } from "./file-focus.js";

/** @typedef {NonNullable<Aim["mode"]>} Mode */
/** @typedef {Omit<Aim, "ask" | "actor" | "mode" | "share" | "planner">} Intent */

/** Holds the selected creature, what it is aimed at, and the server's preview of that.
 * @implements {Tool} */
export class CreatureOrders extends Observable {
  /** @type {string | null} */
  selected = null;
  /** @type {Mode} */
  mode = "move";
  /** @type {Prospects | null} */
  prospects = null;
  /** @type {import("./file-focus.js").AnyPreview | null} */
  preview = null;
  files = new FileFocus(this);
  /** The earlier preview, if a change in the field has since changed its odds or its outcome. @type {Preview | null} */
  superseded = null;
  mayConfirm = () => true;
  /** The hex that is pointed at, and the options chosen for it. @type {Intent | null} */
  intent = null;
  /** Whether the preview stays while the pointer goes to its buttons. */
  pinned = false;
  /** Whether the table screen may show the preview. */
  sharing = true;
  /** Whether the user has opened the charge planner. */
  planning = false;
  sending = false;
  /** @type {Promise<void> | null} */
  #asking = null;
  /** The intent that the preview is for. @type {Intent | null} */
  #answered = null;
  /** The creature that this intent aims at, unless it is a walk. @type {Token | undefined} */
  #target;
  /** Counts changes to the intent, so that a late answer can be recognised. */
  #generation = 0;
  /** @type {Hex | undefined} */
  #pointer;
  /** The action last taken on a foe, which the next is likely to be too. @type {string | null} */
  #lastAction = null;
  /** Whether a new turn made this selection. A click on the creature then confirms it, and does not deselect. */
  #autoSelected = false;
  /** The action to go back to after a peek at another. @type {string | null | undefined} */
  #chosen;
  #board;

  /** @param {Client} client @param {Board} board @param {(token: Token) => boolean} mayCommand
   * @param {boolean} selectsFreely whether the selection can be dropped, as the game master's can */
  constructor(client, board, mayCommand, selectsFreely) {
    super();
    this.client = client;
    this.#board = board;
    this.mayCommand = mayCommand;
    this.selectsFreely = selectsFreely;
    client.battle.onNews(({ another, patch }) => {
      if (another) this.#lastAction = null;
      const gone = !client.battle.tokens.has(this.selected ?? "");
      if (selectsFreely && patch.entry?.kind === "turn") this.#selectActing();
      else if (selectsFreely && (another || gone)) this.select(null);
      else if (another) this.#unaim();
      this.#refresh();
    });
    client.onOnline(() => this.#refresh());
  }

  /** Selects the creature whose turn it is, under initiative by creature. `OrderRouter` does this for formations. */
  #selectActing() {
    const { battle } = this.client;
    const loose = battle.acting?.formation ? [] : (battle.acting?.who ?? []);
    this.select(loose.find((id) => !battle.tokens.get(id)?.hidden) ?? null);
    this.#autoSelected = true;
  }

  get token() {
    return this.client.battle.tokens.get(this.selected ?? "");
  }

  /** @param {string} id */
  nameOf(id) {
    return this.client.battle.tokens.get(id)?.name ?? "";
  }

  changed() {
    const all = this.preview?.marks;
    const marks = all?.next_round && !this.planning ? { ...all, next_round: undefined } : all;
    const [{ selected, prospects }, drill] = [this, this.preview?.drill];
    this.#board.show({ selected, prospects: drill ? null : prospects, marks, drill, file: this.files.file });
    super.changed();
  }

  /** @param {string | null} id */
  select(id) {
    if (id === this.selected) return;
    [this.selected, this.mode, this.prospects] = [id, "move", null];
    this.#unaim();
    this.#refresh();
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    this.#unaim();
    this.#refresh();
  }

  /** @param {boolean} sharing */
  setSharing(sharing) {
    this.sharing = sharing;
    this.#refresh();
    this.changed();
  }

  /** @param {boolean} planning */
  setPlanning(planning) {
    this.planning = planning;
    if (this.intent) this.#aim(this.intent);
    this.changed();
  }

  /** Asks again for the reach and the preview, after a change in the field or the selection. */
  async #refresh() {
    const { selected, mode } = this;
    this.#followTarget();
    if (this.intent) this.#aim(this.intent);
    else if (this.preview) this.#unaim();
    if (!selected) return;
    const answer = await this.client.ask({ ask: "prospects", actor: selected, mode });
    if (selected !== this.selected || mode !== this.mode) return;
    this.prospects = answer.ok ? answer.result : null;
    this.changed();
  }

  /** Whether a preview is pinned and waiting. Once it is sent, the blow itself may move the foe. */
  get #tracksTarget() {
    return this.pinned && !this.sending && !!this.intent && this.intent === this.#answered;
  }

  /** Re-aims a pinned preview at its foe when he moves, so that it does not become one of the hex that he has left. */
  #followTarget() {
    const [{ battle }, target, { intent }] = [this.client, this.#target, this];
    if (!target || !intent || !this.#tracksTarget || battle.creaturesAt(intent.at).some(({ id }) => id === target.id))
      return;
    const now = battle.tokens.get(target.id);
    if (!now || now.conditions.includes("left")) return this.#loseTarget();
    this.intent = this.#answered = { ...intent, at: now.at, target: now.id, action: this.preview?.action };
  }

  #loseTarget() {
    const now = this.client.battle.tokens.get(this.#target?.id ?? "");
    const why = !now ? "is no longer there" : now.conditions.includes("dead") ? "is dead" : "is out of reach";
    this.client.say(`${this.#target?.name} ${why}.`);
    this.#unaim();
  }

  #unaim() {
    if (this.intent) this.client.ask({ ask: "unaim" });
    [this.intent, this.preview, this.pinned, this.#chosen] = [null, null, false, undefined];
    this.superseded = null;
    this.files.clear();
    this.#generation++;
    this.changed();
  }

  /** Asks for an intent's preview, one query at a time and the newest next. Resolves when the preview is current.
   * @param {Intent} intent */
  #aim(intent) {
    this.intent = intent;
    this.#generation++;
    this.#asking ??= this.#askUntilCurrent().finally(() => {
      this.#asking = null;
    });
    return this.#asking;
  }

  async #askUntilCurrent() {
    for (let asked = -1; asked !== this.#generation && this.intent && this.selected; ) {
      asked = this.#generation;
      const { intent, selected } = this;
      // Which action does most can change with a tick or with the field, and a pinned preview must not change with it.
      const same = this.pinned && sameHex(intent.at, this.#answered?.at) && intent.target === this.#answered?.target;
      const kept = same && this.preview?.target && !this.preview.refusal ? this.preview.action : undefined;
      const answer = await this.client.ask({
        ask: "aim",
        actor: selected,
        mode: this.mode,
        share: this.sharing,
        planner: this.planning,
        prefer: this.#lastAction,
        action: kept,
        ...intent,
      });
      // While a slider is dragged, an answer that is one step behind is still worth showing.
      if (selected !== this.selected || !sameHex(intent.at, this.intent?.at)) continue;
      const preview = answer.ok ? answer.result : null;
      const walk = preview?.action === "move";
      if (walk && this.#target && this.#tracksTarget && intent === this.intent) return this.#loseTarget();
      if (intent !== this.#answered) {
        const there = walk || intent.deed ? [] : this.client.battle.creaturesAt(intent.at);
        [this.superseded, this.#target] = [null, there.find(({ id }) => id === preview?.target)];
      } else if (preview?.digest !== this.preview?.digest) this.superseded = this.preview;
      [this.preview, this.#answered] = [preview, intent];
      this.changed();
    }
  }

  /** Change the pinned preview: its action, speed or blow. @param {Partial<Intent>} change */
  adjust(change) {
    this.#chosen = undefined;
    if (this.intent) this.#aim({ ...this.intent, ...change });
    this.changed();
  }

  /** Show another of the menu's actions for as long as the pointer is on its button. @param {string | null} action */
  peek(action) {
    const back = this.#chosen === undefined ? (this.preview?.action ?? null) : this.#chosen;
    if (action === null && this.#chosen === undefined) return;
    this.adjust({ action: action ?? back });
    if (action !== null) this.#chosen = back;
  }

  /** Pins the preview for a hex, as a tap on it would. @param {Hex} hex */
  aimAt(hex) {
    this.pinned = true;
    this.#aim({ at: hex });
    this.changed();
  }

  /** @param {Preview} deed one of the prospects' */
  consider(deed) {
    this.#unaim();
    [this.preview, this.pinned] = [deed, true];
    if (deed.quick && !isTouchScreen() && this.mayConfirm()) this.confirm();
    else if (this.token) this.#aim({ at: this.token.at, deed: /** @type {any} */ (deed.command ?? deed.allowable) });
    this.changed();
  }

  /** Sends the previewed command, or that of another `action` in the menu. With `typed`, the dice are asked for.
   * @param {{ action?: string, typed?: boolean }} how */
  async confirm({ action, typed } = {}) {
    if (this.sending || !this.mayConfirm()) return;
    this.sending = true;
    this.changed();
    // Waits for the user's own last change, but not for new odds from another's move: he must see those first.
    if (this.intent !== this.#answered) await this.#asking;
    const { command, digest } =
      (action ? this.preview?.menu.find((item) => item.action === action) : this.preview) ?? {};
    const order = /** @type {Command | undefined} */ (/** @type {unknown} */ (command));
    const taken = this.preview?.target ? (action ?? this.preview.action) : null;
    const done = order && (await this.client.order(order, digest, typed));
    if (done && taken) this.#lastAction = taken;
    this.sending = false;
    if (done) this.setMode("move");
    else this.#refresh();
    this.changed();
  }

  /** @param {Hex} hex */
  #isOwn(hex) {
    return this.client.battle.creaturesAt(hex).some((token) => token.id === this.selected);
  }

  /** Whether a hex holds the selected creature and no foe, so that a click there aims at nothing. @param {Hex} hex */
  #isOnlyOwn(hex) {
    const isFoe = (/** @type {Token} */ one) => one.side !== this.token?.side && !one.conditions.includes("dead");
    return this.#isOwn(hex) && !this.client.battle.creaturesAt(hex).some(isFoe);
  }

  /** Whom a click on this hex would select, if it would not aim. @param {Hex} hex */
  #choice(hex) {
    const here = this.client.battle.creaturesAt(hex);
    const mine = here.filter(this.mayCommand);
    if (!this.token) return mine[0];
    if (this.#isOnlyOwn(hex)) return mine[mine.findIndex((token) => token.id === this.selected) + 1];
    const friend = here[0]?.side === this.token.side && !here[0].conditions.includes("down") && !this.#isOwn(hex);
    return friend && this.mode !== "push" && this.mode !== "charge" ? mine[0] : undefined;
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    if (sameHex(spot?.hex, this.#pointer)) return;
    this.#pointer = spot?.hex;
    if (this.pinned || !this.selected) return;
    if (!spot || !this.#board.layout.contains(spot.hex) || this.#isOnlyOwn(spot.hex) || this.#choice(spot.hex))
      this.#unaim();
    else this.#aim({ at: spot.hex });
  }

  /** @param {Spot} spot */
  async tap(spot) {
    const expected = spot.again || this.#autoSelected;
    this.#autoSelected = false;
    if (expected && this.#isOwn(spot.hex)) return;
    const choice = this.#choice(spot.hex);
    if (choice) return this.select(choice.id);
    if (!this.selected) return;
    if (!this.#board.layout.contains(spot.hex) || this.#isOnlyOwn(spot.hex)) return this.cancel();
    await this.#settle(spot);
    // A creature that cannot be acted on was meant to be chosen.
    const other = this.client.battle.creaturesAt(spot.hex).find(this.mayCommand);
    if (other && this.preview?.refusal && this.preview.menu.length < 2 && this.mode === "move") this.select(other.id);
  }

  /** Pin the preview for a hex. With a mouse, a plain walk needs no more. @param {Spot} spot */
  async #settle({ hex, touch }) {
    if (this.sending) return;
    const wasPinned = this.pinned;
    this.pinned = true;
    await this.#aim(sameHex(hex, this.intent?.at) && this.intent && !this.intent.deed ? this.intent : { at: hex });
    const plain = this.preview?.quick && sameHex(hex, this.intent?.at) && !this.client.battle.bodiesAt(hex).length;
    if (plain && !touch && !wasPinned) await this.confirm();
  }

  /** @param {Spot} spot */
  grab({ hex }) {
    const token = this.#isOwn(hex) ? this.token : this.client.battle.creaturesAt(hex).find(this.mayCommand);
    if (!token) return false;
    this.select(token.id);
    this.#unaim();
    return true;
  }

  /** @param {Spot} spot */
  drag({ hex }) {
    if (sameHex(hex, this.token?.at)) this.#unaim();
    else if (!sameHex(hex, this.intent?.at)) this.#aim({ at: hex });
  }

  /** @param {Spot} spot */
  drop(spot) {
    if (this.intent) this.#settle(spot);
  }

  /** Steps back: drops the preview, then the mode, then the selection. */
  cancel() {
    if (this.pinned) this.#unaim();
    else if (this.mode !== "move") this.setMode("move");
    else if (this.selectsFreely) this.select(null);
    else this.#unaim();
  }
}
