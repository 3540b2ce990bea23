import type { Step } from "../operations.ts";
import { ArrangementSet, hashOf } from "./arrangement-set.ts";
import type { Budget } from "./budget.ts";
import {
  countPredecessors,
  countSuccessors,
  type Visitor,
  visitPredecessors,
  visitSuccessors,
} from "./neighbours.ts";
import type { Ranks } from "./target.ts";

/** What one end of the search has reached. Its last level starts at number `frontier`. */
interface End {
  readonly seen: ArrangementSet;
  readonly visitNeighbours: (word: Ranks, visit: Visitor) => boolean;
  frontier: number;
}

/**
 * A shortest solution under the sort rules that has fewer than `limit` steps, by breadth-first
 * search from both ends. It gives up when the budget is spent or an end holds `room` arrangements.
 */
export function searchBothEnds(
  word: Ranks,
  target: Ranks,
  limit: number,
  room: number,
  budget: Budget,
): Step[] | "none" | "gave-up" {
  const start = { seen: new ArrangementSet(word), visitNeighbours: visitSuccessors, frontier: 0 };
  const goal = {
    seen: new ArrangementSet(target),
    visitNeighbours: visitPredecessors,
    frontier: 0,
  };
  for (let depth = 1; depth < limit; depth++) {
    const forwards = isCheaperForwards(start, goal, word.length);
    const [near, far] = forwards ? [start, goal] : [goal, start];
    // The last level is by far the largest, and nothing is built on it, so it is not kept.
    const last = depth === limit - 1;
    const path = advance(near, far.seen, last ? 0 : room, budget);
    if (path) return stepsAlong(forwards ? path : path.reverse());
    if (budget.exhausted || (!last && near.seen.size >= room)) return "gave-up";
  }
  return "none";
}

function isCheaperForwards(start: End, goal: End, length: number): boolean {
  let margin = (start.seen.size - start.frontier) * countSuccessors(length);
  for (let index = goal.frontier; index < goal.seen.size && margin > 0; index++) {
    margin -= countPredecessors(goal.seen.get(index));
  }
  return margin <= 0;
}

/** Adds a level to one end. If it meets the other, returns the arrangements from end to end. */
function advance(near: End, far: ArrangementSet, room: number, budget: Budget): Ranks[] | null {
  const { seen, frontier } = near;
  const { size } = seen;
  let parent = frontier;
  let meeting = -1;
  let visits = 0;
  let mostVisits = 0;
  const visit: Visitor = (next) => {
    const hash = hashOf(next);
    meeting = far.find(next, hash);
    if (seen.size < room) seen.add(next, hash, parent);
    // One long sorted run can have more orderings than the whole budget pays for.
    return ++visits > mostVisits || meeting >= 0;
  };
  for (; parent < size && !budget.exhausted; parent++) {
    const word = seen.get(parent);
    mostVisits = budget.left / word.length;
    near.visitNeighbours(word, visit);
    budget.spend(visits * word.length);
    visits = 0;
    if (meeting >= 0) return [...seen.trace(parent).reverse(), ...far.trace(meeting)];
  }
  near.frontier = size;
  return null;
}

function stepsAlong(path: readonly Ranks[]): Step[] {
  const steps: Step[] = [];
  for (let at = 1; at < path.length; at++) {
    visitSuccessors(path[at - 1]!, (next, op, i, j) => {
      const arrives = next.every((rank, position) => rank === path[at]![position]);
      if (arrives) steps.push({ op, i, j });
      return arrives;
    });
  }
  return steps;
}
