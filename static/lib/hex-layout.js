/** Hex geometry: converts hexes to points and back. A hex measures 1 from its centre to a corner. */

/** @typedef {[number, number]} Hex */
/** @typedef {[Hex, Hex]} Between */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const ROOT_3 = Math.sqrt(3);

/** @type {Hex[]} */
const DIRECTIONS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];
export const ORIGIN = { x: 0, y: 0 };
export const SIX = [0, 1, 2, 3, 4, 5];

/** @param {Hex} hex */
export const hexKey = (hex) => `${hex[0]},${hex[1]}`;

/** A numeric key for a hex. It is cheaper than `hexKey`, for look-ups made many times in a frame. @param {Hex} hex */
export const hexNumber = (hex) => hex[0] * 8192 + hex[1];

/** @param {Between} between */
export const edgeKey = (between) => between.map(hexKey).sort().join(" ");

/** @param {Hex | undefined} a @param {Hex | undefined} b */
export const sameHex = (a, b) => !!a && !!b && a[0] === b[0] && a[1] === b[1];

/** @param {Hex} hex @param {number} direction @returns {Hex} */
export function step([q, r], direction) {
  const [dq, dr] = DIRECTIONS[direction % 6];
  return [q + dq, r + dr];
}

/** @param {Hex} hex */
export const neighbours = (hex) => SIX.map((side) => step(hex, side));

/** The number of steps from one hex to another. @param {Hex} from @param {Hex} to */
export const hexesBetween = ([q, r], [toQ, toR]) =>
  Math.max(Math.abs(toQ - q), Math.abs(toR - r), Math.abs(toQ - q + toR - r));

/** @param {Hex} centre @param {number} radius */
export function hexesAround([q, r], radius) {
  /** @type {Hex[]} */
  const hexes = [];
  for (let dq = -radius; dq <= radius; dq++) {
    for (let dr = Math.max(-radius, -dq - radius); dr <= Math.min(radius, radius - dq); dr++)
      hexes.push([q + dq, r + dr]);
  }
  return hexes;
}

/** @param {{ at: Hex, facing: number, footprint: number }} body @returns {Hex[]} */
export function footprintHexes({ at, facing, footprint }) {
  const others = footprint === 7 ? SIX : [facing + 3, facing + 2].slice(0, footprint - 1);
  return [at, ...others.map((direction) => step(at, direction))];
}

/** @param {Point} a @param {Point} b @param {number} share */
export const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} from @param {Point} to */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** The point nearest to another on the endless line through two. @param {Point} a @param {Point} b @param {Point} point */
export const nearestOn = (a, b, point) =>
  between(a, b, ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2);

/** @param {Point} from @param {number} angle @param {number} far */
export const toward = (from, angle, far) => ({ x: from.x + Math.cos(angle) * far, y: from.y + Math.sin(angle) * far });

/** @param {Point[]} points */
export function middle(points) {
  const sum = points.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  return { x: sum.x / points.length, y: sum.y / points.length };
}

/** @param {Point[]} points @param {number} margin @returns {Box} */
export function boxAround(points, margin) {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/** @param {Box} box @param {number} by @returns {Box} */
export function grown({ left, top, right, bottom }, by) {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** @param {Box} box @param {Box} room */
export const within = (box, room) =>
  box.left >= room.left && box.right <= room.right && box.top >= room.top && box.bottom <= room.bottom;

/** @param {Point} point @param {Box} box */
export const isInside = ({ x, y }, box) => x > box.left && x < box.right && y > box.top && y < box.bottom;

/** @param {Box} a @param {Box} b @returns {Box} */
export const intersection = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The geometry of one field: its extent, its orientation and where each hex lies. */
export class Layout {
  /** @param {{ orientation: "pointy" | "flat", columns: number, rows: number, first_column?: number, first_row?: number }} field */
  constructor({ orientation, columns, rows, first_column = 0, first_row = 0 }) {
    this.pointy = orientation === "pointy";
    this.columns = columns;
    this.rows = rows;
    this.firstColumn = first_column;
    this.firstRow = first_row;
    /** Side `d` of a hex runs from corner `d` to corner `d + 1`. */
    this.corners = SIX.map((direction) => toward({ x: 0, y: 0 }, this.angle(direction) + Math.PI / 6, 1));
  }

  /** @param {number} direction */
  angle(direction) {
    return (this.pointy ? 0 : Math.PI / 6) - (direction * Math.PI) / 3;
  }

  /** @param {Hex} hex @returns {Point} */
  centre([q, r]) {
    return this.pointy ? { x: ROOT_3 * (q + r / 2), y: 1.5 * r } : { x: 1.5 * q, y: ROOT_3 * (r + q / 2) };
  }

  /** @param {Hex[]} hexes */
  centres(hexes) {
    return hexes.map((hex) => this.centre(hex));
  }

  /** The hex whose centre is nearest a point. @param {Hex[]} hexes @param {Point} point */
  nearest(hexes, point) {
    return hexes.reduce((a, b) => (distance(this.centre(b), point) < distance(this.centre(a), point) ? b : a));
  }

  /** @param {Point} point @returns {Hex} */
  hexAt({ x, y }) {
    const [q, r] = this.pointy ? [x / ROOT_3 - y / 3, y / 1.5] : [x / 1.5, y / ROOT_3 - x / 3];
    let [wholeQ, wholeR] = [Math.round(q), Math.round(r)];
    const wholeS = Math.round(-q - r);
    const [offQ, offR, offS] = [Math.abs(wholeQ - q), Math.abs(wholeR - r), Math.abs(wholeS + q + r)];
    if (offQ > offR && offQ > offS) wholeQ = -wholeR - wholeS;
    else if (offR > offS) wholeR = -wholeQ - wholeS;
    return [wholeQ + 0, wholeR + 0]; // Adding 0 turns −0 into 0.
  }

  /** The side of a hex that lies nearest a point. @param {Point} point @returns {Between} */
  edgeAt(point) {
    const hex = this.hexAt(point);
    return [hex, this.nearest(neighbours(hex), point)];
  }

  /** The far ends of a corner's three edges. @param {Point} corner */
  cornersNextTo({ x, y }) {
    // Of the six ways out of a corner, three lead to the middles of hexes.
    const ends = this.corners.map((way) => ({ x: x + way.x, y: y + way.y }));
    return ends.filter((end) => distance(end, this.centre(this.hexAt(end))) > 0.5);
  }

  /** A hex's column and row, counting from the field's own top left. @param {Hex} hex */
  placeOf([q, r]) {
    const [column, row] = this.pointy ? [q + (r >> 1), r] : [q, r + (q >> 1)];
    return [column - this.firstColumn, row - this.firstRow];
  }

  /** The reverse of `placeOf`. @param {number} across @param {number} down @returns {Hex} */
  hexOf(across, down) {
    const [column, row] = [across + this.firstColumn, down + this.firstRow];
    return this.pointy ? [column - (row >> 1), row] : [column, row - (column >> 1)];
  }

  /** The distance from one column to the next, and from one row to the next. @returns {Point} */
  get pitch() {
    return this.pointy ? { x: ROOT_3, y: 1.5 } : { x: 1.5, y: ROOT_3 };
  }

  /** @param {Layout} other */
  isSameField(other) {
    const extent = (/** @type {Layout} */ one) =>
      `${[one.pointy, one.columns, one.rows, one.firstColumn, one.firstRow]}`;
    return extent(this) === extent(other);
  }

  /** @param {Hex} hex */
  contains(hex) {
    const [column, row] = this.placeOf(hex);
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  /** @returns {Box} */
  get bounds() {
    const [along, across] = this.pointy ? [this.columns, this.rows] : [this.rows, this.columns];
    const [long, deep] = [ROOT_3 * along, 1.5 * across - 0.5];
    const [x, y] = [this.firstColumn * this.pitch.x, this.firstRow * this.pitch.y];
    return this.pointy
      ? { left: x - ROOT_3 / 2, top: y - 1, right: x + long, bottom: y + deep }
      : { left: x - 1, top: y - ROOT_3 / 2, right: x + deep, bottom: y + long };
  }

  /** The hexes of the field that touch a box, and a margin more. @param {Box} box */
  hexesIn({ left, top, right, bottom }) {
    const { x: wide, y: tall } = this.pitch;
    /** @type {Hex[]} */
    const hexes = [];
    const lastRow = Math.min(this.firstRow + this.rows - 1, Math.ceil(bottom / tall) + 1);
    const lastColumn = Math.min(this.firstColumn + this.columns - 1, Math.ceil(right / wide) + 1);
    for (let row = Math.max(this.firstRow, Math.floor(top / tall) - 1); row <= lastRow; row++) {
      for (let column = Math.max(this.firstColumn, Math.floor(left / wide) - 1); column <= lastColumn; column++) {
        hexes.push(this.pointy ? [column - (row >> 1), row] : [column, row - (column >> 1)]);
      }
    }
    return hexes;
  }

  /** @param {CanvasPath} path @param {Hex} hex */
  traceHex(path, hex, size = 1) {
    const { x, y } = this.centre(hex);
    path.moveTo(x + this.corners[5].x * size, y + this.corners[5].y * size);
    for (const corner of this.corners) path.lineTo(x + corner.x * size, y + corner.y * size);
  }

  /** The two ends of the edge between neighbours. @param {Between} pair @returns {[Point, Point]} */
  ends([a, b]) {
    const [from, to] = [this.centre(a), this.centre(b)];
    const [mid, angle] = [between(from, to, 0.5), bearing(from, to)];
    return [toward(mid, angle + Math.PI / 2, 0.5), toward(mid, angle - Math.PI / 2, 0.5)];
  }

  /** @param {CanvasPath} path @param {Between} pair */
  traceEdge(path, pair) {
    const [from, to] = this.ends(pair);
    path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
  }

  /** A group of hexes as an area to fill and a border to stroke. @param {Hex[]} hexes */
  region(hexes) {
    const [area, border, inside] = [new Path2D(), new Path2D(), new Set(hexes.map(hexKey))];
    for (const hex of hexes) {
      this.traceHex(area, hex);
      for (const direction of SIX) {
        const beyond = step(hex, direction);
        if (!inside.has(hexKey(beyond))) this.traceEdge(border, [hex, beyond]);
      }
    }
    return { area, border };
  }
}
