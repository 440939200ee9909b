// Written by scripts/generate.py from server/protocol/wire.py. Do not edit.

/**
 * The round in which a creature last acted. It is not done while a foe is within `reach` hexes.
 */
export interface Acted {
  round: number;
  reach: number;
}
export interface AddOrder {
  do: "add";
  sheet: SheetSpec;
  at: [number, number];
  facing?: number;
  hidden?: boolean;
  mount?: SheetSpec | null;
  hp_seed?: number | null;
}
export interface AddressView {
  address: string;
  adapter: string;
  doubt: string | null;
  player: string;
  table: string;
  pairing: string;
}
export interface AdjustHpStep {
  do: "damage" | "heal" | "temp_hp";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  creatures: string[];
  amount: string;
}
export interface Advice {
  text: string;
  tone: "plain" | "good" | "bad" | "warning";
}
/**
 * For the table screen to replay, unless it has had an update since `count`.
 */
export interface Again {
  count: number;
  reel: Reel;
}
/**
 * A creature, and the hex that its owner points at. The server works out what that could mean.
 *
 * `action` picks from the preview's menu, and `deed` from the creature's prospects.
 */
export interface Aim {
  ask: "aim";
  actor: string;
  at: [number, number];
  target?: string | null;
  mode?: "move" | "run" | "charge" | "push";
  action?: string | null;
  deed?:
    | (
        | MoveStep
        | ClimbStep
        | JumpStep
        | OverbearStep
        | ChargeStep
        | AttackStep
        | PummelStep
        | GrappleStep
        | PileOnStep
        | ResistStep
        | ReleaseStep
        | SubdueStep
        | SpendControlStep
        | ManoeuvreStep
        | UseUpStep
        | SetSpearStep
        | DrawStep
        | PutAwayStep
        | MountStep
        | DismountStep
        | WorkDoorStep
        | StandStep
        | ClimbBackStep
        | LetGoStep
        | LeaveStep
        | ShakeOffStep
        | DeathSaveStep
        | BarDoorStep
        | ForceDoorStep
        | HoldDoorStep
        | LockDoorStep
      )
    | null;
  hand?: OverrideSpec | null;
  speed?: number | null;
  amount?: number | null;
  prefer?: string | null;
  strike?: boolean | null;
  punch?: boolean;
  advance?: boolean;
  off_hand?: boolean;
  sheathe?: boolean;
  drop?: boolean;
  share?: boolean;
  planner?: boolean;
}
/**
 * Preview an order. With no `order`, the hex that is pointed at suggests one; with neither, the likeliest.
 */
export interface AimOrder {
  ask: "order";
  formation: string;
  order?:
    | (
        | "advance"
        | "fall_back"
        | "wheel_left"
        | "wheel_right"
        | "turn_about"
        | "close_gaps"
        | "set_spears"
        | "push"
        | "charge"
        | "attack"
        | "rout"
        | "disband"
        | "morale"
        | "stand_firm"
        | "push_and_strike"
      )
    | null;
  prefer?:
    | (
        | "advance"
        | "fall_back"
        | "wheel_left"
        | "wheel_right"
        | "turn_about"
        | "close_gaps"
        | "set_spears"
        | "push"
        | "charge"
        | "attack"
        | "rout"
        | "disband"
        | "morale"
        | "stand_firm"
        | "push_and_strike"
      )
    | null;
  at?: [number, number] | null;
  direction?: number | null;
  hexes?: number | null;
  speed?: number | null;
  strike?: boolean | null;
  force?: boolean | null;
  centre?: boolean;
  hand?: OverrideSpec | null;
  share?: boolean;
}
/**
 * Preview All shove by a selection. With no `direction`, it goes the way in which it would do most.
 */
export interface AimShove {
  ask: "shove";
  creatures: string[];
  direction?: number | null;
  advance?: boolean;
  hand?: OverrideSpec | null;
  share?: boolean;
}
/**
 * One thing that a creature would do to a foe, or to a door.
 */
export interface AimView {
  band?: string;
  how: "strike" | "shoot" | "shove" | "charge" | "grapple" | "door";
  target: string | null;
  at: [number, number];
  percent?: number;
}
/**
 * A warning about the saved data. Unless only a backup has failed, the game master has a choice to make.
 */
export interface Alarm {
  kind: "damaged" | "set aside" | "displaced" | "moved" | "no backup";
  text: string;
  offered: number | null;
}
export interface AnnotateStep {
  do: "note";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  creatures: string[];
  text: string;
  rounds?: number | null;
  secret?: boolean;
  remove?: boolean;
}
/**
 * Answer the prompt that is waiting. `roll` names the rolls that are left to the server after all.
 */
export interface AnswerOrder {
  do: "answer";
  prompt: string;
  faces?: {
    [k: string]: number[];
  };
  roll?: string[];
  choices?: {
    [k: string]: string | null;
  };
}
export interface AnswerRejoin {
  do: "answer_rejoin";
  number: number;
  allow: boolean;
}
export interface AreaStep {
  do: "area";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  shape: "burst" | "cone" | "line";
  origin: [number, number];
  size: number;
  toward?: [number, number] | null;
  name?: string | "";
  damage?: string | null;
  save?:
    | (
        | "paralysis"
        | "petrification"
        | "wand"
        | "breath"
        | "spell"
        | "str"
        | "dex"
        | "con"
        | "int"
        | "wis"
        | "cha"
        | "save"
      )
    | null;
  dc?: number;
  half?: boolean;
  push?: number;
}
/**
 * All that the game master's forms offer. The classes, armours and weapons are for the live battle's system.
 */
export interface Armoury {
  fields: FormField[];
  classes: Picks;
  armours: Picks;
  weapons: WeaponSpec[];
  weapons_source: string;
  systems: ["adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry", string][];
  options: OptionGroup[];
  control: ControlGroup[];
}
/**
 * Change the room's settings. `house` has only the fields that change.
 */
export interface Arrange {
  do: "arrange";
  house: RoomSettings;
}
/**
 * A blow that would be struck. A `threat` is one that the actor would have to take.
 */
export interface Arrow {
  who: string;
  to: [number, number];
  kind: "weapon" | "missile" | "fist" | "grapple" | "counter";
  threat: boolean;
}
/**
 * Have the table screen replay an action of the game master's log: if none is named, the last worth seeing.
 */
export interface AskAgain {
  ask: "again";
  action?: number | null;
}
export interface AskArea {
  ask: "area";
  area: AreaStep;
  share?: boolean;
}
/**
 * List every creature that can be picked.
 *
 * First `keep` are saved as the game master's own, and `forget` is deleted from them. One of his own is overwritten
 * only with `replace`.
 */
export interface AskBestiary {
  ask: "bestiary";
  system: "adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry";
  keep?: TroopSpec[];
  replace?: boolean;
  forget?: string | null;
}
/**
 * Ask what the live battle's system makes of a sheet that is being typed. The answer names any field at fault.
 */
export interface AskFigures {
  ask: "figures";
  sheet: {
    [k: string]: unknown;
  };
}
/**
 * Preview forming up. What is not named is chosen to face the foe and move least. Only `dress` moves anyone.
 */
export interface AskFormUp {
  ask: "form_up";
  creatures: string[];
  facing?: number | null;
  ranks?: ("straight" | "zigzag") | null;
  files?: number | null;
  dress?: boolean;
  name?: string | null;
  banner?: string | null;
}
export interface AskHost {
  do: "invitation" | "as_players";
}
/**
 * Ask which of these names the game master's own creatures have already.
 */
export interface AskKept {
  ask: "kept";
  names: string[];
}
export interface AskLog {
  ask: "log";
  before: number;
}
/**
 * Preview a new formation, from a drag along its front rank.
 *
 * A creature at `at` that the first rank copies is its first man.
 * The drag gives the width and the kind of ranks, unless they are named. It faces the foe unless it is `flipped`.
 * Straight ranks have two front hexsides, and `lean` runs the files back from the other.
 */
export interface AskMuster {
  ask: "muster";
  troops: (string | TroopSpec)[];
  at: [number, number];
  to: [number, number];
  files?: number | null;
  ranks?: ("straight" | "zigzag") | null;
  flipped?: boolean;
  lean?: boolean;
  name?: string | null;
  banner?: string | null;
  hidden?: boolean;
}
export interface AskPlainly {
  ask: "shelf" | "unaim" | "armoury" | "wavering";
}
/**
 * Ask for the pressure overlay: against one creature or, with none, the line that each formation faces.
 */
export interface AskPressure {
  ask: "pressure";
  against?: string | null;
}
export interface AskProspects {
  ask: "prospects";
  actor: string;
  mode?: "move" | "run" | "charge" | "push";
}
/**
 * Export as CSV the creatures of the battle, or of one side in it, or the game master's own.
 */
export interface AskRoster {
  ask: "roster";
  side?: string | null;
  own?: boolean;
}
export interface AskSheet {
  ask: "sheet";
  creature: string;
}
/**
 * Ask for the threats to a creature or, with none, to the party. With `at`, for who threatens that one hex.
 */
export interface AskThreats {
  ask: "threats";
  against?: string | null;
  at?: [number, number] | null;
}
/**
 * Parse text such as “2 ogres, 6 goblins”. The answer is the `companies` of a deployment.
 */
export interface AskTroops {
  ask: "troops";
  system: "adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry";
  text: string;
}
/**
 * Plan the turn of some creatures of one side, or forecast it. `places` are where some of them are to go.
 */
export interface AskTurn {
  ask: "turn" | "forecast";
  who: string[];
  places?: {
    [k: string]: [number, number];
  };
}
/**
 * The game master gives a creature to a seat, or takes it back. A player may give back his own.
 */
export interface Assign {
  do: "assign";
  creature: string;
  seat: number | null;
}
export interface AtSpeed {
  band?: string;
  speed: number;
  percent: number | null;
  falls: number | null;
}
export interface AttackStep {
  do: "attack";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target: string;
  weapon?: string | null;
  all?: boolean;
  off_hand?: boolean;
}
export interface AutoStep {
  do: "auto";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  who: string | string[];
  tactic?:
    | (
        | "fight"
        | "hold"
        | "push"
        | "charge"
        | "grapple"
        | "brawl"
        | "weapons"
        | "shake_off"
        | "advance"
        | "shoot"
        | "flee"
      )
    | null;
  target?: string | null;
  toward?: [number, number] | null;
  places?: {
    [k: string]: [number, number];
  };
}
export interface BackdropOrder {
  do: "backdrop";
  backdrop: BackdropSpec | null;
  orientation?: ("pointy" | "flat") | null;
}
export interface BackdropSpec {
  picture: string;
  pixels: [number, number];
  left_ft: number;
  top_ft: number;
  width_ft: number;
  height_ft: number;
  turn: number;
}
/**
 * What a backup holds. `lost_creatures` are the game master's own that he no longer has.
 */
export interface BackupContents {
  battles: BattleInBackup[];
  lost_creatures: string[];
}
export interface BackupMessages {
  list: BackupsView;
  contents: BackupContents;
}
/**
 * A backup in the list. `battle` and `round` are of the live battle. A `permanent` one is never pruned.
 */
export interface BackupView {
  number: number;
  made: string;
  occasion: "automatic" | "asked-for" | "before-restoring" | "before-upgrading" | "rescued" | "found";
  battle: string;
  round: number;
  flaw: ("damaged" | "newer" | "older") | null;
  size: number;
  permanent: boolean;
}
/**
 * The list of backups. `next_to_go` is the requested backup that one more request would prune.
 */
export interface BackupsView {
  folder: string;
  backups: BackupView[];
  next_to_go: number | null;
}
export interface BarDoorStep {
  do: "bar_door";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  between: [[number, number], [number, number]];
  barred?: boolean;
}
/**
 * A battle in a backup. `creatures` are counted by name, and `now` compares it with the library's.
 */
export interface BattleInBackup {
  id: string;
  name: string;
  round: number;
  began: string;
  actions: number;
  creatures: [string, number][];
  live: boolean;
  deleted: boolean;
  now: "same" | "changed" | "missing";
}
/**
 * A request that needs only a battle's id.
 */
export interface BattleRequest {
  do: "delete" | "restore" | "reset" | "peek" | "namesakes";
  battle: string;
}
export interface BattleView {
  id: string;
  name: string;
  round: number;
  began: string;
  live: boolean;
  deleted: boolean;
  version: number;
  stopped?: string;
}
/**
 * The choices that the Playtest form offers for one battle.
 */
export interface Bench {
  name: string;
  round: number;
  sides: BenchSide[];
  formations: BenchFormation[];
  creatures: BenchCreature[];
  tactics: TacticView[];
  variables: Variables[];
  fields: Variable[];
  rounds: number;
}
export interface BenchCreature {
  id: string;
  name: string;
  side: string;
  formation: string | null;
  tactic:
    | (
        | "fight"
        | "hold"
        | "push"
        | "charge"
        | "grapple"
        | "brawl"
        | "weapons"
        | "shake_off"
        | "advance"
        | "shoot"
        | "flee"
      )
    | null;
  figures: {
    [k: string]: string;
  };
}
export interface BenchFormation {
  id: string;
  name: string;
  side: string;
}
export interface BenchSide {
  name: string;
  colour: number;
}
/**
 * Where one member would stand.
 */
export interface Berth {
  at: [number, number];
  hexes: [number, number][];
  rank: number;
  who?: string;
}
export interface BlastCue {
  cue: "blast";
  origin: [number, number];
  hexes: [number, number][];
}
/**
 * What is written into each page for its script to start with.
 */
export interface Boot {
  role: "gm" | "table" | "player";
  key: string;
  build: string;
  table: string;
  real_dice: boolean;
  conditions: {
    [k: string]: ConditionLook;
  };
}
/**
 * A part of the field, in the board's own units.
 */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
export interface BoxView {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
/**
 * Copy the live party into a battle that is being prepared.
 */
export interface BringParty {
  do: "bring_party";
  battle: string;
  strangers?: string[];
}
/**
 * A creature that could be driven over an edge.
 */
export interface Brink {
  band?: string;
  who: string;
  direction: number;
  percent: number;
  ours: boolean;
}
export interface BuildOrder {
  open?: boolean;
  strength_lb?: number;
  locked?: boolean;
  barred?: boolean;
  burst?: boolean;
  secret?: boolean;
  gate?: string | null;
  inside?: [number, number] | null;
  do: "build";
  edges: [[number, number], [number, number]][];
  kind: ("wall" | "door" | "parapet") | null;
}
/**
 * The game master has the table screen show a ruler and some coins.
 */
export interface Calibrate {
  signal: "calibrate";
  on: boolean;
}
/**
 * A word or number that floats up from someone.
 */
export interface CallCue {
  cue: "call";
  who: string;
  text: string;
  tone: "plain" | "good" | "bad" | "warning";
  early?: boolean;
}
export interface CancelOrder {
  do: "cancel";
  prompt: string;
}
export interface ChargeStep {
  do: "charge";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  direction?: (0 | 1 | 2 | 3 | 4 | 5) | null;
  speed: number;
  strike?: ("none" | "weapon" | "fist") | null;
  target?: string | null;
  toward?: [number, number] | null;
  force?: boolean;
}
/**
 * The worst charge that could come at a creature.
 */
export interface Charged {
  band?: string;
  who: string;
  by: string;
  percent: number;
  overrun: boolean;
}
/**
 * The result of checking a typed sheet. It is worked out only if it has no faults, which are keyed by field.
 */
export interface Checked {
  faults: {
    [k: string]: string;
  };
  sheet: SheetSpec | null;
  worked: Worked | null;
}
export interface ClimbBackStep {
  do: "climb_back";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
}
export interface ClimbStep {
  do: "climb";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  to: [number, number];
}
export interface ClockView {
  round: number;
  individual: boolean;
  order: SlotView[];
  ending?: Ending;
}
/**
 * A number of creatures of one kind. Without `hp` they are unhurt.
 */
export interface CompanySpec {
  sheet: SheetSpec;
  mount?: SheetSpec | null;
  number?: number;
  hp?: number | null;
  mount_hp?: number | null;
}
/**
 * How a page shows a condition. The label is left out where it is the name.
 */
export interface ConditionLook {
  rank: number;
  label?: string;
  badge?: [string, "warning" | "bad" | "good" | "calm"];
  disables?: boolean;
  plate?: string;
}
/**
 * The bearings at which a run-up counts: those within some degrees of any of the lines.
 */
export interface Cone {
  at: [number, number];
  lines: [[number, number], [number, number]][];
  degrees: number;
  hexes: number;
}
export interface ConfigureOrder {
  do: "configure";
  name: string;
  party: string;
  options: OptionsSpec;
  system?: ("adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry") | null;
}
export interface ControlFigure {
  key: string;
  label: string;
  usual: number;
  least: number;
  most: number;
}
export interface ControlGroup {
  title: string;
  about: string;
  rule:
    | "turns"
    | "moving"
    | "climbing-and-jumping"
    | "riders"
    | "pushing"
    | "line-depth"
    | "cliffs"
    | "charging"
    | "overrunning"
    | "all-shove"
    | "spears-and-lances"
    | "attacks"
    | "weapons"
    | "missiles"
    | "hit-points"
    | "stun"
    | "pummelling"
    | "grappling"
    | "resisting"
    | "pins"
    | "control-and-stun"
    | "taking-control"
    | "striking"
    | "shaking-it-off"
    | "injury"
    | "spending-control"
    | "actions"
    | "advantage"
    | "opportunity-attacks"
    | "death-saves"
    | "rests"
    | "areas"
    | "the-game-masters-hand"
    | "hidden-creatures"
    | "fog"
    | "saves-and-checks"
    | "doors-and-gates"
    | "forcing-a-door"
    | "formations"
    | "orders"
    | "the-line-push"
    | "locked-shields"
    | "breach-and-morale"
    | "a-sides-turn";
  systems: ("adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry")[];
  figures: ControlFigure[];
}
export interface ControlSpec {
  tiny?: number;
  small?: number;
  medium?: number;
  large?: number;
  huge?: number;
  gargantuan?: number;
  grabbed?: number;
  grappled?: number;
  restrained?: number;
  incapacitated?: number;
  takedown?: number;
  disarm?: number;
  shove?: number;
  injure?: number;
  grabbed_penalty?: number;
  grappled_penalty?: number;
  restrained_penalty?: number;
}
export interface CopyGroupOrder {
  do: "copy_group";
  creatures: string[];
  by?: [number, number] | null;
}
/**
 * A charge: the hexes that he would run through, and the line that they lie under.
 */
export interface Course {
  hexes: [number, number][];
  label: string;
  line: [[number, number], [number, number]];
  to: [number, number];
  barred?: boolean;
}
export interface Create {
  do: "create";
  field: OpenBlank;
  to?: ("table" | "aside") | null;
  party?: boolean;
}
export interface CreatureOrder {
  do: "duplicate" | "remove" | "hide" | "show";
  creature: string;
}
export interface CreatureReport {
  name: string;
  side: string;
  tactic:
    | (
        | "fight"
        | "hold"
        | "push"
        | "charge"
        | "grapple"
        | "brawl"
        | "weapons"
        | "shake_off"
        | "advance"
        | "shoot"
        | "flee"
      )
    | null;
  fates: {
    [k: string]: Share;
  };
}
export interface DeathSaveStep {
  do: "death_save";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
}
/**
 * Put companies on the field.
 *
 * With no `at`, each side goes to its friends or to its own half of the field. With no `facing`, it faces the foe.
 * `side` replaces that of every sheet. `in_ranks` makes a formation of each company of two or more.
 */
export interface DeployOrder {
  do: "deploy";
  companies: CompanySpec[];
  at?: [number, number] | null;
  facing?: number | null;
  side?: string | null;
  in_ranks?: boolean;
  hidden?: boolean;
  hp_seed?: number | null;
}
export interface DepthRow {
  speed: number;
  percents: number[];
  stops: number | null;
}
/**
 * A charger's chance against full lines of the defender whom he meets.
 */
export interface Depths {
  depths: number[];
  rows: DepthRow[];
  here: number | null;
}
/**
 * The faces for each kind of roll, used in order.
 */
export interface DiceSpec {
  overbear?: number[];
  edge?: number[];
  fall?: number[];
  trample?: number[];
  footing?: number[];
  attack?: number[];
  damage?: number[];
  climb?: number[];
  save?: number[];
  recover?: number[];
  stagger?: number[];
  initiative?: number[];
  roll?: number[];
  morale?: number[];
}
export interface DiceWanted {
  key: string;
  label: string;
  detail: string;
  count: number;
  sides: number;
  owner: string | null;
}
export interface Dismiss {
  do: "dismiss";
  seat: number;
}
export interface DismountStep {
  do: "dismount";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  to?: [number, number] | null;
}
/**
 * Some bodies throw their weight at a door, which holds or bursts. `at` is the hex beyond it.
 */
export interface DoorCue {
  cue: "door";
  actors: string[];
  at: [number, number];
  direction: number;
  bursts: boolean;
}
export interface DrawStep {
  do: "draw";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  weapon: string;
}
/**
 * What only an order to a formation has to show.
 */
export interface Drilling {
  formation: string | null;
  state: Row[];
  files: FileView[];
  lanes: [number, number][][];
  lines?: [[number, number], [number, number]][];
  run_up_speed?: number;
  grant?: {
    [k: string]: unknown;
  };
  laggards: Laggard[];
  ways: Way[];
  centre?: boolean;
}
export interface DrivenCue {
  cue: "driven";
  who: string;
  path: [number, number][];
}
export interface Dropped {
  name: string;
  at: [number, number];
}
export interface EdgeView {
  between: [[number, number], [number, number]];
  kind: ("wall" | "door" | "parapet") | null;
  open: boolean;
  locked?: boolean;
  barred?: boolean;
  burst?: boolean;
  gate?: string;
  inside?: [number, number];
  secret?: boolean;
  strength_lb?: number;
}
export interface EditOrder {
  do: "edit";
  creature: string;
  sheet?: SheetSpec | null;
  hp?: number | null;
  conditions?:
    | (
        | "prone"
        | "hanging"
        | "stunned"
        | "grabbed"
        | "grappled"
        | "restrained"
        | "pinned"
        | "incapacitated"
        | "down"
        | "dead"
        | "left"
        | "staggered"
        | "bound"
        | "surprised"
        | "off_balance"
        | "set"
        | "dodging"
        | "disengaged"
        | "dying"
        | "stable"
      )[]
    | null;
  temp_hp?: number | null;
  stun?: number | null;
  wounds?: number | null;
  exhaustion?: number | null;
  held_by?: {
    [k: string]: number;
  } | null;
  rearm?: boolean;
  rides?: string | null;
}
/**
 * How a fight has ended. `colour` is the winner's, and a text is empty where there is nothing to tell.
 */
export interface Ending {
  title: string;
  colour: number | null;
  rounds: number;
  fallen: Fallen[];
  heaviest: string;
  over_the_edge: string;
}
export interface Entry {
  id: number;
  kind: "play" | "turn" | "setup";
  sentence: (string | Named)[];
  summary: string;
  details: Row[];
  rule:
    | "turns"
    | "moving"
    | "climbing-and-jumping"
    | "riders"
    | "pushing"
    | "line-depth"
    | "cliffs"
    | "charging"
    | "overrunning"
    | "all-shove"
    | "spears-and-lances"
    | "attacks"
    | "weapons"
    | "missiles"
    | "hit-points"
    | "stun"
    | "pummelling"
    | "grappling"
    | "resisting"
    | "pins"
    | "control-and-stun"
    | "taking-control"
    | "striking"
    | "shaking-it-off"
    | "injury"
    | "spending-control"
    | "actions"
    | "advantage"
    | "opportunity-attacks"
    | "death-saves"
    | "rests"
    | "areas"
    | "the-game-masters-hand"
    | "hidden-creatures"
    | "fog"
    | "saves-and-checks"
    | "doors-and-gates"
    | "forcing-a-door"
    | "formations"
    | "orders"
    | "the-line-push"
    | "locked-shields"
    | "breach-and-morale"
    | "a-sides-turn";
  mover?: string;
  mid_round?: boolean;
  fates?: OwnFate[];
  takes_back?: number;
}
export interface ExampleView {
  key: string;
  name: string;
  about: string;
  live: boolean;
}
export interface Examples {
  side: string;
  typical: number;
  best: number;
  worst: number;
}
export interface FallCue {
  cue: "fall";
  who: string;
}
export interface Fallen {
  side: string;
  colour: number;
  text: string;
}
export interface FateView {
  band?: string;
  fate:
    | ("grabbed" | "grappled" | "restrained" | "incapacitated")
    | ("miss" | "hurt" | "wounded" | "held" | "stunned" | "pinned" | "unhindered" | "down" | "dead");
  label: string;
  percent: number;
}
export interface FightReport {
  round_limit: number;
  wins: {
    [k: string]: Share;
  };
  draw: Share;
  out_of_time: Share;
  stalled: Share;
  no_foe: Share;
  rounds: Mean;
  ended: RoundReport[];
}
/**
 * A figure worked out from a sheet. `field` is the key that overrides it, and `derived` its value without that.
 */
export interface Figure {
  label: string;
  field: string;
  value: string;
  derived: string;
  overridden: boolean;
  note: string;
}
export interface FileCue {
  who: string;
  at: [number, number];
  won: boolean;
  gave: boolean;
  lock?: "held" | "burst";
}
/**
 * One member against one foe, in a line push, a charge or an attack.
 */
export interface FileView {
  band?: string;
  who: string;
  at: [number, number];
  direction: number;
  percent: number;
  ours: [number, number][];
  theirs: [number, number][];
  label: string;
  rows: Row[];
  weights?: [string, string];
  blocked?: boolean;
  flanked?: boolean;
  lock?: string;
}
/**
 * Some hexes, the room that a hex is in or, with neither, the whole field.
 */
export interface FogOrder {
  do: "fog";
  cover: boolean;
  hexes?: [number, number][] | null;
  room?: [number, number] | null;
}
/**
 * The fog, which covers all but `clear`: each an r, and the first and last q. A `veil` can be seen through.
 */
export interface FogView {
  clear: [number, number, number][];
  veil: boolean;
}
export interface ForceDoorStep {
  do: "force_door";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  between: [[number, number], [number, number]];
  advance?: boolean;
}
/**
 * The mean losses of the other sides, over so many plays of a turn.
 */
export interface Forecast {
  hp: number;
  down: number;
  plays: number;
}
/**
 * A control on the sheet's form. Unless it is `always` shown, it is shown while `Worked.uses` has its key.
 */
export interface FormField {
  key: string;
  label: string;
  section: "name" | "class" | "scores" | "gear" | "magic" | "size";
  control: "number" | "text" | "tick" | "choice";
  choices: string[];
  nullable: boolean;
  wide: boolean;
  always: boolean;
}
export interface FormUpStep {
  name: string;
  members: string[];
  facing: 0 | 1 | 2 | 3 | 4 | 5;
  id?: string | null;
  ranks?: ("straight" | "zigzag") | null;
  slant?: ("left" | "right") | null;
  files?: number | null;
  banner?: string | null;
  morale?: number;
  do: "form_up";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  dress?: boolean;
}
export interface FormationMessages {
  order: OrderPreview;
  muster: MusterPreview;
  pressure: Pressure;
  overlay: Overlay;
}
export interface FormationOrderStep {
  do: "order";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  formation: string;
  order:
    | "advance"
    | "fall_back"
    | "wheel_left"
    | "wheel_right"
    | "turn_about"
    | "close_gaps"
    | "set_spears"
    | "push"
    | "charge"
    | "attack"
    | "rout"
    | "disband"
    | "morale"
    | "stand_firm"
    | "push_and_strike";
  direction?: (0 | 1 | 2 | 3 | 4 | 5) | null;
  hexes?: number | null;
  speed?: number | null;
  strike?: ("none" | "weapon" | "fist") | null;
  centre?: boolean;
  target?: string | null;
  toward?: [number, number] | null;
  force?: boolean;
}
export interface FormationReport {
  name: string;
  side: string;
  breached: Share;
}
/**
 * A formation. Its members are the tokens that name it, and a mount goes with its rider.
 */
export interface FormationView {
  id: string;
  name: string;
  banner: string | null;
  side: string;
  colour: number;
  facing: number;
  front: number[];
  breached: boolean;
  scattered?: boolean;
  hidden?: boolean;
  morale?: number;
  wavering?: string;
}
/**
 * A creature in a file. `gist` is what kind it is, and `remarks` say what was assumed about it or left out.
 */
export interface Found {
  company: CompanySpec;
  gist: string;
  ac: number;
  arms: string;
  remarks: string[];
}
/**
 * An action in the timeline. `patch` plays it and `back` takes it back.
 *
 * `frame` tells it from the others, and says nothing of how many lie between. It is the same for every audience,
 * whereas `mark` differs with how the action is told. `colour` is that of whoever acts.
 */
export interface Frame {
  frame: string;
  mark: string;
  round: number;
  colour: number | null;
  rewind: boolean;
  patch: Patch;
  back: Patch;
}
/**
 * A creature's control and stun. `thresholds` are the least for grabbed, grappled, restrained and incapacitated.
 */
export interface Gauge {
  control: number;
  stun: number;
  maximum: number;
  thresholds: number[];
  rough?: boolean;
}
export interface Ghost {
  who: string;
  at: [number, number];
  facing: number;
  falls: boolean;
  label?: string;
}
/**
 * The game master gives a formation to a seat, or takes it back. A player may take a free one, or give it back.
 */
export interface Give {
  do: "give";
  formation: string;
  seat: number | null;
}
export interface GrantRunUpStep {
  do: "run_up";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  creature: string;
  direction?: (0 | 1 | 2 | 3 | 4 | 5) | null;
  target?: string | null;
  toward?: [number, number] | null;
  together?: boolean;
}
export interface GrappleStep {
  do: "grapple";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target: string;
  stow?: "keep" | "sheathe" | "drop";
  counter?: boolean;
}
export interface GroundView {
  at: [number, number];
  elevation_ft: number;
  difficult: boolean;
  solid: boolean;
  water: boolean;
  surface: ("grass" | "dirt" | "stone" | "sand" | "snow" | "wood") | null;
  label?: LabelView;
}
export interface HistoryView {
  undo: boolean;
  redo: boolean;
}
export interface HoldDoorStep {
  do: "hold_door";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  between: [[number, number], [number, number]];
}
export interface HoldView {
  by: string;
  control: number;
}
/**
 * Someone who has a hold, or with `control` None is near enough to.
 */
export interface Holder {
  id: string;
  name: string;
  control: number | null;
}
export interface HouseMessages {
  house: HouseView;
  pointed: Pointed;
  rejoining: RejoinView | null;
  unseen: Unseen[];
  tables: (Sight | null)[];
  invitation: Invitation;
  backups: BackupMessages;
  bar: "key" | "door" | "stale";
  request: Arrange | Renew | Pair | AskHost | AnswerRejoin;
  signal: Point | Look | Calibrate;
}
export interface HouseView {
  curtain: boolean;
  paused: boolean;
  door_open: boolean;
  foes: "exact" | "rough";
  tv?: TvView;
  alarm?: Alarm;
  rejoining?: RejoinView[];
}
export interface ImpactCue {
  cue: "impact";
  who: string;
  at: [number, number];
  direction: number;
  outcome: "pushed" | "held" | "blocked" | "trampled";
  hexes: [number, number][];
}
export interface InitiativeStep {
  do: "initiative";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  scores?: {
    [k: string]: number;
  };
  surprised?: string[];
  together?: boolean;
  restart?: boolean;
  by?: ("side" | "individual") | null;
  reroll?: boolean | null;
}
export interface Invitation {
  gm: string;
  addresses: AddressView[];
}
/**
 * Take a seat. `claim` is the page's own secret: if the answer is lost, joining with it finds the same seat.
 */
export interface Join {
  do: "join";
  name: string;
  claim?: string | null;
}
export interface JumpStep {
  do: "jump";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  to: [number, number];
}
/**
 * Label a hex or, with no text, remove its label.
 */
export interface LabelOrder {
  do: "label";
  at: [number, number];
  text: string | null;
  secret?: boolean;
}
export interface LabelView {
  text: string;
  secret: boolean;
}
export interface Laggard {
  who: string;
  why: string;
}
/**
 * The lane to one of the likeliest foes, or straight on.
 */
export interface Lane {
  band?: string;
  name: string;
  line: [[number, number], [number, number]];
  to: [number, number];
  hexes: [number, number][];
  end: "foe" | "ally" | "barrier" | "cliff" | "open";
  label: string;
  aim: [number, number];
  run_up: boolean;
  percent?: number;
}
export interface LeaveStep {
  do: "leave";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
}
export interface LetGoStep {
  do: "let_go";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
}
/**
 * The whole line heaves, and all who give way or step up move together.
 */
export interface LinePushCue {
  cue: "line_push";
  direction: number;
  files: FileCue[];
  steps: MarchStep[];
}
export interface LinePushStep {
  do: "line_push";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actors: string[];
  direction: 0 | 1 | 2 | 3 | 4 | 5;
  force?: boolean;
  stay?: string[];
}
/**
 * Where the table screen's camera is locked, which holds for one battle only.
 */
export interface Lock {
  battle: string;
  box: Box;
}
export interface LockDoorStep {
  do: "lock_door";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  between: [[number, number], [number, number]];
  locked?: boolean;
}
export interface LogPage {
  entries: Entry[];
  more: boolean;
}
/**
 * What the sender has in view. The table screen mirrors the game master's, and his board outlines its.
 */
export interface Look {
  signal: "look";
  battle: string;
  box: Box;
}
/**
 * What one creature can expect to suffer. The figures are left out where the viewer may not know them.
 */
export interface Loss {
  who: string;
  faces: string;
  hp?: number;
  stun?: number;
  down?: number;
  edge?: number;
}
export interface ManoeuvreStep {
  do: "dash" | "dodge" | "disengage";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  bonus?: boolean;
}
/**
 * Many move at once, and keep their facing as they go.
 */
export interface MarchCue {
  cue: "march";
  steps: MarchStep[];
}
export interface MarchStep {
  who: string;
  path: [number, number][];
  lag?: number;
}
export interface Mark {
  at: number[];
  share: number;
}
/**
 * What a preview draws on the board.
 */
export interface Marks {
  path?: Trail;
  lane?: Course;
  cone?: Cone;
  run_up?: Trail;
  pyramid?: Trail;
  ghosts?: Ghost[];
  block?: [[number, number], [number, number]];
  target?: [number, number];
  arrows?: Arrow[];
  area?: Trail;
  next_round?: Onward;
  door?: Trail;
  crowd?: Trail;
}
export interface Mean {
  mean: number;
  low: number;
  high: number;
}
/**
 * Something that could be done to the target. One with a command can be sent as it stands.
 */
export interface MenuItem {
  band?: string;
  action: string;
  label: string;
  price?: number;
  percent?: number;
  command?: {
    [k: string]: unknown;
  };
  digest?: string;
}
export interface MountStep {
  do: "mount";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target: string;
}
export interface MoveCue {
  cue: "move";
  who: string;
  path: [number, number][];
  gait: "walk" | "run" | "crawl" | "charge" | "advance" | "run_on" | "climb" | "rise" | "mount";
}
export interface MoveGroupOrder {
  do: "move_group";
  creatures: string[];
  by: [number, number];
}
export interface MoveLabelOrder {
  do: "move_label";
  at: [number, number];
  to: [number, number];
}
export interface MoveStep {
  do: "move";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  to: [number, number];
  via?: [number, number][] | null;
}
export interface MusterOrder {
  do: "muster";
  name: string;
  troops: (string | TroopSpec)[];
  at: [number, number];
  facing: number;
  slant: -1 | 0 | 1;
  files: number;
  leftward?: boolean;
  banner?: string | null;
  hidden?: boolean;
  set_back?: boolean;
  hp_seed?: number | null;
}
/**
 * A formation that is being dragged out, or formed from loose creatures. If it does not fit it has no command.
 */
export interface MusterPreview {
  name: string;
  title: string;
  facing: number;
  front: number[];
  slant: -1 | 0 | 1;
  files: number;
  depth: number;
  berths: Berth[];
  faults: [number, number][];
  command?: {
    [k: string]: unknown;
  };
  refusal?: string;
}
export interface Named {
  name: string;
}
export interface NextRoundStep {
  do: "next_round";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
}
export interface NextTurnOrder {
  do: "next_turn";
}
export interface Note {
  text: string;
  tone: "plain" | "good" | "bad" | "warning";
  rule?:
    | "turns"
    | "moving"
    | "climbing-and-jumping"
    | "riders"
    | "pushing"
    | "line-depth"
    | "cliffs"
    | "charging"
    | "overrunning"
    | "all-shove"
    | "spears-and-lances"
    | "attacks"
    | "weapons"
    | "missiles"
    | "hit-points"
    | "stun"
    | "pummelling"
    | "grappling"
    | "resisting"
    | "pins"
    | "control-and-stun"
    | "taking-control"
    | "striking"
    | "shaking-it-off"
    | "injury"
    | "spending-control"
    | "actions"
    | "advantage"
    | "opportunity-attacks"
    | "death-saves"
    | "rests"
    | "areas"
    | "the-game-masters-hand"
    | "hidden-creatures"
    | "fog"
    | "saves-and-checks"
    | "doors-and-gates"
    | "forcing-a-door"
    | "formations"
    | "orders"
    | "the-line-push"
    | "locked-shields"
    | "breach-and-morale"
    | "a-sides-turn";
  planned?: boolean;
}
/**
 * A condition in the game master's own words. `until` is the round in which it ends.
 */
export interface NoteView {
  text: string;
  until: number | null;
  secret: boolean;
}
export interface Odds {
  band?: string;
  percent: number;
  needs: string;
}
export interface OfferView {
  key: string;
  who: string;
  label: string;
  blows: OfferedBlow[];
  rule:
    | "turns"
    | "moving"
    | "climbing-and-jumping"
    | "riders"
    | "pushing"
    | "line-depth"
    | "cliffs"
    | "charging"
    | "overrunning"
    | "all-shove"
    | "spears-and-lances"
    | "attacks"
    | "weapons"
    | "missiles"
    | "hit-points"
    | "stun"
    | "pummelling"
    | "grappling"
    | "resisting"
    | "pins"
    | "control-and-stun"
    | "taking-control"
    | "striking"
    | "shaking-it-off"
    | "injury"
    | "spending-control"
    | "actions"
    | "advantage"
    | "opportunity-attacks"
    | "death-saves"
    | "rests"
    | "areas"
    | "the-game-masters-hand"
    | "hidden-creatures"
    | "fog"
    | "saves-and-checks"
    | "doors-and-gates"
    | "forcing-a-door"
    | "formations"
    | "orders"
    | "the-line-push"
    | "locked-shields"
    | "breach-and-morale"
    | "a-sides-turn";
  owner: string | null;
}
export interface OfferedBlow {
  band?: string;
  target: string;
  label: string;
  percent: number;
  detail: string;
}
/**
 * A charger's next round: the way that he would go, and his ghost where the label says.
 */
export interface Onward {
  hexes: [number, number][];
  ghost: Ghost;
  label: string;
  straight?: boolean;
  then?: [[number, number], [number, number]];
}
export interface OpenBattle {
  do: "open_battle";
  battle: string;
}
export interface OpenBlank {
  do: "open_blank";
  name: string;
  columns: number;
  rows: number;
  orientation: "pointy" | "flat";
  surface?: "grass" | "dirt" | "stone" | "sand" | "snow" | "wood";
  system?: "adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry";
}
export interface OpenExample {
  do: "open_example";
  example: string;
  afresh?: boolean;
}
/**
 * What is still open to a player's creature this round.
 */
export interface Openings {
  modes: ("move" | "run" | "charge" | "push")[];
  advice: string;
}
export interface OptionGroup {
  title: string;
  rule:
    | "turns"
    | "moving"
    | "climbing-and-jumping"
    | "riders"
    | "pushing"
    | "line-depth"
    | "cliffs"
    | "charging"
    | "overrunning"
    | "all-shove"
    | "spears-and-lances"
    | "attacks"
    | "weapons"
    | "missiles"
    | "hit-points"
    | "stun"
    | "pummelling"
    | "grappling"
    | "resisting"
    | "pins"
    | "control-and-stun"
    | "taking-control"
    | "striking"
    | "shaking-it-off"
    | "injury"
    | "spending-control"
    | "actions"
    | "advantage"
    | "opportunity-attacks"
    | "death-saves"
    | "rests"
    | "areas"
    | "the-game-masters-hand"
    | "hidden-creatures"
    | "fog"
    | "saves-and-checks"
    | "doors-and-gates"
    | "forcing-a-door"
    | "formations"
    | "orders"
    | "the-line-push"
    | "locked-shields"
    | "breach-and-morale"
    | "a-sides-turn";
  options: OptionView[];
}
export interface OptionView {
  key: string;
  title: string;
  values: [string, string][];
  systems: ("adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry")[];
  figure?: ControlFigure;
}
export interface OptionsSpec {
  natural_rolls?: "off" | "on";
  falling?: "linear" | "cumulative";
  initiative?: "side" | "individual";
  reroll_initiative?: "off" | "on";
  strike_target?: "ac" | "grapple_dc";
  fist_proficiency?: "everyone" | "athletics" | "simple" | "martial";
  shake_off?: "roll_under" | "save";
  double_dr?: "off" | "on";
  injury?: "critical" | "half" | "exhaustion" | "by_die" | "none";
  fists?: "stun" | "plain" | "weak";
  control?: ControlSpec;
  ranks_push?: "lines" | "off" | "on";
  morale?: "off" | "on";
  shield_lock?: number;
}
/**
 * A request to change a battle.
 *
 * `id` makes a resent order apply once. `turn` and `digest` name the turn and the preview that the sender saw.
 * With `typed`, the sender rolls real dice for this one action. After `until`, on the server's clock, it is too late.
 */
export interface Order {
  id: string;
  battle: string;
  command:
    | MoveStep
    | ClimbStep
    | JumpStep
    | OverbearStep
    | ChargeStep
    | AttackStep
    | PummelStep
    | GrappleStep
    | PileOnStep
    | ResistStep
    | ReleaseStep
    | SubdueStep
    | SpendControlStep
    | ManoeuvreStep
    | UseUpStep
    | SetSpearStep
    | DrawStep
    | PutAwayStep
    | MountStep
    | DismountStep
    | WorkDoorStep
    | StandStep
    | ClimbBackStep
    | LetGoStep
    | LeaveStep
    | ShakeOffStep
    | DeathSaveStep
    | BarDoorStep
    | ForceDoorStep
    | HoldDoorStep
    | LockDoorStep
    | LinePushStep
    | FormationOrderStep
    | FormUpStep
    | NextRoundStep
    | InitiativeStep
    | AdjustHpStep
    | RestStep
    | AnnotateStep
    | GrantRunUpStep
    | RollStep
    | AreaStep
    | AutoStep
    | SetOrdersStep
    | SideMoraleStep
    | NextTurnOrder
    | PlaceOrder
    | SaddleOrder
    | MoveLabelOrder
    | ResizeOrder
    | MoveGroupOrder
    | CopyGroupOrder
    | RemoveGroupOrder
    | PlayOnOrder
    | AddOrder
    | DeployOrder
    | MusterOrder
    | EditOrder
    | CreatureOrder
    | RestyleOrder
    | PaintOrder
    | BuildOrder
    | LabelOrder
    | FogOrder
    | BackdropOrder
    | ConfigureOrder
    | UndoOrder
    | RewindOrder
    | AnswerOrder
    | CancelOrder
    | OpenExample
    | OpenBattle
    | OpenBlank;
  turn?: Turn | null;
  digest?: string | null;
  typed?: boolean;
  until?: number | null;
}
/**
 * The preview of a formation's order. `actor` is one of its members, and `amount` the hexes of a march.
 */
export interface OrderPreview {
  actor: string;
  action: string | null;
  menu: MenuItem[];
  rule:
    | "turns"
    | "moving"
    | "climbing-and-jumping"
    | "riders"
    | "pushing"
    | "line-depth"
    | "cliffs"
    | "charging"
    | "overrunning"
    | "all-shove"
    | "spears-and-lances"
    | "attacks"
    | "weapons"
    | "missiles"
    | "hit-points"
    | "stun"
    | "pummelling"
    | "grappling"
    | "resisting"
    | "pins"
    | "control-and-stun"
    | "taking-control"
    | "striking"
    | "shaking-it-off"
    | "injury"
    | "spending-control"
    | "actions"
    | "advantage"
    | "opportunity-attacks"
    | "death-saves"
    | "rests"
    | "areas"
    | "the-game-masters-hand"
    | "hidden-creatures"
    | "fog"
    | "saves-and-checks"
    | "doors-and-gates"
    | "forcing-a-door"
    | "formations"
    | "orders"
    | "the-line-push"
    | "locked-shields"
    | "breach-and-morale"
    | "a-sides-turn";
  target: string | null;
  targets?: string[];
  title: string;
  caption: string;
  verb: string;
  rows: Row[];
  after: Row[];
  notes: Note[];
  marks: Marks;
  quick: boolean;
  command?: {
    [k: string]: unknown;
  };
  digest?: string;
  refusal?: string;
  odds?: Odds;
  weights?: Weights;
  speed?: SpeedRange;
  plan?: Plan;
  amount?: SpeedRange;
  ticks?: Tick[];
  fates?: FateView[];
  gauge?: Gauge;
  rolls?: boolean;
  allowable?: {
    [k: string]: unknown;
  };
  drill: Drilling;
}
export interface OverbearStep {
  do: "overbear";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target: string;
  advance?: boolean;
  strike?: ("none" | "weapon" | "fist") | null;
}
/**
 * What the game master has the table screen ask for.
 */
export interface Overlay {
  on: boolean;
  against: string | null;
  threats?: boolean;
}
/**
 * The game master's changes to a step's own roll.
 */
export interface OverrideSpec {
  modifier?: number;
  sway?: ("advantage" | "disadvantage") | null;
  force?: ("success" | "failure") | null;
  allow?: boolean;
}
/**
 * What one of the party did and suffered in a turn that many took at once. The text follows his name.
 */
export interface OwnFate {
  name: string;
  text: string;
  tone: "plain" | "good" | "bad" | "warning";
}
export interface PaintOrder {
  do: "paint";
  hexes: [number, number][];
  elevation_ft?: number | null;
  difficult?: boolean | null;
  solid?: boolean | null;
  water?: boolean | null;
  surface?: ("grass" | "dirt" | "stone" | "sand" | "snow" | "wood") | null;
}
export interface Pair {
  do: "pair";
  code: string;
}
/**
 * One creature's part in the turn, and its standing orders.
 */
export interface PartView {
  tactic:
    "fight" | "hold" | "push" | "charge" | "grapple" | "brawl" | "weapons" | "shake_off" | "advance" | "shoot" | "flee";
  kept?: boolean;
  target?: string;
  toward?: [number, number];
  who: string;
  path: [number, number][];
  facing: number;
  aims: AimView[];
  idle?: string;
}
export interface Patch {
  setting?: SettingView;
  clock?: ClockView;
  tokens?: Token[];
  gone?: string[];
  grounds?: GroundView[];
  edges?: EdgeView[];
  formations?: FormationView[];
  disbanded?: string[];
  entry?: Entry;
  undone?: number;
  cues?: (
    | MoveCue
    | DrivenCue
    | ImpactCue
    | DoorCue
    | StrikeCue
    | BlastCue
    | StruggleCue
    | FallCue
    | CallCue
    | MarchCue
    | LinePushCue
    | StrandCue
  )[];
  history?: HistoryView;
}
export interface PeekAtExample {
  do: "peek_example";
  example: string;
}
export interface PeekAtPreset {
  do: "peek_preset";
  preset: string;
}
/**
 * The choices for a field, with labels: the system's own, and other systems', with what each counts as.
 */
export interface Picks {
  own: [string, string][];
  others: [string, string][];
}
export interface PileOnStep {
  do: "pile_on";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target: string;
  stow?: "keep" | "sheathe" | "drop";
}
export interface PlaceOrder {
  do: "place";
  creature: string;
  at: [number, number];
  facing?: (0 | 1 | 2 | 3 | 4 | 5) | null;
}
export interface Plan {
  speeds: AtSpeed[];
  overrun_from: number | null;
  label: string;
  depths?: Depths;
  run_up?: {
    [k: string]: unknown;
  };
  draw_off?: {
    [k: string]: unknown;
  };
  grant?: {
    [k: string]: unknown;
  };
}
export interface PlayOnOrder {
  do: "play_on";
}
export interface PlaytestMessages {
  bench: Bench;
  wish: PlaytestRequest;
  news: PlaytestNews;
}
/**
 * One line of a playtest's streamed answer. The last has the report or an error.
 */
export interface PlaytestNews {
  done?: number;
  error?: string;
  playtest?: string;
  report?: PlaytestReport;
  made_no_difference?: string[];
}
export interface PlaytestReport {
  name: string;
  runs: number;
  seed: number;
  variants: TrialReport[];
}
export interface PlaytestRequest {
  battle: string;
  runs: number;
  rounds: number;
  seed?: number | null;
  tactics?: {
    [k: string]: string;
  };
  vary?: Varied[];
}
/**
 * A ping at a hex or, with `to`, a ruler.
 */
export interface Point {
  signal: "point";
  at: [number, number];
  to?: [number, number] | null;
}
/**
 * A ping or a ruler. `seat` is None for the game master.
 */
export interface Pointed {
  seat: number | null;
  at: [number, number];
  to: [number, number] | null;
}
/**
 * Move this page to a battle that nobody else sees or, with None, back to the live one.
 */
export interface Prepare {
  do: "prepare";
  battle: string | null;
}
export interface Pressure {
  title: string;
  strains: Strain[];
}
export interface Preview {
  actor: string;
  action: string | null;
  menu: MenuItem[];
  rule:
    | "turns"
    | "moving"
    | "climbing-and-jumping"
    | "riders"
    | "pushing"
    | "line-depth"
    | "cliffs"
    | "charging"
    | "overrunning"
    | "all-shove"
    | "spears-and-lances"
    | "attacks"
    | "weapons"
    | "missiles"
    | "hit-points"
    | "stun"
    | "pummelling"
    | "grappling"
    | "resisting"
    | "pins"
    | "control-and-stun"
    | "taking-control"
    | "striking"
    | "shaking-it-off"
    | "injury"
    | "spending-control"
    | "actions"
    | "advantage"
    | "opportunity-attacks"
    | "death-saves"
    | "rests"
    | "areas"
    | "the-game-masters-hand"
    | "hidden-creatures"
    | "fog"
    | "saves-and-checks"
    | "doors-and-gates"
    | "forcing-a-door"
    | "formations"
    | "orders"
    | "the-line-push"
    | "locked-shields"
    | "breach-and-morale"
    | "a-sides-turn";
  target: string | null;
  targets?: string[];
  title: string;
  caption: string;
  verb: string;
  rows: Row[];
  after: Row[];
  notes: Note[];
  marks: Marks;
  quick: boolean;
  command?: {
    [k: string]: unknown;
  };
  digest?: string;
  refusal?: string;
  odds?: Odds;
  weights?: Weights;
  speed?: SpeedRange;
  plan?: Plan;
  amount?: SpeedRange;
  ticks?: Tick[];
  fates?: FateView[];
  gauge?: Gauge;
  rolls?: boolean;
  allowable?: {
    [k: string]: unknown;
  };
}
/**
 * An action that waits. A page is given only the rolls and offers that it may answer, and who is waited for.
 */
export interface Prompt {
  id: string;
  title: string;
  waiting_for: string;
  so_far: Row[];
  rolls: DiceWanted[];
  offers: OfferView[];
  stakes: Stakes | null;
}
/**
 * What a selected creature can do from where it stands.
 */
export interface Prospects {
  actor: string;
  left: Row[];
  unable: string | null;
  reach: [number, number][];
  lanes: Lane[];
  lanes_next_round: boolean;
  run_up: Trail | null;
  cone: Cone | null;
  deeds: Preview[];
  more: Preview[];
  openings?: Openings;
}
export interface PummelStep {
  do: "pummel";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target: string;
  lethal?: boolean;
  off_hand?: boolean;
}
export interface PutAwayStep {
  do: "sheathe" | "drop";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
}
/**
 * Make a battle the live one.
 */
export interface PutOn {
  do: "put_on";
  battle: string;
  party?: boolean;
  strangers?: string[];
}
/**
 * A question that a file leaves open. If it has no `answer`, the file cannot be read until it is given one.
 */
export interface Question {
  key: string;
  text: string;
  options: [string, string][];
  answer: string | null;
}
/**
 * A battle on a preset field. `friends` join the party, and only the foes have their hit points rolled.
 */
export interface QuickFight {
  do: "quick_fight";
  preset: string;
  system: "adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry";
  foes?: CompanySpec[];
  friends?: CompanySpec[];
  defender?: "party" | "foes";
  hp_seed?: number | null;
  ranks?: boolean;
  to?: ("table" | "aside") | null;
  party?: boolean;
}
/**
 * A file's preview. `faults` are the places in it that could not be used, and `unread` what there is no use for.
 */
export interface Reading {
  kind: string;
  found: Found[];
  has_sides: boolean;
  questions: Question[];
  notes: string[];
  faults: string[];
  understood: [string, string][];
  unread: string[];
}
/**
 * Turn real dice on or off, for the sender's own seat unless the game master names another.
 */
export interface RealDice {
  do: "real_dice";
  on: boolean;
  seat?: number | null;
}
export interface Recruit {
  system: "adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry";
  sheet: SheetSpec;
  mount: SheetSpec | null;
  friendly: boolean;
  own: boolean;
  steed?: boolean;
}
export interface RecruitingMessages {
  recruit: Recruit;
  reading: Reading;
}
/**
 * Some frames, the oldest first, and the whole battle as it is after the last.
 */
export interface Reel {
  battle: string;
  audience: "gm" | "public";
  end: Patch;
  frames: Frame[];
}
/**
 * A player asks for a seat whose token he lacks or, with None, stops asking. `claim` is as for joining.
 */
export interface Rejoin {
  do: "rejoin";
  seat: number | null;
  claim: string;
}
/**
 * A phone that asks for a seat, and the number that it shows.
 */
export interface RejoinView {
  number: number;
  seat: number;
}
export interface ReleaseStep {
  do: "release";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target: string;
}
export interface RemoveGroupOrder {
  do: "remove_group";
  creatures: string[];
}
export interface Rename {
  do: "rename";
  battle: string;
  name: string;
}
export interface Renew {
  do: "renew";
  link: "gm" | "table" | "player";
}
export interface ResistStep {
  do: "resist";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target?: string | null;
}
export interface ResizeOrder {
  do: "resize";
  left?: number;
  top?: number;
  right?: number;
  bottom?: number;
}
export interface RestStep {
  do: "rest";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  creatures: string[];
  long?: boolean;
  hit_dice?: number;
}
export interface RestyleOrder {
  do: "restyle";
  formation: string;
  name: string;
  banner: string | null;
  morale: number;
}
/**
 * Rewind to just after the action with this number in the game master's log, or with 0 to the start.
 */
export interface RewindOrder {
  do: "rewind";
  to: number;
}
export interface RollStep {
  do: "roll";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  expression: string;
  secret?: boolean;
}
/**
 * How the game master has set up the room.
 *
 * It is stored as JSON, so a field may be added with a default, but never renamed or removed.
 */
export interface RoomSettings {
  curtain?: boolean;
  paused?: boolean;
  door_open?: boolean;
  foes?: "exact" | "rough";
  camera?: "follow" | "mirror" | "fit" | "locked";
  lock?: Lock | null;
  flat?: boolean;
  diagonal?: number;
  turn?: number;
  join_code?: boolean | null;
  address?: string | null;
}
/**
 * The shares of all runs that ended in this round.
 */
export interface RoundReport {
  round: number;
  wins: {
    [k: string]: number;
  };
  draw: number;
}
/**
 * A named number. It opens to show why.
 */
export interface Row {
  label: string;
  value: string;
  why?: string[];
  faces?: number[];
  typed?: boolean;
  secret?: boolean;
  tone?: "plain" | "good" | "bad" | "warning";
  minor?: boolean;
  rule?:
    | "turns"
    | "moving"
    | "climbing-and-jumping"
    | "riders"
    | "pushing"
    | "line-depth"
    | "cliffs"
    | "charging"
    | "overrunning"
    | "all-shove"
    | "spears-and-lances"
    | "attacks"
    | "weapons"
    | "missiles"
    | "hit-points"
    | "stun"
    | "pummelling"
    | "grappling"
    | "resisting"
    | "pins"
    | "control-and-stun"
    | "taking-control"
    | "striking"
    | "shaking-it-off"
    | "injury"
    | "spending-control"
    | "actions"
    | "advantage"
    | "opportunity-attacks"
    | "death-saves"
    | "rests"
    | "areas"
    | "the-game-masters-hand"
    | "hidden-creatures"
    | "fog"
    | "saves-and-checks"
    | "doors-and-gates"
    | "forcing-a-door"
    | "formations"
    | "orders"
    | "the-line-push"
    | "locked-shields"
    | "breach-and-morale"
    | "a-sides-turn";
}
export interface SaddleOrder {
  do: "saddle";
  creature: string;
  mount?: string | null;
}
export interface SeatView {
  id: number;
  name: string;
  colour: number;
  creatures: string[];
  formations: string[];
  online: boolean;
  real_dice: boolean;
}
export interface Seated {
  id: number;
  token: string;
}
export interface SetOrdersStep {
  do: "orders";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  who: string | string[];
  tactic?:
    | (
        | "fight"
        | "hold"
        | "push"
        | "charge"
        | "grapple"
        | "brawl"
        | "weapons"
        | "shake_off"
        | "advance"
        | "shoot"
        | "flee"
      )
    | null;
  target?: string | null;
  toward?: [number, number] | null;
  kept?: boolean | null;
  clear?: boolean;
}
export interface SetSpearStep {
  do: "set";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  facing?: (0 | 1 | 2 | 3 | 4 | 5) | null;
}
export interface SettingView {
  name: string;
  system: string;
  columns: number;
  rows: number;
  first_column: number;
  first_row: number;
  orientation: "pointy" | "flat";
  surface: "grass" | "dirt" | "stone" | "sand" | "snow" | "wood";
  step_ft: number;
  party: string;
  rules: SystemView;
  options: OptionsSpec;
  hint?: string;
  fog?: FogView;
  backdrop?: BackdropSpec;
}
export interface ShakeOffStep {
  do: "shake_off";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
}
/**
 * A share of the runs, with its 95% interval.
 */
export interface Share {
  share: number;
  low: number;
  high: number;
}
export interface SheetMessages {
  sheet: SheetView;
  figures: Checked;
  armoury: Armoury;
}
export interface SheetSpec {
  name?: string | null;
  side: string;
  weight_lb: number;
  weight_estimated?: boolean;
  armor?:
    | "none"
    | "padded"
    | "leather"
    | "studded"
    | "hide"
    | "ring"
    | "scale"
    | "chain_shirt"
    | "breastplate"
    | "half_plate"
    | "chain"
    | "elfin"
    | "banded"
    | "splint"
    | "plate";
  armor_lb?: number | null;
  shield?: boolean;
  magic_ac?: number;
  magic_armor_ac?: number;
  icon?: string | null;
  portrait?: string | null;
  footprint?: 1 | 2 | 3 | 7;
  size?: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
  class?:
    | "fighter"
    | "paladin"
    | "ranger"
    | "cleric"
    | "druid"
    | "monk"
    | "thief"
    | "assassin"
    | "magic-user"
    | "illusionist"
    | "barbarian"
    | "bard"
    | "rogue"
    | "sorcerer"
    | "warlock"
    | "wizard"
    | "monster";
  level?: number;
  hit_dice?: string | null;
  move?: number;
  max_hp?: number | null;
  ac?: number | null;
  natural_ac?: number;
  str?: number;
  str_percentile?: number;
  dex?: number;
  con?: number;
  int?: number;
  wis?: number;
  cha?: number;
  weapon?: WeaponSpec | null;
  weapons?: WeaponSpec[];
  gauntlet?: boolean;
  athletics?: boolean;
  unintelligent?: boolean;
  attack_bonus?: number | null;
  saves?: {
    [k: string]: number;
  };
  attacks?: string | null;
  weight_bonus?: number | null;
  hit_die?: string | null;
  fist_die?: string | null;
  grapple_die?: string | null;
  control_max?: number | null;
  grapple_ac?: number | null;
  wound_max?: number | null;
  dr?: number | null;
  barding?:
    | "none"
    | "padded"
    | "leather"
    | "studded"
    | "hide"
    | "ring"
    | "scale"
    | "chain_shirt"
    | "breastplate"
    | "half_plate"
    | "chain"
    | "elfin"
    | "banded"
    | "splint"
    | "plate";
}
/**
 * A creature's sheet with its worked-out figures and its present state.
 */
export interface SheetView {
  sheet: SheetSpec;
  worked: Worked;
  in_hand: string | null;
  hp: number;
  temp_hp: number;
  stun: number;
  wounds: number;
  exhaustion: number;
  conditions: (
    | "prone"
    | "hanging"
    | "stunned"
    | "grabbed"
    | "grappled"
    | "restrained"
    | "pinned"
    | "incapacitated"
    | "down"
    | "dead"
    | "left"
    | "staggered"
    | "bound"
    | "surprised"
    | "off_balance"
    | "set"
    | "dodging"
    | "disengaged"
    | "dying"
    | "stable"
  )[];
  ticks: (
    | "prone"
    | "hanging"
    | "stunned"
    | "grabbed"
    | "grappled"
    | "restrained"
    | "pinned"
    | "incapacitated"
    | "down"
    | "dead"
    | "left"
    | "staggered"
    | "bound"
    | "surprised"
    | "off_balance"
    | "set"
    | "dodging"
    | "disengaged"
    | "dying"
    | "stable"
  )[];
  holders: Holder[];
}
export interface Shelf {
  examples: ExampleView[];
  battles: BattleView[];
  presets: [string, string, string][];
  party: number;
  wanted: boolean;
}
/**
 * The game master puts Pressure, or else `threats`, on the table screen, or takes it off.
 */
export interface ShowOverlay {
  ask: "overlay";
  on: boolean;
  against?: string | null;
  threats?: boolean;
}
/**
 * The preview on the table screen, which holds only while the public count does.
 */
export interface Shown {
  count: number;
  preview: Preview | null;
}
export interface SideMoraleStep {
  do: "morale";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  side: string;
  morale?: number;
  stand_firm?: boolean;
}
export interface SideReport {
  size: number;
  somebody_dies: Share;
  ground: Mean;
  fates: {
    [k: string]: Mean;
  };
}
export interface Sight {
  battle: string;
  box: BoxView;
}
/**
 * A place in the order of play. `who` is empty where it is a whole side's.
 */
export interface SlotView {
  side: string;
  colour: number;
  who: string[];
  score: number | null;
  now: boolean;
  formation?: string;
}
export interface Snapshot {
  epoch: string;
  count: number;
  battle: string;
  patch: Patch;
  log: LogPage;
  aside?: boolean;
  begun?: boolean;
}
export interface SpeedRange {
  value: number;
  least: number;
  most: number;
}
export interface SpendControlStep {
  do: "spend_control";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target: string;
  on: "takedown" | "disarm" | "shove" | "injure";
  hp?: number | null;
}
/**
 * What the action's preview drew on the board.
 */
export interface Stakes {
  actor: string;
  marks: Marks;
  drill?: Drilling;
}
export interface StandStep {
  do: "stand";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
}
export interface StepReport {
  do: string;
  outcomes: {
    [k: string]: number;
  };
  intervals: {
    [k: string]: number[];
  };
  error: string | null;
}
/**
 * The open hexsides of one face of one man, and the chance that he would hold a push from `direction`.
 */
export interface Strain {
  band?: string;
  at: [number, number];
  direction: number;
  sides: number[];
  face: "front" | "flank" | "rear";
  touched: boolean;
  percent: number;
  why: string;
  lock?: string;
}
/**
 * The cues from here to the next of these are one member's. Those of one wave play at the same time.
 */
export interface StrandCue {
  cue: "strand";
  wave: number;
  waits?: boolean;
}
export interface StrikeCue {
  cue: "strike";
  who: string;
  target: string;
  kind: "weapon" | "missile" | "fist" | "grapple" | "counter";
  hits: boolean;
}
/**
 * A try to break a hold.
 */
export interface StruggleCue {
  cue: "struggle";
  who: string;
  against: string;
  breaks: boolean;
}
export interface SubdueStep {
  do: "disarm" | "bind" | "untie";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  target: string;
}
export interface SystemView {
  key: "adnd1e" | "5e" | "dragon-heresy" | "swords-wizardry";
  brawls: boolean;
  has_actions: boolean;
  has_vigor: boolean;
  descending: boolean;
  saves: (
    "paralysis" | "petrification" | "wand" | "breath" | "spell" | "str" | "dex" | "con" | "int" | "wis" | "cha" | "save"
  )[];
  initiative_die: number;
}
export interface TacticChoice {
  tactic:
    "fight" | "hold" | "push" | "charge" | "grapple" | "brawl" | "weapons" | "shake_off" | "advance" | "shoot" | "flee";
  label: string;
  about: string;
}
export interface TacticView {
  key:
    "fight" | "hold" | "push" | "charge" | "grapple" | "brawl" | "weapons" | "shake_off" | "advance" | "shoot" | "flee";
  title: string;
  about: string;
}
/**
 * A player takes one more creature or, with None, gives up all that he has.
 */
export interface Take {
  do: "take";
  creature: string | null;
}
export interface ThreatMessages {
  threats: Threats;
  threats_at: ThreatsAt;
}
/**
 * Some who could do the same thing to whoever is in a hex.
 */
export interface Threatener {
  band?: string;
  who: string[];
  label: string;
  percent: number;
  edge?: boolean;
}
export interface Threats {
  title: string;
  note: string;
  zones: Zone[];
  overrun: [number, number][];
  charged: Charged[];
  brinks: Brink[];
}
export interface ThreatsAt {
  at: [number, number];
  title: string;
  threats: Threatener[];
}
/**
 * One of the aim's flags that bears on this preview.
 */
export interface Tick {
  flag: "strike" | "punch" | "advance" | "off_hand" | "sheathe" | "drop" | "force";
  label: string;
  on: boolean;
}
export interface Token {
  id: string;
  name: string;
  side: string;
  colour: number;
  icon: string | null;
  at: [number, number];
  facing: number;
  footprint: 1 | 2 | 3 | 7;
  size: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
  rides: string | null;
  conditions: (
    | "prone"
    | "hanging"
    | "stunned"
    | "grabbed"
    | "grappled"
    | "restrained"
    | "pinned"
    | "incapacitated"
    | "down"
    | "dead"
    | "left"
    | "staggered"
    | "bound"
    | "surprised"
    | "off_balance"
    | "set"
    | "dodging"
    | "disengaged"
    | "dying"
    | "stable"
  )[];
  brink: [number, number] | null;
  health: number;
  portrait?: string;
  hidden?: boolean;
  fogged?: boolean;
  formation?: string;
  hp?: number;
  max_hp?: number;
  ac?: number;
  acted?: Acted;
  unable?: boolean;
  weapon?: string;
  dropped?: Dropped[];
  holds_door?: [[number, number], [number, number]];
  holds?: HoldView[];
  gauge?: Gauge;
  notes?: NoteView[];
  exhaustion?: number;
  staggered_until?: number;
  temp_hp?: number;
  vigor?: boolean;
  hit_dice?: [number, number];
  wounds?: [number, number];
  death_saves?: [number, number];
}
export interface Trail {
  hexes: [number, number][];
  label: string;
}
export interface TrialReport {
  vary: {
    [k: string]: string;
  };
  steps: StepReport[];
  fight: FightReport | null;
  somebody_dies: Share;
  sides: {
    [k: string]: SideReport;
  };
  creatures: {
    [k: string]: CreatureReport;
  };
  formations: {
    [k: string]: FormationReport;
  };
  map: {
    [k: string]: Mark[];
  };
  examples: Examples;
}
export interface TroopSpec {
  sheet: SheetSpec;
  mount?: SheetSpec | null;
}
/**
 * A turn as a page saw it: a side's, or that of `who` and all who go with him. With neither, nobody was acting.
 */
export interface Turn {
  round: number;
  side?: string | null;
  who?: string | null;
}
export interface TurnMessages {
  preview: TurnPreview;
  forecast: Forecast;
  wavering: Wavering;
}
export interface TurnPreview {
  summary: string;
  parts: PartView[];
  losses: Loss[];
  notes: Note[];
  tactics: TacticChoice[];
  rolls: boolean;
  hp?: number;
  digest?: string;
  refusal?: string;
}
export interface TvView {
  camera: "follow" | "mirror" | "fit" | "locked";
  lock: Sight | null;
  flat: boolean;
  diagonal: number;
  turn: number;
  join_code: boolean | null;
  join_link: string;
  calibrating: boolean;
  moved: boolean;
}
/**
 * Undo or redo. `latest` is the newest entry in the sender's log, so that he takes back nothing unseen.
 */
export interface UndoOrder {
  do: "undo" | "redo";
  latest?: number | null;
}
/**
 * A hidden creature or formation that a seat holds.
 */
export interface Unseen {
  seat: number;
  kind: "creature" | "formation";
  id?: string;
}
export interface Update {
  epoch: string;
  count: number;
  patch: Patch;
}
export interface UseUpStep {
  do: "use";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  what: "action" | "bonus" | "reaction";
}
export interface Variable {
  name: string;
  title: string;
  about?: string;
  values: string[];
  choices: string[][];
}
export interface Variables {
  title: string;
  variables: Variable[];
}
export interface Varied {
  name: string;
  values: string[];
}
/**
 * A side whose loose members are due a morale roll.
 */
export interface Wavering {
  side: string;
  text: string;
  morale: number;
  scores: [number, number][];
}
/**
 * One of the directions in which an order could go.
 */
export interface Way {
  direction: number;
  label: string;
  on: boolean;
}
export interface WeaponSpec {
  name: string;
  damage: string;
  grip?: "light" | "heavy" | "two_handed";
  kind?: "melee" | "spear" | "lance" | "missile" | "natural";
  reach?: number;
  range?: number;
  long_range?: number | null;
  plus?: number;
  finesse?: boolean;
  large_damage?: string | null;
  rate_of_fire?: string | null;
  to_hit?: number;
}
/**
 * The bar of weight against weight. Where either side is given in words, the pounds are only shares of the bar.
 */
export interface Weights {
  ours_lb: number;
  theirs_lb: number;
  ours: string;
  theirs: string;
}
export interface WorkDoorStep {
  do: "door";
  dice?: DiceSpec | null;
  hand?: OverrideSpec | null;
  react?: {
    [k: string]: boolean | string;
  } | null;
  actor: string;
  between: [[number, number], [number, number]];
  open: boolean;
}
/**
 * What a game system makes of a sheet.
 */
export interface Worked {
  figures: Figure[];
  saves: Figure[];
  strikes: {
    [k: string]: string;
  };
  uses: string[];
  advice: Advice[];
}
/**
 * The free hexes in which a charge has about the same chance.
 */
export interface Zone {
  band?: string;
  percent: number;
  hexes: [number, number][];
}
export interface Everything {
  boot: Boot;
  snapshot: Snapshot;
  update: Update;
  seat: SeatView;
  seated: Seated;
  shown: Shown;
  again: Again;
  prospects: Prospects;
  sheets: SheetMessages;
  recruiting: RecruitingMessages;
  formations: FormationMessages;
  threats: ThreatMessages;
  turns: TurnMessages;
  house: HouseMessages;
  playtest: PlaytestMessages;
  prompt: Prompt;
  shelf: Shelf;
  library: Prepare | PutOn | BringParty | BattleRequest | Rename | Create | PeekAtPreset | PeekAtExample | QuickFight;
  aim: Aim;
  order: Order;
  query:
    | Aim
    | AskArea
    | AskTurn
    | AskProspects
    | AskSheet
    | AskFigures
    | AskLog
    | AskAgain
    | AskPlainly
    | AskMuster
    | AskFormUp
    | AimOrder
    | AimShove
    | AskPressure
    | AskThreats
    | ShowOverlay
    | AskBestiary
    | AskKept
    | AskTroops
    | AskRoster;
  request: Join | Take | Assign | Dismiss | RealDice | Give | Rejoin;
}
