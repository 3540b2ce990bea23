import { type Filed, ResultsInbox } from "@wordtangle/io/internal/results";
import { database } from "../../platform/database.ts";
import { library, libraryChanged } from "../../platform/library.ts";
import { titleOfSet } from "../set/wording.ts";

/** This browser's results. */
export const inbox: ResultsInbox = new ResultsInbox(library, database, titleOfSet);

/** Files the results in a text, and has every tab show them. */
export function fileResults(text: string, listId?: string): Promise<Filed> {
  return inbox.file(text, listId).finally(libraryChanged);
}
