/** The Battles dialog: starts a new battle or an example, and lists and manages the saved ones. */

import { useState } from "preact/hooks";
import { importFile } from "../../importing/drop-files.js";
import { prepBattle } from "../../lib/boot.js";
/** @import { LibraryActions } from "../../library/store.js" */
/** @import { Client } from "../../net/client.js" */
/** @import { BattleView } from "../../net/wire.js" */
import { dateAndTime } from "../../library/backup-contents.js";
import { Examples } from "../../library/examples.js";
import { NewBattle } from "../../library/new-battle.js";
import { PartyTick, useLibrary } from "../../library/store.js";
import { Thumbnail } from "../../library/thumbnail.js";
import { playtestState } from "../../playtest/playtest-state.js";
import { Fault, Field, Fold } from "../../ui/forms.js";
import { Dialog, html, Icon, IconButton, inputOf } from "../../ui/ui.js";

/** @param {{ battle: BattleView, library: LibraryActions }} props */
function Name({ battle: { id, name }, library }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const rename = async () => {
    if ((await library.ask({ do: "rename", battle: id, name: typed ?? name })).ok) setTyped(null);
  };
  if (typed === null)
    return html`<div class="title"><h4 title=${name}>${name}</h4><${IconButton} icon="pencil" label="Rename" onClick=${() => setTyped(name)} /></div>`;
  const take = (/** @type {HTMLFormElement | null} */ form) => typed === name && form?.querySelector("input")?.select();
  return html`<form class="title" onSubmit=${rename} ref=${take}>
    <${Field} label="New name" required maxlength="100" value=${typed} onSet=${setTyped} />
    <button type="submit">Save</button>
  </form>`;
}

/** @param {{ client: Client, battle: BattleView, library: LibraryActions }} props */
function Card({ client, battle, library }) {
  const { id, name, round, began, live, version, stopped } = battle;
  const tend = (/** @type {"reset" | "delete"} */ what) => () => library.busy || library.ask({ do: what, battle: id });
  const state = live ? "On the table" : id === prepBattle.id && "Being prepared";
  return html`<li aria-label=${name} class=${live ? "live" : undefined}>
    <${Thumbnail} client=${client} peek=${{ do: "peek", battle: id }} version=${version} />
    ${state && html`<b class="state">${state}</b>`}
    <${Name} battle=${battle} library=${library} />
    <p class="quiet">Round ${round} · ${dateAndTime(began)}</p>
    ${stopped && html`<p class="quiet stopped">${stopped}</p>`}
    <div class="buttons">
      ${
        live
          ? html`<button type="button" onClick=${() => library.go(id, true)}>Back to it</button>`
          : html`<button type="button" onClick=${() => library.go(id, false)}>Put on the table</button>
          <button type="button" title="Work on it while the table plays on" onClick=${() => library.go(id, true)}>Prepare</button>`
      }
    </div>
    <div class="tending">
      <${IconButton} icon="copy" label="Duplicate" onClick=${() => library.busy || library.duplicate(id)} />
      <${IconButton} icon="rotate-ccw" label="Reset to the starting position" onClick=${tend("reset")} />
      <a class="button icon-button" href="${location.pathname}/battles/${id}" download title="Export as one file" aria-label="Export as one file"><${Icon} name="download" /></a>
      <${IconButton} icon="flask-conical" label="Playtest" onClick=${() => playtestState.show(id)} />
      <span class="gap" />
      <${IconButton} icon="trash-2" label="Delete" disabled=${live} onClick=${tend("delete")} />
    </div>
  </li>`;
}

/** @param {{ client: Client, onClose: () => void, onBackups: () => void }} props */
export function Battles({ client, onClose, onBackups }) {
  const library = useLibrary(client, onClose);
  const all = library.shelf?.battles ?? [];
  const kept = all.filter(({ deleted }) => !deleted).sort((a, b) => Number(b.live) - Number(a.live));
  const deleted = all.filter((one) => one.deleted);
  const handOver = (/** @type {File | null} */ file) => {
    onClose();
    importFile(file);
  };
  return html`<${Dialog} title="Battles" onClose=${onClose}>
    <div class="library-bar">
      <label class="button"><${Icon} name="upload" />Bring in a file<input type="file" class="unseen" onChange=${(/** @type {Event} */ event) => inputOf(event).files?.[0] && handOver(inputOf(event).files?.[0] ?? null)} /></label>
      <button type="button" onClick=${() => handOver(null)}><${Icon} name="file-text" />Paste a stat block</button>
      <span class="quiet">A map, a roster, monsters or a battle. Or drop it on the page.</span>
      <${PartyTick} library=${library} />
      <button type="button" onClick=${onBackups}><${Icon} name="history" />Backups</button>
    </div>
    <div class="library-fault"><${Fault} fault=${library.fault} />${library.copying && html`<progress aria-label="Copying the battle" />`}</div>
    <div class="library">
      <${NewBattle} client=${client} library=${library} />
      <div><section aria-label="Your battles">
        <h3>Your battles</h3>
        <ul class="shelved">${kept.map((battle) => html`<${Card} key=${battle.id} client=${client} battle=${battle} library=${library} />`)}</ul>
        ${
          deleted.length > 0 &&
          html`<${Fold} title="Deleted" gist=${deleted.length}><ul class="list">
          ${deleted.map(({ id, name }) => html`<li key=${id} aria-label=${name}><span class="name">${name}</span><button type="button" onClick=${() => library.ask({ do: "restore", battle: id })}>Restore</button></li>`)}
        </ul><//>`
        }
      </section>
      <${Examples} client=${client} examples=${library.shelf?.examples ?? []} onOpened=${onClose} /></div>
    </div>
  <//>`;
}
