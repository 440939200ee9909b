/** The game master's keys, and what screen readers are told as he uses his tools. */

import { previewInWords, sentences } from "../../keyboard/descriptions.js";
import { listenForKeys } from "../../keyboard/keys.js";
import { openTimeline } from "../../replay/live-timeline.js";
import { togglePlan } from "./side-turn.js";
import {
  areaTool,
  battle,
  board,
  client,
  creatureOrders,
  currentTool,
  fogTool,
  formationOrders,
  formationTool,
  formUpTool,
  goToNext,
  lead,
  overlays,
  planTool,
  pointTool,
  router,
  selectionShove,
  selectTool,
  switchTool,
  TOOLS,
  worksOnOneCreature,
} from "./tools.js";

function selectNextFormation() {
  const ids = [...battle.formations.keys()];
  if (ids.length) lead(ids[(ids.indexOf(formationOrders.selected ?? "") + 1) % ids.length]);
}

/** Confirms the current tool's preview. Returns false if no tool of the game master's own has one. */
function confirm() {
  if (board.tool === areaTool) return areaTool.pinned && areaTool.confirm();
  if (board.tool === formationTool) return !!formationTool.line && formationTool.place();
  if (selectionShove.preview) return selectionShove.confirm();
  return formUpTool.open && formUpTool.place();
}

function stepBack() {
  const { tool } = currentTool();
  if (formUpTool.open) formUpTool.cancel();
  else if (selectionShove.preview) selectionShove.cancel();
  else if ("busy" in tool && tool.busy) tool.cancel();
  else if (
    board.tool === router ||
    board.tool === planTool ||
    selectTool.ids.length ||
    areaTool.origin ||
    formationTool.line ||
    pointTool.measuring
  )
    board.tool?.cancel?.();
  else switchTool(TOOLS[0]);
}

/** Picks one of the current tool's shapes. Returns false if it has none. @param {number} place on its card */
function chooseShape(place) {
  const { tool } = currentTool();
  const shape = "shapes" in tool && tool.shapes[place]?.[0];
  return !!shape && tool.set(/** @type {object} */ ({ shape }));
}

function removeSelected() {
  if (selectTool.ids.length) selectTool.remove();
  else if (worksOnOneCreature() && creatureOrders.selected)
    client.order({ do: "remove", creature: creatureOrders.selected });
}

export const undo = () => client.order({ do: "undo", latest: Math.max(0, ...client.battle.log.map(({ id }) => id)) });
export const redo = () => client.order({ do: "redo" });

/** @param {(dialog: "dice" | "initiative") => void} open */
export function listenForGmKeys(open) {
  const { cursor, announcer } = listenForKeys(board, router, {
    ...Object.fromEntries(TOOLS.map((one) => [one.key, () => switchTool(one, { asked: true })])),
    d: () => open("dice"),
    f: () =>
      board.tool === formationTool
        ? formationTool.set({ flipped: !formationTool.flipped })
        : switchTool({ tool: formationTool }),
    h: () => (board.tool === fogTool ? fogTool.set({ chosen: !fogTool.covers }) : switchTool({ tool: fogTool })),
    j: goToNext,
    o: selectNextFormation,
    "!": () => overlays.toggle("threats"),
    q: togglePlan,
    i: () => open("initiative"),
    "Shift+e": () => client.order({ do: "next_round" }),
    t: openTimeline,
    escape: stepBack,
    enter: confirm,
    delete: removeSelected,
    ...Object.fromEntries([0, 1, 2, 3].map((place) => [place + 1, () => chooseShape(place)])),
    "Mod+z": undo,
    "Mod+Shift+z": redo,
    "Mod+y": redo,
  });
  announcer.followPingsAndRulers(pointTool.pingsAndRulers);
  announcer.follow("tool", [creatureOrders], () => `${currentTool().name} tool.`);
  announcer.follow("fog", [fogTool, creatureOrders], () =>
    board.tool === fogTool ? (fogTool.covers ? "Covering." : "Revealing.") : "",
  );
  announcer.follow("part", [cursor], () => (cursor.hex ? planTool.told : ""));
  announcer.follow("chosen", [selectTool], () => (selectTool.ids.length ? `${selectTool.ids.length} selected.` : ""));
  announcer.follow("outlook", [areaTool, formationTool, formUpTool], () => {
    const muster = formationTool.answer ?? formUpTool.answer;
    if (muster) return sentences(muster.title, muster.refusal);
    return areaTool.preview && (areaTool.pinned || cursor.hex) ? previewInWords(areaTool.preview, areaTool.pinned) : "";
  });
}
