/** Shows the many dice of a formation's order or a side's turn, in a row that reads at a glance. */

/** @import { Entry } from "../../net/wire.js" */
import { html, Icon } from "../../ui/ui.js";

const FEWEST = 3;
// With any more, each is a bar as tall as its face.
const MAX_FACES = 24;
/** @type {Entry["rule"][]} */
const ORDERS = ["the-line-push", "charging", "attacks", "a-sides-turn"];

/** The rolls that decide the order, without the falls and wounds that follow from it. @param {Entry} entry */
function decidingRolls({ rule, details }) {
  const rolls = details.filter((row) => (row.faces?.length || row.secret) && row.tone && row.why && !row.rule);
  return ORDERS.includes(rule) && rolls.length >= FEWEST ? rolls : [];
}

/** The row of dice. It is `mirrored` if the first to roll stands on the right of the screen.
 * @param {{ entry: Entry, mirrored: boolean }} props */
export function DiceRow({ entry, mirrored }) {
  const rolls = mirrored ? decidingRolls(entry).reverse() : decidingRolls(entry);
  const [won, many] = [rolls.filter(({ tone }) => tone === "good").length, rolls.length > MAX_FACES];
  const highest = Math.max(...rolls.flatMap(({ faces = [] }) => faces));
  return (
    rolls.length > 0 &&
    html`<ol class=${many ? "volley many" : "volley"} aria-label="${won} of ${rolls.length} rolls succeed">
      ${rolls.map(({ faces = [], tone, secret }) => html`<li class=${tone === "good" ? "won" : tone === "warning" ? "held" : ""} style=${{ "--face": secret ? Number(tone === "good") : Math.max(...faces) / highest }}>${!many && (secret ? html`<${Icon} name=${tone === "good" ? "check" : "x"} />` : faces.join(" "))}</li>`)}
    </ol>`
  );
}
