/** The controls on a preview: which action it is, how it is done, and any override of its roll. */

/** @import { ComponentChildren } from "preact" */
/** @import { OverrideSpec, MenuItem } from "../net/wire.js" */
/** @import { CreatureOrders } from "./creature-orders.js" */
/** @import { FormationOrders } from "./formation-orders.js" */
import { chanceText } from "../board/draw/chance.js";
import { boot } from "../lib/boot.js";
import { holdStill } from "../ui/hold-still.js";
import { Choice, html, Icon, IconButton, inputOf, Tick } from "../ui/ui.js";

const MAX_MODIFIER = 40;
// Ticking an option turns off the one that it names here.
const EXCLUDES = {
  strike: "punch",
  punch: "strike",
  sheathe: "drop",
  drop: "sheathe",
  advance: "",
  off_hand: "",
  force: "",
};

/** The actions that a preview offers. With `atOnce`, each has a button that rolls it without being chosen first.
 * @param {{ orders: CreatureOrders, atOnce: boolean }} props */
export function Menu({ orders, atOnce }) {
  const { preview, pinned, sending } = orders;
  if (!preview || preview.menu.length < 2) return null;
  const line = (/** @type {MenuItem} */ item) => {
    const { action, label, percent, price, command } = item;
    const figure = percent === undefined ? !!price && `for ${price}` : chanceText(item);
    const peek = (/** @type {string | null} */ at) => (/** @type {PointerEvent} */ event) => {
      if (event.pointerType !== "mouse" || percent === undefined) return;
      if (at) holdStill(event);
      orders.peek(at);
    };
    return html`<div key=${action}>
      <button type="button" class=${command ? "" : "refused"} aria-pressed=${action === preview.action} onClick=${() => orders.adjust({ action })}><span>${label}</span><b>${figure}</b></button>
      ${atOnce && pinned && command && html`<button type="button" class="at-once" title="${label}, now" aria-label="${label}, now" disabled=${sending} onPointerEnter=${peek(action)} onPointerLeave=${peek(null)} onClick=${() => orders.confirm({ action })}><${Icon} name=${percent === undefined ? "check" : "dices"} /></button>`}
    </div>`;
  };
  const priced = preview.menu.filter((item) => "price" in item);
  return html`<div class="menu" role="group" aria-label="Action">${preview.menu.filter((item) => !priced.includes(item)).map(line)}</div>
    ${priced.length > 0 && html`<p class="menu-title">Spend control</p><div class="menu" role="group" aria-label="Spend control">${priced.map(line)}</div>`}`;
}

/** @param {{ orders: CreatureOrders | FormationOrders, label: string, name: "speed" | "amount" }} props */
function Slider({ orders, label, name }) {
  const range = orders.preview?.[name];
  if (!range || (name === "amount" && range.most === 1)) return null;
  const value = Math.min(range.most, Math.max(range.least, orders.intent?.[name] ?? range.value));
  const slide = (/** @type {Event} */ event) => orders.adjust({ [name]: inputOf(event).valueAsNumber });
  return html`<label class="slider">${label}<input type="range" aria-label=${label} min=${range.least} max=${range.most} value=${value} onInput=${slide} /><b>${value}</b></label>`;
}

/** A preview's sliders and ticks, then `children`. With `plotted`, the planner's plot replaces the speed slider.
 * @param {{ orders: CreatureOrders | FormationOrders, plotted?: boolean, children?: ComponentChildren }} props */
export function Options({ orders, plotted, children }) {
  const { preview } = orders;
  const asked = /** @type {Record<string, unknown> | null} */ (orders.intent);
  const ticks = (preview?.ticks ?? []).map(({ flag, label, on }) => {
    const change = (/** @type {boolean} */ now) =>
      orders.adjust({ [flag]: now, ...(now && EXCLUDES[flag] ? { [EXCLUDES[flag]]: false } : {}) });
    return html`<${Tick} key=${flag} label=${label} checked=${asked?.[flag] ?? on} onChange=${change} />`;
  });
  return html`${!plotted && html`<${Slider} orders=${orders} label="Speed" name="speed" />`}
    <${Slider} orders=${orders} label=${preview && "drill" in preview ? "Hexes" : "Hit points"} name="amount" />
    <div class="ticks">${ticks}${children}</div>`;
}

/** Controls that modify or force a roll. A player has only advantage and disadvantage, in a game that has them.
 * @param {{ orders: CreatureOrders | FormationOrders, hasAdvantage: boolean }} props */
export function RollOverride({ orders, hasAdvantage }) {
  const hand = orders.intent?.hand ?? {};
  const { modifier = 0, sway = null, force = null } = hand;
  const set = (/** @type {OverrideSpec} */ change) => orders.adjust({ hand: { ...hand, ...change } });
  const nudge = (/** @type {number} */ by) => () =>
    set({ modifier: Math.max(-MAX_MODIFIER, Math.min(MAX_MODIFIER, modifier + by)) });
  // A second press takes the choice back.
  const sways = html`<${Choice} label="Advantage" options=${[["advantage", "Advantage"], ["disadvantage", "Disadvantage"]]} value=${sway} onPick=${(/** @type {typeof sway} */ picked) => set({ sway: picked === sway ? null : picked })} />`;
  if (boot.role !== "gm") return html`<div class="sway">${sways}</div>`;
  return html`<div class="sway" role="group" aria-label="The game master’s hand">
    <div class="buttons">
      <span class="stepper">Modifier<${IconButton} icon="minus" label="Modifier down" repeats onClick=${nudge(-1)} /><b>${modifier < 0 ? `−${-modifier}` : `+${modifier}`}</b><${IconButton} icon="plus" label="Modifier up" repeats onClick=${nudge(1)} /></span>
    </div>
    ${hasAdvantage && sways}
    <${Choice} label="Force" options=${[["success", "Force success"], ["failure", "Force failure"]]} value=${force} onPick=${(/** @type {typeof force} */ picked) => set({ force: picked === force ? null : picked })} />
  </div>`;
}
