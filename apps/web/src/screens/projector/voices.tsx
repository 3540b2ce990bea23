import "../../ui/fields.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSpokenLanguages, useVoice } from "../../platform/speech.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { languageName } from "../create/language-name.ts";
import type { Spoken } from "../set/wording.ts";

/** Lets the teacher correct the languages that are read aloud, and says which has no voice. */
export function Voices(props: {
  languages: Spoken;
  onChoose: (change: Partial<Spoken>) => void;
}): JSX.Element {
  const { languages, onChoose } = props;
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton icon="settings" label={t("Voices")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("Voices")} onClose={close}>
          <p>{t("Only voices on this device are used, so no word is sent anywhere.")}</p>
          <Language
            label={t("Read clues in")}
            value={languages.clues}
            onChange={(clues) => onChoose({ clues })}
          />
          <Language
            label={t("Read answers in")}
            value={languages.answers}
            onChange={(answers) => onChoose({ answers })}
          />
          <button type="button" class="button primary" onClick={close}>
            {t("Done")}
          </button>
        </Dialog>
      )}
    </>
  );
}

function Language(props: {
  label: string;
  value: string;
  onChange: (language: string) => void;
}): JSX.Element {
  const { value } = props;
  const named = [...new Set([value, ...useSpokenLanguages()])].map((tag) => [
    languageName(tag),
    tag,
  ]);
  const hasVoice = useVoice(value) !== null;
  return (
    <div>
      <label class="field">
        {props.label}
        <select value={value} onChange={({ currentTarget }) => props.onChange(currentTarget.value)}>
          {named.sort().map(([name, tag]) => (
            <option key={tag} value={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {!hasVoice && (
        <p class="muted">
          {t("This device has no voice for {language}. You can add one in its speech settings.", {
            language: languageName(value),
          })}
        </p>
      )}
    </div>
  );
}
