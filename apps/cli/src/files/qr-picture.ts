import { InputError } from "@wordtangle/core";
import { qrSvg, tooLongToScan } from "@wordtangle/io/qr";
import { LONGEST_POST, tooLongToPost } from "@wordtangle/io/sets";
import { warn } from "../output/streams.ts";

const SHORTER = "Share fewer words at a time, or use --html or --scorm.";

/** The QR code of a link, or else of its bare code, as SVG. */
export function qrPicture(code: string, link: string | undefined): string {
  const text = link ?? code;
  let picture: string;
  try {
    picture = qrSvg(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} ${SHORTER}`) : error;
  }
  if (!link) warn("The QR code holds the bare code. Add --base-url for one that opens the game.");
  if (tooLongToScan(text)) warn(`The QR code may be too dense for a phone to scan. ${SHORTER}`);
  return picture;
}

export function warnIfLong(link: string | undefined): void {
  if (!link || !tooLongToPost(link)) return;
  warn(
    `The link has ${link.length} characters, which is too long to post in Google Classroom (${LONGEST_POST}). ${SHORTER}`,
  );
}
