// Appends days to data/schedule.jsonl and data/thread-schedule.jsonl until clues or Threads run out.
// `pnpm schedule` runs it after `pnpm generate`, so that it sees the present packs and schedule.
import { appendFileSync } from "node:fs";
import {
  addDays,
  type Difficulty,
  localDate,
  type RandomSource,
  SeededRandom,
  shuffled,
  weekdayOf,
} from "@wordtangle/core";
import { builtInSchedule, SCHEDULE_DAYS } from "../src/daily/built-in.ts";
import { type Daily, FIRST_DAILY } from "../src/daily/schedule.ts";
import { freshJumble } from "../src/deal/index.ts";
import { packs } from "../src/generated/themes.ts";
import { storePuzzle } from "../src/stored-puzzle.ts";
import { layOut, ROUNDS } from "../src/themes/lay-out.ts";
import { type ListEntry, parseWordList } from "../src/word-list/index.ts";
import { answerWords } from "../src/words/index.ts";
import { strongWordsOn } from "./rude-grids.ts";
import { LEDGER, ledgerLine, THREAD_LEDGER, threadLedgerLine } from "./schedule-ledger.ts";
import { chooseThread } from "./threads/choose.ts";
import { readSources } from "./threads/sources.ts";

const WEEK: readonly Difficulty[] = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"];
const JUMBLE_LETTERS = { easy: 5, medium: 6.5, hard: 8.5 };
/** How much being long or unfamiliar counts for or against a word in a day's WordTangle. */
const HARDNESS_WEIGHT = { easy: -1, medium: 0, hard: 1 };
const DAYS_BETWEEN_VISITS = 45;
const DAYS_OF_SPOILERS = 14;

const schedule = builtInSchedule();
const days: Daily[] = [];
const used = new Set<string>();
const nextDate = (): string => addDays(FIRST_DAILY, days.length);

function remember(day: Daily): void {
  days.push(day);
  for (const { hint } of day.tangle.rounds) used.add(hint);
  used.add(day.jumble.clue!);
}

function publish(day: Daily): void {
  const { date, difficulty, rerun, tangle, jumble } = day;
  const puzzles = { tangle: storePuzzle(tangle), jumble: storePuzzle(jumble) };
  const line = JSON.stringify({ date, difficulty, rerun: rerun || undefined, ...puzzles });
  appendFileSync(new URL("../data/schedule.jsonl", import.meta.url), `${line}\n`);
  appendFileSync(LEDGER, `${ledgerLine(day)}\n`);
  publishThread(day);
  remember(day);
}

function publishThread({ date, thread }: Daily): void {
  const line = JSON.stringify({ date, thread: storePuzzle(thread!) });
  appendFileSync(new URL("../data/thread-schedule.jsonl", import.meta.url), `${line}\n`);
  appendFileSync(THREAD_LEDGER, `${threadLedgerLine(date, thread!)}\n`);
}

const threadSources = readSources();
const familiar = new Set(answerWords());
/** An unfamiliar word is as hard as one with three more letters. */
const rarity = ({ word }: ListEntry): number => (familiar.has(word.toLowerCase()) ? 0 : 3);
const themes = packs.map((pack) => parseWordList(pack));

/** A theme that has not come up lately, with as many unused clues as any. */
function pickTheme(random: RandomSource): { title?: string; entries: ListEntry[] } | undefined {
  const recent = days.slice(-DAYS_BETWEEN_VISITS).map((day) => day.tangle.title);
  return shuffled(themes, random)
    .map(({ title, entries }) => ({
      title,
      entries: entries.filter(({ clue }) => !used.has(clue)),
    }))
    .filter(({ title, entries }) => entries.length > ROUNDS && !recent.includes(title))
    .sort((a, b) => b.entries.length - a.entries.length)[0];
}

function makeDay(date: string): Daily | null {
  const random = new SeededRandom(date);
  const difficulty = WEEK[weekdayOf(date)]!;
  const theme = pickTheme(random);
  if (!theme) return null;
  // A Jumble gives no first letter, so a name or a rare word would be unfair.
  const misfit = (entry: ListEntry): number =>
    Math.abs(entry.word.length - JUMBLE_LETTERS[difficulty]) + rarity(entry);
  const [single, ...rest] = shuffled(theme.entries, random).sort((a, b) => misfit(a) - misfit(b));
  const entries = rest
    .map((entry) => {
      const hardness = entry.word.length + rarity(entry);
      const score = HARDNESS_WEIGHT[difficulty] * hardness + random.getRandomInteger(6);
      return { entry, score };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, ROUNDS)
    .map(({ entry }) => entry)
    .sort((a, b) => a.word.length - b.word.length);
  const tangle = layOut(entries, { seed: date, difficulty, title: theme.title });
  const strong = strongWordsOn(
    tangle.grid,
    tangle.rounds.map(({ answer }) => answer),
  );
  if (strong.length > 0) throw new Error(`The grid for ${date} holds ${strong.join(", ")}.`);
  const words = [single!.word.toLowerCase()];
  const jumble = { ...freshJumble({ seed: date, difficulty, words }), clue: single!.clue };
  return { date, difficulty, rerun: false, tangle, jumble };
}

/** Gives a day its Thread, which the themes of that day and those before must not give away. */
function withThread(day: Daily): Daily | null {
  const published = days.map(({ thread }) => thread!);
  const spoilers = [...days.slice(-DAYS_OF_SPOILERS), day].map(({ tangle }) => tangle.title!);
  const thread = chooseThread(day.date, threadSources, published, spoilers);
  if (!thread) console.log(`${day.date} needs another Thread in data/threads.`);
  return thread && { ...day, thread };
}

function nextDay(): Daily | null {
  const day = makeDay(nextDate());
  if (!day) console.log(`${nextDate()} needs more clues in data/themes.`);
  return day && withThread(day);
}

while (days.length < SCHEDULE_DAYS) {
  const stored = await schedule.get(nextDate());
  const day = stored.thread ? stored : withThread(stored);
  if (!day) process.exit(1);
  if (day !== stored) publishThread(day);
  remember(day);
}
// A day past the end that has begun anywhere on Earth was played as a rerun, and must stay one.
const begunSomewhere = addDays(localDate(Date.now()), 2);
while (SCHEDULE_DAYS > 0 && nextDate() <= begunSomewhere) publish(await schedule.get(nextDate()));
for (let day = nextDay(); day; day = nextDay()) publish(day);
console.log(
  `Added ${days.length - SCHEDULE_DAYS} days. The schedule ends on ${days.at(-1)!.date}.`,
);
