/** A small picture of a battle, drawn by the real board once it is scrolled into view. */

/** @import { Client } from "../net/client.js" */
/** @import { Everything, Patch } from "../net/wire.js" */
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board/board.js";
import { grown } from "../lib/hex-layout.js";
import { Battle } from "../net/battle-store.js";
import { html } from "../ui/ui.js";

/** @param {Patch | undefined} patch @param {HTMLElement} frame */
function paint(patch, frame) {
  if (!patch) return;
  const board = new Board(new Battle());
  const { camera, battle } = board;
  board.labels.draw = () => board.labels.drop();
  board.banners.draw = () => {};
  board.home = () => {
    const field = grown(board.layout.bounds, -0.9);
    camera.centreOn(field, camera.scaleToCover(field));
    // A small fight on a wide field would be too small to see.
    if (battle.tokens.size && camera.scale < 4) board.showBattle();
  };
  battle.loadDetached("peek", patch);
  frame.replaceChildren(board.canvas);
}

/** The thumbnail of a battle or a preset in the library.
 * @param {{ client: Client, peek: Everything["library"], version?: number }} props */
export function Thumbnail({ client, peek, version }) {
  const load = () => client.askLibrary(peek).then((answer) => (answer.ok ? answer.result : undefined));
  return html`<${LoadedThumbnail} load=${load} version=${version} />`;
}

/** @param {{ load: () => Promise<Patch | undefined>, version?: number }} props */
export function LoadedThumbnail({ load, version }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const element = /** @type {HTMLElement} */ (frame.current);
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      load().then((patch) => paint(patch, element));
    });
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [version]);
  return html`<span class="thumbnail" inert aria-hidden="true" ref=${frame} />`;
}
