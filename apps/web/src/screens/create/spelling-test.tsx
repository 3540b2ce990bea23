import { type Accents, messageOf, type SpellPrompt } from "@wordtangle/core";
import { withoutAccents } from "@wordtangle/core/internal";
import { type Batch, languageOf } from "@wordtangle/io/internal/library";
import { spellLanguages } from "@wordtangle/io/internal/sets";
import { type ListedWord, type SavedList, spellWordsOf } from "@wordtangle/io/library";
import { type MadeSpell, makeSpell, type SpellDirection } from "@wordtangle/io/make";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Choice } from "../../ui/fields.tsx";
import { say } from "../../ui/say.ts";
import { interfaceLanguage, t, tn } from "../../ui/words.ts";
import type { ForClass } from "./batch.ts";
import { languageName } from "./language-name.ts";
import { LanguagePicker } from "./more-options.tsx";

/** How a test is given. It is chosen as a list is handed out, and the saved list does not change. */
export interface TestChoices {
  readonly prompt: SpellPrompt;
  readonly accents: Accents;
  readonly direction: SpellDirection;
}

const PROMPTS = ["clue", "voice", "both"] as const;

export const USUAL_TEST: TestChoices = {
  prompt: "clue",
  accents: "strict",
  direction: "forward",
};

/** The test that an address asks for, if it asks for one. */
export function testIn(parts: ForClass): TestChoices | undefined {
  const prompt = PROMPTS.find((each) => each === parts?.[0]);
  return (
    prompt && { ...USUAL_TEST, prompt, accents: parts![1] === "lenient" ? "lenient" : "strict" }
  );
}

type Scope = Pick<Batch, "title" | "covers">;

/** Of the words that are left out, this many are named. */
const MOST_NAMED = 5;

const wordsIn = (list: SavedList, { covers }: Scope): ListedWord[] =>
  spellWordsOf(list).words.filter(covers);

const cluesIn = (words: readonly ListedWord[]): number => words.filter(({ clue }) => clue).length;

/** A batch's words as tests. Throws an `InputError` if there are none, or too many. */
export function testsOf(list: SavedList, scope: Scope, choices: TestChoices): MadeSpell {
  const words = wordsIn(list, scope);
  const asked =
    cluesIn(words) > 0 ? choices : ({ ...choices, prompt: "voice", direction: "forward" } as const);
  return makeSpell(words, { ...asked, title: scope.title, language: languageOf(list) });
}

/** The choices that bear on these words, and what would come of them. */
export function TestOptions(props: {
  list: SavedList;
  scope: Scope;
  choices: TestChoices;
  onChange: (choices: TestChoices) => void;
}): JSX.Element {
  const { list, scope, choices } = props;
  const change = (part: Partial<TestChoices>): void => props.onChange({ ...choices, ...part });
  const words = useMemo(() => wordsIn(list, scope), [list]);
  const texts = words
    .map(({ text, clue }) => (choices.direction === "forward" ? text : text + clue))
    .join();
  const isSpoken = choices.prompt !== "clue" || cluesIn(words) < words.length;
  return (
    <>
      {cluesIn(words) > 0 && (
        <>
          <Choice
            label={t("Ask with")}
            options={PROMPTS}
            names={{ clue: t("The clue"), voice: t("A voice"), both: t("Both|a clue and a voice") }}
            value={choices.prompt}
            onChange={(prompt) => change({ prompt })}
          />
          <Choice
            label={t("Pupils write")}
            options={["forward", "reverse", "both"]}
            names={{
              forward: t("The word"),
              reverse: t("The clue"),
              both: t("Both|the word and the clue"),
            }}
            value={choices.direction}
            onChange={(direction) => change({ direction })}
          />
        </>
      )}
      {withoutAccents(texts) !== texts && (
        <Choice
          label={t("A wrong accent")}
          options={["strict", "lenient"]}
          names={{ strict: t("Counts as wrong"), lenient: t("Is let through") }}
          value={choices.accents}
          onChange={(accents) => change({ accents })}
        />
      )}
      {isSpoken && <LanguagePicker list={list} />}
      <Outline {...props} isSpoken={isSpoken} />
    </>
  );
}

/** How many words there are, the voice that will be used, and the words that are left out. */
function Outline(props: {
  list: SavedList;
  scope: Scope;
  choices: TestChoices;
  isSpoken: boolean;
}): JSX.Element {
  const { list, scope, choices } = props;
  const { made, refusal } = useMemo(() => {
    try {
      return { made: testsOf(list, scope, choices) };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  }, [list, choices]);
  if (!made) return <p class="problem">{say(refusal)}</p>;
  const { puzzles, placed, skipped } = made;
  const { answers } = spellLanguages(puzzles[0]!, interfaceLanguage());
  const language = languageName(answers.split("-")[0]!);
  return (
    <div class="stack" aria-live="polite">
      <p class="muted">
        {tn("1 word to write from memory.", "{count} words to write from memory.", {
          count: placed.length,
        })}{" "}
        {props.isSpoken &&
          t(
            "The voice speaks {language}. A device with no such voice shows the clue, or else the word for a moment.",
            { language },
          )}
      </p>
      {skipped.length > 0 && (
        <div class="problem">
          {tn("1 question is left out", "{count} questions are left out", {
            count: skipped.length,
          })}
          {skipped.slice(0, MOST_NAMED).map(({ line, text, detail }) => (
            <p key={line} class="muted">
              <bdi>{text}</bdi>: {say(detail!)}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
