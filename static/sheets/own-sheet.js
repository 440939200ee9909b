/** A player's own sheet, to read and not to change. */

/** @import { Client } from "../net/client.js" */
/** @import { Figure } from "../net/wire.js" */
import { named } from "../ui/forms.js";
import { capital, Dialog, html, useWatching } from "../ui/ui.js";
import { POOLS, percentileText, SCORES, traitsOf, useSheet, usesScore, weaponsOf } from "./sheet.js";

/** @param {string} label @param {unknown} value @param {string} [remark] */
const line = (label, value, remark) =>
  html`<div class="row"><span class="label">${label}${remark && html`<small>${remark}</small>`}</span><span class="value">${value}</span></div>`;

/** @param {Figure} figure */
const figureLine = ({ label, value, derived, overridden, note }) =>
  line(label, value, [overridden && `set by the game master; would be ${derived}`, note].filter(Boolean).join("; "));

/** @param {{ client: Client, id: string, onClose: () => void }} props */
export function OwnSheet({ client, id, onClose }) {
  const { battle } = client;
  useWatching(battle);
  const view = useSheet(client, id, onClose, [battle.tokens.get(id), battle.setting, battle.log[0]]);
  if (!view) return null;
  const { sheet, worked } = view;
  const percentile = worked.uses.includes("str_percentile") && sheet.str_percentile;
  const worn = sheet.barding && sheet.barding !== "none" ? `${sheet.barding} barding` : sheet.armor;
  const about = [
    worked.uses.includes("hit_dice")
      ? `${sheet.hit_dice ?? sheet.level} hit dice`
      : `${capital(sheet.class ?? "")} ${sheet.level}`,
    `${sheet.weight_estimated ? "about " : ""}${sheet.weight_lb.toLocaleString("en")} lb`,
    `move ${sheet.move}`,
    worn === "none" ? "no armour" : worn?.replace("_", " "),
    sheet.shield && "shield",
    worked.uses.includes("gauntlet") && sheet.gauntlet && "gauntlet",
    worked.uses.includes("athletics") && sheet.athletics && "Athletics",
  ];
  const weapons = weaponsOf(sheet);
  const held = weapons.findIndex((one) => one.name === view.in_hand);
  return html`<${Dialog} title=${sheet.name} onClose=${onClose}><div class="own-sheet">
    <p class="quiet">${about.filter(Boolean).join(" · ")}</p>
    <dl>${SCORES.filter(([key]) => usesScore(worked, key)).map(([key, label]) => html`<div><dt title=${label}>${capital(key)}</dt><dd>${sheet[key]}${key === "str" && percentile ? `/${percentileText(percentile)}` : ""}</dd></div>`)}</dl>
    <div class="rows">
      ${line(client.battle.setting?.rules.has_vigor ? "Vigor" : "Hit points", `${view.hp} of ${sheet.max_hp}`)}
      ${POOLS.filter(([key]) => view[key]).map(([key, label]) => line(label, view[key]))}
      ${
        view.conditions.length > 0 &&
        line(
          "Conditions",
          named(view.conditions)
            .map(([, name]) => name)
            .join(", "),
        )
      }
    </div>
    ${weapons.length > 0 && html`<div class="rows">${weapons.map((one, place) => line(capital(one.name), worked.strikes[one.name], [place === held && "in hand", traitsOf(one, worked)].filter(Boolean).join(", ")))}</div>`}
    <div class="rows">${worked.figures.map(figureLine)}</div>
    <div class="rows">${worked.saves.length > 1 && html`<h3>Saves</h3>`}${worked.saves.map(figureLine)}</div>
  </div><//>`;
}
