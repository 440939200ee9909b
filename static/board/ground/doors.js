/** Draws doors and gates as what they are: open, shut, locked, barred, held, burst or secret. */

/** @import { Between, Layout, Point } from "../../lib/hex-layout.js" */
/** @import { Battle } from "../../net/battle-store.js" */
/** @import { EdgeView } from "../../net/wire.js" */
/** @import { Pen } from "../draw/pen.js" */
/** @import { Stage } from "../draw/stage.js" */
import { bearing, between, distance, edgeKey, grown, isInside, middle, sameHex, toward } from "../../lib/hex-layout.js";
import { clipped, drawText } from "../draw/glyphs.js";
import { CREAM, paleSideColour, STUN } from "../draw/palette.js";
import { disc, fill, line, rectangle, stroke } from "../draw/pen.js";
import { paintEdges } from "./terrain.js";

export const TIMBER = "#e09a3e";
export const IRON = "#1b1d21";
const OAK = "#b9772e";
const STEEL = "#d5dbe3";
const STONE = "#8d9096";
const SHAKE_MS = 520;
const NAMED_FROM_SCALE = 13;

/** One door, or all the edges of one gate.
 * @typedef {object} Doorway
 * @property {EdgeView} edge its first, whose state they all share
 * @property {Between[]} leaves
 * @property {Path2D} span along all of its edges
 * @property {Point[]} posts the corners at which it ends
 * @property {Point} heart the middle of the edge that is nearest its own middle
 * @property {number} inward the angle through it, toward the inside if it has one
 * @property {number} reach how far it goes from its heart
 */
/** A blow at a door, in an action that is being played out.
 * @typedef {{ leaf: Between, lands: number, angle: number, bursts: boolean }} Blow */

/** What tells a door from others. The edges of a gate share it. @param {EdgeView} edge */
const keyOf = (edge) => (edge.gate ? `gate ${edge.gate}` : edgeKey(edge.between));

/** The edges of the door or gate that an edge belongs to. @param {Battle} battle @param {EdgeView} edge */
export const edgesOf = (battle, edge) =>
  edge.gate ? [...battle.edges.values()].filter(({ gate }) => gate === edge.gate) : [edge];

/** @param {Layout} layout @param {EdgeView[]} edges of one door or gate @returns {Doorway} */
export function doorwayOf(layout, edges) {
  const [span, leaves] = [new Path2D(), edges.map((edge) => edge.between)];
  /** @type {Map<string, Point>} */
  const ends = new Map();
  for (const leaf of leaves) {
    layout.traceEdge(span, leaf);
    for (const corner of layout.ends(leaf)) {
      const key = `${Math.round(corner.x * 10 + 0.01)} ${Math.round(corner.y * 10 + 0.01)}`;
      if (!ends.delete(key)) ends.set(key, corner);
    }
  }
  const [posts, middles] = [[...ends.values()], leaves.map((leaf) => middle(layout.ends(leaf)))];
  const centre = middle(middles);
  const heart = middles.reduce((a, b) => (distance(b, centre) < distance(a, centre) - 0.01 ? b : a));
  const through = edges.map(({ between: [a, b], inside }) => layout.centres(sameHex(inside, a) ? [b, a] : [a, b]));
  const inward = bearing(middle(through.map(([from]) => from)), middle(through.map(([, to]) => to)));
  const reach = middles.reduce((most, one) => Math.max(most, distance(one, heart)), 0) + 2;
  return { edge: edges[0], leaves, span, posts, heart, inward, reach };
}

/** @param {Layout} layout @param {Iterable<EdgeView>} edges */
function doorwaysAmong(layout, edges) {
  /** @type {Map<string, EdgeView[]>} */
  const grouped = new Map();
  for (const edge of edges)
    if (edge.kind === "door") grouped.set(keyOf(edge), [...(grouped.get(keyOf(edge)) ?? []), edge]);
  return new Map([...grouped].map(([key, some]) => [key, doorwayOf(layout, some)]));
}

/** Draws with the pen moved some way. @param {Pen} pen @param {number} angle @param {number} far @param {() => void} draw */
function shifted(pen, angle, far, draw) {
  pen.save();
  pen.translate(Math.cos(angle) * far, Math.sin(angle) * far);
  draw();
  pen.restore();
}

/** @param {Pen} pen @param {Path2D} path @param {boolean} heavy as a gate is */
function paintTimber(pen, path, heavy) {
  stroke(pen, path, IRON, heavy ? 0.38 : 0.28);
  stroke(pen, path, heavy ? OAK : TIMBER, heavy ? 0.28 : 0.19);
  if (heavy) stroke(pen, path, IRON, 0.08, [0.001, 0.249]);
}

/** @param {Pen} pen @param {Point} at */
function paintLock(pen, { x, y }) {
  const shackle = new Path2D();
  shackle.arc(x, y - 0.04, 0.1, Math.PI, 0);
  fill(pen, disc({ x, y }, 0.31), IRON);
  stroke(pen, shackle, CREAM, 0.06);
  fill(pen, rectangle({ left: x - 0.16, top: y - 0.04, right: x + 0.16, bottom: y + 0.18 }), CREAM);
}

/** @param {Pen} pen @param {Doorway} doorway */
function paintShut(pen, { edge, span, heart, inward }) {
  if (edge.secret) {
    stroke(pen, span, IRON, 0.28);
    stroke(pen, span, STUN, 0.12, [0.001, 0.2]);
  } else paintTimber(pen, span, !!edge.gate);
  if (edge.barred) {
    shifted(pen, inward, edge.gate ? 0.19 : 0.17, () => {
      stroke(pen, span, IRON, 0.18);
      stroke(pen, span, STEEL, 0.1);
    });
  }
  if (edge.secret) {
    fill(pen, disc(heart, 0.31), IRON);
    drawText(pen, "S", heart, 0.46, STUN);
  } else if (edge.locked) paintLock(pen, heart);
}

/** @param {Pen} pen @param {Doorway} doorway */
function paintOpen(pen, { edge, span, posts, heart, inward }) {
  stroke(pen, span, TIMBER, 0.07, [0.02, 0.16]);
  const swung = new Path2D();
  if (!edge.gate) line([posts[0], toward(posts[0], inward + 0.18, 0.55)], swung);
  else for (const post of posts) line([post, toward(toward(post, inward, 0.9), bearing(heart, post), 0.2)], swung);
  paintTimber(pen, swung, !!edge.gate);
}

/** Stumps at the posts, and planks on the ground. @param {Pen} pen @param {Layout} layout @param {Doorway} doorway */
function paintBurst(pen, layout, { edge, leaves, posts, heart, inward }) {
  const [planks, stumps] = [new Path2D(), new Path2D()];
  leaves.forEach((leaf, index) => {
    const [from, to] = layout.ends(leaf);
    for (const share of [0.3, 0.72]) {
      const scatter = Math.sin(index * 12.9 + share * 78.2);
      const at = toward(between(from, to, share), inward, 0.14 * scatter);
      line([toward(at, scatter * 9, -0.13), toward(at, scatter * 9, 0.13)], planks);
    }
  });
  for (const post of posts) line([post, toward(post, bearing(post, heart) + 0.7, edge.gate ? 0.45 : 0.24)], stumps);
  stroke(pen, planks, IRON, 0.14);
  stroke(pen, planks, edge.gate ? OAK : TIMBER, 0.08);
  paintTimber(pen, stumps, !!edge.gate);
}

/** @param {Pen} pen @param {Doorway} doorway */
function paintPosts(pen, { edge, posts }) {
  const path = new Path2D();
  for (const { x, y } of edge.secret ? [] : posts) {
    if (edge.gate) rectangle(grown({ left: x, top: y, right: x, bottom: y }, 0.27), path);
    else disc({ x, y }, 0.15, path);
  }
  fill(pen, path, edge.gate ? STONE : IRON);
  if (edge.gate) stroke(pen, path, IRON, 0.09);
}

/** @param {Pen} pen @param {Layout} layout @param {Doorway} doorway */
function paintDoorway(pen, layout, doorway) {
  if (doorway.edge.burst) paintBurst(pen, layout, doorway);
  else if (doorway.edge.open) paintOpen(pen, doorway);
  else paintShut(pen, doorway);
  paintPosts(pen, doorway);
}

/** Paints edges of every kind, where they are not a battle's own.
 * @param {Pen} pen @param {Layout} layout @param {EdgeView[]} edges */
export function paintBuilt(pen, layout, edges, overImage = false) {
  paintEdges(
    pen,
    layout,
    edges.filter(({ kind }) => kind !== "door"),
    overImage,
  );
  for (const doorway of doorwaysAmong(layout, edges).values()) paintDoorway(pen, layout, doorway);
}

/** A holder's two arms, set against his edge of the door.
 * @param {Pen} pen @param {Layout} layout @param {Between} leaf @param {number} colour */
function paintArms(pen, layout, leaf, colour) {
  const [[from, to], body, arms] = [layout.ends(leaf), layout.centre(leaf[0]), new Path2D()];
  for (const share of [0.18, 0.82]) {
    const hand = between(from, to, share);
    line([between(body, hand, 0.58), between(body, hand, 0.94)], arms);
    disc(between(body, hand, 0.94), 0.04, arms);
  }
  stroke(pen, arms, IRON, 0.26);
  stroke(pen, arms, paleSideColour(colour), 0.16);
}

/** The layer of doors. It lies over the creatures, since one on each side would hide a door. */
export class Doors {
  /** @type {Map<string, Doorway>} */
  #doorways = new Map();
  /** As they were before they last changed, for a door that has yet to be seen to burst. @type {Map<string, Doorway>} */
  #earlier = new Map();
  /** @type {{ leaf: Between, colour: number }[]} */
  #holds = [];
  /** Those before the latest change, likewise. @type {{ leaf: Between, colour: number }[]} */
  #earlierHolds = [];

  /** @param {Battle} battle @param {Layout} layout @param {boolean} rebuilt whether any edge may have changed */
  update(battle, layout, rebuilt) {
    if (rebuilt) {
      [this.#earlier, this.#doorways] = [this.#doorways, doorwaysAmong(layout, battle.edges.values())];
    }
    const tokens = this.#doorways.size ? [...battle.tokens.values()] : [];
    this.#earlierHolds = this.#holds;
    this.#holds = tokens.flatMap(({ holds_door: leaf, colour }) => (leaf ? [{ leaf, colour }] : []));
  }

  /** @param {Battle} battle @param {Between} leaf */
  #keyAt(battle, leaf) {
    const edge = battle.edges.get(edgeKey(leaf));
    return edge ? keyOf(edge) : "";
  }

  /** The door or gate that an edge is part of. @param {Battle} battle @param {Between} leaf */
  #at(battle, leaf) {
    return this.#doorways.get(this.#keyAt(battle, leaf));
  }

  /** @param {Stage} stage @param {Blow[]} blows */
  draw(stage, blows) {
    const { pen, layout, battle, view, now, labels, camera } = stage;
    const struck = new Map(blows.map((blow) => [this.#keyAt(battle, blow.leaf), blow]));
    const holds = blows.some(({ lands }) => now < lands) ? this.#earlierHolds : this.#holds;
    stage.inField();
    for (const { leaf, colour } of holds) {
      const held = this.#at(battle, leaf);
      if (held) stroke(pen, held.span, paleSideColour(colour), held.edge.gate ? 0.5 : 0.42);
    }
    for (const [key, doorway] of this.#doorways) {
      if (!isInside(doorway.heart, grown(view, doorway.reach))) continue;
      const blow = struck.get(key);
      const age = blow ? (now - blow.lands) / SHAKE_MS : 1;
      const shown = age < 0 ? (blow?.bursts && this.#earlier.get(key)) || doorway : doorway;
      const shakes = blow && !blow.bursts && age > 0 && age < 1;
      const sway = shakes ? 0.2 * (1 - age) * Math.sin(age * 7 * Math.PI) : 0;
      shifted(pen, blow?.angle ?? 0, sway, () => paintDoorway(pen, layout, shown));
      const { edge, posts, heart } = doorway;
      if (edge.locked) labels.spare(grown({ left: heart.x, top: heart.y, right: heart.x, bottom: heart.y }, 0.2));
      if (edge.gate && camera.scale > NAMED_FROM_SCALE) {
        const spots = [1.2, 2.2].flatMap((far) => posts.map((post) => toward(post, bearing(heart, post), far)));
        labels.add(clipped(edge.gate, 24), spots.length ? spots : [heart], {
          colour: "#ffd9a3",
          size: 0.85,
          minor: true,
        });
      }
    }
    for (const { leaf, colour } of holds) paintArms(pen, layout, leaf, colour);
  }
}
