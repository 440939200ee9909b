/** Decides what the TV shows: the latest action, or else the preview that someone is considering. */

/** @import { Board } from "../../board/board.js" */
/** @import { Hex } from "../../lib/hex-layout.js" */
/** @import { Battle, News } from "../../net/battle-store.js" */
/** @import { Client } from "../../net/client.js" */
/** @import { Drilling, Entry, Patch, Preview } from "../../net/wire.js" */
/** @import { AutoCamera } from "./auto-camera.js" */
import { orderHexes } from "../../board/overlays/formation-preview.js";
import { markedHexes } from "../../board/overlays/marks.js";
import { hasDice } from "../../ui/log.js";

// A result is held for as long as it takes to watch and then to read.
const [WATCHING_MS, MS_A_LETTER, LONGEST_MS] = [2500, 35, 7000];

/** @typedef {NonNullable<Patch["cues"]>[number]} Cue */

/** The hexes that a cue involves. A miss changes no token, and still has to be in view.
 * @param {Battle} battle @param {Cue} cue */
function hexesOf(battle, cue) {
  if (cue.cue === "blast") return cue.hexes;
  if (cue.cue === "strand") return [];
  if (cue.cue === "march") return cue.steps.flatMap(({ path }) => path);
  if (cue.cue === "line_push") return cue.files.map(({ at }) => at);
  const ids = cue.cue === "door" ? cue.actors : cue.cue === "strike" ? [cue.who, cue.target] : [cue.who];
  return ids.flatMap((id) => battle.tokens.get(id) ?? []).map((token) => token.at);
}

/** Whether the left flank of the formation that acts is on the screen's right, or at its foot.
 * @param {Board} board @param {Cue[]} cues */
function isMirrored({ battle, layout }, cues) {
  const [first] = cues.flatMap((cue) =>
    "files" in cue ? cue.files[0].who : cue.cue === "strike" || cue.cue === "move" ? cue.who : [],
  );
  const token = battle.tokens.get(first);
  const formation = token && battle.formations.get((battle.riderOf(token) ?? token).formation ?? "");
  const angle = layout.angle(formation?.facing ?? 0);
  return Math.sin(angle) > 0.1 || Math.cos(angle) < -0.99;
}

/** The file to explain, since nobody can point at this screen: the likeliest to win, if one stands out.
 * @param {Drilling} drill */
function weakest({ files }) {
  if (files.length === 1 && files[0].ours.length > 1) return 0;
  const chances = files.map(({ percent }) => percent);
  const best = [...chances.keys()].filter((index) => chances[index] === Math.max(...chances));
  const weighed = files.some(({ theirs }) => theirs.length > 1);
  return weighed && best.length < files.length ? best[best.length >> 1] : null;
}

/** Sets the board's overlay and the caption's subject, and tells `AutoCamera` where to look. */
export class OnShow {
  /** Where the latest action or preview is, which the caption keeps clear of. @type {Hex[]} */
  focus = [];
  /** The preview to show. It is null after a roll, until the table has had time to read the result.
   * @type {(Preview & { drill?: Drilling }) | null} */
  considered = null;
  /** How the latest order plays out: whether it is a whole line's, and which way round its dice go. */
  played = { together: false, mirrored: false };
  /** A side's turn, and how long its blows take to land. It stays on show even if the turn is ended at once.
   * @type {{ entry: Entry, ms: number } | null} */
  sideTurn = null;
  #holding = 0;
  #client;
  #board;
  #autoCamera;

  /** @param {Client} client @param {Board} board @param {AutoCamera} autoCamera */
  constructor(client, board, autoCamera) {
    this.#client = client;
    this.#board = board;
    this.#autoCamera = autoCamera;
    client.battle.onNews((news) => this.#onNews(news));
    client.watch(() => this.#consider());
  }

  /** @param {News} news */
  #onNews({ patch, whole }) {
    const [board, { entry, cues = [], tokens = [] }] = [this.#board, patch];
    if (this.sideTurn && entry?.kind === "turn") return;
    this.sideTurn = entry?.rule === "a-sides-turn" ? { entry, ms: board.animation.msLeft(board.now()) } : null;
    this.focus = whole ? [] : [...tokens.map(({ at }) => at), ...cues.flatMap((cue) => hexesOf(board.battle, cue))];
    const together = cues.some(({ cue }) => cue === "march" || cue === "line_push" || cue === "strand");
    if (entry) this.played = { together, mirrored: together && isMirrored(board, cues) };
    if (whole) this.#autoCamera.reset();
    else if (entry ? entry.kind === "turn" : patch.tokens || patch.gone || patch.setting)
      this.#autoCamera.showOverview();
    else if (entry) this.#autoCamera.showAction(this.focus, together);
    if (!entry || !(hasDice(entry) || this.sideTurn)) return;
    const read = () => {
      if (this.sideTurn && board.battle.log[0] !== this.sideTurn.entry) this.#autoCamera.showOverview();
      [this.#holding, this.sideTurn] = [0, null];
      this.#client.changed();
    };
    clearTimeout(this.#holding);
    const words = entry.sentence.map((part) => (typeof part === "string" ? part : part.name)).join("") + entry.summary;
    const watching = this.sideTurn?.ms ?? WATCHING_MS * (together ? 1.4 : 1);
    const longest = Math.max(LONGEST_MS, watching + WATCHING_MS);
    this.#holding = setTimeout(read, Math.min(longest, watching + MS_A_LETTER * words.length));
  }

  #consider() {
    const [board, { battle, prompt, shown }] = [this.#board, this.#client];
    this.considered = this.#holding || prompt ? null : shown;
    const { considered } = this;
    const { drill, marks } = considered ?? {};
    board.show(
      drill
        ? { formation: drill.formation, drill, marks, file: weakest(drill) }
        : { selected: considered?.actor, marks },
    );
    const stakes = prompt?.stakes ?? null;
    board.showStakes(stakes);
    const scene = stakes ?? (considered?.action === "move" ? null : considered);
    if (!scene) return;
    const actor = battle.tokens.get(scene.actor);
    this.focus = [...markedHexes(scene.marks, battle), ...(actor ? [actor.at] : [])];
    if (scene.drill) this.focus.push(...orderHexes(scene.drill));
    // The camera does not chase an area about while it is being aimed.
    if (stakes || drill || considered?.odds || considered?.fates)
      this.#autoCamera.showAction(this.focus, !!scene.drill);
  }
}
