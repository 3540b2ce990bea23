import { InputError, type Message, messageOf } from "@wordtangle/core";

/** Worksheets that need another font. */
export class FontError extends InputError {
  override name = "FontError";
  /** The same as the message. */
  readonly reason: string;

  /** `why` is a sentence, and `wanted` describes a font that would do. */
  constructor(why: string | Message, wanted: string, options?: ErrorOptions) {
    const reason = `${messageOf(why).message} Choose ${wanted}.`;
    super(typeof why === "string" ? reason : { ...why, message: reason }, options);
    this.reason = reason;
  }
}
