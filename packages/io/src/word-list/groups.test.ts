import { describe, expect, it } from "vitest";
import { briefGroups } from "../../test/word-lists.ts";
import { readWordList } from "./index.ts";

const weeks = (first: string, second: string) => [
  `${first}: RAIN SNAIL TRAIN`,
  `${second}: BOAT SOAP TOAD`,
];
const under = (first: string, second: string, line = (word: string) => word) =>
  [
    first,
    ...["rain", "snail", "train"].map(line),
    second,
    ...["boat", "soap", "toad"].map(line),
  ].join("\n");
const clued = (separator: string) => (word: string) => `${word}${separator}what it means`;

describe("groups", () => {
  it.each([
    [under("## Week 1", "## Week 2"), "Week 1", "Week 2"],
    [under("# Long a", "# Long o"), "Long a", "Long o"],
    [under("//Course/One", "//Course/Two"), "Course/One", "Course/Two"],
    [under("Week 1", "Week 2"), "Week 1", "Week 2"],
    [under("WEEK ONE", "\nWEEK TWO"), "WEEK ONE", "WEEK TWO"],
    [under("Week 1: ai words", "Week 2: oa words"), "Week 1: ai words", "Week 2: oa words"],
    [
      under("Unit 1 - Weather", "Unit 2 - Ponds", clued(" - ")),
      "Unit 1 - Weather",
      "Unit 2 - Ponds",
    ],
    [under("Semana 1,", "Semana 2,", clued(",")), "Semana 1", "Semana 2"],
    [under("Lektion 3", "Lektion 4", clued("\t")), "Lektion 3", "Lektion 4"],
    [under("Урок 1", "Урок 2", clued(";")), "Урок 1", "Урок 2"],
    [under("第一课", "第二课"), "第一课", "第二课"],
    [under("1. Woche", "2. Woche"), "1. Woche", "2. Woche"],
    [
      under("Week beginning 4 January", "Week beginning 11 January"),
      "Week beginning 4 January",
      "Week beginning 11 January",
    ],
    [under("Weather:", "Ponds:"), "Weather", "Ponds"],
    [under("Weather", "\nPonds"), "Weather", "Ponds"],
    [under("Weather,", "Ponds,", clued(",")), "Weather", "Ponds"],
    [under("WEATHER", "PONDS", clued(": ")), "WEATHER", "PONDS"],
    [under("Weather", "Ponds", (word) => `- ${word}`), "Weather", "Ponds"],
    [under("Weather\n-------", "Ponds\n-----"), "Weather", "Ponds"],
    [under("**Weather**", "**Ponds**"), "Weather", "Ponds"],
    [under("[Weather]", "--- Ponds ---"), "Weather", "Ponds"],
    [under("Week 1\nWord,Clue", "\nWeek 2\nWord,Clue", clued(",")), "Week 1", "Week 2"],
    [under("Word,Clue\nWeek 1,", "Week 2,", clued(",")), "Week 1", "Week 2"],
    [
      under("## A\n|Word|Clue|\n|-|-|", "## B\n|Word|Clue|\n|-|-|", (word) => `|${word}|a clue|`),
      "A",
      "B",
    ],
    [under("Week 1", "Week 2", clued("\n")), "Week 1", "Week 2"],
    [under("## Unit 1\n### Nouns", "## Unit 2\n### Nouns"), "Unit 1: Nouns", "Unit 2: Nouns"],
    ["Week 1\nrain, snail, train\nWeek 2\nboat, soap, toad", "Week 1", "Week 2"],
    ["Week 1: rain, snail, train\nWeek 2: boat, soap, toad", "Week 1", "Week 2"],
    ["Week 1,rain,snail,train\nWeek 2,boat,soap,toad", "Week 1", "Week 2"],
    ["Week,Word 1,Word 2,Word 3\n1,rain,snail,train\n2,boat,soap,toad", "Week 1", "Week 2"],
    ["Week 1,Week 2\nrain,boat\nsnail,soap\ntrain,toad", "Week 1", "Week 2"],
    [
      "Week 1,,Week 2,\nWord,Clue,Word,Clue\nrain,wet,boat,floats\nsnail,slow,soap,suds\ntrain,rails,toad,hops",
      "Week 1",
      "Week 2",
    ],
    ["Week,Word\n1,rain\n2,boat\n1,snail\n1,train\n2,soap\n2,toad", "Week 1", "Week 2"],
    ["Week,Word\n1,rain\n1.0,snail\n#N/A,train\n２,boat\n02,soap\n2,toad", "Week 1", "Week 2"],
    ["Unidad;Palabra\n1;rain\n;snail\n;train\n2;boat\n;soap\n;toad", "Unidad 1", "Unidad 2"],
    ["Word,Topic\nrain,Wet\nsnail,Wet\ntrain,Wet\nboat,Pond\nsoap,Pond\ntoad,Pond", "Wet", "Pond"],
    [
      "Unit 1,rain\nUnit 1,snail\nUnit 1,train\nUnit 2,boat\nUnit 2,soap\nUnit 2,toad",
      "Unit 1",
      "Unit 2",
    ],
  ])("divides %j", async (text, first, second) => {
    const list = await readWordList(text);
    expect(briefGroups(list)).toEqual(weeks(first, second));
    expect([list.title, list.skipped]).toEqual([undefined, []]);
    const again = await readWordList(text, list.guesses);
    expect([again.groups, again.skipped, again.title]).toEqual([list.groups, [], undefined]);
  });

  it.each(["# Spring\n## Week 1", "Spring\nWeek 1", "Spring\n\nWeek 1", "# title: Spring\nWeek 1"])(
    "keeps the title of %j apart",
    async (top) => {
      const list = await readWordList(under(top, top.includes("##") ? "## Week 2" : "Week 2"));
      expect([list.title, briefGroups(list)]).toEqual(["Spring", weeks("Week 1", "Week 2")]);
    },
  );

  it.each([
    "Week 1\nrain\nsnail",
    "# my words\nrain\nsnail\n# check this one\n# and this\n",
    "rain\nsnail\n\nParis\ntrain\nboat\n\nRome\nsoap\ntoad",
    "Rain\nSnail\n\nTrain\nBoat\n\nSoap\nToad",
    "Word,Level\nrain,1\nsnail,1\ntrain,2\nboat,2",
    "Word,Week\nrain,1\nsnail,2\ntrain,3",
    "Word,Category\nrain,noun\nsnail,noun\nrun,verb\nsit,verb",
  ])("finds none in %j", async (text) => {
    expect((await readWordList(text)).groups).toEqual([]);
  });

  it("does as it is told", async () => {
    const table = "Word,Level,Week\nrain,a,1\nsnail,b,1\nboat,a,2\nsoap,b,2";
    expect(briefGroups(await readWordList(table, { groupColumn: "level" }))).toEqual([
      "Level a: RAIN BOAT",
      "Level b: SNAIL SOAP",
    ]);
    expect((await readWordList(table, { groupColumn: "none" })).groups).toEqual([]);
    const flat = await readWordList(under("Weather", "\nPonds"), {
      headings: false,
      titleLine: false,
    });
    expect([flat.groups, flat.entries.length]).toEqual([[], 8]);
    expect((await readWordList(under("## A", "## B"), { headings: false })).groups).toEqual([]);
  });

  it("follows headings past the rows that it samples", async () => {
    const text = Array.from({ length: 400 }, (_, at) => `Week ${at + 1}\nrain\nsnail\ntrain`).join(
      "\n",
    );
    expect(briefGroups(await readWordList(text)).at(-1)).toBe("Week 400: RAIN SNAIL TRAIN");
  });
});
