/** The choice of rolling new foes' hit points, which this browser remembers. */

import { localStore } from "../lib/boot.js";
import { html, Tick } from "../ui/ui.js";

export const rollsHitPoints = () => localStore.get("hit points") !== "fixed";

/** What the server rolls hit points from, or null to keep those of the sheet. @param {boolean} rolled */
export const hitPointSeed = (rolled) => (rolled ? Math.floor(Math.random() * 2 ** 48) : null);

/** @param {{ on: boolean, onChange: (on: boolean) => void }} props */
export function RollHitPoints({ on, onChange }) {
  const change = (/** @type {boolean} */ now) => {
    localStore.set("hit points", now ? "rolled" : "fixed");
    onChange(now);
  };
  return html`<${Tick} label="Roll hit points" checked=${on} onChange=${change} />`;
}
