import { LANGUAGE_NAMES } from "virtual:language-names";
import type { GameSet, SetSettings } from "@wordtangle/core";
import { takesLantern } from "@wordtangle/core/internal";
import { encodeSetCode } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { resultsRoute } from "../results/results-link.tsx";
import SetPanel from "../share/set-panel.tsx";
import type { Batch } from "./batch.ts";
import { hasOption } from "./game-views.tsx";
import { edit, editing } from "./open-lists.ts";
import { UndoBudget } from "./options.tsx";
import { noteHandedOut, setOfBatch } from "./outputs.ts";
import { Picker } from "./picker.tsx";
import { TestOptions, testsOf, USUAL_TEST } from "./spelling-test.tsx";
import { Tick } from "./tick.tsx";

type Switch = keyof Omit<SetSettings, "undos" | "locale" | "young" | "lantern">;

const change = (part: Partial<SetSettings>): void =>
  edit(
    (list) => ({ ...list, settings: { ...list.settings, ...part } }),
    t("The settings for a class were changed."),
  );

/** Asks how pupils may play, and then gives the batch out as one set: its games, or a test. */
export default function ClassDialog(props: {
  /** It has no puzzles when no grid takes any of its words. */
  batch: Omit<Batch, "shown">;
  onClose: () => void;
}): JSX.Element {
  const { batch, onClose } = props;
  const list = editing().list.use();
  const { settings } = list;
  const [isTest, setIsTest] = useState(batch.puzzles.length === 0);
  const [choices, setChoices] = useState(USUAL_TEST);
  const [set, setSet] = useState<GameSet>();
  const task = useTask();
  const panel = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone. Scrolling to the tall panel would hide its heading.
  useLayoutEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.closest("dialog")?.scrollTo(0, 0);
  }, [set]);
  const handOut = async (): Promise<void> => {
    const { puzzles } = isTest ? testsOf(list, batch, choices) : batch;
    const made = setOfBatch({ puzzles, title: batch.title });
    await noteHandedOut(made);
    setSet(made);
  };
  const has = (option: "undos" | "skipping"): boolean =>
    isTest ? option === "skipping" : batch.puzzles.some((puzzle) => hasOption(puzzle, option));
  const tick = (name: Switch, label: string, about: string): JSX.Element => (
    <Tick
      {...{ label, about }}
      checked={settings[name]}
      onChange={(on) => change({ [name]: on })}
    />
  );
  if (set) {
    return (
      <Dialog title={t("Your link is ready")} onClose={onClose}>
        <div ref={panel} class="create-set" tabIndex={-1}>
          <SetPanel set={set} />
        </div>
        <div class="row fill">
          <a class="button" href={resultsRoute({ listId: editing().id, code: encodeSetCode(set) })}>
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
  const count = batch.puzzles.length;
  const waits = list.stale && !isTest;
  return (
    <Dialog title={t("Share with a class")} onClose={onClose}>
      {count > 0 && (
        <Choice
          label={t("Pupils get")}
          options={["games", "test"]}
          names={{ games: t("Games|to hand out"), test: t("Spelling test") }}
          value={isTest ? "test" : "games"}
          onChange={(choice) => setIsTest(choice === "test")}
        />
      )}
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
      <div>
        {tick("hints", t("Hints"), t("Pupils may ask for help."))}
        {has("skipping") && tick("skipping", t("Skipping"), t("A skipped word counts as missed."))}
        {!isTest && tick("wordBank", t("Word bank"), t("Pupils see a list of the answers."))}
        {!isTest &&
          !settings.young &&
          tick("lowerCase", t("Lower case"), t("Small letters, for young readers."))}
        {!isTest && batch.puzzles.some(takesLantern) && (
          <Tick
            label={t("Lantern")}
            about={t("The board is dark, and lights up along the path.")}
            checked={Boolean(settings.lantern)}
            onChange={(on) => change({ lantern: on || undefined })}
          />
        )}
      </div>
      <div class="create-columns">
        {has("undos") && <UndoBudget undos={settings.undos} />}
        <Picker<string | undefined>
          label={t("Language of the buttons")}
          options={[[undefined, t("Each pupil’s own")], ...Object.entries(LANGUAGE_NAMES)]}
          value={settings.locale}
          onChange={(locale) => change({ locale })}
        />
      </div>
      {task.problem}
      <div class="row fill">
        <button type="button" class="button" onClick={onClose}>
          {t("Close")}
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={waits}
          onClick={() => waits || task.run(handOut)}
        >
          {t("Get the link")}
        </button>
      </div>
    </Dialog>
  );
}
