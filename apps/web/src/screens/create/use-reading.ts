import { LIMITS } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readUpTo } from "../../ui/fields.tsx";
import type { Draft, ListForm, ListSource } from "./draft.ts";
import { draft, edit } from "./draft-store.ts";
import { read } from "./maker.ts";
import type { Columns } from "./read-source.ts";

/** Ways to get words into the draft, and how the last one went. */
export interface Reader {
  readonly busy?: boolean;
  readonly problem?: string;
  openText(text: string, form?: ListForm): void;
  openFile(file: File, form?: ListForm): void;
  /** The columns are picked afresh, since they may no longer be the same. */
  pickForm(form: ListForm): void;
  pickColumns(columns: Columns): void;
}

/** Reads sources into the draft. A later one takes over from any that is still being read. */
export function useReading(): Reader {
  const [state, setState] = useState<Pick<Reader, "busy" | "problem">>({});
  const job = useRef<AbortController>(null);
  useLayoutEffect(() => () => job.current?.abort(), []);

  const open = async (
    source: ListSource | Promise<ListSource>,
    columns: Columns,
    { keep, what }: { keep?: Partial<Draft>; what: string },
  ): Promise<void> => {
    job.current?.abort();
    job.current = new AbortController();
    const { signal } = job.current;
    setState({ busy: true });
    try {
      const opened = await read(await source, columns, signal);
      edit((old) => ({ ...old, ...opened, ...keep }), draft.get().rows.length > 0 ? what : "");
      setState({});
    } catch (error) {
      if (!signal.aborted) setState({ problem: (error as Error).message });
    }
  };
  const replaced = { what: "Your earlier list was replaced." };
  const reread = (change: Partial<ListSource>, columns: Columns): void => {
    const { list, title } = draft.get();
    open({ ...list!.source, ...change }, columns, {
      keep: title ? { title } : {},
      what: "The table was read afresh.",
    });
  };
  return {
    ...state,
    openText: (content, form) => open({ name: "Your list", content, form }, {}, replaced),
    openFile: (file, form) => open(sourceOf(file, form), {}, replaced),
    pickForm: (form) => reread({ form }, {}),
    pickColumns: (columns) => reread({}, columns),
  };
}

async function sourceOf(file: File, form?: ListForm): Promise<ListSource> {
  const content = new Uint8Array(await readUpTo(file, LIMITS.listBytes));
  return { name: printable(file.name), content, form };
}
