/** The battle map's canvas. */

/** @import { Hex } from "../lib/hex-layout.js" */
/** @import { Battle, News } from "../net/battle-store.js" */
/** @import { Drilling, Marks, MusterPreview, Prospects, Stakes, Strain, Threats, ThreatsAt } from "../net/wire.js" */
/** @import { Spot, Tool } from "./draw/gestures.js" */
import { boxAround, grown, Layout, within } from "../lib/hex-layout.js";
import { iconsLoading } from "../net/icons.js";
import { mapTiles, portraits } from "../net/pictures.js";
import { Animation, reducedMotion } from "./animation/animation.js";
import { EASES } from "./animation/effects.js";
import { Camera } from "./draw/camera.js";
import { listenForGestures } from "./draw/gestures.js";
import { Labels } from "./draw/labels.js";
import { BACKDROP, FONT } from "./draw/palette.js";
import { PendingImages } from "./draw/pending-images.js";
import { Stage } from "./draw/stage.js";
import { Doors } from "./ground/doors.js";
import { drawVeil, knownBounds } from "./ground/fog.js";
import { Ground } from "./ground/ground.js";
import { badgeDiscs, fileAt } from "./overlays/file-odds.js";
import { drawMuster, drawOrderAbove, drawOrderBelow } from "./overlays/formation-preview.js";
import { drawMarksAbove, drawMarksBelow, drawProspects } from "./overlays/marks.js";
import { drawPressure, drawPressureTip, strainAt } from "./overlays/pressure.js";
import { drawThreatMarks, drawThreatZones } from "./overlays/threats.js";
import { showCreatures, showRevealed } from "./overview.js";
import { Banners } from "./tokens/banners.js";
import { drawFormations, Formations } from "./tokens/formations.js";
import { Tokens } from "./tokens/tokens.js";

const SETTLE_MS = 140;
const GLIDE_MS = 550;

/**
 * @typedef {object} Overlay
 * @property {string | null} [selected]
 * @property {string[]} [chosen] the game master's selection of several
 * @property {Prospects | null} [prospects]
 * @property {Marks | null} [marks]
 * @property {string | null} [formation] the selected one
 * @property {Drilling | null} [drill] an order's preview, which is drawn with its `marks`
 * @property {number | null} [file] which of the drill's files is lit, while none is pointed at
 * @property {MusterPreview | null} [muster]
 */

/** Owns a canvas and its camera, and draws a battle's layers in order. It draws no frame while nothing changes. */
export class Board {
  canvas = document.createElement("canvas");
  pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  camera = new Camera();
  layout = new Layout({ orientation: "pointy", columns: 1, rows: 1 });
  labels = new Labels();
  animation = new Animation(this.layout);
  /** @type {Tool | null} */
  tool = null;
  /** @type {Overlay} */
  #overlay = {};
  /** @type {Overlay | null} */
  #stakes = null;
  /** @type {string | null} */
  #hovered = null;
  /** Where the mouse is, or a finger last tapped. @type {Spot | null} */
  #pointed = null;
  /** @type {Strain[]} */
  #strains = [];
  /** @type {[Threats | null, ThreatsAt | null]} */
  #threats = [null, null];
  #pendingImages = new PendingImages(() => this.redraw());
  #tokens = new Tokens(this.#pendingImages);
  #formations = new Formations();
  banners = new Banners();
  #ground = new Ground(this, this.#pendingImages);
  mapLabels = this.#ground.mapLabels;
  #doors = new Doors();
  #density = 1;
  #frame = 0;
  #settling = 0;
  #steered = false;
  /** Where and when the current camera glide started. @type {{ from: Camera, start: number } | null} */
  #glide = null;
  /** The largest share of the canvas's shorter side that a hex may take, when the camera is set automatically. */
  largestHex = 1 / 18;
  /** The most device pixels that are drawn for a CSS pixel. */
  maxPixelRatio = Number.POSITIVE_INFINITY;
  /** The shares of the canvas's height that the page's panels cover, which banners keep out of. */
  covered = { top: 0, bottom: 0 };
  /** Sets the camera's default view, which holds until someone moves it by hand. */
  home = () => this.showBattle();
  /** Called once the canvas has a new size. */
  resized = () => {};
  /** The clock for animations. A replay slows it. */
  now = () => performance.now();
  /** Draws on the ground, under the creatures. @type {(stage: Stage) => void} */
  underlay = () => {};
  /** Functions that draw over the creatures and under the labels. @type {Set<(stage: Stage) => void>} */
  drawHooks = new Set();
  /** Pings a spot for everyone, whatever the current tool. @type {(spot: Spot) => void} */
  ping = () => {};
  /** Called with the hex that is pointed at, if any. @type {(hex: Hex | undefined) => void} */
  onPoint = () => {};

  /** @param {Battle} battle */
  constructor(battle) {
    this.battle = battle;
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", "The battle map");
    battle.onNews((news) => this.#onNews(news));
    listenForGestures(this);
    const observer = new ResizeObserver(([entry]) => this.#resize(entry));
    try {
      observer.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(this.canvas); // Safari does not know that box.
    }
    document.fonts.load(`700 16px ${FONT}`).then(() => {
      this.#forgetGlyphs();
      this.redraw();
    });
  }

  /** Drops the cached images that were drawn before the font or an icon had loaded. */
  #forgetGlyphs() {
    this.labels.clear();
    this.banners.clear();
    this.#tokens.clear();
  }

  /** @param {ResizeObserverEntry} entry */
  #resize({ contentRect: { width, height }, devicePixelContentBoxSize }) {
    if (!width || !height) return;
    const ratio = Math.min(devicePixelRatio, this.maxPixelRatio);
    const exact = devicePixelContentBoxSize?.[0];
    // An emulated screen reports a box that does not match its pixel ratio.
    const trusted = ratio === devicePixelRatio && exact && Math.abs(exact.inlineSize - width * ratio) < 2;
    if (trusted) this.setSize(width, height, exact.inlineSize, exact.blockSize);
    else this.setSize(width, height, Math.round(width * ratio), Math.round(height * ratio));
  }

  /** Resizes the canvas, and draws.
   * @param {number} width @param {number} height in CSS pixels
   * @param {number} across @param {number} down in device pixels */
  setSize(width, height, across, down) {
    Object.assign(this.canvas, { width: across, height: down });
    this.#density = this.canvas.width / width;
    Object.assign(this.camera, { width, height });
    this.reframe();
    this.resized();
    this.#draw(this.now()); // At once, or the emptied canvas shows for a frame.
  }

  /** @param {News} news */
  #onNews(news) {
    const { setting } = this.battle;
    if (!setting) return;
    const resized = !!news.patch.setting && !this.layout.isSameField(new Layout(setting));
    if (news.whole || resized) {
      this.layout = new Layout(setting);
      this.animation = new Animation(this.layout);
      this.#tokens.clear();
    } else if (news.patch.cues || news.was.size) this.animation.play(news, this.battle, this.now());
    const anew = this.#ground.update(news, resized);
    this.#doors.update(this.battle, this.layout, anew || resized || !!news.patch.edges);
    for (const cache of [mapTiles, portraits]) cache.askAgain();
    this.#tokens.update(this.battle);
    this.#formations.update(this.battle);
    this.banners.update(news.whole);
    if (this.#pointed?.touch) this.point(null);
    if (news.another) this.goHome();
    else if (resized) this.reframe();
    this.redraw();
  }

  /** Waits for the map image and the portraits, and draws again. It is for pictures that are to be saved. */
  async drawWhenLoaded() {
    while (this.#pendingImages.any) {
      await this.#pendingImages.all();
      this.#draw(this.now());
    }
  }

  /** The part of the field that is in view and not covered by a panel. */
  get clearArea() {
    const [{ view }, { top, bottom }] = [this.camera, this.covered];
    const tall = view.bottom - view.top;
    return { ...view, top: view.top + tall * top, bottom: view.bottom - tall * bottom };
  }

  /** Returns the camera to its default view, unless someone has moved it by hand. */
  reframe() {
    if (!this.#steered) this.goHome();
  }

  goHome() {
    this.#steered = false;
    if (!this.battle.setting || !this.camera.width) return;
    this.home();
    this.#glide = null;
    this.#repaintAtScale();
  }

  /** The field or, on a screen that has fog as darkness, the part of it that is revealed. */
  get bounds() {
    return knownBounds(this.layout, this.#ground.darkness);
  }

  /** Frames all that is revealed or, failing that, all the creatures. */
  showBattle() {
    if (!(this.#ground.darkness && showRevealed(this))) showCreatures(this);
  }

  /** Applies a camera move made by hand, which stops automatic framing. @param {() => void} move */
  steer(move) {
    move();
    this.camera.keepNear(this.bounds);
    [this.#steered, this.#glide] = [true, null];
    // Until a zoom settles, the old pictures are stretched.
    const stretch = (this.camera.scale * this.#density) / this.#ground.tiles.scale;
    clearTimeout(this.#settling);
    if (stretch < 0.55 || stretch > 2.5) this.#repaintAtScale();
    else if (stretch !== 1) this.#settling = setTimeout(() => this.#repaintAtScale(), SETTLE_MS);
    this.redraw();
  }

  /** Moves the camera at once, and animates the picture toward it. Only for a screen that nobody points at.
   * @param {() => void} move */
  glide(move) {
    const [start, { x, y, scale }] = [this.now(), this.camera];
    const [from, under] = [this.#seen(start).copy(), this.#glide];
    move();
    const moved = x !== this.camera.x || y !== this.camera.y || scale !== this.camera.scale;
    this.#glide = moved && !reducedMotion.matches ? { from, start } : under;
    this.#repaintAtScale();
  }

  /** Whether the last frame was part of a camera glide. */
  get gliding() {
    return !!this.#glide;
  }

  /** @param {number} now */
  #seen(now) {
    if (this.#glide && now >= this.#glide.start + GLIDE_MS) this.#glide = null;
    const glide = this.#glide;
    return glide ? this.camera.interpolatedFrom(glide.from, EASES.both((now - glide.start) / GLIDE_MS)) : this.camera;
  }

  /** Moves the camera to bring some hexes into view, if they are not. @param {Hex[]} hexes */
  reveal(hexes, margin = 1.3, leastScale = 0) {
    if (!hexes.length || !this.camera.width) return;
    const box = boxAround(this.layout.centres(hexes), margin);
    if (within(grown(box, 0.7 - margin), this.camera.view)) return;
    this.camera.include(box, leastScale);
    this.#repaintAtScale();
  }

  #repaintAtScale() {
    const scale = this.camera.scale * this.#density;
    if (scale !== this.#ground.tiles.scale) {
      this.#ground.tiles.clear(scale);
      this.#tokens.clear(scale);
    }
    this.redraw();
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    this.point(spot);
    this.canvas.style.cursor = (this.#hovered || (spot && this.bannerAt(spot))) && this.tool ? "pointer" : "";
    this.tool?.hover?.(spot);
  }

  /** Sets the spot that is pointed at, which shows its creature's name or explains its file or pressure shield.
   * @param {Spot | null} spot */
  point(spot) {
    this.#hovered = (spot && this.battle.bodiesAt(spot.hex)[0]?.id) ?? null;
    this.#pointed = spot;
    this.onPoint(spot?.hex);
    this.redraw();
  }

  /** The formation whose banner is at a spot. @param {Spot} spot */
  bannerAt({ point, hex, touch, keyed }) {
    if (keyed) return null; // The keyboard's cursor could not otherwise reach the hexes under one.
    return this.banners.at(point, touch && !this.battle.bodiesAt(hex).length);
  }

  /** The index of the previewed file at a spot. @param {Spot} spot */
  fileAt(spot) {
    return fileAt(this.layout, this.overlay.drill?.files ?? [], spot);
  }

  /** Sets the pressure overlay, which stays whatever the current tool. @param {Strain[]} strains */
  showPressure(strains) {
    if (!strains.length && !this.#strains.length) return;
    this.#strains = strains;
    this.redraw();
  }

  /** Sets the Threats overlay, and who threatens the hex that is pointed at.
   * @param {Threats | null} threats @param {ThreatsAt | null} pointed */
  showThreats(threats, pointed) {
    if (!threats && !this.#threats[0]) return;
    this.#threats = [threats, pointed];
    this.redraw();
  }

  /** Shows the marks of an action that waits for dice. They replace the overlay, unless a new plan is being previewed.
   * @param {Stakes | null} stakes */
  showStakes(stakes) {
    if (!stakes && !this.#stakes) return;
    const { actor, marks, drill } = stakes ?? {};
    this.#stakes = stakes && (drill ? { formation: drill.formation, drill, marks } : { selected: actor, marks });
    this.redraw();
  }

  /** What is drawn for the selection and the preview. */
  get overlay() {
    const { marks, muster } = this.#overlay;
    return marks || muster ? this.#overlay : (this.#stakes ?? this.#overlay);
  }

  /** @param {Overlay} overlay */
  show(overlay) {
    // A finger does not leave the board as a mouse does.
    if (this.#pointed?.touch && overlay.file !== this.#overlay.file && overlay.drill) this.#pointed = null;
    this.#overlay = overlay;
    this.redraw();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw(this.now());
    });
  }

  /** @param {number} now */
  #draw(now) {
    const [{ pen, canvas }, camera] = [this, this.#seen(now)];
    pen.resetTransform();
    pen.fillStyle = BACKDROP;
    if (!this.battle.setting || !camera.width) return pen.fillRect(0, 0, canvas.width, canvas.height);
    const stage = new Stage({ ...this, camera }, this.#density, now);
    this.#ground.draw(stage);
    this.labels.draw(stage);

    const playing = this.animation.playing(now);
    this.#drawPlay(stage);
    this.#pendingImages.expect(iconsLoading(), () => this.#forgetGlyphs());
    if (playing || this.#glide) this.redraw();
  }

  /** Draws every layer above the ground. @param {Stage} stage */
  #drawPlay(stage) {
    const { now } = stage;
    const { animation, layout } = this;
    const { selected = null, chosen = [], prospects, marks, formation = null, drill, file, muster } = this.overlay;
    const [standings, ghosts] = [this.#formations.standing(stage, animation), marks?.ghosts ?? []];
    const lit = (this.#pointed && this.fileAt(this.#pointed)) ?? (drill?.files[file ?? -1] ? (file ?? null) : null);
    const strains = animation.moving(now) ? [] : this.#strains;
    const strain = lit === null && this.#pointed && strainAt(layout, strains, this.#pointed);
    const [threats, threatened] = this.#threats;
    this.underlay(stage);
    if (threats) drawThreatZones(stage, threats);
    drawFormations(stage, standings, formation);
    animation.drawEffects(stage, true);
    if (prospects)
      drawProspects(
        stage,
        marks?.cone ? { ...prospects, cone: null } : prospects,
        !!(marks?.lane || marks?.pyramid || marks?.door || (marks?.path && prospects.lanes.length)),
      );
    if (marks) drawMarksBelow(stage, marks, !!drill);
    if (drill) drawOrderBelow(stage, drill, ghosts, lit);
    const hovered = marks?.pyramid || lit !== null || strain ? null : this.#hovered;
    this.#tokens.draw(stage, animation, { selected, chosen, hovered });
    if (this.battle.fog?.veil) drawVeil(stage, this.battle.fog);
    this.#doors.draw(stage, animation.doorBlows(now));
    if (strains.length) {
      const dimmed = lit !== null || marks?.pyramid ? [] : standings;
      drawPressure(stage, strains, dimmed, badgeDiscs(stage, drill?.files ?? []));
    }
    const how = {
      selected: formation,
      progress: animation.progress(now),
      camera: this.camera,
      clearArea: this.clearArea,
      lanes: [...(marks?.lane?.hexes ?? []), ...(drill?.lanes.flat() ?? [])],
    };
    this.banners.draw(stage, standings, this.#formations.resting(stage), how);
    // A collision's preview has figures and arrows of its own.
    if (threats && !animation.moving(now) && !marks?.pyramid && !drill?.files.length)
      drawThreatMarks(stage, threats, threatened);
    if (marks) drawMarksAbove(stage, marks);
    if (drill) drawOrderAbove(stage, drill, ghosts, lit);
    if (muster) drawMuster(stage, muster);
    this.tool?.draw?.(stage);
    animation.draw(stage);
    for (const draw of this.drawHooks) draw(stage);
    this.labels.draw(stage);
    if (strain) drawPressureTip(stage, strain);
  }
}
