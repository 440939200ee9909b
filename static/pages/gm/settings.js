/** The dialog for the battle's name, game system and options. The server says what there is to choose. */

/** @import { Command, Client } from "../../net/client.js" */
/** @import { ControlGroup, OptionGroup, OptionView, SettingView } from "../../net/wire.js" */
import { useState } from "preact/hooks";
import { Fault, Field, Fold, goToFault, IntegerField, Select, useArmoury, useAttempt } from "../../ui/forms.js";
import { RuleButton } from "../../ui/reference.js";
import { Notes } from "../../ui/rows.js";
import { Dialog, html, Icon, inputOf } from "../../ui/ui.js";

const ON_CHANGING_SYSTEM =
  "Every sheet is kept, and its figures are worked out afresh. Between AD&D and the others, an AC that was typed in is " +
  "converted between descending and ascending, with 10 staying 10. Holds and stun are cleared too. Weapon " +
  "dice and other typed figures stay as they are. Undo takes the change back.";

/** @param {{ client: Client, setting: SettingView, onClose: () => void }} props */
export function Settings({ client, setting, onClose }) {
  const [draft, setDraft] = useState({ name: setting.name, party: setting.party, system: setting.rules.key });
  const [options, setOptions] = useState(/** @type {Record<string, any>} */ (setting.options));
  const { attempt, fault } = useAttempt(client, onClose);
  const armoury = useArmoury(client);
  if (!armoury) return null;

  const { name, party, system } = draft;
  const type = (/** @type {string} */ key) => (/** @type {string} */ text) => setDraft({ ...draft, [key]: text });
  const setControl = (/** @type {object} */ change) =>
    setOptions({ ...options, control: { ...options.control, ...change } });
  const save = (/** @type {Event} */ event) => {
    if (goToFault(inputOf(event))) return;
    attempt(
      /** @type {Command} */ ({
        do: "configure",
        name: name.trim(),
        party: client.battle.sideCalled(party),
        system,
        options,
      }),
    );
  };
  const titles = new Map(armoury.systems);
  /** @param {OptionView | ControlGroup} one */
  const applies = (one) => one.systems.includes(system);
  /** @param {OptionView | ControlGroup} one */
  const whose = (one) =>
    !applies(one) && html`<small class="whose">${one.systems.map((key) => titles.get(key)).join(", ")}</small>`;

  /** @param {OptionView} one */
  const option = (one) => html`<fieldset key=${one.key}><legend>${one.title}${whose(one)}</legend>
    ${one.figure && html`<${IntegerField} ...${one.figure} value=${options[one.key]} onSet=${(/** @type {unknown} */ value) => setOptions({ ...options, [one.key]: value })} />`}
    ${!one.figure && one.values.map(([value, text]) => html`<label class="tick"><input type="radio" name=${one.key} value=${value} checked=${options[one.key] === value} onChange=${() => setOptions({ ...options, [one.key]: value })} />${text}</label>`)}
  </fieldset>`;
  /** @param {OptionGroup} group @param {OptionView[]} some */
  const optionGroup = ({ title, rule }, some) =>
    some.length > 0 &&
    html`<section key=${title}><h3>${title}<${RuleButton} rule=${rule} /></h3>${some.map(option)}</section>`;
  /** @param {ControlGroup} group */
  const controlGroup = (group) => html`<section key=${group.title}>
    <h4>${group.title}<${RuleButton} rule=${group.rule} />${whose(group)}</h4>
    <small class="quiet">${group.about}</small>
    <div class="fields">${group.figures.map(({ key, ...figure }) => html`<${IntegerField} ...${figure} value=${options.control[key]} onSet=${(/** @type {unknown} */ value) => setControl({ [key]: value })} />`)}</div>
  </section>`;
  const figures = armoury.control.flatMap((group) => group.figures);
  const changed = figures.filter(({ key, usual }) => options.control[key] !== usual).length;
  const reset = () => setControl(Object.fromEntries(figures.map(({ key, usual }) => [key, usual])));
  const groups = (/** @type {boolean} */ used) =>
    html`<div class="columns">${armoury.options.map((group) =>
      optionGroup(
        group,
        group.options.filter((one) => applies(one) === used),
      ),
    )}</div>`;
  const unused = armoury.options.flatMap((group) => group.options).filter((one) => !applies(one)).length;

  return html`<${Dialog} title="This battle" onClose=${onClose}><form class="settings-form" onSubmit=${save}>
    <div class="fields">
      <${Field} label="Name" required maxlength="100" value=${name} onSet=${type("name")} />
      <${Field} label="The players’ side" required maxlength="100" list="sides" value=${party} onSet=${type("party")} />
      <${Select} label="Game system" value=${system} options=${armoury.systems} onSet=${type("system")} />
    </div>
    ${system !== setting.rules.key && html`<${Notes} notes=${[{ text: ON_CHANGING_SYSTEM, tone: "warning" }]} />`}
    ${groups(true)}
    <div>
      <${Fold} title="Control figures" gist=${`${changed ? `${changed} changed from ` : ""}Shieldwall’s own defaults${armoury.control.some(applies) ? "" : `; not used in ${titles.get(system)}`}`}>
        <div class="disclaimer">
          <p>These figures are Shieldwall’s own defaults, and come from no book. Change them to suit your table.</p>
          <button type="button" disabled=${!changed} onClick=${reset}><${Icon} name="rotate-ccw" />Reset the figures</button>
        </div>
        <div class="columns">${armoury.control.map(controlGroup)}</div>
      <//>
      <${Fold} title="Options of other systems" gist=${`${unused} that ${titles.get(system)} does not use`}>${groups(false)}<//>
    </div>
    <footer><${Fault} fault=${fault} /><button type="submit" class="primary">Save</button></footer>
  </form><//>`;
}
