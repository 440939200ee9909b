/** The card that asks for what a pending action needs: the faces of real dice, or a choice about an interrupt. */

/** @import { Client } from "../net/client.js" */
/** @import { AnswerOrder, DiceWanted, OfferView, Prompt } from "../net/wire.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { chanceText } from "../board/draw/chance.js";
import { boot } from "../lib/boot.js";
import { Fault } from "../ui/forms.js";
import { RuleButton } from "../ui/reference.js";
import { Rows } from "../ui/rows.js";
import { html, Icon, inputOf, useWatching } from "../ui/ui.js";

/** @typedef {(answer: Pick<AnswerOrder, "faces" | "roll" | "choices">) => void} Reply */

/** What has been typed, by roll. It is kept out here because a lost connection takes the card away for a while. */
let typed = { prompt: "", faces: /** @type {Map<string, string[]>} */ (new Map()) };

/** @param {DiceWanted} roll */
const textsOf = ({ key, count }) => typed.faces.get(key) ?? Array.from({ length: count }, () => "");

/** @param {string} text @param {number} sides */
const isFace = (text, sides) => /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= sides;

/** Reads a typed face. A real d10 shows 10 as 0, and percentile dice show 100 as 00.
 * @param {string} text @param {number} sides */
const asFace = (text, sides) => (`1${text}` === String(sides) && /^0+$/.test(text) ? String(sides) : text);

/** The player who owns a part of a prompt, if this is the game master's page, which is shown theirs too.
 * @param {DiceWanted | OfferView} part */
const othersOwner = ({ owner }) => (boot.role === "gm" ? owner : null);

/** @param {DiceWanted} roll @param {boolean} finished whether a roll that is half typed is at fault too */
function faultOf(roll, finished) {
  const [texts, { count, sides }] = [textsOf(roll), roll];
  const lacking = texts.find((text) => text && !isFace(text, sides));
  if (lacking) return `A d${sides} has no ${lacking}: its faces go from 1 to ${sides}.`;
  return finished && texts.some(Boolean) && !texts.every(Boolean) ? `Type all ${count} dice, or none of them.` : null;
}

/** @param {{ part: DiceWanted | OfferView }} props */
function Owner({ part }) {
  return othersOwner(part) && html` <i class="owner">${part.owner}</i>`;
}

/** @param {{ roll: DiceWanted, finished: boolean, onType: (place: number, text: string) => void }} props */
function Roll({ roll, finished, onType }) {
  const { label, detail, count, sides } = roll;
  const fault = faultOf(roll, finished);
  const whose = othersOwner(roll) ? "others" : "own";
  const type = (/** @type {number} */ place) => (/** @type {Event} */ event) => {
    const input = inputOf(event);
    const text = asFace(input.value.replace(/[\s,]/g, ""), sides);
    // A 1 may yet become 12 on a d20, so there a space or a comma moves on.
    const complete = isFace(text, sides) && (Number(text) * 10 > sides || text !== input.value);
    input.value = text;
    onType(place, text);
    const all = [...(input.form?.querySelectorAll("input") ?? [])].filter((one) => one.closest(`.${whose}`));
    if (complete) all[all.indexOf(input) + 1]?.focus();
  };
  const face = (/** @type {string} */ text, /** @type {number} */ place) =>
    html`<input inputmode="numeric" enterkeyhint="send" autocomplete="off" maxlength="5" placeholder="d${sides}" value=${text}
      aria-label=${count > 1 ? `${label}, die ${place + 1}` : label} aria-invalid=${!!fault && !isFace(text, sides)}
      onFocus=${(/** @type {Event} */ event) => inputOf(event).select()} onInput=${type(place)} />`;
  return html`<li class=${whose}>
    <p><span>${label}<${Owner} part=${roll} /></span><small class="quiet">${detail}</small></p>
    <div class="faces">${textsOf(roll).map(face)}</div>
    <${Fault} fault=${fault} />
  </li>`;
}

/** Why no answer can be given just now. @param {Client} client */
function heldBy({ status, house }) {
  if (status !== "online") return "Waiting for the connection";
  return house.paused && boot.role !== "gm" ? "The game is paused" : undefined;
}

/** @param {{ rolls: DiceWanted[], reply: Reply, online: boolean, held?: string }} props */
function Rolls({ rolls, reply, online, held }) {
  const [{ finished, empty }, setState] = useState({ finished: false, empty: false });
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const focusOn = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null | undefined} */ (form.current?.querySelector(selector))?.focus();
  const own = rolls.filter((roll) => !othersOwner(roll));
  // Nothing takes the focus while the page is connecting, or until a dialog has gone.
  useEffect(() => {
    // Someone else's answer must not move the cursor.
    if (!form.current?.querySelector("input:focus")) focusOn(".own input:placeholder-shown");
  }, [own.map((roll) => roll.key).join(), online]);
  useLayoutEffect(() => {
    if (finished) focusOn("[aria-invalid=true]");
  }, [finished]);

  const send = (/** @type {boolean} */ rollTheRest) => {
    const filled = rolls.filter((roll) => textsOf(roll).some(Boolean));
    const refused = filled.some((roll) => faultOf(roll, true));
    // The game master's own come first: he should not take a player's roll away by accident.
    const rest = rollTheRest ? (own.length ? own : rolls).filter((roll) => !filled.includes(roll)) : [];
    const nothing = !filled.length && !rest.length;
    setState({ finished: refused, empty: nothing });
    if (refused || nothing) return focusOn(refused ? "[aria-invalid=true]" : "input");
    const faces = Object.fromEntries(filled.map((roll) => [roll.key, textsOf(roll).map(Number)]));
    reply({ faces, roll: rest.map((roll) => roll.key) });
  };
  const type = (/** @type {DiceWanted} */ roll) => (/** @type {number} */ place, /** @type {string} */ text) => {
    typed.faces.set(
      roll.key,
      textsOf(roll).map((old, at) => (at === place ? text : old)),
    );
    setState({ finished: false, empty: false });
  };
  return html`<form ref=${form} onSubmit=${() => send(false)}>
    <ul class="rolls">${[...own, ...rolls.filter(othersOwner)].map((roll) => html`<${Roll} key=${roll.key} roll=${roll} finished=${finished} onType=${type(roll)} />`)}</ul>
    <${Fault} fault=${empty ? "Type what the dice show, or choose Roll for me." : null} />
    <footer>
      <button type="submit" class="primary" disabled=${!!held}>${held ?? "Enter"}</button>
      ${!held && html`<button type="button" onClick=${() => send(true)}><${Icon} name="dices" />Roll for me</button>`}
    </footer>
  </form>`;
}

/** @param {{ client: Client, offers: OfferView[], reply: Reply }} props */
function Offers({ client, offers, reply }) {
  const struck = new Set(offers.map(({ blows }) => client.battle.tokens.get(blows[0].target)?.name));
  const held = heldBy(client);
  const all = (/** @type {(offer: OfferView) => string | null} */ choose) => () =>
    reply({ choices: Object.fromEntries(offers.map((offer) => [offer.key, choose(offer)])) });
  // In a side's turn several may come by one creature, who can strike only one of them.
  const whose = (/** @type {OfferView} */ { rule, who }) => `${rule} ${who}`;
  const lots = [...new Set(offers.map(whose))].map((one) => offers.filter((offer) => whose(offer) === one));
  const line = (/** @type {OfferView[]} */ lot) => {
    const [offer, blows] = [lot[0], lot.flatMap((one) => one.blows)];
    const choose = (/** @type {string | null} */ target) => () => {
      const choices = lot.map(({ key, blows }) => [key, blows.some((one) => one.target === target) ? target : null]);
      reply({ choices: Object.fromEntries(choices) });
    };
    return html`<li key=${offer.key}>
      <p><span>${offer.label}${lot.length > 1 && `, and ${lot.length - 1} more after`}<${Owner} part=${offer} /></span><${RuleButton} rule=${offer.rule} /></p>
      <div class="buttons">
        ${blows.map(({ target, label, percent, band, detail }) => html`<button type="button" class="blow${offers.length > 1 ? "" : " primary"}${band ? " rough" : ""}" disabled=${!!held} onClick=${choose(target)}><span>${label}<small>${detail}</small></span><b>${chanceText({ percent, band })}</b></button>`)}
        <button type="button" disabled=${!!held} onClick=${choose(null)}>Decline</button>
      </div>
    </li>`;
  };
  return html`<ul class="offers">${lots.map(line)}</ul>
    ${held && html`<p class="quiet">${held}.</p>`}
    ${
      lots.length > 1 &&
      !held &&
      html`<footer>
      <button type="button" class="primary" onClick=${all((offer) => offer.blows[0].target)}>All strike ${struck.size > 2 ? "" : [...struck].join(" and ")}</button>
      <button type="button" onClick=${all(() => null)}>All decline</button>
    </footer>`
    }`;
}

/** @param {{ client: Client, prompt: Prompt }} props */
function OpenPrompt({ client, prompt: { id, title, waiting_for, so_far, rolls, offers } }) {
  const [fault, setFault] = useState(/** @type {string | null} */ (null));
  const sending = useRef(false);
  /** @type {Reply} */
  const reply = async (answer) => {
    if (sending.current) return;
    sending.current = true;
    const heard = await client.attempt({ do: "answer", prompt: id, ...answer });
    sending.current = false;
    setFault(heard.ok ? null : heard.error);
  };
  const parts = [...rolls, ...offers];
  return html`<section class="card asking" aria-label="Prompt">
    <header>
      <h2>${title}</h2>
      ${boot.role === "gm" && html`<button type="button" title="Call the action off. None of it has happened yet." onClick=${() => client.order({ do: "cancel", prompt: id })}>Cancel</button>`}
    </header>
    ${parts.every(othersOwner) && html`<p class="waiting" role="status">${waiting_for}…</p>`}
    <${Rows} rows=${so_far} />
    <${Fault} fault=${fault} />
    ${rolls.length > 0 && html`<${Rolls} rolls=${rolls} reply=${reply} online=${client.status === "online"} held=${heldBy(client)} />`}
    ${rolls.length > 0 && boot.role === "player" && html`<small class="quiet">Only the game master can call this off.</small>`}
    ${offers.length > 0 && html`<${Offers} client=${client} offers=${offers} reply=${reply} />`}
  </section>`;
}

/** @param {{ client: Client }} props */
export function PromptCard({ client }) {
  useWatching(client);
  const { prompt } = client;
  if (!prompt) return null;
  if (typed.prompt !== prompt.id) typed = { prompt: prompt.id, faces: new Map() };
  return html`<${OpenPrompt} key=${prompt.id} client=${client} prompt=${prompt} />`;
}
