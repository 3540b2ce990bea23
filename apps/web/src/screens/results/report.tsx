import { type FiledSet, setInCode } from "@wordtangle/io/internal/results";
import type { HandedOut } from "@wordtangle/io/library";
import type { HandedIn, PracticeResult } from "@wordtangle/io/sets";
import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { libraryChanged } from "../../platform/library.ts";
import { say } from "../../ui/say.ts";
import { useTask } from "../../ui/use-task.tsx";
import { t, tn } from "../../ui/words.ts";
import { titleOfSet } from "../set/wording.ts";
import { type FiledCodes, inbox } from "./inbox.ts";
import { resultsRoute } from "./results-link.tsx";

/** The most codes that are reported one by one. */
const MOST_REPORTED = 50;

/** What became of the codes that were last given. `shown` are the sets on screen. */
export function Report(props: { filed: FiledCodes; shown: readonly HandedOut[] }): JSX.Element {
  const { sets, repeats, foreign, problems, practice } = props.filed;
  const isShown = ({ handedOut }: FiledSet): boolean =>
    props.shown.some(({ code, listId }) => code === handedOut.code && listId === handedOut.listId);
  const added = sets.filter(isShown).flatMap((set) => set.added);
  const faults = [
    ...problems.map((problem) => ({ ...problem, why: say(problem) })),
    ...foreign.map(({ line, name }) => ({
      line,
      text: "",
      why: t("The result of {name} is for a set that is not in this browser.", { name }),
    })),
  ].sort((a, b) => a.line - b.line);
  if (sets.length + faults.length === 0 && !practice)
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
      {sets.map((set) => (
        <Fragment key={set.handedOut.code}>
          {!isShown(set) && <Elsewhere {...set} />}
          <LeftOut {...set} />
        </Fragment>
      ))}
      {practice && <AddedPractice added={practice.added} />}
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

function AddedPractice({ added }: { added: readonly PracticeResult[] }): JSX.Element {
  const count = added.length;
  return (
    <p>
      <a href="#/results">
        {count === 0 && t("That practice was here already.")}
        {count === 1 && t("Added the practice of {name}.", { name: added[0]!.name })}
        {count > 1 && tn("Added 1 practice result.", "Added {count} practice results.", { count })}
      </a>
    </p>
  );
}

/** Results that were removed earlier, each with a way back into its table. */
function LeftOut({ handedOut, removed }: FiledSet): JSX.Element {
  const task = useTask();
  const [back, setBack] = useState<readonly HandedIn[]>([]);
  const out = removed.filter((result) => !back.includes(result));
  const bringBack = (name: string): void =>
    task.run(async () => {
      const theirs = out.filter((result) => result.name === name);
      await inbox.bringBack(handedOut, theirs).finally(libraryChanged);
      setBack([...back, ...theirs]);
    });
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
      {task.problem}
    </>
  );
}
