import { directionOf, lowerLettersIn } from "@wordtangle/core";
import {
  answerTexts,
  inSmallLetters,
  isMostlySmall,
  lettersIn,
  mainForm,
} from "@wordtangle/core/internal";
import type { Locale } from "../locales/locales.ts";
import type { Point, TextDirection } from "../page.ts";
import type { Canvas } from "./canvas.ts";
import type { TextStyle, Typesetter } from "./typesetter.ts";

/** An answer and its clue, from any game. */
export interface Word {
  /** Upper-case tiles. */
  readonly letters: readonly string[];
  /** For a phrase, the tiles in each of its words. */
  readonly lengths?: readonly number[];
  readonly written?: string;
  readonly clue: string;
  /** In a test, the teacher reads the word out, and only the key has its clue. */
  readonly dictated?: boolean;
  /** How a Thread's answer is tied to the thread. */
  readonly link?: string;
  /** The order that the game itself mixes the letters in. */
  readonly mixed?: readonly string[];
}

/** What every part of a layout needs: the room that it has, and how its words are set. */
export interface Frame {
  readonly type: Typesetter;
  readonly locale: Locale;
  readonly lowerCase: boolean;
  /** Larger type is tried first. */
  readonly young?: boolean;
  /** The answers' language. */
  readonly language: string | undefined;
  readonly width: number;
  /** The most that one block may take. */
  readonly height: number;
}

/** The grey of text that should not draw the eye. It still photocopies. */
export const QUIET = 0.35;

// Small letters look centred when they sit a little higher than capitals do, in ems.
const LOWER_CASE_RISE = 0.08;

function cased({ lowerCase, language }: Frame, letter: string): string {
  return lowerCase ? lowerLettersIn(letter, language).join("") : letter;
}

/** Draws a tile's letter about a centre, no wider than `most`. */
export function drawLetter(
  frame: Frame,
  canvas: Canvas,
  letter: string,
  [x, y]: Point,
  style: TextStyle & { readonly most: number },
): void {
  const shown = cased(frame, letter);
  const line = frame.type.line(shown, style, style.most);
  canvas.centredText(line, [x, shown === letter ? y : y - line.size * LOWER_CASE_RISE]);
}

/** Which of an answer's tiles its author wrote as capitals among small letters, as in "Monday". */
export function capitalsOf({ letters, written = "" }: Word): boolean[] {
  const own = [...lettersIn(mainForm(written))];
  const isSpelling = own.length === letters.length && /\p{Ll}/u.test(own.join(""));
  return isSpelling ? own.map((letter) => /\p{Lu}/u.test(letter)) : [];
}

/** Answers as a sheet lists them. */
export function spelled({ lowerCase, language }: Frame, words: readonly Word[]): string[] {
  const texts = answerTexts(words.map((word) => ({ ...word, answer: word.letters, language })));
  if (!lowerCase || isMostlySmall(words)) return texts;
  return texts.map((text) => inSmallLetters(text, language));
}

/** Text followed, for a phrase, by the lengths of its words: (3, 2, 3). */
export function withLengths(text: string, { lengths = [] }: Word): string {
  return lengths.length > 1 ? `${text} (${lengths.join(",\u00a0")})` : text;
}

/** The way that most of the texts run. A tie goes to the sheet's own direction. */
export function commonDirection({ locale }: Frame, texts: readonly string[]): TextDirection {
  const worded = texts.filter((text) => /\p{L}/u.test(text));
  const lead = 2 * worded.filter((text) => directionOf(text) === "rtl").length - worded.length;
  if (lead === 0) return locale.direction;
  return lead > 0 ? "rtl" : "ltr";
}
