import { LIMITS } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { changedChoices } from "@wordtangle/io/internal/library";
import {
  type ListSource,
  newListId,
  type ReadingChoices,
  type SavedList,
  withReading,
} from "@wordtangle/io/library";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { library } from "../../platform/library.ts";
import { navigate } from "../../platform/router.ts";
import { readUpTo } from "../../ui/fields.tsx";
import { sayError } from "../../ui/say.ts";
import { warn } from "../../ui/warnings.tsx";
import { t } from "../../ui/words.ts";
import { maker } from "./maker.ts";
import { edit, editing, listRoute } from "./open-lists.ts";

/** Ways to get words into a list, with the problem that the last attempt met. */
export interface Reader {
  readonly busy?: boolean;
  readonly problem?: string;
  openText(text: string, choices?: ReadingChoices): void;
  /** Each file becomes a list of its own, and the first is shown. */
  openFiles(files: readonly File[], choices?: ReadingChoices): void;
  /** Reads the source again with these choices changed. Nothing that the author did is lost. */
  choose(change: ReadingChoices): void;
}

/** Reads sources into lists. A later reading takes over from any that is still going on. */
export function useReading(list: SavedList): Reader {
  const [state, setState] = useState<Pick<Reader, "busy" | "problem">>({});
  const job = useRef<AbortController>(null);
  useLayoutEffect(() => () => job.current?.abort(), []);
  // A problem is about the list as it was, so the author's next change clears it.
  const { done } = editing().history.steps.use();
  useLayoutEffect(() => setState(({ busy }) => ({ busy })), [list.pasted, done]);

  const run = async (work: (signal: AbortSignal) => Promise<void>): Promise<void> => {
    job.current?.abort();
    job.current = new AbortController();
    const { signal } = job.current;
    setState({ busy: true });
    try {
      await work(signal);
      setState({});
    } catch (error) {
      if (!signal.aborted) setState({ problem: sayError(error) });
    }
  };
  return {
    ...state,
    openText: (content, choices) =>
      run(async (signal) => {
        const opened = await maker(signal)(
          "openSource",
          { name: t("Your list"), content },
          choices,
        );
        editing().edit(() => opened);
      }),
    openFiles: (files, choices) => run((signal) => openFiles(files, choices, signal)),
    choose: (change) =>
      run(async (signal) => {
        const { source, reading } = editing().list.get();
        const choices = changedChoices(reading!.choices, change);
        const fresh = await maker(signal)("readSource", source!, choices);
        edit((old) => withReading(old, fresh), {
          what: t("The list was read another way."),
          offersUndo: reading!.answerColumn !== null,
        });
      }),
  };
}

async function openFiles(
  files: readonly File[],
  choices: ReadingChoices | undefined,
  signal: AbortSignal,
): Promise<void> {
  const lists: SavedList[] = [];
  const problems: string[] = [];
  for (const file of files) {
    try {
      lists.push(await maker(signal)("openSource", await sourceOf(file), choices));
    } catch (error) {
      if (signal.aborted) throw error;
      problems.push(sayError(error));
    }
  }
  const [first, ...rest] = lists;
  if (!first) throw new Error(problems.join("\n"));
  for (const list of rest) await keep(list);
  if (rest.length > 0)
    warn(t("Each file became a list. All {count} are in My lists.", { count: lists.length }));
  problems.forEach(warn);
  const { reading, pasted } = editing().list.get();
  if (reading || pasted.trim()) navigate(listRoute(await keep(first)));
  else editing().edit(() => first);
}

/** Adds a list. If the browser refuses it, the library holds it and the author is told. */
async function keep(list: SavedList): Promise<string> {
  const opened = library.open(newListId());
  await opened.save(list).catch(() => {});
  return opened.id;
}

async function sourceOf(file: File): Promise<ListSource> {
  const content = new Uint8Array(await readUpTo(file, LIMITS.listBytes));
  return { name: printable(file.name), content };
}
