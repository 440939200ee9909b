/** The tools that make formations: by dragging out a front rank, or by forming up loose creatures. */

/** @import { Board } from "../../board/board.js" */
/** @import { Spot, Tool } from "../../board/draw/gestures.js" */
/** @import { Stage } from "../../board/draw/stage.js" */
/** @import { Hex } from "../../lib/hex-layout.js" */
/** @import { Client, Command } from "../../net/client.js" */
/** @import { AskFormUp, AskMuster, MusterPreview, Recruit, Token } from "../../net/wire.js" */
/** @import { AddTool } from "./add-tool.js" */
/** @import { SelectTool } from "./select-tool.js" */
import { highlight } from "../../board/overlays/marks.js";
import { sameHex } from "../../lib/hex-layout.js";
import { LiveQuery } from "../../orders/live-query.js";
import { hitPointSeed } from "../../sheets/hit-points.js";

// The width that a click lays out, if none was chosen.
const USUAL_FILES = 6;

/** Base class of both tools. If `banner` is undefined, the first man's `icon` is used.
 * @extends {LiveQuery<MusterPreview>} */
class NewFormation extends LiveQuery {
  /** @type {number | null} */
  files = null;
  /** @type {AskMuster["ranks"]} */
  ranks = null;
  name = "";
  /** @type {string | null | undefined} */
  banner;

  /** @param {object} change */
  set(change) {
    Object.assign(this, change);
    this.refresh();
  }

  /** @returns {string | null | undefined} */
  get icon() {
    return null;
  }

  get style() {
    const banner = this.banner === undefined ? this.icon : this.banner;
    return { files: this.files, ranks: this.ranks, name: this.name.trim() || null, banner };
  }

  /** Creates the formation. Resolves to its id, or null if nobody was placed. */
  async create() {
    const { formations } = this.client.battle;
    const before = new Set(formations.keys());
    if (!(await this.send())) return null;
    this.set({ name: "", banner: undefined });
    return [...formations.keys()].find((id) => !before.has(id)) ?? null;
  }
}

/** The Formation tool, which places new creatures in ranks behind a dragged line.
 * @implements {Tool} */
export class FormationTool extends NewFormation {
  depth = 3;
  flipped = false;
  lean = false;
  /** By rank: "kind NAME" for a recruit, or "like ID" for a copy. A blank is as the rank in front. @type {string[]} */
  kinds = [];
  /** The front rank's two ends. @type {{ at: Hex, to: Hex } | null} */
  line = null;
  dragging = false;
  /** The formation last placed. @type {string | null} */
  placed = null;
  /** @type {Hex | null} */
  #over = null;
  #board;

  /** @param {Board} board @param {AddTool} addTool @param {(formation: string) => void} onLead */
  constructor(board, addTool, onLead) {
    super(addTool.client);
    this.#board = board;
    this.addTool = addTool;
    this.onLead = onLead;
    let { picked } = addTool;
    addTool.watch(() => {
      // Another creature is another formation, which the old ranks would override.
      if (picked !== addTool.picked) [picked, this.kinds] = [addTool.picked, []];
      this.refresh();
    });
  }

  /** The loose creature that the line was dragged out from. */
  get firstMan() {
    const [token] = this.line ? this.client.battle.creaturesAt(this.line.at) : [];
    return token && !token.formation && !token.conditions.includes("down") ? token : undefined;
  }

  /** @param {string | undefined} kind @returns {Token | Recruit | undefined} */
  troopOf(kind = "") {
    const key = kind.slice(5);
    if (kind.startsWith("like ")) return this.client.battle.tokens.get(key);
    return this.addTool.recruits.find(({ sheet }) => sheet.name === key);
  }

  get lead() {
    return this.firstMan ?? this.troopOf(this.kinds[0]) ?? this.addTool.recruit;
  }

  get side() {
    return "id" in this.lead ? this.lead.side : this.client.battle.sideCalled(this.addTool.side);
  }

  get icon() {
    return "id" in this.lead ? this.lead.icon : this.lead.sheet.icon;
  }

  question() {
    const { line, lead, side, flipped, lean, style } = this;
    if (!line) return null;
    const ranks = [lead];
    while (ranks.length < this.depth) ranks.push(this.troopOf(this.kinds[ranks.length]) ?? ranks[ranks.length - 1]);
    const troops = ranks.map((troop) =>
      "id" in troop ? troop.id : { sheet: { ...troop.sheet, side }, mount: troop.mount && { ...troop.mount, side } },
    );
    if (!this.dragging && sameHex(line.at, line.to)) style.files ??= USUAL_FILES;
    const { hidden } = this.addTool;
    return /** @type {AskMuster} */ ({ ask: "muster", troops, ...line, ...style, flipped, lean, hidden });
  }

  /** Copies of a creature on the field are like him in hit points too.
   * @param {Command} command @param {string | undefined} digest @param {boolean} typed */
  carryOut(command, digest, typed) {
    const hp_seed = hitPointSeed(this.addTool.rolls && !("id" in this.lead));
    return super.carryOut(command.do === "muster" ? { ...command, hp_seed } : command, digest, typed);
  }

  changed() {
    if (this.#board.tool === this) this.#board.show({ muster: this.answer });
    super.changed();
  }

  async place() {
    const placed = await this.create();
    if (!placed) return;
    [this.placed, this.flipped, this.lean] = [placed, false, false];
    this.cancel();
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    this.#over = spot?.hex ?? null;
  }

  /** Lays the line out at a spot, as it was last dragged, and leaves it to be confirmed. @param {Spot} spot */
  tap(spot) {
    const { hex } = spot;
    const formation = this.#board.bannerAt(spot) ?? this.client.battle.creaturesAt(hex)[0]?.formation;
    if (formation) return this.onLead(formation);
    const { at, to } = this.line ?? { at: hex, to: hex };
    this.set({ line: { at: hex, to: [to[0] + hex[0] - at[0], to[1] + hex[1] - at[1]] } });
  }

  /** @param {Spot} spot */
  grab({ hex }) {
    if (this.sending || !this.#board.layout.contains(hex)) return false;
    this.set({ line: { at: hex, to: hex }, dragging: true });
    return true;
  }

  /** @param {Spot} spot */
  drag({ hex }) {
    if (this.dragging && this.line && !sameHex(hex, this.line.to)) this.set({ line: { ...this.line, to: hex } });
  }

  /** @param {Spot} spot */
  drop(spot) {
    if (!this.dragging) return;
    this.drag(spot);
    this.#over = null;
    this.set({ dragging: false });
    // A drag that went nowhere was a click.
    if (!sameHex(spot.hex, this.line?.at)) this.place();
  }

  cancel() {
    [this.line, this.dragging] = [null, false];
    this.forget();
  }

  /** @param {Stage} stage */
  draw(stage) {
    if (!this.#over || this.dragging || !stage.layout.contains(this.#over)) return;
    stage.inField();
    highlight(stage, [this.#over], "rgb(255 255 255 / 0.18)", "#fff", 0.06);
  }
}

/** Makes a formation of the selected creatures. It follows the selection for as long as it is `open`. */
export class FormUpTool extends NewFormation {
  open = false;
  /** @type {AskFormUp["facing"]} */
  facing = null;
  dress = true;
  #selectTool;

  /** @param {Client} client @param {SelectTool} selectTool @param {(formation: string) => void} onLead */
  constructor(client, selectTool, onLead) {
    super(client);
    this.#selectTool = selectTool;
    this.onLead = onLead;
    let { ids } = selectTool;
    selectTool.watch(() => {
      if (ids === selectTool.ids) return;
      ids = selectTool.ids;
      if (this.open && !ids.length) this.cancel();
      else if (this.open) this.refresh();
    });
  }

  get icon() {
    const { battle } = this.client;
    return this.#selectTool.ids.map((id) => battle.tokens.get(id)).find((one) => one && !battle.riderOf(one))?.icon;
  }

  question() {
    const [{ ids }, { facing, dress, style }] = [this.#selectTool, this];
    if (!this.open || !ids.length) return null;
    return /** @type {AskFormUp} */ ({ ask: "form_up", creatures: ids, facing, dress, ...style });
  }

  changed() {
    this.#selectTool.muster = this.answer;
    this.#selectTool.changed();
    super.changed();
  }

  async place() {
    const formed = await this.create();
    if (formed) this.onLead(formed);
  }

  cancel() {
    [this.open, this.facing, this.files] = [false, null, null];
    this.forget();
  }
}
