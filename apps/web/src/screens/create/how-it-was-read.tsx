import type { Message } from "@wordtangle/core";
import { doubtsOf } from "@wordtangle/io/internal/library";
import type { ListReading, SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { say } from "../../ui/say.ts";
import { t, tn } from "../../ui/words.ts";
import { ColumnPickers, columnOptions, Notes } from "./columns.tsx";
import { hasCells, ListFormFields, SheetPicker } from "./list-form.tsx";
import { LanguagePicker } from "./more-options.tsx";
import { Picker } from "./picker.tsx";

import type { Reader } from "./use-reading.ts";

/** The encodings that are always offered, besides those that the reader thinks likely. */
const encodingNames = (): Record<string, string> => ({
  "utf-8": "Unicode",
  "windows-1252": t("Western European"),
  "windows-1250": t("Central European"),
  "windows-1251": t("Cyrillic"),
  "windows-1253": t("Greek"),
  "windows-1254": t("Turkish"),
  "windows-1255": t("Hebrew"),
  "windows-1256": t("Arabic"),
  "windows-1257": t("Baltic"),
  shift_jis: t("Japanese"),
  gbk: t("Simplified Chinese"),
  big5: t("Traditional Chinese"),
  "euc-kr": t("Korean"),
  macintosh: "Mac Roman",
});

/** What the reader made of a list's source, what it was unsure of, and ways to overrule it. */
export function HowItWasRead({ list, reader }: { list: SavedList; reader: Reader }): JSX.Element {
  const { source } = list;
  const reading = list.reading!;
  const { columns, choices, aside } = reading;
  if (!source || columns.length === 0) return <Notes notes={reading.notes} />;
  const isFile = typeof source.content !== "string";
  const extraColumn = (name: "groupColumn" | "partOfSpeechColumn", label: string): JSX.Element => (
    <Picker<string | number | undefined>
      label={label}
      options={[[undefined, t("Automatic")], ["none", t("None")], ...columnOptions(columns)]}
      value={choices[name]}
      onChange={(column) => reader.choose({ [name]: column })}
    />
  );
  return (
    <>
      <Doubts list={list} />
      {columns.length > 1 && <ColumnPickers reading={reading} reader={reader} />}
      {aside.length > 0 && (
        <p class="create-doubt">
          {tn(
            "Read this way, the list has no place for one of your edits. It returns if you choose as before.",
            "Read this way, the list has no place for {count} of your edits. They return if you choose as before.",
            { count: aside.length },
          )}
        </p>
      )}
      <ListFormFields choices={choices} source={source} onChange={reader.choose}>
        <SheetPicker reading={reading} onChange={reader.choose} />
        {columns.length > 1 && (
          <div class="create-columns">
            {extraColumn("groupColumn", t("Week or unit column"))}
            {extraColumn("partOfSpeechColumn", t("Part of speech column"))}
          </div>
        )}
        {isFile && !hasCells(source) && (
          <Picker<string | undefined>
            label={t("Encoding")}
            options={[[undefined, t("Automatic")], ...encodingsFor(reading)]}
            value={choices.encoding}
            onChange={(encoding) => reader.choose({ encoding })}
          />
        )}
      </ListFormFields>
      <Notes notes={reading.notes.filter((note) => !isPlainToSee(note))} />
    </>
  );
}

/** The pickers show which columns were taken. */
function isPlainToSee(note: Message): boolean {
  if (note.code === "list.on-sheet") return isPlainToSee(note.values.cause);
  return note.code === "list.answer-column" || note.code === "list.clue-column";
}

function encodingsFor({ encodings, choices }: ListReading): [string, string][] {
  const others = [...encodings, choices].flatMap(({ encoding }) => (encoding ? [encoding] : []));
  const names = encodingNames();
  return [...new Set([...Object.keys(names), ...others])].map((encoding) => {
    const name = names[encoding] ? `${names[encoding]} (${encoding})` : encoding;
    const sample = encodings.find((each) => each.encoding === encoding)?.sample;
    return [encoding, sample ? `${name}: ${sample}` : name];
  });
}

function Doubts({ list }: { list: SavedList }): JSX.Element | null {
  const doubts = doubtsOf(list);
  if (doubts.length === 0) return null;
  return (
    <div id="create-doubts" class="create-doubt stack" tabIndex={-1}>
      {doubts.map((doubt, at) => (
        <div key={at} class="stack">
          <p>{say(doubt)}</p>
          {doubt.code === "language-unsure" && <LanguagePicker list={list} />}
        </div>
      ))}
    </div>
  );
}
