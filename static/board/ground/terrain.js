/** Paints the ground: surfaces, heights, cliffs and walls. */

/** @import { Between, Box, Hex, Layout } from "../../lib/hex-layout.js" */
/** @import { Battle } from "../../net/battle-store.js" */
/** @import { BackdropSpec, EdgeView, GroundView, SettingView } from "../../net/wire.js" */
/** @import { Pen } from "../draw/pen.js" */
import { between, grown, hexKey, isInside, neighbours, SIX, step, toward } from "../../lib/hex-layout.js";
import { BACKDROP, css, GROUNDS, mix } from "../draw/palette.js";
import { disc, fill, line, rectangle, stroke } from "../draw/pen.js";
import { cornersOfImage, drawBackdrop, imageTransform } from "./backdrop.js";
import { paintDarkness } from "./fog.js";
import { drawFurniture, isFurniture } from "./furniture.js";

/** @type {import("../draw/palette.js").Rgb} */
const DEPTHS = [23, 32, 44];
/** @type {import("../draw/palette.js").Rgb} */
const HEIGHTS = [205, 205, 160];
/** @type {import("../draw/palette.js").Rgb} */
const SUNLIT = [255, 246, 205];
const DETAIL_SCALE = 9;

/** A hash of a hex from 0 to 1, so that the ground's texture is the same on every screen. @param {Hex} hex */
function grain([q, r], salt = 0) {
  const mixed = Math.imul(Math.imul(q, 374761393) ^ Math.imul(r + salt * 7919, 668265263) ^ (q >> 2), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 8) / 2 ** 24;
}

/** @param {GroundView | undefined} ground @param {SettingView} setting @param {Hex} hex */
function groundColour(ground, setting, hex) {
  const feet = ground?.elevation_ft ?? 0;
  const base =
    GROUNDS[
      ground?.solid && !isFurniture(ground) ? "solid" : ground?.water ? "water" : (ground?.surface ?? setting.surface)
    ];
  // Steep at first, so that a small step shows, and never quite flat, so that two deep levels still differ.
  const depth = (1 - Math.exp(feet / 15)) * (ground?.water ? 0.62 : 0.95) * 0.93 + (0.07 * feet) / (feet - 60);
  const tinted =
    feet < 0 ? mix(base, DEPTHS, depth) : mix(base, HEIGHTS, ground?.solid ? 0 : (0.5 * feet) / (feet + 40));
  return css(tinted, 0.965 + Math.floor(grain(hex) * 4) * 0.022);
}

/** The translucent colours for a hex over a map image. Unpainted ground has none.
 * @param {GroundView | undefined} ground @returns {string[]} */
function washes(ground) {
  if (!ground || isFurniture(ground)) return [];
  const wash = (/** @type {import("../draw/palette.js").Rgb} */ colour, /** @type {number} */ strength) =>
    `rgb(${colour.join(" ")} / ${strength.toFixed(2)})`;
  if (ground.solid) return [wash(GROUNDS.solid, 0.72)];
  const feet = ground.elevation_ft;
  return [
    ground.water ? wash(GROUNDS.water, 0.6) : ground.surface && wash(GROUNDS[ground.surface], 0.6),
    ground.difficult && !ground.water && wash(DEPTHS, 0.2),
    feet < 0 && wash(DEPTHS, 0.12 + (0.6 * feet) / (feet - 25)),
    feet > 0 && wash(SUNLIT, 0.08 + (0.4 * feet) / (feet + 30)),
  ].filter((one) => typeof one === "string");
}

/** @param {Pen} pen @param {Layout} layout @param {Hex[]} hexes @param {(hex: Hex) => string[]} coloursOf */
function fillHexes(pen, layout, hexes, coloursOf, size = 1) {
  /** @type {Map<string, Path2D>} */
  const byColour = new Map();
  for (const hex of hexes) {
    const colours = coloursOf(hex).join(";");
    if (!colours) continue;
    const path = byColour.get(colours) ?? new Path2D();
    byColour.set(colours, path);
    layout.traceHex(path, hex, size);
  }
  for (const [colours, path] of byColour) for (const colour of colours.split(";")) fill(pen, path, colour);
}

/** Draws the hex grid. Over an image it is dark on pale, so that it shows on any colour.
 * @param {Pen} pen @param {Layout} layout @param {Hex[]} hexes @param {number} scale @param {boolean} overImage */
function paintGrid(pen, layout, hexes, scale, overImage) {
  const [grid, width] = [new Path2D(), Math.max(1 / scale, 0.024)];
  for (const hex of hexes) for (const side of [0, 4, 5]) layout.traceEdge(grid, [hex, step(hex, side)]);
  if (!overImage) return stroke(pen, grid, "rgb(0 0 0 / 0.2)", width);
  const strength = Math.min(1, scale / 26);
  stroke(pen, grid, `rgb(255 255 255 / ${0.2 * strength})`, width * 3.2);
  stroke(pen, grid, `rgb(0 0 0 / ${0.52 * strength})`, width * 1.35);
}

/** @param {Pen} pen @param {Layout} layout @param {Battle} battle @param {BackdropSpec} backdrop @param {Hex[]} hexes
 * @param {Box} box @param {number} scale */
function paintImage(pen, layout, battle, backdrop, hexes, box, scale) {
  const frame = line(cornersOfImage(backdrop));
  pen.save();
  pen.clip(rectangle(grown(layout.bounds, 0.9)));
  fill(pen, frame, BACKDROP);
  const lacking = drawBackdrop(pen, backdrop, box, scale);
  pen.clip(frame);
  fillHexes(pen, layout, hexes, (hex) => washes(battle.grounds.get(hexKey(hex))));
  pen.restore();
  return lacking;
}

/** @param {BackdropSpec | undefined} backdrop @param {Layout} layout @returns {(hex: Hex) => boolean} */
function isOnImage(backdrop, layout) {
  if (!backdrop) return () => false;
  const [toPixels, [wide, tall]] = [imageTransform(backdrop).inverse(), backdrop.pixels];
  return (hex) => {
    const { x, y } = toPixels.transformPoint(layout.centre(hex));
    return x >= 0 && y >= 0 && x <= wide && y <= tall;
  };
}

/** @param {Pen} pen in field units @param {Layout} layout @param {Battle} battle @param {Box} box
 * @param {number} scale pixels in a unit
 * @returns {Promise<unknown> | null} when more of the map image will have come */
export function paintTerrain(pen, layout, battle, box, scale) {
  const { setting, grounds } = battle;
  if (!setting) return null;
  const [hexes, { backdrop }] = [layout.hexesIn(box), setting];
  const onImage = isOnImage(backdrop, layout);
  const bare = hexes.filter((hex) => !onImage(hex));
  // One at the image's edge is filled too if its neighbour is bare, or a notch would show between them.
  const beside = backdrop ? bare.flatMap(neighbours) : [];
  const filled = [...bare, ...beside.filter((hex) => layout.contains(hex) && onImage(hex))];
  const colourOf = (/** @type {Hex} */ hex) => [groundColour(grounds.get(hexKey(hex)), setting, hex)];
  fillHexes(pen, layout, filled, colourOf, 1 + 0.6 / scale); // Overlapping hides the seams.
  const lacking = backdrop ? paintImage(pen, layout, battle, backdrop, hexes, box, scale) : null;
  if (scale >= DETAIL_SCALE) {
    paintGrid(pen, layout, hexes, scale, !!backdrop);
    paintTextures(pen, layout, battle, hexes, onImage);
  }
  drawFurniture(pen, layout, battle, hexes);
  paintRelief(pen, layout, battle, hexes, setting.step_ft, !!backdrop);
  const around = grown(box, 3);
  const near = [...battle.edges.values()].filter(
    (edge) => edge.kind !== "door" && isInside(layout.centre(edge.between[0]), around),
  );
  if (battle.fog && !battle.fog.veil) paintDarkness(pen, layout, battle.fog, box);
  paintEdges(pen, layout, near, !!backdrop);
  return lacking;
}

/** @param {Pen} pen @param {Layout} layout @param {Battle} battle @param {Hex[]} hexes
 * @param {(hex: Hex) => boolean} onImage */
function paintTextures(pen, layout, battle, hexes, onImage) {
  const [waves, stones, shine, cracks, tufts] = Array.from({ length: 5 }, () => new Path2D());
  for (const hex of hexes) {
    const ground = battle.grounds.get(hexKey(hex));
    const centre = layout.centre(hex);
    const spin = grain(hex, 1) * 2 * Math.PI;
    const surface = ground?.surface ?? (onImage(hex) ? null : battle.setting?.surface);
    if (isFurniture(ground)) continue;
    if (ground?.solid) {
      const peak = toward(centre, spin, 0.25);
      for (const side of [0, 2, 4]) {
        const corner = layout.corners[(side + Math.floor(spin)) % 6];
        line([peak, { x: centre.x + corner.x, y: centre.y + corner.y }], cracks);
      }
    } else if (ground?.water) {
      for (const { x, y } of [toward(centre, spin, 0.35), toward(centre, spin, -0.35)]) {
        waves.moveTo(x - 0.26, y);
        waves.bezierCurveTo(x - 0.08, y - 0.2, x + 0.08, y + 0.2, x + 0.26, y);
      }
    } else if (ground?.difficult) {
      for (const stone of [0, 1, 2, 3, 4]) {
        const [at, size] = [
          toward(centre, spin + stone * 1.3, 0.25 + 0.35 * grain(hex, stone + 2)),
          0.1 + 0.09 * grain(hex, stone + 9),
        ];
        disc({ x: at.x + 0.02, y: at.y + 0.04 }, size, stones);
        disc(at, size * 0.85, shine);
      }
    } else if (surface === "wood") {
      for (const y of [centre.y - 0.375, centre.y + 0.375])
        line(
          [
            { x: centre.x - 0.7, y },
            { x: centre.x + 0.7, y },
          ],
          tufts,
        );
    } else if (surface === "grass" && grain(hex, 3) < 0.2 && (ground?.elevation_ft ?? 0) > -10) {
      const root = toward(centre, spin, 0.45);
      for (const lean of [-0.55, 0, 0.55])
        line([{ x: root.x + lean / 9, y: root.y }, toward(root, lean - Math.PI / 2, 0.2)], tufts);
    }
  }
  const bold = battle.setting?.backdrop ? 1.7 : 1;
  stroke(pen, waves, `rgb(190 225 255 / ${0.25 * bold})`, 0.045);
  fill(pen, stones, `rgb(0 0 0 / ${0.38 * bold})`);
  fill(pen, shine, `rgb(190 185 165 / ${0.5 * bold})`);
  stroke(pen, cracks, "rgb(255 255 255 / 0.07)", 0.04);
  stroke(pen, tufts, "rgb(0 0 0 / 0.14)", 0.035);
}

/** @param {Pen} pen @param {Layout} layout @param {Battle} battle @param {Hex[]} hexes @param {number} stepFt
 * @param {boolean} overImage */
function paintRelief(pen, layout, battle, hexes, stepFt, overImage) {
  const [rim, rock, contours, lips, hatching, shade] = Array.from({ length: 6 }, () => new Path2D());
  for (const hex of hexes) {
    const here = battle.grounds.get(hexKey(hex));
    for (const side of SIX) {
      /** @type {Between} */
      const pair = [hex, step(hex, side)];
      const there = battle.grounds.get(hexKey(pair[1]));
      const drop = (here?.elevation_ft ?? 0) - (there?.elevation_ft ?? 0);
      if (!layout.contains(pair[1])) layout.traceEdge(rim, pair);
      else if (battle.isDark(hex) || battle.isDark(pair[1])) continue;
      else if (here?.solid && !there?.solid && !isFurniture(here)) layout.traceEdge(rock, pair);
      else if (here?.solid || there?.solid || drop <= 0) continue;
      else if (drop <= stepFt) layout.traceEdge(contours, pair);
      else {
        const [[from, to], down] = [layout.ends(pair), layout.angle(side)];
        const foot = layout.centre(pair[1]);
        line([from, to], lips);
        line([from, to, between(to, foot, 0.42), between(from, foot, 0.42)], shade);
        for (const share of [0.2, 0.4, 0.6, 0.8]) {
          const top = between(from, to, share);
          line([top, toward(top, down, share > 0.3 && share < 0.7 ? 0.33 : 0.24)], hatching);
        }
      }
    }
  }
  fill(pen, shade, "rgb(0 0 0 / 0.24)");
  stroke(pen, rim, "rgb(255 255 255 / 0.1)", 0.04);
  if (overImage) {
    stroke(pen, contours, "rgb(0 0 0 / 0.5)", 0.11, [0.1, 0.15]);
    stroke(pen, hatching, "rgb(0 0 0 / 0.45)", 0.11);
    stroke(pen, lips, "rgb(0 0 0 / 0.7)", 0.18);
  }
  stroke(pen, contours, `rgb(244 236 217 / ${overImage ? 0.9 : 0.4})`, 0.045, [0.1, 0.15]);
  stroke(pen, hatching, `rgb(230 217 188 / ${overImage ? 0.9 : 0.5})`, 0.05);
  stroke(pen, rock, "#17181b", 0.13);
  stroke(pen, lips, "#e6d9bc", 0.095);
}

/** Paints walls and parapets. @param {Pen} pen @param {Layout} layout @param {EdgeView[]} edges */
export function paintEdges(pen, layout, edges, overImage = false) {
  const [walls, parapets] = [new Path2D(), new Path2D()];
  for (const edge of edges) layout.traceEdge(edge.kind === "wall" ? walls : parapets, edge.between);
  stroke(pen, parapets, "#24262b", 0.24);
  stroke(pen, parapets, "#b9b4a6", 0.14, [0.1, 0.2]);
  // An image has walls of its own, which ours should not hide.
  stroke(pen, walls, `rgb(244 236 217 / ${overImage ? 0.7 : 0.35})`, overImage ? 0.19 : 0.3);
  stroke(pen, walls, "#1b1d21", overImage ? 0.12 : 0.23);
}
