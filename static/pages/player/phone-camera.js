/** Moves a phone's camera, to keep what the player controls on its small map. */

/** @import { Board } from "../../board/board.js" */
/** @import { Hex } from "../../lib/hex-layout.js" */
/** @import { Token } from "../../net/wire.js" */
/** @import { OrderRouter } from "../../orders/order-router.js" */
import { orderHexes } from "../../board/overlays/formation-preview.js";
import { markedHexes } from "../../board/overlays/marks.js";
import { boxAround, distance, middle } from "../../lib/hex-layout.js";
import { height } from "../../net/battle-store.js";

// A hex is then about 48 px across, which a thumb can hit.
const THUMB_SCALE = 28;
// It may be as small as this to bring the nearest foes into view.
const SMALLEST_SCALE = 19;
// How far the Pressure button stands over the map's foot, in CSS pixels.
const BUTTON_TALL = 56;

/** Where a side's foes are, the nearest first. @param {Board} board @param {Hex[]} hexes @param {string} side */
function foesNear({ battle, layout }, hexes, side) {
  const here = middle(layout.centres(hexes));
  const foes = [...battle.tokens.values()].filter((one) => one.side !== side && height(one) > 0);
  return foes.map(({ at }) => at).sort((a, b) => distance(layout.centre(a), here) - distance(layout.centre(b), here));
}

/** @param {Board} board @param {Hex[]} hexes @param {number} margin */
const around = ({ layout }, hexes, margin) => boxAround(layout.centres(hexes), margin);

/** The box around some hexes and the nearest foes of their side.
 * @param {Board} board @param {Hex[]} hexes @param {string} side @param {number} margin */
const fightAround = (board, hexes, side, margin) =>
  around(board, [...hexes, ...foesNear(board, hexes, side).slice(0, Math.max(3, hexes.length))], margin);

/** Bring his creature into view, and the nearest foe too if both fit. @param {Board} board @param {Token} token */
function showFoe(board, { at, side }) {
  const both = [at, ...foesNear(board, [at], side).slice(0, 1)];
  const least = Math.min(SMALLEST_SCALE, board.camera.scale);
  if (board.camera.scaleFor(around(board, both, 2.5)) >= least) board.reveal(both, 2.5, least);
  else board.reveal([at], 2.5);
}

/** @param {Board} board @param {OrderRouter} router */
function frame(board, router) {
  const [{ camera }, { token }, { formation }, { hexes }] = [
    board,
    router.creatureOrders,
    router.formationOrders,
    router,
  ];
  board.showBattle();
  const side = (token ?? formation)?.side;
  if (!side || !hexes.length || camera.scale >= THUMB_SCALE) return;
  const fight = token ? fightAround(board, [token.at], side, 2.6) : fightAround(board, hexes, side, 2);
  const scale = Math.min(THUMB_SCALE, camera.scaleFor(fight));
  const alone = token && scale < SMALLEST_SCALE;
  const place = () => {
    if (alone) camera.centreOn(boxAround([board.layout.centre(token.at)], 1), THUMB_SCALE);
    else camera.centreOn(fight, scale);
    camera.keepWithin(board.bounds);
  };
  // A formation is framed afresh whenever the panel changes the map's height.
  if (token) board.steer(place);
  else place();
}

/** @param {Board} board @param {OrderRouter} router */
export function keepInView(board, router) {
  const [{ battle, camera }, { creatureOrders, formationOrders }] = [board, router];
  /** Whether his creature showed before the map last changed size. If he has looked away, he is left to look. */
  let wasInView = false;

  /** Keeps what a preview is about in view, since the panel grows over the map when one opens. */
  function uncover() {
    const { token, preview, pinned } = creatureOrders;
    const order = formationOrders.pinned && formationOrders.preview;
    if (order) board.reveal([...router.hexes, ...orderHexes(order.drill), ...markedHexes(order.marks)]);
    else if (token && preview && pinned)
      board.reveal([token.at, ...markedHexes(preview.marks, battle)], 1.3, SMALLEST_SCALE);
    else if (token && wasInView) board.reveal([token.at], 2.2, SMALLEST_SCALE);
  }

  board.home = () => frame(board, router);
  let { width, height: tall } = camera;
  let choosing = true;
  board.resized = () => {
    const spot = creatureOrders.token && camera.toScreen(board.layout.centre(creatureOrders.token.at));
    wasInView = !!spot && spot.x > 0 && spot.x < width && spot.y > 0 && spot.y < tall;
    // The phone was turned, or he has just chosen a creature from a list that covered most of the map.
    if (width !== camera.width || (choosing && spot && camera.height > 1.5 * tall)) board.goHome();
    choosing = !spot;
    ({ width, height: tall } = camera);
    board.covered = { top: 0, bottom: BUTTON_TALL / tall };
    uncover();
  };
  for (const orders of [creatureOrders, formationOrders]) {
    let previewed = orders.preview;
    orders.watch(() => {
      if (orders.preview && previewed !== orders.preview) uncover();
      previewed = orders.preview;
    });
  }
  let { fog } = battle;
  battle.onNews(() => {
    if (battle.fog !== fog && !creatureOrders.preview && !formationOrders.preview) board.reframe();
    ({ fog } = battle);
  });
  battle.onNews(({ was, patch, whole }) => {
    const { token, pinned, sending } = creatureOrders;
    if (!token) return;
    const begins = !whole && !!patch.clock && battle.actsNow(token);
    // A plan that he is reading stays where it is.
    if ((!pinned || sending) && (begins || was.has(token.id))) showFoe(board, token);
    else if (was.has(token.id)) board.reveal([token.at], 2.5);
  });
}
