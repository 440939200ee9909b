/** Draws the pressure overlay: a shield on each open hexside of a line, brighter the likelier it is to give way. */

/** @import { Layout, Point } from "../../lib/hex-layout.js" */
/** @import { Strain } from "../../net/wire.js" */
/** @import { Spot } from "../draw/gestures.js" */
/** @import { Stage } from "../draw/stage.js" */
/** @import { DrawnFormation } from "../tokens/formations.js" */
import { distance, hexKey, sameHex, toward } from "../../lib/hex-layout.js";
import { chanceText, drawPie } from "../draw/chance.js";
import { heat } from "../draw/heat.js";
import { drawPadlock } from "../draw/padlock.js";
import { CREAM, FONT, INK } from "../draw/palette.js";
import { disc, fill, stroke } from "../draw/pen.js";

const FACES = { front: "Front", flank: "Flank", rear: "Rear" };
const [INNER, THIN, OUTER, HALF_TURN] = [0.46, 0.67, 0.83, Math.PI / 6];
const LEGIBLE = 17; // The least scale at which a figure can be read on a token.
const TIP_LETTERS = 36;
// How far a figure may go from its man's middle, and which ways, in twelfths of a turn from straight behind.
const SHIFTS = [0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 1.05];
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4];

/** @typedef {{ at: Point, radius: number }} Disc */

/** @type {WeakMap<Strain[], { inner: number, all: Path2D, byChance: Map<number, Path2D> }>} */
const traced = new WeakMap();

/** @param {Layout} layout @param {Strain} strain */
const placeOf = (layout, { at, direction }) => toward(layout.centre(at), layout.angle(direction), 0.7);

/** @param {Layout} layout @param {Strain[]} strains @param {number} inner */
function trace(layout, strains, inner) {
  const [all, byChance] = [new Path2D(), /** @type {Map<number, Path2D>} */ (new Map())];
  for (const strain of strains) {
    const path = byChance.get(strain.percent) ?? new Path2D();
    byChance.set(strain.percent, path);
    for (const each of [all, path]) traceShield(layout, strain, each, inner);
  }
  return { inner, all, byChance };
}

/** Traces a shield on the token's rim, so that it is clear whose it is. An unengaged flank gets a thin one.
 * @param {Layout} layout @param {Strain} strain @param {Path2D} path */
function traceShield(layout, { at, sides, face, touched }, path, inner = INNER) {
  const [centre, from] = [layout.centre(at), inner && face !== "front" && !touched ? THIN : inner];
  // Neighbouring hexsides make one arc. Directions go against the canvas's angles.
  for (const side of sides.filter((way) => !sides.includes((way + 5) % 6))) {
    let run = 1;
    while (sides.includes((side + run) % 6)) run++;
    const start = layout.angle(side) + HALF_TURN;
    const [end, first] = [start - 2 * HALF_TURN * run, toward(centre, start, OUTER)];
    path.moveTo(first.x, first.y);
    path.arc(centre.x, centre.y, OUTER, start, end, true);
    path.arc(centre.x, centre.y, from, end, start);
    path.closePath();
  }
  return path;
}

/** The spot nearest to a man's middle where his figure is clear of some discs, behind him for choice.
 * @param {Layout} layout @param {Strain} strain @param {Disc[]} taken */
function clearSpot(layout, { at, direction }, taken) {
  const centre = layout.centre(at);
  const near = taken.filter((one) => distance(one.at, centre) < one.radius + INNER + SHIFTS[SHIFTS.length - 1]);
  for (const far of SHIFTS) {
    for (const turn of TURNS) {
      const spot = toward(centre, layout.angle(direction + 3) + turn * HALF_TURN, far);
      if (near.every((one) => distance(one.at, spot) >= one.radius + INNER * 0.9)) return spot;
    }
  }
  return centre;
}

/** Writes a chance on each man: that of his weakest engaged face, or else of his front.
 * @param {Stage} stage @param {Strain[]} strains @param {Disc[]} taken */
function writeChances(stage, strains, taken) {
  const { pen, layout, camera, transform } = stage;
  const ranked = strains.filter((one) => one.touched || one.face === "front");
  ranked.sort((a, b) => Number(a.touched) - Number(b.touched) || b.percent - a.percent);
  const density = transform.scale / camera.scale;
  pen.save();
  pen.setTransform(density, 0, 0, density, 0, 0);
  Object.assign(pen, { font: `750 ${camera.scale * 0.52}px ${FONT}`, textAlign: "center", textBaseline: "middle" });
  for (const strain of new Map(ranked.map((one) => [hexKey(one.at), one])).values()) {
    const { percent, band } = strain;
    const { x, y } = camera.toScreen(clearSpot(layout, strain, taken));
    fill(pen, disc({ x, y }, camera.scale * INNER), `${INK}e0`);
    pen.fillStyle = "#fff";
    if (band) drawPie(pen, percent, { x, y }, camera.scale * 0.36, "#fff");
    else pen.fillText(String(Math.round(percent)), x, y + camera.scale * 0.03, camera.scale * 0.85);
  }
  pen.restore();
}

/** The shield nearest to a spot, preferring those in the hex that is pointed at.
 * @param {Layout} layout @param {Strain[]} strains @param {Spot} spot */
export function strainAt(layout, strains, { point, hex }) {
  const gaps = strains.map((one) => distance(placeOf(layout, one), point) - (sameHex(one.at, hex) ? 0.6 : 0));
  const least = Math.min(...gaps);
  return least < 0.8 ? strains[gaps.indexOf(least)] : null;
}

/** Draws the shields. The formations are dimmed, so that their colours are not mistaken for a chance.
 * @param {Stage} stage @param {Strain[]} strains @param {DrawnFormation[]} standings those that may be
 * @param {Disc[]} taken where other figures will be drawn */
export function drawPressure(stage, strains, standings, taken) {
  const { pen, layout, camera, battle } = stage;
  // From afar a rim would be too thin to have a colour.
  const [kept, inner] = [traced.get(strains), camera.scale > 14 ? INNER : 0];
  const paths = kept?.inner === inner ? kept : trace(layout, strains, inner);
  traced.set(strains, paths);
  stage.inField();
  const strained = new Set(strains.map(({ at }) => battle.creaturesAt(at)[0]?.formation));
  for (const { formation, shape } of standings) if (strained.has(formation.id)) fill(pen, shape.area, `${INK}90`);
  if (inner) stroke(pen, paths.all, INK, 0.12);
  for (const [percent, path] of paths.byChance) fill(pen, path, heat(100 - percent));
  if (inner) stroke(pen, paths.all, CREAM, 0.035);
  if (camera.scale > LEGIBLE) writeChances(stage, strains, taken);
  // A push's preview has padlocks of its own.
  const previewed = (/** @type {Strain} */ { at }) => taken.some((one) => distance(one.at, layout.centre(at)) < 1);
  const locked = strains.filter((one) => one.lock !== undefined && !previewed(one));
  for (const { at, direction, lock = "" } of new Map(locked.map((one) => [hexKey(one.at), one])).values()) {
    const behind = toward(layout.centre(at), layout.angle(direction + 3), 0.8);
    drawPadlock(pen, behind, camera.scale > LEGIBLE ? 0.34 : 0.6, camera.scale > LEGIBLE ? lock : "");
  }
}

/** @param {string} text */
function wrapped(text) {
  const lines = [""];
  for (const word of text.split(/ (?!lb)/)) {
    if (lines[lines.length - 1].length + word.length > TIP_LETTERS) lines.push("");
    lines[lines.length - 1] += `${word} `;
  }
  return lines.map((one) => one.trim()).filter(Boolean);
}

/** Draws the tooltip that explains one hexside's chance, kept within the screen.
 * @param {Stage} stage @param {Strain} strain */
export function drawPressureTip(stage, strain) {
  const { pen, layout, camera, transform } = stage;
  stage.inField();
  stroke(pen, traceShield(layout, strain, new Path2D()), "#fff", 0.11);
  const lines = [`${FACES[strain.face]} · ${chanceText(strain)} to hold`, ...wrapped(strain.why)];
  const density = transform.scale / camera.scale;
  const px = Math.min(22, Math.max(13, camera.scale * 0.36));
  const font = (/** @type {number} */ row) => `${row ? 450 : 700} ${px}px ${FONT}`;
  const widths = lines.map((text, row) => Object.assign(pen, { font: font(row) }).measureText(text).width);
  const [wide, tall] = [Math.max(...widths) + 2 * px, (lines.length * 1.35 + 0.9) * px];
  const [at, clear] = [camera.toScreen(placeOf(layout, strain)), Math.max(24, camera.scale * 1.1)];
  const left = Math.max(4, Math.min(camera.width - wide - 4, at.x - wide / 2));
  const top = at.y - clear - tall > 4 ? at.y - clear - tall : at.y + clear;
  pen.setTransform(density, 0, 0, density, left * density, top * density);
  const card = new Path2D();
  card.roundRect(0, 0, wide, tall, px / 2);
  fill(pen, card, `${INK}f2`);
  stroke(pen, card, heat(100 - strain.percent), 2);
  lines.forEach((text, row) => {
    Object.assign(pen, { font: font(row), fillStyle: row ? "#c6cad1" : "#fff", textAlign: "left" });
    pen.fillText(text, px, (row * 1.35 + 1.45) * px);
  });
}
