/** The canvas that previews a map image. */

/** @import { Spot, Tool } from "../board/draw/gestures.js" */
/** @import { Pen } from "../board/draw/pen.js" */
/** @import { Box, Point } from "../lib/hex-layout.js" */
/** @import { BackdropSpec, EdgeView } from "../net/wire.js" */
import { Camera } from "../board/draw/camera.js";
import { listenForGestures } from "../board/draw/gestures.js";
import { drawText, textWidth } from "../board/draw/glyphs.js";
import { AMBER, BACKDROP, INK } from "../board/draw/palette.js";
import { disc, fill, line, stroke } from "../board/draw/pen.js";
import { PendingImages } from "../board/draw/pending-images.js";
import { cornersOfImage, cornersThrough, drawBackdrop, imageTransform } from "../board/ground/backdrop.js";
import { paintBuilt } from "../board/ground/doors.js";
import { boxAround, distance, grown, intersection, Layout, step, toward } from "../lib/hex-layout.js";

// The image's longer side in the camera's units, which leaves the camera room to come close to single pixels.
const SPAN = 100;
const MIN_HEX_PX = 3.5;
const GRIP_PX = 16;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** What the preview shows. `marks` are in the image's pixels. A backdrop with no picture only frames the edges.
 * @typedef {{ backdrop: BackdropSpec, layout: Layout, edges: EdgeView[], marks: Point[] }} Scene */

/** Draws an image with the hex grid over it, and takes alignment marks. The grid moves, not the image. */
export class MapPreview {
  canvas = document.createElement("canvas");
  camera = new Camera();
  layout = new Layout({ orientation: "pointy", columns: 1, rows: 1 });
  /** Called to set a mark: a given one, or else the next. @type {((at: Point, which?: number) => void) | null} */
  onMark = null;
  /** @type {Scene | null} */
  #scene = null;
  #pendingImages = new PendingImages(() => this.redraw());
  #observer = new ResizeObserver(() => this.fit());
  #frame = 0;
  #held = -1;
  #keyed = false;

  /** @type {Tool} */
  tool = {
    tap: ({ point }) => this.#mark(point),
    grab: (spot) => {
      this.#held = this.#markAt(spot);
      return this.#held >= 0;
    },
    drag: ({ point }) => this.#mark(point, this.#held),
  };

  constructor() {
    this.canvas.addEventListener("keydown", (event) => this.#press(event));
    this.canvas.addEventListener("pointerdown", () => (this.#keyed = false));
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.canvas.setAttribute(
      "aria-label",
      "The map. Arrows move it, with Shift finely, plus and minus zoom, and Enter marks the middle.",
    );
    this.#observer.observe(this.canvas);
    listenForGestures(this);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.redraw();
  }

  /** The image's pixels in a unit of the camera's. */
  get #grain() {
    return Math.max(...(this.#scene?.backdrop.pixels ?? [1])) / SPAN;
  }

  /** @returns {Box} */
  get #extent() {
    const [wide, tall] = this.#scene?.backdrop.pixels ?? [1, 1];
    return { left: 0, top: 0, right: wide / this.#grain, bottom: tall / this.#grain };
  }

  fit() {
    const { camera, canvas } = this;
    if (!canvas.clientWidth) return;
    const { width, height } = canvas.getBoundingClientRect();
    Object.assign(camera, { width, height });
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    camera.centreOn(this.#extent, camera.scaleFor(grown(this.#extent, 1.5)));
    this.#draw();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.steer(() => this.camera.zoom(factor));
  }

  get #middle() {
    return { x: this.camera.width / 2, y: this.camera.height / 2 };
  }

  /** @param {() => void} move */
  steer(move) {
    move();
    this.camera.keepNear(this.#extent);
    this.redraw();
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    this.canvas.style.cursor = !this.onMark ? "grab" : spot && this.#markAt(spot) >= 0 ? "move" : "crosshair";
  }

  point() {}

  ping() {}

  /** @param {Spot} spot */
  #markAt({ point }) {
    const here = this.camera.toScreen(point);
    return this.#marksOnScreen.findIndex((mark) => distance(mark, here) < GRIP_PX);
  }

  get #marksOnScreen() {
    return (this.#scene?.marks ?? []).map(({ x, y }) =>
      this.camera.toScreen({ x: x / this.#grain, y: y / this.#grain }),
    );
  }

  /** @param {Point} point @param {number} [which] */
  #mark({ x, y }, which) {
    const { right, bottom } = this.#extent;
    if (x >= 0 && y >= 0 && x <= right && y <= bottom) this.onMark?.({ x: x * this.#grain, y: y * this.#grain }, which);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [way, far] = [ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)], event.shiftKey ? 1 : 20];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) this.steer(() => this.camera.pan(way[0] * far, way[1] * far));
    else if (["+", "=", "-"].includes(event.key)) this.zoom(event.key === "-" ? 0.8 : 1.25);
    else if (["Enter", " "].includes(event.key)) this.#mark(this.camera.toField(this.#middle));
    else return;
    this.#keyed = true;
    event.preventDefault();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const [pen, { camera }] = [/** @type {Pen} */ (this.canvas.getContext("2d", { alpha: false })), this];
    if (!this.#scene || !camera.width) return;
    const { backdrop, layout, edges } = this.#scene;
    const density = this.canvas.width / camera.width;
    const toScreen = new DOMMatrix()
      .scale(camera.scale)
      .translate(-camera.x, -camera.y)
      .scale(1 / this.#grain)
      .multiply(imageTransform(backdrop).inverse());
    const screen = { left: 0, top: 0, right: camera.width, bottom: camera.height };
    const [view, scale] = [
      boxAround(cornersThrough(screen, toScreen.inverse()), 0),
      Math.hypot(toScreen.a, toScreen.b),
    ];
    pen.resetTransform();
    pen.fillStyle = BACKDROP;
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    pen.setTransform(new DOMMatrix().scale(density).multiply(toScreen));
    if (backdrop.picture) this.#pendingImages.expect(drawBackdrop(pen, backdrop, view, scale * density));
    else fill(pen, line(cornersOfImage(backdrop)), "#686b6c");
    if (scale >= MIN_HEX_PX) drawGrid(pen, backdrop, layout, view, scale, !!this.onMark);
    paintBuilt(pen, layout, edges, true);
    pen.setTransform(density, 0, 0, density, 0, 0);
    if (scale < MIN_HEX_PX) drawAdvice(pen, "Zoom in to see the hexes", camera.width / 2);
    drawMarks(pen, this.#marksOnScreen, this.#keyed && this.onMark ? this.#middle : null);
  }
}

/** Draws the hex grid. During alignment it is `bright`, to stand out from any grid in the image.
 * @param {Pen} pen @param {BackdropSpec} backdrop @param {Layout} layout @param {Box} view @param {number} scale
 * @param {boolean} bright */
function drawGrid(pen, backdrop, layout, view, scale, bright) {
  const [corners, grid] = [cornersOfImage(backdrop), new Path2D()];
  const shown = intersection(view, boxAround(corners, 0));
  const orientation = layout.pointy ? "pointy" : "flat";
  const endless = new Layout({ orientation, columns: 1e4, rows: 1e4, first_column: -5e3, first_row: -5e3 });
  for (const hex of endless.hexesIn(shown))
    for (const side of [0, 4, 5]) endless.traceEdge(grid, [hex, step(hex, side)]);
  pen.save();
  pen.clip(line(corners));
  pen.globalAlpha = Math.min(1, scale / 12) * (bright ? 1 : 0.4);
  if (scale > 8) stroke(pen, grid, "rgb(0 0 0 / 0.4)", 2.6 / scale);
  stroke(pen, grid, bright ? "#5fe0ff" : "#fff", 1 / scale);
  pen.restore();
}

/** @param {Pen} pen in screen pixels @param {string} text @param {number} x */
function drawAdvice(pen, text, x) {
  const [plate, half] = [new Path2D(), textWidth(pen, text, 13) / 2 + 12];
  plate.roundRect(x - half, 18, 2 * half, 28, 8);
  fill(pen, plate, INK);
  drawText(pen, text, { x, y: 32 }, 13, "#fff");
}

/** @param {Pen} pen in screen pixels @param {Point[]} marks @param {Point | null} sight where Enter would mark */
function drawMarks(pen, marks, sight) {
  const rings = new Path2D();
  for (const at of sight ? [...marks, sight] : marks)
    for (const angle of [0, Math.PI / 2]) line([toward(at, angle, -7), toward(at, angle, 7)], rings);
  for (const mark of marks) disc(mark, 11, rings);
  stroke(pen, line(marks), AMBER, 1.5, [2, 6]);
  stroke(pen, rings, INK, 4);
  stroke(pen, rings, AMBER, 1.8);
  if (marks.length < 2) return;
  for (const [index, { x, y }] of marks.entries()) {
    fill(pen, disc({ x: x + 17, y: y - 17 }, 9), INK);
    drawText(pen, `${index + 1}`, { x: x + 17, y: y - 17 }, 12, AMBER);
  }
}
