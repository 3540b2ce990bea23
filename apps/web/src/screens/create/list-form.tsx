import { isOfficeFile, printable } from "@wordtangle/io";
import type { ListReading, ListSource, ReadingChoices } from "@wordtangle/io/library";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Choice } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { Picker } from "./picker.tsx";

/** Takes the choices that have changed. One that is `undefined` goes back to being guessed. */
export type OnChoice = (change: ReadingChoices) => void;

const FIRST_ROWS = {
  automatic: { header: undefined, titleLine: undefined },
  header: { header: true, titleLine: undefined },
  title: { header: undefined, titleLine: true },
  entry: { header: false, titleLine: false },
} as const;

function firstRowOf({ header, titleLine }: ReadingChoices): keyof typeof FIRST_ROWS {
  if (titleLine) return "title";
  if (header === undefined) return "automatic";
  return header ? "header" : "entry";
}

/** An office file has cells, and so nothing to separate or decode. */
export function hasCells(source: ListSource | null | undefined): boolean {
  return source?.content instanceof Uint8Array && isOfficeFile(source.content);
}

/** Lets the author overrule the reader's guesses at a list's form. */
export function ListFormFields(props: {
  choices: ReadingChoices;
  onChange: OnChoice;
  source?: ListSource | null;
  children?: ComponentChildren;
}): JSX.Element {
  const { choices, onChange } = props;
  const yesOrNo = (name: "alternateLines" | "headings", label: string): JSX.Element => (
    <Choice
      label={label}
      options={["automatic", "yes", "no"]}
      names={{ automatic: t("Automatic"), yes: t("Yes"), no: t("No") }}
      value={choices[name] === undefined ? "automatic" : choices[name] ? "yes" : "no"}
      onChange={(choice) =>
        onChange({ [name]: choice === "automatic" ? undefined : choice === "yes" })
      }
    />
  );
  return (
    <details class="create-more">
      <summary>{t("Read the list another way")}</summary>
      <div class="stack">
        <Choice
          label={t("First row")}
          options={["automatic", "header", "title", "entry"]}
          names={{
            automatic: t("Automatic"),
            header: t("Header"),
            title: t("A title"),
            entry: t("A word"),
          }}
          value={firstRowOf(choices)}
          onChange={(row) => onChange(FIRST_ROWS[row])}
        />
        {!hasCells(props.source) && (
          <>
            <Sign
              label={t("Separator")}
              about={t("(a sign, or “tab”, “space” or “none”)")}
              value={choices.separator}
              onChange={(separator) => onChange({ separator })}
            />
            <Sign
              label={t("Between entries on one line")}
              about={t("(a sign, or “none”)")}
              value={choices.entrySeparator}
              onChange={(entrySeparator) => onChange({ entrySeparator })}
            />
          </>
        )}
        {yesOrNo("alternateLines", t("Every second line is a clue"))}
        {yesOrNo("headings", t("Headings begin weeks or units"))}
        {props.children}
      </div>
    </details>
  );
}

function Sign(props: {
  label: string;
  about: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  useLayoutEffect(() => setTyped(props.value ?? ""), [props.value]);
  return (
    <label class="field">
      <span>
        {props.label} <span class="muted">{props.about}</span>
      </span>
      <input
        type="text"
        placeholder={t("Automatic")}
        spellcheck={false}
        autocapitalize="off"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value || undefined)}
      />
    </label>
  );
}

/** The choice of sheet. Not drawn unless a workbook has several. */
export function SheetPicker(props: {
  reading: ListReading;
  onChange: OnChoice;
}): JSX.Element | null {
  const { sheets, choices } = props.reading;
  if (sheets.length < 2) return null;
  return (
    <Picker<string | undefined>
      label={t("Sheet")}
      options={[
        [undefined, t("Every sheet")],
        ...sheets.map((name) => [name, printable(name)] as const),
      ]}
      value={choices.sheet}
      onChange={(sheet) => props.onChange({ sheet })}
    />
  );
}
