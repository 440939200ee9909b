/** The switches and the legends of the Pressure and Threats overlays. */

/** @import { Kind, OverlaySync } from "./overlay-sync.js" */
import { chanceText } from "../board/draw/chance.js";
import { HEAT_GRADIENT } from "../board/draw/heat.js";
import { THREAT_DOTS } from "../board/overlays/threats.js";
import { boot } from "../lib/boot.js";
import { html, Icon, Tick, useWatching } from "./ui.js";

/** @param {{ watch: OverlaySync }} props */
function PressureLegend({ watch: { pressure, idle } }) {
  const exact = !pressure?.strains[0]?.band;
  return html`<figure class="pressure-legend" aria-label="Pressure">
    <figcaption>${pressure?.title ?? "Chance to hold"}</figcaption>
    <div class="ramp" style=${{ background: HEAT_GRADIENT }} />
    <p><span>${exact && "0% · "}gives way</span><span>holds${exact && " · 100%"}</span></p>
    ${idle && html`<p class="empty">No line faces a foe.</p>`}
  </figure>`;
}

/** The key to the marks or, while a hex is pointed at, who threatens it. @param {{ watch: OverlaySync }} props */
function ThreatsLegend({ watch: { threats, pointed } }) {
  const { title = "Threats", note, zones = [], overrun = [], brinks = [] } = threats ?? {};
  const key = html`<figcaption>${title}</figcaption>
    <p>${note}</p>
    ${
      zones.length > 0 &&
      html`<p class="dots">none${[...THREAT_DOTS.values()].map((radius) => html`<span style=${{ width: `${radius * 3}em` }} />`)}sure</p>`
    }
    <ul class="signs">
      ${overrun.length > 0 && html`<li><span class="hatched" />Could be overrun</li>`}
      ${brinks.some(({ ours }) => ours) && html`<li><span class="brink" />Could be pushed over</li>`}
      ${brinks.some(({ ours }) => !ours) && html`<li><span class="brink theirs" />A foe could be pushed over</li>`}
    </ul>
    ${boot.role !== "table" && html`<p class="advice">Point at a hex to see who threatens it.</p>`}`;
  const list =
    pointed &&
    html`<b>${pointed.title}</b>
      <ul>${pointed.threats.map((one) => html`<li class=${one.edge ? "edge" : ""}><span>${one.label}</span><b>${chanceText(one)}</b></li>`)}</ul>`;
  return html`<figure class="pressure-legend threats-legend" aria-label="Threats">
    ${!pointed && key}
    <div class="threateners" role="status">${list}</div>
  </figure>`;
}

/** @param {{ watch: OverlaySync }} props */
export function OverlayLegend({ watch }) {
  useWatching(watch);
  return watch.kind && html`<${watch.kind === "threats" ? ThreatsLegend : PressureLegend} watch=${watch} />`;
}

/** The overlays' switches. `table` adds the game master's option to show one on the table screen.
 * @param {{ watch: OverlaySync, table?: boolean }} props */
export function OverlayButtons({ watch, table }) {
  const { battle } = watch.client;
  useWatching(watch, battle);
  /** @param {Kind} kind @param {string} name @param {string} icon @param {string} title */
  const button = (kind, name, icon, title) =>
    html`<button type="button" title=${title} aria-label=${name} aria-pressed=${watch.kind === kind} onClick=${() => watch.toggle(kind)}><${Icon} name=${icon} /><span>${name}</span></button>`;
  return html`<div class="pressure">
    ${(battle.formations.size > 0 || watch.kind === "pressure") && button("pressure", "Pressure", "shield-bash", "How well each line would hold")}
    ${button("threats", "Threats", "triangle-alert", "Where foes could charge, and who could be pushed over an edge (!)")}
    ${
      watch.kind &&
      html`<div class="pressure-key">
        <${OverlayLegend} watch=${watch} />
        ${table && html`<${Tick} label="On the table screen" checked=${watch.shared} onChange=${(/** @type {boolean} */ on) => watch.share(on)} />`}
      </div>`
    }
  </div>`;
}
