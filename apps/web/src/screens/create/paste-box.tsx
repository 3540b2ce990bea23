import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { ListForm } from "./draft.ts";
import { edit } from "./draft-store.ts";
import { ListFormFields } from "./list-form.tsx";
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

const PLACEHOLDER = `comet - An icy visitor with a tail
orbit - The path of a moon
galaxy
eclipse`;

/** The first step: paste, type or open a list. */
export function PasteBox({ text, reader }: { text: string; reader: Reader }): JSX.Element {
  const [form, setForm] = useState<ListForm>();
  const setText = (pasted: string): void => edit((draft) => ({ ...draft, pasted }));
  const submit = (event: Event): void => {
    event.preventDefault();
    reader.openText(text, form);
  };
  return (
    <form class="card stack create-paste" onSubmit={submit}>
      <div>
        <h2>Turn any word list into a puzzle</h2>
        <p class="muted">Get a link to share and a worksheet to print. Nothing is uploaded.</p>
      </div>
      <label class="field">
        <span>
          Paste your words <span class="muted">(clues are optional)</span>
        </span>
        <textarea
          dir="auto"
          required
          spellcheck={false}
          autocapitalize="off"
          placeholder={PLACEHOLDER}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {reader.problem && (
        <p class="problem" role="alert">
          {reader.problem}
        </p>
      )}
      {(reader.problem || form) && <ListFormFields form={form} onChange={setForm} />}
      <button type="submit" class="button primary">
        {reader.busy ? "Reading…" : "Make my puzzle"}
        <Icon name="next" />
      </button>
      <div class="row fill">
        <FileButton label="Open a file" onFiles={([file]) => reader.openFile(file!, form)} />
        {text === "" && (
          <button type="button" class="button" onClick={() => reader.openText(EXAMPLE)}>
            Example
          </button>
        )}
      </div>
      <p class="muted center">
        Takes spreadsheet cells, CSV, Quizlet and Anki exports, and WordTangle game files.
      </p>
    </form>
  );
}
