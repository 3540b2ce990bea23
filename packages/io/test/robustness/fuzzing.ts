import { InputError } from "@wordtangle/core";
import { expect, test } from "vitest";
import { UNSAFE } from "./mutate.ts";
import { type Dice, run, TIMEOUT } from "./runs.ts";

/** Reads an input, which must be refused in plain words or else pass the check. */
export async function outcomeOf<T>(
  input: unknown,
  read: () => T,
  check: (result: Awaited<T>) => unknown,
) {
  let accepted = false;
  try {
    const result = await read();
    accepted = true;
    await check(result);
    return "read";
  } catch (cause) {
    const refused = !accepted && cause instanceof InputError;
    if (refused && !UNSAFE.test(cause.message.replaceAll("\n", ""))) return "refused";
    throw new Error(JSON.stringify(input), { cause });
  }
}

/** A test that both reads and refuses a fair share of the inputs. */
export function fuzz(name: string, inputs: number, attempt: (dice: Dice) => Promise<string>) {
  test(`a mutated ${name} is read soundly or refused @slow`, { timeout: TIMEOUT }, async () => {
    const share = await run(name, inputs, attempt);
    expect(Math.min(share("read"), share("refused"))).toBeGreaterThan(0.01);
  });
}

/** `fuzz`, for a reader of one text. */
export function fuzzText<T>(
  name: string,
  inputs: number,
  mutate: (dice: Dice) => string,
  read: (input: string) => T,
  check: (result: Awaited<T>) => unknown,
) {
  fuzz(name, inputs, (dice) => {
    const input = mutate(dice);
    return outcomeOf(input, () => read(input), check);
  });
}
