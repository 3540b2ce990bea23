import { LIMITS } from "@wordtangle/core";
import type { JSX, RefObject } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { isComposing } from "../common/composing.ts";

/** The text field and its row of special letters. It keeps its own text, so a key redraws nothing. */
export function AnswerField(props: {
  field: RefObject<HTMLInputElement | null>;
  label: string;
  placeholder: string;
  language: string;
  direction: "rtl" | undefined;
  keys: readonly string[];
  onType: () => void;
  onAnswer: (text: string) => void;
}): JSX.Element {
  const { field, language, direction = "ltr" } = props;
  const insert = (letter: string): void => {
    const input = field.current!;
    input.setRangeText(letter, input.selectionStart!, input.selectionEnd!, "end");
    props.onType();
  };
  // There is no form, since a browser may submit one on the Enter that ends a composition.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    if (!event.repeat) props.onAnswer(field.current!.value);
  };
  return (
    <>
      <div class="spell-field">
        <input
          ref={field}
          lang={language}
          dir={direction}
          aria-label={props.label}
          placeholder={props.placeholder}
          maxLength={LIMITS.writtenCharacters}
          autocomplete="off"
          autocapitalize="off"
          // In this case it is set as an attribute. As a property, "off" would count as true.
          autoCorrect="off"
          spellcheck={false}
          enterKeyHint="go"
          onInput={props.onType}
          onKeyDown={onKeyDown}
        />
        <button
          type="button"
          class="button primary"
          aria-label={t("Check|a spelling")}
          title={t("Check|a spelling")}
          data-once
          onClick={() => props.onAnswer(field.current!.value)}
        >
          <Icon name="check" />
        </button>
      </div>
      {props.keys.length > 0 && (
        // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot scroll as a row in WebKit
        <div class="spell-keys" role="group" aria-label={t("Special letters")} dir={direction}>
          {props.keys.map((letter) => (
            <button key={letter} type="button" lang={language} onClick={() => insert(letter)}>
              {letter}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
