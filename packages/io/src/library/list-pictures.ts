import type { PictureFinder } from "../clues/pictures.ts";
import { withRowChanged } from "./rows.ts";
import type { ListRow, SavedList } from "./saved-list.ts";

/** Whether a row has a word, and no clue of the author's own. */
export function wantsPicture({ text, clue }: ListRow): boolean {
  return text.trim() !== "" && clue.trim() === "";
}

/** The list with a picture as the clue of each word that has one and no clue of its own. */
export function withPictures(
  list: SavedList,
  pictureOf: PictureFinder,
): { list: SavedList; added: number } {
  const found = list.rows.filter((row) => wantsPicture(row) && pictureOf(row.text));
  const changed = found.reduce(
    (last, { id, text }) => withRowChanged(last, id, { clue: pictureOf(text) }),
    list,
  );
  return { list: changed, added: found.length };
}
