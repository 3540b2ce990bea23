import "./spell-ending.css";
import { SPELL, type SpellResult, type SpellView } from "@wordtangle/core";
import { differenceOf } from "@wordtangle/core/internal";
import type { Spoken } from "@wordtangle/io/internal/sets";
import type { JSX } from "preact";
import { say } from "../../ui/say.ts";
import { rich, t } from "../../ui/words.ts";
import { Ending, type EndingProps } from "../common/result.tsx";
import { lettersOf, showAllOf, WordTiles } from "./word-tiles.tsx";

/** Tiles for a test of hundreds of words would take seconds to draw. */
const MOST_ON_TILES = 60;

/** A finished test: its score, the words to learn, and then those that were right. */
export function SpellEnding(props: EndingProps<SpellView> & { languages: Spoken }): JSX.Element {
  const { view, languages } = props;
  const groups = [
    [t("Words to practise"), view.results.filter(({ outcome }) => outcome !== "found")],
    [t("Right first time"), view.results.filter(({ outcome }) => outcome === "found")],
  ] as const;
  const run =
    view.bestRun > 2 && view.bestRun < view.of
      ? t("Your best run was {run} in a row.", { run: view.bestRun })
      : "";
  return (
    <Ending
      {...props}
      headline={view.stars > 0 ? undefined : props.headline}
      outcome={`${say(SPELL.narrate(view))} ${run}`.trim()}
    >
      <div class="stack">
        {groups.map(
          ([heading, results]) =>
            results.length > 0 && (
              <section key={heading} class="card spell-results">
                <h3 class="eyebrow">{heading}</h3>
                <ul>
                  {results.map((result, at) => (
                    <Word
                      key={at}
                      result={result}
                      languages={languages}
                      onTiles={at < MOST_ON_TILES}
                      settles={props.fresh}
                    />
                  ))}
                </ul>
              </section>
            ),
        )}
      </div>
    </Ending>
  );
}

function Word(props: {
  result: SpellResult;
  languages: Spoken;
  onTiles: boolean;
  settles: boolean;
}): JSX.Element {
  const { text, clue, wrote, outcome } = props.result;
  const { answers, clues } = props.languages;
  const letters = wrote
    ? differenceOf({ wrote, text, right: false }, answers).word
    : lettersOf(text);
  const saysMore = !props.onTiles || !showAllOf(letters, text);
  const look = `${outcome === "found" ? "gold" : ""} ${props.settles ? "settling" : ""}`;
  return (
    <li>
      {props.onTiles && <WordTiles letters={letters} language={answers} class={look} />}
      <p class="muted">
        <b class={saysMore ? "sentence" : "sentence unseen"}>
          <bdi lang={answers}>{text}</bdi>
        </b>
        {clue && (
          <span class="sentence">
            <bdi lang={clues}>{clue}</bdi>
          </span>
        )}
        {outcome === "hinted" && <span>{t("Found with a hint")}</span>}
        {wrote && (
          <span>
            {rich("You wrote {wrote}", {
              wrote: (
                <s>
                  <bdi lang={answers}>{wrote}</bdi>
                </s>
              ),
            })}
          </span>
        )}
      </p>
    </li>
  );
}
