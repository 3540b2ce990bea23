import { LANGUAGE_NAMES } from "virtual:language-names";
import type { GamePuzzle, GameSet, SetSettings } from "@wordtangle/core";
import { takesLantern } from "@wordtangle/core/internal";
import { isSpellingList, practiceListOfSaved } from "@wordtangle/io/internal/library";
import { spellWordsOf } from "@wordtangle/io/library";
import { encodeSetCode } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogFooter } from "../../ui/dialog-footer.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { useClassChoice } from "../classes/for-class.tsx";
import { classRoute } from "../classes/routes.ts";
import { resultsRoute } from "../results/results-link.tsx";
import SetPanel from "../share/set-panel.tsx";
import type { BatchDialogProps } from "./batch.ts";
import { hasOption } from "./game-views.tsx";
import { editing } from "./open-lists.ts";
import { noteHandedOut, setOfBatch } from "./outputs.ts";
import { Picker } from "./picker.tsx";
import { changeSettings } from "./reading-aids.tsx";
import { TestOptions, testIn, testsOf, USUAL_TEST } from "./spelling-test.tsx";
import { Tick } from "./tick.tsx";

const PracticeLink = lazy(() => import("../practice/practice-link.tsx"));

type Work = "games" | "test" | "practice";

/** Asks what pupils get from a batch, and gives one link to it: its games, a test, or practice. */
export default function ClassDialog({ batch, forClass, onClose }: BatchDialogProps): JSX.Element {
  const list = editing().list.use();
  const { settings } = list;
  const count = batch.puzzles.length;
  const asked = testIn(forClass);
  const [work, setWork] = useState<Work>(() =>
    asked || count === 0 || isSpellingList(spellWordsOf(list).words.filter(batch.covers))
      ? "test"
      : "games",
  );
  const isTest = work === "test";
  const [choices, setChoices] = useState(asked ?? USUAL_TEST);
  const [ready, setReady] = useState<{ set: GameSet; code: string }>();
  const task = useTask();
  const classChoice = useClassChoice();
  const panel = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone. Scrolling to the tall panel would hide its heading.
  useLayoutEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.closest("dialog")?.scrollTo(0, 0);
  }, [ready]);
  const handOut = async (): Promise<void> => {
    const { puzzles } = isTest ? testsOf(list, batch, choices) : batch;
    const made = setOfBatch({ puzzles, title: batch.title });
    await noteHandedOut(made);
    const set = await classChoice.handOut(made, editing().id);
    setReady({ set, code: encodeSetCode(set) });
  };
  if (ready) {
    const { chosen } = classChoice;
    const about = [chosen?.name, ready.set.title, isTest && t("Spelling test")];
    return (
      <Dialog title={t("Your link is ready")} onClose={onClose}>
        <p class="muted" dir="auto">
          {about.filter(Boolean).join(" · ")}
        </p>
        <div ref={panel} class="create-set" tabIndex={-1}>
          <SetPanel {...ready} />
        </div>
        <div class="row fill">
          <a
            class="button"
            href={
              chosen
                ? classRoute(chosen.id)
                : resultsRoute({ listId: editing().id, code: ready.code })
            }
          >
            <Icon name="chart" />
            {t("Results")}
          </a>
          <button type="button" class="button" onClick={onClose}>
            {t("Done")}
          </button>
        </div>
      </Dialog>
    );
  }
  const waits = list.stale && !isTest;
  const workChoice = (
    <Choice<Work>
      label={t("Pupils get")}
      options={count > 0 ? ["games", "test", "practice"] : ["test", "practice"]}
      names={{ games: t("Games|to hand out"), test: t("Spelling test"), practice: t("Practice") }}
      value={work}
      onChange={setWork}
    />
  );
  if (work === "practice") {
    const part = { id: editing().id, week: batch.week };
    return (
      <Dialog title={t("Set for a class")} onClose={onClose}>
        {workChoice}
        <PracticeLink makeList={() => practiceListOfSaved(list, part)} onClose={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("Set for a class")} onClose={onClose}>
      {workChoice}
      {isTest ? (
        <TestOptions list={list} scope={batch} choices={choices} onChange={setChoices} />
      ) : (
        <p class="muted">
          {tn(
            "Pupils type a name, play, and end with a code to hand in.",
            "One link plays the {count} games in turn. Pupils type a name, and end with a code to hand in.",
            { count },
          )}
        </p>
      )}
      {classChoice.fields}
      <Rules settings={settings} games={isTest ? undefined : batch.puzzles} />
      <DialogFooter
        task={{ ...task, busy: task.busy || waits }}
        action={t("Get the link")}
        onAction={() => waits || task.run(handOut)}
        onCancel={onClose}
      />
    </Dialog>
  );
}

/** The rules that few teachers change, which start open once one is changed. A test has no `games`. */
function Rules(props: { settings: SetSettings; games?: readonly GamePuzzle[] }): JSX.Element {
  const { settings, games } = props;
  const { hints, skipping, lantern = false, locale } = settings;
  const [open] = useState(!hints || !skipping || lantern || locale !== undefined);
  return (
    <details class="create-more" open={open}>
      <summary>{t("Hints and other rules")}</summary>
      <div class="stack">
        <div>
          <Tick
            label={t("Hints")}
            about={t("Pupils may ask for help.")}
            checked={hints}
            onChange={(hints) => changeSettings({ hints })}
          />
          {(!games || games.some((game) => hasOption(game, "skipping"))) && (
            <Tick
              label={t("Skipping")}
              about={t("A skipped word counts as missed.")}
              checked={skipping}
              onChange={(skipping) => changeSettings({ skipping })}
            />
          )}
          {games?.some(takesLantern) && (
            <Tick
              label={t("Lantern")}
              about={t("The board is dark, and lights up along the path.")}
              checked={lantern}
              onChange={(on) => changeSettings({ lantern: on || undefined })}
            />
          )}
        </div>
        <Picker<string | undefined>
          label={t("Language of the buttons")}
          options={[[undefined, t("Each pupil’s own")], ...Object.entries(LANGUAGE_NAMES)]}
          value={locale}
          onChange={(locale) => changeSettings({ locale })}
        />
      </div>
    </details>
  );
}
