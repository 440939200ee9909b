/** Chooses where the TV's caption goes. */

/** @import { Board } from "../../board/board.js" */
/** @import { Box, Hex } from "../../lib/hex-layout.js" */
import { boxAround, footprintHexes, overlap } from "../../lib/hex-layout.js";

/** Where a caption may go, the best first. The style sheet says where each is. */
const PLACEMENTS = ["bottom", "top-right", "bottom-left", "top-left"];
const TOKEN_RADIUS = 0.8;

/** Moves a caption to a place and returns its box. It uses offsets, since a screen that lies flat may be rotated.
 * @param {HTMLElement} caption @param {string} place @returns {Box} */
function tryAt(caption, place) {
  caption.dataset.berth = place;
  const { offsetLeft, offsetTop: top, offsetWidth: width, offsetHeight: height } = caption;
  const left = offsetLeft - (place === "bottom" ? width / 2 : 0);
  return { left, top, right: left + width, bottom: top + height };
}

/** Put a caption where it hides the fewest creatures, and above all not the action.
 * @param {HTMLElement} caption @param {Board} board @param {Hex[]} focus */
export function placeCaption(caption, { battle, camera, layout }, focus) {
  const spot = (/** @type {Hex} */ hex) =>
    boxAround([camera.toScreen(layout.centre(hex))], TOKEN_RADIUS * camera.scale);
  const [action, crowd] = [focus.map(spot), [...battle.tokens.values()].flatMap(footprintHexes).map(spot)];
  const key = caption.parentElement?.querySelector(".pressure-legend");
  // An overlay's legend is kept as clear as the action is.
  if (key instanceof HTMLElement) {
    const { offsetLeft: left, offsetTop: top } = key;
    action.push({ left, top, right: left + key.offsetWidth, bottom: top + key.offsetHeight });
  }
  let best = { place: "", cost: Number.POSITIVE_INFINITY };
  for (const place of PLACEMENTS) {
    const box = tryAt(caption, place);
    const under = (/** @type {Box} */ one) => overlap(one, box);
    const cost = 20 * action.filter(under).length + crowd.filter(under).length;
    if (cost < best.cost) best = { place, cost };
    if (!cost) break;
  }
  caption.dataset.berth = best.place;
}
