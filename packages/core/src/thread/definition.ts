import type { ScoredGame } from "../games/kinds.ts";
import { letterAt } from "../grid/grid.ts";
import { enumeration } from "../letters/blanks.ts";
import { answerText } from "../letters/language.ts";
import { counted, type Message, message } from "../messages.ts";
import { replayed } from "../play/playthrough.ts";
import { threadRank } from "./ranks.ts";
import { ThreadPlaythrough } from "./thread-playthrough.ts";
import type { ThreadEvent, ThreadView } from "./thread-view.ts";

/** Shapes differ as well as colours, for readers who cannot tell the colours apart. */
const MARKS: Readonly<Record<ThreadEvent["type"], string>> = {
  found: "🟣",
  pulled: "🧵",
  "wrong-pull": "❌",
  hint: "💡",
};

/** Thread's entry in the table of games. */
export const THREAD: ScoredGame<"thread"> = {
  kind: "thread",
  name: "Thread",
  restore: (puzzle, moves) => replayed(new ThreadPlaythrough(puzzle), moves),
  narrate: (view) => (view.status === "playing" ? narratePlay(view) : narrateEnding(view)),
  over: (view) => view.foundBeforePull,
  bars: 7,
  cost: ({ clues, foundBeforePull, wrongPulls }) => ({
    missed:
      clues.filter(({ state }) => state !== "found").length + Number(foundBeforePull === null),
    spent: (foundBeforePull ?? 0) + wrongPulls.length,
  }),
  progress: ({ events }) => events.filter((event) => "fallen" in event).length,
  label: ({ clues }) => (clues.find(({ state }) => state === "open") ?? clues[0]!).clue!,
  share(view) {
    const won = view.status === "won";
    const [hidden, hints, wrongPulls] = [
      hiddenAtPull(view),
      view.hintsUsed,
      view.wrongPulls.length,
    ];
    const first = view.clues[0]!;
    const rank = won ? threadRank(view.foundBeforePull!) : undefined;
    const result = won
      ? `${rank!.message} · Pulled with ${counted(hidden, "word")} hidden`
      : "Not solved";
    const english = `${result} · ${counted(hints, "hint")} · ${counted(wrongPulls, "wrong pull")}`;
    return {
      name: "WordTangle Thread",
      picture: view.events.map(({ type }) => MARKS[type]).join(""),
      score: message("thread.score", { won, hidden, hints, wrongPulls, rank }, english),
      // The first clue is open from the start, so it spoils nothing.
      hook: `“${first.clue}” (${enumeration(first.length!, first)})`,
    };
  },
};

function hiddenAtPull({ clues, foundBeforePull }: ThreadView): number {
  return clues.length - (foundBeforePull ?? clues.length);
}

function narrateEnding(view: ThreadView): Message {
  const thread = view.threadWritten ?? view.thread!;
  if (view.loss) {
    const gaveUp = view.loss === "gave-up";
    const english = `${gaveUp ? "You gave up" : "No pulls are left"}. The thread was ${thread}.`;
    return message("thread.lost", { thread, gaveUp }, english);
  }
  const hidden = hiddenAtPull(view);
  const when = hidden === 0 ? "last of all" : `with ${counted(hidden, "word")} still hidden`;
  return message("thread.won", { thread, hidden }, `You won! You pulled ${thread} ${when}.`);
}

function narratePlay(view: ThreadView): Message | null {
  const event = view.events.at(-1);
  const { pullsLeft, clues } = view;
  const thread = view.threadWritten ?? view.thread;
  const wordsLeft = clues.filter(({ state }) => state !== "found").length;
  const left =
    wordsLeft === 0 ? "Only the thread is left." : `${counted(wordsLeft, "word")} to go.`;
  switch (event?.type) {
    case undefined:
      return null;
    case "found": {
      const word = clues[event.clue]!;
      const answer = answerText({ ...word, answer: word.answer! });
      const { link } = word;
      const values = { answer, wordsLeft, pulled: thread !== null, ...(link && { link }) };
      const found = link ? `Found ${answer}: ${link}.` : `Found ${answer}.`;
      return message("thread.found", values, `${found} ${left}`);
    }
    case "pulled": {
      const english = `Yes, the thread is ${thread}! ${left}`;
      return message("thread.pulled", { thread: thread!, wordsLeft }, english);
    }
    case "wrong-pull": {
      const english = `${event.word} is not the thread. ${counted(pullsLeft, "pull")} left.`;
      return message("thread.wrong-pull", { word: event.word, pullsLeft }, english);
    }
    case "hint": {
      const { clue, cell } = event;
      const place = (clue === null ? view.threadMarked : clues[clue]!.marked).length;
      const letter = letterAt(view.grid, cell)!;
      const word = clue === null ? "the thread" : `clue ${clue + 1}`;
      const english = `Hint: letter ${place} of ${word} is the ${letter} in row ${cell.row + 1}, column ${cell.column + 1}.`;
      return message("thread.hint", { clue, place, letter, ...cell }, english);
    }
  }
}
