import { InputError } from "@wordtangle/core";
import { type ListPart, practiceListOfSaved } from "@wordtangle/io/internal/library";
import type { VersionedList } from "@wordtangle/io/practice";
import { library } from "../../platform/library.ts";
import { t } from "../../ui/words.ts";

/** Reads a list of the library, as words to practise. Rejects with an `InputError`. */
export async function readToPractise(part: ListPart): Promise<VersionedList> {
  const summary = (await library.lists()).find(({ id }) => id === part.id);
  const list = summary && (await library.open(part.id).read());
  if (!list) throw new InputError(t("That list is not saved on this device."));
  return practiceListOfSaved(list, part, { revised: summary.changedAt });
}
