/** The Walls tool, which draws walls, doors, gates and parapets along hex edges. A stroke is one undo. */

/** @import { Board } from "../board/board.js" */
/** @import { Spot, Tool } from "../board/draw/gestures.js" */
/** @import { Stage } from "../board/draw/stage.js" */
/** @import { Between, Hex, Point } from "../lib/hex-layout.js" */
/** @import { Client } from "../net/client.js" */
/** @import { EdgeView } from "../net/wire.js" */
import { AMBER, DANGER } from "../board/draw/palette.js";
import { line, stroke } from "../board/draw/pen.js";
import { doorwayOf, edgesOf, paintBuilt } from "../board/ground/doors.js";
import { compass } from "../keyboard/descriptions.js";
import { bearing, distance, edgeKey, hexKey, middle, SIX, step, toward } from "../lib/hex-layout.js";
import { Observable } from "../lib/observable.js";
import { capital } from "../ui/ui.js";
import { watchShift } from "./brush.js";
import { cornerAt, edgesRound, edgesThrough, hexBlock, pointsAlong, straightRun, walkOn } from "./shapes.js";

/** @typedef {"free" | "straight" | "room"} Run */

// The eraser's reach from the pointer to the middle of an edge. Walls zigzag, and should not have to be traced.
const ERASER = 0.8;
export const GATE_LB = 2000;
const DOOR = /** @type {const} */ ("door");

/** Tracks and draws a stroke, and sends it as a `build` command.
 * @implements {Tool} */
export class WallsTool extends Observable {
  /** In the order of their number keys. @type {[Run, string][]} */
  shapes = [
    ["free", "Freehand"],
    ["straight", "Straight"],
    ["room", "Room"],
  ];
  /** @type {Run} */
  shape = "free";
  /** What is built. Null erases. @type {EdgeView["kind"] | "gate"} */
  kind = "wall";
  /** Whether a new door or gate is secret from the first, so that the table never sees it. */
  secret = false;
  /** The keyboard's cursor points at one side of its hex. */
  onSides = true;
  /** The stroke under way. `corners` are those that a freehand one has passed.
   * @type {{ shape: Run, from: Spot, last: Point, corners: Point[] } | null} */
  #stroke = null;
  /** What the stroke would change or, with none, the edge that is pointed at. @type {Between[]} */
  #edges = [];
  /** An edge of the door or gate that the card is for. @type {Between | null} */
  #chosen = null;
  #client;
  #board;
  #shifted;

  /** @param {Client} client @param {Board} board */
  constructor(client, board) {
    super();
    this.#client = client;
    this.#board = board;
    this.#shifted = watchShift(board);
    client.battle.onNews(({ another }) => another && this.choose(null));
  }

  get busy() {
    return !!this.#stroke;
  }

  /** @param {Partial<Pick<WallsTool, "kind" | "shape" | "secret">>} change */
  set(change) {
    Object.assign(this, change);
    this.choose(null);
  }

  get battle() {
    return this.#client.battle;
  }

  /** The door that the card is for. */
  get door() {
    const edge = this.#chosen && this.#builtOn(this.#chosen);
    return edge?.kind === "door" ? edge : null;
  }

  /** @param {Between | null} edge @param {boolean} seek whether to bring it into view */
  choose(edge, seek = false) {
    this.#chosen = edge;
    if (edge && seek) this.#board.reveal(edge, 4);
    this.#board.redraw();
    this.changed();
  }

  /** Changes the chosen door, or the whole of the chosen gate. @param {Partial<EdgeView>} change */
  change(change) {
    if (!this.door) return;
    const { between: _, ...door } = { ...this.door, ...change };
    const edges = edgesOf(this.battle, this.door).map(({ between }) => between);
    return this.#client.order({ do: "build", edges, ...door });
  }

  /** The angle from a door or gate toward the side that a hex of its first edge is on.
   * @param {Between[]} edges @param {Hex} hex */
  #angleTo(edges, hex) {
    const { layout } = this.#board;
    const { posts } = doorwayOf(
      layout,
      edges.map((between) => ({ between, kind: "door", open: false })),
    );
    const [from, to] = posts.length === 2 ? posts : layout.ends(edges[0]);
    const across = bearing(from, to) + Math.PI / 2;
    const own = bearing(middle(layout.ends(edges[0])), layout.centre(hex));
    return Math.cos(across - own) > 0 ? across : across + Math.PI;
  }

  /** The edges of a door or gate, with this one first. @param {EdgeView} door */
  leavesOf(door) {
    return [door, ...edgesOf(this.battle, door).filter((one) => one !== door)].map(({ between }) => between);
  }

  /** The side of a door that one of its two hexes is on, by the compass. @param {EdgeView} door @param {Hex} hex */
  sideOf(door, hex) {
    return compass(this.#angleTo(this.leavesOf(door), hex));
  }

  /** The hex of the first edge that is on the party's side, as a guess at the inside. @param {Between[]} edges */
  likelyInside(edges) {
    const { layout, battle } = this.#board;
    const party = battle.present.filter(({ side }) => side === battle.setting?.party).map(({ at }) => at);
    const [first, second] = edges[0];
    if (!party.length) return second;
    const toParty = bearing(middle(edges.flatMap((edge) => layout.ends(edge))), middle(layout.centres(party)));
    return Math.cos(toParty - this.#angleTo(edges, first)) > 0 ? first : second;
  }

  /** What makes some edges a gate. It is named for the way that it faces. @param {Between[]} edges @param {Hex} inside */
  asGate(edges, inside) {
    const taken = new Set([...this.battle.edges.values()].map(({ gate }) => gate));
    const name = `${capital(compass(this.#angleTo(edges, inside) - Math.PI))} Gate`;
    let gate = name;
    for (let number = 2; taken.has(gate); number++) gate = `${name} ${number}`;
    return { gate, inside, strength_lb: GATE_LB };
  }

  /** Builds what is chosen on some edges, and takes up a new door or gate. @param {Between[]} edges */
  async #build(edges) {
    const { kind } = this;
    const built = kind === "gate" ? { kind: DOOR, ...this.asGate(edges, this.likelyInside(edges)) } : { kind };
    const isDoor = built.kind === DOOR;
    const done = await this.#client.order({ do: "build", edges, ...built, ...(isDoor && { secret: this.secret }) });
    if (done) this.choose(isDoor ? edges[0] : null);
  }

  /** @param {Between} edge */
  #builtOn(edge) {
    return this.#client.battle.edges.get(edgeKey(edge));
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    const { layout } = this.#board;
    if (!spot) this.cancel();
    else if (!this.#stroke) this.#edges = layout.contains(spot.hex) ? [layout.edgeAt(spot.point)] : [];
  }

  /** Builds on the edge at a spot. With Door or Gate, a click on a door takes it up, and a second opens or shuts it.
   * @param {Spot} spot */
  tap({ point }) {
    const edge = this.#board.layout.edgeAt(point);
    const [there, { door }] = [this.#builtOn(edge), this];
    if (there?.kind !== "door" || (this.kind !== "door" && this.kind !== "gate")) this.#build([edge]);
    else if (!door || !edgesOf(this.battle, door).includes(there)) this.choose(edge);
    else this.change({ open: !door.open, burst: false, locked: false, barred: false });
  }

  /** @param {Spot} spot */
  grab(spot) {
    const straight = this.kind === "gate" || (this.shape === "free" && this.#shifted(spot));
    const shape = straight ? "straight" : this.shape;
    this.#stroke = { shape, from: spot, last: spot.point, corners: [cornerAt(this.#board.layout, spot.point)] };
    this.#edges = [];
    return true;
  }

  /** @param {Spot} spot */
  drag(spot) {
    if (!this.#stroke) return;
    const { layout } = this.#board;
    const edges = this.kind ? this.#drawn(this.#stroke, spot) : this.#erased(this.#stroke, spot);
    const distinct = new Map(edges.map((edge) => [edgeKey(edge), edge]));
    this.#edges = [...distinct.values()].filter((edge) => edge.some((hex) => layout.contains(hex)));
    this.#stroke.last = spot.point;
  }

  /** The edges that a stroke builds on. Only a gate replaces a door, so that one room can be drawn against another.
   * @param {{ shape: Run, from: Spot, last: Point, corners: Point[] }} stroke @param {Spot} spot */
  #drawn({ shape, from, last, corners }, { point, hex }) {
    const { layout } = this.#board;
    if (shape === "free") for (const one of pointsAlong(last, point)) walkOn(layout, corners, one);
    const edges =
      shape === "room"
        ? edgesRound(hexBlock(layout, from.hex, hex))
        : edgesThrough(layout, shape === "free" ? corners : straightRun(layout, from.point, point));
    return edges.filter((edge) => this.kind === "gate" || this.#builtOn(edge)?.kind !== "door");
  }

  /** @param {{ shape: Run, from: Spot, last: Point }} stroke @param {Spot} spot */
  #erased({ shape, from, last }, { point, hex }) {
    const { layout, battle } = this.#board;
    if (shape === "room") {
      const inside = new Set(hexBlock(layout, from.hex, hex).map(hexKey));
      const built = [...battle.edges.values()].map(({ between }) => between);
      return built.filter((edge) => edge.some((one) => inside.has(hexKey(one))));
    }
    const rubbed = pointsAlong(shape === "free" ? last : from.point, point).flatMap((one) => {
      const under = layout.hexAt(one);
      const sides = SIX.map((side) => /** @type {Between} */ ([under, step(under, side)]));
      return sides.filter((edge) => this.#builtOn(edge) && distance(middle(layout.ends(edge)), one) < ERASER);
    });
    return shape === "free" ? [...this.#edges, ...rubbed] : rubbed;
  }

  /** @param {Spot} spot */
  drop(spot) {
    this.drag(spot);
    if (this.#stroke && this.#edges.length) this.#build(this.#edges);
    this.cancel();
  }

  cancel() {
    [this.#stroke, this.#edges] = [null, []];
  }

  /** @param {Stage} stage */
  draw(stage) {
    const [{ pen, layout }, { kind }] = [stage, this];
    const glow = new Path2D();
    for (const edge of this.#edges) layout.traceEdge(glow, edge);
    stage.inField();
    stroke(pen, glow, kind ? AMBER : DANGER, 0.38);
    const gate = kind === "gate" ? "new" : undefined;
    const built = this.#edges.map((between) => ({ between, kind: kind === "gate" ? DOOR : kind, open: false, gate }));
    if (kind) paintBuilt(pen, layout, built);
    if (this.door) this.#drawChosen(stage, this.door);
  }

  /** Rings the chosen door, and points to its inside. @param {Stage} stage @param {EdgeView} door */
  #drawChosen({ pen, layout, labels, battle }, door) {
    const edges = edgesOf(battle, door);
    const { span, heart, inward } = doorwayOf(layout, edges);
    stroke(pen, span, "rgb(255 255 255 / 0.55)", 0.8);
    paintBuilt(pen, layout, edges);
    if (!door.inside) return;
    const tip = toward(heart, inward, 1.05);
    stroke(pen, line([toward(tip, inward + 2.4, 0.4), tip, toward(tip, inward - 2.4, 0.4)]), AMBER, 0.14);
    labels.add("inside", [toward(heart, inward, 2)], { pill: AMBER, size: 0.85 });
  }
}
