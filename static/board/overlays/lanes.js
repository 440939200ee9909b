/** Draws a charger's lanes, the cone in which his run-up counts, and where he would be next round. */

/** @import { Hex, Point } from "../../lib/hex-layout.js" */
/** @import { Cone, Course, Lane, Onward } from "../../net/wire.js" */
/** @import { Stage } from "../draw/stage.js" */
import { bearing, between, distance, isInside, nearestOn, toward } from "../../lib/hex-layout.js";
import { chanceText } from "../draw/chance.js";
import { AMBER, DANGER, INK, OURS, SKY, TONES } from "../draw/palette.js";
import { fill, line, rectangle, stroke } from "../draw/pen.js";

const END_COLOURS = { foe: AMBER, ally: OURS, barrier: "#d9d5cc", cliff: DANGER, open: SKY };
const HEX_WIDTH = Math.sqrt(3);

/** The ends of the stretch of a true line that lies over some hexes, and its angle.
 * @param {Stage} stage @param {Hex[]} through @param {Hex} first @param {Hex} last */
function stretchOf({ layout }, through, first, last) {
  const [a, b] = layout.centres(through);
  const [from, to] = [first, last].map((hex) => nearestOn(a, b, layout.centre(hex)));
  return { from, to, angle: bearing(a, b) };
}

/** Draws a charge: the hexes that he runs through, and over them the true line, with arrows along it.
 * @param {Stage} stage @param {Pick<Course, "hexes" | "line" | "to">} course @param {string} ground @param {string} colour */
export function drawCourse(stage, { hexes, line: through, to: end }, ground, colour) {
  const { pen, layout } = stage;
  const { from, to, angle } = stretchOf(stage, through, hexes[0], end);
  const [tiles, arrows] = [new Path2D(), new Path2D()];
  for (const hex of hexes.slice(1)) layout.traceHex(tiles, hex, 0.95);
  const steps = hexes.length - 1;
  const last = nearestOn(from, toward(from, angle, 1), layout.centre(hexes[steps]));
  for (let step = 1; step <= steps; step++) {
    const tip = toward(between(from, last, step / steps), angle, 0.2);
    line([toward(tip, angle + 2.5, 0.42), tip, toward(tip, angle - 2.5, 0.42)], arrows);
  }
  fill(pen, tiles, ground);
  stroke(pen, line([from, to]), colour, 0.06);
  stroke(pen, arrows, colour, 0.12);
}

/** Draws a bar on the hexside at which a lane ends. @param {Stage} stage @param {Hex} last @param {Hex} next @param {string} colour */
export function drawBar({ pen, layout }, last, next, colour) {
  const [from, to] = layout.centres([last, next]);
  const angle = bearing(from, to);
  const bar = line([1, -1].map((side) => toward(toward(from, angle, 0.72), angle + Math.PI / 2, 0.48 * side)));
  stroke(pen, bar, INK, 0.26);
  stroke(pen, bar, colour, 0.16);
}

/** Draws the bearings at which a run-up counts. After an overrun that is a single line.
 * @param {Stage} stage @param {Cone} cone */
export function drawCone(stage, { at, lines, degrees, hexes }) {
  const { pen } = stage;
  const [far, half] = [hexes * HEX_WIDTH, (degrees * Math.PI) / 180];
  const [area, sides] = [new Path2D(), new Path2D()];
  const rays = lines.map((through) => stretchOf(stage, through, at, at));
  const { from } = rays[0];
  const isCovered = (/** @type {number} */ angle, /** @type {number} */ own) =>
    rays.some((ray, place) => place !== own && Math.cos(angle - ray.angle) > Math.cos(half));
  for (const [place, { angle }] of rays.entries()) {
    area.moveTo(from.x, from.y);
    area.arc(from.x, from.y, far, angle - half, angle + half);
    for (const side of new Set([angle - half, angle + half]))
      if (!isCovered(side, place)) line([toward(from, side, 0.9), toward(from, side, far)], sides);
  }
  const glow = pen.createRadialGradient(from.x, from.y, 0, from.x, from.y, far);
  glow.addColorStop(0, "rgb(160 235 170 / 0.26)");
  glow.addColorStop(1, "rgb(160 235 170 / 0.08)");
  pen.save();
  pen.clip(rectangle(stage.layout.bounds));
  pen.fillStyle = glow;
  pen.fill(area);
  stroke(pen, sides, TONES.good, degrees ? 0.05 : 0.09, [0.3, 0.3]);
  pen.restore();
}

/** @param {Stage} stage @param {Hex} hex */
const inView = ({ view, layout }, hex) => isInside(layout.centre(hex), view);

/** Places for a label on either side of a lane. @param {Point} at @param {number} angle */
const beside = (at, angle) =>
  [0, -1.7, -3.4].flatMap((back) =>
    [1.5, -1.5, 2.6, -2.6].map((far) => toward(toward(at, angle, back), angle + Math.PI / 2, far)),
  );

/** Draws one lane. A bar across its end has the colour of whatever ends it.
 * @param {Stage} stage @param {Lane} lane @param {boolean} named */
export function drawLane(stage, lane, named) {
  const { pen, layout, labels } = stage;
  const { name, hexes, to, end, label, percent, band, run_up } = lane;
  const colour = END_COLOURS[end];
  const { from, to: tip, angle } = stretchOf(stage, lane.line, hexes[0], to);
  // Several lanes fan out together, so each is only a line until it is chosen.
  const way = line([from, toward(from, angle, Math.max(0, distance(from, tip) - (end === "open" ? 0 : 0.9)))]);
  stroke(pen, way, "rgb(15 18 21 / 0.35)", 0.16);
  stroke(pen, way, run_up ? "#fff" : "rgb(255 255 255 / 0.6)", run_up ? 0.09 : 0.06, end === "foe" ? [] : [0.2, 0.25]);
  if (end !== "open") drawBar(stage, hexes[hexes.length - 1], to, colour);
  const last = named && end !== "open" && hexes.findLast((hex) => inView(stage, hex));
  if (!last) return;
  const at = layout.centre(last);
  if (end !== "foe") {
    if (last === hexes[hexes.length - 1]) labels.add(label, beside(at, angle), { colour, size: 0.85, near: at });
    return;
  }
  const text = [name, percent !== undefined && chanceText({ percent, band }), run_up && "run-up ✓"];
  const spots = [toward(at, angle, -1.6), ...beside(at, angle)];
  labels.add(text.filter(Boolean).join(" · "), spots, { pill: colour, size: 0.9, near: at });
}

/** @param {Stage} stage @param {Onward} onward */
export function drawOnward(stage, { hexes, ghost, label, then, straight }) {
  const { pen, layout, labels } = stage;
  stage.inField();
  const ends = (/** @type {Hex[]} */ path) => [path[0], path[path.length - 1]];
  const way = line(layout.centres(straight ? ends(hexes) : hexes));
  stroke(pen, way, "rgb(15 18 21 / 0.5)", 0.26, [0.01, 0.42]);
  stroke(pen, way, TONES.good, 0.17, [0.01, 0.42]);
  if (then) stroke(pen, line(layout.centres(then)), TONES.good, 0.07, [0.3, 0.3]);
  const at = layout.centre(hexes.findLast((hex) => inView(stage, hex)) ?? hexes[0]);
  labels.add(label, beside(at, layout.angle(ghost.facing)), { pill: TONES.good, size: 0.9, near: at });
}
