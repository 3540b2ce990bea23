import {
  claimFiled,
  type Filed,
  PracticeInbox,
  ResultsInbox,
} from "@wordtangle/io/internal/results";
import type { PracticeResult } from "@wordtangle/io/sets";
import { database } from "../../platform/database.ts";
import { library, libraryChanged } from "../../platform/library.ts";
import { titleOfSet } from "../set/wording.ts";

/** This browser's results. */
export const inbox: ResultsInbox = new ResultsInbox(library, database, titleOfSet);

/** This browser's results of Practice, which belong to no set. */
export const practiceInbox: PracticeInbox = new PracticeInbox(library);

/** What became of a text's codes. It has `practice` if any was of that kind. */
export type FiledCodes = Filed & { readonly practice?: { readonly added: PracticeResult[] } };

/** The list or the class on whose page results are added. */
export interface FiledFrom {
  readonly listId?: string;
  readonly classId?: string;
}

/** Files the results in a text, and has every tab show them. */
export async function fileResults(
  text: string,
  { listId, classId }: FiledFrom = {},
): Promise<FiledCodes> {
  try {
    const filed = await inbox.file(text, listId);
    if (classId) await claimFiled(library, classId, filed);
    const practice = await practiceInbox.file(text);
    return practice.added.length + practice.repeats > 0 ? { ...filed, practice } : filed;
  } finally {
    libraryChanged();
  }
}
