import { hasScreen, type Modes } from "../output/modes.ts";
import { say, warn } from "../output/streams.ts";
import { askLine, nextLine } from "./line-reader.ts";
import { numberProblem } from "./numbers.ts";

/** A number that comes from a flag, from the player, or by default. */
export interface NumberQuestion {
  readonly flag: string;
  readonly text: string;
  readonly least: number;
  readonly most: number;
  readonly usual: number;
}

type Complaint = (reply: string) => string | undefined;

/** Asks until the answer is in range. `null` means backing out. */
export async function askNumber(question: NumberQuestion, modes: Modes): Promise<number | null> {
  const { least, most, usual } = question;
  const message = `${question.text} (${least} to ${most})`;
  const complaint: Complaint = (reply) => {
    const problem = numberProblem(reply, least, most);
    return problem && `It ${problem}`;
  };
  const reply = await (hasScreen(modes)
    ? askOnScreen(message, complaint, String(usual))
    : askByLine(`${message}?`, complaint, askLine));
  return reply === null ? null : Number(reply);
}

/** Asks until there is no complaint. Any text may be a name, so only the end of input backs out. */
export function askText(
  message: string,
  complaint: Complaint,
  modes: Modes,
): Promise<string | null> {
  return hasScreen(modes)
    ? askOnScreen(message, complaint)
    : askByLine(message, complaint, nextLine);
}

async function askOnScreen(
  message: string,
  complaint: Complaint,
  usual = "",
): Promise<string | null> {
  const { text } = await import("@clack/prompts");
  const validate = (value?: string) => complaint(value || usual);
  const reply = await text({ message, placeholder: usual, defaultValue: usual, validate });
  return typeof reply === "symbol" ? null : reply;
}

async function askByLine(
  message: string,
  complaint: Complaint,
  read: typeof nextLine,
): Promise<string | null> {
  for (;;) {
    say(message);
    const reply = await read();
    const problem = reply !== null && complaint(reply);
    if (!problem) return reply;
    warn(problem);
  }
}
