/** The shipped examples, in the Battles dialog. */

/** @import { Client } from "../net/client.js" */
/** @import { ExampleView } from "../net/wire.js" */
import { html, IconButton } from "../ui/ui.js";
import { Thumbnail } from "./thumbnail.js";

/** @param {{ client: Client, examples: ExampleView[], onOpened: () => void }} props */
export function Examples({ client, examples, onOpened }) {
  const open = (/** @type {string} */ example, /** @type {boolean} */ afresh) => async () =>
    (await client.order({ do: "open_example", example, afresh })) && onOpened();
  const card = (/** @type {ExampleView} */ { key, name, about, live }) => html`<div key=${key}>
    <button type="button" aria-current=${live} onClick=${open(key, false)}>
      <${Thumbnail} client=${client} peek=${{ do: "peek_example", example: key }} /><b>${name}</b> <span class="quiet">${about}</span>
    </button>
    ${live && html`<${IconButton} icon="rotate-ccw" label="Start afresh" onClick=${open(key, true)} />`}
  </div>`;
  return html`<nav class="examples" aria-label="Examples"><h3>Examples</h3><div>${examples.map(card)}</div></nav>`;
}
