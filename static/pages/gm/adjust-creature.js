/** The game master's forms for damage, healing, conditions and rests, and the Select tool's card. */

/** @import { Command, Client } from "../../net/client.js" */
/** @import { AdjustHpStep, Token } from "../../net/wire.js" */
/** @import { SelectTool } from "./select-tool.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { byKind, bySide, nameOfBand } from "../../lib/group-by-side.js";
import { Fault } from "../../ui/forms.js";
import { capital, html, Icon, IconButton, inputOf, Tick, useWatching } from "../../ui/ui.js";

const NAMED_ONE_BY_ONE = 6;

/** @typedef {"damage" | "heal" | "note"} Tending */

/** The forms or, with `only`, those for one purpose, with the cursor in the first. `onClose` is called once something
 * is done, or on Escape.
 * @param {{ client: Client, creatures: string[], only?: Tending, onClose?: () => void }} props */
export function AdjustCreature({ client, creatures, only, onClose }) {
  const [typed, setTyped] = useState({ amount: "", text: "", rounds: "", hitDice: "" });
  const [secret, setSecret] = useState(false);
  const [fault, setFault] = useState(/** @type {string | null} */ (null));
  const forms = useRef(/** @type {HTMLElement | null} */ (null));
  const sending = useRef(false);
  useLayoutEffect(() => {
    if (only) forms.current?.querySelector("input")?.focus();
  }, []);
  const bound = (/** @type {keyof typeof typed} */ key) => ({
    value: typed[key],
    autocomplete: "off",
    onInput: (/** @type {Event} */ event) => setTyped({ ...typed, [key]: inputOf(event).value }),
  });
  /** @param {(button: string) => Command} commandFor given the value of the button that was pressed */
  const sends = (commandFor) => async (/** @type {SubmitEvent} */ event) => {
    if (sending.current) return;
    sending.current = true;
    const answer = await client.attempt(commandFor(/** @type {HTMLButtonElement} */ (event.submitter).value));
    sending.current = false;
    setFault(answer.ok ? null : answer.error);
    if (answer.ok) onClose?.();
  };
  const afflict = sends((what) => ({
    do: /** @type {AdjustHpStep["do"]} */ (what),
    creatures,
    amount: typed.amount.trim(),
  }));
  const note = sends(() => ({
    do: "note",
    creatures,
    text: typed.text.trim(),
    rounds: Number(typed.rounds) || null,
    secret,
  }));
  const rest = sends((how) => ({ do: "rest", creatures, long: how === "long", hit_dice: Number(typed.hitDice) }));
  const nobody = !creatures.length;
  const shows = (/** @type {Tending} */ what) => !only || only === what;
  return html`<div class="fiat" ref=${forms} onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && onClose?.()}>
    ${
      only !== "note" &&
      html`<form class="afflict" onSubmit=${afflict}><div class="entry">
      <input aria-label="Amount" placeholder="7, or 2d6" required maxlength="100" autocapitalize="off" ...${bound("amount")} />
      ${shows("damage") && html`<button value="damage" disabled=${nobody}>Damage</button>`}
      ${shows("heal") && html`<button value="heal" disabled=${nobody}>Heal</button><button value="temp_hp" disabled=${nobody} title="Temporary hit points">Temp hp</button>`}
    </div></form>`
    }
    ${
      shows("note") &&
      html`<form onSubmit=${note}>
      <div class="entry">
        <input aria-label="Condition" placeholder="Blessed, asleep, on fire…" required maxlength="100" ...${bound("text")} />
        <input class="few" aria-label="Rounds" placeholder="Rounds" title="Leave it blank for no end" type="number" min="1" max="10000" ...${bound("rounds")} />
      </div>
      <div class="buttons"><${Tick} label="Secret" checked=${secret} onChange=${setSecret} /><button disabled=${nobody}>Add condition</button></div>
    </form>`
    }
    ${
      shows("heal") &&
      html`<form onSubmit=${rest}><div class="entry">
      ${client.battle.setting?.rules.has_actions && html`<input aria-label="Hit dice to spend" placeholder="Hit dice" title="The most that each spends in a short rest" type="number" min="0" max="40" ...${bound("hitDice")} />`}
      <button value="short" disabled=${nobody}>Short rest</button>
      <button value="long" disabled=${nobody}>Long rest</button>
    </div></form>`
    }
    <${Fault} fault=${fault} />
  </div>`;
}

/** @param {Token[]} tokens */
const idsOf = (tokens) => tokens.map(({ id }) => id);

/** @param {{ tool: SelectTool }} props */
function GroupButtons({ tool }) {
  useWatching(tool);
  const nobody = !tool.ids.length;
  return html`<div class="group-deeds" role="group" aria-label="As a group">
      <button type="button" title="Put copies beside them" disabled=${nobody} onClick=${() => tool.duplicate()}>Duplicate</button>
      <button type="button" disabled=${nobody} onClick=${() => tool.copy()}>Copy</button>
      <button type="button" disabled=${!tool.copied} aria-pressed=${tool.pasting} onClick=${() => (tool.pasting ? tool.letGo() : tool.paste())}>Paste</button>
      <${IconButton} icon="trash-2" label="Remove them" disabled=${nobody} onClick=${() => tool.remove()} />
    </div>
    ${tool.pasting && html`<p class="quiet" role="status">Click where the copies should stand.</p>`}`;
}

/** @param {{ tool: SelectTool, client: Client, onFormUp: () => void, onPlan: () => void,
 *   children?: import("preact").ComponentChildren }} props */
export function SelectToolCard({ tool, client, onFormUp, onPlan, children }) {
  useWatching(tool);
  const chosen = tool.ids.flatMap((id) => client.battle.tokens.get(id) ?? []);
  const bands = chosen.length > NAMED_ONE_BY_ONE ? byKind(chosen) : chosen.map((token) => [token]);
  const chip = (/** @type {Token[]} */ band) => html`<li key=${band[0].id}>
    <span class="name">${nameOfBand(band)}</span>${band.length === 1 && html`<span class="quiet">${`${band[0].hp} hp`.replace("-", "−")}</span>`}
    <${IconButton} icon="x" label="Leave out ${nameOfBand(band)}" onClick=${() => tool.toggle(idsOf(band))} />
  </li>`;
  return html`<section class="card" aria-label="Selection">
    <header>
      <h2>${chosen.length ? `${chosen.length} selected` : "Select creatures"}</h2>
      ${chosen.length > 1 && html`<button type="button" onClick=${onFormUp}><${Icon} name="grip" />Form up…</button>`}
      ${chosen.length > 0 && html`<${IconButton} icon="x" label="Select nobody" onClick=${() => tool.cancel()} />`}
    </header>
    <div class="choice" role="group" aria-label="Whole side">
      ${[...bySide(tool.candidates)].map(([side, tokens]) => html`<button type="button" title="The whole side" aria-pressed=${tool.hasAll(idsOf(tokens))} onClick=${() => tool.toggle(idsOf(tokens))}><span class="name">${capital(side)}</span>${tokens.length}</button>`)}
    </div>
    ${children}
    ${chosen.length > 0 && html`<button type="button" title="Have them take their turn together (Q)" onClick=${onPlan}><${Icon} name="users" />Plan their turn</button>`}
    ${(chosen.length > 0 || tool.copied > 0) && html`<${GroupButtons} tool=${tool} />`}
    <${AdjustCreature} client=${client} creatures=${tool.ids} />
    ${chosen.length ? html`<ul class="chips" aria-label="Selected">${bands.map(chip)}</ul>` : html`<p class="quiet">Click a creature, Shift-click for more, or drag a box. Then drag them to move them as one.</p>`}
  </section>`;
}
