import { LIMITS, UNLIMITED } from "@wordtangle/core";
import { showingOf, withLayout } from "@wordtangle/io/internal/library";
import type { ListLayout, SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { TextField } from "../../ui/text-field.tsx";
import { t } from "../../ui/words.ts";
import { hasOption } from "./game-views.tsx";
import { languageName } from "./language-name.ts";
import { edit, editing, listRoute } from "./open-lists.ts";
import { Picker } from "./picker.tsx";
import { changeSettings } from "./reading-aids.tsx";
import { WholeNumber } from "./whole-number.tsx";

const UNDO_BUDGETS = [UNLIMITED, 10, 5, 4, 3, 2, 1, 0];
const FIRST_SIZE = { width: 10, height: 10 };
const LANGUAGES =
  "ar az bg ca cs cy da de el en es fa fi fr ga he hi hu it ja ko la lt nl no pl pt ro ru sv sw th tr uk ur vi zh";

/** Changes the options that decide the games, as a step with this name. */
export function changeLayout(change: Partial<ListLayout>, what: string): void {
  edit((list) => withLayout(list, change), what);
}

/** The options that few authors need. They start open when one is changing the games. */
export function MoreOptions(props: {
  list: SavedList;
  week: string | null;
  problem?: string;
}): JSX.Element | null {
  const { list, week, problem } = props;
  const { layout, settings, keepsGrid } = list;
  const [open] = useState(layout.foldAccents || layout.size !== null);
  const { index } = showingOf(list, week, editing().showing.use());
  const game = list.made?.games[index];
  const hasUndos = hasOption(layout, "undos");
  if (keepsGrid && !hasUndos) return null;
  return (
    <details class="create-more" open={open}>
      <summary>{t("More options")}</summary>
      <div class="stack">
        {game && hasOption(game.puzzle, "grid") && (
          <a
            class="button"
            aria-disabled={list.stale}
            href={list.stale ? undefined : `${listRoute(editing().id)}/grid/${index + 1}`}
          >
            <Icon name="pencil" />
            {t("Edit the grid")}
          </a>
        )}
        {hasUndos && <UndoBudget undos={settings.undos} />}
        {!keepsGrid && <MakingOptions list={list} problem={problem} />}
      </div>
    </details>
  );
}

/** How often a player may take back each letter. */
function UndoBudget({ undos }: { undos: number }): JSX.Element {
  const budgets = [...new Set([...UNDO_BUDGETS, undos])];
  return (
    <Picker
      label={t("Undos per letter")}
      options={budgets.map((budget) => [
        budget,
        budget === UNLIMITED ? t("Unlimited") : `${budget}`,
      ])}
      value={undos}
      onChange={(undos) => changeSettings({ undos }, t("The number of undos was changed."))}
    />
  );
}

function MakingOptions({ list, problem }: { list: SavedList; problem?: string }): JSX.Element {
  const { layout } = list;
  const { perGame, size, effort, foldAccents, seed } = layout;
  const hasGrid = hasOption(layout, "grid");
  const words = [...list.rows.map(({ text }) => text), ...layout.threads.map(({ word }) => word)];
  const mayHaveAccents = words.some((word) => /[^ -~]/.test(word));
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
    <>
      <div class="field-pair">
        {hasGrid && !list.settings.young && (
          <WholeNumber
            label={t("Words per game")}
            value={perGame}
            max={LIMITS.generatedWords}
            onChange={(perGame) => changeLayout({ perGame }, t("The words per game were changed."))}
          />
        )}
        <TextField
          label={t("Seed")}
          value={seed}
          onChange={(seed) => changeLayout({ seed }, t("The seed was changed."))}
        />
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
        <div class="field-pair">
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
      {(foldAccents || mayHaveAccents) && (
        <Choice
          label={t("Accents in the grid")}
          options={["keep", "fold"]}
          names={{ keep: t("Keep É, Ñ"), fold: t("Fold to E, N") }}
          value={foldAccents ? "fold" : "keep"}
          onChange={(choice) =>
            changeLayout({ foldAccents: choice === "fold" }, t("The accents were changed."))
          }
        />
      )}
      <LanguagePicker list={list} />
    </>
  );
}

/** The answers' language, which decides their capitals, their tiles and the voice that reads them. */
export function LanguagePicker({ list }: { list: SavedList }): JSX.Element {
  const [detected, chosen] = [list.reading!.language, list.layout.language];
  const tags = new Set([...LANGUAGES.split(" "), ...(chosen && chosen !== "und" ? [chosen] : [])]);
  const named = [...tags].map((tag) => [tag, languageName(tag)] as const);
  return (
    <Picker<string | undefined>
      label={t("Language of the answers")}
      options={[
        [
          undefined,
          detected
            ? t("Automatic: {language}", { language: languageName(detected) })
            : t("Automatic"),
        ],
        ["und", t("None in particular")],
        ...named.sort(([, a], [, b]) => a.localeCompare(b)),
      ]}
      value={chosen}
      onChange={(language) => changeLayout({ language }, t("The language was changed."))}
    />
  );
}
