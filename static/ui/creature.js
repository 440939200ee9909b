/** Describes a creature's hit points, conditions and holds in words. */

/** @import { Battle } from "../net/battle-store.js" */
/** @import { Token } from "../net/wire.js" */
import { boot } from "../lib/boot.js";
import { byKind, nameOfBand } from "../lib/group-by-side.js";
import { html } from "./ui.js";

// A card lists these first, and then the rest in the server's order.
const LISTED_FIRST = "dead left dying down stable bound pinned incapacitated hanging staggered".split(" ");

/** @param {string} name */
const placeOf = (name) =>
  LISTED_FIRST.includes(name) ? LISTED_FIRST.indexOf(name) : LISTED_FIRST.length + boot.conditions[name].rank;

/** A token's conditions in words, the worst first. @param {Token} token */
function conditionsOf({ conditions, staggered_until }) {
  return conditions
    .filter((name) => !(name === "down" && conditions.includes("dying")))
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((name) => {
      const label = boot.conditions[name].label ?? name;
      return name === "staggered" && staggered_until ? `${label} until round ${staggered_until}` : label;
    });
}

/** One line on a creature's state. The most urgent comes first, since a phone cuts the line short. @param {Token} token */
export function stateOf(token) {
  const { hp, max_hp, temp_hp, wounds, exhaustion, death_saves, hit_dice, weapon, conditions } = token;
  const hidden = token.fogged ? "under fog" : token.hidden && "hidden";
  const living = [
    ...conditionsOf(token),
    token.holds_door && "holding the door",
    death_saves && `death saves: ${death_saves[0]} made, ${death_saves[1]} failed`,
    temp_hp && `${temp_hp} temporary`,
    wounds && `${wounds[0]}/${wounds[1]} wounds`,
    exhaustion && `exhaustion ${exhaustion}`,
    hit_dice && `${hit_dice[0]}/${hit_dice[1]} hit dice`,
  ];
  const points = hp !== undefined && `${hp}/${max_hp} ${token.vigor ? "vigor" : "hp"}`.replace("-", "−");
  const parts = conditions.includes("dead") ? ["dead", hidden] : [...living, hidden, weapon];
  return [points, ...parts].filter(Boolean).join(" · ");
}

/** Who holds a creature, and whom it holds. @param {{ battle: Battle, token: Token }} props */
export function Holds({ battle, token }) {
  const holders = (token.holds ?? []).flatMap(({ by }) => battle.tokens.get(by) ?? []);
  const held = [...battle.tokens.values()].filter(({ holds }) => holds?.some(({ by }) => by === token.id));
  /** In a brawl each hold is named, with its control.
   * @param {string} lead @param {Token[]} others @param {(other: Token) => number} controlWith */
  const said = (lead, others, controlWith) => {
    const names = others.some(controlWith)
      ? others.map((other) => `${other.name} (${controlWith(other)})`)
      : byKind(others).map(nameOfBand);
    return others.length > 0 && html`<span>${lead} <b>${names.join(", ")}</b></span>`;
  };
  const control = (/** @type {Token} */ holder, /** @type {Token} */ victim) =>
    victim.holds?.find(({ by }) => by === holder.id)?.control ?? 0;
  return (
    holders.length + held.length > 0 &&
    html`<p class="figures">${said("Held by", holders, (other) => control(other, token))}${said("Holds", held, (other) => control(token, other))}</p>`
  );
}
