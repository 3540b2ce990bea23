import { InputError } from "@wordtangle/core";
import { qrSvg, tooLongToScan } from "@wordtangle/io/qr";
import { SHARE_FEWER } from "../output/long-link.ts";
import { warn } from "../output/streams.ts";

/** The QR code of a link, or else of its bare code, as SVG. */
export function qrPicture(code: string, link: string | undefined): string {
  const text = link ?? code;
  let picture: string;
  try {
    picture = qrSvg(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} ${SHARE_FEWER}`) : error;
  }
  if (!link) warn("The QR code holds the bare code. Add --base-url for one that opens the game.");
  if (tooLongToScan(text)) warn(`The QR code may be too dense for a phone to scan. ${SHARE_FEWER}`);
  return picture;
}
