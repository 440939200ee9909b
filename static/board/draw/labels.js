/** Lays out the text on the board. */

/** @import { Box, Point } from "../../lib/hex-layout.js" */
/** @import { Stage } from "./stage.js" */
import { hexKey, overlap } from "../../lib/hex-layout.js";
import { clipped } from "./glyphs.js";
import { FONT, INK } from "./palette.js";
import { newCanvas } from "./pen.js";

const MAX_KEPT = 600;
const LONGEST_NAME = 22;
const LONGEST_REMARK = 60;

/** A label's style. `urgent` hides the names under it, and `inside` keeps it from being cut off by the canvas's edge.
 * A `minor` one is left out where it would meet another.
 * @typedef {{ urgent?: boolean, minor?: boolean, inside?: boolean, colour?: string, pill?: string, size?: number, weight?: number, bare?: boolean, alpha?: number, near?: Point }} Style */

/** Queues labels while the layers draw, and then draws each on top, at the clearest of its spots. */
export class Labels {
  /** @type {Map<string, HTMLCanvasElement>} */
  #kept = new Map();
  /** @type {{ text: string, spots: Point[], style: Style, hangs?: number[] }[]} */
  #queue = [];
  /** Figures that were drawn straight on the field in this frame. @type {Box[]} */
  #figures = [];

  clear() {
    this.#kept.clear();
  }

  /** Discards the labels queued for this frame: all of them, or some. @param {(text: string) => boolean} unwanted */
  drop(unwanted = () => true) {
    this.#queue = this.#queue.filter(({ text }) => !unwanted(text));
  }

  /** Queues a creature's name. It goes below the token, or above it if that is much clearer.
   * @param {string} name @param {Point} centre @param {number} above @param {number} below how far to keep clear
   * @param {string} remark @param {string} [pill] */
  name(name, { x, y }, above, below, remark, pill) {
    this.#queue.unshift({
      text: clipped(name, LONGEST_NAME) + (remark && ` · ${clipped(remark, LONGEST_REMARK)}`),
      spots: [
        { x, y: y + below },
        { x, y: y - above },
      ],
      style: { size: 0.9, pill },
      hangs: pill ? [0, 1] : [0.1, 0.9],
    });
  }

  /** @param {string} text @param {Point[]} spots where it may go, the best first @param {Style} style */
  add(text, spots, style) {
    this.#queue.push({ text, spots, style });
  }

  /** Keeps labels off a figure in the field. A name that has nowhere else to go is left out. @param {Box} box */
  spare(box) {
    this.#figures.push(box);
  }

  /** How much of the field a label would take. @param {Stage} stage @param {string} text @param {Style} style */
  measure(stage, text, style) {
    const { width, height } = this.#image(text, typeSize(stage, style), style);
    return { x: width / stage.transform.scale, y: height / stage.transform.scale };
  }

  /** @param {Stage} stage */
  draw(stage) {
    const { pen, transform } = stage;
    const figures = this.#figures.splice(0).map(({ left, top, right, bottom }) => ({
      left: left * transform.scale + transform.x,
      top: top * transform.scale + transform.y,
      right: right * transform.scale + transform.x,
      bottom: bottom * transform.scale + transform.y,
    }));
    /** @type {Box[]} */
    const taken = [];
    const laid = this.#queue.splice(0).map(({ text, spots, style, hangs }) => {
      const image = this.#image(text, typeSize(stage, style), style);
      const boxes = spots.map(({ x, y }, index) => {
        const wanted = Math.round(x * transform.scale + transform.x - image.width / 2);
        const left = style.inside ? Math.max(0, Math.min(pen.canvas.width - image.width, wanted)) : wanted;
        const top = Math.round(y * transform.scale + transform.y - image.height * (hangs?.[index] ?? 0.5));
        return { left, top, right: left + image.width, bottom: top + image.height };
      });
      const cost = (/** @type {Box} */ box) =>
        8 * taken.filter((one) => overlap(one, box)).length +
        30 * figures.filter((one) => overlap(one, box)).length +
        crowding(stage, box) +
        gap(stage, box, style.near) +
        (style.near && box.bottom > stage.floor ? 20 : 0);
      const costs = boxes.length > 1 ? boxes.map((box, index) => cost(box) + (hangs ? 2.5 * index : 0)) : [0];
      const box = boxes[costs.indexOf(Math.min(...costs))];
      taken.push(box);
      return { image, box, style, named: !!hangs };
    });
    const urgent = [...figures, ...laid.filter(({ style }) => style.urgent).map(({ box }) => box)];
    stage.inPixels();
    for (const { image, box, style, named } of laid) {
      if (named && urgent.some((one) => overlap(one, box))) continue;
      if (style.minor && laid.some((one) => !one.style.minor && overlap(one.box, box))) continue;
      pen.globalAlpha = style.alpha ?? 1;
      pen.drawImage(image, box.left, box.top);
    }
    pen.globalAlpha = 1;
  }

  /** @param {string} text @param {number} px @param {Style} style */
  #image(text, px, { colour = "#fff", pill, weight = 650, bare }) {
    const key = [text, px, colour, pill, weight, bare].join("|");
    const kept = this.#kept.get(key);
    if (kept) return kept;
    if (this.#kept.size > MAX_KEPT) this.clear();
    const pen = newCanvas(1, 1);
    const font = `${weight} ${px}px ${FONT}`;
    pen.font = font;
    const { canvas } = pen;
    canvas.width = Math.ceil(pen.measureText(text).width + px * (pill ? 1.7 : 0.6));
    canvas.height = Math.ceil(px * (pill ? 1.9 : 1.55));
    const [x, y] = [canvas.width / 2, canvas.height / 2];
    Object.assign(pen, { font, textAlign: "center", lineJoin: "round", lineCap: "round" });
    if (pill) {
      Object.assign(pen, { strokeStyle: pill, lineWidth: canvas.height - 1 });
      pen.moveTo(y, y);
      pen.lineTo(canvas.width - y, y);
      pen.stroke();
    } else if (!bare) {
      Object.assign(pen, { strokeStyle: "rgb(15 18 21 / 0.85)", lineWidth: px * 0.28 });
      pen.strokeText(text, x, y + px * 0.36);
    }
    pen.fillStyle = pill ? INK : colour;
    pen.fillText(text, x, y + px * 0.36);
    this.#kept.set(key, canvas);
    return canvas;
  }
}

/** A label's font size, in device pixels. @param {Stage} stage @param {Style} style */
function typeSize({ camera, transform }, { size = 1 }) {
  const most = Math.max(34, Math.min(camera.width, camera.height) / 32);
  return Math.round(Math.min(most, Math.max(11.5, camera.scale * 0.42)) * (transform.scale / camera.scale) * size);
}

/** How far a label would be from what it names. @param {Stage} stage @param {Box} box @param {Point} [near] */
function gap({ transform }, box, near) {
  if (!near) return 0;
  const [x, y] = [near.x * transform.scale + transform.x, near.y * transform.scale + transform.y];
  return (
    Math.hypot(Math.max(0, box.left - x, x - box.right), Math.max(0, box.top - y, y - box.bottom)) / transform.scale
  );
}

/** The cost of a label's box: how much of the battle it covers, and whether it is off the screen.
 * @param {Stage} stage @param {Box} box */
function crowding({ pen, transform, layout, battle, busy }, box) {
  const off = box.left < 0 || box.top < 0 || box.right > pen.canvas.width || box.bottom > pen.canvas.height;
  let cost = off ? 100 : 0;
  for (const across of [0.03, 0.25, 0.5, 0.75, 0.97]) {
    for (const down of [0.25, 0.75]) {
      const [x, y] = [box.left + (box.right - box.left) * across, box.top + (box.bottom - box.top) * down];
      const hex = layout.hexAt({ x: (x - transform.x) / transform.scale, y: (y - transform.y) / transform.scale });
      cost += busy.has(hexKey(hex)) ? 3 : battle.bodiesAt(hex).length ? 1 : 0;
    }
  }
  return cost;
}
