import { withYoungReaders } from "@wordtangle/io/internal/library";
import type { SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import { hasOption } from "./game-views.tsx";
import { edit } from "./open-lists.ts";
import { Tick } from "./tick.tsx";

/** The one switch that suits a list to young readers, on screen and on paper. */
export function YoungReaders({ list }: { list: SavedList }): JSX.Element {
  const shapesGrids = hasOption(list.layout, "grid") && !list.keepsGrid;
  return (
    <Tick
      label={t("Young readers")}
      about={
        shapesGrids
          ? t("Five words to a grid, none backwards. Large lower case, spoken words and a sticker.")
          : t("Large lower case, spoken words and a sticker.")
      }
      checked={Boolean(list.settings.young)}
      onChange={(on) => edit((old) => withYoungReaders(old, on), t("Young readers was changed."))}
    />
  );
}
