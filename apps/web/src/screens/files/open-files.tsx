import { cluedWordsOf, inSet, withUndos } from "@wordtangle/core/internal";
import { useTask } from "../../ui/use-task.tsx";
import { rich, t, tn } from "../../ui/words.ts";
import "./files.css";
import { type GamePuzzle, LIMITS, UNLIMITED } from "@wordtangle/core";
import type { FileKind } from "@wordtangle/io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton, NumberField } from "../../ui/fields.tsx";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { useDrop } from "../../ui/use-drop.ts";
import { type OpenedFile, readGame } from "./read-game.ts";
import { startQueue } from "./start-queue.ts";

interface QueuedFile extends OpenedFile {
  readonly key: number;
  /** As typed; empty is unlimited. */
  readonly undos: string;
}

const EXAMPLE = `4,2,2
KNOT
EPOR
KNOT,A tie in a line,0,0
ROPE,Cord for a tug of war,3,1`;

let keys = 0;

function sizeOf(puzzle: GamePuzzle<FileKind>): string {
  const words = tn("1 word", "{count} words", { count: cluedWordsOf(puzzle).length });
  return `${puzzle.grid[0]!.length} × ${puzzle.grid.length} · ${words}`;
}

/** Opens or takes dropped game files, sets a budget for each and queues them. */
export default function OpenFiles(): JSX.Element {
  const [entries, setEntries] = useState<readonly QueuedFile[]>([]);
  const add = async (files: readonly File[]): Promise<void> => {
    for (const file of files) {
      const entry = { ...(await readGame(file)), key: keys++, undos: "" };
      setEntries((earlier) => [...earlier, entry]);
    }
  };
  const hovering = useDrop(add);
  const playable = entries.filter(({ puzzle }) => puzzle);
  const task = useTask();
  const play = (event: Event): void => {
    event.preventDefault();
    const puzzles = playable.map(({ puzzle, undos }) =>
      withUndos(puzzle!, undos === "" ? UNLIMITED : +undos),
    );
    task.run(() => startQueue(puzzles));
  };
  return (
    <Page title={t("Open game files")}>
      <div class={`stack center drop-zone ${hovering ? "hovering" : ""}`}>
        <p>{t("Pick one or more game files, or drop them here. They stay on this device.")}</p>
        <FileButton label={t("Choose files")} multiple onFiles={add} />
      </div>
      <p class="unseen" role="status">
        {entries.length > 0 &&
          tn("{playable} of 1 file can be played.", "{playable} of {count} files can be played.", {
            playable: playable.length,
            count: entries.length,
          })}
      </p>
      {entries.length === 0 ? (
        <section class="card stack file-example">
          <h2>{t("A game file")}</h2>
          <pre dir="ltr" lang="en">
            {EXAMPLE}
          </pre>
          <p class="muted">
            {rich(
              "Width, height and rounds; the grid; then each answer with its hint, start column and start row, counted from 0. Or {link}.",
              { link: <a href="#/create">{t("make a puzzle from a word list")}</a> },
            )}
          </p>
        </section>
      ) : (
        <form class="stack" onSubmit={play}>
          {entries.map((entry, at) => (
            <FileCard
              key={entry.key}
              entry={entry}
              onBudget={(undos) => setEntries(entries.with(at, { ...entry, undos }))}
              onRemove={() => setEntries(entries.toSpliced(at, 1))}
              onRaise={
                at === 0
                  ? undefined
                  : () => setEntries(entries.toSpliced(at - 1, 2, entry, entries[at - 1]!))
              }
            />
          ))}
          {task.problem}
          {playable.length > 0 && (
            <button type="submit" class="button primary">
              {tn("Play 1 game", "Play {count} games", { count: playable.length })}
            </button>
          )}
        </form>
      )}
    </Page>
  );
}

function FileCard(props: {
  entry: QueuedFile;
  onBudget: (undos: string) => void;
  onRemove: () => void;
  onRaise?: () => void;
}): JSX.Element {
  const { name, puzzle, problems, undos } = props.entry;
  return (
    <fieldset class="card stack file-card" aria-label={name}>
      <div class="file-heading">
        <div>
          <h2 dir="auto">{name}</h2>
          <p class="muted">{puzzle ? sizeOf(puzzle) : t("This file cannot be played.")}</p>
        </div>
        {props.onRaise && (
          <button
            type="button"
            class="icon-button"
            aria-label={t("Play {name} earlier", { name })}
            onClick={props.onRaise}
          >
            <Icon path="M12 20V5m-6 6 6-6 6 6" />
          </button>
        )}
        <IconButton icon="close" label={t("Remove {name}", { name })} onClick={props.onRemove} />
      </div>
      {problems.length > 0 && (
        <p class={puzzle ? "problem mild" : "problem"}>{problems.join("\n")}</p>
      )}
      {puzzle && inSet(puzzle.kind).undos && (
        <NumberField
          label={t("Undos per letter")}
          placeholder={t("Unlimited")}
          min={0}
          max={LIMITS.undos}
          value={undos}
          onChange={props.onBudget}
        />
      )}
    </fieldset>
  );
}
