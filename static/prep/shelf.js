/** The library of battles, as the game master's page knows it. */

/** @import { Link } from "../net/link.js" */
/** @import { Everything, Shelf } from "../net/wire.js" */
import { useState } from "preact/hooks";
import { aside } from "../net/boot.js";
import { useAnswer } from "../panels/forms.js";
import { html, Tick } from "../panels/ui.js";

/** @param {Link} link @returns {Shelf | null} */
export const useShelf = (link, changes = 0) => useAnswer(link, { ask: "shelf" }, [link.battle.id, aside.id, changes]);

/** The shelf, and the means to change it. A refusal becomes `fault`. @param {Link} link @param {() => void} onGone */
export function useLibrary(link, onGone) {
  const [changes, setChanges] = useState(0);
  const [fault, setFault] = useState(/** @type {string | null} */ (null));
  const [ticked, setParty] = useState(/** @type {boolean | null} */ (null));
  const [busy, setBusy] = useState(false);
  const shelf = useShelf(link, changes);
  // Players who have tried an example do not mean to take its cast into their own battles.
  const theirOwn = !!shelf?.seated && !shelf.examples.some(({ live }) => live);
  const party = !!shelf?.party && (ticked ?? theirOwn);

  /** @param {Everything["library"]} request */
  const ask = async (request) => {
    setBusy(true);
    const answer = await link.askLibrary(request);
    setBusy(false);
    setFault(answer.ok ? null : answer.error);
    setChanges((count) => count + 1);
    return answer;
  };
  /** Take the table to a battle or, `privately`, only this page. @param {string} battle @param {boolean} privately */
  const go = async (battle, privately, withParty = party) => {
    const answer = await ask(privately ? { do: "prepare", battle } : { do: "put_on", battle, party: withParty });
    if (answer.ok) onGone();
  };
  return { shelf, fault, busy, party, setParty, ask, go };
}

/** @typedef {ReturnType<typeof useLibrary>} Librarian */

/** @param {{ library: Librarian }} props */
export function PartyTick({ library: { shelf, party, setParty } }) {
  const label = `Bring the party along (${shelf?.party}), with its wounds and seats`;
  return !!shelf?.party && html`<${Tick} label=${label} checked=${party} onChange=${setParty} />`;
}
