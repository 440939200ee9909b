/** Groups creatures by side, by kind, or by place in the order of play. */

/** @import { Token } from "../net/wire.js" */

const byName = new Intl.Collator(undefined, { numeric: true }).compare;
const inEnglish = new Intl.ListFormat("en-GB");
const MOST_KINDS = 3;

/** Groups tokens by a key, with the party first and each group sorted by name.
 * @param {Token[]} tokens @param {(token: Token) => string} keyOf */
function grouped(tokens, keyOf) {
  /** @type {Map<string, Token[]>} */
  const groups = new Map();
  for (const token of [...tokens].sort((a, b) => a.colour - b.colour || byName(a.name, b.name))) {
    if (!groups.get(keyOf(token))?.push(token)) groups.set(keyOf(token), [token]);
  }
  return groups;
}

/** A name without its number: "Goblin" for Goblin, Goblin 2 and Goblin 3. @param {{ name: string }} token */
export const kindOf = ({ name }) => name.replace(/ \d+$/, "");

/** @param {Token[]} tokens */
export const bySide = (tokens) => grouped(tokens, (token) => token.side);

/** @param {Token[]} tokens */
export const byKind = (tokens) => [...grouped(tokens, (token) => `${token.side}\n${kindOf(token)}`).values()];

/** Groups those who share a turn: each formation and, with `together`, loose creatures of one kind.
 * @param {Token[]} tokens @param {boolean} together */
export const byPlace = (tokens, together) => [
  ...grouped(tokens, (one) =>
    one.formation ? `\n${one.formation}` : together ? `${one.side}\n${kindOf(one)}` : one.id,
  ).values(),
];

/** @param {{ tokens: Map<string, Token> }} battle @param {string} formation */
export const membersOf = (battle, formation) =>
  [...battle.tokens.values()].filter((one) => one.formation === formation);

/** @param {{ name: string }[]} band of one kind */
export const nameOfBand = (band) => (band.length > 1 ? `${kindOf(band[0])} ×${band.length}` : band[0].name);

/** Some names in a few words: "Goblin ×6 and Ogre", or "Ada, Wen and 9 more". @param {string[]} names */
export function namesInBrief(names) {
  /** @type {Map<string, { name: string }[]>} */
  const kinds = new Map();
  for (const name of names) if (!kinds.get(kindOf({ name }))?.push({ name })) kinds.set(kindOf({ name }), [{ name }]);
  const bands = [...kinds.values()];
  const named = bands.length > MOST_KINDS ? bands.slice(0, MOST_KINDS - 1) : bands;
  const rest = names.length - named.flat().length;
  return inEnglish.format([...named.map(nameOfBand), ...(rest ? [`${rest} more`] : [])]);
}

/** Whether a creature takes turns. A mount acts in its rider's.
 * @param {{ riderOf(mount: Token): Token | undefined }} battle @param {Token} token */
export function takesTurns(battle, token) {
  const { conditions } = token;
  const out = conditions.includes("left") || (conditions.includes("down") && !conditions.includes("dying"));
  return !out && !battle.riderOf(token);
}
