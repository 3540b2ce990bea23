import { claimFiled, type Filed, ResultsInbox } from "@wordtangle/io/internal/results";
import { database } from "../../platform/database.ts";
import { library, libraryChanged } from "../../platform/library.ts";
import { titleOfSet } from "../set/wording.ts";

/** This browser's results. */
export const inbox: ResultsInbox = new ResultsInbox(library, database, titleOfSet);

/** The list or the class on whose page results are added. */
export interface FiledFrom {
  readonly listId?: string;
  readonly classId?: string;
}

/** Files the results in a text, and has every tab show them. */
export async function fileResults(
  text: string,
  { listId, classId }: FiledFrom = {},
): Promise<Filed> {
  try {
    const filed = await inbox.file(text, listId);
    if (classId) await claimFiled(library, classId, filed);
    return filed;
  } finally {
    libraryChanged();
  }
}
