// Brings a language's catalogues up to date with the English.
import type { Sentence } from "./english.ts";
import {
  type Entry,
  type Language,
  MESSAGE,
  PARTS,
  type Part,
  type PoFile,
  phraseKey,
} from "./po.ts";
import { noteOn } from "./shapes.ts";

/** What names an entry. A message or a sheet's phrase keeps its name when its English changes. */
export function idOf(part: Part, context: string | undefined, english: string): string {
  if (part === "paper") return `sheet ${context}`;
  return context?.startsWith(MESSAGE) ? context : phraseKey(english, context);
}

/** What a translator needs to know of a sentence, a line for each thing. */
function notesOn({ context, one, values, helpers = [], part }: Sentence): string[] {
  if (part === "paper" && context === "example")
    return ["Four tiles, with spaces between: an easy word of three letters, then a spare letter."];
  if (!context.startsWith(MESSAGE)) return one ? [`A plural of count. For 1: ${one}`] : [];
  const notes = Object.entries(values).map(([name, shape]) => noteOn(name, shape));
  const [, list] = context.split("/");
  const where = helpers.map((source) => `In the English, ${source}`);
  return list ? [`Each item of the list ${list}.`, ...notes] : [...notes, ...where];
}

function headersOf(tag: string, { playing }: Language): PoFile["headers"] {
  return {
    Language: tag,
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
    "X-Name":
      playing.headers["X-Name"] ?? new Intl.DisplayNames(tag, { type: "language" }).of(tag)!,
    "X-Direction": playing.headers["X-Direction"] ?? "ltr",
  };
}

/**
 * The catalogues with an entry for each sentence, in its part, and no others. Where the English has
 * changed, the old translation is kept as fuzzy. `given` has new translations, by `idOf`.
 */
export function updated(
  tag: string,
  language: Language,
  sentences: readonly Sentence[],
  given: (id: string) => string | undefined = () => undefined,
): Language {
  const old = new Map(
    PARTS.flatMap((part) =>
      language[part].entries.map((it) => [idOf(part, it.msgctxt, it.msgid), it]),
    ),
  );
  const entryFor = (sentence: Sentence): Entry => {
    const { context, english, files, part } = sentence;
    const id = idOf(part, context, english);
    const { msgid = english, msgstr = [""], comments = {} } = old.get(id) ?? {};
    const text = given(id);
    const change = text
      ? { flag: undefined, previous: undefined }
      : msgid !== english &&
        msgstr[0] && { flag: "fuzzy", previous: `msgid ${JSON.stringify(msgid)}` };
    const notes = { extracted: notesOn(sentence).join("\n"), reference: files[0] };
    return {
      msgctxt: context || undefined,
      msgid: english,
      msgstr: text ? [text] : msgstr,
      comments: { ...comments, ...notes, ...change },
    };
  };
  const fileFor = (part: Part): PoFile => ({
    headers: { ...language[part].headers, ...headersOf(tag, language) },
    preface: language[part].preface,
    entries: sentences.filter((sentence) => sentence.part === part).map(entryFor),
  });
  return Object.fromEntries(PARTS.map((part) => [part, fileFor(part)])) as Language;
}
