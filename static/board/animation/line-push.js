/** The effects of a line push: the clash, the locks that hold or burst, the ground gained, and the new front traced against the old. */

/** @import { Hex, Layout, Point } from "../../lib/hex-layout.js" */
/** @import { LinePushCue } from "../../net/wire.js" */
/** @import { Effect } from "./effects.js" */
import { between, distance, step, toward } from "../../lib/hex-layout.js";
import { drawPadlock, STEEL } from "../draw/padlock.js";
import { AMBER, DANGER, INK } from "../draw/palette.js";
import { fill, line, stroke } from "../draw/pen.js";
import { EASES } from "./effects.js";

const TRACED_MS = 3000;
const LOCK_MS = 2600;
// Files that are further apart than this are not on one front.
const WIDEST_GAP = 3.7;

/** The corners that lead from one to another along hexsides. @param {Layout} layout @param {Point} from @param {Point} to */
function alongHexsides(layout, from, to) {
  const corners = [from];
  for (let at = from; distance(at, to) > 0.1 && corners.length < 7; corners.push(at)) {
    at = layout.cornersNextTo(at).reduce((a, b) => (distance(b, to) < distance(a, to) - 0.01 ? b : a));
  }
  return corners.slice(1);
}

/** The line along the near sides of the foes' hexes, in one run of corners for each unbroken stretch.
 * @param {Layout} layout @param {{ files: { at: Hex }[], direction: number }} push */
function frontOf(layout, { files, direction }) {
  const across = toward({ x: 0, y: 0 }, layout.angle(direction) + Math.PI / 2, 1);
  const sides = files.map(({ at }) => layout.ends([at, step(at, direction + 3)]));
  const lane = (/** @type {Point[]} */ [{ x, y }]) => x * across.x + y * across.y;
  /** @type {Point[][]} */
  const runs = [];
  for (const [first, second] of sides.sort((a, b) => lane(a) - lane(b))) {
    const [run, last] = [runs.at(-1), runs.at(-1)?.at(-1)];
    if (run && last && distance(last, first) < WIDEST_GAP) run.push(...alongHexsides(layout, last, first), second);
    else runs.push([first, second]);
  }
  return runs;
}

/** A path along the first share of some runs, with the corners rounded. @param {Point[][]} runs */
function rounded(runs, share = 1) {
  const path = new Path2D();
  let left = Math.ceil(share * runs.reduce((sum, run) => sum + run.length, 0));
  for (const run of runs) {
    line(run.slice(0, 1), path);
    for (let index = 1; index < Math.min(left, run.length); index++) {
      const to = between(run[index], run[index + 1] ?? run[index], 0.5);
      path.quadraticCurveTo(run[index].x, run[index].y, to.x, to.y);
    }
    left -= run.length;
  }
  return path;
}

/** The shock along the whole line of contact. @param {Layout} layout @param {LinePushCue} cue @returns {Effect} */
export function clash(layout, cue) {
  const front = rounded(frontOf(layout, cue));
  return {
    ms: 420,
    draw(pen, share) {
      pen.globalAlpha = 1 - EASES.in(share);
      stroke(pen, front, "#fff3cf", 0.1 + 0.22 * Math.sin(Math.PI * Math.sqrt(share)));
    },
  };
}

/** For each file that was beaten at the limit of its locked shields, a brace across its back that holds, or snaps.
 * @param {Layout} layout @param {LinePushCue} cue @returns {Effect[]} */
export function locks(layout, { files, direction }) {
  const angle = layout.angle(direction);
  return files.flatMap(({ at, lock }) => {
    if (!lock) return [];
    const [centre, burst] = [layout.centre(at), lock === "burst"];
    /** @type {Effect["draw"]} */
    const draw = (pen, share) => {
      const ms = share * LOCK_MS;
      const strain = EASES.out(Math.min(1, ms / (burst ? 700 : 300)));
      const fading = Math.min(1, ms / 120, (LOCK_MS - ms) / 400);
      pen.globalAlpha = burst ? Math.max(0, Math.min(fading, 1.6 - ms / 600)) : fading;
      const brace = new Path2D();
      for (const side of [-1, 1]) {
        // Each half is made fast to a neighbour, and bends round his back. A burst swings it open like a gate.
        const spot = (/** @type {number} */ across, /** @type {number} */ back) =>
          toward(toward(centre, angle + (side * Math.PI) / 2, across), angle, back);
        const [fast, bulge] = [spot(1.3, -0.35), 0.6 + 0.3 * strain];
        const [bend, tip] = [
          spot(burst ? 0.9 + 0.4 * strain : 0.9, bulge),
          spot(burst ? 1.5 * strain : 0, burst ? bulge + 0.6 * strain : bulge),
        ];
        line([fast], brace).quadraticCurveTo(bend.x, bend.y, tip.x, tip.y);
      }
      stroke(pen, brace, INK, 0.34);
      stroke(pen, brace, burst ? DANGER : STEEL, 0.2);
      pen.globalAlpha = fading;
      const [far, size] = [burst ? 0.7 + 1.9 * strain : 1.3, 0.4 * (1 + 0.35 * Math.sin(Math.PI * strain))];
      drawPadlock(pen, toward(centre, angle, far), size, lock, { colour: burst ? DANGER : STEEL, open: burst });
    };
    return { ms: LOCK_MS, draw };
  });
}

/** Effects that show the ground gained and the old front as the line gives way, and then draw in the new front.
 * @param {Layout} layout @param {LinePushCue} cue @param {number} givingMs @returns {Effect[]} */
export function traces(layout, { files, direction }, givingMs) {
  const gained = files.filter(({ gave }) => gave).map(({ at }) => at);
  const old = rounded(frontOf(layout, { files, direction }));
  const moved = files.map(({ at, gave }) => ({ at: gave ? step(at, direction) : at }));
  const runs = frontOf(layout, { files: moved, direction });
  const [ms, ground, whole] = [givingMs + TRACED_MS, layout.region(gained).area, rounded(runs)];
  const strength = (/** @type {number} */ share) => Math.min(1, (share * ms) / givingMs, ((1 - share) * ms) / 500);
  return [
    {
      ms,
      below: true,
      draw(pen, share) {
        pen.globalAlpha = strength(share);
        fill(pen, ground, `${AMBER}90`);
      },
    },
    {
      ms,
      draw(pen, share) {
        pen.globalAlpha = strength(share);
        // From afar the lines keep some width, and dots would run together.
        const hair = 1 / pen.getTransform().a;
        const [width, dots] = [Math.max(0.2, 3 * hair), hair < 0.07 ? [0.01, 0.34] : []];
        if (dots.length) stroke(pen, old, INK, 0.27, dots);
        stroke(pen, old, "#fff", dots.length ? 0.17 : hair, dots);
        const drawn = (share * ms - givingMs * 0.85) / 450;
        if (drawn <= 0) return;
        const front = drawn < 1 ? rounded(runs, drawn) : whole;
        if (dots.length) stroke(pen, front, INK, width + 0.14);
        stroke(pen, front, AMBER, width);
      },
    },
  ];
}
