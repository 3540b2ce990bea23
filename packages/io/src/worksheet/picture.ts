import type { GamePuzzle } from "@wordtangle/core";
import { assign, versionsOf } from "./assignments.ts";
import { titleOf } from "./lay-out.ts";
import { stack } from "./layout/block.ts";
import { Canvas } from "./layout/canvas.ts";
import { Typesetter } from "./layout/typesetter.ts";
import { localeFor } from "./locales/locales.ts";
import type { Warn } from "./messages.ts";
import type { SheetOptions } from "./options.ts";
import type { Measure, Page } from "./page.ts";
import { estimateWidth } from "./svg.ts";

/** What a picture shows. */
export interface PictureOptions
  extends Pick<SheetOptions, "lowerCase" | "as" | "locale" | "onWarning"> {
  /** Shows each answer and its path, in place of the bare grid. The default is false. */
  readonly key?: boolean;
  /** Measures the fonts that will draw it. Without it, widths are guessed. */
  readonly measure?: Measure;
}

const MARGIN = 10;
const KEY_WIDTH = 540;
// No grid is cut into parts, and no diagram shrunk, for want of height.
const ENDLESS = 1e6;

/**
 * Lays out a puzzle's grid alone, or its key, on a page that is just large enough.
 *
 * @throws InputError when the puzzle cannot be played.
 */
export async function layOutPicture(
  puzzle: GamePuzzle,
  options: PictureOptions = {},
): Promise<Page> {
  const { key = false, lowerCase = false, measure = estimateWidth } = options;
  const warn: Warn = (warning) => options.onWarning?.(warning);
  const assignment = assign([puzzle], { as: options.as })[0]!;
  const locale = localeFor(options.locale ?? "en", warn);
  const { exercise } = versionsOf(assignment, warn)();
  const { language } = puzzle;
  const type = new Typesetter(measure);
  const frame = { type, locale, lowerCase, language, width: KEY_WIDTH, height: ENDLESS };
  const { block, width } =
    key && exercise.key
      ? { block: stack(exercise.key(frame, ENDLESS).flat()), width: KEY_WIDTH }
      : exercise.picture(frame);
  const canvas = new Canvas().within(MARGIN, width, locale.direction);
  block.draw(canvas, [MARGIN, MARGIN]);
  const title = titleOf(assignment, locale);
  return {
    width: width + 2 * MARGIN,
    height: block.height + 2 * MARGIN,
    title: key ? `${title} · ${locale.say("answerKey")}` : title,
    language: language ?? locale.language,
    marks: canvas.marks,
  };
}
