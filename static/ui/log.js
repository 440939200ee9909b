/** Shows the battle's log. */

/** @import { Client } from "../net/client.js" */
/** @import { Entry } from "../net/wire.js" */
import { useMemo } from "preact/hooks";
import { namesInBrief } from "../lib/group-by-side.js";
import { RuleButton } from "./reference.js";
import { Rows } from "./rows.js";
import { html } from "./ui.js";

/** @param {Entry} entry */
export const hasDice = (entry) => entry.details.some((row) => row.faces);

/** @param {{ entry: Entry }} props */
export function Sentence({ entry }) {
  return html`<span class="sentence">${entry.sentence.map((part) => (typeof part === "string" ? part : html`<b>${part.name}</b>`))}</span>
    ${entry.summary && html`<span class="outcome">${entry.summary}</span>`}`;
}

/** The ids of the entries that a rewind has taken back. A rewind that was itself taken back has no effect.
 * @param {Entry[]} entries the newest first */
export function takenBack(entries) {
  const ids = new Set();
  let left = 0;
  for (const { id, takes_back = 0 } of entries) {
    if (left > 0) ids.add(id);
    left = left > 0 ? left - 1 : takes_back;
  }
  return ids;
}

export const TakenBack = () => html`<span class="unseen">Taken back: </span>`;

/** @param {{ entry: Entry, struck: boolean }} props */
function LogEntry({ entry, struck }) {
  // An entry's words never change, so it is not rendered again for every action.
  return useMemo(() => {
    const sentence = html`${struck && html`<${TakenBack} />`}<${Sentence} entry=${entry} />`;
    return html`<li class=${struck ? `${entry.kind} taken-back` : entry.kind}>
      ${entry.details.length ? html`<details><summary>${sentence}</summary><${Rows} rows=${entry.details} rule=${entry.rule} /></details>` : html`<div>${sentence}</div>`}
      ${entry.kind === "play" && html`<${RuleButton} rule=${entry.rule} />`}
    </li>`;
  }, [entry, struck]);
}

/** The log in lines: an entry, or a run of plain moves. @param {Entry[]} log @param {Set<number>} struck */
function inLines(log, struck) {
  /** @type {Entry[][]} */
  const lines = [];
  for (const entry of log) {
    const last = lines.at(-1);
    if (entry.mover && last?.[0].mover && struck.has(last[0].id) === struck.has(entry.id)) last.push(entry);
    else lines.push([entry]);
  }
  return lines;
}

/** A run of plain moves as one line, which opens. @param {{ entries: Entry[], struck: boolean }} props */
function Moves({ entries, struck }) {
  const movers = [...new Set(entries.map(({ mover = "" }) => mover).reverse())];
  const moves = movers.length > 1 ? " move" : ` makes ${entries.length} moves`;
  return html`<li class=${struck ? "moves taken-back" : "moves"}><details>
    <summary>${struck && html`<${TakenBack} />`}<span class="sentence"><b>${namesInBrief(movers)}</b>${moves}</span></summary>
    <ol>${entries.map((entry) => html`<${LogEntry} key=${entry.id} entry=${entry} struck=${struck} />`)}</ol>
  </details></li>`;
}

/** @param {{ client: Client }} props */
export function Log({ client }) {
  const { id, log, olderLog } = client.battle;
  const struck = takenBack(log);
  const line = (/** @type {Entry[]} */ entries) => {
    // A run is known by its oldest entry, so that it stays open as it grows.
    const entry = entries[entries.length - 1];
    return html`<${entries.length > 1 ? Moves : LogEntry} key="${id} ${entry.id}" entry=${entry} entries=${entries} struck=${struck.has(entry.id)} />`;
  };
  return html`<div class="log" role="log" aria-live="off" aria-label="Log">
    <ol>${inLines(log, struck).map(line)}</ol>
    ${olderLog ? html`<button type="button" onClick=${() => client.loadOlderLog()}>Show earlier</button>` : !log.length && html`<p class="quiet">Nothing has happened yet.</p>`}
  </div>`;
}
