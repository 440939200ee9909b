/** Forms that start a battle: a quick fight on a preset field, or a blank field. */

/** @import { Client } from "../net/client.js" */
/** @import { OpenBlank, QuickFight } from "../net/wire.js" */
/** @import { LibraryActions } from "./store.js" */
import { useState } from "preact/hooks";
import { prepBattle } from "../lib/boot.js";
import { SURFACES } from "../map-editor/cards.js";
import { hitPointSeed, RollHitPoints, rollsHitPoints } from "../sheets/hit-points.js";
import { Fault, Field, goToFault, IntegerField, named, Select, useArmoury } from "../ui/forms.js";
import { Choice, html, IconButton, inputOf, Tick } from "../ui/ui.js";
import { Thumbnail } from "./thumbnail.js";

/** @typedef {{ client: Client, library: LibraryActions, system: QuickFight["system"], to: QuickFight["to"] }} Props */

const DEFENDERS = [
  ["party", "The party"],
  ["foes", "The foes"],
];

/** @param {Props} props */
function Quick({ client, library, system, to }) {
  const presets = library.shelf?.presets ?? [];
  const [picked, setPicked] = useState("");
  const [text, setText] = useState("");
  const [allies, setAllies] = useState("");
  const [ranks, setRanks] = useState(false);
  const [rolls, setRolls] = useState(rollsHitPoints());
  const [defender, setDefender] = useState(/** @type {"party" | "foes"} */ ("foes"));
  const [fault, setFault] = useState(/** @type {string | null} */ (null));
  const preset = picked || presets[0]?.[0];
  const held = presets.find(([key]) => key === preset)?.[2];
  const start = async () => {
    const answers = await Promise.all(
      [text, allies].map((text) => (text.trim() ? client.ask({ ask: "troops", system, text }) : null)),
    );
    const [error = null] = answers.flatMap((answer) => (answer && !answer.ok ? answer.error : []));
    setFault(error);
    if (error) return;
    const [foes, friends] = answers.map((answer) => (answer?.ok ? answer.result : []));
    const sides = { foes, friends, defender, ranks, party: library.party, hp_seed: hitPointSeed(rolls) };
    await library.leaveFor({ do: "quick_fight", preset, system, ...sides, to });
  };
  return html`<form onSubmit=${start} aria-label="A quick fight">
    <h3>A quick fight</h3>
    <div class="presets" role="group" aria-label="Field">
      ${presets.map(([key, name]) => html`<button type="button" aria-pressed=${key === preset} onClick=${() => setPicked(key)}><${Thumbnail} client=${client} peek=${{ do: "peek_preset", preset: key }} />${name}</button>`)}
    </div>
    <div class="defenders">
      <span>Who defends?</span>
      <${Choice} label="Who defends?" options=${DEFENDERS} value=${defender} onPick=${setDefender} />
      <${IconButton} icon="repeat" label="Swap the sides" repeats onClick=${() => setDefender(defender === "foes" ? "party" : "foes")} />
      ${held && html`<p class="quiet" aria-live="polite">${defender === "party" ? `The party holds ${held}. The foes come` : `The foes hold ${held}. The party comes`} from the west.</p>`}
    </div>
    <${Field} label="Foes" placeholder="8 orcs, 4 goblins on wolves, an ogre" maxlength="500" value=${text} onSet=${setText} />
    <${Field} label="With the party" placeholder="a cleric, 8 hirelings" maxlength="500" value=${allies} onSet=${setAllies} />
    <div class="foes start">
      <${Tick} label="In ranks" checked=${ranks} onChange=${setRanks} />
      <${RollHitPoints} on=${rolls} onChange=${setRolls} />
      <button type="submit" class="primary" disabled=${library.busy || !preset}>Start the fight</button>
    </div>
    <${Fault} fault=${fault} />
  </form>`;
}

/** @param {Props} props */
function Blank({ library, system, to }) {
  const [blank, setBlank] = useState({
    name: "New battle",
    columns: 24,
    rows: 16,
    orientation: "pointy",
    surface: "grass",
  });
  const setter = (/** @type {keyof typeof blank} */ key) => (/** @type {unknown} */ value) =>
    setBlank({ ...blank, [key]: value });
  const across = (/** @type {string} */ label, /** @type {"columns" | "rows"} */ key) =>
    html`<${IntegerField} label=${label} least=${1} most=${500} value=${blank[key]} onSet=${setter(key)} />`;
  const start = async (/** @type {Event} */ event) => {
    const field = /** @type {OpenBlank} */ ({ do: "open_blank", ...blank, system });
    if (!goToFault(inputOf(event))) await library.leaveFor({ do: "create", field, party: library.party, to });
  };
  return html`<form onSubmit=${start} aria-label="A blank field">
    <h3>A blank field</h3>
    <div class="fields">
      <${Field} label="Name" wide required maxlength="100" value=${blank.name} onSet=${setter("name")} />
      ${across("Columns", "columns")}${across("Rows", "rows")}
      <${Select} label="Hexes" value=${blank.orientation} options=${[["pointy", "Pointy"], ["flat", "Flat"]]} onSet=${setter("orientation")} />
      <${Select} label="Ground" value=${blank.surface} options=${named(SURFACES)} onSet=${setter("surface")} />
      <button type="submit" class="wide" disabled=${library.busy}>Start a blank field</button>
    </div>
  </form>`;
}

/** @param {{ client: Client, library: LibraryActions }} props */
export function NewBattle({ client, library }) {
  const [system, setSystem] = useState(client.battle.setting?.rules.key);
  const [privately, setPrivately] = useState(!!prepBattle.id);
  const systems = useArmoury(client)?.systems;
  const shared = { client, library, system, to: privately ? "aside" : "table" };
  return html`<section class="new-battle" aria-label="A new battle">
    <div class="foes">
      <${Select} label="Game system" value=${system} options=${systems ?? []} onSet=${setSystem} />
      <${Tick} label="Prepare it privately" checked=${privately} onChange=${setPrivately} />
    </div>
    <${Quick} ...${shared} />
    <${Blank} ...${shared} />
  </section>`;
}
