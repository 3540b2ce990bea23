import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lessonWords } from "../../games/common/lesson-words.ts";
import type { Lesson } from "../../games/common/web-game.ts";
import { Game } from "../../games/game.tsx";
import { DAILIES } from "../../games/games.ts";
import { navigate, type ScreenProps } from "../../platform/router.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { inTime } from "../../ui/in-time.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";

async function loadLessons(): Promise<{ lessons: Lesson[]; language: string }> {
  const [words, language] = await inTime(lessonWords());
  const files = await inTime(Promise.all(Object.values(DAILIES).map((game) => game.lessons())));
  return { lessons: files.flatMap(({ lessonsOf }) => lessonsOf(words, language)), language };
}

/** How to play, learnt by doing. Lessons replace each other, so Back leaves them all. */
export default function Learn({ args }: ScreenProps): JSX.Element | null {
  const { value, error } = useAsync(loadLessons, []);
  const [tries, setTries] = useState(0);
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!value) return null;
  const at = Math.max(
    0,
    value.lessons.findIndex(({ name }) => name === args[0]),
  );
  return <OneLesson key={tries} {...value} at={at} onRetry={() => setTries(tries + 1)} />;
}

function OneLesson(props: {
  lessons: Lesson[];
  language: string;
  at: number;
  onRetry: () => void;
}): JSX.Element {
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
      subtitle={t("How to play · {lesson} of {lessons}", {
        lesson: at + 1,
        lessons: lessons.length,
      })}
      tools={<IconButton icon="next" label={t("Skip this lesson")} onClick={advance} />}
      language={props.language}
      coach={coach}
      onMove={({ status }) => setLost(status === "lost")}
      after={
        <>
          {lost && (
            <button type="button" class="button primary" onClick={props.onRetry}>
              <Icon name="undo" />
              {t("Try again")}
            </button>
          )}
          {next && (
            <button type="button" class={onward} onClick={advance}>
              {t("Next lesson")}
              <Icon name="next" />
            </button>
          )}
          <a class={next ? "button" : onward} href="#/">
            {t("Today’s puzzles")}
          </a>
        </>
      }
    />
  );
}
