/**
 * The values that go with each message code. Each part of the packages adds its own codes to this
 * interface, as `message-codes.ts` does, and later releases may add more.
 */
export interface Messages {
  /** Words from elsewhere, such as the operating system, which cannot be translated. */
  text: { text: string };
}

/** The name of a message, such as `move.off-grid`. */
export type MessageCode = keyof Messages;

/** The values of a message that has none. */
export type NoValues = Readonly<Record<string, never>>;

/** Something to tell a person, as plain data: a code, its values, and the same in English. */
export type Message<Code extends MessageCode = MessageCode> = {
  [Each in Code]: {
    readonly code: Each;
    readonly values: Messages[Each];
    readonly message: string;
  };
}[Code];

/** An error, problem or rejection. Those that these packages make always have a code and values. */
export interface Worded {
  /** A sentence in English. */
  readonly message: string;
  readonly code?: MessageCode;
  readonly values?: Messages[MessageCode];
}

/** A wording for every message. The compiler names any code that is missing. */
export type Catalogue = { readonly [Code in MessageCode]: (values: Messages[Code]) => string };

/** Makes a message. The English is given here so that it is loaded only with the code that says it. */
export function message<Code extends MessageCode>(
  code: Code,
  values: Messages[Code],
  english: string,
): Message<Code> {
  return { code, values, message: english };
}

/**
 * The message of an error, problem or rejection, as plain data that survives `postMessage`.
 * Anything else, such as an error from the system, gets the code `text`.
 */
export function messageOf(source: unknown): Message {
  const { code, values, message: english = String(source) }: Partial<Worded> = Object(source);
  // A system error has a code too, but no values.
  if (code && values) return { code, values, message: english } as Message;
  return message("text", { text: english }, english);
}

/** A message in a catalogue's words, or in English where the catalogue lacks its code. */
export function translate(source: Worded, catalogue: Partial<Catalogue>): string {
  const word = <Code extends MessageCode>(found: Message<Code>): string =>
    catalogue[found.code]?.(found.values) ?? found.message;
  try {
    return word(messageOf(source));
  } catch {
    // A message that was stored may have come back without its values.
    return source.message;
  }
}

/** A count with its noun: "1 undo", "3 undos". */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
