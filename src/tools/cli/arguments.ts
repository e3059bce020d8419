import { type Command, InvalidArgumentError } from "commander";
import { MAX_SEED } from "../../content/setup.ts";
import { BadInput } from "../../parsing/bad-input.ts";

type Parser = (text: string) => number;

function parserOf(kind: string, isOfKind: (value: number) => boolean, min: number, max: number): Parser {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (isOfKind(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give ${kind} from ${min} to ${max}.`);
  };
}

export function wholeNumber(min: number, max: number): Parser {
  return parserOf("a whole number", Number.isInteger, min, max);
}

export function decimalNumber(min: number, max: number): Parser {
  return parserOf("a number", Number.isFinite, min, max);
}

export const seedNumber: Parser = wholeNumber(0, MAX_SEED);

/** Narrow, so that a negative number or a secret that begins with a dash is still a value. */
const FLAG = /^(-[a-zA-Z]|--|--[a-z][a-z\d-]*(=.*)?)$/;

/** Commander would take `--out --json` to name a file. */
export function refuseFlagsAsValues(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    command.on(`option:${option.name()}`, (value: string) => {
      if (FLAG.test(value)) throw new BadInput(`${option.flags} needs a value, but is followed by ${value}.`);
    });
  }
  command.commands.forEach(refuseFlagsAsValues);
}
