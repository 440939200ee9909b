/** Plays an action's animation. The battle has already changed: this only shows creatures on their way. */

/** @import { Layout, Point } from "../../lib/hex-layout.js" */
/** @import { Battle, News } from "../../net/battle-store.js" */
/** @import { Token } from "../../net/wire.js" */
/** @import { Stage } from "../draw/stage.js" */
/** @import { Grip } from "../tokens/holds.js" */
/** @import { Heave } from "./schedule.js" */
import { bearing, between, distance, ORIGIN, toward } from "../../lib/hex-layout.js";
import { shapeOf } from "../tokens/token-art.js";
import { EASES } from "./effects.js";
import { FloatingText, thinned } from "./floating-text.js";
import { FALL_MS, HEAVE, LUNGE_MS, Schedule, SHAKE_MS, SNAP_MS } from "./schedule.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} share */
const clamped = (share) => Math.min(1, Math.max(0, share));

/** How far forward a body leans, some time into a line push. @param {Heave} heave @param {number} age */
function lean({ back, far }, age) {
  const part = (/** @type {number} */ from, /** @type {number} */ to) => clamped((age - from) / (to - from));
  const thrown = EASES.in(part(back ? HEAVE.back : HEAVE.meets - 40, HEAVE.meets + (back ? 0 : 40)));
  return (
    (far + back) * thrown - back * EASES.both(part(0, HEAVE.back)) - far * EASES.both(part(HEAVE.gives, HEAVE.ends))
  );
}

/** Gives each creature's pose at a moment, and draws the effects of the latest action. */
export class Animation {
  /** @type {Schedule | null} */
  #schedule = null;
  #floatingText = new FloatingText();
  #start = 0;
  #still = 0;
  #end = 0;
  #ofASide = false;
  #layout;

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
  }

  /** @param {number} now */
  playing(now) {
    return now < this.#end || this.#floatingText.playing;
  }

  /** Whether any creature is still on its way. Words and traces may outlast that. @param {number} now */
  moving(now) {
    return now < this.#still;
  }

  /** How long it is until every creature has come to rest. @param {number} now */
  msLeft(now) {
    return Math.max(0, this.#still - now);
  }

  /** How much of the motion is over, from 0 to 1. @param {number} now */
  progress(now) {
    return this.moving(now) ? EASES.both(clamped((now - this.#start) / (this.#still - this.#start))) : 1;
  }

  /** Starts animating a change. It replaces any running animation, so that quick play never queues up.
   * Only a side's turn plays on through the End turn that comes straight after it.
   * @param {News} news @param {Battle} battle @param {number} now */
  play(news, battle, now) {
    const { entry } = news.patch;
    if (this.#ofASide && entry?.kind === "turn" && this.moving(now)) return;
    this.#ofASide = entry?.rule === "a-sides-turn";
    const [schedule, still] = [new Schedule(news, battle, this.#layout, now), reducedMotion.matches];
    this.#schedule = schedule;
    this.#floatingText = new FloatingText();
    for (const call of thinned(schedule.calls)) this.#floatingText.add(call, still ? now : call.start, battle);
    const ends = schedule.effects.map(({ start, ms }) => start + ms);
    [this.#start, this.#still] = [now, still ? now : schedule.end + LUNGE_MS + SNAP_MS];
    this.#end = still ? now : Math.max(this.#still, ...ends);
  }

  /** @param {number} now */
  #running(now) {
    return now < this.#end ? this.#schedule : null;
  }

  /** Riders who are drawn apart from their mounts, since they are not yet in the saddle. @param {number} now */
  mounting(now) {
    const schedule = this.#running(now);
    return schedule?.mounting.filter(({ id }) => now < (schedule.tracks.get(id)?.turns ?? 0)) ?? [];
  }

  /** The blows at doors in the action that is playing. @param {number} now */
  doorBlows(now) {
    return this.#running(now)?.doorBlows ?? [];
  }

  /** The holds to draw at a moment, each with how far its arm has reached.
   * @param {Token[]} held @param {number} now @returns {Grip[]} */
  grips(held, now) {
    const changes = this.#running(now)?.changes ?? [];
    const lasting = held
      .flatMap(({ id, holds = [] }) => holds.map(({ by }) => ({ by, on: id, out: 1 })))
      .filter(({ by, on }) => !changes.some((one) => one.by === by && one.on === on));
    const changing = changes.map(({ by, on, takes, ends }) => {
      return { by, on, out: clamped(Math.min(1 + (now - takes) / LUNGE_MS, 1 - (now - ends) / SNAP_MS)) };
    });
    return [...lasting, ...changing.filter(({ out }) => out > 0)];
  }

  /** Where a body is drawn now, and how it looks. @param {Token} token @param {Battle} battle @param {number} now */
  pose(token, battle, now) {
    const at = this.#layout.centre(token.at);
    const pose = { body: token, rider: battle.riderOf(token), at, size: 1, spin: 0, moving: false };
    const track = this.#running(now)?.tracks.get(token.id);
    if (!track) return pose;
    if (now < (track.turns ?? 0)) {
      // Made once, since sprites are cached by object identity.
      track.look ??= { ...track.before, facing: token.facing };
      pose.body = track.look;
      pose.rider = track.rider;
      pose.size = track.before.rides ? 0 : 1; // He is still drawn on his mount.
      pose.moving = !track.before.brink && !track.before.conditions.includes("prone");
    }
    const leg = track.legs.findLast((one) => one.start <= now) ?? track.legs[0];
    if (leg) {
      const share = clamped((now - leg.start) / (leg.end - leg.start));
      const along = leg.ease(share) * (leg.points.length - 1);
      const index = Math.min(leg.points.length - 2, Math.floor(along));
      pose.at = between(leg.points[index], leg.points[index + 1], along - index);
      if (leg.hop) pose.size *= 1 + 0.3 * Math.sin(share * Math.PI);
    }
    if (track.course && (token.footprint === 2 || token.footprint === 3)) this.#lieAlong(pose, track.course, now);
    for (const { start, angle, far } of track.lunges) {
      pose.at = toward(pose.at, angle, far * Math.max(0, 1 - Math.abs(now - start - LUNGE_MS) / LUNGE_MS));
    }
    const { heave } = track;
    if (heave && now > heave.start && now < heave.start + HEAVE.ends) {
      const strained = clamped((now - heave.start - HEAVE.meets) / (HEAVE.ends - HEAVE.meets));
      // Each file is a little out of time with its neighbours.
      const shudder = heave.shudders ? Math.sin(strained * 44 + at.x + at.y) * Math.sin(strained * Math.PI) : 0;
      pose.at = toward(pose.at, heave.angle, lean(heave, now - heave.start) + 0.09 * shudder);
    }
    const shaken = track.shakes === undefined ? 0 : (now - track.shakes) / SHAKE_MS;
    if (shaken > 0 && shaken < 1) {
      const sway = Math.sin(shaken * 6 * Math.PI) * Math.sin(shaken * Math.PI);
      [pose.at, pose.spin] = [toward(pose.at, 0, 0.16 * sway), 0.25 * sway];
    }
    const fallen = track.falls === undefined ? 0 : (now - track.falls) / FALL_MS;
    if (fallen > 0 && fallen < 1) [pose.size, pose.spin] = [pose.size * (1 - 0.55 * EASES.in(fallen)), fallen * 4.7];
    return pose;
  }

  /** Swings a long body about its head to lie along the line of its charge, and back to its facing afterwards.
   * @param {{ body: Token, at: Point, spin: number }} pose @param {{ angle: number, ends: number }} course @param {number} now */
  #lieAlong(pose, { angle, ends }, now) {
    const turn = angle - this.#layout.angle(pose.body.facing);
    pose.spin = Math.atan2(Math.sin(turn), Math.cos(turn)) * (1 - EASES.both(clamped((now - ends) / SNAP_MS)));
    const { offset } = shapeOf(this.#layout, pose.body);
    const swung = toward(pose.at, bearing(ORIGIN, offset) + pose.spin, distance(ORIGIN, offset));
    pose.at = { x: swung.x - offset.x, y: swung.y - offset.y };
  }

  /** @param {Stage} stage @param {boolean} onGround */
  drawEffects(stage, onGround) {
    const { pen, now } = stage;
    stage.inField();
    for (const { start, ms, below = false, draw } of this.#running(now)?.effects ?? []) {
      if (below === onGround && now >= start && now < start + ms) draw(pen, (now - start) / ms);
      pen.globalAlpha = 1;
    }
  }

  /** @param {Stage} stage */
  draw(stage) {
    const { battle, now } = stage;
    this.drawEffects(stage, false);
    this.#floatingText.draw(stage, (token) => this.pose(battle.bodyOf(token), battle, now).at, reducedMotion.matches);
  }
}
