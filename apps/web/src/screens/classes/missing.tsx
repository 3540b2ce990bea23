import { type ClassBook, missingFrom } from "@wordtangle/io/internal/results";
import type { JSX } from "preact";
import { rich } from "../../ui/words.ts";
import { Names } from "./names.tsx";
import { titlesOf } from "./titles.ts";

/** Who has not handed in one assignment. */
export function Missing(props: { book: ClassBook; column: number; most?: number }): JSX.Element {
  const { book, column, most = 10 } = props;
  const missing = missingFrom(book, column);
  const title = (
    <b>
      <bdi>{titlesOf(book)[column]}</bdi>
    </b>
  );
  if (missing.length === 0) {
    return <p class="missing">{rich("Everyone has handed in {title}.", { title })}</p>;
  }
  if (missing.length === book.pupils.length) {
    return <p class="missing">{rich("Nobody has handed in {title} yet.", { title })}</p>;
  }
  const names = <Names names={missing} most={most} />;
  return <p class="missing">{rich("Still to hand in {title}: {names}", { title, names })}</p>;
}
