import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Game } from "../../games/game.tsx";
import { unsaved } from "../../games/unsaved.ts";
import { Icon } from "../../ui/icon.tsx";
import { puzzlesOf } from "./draft.ts";
import { draft } from "./draft-store.ts";
import { Editor } from "./editor.tsx";

/** One of the draft's games as its players will see it. It counts towards no statistics. */
export function PlayTest({ index }: { index: number }): JSX.Element {
  const game = useMemo(() => {
    const puzzle = puzzlesOf(draft.get())[index];
    return puzzle && unsaved(puzzle);
  }, [index]);
  if (!game) return <Editor />;
  const after = (
    <a class="button" href="#/create">
      <Icon name="pencil" />
      Back to editing
    </a>
  );
  return <Game game={game} subtitle="Play-test" back="#/create" after={after} />;
}
