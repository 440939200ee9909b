/** Draws each formation's banner behind its rear rank. A banner is also the handle for selecting and dragging. */

/** @import { Box, Hex, Point } from "../../lib/hex-layout.js" */
/** @import { Camera } from "../draw/camera.js" */
/** @import { Stage } from "../draw/stage.js" */
/** @import { DrawnFormation } from "./formations.js" */
import { bearing, between, distance, grown, middle, ORIGIN, overlap, toward, within } from "../../lib/hex-layout.js";
import { ICON_NAMES } from "../../net/icons.js";
import { clipped, drawIcon, drawText, textWidth } from "../draw/glyphs.js";
import { ALARM, AMBER, CREAM, darkSideColour, GOLD, INK, SKY } from "../draw/palette.js";
import { disc, fill, line, newCanvas, stroke } from "../draw/pen.js";
import { tailOf } from "../draw/side-shapes.js";

const USUAL_ICON = "round-shield";
const LONGEST_NAME = 22;
const MAX_KEPT = 200;
// A banner's height in CSS pixels, and the least that a finger can hit.
const [MIN_TALL, MAX_TALL, FINGER] = [27, 60, 44];
// The type size and the margin, as shares of a banner's height.
const [TYPE, MARGIN] = [0.44, 0.2];
// How far the camera pans before a banner that is out of view is placed again.
const STRIDE = 0.5;
const ASIDE = [0, 1.7, -1.7, 3.5, -3.5, 6, -6];
// How much further out each place is tried again, to get past those who crowd round the formation.
const FURTHER = [0, 1.6, 3.2];
// The costs of a place. Being cut off is better than hiding anyone who still fights.
const OVER_A_LANE = 0.3; // A banner's opacity there.
const COSTS = { underPage: 14, cutOff: 60, fallen: 8, fighter: 100, banner: 80 };

/** A banner's offset from the middle of its formation, now and before the last action. `settled` and `seenFrom` record
 * the battle and the camera when it was chosen.
 * @typedef {{ offset: Point, before: Point, settled: string, seenFrom: Point }} Placement */

/** The camera's final position, and the part of its view that no panel covers.
 * @typedef {{ camera: Camera, clearArea: Box }} CameraView */

/** @param {Point} at @param {Point} half @returns {Box} */
const boxAt = ({ x, y }, half) => ({ left: x - half.x, top: y - half.y, right: x + half.x, bottom: y + half.y });

/** @param {DrawnFormation} standing @returns {[string, string, string] | null} the word, its ground and its colour */
function tagOf({ formation, breached }) {
  if (breached) return ["BREACHED", ALARM, "#fff"];
  if (formation.wavering) return ["WAVERING", AMBER, INK];
  if (formation.scattered) return ["SCATTERED", CREAM, INK];
  return formation.hidden ? ["HIDDEN", SKY, INK] : null;
}

/** Paints a banner: a pennant in its side's shape, with the icon on a disc at its head.
 * @param {Stage} stage @param {DrawnFormation} standing @param {string} rim @param {number} tall in device pixels */
function paint(stage, standing, rim, tall) {
  const { name, banner, colour, hidden } = standing.formation;
  const [text, tag] = [clipped(name, LONGEST_NAME), tagOf(standing)];
  const wide = textWidth(stage.pen, text, TYPE);
  const tagWide = tag ? textWidth(stage.pen, tag[0], 0.28) + 0.5 : 0;
  const end = 1.15 + wide + tagWide + 0.5;
  const pen = newCanvas((end + 2 * MARGIN) * tall, (1 + 2 * MARGIN) * tall);
  pen.setTransform(tall, 0, 0, tall, MARGIN * tall, (MARGIN + 0.5) * tall);
  const tail = tailOf(colour).map(([across, cut]) => `L${end - 0.28 * cut} ${0.76 * across - 0.38}`);
  const cloth = new Path2D(`M0.5 -0.38${tail.join("")}H0.5Z`);
  const boss = disc({ x: 0.5, y: 0 }, 0.52);
  for (const part of [cloth, boss]) stroke(pen, part, "rgb(0 0 0 / 0.35)", 0.2);
  if (rim === "#fff") for (const part of [cloth, boss]) stroke(pen, part, "rgb(255 255 255 / 0.4)", 0.32);
  fill(pen, cloth, darkSideColour(colour));
  stroke(pen, cloth, rim, 0.05, hidden ? [0.1, 0.13] : []);
  fill(pen, boss, CREAM);
  stroke(pen, boss, rim === CREAM ? darkSideColour(colour) : rim, 0.06);
  drawIcon(pen, banner && ICON_NAMES.has(banner) ? banner : USUAL_ICON, { x: 0.5, y: 0 }, 0.74, darkSideColour(colour));
  drawText(pen, text, { x: 1.17 + wide / 2, y: 0 }, TYPE, "#fff");
  if (tag) {
    const [left, right] = [1.17 + wide + 0.3, 1.17 + wide + tagWide - 0.12];
    stroke(pen, line([left, right].map((x) => ({ x, y: 0 }))), tag[1], 0.44);
    drawText(pen, tag[0], { x: (left + right) / 2, y: 0 }, 0.28, tag[2]);
  }
  return pen.canvas;
}

/** Places for a banner, the best first: behind the part of the line that is in view, then on its flanks, then ahead.
 * @param {Stage} stage @param {DrawnFormation} standing @param {Point} half @param {Box} view */
function placesFor({ layout }, { formation, cells }, half, view) {
  const all = cells.map(({ at }) => at);
  const seen = all.filter((at) => within(boxAt(at, ORIGIN), view));
  const heart = middle(seen.length ? seen : all);
  const back = bearing(middle(formation.front.map((side) => toward(ORIGIN, layout.angle(side), 1))), ORIGIN);
  const clear = { x: half.x + 1.05, y: half.y + 1.05 };
  /** A point some way past the first place in a direction that is clear of every member.
   * @param {Point} from @param {number} angle @param {number} further */
  const out = (from, angle, further) => {
    const way = toward(ORIGIN, angle, 1);
    const [alongX, alongY] = [1 / (way.x || 1e-9), 1 / (way.y || 1e-9)];
    const [slackX, slackY] = [clear.x * Math.abs(alongX), clear.y * Math.abs(alongY)];
    let last = 0;
    // This loop allocates nothing, since it runs 36 times for each man in the frame in which a push arrives.
    for (const at of all) {
      const x = (at.x - from.x) * alongX;
      const y = (at.y - from.y) * alongY;
      const leaves = Math.min(x + slackX, y + slackY);
      if (leaves > last && Math.max(x - slackX, y - slackY) < leaves) last = leaves;
    }
    return toward(from, angle, last + further);
  };
  const places = FURTHER.flatMap((further) => [
    ...ASIDE.map((far) => out(toward(heart, back + Math.PI / 2, far), back, further)),
    ...[0.25, -0.25, 0.5, -0.5, 1].map((turn) => out(heart, back + turn * Math.PI, further)),
  ]);
  return seen.length ? [...places, ...places.map((at) => drawnIn(at, half, view))] : places;
}

/** The nearest place at which all of a banner is in view. @param {Point} at @param {Point} half @param {Box} view */
function drawnIn({ x, y }, half, view) {
  const { left, top, right, bottom } = grown(view, -0.1);
  return {
    x: Math.max(left + half.x, Math.min(right - half.x, x)),
    y: Math.max(top + half.y, Math.min(bottom - half.y, y)),
  };
}

/** The cost of the creatures that a box lies over. @param {Stage} stage @param {Box} box */
function covered({ layout, battle }, box) {
  const near = grown(box, 0.8);
  const under = layout.hexesIn(near).filter((hex) => within(boxAt(layout.centre(hex), ORIGIN), near));
  const bodies = under.flatMap((hex) => battle.bodiesAt(hex));
  return bodies.reduce((sum, { conditions }) => sum + (conditions.includes("dead") ? COSTS.fallen : COSTS.fighter), 0);
}

/** Places, caches and draws the banners, and finds the one at a point. */
export class Banners {
  /** @type {Map<string, HTMLCanvasElement>} */
  #images = new Map();
  /** @type {Map<string, Placement>} */
  #placements = new Map();
  /** The banners' boxes in the last frame. @type {{ id: string, box: Box, reach: Box }[]} */
  drawn = [];
  #news = 0;

  clear() {
    this.#images.clear();
  }

  /** Makes each banner choose its place again, after a change in the battle. @param {boolean} whole */
  update(whole) {
    this.#news++;
    if (whole) this.#placements.clear();
    for (const placement of this.#placements.values()) placement.before = placement.offset;
  }

  /** The id of the formation whose banner is at a point. `loosely` allows for a finger that lands a little outside.
   * @param {Point} point @param {boolean} loosely */
  at(point, loosely) {
    return this.drawn.findLast((one) => within(boxAt(point, ORIGIN), loosely ? one.reach : one.box))?.id ?? null;
  }

  /** @param {Stage} stage @param {DrawnFormation} standing @param {string} rim @param {number} tall */
  #image(stage, standing, rim, tall) {
    const { name, banner, colour, hidden } = standing.formation;
    const key = JSON.stringify([name, banner, colour, hidden, tagOf(standing), rim, tall]);
    if (this.#images.size > MAX_KEPT) this.clear();
    const image = this.#images.get(key) ?? paint(stage, standing, rim, tall);
    this.#images.set(key, image);
    return image;
  }

  /** Chooses a banner's place. It stays put while the camera pans, unless that takes it out of view.
   * @param {Stage} stage @param {DrawnFormation} resting @param {Point} half @param {CameraView} sight @param {Box[]} taken */
  #place(stage, resting, half, { camera, clearArea }, taken) {
    const { heart, formation } = resting;
    const old = this.#placements.get(formation.id);
    const from = (/** @type {Point} */ offset) => boxAt({ x: heart.x + offset.x, y: heart.y + offset.y }, half);
    // If another banner has moved onto this one, it looks for a new place, but only once for each such move.
    const intruders = old ? taken.filter((other) => overlap(other, from(old.offset))) : [];
    const settled = `${this.#news} ${half.x.toFixed(1)} ${camera.scale} ${intruders.map(({ left, top }) => [left, top])}`;
    let placement = old;
    const lost = old && !within(from(old.offset), clearArea) && distance(old.seenFrom, camera) > STRIDE;
    if (!placement?.settled.startsWith(settled) || lost) {
      const places = placesFor(stage, resting, half, camera.view);
      let [best, least] = [places[0], Number.POSITIVE_INFINITY];
      for (const [rank, at] of places.entries()) {
        if (rank >= least) break;
        const box = boxAt(at, half);
        const cut = within(box, clearArea) ? 0 : within(box, camera.view) ? COSTS.underPage : COSTS.cutOff;
        const clashes = taken.filter((other) => overlap(other, box)).length;
        const cost = rank + distance(at, places[0]) / 4 + cut + covered(stage, box) + COSTS.banner * clashes;
        if (cost < least) [best, least] = [at, cost];
      }
      const offset = { x: best.x - heart.x, y: best.y - heart.y };
      placement = { offset, before: old?.before ?? offset, settled, seenFrom: { x: camera.x, y: camera.y } };
      this.#placements.set(formation.id, placement);
    }
    taken.push(from(placement.offset));
    return placement;
  }

  /** @param {Stage} stage @param {DrawnFormation[]} standings @param {DrawnFormation[]} resting
   * @param {CameraView & { selected: string | null, progress: number, lanes: Hex[] }} how */
  draw(stage, standings, resting, how) {
    const [{ pen, transform }, { camera, selected, progress }] = [stage, how];
    const lanes = stage.layout.centres(how.lanes);
    const zoom = stage.camera.scale / camera.scale;
    const scale = transform.scale / zoom;
    const least = Math.max(MIN_TALL, Math.min(camera.width, camera.height) / 28);
    const tall = Math.round((Math.min(MAX_TALL, Math.max(least, camera.scale * 1.1)) * scale) / camera.scale);
    /** @type {Box[]} */
    const taken = [];
    stage.inPixels();
    this.drawn = standings.map((standing) => {
      const { formation, heart, acting } = standing;
      const image = this.#image(stage, standing, formation.id === selected ? "#fff" : acting ? GOLD : CREAM, tall);
      const half = { x: (image.width / 2 - MARGIN * tall) / scale, y: tall / 2 / scale };
      const rest = resting.find((one) => one.formation === formation) ?? standing;
      const placement = this.#place(stage, rest, half, how, taken);
      const offset = between(placement.before, placement.offset, progress);
      const at = { x: heart.x + offset.x, y: heart.y + offset.y };
      const [wide, high] = [image.width * zoom, image.height * zoom];
      const [x, y] = [at.x * transform.scale + transform.x - wide / 2, at.y * transform.scale + transform.y - high / 2];
      const box = boxAt(at, half);
      const inTheWay = lanes.some((point) => within(boxAt(point, ORIGIN), grown(box, 0.3)));
      pen.globalAlpha = inTheWay ? OVER_A_LANE : formation.hidden ? 0.8 : 1;
      pen.drawImage(image, Math.round(x), Math.round(y), wide, high);
      stage.keepOff(box);
      return { id: formation.id, box, reach: grown(box, Math.max(0, FINGER / 2 / camera.scale - half.y)) };
    });
    pen.globalAlpha = 1;
  }
}
