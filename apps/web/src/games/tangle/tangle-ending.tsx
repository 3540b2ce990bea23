import { TANGLE, type TangleView } from "@wordtangle/core";
import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { languagesOf } from "../common/languages.ts";
import { Ending, type EndingProps } from "../common/result.tsx";
import { Answers } from "../grid/answers.tsx";
import { LANTERN_ICON } from "./lantern-choice.tsx";

/** A finished WordTangle: the result, and every answer's path. */
export default function TangleEnding(props: EndingProps<TangleView>): JSX.Element {
  const { grid, results, language, lantern } = props.view;
  return (
    <Ending
      {...props}
      outcome={say(TANGLE.narrate(props.view))}
      summary={
        <>
          {lantern && (
            <p class="by-lantern">
              <Icon path={LANTERN_ICON} />
              {t("By lantern")}
            </p>
          )}
          {props.summary}
        </>
      }
    >
      <section class="card" aria-label={t("Answers")}>
        <Answers
          grid={grid}
          results={results}
          languages={languagesOf(props, language, grid.flat())}
        />
      </section>
    </Ending>
  );
}
