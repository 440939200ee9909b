/** The buttons that switch between a player's creatures and formations, if he has several. */

/** @import { OrderRouter } from "../../orders/order-router.js" */
import { creaturesOf, formationsOf, isUp } from "../../orders/seat-selection.js";
import { Banner, html, Portrait } from "../../ui/ui.js";

// More than these would cover the map. The rest are reached by their tokens.
const MOST = 10;
const FEW = 5;

/** @param {OrderRouter} router */
function commandsOf(router) {
  const { creatureOrders, formationOrders } = router;
  const { client } = creatureOrders;
  return [
    ...formationsOf(client).map((formation) => ({
      name: formation.name,
      face: html`<${Banner} formation=${formation} />`,
      on: formationOrders.selected === formation.id,
      up: client.battle.progress.left.some(([one]) => one.formation === formation.id),
      select: () => router.lead(formation.id, isUp(client, formation.id)),
    })),
    ...creaturesOf(client).map((token) => ({
      name: token.name,
      face: html`<${Portrait} token=${token} />`,
      on: creatureOrders.selected === token.id,
      up: client.battle.actsNow(token) && !client.battle.progress.done.has(token.id),
      select: () => creatureOrders.select(token.id),
    })),
  ];
}

/** Selects his next creature or formation. Returns whether he has any. @param {OrderRouter} router */
export function switchToNext(router) {
  const all = commandsOf(router);
  all[(all.findIndex(({ on }) => on) + 1) % all.length]?.select();
  return all.length > 0;
}

/** The next of his own that has yet to act in this turn. @param {OrderRouter} router */
export const nextLeft = ({ creatureOrders, active }) =>
  creatureOrders.client.battle.progress.after(active.selected, creatureOrders.mayCommand);

/** Selects that one, with its formation if he leads it. Returns whether there is one. @param {OrderRouter} router */
export function switchToNextLeft(router) {
  const [next, { client }] = [nextLeft(router), router.creatureOrders];
  if (next?.formation && client.seat?.formations.includes(next.formation)) router.lead(next.formation);
  else if (next) router.creatureOrders.select(next.id);
  return !!next;
}

/** @param {{ router: OrderRouter, onSwitch: () => void }} props */
export function Switcher({ router, onSwitch }) {
  const all = commandsOf(router);
  if (all.every(({ on }) => on) || !router.active.selected) return null;
  const button = (/** @type {(typeof all)[number]} */ { name, face, on, up, select }) => {
    const go = () => {
      select();
      onSwitch();
    };
    return html`<button type="button" class=${up ? "up" : undefined} title=${name} aria-label=${name} aria-pressed=${on} onClick=${go}>${face}<span class="name">${name}</span></button>`;
  };
  // A row of numbered hirelings would all look the same.
  const apart = all.filter(({ name, on }) => on || !/ \d+$/.test(name));
  const shown = all.length > FEW && apart.some(({ name }) => !/ \d+$/.test(name)) ? apart : all;
  return html`<nav class=${shown.length > 3 ? "switcher crowded" : "switcher"} aria-label="Yours to command">${shown.slice(0, MOST).map(button)}</nav>`;
}
