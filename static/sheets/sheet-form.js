/** The form for a creature's sheet. The server checks it, and works out its figures, as it is typed. */

/** @import { Client } from "../net/client.js" */
/** @import { Checked, FormField, SheetSpec, SheetView, Token } from "../net/wire.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { Fault, Field, Fold, goToFault, named, numberIn, Select, useAnswer, useArmoury } from "../ui/forms.js";
import { Icons } from "../ui/icon-picker.js";
import { Notes } from "../ui/rows.js";
import { Dialog, html, inputOf, Tick } from "../ui/ui.js";
import { PortraitPicker } from "./portrait-picker.js";
import { KeepButton } from "./save-creature.js";
import { POOLS, percentileText } from "./sheet.js";
import { Arms, armsOf, packed } from "./sheet-arms.js";
import { rowOf } from "./sheet-controls.js";
import { Derived } from "./sheet-figures.js";

// Long enough that the "1d" on the way to "1d8" is not found fault with.
export const TYPING_MS = 250;
const FOOTPRINTS = [1, 2, 3, 7].map((hexes) => [String(hexes), hexes > 1 ? `${hexes} hexes` : "1 hex"]);

/** The creature's edited state. It has only what was typed, so a wound taken meanwhile is not undone by saving.
 * @typedef {Partial<Pick<SheetView, "hp" | "conditions" | (typeof POOLS)[number][0]>> & { held_by?: Record<string, number> }} State
 * @typedef {{ sheet: SheetSpec, state: State, rides: string | null }} Filled */

/** Parses a percentile, where 00 is 100. @param {string} text */
const percentileIn = (text) => (text.trim() === "00" ? 100 : numberIn(text) || 0);

/** Hit points under a new maximum. One who is unhurt stays so. @param {SheetView} view @param {unknown} most */
export function hpWith({ hp, sheet }, most) {
  return typeof most === "number" && (hp === sheet.max_hp || most < hp) ? most : hp;
}

/** @param {{ view: SheetView, state: State, brawls: boolean, uses: string[], faults: Record<string, string>, onSet: (change: object) => void }} props */
function Standing({ view, state, brawls, uses, faults, onSet }) {
  const conditions = state.conditions ?? view.conditions;
  const holding = view.holders.filter((one) => one.control !== null);
  const held = state.held_by ?? Object.fromEntries(holding.map((one) => [one.id, one.control]));
  /** @param {string} id @param {unknown} control */
  const hold = (id, control) =>
    onSet({ held_by: Object.fromEntries(Object.entries({ ...held, [id]: control }).filter(([, one]) => one !== "")) });
  /** @param {string} condition @param {boolean} on */
  const tick = (condition, on) =>
    onSet({ conditions: [...conditions.filter((one) => one !== condition), ...(on ? [condition] : [])] });
  const pools = POOLS.filter(([key]) => uses.includes(key) || view[key]);
  const now = (/** @type {(typeof POOLS)[number][0]} */ key) => state[key] ?? view[key];
  const gist = [
    ...named(conditions).map(([, name]) => name),
    ...pools.filter(([key]) => now(key)).map(([key, label]) => `${label} ${now(key)}`),
    ...view.holders.filter(({ id }) => Object.hasOwn(held, id)).map(({ name }) => `Held by ${name}`),
  ];
  return html`<${Fold} title="Conditions and holds" gist=${gist.join(" · ") || "None"}>
    <div class="ticks">${named(view.ticks).map(([one, label]) => html`<${Tick} label=${label} checked=${conditions.some((has) => has === one)} onChange=${(/** @type {boolean} */ on) => tick(one, on)} />`)}</div>
    <div class="fields">${pools.map(([key, label]) => html`<${Field} label=${label} inputmode="numeric" placeholder="0" value=${now(key) || ""} fault=${faults[key]} onSet=${(/** @type {string} */ text) => onSet({ [key]: numberIn(text) || 0 })} />`)}</div>
    <div class=${brawls ? "fields" : "ticks"}>${view.holders.map(({ id, name }) =>
      brawls
        ? html`<${Field} wide label=${`Control by ${name}`} inputmode="numeric" placeholder="0" value=${Object.hasOwn(held, id) ? held[id] : ""} fault=${faults[`held_by.${id}`]} onSet=${(/** @type {string} */ text) => hold(id, numberIn(text))} />`
        : html`<${Tick} label=${`Held by ${name}`} checked=${Object.hasOwn(held, id)} onChange=${(/** @type {boolean} */ on) => hold(id, on ? 0 : "")} />`,
    )}</div>
  <//>`;
}

/** The form. `view` is given for a creature on the field. If `onSave` returns a refusal, all stays as typed.
 * @param {{ client: Client, first: SheetSpec, view?: SheetView, rides?: string | null, mounts?: Token[], onSave: (filled: Filled) => Promise<string | null>, onClose: () => void }} props */
export function SheetForm({ client, first, view, rides: firstMount = null, mounts, onSave, onClose }) {
  const [fields, setFields] = useState(/** @type {Record<string, any>} */ (first));
  const vigor = client.battle.setting?.rules.has_vigor;
  const [firstArms] = useState(() => armsOf(first, view ? view.in_hand : first.weapon?.name));
  const [arms, setArms] = useState(firstArms);
  const [state, setState] = useState(/** @type {State} */ ({}));
  const [rides, setRides] = useState(firstMount);
  const [refusal, setRefusal] = useState(/** @type {string | null} */ (null));
  const [found, setFound] = useState(
    /** @type {Omit<Checked, "sheet">} */ ({ faults: {}, worked: view?.worked ?? null }),
  );
  const [stopped, setStopped] = useState(0);
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  const { setting } = client.battle;

  const { conditions: _, ...points } = state;
  const query = /** @type {const} */ ({ ask: "figures", sheet: { ...fields, ...packed(arms).fields, ...points } });
  const take = (/** @type {Checked} */ { faults, worked }) =>
    setFound((old) => ({ faults, worked: worked ?? old.worked }));
  const checked = useAnswer(client, query, [fields, arms, state, setting], found.worked ? TYPING_MS : 0);
  const armoury = useArmoury(client);
  useEffect(() => {
    if (checked) take(checked);
  }, [checked]);
  useEffect(() => {
    goToFault(form.current);
  }, [stopped]);

  const { faults, worked } = found;
  if (!worked || !armoury || !setting) return null;

  /** The sheet as typed, or null once its faults are shown. */
  const check = async () => {
    const answer = await client.ask(query);
    setRefusal(answer.ok ? null : answer.error);
    if (!answer.ok) return null;
    take(answer.result);
    if (!answer.result.worked) setStopped(stopped + 1);
    const sheet = /** @type {SheetSpec} */ ({ ...fields, ...(arms !== firstArms && packed(arms).fields) });
    return answer.result.worked ? sheet : null;
  };
  const submit = async () => {
    const sheet = await check();
    if (!sheet) return;
    const refused = await onSave({ sheet, state, rides });
    if (refused) setRefusal(refused);
    else onClose();
  };
  const set = (/** @type {object} */ change) => setFields((old) => ({ ...old, ...change }));
  const stand = (/** @type {object} */ change) => setState((old) => ({ ...old, ...change }));

  // AD&D writes exceptional Strength as 18/76, and the greatest as 18/00.
  const typeStrength = (/** @type {string} */ text) => {
    const digits = setting.rules.key === "adnd1e" && /^18\s*\/\s*(\d+)$/.exec(text.trim())?.[1];
    set(digits ? { str: 18, str_percentile: percentileIn(digits) } : { str: numberIn(text) });
  };
  // The percentile has gone to its own field, and may be changed there.
  const tidyStrength = (/** @type {Event} */ event) => {
    inputOf(event).value = fields.str;
  };
  const { str_percentile: exceptional } = fields;
  const { classes, armours } = armoury;
  /** Where a field's control differs from the usual one for its type. */
  const extra = {
    name: { maxlength: 100, autofocus: true },
    side: { maxlength: 100, list: "sides" },
    class: { options: classes.own, others: classes.others },
    armor: { options: armours.own, others: armours.others },
    barding: { options: armours.own, others: armours.others },
    footprint: { options: FOOTPRINTS },
    hit_dice: { placeholder: fields.level },
    weight_lb: { onSet: (/** @type {string} */ text) => set({ weight_lb: numberIn(text), weight_estimated: false }) },
    max_hp: vigor ? { label: "Most vigor" } : {},
    str: { onSet: typeStrength, onBlur: tidyStrength },
    str_percentile: {
      placeholder: "none",
      value: exceptional >= 1 && exceptional <= 100 ? percentileText(exceptional) : exceptional || "",
      onSet: (/** @type {string} */ text) => set({ str_percentile: percentileIn(text) }),
    },
  };
  const shown = armoury.fields.filter(({ key, always }) => always || worked.uses.includes(key) || key in faults);
  /** @param {FormField["section"]} section @param {unknown[]} [first] */
  const row = (section, first) =>
    rowOf(
      shown.filter((one) => one.section === section),
      { values: fields, faults, onSet: set, extra },
      first,
    );
  const mount =
    mounts &&
    html`<${Select} key="rides" label="Rides" wide value=${rides ?? ""} options=${[["", "Nothing"], ...mounts.map((one) => [one.id, one.name])]} onSet=${(/** @type {string} */ id) => setRides(id || null)} />`;
  const hitPoints =
    view &&
    html`<${Field} key="hp" label=${vigor ? "Vigor" : "Hit points"} inputmode="numeric" value=${state.hp ?? hpWith(view, fields.max_hp)} fault=${faults.hp} onSet=${(/** @type {string} */ text) => stand({ hp: numberIn(text) })} />`;

  const typedAt = (/** @type {string} */ field) => field.split(".").reduce((part, key) => part?.[key], fields);
  /** @param {string} field @param {unknown} value */
  const override = (field, value) => {
    const [key, save] = field.split(".");
    if (!save) return set({ [key]: value });
    set({
      saves: Object.fromEntries(Object.entries({ ...fields.saves, [save]: value }).filter(([, one]) => one !== null)),
    });
  };
  const magic = Number(fields.magic_ac) + Number(fields.magic_armor_ac);
  const defences = [
    fields.natural_ac !== 10 && `Natural AC ${fields.natural_ac}`,
    magic && `Magic ${magic > 0 ? "+" : ""}${magic}`,
  ];
  const count = Object.keys(faults).length;
  const unsaved =
    stopped > 0 && count > 0 && `Not saved: ${count} ${count > 1 ? "things need" : "thing needs"} mending.`;

  return html`<${Dialog} title=${first.name ?? "Creature"} onClose=${onClose}><form class="sheet-form" ref=${form} onSubmit=${submit}>
    <div class="given">
      ${row("name", ["name", "side", mount])}
      ${row("class", ["class", "level", "hit_dice", "weight_lb", hitPoints])}
      ${fields.weight_estimated && html`<div class="estimated"><${Notes} notes=${[{ text: "The weight is an estimate.", tone: "warning" }]} /><button type="button" onClick=${() => set({ weight_estimated: false })}>It is right</button></div>`}
      <${Notes} notes=${worked.advice} />
      ${row("scores")}
      ${row("gear")}
      <${Arms} arms=${arms} armoury=${armoury} faults=${faults} worked=${worked} onSet=${setArms} />
      <div>
        ${view && html`<${Standing} view=${view} state=${state} brawls=${setting.rules.brawls} uses=${worked.uses} faults=${faults} onSet=${stand} />`}
        <${Fold} title="Magic and natural armour" gist=${defences.filter(Boolean).join(" · ") || "None"}>
          ${row("magic")}
          <small class="quiet">Give magic as its plus. Rings, bracers and spells count against a grapple; armour, shields and cloaks do not. A person’s natural AC is 10.</small>
        <//>
        <${Fold} title="Size, portrait and icon" gist=${`${named([fields.size])[0][1]} · ${FOOTPRINTS.find(([hexes]) => hexes === String(fields.footprint))?.[1]}`}>
          ${row("size", ["size"])}
          <${PortraitPicker} portrait=${fields.portrait} onPick=${(/** @type {string | null} */ portrait) => set({ portrait })} />
          <${Icons} icon=${fields.portrait ? "portrait" : fields.icon} onPick=${(/** @type {string | null} */ icon) => set({ icon, portrait: null })} />
        <//>
      </div>
    </div>
    <${Derived} worked=${worked} system=${setting.system} typedAt=${typedAt} faults=${faults} onSet=${override} />
    <footer>
      <${KeepButton} client=${client} fields=${fields} check=${check} onFault=${setRefusal} />
      <${Fault} fault=${refusal || unsaved || null} />
      <button type="submit" class="primary">Save</button>
    </footer>
  </form><//>`;
}
