/** Draws a preview: the path, the lane, the pyramid, the area, the blows, and the ghosts of the outcome. */

/** @import { Between, Hex, Layout, Point } from "../../lib/hex-layout.js" */
/** @import { Battle } from "../../net/battle-store.js" */
/** @import { Arrow, Ghost, Lane, Marks, Prospects, Trail } from "../../net/wire.js" */
/** @import { Stage } from "../draw/stage.js" */
import {
  bearing,
  between,
  distance,
  edgeKey,
  footprintHexes,
  hexKey,
  middle,
  sameHex,
  toward,
} from "../../lib/hex-layout.js";
import { drawIcon } from "../draw/glyphs.js";
import { AMBER, DANGER, INK, OURS, SKY, TONES } from "../draw/palette.js";
import { disc, fill, line, stroke } from "../draw/pen.js";
import { doorwayOf, edgesOf } from "../ground/doors.js";
import { iconOf, outline, shapeOf } from "../tokens/token-art.js";
import { drawBar, drawCone, drawCourse, drawLane, drawOnward } from "./lanes.js";

/** @type {WeakMap<Hex[], ReturnType<Layout["region"]>>} */
const regions = new WeakMap();

/** @param {Stage} stage @param {Hex[]} hexes @param {string} area @param {string} border @param {number} width */
export function highlight({ pen, layout }, hexes, area, border, width) {
  const region = regions.get(hexes) ?? layout.region(hexes);
  regions.set(hexes, region);
  fill(pen, region.area, area);
  stroke(pen, region.border, border, width);
}

/** Places for a label, in rings around a point. @param {Point} centre @param {number} angle @param {number[]} radii */
export const around = (centre, angle, radii) =>
  radii.flatMap((radius) =>
    [0, Math.PI, 0.7, -0.7, Math.PI + 0.7, Math.PI - 0.7, Math.PI / 2, -Math.PI / 2].map((turn) =>
      toward(centre, angle + turn, radius),
    ),
  );

/** @param {Stage} stage @param {Prospects} prospects */
export function drawProspects(stage, { reach, lanes, run_up, cone }, aiming = false) {
  stage.inField();
  if (cone) drawCone(stage, cone);
  stage.pen.globalAlpha = aiming ? 0.3 : 1;
  highlight(stage, reach, "rgb(190 222 255 / 0.16)", "rgb(214 235 255 / 0.7)", 0.05);
  // One obstacle may bar several lanes, and is named once.
  const isFirstTo = (/** @type {Lane} */ lane) => lanes.find(({ to }) => sameHex(to, lane.to)) === lane;
  for (const lane of lanes) drawLane(stage, lane, !aiming && (lane.end === "foe" || isFirstTo(lane)));
  stage.pen.globalAlpha = 1;
  if (run_up && !aiming) drawRunUp(stage, run_up);
}

/** @param {Stage} stage @param {Trail} trail */
function drawRunUp({ pen, layout, labels }, { hexes, label }) {
  const [from, to] = layout.centres(hexes);
  stroke(pen, line([to, from]), SKY, 0.1, [0.08, 0.3]);
  const spots = [0.45, 0.6, 0.75, 0.2].flatMap((share) =>
    around(between(from, to, share), Math.PI / 2, [0.6]).slice(0, 2),
  );
  if (label) labels.add(label, spots, { size: 0.9 });
}

/** Highlights some hexes, with their label close by.
 * @param {Stage} stage @param {Trail} trail @param {string} ground
 * @param {string} colour */
function drawPatch(stage, { hexes, label }, ground, colour) {
  highlight(stage, hexes, ground, colour, 0.13);
  const spread = Math.sqrt(hexes.length) * 0.8;
  const radii = [0.6, 1.3, 2, 2.7, 3.4, 4.4].map((radius) => radius + spread);
  const heart = middle(stage.layout.centres(hexes));
  if (label) stage.labels.add(label, around(heart, -Math.PI / 2, radii), { pill: colour, near: heart });
}

/** Lights the whole of a door or gate. @param {Stage} stage @param {Trail} trail the hexes on its two sides */
function drawDoorMark({ pen, layout, battle, labels }, { hexes, label }) {
  const edge = battle.edges.get(edgeKey(/** @type {Between} */ (hexes)));
  if (!edge) return;
  const { span, heart } = doorwayOf(layout, edgesOf(battle, edge));
  stroke(pen, span, "rgb(255 194 75 / 0.75)", 0.85);
  const [near, far] = layout.centres(hexes);
  if (label) labels.add(label, around(heart, bearing(near, far), [2.6, 3.6]), { pill: AMBER, near: heart });
}

/** Draws the marks that lie under the creatures. With `inRanks`, only those who fall get a ghost each.
 * @param {Stage} stage @param {Marks} marks @param {boolean} inRanks */
export function drawMarksBelow(stage, marks, inRanks) {
  const { path, lane, run_up, cone, pyramid, area, ghosts = [], target, next_round, crowd, door } = marks;
  const { pen, layout, labels, battle } = stage;
  const centres = (/** @type {Trail} */ trail) => layout.centres(trail.hexes);
  const ghostHexes = ghosts.flatMap((ghost) =>
    footprintHexes({ ...ghost, footprint: battle.tokens.get(ghost.who)?.footprint ?? 1 }),
  );
  for (const hex of [...[lane, pyramid, area, crowd].flatMap((trail) => trail?.hexes ?? []), ...ghostHexes])
    stage.busy.add(hexKey(hex));
  stage.inField();
  if (cone) drawCone(stage, cone);
  if (run_up) drawRunUp(stage, run_up);
  if (lane) {
    drawCourse(stage, lane, "rgb(170 205 240 / 0.36)", "#fff");
    if (lane.barred) drawBar(stage, lane.hexes[lane.hexes.length - 1], lane.to, DANGER);
    if (lane.label) labels.add(lane.label, around(middle(centres(lane)), -Math.PI / 2, [1.4, 2.6]), { pill: SKY });
  }
  if (path) {
    const points = centres(path);
    stroke(pen, line(points), "rgb(15 18 21 / 0.45)", 0.22);
    stroke(pen, line(points), "#fff", 0.11);
    for (const point of points.slice(1, -1)) fill(pen, disc(point, 0.13), "#fff");
    if (path.label) labels.add(path.label, around(points[points.length - 1], -Math.PI / 2, [1.3]), { pill: SKY });
  }
  if (pyramid) drawPatch(stage, pyramid, "rgb(255 194 75 / 0.6)", AMBER);
  if (crowd) drawPatch(stage, crowd, "rgb(142 197 255 / 0.5)", OURS);
  if (door) drawDoorMark(stage, door);
  if (area?.hexes.length) drawPatch(stage, area, "rgb(255 110 60 / 0.42)", DANGER);
  if (target) {
    const ring = new Path2D();
    layout.traceHex(ring, target);
    fill(pen, ring, "rgb(255 143 112 / 0.25)");
    stroke(pen, ring, DANGER, 0.1);
  }
  if (next_round) {
    drawOnward(stage, next_round);
    drawGhost(stage, next_round.ghost, TONES.good);
  }
  for (const ghost of ghosts) if (ghost.falls || !inRanks) drawGhost(stage, ghost);
}

/** Draws a blow's arrow. It starts from the attacker's ghost if he has to move first.
 * @param {Stage} stage @param {Arrow} arrow @param {Ghost[]} ghosts */
function drawArrow({ pen, layout, battle }, { who, to, kind, threat }, ghosts) {
  const token = battle.tokens.get(who);
  if (!token) return;
  const [stands, goal] = [layout.centre(token.at), layout.centre(to)];
  const ghost = threat ? undefined : ghosts.find((one) => one.who === battle.bodyOf(token).id);
  const moved = ghost && layout.centre(ghost.at);
  const from = moved && distance(moved, goal) > 1 && distance(moved, goal) < distance(stands, goal) ? moved : stands;
  if (distance(from, goal) < 1) return;
  const angle = bearing(from, goal);
  const tip = toward(goal, angle, -0.56);
  const shaft = line([toward(from, angle, 0.66), toward(tip, angle, -0.26)]);
  const head = line([tip, toward(tip, angle + 2.58, 0.38), toward(tip, angle - 2.58, 0.38), tip]);
  const [colour, dashes] = [threat ? DANGER : "#fff", kind === "missile" ? [0.22, 0.34] : []];
  stroke(pen, shaft, INK, 0.19, dashes);
  stroke(pen, head, INK, 0.08);
  stroke(pen, shaft, colour, 0.11, dashes);
  fill(pen, head, colour);
}

/** @param {Stage} stage @param {Marks} marks */
export function drawMarksAbove(stage, { block, arrows = [], ghosts = [] }) {
  stage.inField();
  for (const arrow of arrows) drawArrow(stage, arrow, ghosts);
  if (!block) return;
  const barrier = line(stage.layout.ends(block));
  stroke(stage.pen, barrier, "rgb(255 90 60 / 0.4)", 0.55);
  stroke(stage.pen, barrier, INK, 0.3);
  stroke(stage.pen, barrier, "#ff6f57", 0.2);
}

/** @param {Stage} stage @param {Ghost} ghost @param {string} [edge] a colour to make it stand out */
export function drawGhost(stage, { who, at, facing, falls, label }, edge) {
  const { pen, layout, battle } = stage;
  const body = battle.tokens.get(who);
  if (!body) return;
  const { offset, spine, radius } = shapeOf(layout, { ...body, facing });
  const head = layout.centre(at);
  const centre = { x: head.x + offset.x, y: head.y + offset.y };
  // Where someone stands now, the ghost shows as a ring around him.
  const covered = footprintHexes({ ...body, at, facing }).some((hex) => battle.bodiesAt(hex).length > 0);
  const shape = outline(spine, covered ? Math.max(0.78, radius + 0.08) : radius);
  stage.inField(centre);
  if (!covered || falls) fill(pen, shape, falls ? "rgb(70 36 34 / 0.75)" : "rgb(20 26 34 / 0.35)");
  stroke(pen, shape, falls ? DANGER : (edge ?? "rgb(255 255 255 / 0.9)"), edge ? 0.08 : 0.05, [0.11, 0.13]);
  const icon = falls ? "falling" : iconOf(battle.riderOf(body) ?? body);
  const colour = falls ? "#ffb7a0" : "rgb(255 255 255 / 0.55)";
  if (icon && (!covered || falls))
    drawIcon(pen, icon, { x: 0, y: label ? -0.1 : 0 }, Math.min(radius, 1) * 1.2, colour);
  if (label) stage.labels.add(label, [{ x: centre.x, y: centre.y + radius - 0.08 }], { colour, size: 0.82 });
}

/** The hexes that a preview is about. With the battle, those include where its blows come from.
 * @param {Marks} marks @param {Battle} [battle] */
export function markedHexes({ path, lane, pyramid, area, crowd, door, arrows = [], ghosts = [], target }, battle) {
  const trails = [path, lane, pyramid, area, crowd, door].flatMap((trail) => trail?.hexes ?? []);
  const blows = arrows.flatMap(({ who, to }) => [to, battle?.tokens.get(who)?.at ?? to]);
  return [...trails, ...blows, ...ghosts.map((ghost) => ghost.at), ...(target ? [target] : [])];
}
