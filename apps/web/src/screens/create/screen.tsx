import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { remember, type ScreenProps } from "../../platform/router.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Page } from "../../ui/page.tsx";
import { Problem } from "../../ui/problem.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";
import type { ForClass } from "./batch.ts";
import type { Editing } from "./editing.ts";
import { Editor } from "./editor.tsx";
import { ListTools } from "./list-tools.tsx";
import { listRoute, openList, show } from "./open-lists.ts";
import { PlayTest } from "./play-test.tsx";
import "../../ui/link-button.css";
import "./create.css";
import "./game-preview.css";
import "./dialogs.css";

const ByHand = lazy(() => import("./by-hand/screen.tsx"));

/**
 * #/create/list/ID turns a list into puzzles. With /class after it they are handed out, and with
 * /class/PROMPT/ACCENTS as a test. A bare #/create shows this tab's last list, and #/create/test/N
 * plays the Nth of its games.
 */
export default function CreateScreen({ args }: ScreenProps): JSX.Element | null {
  const [view, which] = args;
  const { value, error } = useAsync(() => openList(view === "list" ? which : undefined), []);
  if (error) return <Unopened error={error} />;
  if (!value) return null;
  show(value);
  if (view === "test") return <PlayTest index={Number(which) - 1} />;
  if (args[2] === "grid") return <ByHand index={Number(args[3]) - 1} />;
  return <Shown opened={value} forClass={args[2] === "class" ? args.slice(3) : null} />;
}

function Shown({ opened, forClass }: { opened: Editing; forClass: ForClass }): JSX.Element {
  // With the list in the address, Back and a reload both come to this same one.
  useLayoutEffect(() => remember({}, listRoute(opened.id)));
  const { error } = useCurrent(() => opened.catchUp());
  return error ? <Unopened error={error} /> : <Editor forClass={forClass} />;
}

function Unopened({ error }: { error: Error }): JSX.Element {
  return (
    <Page title={t("Create")}>
      <ListTools isBlank={false} />
      <Problem>{sayError(error)}</Problem>
    </Page>
  );
}
