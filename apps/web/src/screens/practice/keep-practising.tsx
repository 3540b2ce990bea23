import { type SetRun, setWords } from "@wordtangle/core";
import type { JSX } from "preact";
import { useTask } from "../../ui/use-task.tsx";
import { t } from "../../ui/words.ts";

async function begin(run: SetRun): Promise<void> {
  const [{ practiceListOfSet }, { savedPractice }, { showSession }] = await Promise.all([
    import("@wordtangle/io/practice"),
    import("../../platform/practice.ts"),
    import("./opening.ts"),
  ]);
  const practice = await savedPractice.start(practiceListOfSet(run.set), { learner: run.name });
  const outcomes = run.outcomes();
  const missed = setWords(run.set).filter((_, at) => outcomes[at] !== "found");
  await practice.play({ type: "first", words: missed.map(({ text }) => text) });
  showSession(practice);
}

/** At the end of a set, starts the pupil's practice of its words, the missed ones first. */
export function KeepPractising({ run }: { run: SetRun }): JSX.Element {
  const task = useTask();
  return (
    <>
      <button type="button" class="button primary" onClick={() => task.run(() => begin(run))}>
        {t("Keep practising these words")}
      </button>
      {task.problem}
    </>
  );
}
