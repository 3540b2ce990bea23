import "../../../ui/fields.css";
import type { PracticeMove, PracticeOverview, WordProgress } from "@wordtangle/core";
import { withoutAccents } from "@wordtangle/core/internal";
import type { Spoken } from "@wordtangle/io/internal/sets";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate } from "../../../platform/clock.ts";
import { useShowMore } from "../../../ui/use-show-more.ts";
import { t } from "../../../ui/words.ts";
import { stateNames } from "../known-bar.tsx";
import { WordLine } from "../word-line.tsx";

const PAGE_WORDS = 30;

const plain = (text: string): string => withoutAccents(text).toLowerCase();

function noteOn({ state, due }: WordProgress, today: string): string {
  const name = stateNames()[state];
  if (!due) return name;
  if (due === today) return t("{state} · due today", { state: name });
  const day = formatDate(due, { day: "numeric", month: "short" });
  return t("{state} · due {day}", { state: name, day });
}

/** Every word of a list, folded away, with a button that sets it aside or brings it back. */
export function AllWords(props: {
  overview: PracticeOverview;
  languages: Spoken;
  play(move: PracticeMove): void;
}): JSX.Element {
  const { words, day } = props.overview;
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE_WORDS);
  // Words that were set aside on arrival come first, and no row moves under a finger after that.
  const [first] = useState(
    () => new Set(words.filter(({ state }) => state === "aside").map(({ key }) => key)),
  );
  const wanted = plain(search.trim());
  const found = words
    .filter(({ text, clue }) => !wanted || plain(`${text} ${clue}`).includes(wanted))
    .sort((a, b) => Number(first.has(b.key)) - Number(first.has(a.key)));
  const { list, showMore } = useShowMore<HTMLUListElement>(() => setShown(shown * 3), shown);
  return (
    <details class="card practice-words">
      <summary>
        <h2>{t("All words")}</h2>
      </summary>
      {words.length > PAGE_WORDS && (
        <label class="field">
          {t("Find a word")}
          <input
            type="search"
            dir="auto"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        </label>
      )}
      <ul ref={list} class="word-outcomes">
        {found.slice(0, shown).map((word) => {
          const { key, text, state } = word;
          const isAside = state === "aside";
          return (
            <li key={key}>
              <i data-state={state} />
              <WordLine word={word} languages={props.languages}>
                {noteOn(word, day)}
              </WordLine>
              <button
                type="button"
                class="tool"
                data-once
                onClick={() => props.play({ type: isAside ? "bring-back" : "set-aside", key })}
              >
                {isAside ? t("Bring back") : t("Set aside|a word")}{" "}
                <span class="unseen">{text}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <p class="muted center" role="status">
        {found.length === 0 && t("No word matches.")}
      </p>
      {found.length > shown && (
        <button type="button" class="button" onClick={showMore}>
          {t("More words")}
        </button>
      )}
    </details>
  );
}
