import "../../ui/fields.css";
import { printable } from "@wordtangle/io";
import { RESULT_FILE_BYTES } from "@wordtangle/io/internal/results";
import { readResultsText } from "@wordtangle/io/results";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { FileButton, readUpTo } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useDrop } from "../../ui/use-drop.ts";
import { useTask } from "../../ui/use-task.tsx";
import { t } from "../../ui/words.ts";
import { type FiledCodes, type FiledFrom, fileResults } from "./inbox.ts";

/** A box takes seconds to lay out a paste this long, which is therefore added at once. */
const LONG_PASTE = 20_000;

/** The three ways in for results: any text with codes in it, a form's spreadsheet, and the camera. */
export function AddResults(
  props: FiledFrom & { onFiled: (filed: FiledCodes) => void },
): JSX.Element {
  const { listId, classId } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const task = useTask();
  const add = async (text: string): Promise<FiledCodes> => {
    const filed = await fileResults(text, props);
    props.onFiled(filed);
    return filed;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = box.current!;
    const text = field.value;
    task.run(async () => {
      if (!text.trim()) return field.focus();
      // The text stays if it has a damaged code, since the report points to its line.
      if ((await add(text)).problems.length === 0 && field.value === text) field.value = "";
    });
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length < LONG_PASTE || task.busy) return;
    event.preventDefault();
    task.run(() => add(text));
  };
  const open = (files: File[]): void =>
    task.run(async () => {
      const texts: string[] = [];
      for (const file of files) {
        const bytes = new Uint8Array(await readUpTo(file, RESULT_FILE_BYTES));
        texts.push(await readResultsText(bytes, printable(file.name)));
      }
      await add(texts.join("\n"));
    });
  const dropping = useDrop(open);
  const from = classId ? `/class/${classId}` : listId ? `/list/${listId}` : "";
  return (
    <form class={dropping ? "paste-results dropping" : "paste-results"} onSubmit={submit}>
      <label class="field">
        {t("Paste the pupils’ codes")}
        <textarea
          ref={box}
          dir="auto"
          rows={1}
          spellcheck={false}
          placeholder={t("Or whole emails")}
          onPaste={paste}
        />
      </label>
      <button type="submit" class="button" aria-disabled={task.busy}>
        {t("Add results")}
      </button>
      <div class="row fill">
        <FileButton label={t("Spreadsheet")} multiple onFiles={open} />
        <a class="button" href={`#/scan${from}`}>
          <Icon path="M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m3-3h10" />
          {t("Scan")}
        </a>
      </div>
      {task.problem}
    </form>
  );
}
