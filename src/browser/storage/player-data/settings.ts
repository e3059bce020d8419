import * as v from "valibot";
import { PlayerNameSchema } from "../../../content/setup.ts";
import { LONGEST_DELAY_CHOICE } from "../../../online/input-delay.ts";
import { stored } from "../stored.ts";

const volume = (level: number) => v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), level);
const delayFrames = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_DELAY_CHOICE));

const SettingsSchema = v.object({
  /** Unset until the player gives one. */
  name: v.optional(PlayerNameSchema),
  inputDelay: v.optional(delayFrames, 2),
  /** Whether the delay follows the ping, between rounds. */
  autoDelay: v.optional(v.boolean(), false),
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

export const settings = stored({
  name: "settings",
  schema: SettingsSchema,
  initial: () => v.parse(SettingsSchema, {}),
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
