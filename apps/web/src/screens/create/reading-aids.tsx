import type { SetSettings } from "@wordtangle/core";
import { withYoungReaders } from "@wordtangle/io/internal/library";
import type { SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { t } from "../../ui/words.ts";
import { hasOption } from "./game-views.tsx";
import { edit } from "./open-lists.ts";
import { Tick } from "./tick.tsx";

/** Changes how a list's games are played, as a step. */
export function changeSettings(
  part: Partial<SetSettings>,
  what: string = t("The settings for a class were changed."),
): void {
  edit((list) => ({ ...list, settings: { ...list.settings, ...part } }), what);
}

/** The help that pupils get with reading, which holds for screen and paper alike. */
export function ReadingAids({ list }: { list: SavedList }): JSX.Element {
  const { young = false, wordBank, lowerCase } = list.settings;
  const shapesGrids = hasOption(list.layout, "grid") && !list.keepsGrid;
  return (
    <fieldset class="create-aids">
      <legend>{t("For pupils, on screen and paper")}</legend>
      <Tick
        label={t("Word bank")}
        checked={wordBank}
        onChange={(wordBank) => changeSettings({ wordBank })}
      />
      <Tick
        label={t("Lower case")}
        checked={lowerCase || young}
        disabled={young}
        onChange={(lowerCase) => changeSettings({ lowerCase })}
      />
      <Tick
        label={t("Young readers")}
        about={
          shapesGrids
            ? t(
                "Five words to a grid, none backwards. Large lower case, spoken words and a sticker.",
              )
            : t("Large lower case, spoken words and a sticker.")
        }
        checked={young}
        onChange={(on) =>
          edit((old) => withYoungReaders(old, on), t("The settings for a class were changed."))
        }
      />
    </fieldset>
  );
}
