// What the creator offers.

import { MAX_NAME_LENGTH } from "../../parsing/fields.ts";
import { builtInRulebook } from "../rulebook.ts";
import {
  type Accessory,
  BUILDS,
  FACES,
  HAIR_STYLES,
  type Look,
  MAX_ACCESSORIES,
  OUTFITS,
} from "../schemas/look.ts";
import { DEFAULT_PICK, playerFrom } from "../setup.ts";
import type { OwnFighter } from "./fighter-file.ts";

/** Colours by name. */
export type Swatches = Readonly<Record<string, string>>;

export const SKINS: Swatches = {
  Ivory: "#f6dcc0",
  Peach: "#f0c9a0",
  Wheat: "#e0b48a",
  Amber: "#cf9a68",
  Copper: "#b9825a",
  Chestnut: "#96603e",
  Umber: "#74482f",
  Ebony: "#573626",
};
export const HAIR_COLOURS: Swatches = {
  Black: "#1d1a24",
  Brown: "#54331f",
  Auburn: "#96452a",
  Straw: "#d9b25e",
  Grey: "#85808a",
  White: "#d8d2c8",
  Blue: "#34507c",
  Pink: "#d98a9e",
};
export const DYES: Swatches = {
  Indigo: "#2f4a6b",
  Sky: "#6f9fc0",
  Pine: "#2e6b62",
  Moss: "#6f8040",
  Gold: "#e9b949",
  Persimmon: "#cf7a3a",
  Madder: "#8c2f34",
  Cherry: "#e3a0ac",
  Plum: "#4a3a63",
  Charcoal: "#34323e",
  Paper: "#f3e7cf",
};

const UNNAMED = "Nameless";

export function starterFighter(): OwnFighter {
  const { special, look } = playerFrom(builtInRulebook(), { name: UNNAMED, pick: DEFAULT_PICK }).fighter;
  return {
    name: UNNAMED,
    style: DEFAULT_PICK.style,
    special,
    look: { ...look, hair: "wild", hairColour: HAIR_COLOURS.Brown, cloth: DYES.Moss, accessories: ["scarf"] },
  };
}

/** What is saved of a name while it is typed. */
export function nameFrom(typed: string): string {
  const name = typed.normalize("NFC").replace(/\s+/g, " ").trim().slice(0, MAX_NAME_LENGTH);
  // Cutting it may have split a character in two.
  return name.replace(/[\ud800-\udbff]$/, "").trimEnd() || UNNAMED;
}

/** `chance` gives a number from 0 up to 1. */
export function shuffledLook(look: Look, chance: () => number): Look {
  const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(chance() * items.length)];
  const cloth = anyOf(Object.values(DYES));
  return {
    ...look,
    build: anyOf(BUILDS),
    face: anyOf(FACES),
    hair: anyOf(HAIR_STYLES),
    outfit: anyOf(OUTFITS),
    skin: anyOf(Object.values(SKINS)),
    hairColour: anyOf(Object.values(HAIR_COLOURS)),
    cloth,
    trim: anyOf(Object.values(DYES).filter((dye) => dye !== cloth)),
  };
}

/** Each of these takes the top of the head. */
const HEADWEAR: readonly Accessory[] = ["crown", "hat", "horns"];

/** Puts an accessory on or takes it off. To make room, the one worn longest comes off. */
export function toggled(worn: readonly Accessory[], accessory: Accessory): Accessory[] {
  if (worn.includes(accessory)) return worn.filter((each) => each !== accessory);
  const kept = worn.filter((each) => !(HEADWEAR.includes(each) && HEADWEAR.includes(accessory)));
  return [...kept, accessory].slice(-MAX_ACCESSORIES);
}
