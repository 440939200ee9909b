/** Draws each file's chance along the line of contact, and the two pyramids of the file that is pointed at. */

/** @import { Hex, Layout, Point } from "../../lib/hex-layout.js" */
/** @import { FileView } from "../../net/wire.js" */
/** @import { Spot } from "../draw/gestures.js" */
/** @import { Stage } from "../draw/stage.js" */
import { bearing, distance, grown, hexKey, isInside, middle, ORIGIN, sameHex, toward } from "../../lib/hex-layout.js";
import { drawPie } from "../draw/chance.js";
import { drawText, textWidth } from "../draw/glyphs.js";
import { heat, onHeat } from "../draw/heat.js";
import { drawPadlock } from "../draw/padlock.js";
import { AMBER, CREAM, INK, OURS, TONES } from "../draw/palette.js";
import { disc, fill, line, stroke } from "../draw/pen.js";
import { highlight } from "./marks.js";

const RADIUS = 0.56;
// In CSS pixels. A number in a smaller badge could not be read.
const MIN_RADIUS = 12.5;
const LONGEST_BAR = 3.4;
// Where a label may go from its pyramid, in twelfths of a half turn from straight behind.
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7];
const STONE = "#4a505d";
// A badge has a radius of 1, and its point lies along x.
const POINTED = new Path2D("M0.743 0.669A1 1 0 1 1 0.743 -0.669L1.42 0Z");
const ROUND = disc(ORIGIN, 1);

/** The middle of the hexside across which a file meets its foe.
 * @param {Layout} layout @param {Pick<FileView, "at" | "direction">} file */
const contactOf = (layout, { at, direction }) => toward(layout.centre(at), layout.angle(direction), -Math.sqrt(3) / 2);

/** The index of the file at a spot: by its badge, or else its foe or foremost man, or else its ranks.
 * @param {Layout} layout @param {FileView[]} files @param {Spot} spot */
export function fileAt(layout, files, { point, hex }) {
  const gaps = files.map((file) => {
    const gap = distance(contactOf(layout, file), point);
    if (gap < RADIUS * 1.2) return gap;
    if (sameHex(file.at, hex) || sameHex(file.ours[0], hex)) return 1 + gap;
    if (![...file.ours, ...file.theirs].some((one) => sameHex(one, hex))) return Number.POSITIVE_INFINITY;
    const turn = bearing(contactOf(layout, file), point) - layout.angle(file.direction);
    return 10 + gap * Math.abs(Math.sin(turn));
  });
  const least = Math.min(...gaps);
  return Number.isFinite(least) ? gaps.indexOf(least) : null;
}

/** Highlights a file's two pyramids, each labelled with its weight if that is known.
 * @param {Stage} stage @param {FileView} file */
export function drawPyramids(stage, file) {
  const { layout, labels } = stage;
  const { ours, theirs, label, blocked, rows, weights, direction } = file;
  stage.inField();
  highlight(stage, ours, `${OURS}b0`, OURS, 0.14);
  highlight(stage, theirs, `${AMBER}c0`, AMBER, 0.14);
  for (const hex of [...ours, ...theirs]) stage.busy.add(hexKey(hex));
  /** @param {string} text @param {Hex[]} hexes @param {number} way @param {string} pill */
  const tell = (text, hexes, way, pill) => {
    const near = middle(layout.centres(hexes));
    const spots = [2, 2.7, 3.4, 4.2, 5.4, 6.6, 8].flatMap((far) =>
      TURNS.map((turn) => toward(near, layout.angle(way) + (turn * Math.PI) / 12, far)),
    );
    labels.add(text, spots, { pill, near, size: 0.95 });
  };
  if (weights) tell(weights[0], ours, direction + 3, OURS);
  tell(weights?.[1] ?? (blocked ? rows[0].label : label), [file.at, ...theirs], direction, AMBER);
}

/** @param {Stage} stage @param {FileView} file @param {Point} at @param {number} radius @param {boolean} lit */
function drawChanceBadge(stage, { percent, band, direction, blocked, flanked }, at, radius, lit) {
  const { pen, layout } = stage;
  const [shape, colour] = blocked ? [ROUND, "#fff"] : [POINTED, onHeat(percent)];
  stage.inField(at, radius);
  pen.rotate(layout.angle(direction));
  stroke(pen, shape, INK, flanked ? 0.62 : 0.34);
  if (flanked) stroke(pen, shape, TONES.good, 0.44);
  fill(pen, shape, blocked ? STONE : heat(percent));
  stroke(pen, shape, lit ? "#fff" : flanked ? INK : CREAM, lit ? 0.22 : 0.1);
  if (blocked) {
    // An arrow up against a wall.
    stroke(pen, new Path2D("M0.45 -0.52V0.52M-0.55 0H0.12M-0.16 -0.3L0.14 0L-0.16 0.3"), colour, 0.19);
    return;
  }
  stage.inField(at, radius);
  if (band) {
    drawPie(pen, percent, ORIGIN, 0.6, colour);
    return;
  }
  const size = percent < 100 ? 0.98 : 0.72;
  const [figure, sign] = [textWidth(pen, `${percent}`, size), textWidth(pen, "%", 0.46)];
  drawText(pen, `${percent}`, { x: -sign / 2 + 0.02, y: 0 }, size, colour);
  drawText(pen, "%", { x: figure / 2 + 0.02, y: 0.17 * size }, 0.46, colour);
}

/** Chooses the files that get a badge. Where there is no room for all, the best and worst chances come first.
 * @param {FileView[]} files @param {Point[]} spots @param {number} apartBy @param {number | null} lit */
function numbered(files, spots, apartBy, lit) {
  const mean = files.reduce((sum, { percent }) => sum + percent, 0) / files.length;
  const striking = (/** @type {number} */ index) => (index === lit ? 200 : Math.abs(files[index].percent - mean));
  /** @type {number[]} */
  const chosen = [];
  for (const index of [...files.keys()].sort((a, b) => striking(b) - striking(a)))
    if (chosen.every((other) => distance(spots[other], spots[index]) > apartBy)) chosen.push(index);
  return chosen;
}

/** Draws the line of contact from afar: a dark band, with a bar for each file that is as long as its chance.
 * @param {Stage} stage @param {FileView[]} files @param {Point[]} spots */
function drawBars(stage, files, spots) {
  const { pen, layout } = stage;
  const bar = (/** @type {number} */ index, /** @type {number} */ share, path = new Path2D()) =>
    line([spots[index], toward(spots[index], layout.angle(files[index].direction), LONGEST_BAR * share)], path);
  const band = new Path2D();
  for (const index of files.keys()) bar(index, 1, band);
  stage.inField();
  stroke(pen, band, `${INK}e6`, 1.8);
  files.forEach(({ blocked, percent }, index) => {
    stroke(pen, bar(index, percent / 100), blocked ? STONE : heat(percent), 1);
  });
}

/** Where the files' badges go, the topmost last. @param {Stage} stage @param {FileView[]} files @param {number | null} lit */
function placeBadges(stage, files, lit) {
  const { layout, camera } = stage;
  const least = Math.max(MIN_RADIUS, Math.min(camera.width, camera.height) / 58) / camera.scale;
  const [radius, spots] = [Math.max(RADIUS, least), files.map((file) => contactOf(layout, file))];
  const crowded = radius > 0.85;
  const view = grown(stage.view, 2 * radius);
  const shown = numbered(files, spots, crowded ? radius * 5 : 0.4, lit).filter((index) => isInside(spots[index], view));
  const badges = shown.reverse().map((index) => {
    const at = crowded ? toward(spots[index], layout.angle(files[index].direction), -1.5 * radius - 0.7) : spots[index];
    return { index, at };
  });
  return { badges, radius, spots, crowded };
}

/** Where the padlocks go: on each beaten man's far side, clear of his badge. From afar they have no figures.
 * @param {Stage} stage @param {FileView[]} files @param {number} radius of a badge @param {boolean} crowded */
function placeLocks({ layout }, files, radius, crowded) {
  return files.flatMap((file) => {
    if (file.lock === undefined) return [];
    const far = crowded ? LONGEST_BAR + 1.2 : 1.42 * radius + 0.78;
    const at = toward(contactOf(layout, file), layout.angle(file.direction), far);
    return { at, radius: crowded ? 0.8 : 0.66 * radius, lock: crowded ? "" : file.lock };
  });
}

/** Discs that cover the files' badges and their points, for other figures to keep clear of.
 * @param {Stage} stage @param {FileView[]} files @returns {{ at: Point, radius: number }[]} */
export function badgeDiscs(stage, files) {
  const { badges, radius } = placeBadges(stage, files, null);
  return badges.flatMap(({ index, at }) => [
    { at, radius: radius * 1.15 },
    { at: toward(at, stage.layout.angle(files[index].direction), radius), radius: radius / 2 },
  ]);
}

/** @param {Stage} stage @param {FileView[]} files @param {number | null} lit */
export function drawChances(stage, files, lit) {
  const { badges, radius, spots, crowded } = placeBadges(stage, files, lit);
  if (crowded) drawBars(stage, files, spots);
  for (const { index, at } of badges)
    drawChanceBadge(stage, files[index], at, radius * (index === lit ? 1.2 : 1), index === lit);
  stage.inField();
  for (const { at, radius: size, lock } of placeLocks(stage, files, radius, crowded))
    drawPadlock(stage.pen, at, size, lock);
}
