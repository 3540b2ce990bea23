import { describe, expect, it } from "vitest";
import { briefGroups } from "../../test/word-lists.ts";
import { readSource } from "../library/reading.ts";
import { spellWordsOf } from "../library/spell-words.ts";
import { makeGames } from "../make/index.ts";
import { readWordList } from "./index.ts";

const PETS = ["CAT=It purrs a lot", "DOG=It barks at night"];
const FIVE = ["rain", "snail", "train", "paint", "chain"];

/** The entries in brief. They are the same when the guesses are given as options. */
async function pairs(text: string, options = {}) {
  const list = await readWordList(text, options);
  expect((await readWordList(text, { ...options, ...list.guesses })).entries).toEqual(list.entries);
  return list.entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));
}
const doubts = async (text: string, options = {}) =>
  (await readWordList(text, options)).warnings.filter(({ line }) => line === undefined);

describe("quizzes", () => {
  it.each([
    'Quiz template,,,,,\n,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one\n1,It purrs a lot,emu,cat,20,2\n2,It barks at night,dog,hound,20,"1,2"',
    "Question;A;B;C;Answer\nIt purrs a lot;emu;owl;cat;C\nIt barks at night;emu;dog;owl;b",
    "Question,Option 1,Option 2,Correct answer\nIt purrs a lot,emu,cat,cat\nIt barks at night,owl,dog,dog",
    "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nIt purrs a lot,cat,emu,owl\nIt barks at night,dog,hen,rat",
    "1,It purrs a lot,emu,cat,owl,hen,20,2\n2,It barks at night,owl,emu,hen,dog,20,4",
    "It purrs a lot\nA. emu\nB. cat\nANSWER: B\n\nIt barks at night\nA. dog\nB. owl\nANSWER: A",
    '[{"question": "It purrs a lot", "options": ["emu", "cat"], "correct": 1}, {"question": "It barks at night", "choices": [{"answer": "owl", "correct": false}, {"answer": "dog", "correct": true}]}]',
    "Q1. It purrs a lot\nAnswer: cat\n\nQ2. It barks at night\nAnswer: dog",
  ])("take the right option of %j", async (text) => {
    expect(await pairs(text)).toEqual(PETS);
  });

  it("skip a question whose key points to no option", async () => {
    const text = "Question,A,B,Answer\nIt purrs a lot,cat,emu,A\nIt barks at night,dog,owl,D";
    expect((await readWordList(text)).skipped).toMatchObject([{ line: 3 }]);
  });

  it.each([
    [{ correct: null }, []],
    [{ answer: "" }, []],
    [{ correct: true, answer: "dog" }, [PETS[1]]],
  ])("take no option by its place for a key of %j", async (key, more) => {
    const questions = [
      { question: "It purrs a lot", options: ["emu", "cat"], answer: "cat" },
      { question: "It barks at night", options: ["dog", "owl"], ...key },
    ];
    expect(await pairs(JSON.stringify(questions))).toEqual([PETS[0], ...more]);
  });

  it("read the answer in brackets after a blank", async () => {
    expect(await pairs("1. The ____ purrs. (cat)\n2. A ____ barks. (dog)")).toEqual([
      "CAT=The ____ purrs.",
      "DOG=A ____ barks.",
    ]);
  });
});

describe("structured files", () => {
  it.each([
    '{"cat": "It purrs a lot", "dog": "It barks at night"}',
    '[["cat", "It purrs a lot"], ["dog", "It barks at night"]]',
    '{"word":"cat","hint":"It purrs a lot"}\n{"word":"dog","hint":"It barks at night"}',
    '{"meta": {"by": "me"}, "tags": ["a", "b"], "cards": [{"id": 1, "front": "cat", "back": "It <b>purrs</b> a lot"}, {"id": 2, "front": "dog", "back": "It barks at night"}]}',
    '[{"word": "cat", "senses": [{"definition": "It purrs a lot"}]}, {"word": "dog", "senses": [{"definition": "It barks at night"}]}]',
    "title: Pets\nwords:\n  - term: cat\n    clue: It purrs a lot\n  - term: dog\n    clue: >-\n      It barks\n      at night",
    '<?xml version="1.0"?><list><item word="cat" clue="It purrs a lot"/><item word="dog" clue="It barks at night"/></list>',
    "<html><style>p{}</style><dl><dt>cat<dd>It purrs\n a lot<dt>dog<dd>It barks at night</dl>",
    "<ul><li><b>cat</b> It purrs a lot<li><b>dog</b> It barks at night</ul>",
    "::a:: It purrs a lot {=cat =kitten}\n\nIt barks at night {\n~emu\n=dog#Yes\n}",
    "Match them. {\n=cat -> It purrs a lot\n=dog -> It barks at night\n}",
  ])("read %j", async (text) => {
    expect(await pairs(text)).toEqual(PETS);
  });

  it.each([
    '{"Week 1": ["rain", "snail"], "Week 2": ["boat", "soap"]}',
    '[{"name": "Week 1", "words": ["rain", "snail"]}, {"name": "Week 2", "words": ["boat", "soap"]}]',
  ])("keep the groups of %j", async (text) => {
    expect(briefGroups(await readWordList(text))).toEqual([
      "Week 1: RAIN SNAIL",
      "Week 2: BOAT SOAP",
    ]);
  });

  it("read notes that only look like YAML as they are typed", async () => {
    expect(await pairs("cat: a pet: small\ndog: barks", { file: "a.yaml" })).toHaveLength(2);
  });

  it.each([
    ['{"cat": ', "damaged"],
    [`{"a":${'{"b":'.repeat(30)}1${"}".repeat(31)}`, "too much"],
    ["<div>".repeat(2_000), "too much"],
    [`<?xml version="1.0"?>${"<a>".repeat(200)}`, "too much"],
  ])("refuse case %#", async (text, reason) => {
    await expect(readWordList(text)).rejects.toThrow(reason);
  });
});

describe("entries of several lines", () => {
  it.each([
    "Pets\n\ncat\n  It purrs a lot\n\ndog\n  It barks at night",
    "cat\n(noun)\nIt purrs a lot\n\ndog\n(noun)\nIt barks at night",
    "It purrs a lot\ncat\nIt barks at night\ndog",
    "1. cat\nMeaning: It purrs a lot\nExample: My cat naps.\n2. dog\nMeaning: It barks at night\nExample: My dog digs.",
    "# Pets\n\nFor class six.\n\n## cat\n\nIt purrs a lot\n\n## dog\n\nIt barks at night",
    "cat - It purrs\n    a lot\ndog - It barks at night",
    "cat - It purrs a lot\ne.g. My cat naps all day.\ndog - It barks at night\ne.g. My dog digs holes.",
  ])("reads %j", async (text) => {
    expect(await pairs(text)).toEqual(PETS);
  });
});

describe("a list inside other text", () => {
  it.each([
    `From: Ann <ann@example.org>\nSubject: words\n\nHi Bo,\n\nHere are the words for Friday.\n\n${FIVE.join("\n")}\n\nThanks,\nAnn\n\nHill School`,
    `Please print these for Sam.\n\nOn Monday, Ann wrote:\n> Dear all,\n>\n> ${FIVE.join("\n> ")}\n>\n> Yours,\n> Ann`,
    `Room news\n\nWe are growing beans this week.\n\nSpelling words: ${FIVE.join(", ")}\n\nPlease bring a coat on Friday.`,
    FIVE.map((word) => `[04/01/27, 14:02] Ann: ${word}`).join("\n"),
    "Ms Ray\nMonday 4 January\n\nHello! Our words for this week are rain, snail, train, paint and chain.\n\nThe test will be on Friday.",
    `${FIVE.join("\n")}\n\n(test on Friday)`,
    "Words\n\nrain  snail  train  paint\nchain  rain  snail  train\nrain  snail  train  paint",
  ])("is found in %j", async (text) => {
    expect([...new Set(await pairs(text))]).toEqual(FIVE.map((word) => word.toUpperCase()));
  });

  it("has a group for each topic, but keeps synonyms as a clue", async () => {
    const topics = await readWordList("Birds: owl, hen, emu\nTrees: oak, elm, ash");
    expect(briefGroups(topics)).toEqual(["Birds: OWL HEN EMU", "Trees: OAK ELM ASH"]);
    expect(await pairs("Happy: glad, merry, jolly\nSad: blue, low, glum")).toHaveLength(2);
  });

  it("loses a word's sounds, and mends a line with another separator", async () => {
    expect(await pairs("cough /kɒf/ – kaszel\nnurse -siostra\nfever – gorączka")).toEqual([
      "COUGH=kaszel",
      "NURSE=siostra",
      "FEVER=gorączka",
    ]);
  });
});

it.each([
  "1. It purrs a lot (3) - CAT\n4. It barks at night (3) - DOG",
  "cat - It purrs a lot    dog - It barks at night",
  "١- cat: It purrs a lot\n٢- dog: It barks at night",
  "Timestamp,Your name,Your word,Write a clue for your word\n2027/01/04 9:14:07 AM,Ann,cat,It purrs a lot\n2027/01/04 9:15:00 AM,Bo,dog,It barks at night",
])("reads what other tools leave in %j", async (text) => {
  expect(await pairs(text)).toEqual(PETS);
});

it.each([
  ["Terms (3)\n\nla mesa\ntable\nel sol\nsun\nla luna\nmoon", "LAMESA=table"],
  [
    "welsh - weather words\n\nglaw (rain)\neira (snow)\nheulog (sunny)\nenfys (rainbow)",
    "GLAW=(rain)",
  ],
  [
    "Friday quiz: pets\n\nQ1. Which pet purrs?\nA: cat\n\nQ2. Which pet barks?\nA: dog",
    "CAT=Which pet purrs?",
  ],
  ["bear (noun)\nplant (verb)\nfast (adverb)", "BEAR"],
])("begins %j with its first entry", async (text, first) => {
  expect((await pairs(text))[0]).toBe(first);
});

it("joins a clue that the edge of a page has wrapped", async () => {
  const [start, end] = ["The part of a plant that carries water up to the", "leaves and flowers."];
  for (const gap of ["\n  ", "  ", ": "]) {
    const text = `stem${gap}${start}\n${gap === "\n  " ? "  " : ""}${end}\nroot${gap}It holds a plant in place.\nleaf${gap}It catches the light.`;
    expect((await pairs(text))[0]).toBe(`STEM=${start} ${end}`);
  }
});

describe("a close second reading", () => {
  const text = "Word,Hint,Meaning\ncat,purrs,a pet\nowl,hoots,a bird";

  it("of the columns is reported with the first rows, until they are chosen", async () => {
    const rows = ["cat\tpurrs\ta pet", "owl\thoots\ta bird"];
    expect(await doubts(text)).toMatchObject([
      {
        code: "columns-unsure",
        values: { of: "clues", column: { number: 2 }, other: { number: 3 }, rows },
      },
    ]);
    expect(await doubts(text, { clueColumn: 2 })).toEqual([]);
    expect(await doubts("English,French\ncat,chat\nowl,hibou")).toMatchObject([
      { values: { of: "answers" } },
    ]);
  });

  it.each([
    ["Paris\ncat\ndog", "entry", { titleLine: false }],
    ["Paris\nCat,Purrs\nDog,Barks", "title", { titleLine: true }],
    ["Paris,France\nriver,water\nhill,land", "header", { header: true }],
  ])("of the first line of %j is reported, until it is settled", async (list, as, options) => {
    expect(await doubts(list)).toMatchObject([{ code: "row-unsure", values: { line: 1, as } }]);
    expect(await doubts(list, options)).toEqual([]);
  });
});

describe("words before their translations", () => {
  const rows = ["le chien|dog", "l'école|school", "la pomme de terre|potato", "au revoir|goodbye"];
  const phrases = [
    "Français|English",
    "tout de suite|now",
    "s'il vous plaît|please",
    "de rien|welcome",
  ];

  it.each([[rows], [phrases]])("raise no question in %j", async (lines) => {
    expect((await readWordList(lines.join("\n"))).answerColumn).toBe(1);
    expect(await doubts(lines.join("\n"))).toEqual([]);
  });

  it("are told from short clues before their words", async () => {
    expect(await doubts("baby dog,puppy\nbaby cat,kitten\nvery big,huge")).toMatchObject([
      { code: "columns-unsure", values: { of: "answers" } },
    ]);
  });
});

it.each([
  "<b><i>cat</i></b>\tIt purrs a lot\ndog\tIt barks at night",
  "<p>cat</p>,<p>It purrs a lot</p>\n<p>dog</p>,<p>It barks at night</p>",
])("does not take the flashcards %j for a page", async (text) => {
  expect(await pairs(text)).toEqual(PETS);
});

describe("a word of one character", () => {
  it.each([
    ["山\tやま\tmountain\n学校\tがっこう\tschool", "やま"],
    ["山,shān,mountain\n学校,xuéxiào,school", "shān"],
    ["山 (やま) - mountain\n学校 (がっこう) - school", "やま"],
  ])("of %j goes in grids by its reading, and stays for Spell", async (content, reading) => {
    const list = await readWordList(content);
    const { puzzles } = await makeGames(list.entries, { seed: 1 });
    const rounds = puzzles[0]!.rounds.map(({ answer, written }) => [answer, written]);
    expect(rounds).toContainEqual([reading.toUpperCase(), `${reading} (山)`]);
    expect(spellWordsOf(list).words[0]!.text).toMatch(/^山/);
    expect((await readSource({ name: "a", content })).rows[0]!.text).toBe(`${reading} / 山`);
  });
});

it.each([
  "1. Which pet purrs?\nAnswer: cat\n\n2. Which pet barks?\nanswer: dog\n\n3. Which bird hoots?\nAnswer: owl",
  "Words:\ncat, cat, cat, cat,\ncat, dog and owl.",
  "C\nCat – It purrs.\n\nD\nDog – It barks.\nDog – It digs.\n\nO\nOwl – It hoots.\nOwl – It flies.",
  "From: Ann\nTo: Bo\nSubject: words\n\nHere are the words for this week.\n\ncat, cat, cat, dog and owl.\n\nThe test is on Friday.",
  "・cat：ねこ\n・dog　いぬ\n・owl：ふくろう",
  "Across\n1. It purrs a lot (3) CAT\n4. It barks at night (3) DOG\n5. It hoots (3) OWL",
  "Sight words\n\ncat   dog   owl\ndog   owl   cat\nowl   cat   dog",
  "cat = kedi\ndog = köpek\nowl = baykuş\n\n*ticked = I know it*",
  "cat,a pet\ndog,a friend\nowl,a bird\nSumme:,3",
  "+---+---+\n| Word | Clue |\n+---+---+\n| cat | purrs |\n| dog | barks |\n| owl | hoots |\n+---+---+",
  "Name: ______ Date: ______\n\n1) cat = purrs\n2) dog = barks\n3) owl = hoots",
  "some pet stuff\ncat: purrs\ndog: barks\nowl: hoots\ntest friday!",
  "Pets\ncat • dog • owl",
  "cat - purrs\ndog - barks\nowl - hoots\n\ncheers\nDave",
  "Hindi class - pets\n~~~~~~\n\ncat = billi\ndog = kutta\nowl = ullu",
  "<article><ol><li><b>cat</b> &ndash; purrs<li><b>dog</b> &ndash; barks<li><b>owl</b> &ndash; hoots</ol></article>",
  "1-cat: kedi\n2-dog: köpek\n3-owl: baykuş",
  "Timestamp,Your name,Your pet word,Meaning\n1/1/27,Ann,cat,It purrs\n1/1/27,Bo,dog,It barks\n2/1/27,Cy,owl,It hoots",
  "<dl><dt>cat<dd><p>It purrs</p><dt>dog<dd></dd><dt>owl<dd>It hoots</dl>",
])("finds just the three answers in %j", async (text) => {
  const { entries } = await readWordList(text);
  expect([...new Set(entries.map(({ word }) => word))]).toEqual(["CAT", "DOG", "OWL"]);
});

it("drops an encyclopedia's footnote marks from clues", async () => {
  expect(await pairs("cat – It purrs.[1][2]\ndog – a[1] barks")).toEqual([
    "CAT=It purrs.",
    "DOG=a[1] barks",
  ]);
});

it("keeps a number that only happens to be its answer's length", async () => {
  expect(await pairs("vier,four (4)\nHund,dog\nKatze,cat")).toContain("VIER=four (4)");
});

describe("an uneven result", () => {
  const clued = FIVE.map((word) => `${word} - a clue`);

  it.each([
    [[...FIVE, "Good Luck"], 6],
    [FIVE.with(2, "дождь"), 3],
    [clued.with(1, "snail - it is slow - slug - it has no shell"), 2],
    [[...clued, "", "Cheers - Jo"], 7],
  ])("is pointed out in %j", async (lines, line) => {
    expect(await doubts(lines.join("\n"))).toMatchObject([
      { code: "row-uneven", values: { line } },
    ]);
  });

  it.each([[FIVE], [clued], [FIVE.with(2, "Monday")], [FIVE.with(4, "ice cream")]])(
    "is not seen in %j",
    async (lines) => {
      expect(await doubts(lines.join("\n"))).toEqual([]);
    },
  );

  it("is seen in a column of words that was not used", async () => {
    const text = "Ann,cat,It purrs a lot\nBo,dog,It barks at night";
    expect(await doubts(text)).toMatchObject([
      { code: "columns-unsure", values: { of: "answers" } },
    ]);
  });
});
