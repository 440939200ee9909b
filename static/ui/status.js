/** Shows the round, the order of play and the state of the connection, on every screen. */

/** @import { Battle } from "../net/battle-store.js" */
/** @import { Client } from "../net/client.js" */
/** @import { ClockView, SlotView, Token } from "../net/wire.js" */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sideStyle } from "../board/draw/side-shapes.js";
import { boot } from "../lib/boot.js";
import { byKind, nameOfBand, takesTurns } from "../lib/group-by-side.js";
import { Banner, capital, html, Icon, Portrait } from "./ui.js";

const STATUS_TEXT = {
  online: "",
  connecting: "",
  offline: "Offline: the connection to the game is lost. Reconnecting…",
  "shut out": "The game master has closed the door to newcomers. You will be let in as soon as it opens.",
  full: "Too many pages are open on this link. You will be let in as soon as one of them closes.",
  refused: "This link no longer opens the game. Ask the game master for the new one.",
};

const LONG_OUTAGE_MS = 15_000;
const IF_MOVED = {
  player: "If the game master’s computer has changed network, scan the new code.",
  table: "If the game master’s computer has changed network, open the address that its TV button gives.",
};

/** @param {{ clock: ClockView }} props */
export function Round({ clock }) {
  return html`<span class="round">${`Round ${clock.round}`}</span>`;
}

/** @param {Battle} battle @param {SlotView} slot */
const membersOf = (battle, slot) => slot.who.flatMap((id) => battle.tokens.get(id) ?? []);

/** @param {Battle} battle @param {SlotView} slot */
const formationOf = (battle, slot) => battle.formations.get(slot.formation ?? "");

/** The name of a place in the order of play: a side, a creature, a formation, or a group such as "Goblin ×6".
 * @param {Battle} battle @param {SlotView} slot */
function nameOf(battle, slot) {
  const [members, formation] = [membersOf(battle, slot), formationOf(battle, slot)];
  if (formation) return formation.name;
  if (!members.length) return capital(slot.side);
  if (byKind(members).length === 1) return nameOfBand(members);
  return `${members[0].name} & ${members.length > 2 ? `${members.length - 1} more` : members[1].name}`;
}

/** The mark on a place: that one of it is dying or, if none of it can do anything, why not.
 * @param {Battle} battle @param {SlotView} slot @returns {{ condition: string, icon: string } | undefined} */
function markOf(battle, slot) {
  const named = membersOf(battle, slot);
  const all = named.length
    ? named
    : [...battle.tokens.values()].filter((one) => one.side === slot.side && takesTurns(battle, one));
  const dying = all.filter((one) => one.conditions.includes("dying"));
  if (dying.length && (named.length || dying.length === all.length)) return { condition: "dying", icon: "heart-minus" };
  if (!all.length || !all.every((one) => one.unable)) return undefined;
  const looks = boot.conditions;
  const shared = all[0].conditions.filter(
    (name) => looks[name].disables && all.every((one) => one.conditions.includes(name)),
  );
  const [condition] = shared.sort((a, b) => looks[a].rank - looks[b].rank);
  return { condition: condition ?? "unable to act", icon: looks[condition]?.badge?.[0] ?? "x" };
}

/** A short name for whoever is to act, or "" if nobody is. @param {Battle} battle */
export const whoActs = (battle) => (battle.acting ? nameOf(battle, battle.acting) : "");

/** The latest log entry, for a caption. One that says who is to act takes the name from the order of play, since the
 * public's log does not mention that he has since been hidden, removed or renamed.
 * @param {Battle} battle */
export function latestEntry(battle) {
  const [entry] = battle.log;
  const isCall = entry?.kind === "turn" && entry.sentence.at(-1) === " to act";
  if (!isCall) return entry;
  if (!battle.acting) return undefined;
  return { ...entry, sentence: [...entry.sentence.slice(0, -2), { name: whoActs(battle) }, " to act"] };
}

/** @typedef {{ onPick?: (token: Token) => void, onLead?: (formation: string) => void, onNext?: () => void }} Picking */

/** How many are left to act in a turn that several share. With `onNext`, it is a button that goes to the next.
 * @param {{ battle: Battle, onNext?: () => void }} props */
function Left({ battle, onNext }) {
  const { units, left } = battle.progress;
  if (!units.length || (battle.clock.individual && units.length < 2)) return null;
  const text = left.length ? `${left.length} left` : "all done";
  if (!onNext || !left.length) return html`<div class="still">${text}</div>`;
  return html`<button type="button" class="still" data-repeats title="Go to the next who has not acted (J)" aria-keyshortcuts="j" onClick=${onNext}>${text}<${Icon} name="arrow-right" /></button>`;
}

/** @param {{ battle: Battle, slot: SlotView, past: boolean } & Picking} props */
function Place({ battle, slot, past, onPick, onLead, onNext }) {
  const picks = useRef(0);
  const members = membersOf(battle, slot);
  const hidden = members.length > 0 && members.every((one) => one.hidden);
  const name = nameOf(battle, slot);
  const formation = formationOf(battle, slot);
  const mark = markOf(battle, slot);
  const face = html`${formation ? html`<${Banner} formation=${formation} />` : members.length ? html`<${Portrait} token=${members[0]} />` : html`<i />`}
    <span class="name">${name}</span>
    ${hidden && html`<${Icon} name="eye-off" />`}
    ${mark && html`<span class=${mark.condition === "dying" ? "mark dying" : "mark"} role="img" aria-label=${mark.condition} title=${capital(mark.condition)}><${Icon} name=${mark.icon} /></span>`}
    ${slot.score !== null && html`<span class="score">${slot.score}</span>`}`;
  // Each press selects the next member of a group.
  const pick = () => (formation ? onLead?.(formation.id) : onPick?.(members[picks.current++ % members.length]));
  const ofSide =
    onLead && !members.length ? [...battle.formations.values()].filter((one) => one.side === slot.side) : [];
  return html`<li aria-current=${slot.now} data-past=${past || undefined} class=${hidden ? "lurking" : undefined} title=${hidden ? `${name} (hidden)` : name} style=${sideStyle(slot.colour)}>
    ${onPick && members.length ? html`<button type="button" onClick=${pick}>${face}</button>` : html`<div>${face}</div>`}
    ${ofSide.map((one) => html`<button type="button" class="standard" title=${one.name} aria-label=${one.name} onClick=${() => onLead?.(one.id)}><${Banner} formation=${one} /></button>`)}
    ${slot.now && html`<${Left} battle=${battle} onNext=${onNext} />`}
  </li>`;
}

/** The order of play. @param {{ battle: Battle } & Picking} props */
export function TurnOrder({ battle, ...picking }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  // With no buttons in it, it needs the focus itself to be scrolled by keys.
  const [overflows, setOverflows] = useState(false);
  // An end fades where more is out of sight, since there is no scroll bar.
  const markEnds = () => {
    const strip = list.current;
    strip?.toggleAttribute("data-earlier", strip.scrollLeft > 1);
    strip?.toggleAttribute("data-later", strip.scrollLeft + strip.clientWidth < strip.scrollWidth - 1);
  };
  useLayoutEffect(() => {
    const strip = list.current;
    if (!strip) return;
    // The present turn comes near the front, so that those who are next show too.
    const follow = () => {
      setOverflows(strip.scrollWidth > strip.clientWidth);
      const now = strip.querySelector('[aria-current="true"]');
      if (now instanceof HTMLElement) strip.scrollLeft = now.offsetLeft - (strip.clientWidth - now.offsetWidth) / 4;
      markEnds();
    };
    const observer = new ResizeObserver(follow);
    observer.observe(strip);
    follow();
    return () => observer.disconnect();
  }, [battle.clock]);
  const now = battle.clock.order.findIndex((slot) => slot.now);
  const roll = (/** @type {WheelEvent} */ event) => list.current?.scrollBy(event.deltaY, 0);
  return html`<ol class="sides" aria-label="Order of play" tabindex=${overflows && !picking.onPick ? 0 : undefined} ref=${list} onWheel=${roll} onScroll=${markEnds}>
    ${battle.clock.order.map((slot, place) => html`<${Place} key=${slot.who[0] ?? slot.side} battle=${battle} slot=${slot} past=${place < now} ...${picking} />`)}
  </ol>`;
}

/** Whether a condition has held for at least some time. @param {boolean} so @param {number} ms */
function useLasting(so, ms) {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = setTimeout(() => setLasted(so), ms);
    return () => clearTimeout(timer);
  }, [so]);
  return so && lasted;
}

/** @param {{ client: Client }} props */
export function Notices({ client }) {
  const trouble = STATUS_TEXT[client.status];
  const long = useLasting(client.status === "offline", LONG_OUTAGE_MS);
  return html`<div class="notices" role="alert">
    ${trouble && html`<p class="trouble"><${Icon} name="wifi-off" />${trouble}</p>`}
    ${long && boot.role !== "gm" && html`<p><${Icon} name="qr-code" />${IF_MOVED[boot.role]}</p>`}
    ${client.toast && html`<p class="toast"><${Icon} name="triangle-alert" />${client.toast}</p>`}
  </div>`;
}
