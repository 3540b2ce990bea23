import { LONGEST_POST, tooLongToPost } from "@wordtangle/io/sets";
import { warn } from "./streams.ts";

export const SHARE_FEWER = "Share fewer words at a time, or use --html or --scorm.";

export function warnIfLong(link: string | undefined, advice: string = SHARE_FEWER): void {
  if (!link || !tooLongToPost(link)) return;
  warn(
    `The link has ${link.length} characters, which is too long to post in Google Classroom (${LONGEST_POST}). ${advice}`,
  );
}
