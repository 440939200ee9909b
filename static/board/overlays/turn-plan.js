/** Draws the plan of a side's turn: where each goes, whom he attacks, and what that would cost. */

/** @import { Hex, Layout, Point } from "../../lib/hex-layout.js" */
/** @import { AimView, Loss, PartView, TurnPreview } from "../../net/wire.js" */
/** @import { Stage } from "../draw/stage.js" */
import { bearing, distance, footprintHexes, hexKey, middle, toward } from "../../lib/hex-layout.js";
import { chanceText, drawPie } from "../draw/chance.js";
import { drawIcon, drawText } from "../draw/glyphs.js";
import { AMBER, DANGER, darkSideColour, INK, paleSideColour, SKY } from "../draw/palette.js";
import { disc, fill, line, stroke } from "../draw/pen.js";
import { iconOf, outline, shapeOf } from "../tokens/token-art.js";
import { around } from "./marks.js";

// In CSS pixels to a field unit. Further out, a figure on a ghost cannot be read.
const LEGIBLE_SCALE = 14;
const MAX_EDGES = 4;
const VERBS = { strike: "strikes", shoot: "shoots", shove: "shoves", charge: "charges", grapple: "grapples" };

/** What the user has marked out: the part pointed at, and those whose ghosts he has put somewhere himself.
 * @typedef {{ lit: PartView | undefined, placed: Record<string, Hex> }} Emphasis */

/** The paths of each plan, by their width. @type {WeakMap<TurnPreview, Map<number, Path2D>>} */
const flows = new WeakMap();

/** Merges all the paths, so that a step is drawn once, and wider the more there are who take it.
 * @param {Layout} layout @param {PartView[]} parts */
function flowOf(layout, parts) {
  /** @type {Map<string, { ends: Hex[], takers: number }>} */
  const steps = new Map();
  for (const { path } of parts) {
    for (let index = 1; index < path.length; index++) {
      const ends = path.slice(index - 1, index + 1);
      steps.set(`${ends}`, { ends, takers: 1 + (steps.get(`${ends}`)?.takers ?? 0) });
    }
  }
  /** @type {Map<number, Path2D>} */
  const byWidth = new Map();
  for (const { ends, takers } of steps.values()) {
    const width = Math.min(0.5, 0.07 * Math.round(Math.sqrt(takers)));
    byWidth.set(width, line(layout.centres(ends), byWidth.get(width)));
  }
  return byWidth;
}

/** A part's body as it would stand after its move. @param {Stage["battle"]} battle @param {PartView} part */
export function bodyAfter(battle, { who, path, facing }) {
  const token = battle.tokens.get(who);
  const body = token && battle.bodyOf(token);
  return body && path.length ? { ...body, at: path[path.length - 1], facing } : body;
}

/** The middle and the outline of that body. @param {Stage} stage @param {PartView} part */
function figureOf({ battle, layout }, part) {
  const body = bodyAfter(battle, part);
  if (!body) return null;
  const [{ offset, spine, radius }, head] = [shapeOf(layout, body), layout.centre(body.at)];
  return { body, head, centre: { x: head.x + offset.x, y: head.y + offset.y }, spine, radius };
}

/** Draws the paths, which lie under the creatures. @param {Stage} stage @param {TurnPreview} plan */
export function drawPlanBelow(stage, plan) {
  const { pen, layout, battle } = stage;
  const flow = flows.get(plan) ?? flowOf(layout, plan.parts);
  flows.set(plan, flow);
  const colour = paleSideColour(battle.tokens.get(plan.parts[0]?.who)?.colour ?? 0);
  stage.inField();
  pen.globalAlpha = 0.6;
  for (const [width, path] of flow) stroke(pen, path, colour, width);
  pen.globalAlpha = 1;
}

/** Draws an arrow, with a dark edge.
 * @param {Stage} stage @param {Point} from @param {Point} tip @param {string} colour @param {number} width
 * @param {number[]} [dashes] */
export function drawPointing({ pen }, from, tip, colour, width, dashes) {
  const [angle, barb] = [bearing(from, tip), 0.2 + 1.7 * width];
  const shaft = line([from, toward(tip, angle, -0.7 * barb)]);
  const head = line([tip, toward(tip, angle + 2.6, barb), toward(tip, angle - 2.6, barb), tip]);
  stroke(pen, shaft, "rgb(21 24 28 / 0.7)", width + 0.08, dashes);
  stroke(pen, head, INK, 0.08);
  stroke(pen, shaft, colour, width, dashes);
  fill(pen, head, colour);
}

/** @param {Stage} stage @param {Point} from @param {AimView} aim @param {boolean} lit */
function drawAim(stage, from, { how, at }, lit) {
  const goal = stage.layout.centre(at);
  if (distance(from, goal) < 1) return;
  const angle = bearing(from, goal);
  const [start, tip] = [toward(from, angle, 0.6), toward(goal, angle, -0.5)];
  if (how === "shoot") drawPointing(stage, start, tip, "#fff", lit ? 0.1 : 0.04, [0.2, 0.3]);
  else drawPointing(stage, start, tip, how === "strike" || how === "grapple" ? "#fff" : AMBER, 0.12);
}

/** Keeps the names off a short figure. @param {Stage} stage @param {Point} at in the field */
function spareFigure({ labels }, { x, y }) {
  labels.spare({ left: x - 0.5, top: y - 0.2, right: x + 0.5, bottom: y + 0.2 });
}

/** Draws the ground for a short figure on a token. @param {Stage} stage @param {Point} at @param {string} colour */
function drawPlate({ pen }, at, colour) {
  stroke(pen, line([-0.28, 0.28].map((far) => toward(at, 0, far))), colour, 0.54);
}

/** Draws where a creature would stand, and his chance if he attacks.
 * @param {Stage} stage @param {PartView} part @param {NonNullable<ReturnType<typeof figureOf>>} figure
 * @param {string} [edge] a colour to make it stand out */
function drawPart(stage, { who, path, aims, kept }, { body, centre, spine, radius }, edge) {
  const { pen, battle, camera } = stage;
  // A file may have to join in a push that it cannot win, and its blow is then what matters.
  const aim = aims.find(({ percent }) => percent !== 0) ?? aims[0];
  const hexes = footprintHexes(body);
  const alone = path.length > 0 && !hexes.some((hex) => battle.bodiesAt(hex).length);
  const legible = camera.scale >= LEGIBLE_SCALE;
  stage.inField(centre);
  if (path.length) {
    for (const hex of hexes) stage.busy.add(hexKey(hex));
    // Where someone stands now, the ghost is a ring around him.
    const shape = outline(spine, alone ? radius - 0.05 : radius + 0.12);
    if (alone) fill(pen, shape, `${darkSideColour(body.colour)}d0`);
    stroke(pen, shape, edge ?? paleSideColour(body.colour), edge ? 0.13 : 0.06, edge ? [] : [0.14, 0.14]);
  }
  if (kept) {
    fill(pen, outline(spine, radius), "rgb(21 24 28 / 0.55)");
    drawIcon(pen, "grab", { x: 0, y: 0 }, 0.9, SKY, 0, true);
  } else if (aim?.percent !== undefined && legible) {
    const spot = { x: 0, y: alone ? 0 : 0.42 };
    spareFigure(stage, { x: centre.x, y: centre.y + spot.y });
    if (!alone) drawPlate(stage, spot, INK);
    if (aim.band) drawPie(pen, aim.percent, spot, alone ? 0.32 : 0.2, "#fff");
    else drawText(pen, `${Math.round(aim.percent)}%`, spot, alone ? 0.48 : 0.42, "#fff");
  } else if (alone && legible) {
    const icon = iconOf(battle.tokens.get(who) ?? body);
    if (icon) drawIcon(pen, icon, { x: 0, y: 0 }, 0.8, "rgb(255 255 255 / 0.4)");
  }
}

/** Draws one arrow for each victim or place that is under standing orders, from the midst of those who have them.
 * @param {Stage} stage @param {PartView[]} parts */
function drawStandingOrders(stage, parts) {
  const { pen, layout, battle } = stage;
  /** @type {Map<string, { goal: Hex, bound: Hex[] }>} */
  const goals = new Map();
  for (const { who, target, toward: place, kept } of parts) {
    const [goal, token] = [battle.tokens.get(target ?? "")?.at ?? place, battle.tokens.get(who)];
    if (!goal || !token || kept) continue;
    if (!goals.get(hexKey(goal))?.bound.push(token.at)) goals.set(hexKey(goal), { goal, bound: [token.at] });
  }
  stage.inField();
  for (const { goal, bound } of goals.values()) {
    const [from, to] = [middle(layout.centres(bound)), layout.centre(goal)];
    stroke(pen, disc(to, 0.95), INK, 0.22);
    stroke(pen, disc(to, 0.95), SKY, 0.12);
    if (distance(from, to) > 3) drawPointing(stage, from, toward(to, bearing(from, to), -1.1), SKY, 0.13, [0.01, 0.4]);
  }
}

/** A loss in a few words, such as "−3.2 hp · 12% down". @param {Loss} loss */
export function lossText({ hp, stun, down, edge }) {
  const said = [
    hp && `−${hp} hp`,
    stun && `${stun} stun or control`,
    down && `${down}% down`,
    edge && `${edge}% over the edge`,
  ];
  return said.filter(Boolean).join(" · ");
}

/** What a creature would do, such as "Orc 2 strikes Ada (35%)". @param {Stage["battle"]} battle @param {PartView} part */
export function partText({ tokens }, { who, path, aims, idle, kept }) {
  const deeds = aims.map((aim) => {
    const deed =
      aim.how === "door" ? "tries the door" : `${VERBS[aim.how]} ${tokens.get(aim.target ?? "")?.name ?? ""}`;
    return aim.percent === undefined ? deed : `${deed} (${chanceText(aim)})`;
  });
  const otherwise = kept ? "is kept back" : path.length ? "moves" : idle || "stands ready";
  return `${tokens.get(who)?.name} ${[...new Set(deeds)].join(", ") || otherwise}`;
}

/** Writes on a victim the hit points that he can expect to lose. @param {Stage} stage @param {Loss} loss */
function drawLoss(stage, { who, hp }) {
  const victim = stage.battle.tokens.get(who);
  if (!victim || !hp) return;
  const at = toward(stage.layout.centre(victim.at), Math.PI / 2, victim.rides ? -0.42 : 0.42);
  spareFigure(stage, at);
  drawPlate(stage, at, DANGER);
  drawText(stage.pen, `−${hp < 10 ? hp : Math.round(hp)}`, at, 0.42, INK);
}

/** Draws the ghosts, the blows and the losses. @param {Stage} stage @param {TurnPreview} plan @param {Emphasis} emphasis */
export function drawPlanAbove(stage, { parts, losses }, { lit, placed }) {
  const { pen, layout, battle, labels } = stage;
  const figures = parts.flatMap((part) => {
    const figure = figureOf(stage, part);
    return figure ? { part, figure } : [];
  });
  // The names of victims, and the numbered ones of a crowd, would cover the figures.
  const victims = new Set(losses.flatMap(({ who, hp }) => (hp ? battle.tokens.get(who)?.name : [])));
  labels.drop((name) => victims.has(name) || (victims.size > 0 && / \d+$/.test(name)));
  drawStandingOrders(stage, parts);
  if (lit?.path.length) {
    stroke(pen, line(layout.centres(lit.path)), INK, 0.24);
    stroke(pen, line(layout.centres(lit.path)), "#fff", 0.13);
  }
  for (const { part, figure } of figures)
    drawPart(stage, part, figure, part === lit ? "#fff" : part.who in placed ? SKY : undefined);
  stage.inField();
  for (const { part, figure } of figures) for (const aim of part.aims) drawAim(stage, figure.head, aim, part === lit);
  for (const loss of stage.camera.scale >= LEGIBLE_SCALE ? losses : []) drawLoss(stage, loss);
  for (const loss of losses.filter(({ edge }) => edge).slice(0, MAX_EDGES)) {
    const near = layout.centre(battle.tokens.get(loss.who)?.at ?? [0, 0]);
    const style = { pill: DANGER, size: 0.85, near };
    labels.add(`${loss.edge}% over the edge`, around(near, -Math.PI / 2, [1.2, 2.2]), style);
  }
}
