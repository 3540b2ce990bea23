import "./skip.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { Confirm } from "./confirm.tsx";

/** The button that gives up one word, after asking, unless it is `free`. */
export function Skip({ onSkip, free }: { onSkip: () => void; free?: boolean }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button skip" onClick={() => (free ? onSkip() : setAsking(true))}>
        <Icon path="m5 6 6 6-6 6m8-12 6 6-6 6" />
        {t("Skip")}
      </button>
      {asking && (
        <Confirm
          title={t("Skip this word?")}
          text={t("You will see the word. It will count as missed.")}
          action={t("Show the word")}
          onConfirm={onSkip}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
