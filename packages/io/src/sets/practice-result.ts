// The body of a result of Practice: known (2), learning (2), words (2), the length of the name + 128 if
// in reverse (1), the name, and the list's title.
import { pupilName } from "@wordtangle/core";
import { strFromU8, strToU8 } from "fflate";
import { printable } from "../text/printable.ts";

/** How a pupil's practice of a list stood when it was handed in: "known 41 of 60". */
export interface PracticeResult {
  /** The bare code, which is all that need be kept. */
  readonly code: string;
  /** Eight letters and digits, which every version of a list shares. */
  readonly listId: string;
  /** The list's title, cut to 30 characters. */
  readonly title: string;
  readonly reverse: boolean;
  readonly name: string;
  /** When it was handed in, in milliseconds. */
  readonly at: number;
  readonly known: number;
  readonly learning: number;
  readonly of: number;
}

type Body = Omit<PracticeResult, "code" | "listId" | "at">;

const NAME_AT = 7;
const REVERSE = 0x80;
const TITLE_CHARACTERS = 30;

export function practiceBytes({ known, learning, of, name, reverse, title }: Body): number[] {
  const named = strToU8(pupilName(name));
  const counts = [known, learning, of].flatMap((count) => [count >> 8, count & 255]);
  const titled = strToU8([...title].slice(0, TITLE_CHARACTERS).join(""));
  return [...counts, named.length + (reverse ? REVERSE : 0), ...named, ...titled];
}

/** `null` if the counts cannot be true. Throws an `InputError` for a name that cannot be one. */
export function practiceIn(bytes: Uint8Array): Body | null {
  const countAt = (at: number): number => bytes[at]! * 256 + bytes[at + 1]!;
  const [known, learning, of, named] = [countAt(0), countAt(2), countAt(4), bytes[NAME_AT - 1]!];
  const titleAt = NAME_AT + (named % REVERSE);
  if (!(titleAt <= bytes.length && of > 0 && known + learning <= of)) return null;
  const name = pupilName(strFromU8(bytes.subarray(NAME_AT, titleAt)));
  const title = [...printable(strFromU8(bytes.subarray(titleAt)))]
    .slice(0, TITLE_CHARACTERS)
    .join("");
  return { title, reverse: named >= REVERSE, name, known, learning, of };
}
