import { describe, expect, it } from "vitest";
import { brief, encoded } from "../../test/word-lists.ts";
import { decodeAs } from "../text/decode.ts";
import { parseWordList, readWordList } from "./index.ts";

const LISTS: Record<string, string[]> = {
  "windows-1252": [
    "niño árbol canción jamón",
    "père mère frère école",
    "città perché così più",
    "Bär Tür Löffel Straße",
    "pão maçã coração avô",
    "æble rød blå søster",
    "äpple björn gå sjö",
    "café naïve piñata façade",
    "cœur œuf sœur bœuf",
    "crème brûlée",
    "cafè època ciència això",
    "teacher’s “pet” isn’t",
    "ÁRBOL NIÑO CAMIÓN",
    "¿qué? ¡olé! año",
    "cat dog café emu",
    "20°C £5 1½ cost",
    "hús það fjörður þú",
    "één ruïne knieën café",
    "où là déjà voilà",
  ],
  macintosh: [
    "niño árbol canción jamón",
    "día tío río país",
    "español lección año",
    "père mère école garçon",
    "Bär Tür Löffel Straße",
    "pão maçã coração avô",
    "città perché così più",
  ],
  "windows-1250": [
    "książka żółw łyżka gęś",
    "mąka ręka łóżko słońce",
    "kočka řeka žába město",
    "dům čaj příroda učitel",
    "tűz erdő kenyér szőlő",
    "kuća čaša žaba đak",
    "pâine casă şcoală ţară",
    "mačka ľad päť kôň",
    "KSIĄŻKA ŻÓŁW ŁYŻKA",
  ],
  "iso-8859-2": ["książka ślimak źrebak gęś", "žába škola šťáva kočka"],
  "windows-1251": [
    "кошка собака рыба птица",
    "дом мама стол окно",
    "Москва Париж Лондон Рим",
    "їжак кіт сонце дощ",
    "ЯБЛОКО ГРУША СЛИВА",
    "котка куче ябълка мляко",
    "кућа мачка љубав њива",
  ],
  "koi8-u": ["кошка собака рыба птица"],
  ibm866: ["кошка собака рыба птица"],
  "windows-1253": [
    "γάτα σκύλος ψάρι πουλί",
    "νερό ψωμί σπίτι ήλιος",
    "ΘΑΛΑΣΣΑ ΟΥΡΑΝΟΣ ΒΟΥΝΟ ΠΟΤΑΜΙ",
  ],
  "windows-1254": ["ağaç kuş ışık çiçek", "kapı balık şeker yağmur", "İstanbul kitap ayı sınıf"],
  "windows-1255": ["שלום ספרים תלמיד מחברת", "כלב חתול בית מים", "ילד ילדה אבא אמא"],
  "windows-1256": ["كتاب مدرسة قلم بيت", "شمس قمر ماء سماء", "قطة كلب حصان جمل"],
  "windows-1257": ["ąžuolas žuvis saulė šuo", "māja kaķis ūdens zaķis"],
  "windows-874": ["แมว หมา ปลา โรงเรียน"],
  shift_jis: ["ねこ さかな たまご りんご", "学校 先生 電車 時間", "テレビ パン 食べる 犬"],
  gbk: ["老师 电脑 苹果 飞机", "猫 狗 鱼 鸟 水", "学校 朋友 中国 你好", "爸爸 妈妈 哥哥 姐姐"],
  "euc-kr": ["학교 사과 친구 바다", "고양이 강아지 물 책", "선생님 가족 시간 음식"],
  big5: ["老師 電腦 蘋果 飛機"],
  "euc-jp": ["ねこ さかな たまご 学校"],
};
const csv = (words: string) =>
  words
    .split(" ")
    .map((word) => `${word};a clue\r\n`)
    .join("");
const cases = Object.entries(LISTS).flatMap(([encoding, lists]) =>
  lists.map((words) => [encoding, words]),
);

describe("legacy encodings", () => {
  it.each(cases)("offers %s for %s, and owns that it guessed", async (encoding, words) => {
    const options = { header: false, answerColumn: 1 };
    const bytes = encoded(csv(`${words} cat`), encoding);
    const { encodings, warnings } = await readWordList(bytes, options);
    expect(warnings[0]).toMatchObject({ code: "encoding-unsure" });
    const offered = encodings.map((each) => decodeAs(each.encoding, bytes));
    expect(offered).toContain(csv(`${words} cat`));
  });

  it.each(["windows-1252", "windows-1251", "windows-1253", "windows-1254", "gbk", "euc-kr"])(
    "guesses %s from a dozen words or more",
    async (encoding) => {
      const bytes = encoded(LISTS[encoding]!.map(csv).join(""), encoding);
      expect((await readWordList(bytes)).guesses.encoding).toBe(encoding);
    },
  );

  it.each([
    "cat,a child’s pet",
    "don’t,do not",
    "eau,de l’eau qu’il boit",
    "acqua,dell’acqua s’il O’Brien",
    "cat – a pet",
    "cat—animal",
    "cat,a “pet” at home",
    "cat,a ‘pet’ or two",
    "• cat: a pet",
    "cat,it goes…",
    "ice,0°C",
    "pound,£1 or 1€",
    "ice\u00a0cream,cold",
    "café,a place",
    "naïve,simple",
    "piñata,a toy",
    "über,over",
    "crème,cream",
    "año,¿qué?",
  ])(
    "offers the Western reading among the first three for %j on one line or on all",
    async (line) => {
      for (const text of [`${line}\n`, `${line}\n`.repeat(40)]) {
        const bytes = encoded(text, "windows-1252");
        const { encodings } = await readWordList(bytes, { header: false });
        expect(encodings.slice(0, 3).map((each) => decodeAs(each.encoding, bytes))).toContain(text);
      }
    },
  );

  it.each(["kočka", "čaj", "klíč", "večer", "míč", "učitel", "počasí", "meč", "ručník", "čtyři"])(
    "never reads a short Czech list with %s as Western without a warning",
    async (word) => {
      const list = await readWordList(encoded(csv(`pes ${word} ryba`), "windows-1250"));
      const isWarned = list.warnings.some(({ code }) => code === "encoding-unsure");
      expect(isWarned || list.entries[1]!.text === word).toBe(true);
    },
  );

  it("says which it took, and offers the others with a sample of each", async () => {
    const list = await readWordList(encoded(csv("książka żółw łyżka"), "windows-1250"));
    const { encoding, sample } = list.encodings[0]!;
    expect(list.warnings[0]!.message).toContain(`It was read as ${encoding} ("${sample}")`);
    expect(list.guesses.encoding).toBe(encoding);
    expect(list.encodings.slice(0, 3)).toContainEqual({
      encoding: "windows-1250",
      sample: "książka, żółw, łyżka",
    });
    expect(list.encodings).toContainEqual({
      encoding: "windows-1252",
      sample: "ksi¹¿ka, ¿ó³w, ³y¿ka",
    });
    expect((await readWordList(Buffer.from("żółw"))).encodings).toEqual([]);
  });

  it("warns when there is too little to go by", async () => {
    const bytes = encoded("cat\nдом\n", "windows-1251");
    expect((await readWordList(bytes)).warnings).toMatchObject([{ code: "encoding-unsure" }]);
    expect(parseWordList(bytes).notes).toEqual([expect.stringContaining("encoding is unclear")]);
    expect((await readWordList(bytes, { encoding: "cp1251" })).warnings).toEqual([]);
  });

  it("obeys a named encoding, unless a byte-order mark overrules it", () => {
    expect(brief(encoded("père", "windows-1252"), { encoding: "windows-1250" })).toEqual(["PČRE"]);
    expect(brief(Buffer.from("\ufeffpère"), { encoding: "windows-1250" })).toEqual(["PÈRE"]);
    expect(brief(Buffer.from("кот", "utf16le"), { encoding: "utf-16" })).toEqual(["КОТ"]);
  });

  it("refuses an unknown label, and bytes that the named encoding cannot hold", () => {
    expect(() => brief("cat", { encoding: "klingon" })).toThrow(
      '"klingon" is not a known encoding',
    );
    expect(() => brief(encoded("père", "windows-1252"), { encoding: "utf8" })).toThrow(
      "not in the encoding utf-8",
    );
  });

  it("warns of UTF-8 in which one pasted line is not", async () => {
    const bytes = Buffer.concat([Buffer.from("żółw\nкот\n"), encoded("café", "windows-1252")]);
    expect((await readWordList(bytes)).warnings[0]).toMatchObject({ code: "encoding-unsure" });
  });

  it.each(["ksi??ka", "?aba", "cafÃ©"])(
    "skips %s, whose letters were lost in saving",
    async (word) => {
      const { skipped } = await readWordList(`cat,pet\n${word},what`);
      expect(skipped).toMatchObject([{ line: 2, detail: { code: "list.answer-garbled" } }]);
    },
  );
});
