/** The form for one door or gate, and the list of those that are worth going back to. */

/** @import { EdgeView } from "../net/wire.js" */
/** @import { WallsTool } from "./walls-tool.js" */
import { useState } from "preact/hooks";
import { edgeKey, sameHex } from "../lib/hex-layout.js";
import { Field, goToFault, IntegerField } from "../ui/forms.js";
import { Choice, capital, html, Icon, IconButton, inputOf, Tick } from "../ui/ui.js";
import { GATE_LB } from "./walls-tool.js";

const DOOR_LB = 200;
const MAX_LB = 1_000_000;
const KINDS = [
  ["plain", "Plain"],
  ["stuck", "Stuck 200"],
  ["barred", "Barred 600"],
  ["gate", "Gate 2,000"],
];
const STATES = [
  ["shut", "Shut"],
  ["open", "Open"],
  ["burst", "Burst"],
];
const SHUT = { open: false, burst: false };

/** Which of the ready choices a door is, if any. @param {EdgeView} door */
function kindOf({ strength_lb, locked, barred, inside, gate }) {
  if (gate && strength_lb === GATE_LB) return "gate";
  if (strength_lb !== DOOR_LB) return null;
  if (barred) return "barred";
  return locked ? (inside ? null : "stuck") : "plain";
}

/** The name and the strength, which are typed. They are sent on Enter, or as the field is left.
 * @param {{ tool: WallsTool, door: EdgeView }} props */
function Typed({ tool, door }) {
  const [name, setName] = useState(door.gate ?? "");
  const [strength, setStrength] = useState(/** @type {unknown} */ (door.strength_lb));
  const send = (/** @type {Event} */ event) => {
    const [gate, strength_lb] = [name.trim() || undefined, Number(strength)];
    if (goToFault(inputOf(event).closest("form")) || (gate === door.gate && strength_lb === door.strength_lb)) return;
    tool.change({ gate, strength_lb });
  };
  return html`<form class="fields" onChange=${send}>
    <${Field} label="Gate’s name" maxlength="100" placeholder="None" value=${name} onSet=${setName} />
    <${IntegerField} label="Strength, lb" value=${strength} least=${0} most=${MAX_LB} onSet=${setStrength} />
  </form>`;
}

/** @param {{ tool: WallsTool, door: EdgeView }} props */
export function DoorForm({ tool, door }) {
  const inside = door.inside ?? tool.likelyInside(tool.leavesOf(door));
  /** @type {Record<string, Partial<EdgeView>>} */
  const ready = {
    plain: { strength_lb: DOOR_LB, locked: false, barred: false },
    stuck: { ...SHUT, strength_lb: DOOR_LB, locked: true, barred: false, inside: undefined },
    barred: { ...SHUT, strength_lb: DOOR_LB, locked: false, barred: true, inside },
    gate: door.gate ? { strength_lb: GATE_LB } : tool.asGate([door.between], inside),
  };
  const setState = (/** @type {string} */ state) =>
    tool.change(state === "shut" ? SHUT : { open: true, burst: state === "burst", locked: false, barred: false });
  const tick = (/** @type {"locked" | "barred" | "secret"} */ flag) => {
    const set = (/** @type {boolean} */ on) =>
      tool.change({ [flag]: on, ...(on && SHUT), ...(on && flag !== "secret" && { inside }) });
    return html`<${Tick} label=${capital(flag)} checked=${!!door[flag]} onChange=${set} />`;
  };
  const sides = [...door.between.map((hex, side) => [side, capital(tool.sideOf(door, hex))]), [-1, "Neither"]];
  const marked = door.between.findIndex((hex) => sameHex(hex, door.inside));
  return html`<div class="door-form" role="group" aria-label=${door.gate ?? "This door"}>
    <header><h3>${door.gate ?? "This door"}</h3>
      ${door.secret && html`<button type="button" onClick=${() => tool.change({ secret: false })}><${Icon} name="eye" />Mark found</button>`}
      <${IconButton} icon="x" label="Done with this door" onClick=${() => tool.choose(null)} />
    </header>
    <div class="joined"><${Choice} label="Ready choices" options=${KINDS} value=${kindOf(door)} onPick=${(/** @type {string} */ kind) => tool.change(ready[kind])} /></div>
    <div class="joined"><${Choice} label="State" options=${STATES} value=${door.burst ? "burst" : door.open ? "open" : "shut"} onPick=${setState} /></div>
    <div class="ticks">${tick("locked")}${tick("barred")}${tick("secret")}</div>
    <div class="joined labelled">Inside<${Choice} label="Inside" options=${sides} value=${marked} onPick=${(/** @type {number} */ side) => tool.change({ inside: door.between[side] })} /></div>
    <${Typed} key=${`${edgeKey(door.between)} ${door.gate} ${door.strength_lb}`} tool=${tool} door=${door} />
    <p class="quiet">Only those inside can lock it or bar it. A bar adds 400 lb.</p>
  </div>`;
}

/** A button for each gate and each secret door. @param {{ tool: WallsTool, edges: Iterable<EdgeView> }} props */
export function DoorList({ tool, edges }) {
  const listed = [...edges].filter(({ gate, secret }) => gate || secret);
  const doors = [...new Map(listed.map((edge) => [edge.gate ?? edgeKey(edge.between), edge])).values()];
  const nameOf = (/** @type {EdgeView} */ { gate, between }) => gate ?? `Door at ${between[0].join(", ")}`;
  return (
    doors.length > 0 &&
    html`<ul class="signs" aria-label="Gates and secret doors">
    ${doors.map((door) => html`<li><button type="button" onClick=${() => tool.choose(door.between, true)}>${door.secret && html`<${Icon} name="eye-off" /><span class="unseen">Secret: </span>`}<span class="name">${nameOf(door)}</span></button></li>`)}
  </ul>`
  );
}
