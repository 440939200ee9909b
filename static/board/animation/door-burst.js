/** The effect of a door that bursts. */

/** @import { Between, Layout } from "../../lib/hex-layout.js" */
/** @import { Effect } from "./effects.js" */
import { between, toward } from "../../lib/hex-layout.js";
import { CREAM } from "../draw/palette.js";
import { disc, fill, line, stroke } from "../draw/pen.js";
import { IRON, TIMBER } from "../ground/doors.js";
import { EASES } from "./effects.js";

const PLANKS_A_LEAF = 7;

/** Planks that fly from each edge of a door, in a cloud of dust.
 * @param {Layout} layout @param {Between[]} leaves @param {number} angle the way that it is pushed @returns {Effect} */
export function splinters(layout, leaves, angle) {
  const planks = leaves.flatMap((leaf, place) =>
    Array.from({ length: PLANKS_A_LEAF }, (_, index) => {
      // The same on every screen, and in a replay.
      const [a, b] = [12.9, 78.2].map((salt) => Math.sin((place * PLANKS_A_LEAF + index + 1) * salt));
      const from = between(...layout.ends(leaf), index / (PLANKS_A_LEAF - 1));
      return { from, way: angle + 0.75 * a, far: 2.6 + 1.7 * b, spin: 9 * a + b, half: 0.24 + 0.1 * a };
    }),
  );
  return {
    ms: 1100,
    draw(pen, share) {
      const [flown, wood, dust] = [EASES.out(share), new Path2D(), new Path2D()];
      for (const { from, way, far, spin, half } of planks) {
        const at = toward(from, way, far * flown);
        line([toward(at, spin * (1 + flown), -half), toward(at, spin * (1 + flown), half)], wood);
        disc(toward(from, way, 0.35 * far * flown), 0.2 + 0.7 * flown, dust);
      }
      pen.globalAlpha = 0.45 * (1 - flown);
      fill(pen, dust, CREAM);
      pen.globalAlpha = 1 - share ** 4;
      stroke(pen, wood, IRON, 0.2);
      stroke(pen, wood, TIMBER, 0.12);
    },
  };
}
