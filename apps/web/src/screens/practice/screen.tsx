import "./practice.css";
import { topicList } from "@wordtangle/io/practice";
import type { JSX } from "preact";
import type { ScreenProps } from "../../platform/router.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Begin } from "./begin.tsx";
import { Lists } from "./lists.tsx";
import { listInLibrary, openPractice } from "./opening.ts";
import { partIn } from "./routes.ts";

const Session = lazy(() => import("./session/screen.tsx"));
const ListPage = lazy(() => import("./list/screen.tsx"));

/** #/practice, and the addresses in `routes.ts`. */
export default function PracticeScreen({ args: [view, ...args] }: ScreenProps): JSX.Element {
  const [id = ""] = args;
  switch (view) {
    case "session":
      return <Session id={id} />;
    case "words":
      return <ListPage id={id} />;
    case "who":
      return <Begin asks load={async () => (await openPractice(id)).list} />;
    case "topic":
      return <Begin load={() => topicList(id)} />;
    case "list":
      return <Begin load={async () => listInLibrary(partIn(args))} />;
    default:
      return <Lists />;
  }
}
