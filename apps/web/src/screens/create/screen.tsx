import type { JSX } from "preact";
import type { ScreenProps } from "../../platform/router.ts";
import { useAsync } from "../../ui/use-async.ts";
import { loadDraft } from "./draft-store.ts";
import { Editor } from "./editor.tsx";
import { PlayTest } from "./play-test.tsx";
import "./create.css";

/** #/create turns a word list into puzzles; #/create/test/N plays the Nth of them. */
export default function CreateScreen({ args: [view, game] }: ScreenProps): JSX.Element | null {
  const { value: loaded } = useAsync(() => loadDraft().then(() => true), []);
  if (!loaded) return null;
  return view === "test" ? <PlayTest index={Number(game) - 1} /> : <Editor />;
}
