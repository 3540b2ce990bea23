import "../../ui/fields.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { say, sayError } from "../../ui/say.ts";
import { t, tn } from "../../ui/words.ts";
import { titleOfSet } from "../set/wording.ts";
import { type Filed, fileResults, setOf } from "./filing.ts";

/** The most codes that are reported one by one. */
const MOST_REPORTED = 50;

/** A box that takes any text with result codes in it. */
export function PasteResults(props: {
  listId?: string;
  onFiled: (filed: Filed) => void;
}): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [failure, setFailure] = useState("");
  const busy = useRef(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const field = box.current!;
    if (busy.current || !field.value.trim()) return field.focus();
    busy.current = true;
    try {
      const filed = await fileResults(field.value, props.listId);
      // A report names lines of the text, so that stays while it has a fault.
      if (filed.problems.length === 0) field.value = "";
      setFailure("");
      props.onFiled(filed);
    } catch (error) {
      setFailure(sayError(error));
    }
    busy.current = false;
  };
  return (
    <form class="paste-results" onSubmit={submit}>
      <label class="field">
        {t("Paste the pupils’ codes")}
        <textarea
          ref={box}
          dir="auto"
          rows={2}
          spellcheck={false}
          placeholder={t("Whole mails and messages will do")}
        />
      </label>
      <button type="submit" class="button primary">
        {t("Add results")}
      </button>
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
    </form>
  );
}

/** What became of the codes that were last given. `shown` is the code of the set on screen. */
export function Report({ filed, shown }: { filed?: Filed; shown?: string }): JSX.Element {
  return (
    <div class="filed" role="status">
      {filed && <Outcome filed={filed} shown={shown} />}
    </div>
  );
}

function Outcome({ filed, shown }: { filed: Filed; shown?: string }): JSX.Element {
  const { sets, repeats, foreign, problems } = filed;
  const faults = [
    ...problems.map((problem) => ({ ...problem, why: say(problem) })),
    ...foreign.map(({ line, name }) => ({
      line,
      text: "",
      why: t("The result of {name} is for a set that is not in this browser.", { name }),
    })),
  ].sort((a, b) => a.line - b.line);
  if (sets.length + faults.length === 0) return <p>{t("There is no result code in that text.")}</p>;
  return (
    <>
      {sets.map(({ handedOut: { code, listId }, added }) => {
        const count = added.length;
        const title = titleOfSet(setOf(code)!);
        if (count === 0) return null;
        return (
          <p key={code}>
            {code !== shown ? (
              <a href={`#/results/${listId}`}>
                {tn(
                  "1 result is for another set, “{title}”, and was put there.",
                  "{count} results are for another set, “{title}”, and were put there.",
                  { count, title },
                )}
              </a>
            ) : count === 1 ? (
              t("Added the result of {name}.", { name: added[0]!.name })
            ) : (
              tn("Added 1 result.", "Added {count} results.", { count })
            )}
          </p>
        );
      })}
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
