/** All shove, for the game master's selection. */

/** @import { AimShove, OrderPreview } from "../../net/wire.js" */
/** @import { CreatureOrders } from "../../orders/creature-orders.js" */
/** @import { Plan } from "../../orders/formation-orders.js" */
/** @import { SelectTool } from "./select-tool.js" */
import { chanceText } from "../../board/draw/chance.js";
import { FileFocus } from "../../orders/file-focus.js";
import { LiveQuery } from "../../orders/live-query.js";
import { html, Icon, useWatching } from "../../ui/ui.js";

/** Keeps the odds of the selection's shove current, and holds its preview once that is opened.
 * @extends {LiveQuery<OrderPreview>} */
export class SelectionShove extends LiveQuery {
  /** What was chosen in the preview, or null while that is shut. @type {Plan | null} */
  intent = null;
  pinned = true;
  files = new FileFocus(this);
  #tool;
  #creatureOrders;

  /** @param {SelectTool} tool @param {CreatureOrders} creatureOrders whose choice about sharing this follows */
  constructor(tool, creatureOrders) {
    super(creatureOrders.client);
    this.#tool = tool;
    this.#creatureOrders = creatureOrders;
    let ids = "";
    tool.watch(() => {
      if (ids === JSON.stringify(tool.ids)) return;
      ids = JSON.stringify(tool.ids);
      this.cancel();
      this.forget();
    });
  }

  get preview() {
    return this.intent && this.answer;
  }

  question() {
    const { ids } = this.#tool;
    const share = !!this.intent && this.#creatureOrders.sharing;
    const { direction, advance, hand } = this.intent ?? {};
    return ids.length
      ? /** @type {AimShove} */ ({ ask: "shove", creatures: ids, share, direction, advance, hand })
      : null;
  }

  changed() {
    const { preview } = this;
    this.#tool.showOrder(preview && { drill: preview.drill, marks: preview.marks, file: this.files.file });
    super.changed();
  }

  /** Opens the preview, or changes one thing about it. @param {Plan} change */
  adjust(change = {}) {
    this.intent = { ...this.intent, ...change };
    this.refresh();
  }

  /** @param {{ typed?: boolean }} how */
  async confirm({ typed } = {}) {
    if (await this.send(typed)) this.cancel();
  }

  cancel() {
    if (!this.intent) return;
    this.client.ask({ ask: "unaim" });
    this.intent = null;
    this.files.clear();
    this.refresh();
  }
}

/** The button, with its odds. It is there whenever someone in the selection has something to push.
 * @param {{ shove: SelectionShove }} props */
export function ShoveButton({ shove }) {
  useWatching(shove);
  const { answer } = shove;
  return (
    answer &&
    html`<button type="button" title=${answer.refusal ?? "All push together, with the weight of those behind"} onClick=${() => shove.adjust()}><${Icon} name="shield-bash" />All shove${answer.odds && html`<b>${chanceText(answer.odds)}</b>`}</button>`
  );
}
