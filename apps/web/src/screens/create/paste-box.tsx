import type { ReadingChoices } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/problem.tsx";
import { t } from "../../ui/words.ts";
import { ListFormFields } from "./list-form.tsx";
import { editing } from "./open-lists.ts";
import type { Reader } from "./use-reading.ts";

const EXAMPLE = `# title: Space
comet - An icy visitor with a tail
orbit - The path of a moon or a satellite
Saturn - The planet famous for its rings
galaxy - The Milky Way is one
eclipse - When the Moon hides the Sun
crater - The dent left by a meteorite
gravity - What keeps your feet on the ground
rocket - It lifts off after a countdown`;

/** The first step: paste, type or open a list. */
export function PasteBox({ text, reader }: { text: string; reader: Reader }): JSX.Element {
  const [form, setForm] = useState<ReadingChoices>();
  const setText = (pasted: string): void => editing().edit((list) => ({ ...list, pasted }));
  const submit = (event: Event): void => {
    event.preventDefault();
    reader.openText(text, form);
  };
  return (
    <form class="card stack create-paste" onSubmit={submit}>
      <div>
        <h2>{t("Turn any word list into a puzzle")}</h2>
        <p class="muted">
          {t("Practise it, set it for a class, or print it. Nothing is uploaded.")}
        </p>
      </div>
      <label class="field">
        <span>
          {t("Paste your words")} <span class="muted">{t("(clues are optional)")}</span>
        </span>
        <textarea
          dir="auto"
          required
          spellcheck={false}
          autocapitalize="off"
          placeholder={t(
            "comet - An icy visitor with a tail\norbit - The path of a moon\ngalaxy\neclipse",
          )}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Problem>{reader.problem}</Problem>
      {(reader.problem || form) && (
        <ListFormFields
          choices={form ?? {}}
          onChange={(change) => setForm({ ...form, ...change })}
        />
      )}
      <button type="submit" class="button primary">
        {reader.busy ? t("Reading…") : t("Make my puzzle")}
        <Icon name="next" />
      </button>
      <div class="row fill">
        <FileButton
          label={t("Open a file")}
          multiple
          onFiles={(files) => reader.openFiles(files, form)}
        />
        {text === "" && (
          <button type="button" class="button" onClick={() => reader.openText(EXAMPLE)}>
            {t("Example")}
          </button>
        )}
      </div>
      <p class="muted center">
        {t(
          "Takes Excel, Word and LibreOffice files, CSV, Quizlet and Anki exports, and WordTangle’s own links and game files.",
        )}
      </p>
    </form>
  );
}
