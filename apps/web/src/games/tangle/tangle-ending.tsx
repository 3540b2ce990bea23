import type { TangleView } from "@wordtangle/core";
import type { JSX } from "preact";
import { Result, type ResultProps } from "../common/result.tsx";
import { Answers } from "./answers.tsx";

/** A finished WordTangle: the result, and every answer's path. */
export default function TangleEnding(props: ResultProps & { view: TangleView }): JSX.Element {
  return (
    <div class="ending">
      <Result {...props} />
      <section class="card" aria-label="Answers">
        <Answers grid={props.view.grid} results={props.view.results} />
      </section>
    </div>
  );
}
