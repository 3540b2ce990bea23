// A contest between teams at the whiteboard. Each word is one team's, and can be stolen if that team
// misses it. A contest is only its setup and its moves, so undoing is dropping the last move.
import { requireChoice } from "../checks.ts";
import { requireArgument } from "../errors.ts";
import { type ContestWord, contestWords } from "./contest-words.ts";
import type { GameSet } from "./game-set.ts";
import { pupilName } from "./pupil-name.ts";

/** The numbers of teams, and the countdowns in seconds, that a contest can have. */
export const CONTEST_CHOICES = { teams: [2, 3, 4, 5, 6], seconds: [0, 15, 30, 60] } as const;

/** What a word is worth, and what each letter that is shown takes off. */
export const CONTEST_POINTS = { word: 10, letter: 2 } as const;

/** Every move. `right` and `wrong` judge the team that is answering. */
export const CONTEST_MOVES = ["letter", "show", "right", "wrong", "next", "finish"] as const;

/** One press in a contest. */
export type ContestMove = (typeof CONTEST_MOVES)[number];

/** What the teacher decides before a contest. */
export interface ContestSetup {
  readonly teams: readonly string[];
  /** On the board one team answers at a time. On slates all write, and are marked in turn. */
  readonly answers: "board" | "slates";
  /** The time to answer in; 0 is no countdown. It is the teacher who rules an answer too late. */
  readonly seconds: number;
}

/** A contest as plain data. */
export interface Contest extends ContestSetup {
  readonly moves: readonly ContestMove[];
}

type Phase = "tracing" | "stealing" | "writing" | "marking" | "settled" | "over";

interface State {
  readonly phase: Phase;
  /** The word's place in the set. */
  readonly word: number;
  /** The letters that have been paid for. */
  readonly revealed: number;
  /** The teams that have been judged on this word. */
  readonly judged: number;
  /** What each team has won with this word. */
  readonly won: readonly number[];
  /** Each team's points, this word's included. */
  readonly scores: readonly number[];
}

/** A contest as it stands. Teams are numbered from 0. */
export interface ContestView extends State {
  /** The team whose word it is. `null` for the words that cannot be shared out evenly: all write. */
  readonly owner: number | null;
  /** The team that is answering or being marked. */
  readonly team: number | null;
  /** The word's owner has missed it. */
  readonly isSteal: boolean;
  /** What a right answer wins now. */
  readonly points: number;
  /** How many of the word's first letters show. */
  readonly shown: number;
  /** Each team's place, from 1. Teams that tie share one. */
  readonly places: readonly number[];
  /** The moves that can be made now. */
  readonly moves: readonly ContestMove[];
}

const MOVES: Readonly<Record<Phase, readonly ContestMove[]>> = {
  tracing: ["finish", "letter", "wrong", "right"],
  stealing: ["finish", "letter", "wrong", "right"],
  writing: ["finish", "letter", "show"],
  marking: ["wrong", "right"],
  settled: ["finish", "next"],
  over: [],
};

/** A contest that is about to begin. Throws an `InputError` for a setup that is not allowed. */
export function newContest({ teams, answers, seconds }: ContestSetup): Contest {
  requireChoice("teams", String(teams.length), CONTEST_CHOICES.teams.map(String));
  requireChoice("seconds", String(seconds), CONTEST_CHOICES.seconds.map(String));
  requireChoice("answers", answers, ["board", "slates"]);
  return { teams: teams.map(pupilName), answers, seconds, moves: [] };
}

/** The contest after a move. One that cannot be made now changes nothing. */
export function withContestMove(set: GameSet, contest: Contest, move: ContestMove): Contest {
  const isLegal = contestView(set, contest).moves.includes(move);
  return isLegal ? { ...contest, moves: [...contest.moves, move] } : contest;
}

/** The contest as it was before its last move. */
export function withoutLastMove(contest: Contest): Contest {
  return { ...contest, moves: contest.moves.slice(0, -1) };
}

/** Replays a contest. Throws an `InputError` if it holds a move that could not have been made. */
export function contestView(set: GameSet, contest: Contest): ContestView {
  const words = contestWords(set);
  const zeros = contest.teams.map(() => 0);
  const evenWords = words.length - (words.length % zeros.length);
  const ownerOf = (word: number): number | null => (word < evenWords ? word % zeros.length : null);
  const asking = (word: number, scores: readonly number[]): State => {
    const phase = contest.answers === "board" && ownerOf(word) !== null ? "tracing" : "writing";
    return { phase, word, revealed: 0, judged: 0, won: zeros, scores };
  };
  const show = (state: State): ContestView =>
    viewOf(state, words[state.word]!, ownerOf(state.word));
  return contest.moves.reduce(
    (view, move) => {
      requireArgument(view.moves.includes(move), "moves", "only moves that the contest offered");
      const goesOn = move === "next" && view.word + 1 < words.length;
      return show(goesOn ? asking(view.word + 1, view.scores) : after(view, move));
    },
    show(asking(0, zeros)),
  );
}

function after(view: ContestView, move: ContestMove): State {
  if (move === "finish" || move === "next") return { ...view, phase: "over" };
  if (move === "letter") return { ...view, revealed: view.revealed + 1 };
  if (move === "show") return { ...view, phase: "marking" };
  const judged = view.judged + 1;
  const paid = (points: readonly number[]): number[] =>
    points.map((own, team) => own + (move === "right" && team === view.team ? view.points : 0));
  const isMarking = view.phase === "marking" && judged < view.scores.length;
  const isStolen = view.phase === "tracing" && move === "wrong";
  const phase = isMarking ? "marking" : isStolen ? "stealing" : "settled";
  return { ...view, phase, judged, won: paid(view.won), scores: paid(view.scores) };
}

function viewOf(state: State, { letters, given }: ContestWord, owner: number | null): ContestView {
  const { phase, revealed, judged, won, scores } = state;
  const worth = CONTEST_POINTS.word - revealed * CONTEST_POINTS.letter;
  const isSteal = owner !== null && judged > 0 && won[owner] === 0;
  // Once the owner's slate is right, the other teams' are worth half.
  const isShared = owner !== null && judged > 0 && !isSteal;
  const shown = given + revealed;
  const canReveal = worth > CONTEST_POINTS.letter && shown + 1 < letters.length;
  return {
    ...state,
    owner,
    team: MOVES[phase].includes("right") ? ((owner ?? 0) + judged) % scores.length : null,
    isSteal,
    points: isShared ? worth / 2 : worth,
    shown,
    places: scores.map((own) => 1 + scores.filter((other) => other > own).length),
    moves: MOVES[phase].filter((move) => move !== "letter" || canReveal),
  };
}
