import { ALPHABETS, type Alphabet } from "./alphabets.ts";

/**
 * Legacy encodings are told apart by what each makes of the same bytes: the right one gives words
 * that some language could have spelled. Costs are roughly in bits, so the cheapest reading wins.
 * Detectors made for running text need far more of it than a list of ten words has.
 */
interface CodePage {
  readonly encoding: string;
  /** What it costs to suppose this encoding at all. */
  readonly rarity: number;
  readonly languages?: string;
  /** For East Asian encodings, the first and last lead bytes of the everyday characters. */
  readonly everyday?: readonly [number, number];
}

const WESTERN = "es fr de pt it ca nl sv da is et";
const CENTRAL = "pl cs sk hu hr ro de";
const CODE_PAGES: readonly CodePage[] = [
  { encoding: "windows-1252", rarity: 0, languages: WESTERN },
  { encoding: "macintosh", rarity: 6, languages: WESTERN },
  { encoding: "windows-1250", rarity: 5, languages: CENTRAL },
  { encoding: "iso-8859-2", rarity: 9, languages: CENTRAL },
  { encoding: "windows-1254", rarity: 5, languages: "tr" },
  { encoding: "windows-1257", rarity: 9, languages: "lt lv et" },
  { encoding: "windows-1251", rarity: 5, languages: "ru uk sr" },
  { encoding: "koi8-u", rarity: 16, languages: "ru uk" },
  { encoding: "ibm866", rarity: 12, languages: "ru" },
  { encoding: "x-mac-cyrillic", rarity: 12, languages: "ru uk" },
  { encoding: "windows-1253", rarity: 7, languages: "el" },
  { encoding: "windows-1255", rarity: 7, languages: "he" },
  { encoding: "windows-1256", rarity: 7, languages: "ar fa" },
  { encoding: "windows-874", rarity: 11, languages: "th" },
  { encoding: "shift_jis", rarity: 6, everyday: [0x88, 0x97] },
  { encoding: "gbk", rarity: 6, everyday: [0xb0, 0xd7] },
  { encoding: "euc-kr", rarity: 6, everyday: [0xb0, 0xc8] },
  { encoding: "big5", rarity: 9, everyday: [0xa4, 0xc5] },
  { encoding: "euc-jp", rarity: 13, everyday: [0xb0, 0xcf] },
];

const COST = { ascii: 4.3, punctuation: 7, foreign: 13, sign: 17, impossible: 30, oddity: 7 };
const WESTERN_LEAD = 0.5;
const PUNCTUATION = /[\u00a0‘’“”„«»–—…•·°€£¿¡×½©®™،؛؟、。，：；（）「」！？・～\u3000]/;
const LETTERS = /[\p{L}\p{M}]+/gu;
const KANA = /[ぁ-んァ-ヶー]/;
/** A Korean syllable taken apart: most have a simple vowel, and one of a few endings or none. */
const COMMON_SYLLABLE =
  /^[^\u1101\u1104\u1108\u110a\u110d][\u1161\u1162\u1165-\u1167\u1169\u116a\u116d\u116e\u1173\u1175][\u11a8\u11ab\u11af\u11b7\u11b8\u11bc]?$/;
/** Chinese characters that a first course teaches. */
const FIRST_CHARACTERS =
  "一二三四五六七八九十百的是不了人我你他她们在有个大小上下中国好爸妈哥姐弟妹家学生老师校朋友" +
  "水火山日月年天今明白红黄蓝绿黑吃喝饭茶菜果米肉鱼鸟猫狗马牛羊书本电车飞机东西南北门口手" +
  "头耳目见看听说读写来去多少高长名字子女儿男爱谢再早晚点分风雨花草木地开工作买卖钱";
const ODD_IN_ANY_WORD =
  /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}|[a-zA-Z](?!\p{sc=Latin}).|(?!\p{sc=Latin}).[a-zA-Z]|(?:(?![a-zA-Z])\p{sc=Latin}){3}/gu;
/** Only an apostrophe, a dash or a space stands between two letters, and few signs touch one. */
const MISPLACED_SIGN =
  /\p{L}[^\p{L}\p{M}\p{ASCII}\u00a0’–—…·\u3000-\u303f・\uff01-\uff5e]\p{L}|\p{L}[¿¡„£]|[a-z][’–—][a-z]|[a-z]—[,;\t\n]|[’»…–—]\p{L}*[^\p{ASCII}\p{L}]/gu;

const TYPESET =
  /[a-z]’(?:s|t|d|m|ll|re|ve|clock)?(?![\p{L}’])|(?:\b[lcjn]|qu|ll|\bun|rd)’[aeiouhy]|\b[dmsto]’[a-z]{2}|[ \d][–—•·×][ \d]|(?:^|[^\p{L}])[“‘«•¿¡]|[£€]\d|[a-z.,!?][”»…](?!\p{L})|\d[°½€]|\u00a0[ -~]|[a-z]{3}[–—](?=[a-z]{3}|a |to )/gimu;

const everydayCharacters = new Map<string, Set<string>>();

/** Each encoding's reading of some bytes, the likeliest first. Those that read alike come once. */
export function rankEncodings(
  decode: (encoding: string) => string | null,
): { encoding: string; text: string; cost: number }[] {
  const readings = CODE_PAGES.flatMap((page) => {
    const text = decode(page.encoding);
    if (text === null) return [];
    // However long a list is, a letter that two encodings explain equally well is Western.
    const lead = page.rarity === 0 ? WESTERN_LEAD * count(text, /\P{ASCII}/gu) : 0;
    return [{ encoding: page.encoding, text, cost: page.rarity + costOf(text, page) - lead }];
  }).sort((a, b) => a.cost - b.cost);
  return readings.filter(({ text }, at) => readings.findIndex((each) => each.text === text) === at);
}

function costOf(reading: string, page: CodePage): number {
  // Typeset punctuation in its proper place is no stranger than a typewriter's.
  const text = reading.replace(TYPESET, (found) => found.replace(/\P{ASCII}/gu, "'"));
  const words = (text.match(LETTERS) ?? []).filter((word) => /\P{ASCII}/u.test(word));
  let cost = COST.oddity * (count(text, MISPLACED_SIGN) + count(words.join("\n"), ODD_IN_ANY_WORD));
  for (const character of text) {
    if (character < "\x80") cost += COST.ascii;
    else if (PUNCTUATION.test(character)) cost += COST.punctuation;
    else if (/[\p{C}\ufffd]/u.test(character)) cost += COST.impossible;
    else if (!/[\p{L}\p{M}]/u.test(character)) cost += COST.sign;
    else if (page.everyday) cost += eastAsianCost(character, page);
  }
  const spellings = page.languages?.split(" ").map((tag) => spellingCost(words, ALPHABETS[tag]!));
  return cost + (spellings ? Math.min(...spellings) : 0);
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function spellingCost(
  words: readonly string[],
  { letters, unlikely, rarity = 0 }: Alphabet,
): number {
  // Accented letters are a small part of a Latin word, so even the commonest costs more.
  const [commonest, step] = letters.length > 20 ? [3.2, 0.14] : [5, 0.2];
  let cost = rarity;
  for (const word of words) {
    const lower = word.replaceAll("İ", "ı").toLowerCase();
    for (const letter of lower) {
      if (letter < "\x80") continue;
      const rank = letters.indexOf(letter);
      cost += rank < 0 ? COST.foreign : commonest + step * rank;
    }
    if (word.length === 1 || (word !== lower && word === word.toUpperCase())) cost += 2;
    // Greek capitals have no accents or final forms, so the patterns do not hold for them.
    if (unlikely) cost += (/[Α-Ω]{2}/.test(word) ? 0 : COST.oddity) * count(lower, unlikely);
  }
  return cost;
}

/** Each of these stands for two bytes, so it is set against two letters of another encoding. */
function eastAsianCost(character: string, page: CodePage): number {
  if (KANA.test(character))
    return page.encoding === "shift_jis" || page.encoding === "euc-jp" ? 6.5 : 12;
  if (!everydayIn(page).has(character)) return COST.sign + 2;
  if (page.encoding !== "euc-kr") return FIRST_CHARACTERS.includes(character) ? 8 : 11;
  return COMMON_SYLLABLE.test(character.normalize("NFD")) ? 8.5 : 13;
}

/** The national standards put the characters in everyday use in one block. */
function everydayIn({ encoding, everyday }: CodePage): Set<string> {
  let characters = everydayCharacters.get(encoding);
  if (!characters) {
    const bytes: number[] = [];
    const firstTrail = encoding === "shift_jis" || encoding === "big5" ? 0x40 : 0xa1;
    for (let lead = everyday![0]; lead <= everyday![1]; lead++) {
      for (let trail = firstTrail; trail < 0xff; trail++) bytes.push(lead, trail, 0x20);
    }
    characters = new Set(new TextDecoder(encoding).decode(new Uint8Array(bytes)));
    everydayCharacters.set(encoding, characters);
  }
  return characters;
}
