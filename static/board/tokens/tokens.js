/** Draws the creatures. Each appearance is cached as a sprite, which is five times cheaper to draw again. */

/** @import { Point } from "../../lib/hex-layout.js" */
/** @import { Battle } from "../../net/battle-store.js" */
/** @import { Token } from "../../net/wire.js" */
/** @import { PendingImages } from "../draw/pending-images.js" */
/** @import { Stage } from "../draw/stage.js" */
/** @import { Grip } from "./holds.js" */
import { bearing, between, footprintHexes, step, toward } from "../../lib/hex-layout.js";
import { height, stacking } from "../../net/battle-store.js";
import { AMBER, CREAM, DANGER, GOLD, INK } from "../draw/palette.js";
import { fill, line, newCanvas, stroke } from "../draw/pen.js";
import { fetchPortrait, loadedPortrait } from "../draw/portrait.js";
import { hemOf, numberOf, SWARM, swarmed, wearsMuch, wornBy } from "./badges.js";
import { drawHolds } from "./holds.js";
import { drawBadgesOf, drawFigure, edgeOf, iconOf, initials, LYING, liesFlat, outline, shapeOf } from "./token-art.js";
import { drawDropped, drawSetSpear } from "./weapons.js";

const MAX_SPRITES = 1500;
const MAX_NOTABLES = 3;
// More names than this in view cannot be read, and cost more to lay out than all the rest of a frame.
const MAX_NAMES = 60;
// The directions in which bodies stick out from under another.
const UNDERNEATH_ANGLES = [1.57, 2.7, 0.45, 3.9];

/** `worn` is the badges alone, made when an arm or a spear has to pass under them.
 * @typedef {{ image: HTMLCanvasElement, worn?: HTMLCanvasElement, half: Point, shape: ReturnType<typeof shapeOf>,
 *   edge: ReturnType<typeof edgeOf> }} Sprite */
/** A body as it is drawn in this frame.
 * @typedef {{ body: Token, rider?: Token, at: Point, size: number, sprite: Sprite }} Placed */
/** A name to be written. `pointed` is whether the turn's arrow is over its bearer.
 * @typedef {{ placed: Placed, hovered: boolean, crowded: boolean, pointed: boolean }} Naming */
/** What the token layers ask of an animation. `Animation` implements it.
 * @typedef {object} Motion
 * @property {(token: Token, battle: Battle, now: number) =>
 *   { body: Token, rider?: Token, at: Point, size: number, spin: number, moving: boolean }} pose
 * @property {(now: number) => boolean} moving
 * @property {(now: number) => Token[]} mounting
 * @property {(held: Token[], now: number) => Grip[]} grips */
/** @typedef {{ selected: string | null, hovered: string | null, chosen: string[] }} Marked */

/** @param {Token | undefined} token */
const lookOf = (token) =>
  token &&
  [
    numberOf(token),
    iconOf(token) ?? initials(token.name),
    token.colour,
    token.icon,
    loadedPortrait(token) && token.portrait,
    token.facing,
    token.footprint,
    token.size,
    token.conditions,
    token.hidden,
    wornBy(token),
  ].join("|");

/** Whether it has a name of its own, and not a number. @param {Token} token */
const notable = ({ name }) => !/ \d+$/.test(name);

/** The ids of formation members who go unnamed: all but a few with names of their own, such as a captain.
 * @param {Token[]} tokens */
function rankAndFile(tokens) {
  const members = tokens.filter((token) => token.formation && !swarmed(token));
  /** @type {Map<string | undefined, number>} */
  const counts = new Map();
  for (const { formation } of members.filter(notable)) counts.set(formation, (counts.get(formation) ?? 0) + 1);
  const unnamed = members.filter((one) => !notable(one) || (counts.get(one.formation) ?? 0) > MAX_NOTABLES);
  return new Set(unnamed.map(({ id }) => id));
}

/** The layer of creatures: keeps their drawing order and their sprites. */
export class Tokens {
  /** @type {Map<string, Sprite>} */
  #sprites = new Map();
  /** Each token's last sprite, which saves most frames from building its key. @type {WeakMap<Token, Sprite>} */
  #lastUsed = new WeakMap();
  /** Bodies, the lowest first. @type {Token[]} */
  #order = [];
  /** The creatures that are held. @type {Token[]} */
  #held = [];
  /** The creatures that have a weapon on the ground. @type {Token[]} */
  #disarmed = [];
  /** The id of the body whose turn it is, if only one acts. @type {string | undefined} */
  #lone;
  /** Members of formations who go unnamed. @type {Set<string>} */
  #rankAndFile = new Set();
  /** The ids of those who are drawn dimmed. @type {Set<string>} */
  #dimmed = new Set();
  /** The same, once the animation has ended. @type {Set<string>} */
  #done = this.#dimmed;
  #scale = 1;
  #pendingImages;

  /** @param {PendingImages} pendingImages */
  constructor(pendingImages) {
    this.#pendingImages = pendingImages;
  }

  clear(scale = this.#scale) {
    this.#sprites.clear();
    this.#lastUsed = new WeakMap();
    this.#scale = scale;
  }

  /** @param {Battle} battle */
  update(battle) {
    const tokens = [...battle.tokens.values()];
    this.#order = tokens.filter((token) => !token.rides && !token.conditions.includes("left")).sort(stacking);
    this.#held = tokens.filter((token) => token.holds);
    this.#rankAndFile = rankAndFile(tokens);
    this.#disarmed = tokens.filter((token) => token.dropped);
    const band = battle.clock.individual ? this.#order.filter((body) => battle.actsNow(body)) : [];
    const able = band.length > 1 ? band.filter((body) => !body.conditions.includes("down")) : band;
    this.#lone = able.length === 1 ? able[0].id : undefined;
    const { done } = battle.progress;
    [this.#done, this.#dimmed] = [done, new Set([...this.#dimmed].filter((id) => done.has(id)))];
    this.#lastUsed = new WeakMap();
  }

  /** @param {Point} half */
  #sheet(half) {
    const pen = newCanvas(2 * half.x, 2 * half.y);
    pen.setTransform(this.#scale, 0, 0, this.#scale, half.x, half.y);
    return pen;
  }

  /** @param {Stage} stage @param {Token} body @param {Token} [rider] */
  #sprite({ layout, battle }, body, rider) {
    let sprite = this.#lastUsed.get(body);
    if (sprite) return sprite;
    for (const one of [body, rider]) this.#pendingImages.expect(fetchPortrait(one), () => this.#lastUsed.delete(body));
    // A formation has one halo for all.
    const loose = body.id !== this.#lone && !(rider ?? body).formation;
    const lit = loose && battle.actsNow(body) && !body.conditions.includes("down") && !battle.clock.ending;
    const light = body.id !== this.#lone && this.#dimmed.has((rider ?? body).id) ? "dimmed" : lit ? "lit" : "plain";
    const key = `${lookOf(body)} ${lookOf(rider)} ${light}`;
    sprite = this.#sprites.get(key);
    if (!sprite) {
      if (this.#sprites.size > MAX_SPRITES) this.clear();
      const [shape, scale] = [shapeOf(layout, body), this.#scale];
      const tall = Math.max(...shape.spine.map(({ y }) => Math.abs(y))) + shape.radius;
      const margin = wearsMuch(body) || wearsMuch(rider) ? 0.56 : 0.3;
      const half = { x: Math.ceil((shape.reach.x + margin) * scale), y: Math.ceil((tall + margin + 0.04) * scale) };
      const pen = this.#sheet(half);
      drawFigure(pen, layout, body, rider, light);
      sprite = { image: pen.canvas, half, shape, edge: edgeOf(layout, body, rider) };
      this.#sprites.set(key, sprite);
    }
    this.#lastUsed.set(body, sprite);
    return sprite;
  }

  /** @param {Stage} stage @param {Placed} placed @param {HTMLCanvasElement} image */
  #copy(stage, { body, at, size, sprite: { half } }, image, spin = 0) {
    const { pen, transform, battle } = stage;
    const [x, y] = [Math.round(at.x * transform.scale + transform.x), Math.round(at.y * transform.scale + transform.y)];
    const zoom = (size * transform.scale) / this.#scale;
    // A body this wide would wholly hide those under it, so it is drawn translucent.
    const covers = body.footprint > 2 && footprintHexes(body).some((hex) => battle.bodiesAt(hex).length > 1);
    pen.globalAlpha = (body.hidden && !body.fogged) || covers ? 0.6 : 1;
    if (spin) {
      pen.translate(x, y);
      pen.rotate(spin);
      pen.translate(-x, -y);
    }
    pen.drawImage(image, x - half.x * zoom, y - half.y * zoom, image.width * zoom, image.height * zoom);
    pen.globalAlpha = 1;
    if (spin) stage.inPixels();
  }

  /** @param {Stage} stage @param {Motion} animation @param {Marked} marked */
  draw(stage, animation, { selected, hovered, chosen }) {
    const { layout, battle, view } = stage;
    // Nobody fades in the middle of his own charge.
    if (this.#dimmed !== this.#done && !animation.moving(stage.now))
      [this.#dimmed, this.#lastUsed] = [this.#done, new WeakMap()];
    /** @type {Map<string, Placed>} */
    const places = new Map();
    /** @type {Naming[]} */
    const namings = [];
    // Taken from the pose, so that a thrown weapon is not on the ground while it is in the air.
    const dropped = this.#disarmed.flatMap((token) => animation.pose(token, battle, stage.now).body.dropped ?? []);
    drawDropped(stage, dropped);
    stage.inPixels();
    for (const token of [...this.#order, ...animation.mounting(stage.now)]) {
      const pose = animation.pose(token, battle, stage.now);
      const { body, rider, at: head } = pose;
      if (head.x < view.left - 6 || head.x > view.right + 6 || head.y < view.top - 6 || head.y > view.bottom + 6)
        continue;
      const sprite = this.#sprite(stage, body, rider);
      /** @type {ReturnType<typeof resting>} */
      const rest = pose.moving ? { at: head, size: 1 } : resting(stage, body, head);
      const at = { x: rest.at.x + sprite.shape.offset.x, y: rest.at.y + sprite.shape.offset.y };
      const placed = { body, rider, at, size: rest.size * pose.size, sprite };
      const is = (/** @type {string | null} */ id) => id === body.id || id === rider?.id;
      places.set(body.id, placed);
      const lone = token.id === this.#lone;
      if (lone) drawRings(stage, placed, ACTING);
      if (is(selected)) drawRings(stage, placed, SELECTED);
      else if (chosen.some(is)) drawRings(stage, placed, CHOSEN);
      this.#copy(stage, placed, sprite.image, pose.spin);
      if (is(hovered) || (!this.#rankAndFile.has((rider ?? body).id) && isNamed(stage, placed, token)))
        namings.push({ placed, hovered: is(hovered), crowded: !!rest.crowded, pointed: lone });
    }
    for (const naming of legible(namings)) addName(stage, naming);

    const spearmen = [...places.values()].filter(({ body }) => body.conditions.includes("set"));
    for (const one of spearmen) drawSetSpear(stage, one.at, layout.angle(one.body.facing), one.body.hidden);
    const grappling = drawHolds(stage, animation.grips(this.#held, stage.now), places);
    stage.inPixels();
    for (const placed of new Set([...spearmen, ...grappling])) {
      const { body, rider, sprite } = placed;
      if (!sprite.worn) {
        const pen = this.#sheet(sprite.half);
        drawBadgesOf(pen, layout, body, rider, false);
        sprite.worn = pen.canvas;
      }
      this.#copy(stage, placed, sprite.worn);
    }
    const acting = places.get(this.#lone ?? "");
    if (acting) drawPointer(stage, acting);
  }
}

/** Rings around a token: each one's distance outside the body, width and colour.
 * @typedef {[number, number, string][]} Rings */
/** @type {Rings} */
const SELECTED = [
  [0.05, 0.34, "rgb(255 255 255 / 0.3)"],
  [0.04, 0.12, "#fff"],
];
/** @type {Rings} */
const CHOSEN = [
  [0.1, 0.22, INK],
  [0.1, 0.13, "#5fe0ff"],
];
/** @type {Rings} */
const ACTING = [
  [0.2, 0.62, "rgb(255 214 90 / 0.18)"],
  [0.15, 0.42, "rgb(255 214 90 / 0.35)"],
  [0.1, 0.18, GOLD],
];

/** How far a token's edge is from its spine, with its gauge. @param {Placed} placed */
const outerRadius = ({ body, sprite }) => sprite.shape.radius + (body.gauge ? 0.2 : 0);

/** How far a token reaches above and below its middle. @param {Placed} placed */
function depth(placed) {
  const { body, size, sprite } = placed;
  return (sprite.shape.reach.y - sprite.shape.radius + outerRadius(placed)) * size * (liesFlat(body) ? LYING.y : 1);
}

/** @param {Stage} stage @param {Placed} placed @param {Rings} rings */
function drawRings(stage, placed, rings) {
  const { body, at, size, sprite } = placed;
  stage.inField(at, size);
  if (liesFlat(body)) stage.pen.scale(LYING.x, LYING.y);
  for (const [out, width, colour] of rings) {
    const radius = outerRadius(placed) + out;
    stroke(stage.pen, body.gauge ? outline(sprite.shape.spine, radius) : sprite.edge(radius), colour, width);
  }
  stage.inPixels();
}

const POINTER = line([
  { x: 0, y: 0 },
  { x: -0.3, y: -0.42 },
  { x: 0, y: -0.33 },
  { x: 0.3, y: -0.42 },
  { x: 0, y: 0 },
]);

/** Draws the arrow over the creature whose turn it is. @param {Stage} stage @param {Placed} placed */
function drawPointer(stage, placed) {
  stage.inField({ x: placed.at.x, y: placed.at.y - depth(placed) - 0.12 });
  stroke(stage.pen, POINTER, INK, 0.11);
  fill(stage.pen, POINTER, GOLD);
}

/** Whether to write a token's name. Numbered foes go unnamed, unless they are swarmed.
 * @param {Stage} stage @param {Placed} placed @param {Token} token */
function isNamed({ camera, battle }, { body, rider }, token) {
  const master = rider ?? body;
  if (camera.scale <= 13) return false;
  if (swarmed(master)) return true;
  return (master.colour === 0 || notable(master)) && height(body) > 0 && battle.bodiesAt(body.at)[0] === token;
}

/** Thins the names in a crowd: first the numbered go, then all but the swarmed, the acting and the hovered.
 * @param {Naming[]} namings */
function legible(namings) {
  if (namings.length <= MAX_NAMES) return namings;
  const master = (/** @type {Naming} */ { placed }) => placed.rider ?? placed.body;
  const needed = (/** @type {Naming} */ one) => one.hovered || one.pointed || swarmed(master(one));
  const fewer = namings.filter((one) => needed(one) || notable(master(one)));
  return fewer.length <= MAX_NAMES ? fewer : fewer.filter(needed);
}

/** @param {Stage} stage @param {Naming} naming */
function addName({ labels, battle }, { placed, hovered, crowded, pointed }) {
  const master = placed.rider ?? placed.body;
  const { name, conditions, holds = [], notes = [] } = master;
  if (swarmed(master)) {
    const [state, pill] = conditions.includes("pinned") ? ["pinned", DANGER] : ["held", AMBER];
    const clear = depth(placed) + SWARM.wider;
    labels.name(name, placed.at, clear, clear, `${state} by ${holds.length}`, pill);
  } else {
    const noted = hovered ? notes.map(({ text }) => text).join(", ") : "";
    // Among neighbours above and below, the name keeps close, so that it is plain whose it is.
    const hemmed = [1, 2, 4, 5].every((side) => battle.bodiesAt(step(placed.body.at, side)).length);
    const [gap, hem] = [hemmed ? -0.38 : 0.06, hemOf(placed.body, placed.rider)];
    const below = Math.max(gap + (crowded ? 0.42 : 0), hem ?? gap);
    labels.name(name, placed.at, depth(placed) + (pointed ? 0.58 : gap), depth(placed) + below, noted);
  }
}

/** Where a body comes to rest in its hex: clinging to the brink, or sticking out from under another.
 * @param {Stage} stage @param {Token} body @param {Point} centre
 * @returns {{ at: Point, size: number, crowded?: boolean }} */
function resting(stage, body, centre) {
  if (body.brink) {
    const brink = stage.layout.centre(body.brink);
    const [at, lip] = [between(centre, brink, -0.04), between(centre, brink, 0.53)];
    const across = bearing(centre, brink) + Math.PI / 2;
    stage.inField();
    for (const side of [-1, 1])
      stroke(stage.pen, line([toward(at, across, side * 0.36), toward(lip, across, side * 0.22)]), CREAM, 0.11);
    stage.inPixels();
    return { at, size: 0.78 };
  }
  const pile = stage.battle.bodiesAt(body.at);
  const place = pile.findIndex((other) => other.id === body.id);
  if (pile.length < 2 || place < 0) return { at: centre, size: 1 };
  // The uppermost makes a little room.
  if (place === 0)
    return { at: { x: centre.x, y: centre.y - 0.2 }, size: body.footprint === 1 ? 0.86 : 0.95, crowded: true };
  return body.footprint > 1
    ? { at: centre, size: 1 }
    : {
        at: toward(
          centre,
          UNDERNEATH_ANGLES[(place - 1) % UNDERNEATH_ANGLES.length],
          pile[0].footprint === 1 ? 0.58 : 0.7,
        ),
        size: 0.92,
      };
}
