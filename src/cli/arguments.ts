import { InvalidArgumentError } from "commander";
import { MAX_SEED } from "../content/setup.ts";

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
