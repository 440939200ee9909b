/** Works out who has acted in this round, and who is left in the present turn. */

/** @import { Token } from "./wire.js" */
/** @import { Battle } from "./battle-store.js" */
import { byPlace, takesTurns } from "../lib/group-by-side.js";
import { footprintHexes, hexesAround, hexesBetween } from "../lib/hex-layout.js";

// Beyond this reach, it is quicker to look through the creatures than through the hexes.
const NEAR = 2;

/** @param {Battle} battle @param {Token} token @param {number} reach */
function hasFoeWithin(battle, token, reach) {
  const isFoe = (/** @type {Token} */ one) =>
    (battle.riderOf(one) ?? one).side !== token.side && !one.hidden && !one.conditions.includes("down");
  if (reach > NEAR) return battle.present.some((one) => isFoe(one) && hexesBetween(one.at, token.at) <= reach);
  const near = reach ? footprintHexes(battle.bodyOf(token)).flatMap((hex) => hexesAround(hex, reach)) : [];
  return near.some((hex) => battle.bodiesAt(hex).some(isFoe));
}

/** Whether a creature, or a formation's members, have something left to do. One who may still strike, and has a foe in
 * reach, has. A formation's rear ranks seldom act, so it has had its order once two of it have.
 * @param {Battle} battle @param {Token[]} able */
function isLeft(battle, able) {
  const now = (/** @type {Token} */ one) => (one.acted?.round === battle.clock.round ? one.acted : undefined);
  const acted = able.flatMap((token) => {
    const { reach } = now(token) ?? now(battle.bodyOf(token)) ?? {};
    return reach === undefined ? [] : { token, reach };
  });
  if (acted.length < Math.min(2, able.length)) return true;
  return acted.some(({ token, reach }) => hasFoeWithin(battle, token, reach));
}

/** The present turn's progress. A formation counts as one, as do a rider and his mount. */
export class TurnProgress {
  /** All who share the turn, each as a creature or a formation's members, by name. @type {Token[][]} */
  units = [];
  /** Those of them who have yet to act. @type {Token[][]} */
  left = [];
  /** The ids of those who have acted or can do nothing, until their turn has passed. @type {Set<string>} */
  done = new Set();

  /** @param {Battle} battle */
  constructor(battle) {
    const { order, individual, round, ending } = battle.clock;
    const place = order.findIndex((slot) => slot.now);
    if (ending || place < 0) return;
    const passed = new Set(order.slice(0, place).flatMap((slot) => (individual ? slot.who : slot.side)));
    const acting = new Set(individual ? battle.acting?.who : [battle.acting?.side]);
    const keyOf = (/** @type {Token} */ one) => (individual ? one.id : one.side);
    const up = [...battle.tokens.values()].filter((one) => takesTurns(battle, one) && !one.conditions.includes("down"));
    // The game master may play anyone ahead of his turn.
    const early = (/** @type {Token} */ one) =>
      !passed.has(keyOf(one)) && [one, battle.bodyOf(one)].some(({ acted }) => acted?.round === round);
    const now = up.filter((one) => acting.has(keyOf(one)));
    for (const one of up) if (!acting.has(keyOf(one)) && early(one) && !isLeft(battle, [one])) this.done.add(one.id);
    this.units = byPlace(now, false);
    for (const unit of this.units) {
      const able = unit.filter((one) => !one.unable);
      const left = isLeft(battle, able);
      if (left) this.left.push(unit);
      for (const one of unit) if (!left || one.unable) this.done.add(one.id);
    }
  }

  /** The next who has yet to act, after the selection.
   * @param {string | null} selected a creature or a formation @param {(token: Token) => boolean} mayCommand */
  after(selected, mayCommand = () => true) {
    const start = this.units.findIndex((unit) =>
      unit.some(({ id, formation }) => !!selected && [id, formation].includes(selected)),
    );
    const left = new Set(this.left);
    const inTurn = [...this.units.slice(start + 1), ...this.units.slice(0, start + 1)];
    return inTurn.find((unit) => left.has(unit) && unit.some(mayCommand))?.find(mayCommand);
  }
}
