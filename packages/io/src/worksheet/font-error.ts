import { InputError } from "@wordtangle/core";

/** Worksheets that need another font. */
export class FontError extends InputError {
  override name = "FontError";
  /** The message without its command-line flag. */
  readonly reason: string;

  /** `why` is a sentence, and `wanted` describes a font that would do. */
  constructor(why: string, wanted: string, options?: ErrorOptions) {
    super(`${why} Choose ${wanted} with --font.`, options);
    this.reason = `${why} Choose ${wanted}.`;
  }
}
