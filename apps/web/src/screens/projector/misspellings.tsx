import "./misspellings.css";
import { type ComparedLetter, directionOf } from "@wordtangle/core";
import { differenceOf } from "@wordtangle/core/internal";
import {
  assignmentOf,
  idOfSetCode,
  type MisspeltWord,
  misspeltWords,
  ownWork,
  readClassBook,
  tableOf,
} from "@wordtangle/io/internal/results";
import { isListId } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { ClueText } from "../../games/common/clue-text.tsx";
import { library } from "../../platform/library.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t, tn } from "../../ui/words.ts";
import { assignmentRoute } from "../classes/routes.ts";
import { resultsRoute } from "../results/results-link.tsx";
import { languagesIn, type Spoken, titleOfSet } from "../set/wording.ts";
import { Slides } from "./slides.tsx";

/** Past this many characters, a clue or a spelling is set smaller. */
const LONG = 40;

/** A set's results, or only one class's, and the address of their table. */
async function readResults([listId, id, classId]: ScreenProps["args"]) {
  const sets = isListId(listId) ? await library.sets(listId) : [];
  const handedOut = sets.find(({ code }) => id && idOfSetCode(code) === id);
  if (!handedOut) return null;
  const assignment = assignmentOf(handedOut, sets);
  if (!classId) return { assignment, back: resultsRoute(handedOut) };
  const book = await readClassBook(library, classId);
  const column = book?.work.findIndex((work) => work.id === assignment.id) ?? -1;
  if (!book || column < 0) return null;
  return { assignment: ownWork(book, column), back: assignmentRoute(classId, assignment.id) };
}

/** #/misspellings/LIST/SET[/CLASS]: how a class misspelt each word, on the whiteboard and with no names. */
export default function MisspellingsScreen({ args }: ScreenProps): JSX.Element | null {
  const { value, error } = useAsync(async () => {
    const results = await readResults(args);
    if (!results) return { words: [] };
    const { assignment, back } = results;
    const set = assignment.sets[0]!;
    const words = misspeltWords(tableOf(assignment));
    return { words, set, languagesOf: languagesIn(set), back };
  }, []);
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!value) return null;
  if (!value.set || value.words.length === 0) {
    return <ErrorPage message={t("This browser has no misspellings of that set.")} />;
  }
  const { words, set, languagesOf, back } = value;
  return (
    <Slides
      title={titleOfSet(set)}
      back={back}
      words={words.length}
      slide={(at, answered) => (
        <Misspelt
          place={t("Word {round} of {rounds}", { round: at + 1, rounds: words.length })}
          word={words[at]!}
          answered={answered}
          languages={languagesOf(words[at]!.game)}
        />
      )}
    />
  );
}

/** The class first says what is wrong with each spelling. The answer then marks it. */
function Misspelt(props: {
  place: string;
  word: MisspeltWord;
  answered: boolean;
  languages: Spoken;
}): JSX.Element {
  const { word, answered, languages } = props;
  const { text, clue, misspellings } = word;
  const compared = (wrote: string) =>
    differenceOf({ wrote, text, right: false }, languages.answers);
  const [commonest] = misspellings;
  const isLong = misspellings.some(({ wrote }) => wrote.length > LONG);
  return (
    <div class="slide misspelt" data-one-row aria-live="polite">
      <div class="slide-text">
        <h2>{props.place}</h2>
        <p
          class={clue.length > LONG ? "slide-clue long" : "slide-clue"}
          dir="auto"
          lang={languages.clues}
        >
          <ClueText clue={clue || t("What went wrong?")} />
        </p>
      </div>
      <ul class={isLong ? "long" : undefined} aria-label={t("Commonest misspellings")}>
        {misspellings.map(({ wrote, count, masked }) => (
          <li key={wrote}>
            <bdi lang={languages.answers}>
              {answered && !masked ? <Letters letters={compared(wrote).wrote} /> : wrote}
            </bdi>
            <small>{tn("1 pupil", "{count} pupils", { count })}</small>
          </li>
        ))}
      </ul>
      <div class="slide-answer slide-line">
        {answered && (
          <p dir={directionOf(text)} lang={languages.answers}>
            {commonest?.masked ? (
              text
            ) : (
              <RightWord text={text} letters={compared(commonest!.wrote).word} />
            )}
          </p>
        )}
      </div>
    </div>
  );
}

/** The word as it is written, with the letters marked that its commonest misspelling lacks. */
function RightWord(props: { text: string; letters: readonly ComparedLetter[] }): JSX.Element {
  const { text, letters } = props;
  const form = letters.map(({ letter }) => letter).join("");
  const at = text.indexOf(form);
  if (at < 0) return <>{text}</>;
  return (
    <>
      {text.slice(0, at)}
      <Letters letters={letters} />
      {text.slice(at + form.length)}
    </>
  );
}

function Letters({ letters }: { letters: readonly ComparedLetter[] }): JSX.Element {
  return (
    <>{letters.map(({ letter, same }, at) => (same ? letter : <mark key={at}>{letter}</mark>))}</>
  );
}
