/** What the game master is told while he works on a battle that is not the live one. */

/** @import { Link } from "../net/link.js" */
import { useEffect } from "preact/hooks";
import { aside } from "../net/boot.js";
import { html, Icon } from "../panels/ui.js";
import { PartyTick, useLibrary } from "./shelf.js";

/** @param {{ link: Link, battle: string }} props */
function Preparing({ link, battle }) {
  const library = useLibrary(link, () => {});
  const { shelf, fault, ask, go } = library;
  useEffect(() => void (fault && link.say(fault)), [fault]);
  return html`<div class="preparing">
    <span><${Icon} name="eye-off" /><span><b>Only you see this battle.</b> The table is at ${shelf?.battles.find(({ live }) => live)?.name ?? "another"}.</span></span>
    <span class="buttons">
      <button type="button" class="primary" onClick=${() => go(battle, false)}>Put it on the table</button>
      <button type="button" onClick=${() => ask({ do: "prepare", battle: null })}>Back to the table</button>
      ${!!shelf?.party && html`<button type="button" title="Copy them in now, to choose where they begin. Their wounds follow when it goes on the table." onClick=${() => ask({ do: "bring_party", battle })}>Place the party</button>`}
    </span>
    <${PartyTick} library=${library} />
  </div>`;
}

/** @param {{ link: Link }} props */
export const AsideNote = ({ link }) => aside.id && html`<${Preparing} link=${link} battle=${aside.id} />`;
