/** The rail beside the game master's board. It holds what a fight needs or, at one press, the tools for setting up. */

import { zoomBy } from "../../keyboard/keys.js";
import { playtestState } from "../../playtest/playtest-state.js";
import { openTimeline } from "../../replay/live-timeline.js";
import { openRule } from "../../ui/reference.js";
import { html, Icon, IconButton, useWatching } from "../../ui/ui.js";
import { battle, board, currentTool, isOnRail, rail, setUp, switchTool, TOOLS } from "./tools.js";

/** @param {{ name: string, icon: string, title: string, onClick: () => void }} props */
const Opener = ({ name, icon, title, onClick }) =>
  html`<button type="button" title=${title} onClick=${onClick}><${Icon} name=${icon} />${name}</button>`;

/** @param {{ onDice: () => void }} props */
export function Rail({ onDice }) {
  useWatching(rail);
  const { settingUp } = rail;
  const current = currentTool().under ?? currentTool().key;
  const tool = (/** @type {(typeof TOOLS)[number]} */ one) =>
    html`<button type="button" key=${one.key} title="${one.name} (${one.key.toUpperCase()})" aria-keyshortcuts=${one.key} aria-pressed=${one.key === current} onClick=${() => switchTool(one, { asked: true })}><${Icon} name=${one.icon} />${one.name}</button>`;
  return html`<nav class="rail" aria-label="Tools">
    ${TOOLS.filter((one) => !one.under && isOnRail(one)).map(tool)}
    <hr />
    ${
      settingUp
        ? html`<${Opener} name="Playtest" icon="flask-conical" title="Fight it out many times, and see how it goes" onClick=${() => playtestState.show(battle.id)} />`
        : html`<${Opener} name="Dice" icon="dices" title="Dice (D)" onClick=${onDice} />
          <${Opener} name="Timeline" icon="history" title="Timeline (T)" onClick=${openTimeline} />
          <${Opener} name="Rules" icon="book-open" title="Rules (R)" onClick=${() => openRule("")} />`
    }
    <span class="gap" />
    <button type="button" class="set-up" data-repeats aria-expanded=${settingUp} title=${settingUp ? "Back to the tools for play (V)" : "Add creatures, and change the field"} onClick=${() => setUp(!settingUp)}>
      <${Icon} name=${settingUp ? "check" : "pencil-ruler"} />${settingUp ? "Done" : "Set up"}
    </button>
    <div class="zoom">
      <${IconButton} icon="plus" label="Zoom in" repeats onClick=${() => zoomBy(board, 1.25)} />
      <${IconButton} icon="minus" label="Zoom out" repeats onClick=${() => zoomBy(board, 0.8)} />
    </div>
    <${IconButton} icon="maximize" label="Fit the battle" onClick=${() => board.goHome()} />
  </nav>`;
}
