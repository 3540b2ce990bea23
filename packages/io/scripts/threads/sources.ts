import { readFileSync } from "node:fs";
import { isDate, type ThreadEntry } from "@wordtangle/core";
import { LINK_WEEK, type LinkKind } from "@wordtangle/core/internal";

/** A puzzle as its author wrote it, before it has a board or a day. */
export interface ThreadSource {
  readonly thread: string;
  readonly entries: readonly Required<Pick<ThreadEntry, "word" | "clue" | "link">>[];
  /** The day that it was written for, if any. */
  readonly date?: string;
  /** The kind of link, which is also its file's name. */
  readonly link: LinkKind;
  /** Its file and line, for messages. */
  readonly place: string;
}

/** Every puzzle in data/threads. */
export function readSources(): ThreadSource[] {
  return [...new Set(LINK_WEEK)].flatMap((link) =>
    parseSources(
      readFileSync(new URL(`../../data/threads/${link}.txt`, import.meta.url), "utf8"),
      link,
    ),
  );
}

/** A puzzle is a line `THREAD` or `THREAD @ DATE`, and then lines `ANSWER | clue | link line`. */
export function parseSources(text: string, link: LinkKind): ThreadSource[] {
  const sources: (ThreadSource & { entries: ThreadSource["entries"][number][] })[] = [];
  for (const [at, line] of text.split("\n").entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const place = `${link}.txt, line ${at + 1}`;
    const heading = /^([A-Z]+)(?: @ (\S+))?$/.exec(line.trim());
    const [word = "", clue, linkLine, ...more] = line.split("|").map((cell) => cell.trim());
    if (heading && (!heading[2] || isDate(heading[2]))) {
      sources.push({ thread: heading[1]!, date: heading[2], entries: [], link, place });
    } else if (sources.length > 0 && /^[A-Z]+$/.test(word) && clue && linkLine && !more.length) {
      sources.at(-1)!.entries.push({ word, clue, link: linkLine });
    } else {
      throw new Error(`${place}: expected THREAD, THREAD @ DATE or ANSWER | clue | link line.`);
    }
  }
  return sources;
}
