import assert from "node:assert/strict";
import { newSet, newSpell } from "@wordtangle/core";
import { expect, test } from "vitest";
import { listOfWords } from "../../src/library/index.ts";
import {
  assign,
  eraseClass,
  keepHandedOut,
  ResultsInbox,
  readClassBook,
  saveClass,
} from "../../src/results/internal.ts";
import { encodeResultCode } from "../../src/sets/index.ts";
import { shelf } from "../library.ts";
import { satTest } from "../sets.ts";
import { memoryStore } from "../stores.ts";
import { type Dice, run, TIMEOUT } from "./runs.ts";

const WORDS = ["badge", "edge", "hedge"];
/** Each week's test, and the same with its clues corrected and its words in another order. */
const WEEKS = [1, 2, 3].map((week) =>
  [WORDS, WORDS.toReversed()].map((words, version) => {
    const clued = words.map((text, at) => ({ text, clue: `Clue ${version} ${at}` }));
    return newSet([newSpell(clued)], { title: `Week ${week}` });
  }),
);
const REGISTERS = [
  ["Zoë Ray", "Ana Ruiz", "Sam Lee"],
  ["Bo Li", "Sam Day"],
];
/** What pupils type. Sam is in both classes, and Zed in neither. */
const NAMES = ["Zoë", "Ana", "Bo", "Sam", "Zed"];

interface Handed {
  week: number;
  name: string;
  right: number;
  code: string;
}

async function playTerm(dice: Dice) {
  let { library } = shelf();
  const listId = await library.add(listOfWords("Term", []));
  let classes: { id: string; pupils: string[]; weeks: number[] }[] = [];
  for (const pupils of REGISTERS) {
    classes.push({ id: await saveClass(library, pupils[0]!, { pupils }), pupils, weeks: [] });
  }
  let handed: Handed[] = [];
  /** The pupil whose a result is: the only one with its name in the classes that had its week. */
  const ownerOf = ({ week, name }: Handed) => {
    const sitting = classes.flatMap(({ pupils, weeks }) => (weeks.includes(week) ? pupils : []));
    const [pupil, another] = sitting.filter((each) => each.startsWith(name));
    return another ? undefined : pupil;
  };

  for (let turn = 0; turn < 25 && classes.length > 0; turn++) {
    const [week, name, chosen] = [dice.below(WEEKS.length), dice.pick(NAMES), dice.pick(classes)];
    const set = dice.pick(WEEKS[week]!);
    await keepHandedOut(library, listId, set);
    if (dice.oneIn(25)) {
      await eraseClass(library, chosen.id);
      handed = handed.filter((each) => !chosen.pupils.includes(ownerOf(each)!));
      classes = classes.filter((each) => each !== chosen);
    } else if (dice.oneIn(10)) {
      const { text } = await library.backUp();
      if (dice.oneIn(2)) ({ library } = shelf());
      assert.deepEqual((await library.restore(text)).problems, []);
    } else if (dice.oneIn(3)) {
      const { saved } = (await readClassBook(library, chosen.id))!;
      await assign(library, saved, set, { listId, at: turn });
      if (!chosen.weeks.includes(week)) chosen.weeks.push(week);
    } else if (!handed.some((each) => each.week === week && each.name === name)) {
      const typed = dice.pick([name, name.toUpperCase(), name.replace("ë", "e")]);
      const attempts = WORDS.map(() => dice.pick([undefined, undefined, "?", "ej"]));
      const code = encodeResultCode(satTest(set, typed, attempts));
      await new ResultsInbox(library, memoryStore(), () => "").file(`${code}\n> ${code}`);
      handed.push({ week, name, code, right: attempts.filter((each) => !each).length });
    }

    const kept = (await library.allSets()).flatMap(({ results }) => results);
    assert.deepEqual(kept.sort(), handed.map(({ code }) => code).sort());
    for (const { id, pupils, weeks } of classes) {
      const markOf = (pupil: string, week: number) =>
        handed.find((each) => each.week === week && ownerOf(each) === pupil)?.right;
      assert.deepEqual(
        (await readClassBook(library, id))!.pupils.map(({ sets }) =>
          sets.map((mark) => mark?.unaided),
        ),
        pupils.map((pupil) => weeks.map((week) => markOf(pupil, week))),
      );
    }
  }
  return `${classes.length} left`;
}

test("markbooks agree with the model through corrections, backups and erasing @slow", {
  timeout: TIMEOUT,
}, async () => {
  const share = await run("term", 4_000, playTerm);
  for (const left of [0, 1, 2]) expect(share(`${left} left`)).toBeGreaterThan(0.05);
});
