/** The charge planner: chance and footing against speed, and the depth of line that would stop him. */

/** @import { ComponentChildren } from "preact" */
/** @import { Client } from "../net/client.js" */
/** @import { AtSpeed, Depths, Plan, Preview } from "../net/wire.js" */
/** @import { CreatureOrders } from "./creature-orders.js" */
/** @import { FormationOrders } from "./formation-orders.js" */
import { useRef } from "preact/hooks";
import { chanceText } from "../board/draw/chance.js";
import { holdStill } from "../ui/hold-still.js";
import { html, inputOf } from "../ui/ui.js";

// Below this height, a window is short of room for a preview.
export const ROOMY_PX = 840;
const [WIDTH, HEIGHT] = [300, 86];
const PLOT = { left: 31, right: 297, top: 6, bottom: 70 };
const LEVELS = ["none", "even", "sure"];

/** The plot's scales. Each speed gets a band, since speeds are whole numbers. @param {AtSpeed[]} speeds */
function scales(speeds) {
  const band = (PLOT.right - PLOT.left) / speeds.length;
  return {
    band,
    x: (/** @type {number} */ speed) => PLOT.left + (speed - speeds[0].speed) * band,
    y: (/** @type {number} */ percent) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * percent) / 100,
  };
}

/** @param {{ speeds: AtSpeed[], of: "percent" | "falls", speed: number }} props */
function Curve({ speeds, of, speed }) {
  const { band, x, y } = scales(speeds);
  const known = speeds.filter((one) => one[of] !== null);
  if (!known.length) return null;
  const steps = known.map((one) => `V${y(one[of] ?? 0)}H${x(one.speed) + band}`).join("");
  const [start, now] = [x(known[0].speed), known.find((one) => one.speed === speed)];
  return html`<g class=${of}>
    <path class="under" d="M${start} ${PLOT.bottom}${steps}V${PLOT.bottom}Z" />
    <path class="curve" d="M${start} ${y(known[0][of] ?? 0)}${steps}" />
    ${now && html`<circle cx=${x(speed) + band / 2} cy=${y(now[of] ?? 0)} r="3.6" />`}
  </g>`;
}

/** The percentage at which a label that begins at some speed is farthest from both curves.
 * @param {AtSpeed[]} speeds @param {number} from */
function clearHeight(speeds, from) {
  const under = speeds.filter(({ speed }) => speed >= from && speed <= from + speeds.length * 0.3);
  const curves = under.flatMap(({ percent, falls }) => [percent, falls]).filter((value) => value !== null);
  const room = (/** @type {number} */ at) => Math.min(20, ...curves.map((value) => Math.abs(value - at)));
  return [62, 38, 75, 25, 88, 12].reduce((best, at) => (room(at) > room(best) ? at : best));
}

/** @param {{ plan: Plan, speed: number, children?: ComponentChildren }} props */
export function Plot({ plan: { speeds, overrun_from, label }, speed, children }) {
  const { band, x, y } = scales(speeds);
  const [least, most] = [speeds[0].speed, speeds[speeds.length - 1].speed];
  const { percent = null, falls = null, band: words } = speeds[speed - least] ?? {};
  const rough = speeds.some((one) => one.band);
  const level = (/** @type {number} */ at) => (rough ? LEVELS[at / 50] : at ? `${at}%` : 0);
  const centre = (/** @type {number} */ at) => x(at) + band / 2;
  const every = speeds.length > 90 ? 50 : speeds.length > 24 ? 10 : 5;
  const numbered = [least, most, ...speeds.map((one) => one.speed).filter((at) => at % every === 0)].filter(
    (at, place, all) => [speed, ...all.slice(0, place)].every((other) => Math.abs(x(at) - x(other)) > 20),
  );
  const zone = { x: x(overrun_from ?? least), y: y(clearHeight(speeds, overrun_from ?? least)) + 3 };
  const pill = Math.min(WIDTH - 12, centre(speed));
  return html`<figure class="plot">
    <figcaption>
      <span>Speed <b>${speed}</b></span>
      <span class="percent">${percent === null ? "Falls short" : html`${label}${words && ":"} <b>${chanceText({ percent, band: words })}</b>`}</span>
      ${overrun_from !== null && html`<span class="falls">Stumbles <b>${falls === null ? "–" : `${falls}%`}</b></span>`}
    </figcaption>
    <div>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
        ${[0, 50, 100].map((at) => html`<path class="grid" d="M${PLOT.left} ${y(at)}H${PLOT.right}" /><text class="end" x=${PLOT.left - 4} y=${y(at) + 3}>${level(at)}</text>`)}
        <${Curve} speeds=${speeds} of="percent" speed=${speed} />
        <${Curve} speeds=${speeds} of="falls" speed=${speed} />
        ${overrun_from !== null && overrun_from > least && html`<path class="threshold" d="M${x(overrun_from)} ${PLOT.top - 4}V${PLOT.bottom}" />`}
        <text class="zone" x=${Math.min(WIDTH - 76, zone.x + 5)} y=${zone.y}>${overrun_from === null ? "only a push" : `overrun from ${overrun_from}`}</text>
        ${numbered.map((at) => html`<text class="middle" x=${Math.min(WIDTH - 7, centre(at))} y=${HEIGHT - 4}>${at}</text>`)}
        <path class="now" d="M${centre(speed)} ${PLOT.top}V${PLOT.bottom + 3}" />
        <rect class="now" x=${pill - 12} y=${HEIGHT - 14} width="24" height="14" rx="7" />
        <text class="middle now" x=${pill} y=${HEIGHT - 3.5}>${speed}</text>
      </svg>
      ${children}
    </div>
  </figure>`;
}

/** The plot as a slider. A mouse that passes over it tries each speed, and a click keeps one.
 * @param {{ creatureOrders: CreatureOrders, plan: Plan, speed: number }} props */
function SpeedPicker({ creatureOrders, plan, speed }) {
  const { speeds } = plan;
  const [least, most] = [speeds[0].speed, speeds[speeds.length - 1].speed];
  const kept = useRef(/** @type {number | null} */ (null));
  const pick = (/** @type {number} */ picked) => {
    kept.current = null;
    creatureOrders.adjust({ speed: picked });
  };
  const point = (/** @type {PointerEvent} */ event) => {
    const area = /** @type {HTMLElement} */ (event.currentTarget);
    const { left, width } = area.getBoundingClientRect();
    const band = Math.floor((((event.clientX - left) / width) * WIDTH - PLOT.left) / scales(speeds).band);
    const at = Math.max(least, Math.min(most, least + band));
    if (event.type === "pointerdown") area.setPointerCapture(event.pointerId);
    kept.current = event.buttons ? null : (kept.current ?? speed);
    if (at !== speed) creatureOrders.adjust({ speed: at });
  };
  const leave = () => kept.current !== null && pick(kept.current);
  return html`<${Plot} plan=${plan} speed=${speed}>
    <input type="range" aria-label="Speed" min=${least} max=${most} value=${speed} onInput=${(/** @type {Event} */ event) => pick(inputOf(event).valueAsNumber)} />
    <span class="pointing" onPointerEnter=${holdStill} onPointerDown=${point} onPointerMove=${point} onPointerLeave=${leave} />
  <//>`;
}

/** @param {{ depths: Depths }} props */
export function DepthTable({ depths: { depths, rows, here } }) {
  const mark = (/** @type {number} */ column) => (depths[column] === here ? "here" : "");
  return html`<table class="depths" aria-label="Chance against each depth of line">
    <tr><th scope="row">Depth</th>${depths.map((depth, column) => html`<th scope="col" class=${mark(column)} title=${mark(column) && "This line"}>${depth}</th>`)}</tr>
    ${rows.map(
      ({ speed, percents, stops }) => html`<tr>
      <th scope="row">Speed ${speed}</th>
      ${percents.map((percent, column) => html`<td class="${mark(column)} ${depths[column] === stops ? "stops" : ""}" style=${{ "--chance": percent / 100 }}>${percent}<small>%</small></td>`)}
    </tr>`,
    )}
  </table>`;
}

/** The game master's button that grants the run-up which a charge lacks. @param {{ client: Client, grant: any }} props */
function Grant({ client, grant }) {
  return (
    grant &&
    html`<button type="button" title="As if it had been made last round, at this bearing" onClick=${() => client.order(grant)}>Grant this run-up</button>`
  );
}

/** The buttons for a formation's charge that lacks its run-up. @param {{ formationOrders: FormationOrders }} props */
export function RunUpTogether({ formationOrders }) {
  const { run_up_speed: speed, grant } = formationOrders.preview?.drill ?? {};
  return html`<div class="plan-deeds">${speed && html`<button type="button" onClick=${() => formationOrders.adjust({ speed })}>Make the run-up instead</button>`}<${Grant} client=${formationOrders.client} grant=${grant} /></div>`;
}

/** @param {{ creatureOrders: CreatureOrders, preview: Preview }} props */
export function Planner({ creatureOrders, preview: { plan, speed: range, notes } }) {
  if (!plan) return null;
  const speed = range && Math.min(range.most, Math.max(range.least, creatureOrders.intent?.speed ?? range.value));
  const instead = (/** @type {any} */ deed, /** @type {string} */ label) =>
    deed && html`<button type="button" onClick=${() => creatureOrders.adjust({ deed })}>${label}</button>`;
  return html`<div class="planner" role="group" aria-label="Planner">
    ${speed && plan.speeds.length > 0 && html`<${SpeedPicker} creatureOrders=${creatureOrders} plan=${plan} speed=${speed} />`}
    ${plan.depths && html`<${DepthTable} depths=${plan.depths} />`}
    ${notes.filter((note) => note.planned).map(({ text, rule }) => html`<p class=${rule === "line-depth" ? "" : "onward"}>${text}</p>`)}
    ${
      creatureOrders.pinned &&
      html`<div class="plan-deeds">${instead(plan.run_up, "Make the run-up instead")}${instead(plan.draw_off, "Draw off instead")}<${Grant} client=${creatureOrders.client} grant=${plan.grant} /></div>`
    }
  </div>`;
}
