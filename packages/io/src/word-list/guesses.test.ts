import { describe, expect, it } from "vitest";
import { brief } from "../../test/word-lists.ts";
import { detectLanguage, readEntry, readWordList } from "./index.ts";

/** Reads a list, and checks that its guesses, given as options, read it the same again. */
async function read(text: string, options = {}) {
  const list = await readWordList(text, options);
  const again = await readWordList(text, { ...options, ...list.guesses });
  expect([again.entries, again.skipped, again.title]).toEqual([
    list.entries,
    list.skipped,
    list.title,
  ]);
  return list;
}
const pairs = async (text: string, options = {}) =>
  (await read(text, options)).entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word));

describe("separators", () => {
  it.each([
    "/////",
    "~",
    " + ",
    " · ",
    "_",
    " ~ ",
    " >> ",
    " * ",
    "###",
    " <-> ",
    "___",
    " ---- ",
    "/",
    " • ",
    "\\",
    " @ ",
    "^^",
    " :: ",
    "||",
    ";;",
    "\u3000",
    " means ",
    "➜",
    "......",
    " // ",
    " ==> ",
  ])("finds %j", async (separator) => {
    const text = [
      "early bird",
      "up at dawn",
      "owl",
      "wise, they say",
      "top dog",
      "the one in charge",
    ];
    const lines = [0, 2, 4].map((at) => text[at] + separator + text[at + 1]);
    expect(await pairs(lines.join("\n"))).toEqual([
      "EARLYBIRD=up at dawn",
      "OWL=wise, they say",
      "TOPDOG=the one in charge",
    ]);
  });

  it.each([
    [
      "otter A swimmer, with whiskers.\nsea horse It swims upright, slowly.",
      ["OTTER=A swimmer, with whiskers.", "SEAHORSE=It swims upright, slowly."],
    ],
    [
      "Otter A playful swimmer\nHeron Tall bird that fishes",
      ["OTTER=A playful swimmer", "HERON=Tall bird that fishes"],
    ],
    [
      "OTTER playful swimmer\nSEA HORSE upright fish",
      ["OTTER=playful swimmer", "SEAHORSE=upright fish"],
    ],
    [
      "otter a playful swimmer\nsea horse an upright fish\nwade to walk in water",
      ["OTTER=a playful swimmer", "SEAHORSE=an upright fish", "WADE=to walk in water"],
    ],
    ["добрый день good day\nкот cat, tomcat", ["ДОБРЫЙДЕНЬ=good day", "КОТ=cat, tomcat"]],
    ["ice cream мороженое\ncat кот", ["ICECREAM=мороженое", "CAT=кот"]],
    ["老师teacher\n电脑computer", ["老师=teacher", "电脑=computer"]],
    ["apple 苹果\nplane 飞机", ["APPLE=苹果", "PLANE=飞机"]],
    ["כלב dog\nחתול cat", ["כלב=dog", "חתול=cat"]],
    ["abate v. to lessen\nardent adj. very keen", ["ABATE=v. to lessen", "ARDENT=adj. very keen"]],
    ["apple [ˈæpl] яблоко\npear [peə] груша", ["APPLE=яблоко", "PEAR=груша"]],
    ["apple – [ˈæpl] – яблоко\npear – /peə/ груша", ["APPLE=яблоко", "PEAR=груша"]],
    ["你好 nǐ hǎo hello\n老师 lǎoshī teacher", ["你好=hello", "老师=teacher"]],
    ["Q: What purrs?\nA: cat\nQ: What barks?\nA: dog", ["CAT=What purrs?", "DOG=What barks?"]],
    ["Pets\n\nWord: cat\nMeaning: pet\n\nWord: emu\nMeaning: bird", ["CAT=pet", "EMU=bird"]],
    ["cat\n  pet\nemu\n  bird", ["CAT=pet", "EMU=bird"]],
    ["1. rain   2. snail\n3. boat   4. soap", ["RAIN", "SNAIL", "BOAT", "SOAP"]],
    ["cat____pet\nemu_______bird", ["CAT=pet", "EMU=bird"]],
    ["cat,a pet\ndog - it barks\nemu,a bird", ["CAT=a pet", "DOG=it barks", "EMU=a bird"]],
    ["New York\nLos Angeles\nRio de Janeiro", ["NEWYORK", "LOSANGELES", "RIODEJANEIRO"]],
    [
      "break the ice\nspill the beans\nbite the bullet",
      ["BREAKTHEICE", "SPILLTHEBEANS", "BITETHEBULLET"],
    ],
    ["der Hund\ndie Katze\ndas Pferd", ["DERHUND", "DIEKATZE", "DASPFERD"]],
    ["amigo/a\nalto/a\nbajo/a", ["AMIGO", "ALTO", "BAJO"]],
  ])("reads %j", async (text, entries) => {
    expect(await pairs(text)).toEqual(entries);
  });

  it.each([
    ["perro dog\ngato cat\ncasa house", "separator-unsure"],
    ["cat.gato\ndog.perro\nhouse.casa", "separator-unsure"],
    ["cat·gato\ndog·perro\nhouse·casa", "separator-unsure"],
    ["????;cat\n??????;dog", "letters-lost"],
  ])("is in doubt about %j", async (text, code) => {
    expect((await read(text)).warnings).toMatchObject([{ code }]);
  });

  it.each([".", "·"])("splits at %j when told to, and trusts syllables", async (separator) => {
    const dotted = (text: string) => text.replaceAll("|", separator);
    expect(await read(dotted("cat|gato\ndog|perro"), { separator })).toMatchObject({
      entries: [
        { word: "CAT", clue: "gato" },
        { word: "DOG", clue: "perro" },
      ],
      warnings: [],
    });
    expect((await read(dotted("ba|na|na\nap|ple\nto|ma|to"))).warnings).toEqual([]);
  });

  it.each(["source,target", "Source text,Target text"])("takes %j for a header", async (header) => {
    expect((await read(`${header}\ncat,gato\ndog,perro`)).entries).toMatchObject([
      { word: "CAT", clue: "gato" },
      { word: "DOG", clue: "perro" },
    ]);
  });

  it("owns up to a doubtful split, which can be undone", async () => {
    const text = "cost an arm and a leg\nhave a whale of a time";
    expect((await read(text)).warnings).toMatchObject([{ code: "separator-unsure" }]);
    expect(await read(text, { separator: "none" })).toMatchObject({
      warnings: [],
      clueColumn: null,
    });
  });
});

describe("columns", () => {
  it.each([
    "word,example,meaning\nswim,I swim daily.,move in water\nhop,Frogs hop about.,small jump",
    "Word,Pronunciation,Notes,Definition (simple)\nswim,swim,check this one later,move in water\nhop,hop,from last year's list,small jump",
    "word,hint,definition\nswim,,move in water\nhop,frog,small jump",
    "Key word\tWhat does it mean?\nswim\tmove in water\nhop\tsmall jump",
    "Vocabulary Word,Use it in a sentence,Student-friendly definition\nswim,We ___ on Fridays,move in water\nhop,Frogs ___ about,small jump",
    "swim\t[swɪm]\tmove in water\nhop\t[hɒp]\tsmall jump",
    "swim\tShe swims every day.\tmove in water\nhop\tHe hopped on one leg.\tsmall jump",
    "en;de\nswim;move in water\nhop;small jump",
    "Word,Meaning,Word,Meaning\nswim,move in water,hop,small jump",
    "Name: ________\nLearn these words for Friday.\n1. swim - move in water\n2. hop - small jump",
  ])("finds the meanings in %j", async (text) => {
    expect(await pairs(text)).toEqual(["SWIM=move in water", "HOP=small jump"]);
  });

  it.each([
    ["学校\tがっこう\tschool\n先生\tせんせい\tteacher", "学校=school"],
    ["ねこ,neko,cat\nさかな,sakana,fish", "ねこ=cat"],
    ["你好,nǐ hǎo,hello\n谢谢,xièxie,thanks", "你好=hello"],
    [
      "comer;Yo como pan.;to eat;I eat bread.\nbeber;Ella bebe agua.;to drink;She drinks water.",
      "COMER=to eat",
    ],
    ["Słowo;Wymowa;Tłumaczenie\ncat;ket;kot\ndog;dog;pies", "CAT=kot"],
    ["onze,11\ndouze,12\nvingt,20\ntrente,30", "ONZE=11"],
    ["bank1,money place\nbank2,river side", "BANK=money place"],
  ])("reads %j", async (text, first) => {
    expect((await pairs(text))[0]).toBe(first);
  });

  it("points out numbers that could be the clues", async () => {
    expect((await read("Hastings,1066\nWaterloo,1815")).warnings).toMatchObject([
      { code: "numbers-unused" },
    ]);
  });

  it("passes on the part of speech", async () => {
    const parts = async (text: string) =>
      (await read(text)).entries.map((entry) => entry.partOfSpeech);
    expect(await parts("Word,Type\nbear,Verb\nplant,n.\nfast,adj/adv\nof,prep\nodd,")).toEqual([
      "verb",
      "noun",
      "adjective",
      "other",
      undefined,
    ]);
    expect(await parts("bear (n.)\nto plant\nfast: (adv) quickly")).toEqual([
      "noun",
      "verb",
      "adverb",
    ]);
  });
});

describe("overrides", () => {
  it("takes or leaves a title", () => {
    expect(brief("Paris\n\ncat\ndog", { titleLine: false })).toEqual(["PARIS", "CAT", "DOG"]);
    expect(brief("Pets:\ncat\ndog", { titleLine: false })).toEqual(["PETS", "CAT", "DOG"]);
    expect(brief("pets\ncat\ndog", { titleLine: true })).toEqual(["CAT", "DOG"]);
  });

  it("takes or leaves alternate lines, and lines that run on", () => {
    expect(brief("cat\ngato\ndog\nperro", { alternateLines: true })).toEqual([
      "CAT=gato",
      "DOG=perro",
    ]);
    expect(brief("chess\ntug of war\ntag\nhide and seek", { alternateLines: false })).toHaveLength(
      4,
    );
    expect(brief("cat,pet,tame", { entrySeparator: "none", answerColumn: 1 })).toEqual(["CAT=pet"]);
    expect(brief("cat/dog", { entrySeparator: "/" })).toEqual(["CAT", "DOG"]);
  });

  it("reads every cell as an answer", async () => {
    expect(await pairs("cat,dog,emu\nowl,hen,", { answerColumn: "all" })).toEqual([
      "CAT",
      "DOG",
      "EMU",
      "OWL",
      "HEN",
    ]);
  });
});

describe("one entry", () => {
  const codes = (text: string, clue: string, options = {}) =>
    readEntry({ text, clue }, options).warnings.map(({ code }) => code);

  it.each([
    ["tug of war", [3, 2, 3]],
    ["mother-in-law", [6, 2, 3]],
    ["o'clock", undefined],
    ["die Straße (f)", [3, 6]],
    ["hook, line and sinker", [4, 4, 3, 6]],
    ["добрый день", [6, 4]],
  ])("keeps the breaks of %s", (text, lengths) => {
    expect(readEntry({ text, clue: "" }).lengths).toEqual(lengths);
  });

  it.each([
    ["dog", "Dogs bark", true],
    ["el árbol", "Un arbol alto", true],
    ["ice cream", "An ice-cream van sells it", true],
    ["jump", "Jumping is this", true],
    ["猫", "子猫の親", true],
    ["car", "A card carries it", false],
    ["tug of war", "No war at all", false],
  ])("tells whether %s is in %j", (text, clue, isIn) => {
    expect(codes(text, clue)).toEqual(isIn ? ["clue-gives-answer"] : []);
  });

  it("warns of what the author may not expect", () => {
    expect(codes("sofa/couch", "")).toEqual(["clue-empty"]);
    expect(codes("ksi¹¿ka", "book")).toEqual(["answer-shortened"]);
    expect(codes("año", "year", { foldAccents: true })).toEqual(["enye-folded"]);
    expect(readEntry({ text: "cat", clue: "Pet", suggested: true }).warnings).toMatchObject([
      { code: "clue-suggested" },
    ]);
    expect(readEntry({ text: "H2O", clue: "" })).toMatchObject({
      word: "",
      fault: { values: { sign: "2" } },
    });
  });

  it("misses a clue only in a list that has clues", async () => {
    expect((await read("cat,pet\ndog,")).warnings).toMatchObject([{ line: 2, code: "clue-empty" }]);
    expect((await read("cat\ndog")).warnings).toEqual([]);
  });
});

describe("the answers' language", () => {
  it.each([
    ["kır kir bilgi", "tr"],
    ["çiçek göz süt iki", "tr"],
    ["niño árbol gato", "es"],
    ["żółw łyżka kot", "pl"],
    ["שלום ספר", "he"],
    ["كتاب قلم", "ar"],
    ["ねこ 学校", "ja"],
    ["cat dog piñata emu owl", undefined],
    ["café résumé", undefined],
    ["ijs fiets één ruïne", undefined],
  ])("of %s is %s", (words, language) => {
    expect(detectLanguage(words.split(" "))).toBe(language);
  });

  it("follows the header, the option, and folding", async () => {
    expect(await pairs("Türkçe,English\niki,two\nbir,one")).toEqual(["İKİ=two", "BİR=one"]);
    expect(await pairs("kır\nbilgi", { language: "und" })).toEqual(["KIR", "BILGI"]);
    expect(await pairs("kır\nbilgi", { foldAccents: true })).toEqual(["KIR", "BILGI"]);
    expect(await pairs("Nederlands,English\nijs,ice\nrijk,rich")).toEqual(["IJS=ice", "RIJK=rich"]);
    expect(readEntry({ text: "vrije tijd", clue: "" }, { language: "nl" })).toMatchObject({
      word: "VRĲETĲD",
      lengths: [4, 3],
    });
    await expect(read("cat", { language: "not a tag" })).rejects.toThrow("not a language tag");
  });

  it("is in doubt when only one of many words is Turkish", async () => {
    const list = await read("Erdoğan\nminister\nvote\nlaw\ncourt\nparty\nseat\nbill");
    expect([list.language, list.warnings[0]!.code]).toEqual([undefined, "language-unsure"]);
  });
});
