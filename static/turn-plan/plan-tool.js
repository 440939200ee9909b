/** The tool that steers a turn's plan on the board. */

/** @import { Board } from "../board/board.js" */
/** @import { Spot, Tool } from "../board/draw/gestures.js" */
/** @import { Stage } from "../board/draw/stage.js" */
/** @import { Hex } from "../lib/hex-layout.js" */
/** @import { Token } from "../net/wire.js" */
/** @import { TurnPlan } from "./turn-plan.js" */
import { drawText } from "../board/draw/glyphs.js";
import { INK, SKY } from "../board/draw/palette.js";
import { disc, fill, stroke } from "../board/draw/pen.js";
import { drawGhost } from "../board/overlays/marks.js";
import {
  bodyAfter,
  drawPlanAbove,
  drawPlanBelow,
  drawPointing,
  lossText,
  partText,
} from "../board/overlays/turn-plan.js";
import { takesTurns } from "../lib/group-by-side.js";
import { footprintHexes, hexesAround, hexKey, middle, sameHex, toward } from "../lib/hex-layout.js";

/** What is being dragged: one creature's ghost, or an arrow for several.
 * @typedef {{ ghost: boolean, some: Token[], from: Hex, over: Hex }} Drag */

/** Writes some words well above a hex, clear of a finger on it.
 * @param {Stage} stage @param {string} words @param {Hex} hex @param {string} pill */
function tip({ labels, layout }, words, hex, pill) {
  labels.add(words, [toward(layout.centre(hex), -Math.PI / 2, 1.9)], { pill, inside: true, urgent: true });
}

/** Turns taps and drags into orders, and draws the plan.
 * @implements {Tool} */
export class PlanTool {
  /** @type {Drag | null} */
  #drag = null;
  /** The hex that is pointed at, or was last tapped. @type {Hex | undefined} */
  #pointed;
  /** The members by the hexes of their ghosts. @type {Map<string, Token>} */
  #ghosts = new Map();
  /** Where the handle is that takes an arrow for everyone. @type {Hex | undefined} */
  #handle;
  #board;
  #plan;

  /** @param {Board} board @param {TurnPlan} plan */
  constructor(board, plan) {
    this.#board = board;
    this.#plan = plan;
    board.underlay = (stage) => plan.answer && drawPlanBelow(stage, plan.answer);
    let shown = plan.answer;
    plan.watch(() => {
      if (shown !== plan.answer) this.#lay(!shown);
      shown = plan.answer;
      if (board.tool === this) board.show({ chosen: plan.picked });
    });
  }

  /** Finds the ghosts and the handle of a new answer. The `first` is brought into view. @param {boolean} first */
  #lay(first) {
    const [{ battle, layout }, { answer, members, bands }] = [this.#board, this.#plan];
    [this.#ghosts, this.#handle] = [new Map(), undefined];
    if (!answer) [this.#drag, this.#pointed] = [null, undefined];
    if (!answer || !members.length) return;
    for (const part of answer.parts) {
      const [token, body] = [battle.tokens.get(part.who), part.path.length && bodyAfter(battle, part)];
      if (token && body) for (const hex of footprintHexes(body)) this.#ghosts.set(hexKey(hex), token);
    }
    const heart = middle(layout.centres(members.map(({ at }) => at)));
    const free = hexesAround(layout.hexAt(heart), 3 + Math.ceil(Math.sqrt(members.length / 3))).filter(
      (hex) => layout.contains(hex) && !battle.bodiesAt(hex).length && !this.#ghosts.has(hexKey(hex)),
    );
    if (bands.length > 1 && free.length) this.#handle = layout.nearest(free, heart);
    const ends = answer.parts.flatMap(({ path, aims }) => [...path.slice(-1), ...aims.map(({ at }) => at)]);
    if (first) this.#board.reveal([...members.map(({ at }) => at), ...ends]);
  }

  /** The member at a hex, and whether it is his ghost. One who stands there comes first. @param {Hex} hex */
  #memberAt(hex) {
    const [{ members }, ghost] = [this.#plan, this.#ghosts.get(hexKey(hex))];
    const standing = this.#board.battle.creaturesAt(hex).find((one) => members.includes(one));
    if (standing) return { token: standing, ghost: false };
    return ghost && { token: ghost, ghost: true };
  }

  /** The foe of some creatures who is at a hex. @param {Hex} hex @param {Token[]} some */
  #foeAt(hex, [{ side }]) {
    const { battle } = this.#board;
    return battle.creaturesAt(hex).find((one) => one.side !== side && takesTurns(battle, one));
  }

  /** @param {Token} token */
  #bandOf(token) {
    return this.#plan.bands.find((band) => band.some(({ id }) => id === token.id)) ?? [token];
  }

  /** The part of the member who is pointed at, himself or by his ghost. */
  get #lit() {
    return this.#pointed && !this.#drag ? this.#plan.partOf(this.#memberAt(this.#pointed)?.token.id ?? "") : undefined;
  }

  /** What whoever is pointed at would do or suffer. */
  get told() {
    const [{ battle }, { answer }, lit] = [this.#board, this.#plan, this.#lit];
    const [other] = answer && this.#pointed && !this.#drag ? battle.creaturesAt(this.#pointed) : [];
    if (lit || !other) return lit ? partText(battle, lit) : "";
    const loss = answer?.losses.find(({ who }) => who === other.id);
    return [other.name, loss?.faces, loss && lossText(loss)].filter(Boolean).join(" · ");
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    this.#pointed = spot?.hex;
    if (this.#lit || sameHex(spot?.hex, this.#handle)) this.#board.canvas.style.cursor = "grab";
    this.#board.point(null);
  }

  /** A tap picks a member, and a double one keeps him back. On a foe, it sends the picked, or everyone, for him.
   * @param {Spot} spot */
  tap({ hex, again }) {
    const plan = this.#plan;
    const [token, foe] = [this.#memberAt(hex)?.token, this.#foeAt(hex, plan.scope)];
    this.#pointed = hex;
    this.#board.point(null);
    if (token) {
      const some = token.formation ? this.#bandOf(token) : [token];
      plan.togglePicked(some);
      if (again) plan.toggleKept(some);
    } else if (foe && !again) plan.instruct(plan.scope, { target: foe.id });
    else plan.pick([]);
  }

  /** A drag from a ghost moves it, as does one from the only member who is picked, since a crowd may cover his ghost.
   * One from any other is an arrow: for the picked if he is one, or else for his kind.
   * @param {Spot} spot */
  grab({ hex }) {
    const [plan, found] = [this.#plan, this.#memberAt(hex)];
    const start = { ghost: false, from: hex, over: hex };
    if (sameHex(hex, this.#handle)) this.#drag = { ...start, some: plan.members };
    else if (!found) return false;
    else if ((found.ghost || `${plan.picked}` === found.token.id) && !found.token.formation)
      this.#drag = { ...start, ghost: true, some: [found.token] };
    else this.#drag = { ...start, some: plan.picked.includes(found.token.id) ? plan.scope : this.#bandOf(found.token) };
    return true;
  }

  /** @param {Spot} spot */
  drag({ hex }) {
    if (this.#drag) this.#drag.over = hex;
  }

  /** @param {Spot} spot */
  drop({ hex }) {
    const drag = this.#drag;
    [this.#drag, this.#pointed] = [null, undefined];
    if (!drag || sameHex(hex, drag.from) || !this.#board.layout.contains(hex)) return;
    const foe = this.#foeAt(hex, drag.some);
    if (drag.ghost && !foe) this.#plan.place(drag.some[0], hex);
    else this.#plan.instruct(drag.some, foe ? { target: foe.id } : { toward: hex });
  }

  /** Steps back: drops the drag, then the picked, then the plan. */
  cancel() {
    if (this.#drag) this.#drag = null;
    else if (this.#plan.picked.length) this.#plan.pick([]);
    else this.#plan.close();
  }

  /** @param {Stage} stage @param {Drag} drag */
  #drawDrag(stage, { ghost, some, from, over }) {
    const { layout, battle } = stage;
    const [start, end, foe] = [layout.centre(from), layout.centre(over), this.#foeAt(over, some)];
    if (sameHex(from, over)) return;
    stage.inField();
    drawPointing(stage, start, end, SKY, ghost ? 0.08 : 0.22);
    const { id, facing } = battle.bodyOf(some[0]);
    if (ghost && !foe) drawGhost(stage, { who: id, at: over, facing, falls: false }, SKY);
    const words = `${this.#plan.nameOf(some)}: ${foe ? `go for ${foe.name}` : ghost ? "stand here" : "advance here"}`;
    tip(stage, words, over, SKY);
  }

  /** @param {Stage} stage */
  draw(stage) {
    const [plan, { pen, layout }] = [this.#plan, stage];
    if (!plan.answer) return;
    drawPlanAbove(stage, plan.answer, { lit: this.#lit, placed: plan.places });
    if (this.#pointed && this.told) tip(stage, this.told, this.#pointed, "#fff");
    if (this.#handle) {
      const at = layout.centre(this.#handle);
      stage.inField();
      stage.busy.add(hexKey(this.#handle));
      fill(pen, disc(at, 0.7), SKY);
      stroke(pen, disc(at, 0.7), INK, 0.08);
      drawText(pen, "All", at, 0.62, INK);
    }
    if (this.#drag) this.#drawDrag(stage, this.#drag);
  }
}
