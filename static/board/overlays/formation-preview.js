/** Draws the previews that only formations have: an order, and a new formation. */

/** @import { Hex, Point } from "../../lib/hex-layout.js" */
/** @import { Drilling, Ghost, Laggard, MusterPreview } from "../../net/wire.js" */
/** @import { Contour } from "../draw/contour.js" */
/** @import { Stage } from "../draw/stage.js" */
import { bearing, distance, footprintHexes, hexKey, middle, sameHex, step, toward } from "../../lib/hex-layout.js";
import { cellsOf, contour } from "../draw/contour.js";
import { drawText } from "../draw/glyphs.js";
import { ALARM, AMBER, DANGER, INK, SKY } from "../draw/palette.js";
import { disc, fill, line, stroke } from "../draw/pen.js";
import { outline, shapeOf } from "../tokens/token-art.js";
import { drawChances, drawPyramids } from "./file-odds.js";
import { drawCourse } from "./lanes.js";
import { around, highlight } from "./marks.js";

const MAX_REASONS = 3;

/** Draws the place that a formation would take. @param {Stage} stage @param {Contour} shape @param {string} colour */
function drawPlace({ pen }, { area, front }, colour) {
  fill(pen, area, "rgb(190 222 255 / 0.24)");
  stroke(pen, area, colour, 0.06, [0.16, 0.2]);
  stroke(pen, front, "rgb(15 18 21 / 0.5)", 0.3);
  stroke(pen, front, colour, 0.18);
}

/** @param {Stage} stage @param {Point} from @param {Point} to */
function drawWay({ pen }, from, to) {
  const angle = bearing(from, to);
  const arrow = line([from, to]);
  line([toward(to, angle + 2.5, 0.75), to, toward(to, angle - 2.5, 0.75)], arrow);
  stroke(pen, arrow, "rgb(15 18 21 / 0.75)", 0.42);
  stroke(pen, arrow, "#fff", 0.24);
}

/** Those who would move, as they stand and as they would. @param {Stage} stage @param {Ghost[]} ghosts */
const moversOf = ({ battle }, ghosts) =>
  ghosts.flatMap(({ who, at, facing, falls }) => {
    const body = battle.tokens.get(who);
    return body && !falls ? { body, after: { ...body, at, facing } } : [];
  });

/** Draws where an order would put the members, as one outline.
 * @param {Stage} stage @param {Drilling} drill @param {Ghost[]} ghosts */
function drawGhostOutline(stage, drill, ghosts) {
  const { pen, layout, battle } = stage;
  const [movers, formation] = [moversOf(stage, ghosts), battle.formations.get(drill.formation ?? "")];
  if (!movers.length || !formation) return;
  const hexes = movers.flatMap(({ after }) => footprintHexes(after));
  const { facing } = movers[0].after;
  // Those who scatter have no front.
  const ranked = movers.every(({ after }) => after.facing === facing);
  const front = ranked ? formation.front.map((side) => (side + facing - formation.facing + 6) % 6) : [];
  for (const hex of hexes) stage.busy.add(hexKey(hex));
  drawPlace(stage, contour(layout, cellsOf(layout, hexes), front), "#fff");
  const pips = new Path2D();
  for (const { after } of movers) disc(middle(footprintHexes(after).map((hex) => layout.centre(hex))), 0.26, pips);
  fill(pen, pips, "rgb(255 255 255 / 0.5)");
}

/** Draws the parts of an order's preview that lie under the creatures. `ghosts` come from the same preview.
 * @param {Stage} stage @param {Drilling} drill @param {Ghost[]} ghosts
 * @param {number | null} lit */
export function drawOrderBelow(stage, drill, ghosts, lit) {
  stage.inField();
  for (const [place, line] of drill.lines?.entries() ?? []) {
    const hexes = drill.lanes[place];
    drawCourse(
      stage,
      { hexes, line, to: hexes[hexes.length - 1] },
      "rgb(170 205 240 / 0.26)",
      "rgb(255 255 255 / 0.85)",
    );
  }
  drawGhostOutline(stage, drill, ghosts);
  if (lit !== null) drawPyramids(stage, drill.files[lit]);
}

/** @param {Stage} stage @param {Laggard[]} laggards */
function drawLaggards(stage, laggards) {
  const { pen, layout, battle, labels } = stage;
  /** @type {Map<string, Point[]>} */
  const reasons = new Map();
  for (const { who, why } of laggards) {
    const token = battle.tokens.get(who);
    if (!token) continue;
    const [{ offset, spine, radius }, head] = [shapeOf(layout, battle.bodyOf(token)), layout.centre(token.at)];
    const at = { x: head.x + offset.x, y: head.y + offset.y };
    stage.inField(at);
    fill(pen, outline(spine, radius), "rgb(15 18 21 / 0.3)");
    stroke(pen, outline(spine, radius), AMBER, 0.1);
    stage.inField({ x: at.x - 0.48, y: at.y - 0.45 }, 0.72);
    const sign = new Path2D("M0 -0.34L0.34 0.26H-0.34Z");
    stroke(pen, sign, INK, 0.26);
    stroke(pen, sign, AMBER, 0.12);
    fill(pen, sign, AMBER);
    drawText(pen, "!", { x: 0, y: 0.03 }, 0.48, INK);
    reasons.set(why, [...(reasons.get(why) ?? []), at]);
  }
  for (const [why, spots] of [...reasons].slice(0, MAX_REASONS)) {
    const near = spots[spots.length >> 1];
    labels.add(why, around(near, -Math.PI / 2, [1.4, 2.8, 4.2]), { colour: AMBER, size: 0.85, near });
  }
}

/** @param {Stage} stage @param {Drilling} drill @param {Ghost[]} ghosts @param {number | null} lit */
export function drawOrderAbove(stage, drill, ghosts, lit) {
  const movers = drill.lanes.length ? [] : moversOf(stage, ghosts);
  if (movers.length) {
    const [from, to] = /** @type {const} */ (["body", "after"]).map((when) =>
      middle(movers.map((one) => stage.layout.centre(one[when].at))),
    );
    stage.inField();
    if (distance(from, to) > 1.2) drawWay(stage, from, to);
  }
  drawLaggards(stage, drill.laggards);
  drawChances(stage, drill.files, lit);
}

/** Draws a new formation's preview. It goes over the creatures, since some may be in the way.
 * @param {Stage} stage @param {MusterPreview} muster */
export function drawMuster(stage, { berths, faults, front, facing, title, refusal }) {
  const { pen, layout, labels, camera, battle } = stage;
  const [hexes, colour] = [berths.flatMap((berth) => berth.hexes), refusal ? DANGER : "#fff"];
  const atFault = new Set(faults.map(hexKey));
  stage.inField();
  drawPlace(stage, contour(layout, cellsOf(layout, hexes), front), colour);
  const [bodies, noses, steps] = [new Path2D(), new Path2D(), new Path2D()];
  const places = berths.map((berth) => middle(layout.centres(berth.hexes)));
  const [own, first] = [new Set(hexes.map(hexKey)), Math.min(...berths.map(({ rank }) => rank))];
  const free = berths.map(
    (berth) => berth.hexes.every((hex) => !atFault.has(hexKey(hex))) && !battle.bodiesAt(berth.at).length,
  );
  berths.forEach(({ at, who }, index) => {
    const token = battle.tokens.get(who ?? "");
    if (token && !sameHex(token.at, at)) line([layout.centre(token.at), places[index]], steps);
    if (free[index]) disc(places[index], 0.56, bodies);
    if (own.has(hexKey(step(at, facing)))) return;
    const [angle, tip] = [layout.angle(facing), toward(layout.centre(at), layout.angle(facing), 1.5)];
    line([toward(tip, angle + 2.4, 0.42), tip, toward(tip, angle - 2.4, 0.42)], noses);
  });
  stroke(pen, steps, SKY, 0.08, [0.01, 0.24]);
  fill(pen, bodies, "rgb(20 26 34 / 0.5)");
  stroke(pen, bodies, "rgb(255 255 255 / 0.75)", 0.04);
  stroke(pen, noses, colour, 0.13);
  berths.forEach(({ rank }, index) => {
    if (free[index] && camera.scale > 13) drawText(pen, `${rank - first + 1}`, places[index], 0.55, SKY);
  });
  highlight(stage, faults, `${ALARM}a0`, ALARM, 0.12);
  const crosses = new Path2D();
  for (const at of layout.centres(faults))
    for (const angle of [Math.PI / 4, (3 * Math.PI) / 4])
      line([toward(at, angle, 0.42), toward(at, angle, -0.42)], crosses);
  stroke(pen, crosses, "#fff", 0.14);
  if (!places.length) return;
  for (const key of own) stage.busy.add(key);
  const heart = middle(places);
  const spots = around(heart, layout.angle(facing + 3), [2, 3, 4, 5, 6, 7.5, 9]);
  labels.add(title, spots, { pill: refusal ? DANGER : SKY, near: heart });
}

/** The hexes that an order's preview is about. @param {Drilling} drill @returns {Hex[]} */
export const orderHexes = ({ files, lanes }) => [
  ...files.flatMap(({ ours, theirs }) => [...ours, ...theirs]),
  ...lanes.flat(),
];
