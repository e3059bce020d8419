// The numbered names that the state stores. The numbers reach checksums, so they never change.

type ValueOf<Table> = Table[keyof Table];

export const Phase = {
  countdown: 0,
  fight: 1,
  /** The still frames after a round's last blow. */
  freeze: 2,
  result: 3,
  over: 4,
} as const;
export type Phase = ValueOf<typeof Phase>;

/** What a fighter is doing. Up to `guard` they are free to do something else. */
export const Action = {
  stand: 0,
  walkForward: 1,
  walkBack: 2,
  guard: 3,
  attack: 4,
  /** A counter stance: it waits for a strike, and answers it. */
  stance: 5,
  parry: 6,
  /** Recovering from a parry that worked. */
  deflect: 7,
  evade: 8,
  step: 9,
  backdash: 10,
  break: 11,
  /** Pushing apart after a Grab was escaped. */
  tech: 12,
  blockstun: 13,
  hitstun: 14,
  /** The guard has broken. */
  stagger: 15,
  /** Thrown off by a parry, a stance or a Break. */
  recoil: 16,
  /** Caught by a Grab that has not yet hurt. */
  held: 17,
  knockdown: 18,
  /** The two ways to get up before a knockdown ends. */
  rise: 19,
  roll: 20,
} as const;
export type Action = ValueOf<typeof Action>;

/** What a move counts as. */
export const AttackKind = { light: 0, heavy: 1, grab: 2 } as const;
export type AttackKind = ValueOf<typeof AttackKind>;

/** A move's number in its fighter's table. Every fighter has these four, and may have any others. */
export const MoveId = { ...AttackKind, special: 4 } as const;
export type MoveId = number;

export const HealthState = { whole: 0, cut: 1, wounded: 2, broken: 3 } as const;
export type HealthState = ValueOf<typeof HealthState>;

/** How a breath is lost, in order of precedence. */
export const Loss = {
  none: 0,
  decisive: 1,
  ko: 2,
  ringOut: 3,
  suddenDeath: 4,
  timeout: 5,
  decision: 6,
} as const;
export type Loss = ValueOf<typeof Loss>;

/** What became of the attack under way. */
export const Contact = { none: 0, hit: 1, stopped: 2 } as const;
export type Contact = ValueOf<typeof Contact>;

/** Why a special was refused, in the order of checking. */
export const Refusal = { none: 0, state: 1, cooldown: 2, stamina: 3 } as const;
export type Refusal = ValueOf<typeof Refusal>;

/** `nameOf(Action, 4)` is "attack". */
export function nameOf<Table extends Readonly<Record<string, number>>>(
  table: Table,
  value: number,
): keyof Table & string {
  return Object.keys(table)[value];
}
