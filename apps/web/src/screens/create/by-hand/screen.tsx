import "./by-hand.css";
import "../../../ui/fields.css";
import {
  answerLetters,
  type Cell,
  type GridFlaw,
  isTileLetter,
  type Sketch,
  sameCell,
  type TanglePuzzle,
  traceAnswers,
  upperLettersIn,
  withPin,
  withTile,
} from "@wordtangle/core";
import { isDrawable } from "@wordtangle/io/internal/library";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Mark } from "../../../games/grid/letter-grid.tsx";
import { useCurrent } from "../../../platform/changes.ts";
import { navigate } from "../../../platform/router.ts";
import { Choice } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Page } from "../../../ui/page.tsx";
import { t } from "../../../ui/words.ts";
import { editing, listRoute } from "../open-lists.ts";
import { DrawingBoard } from "./drawing-board.tsx";
import { Flaws, GridSize, TileDialog, UndoRedo } from "./tools.tsx";
import { useSketch } from "./use-sketch.ts";

const PIN_ICON = "M9 3h6l-1 7 4 4H6l4-4zm3 11v7";

/** `#/create/list/ID/grid/N`: draws and pins paths, and changes tiles, in one of a list's games. */
export default function ByHand({ index }: { index: number }): JSX.Element | null {
  const opened = editing();
  const list = opened.list.use();
  const { error } = useCurrent(() => opened.catchUp());
  const back = listRoute(opened.id);
  const game = list.stale || error ? undefined : list.made?.games[index];
  const puzzle = game && isDrawable(game.puzzle) && game.puzzle;
  useLayoutEffect(() => void (puzzle || navigate(back, { replace: true })), [puzzle]);
  if (!puzzle) return null;
  return (
    <Page title={t("Edit the grid")} back={back} class="wide by-hand">
      <GridEditor index={index} puzzle={puzzle} kept={game.sketch} />
    </Page>
  );
}

function GridEditor(props: { index: number; puzzle: TanglePuzzle; kept?: Sketch }): JSX.Element {
  const { puzzle } = props;
  const { grid, rounds, language } = puzzle;
  const { sketch, flaws, news, busy, change, setNews } = useSketch(props.index, puzzle, props.kept);
  const [tool, setTool] = useState<"path" | "tile">("path");
  const [chosen, choose] = useState(0);
  const [editedTile, setEditedTile] = useState<Cell>();
  const paths = useMemo(() => traceAnswers(puzzle).map(({ path }) => path ?? []), [puzzle]);
  const round = Math.min(chosen, rounds.length - 1);
  const word = rounds[round]!.answer;
  const letters = answerLetters(word, grid);
  const pinOf = (answer: string) => sketch.pins.find((pin) => pin.letters.join("") === answer);

  const select = (next: typeof tool, at = round): void => {
    setTool(next);
    choose(at);
    setNews("");
  };
  const pin = (path: readonly Cell[]): Promise<void> =>
    change((old) => withPin(old, { letters, path }), t("{word} was pinned.", { word }));
  const unpin = (): Promise<void> =>
    change(
      (old) => ({ ...old, pins: old.pins.filter((each) => each.letters.join("") !== word) }),
      t("{word} was unpinned.", { word }),
    );
  const setTile = ({ column, row }: Cell, typed: string): boolean => {
    const [letter = "", ...more] = upperLettersIn(typed.trim(), language);
    if (more.length > 0 || !isTileLetter(letter)) return false;
    const place = { letter, row: row + 1, column: column + 1 };
    change(
      (old) => withTile(old, { column, row, letter }),
      t("Row {row}, column {column} is now {letter}.", place),
    );
    return true;
  };
  const release = (cell: Cell): Promise<void> =>
    change(
      (old) => ({ ...old, tiles: old.tiles.filter((each) => !sameCell(each, cell)) }),
      t("A tile was unpinned."),
    );

  const hint =
    tool === "path"
      ? t(
          "Choose a word, then drag or tap out a new path for it. The other words move out of its way.",
        )
      : t("Choose a tile, and give it a letter.");
  const shownPath = tool === "path" ? (pinOf(word)?.path ?? paths[round]!) : [];
  return (
    <>
      <div aria-busy={busy}>
        <DrawingBoard
          key={`${tool} ${word}`}
          grid={grid}
          language={language}
          letters={tool === "path" ? letters : undefined}
          wordPath={shownPath}
          marks={marksOf(sketch, shownPath, flaws)}
          help="by-hand-help"
          onDrawn={pin}
          onTile={setEditedTile}
          onTyped={setTile}
        />
        <p class="center" role="status">
          {news || hint}
        </p>
        <Flaws flaws={flaws} puzzle={puzzle} />
      </div>
      <div class="stack">
        <div class="row by-hand-words">
          {rounds.map(({ answer }, at) => (
            <button
              key={at}
              type="button"
              class="button"
              aria-pressed={tool === "path" && at === round}
              aria-description={pinOf(answer) && t("Pinned.")}
              onClick={() => select("path", at)}
            >
              {pinOf(answer) && <Icon path={PIN_ICON} />}
              <bdi lang={language}>{answer}</bdi>
            </button>
          ))}
        </div>
        <div class="row fill by-hand-actions">
          {tool === "path" && (
            <button
              type="button"
              class="button"
              onClick={() => (pinOf(word) ? unpin() : pin(shownPath))}
            >
              <Icon path={PIN_ICON} />
              {pinOf(word) ? t("Unpin {word}", { word }) : t("Pin {word}", { word })}
            </button>
          )}
          <UndoRedo onTurn={() => setNews("")} />
        </div>
        <Choice
          label={t("Tool")}
          options={["path", "tile"]}
          names={{ path: t("Draw a path"), tile: t("Change a tile") }}
          value={tool}
          onChange={select}
        />
        <p class="muted" id="by-hand-help">
          {t(
            "Arrow keys move, Enter picks a tile, Backspace steps back, and a letter changes the tile.",
          )}
        </p>
        <GridSize
          width={grid[0]!.length}
          height={grid.length}
          onChange={(size) => change((old) => ({ ...old, ...size }), t("The grid was resized."))}
        />
        <a class="button primary" href={listRoute(editing().id)}>
          {t("Done")}
        </a>
      </div>
      {editedTile && (
        <TileDialog
          letter={grid[editedTile.row]?.[editedTile.column] ?? ""}
          onLetter={(typed) => setTile(editedTile, typed)}
          onRelease={
            sketch.tiles.some((each) => sameCell(each, editedTile))
              ? () => release(editedTile)
              : undefined
          }
          onClose={() => setEditedTile(undefined)}
        />
      )}
    </>
  );
}

/** One mark for each tile that is pinned, on the chosen word's path, or part of a flaw. */
function marksOf(sketch: Sketch, path: readonly Cell[], flaws: readonly GridFlaw[]): Mark[] {
  const kinds: Mark[] = [
    ...[...sketch.pins.flatMap((pin) => pin.path), ...sketch.tiles].map(
      (cell): Mark => [cell, "pinned", t("Pinned.")],
    ),
    ...path.map(
      (cell, at): Mark => [
        cell,
        at ? "chosen" : "chosen first",
        t("Letter {number}.", { number: at + 1 }),
      ],
    ),
    ...flaws.flatMap(({ cells }) => cells).map((cell): Mark => [cell, "flawed", t("Flagged.")]),
  ];
  return kinds.map(([cell]) => {
    const here = kinds.filter(([other]) => sameCell(cell, other));
    const all = (part: 1 | 2): string => [...new Set(here.map((mark) => mark[part]))].join(" ");
    return [cell, all(1), all(2)];
  });
}
