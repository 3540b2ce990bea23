import { DIFFICULTIES, type Kind } from "@wordtangle/core";
import { printable, withoutArticle } from "@wordtangle/io";
import { groupsOf, withHiddenWord, withKind } from "@wordtangle/io/internal/library";
import type { SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entryOf } from "../../games/games.ts";
import { Choice } from "../../ui/fields.tsx";
import { difficultyNames } from "../../ui/names.ts";
import { say } from "../../ui/say.ts";
import { TextField } from "../../ui/text-field.tsx";
import { t } from "../../ui/words.ts";
import { hasOption, VIEWS, viewOf } from "./game-views.tsx";
import { changeLayout, MoreOptions } from "./more-options.tsx";
import { edit } from "./open-lists.ts";
import { ReadingAids } from "./reading-aids.tsx";
import { Tick } from "./tick.tsx";
import { warningsOfTitles } from "./titled-games.ts";

/** The title and the game, and the options that shape it. */
export function Options(props: {
  list: SavedList;
  week: string | null;
  problem?: string;
}): JSX.Element {
  const { list, problem } = props;
  const { title, layout, keepsGrid, rows } = list;
  const hasArticles = useMemo(() => rows.some(({ text }) => withoutArticle(text) !== text), [rows]);
  const warnings = warningsOfTitles(list);
  const groups = useMemo(() => groupsOf(rows), [rows]);
  return (
    <section class="card stack" aria-labelledby="create-options">
      <h2 id="create-options">{t("Options")}</h2>
      <TextField
        label={t("Title")}
        placeholder={entryOf(layout).name}
        value={title}
        onChange={(text) =>
          edit((old) => ({ ...old, title: printable(text) }), t("The title was changed."))
        }
      />
      <div id="create-title-warnings" tabIndex={-1} hidden={warnings.length === 0}>
        {warnings.map((warning, at) => (
          <p key={at} class="create-warning">
            {say(warning)}
          </p>
        ))}
      </div>
      {!keepsGrid && (
        <>
          <Choice
            label={t("Game")}
            options={Object.keys(VIEWS) as Kind[]}
            names={Object.fromEntries(
              Object.entries(VIEWS).map(([kind, view]) => [kind, view.choice()]),
            )}
            value={layout.kind}
            hint={viewOf(layout).about()}
            onChange={(kind) => edit((old) => withKind(old, kind), t("The game was changed."))}
          />
          {hasOption(layout, "plain") && (
            <Tick
              label={t("The full game")}
              about={t("Adds the bump move, and a par to aim for.")}
              checked={!layout.plain}
              onChange={(isFull) => changeLayout({ plain: !isFull }, t("The game was changed."))}
            />
          )}
          {hasOption(layout, "hidden-word") && (
            <HiddenWords list={list} groups={layout.byGroup ? groups : [""]} problem={problem} />
          )}
          {groups.length > 1 && (
            <Choice
              label={t("Weeks or units")}
              options={["apart", "together"]}
              names={{ apart: t("Games for each"), together: t("All mixed") }}
              value={layout.byGroup ? "apart" : "together"}
              onChange={(choice) =>
                changeLayout({ byGroup: choice === "apart" }, t("The grouping was changed."))
              }
            />
          )}
          {hasOption(layout, "difficulty") && (
            <Choice
              label={t("Difficulty")}
              options={DIFFICULTIES}
              names={difficultyNames()}
              value={layout.difficulty}
              onChange={(difficulty) =>
                changeLayout({ difficulty }, t("The difficulty was changed."))
              }
            />
          )}
          {(hasArticles || layout.dropArticles) && (
            <Choice
              label={t("Articles in the grid")}
              options={["keep", "drop"]}
              names={{ keep: t("Keep articles"), drop: t("Leave them out") }}
              value={layout.dropArticles ? "drop" : "keep"}
              onChange={(choice) =>
                changeLayout({ dropArticles: choice === "drop" }, t("The articles were changed."))
              }
            />
          )}
        </>
      )}
      <ReadingAids list={list} />
      <MoreOptions {...props} />
    </section>
  );
}

function HiddenWords(props: { list: SavedList; groups: string[]; problem?: string }): JSX.Element {
  const { list, groups, problem } = props;
  return (
    <>
      <div class="create-columns">
        {(groups.length > 0 ? groups : [""]).map((group) => (
          <TextField
            key={group}
            label={group ? t("Hidden word for {group}", { group }) : t("Hidden word")}
            autocapitalize="off"
            placeholder={t("The word that links the rest")}
            value={list.layout.threads.find((each) => each.group === group)?.word ?? ""}
            onChange={(word) =>
              edit(
                (old) => withHiddenWord(old, group, printable(word)),
                t("The hidden word was changed."),
              )
            }
          />
        ))}
      </div>
      {problem && <p class="problem create-echo">{problem}</p>}
    </>
  );
}
