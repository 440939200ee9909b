/** Cards that offer the game master a morale roll for each wavering formation or side. Play goes on while they wait. */

/** @import { Client, Command } from "../net/client.js" */
/** @import { FormationView, OrderPreview, Wavering } from "../net/wire.js" */
import { useState } from "preact/hooks";
import { useAnswer } from "../ui/forms.js";
import { Banner, capital, html, IconButton } from "../ui/ui.js";

/** @param {{ client: Client, roll: Command, standFirm: Command }} props */
function Answers({ client, roll, standFirm }) {
  const [sending, setSending] = useState(false);
  /** @param {Command} command */
  const give =
    (command, typed = false) =>
    async () => {
      setSending(true);
      await client.order(command, undefined, typed);
      setSending(false);
    };
  return html`<div class="choice">
    <button type="button" disabled=${sending} onClick=${give(roll)}>Roll morale</button>
    <button type="button" disabled=${sending} onClick=${give(roll, true)}>My dice</button>
    <button type="button" disabled=${sending} onClick=${give(standFirm)}>Stand firm</button>
  </div>`;
}

/** @param {{ client: Client, wavering: Wavering }} props */
function SideOffer({ client, wavering: { side, text, morale: usual, scores } }) {
  const [morale, setMorale] = useState(usual);
  const chances = new Map(scores);
  const nudge = (/** @type {number} */ by, /** @type {string} */ icon, /** @type {string} */ label) =>
    html`<${IconButton} icon=${icon} label=${label} repeats disabled=${!chances.has(morale + by)} onClick=${() => setMorale(morale + by)} />`;
  return html`<section class="card morale" aria-label="Morale">
    <header>
      <h2>${text}</h2>
      <p class="chance" title="If they fail, they flee in their turn"><b>${`${chances.get(morale)}%`}</b>to hold</p>
    </header>
    <span class="stepper">Morale, on 2d6${nudge(-1, "minus", "Morale down")}<b>${morale}</b>${nudge(1, "plus", "Morale up")}</span>
    <${Answers} client=${client} roll=${{ do: "morale", side, morale }} standFirm=${{ do: "morale", side, stand_firm: true }} />
  </section>`;
}

/** @param {{ client: Client }} props */
function SideOffers({ client }) {
  const { id, log } = client.battle;
  /** @type {Wavering[] | null} */
  const sides = useAnswer(client, { ask: "wavering" }, [id, log[0]]);
  return sides?.map((one) => html`<${SideOffer} key="${id} ${one.side}" client=${client} wavering=${one} />`);
}

/** @param {{ client: Client, formation: FormationView }} props */
function Offer({ client, formation }) {
  const { id, morale, wavering } = formation;
  /** @type {OrderPreview | null} */
  const preview = useAnswer(client, { ask: "order", formation: id, order: "morale", share: false }, [morale]);
  const order = { do: "order", formation: id };
  return html`<section class="card morale" aria-label="Morale">
    <header>
      <${Banner} formation=${formation} />
      <h2>${wavering}</h2>
      ${preview?.odds && html`<p class="chance" title=${capital(preview.odds.needs)}><b>${`${preview.odds.percent}%`}</b>to hold</p>`}
    </header>
    <${Answers} client=${client} roll=${{ ...order, order: "morale" }} standFirm=${{ ...order, order: "stand_firm" }} />
  </section>`;
}

/** @param {{ client: Client }} props */
export function MoraleOffers({ client }) {
  const { id, formations, setting } = client.battle;
  if (client.prompt) return null;
  const wavering = [...formations.values()].filter((one) => one.wavering);
  return html`${wavering.map((one) => html`<${Offer} key="${id} ${one.id}" client=${client} formation=${one} />`)}
    ${setting?.options.morale === "on" && html`<${SideOffers} client=${client} />`}`;
}
