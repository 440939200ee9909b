/** Lays an action's cues out in time: who moves when, which holds come and go, and which effects play. */

/** @import { Between, Hex, Layout, Point } from "../../lib/hex-layout.js" */
/** @import { Battle, News } from "../../net/battle-store.js" */
/** @import { BlastCue, CallCue, DoorCue, DrivenCue, ImpactCue, LinePushCue, MarchStep, MoveCue, Patch, StrikeCue, StruggleCue, Token } from "../../net/wire.js" */
/** @import { Blow } from "../ground/doors.js" */
/** @import { Ease, Effect } from "./effects.js" */
import { bearing, between, distance, edgeKey, middle, nearestOn, sameHex, step, toward } from "../../lib/hex-layout.js";
import { edgesOf } from "../ground/doors.js";
import { splinters } from "./door-burst.js";
import { blast, crash, EASES, flight, punch, slash, sparks, wake } from "./effects.js";
import { clash, locks, traces } from "./line-push.js";

export const FALL_MS = 480;
export const LUNGE_MS = 130;
export const SHAKE_MS = 420;
export const SNAP_MS = 260;
const HOP_MS = 380;
/** The phases of a line push, in milliseconds: drawing back, meeting, giving way, and the end. */
export const HEAVE = { back: 260, meets: 400, gives: 700, ends: 1500 };
const WAVE_MS = 110;
/** How a crowd moves, in milliseconds: the most that a hex and a whole walk take, and how long the last waits to start. */
const CROWD = { hex: 130, walk: 1300, lag: 500 };

/** A body's part in a line push: how far it draws back, how far it leans, and whether it shudders.
 * @typedef {{ start: number, angle: number, back: number, far: number, shudders: boolean }} Heave */
/** @typedef {NonNullable<Patch["cues"]>[number]} Cue */
/** @typedef {{ start: number, end: number, points: Point[], ease: Ease, hop?: boolean }} Leg */
/**
 * @typedef {object} Track
 * @property {Token} before how it looks until `turns`
 * @property {Token} [look] the same, already facing as it will
 * @property {Token} [rider]
 * @property {Leg[]} legs
 * @property {{ start: number, angle: number, far: number }[]} lunges
 * @property {number} [turns]
 * @property {number} [falls]
 * @property {number} [shakes]
 * @property {Heave} [heave]
 * @property {Point} [rests] the centre of his hex, while the true line of a charge has him off it
 * @property {{ angle: number, ends: number }} [course] the true line of a charge, which a long body lies along
 */
/** A hold that is being taken or lost, or a grab that misses.
 * @typedef {{ by: string, on: string, takes: number, ends: number }} Change */

/** @param {Token | undefined} token @param {string} by */
const isHeld = (token, by) => !!token?.holds?.some((hold) => hold.by === by);

/** The impact that a move ends in, if its mover does nothing else first. @param {Cue[]} cues @param {number} index */
function impactAfter(cues, index) {
  const move = cues[index];
  if (move.cue !== "move" || move.gait !== "charge") return undefined;
  for (let place = index + 1; place < cues.length; place++) {
    const cue = cues[place];
    if (cue.cue === "impact") return cue.who === move.who ? cue : undefined;
    if (cue.cue === "move" || cue.cue === "strand") break;
  }
  return undefined;
}

/** The timed tracks, effects, text and changes of hold that one patch's cues make. */
export class Schedule {
  /** @type {Map<string, Track>} */
  tracks = new Map();
  /** @type {(Effect & { start: number })[]} */
  effects = [];
  /** @type {(CallCue & { start: number })[]} */
  calls = [];
  /** @type {Change[]} */
  changes = [];
  /** @type {Blow[]} */
  doorBlows = [];
  /** Those who are still on their way to the saddle, or into the fog. @type {Token[]} */
  mounting = [];
  /** When all the cues so far are over. */
  end;
  /** When the next cue begins. */
  #at;
  /** The current group of simultaneous cues: several blows at one foe, or one creature's tries at several holds.
   * @type {{ about: string, start: number, who: Set<string> } | null} */
  #volley = null;
  /** Where the last impact was. @type {Point | null} */
  #struck = null;
  /** The current wave of parallel cues: when the first wave and this one began, and when the earlier ones end.
   * @type {{ number: number, first: number, start: number, over: number } | null} */
  #wave = null;
  #layout;
  #battle;
  #was;

  /** @param {News} news @param {Battle} battle @param {Layout} layout @param {number} now */
  constructor({ patch, was, gone = [] }, battle, layout, now) {
    this.#layout = layout;
    this.#battle = battle;
    this.#was = was;
    this.#at = now;
    this.end = now;
    for (const old of was.values()) this.#mount(old);
    for (const old of gone) this.#vanish(old, gone);
    patch.cues?.forEach((cue, index, cues) => {
      this.#cue(cue, cues, index);
      this.end = Math.max(this.end, this.#at);
    });
    if (this.#wave) this.#at = this.end = Math.max(this.end, this.#wave.over);
    for (const track of this.tracks.values()) this.#comeToRest(track);
    for (const old of was.values()) this.#catchUp(old, now);
    for (const track of this.tracks.values())
      track.turns ??= track.legs.at(-1)?.end ?? (track.before.rides ? this.end : this.#at);
    this.mounting = this.mounting.filter(({ id }) => this.tracks.get(id)?.legs.length);
    for (const old of was.values()) this.#settleHolds(old);
  }

  /** The track of a creature's body, made on first use. A rider's is his mount's. @param {string} id */
  #track(id) {
    const [battle, token] = [this.#battle, this.#battle.tokens.get(id)];
    if (!token) return this.tracks.get(id);
    const body = battle.bodyOf(token);
    let track = this.tracks.get(body.id);
    if (!track) {
      const rider = [...this.#was.values()].find((old) => old.rides === body.id) ?? battle.riderOf(body);
      track = { before: this.#was.get(body.id) ?? body, rider, legs: [], lunges: [] };
      this.tracks.set(body.id, track);
    }
    return track;
  }

  /** Where a body has got to, by the cues so far. @param {Track} track */
  #place({ legs, before }) {
    return legs.at(-1)?.points.at(-1) ?? this.#layout.centre(before.at);
  }

  /** @param {Track} track */
  #free(track) {
    return Math.max(this.#at, track.legs.at(-1)?.end ?? 0);
  }

  /** @param {Effect} effect @param {number} start */
  #show(effect, start) {
    this.effects.push({ ...effect, start });
  }

  /** @param {Cue} cue @param {Cue[]} cues @param {number} index its place among them */
  #cue(cue, cues, index) {
    const next = cues[index + 1];
    if (cue.cue !== "call" && cue.cue !== "strike" && cue.cue !== "struggle") this.#volley = null;
    if (cue.cue === "blast") return this.#blast(cue);
    if (cue.cue === "door") return this.#batter(cue);
    if (cue.cue === "march") return this.#march(cue.steps);
    if (cue.cue === "line_push") return this.#linePush(cue);
    if (cue.cue === "strand") return this.#strand(cue.wave, !cue.waits && next?.cue === "move");
    const track = this.#track(cue.who);
    if (!track) return;
    if (cue.cue === "move" || cue.cue === "driven") this.#move(cue, track, impactAfter(cues, index));
    else if (cue.cue === "impact") this.#impact(cue, track);
    else if (cue.cue === "strike") this.#strike(cue, track);
    else if (cue.cue === "struggle") this.#struggle(cue);
    else if (cue.cue === "fall") {
      track.falls = this.#free(track);
      track.turns = track.falls + FALL_MS;
    } else {
      if (!cue.early) track.turns ??= this.#free(track);
      this.calls.push({ ...cue, start: Math.max(this.#free(track), track.turns ?? 0) });
    }
    this.end = Math.max(this.end, track.turns ?? 0);
  }

  /** The ends of a charge's straight run. One that ends in an impact heads for the foe, not for the hex before him.
   * @param {Hex[]} path @param {Track} track @param {ImpactCue} [impact] */
  #straight(path, track, impact) {
    const last = path[path.length - 1];
    const [from, to] = this.#layout.centres([path[0], last]);
    if (!impact) return [from, to];
    track.rests = to;
    return [from, nearestOn(from, this.#layout.centre(step(last, impact.direction)), to)];
  }

  /** Brings a charger who was held back to the centre of his hex. @param {Track} track */
  #comeToRest(track) {
    if (!track.rests) return;
    const start = Math.max(track.legs.at(-1)?.end ?? 0, (track.lunges[0]?.start ?? 0) + LUNGE_MS);
    track.legs.push({ start, end: start + SNAP_MS, points: [this.#place(track), track.rests], ease: EASES.out });
    this.end = Math.max(this.end, start + SNAP_MS);
  }

  /** @param {MoveCue | DrivenCue} cue @param {Track} track @param {ImpactCue} [impact] the one that it ends in */
  #move(cue, track, impact) {
    const [gait, hexes] = [cue.cue === "move" ? cue.gait : "driven", cue.path.length - 1];
    const off = track.rests && this.#place(track);
    track.rests = undefined;
    const straight = hexes > 0 && (gait === "charge" || gait === "run_on");
    const points = straight ? this.#straight(cue.path, track, impact) : this.#layout.centres(cue.path);
    if (off) points[0] = off;
    // The shock passes back through the ranks.
    const start = this.#free(track) + (gait === "driven" && this.#struck ? 28 * distance(points[0], this.#struck) : 0);
    const pace = gait === "walk" || gait === "climb" ? 80 : 60;
    const [hop, inSquadron] = [gait === "mount", gait === "charge" && !!this.#wave];
    // A squadron's charge is slower than one rider's, since there is more to see.
    const end = start + (hop ? HOP_MS : Math.min(750, 150 + hexes * pace) * (inSquadron ? 1.7 : 1));
    if (inSquadron && hexes > 1) this.#show(wake(points[0], points[points.length - 1], end - start), start);
    const ease = gait === "charge" ? EASES.in : gait === "walk" || hop ? EASES.both : EASES.out;
    track.legs.push({ start, end, points, ease, hop });
    if (straight) track.course ??= { angle: bearing(points[0], points[1]), ends: end };
    if (track.course && gait !== "driven") track.course.ends = end;
    // He is out of the saddle from the start of his step down.
    if (hop) for (const one of [track, this.#track(track.before.rides ?? "")]) if (one) one.turns = start;
    if (gait !== "driven") this.#at = end;
    this.end = Math.max(this.end, end);
  }

  /** Starts a parallel run of cues, at the start of its wave. With `runs`, a wave overlaps the one before it.
   * @param {number} number @param {boolean} runs */
  #strand(number, runs) {
    const wave = this.#wave ?? { number, first: this.end, start: this.end, over: this.end };
    wave.over = Math.max(wave.over, this.end);
    if (number !== wave.number) wave.start = runs ? wave.first + number * WAVE_MS : wave.over;
    [wave.number, this.#wave, this.#struck] = [number, wave, null];
    this.#at = this.end = wave.start;
  }

  /** Moves several creatures with one start and end time, so that none runs into another.
   * @param {MarchStep[]} steps @param {number} start @param {number} end */
  #together(steps, start, end) {
    /** @type {Map<Track, Point[]>} */
    const ways = new Map();
    for (const { who, path } of steps) {
      const [track, points] = [this.#track(who), this.#layout.centres(path)];
      if (track && points.length > 1) ways.set(track, [...(ways.get(track) ?? [points[0]]), ...points.slice(1)]);
    }
    for (const [track, points] of ways) track.legs.push({ start, end, points, ease: EASES.both });
    this.#at = end;
  }

  /** @param {MarchStep[]} steps */
  #march(steps) {
    const farthest = steps.reduce((most, { path }) => Math.max(most, path.length - 1), 0);
    if (steps[0]?.lag === undefined) this.#together(steps, this.end, this.end + Math.min(1500, 380 + 140 * farthest));
    else this.#crowd(steps, Math.min(CROWD.hex, CROWD.walk / farthest));
  }

  /** Moves a loose crowd at one pace, the nearest first, so that it files through a gap.
   * @param {MarchStep[]} steps @param {number} pace in milliseconds to a hex */
  #crowd(steps, pace) {
    for (const { who, path, lag = 0 } of steps) {
      const track = this.#track(who);
      if (!track || path.length < 2) continue;
      const start = Math.max(this.end + lag * CROWD.lag, track.legs.at(-1)?.end ?? 0);
      const end = start + 200 + pace * (path.length - 1);
      track.legs.push({ start, end, points: this.#layout.centres(path), ease: EASES.both });
      this.#at = Math.max(this.#at, end);
    }
  }

  /** @param {LinePushCue} cue */
  #linePush(cue) {
    const [battle, start, angle] = [this.#battle, this.end, this.#layout.angle(cue.direction)];
    const formationOf = (/** @type {Token | undefined} */ token) =>
      token && (this.#was.get(token.id) ?? battle.riderOf(token) ?? token).formation;
    const ours = formationOf(battle.tokens.get(cue.files[0]?.who));
    const holders = cue.files.flatMap(({ at, gave }) => (gave ? [] : battle.bodiesAt(at).slice(0, 1)));
    const stuck = cue.files.flatMap(({ who, gave }) => (gave ? [] : (battle.tokens.get(who) ?? [])));
    const [shuddering, theirs] = [
      new Set([...holders, ...stuck].map((one) => battle.bodyOf(one).id)),
      new Set(holders.map(formationOf)),
    ];
    const moving = new Set(cue.steps.map(({ who }) => who));
    for (const body of battle.tokens.values()) {
      const [formation, shudders] = [formationOf(body), shuddering.has(body.id)];
      const pushes = !!formation && formation === ours;
      if (body.rides || !(pushes || shudders || moving.has(body.id) || (formation && theirs.has(formation)))) continue;
      const track = !body.conditions.includes("down") || moving.has(body.id) ? this.#track(body.id) : undefined;
      if (track) track.heave = { start, angle, back: pushes ? 0.3 : 0, far: pushes ? 0.4 : 0.17, shudders };
    }
    this.#together(cue.steps, start + HEAVE.gives, start + HEAVE.ends);
    this.#show(clash(this.#layout, cue), start + HEAVE.meets - 40);
    for (const trace of traces(this.#layout, cue, HEAVE.ends - HEAVE.gives)) this.#show(trace, start + HEAVE.gives);
    for (const lock of locks(this.#layout, cue)) this.#show(lock, start + HEAVE.gives);
  }

  /** Adds the hop of a creature that has just mounted. His mount waits for him. @param {Token} old */
  #mount(old) {
    const rider = this.#battle.tokens.get(old.id);
    const steed = rider?.rides && !old.rides && this.#track(rider.rides);
    if (!rider || !steed) return;
    const points = this.#layout.centres([old.at, rider.at]);
    const leg = { start: this.#at, end: this.#at + HOP_MS, points, ease: EASES.both, hop: true };
    this.tracks.set(old.id, { before: old, legs: [leg], lunges: [], turns: leg.end });
    Object.assign(steed, { rider: undefined, turns: leg.end });
    this.mounting.push(rider);
    this.end = leg.end;
  }

  /** Keeps drawing a creature that walks into the fog, until he gets there. @param {Token} old @param {Token[]} gone */
  #vanish(old, gone) {
    if (old.rides || old.conditions.includes("prone")) return;
    this.tracks.set(old.id, { before: old, rider: gone.find(({ rides }) => rides === old.id), legs: [], lunges: [] });
    this.mounting.push(old);
  }

  /** @param {ImpactCue} cue @param {Track} track */
  #impact({ at, direction, outcome, hexes }, track) {
    const [start, angle] = [this.#free(track), this.#layout.angle(direction)];
    track.lunges.push({ start, angle: track.course?.angle ?? angle, far: 0.42 });
    this.#at = start + LUNGE_MS;
    const point = this.#layout.centre(at);
    this.#struck = point;
    const size = outcome === "trampled" ? 1.6 : 1.1;
    this.#show(crash(toward(point, angle, -0.8), size, this.#layout.region(hexes).area), this.#at);
  }

  /** Throws bodies at a door. Those who stand at it draw back first, and a charger just arrives. @param {DoorCue} cue */
  #batter({ actors, at, direction, bursts }) {
    const [layout, angle] = [this.#layout, this.#layout.angle(direction)];
    const tracks = actors.flatMap((id) => this.#track(id) ?? []);
    const start = Math.max(this.end, this.#wave?.over ?? 0);
    const running = tracks.some(({ legs }) => legs.length);
    const lands = start + (running ? LUNGE_MS : HEAVE.meets);
    for (const track of tracks) {
      if (running) track.lunges.push({ start, angle, far: 0.3 });
      else track.heave = { start, angle, back: 0.35, far: 0.2, shudders: !bursts };
    }
    /** @type {Between} */
    const leaf = [step(at, direction + 3), at];
    const edge = this.#battle.edges.get(edgeKey(leaf));
    const leaves = edge ? edgesOf(this.#battle, edge).map((one) => one.between) : [leaf];
    this.doorBlows.push({ leaf, lands, angle, bursts });
    this.#struck = middle(leaves.flatMap((one) => layout.ends(one)));
    this.#show(crash(this.#struck, bursts ? 2 : 1.2, new Path2D()), lands);
    if (bursts) this.#show(splinters(layout, leaves, angle), lands);
    this.#at = lands + (bursts ? 60 : 0);
    this.end = running ? lands + SHAKE_MS : bursts ? this.#at : start + HEAVE.ends;
  }

  /** The start time for a cue in a simultaneous group. A second cue from the same creature starts a new group.
   * @param {string} about @param {string} who */
  #join(about, who) {
    if (this.#volley?.about !== about || this.#volley.who.has(who))
      this.#volley = { about, start: this.end + (this.#volley ? LUNGE_MS : 0), who: new Set() };
    this.#volley.who.add(who);
    return this.#volley.start;
  }

  /** @param {StrikeCue} cue @param {Track} track */
  #strike({ who, target, kind, hits }, track) {
    const foe = this.#track(target);
    if (!foe) return;
    const [from, to] = [this.#place(track), this.#place(foe)];
    const [start, angle] = [this.#join(`at ${foe.before.id}`, who), bearing(from, to)];
    const shot = kind === "missile" && flight(from, to, hits);
    const lands = start + (shot ? shot.ms : LUNGE_MS);
    track.lunges.push({ start, angle, far: shot ? -0.12 : kind === "weapon" ? 0.5 : 0.28 });
    if (shot) this.#show(shot, start);
    else if (kind === "weapon") this.#show(slash(from, to, hits), start + LUNGE_MS / 2);
    else if (kind === "fist") this.#show(punch(from, to, hits), start);
    else if (kind === "counter") this.#wrench(who, target, hits, start);
    else this.#grab(who, target, lands);
    if (hits && kind !== "grapple") foe.lunges.push({ start: lands - LUNGE_MS / 3, angle, far: 0.18 });
    if (hits && (shot || kind === "weapon")) this.#show(sparks(toward(to, angle, -0.4)), lands);
    this.#at = Math.max(this.#at, lands);
  }

  /** Adds a reaching arm, which comes back unless the hold exists after the action.
   * @param {string} by @param {string} on @param {number} takes */
  #grab(by, on, takes) {
    const now = this.#battle.tokens.get(on);
    if (isHeld(this.#was.get(on) ?? now, by) || this.#change(by, on)) return;
    this.changes.push({ by, on, takes, ends: isHeld(now, by) ? Number.POSITIVE_INFINITY : takes + LUNGE_MS });
  }

  /** @param {StruggleCue} cue */
  #struggle({ who, against, breaks }) {
    this.#wrench(who, against, breaks, this.#join(`by ${who}`, against));
  }

  /** Shakes a creature that struggles against a hold, and snaps the hold if it breaks.
   * @param {string} on @param {string} by
   * @param {boolean} gains @param {number} start */
  #wrench(on, by, gains, start) {
    const [held, holder] = [this.#track(on), this.#track(by)];
    if (!held || !holder) return;
    const [from, to, ends] = [this.#place(held), this.#place(holder), start + SHAKE_MS * 0.7];
    held.shakes = start;
    if (gains) holder.lunges.push({ start: ends - LUNGE_MS / 3, angle: bearing(from, to), far: 0.35 });
    if (gains) this.#show(sparks(between(from, to, 0.45), "#fff"), ends);
    if (gains && !isHeld(this.#battle.tokens.get(on), by)) this.changes.push({ by, on, takes: 0, ends });
    this.#at = Math.max(this.#at, ends);
  }

  /** @param {BlastCue} cue */
  #blast({ origin, hexes }) {
    const fire = blast(this.#layout, origin, hexes);
    this.#show(fire, this.end);
    this.#at = this.end + fire.ms / 2;
    this.#struck = this.#layout.centre(origin);
  }

  /** Slides a creature that has moved without a cue, as in an undo. @param {Token} old @param {number} now */
  #catchUp(old, now) {
    const token = this.#battle.tokens.get(old.id);
    const track = token && this.#track(old.id);
    if (!token || !track || token.rides || old.rides || track.legs.length || sameHex(old.at, token.at)) return;
    const points = this.#layout.centres([old.at, token.at]);
    track.legs.push({ start: now, end: now + 200, points, ease: EASES.out });
    this.end = Math.max(this.end, now + 200);
  }

  /** @param {string} by @param {string} on */
  #change(by, on) {
    return this.changes.find((one) => one.by === by && one.on === on);
  }

  /** Animates the holds that came or went with no cue. A lost one ends as soon as either creature moves.
   * @param {Token} old */
  #settleHolds(old) {
    const [on, token] = [old.id, this.#battle.tokens.get(old.id)];
    for (const { by } of [...(old.holds ?? []), ...(token?.holds ?? [])]) {
      if (isHeld(old, by) === isHeld(token, by) || this.#change(by, on)) continue;
      const parts = Math.min(this.#at, ...[by, on].map((id) => this.tracks.get(id)?.legs[0]?.start ?? this.#at));
      if (isHeld(old, by)) this.changes.push({ by, on, takes: 0, ends: parts });
      else this.changes.push({ by, on, takes: this.end + LUNGE_MS, ends: Number.POSITIVE_INFINITY });
    }
  }
}
