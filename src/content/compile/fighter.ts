import {
  Action,
  AttackKind,
  Button,
  type Cancel,
  Contact,
  type FighterConfig,
  type Move,
  MoveId,
  PERCENT,
  percentOf,
} from "../../engine/index.ts";
import type { FighterData } from "../schemas/fighter.ts";
import {
  DASH_NAMES,
  figureFields,
  MOVE_NAMES,
  type MoveData,
  type MoveName,
  PRESSES,
} from "../schemas/move.ts";
import type { RulesData } from "../schemas/rules.ts";
import type { SpecialData } from "../schemas/special.ts";
import { toDistance, toFrames, toHealth, toMeter, toPercent } from "./scales.ts";

/** A fighter, with the special that they take into a match. */
export interface Kit {
  readonly fighter: FighterData;
  readonly special: SpecialData;
}

type AttackButton = "light" | "heavy" | "grab" | "special";
type CancelsData = NonNullable<MoveData["cancels"]>;

/** A Light that hits leads to one more, and that one to any Heavy, the special or the super. */
const USUAL_LIGHT_CANCELS: CancelsData = [
  { into: ["light"], after: 0 },
  { into: ["heavy", "forwardHeavy", "backHeavy", "special", "super"], after: 1 },
];

const CONTACTS = {
  hit: [Contact.hit],
  contact: [Contact.hit, Contact.stopped],
  always: Object.values(Contact),
};
const STANCES = { first: 0, second: 1 };
/** A special takes its base's figures, and none of its properties. */
const INHERITED = [...Object.keys(figureFields), "chip", "onBlock", "guardFill"];

const buttonOf = (name: MoveName): AttackButton => PRESSES[name].replace(/.*\+/, "") as AttackButton;

function specialRow({ fighter, special }: Kit): MoveData {
  const figures = Object.entries(fighter.moves[special.base]).filter(([name]) => INHERITED.includes(name));
  const row = { ...Object.fromEntries(figures), ...special.move } as MoveData;
  return {
    ...row,
    name: special.name,
    base: special.base,
    startup: special.startup ?? row.startup,
    damage: row.damage * (special.damage ?? 1),
    chip: (row.chip ?? 0) * (special.chip ?? 1),
    guardFill: (row.guardFill ?? 0) * (special.guardFill ?? 1),
    reach: row.reach * (special.reach ?? 1),
    knockback: row.knockback * (special.knockback ?? 1),
    stamina: special.stamina,
    knockdownSeconds: special.knockdownSeconds ?? row.knockdownSeconds,
    staminaDrain: special.staminaDrain ?? row.staminaDrain,
    techable: special.techable ?? row.techable,
    counterStance: special.stance ?? row.counterStance,
  };
}

/** A row of the table, if the fighter has it. */
export function rowOf(kit: Kit, name: MoveName): MoveData | undefined {
  return name === "special" ? specialRow(kit) : kit.fighter.moves[name];
}

/** A row that the fighter lacks stands for the plain move of its button. */
function idOf(kit: Kit, name: MoveName): MoveId {
  return MOVE_NAMES.indexOf(name === "special" || kit.fighter.moves[name] ? name : buttonOf(name));
}

function compileCancels(kit: Kit, cancels: CancelsData): Cancel[] {
  return cancels.map(({ into, on = "hit", after = null }) => ({
    moves: MOVE_NAMES.filter((name) => into.includes(name)).map((name) => idOf(kit, name)),
    dashes: DASH_NAMES.filter((name) => into.includes(name)).map((name) => Action[name]),
    contacts: CONTACTS[on],
    after,
  }));
}

/** A plain move gives way in the second stance only if that has one of its own. */
function stanceFor({ fighter: { moves } }: Kit, name: MoveName): number | null {
  if (name.startsWith("stance")) return STANCES.second;
  const rivals: Partial<Record<MoveName, MoveData>> = {
    light: moves.stanceLight,
    heavy: moves.stanceHeavy,
    grab: moves.stanceGrab,
  };
  return rivals[name] ? STANCES.first : null;
}

function compileMove(kit: Kit, name: MoveName, row: MoveData): Move {
  const { projectile, tip, charge } = row;
  const button = buttonOf(name);
  return {
    id: MOVE_NAMES.indexOf(name),
    base: AttackKind[row.base ?? (button === "special" ? "heavy" : button)],
    button: Button[button],
    lean: PRESSES[name].startsWith("forward") ? 1 : PRESSES[name].startsWith("back") ? -1 : 0,
    inStance: stanceFor(kit, name),
    toStance: row.toStance ? STANCES[row.toStance] : null,
    stamina: toMeter(row.stamina),
    cooldownFrames: name === "special" ? toFrames(kit.special.cooldownSeconds) : 0,
    isSuper: name === "super",
    startup: row.startup,
    active: row.active,
    recovery: row.recovery,
    hits: row.hits ?? [0],
    reach: toDistance(row.reach),
    projectile: projectile
      ? { speed: toDistance(projectile.speed), range: toDistance(projectile.range) }
      : null,
    counterStance: row.counterStance ?? null,
    charge: charge
      ? {
          frames: charge.frames,
          release: charge.release,
          damagePercent: toPercent(charge.damage),
          guardFillPercent: toPercent(charge.guardFill),
        }
      : null,
    damage: toHealth(row.damage),
    tip: tip ? { from: toDistance(tip.from), damagePercent: toPercent(tip.damage) } : null,
    punishPercent: toPercent(row.punish ?? 1),
    onHit: row.onHit,
    onCounter: row.onCounter ?? 0,
    knockback: toDistance(row.knockback),
    ringsOut: button !== "light",
    pull: toDistance(row.pull ?? 0),
    hitstop: row.hitstop,
    knockdownFrames: toFrames(row.knockdownSeconds ?? 0),
    staminaDrain: toMeter(row.staminaDrain ?? 0),
    techable: row.techable ?? true,
    chip: toHealth(row.chip ?? 0),
    onBlock: row.onBlock ?? 0,
    guardFill: toMeter(row.guardFill ?? 0),
    blockPush: row.blockPush === undefined ? null : toDistance(row.blockPush),
    lunge: toDistance(row.lunge ?? 0),
    retreat: toDistance(row.retreat ?? 0),
    cancels: compileCancels(kit, row.cancels ?? (name === "light" ? USUAL_LIGHT_CANCELS : [])),
    feintFrames: row.feint ?? 0,
    armour: row.armour ?? null,
    invulnerableFrames: row.invulnerable ?? 0,
    pose: row.pose ?? "",
    sound: row.sound ?? row.pose ?? "",
  };
}

export function compileAttacks(kit: Kit): Move[] {
  return MOVE_NAMES.flatMap((name) => {
    const row = rowOf(kit, name);
    return row ? [compileMove(kit, name, row)] : [];
  });
}

export function compileFighter(kit: Kit, rules: RulesData): FighterConfig {
  const { fighter, special } = kit;
  const attacks = compileAttacks(kit);
  const moves = MOVE_NAMES.map((name) => attacks.find(({ id }) => id === idOf(kit, name)) as Move);
  // Reads is one solved game for everybody, in which only the special differs.
  const healthPercent = rules.reads ? PERCENT : (fighter.healthPercent ?? PERCENT);
  const fullHealth = percentOf(toHealth(rules.health), healthPercent);
  const step = { ...rules.step, ...fighter.step };
  const backdash = { ...rules.backdash, ...fighter.backdash };
  return {
    healthPercent,
    fullHealth,
    healthAt: Object.values(rules.healthStates).map(({ percent }) => percentOf(fullHealth, percent)),
    walkForward: toDistance(fighter.walkForward),
    walkBack: toDistance(fighter.walkBack),
    step: { ...step, distance: toDistance(step.distance) },
    backdash: { ...backdash, distance: toDistance(backdash.distance) },
    attacks,
    moves,
    cooldownFrames: moves[MoveId.special].cooldownFrames,
    flavour: {
      damage: toHealth(special.reads?.damage ?? 0),
      push: special.reads?.push ?? 0,
      meterDrain: special.reads?.meterDrain ?? 0,
      meterKept: special.reads?.meterKept ?? 0,
    },
    sequence: fighter.sequence.moves.map((name) => idOf(kit, name)),
  };
}
