/** The cards for choosing which creatures the Add and Formation tools put on the field. */

/** @import { Answer } from "../../net/client.js" */
/** @import { Checked, CompanySpec, Recruit } from "../../net/wire.js" */
/** @import { AddTool } from "./add-tool.js" */
import { useEffect, useState } from "preact/hooks";
import { initials } from "../../board/tokens/token-art.js";
import { RosterExport } from "../../importing/creatures-export.js";
import { importFile } from "../../importing/drop-files.js";
import { RollHitPoints, rollsHitPoints } from "../../sheets/hit-points.js";
import { ForgetButton } from "../../sheets/save-creature.js";
import { SheetForm, TYPING_MS } from "../../sheets/sheet-form.js";
import { Field, numberIn, Select, useAnswer } from "../../ui/forms.js";
import { Choice, html, Icon, inputOf, Tick, useWatching } from "../../ui/ui.js";

const MAX_SHOWN = 150;
const ARRAYS = [
  [false, "Loose"],
  [true, "In ranks"],
];

/** @param {{ tool: AddTool }} props */
export function AddCard({ tool }) {
  useWatching(tool);
  const [exporting, setExporting] = useState(false);
  return html`<section class="card"><h2>Add creatures</h2>
    <${Search} tool=${tool} label="Search, or type “8 orcs”" onEnter=${() => tool.isBand && tool.deploy(null)} />
    ${tool.isBand ? html`<${Band} tool=${tool} />` : html`<${Recruits} tool=${tool} lead="Each click on the map adds" />`}
    <div class="buttons keeping">
      <button type="button" onClick=${() => importFile(null)}>Paste a stat block…</button>
      <button type="button" onClick=${() => setExporting(true)}>Export a roster…</button>
      <${ForgetButton} client=${tool.client} name=${tool.isBand ? null : tool.picked} />
    </div>
    ${exporting && html`<${RosterExport} client=${tool.client} onClose=${() => setExporting(false)} />`}
  </section>`;
}

/** @param {{ tool: AddTool, label: string, onEnter?: () => void }} props */
export function Search({ tool, label, onEnter }) {
  useWatching(tool);
  const press = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.repeat && onEnter?.();
  return html`<div class="field"><input type="search" aria-label=${label} placeholder=${label} autocomplete="off" maxlength="500" value=${tool.typed} onInput=${(/** @type {Event} */ event) => tool.search(inputOf(event).value)} onKeyDown=${press} /></div>`;
}

/** @param {{ tool: AddTool }} props */
function SideField({ tool }) {
  return html`<div class="allegiance">
    <label class="field">Side<input list="sides" maxlength="100" value=${tool.side} onInput=${(/** @type {Event} */ event) => tool.set({ typedSide: inputOf(event).value })} /></label>
    <button type="button" title="Put them on the next side" data-repeats onClick=${() => tool.changeSides()}><${Icon} name="repeat" />Swap</button>
  </div>`;
}

/** @param {{ tool: AddTool }} props */
function Hidden({ tool }) {
  return html`<${Tick} label="Hidden" checked=${tool.hidden} onChange=${(/** @type {boolean} */ hidden) => tool.set({ hidden })} />`;
}

/** @param {{ tool: AddTool }} props */
function Rolled({ tool }) {
  return tool.mayRoll && html`<${RollHitPoints} on=${rollsHitPoints()} onChange=${() => tool.changed()} />`;
}

/** @param {{ tool: AddTool }} props */
function MountField({ tool }) {
  const { mount } = tool.recruit;
  const steeds = tool.recruits.filter(({ steed }) => steed).map(({ sheet }) => sheet);
  const names = new Set([...steeds, ...(mount ? [mount] : [])].map(({ name }) => name ?? ""));
  const choose = (/** @type {string} */ name) => tool.set({ mount: steeds.find((one) => one.name === name) ?? null });
  return html`<${Select} label="Rides" value=${mount?.name ?? ""} options=${[["", "Nothing"], ...[...names].map((name) => [name, name])]} onSet=${choose} />`;
}

/** The creatures that were typed, as the server understands the text. @param {AddTool} tool */
function useBand(tool) {
  useWatching(tool);
  const [who, setWho] = useState(/** @type {Answer<CompanySpec[]> | null} */ (null));
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => tool.askWho().then((answer) => wanted && setWho(answer)), TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [tool.typed, tool.recruits[0]]);
  return who;
}

/** Picks whoever was typed, as in “goblins on wolves”, for a tool that takes one kind. @param {{ tool: AddTool }} props */
export function TypedKind({ tool }) {
  const who = useBand(tool);
  useEffect(() => void (who?.ok && tool.pickTyped(who.result[0])), [who]);
  const [first] = who?.ok ? who.result : [];
  const said = first ? `${first.sheet.name}${first.mount ? ` on ${first.mount.name}` : ""}` : !who?.ok && who?.error;
  return html`<p class="quiet" role="status">${said}</p>`;
}

/** Lists the creatures that were typed. @param {{ tool: AddTool }} props */
function Band({ tool }) {
  const who = useBand(tool);
  const line = (/** @type {CompanySpec} */ { sheet, mount, number = 1 }) =>
    html`<li><${Icon} name=${sheet.icon ?? "users"} /><b>${number} × ${sheet.name}</b>${mount && `on ${mount.name}`}<span class="quiet">${tool.rolls && "about "}${sheet.max_hp ?? 10} hp each</span></li>`;
  return html`<div role="status">${who && (who.ok ? html`<ul class="band">${who.result.map(line)}</ul>` : html`<p class="quiet">${who.error}</p>`)}</div>
    <${Choice} label="Array" options=${ARRAYS} value=${tool.inRanks} onPick=${(/** @type {boolean} */ inRanks) => tool.set({ inRanks })} />
    <${SideField} tool=${tool} />
    <div class="ticks"><${Hidden} tool=${tool} /><${Rolled} tool=${tool} /></div>
    <p class="quiet">Click the map to put them there, or press Enter to put them with their side.</p>`;
}

/** The grid of creatures to pick from. The arrow keys move within it, so that it is one stop for Tab.
 * @param {{ tool: AddTool }} props */
function Grid({ tool }) {
  const shown = tool.matches.slice(0, MAX_SHOWN);
  const lost = !shown.some(({ sheet }) => sheet.name === tool.picked);
  const step = (/** @type {KeyboardEvent} */ event) => {
    const grid = /** @type {HTMLElement} */ (event.currentTarget);
    const across = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    const buttons = [...grid.querySelectorAll("button")];
    const next = buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + by];
    next?.focus();
    next?.click();
  };
  const button = (/** @type {Recruit} */ recruit) => {
    const { name, icon } = recruit.sheet;
    const picked = name === tool.picked;
    return html`<button type="button" key=${name} title=${recruit.own ? `${name}, one of your own` : name} aria-label=${name} aria-pressed=${picked} tabindex=${picked ? 0 : -1} onClick=${() => tool.pick(recruit)}>
      ${icon ? html`<${Icon} name=${icon} />` : html`<b>${initials(name ?? "")}</b>`}${recruit.own && html`<${Icon} name="bookmark" />`}<span>${name}</span>
    </button>`;
  };
  return html`<div class="recruits" role="toolbar" aria-label="Creatures" onKeyDown=${step}>
    <button type="button" title="Anyone at all, from a name and a weight" aria-pressed=${tool.isQuick} tabindex=${lost ? 0 : -1} onClick=${() => tool.pick()}><${Icon} name="pencil" />Quick</button>
    ${shown.map(button)}
  </div>`;
}

/** Controls for who is to be added, and to which side. `lead` begins a sentence about him.
 * @param {{ tool: AddTool, lead?: string }} props */
export function Recruits({ tool, lead }) {
  useWatching(tool);
  const [editing, setEditing] = useState(/** @type {Checked["sheet"]} */ (null));
  const { client, recruit, quick } = tool;
  const picked = tool.isQuick ? null : tool.picked;
  const { sheet } = recruit;
  const when = [picked, quick, tool.changedRecruit, tool.recruits[0]];
  /** @type {Checked | null} */
  const checked = useAnswer(client, { ask: "figures", sheet: { ...sheet } }, when, picked ? 0 : TYPING_MS);
  const type = (/** @type {object} */ change) =>
    tool.set({
      quick: { ...quick, ...change },
      changedRecruit: tool.changedRecruit && { ...recruit, sheet: { ...sheet, ...change } },
    });
  const save = async (/** @type {Pick<Recruit, "sheet">} */ { sheet }) => {
    tool.set({ changedRecruit: { ...recruit, sheet }, typedSide: sheet.side });
    if (!picked) tool.set({ quick: { name: sheet.name ?? "", weight_lb: sheet.weight_lb } });
    return null;
  };
  // Asked afresh, since for a moment after a change `checked` is still that of the creature before.
  const edit = async () => {
    const answer = await client.ask({ ask: "figures", sheet: { ...sheet } });
    if (answer.ok) setEditing(answer.result.sheet);
  };
  const former = !picked && !tool.changedRecruit && tool.formerQuick;
  const whole = checked?.sheet;
  const ac = checked?.worked?.figures.find((figure) => figure.field === "ac")?.value;
  return html`<${Grid} tool=${tool} />
    ${
      !picked &&
      html`<div class="fields quick">
      <${Field} label="Name" wide maxlength="100" placeholder="Creature" value=${quick.name} fault=${checked?.faults.name} onSet=${(/** @type {string} */ text) => tool.nameQuick(text.trim())} />
      <${Field} label="Weight, lb" inputmode="numeric" value=${quick.weight_lb} fault=${checked?.faults.weight_lb} onSet=${(/** @type {string} */ text) => type({ weight_lb: numberIn(text) })} />
    </div>`
    }
    <div class="allegiance"><${SideField} tool=${tool} /><${MountField} tool=${tool} /></div>
    <div class="buttons">
      <div class="ticks"><${Hidden} tool=${tool} /><${Rolled} tool=${tool} /></div>
      <button type="button" disabled=${!whole} onClick=${edit}>Change the sheet…</button>
      ${former && html`<button type="button" onClick=${() => tool.takeFormerQuick()}><span class="name">Use the sheet of ${former.sheet.name}</span></button>`}
    </div>
    ${whole && lead && html`<p class="quiet">${lead} <b>${whole.name}</b>: ${whole.weight_estimated && "about "}${whole.weight_lb.toLocaleString("en")} lb, ${tool.rolls && "about "}${whole.max_hp} hp, AC ${ac}.</p>`}
    ${editing && html`<${SheetForm} client=${client} first=${{ ...editing, ...sheet, side: tool.side }} onSave=${save} onClose=${() => setEditing(null)} />`}`;
}
