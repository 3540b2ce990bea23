import { type Message, message } from "../messages.ts";
import { weekdayOf } from "../play/calendar.ts";

/** How a daily's answers are tied to its thread. */
export type LinkKind = "kinds" | "phrases" | "traits";

/** The kind of link for each day, from Monday. Reruns keep their weekday. */
export const LINK_WEEK: readonly LinkKind[] = [
  "kinds",
  "kinds",
  "phrases",
  "phrases",
  "phrases",
  "traits",
  "traits",
];

/** The kind of link in a date's daily Thread, as a sentence. Telling it costs the player nothing. */
export function threadNudge(date: string): Message {
  switch (LINK_WEEK[weekdayOf(date)]) {
    case "kinds":
      return message("thread.nudge-kinds", {}, "Each answer is a kind or a part of the thread.");
    case "phrases":
      return message(
        "thread.nudge-phrases",
        {},
        "Each answer makes a word or a phrase with the thread.",
      );
    default:
      return message(
        "thread.nudge-traits",
        {},
        "The thread is what each answer has, does or can be.",
      );
  }
}
