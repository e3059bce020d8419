import * as v from "valibot";
import { PlayerNameSchema } from "../../../content/setup.ts";
import { upTo } from "../../../parsing/fields.ts";
import { isFields } from "../../../parsing/validate.ts";
import { LONGEST_DELAY_CHOICE } from "../../../play/driver.ts";
import { stored } from "../stored.ts";

const volume = (level: number) => v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), level);

const SettingsSchema = v.object({
  /** Unset until the player gives one. */
  name: v.optional(PlayerNameSchema),
  inputDelay: v.optional(upTo(LONGEST_DELAY_CHOICE), 2),
  /** Whether the delay follows the connection, between rounds. */
  autoDelay: v.optional(v.boolean(), true),
  /** Whether offline play has the input delay too, so that timings carry over. */
  offlineDelay: v.optional(v.boolean(), false),
  relayOnly: v.optional(v.boolean(), false),
  effectsVolume: volume(0.8),
  musicVolume: volume(0.5),
  menuVolume: volume(0.6),
  /** Unset, these two follow `prefers-reduced-motion`. */
  shake: v.optional(v.boolean()),
  flashes: v.optional(v.boolean()),
  blood: v.optional(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/**
 * Version 1 stored its default, a fixed delay of 2, along with any other change. So only another number, or
 * practising offline with that one, shows that a player chose it.
 */
function followConnectionUnlessChosen(older: unknown): unknown {
  if (!isFields(older)) return older;
  const { inputDelay = 2, offlineDelay, autoDelay } = older;
  return { ...older, autoDelay: autoDelay || (inputDelay === 2 && !offlineDelay) };
}

export const settings = stored({
  name: "settings",
  schema: SettingsSchema,
  initial: () => v.parse(SettingsSchema, {}),
  migrations: [followConnectionUnlessChosen],
});

export function changeSettings(changes: Partial<Settings>): void {
  settings.update((present) => ({ ...present, ...changes }));
}

export interface Comfort {
  readonly shake: boolean;
  readonly flashes: boolean;
  readonly blood: boolean;
}

const reducedMotion = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

/** Which effects this player wants to see. */
export function comfort(): Comfort {
  const { shake, flashes, blood } = settings.current.value;
  const likesMotion = !reducedMotion?.matches;
  return { shake: shake ?? likesMotion, flashes: flashes ?? likesMotion, blood };
}

/** Frames by which an offline match holds back a person's buttons. */
export function offlineDelayFrames(): number {
  const { offlineDelay, inputDelay } = settings.current.value;
  return offlineDelay ? inputDelay : 0;
}

export function offlineName(): string {
  return settings.current.value.name ?? "Player 1";
}
