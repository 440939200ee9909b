/** The card that says who has won a fight, with its summary. */

/** @import { ComponentChildren } from "preact" */
/** @import { Ending } from "../net/wire.js" */
import { sideStyle } from "../board/draw/side-shapes.js";
import { capital, html, Icon } from "./ui.js";

/** @param {Ending} ending @returns {[string, string][]} */
const factsOf = ({ fallen, heaviest, over_the_edge }) =>
  /** @type {[string, string][]} */ ([
    ...fallen.map(({ side, text }) => [capital(side), text]),
    ["Heaviest blow", heaviest],
    ["Over the edge", over_the_edge],
  ]).filter(([, text]) => text);

/** @param {Ending} ending */
const lengthOf = ({ rounds }) => `after ${rounds} ${rounds === 1 ? "round" : "rounds"}`;

/** For a screen reader. @param {Ending} ending */
export const endingInWords = (ending) =>
  [`${ending.title} ${lengthOf(ending)}`, ...factsOf(ending).map((fact) => fact.join(": "))].join(". ");

/** `corner` goes beside the title, and `children` under the summary.
 * @param {{ ending: Ending, corner?: ComponentChildren, children?: ComponentChildren }} props */
export function EndingCard({ ending, corner, children }) {
  const { title, colour, fallen } = ending;
  const fact = (/** @type {[string, string]} */ [label, text], /** @type {number} */ place) =>
    html`<dt>${fallen[place] && html`<i style=${sideStyle(fallen[place].colour)} />`}<span>${label}</span></dt><dd>${text}</dd>`;
  return html`<section class="card ending" aria-label="The fight is over" style=${colour === null ? undefined : sideStyle(colour)}>
    <header><${Icon} name="flag" /><div><h2>${title}</h2><p>${lengthOf(ending)}</p></div>${corner}</header>
    <dl>${factsOf(ending).map(fact)}</dl>
    ${children}
  </section>`;
}
