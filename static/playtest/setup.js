/** The Playtest page's form: the battle, the tactics, what to compare, and how many runs. */

/** @import { Client } from "../net/client.js" */
/** @import { Bench, Variable } from "../net/wire.js" */
/** @import { Comparison } from "./playtest-state.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { sideStyle } from "../board/draw/side-shapes.js";
import { useShelf } from "../library/store.js";
import { Fault, Field, Select } from "../ui/forms.js";
import { capital, html, Icon, IconButton, inputOf, Tick } from "../ui/ui.js";
import { playtestState, valuesIn } from "./playtest-state.js";

const MAX_COMPARED = 2;
const A_FIELD = "a creature’s field";

/** @param {{ bench: Bench, who: string, colour: number }} props */
function TacticOf({ bench, who, colour }) {
  const tactic = playtestState.tacticOf(who);
  const options = [...(tactic ? [] : [["", "Mixed"]]), ...bench.tactics.map(({ key, title }) => [key, title])];
  const about = bench.tactics.find(({ key }) => key === tactic)?.about;
  const name = capital(playtestState.titleOf(who));
  return html`<li class=${who.startsWith("side:") ? undefined : "part"} style=${sideStyle(colour)} title=${about}>
    <i class="swatch" /><span class="name">${name}</span>
    <select aria-label="Tactic of ${name}" onChange=${(/** @type {Event} */ event) => playtestState.choose(who, inputOf(event).value)}>
      ${options.map(([key, title]) => html`<option value=${key} disabled=${!key} selected=${key === tactic}>${title}</option>`)}
    </select>
  </li>`;
}

/** @param {{ bench: Bench }} props */
function Tactics({ bench }) {
  const fighters = bench.creatures.filter(({ tactic }) => tactic);
  const singled = (/** @type {{ id: string }} */ { id }) => playtestState.tactics.has(`creature:${id}`);
  const single = (/** @type {Event} */ event) => {
    const who = `creature:${inputOf(event).value}`;
    inputOf(event).value = "";
    playtestState.choose(who, playtestState.tacticOf(who));
  };
  const bands = bench.sides.flatMap(({ name, colour }) => {
    const whole = playtestState.members(`side:${name}`).length;
    const formations = bench.formations.filter(({ side }) => side === name).map(({ id }) => `formation:${id}`);
    const parts = [
      ...formations.filter((who) => playtestState.members(who).length % whole),
      ...fighters.filter((one) => one.side === name && singled(one)).map(({ id }) => `creature:${id}`),
    ];
    return [`side:${name}`, ...parts].map((who) => ({ who, colour }));
  });
  const inUse = new Set(bands.map(({ who }) => playtestState.tacticOf(who)));
  return html`<section><h3>Tactics</h3>
    <p class="quiet">These tactics are simple. Nobody casts a spell, heals, climbs or jumps, so real players will do better.</p>
    <ul class="tactics">${bands.map((band) => html`<${TacticOf} key=${band.who} bench=${bench} ...${band} />`)}</ul>
    <select aria-label="Give one creature its own tactic" onChange=${single}>
      <option value="">Give one creature its own…</option>
      ${fighters.filter((one) => !singled(one)).map(({ id, name }) => html`<option key=${id} value=${id}>${name}</option>`)}
    </select>
    <ul class="quiet about">${bench.tactics.filter(({ key }) => inUse.has(key)).map(({ title, about }) => html`<li><b>${title}.</b> ${about}</li>`)}</ul>
  </section>`;
}

/** A first guess at the values to try: the present one, and one either side. @param {string} who @param {Variable} variable
 * @returns {Comparison} */
function comparing(who, variable) {
  const now = playtestState.members(who)[0]?.figures[variable.name];
  const [figure, by] = [Number(now), Math.max(2, Math.round(Number(now) / 4))];
  const around = [figure - by, figure, figure + by].filter((one) => one > 0 || variable.name === "ac");
  return {
    who,
    variable,
    values: (now && figure === Math.round(figure) ? around : now ? [now] : variable.values).join(", "),
  };
}

/** @param {{ bench: Bench, one: Comparison, onSet: (changed: Comparison) => void }} props */
function WhoseField({ bench, one, onSet }) {
  const everyone = [
    ...bench.sides.map(({ name }) => [`side:${name}`, `All of ${name}`]),
    ...bench.formations.map(({ id, name }) => [`formation:${id}`, name]),
    ...bench.creatures.map(({ id, name }) => [`creature:${id}`, name]),
  ];
  const choices = bench.tactics.map(({ key, title }) => [key, title]);
  const fields = [...bench.fields];
  fields.splice(1, 0, { name: "tactic", title: "Tactic", values: choices.slice(0, 3).map(([key]) => key), choices });
  const pick = (/** @type {string} */ name) =>
    onSet(comparing(one.who, fields.find((it) => it.name === name) ?? one.variable));
  return html`<div class="fields">
    <${Select} label="Whose" value=${one.who} options=${everyone} onSet=${(/** @type {string} */ who) => onSet(comparing(who, one.variable))} />
    <${Select} label="Field" value=${one.variable.name} options=${fields.map(({ name, title }) => [name, title])} onSet=${pick} />
  </div>`;
}

/** @param {{ bench: Bench, one: Comparison }} props */
function Compared({ bench, one }) {
  const onSet = (/** @type {Comparison | null} */ changed) =>
    playtestState.set({
      comparisons: playtestState.comparisons.flatMap((other) => (other === one ? (changed ?? []) : other)),
    });
  const { title, about, choices } = one.variable;
  const ticked = valuesIn(one.values);
  const tick = (/** @type {string} */ value) => (/** @type {boolean} */ on) =>
    onSet({
      ...one,
      values: choices.flatMap(([key]) => ((key === value ? on : ticked.includes(key)) ? key : [])).join(),
    });
  return html`<fieldset class="compared" aria-label=${title}>
    <header><b>${one.who ? capital(A_FIELD) : title}</b><${IconButton} icon="x" label="Do not compare this" onClick=${() => onSet(null)} /></header>
    ${about && html`<p class="quiet">${about}:</p>`}
    ${one.who && html`<${WhoseField} bench=${bench} one=${one} onSet=${onSet} />`}
    ${choices.map(([key, text]) => html`<${Tick} key=${key} label=${capital(text)} checked=${ticked.includes(key)} onChange=${tick(key)} />`)}
    ${!choices.length && html`<${Field} label="Values, with commas between" value=${one.values} onSet=${(/** @type {string} */ values) => onSet({ ...one, values })} />`}
  </fieldset>`;
}

/** @param {{ bench: Bench }} props */
function Comparisons({ bench }) {
  const { comparisons } = playtestState;
  const add = (/** @type {Event} */ event) => {
    const variable = bench.variables
      .flatMap((group) => group.variables)
      .find(({ name }) => name === inputOf(event).value);
    inputOf(event).value = "";
    const added = variable ? comparing("", variable) : comparing(`side:${bench.sides.at(-1)?.name}`, bench.fields[0]);
    playtestState.set({ comparisons: [...comparisons, added] });
  };
  const taken = (/** @type {string} */ name) => comparisons.some(({ variable }) => variable.name === name);
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const were = useRef(comparisons.length);
  // What was used to add or remove one may have gone with it, and taken the focus along.
  useLayoutEffect(() => {
    if (were.current === comparisons.length) return;
    const next = comparisons.length < MAX_COMPARED ? ":scope > select" : "fieldset:last-of-type :is(select, input)";
    section.current?.querySelector(/** @type {"select"} */ (next))?.focus();
    were.current = comparisons.length;
  });
  return html`<section ref=${section}><h3>Side by side</h3>
    ${comparisons.map((one, place) => html`<${Compared} key=${place} bench=${bench} one=${one} />`)}
    ${
      comparisons.length < MAX_COMPARED &&
      html`<select aria-label="Compare" onChange=${add}>
      <option value="">${comparisons.length ? "And compare…" : "Compare…"}</option>
      <option value=${A_FIELD} disabled=${!bench.sides.length}>${capital(A_FIELD)}, or tactic</option>
      ${bench.variables.map(
        ({ title, variables }) => html`<optgroup label=${title}>
        ${variables.map(({ name, title, about }) => html`<option value=${name} disabled=${taken(name)}>${title}${about && ` (${about[0].toLowerCase()}${about.slice(1)})`}</option>`)}
      </optgroup>`,
      )}
    </select>`
    }
  </section>`;
}

/** @param {{ done: number, left: number | null }} props */
function Progress({ done, left }) {
  const wait =
    left === null ? "" : `, about ${left < 90 ? `${Math.ceil(left)} s` : `${Math.round(left / 60)} min`} left`;
  return html`<span>${Math.floor(done * 100)}%${wait}</span><progress aria-label="Runs played" value=${done} />`;
}

/** One button for both Run and Cancel, so that it keeps the focus. */
function RunOrCancel() {
  const { bench, progress } = playtestState;
  const press = (/** @type {MouseEvent} */ event) => {
    if (!progress) return;
    event.preventDefault();
    playtestState.cancel();
  };
  return html`<div class=${progress ? "go running" : "go"}>
    ${progress && html`<${Progress} ...${progress} />`}
    <button key="go" type=${progress ? "button" : "submit"} class=${progress ? undefined : "primary"} disabled=${!bench} onClick=${press}>
      ${progress ? "Cancel" : html`<${Icon} name="play" />Run`}
    </button>
  </div>`;
}

/** @param {{ client: Client }} props */
export function Setup({ client }) {
  const { bench, typed } = playtestState;
  const battles = (useShelf(client)?.battles ?? []).filter(({ deleted }) => !deleted);
  const options = battles.map(({ id, name, round, live }) => [
    id,
    `${name}, round ${round}${live ? " (on the table)" : ""}`,
  ]);
  const type = (/** @type {string} */ key) => (/** @type {string} */ text) =>
    playtestState.set({ typed: { ...typed, [key]: text } });
  return html`<form class="card setup" aria-label="What to playtest" onSubmit=${() => void playtestState.run()}>
    <div class="choices">
      <${Select} label="Battle, as it stands" value=${playtestState.battle} options=${options} onSet=${(/** @type {string} */ id) => playtestState.show(id)} />
      ${bench && html`<${Tactics} bench=${bench} /><${Comparisons} bench=${bench} />`}
    </div>
    <div class="fields">
      <${Field} label=${playtestState.comparisons.length ? "Runs of each" : "Runs"} inputmode="numeric" value=${typed.runs} onSet=${type("runs")} />
      <${Field} label="Round limit" inputmode="numeric" value=${typed.rounds} onSet=${type("rounds")} />
      <${Field} label="Seed" inputmode="numeric" placeholder="Any" value=${typed.seed} onSet=${type("seed")} />
    </div>
    <${Fault} fault=${playtestState.fault} />
    ${playtestState.cancelled && !playtestState.progress && html`<p class="quiet" role="status">Cancelled.</p>`}
    <${RunOrCancel} />
  </form>`;
}
