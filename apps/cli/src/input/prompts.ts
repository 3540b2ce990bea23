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

/** Asks until the answer is in range. `null` means backing out. */
export async function askNumber(question: NumberQuestion, modes: Modes): Promise<number | null> {
  const { least, most, usual } = question;
  const message = `${question.text} (${least} to ${most})`;
  const complaint = (reply: string): string | undefined => {
    const problem = numberProblem(reply, least, most);
    return problem && `It ${problem}`;
  };
  if (hasScreen(modes)) {
    const { text } = await import("@clack/prompts");
    const reply = await text({
      message,
      placeholder: String(usual),
      defaultValue: String(usual),
      validate: (value) => (value ? complaint(value) : undefined),
    });
    return typeof reply === "symbol" ? null : Number(reply);
  }
  for (;;) {
    say(`${message}?`);
    const reply = await askLine();
    if (reply === null) return null;
    const problem = complaint(reply);
    if (!problem) return Number(reply);
    warn(problem);
  }
}

/** Asks for text, as it is typed, until there is no complaint. `null` means backing out. */
export async function askText(
  message: string,
  complaint: (reply: string) => string | undefined,
  modes: Modes,
): Promise<string | null> {
  if (hasScreen(modes)) {
    const { text } = await import("@clack/prompts");
    const reply = await text({ message, validate: (value) => complaint(value ?? "") });
    return typeof reply === "symbol" ? null : reply;
  }
  for (;;) {
    say(message);
    const reply = await nextLine();
    const problem = reply === null ? undefined : complaint(reply);
    if (!problem) return reply;
    warn(problem);
  }
}
