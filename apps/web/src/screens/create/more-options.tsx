import { LIMITS } from "@wordtangle/core";
import { withLayout } from "@wordtangle/io/internal/library";
import type { ListLayout, SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../ui/fields.tsx";
import { interfaceLanguage, t } from "../../ui/words.ts";
import { hasOption } from "./game-views.tsx";
import { edit } from "./open-lists.ts";
import { Picker } from "./picker.tsx";
import { WholeNumber } from "./whole-number.tsx";

const FIRST_SIZE = { width: 10, height: 10 };
const LANGUAGES =
  "ar az bg ca cs cy da de el en es fa fi fr ga he hi hu it ja ko la lt nl no pl pt ro ru sv sw th tr uk ur vi zh";

/** Changes the options that decide the games, as a step with this name. */
export function changeLayout(change: Partial<ListLayout>, what: string): void {
  edit((list) => withLayout(list, change), what);
}

/** The options that few authors need. They start open when one is changing the answers or grids. */
export function MoreOptions({ list, problem }: { list: SavedList; problem?: string }): JSX.Element {
  const { layout } = list;
  const { perGame, size, effort, foldAccents, seed } = layout;
  const [open] = useState(foldAccents || size !== null);
  const hasGrid = hasOption(layout, "grid");
  const side = (label: string, name: "width" | "height"): JSX.Element => (
    <WholeNumber
      label={label}
      value={size![name]}
      max={LIMITS.gridSide}
      onChange={(tiles) =>
        changeLayout({ size: { ...size!, [name]: tiles } }, t("The grid’s size was changed."))
      }
    />
  );
  return (
    <details class="create-more" open={open}>
      <summary>{t("More options")}</summary>
      <div class="stack">
        <div class="create-pair">
          {hasGrid && !list.settings.young && (
            <WholeNumber
              label={t("Words per game")}
              value={perGame}
              max={LIMITS.generatedWords}
              onChange={(perGame) =>
                changeLayout({ perGame }, t("The words per game were changed."))
              }
            />
          )}
          <label class="field">
            {t("Seed")}
            <input
              autocomplete="off"
              value={seed}
              onInput={({ currentTarget }) =>
                changeLayout({ seed: currentTarget.value }, t("The seed was changed."))
              }
            />
          </label>
        </div>
        {hasGrid && (
          <Choice
            label={t("Grid size")}
            options={["smallest", "exact"]}
            names={{ smallest: t("Smallest"), exact: t("Exact") }}
            value={size ? "exact" : "smallest"}
            onChange={(choice) =>
              changeLayout(
                { size: choice === "exact" ? FIRST_SIZE : null },
                t("The grid’s size was changed."),
              )
            }
          />
        )}
        {hasGrid && size && (
          <div class="create-pair">
            {side(t("Width"), "width")}
            {side(t("Height"), "height")}
          </div>
        )}
        {/* The preview says this too, but has scrolled out of sight by here. */}
        {hasGrid && size && problem && <p class="problem">{problem}</p>}
        {hasOption(layout, "effort") && (
          <Choice
            label={t("Effort")}
            options={["normal", "high"]}
            names={{ normal: t("Normal"), high: t("High: a tighter grid") }}
            value={effort}
            onChange={(effort) => changeLayout({ effort }, t("The effort was changed."))}
          />
        )}
        <Choice
          label={t("Accents in the grid")}
          options={["keep", "fold"]}
          names={{ keep: t("Keep É, Ñ"), fold: t("Fold to E, N") }}
          value={foldAccents ? "fold" : "keep"}
          onChange={(choice) =>
            changeLayout({ foldAccents: choice === "fold" }, t("The accents were changed."))
          }
        />
        <LanguagePicker list={list} />
      </div>
    </details>
  );
}

/** The answers' language, which decides their capitals, their tiles and the voice that reads them. */
export function LanguagePicker({ list }: { list: SavedList }): JSX.Element {
  const [detected, chosen] = [list.reading!.language, list.layout.language];
  const names = new Intl.DisplayNames(interfaceLanguage(), { type: "language" });
  const tags = new Set([...LANGUAGES.split(" "), ...(chosen && chosen !== "und" ? [chosen] : [])]);
  const named = [...tags].map((tag) => [tag, names.of(tag)!] as const);
  return (
    <Picker<string | undefined>
      label={t("Language of the answers")}
      options={[
        [
          undefined,
          detected ? t("Automatic: {language}", { language: names.of(detected)! }) : t("Automatic"),
        ],
        ["und", t("None in particular")],
        ...named.sort(([, a], [, b]) => a.localeCompare(b)),
      ]}
      value={chosen}
      onChange={(language) => changeLayout({ language }, t("The language was changed."))}
    />
  );
}
