import { languageOf, wantsPicture, withPictures } from "@wordtangle/io/internal/library";
import { pictureFinder } from "@wordtangle/io/internal/make";
import type { SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { editing } from "./open-lists.ts";

const PICTURE_ICON = "M3 5h18v14H3zm0 11 5-5 5 5 3-3 5 5M16 9h.01";

/** Gives the words that have no clue of their own the emoji of the same name. */
export function AddPictures({ list }: { list: SavedList }): JSX.Element | null {
  const task = useTask();
  const [news, setNews] = useState("");
  const add = async (): Promise<void> => {
    const opened = editing();
    const pictureOf = await pictureFinder(languageOf(list));
    if (!pictureOf) return setNews(t("Pictures have no names in this list’s language."));
    const { list: pictured, added: count } = withPictures(opened.list.get(), pictureOf);
    if (count === 0) {
      return setNews(
        t("No other word is a picture’s exact name. You can type any emoji as a clue."),
      );
    }
    setNews("");
    const what = tn("1 picture was added.", "{count} pictures were added.", { count });
    opened.edit(() => pictured, { what, offersUndo: true });
  };
  if (!list.rows.some(wantsPicture)) return null;
  return (
    <div>
      <button type="button" class="tool" aria-disabled={task.busy} onClick={() => task.run(add)}>
        <Icon path={PICTURE_ICON} />
        {t("Use pictures as clues")}
      </button>
      <p class="muted" role="status">
        {news}
      </p>
      {task.problem}
    </div>
  );
}
