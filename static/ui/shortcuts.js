/** The dialog that lists the keyboard shortcuts, which `?` opens. */

import { boot } from "../lib/boot.js";
import { Observable } from "../lib/observable.js";
import { ThemeChoice } from "./theme.js";
import { Dialog, html, useWatching } from "./ui.js";

const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

/** Keys are set apart by spaces, and those that are held together are joined by "+".
 * @type {{ title: string, role?: string, keys: [string, string][] }[]} */
const GROUPS = [
  {
    title: "The cursor",
    keys: [
      ["← ↑ → ↓", "Move it"],
      ["Home PgUp", "Up left, up right"],
      ["End PgDn", "Down left, down right"],
      ["N", "Next foe, nearest first"],
      ["C", "The selected creature, then its side"],
      ["Shift+N Shift+C", "The same, backward"],
    ],
  },
  {
    title: "The view",
    keys: [
      ["Shift+arrows", "Pan"],
      ["+ − 0", "Zoom in, zoom out, fit"],
      ["X", "Ping the hex for everyone"],
      ["M", "Point; a drag then measures"],
      ["D R T", "Dice, rules, timeline"],
      ["!", "Threats, on or off"],
      ["?", "This sheet"],
    ],
  },
  {
    title: "Orders",
    keys: [
      ["Space", "Pick, as a click does"],
      ["Enter", "Confirm the preview, or else pick"],
      ["Esc", "Cancel, or leave a text box"],
      ["1 2 3 4", "Move, run, charge, push"],
      ["1–9", "A preview’s action, or a formation’s order"],
      ["Shift+Space", "Drag, until Space"],
      ["Tab", "On to the cards’ buttons"],
      ["J", "The next who has not acted"],
      ["E", "End the turn"],
    ],
  },
  {
    title: "A turn for many",
    keys: [
      ["Q Enter", "Plan it, play it"],
      ["1–9 K", "A tactic; keep the picked back"],
    ],
  },
  {
    title: "In the timeline",
    keys: [
      ["Space", "Play or pause"],
      ["← →", "Step back or forward"],
      ["Home End", "To the start or the end"],
    ],
  },
  {
    title: "Your own",
    role: "player",
    keys: [
      ["O", "The next that you command"],
      ["S L", "Your sheet, the log"],
    ],
  },
  {
    title: "Tools",
    role: "gm",
    keys: [
      ["V S B", "Play, Select, Area"],
      ["P A", "Place, Add"],
      ["F", "Formation; again, to turn it about"],
      ["G W", "Ground, Walls"],
      ["L Z U", "Labels, size of the field, map image"],
      ["H", "Fog; again, to swap reveal and cover"],
      ["1–4", "With Ground, Walls or Fog, the shape"],
      [", .", "With Walls, turn to another side"],
    ],
  },
  {
    title: "The battle",
    role: "gm",
    keys: [
      ["O", "Select the next formation"],
      ["I", "Initiative and surprise"],
      ["Shift+E", "Next round"],
      ["Delete", "Remove whoever is selected"],
      [`${MOD}+C ${MOD}+V ${MOD}+D`, "With Select: copy, paste, duplicate"],
      [`${MOD}+Z ${MOD}+Y`, "Undo, redo"],
    ],
  },
];

const sheet = Object.assign(new Observable(), { open: false });

/** @param {boolean} open */
const set = (open) => Object.assign(sheet, { open }).changed();

export const showShortcuts = () => set(true);
export const hideShortcuts = () => set(false);

export function Shortcuts() {
  useWatching(sheet);
  if (!sheet.open) return null;
  const row = (/** @type {[string, string]} */ [keys, deed]) =>
    html`<div><dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${deed}</dd></div>`;
  const groups = GROUPS.filter(({ role = boot.role }) => role === boot.role);
  return html`<div class="shortcuts"><${Dialog} title="Keys and theme" onClose=${hideShortcuts}>
    <div class="groups">${groups.map(({ title, keys }) => html`<section><h3>${title}</h3><dl>${keys.map(row)}</dl></section>`)}</div>
    <${ThemeChoice} />
  <//></div>`;
}
