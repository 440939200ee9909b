/** Describes the board and previews in sentences, for screen readers. */

/** @import { Hex, Layout } from "../lib/hex-layout.js" */
/** @import { Battle } from "../net/battle-store.js" */
/** @import { EdgeView, Entry, MenuItem, Preview, Prompt, Token } from "../net/wire.js" */
import { edgesOf } from "../board/ground/doors.js";
import { boot } from "../lib/boot.js";
import { bearing, distance, edgeKey, hexesBetween, hexKey, SIX, step } from "../lib/hex-layout.js";
import { stateOf } from "../ui/creature.js";
import { capital } from "../ui/ui.js";

const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/** @param {number} angle clockwise from east, in radians */
export const compass = (angle) => COMPASS.at(Math.round(angle / (Math.PI / 4)) % COMPASS.length) ?? "";

/** @param {(string | false | 0 | null | undefined)[]} parts */
export const sentences = (...parts) =>
  parts.flatMap((part) => (part ? capital(part.replaceAll(" · ", ", ")).replace(/[^.!?…]$/, "$&.") : [])).join(" ");

/** A foe's wounds in words, no more exact than the bar that is drawn. @param {Token} token */
function hurtOf({ hp, health, conditions }) {
  if (hp !== undefined || health >= 1 || conditions.includes("down")) return "";
  return health > 0.5 ? "hurt" : "badly hurt";
}

/** @param {Battle} battle @param {Token} token */
export function creatureInWords(battle, token) {
  const [mount, formation] = [battle.tokens.get(token.rides ?? ""), battle.formations.get(token.formation ?? "")];
  const parts = [
    token.name,
    token.side,
    mount && `on ${mount.name}`,
    formation && `in ${formation.name}`,
    hurtOf(token),
    stateOf(token),
    ...(token.notes ?? []).map(({ text }) => text),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Battle} battle @param {EdgeView} door */
function doorInWords(battle, door) {
  const { open, burst, locked, barred, secret, gate } = door;
  const leaves = new Set(edgesOf(battle, door).map(({ between }) => edgeKey(between)));
  const held = battle.present.some(({ holds_door }) => holds_door && leaves.has(edgeKey(holds_door)));
  const states = [burst ? "burst" : open && "open", locked && "locked", barred && "barred", held && "held"];
  return `${states.filter(Boolean).join(", ") || "shut"} ${secret ? "secret " : ""}${gate ?? "door"}`;
}

/** The wall, door or change of height on one side of a hex. @param {Battle} battle @param {Layout} layout
 * @param {Hex} hex @param {number} side */
function sideInWords(battle, layout, hex, side) {
  const beyond = step(hex, side);
  const edge = battle.edges.get(edgeKey([hex, beyond]));
  if (edge) return edge.kind === "door" ? doorInWords(battle, edge) : edge.kind;
  if (layout.contains(beyond) && (battle.isDark(hex) || battle.isDark(beyond)))
    return battle.isDark(hex) ? null : "fog";
  const [here, there] = [hex, beyond].map((one) => battle.grounds.get(hexKey(one))?.elevation_ft ?? 0);
  if (!layout.contains(beyond) || Math.abs(there - here) <= (battle.setting?.step_ft ?? 0)) return null;
  return `${Math.abs(there - here)} foot ${there < here ? "drop" : "cliff"}`;
}

/** @param {Layout} layout @param {Hex} hex @param {Token} token */
function wayFrom(layout, hex, { at, name }) {
  const far = hexesBetween(at, hex);
  const [from, to] = [layout.centre(at), layout.centre(hex)];
  return distance(from, to) > 0 && `${far} ${far > 1 ? "hexes" : "hex"} ${compass(bearing(from, to))} of ${name}`;
}

/** Describes a hex. Its occupants come first, since the next key press cuts the speech short.
 * @param {Battle} battle @param {Layout} layout @param {Hex} hex
 * @param {{ from?: Token, side?: number }} how the selected creature, and the one side that is meant */
export function hexInWords(battle, layout, hex, { from, side }) {
  const { elevation_ft: feet = 0, solid, water, difficult, surface, label } = battle.grounds.get(hexKey(hex)) ?? {};
  const ground = [
    battle.fog?.covers(hex) && "under fog",
    solid && (difficult ? "a tree" : surface === "wood" && !water ? "a counter" : "solid rock"),
    water && "deep water",
    difficult && !solid && "difficult ground",
    feet && `${Math.abs(feet)} feet ${feet < 0 ? "down" : "up"}`,
  ].filter(Boolean);
  const here = battle.creaturesAt(hex).map((token) => creatureInWords(battle, token));
  /** @type {Map<string, string[]>} */
  const sides = new Map();
  for (const way of SIX) {
    const what = sideInWords(battle, layout, hex, way);
    if (what) sides.set(what, [...(sides.get(what) ?? []), compass(layout.angle(way))]);
  }
  return sentences(
    side !== undefined && `${compass(layout.angle(side))} side: ${sideInWords(battle, layout, hex, side) ?? "open"}`,
    ...here,
    ground.join(", ") || (!here.length && "empty"),
    label && `${label.secret ? "secret " : ""}label: ${label.text}`,
    from && wayFrom(layout, hex, from),
    ...[...sides].map(([what, ways]) => `${what} to the ${ways.join(", ")}`),
    `hex ${hex.join(", ")}`,
  );
}

/** Describes a preview's title, odds, outcomes and notes. The working is left to be read from the card.
 * @param {Preview} preview @param {boolean} pinned */
export function previewInWords({ title, refusal, odds, fates = [], after, notes, verb, quick }, pinned) {
  if (refusal) return sentences(title, refusal);
  return sentences(
    title,
    odds && (odds.band ? `${odds.band} ${odds.needs}` : `${odds.percent}%, ${odds.needs}`),
    fates.map(({ label, percent, band }) => `${label} ${band ?? `${percent}%`}`).join(", "),
    ...after.map(({ label, value }) => `${label}: ${value}`),
    ...notes.filter(({ planned }) => !planned).map(({ text }) => text),
    pinned && !quick && `Enter: ${verb}`,
  );
}

/** Describes a menu, with the key for each item. @param {MenuItem[]} menu */
export const menuInWords = (menu) =>
  menu.length > 1
    ? `Keys: ${menu
        .slice(0, 9)
        .map(({ label }, place) => `${place + 1}, ${label}`)
        .join("; ")}.`
    : "";

/** @param {Entry} entry */
export const entryInWords = ({ sentence, summary }) =>
  sentences(sentence.map((part) => (typeof part === "string" ? part : part.name)).join(""), summary);

/** @param {Prompt} prompt */
export function promptInWords({ title, waiting_for, rolls, offers }) {
  // The game master is sent the players' parts as well as his own.
  const isOwn = (/** @type {{ owner: string | null }} */ { owner }) => boot.role !== "gm" || !owner;
  const [offer, ...more] = offers.filter(isOwn);
  if (offer) return sentences(title, offer.label, more.length && `and ${more.length} more`, "Tab goes to the choices");
  return sentences(title, rolls.some(isOwn) ? "type the dice" : waiting_for);
}
