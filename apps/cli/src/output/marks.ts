import type { Marks } from "@wordtangle/core";

/** A score in words: "6 of 10, and 3 with hints". */
export function marksText({ unaided, hinted, of }: Marks): string {
  return `${unaided} of ${of}${hinted > 0 ? `, and ${hinted} with hints` : ""}`;
}
