import { LANGUAGE_NAMES } from "virtual:language-names";
import { type GamePuzzle, type Message, messageOf } from "@wordtangle/core";
import type { Batch } from "@wordtangle/io/internal/library";
import type { SheetOptions } from "@wordtangle/io/pages";
import { setLink } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { linkTo } from "../../platform/address.ts";
import { previewWorksheets, printWorksheets } from "../../platform/print.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DialogFooter } from "../../ui/dialog-footer.tsx";
import { Choice } from "../../ui/fields.tsx";
import { say } from "../../ui/say.ts";
import { sharedValue } from "../../ui/shared-value.ts";
import { useAsync } from "../../ui/use-async.ts";
import { useProgress } from "../../ui/use-progress.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { interfaceLanguage, t, tn } from "../../ui/words.ts";
import { type BatchDialogProps, requireFewEnough } from "./batch.ts";
import { editing } from "./open-lists.ts";
import { noteHandedOut, saveWorksheets, setOfBatch } from "./outputs.ts";
import { Picker } from "./picker.tsx";
import { isPuzzleSheet, type Sheet, SheetChoice, toPrint, usualSheet } from "./sheet-choice.tsx";
import { Tick } from "./tick.tsx";
import { WholeNumber } from "./whole-number.tsx";

/** The choices that start afresh each time the dialog opens. */
interface Extras extends Required<Pick<SheetOptions, "versions" | "locale">> {
  readonly sheet: Sheet;
  readonly code: "none" | "game" | "set";
}

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|PR)\b/;
const MOST_VERSIONS = 100;

/** The choices that last until the page is closed. */
const usual = sharedValue<Required<Pick<SheetOptions, "paper" | "key">>>({
  paper: LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
  key: true,
});

function optionsFor(batch: Batch, { sheet, code, ...extras }: Extras): SheetOptions {
  const { wordBank, lowerCase, young } = editing().list.get().settings;
  return {
    ...usual.get(),
    ...extras,
    lowerCase,
    young,
    as: sheet === "dictation" ? "test" : sheet,
    dictation: sheet === "dictation",
    // A word bank would give a test's answers away.
    wordBank: wordBank && isPuzzleSheet(sheet),
    ...(code === "game" && { baseUrl: linkTo("") }),
    ...(code === "set" && { link: setLink(setOfBatch(batch), linkTo("")) }),
  };
}

/** Asks how the worksheets should be, and prints them or saves them as a PDF. */
export default function PrintDialog({ batch, onClose }: BatchDialogProps): JSX.Element {
  const { paper, key } = usual.use();
  const [extras, setExtras] = useState((): Extras => {
    const { locale = interfaceLanguage().split("-")[0]! } = editing().list.get().settings;
    return { versions: 1, locale, sheet: usualSheet(batch), code: "none" };
  });
  const { sheet } = extras;
  const puzzles = useMemo(() => toPrint(batch, sheet), [batch, sheet]);
  const [notes, setNotes] = useState<readonly Message[]>([]);
  const task = useTask();
  const progress = useProgress(t("Making it…"));
  const finish = (output: (options: SheetOptions) => Promise<readonly Message[]>): void =>
    task.run(async () => {
      setNotes([]);
      requireFewEnough({ puzzles });
      const options = optionsFor(batch, extras);
      if (extras.code === "set") await noteHandedOut(setOfBatch(batch));
      const warnings = await output(options).finally(progress.end);
      if (warnings.length > 0) setNotes(warnings);
      else onClose();
    });
  const print = async (given: SheetOptions): Promise<Message[]> => {
    const warnings: Message[] = [];
    const options = { ...given, onProgress: progress.show };
    await printWorksheets(puzzles, { ...options, onWarning: (one) => warnings.push(one) });
    return warnings;
  };
  const savePdf = (options: SheetOptions): Promise<readonly Message[]> =>
    saveWorksheets({ ...batch, puzzles }, options, progress.show).catch(async (error) => {
      if (!error.code?.startsWith("font.")) throw error;
      const advice = messageOf(
        t("These letters need this device’s own fonts. In the print window, choose “Save as PDF”."),
      );
      setNotes([advice]);
      return [advice, ...(await print(options))];
    });
  const count = isPuzzleSheet(sheet) ? puzzles.length : 1;
  return (
    <Dialog title={tn("Print a worksheet", "Print {count} games", { count })} onClose={onClose}>
      <SheetChoice
        batch={batch}
        value={sheet}
        onChange={(sheet) => setExtras({ ...extras, sheet, code: "none" })}
      />
      <div class="create-print">
        <FirstPage batch={batch} puzzles={puzzles} extras={extras} />
        <div class="stack">
          <Choice
            label={t("Paper")}
            options={["a4", "letter"]}
            names={{ a4: "A4", letter: t("Letter|the paper size") }}
            value={paper}
            onChange={(paper) => usual.set({ paper, key })}
          />
          {sheet !== "look-cover" && (
            <Tick
              label={t("Answer key")}
              checked={key}
              onChange={(key) => usual.set({ paper, key })}
            />
          )}
        </div>
      </div>
      <MoreChoices extras={extras} onChange={(part) => setExtras({ ...extras, ...part })} />
      {progress.bar}
      <div role="status" class="create-print-notes">
        {[...new Set(notes.map(say))].map((note) => (
          <p key={note} class="create-doubt">
            {note}
          </p>
        ))}
      </div>
      <DialogFooter
        task={task}
        action={task.busy ? t("Making it…") : t("Print")}
        onAction={() => finish(print)}
        cancel={t("Close")}
        onCancel={onClose}
      >
        <button
          type="button"
          class="button"
          aria-disabled={task.busy}
          onClick={() => finish(savePdf)}
        >
          {t("Save PDF")}
        </button>
      </DialogFooter>
    </Dialog>
  );
}

function MoreChoices(props: {
  extras: Extras;
  onChange: (part: Partial<Extras>) => void;
}): JSX.Element {
  const { extras, onChange } = props;
  return (
    <details class="create-more">
      <summary>{t("Versions, language and QR code")}</summary>
      <div class="stack">
        <WholeNumber
          label={t("Different versions")}
          value={extras.versions}
          max={MOST_VERSIONS}
          onChange={(versions) => onChange({ versions })}
        />
        <Picker
          label={t("Language of the instructions")}
          options={Object.entries(LANGUAGE_NAMES)}
          value={extras.locale}
          onChange={(locale) => onChange({ locale })}
        />
        <Choice
          label={t("QR code to play on a screen")}
          options={isPuzzleSheet(extras.sheet) ? ["none", "game", "set"] : ["none", "game"]}
          names={{ none: t("None"), game: t("Each game"), set: t("Class link") }}
          value={extras.code}
          onChange={(code) => onChange({ code })}
        />
      </div>
    </details>
  );
}

/** The first worksheet in small, as the choices would have it. */
function FirstPage(props: {
  batch: Batch;
  puzzles: readonly GamePuzzle[];
  extras: Extras;
}): JSX.Element {
  const { batch, puzzles, extras } = props;
  const holder = useRef<HTMLDivElement>(null);
  const { value: pages } = useAsync(async () => {
    const options = { ...optionsFor(batch, extras), versions: 1, key: false };
    // A sheet holds many Jumbles, but no more than these.
    return previewWorksheets(puzzles.slice(0, 12), options);
  }, [extras, usual.get().paper]);
  useLayoutEffect(() => holder.current!.replaceChildren(...(pages ?? []).slice(0, 1)), [pages]);
  return <div ref={holder} class="create-sheet" aria-hidden="true" />;
}
