import type { EncodingCandidate } from "@wordtangle/io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "./words.ts";
import "./link-button.css";
import "./which-spelling.css";

const LIKELY = 3;

interface Props {
  /** The likeliest first. */
  readonly readings: readonly EncodingCandidate[];
  readonly onChoose: (encoding: string) => void;
}

/** Asks in which encoding a file is, by showing some of its words as each would spell them. */
export function WhichSpelling({ readings, onChoose }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const distinct = readings.filter(
    ({ sample }, at) => readings.findIndex((each) => each.sample === sample) === at,
  );
  return (
    <fieldset class="which-spelling">
      <legend>
        {t("The file does not say how its letters are stored. Which is spelt right?")}
      </legend>
      {distinct.slice(0, showsAll ? undefined : LIKELY).map(({ encoding, sample }, at) => (
        <button
          key={encoding}
          ref={at === LIKELY ? takeFocus : undefined}
          type="button"
          class="button"
          onClick={() => onChoose(encoding)}
        >
          <bdi>{sample}</bdi>
        </button>
      ))}
      {!showsAll && distinct.length > LIKELY && (
        <button type="button" class="link-button" onClick={() => setShowsAll(true)}>
          {t("None of these")}
        </button>
      )}
    </fieldset>
  );
}

/** The button that was pressed is gone, and this one stands in its place. */
function takeFocus(button: HTMLElement | null): void {
  button?.focus();
}
