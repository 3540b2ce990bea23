import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lesson } from "../../games/common/web-game.ts";
import { Game } from "../../games/game.tsx";
import { GAMES } from "../../games/games.ts";
import { navigate, type ScreenProps } from "../../platform/router.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { inTime } from "../../ui/in-time.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";

async function loadLessons(): Promise<Lesson[]> {
  const files = await inTime(Promise.all(Object.values(GAMES).map((game) => game.lessons())));
  return files.flatMap(({ LESSONS }) => LESSONS);
}

/** How to play, learnt by doing. Lessons replace each other, so Back leaves them all. */
export default function Learn({ args }: ScreenProps): JSX.Element | null {
  const { value: lessons, error } = useAsync(loadLessons, []);
  const [tries, setTries] = useState(0);
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!lessons) return null;
  const at = Math.max(
    0,
    lessons.findIndex(({ name }) => name === args[0]),
  );
  return <OneLesson key={tries} lessons={lessons} at={at} onRetry={() => setTries(tries + 1)} />;
}

function OneLesson(props: { lessons: Lesson[]; at: number; onRetry: () => void }): JSX.Element {
  const { lessons, at } = props;
  const { title, start } = lessons[at]!;
  const [{ playthrough, coach }] = useState(start);
  const [lost, setLost] = useState(false);
  const next = lessons[at + 1];
  const advance = (): void => navigate(next ? `#/learn/${next.name}` : "#/", { replace: true });
  const onward = lost ? "button" : "button primary";
  return (
    <Game
      game={{ record: {}, playthrough, save: async () => {} }}
      title={title}
      subtitle={`How to play · ${at + 1} of ${lessons.length}`}
      tools={<IconButton icon="next" label="Skip this lesson" onClick={advance} />}
      language="en"
      coach={coach}
      onMove={({ status }) => setLost(status === "lost")}
      after={
        <>
          {lost && (
            <button type="button" class="button primary" onClick={props.onRetry}>
              <Icon name="undo" />
              Try again
            </button>
          )}
          {next && (
            <button type="button" class={onward} onClick={advance}>
              Next lesson
              <Icon name="next" />
            </button>
          )}
          <a class={next ? "button" : onward} href="#/">
            Today’s puzzles
          </a>
        </>
      }
    />
  );
}
