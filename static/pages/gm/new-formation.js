/** The settings for a new formation: one that is dragged out, or one formed from loose creatures. */

/** @import { ComponentChildren } from "preact" */
/** @import { FormUpTool, FormationTool } from "./formation-tool.js" */
import { compass } from "../../keyboard/descriptions.js";
import { byKind, kindOf } from "../../lib/group-by-side.js";
import { Layout } from "../../lib/hex-layout.js";
import { findByName } from "../../lib/names.js";
import { DirectionArrow } from "../../orders/formation-preview.js";
import { Fault, Field, Fold, Select } from "../../ui/forms.js";
import { Icons } from "../../ui/icon-picker.js";
import { Choice, html, IconButton, Tick, useWatching } from "../../ui/ui.js";
import { Recruits, Search, TypedKind } from "./add-card.js";

const MAX_RANKS = 50;
const MAX_FILES = 500;
const RANKS = [
  [null, "Best fit"],
  ["straight", "Straight"],
  ["zigzag", "Zigzag"],
];

/** A number with buttons to step it. With `loose` it may be blank: that is its placeholder, and steps start at `from`.
 * @param {{ label: string, value: number | null, most: number, from?: number, loose?: string, onSet: (value: number | null) => void }} props */
function Count({ label, value, most, from = 1, loose, onSet }) {
  const set = (/** @type {number} */ number) =>
    onSet(number >= 1 ? Math.min(most, Math.round(number)) : loose ? null : 1);
  const type = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    if (input.value || loose) set(input.valueAsNumber);
  };
  return html`<div class="count" role="group" aria-label=${label}><span>${label}</span>
    <${IconButton} icon="minus" label="${label}: fewer" repeats onClick=${() => set((value ?? from) - 1)} />
    <input type="number" aria-label=${label} min="1" max=${most} placeholder=${loose} value=${value ?? ""} onInput=${type} />
    <${IconButton} icon="plus" label="${label}: more" repeats onClick=${() => set((value ?? from) + 1)} />
  </div>`;
}

/** @param {{ tool: FormationTool | FormUpTool, loose: string, children?: ComponentChildren }} props */
function Shape({ tool, loose, children }) {
  return html`<div class="counts">
      <${Count} label="Wide" value=${tool.files} from=${tool.answer?.files} most=${MAX_FILES} loose=${loose} onSet=${(/** @type {number | null} */ files) => tool.set({ files })} />
      ${children}
    </div>
    <${Choice} label="Ranks" options=${RANKS} value=${tool.ranks} onPick=${(/** @type {string | null} */ ranks) => tool.set({ ranks })} />`;
}

/** @param {{ tool: FormationTool | FormUpTool }} props */
function Style({ tool }) {
  const taken = findByName(tool.client.battle.formations.values(), tool.name) && "is already another formation’s";
  return html`<${Fold} title="Name and banner" gist=${tool.name || tool.answer?.name}>
    <${Field} label="Name" maxlength="100" placeholder=${tool.answer?.name} value=${tool.name} fault=${taken} onSet=${(/** @type {string} */ name) => tool.set({ name })} />
    <${Icons} banner icon=${tool.banner === undefined ? tool.icon : tool.banner} onPick=${(/** @type {string | null} */ banner) => tool.set({ banner })} />
  <//>`;
}

/** What would be placed, or why it cannot be. @param {{ tool: FormationTool | FormUpTool, verb: string, dragging?: boolean }} props */
function FormationPreview({ tool, verb, dragging }) {
  const { answer, fault, sending } = tool;
  return html`<section class="card outlook" aria-label="Preview">
    <header>
      <h2>${answer?.title ?? verb}</h2>
      ${!dragging && html`<${IconButton} icon="x" label="Cancel" onClick=${() => tool.cancel()} />`}
    </header>
    <${Fault} fault=${answer?.refusal ?? fault} />
    ${answer?.command && (dragging ? html`<p class="prompt">Let go to place it. F turns it about.</p>` : html`<button type="button" class="primary" disabled=${sending} onClick=${() => tool.place()}>${verb}</button>`)}
  </section>`;
}

/** @param {{ tool: FormationTool }} props */
function Kinds({ tool }) {
  const { battle } = tool.client;
  const present = [...battle.tokens.values()].filter((token) => !battle.riderOf(token));
  const kinds = [
    ...tool.addTool.recruits.map(({ sheet }) => [`kind ${sheet.name}`, sheet.name]),
    ...byKind(present).map(([token]) => [`like ${token.id}`, `${kindOf(token)} (${token.side})`]),
  ];
  const rank = (/** @type {unknown} */ _, /** @type {number} */ place) => {
    const pick = (/** @type {string} */ kind) => tool.set({ kinds: Object.assign([...tool.kinds], { [place]: kind }) });
    const options = [["", place ? `As rank ${place}` : "As chosen"], ...kinds];
    return html`<${Select} label="Rank ${place + 1}" value=${tool.kinds[place] ?? ""} options=${options} onSet=${pick} />`;
  };
  const gist = tool.kinds.slice(0, tool.depth).flatMap((kind, place) => {
    const troop = tool.troopOf(kind);
    return troop ? `${place + 1}: ${"id" in troop ? kindOf(troop) : troop.sheet.name}` : [];
  });
  return html`<${Fold} title="Rank by rank" gist=${gist.join(", ") || "all alike"}><div class="fields">${Array.from({ length: tool.depth }, rank)}</div><//>`;
}

/** @param {{ tool: FormationTool }} props */
export function FormationToolCard({ tool }) {
  useWatching(tool);
  const { addTool, line, placed } = tool;
  const last = tool.client.battle.formations.get(placed ?? "");
  const tick = (/** @type {string} */ label, /** @type {"flipped" | "lean"} */ key) =>
    html`<${Tick} label=${label} checked=${tool[key]} onChange=${(/** @type {boolean} */ on) => tool.set({ [key]: on })} />`;
  return html`<section class="card muster" aria-label="New formation"><h2>Drag out a formation</h2>
      <${Search} tool=${addTool} label="Search the creatures" />
      ${addTool.isBand && html`<${TypedKind} tool=${addTool} />`}
      <${Recruits} tool=${addTool} />
      <${Shape} tool=${tool} loose="drag">
        <${Count} label="Deep" value=${tool.depth} most=${MAX_RANKS} onSet=${(/** @type {number} */ depth) => tool.set({ depth })} />
      <//>
      <div class="ticks">${tick("Face the other way", "flipped")}${tool.ranks !== "zigzag" && tick("Lean the other way", "lean")}</div>
      <div class="folds"><${Kinds} tool=${tool} /><${Style} tool=${tool} /></div>
    </section>
    ${
      line
        ? html`<${FormationPreview} tool=${tool} verb="Place them" dragging=${tool.dragging} />`
        : html`<section class="card outlook">
      <p class="quiet">Drag along the front rank, from open ground or from a creature to copy.</p>
      ${last && html`<button type="button" onClick=${() => tool.onLead(last.id)}><span class="name">Command ${last.name}</span></button>`}
    </section>`
    }`;
}

/** @param {{ tool: FormUpTool }} props */
export function FormUpCard({ tool }) {
  const { setting } = tool.client.battle;
  const facing = tool.facing ?? tool.answer?.facing;
  if (!setting) return null;
  const nameOf = (/** @type {number} */ direction) => compass(new Layout(setting).angle(direction));
  const way = (/** @type {number} */ direction) =>
    html`<button type="button" title="Face ${nameOf(direction)}" aria-label="Face ${nameOf(direction)}" aria-pressed=${direction === facing} onClick=${() => tool.set({ facing: direction })}><${DirectionArrow} setting=${setting} direction=${direction} /></button>`;
  return html`<section class="card muster" aria-label="Form up"><h2>Form up</h2>
      <${Shape} tool=${tool} loose=${tool.answer?.files.toString() ?? "any"}>
        <${Tick} label="Step into ranks" checked=${tool.dress} onChange=${(/** @type {boolean} */ dress) => tool.set({ dress })} />
      <//>
      <div class="choice ways" role="group" aria-label="Facing">${[3, 2, 1, 0, 5, 4].map(way)}</div>
      <div class="folds"><${Style} tool=${tool} /></div>
    </section>
    <${FormationPreview} tool=${tool} verb="Form up" />`;
}
