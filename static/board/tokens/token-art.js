/** Draws one creature's token, in field units around the middle of its body. */

/** @import { Layout, Point } from "../../lib/hex-layout.js" */
/** @import { Token } from "../../net/wire.js" */
/** @import { Pen } from "../draw/pen.js" */
import { bearing, footprintHexes, middle, ORIGIN, toward } from "../../lib/hex-layout.js";
import { ICON_NAMES } from "../../net/icons.js";
import { drawIcon, drawText } from "../draw/glyphs.js";
import { ALARM, CREAM, sideColour } from "../draw/palette.js";
import { disc, fill, line, stroke } from "../draw/pen.js";
import { drawPortrait, loadedPortrait } from "../draw/portrait.js";
import { cornersOf } from "../draw/side-shapes.js";
import { BADGE_ICONS, drawGauge, drawTrappings, plightOf } from "./badges.js";
import { WEAPON_ICONS } from "./weapons.js";

const RADII = { tiny: 0.46, small: 0.64, medium: 0.69, large: 0.78, huge: 0.8, gargantuan: 0.8 };
const ON_HORSEBACK = ["mounted-knight", "cavalry"];
/** The game icons that mark a state or an action, and so are not offered as a creature's icon. */
export const BADGES = [...BADGE_ICONS, ...WEAPON_ICONS, "death-skull", "falling", "fist"];
/** How a round body is stretched when it lies down. */
export const LYING = { x: 1.08, y: 0.66 };

/** A token's icon, if it is a known one. A knight's includes his horse, so on foot he gets a helmet.
 * @param {Token} token */
export function iconOf({ icon, rides, footprint }) {
  if (!icon || !ICON_NAMES.has(icon)) return null;
  return !rides && footprint === 1 && ON_HORSEBACK.includes(icon) ? "visored-helm" : icon;
}

/** @param {string} name */
export const initials = (name) =>
  name
    .replace(/ \d+$/, "")
    .split(/\s+/)
    .filter(Boolean)
    .slice(0, 2)
    .map((word) => [...word][0])
    .join("")
    .toUpperCase();

/** A body's geometry: its middle's offset from its head, the centres of its parts, its radius and its extent.
 * @param {Layout} layout @param {Pick<Token, "footprint" | "facing" | "size">} body */
export function shapeOf(layout, { footprint, facing, size }) {
  const centres = footprintHexes({ at: [0, 0], facing, footprint }).map((hex) => layout.centre(hex));
  const offset = middle(centres);
  const spine = (footprint === 7 ? centres.slice(0, 1) : centres).map(({ x, y }) => ({
    x: x - offset.x,
    y: y - offset.y,
  }));
  const radius = footprint === 7 ? 2.2 : footprint === 1 ? RADII[size] : 0.71;
  const reach = {
    x: Math.max(...spine.map(({ x }) => Math.abs(x))) + radius,
    y: Math.max(...spine.map(({ y }) => y)) + radius,
  };
  return { offset, spine, radius, reach };
}

/** The outline around a spine of one, two or three points. @param {Point[]} spine @param {number} radius */
export function outline(spine, radius) {
  if (spine.length === 1) return disc(spine[0], radius);
  const [path, half] = [new Path2D(), Math.PI / spine.length];
  const corners = spine
    .map((point) => ({ ...point, angle: Math.atan2(point.y, point.x) }))
    .sort((a, b) => a.angle - b.angle);
  for (const { x, y, angle } of corners) path.arc(x, y, radius, angle - half, angle + half);
  path.closePath();
  return path;
}

/** A function from radius to a body's outline in its side's shape, aligned with the grid or with a long body.
 * @param {Layout} layout @param {Token} body @param {Token | undefined} rider
 * @returns {(radius: number) => Path2D} */
export function edgeOf(layout, body, rider) {
  const [{ spine }, corners] = [shapeOf(layout, body), cornersOf((rider ?? body).colour)];
  if (!corners) return (radius) => outline(spine, radius);
  const turn = spine.length > 1 ? layout.angle(body.facing) : corners.length === 6 ? layout.angle(0) : 0;
  const half = Math.PI / spine.length + 0.01;
  // Each point of the spine takes the corners that lie its way.
  const ends = spine.map((point) => ({ point, way: bearing(ORIGIN, point) })).sort((a, b) => a.way - b.way);
  const spokes = ends.flatMap(({ point, way }) =>
    corners
      .map(([angle, far]) => ({
        point,
        far,
        way,
        off: Math.atan2(Math.sin(angle + turn - way), Math.cos(angle + turn - way)),
      }))
      .filter(({ off }) => Math.abs(off) < half)
      .sort((a, b) => a.off - b.off),
  );
  const furthest = Math.max(...corners.map(([, far]) => far));
  return (radius) => {
    // However large the body, its corners stand out no further than a man's.
    const fitted = Math.min(radius, (radius + 0.13) / furthest);
    const path = line(spokes.map(({ point, far, way, off }) => toward(point, way + off, fitted * far)));
    path.closePath();
    return path;
  };
}

/** @param {Token} token */
const faceOf = (token) => (token.conditions.includes("dead") ? undefined : loadedPortrait(token));

/** @param {Pen} pen @param {Token} token @param {Point} at @param {number} size */
function drawEmblem(pen, token, at, size, colour = "#fff", turn = 0) {
  const icon = token.conditions.includes("dead") ? "death-skull" : iconOf(token);
  const image = faceOf(token);
  if (image) drawPortrait(pen, image, at, size * 0.52, disc(at, size * 0.52));
  else if (icon) drawIcon(pen, icon, at, size, colour, turn);
  else drawText(pen, initials(token.name), at, size * 0.55, colour);
}

/** @param {Token} body */
export const liesFlat = (body) => [1, 7].includes(body.footprint) && body.conditions.includes("prone");

/** Draws a whole token. It is "lit" with a halo in its side's or its group's turn, and "dimmed" once it has acted.
 * @param {Pen} pen @param {Layout} layout @param {Token} body @param {Token | undefined} rider
 * @param {"lit" | "plain" | "dimmed"} light */
export function drawFigure(pen, layout, body, rider, light) {
  const { spine, radius } = shapeOf(layout, body);
  const has = (/** @type {Token["conditions"][number]} */ condition) => body.conditions.includes(condition);
  const [lying, out] = [has("prone"), has("down")];
  const [helpless, gauge] = [!!plightOf(body), out ? undefined : (rider?.gauge ?? body.gauge)];
  const rim = out ? "#8f949b" : lying ? "#cfc7b4" : CREAM;
  const edge = edgeOf(layout, body, rider);
  const skin = edge(radius - 0.03);
  pen.save();
  if (liesFlat(body)) pen.scale(LYING.x, LYING.y);
  if (light === "lit")
    fill(
      pen,
      gauge && spine.length === 1 ? outline(spine, radius + 0.39) : edge(radius + 0.15),
      "rgb(255 214 120 / 0.42)",
    );
  pen.translate(0.03, lying ? 0.04 : 0.09);
  fill(pen, edge(radius + 0.02), "rgb(0 0 0 / 0.33)");
  pen.translate(-0.03, lying ? -0.04 : -0.09);
  if (!lying && !helpless && !has("hanging")) {
    const angle = layout.angle(body.facing);
    // Past the first two sides, a shape may have a corner of its own there.
    const [tip, root] = [radius + ((rider ?? body).colour > 1 ? 0.29 : 0.22), radius * 0.72];
    const flank = (/** @type {number} */ side) =>
      toward(toward(spine[0], angle, root), angle + (side * Math.PI) / 2, (tip - root) * 0.66);
    const nose = [flank(-1), toward(spine[0], angle, tip), flank(1)];
    fill(pen, line(nose), rim);
  }
  fill(pen, skin, sideColour((rider ?? body).colour));
  // A ring of the side's colour stays round a portrait.
  const face = !rider && spine.length === 1 && faceOf(body);
  if (face) drawPortrait(pen, face, ORIGIN, radius * 0.87, edge(radius * 0.76));
  if (lying || helpless) fill(pen, skin, out ? "rgb(48 51 57 / 0.82)" : `rgb(0 0 0 / ${helpless ? 0.55 : 0.3})`);
  if (helpless) stroke(pen, edge(radius + 0.1), "rgb(224 50 43 / 0.45)", 0.36);
  stroke(pen, skin, helpless ? ALARM : rim, helpless ? 0.13 : 0.06, body.hidden ? [0.12, 0.16] : []);
  if (gauge) drawGauge(pen, gauge, spine.length === 1 ? radius + 0.11 : 0.8);
  pen.restore();

  if (!face) drawEmblems(pen, layout, body, rider, rim);
  if (light === "dimmed") dim(pen);
  drawBadgesOf(pen, layout, body, rider, true);
}

/** Darkens all that has been drawn on a sprite so far. @param {Pen} pen */
function dim(pen) {
  pen.save();
  pen.resetTransform();
  pen.globalCompositeOperation = "source-atop";
  pen.fillStyle = "rgb(30 35 40 / 0.47)";
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

/** @param {Pen} pen @param {Layout} layout @param {Token} body @param {Token | undefined} rider @param {string} rim */
function drawEmblems(pen, layout, body, rider, rim) {
  const { spine, radius } = shapeOf(layout, body);
  const [lying, dead] = [body.conditions.includes("prone"), body.conditions.includes("dead")];
  const size = (body.footprint === 3 ? 1.35 : radius) * 1.42;
  if (lying) drawEmblem(pen, body, ORIGIN, size * (spine.length === 1 ? 0.76 : 1), rim, dead ? 0 : -Math.PI / 2);
  else if (!rider || (ON_HORSEBACK.includes(rider.icon ?? "") && !rider.portrait))
    drawEmblem(pen, rider ?? body, ORIGIN, size * (rider ? 1.14 : 1));
  else {
    const saddle = spine.length === 2 ? toward(ORIGIN, layout.angle(body.facing), -0.42) : ORIGIN;
    if (spine.length > 1) drawEmblem(pen, body, spine[0], 0.85, "rgb(255 255 255 / 0.8)");
    fill(pen, disc(saddle, 0.55), "rgb(0 0 0 / 0.25)");
    drawEmblem(pen, rider, saddle, rider.portrait ? 1.05 : 0.85);
  }
}

/** @param {Pen} pen @param {Layout} layout @param {Token} body @param {Token | undefined} rider
 * @param {boolean} badged */
export function drawBadgesOf(pen, layout, body, rider, badged) {
  const { spine, radius, reach } = shapeOf(layout, body);
  const corner = { x: reach.x - radius * 0.28, y: reach.y * (liesFlat(body) ? LYING.y : 1) };
  drawTrappings(pen, body, rider, corner, spine.length === 1, badged);
}
