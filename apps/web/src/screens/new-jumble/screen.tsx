import { DIFFICULTIES, type Difficulty, LIMITS, RULES, type Rules } from "@wordtangle/core";
import { type EncodingCandidate, printable } from "@wordtangle/io";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { startGame } from "../../platform/progress.ts";
import type { DealerApi } from "../../platform/workers/dealer.worker.ts";
import DealerWorker from "../../platform/workers/dealer.worker.ts?worker";
import { remote } from "../../platform/workers/remote.ts";
import { Choice, FileButton, NumberField, readUpTo } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { difficultyNames } from "../../ui/names.ts";
import { Page } from "../../ui/page.tsx";
import { sharedValue } from "../../ui/shared-value.ts";
import { useTask } from "../../ui/use-task.tsx";
import { WhichSpelling } from "../../ui/which-spelling.tsx";
import { t, tn } from "../../ui/words.ts";

const dealer = remote<DealerApi>(() => new DealerWorker());

const aboutLevels = () => ({
  easy: t("A short, everyday word, two operations from solved."),
  medium: t("Six or seven letters, three operations from solved."),
  hard: t("A long, less familiar word, at least four operations from solved."),
  custom: t("Set the length and the scrambling yourself."),
});
const aboutRules = () => ({
  classic: t("Swap, move and bump."),
  sort: t("Swap, move and sort, in place of bump."),
});

/** The last choices, which "Play another" comes back to. */
const choices = sharedValue({
  level: "easy" as Difficulty | "custom",
  rules: "classic" as Rules,
  maxLetters: "7",
  transformations: "3",
  dictionary: null as { file: File; words: string[]; readings: EncodingCandidate[] } | null,
});

/** Deals a Jumble at a level, or a custom one. */
export default function NewJumble(): JSX.Element {
  const chosen = choices.use();
  const { level, rules, dictionary } = chosen;
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  const showing = useRef(true);
  useEffect(
    () => () => {
      showing.current = false;
    },
    [],
  );
  const choose = (change: Partial<typeof chosen>): void =>
    choices.set({ ...choices.get(), ...change });
  const readDictionary = async (file: File, encoding?: string): Promise<void> => {
    const bytes = await readUpTo(file, LIMITS.listBytes);
    const found = await dealer("readDictionary", bytes, { file: file.name, encoding });
    const readings = found.warnings.length > 0 ? found.encodings : [];
    choose({ dictionary: { file, words: found.words, readings } });
  };
  const deal = async (): Promise<void> => {
    const size =
      level === "custom"
        ? {
            maxLetters: Number(chosen.maxLetters),
            transformations: Number(chosen.transformations),
            words: dictionary?.words,
          }
        : { difficulty: level };
    const puzzle = await dealer("nextJumble", { rules, ...size });
    // Only a player who chose the number of transformations is told it at the end.
    const dealt = level === "custom" ? puzzle : { ...puzzle, transformations: null };
    if (showing.current) await startGame(dealt);
  };
  return (
    <Page title={t("New Jumble")}>
      <form
        ref={form}
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          task.run(deal);
        }}
      >
        <div class="card stack">
          <Choice
            label={t("Difficulty")}
            options={[...DIFFICULTIES, "custom"]}
            names={{ ...difficultyNames(), custom: t("Custom") }}
            value={level}
            onChange={(level) => choose({ level })}
            hint={aboutLevels()[level]}
          />
          {level === "custom" && (
            <>
              <div class="field-pair">
                <NumberField
                  label={t("Maximum letters")}
                  min={2}
                  max={LIMITS.jumbleLetters}
                  value={chosen.maxLetters}
                  onChange={(maxLetters) => choose({ maxLetters })}
                />
                <NumberField
                  label={t("Transformations")}
                  min={1}
                  max={LIMITS.transformations}
                  value={chosen.transformations}
                  onChange={(transformations) => choose({ transformations })}
                />
              </div>
              {/* It stays when a file is chosen, and so does the focus. */}
              <FileButton
                label={t("Use your own dictionary")}
                onFiles={([file]) => task.run(() => readDictionary(file!))}
              />
              <div class="picked-file" role="status">
                {dictionary && (
                  <>
                    <p>
                      <b>{printable(dictionary.file.name)}</b>{" "}
                      <span class="muted">
                        {tn("1 word", "{count} words", { count: dictionary.words.length })}
                      </span>
                    </p>
                    <IconButton
                      icon="close"
                      label={t("Use the built-in words")}
                      onClick={() => {
                        form.current!.querySelector<HTMLElement>("[type=file]")!.focus();
                        choose({ dictionary: null });
                      }}
                    />
                  </>
                )}
              </div>
              {dictionary && dictionary.readings.length > 0 && (
                <WhichSpelling
                  readings={dictionary.readings}
                  onChoose={(encoding) => task.run(() => readDictionary(dictionary.file, encoding))}
                />
              )}
            </>
          )}
        </div>
        <div class="card">
          <Choice
            label={t("Rules")}
            options={RULES}
            names={{ classic: t("Classic"), sort: t("Sort") }}
            value={rules}
            onChange={(rules) => choose({ rules })}
            hint={aboutRules()[rules]}
          />
        </div>
        {task.problem}
        <button type="submit" class="button primary" aria-disabled={task.busy}>
          {task.busy ? t("Shuffling…") : t("Play")}
        </button>
      </form>
    </Page>
  );
}
