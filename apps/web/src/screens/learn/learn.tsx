import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { unsaved } from "../../games/common/open-game.ts";
import { Game } from "../../games/game.tsx";
import { navigate, type ScreenProps } from "../../platform/router.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { LESSONS } from "./lessons.ts";

/** How to play, learnt by doing. Lessons replace each other, so Back leaves them all. */
export default function Learn({ args }: ScreenProps): JSX.Element {
  const names = [...LESSONS.keys()];
  const at = Math.max(0, names.indexOf(args[0]!));
  const { title, puzzle, coach } = LESSONS.get(names[at]!)!;
  const next = names[at + 1];
  const advance = (): void => navigate(next ? `#/learn/${next}` : "#/", { replace: true });
  return (
    <Game
      game={useMemo(() => unsaved(puzzle), [])}
      title={title}
      subtitle={`How to play · ${at + 1} of ${names.length}`}
      back={history.length > 1 ? () => history.back() : "#/"}
      tools={<IconButton icon="next" label="Skip this lesson" onClick={advance} />}
      coach={coach}
      after={
        <>
          {next && (
            <button type="button" class="button primary" onClick={advance}>
              Next lesson
              <Icon name="next" />
            </button>
          )}
          <a class={next ? "button" : "button primary"} href="#/">
            Today’s puzzles
          </a>
        </>
      }
    />
  );
}
