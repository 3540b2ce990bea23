import "./practice.css";
import { readPracticeCode } from "@wordtangle/io/practice";
import type { JSX } from "preact";
import type { ScreenProps } from "../../platform/router.ts";
import { Begin } from "./begin.tsx";

/** #/l/CODE: the list that a link carries. It may be opened on a class's tablet, so it asks who. */
export default function PracticeLinkScreen({ args }: ScreenProps): JSX.Element {
  return <Begin asks load={async () => readPracticeCode(`#/l/${args.join("/")}`)} />;
}
