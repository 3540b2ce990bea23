import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { madeUpWords, noonOn, playOn, wordAsked } from "../../test/learner.ts";
import { newPracticeList, PracticeHistory, PracticeSession, type Scheduler } from "../index.ts";
import { practiceOverview, practiceToday, SpellRun } from "../internal.ts";

/** Doubles the wait after each right answer. */
const DOUBLING: Scheduler = {
  next(memory, grade) {
    const days = grade === "right" ? 2 * (memory?.[0] ?? 1) : grade === "hinted" ? 1 : 3;
    return { memory: [grade === "wrong" ? 0.5 : days], days };
  },
  recall: ([days], elapsed) => 0.9 ** (elapsed / days),
};
const MINUTE = 60_000;
const pairs = (text: string) =>
  text.split(", ").map((pair) => ({ text: pair.split("=")[0], clue: pair.split("=")[1] }));
const PETS = pairs("perro=dog, gato=cat, oso=bear, vaca=cow, pato=duck, lobo=wolf, rana=frog");

/** One learner, whose every opening replays the log, as after a reload. */
function learner(words = PETS, options = {}) {
  const sessions: PracticeSession[] = [];
  const self = {
    time: noonOn(0),
    list: newPracticeList(words, options),
    clock: { now: () => self.time },
    log: () => sessions.flatMap((session) => session.getEntries()),
    history() {
      const history = new PracticeHistory(DOUBLING);
      history.add(self.log());
      return history;
    },
    open(day?: number, newWords?: number) {
      if (day !== undefined) self.time = noonOn(day);
      sessions.push(new PracticeSession(self.list, self.history(), { ...self.clock, newWords }));
      return sessions.at(-1)!;
    },
    overview: () => practiceOverview(self.list, self.history(), self.clock),
    word: (text: string) => self.overview().words.find((word) => word.text === text),
  };
  return self;
}

/** Somebody who met all the words on day 0. They are due on day 2. */
function having(words = PETS, options = {}) {
  const self = learner(words, options);
  const session = self.open(0, 50);
  for (let view = session.getView(); view.step !== "done"; view = session.getView()) {
    if (view.step === "meet") session.play({ type: "known" });
    else playOn(session, undefined, 1);
  }
  return self;
}

describe("a new word", () => {
  it("climbs four steps in turn with the others, and is not known on the day it was met", () => {
    const session = learner().open();
    expect(session.getView()).toMatchObject({ due: 0, new: 6, of: 7, begun: false, progress: 0 });
    expect(session.getEntries()).toEqual([]);
    const [first, second] = [
      ["perro", "gato", "oso"],
      ["vaca", "pato", "lobo"],
    ];
    const each = (step, words) => words.map((word) => `${step} ${word}`);
    expect(playOn(session)).toEqual([
      ...[first, second].flatMap((words) => [...each("meet", words), ...each("jumble", words)]),
      ...["tangle", "spell"].flatMap((step) => each(step, [...first, ...second])),
    ]);
    const view = session.getView();
    expect(view).toMatchObject({ new: 0, known: 0, progress: 1, canGoOn: true });
    expect(view.comeBack).toBe("2027-01-02");
    expect(view.practised[0]).toMatchObject({ text: "perro", grade: "right", isNew: true });
  });

  it('passes over both games after "I know it", and has its Jumble if it is then missed', () => {
    const session = learner().open();
    session.play({ type: "known" });
    const steps = playOn(session, (text) => text !== "perro");
    expect(steps.filter((step) => step.endsWith("perro"))).toEqual([
      ...["spell perro", "jumble perro", "spell perro"],
    ]);
  });

  it("passes over a game that cannot hold it", () => {
    const long = "a very long phrase indeed";
    const steps = playOn(learner(pairs(`co2=gas, 山=hill, aa=lava, ${long}=, r&d=lab`)).open());
    expect(steps.filter((step) => /^(jumble|tangle)/.test(step))).toEqual([
      "tangle aa",
      "jumble averylongphraseindeed",
    ]);
    expect(steps.filter((step) => step.startsWith("spell")).length).toBeGreaterThanOrEqual(5);
  });

  it("shares a round with one that has the same tiles, and needs no clue", () => {
    const me = learner([{ text: "re-sign", clue: "" }, ...pairs("resign=quit, gato=cat")]);
    const session = me.open();
    playOn(session, undefined, 6);
    expect(session.getView().playthrough.puzzle.rounds).toMatchObject([
      { answer: "RESIGN", hint: "re-sign", written: "re-sign" },
      { answer: "GATO" },
    ]);
    playOn(session);
    expect(me.overview()).toMatchObject({ learning: 3, unseen: 0 });
  });

  it("passes over both games if the generator refuses it", () => {
    // These two letters fuse into one once the space is gone.
    const steps = playOn(learner([{ text: "\u1100 \u1161", clue: "ga" }]).open());
    expect(steps.map((step) => step.split(" ")[0])).toEqual(["meet", "spell"]);
  });

  it("goes on from a game that is given up, and is met again if its day was cut short", () => {
    const me = learner();
    const session = me.open();
    while (session.getView().step !== "spell") {
      session.play({ type: "give-up" });
      session.play({ type: "next" });
    }
    expect(me.open(1).getView()).toMatchObject({ step: "meet", due: 0, new: 6 });
    playOn(me.open());
    expect(me.overview().known).toBe(0);
  });
});

describe("a due word", () => {
  it("goes straight to Spell, and is then known", () => {
    const me = having();
    expect(me.open(1).getView()).toMatchObject({ step: "done", comeBack: "2027-01-03" });
    expect(playOn(me.open(2))).toEqual(PETS.map(({ text }) => `spell ${text}`));
    expect(me.overview()).toMatchObject({ known: 7, comeBack: "2027-01-07", canGoOn: false });
  });

  it("comes back as a Jumble and as Spell if it is missed, and is due the next day", () => {
    const me = having();
    expect(playOn(me.open(2), (text) => text !== "perro").slice(6)).toEqual([
      "spell rana",
      "jumble perro",
      "spell gato",
      "spell perro",
    ]);
    expect(me.word("perro")).toMatchObject({ state: "learning", due: "2027-01-04", misses: 1 });
    expect(me.overview().trickiest.map(({ text }) => text)).toEqual(["perro"]);
    expect(me.overview().week.map(({ due }) => due)).toEqual([0, 1, 0, 0, 6, 0, 0]);
  });

  it("is written before the games or after them, so that a phone's keyboard opens twice", () => {
    const me = having();
    me.list = newPracticeList([...PETS, ...madeUpWords(6)]);
    const steps = playOn(me.open(2), (text) => !["gato", "pato"].includes(text));
    const typing = steps.map((step) => (step.startsWith("spell") ? "S" : "-")).join("");
    expect(typing).toMatch(/^S{7}-{20}S{8}$/);
  });

  it("holds the session's progress up when it is missed, and never sets it back", () => {
    const session = having().open(2);
    const sevenths = [1, 2, 3, 4, 5, 6, 7].map(() => {
      playOn(session, (text) => text !== "gato", 1);
      return Math.round(session.getView().progress * 7);
    });
    expect(sevenths).toEqual([1, 1, 2, 3, 4, 5, 6]);
  });

  it("keeps a wrong first attempt through a reload", () => {
    const me = having();
    me.open(2).play({ type: "answer", text: "pero" });
    playOn(me.open());
    expect(me.word("perro")).toMatchObject({ state: "learning", marks: 2, misses: 1 });
  });

  it("keeps a hint through a reload, and in another tab", () => {
    const me = having();
    const [one, other] = [me.open(2), me.open()];
    one.play({ type: "hint" });
    one.play({ type: "hint" });
    expect(me.open().getView().playthrough.getView().hint).toBe("pe");
    me.time += MINUTE;
    playOn(other);
    expect(me.open().getView().practised[0]).toMatchObject({ grade: "hinted", isKnown: false });
  });

  it("is not marked by another word of the list with its clue, and has the list's keys", () => {
    const me = having(pairs("coche=car, ñu=gnu, el auto=Car"));
    const session = me.open(2);
    expect(session.play({ type: "answer", text: "el auto" }).code).toBe("spell.fits-too");
    expect(session.getEntries()).toEqual([]);
    expect(session.getView().playthrough.getView().keys).toEqual(["ñ"]);
  });

  it("is marked by a move that is played on the game itself", () => {
    const session = having().open(2);
    session.getView().playthrough.play({ type: "skip" });
    expect(session.getEntries().at(-1)).toMatchObject({ word: "perro", event: "wrong" });
  });
});

describe("a session", () => {
  it("has 20 due words, the most at risk first, and holds new ones back till Keep going", () => {
    const words = madeUpWords(60);
    const me = having(words.slice(0, 30));
    playOn(me.open(2), (text) => text !== words[7].text);
    me.list = newPracticeList(words);
    const session = me.open(30);
    expect(session.getView()).toMatchObject({ due: 20, new: 0 });
    expect(session.play({ type: "more" }).ok).toBe(false);
    expect(playOn(session).slice(0, 2)).toEqual([7, 20].map((at) => `spell ${words[at].text}`));
    expect(me.open().getView()).toMatchObject({ step: "done", canGoOn: true });
    expect(session.play({ type: "more" }).view).toMatchObject({ due: 10, new: 6 });
    expect(me.open().getView()).toMatchObject({ due: 10, new: 6, begun: true });
  });

  it("reaches every due word, though twenty others are missed every day @slow", () => {
    const words = madeUpWords(24);
    const [me, easy] = [having(words), words.slice(20).map(({ text }) => text)];
    for (let day = 2; day < 5; day++) playOn(me.open(day), (text) => easy.includes(text));
    expect(me.overview().known).toBe(4);
  });

  it("takes the same steps however often it is reloaded, and never two of a word in a row @slow", () => {
    const misses = fc.subarray(PETS.map(({ text }) => text));
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 7 }), fc.nat(5), misses, (known, fresh, missed) => {
        const [steady, reloading] = [0, 1].map(() => {
          const me = having(PETS.slice(0, known));
          me.list = newPracticeList([...PETS.slice(0, known), ...madeUpWords(fresh)]);
          me.time = noonOn(2);
          return me;
        });
        const recalls = (text) => !missed.includes(text);
        const steps = playOn(steady.open(), recalls);
        expect(steps.flatMap(() => playOn(reloading.open(), recalls, 1))).toEqual(steps);
        const asked = steps.map((step) => step.split(" ")[1]);
        expect(asked.filter((word, at) => word === asked[at - 1])).toEqual([]);
      }),
      { seed: 25, numRuns: 12 },
    );
  });

  it("begins with the words that it is given", () => {
    const me = having(PETS.slice(0, 2));
    me.list = newPracticeList(PETS);
    const session = me.open(1, 2);
    session.play({ type: "first", words: ["RANA", "gato", "lobo", "pato", "nada"] });
    expect(playOn(session).slice(0, 3)).toEqual(["spell gato", "meet pato", "meet lobo"]);
    expect(wordAsked(session.play({ type: "more" }).view)).toBe("rana");
  });

  it("reviews early words that are not due, twenty at a time and each once a day", () => {
    const words = madeUpWords(24);
    const me = having(words.slice(0, 23));
    expect(me.overview().canReview).toBe(false);
    me.list = newPracticeList(words);
    expect(me.open(1).play({ type: "review" }).ok).toBe(false);
    me.open(1, 0).play({ type: "set-aside", key: words[0].text });
    expect(me.open(1, 0).play({ type: "review" }).view).toMatchObject({ due: 20, new: 0 });
    expect(me.overview().canReview).toBe(false);
    playOn(me.open());
    expect(me.overview()).toMatchObject({ known: 20, canReview: true });
    me.open().play({ type: "review" });
    expect(playOn(me.open())).toEqual([21, 22].map((at) => `spell ${words[at].text}`));
    expect(me.overview()).toMatchObject({ known: 22, unseen: 1, canReview: false });
    expect(me.open().play({ type: "review" }).ok).toBe(false);
  });

  it("keeps its day over midnight while it is under way, and no longer", () => {
    const me = having();
    me.time = noonOn(2) + 719 * MINUTE;
    const session = me.open();
    playOn(session, undefined, 2);
    me.time += 2 * MINUTE;
    expect(me.open().getView()).toMatchObject({ day: "2027-01-03", due: 5 });
    playOn(session);
    expect(session.getView().practised).toHaveLength(7);
    expect(practiceToday(me.list, me.history(), me.clock).day).toBe("2027-01-04");
  });

  it("becomes the new day's if it is left open overnight", () => {
    const me = having();
    const session = me.open(2);
    playOn(session, undefined, 2);
    me.time = noonOn(3);
    expect(playOn(session)).toHaveLength(5);
    expect(["gato", "oso"].map((text) => me.word(text).due)).toEqual(["2027-01-07", "2027-01-08"]);
  });

  it("recovers from a clock that was years ahead, and marks nothing twice on a flight west", () => {
    const me = having();
    playOn(me.open(900));
    expect(playOn(me.open(5))).toHaveLength(7);
    expect(playOn(me.open(4))).toEqual([]);
  });

  it("leaves out a word that is set aside, until it is brought back", () => {
    const me = having();
    const session = me.open(2);
    expect(wordAsked(session.play({ type: "set-aside" }).view)).toBe("gato");
    expect(playOn(session)).toHaveLength(6);
    expect(me.overview()).toMatchObject({ known: 6, aside: 1, of: 7 });
    session.play({ type: "bring-back", key: "perro" });
    expect(playOn(me.open(3))).toEqual(["spell perro"]);
  });

  it("refuses a move that has no place, and logs nothing", () => {
    const [meeting, done] = [learner().open(), having().open(1)];
    const spelling = having().open(2);
    const codes = [
      meeting.play({ type: "answer", text: "perro" }),
      meeting.play({ type: "set-aside", key: "nada" }),
      meeting.play(null),
      spelling.play({ type: "next" }),
      spelling.play({ type: "known" }),
      done.play({ type: "next" }),
      done.play({ type: "more" }),
    ].map(({ code }) => code.replace("practice.", ""));
    expect(codes.join(" ")).toBe(
      "not-now no-such-word move.unknown not-now not-now done nothing-more",
    );
    expect([meeting, spelling, done].flatMap((session) => session.getEntries())).toEqual([]);
  });
});

describe("a list", () => {
  it("keeps a word's history through a changed clue, order, length, case or bracket", () => {
    const me = having(pairs("l'école=school, le copain=friend"));
    playOn(me.open(2));
    me.list = newPracticeList(pairs("eau=water, Le copain / la copine=mate, l’école (f)=a school"));
    expect(me.overview().words.map(({ state }) => state)).toEqual(["unseen", "known", "known"]);
  });

  it("makes one word of two that are written alike", () => {
    expect(newPracticeList(pairs("banco=bank, Banco=bench, banco=bank")).words).toEqual([
      { key: "banco", text: "banco", clue: "bank; bench" },
    ]);
  });

  it("is asked the other way round in reverse, without the words that have no clue", () => {
    const me = learner([...PETS.slice(0, 2), { text: "y" }], { reverse: true, clueLanguage: "en" });
    const word = { key: "perro", text: "dog", clue: "perro" };
    expect(me.open().getView()).toMatchObject({ of: 2, language: "en", word });
    expect(playOn(me.open())).toContain("tangle cat");
  });

  it("is refused if it is empty, too long, or has nothing to ask", () => {
    expect(() => newPracticeList([])).toThrow("from 1 to 10000 words, and this has 0");
    expect(() => newPracticeList(Array(10_001).fill(PETS[0]))).toThrow("this has 10001");
    expect(() => newPracticeList([{ text: "?" }])).toThrow("not a word that can be typed");
    expect(() => newPracticeList([{ text: "y" }], { reverse: true })).toThrow("no clues");
    expect(() => learner().open(0, -1)).toThrow("from 0 to 50");
  });
});

it("a history refuses an entry from before its latest, and its summary goes on as the log does", () => {
  const me = having();
  playOn(me.open(2), (text) => text !== "oso");
  const [log, early] = [me.log(), new PracticeHistory(DOUBLING)];
  early.add(log.slice(0, 20));
  expect(early.add(log.slice(19))).toBe(false);
  const resumed = new PracticeHistory(DOUBLING, JSON.parse(JSON.stringify(early.getSummary())));
  expect(resumed.add(log.slice(20))).toBe(true);
  expect(resumed.getSummary()).toEqual(me.history().getSummary());
});

it("runs Spell steps together as one game, which ends where another kind of step comes", () => {
  const session = having(PETS.slice(0, 2)).open(2);
  const run = new SpellRun(session);
  const answer = (text) => run.play({ type: "answer", text }).view;
  expect(answer("pero")).toMatchObject({ retype: true, asked: { text: "perro" } });
  expect(answer("perro")).toMatchObject({
    status: "playing",
    marked: { text: "perro" },
    asked: { text: "gato" },
  });
  expect(answer("gato").status).not.toBe("playing");
  expect(session.getView().step).toBe("jumble");
});
