import * as v from "valibot";
import { BUTTON_NAMES, type ButtonName, type Side } from "../../../engine/index.ts";
import { stored } from "../stored.ts";

const ControlSchema = v.pipe(
  v.string("a key or a pad's button"),
  v.regex(/^[\w+-]{1,40}$/, "a key or a pad's button"),
);
const ControlListSchema = v.array(ControlSchema, "a list of controls");
const LayoutSchema = v.object(
  { ...v.entriesFromList(BUTTON_NAMES, ControlListSchema), pause: v.optional(ControlListSchema) },
  "controls for each button",
);

/** Which way a fighter walks while left and right are both held: neither, or the one pressed last or first. */
const LeftWithRightSchema = v.picklist(["neither", "last", "first"], "neither, last or first");
export type LeftWithRight = v.InferOutput<typeof LeftWithRightSchema>;

// Only what a player changed is stored. Whatever is missing is the default.
const PlayerControlsSchema = v.object(
  {
    keys: v.optional(LayoutSchema),
    leftWithRight: v.optional(LeftWithRightSchema),
    /** One for each model of pad, by the name that the browser gives it. */
    pads: v.array(
      v.object({ id: v.string("a pad's name"), layout: LayoutSchema }, "a pad"),
      "a list of pads",
    ),
  },
  "a player's controls",
);
const ControlsSchema = v.object(
  { players: v.strictTuple([PlayerControlsSchema, PlayerControlsSchema], "a list of 2 players") },
  "both players' controls",
);

type Layout = Readonly<Record<ButtonName, readonly string[]> & { pause?: readonly string[] }>;
type PlayerControls = v.InferOutput<typeof PlayerControlsSchema>;

export const controls = stored({
  name: "controls",
  schema: ControlsSchema,
  initial: (): v.InferOutput<typeof ControlsSchema> => ({ players: [{ pads: [] }, { pads: [] }] }),
  // Version 2 only adds `pause` and `leftWithRight`, which a page of version 1 would drop as it saved.
  migrations: [(older) => older],
});

function changePlayer(side: Side, change: (player: PlayerControls) => PlayerControls): void {
  controls.update(({ players: [first, second] }) => ({
    players: side === 0 ? [change(first), second] : [first, change(second)],
  }));
}

export function leftWithRight(side: Side): LeftWithRight {
  return controls.current.value.players[side].leftWithRight ?? "neither";
}

export function saveLeftWithRight(side: Side, choice: LeftWithRight): void {
  changePlayer(side, (player) => ({ ...player, leftWithRight: choice }));
}

export function savedKeyLayout(side: Side): Layout | undefined {
  return controls.current.value.players[side].keys;
}

export function savedPadLayout(side: Side, padId: string): Layout | undefined {
  return controls.current.value.players[side].pads.find(({ id }) => id === padId)?.layout;
}

/** Saves a layout for the keyboard, or for the pad named. With no layout, goes back to the default. */
export function saveLayout(side: Side, padId: string | undefined, changed: Layout | undefined): void {
  const layout = changed && v.parse(LayoutSchema, changed);
  changePlayer(side, (player) => {
    if (padId === undefined) return { ...player, keys: layout };
    const others = player.pads.filter(({ id }) => id !== padId);
    return { ...player, pads: layout ? [...others, { id: padId, layout }] : others };
  });
}
