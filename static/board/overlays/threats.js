/** Draws the Threats overlay: the hexes that could be charged, and the chances of those who are in danger. */

/** @import { Point } from "../../lib/hex-layout.js" */
/** @import { Threats, ThreatsAt } from "../../net/wire.js" */
/** @import { Stage } from "../draw/stage.js" */
import { bearing, distance, toward } from "../../lib/hex-layout.js";
import { drawPie } from "../draw/chance.js";
import { drawText } from "../draw/glyphs.js";
import { ALARM, AMBER, INK, SKY } from "../draw/palette.js";
import { disc, fill, line, stroke } from "../draw/pen.js";
import { highlight } from "./marks.js";

/** The radius of a hex's dot, by its zone's chance. A tint would be taken for ground, and would need colour vision. */
export const THREAT_DOTS = new Map([
  [0, 0.05],
  [10, 0.1],
  [30, 0.16],
  [50, 0.24],
  [70, 0.35],
  [90, 0.48],
]);
const LEGIBLE = 11; // The least scale at which a figure can be read.

/** @type {WeakMap<Threats["zones"], { all: import("../../lib/hex-layout.js").Hex[], hatching: Path2D, dots: Path2D }>} */
const traced = new WeakMap();

/** @param {Stage} stage @param {Threats} threats */
function trace({ layout }, { zones, overrun }) {
  const [hatching, dots] = [new Path2D(), new Path2D()];
  for (const { percent, hexes } of zones)
    for (const centre of layout.centres(hexes)) disc(centre, THREAT_DOTS.get(percent) ?? 0, dots);
  for (const centre of layout.centres(overrun))
    for (const aside of [-0.45, 0, 0.45]) {
      const [middle, half] = [toward(centre, Math.PI / 4, aside), aside ? 0.55 : 0.75];
      line([toward(middle, -Math.PI / 4, half), toward(middle, -Math.PI / 4, -half)], hatching);
    }
  return { all: zones.flatMap(({ hexes }) => hexes), hatching, dots };
}

/** Marks the ground, under the creatures. @param {Stage} stage @param {Threats} threats */
export function drawThreatZones(stage, threats) {
  const { all, hatching, dots } = traced.get(threats.zones) ?? trace(stage, threats);
  traced.set(threats.zones, { all, hatching, dots });
  stage.inField();
  highlight(stage, all, "rgb(90 0 25 / 0.24)", "rgb(255 120 105 / 0.95)", 0.08);
  stroke(stage.pen, hatching, "rgb(255 225 215 / 0.5)", 0.06);
  fill(stage.pen, dots, "rgb(255 84 72 / 0.72)");
}

/** @param {Stage} stage @param {Point} from @param {Point} to @param {string} colour @param {number} width */
function drawArrow({ pen }, from, to, colour, width) {
  const angle = bearing(from, to);
  const short = Math.min(0.7, distance(from, to) / 3);
  const [start, tip] = [toward(from, angle, short), toward(to, angle, -short)];
  const arrow = line([toward(tip, angle + 2.6, 0.42), tip, toward(tip, angle - 2.6, 0.42)], line([start, tip]));
  stroke(pen, arrow, `${INK}b0`, width + 0.09);
  stroke(pen, arrow, colour, width);
}

/** @param {Stage} stage @param {Point} at @param {{ percent: number, band?: string }} chance
 * @param {string} colour @param {string} ink */
function drawChance({ pen, camera, labels }, at, { percent, band }, colour, ink) {
  if (camera.scale < LEGIBLE) return;
  const [pill, half] = [new Path2D(), band ? 0.32 : percent >= 99.5 ? 0.68 : 0.56];
  pill.roundRect(at.x - half, at.y - 0.32, 2 * half, 0.64, 0.32);
  labels.spare({ left: at.x - half + 0.1, top: at.y - 0.2, right: at.x + half - 0.1, bottom: at.y + 0.2 });
  stroke(pen, pill, INK, 0.1);
  fill(pen, pill, colour);
  if (band) drawPie(pen, percent, at, 0.22, ink);
  else drawText(pen, `${Math.round(percent)}%`, at, 0.44, ink);
}

/** Marks those in danger, over the creatures. Arrows come from all who threaten the hex that is `pointed` at or, with
 * none, from the worst charger of each who is likelier than not to be beaten.
 * @param {Stage} stage @param {Threats} threats @param {ThreatsAt | null} pointed */
export function drawThreatMarks(stage, { charged, brinks }, pointed) {
  const { layout, battle, pen } = stage;
  const placeOf = (/** @type {string} */ id) => {
    const token = battle.tokens.get(id);
    return token && layout.centre(token.at);
  };
  stage.inField();
  if (pointed) {
    const to = layout.centre(pointed.at);
    highlight(stage, [pointed.at], "transparent", "#fff", 0.09);
    for (const { who, percent, edge } of [...pointed.threats].reverse())
      for (const from of who.map(placeOf))
        if (from) drawArrow(stage, from, to, edge ? AMBER : "#fff", 0.035 + percent / 900);
  }
  for (const { who, by, percent } of pointed ? [] : charged) {
    const [from, to] = [placeOf(by), placeOf(who)];
    if (from && to && percent >= 50) drawArrow(stage, from, to, "rgb(255 235 225 / 0.9)", 0.06);
  }
  for (const one of charged) {
    const at = placeOf(one.who);
    if (at && one.percent) drawChance(stage, { x: at.x, y: at.y - 0.72 }, one, ALARM, "#fff");
  }
  for (const one of brinks) {
    const [at, angle, colour] = [placeOf(one.who), layout.angle(one.direction), one.ours ? AMBER : SKY];
    if (!at) continue;
    const base = toward(at, angle, 0.55);
    const point = line([
      toward(base, angle + Math.PI / 2, 0.42),
      toward(at, angle, 1.2),
      toward(base, angle - Math.PI / 2, 0.42),
    ]);
    point.closePath();
    stroke(pen, point, INK, 0.12);
    fill(pen, point, colour);
    drawChance(stage, toward(at, angle, 1.75), one, colour, INK);
  }
}
