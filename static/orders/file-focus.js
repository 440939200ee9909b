/** Tracks which file of a line's preview is being explained. */

/** @import { Client } from "../net/client.js" */
/** @import { Drilling, Preview } from "../net/wire.js" */

/** @typedef {Preview & { drill?: Drilling }} AnyPreview */

/** The file under the pointer or, failing that, the one that was tapped. Each is known by its pusher. */
export class FileFocus {
  /** The member whose file was tapped, and stays open. @type {string | null} */
  opened = null;
  /** @type {string | null} */
  #pointed = null;
  #orders;

  /** @param {{ client: Client, preview: AnyPreview | null, changed: () => void }} orders */
  constructor(orders) {
    this.#orders = orders;
  }

  get client() {
    return this.#orders.client;
  }

  get preview() {
    return this.#orders.preview;
  }

  get #files() {
    return this.preview?.drill?.files ?? [];
  }

  /** Its index among the preview's files. A lone file of loose creatures is always open. */
  get file() {
    if (this.#files.length === 1 && !this.preview?.drill?.formation) return 0;
    const place = this.#files.findIndex(({ who }) => who === (this.#pointed ?? this.opened));
    return place < 0 ? null : place;
  }

  clear() {
    [this.opened, this.#pointed] = [null, null];
  }

  /** @param {number | null} place */
  pointAtFile(place) {
    const who = this.#files[place ?? -1]?.who ?? null;
    if (who === this.#pointed) return;
    this.#pointed = who;
    this.#orders.changed();
  }

  /** Keeps a file's working open, or closes it again. @param {number} place */
  openFile(place) {
    const who = this.#files[place]?.who ?? null;
    this.opened = who === this.opened ? null : who;
    this.#orders.changed();
  }
}
