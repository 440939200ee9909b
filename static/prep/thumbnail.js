/** A small picture of a battle, drawn by the real board once it is scrolled into view. */

/** @import { Link } from "../net/link.js" */
/** @import { Everything } from "../net/wire.js" */
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board/board.js";
import { grown } from "../board/layout.js";
import { Battle } from "../net/battle.js";
import { html } from "../panels/ui.js";

/** @param {Link} link @param {Everything["library"]} peek @param {HTMLElement} frame */
async function paint(link, peek, frame) {
  const answer = await link.askLibrary(peek);
  if (!answer.ok) return;
  const board = new Board(new Battle());
  const { camera, battle } = board;
  board.labels.draw = () => board.labels.drop();
  board.home = () => {
    const field = grown(board.layout.bounds, -0.9);
    camera.centreOn(field, camera.scaleToCover(field));
    // A small fight on a wide field would be lost in it.
    if (battle.tokens.size && camera.scale < 4) board.showBattle();
  };
  battle.become("peek", answer.result);
  frame.replaceChildren(board.canvas);
}

/** @param {{ link: Link, peek: Everything["library"], version?: number }} props */
export function Thumbnail({ link, peek, version }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const element = /** @type {HTMLElement} */ (frame.current);
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      paint(link, peek, element);
    });
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [version]);
  return html`<span class="thumbnail" inert aria-hidden="true" ref=${frame} />`;
}
