/** The backups: making one, restoring one, and the offer of one when the saved data is damaged. */

/** @import { Link } from "../net/link.js" */
/** @import { Alarm, BackupsView, BackupView } from "../net/wire.js" */
import { useEffect, useState } from "preact/hooks";
import { Fault } from "../panels/forms.js";
import { Dialog, html } from "../panels/ui.js";

const OCCASIONS = {
  automatic: "Automatic",
  "asked-for": "Made by you",
  "before-restoring": "Before a restore",
  "before-upgrading": "Before an upgrade",
};
const FLAWS = { damaged: "Damaged", newer: "From a newer Shieldwall" };

/** @param {BackupView} backup */
const when = ({ made }) => new Date(made).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
/** @param {BackupView} backup */
const what = ({ battle, round, flaw }) => (flaw ? FLAWS[flaw] : `${battle}, round ${round}`);

/** @param {"GET" | "POST"} method @returns {Promise<Partial<BackupsView> & { error?: string }>} */
async function call(method, path = "") {
  try {
    return await (await fetch(`${location.pathname}/backups${path}`, { method })).json();
  } catch {
    return { error: "The server did not answer. Check whether that went through." };
  }
}

/** @param {{ backup: BackupView, busy: boolean, onRestore: () => void }} props */
function Row({ backup, busy, onRestore }) {
  const [asking, setAsking] = useState(false);
  return html`<li aria-label="Backup ${backup.number}">
    <span class="when"><b>${when(backup)}</b><span class="quiet">${OCCASIONS[backup.occasion]}</span></span>
    <span class="what">${what(backup)}</span>
    <button type="button" disabled=${!!backup.flaw} aria-expanded=${asking} onClick=${() => setAsking(!asking)}>${asking ? "Cancel" : "Restore"}</button>
    ${
      asking &&
      html`<div class="sure">
      <p>Every battle goes back to that moment, on every screen. What is here now is kept. Links and seats stay as they are.</p>
      <button type="button" class="primary" disabled=${busy} onClick=${onRestore}>Go back to this backup</button>
    </div>`
    }
  </li>`;
}

/** @param {{ alarm: Alarm, backups: BackupView[], busy: boolean, act: (path: string) => void }} props */
function Offer({ alarm, backups, busy, act }) {
  const offered = backups.find(({ number }) => number === alarm.offered);
  return html`<section class="backup-offer" aria-label="Damaged data">
    <${Fault} fault=${alarm.text} />
    <p>${offered ? html`The newest good backup is from <b>${when(offered)}</b>: ${what(offered)}.` : "There is no good backup from before the damage."}</p>
    <div class="buttons">
      ${offered && html`<button type="button" class="primary" disabled=${busy} onClick=${() => act(`/${offered.number}/restore`)}>Restore that backup</button>`}
      <button type="button" disabled=${busy} onClick=${() => act("/decline")}>Do without a backup</button>
    </div>
  </section>`;
}

/** @param {{ link: Link, onClose: () => void }} props */
function Backups({ link, onClose }) {
  const { alarm } = link.house;
  const [{ folder, backups, error }, setList] = useState(/** @type {Awaited<ReturnType<typeof call>>} */ ({}));
  const [fault, setFault] = useState(/** @type {string | null} */ (null));
  const [busy, setBusy] = useState(false);
  useEffect(() => void (busy || call("GET").then(setList)), [busy, alarm?.text]);
  const act = async (path = "") => {
    setBusy(true);
    const { error } = await call("POST", path);
    setBusy(false);
    setFault(error ?? null);
    if (error || !path) return;
    onClose();
    if (path.endsWith("restore")) link.say("The backup is restored.");
  };
  const failing = alarm?.kind === "no backup";
  return html`<${Dialog} title="Backups" onClose=${onClose}>
    ${alarm && !failing && backups && html`<${Offer} alarm=${alarm} backups=${backups} busy=${busy} act=${act} />`}
    <div class="backups-bar">
      <p class="quiet">All your battles are backed up every five minutes while you play, and when you stop.</p>
      <button type="button" disabled=${busy || alarm?.kind === "damaged"} onClick=${() => act()}>Back up now</button>
    </div>
    <div class="library-fault"><${Fault} fault=${fault ?? error ?? (failing ? alarm.text : null)} /></div>
    <ul class="list backups">
      ${backups?.map((one) => html`<${Row} key=${one.number} backup=${one} busy=${busy} onRestore=${() => act(`/${one.number}/restore`)} />`)}
    </ul>
    ${folder && html`<p class="quiet backups-folder">${backups?.length ? "They are in" : "There are none yet in"} ${folder}</p>`}
  <//>`;
}

/** It opens by itself when there is damage. A backup that has failed is only mentioned.
 * @param {{ link: Link, open: boolean, onOpen: () => void, onClose: () => void }} props */
export function Keeping({ link, open, onOpen, onClose }) {
  const { alarm } = link.house;
  useEffect(() => {
    if (alarm?.kind === "no backup") open || link.say(alarm.text);
    else if (alarm) onOpen();
  }, [alarm?.text]);
  return open && html`<${Backups} link=${link} onClose=${onClose} />`;
}
