import { type FiledSet, setInCode } from "@wordtangle/io/internal/results";
import type { HandedOut } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { libraryChanged } from "../../platform/library.ts";
import { say, sayError } from "../../ui/say.ts";
import { warn } from "../../ui/warnings.tsx";
import { t, tn } from "../../ui/words.ts";
import { titleOfSet } from "../set/wording.ts";
import { type FiledCodes, inbox } from "./inbox.ts";
import { PracticeReport } from "./practice-report.tsx";
import { resultsRoute } from "./results-link.tsx";

/** The most codes that are reported one by one. */
const MOST_REPORTED = 50;

/** What became of the codes that were last given. `shown` are the sets on screen. */
export function Report({
  filed,
  shown,
}: {
  filed: FiledCodes;
  shown: readonly HandedOut[];
}): JSX.Element {
  const { sets, repeats, foreign, problems } = filed;
  const shownAs = ({ handedOut }: FiledSet): HandedOut | undefined =>
    shown.find(({ code, listId }) => code === handedOut.code && listId === handedOut.listId);
  const added = sets.filter(shownAs).flatMap((set) => set.added);
  const faults = [
    ...problems.map((problem) => ({ ...problem, why: say(problem) })),
    ...foreign.map(({ line, name }) => ({
      line,
      text: "",
      why: t("The result of {name} is for a set that is not in this browser.", { name }),
    })),
  ].sort((a, b) => a.line - b.line);
  if (sets.length + faults.length === 0 && !filed.practice)
    return <p>{t("There is no result code in that text.")}</p>;
  return (
    <>
      {added.length > 0 && (
        <p>
          {added.length === 1
            ? t("Added the result of {name}.", { name: added[0]!.name })
            : tn("Added 1 result.", "Added {count} results.", { count: added.length })}
        </p>
      )}
      {sets.map((set) => {
        const onScreen = shownAs(set);
        return onScreen ? (
          <LeftOut key={onScreen.code} {...set} handedOut={onScreen} />
        ) : (
          <Elsewhere key={set.handedOut.code} {...set} />
        );
      })}
      {filed.practice && <PracticeReport {...filed.practice} />}
      {repeats > 0 && (
        <p>
          {tn(
            "1 code came more than once, and counts once.",
            "{count} codes came more than once, and count once.",
            { count: repeats },
          )}
        </p>
      )}
      {faults.length > 0 && (
        <ul class="problem">
          {faults.slice(0, MOST_REPORTED).map(({ line, why, text }, at) => (
            <li key={at}>
              {t("Line {line}: {problem}", { line, problem: why })} <code dir="auto">{text}</code>
            </li>
          ))}
          {faults.length > MOST_REPORTED && (
            <li>
              {tn("1 more code was not counted.", "{count} more codes were not counted.", {
                count: faults.length - MOST_REPORTED,
              })}
            </li>
          )}
        </ul>
      )}
    </>
  );
}

function Elsewhere({ handedOut, added }: FiledSet): JSX.Element {
  const count = added.length;
  const title = titleOfSet(setInCode(handedOut.code)!);
  return (
    <p>
      <a href={resultsRoute(handedOut)}>
        {count === 0
          ? t("“{title}” has a table of its own.", { title })
          : tn(
              "1 result is for another set, “{title}”, and was put there.",
              "{count} results are for another set, “{title}”, and were put there.",
              { count, title },
            )}
      </a>
    </p>
  );
}

/** Pupils who were removed earlier, each with a way back into the table on screen. */
function LeftOut({ handedOut, removed }: FiledSet): JSX.Element {
  const out = removed.filter(({ code }) => !handedOut.results.includes(code));
  const bringBack = (name: string): void => {
    const theirs = out.filter((result) => result.name === name);
    inbox
      .bringBack(handedOut, theirs)
      .catch((error) => warn(sayError(error)))
      .then(libraryChanged);
  };
  return (
    <>
      {[...new Set(out.map(({ name }) => name))].map((name) => (
        <div key={name} class="row">
          <p>{t("You removed {name}, so that result was left out.", { name })}</p>
          <button type="button" class="button" onClick={() => bringBack(name)}>
            {t("Bring back")}
          </button>
        </div>
      ))}
    </>
  );
}
