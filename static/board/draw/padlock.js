/** Draws the padlock that stands for locked shields. */

/** @import { Point } from "../../lib/hex-layout.js" */
import { drawText, textWidth } from "./glyphs.js";
import { INK } from "./palette.js";
import { fill, stroke } from "./pen.js";

export const STEEL = "#dbe7f5";
// A tag is 2 tall.
const BODY = new Path2D("M-0.48 -0.12h0.96v0.76h-0.96Z");
const SHUT = new Path2D("M-0.28 -0.1v-0.22a0.28 0.28 0 0 1 0.56 0v0.22");
const SPRUNG = new Path2D("M-0.28 -0.1v-0.34a0.28 0.28 0 0 1 0.53 -0.13");
const TEXT = 1.25;

/** Draws a pill with a padlock and perhaps a word or two. `radius` is half its height.
 * @param {CanvasRenderingContext2D} pen @param {Point} at @param {number} radius @param {string} text
 * @param {{ colour?: string, open?: boolean }} [look] */
export function drawPadlock(pen, at, radius, text, { colour = STEEL, open = false } = {}) {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(radius, radius);
  const words = text ? textWidth(pen, text, TEXT) + 0.15 : 0;
  const pill = new Path2D();
  pill.roundRect(-1 - words / 2, -1, 2 + words, 2, 1);
  stroke(pen, pill, INK, 0.36);
  fill(pen, pill, colour);
  if (text) drawText(pen, text, { x: 0.6, y: 0.03 }, TEXT, INK);
  pen.translate(-words / 2, 0);
  fill(pen, BODY, INK);
  stroke(pen, open ? SPRUNG : SHUT, INK, 0.19);
  pen.restore();
}
