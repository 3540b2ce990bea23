import { type Message, type MessageCode, type Messages, messageOf } from "./messages.ts";

/** A number that must lie within a range. */
export type Quantity =
  | "undos"
  | "words-per-game"
  | "width"
  | "height"
  | "letters"
  | "transformations"
  | "operation"
  | "position"
  | "random-range";

/** A short text that has a limit on its length. */
export type Caption = "title" | "hint" | "clue";

/** Input that cannot be used. The message is a sentence fit to show to the person who gave it. */
export class InputError extends Error {
  override name = "InputError";
  /** Which message this is, for a program to act on or to translate. */
  readonly code?: MessageCode;
  /** The facts in the message. */
  readonly values?: Messages[MessageCode];

  /** A bare sentence gets the code `text`. */
  constructor(why: string | Message = "", options?: ErrorOptions) {
    const { code, values, message: english } = messageOf(why);
    super(english, options);
    this.code = code;
    this.values = values;
  }
}

/** Throws an `InputError` with this code, these values and this English. */
export function refuse<Code extends MessageCode>(
  code: Code,
  values: Messages[Code],
  english: string,
): never {
  throw new InputError(messageOf({ code, values, message: english }));
}

const QUANTITIES: Readonly<Record<Quantity, string>> = {
  undos: "The undo budget",
  "words-per-game": "The number of words in a game",
  width: "The grid's width",
  height: "The grid's height",
  letters: "The maximum number of letters",
  transformations: "The number of transformations",
  operation: "An operation's code",
  position: "A position",
  "random-range": "The range of a random number",
};

/** Throws unless `value` is a whole number from `least` to `most`. */
export function requireInteger(
  quantity: Quantity,
  value: number,
  least: number,
  most: number,
): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  refuse(
    "input.out-of-range",
    { quantity, value, least, most },
    `${QUANTITIES[quantity]} must be a whole number from ${least} to ${most}, not ${value}.`,
  );
}

/** For callers that the types do not check: throws, saying what to pass, unless `isRight`. */
export function requireArgument(isRight: unknown, name: string, expected: string): void {
  if (isRight) return;
  refuse("input.wrong-argument", { name, expected }, `For ${name}, pass ${expected}.`);
}
