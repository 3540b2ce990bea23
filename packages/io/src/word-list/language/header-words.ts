import { keyFinder } from "../collections.ts";
import { LANGUAGE_NAMES } from "./names.ts";

/**
 * What a column's name says of it. A `label`, such as a level or a page, is neither answer nor clue,
 * and `text` may be either. An `extra`, such as an example, is a clue only where there is no other.
 */
export type Role = "answer" | "word" | "clue" | "label" | "extra" | "text";

// In lower case and without accents. English plurals are recognised without being listed.
const NAMES: Readonly<Record<Role, string>> = {
  answer:
    "answer solution respuesta reponse antwort losung risposta resposta antwoord odpowiedz " +
    "ответ απαντηση 答え 答案",
  word:
    "word term vocabulary vocab headword keyword lemma expression phrase spelling palabra " +
    "termino vocabulario mot terme vocabulaire wort worter begriff vokabel vokabeln parola " +
    "parole termine palavra termo woord woorden ord sana słowo słowko slovo szo kelime " +
    "concept idiom infinitive keywords sozcuk slovicko wyraz cuvant glose слово слова термин термін λεξη λεξεις 生词 生詞 词汇 語彙 単語 言葉 单词 词语 單詞 단어 كلمة الكلمة מילה शब्द",
  clue:
    "clue hint definition def meaning description translation gloss question questiontext prompt explanation " +
    "function purpose defn mean explain betydning merkitys vyznam preklad napoveda jelentes podpowiedz opis tanım ceviri " +
    "uitleg definitie aanwijzing значення визначення פירוש תרגום משמעות ترجمة الترجمة 英文释义 英訳 訳 翻译 解释 " +
    "pista definicion significado traduccion descripcion pregunta indice sens signification " +
    "traduction hinweis bedeutung ubersetzung erklarung beschreibung frage indizio definizione " +
    "significato traduzione domanda dica definicao traducao pergunta betekenis vertaling " +
    "omschrijving ledtrad betydelse vihje definicja znaczenie tłumaczenie anlam ipucu " +
    "подсказка определение значение перевод вопрос підказка переклад ορισμος σημασια " +
    "μεταφραση στοιχειο 意味 ヒント 释义 意思 提示 뜻 의미 معنى المعنى הגדרה अर्थ",
  label:
    "# № id no nr num number index rank level cefr difficulty grade unit lesson chapter week " +
    "page type pos speech class gender article category topic theme tag deck guid notetype " +
    "frequency freq count length score point date added created image picture audio url link " +
    "incorrect incorrecta incorrecte incorreta falsche mauvaise sbagliata foute uid format wrong distractor timestamp email time limit status semana source semaine woche unidad unite leccion lecon tema thema hafta tydzien неделя урок numero nivel tipo categoria niveau categorie nummer " +
    "wortart artikel kategorie lektion livello номер уровень",
  extra:
    "example sentence usage context note comment remark tip mnemonic etymology origin antonym " +
    "plural ipa pronunciation phonetic transcription transliteration romanization romanisation " +
    "pitch accent zdanie cumle hiragana syllable reading furigana romaji pinyin zhuyin jyutping traditional ejemplo oracion nota " +
    "pronunciacion exemple remarque prononciation beispiel beispielsatz satz notiz notizen " +
    "aussprache lautschrift esempio pronuncia exemplo voorbeeld voorbeeldzin zin uitspraak " +
    "opmerking przykład wymowa uwagi ornek okunus пример транскрипция произношение παραδειγμα " +
    "例文 読み方 よみ よみかた ふりがな 読み 例句 拼音 繁体 예문 발음 דוגמה مثال",
  text:
    "front back name item entry synonym 漢字 汉字 kanji kana hanzi simplified country capital city element " +
    `symbol en es fr de ${Object.values(LANGUAGE_NAMES).join(" ")}`,
};

const FILLER =
  /\d+|[?'’]|\b(?:part of|correct[ae]?|corrett?a|richtige|juiste|right|write|for|list|your|my|our|the|an?(?= (?:sentence|word|clue|definition))|in|or|and|text|s|key|new|target|sight|what|does|it|use|short|simple|student|kid|child|friendly|sample|auf|po|na)\b/g;
/** Of the words in a name, the one that decides: "Example meaning" is an extra. */
const PRECEDENCE: readonly Role[] = ["label", "extra", "clue", "answer", "word", "text"];
const NOTE_LABELS =
  /^(?:name|date|class|teacher|from|to|cc|sent|subject|re|fwd?|title|topic|theme|homework|due(?: date)?|test(?: date)?|quiz|n ?b|p ?s|e ?g|ex|remember|reminder|todo|source|instructions?|directions|focus|rule|syn(?:onyms?)?|nombre|fecha|tarea|nom|classe|devoirs|datum|klasse|hausaufgaben?|z b|bsp|ej|例)$/;
const TRANSLATION_SIDE = /^(source|target)(?: ?(?:language|text|word|term))?$/;

const roleOfWord = keyFinder(NAMES);

/** Whether a cell is what a spreadsheet or a program writes for a missing number. */
export function isPlaceholder(cell: string): boolean {
  return /^(?:[-–—?.]+|#.+|n\/?a|nan|null|none|-?inf(?:inity)?)$/i.test(cell);
}

/** A column's name, reduced so that case, accents and spacing make no difference. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .replace(/[\s_.:*/()-]+/g, " ")
    .trim();
}

/**
 * What a cell would mean as a column's name. Every word must be a known one, or a number, so that
 * "Meaning 2" and "Spanish word" are names and "a kind word" is not.
 */
export function roleOf(cell: string): Role | null {
  if (/^what (?:it|they) (?:is|are|do|does)\b/i.test(cell)) return "clue";
  const spaced = cell.normalize("NFKC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  // What stands in brackets only qualifies the name: "Meaning (in simple words)".
  const words = nameKey(spaced.replace(/(\S) ?\([^()]*\)/, "$1"))
    .replace(FILLER, " ")
    .split(" ")
    .filter(Boolean);
  const found = words.map((word) => roleOfWord(word) ?? roleOfWord(word.replace(/s$/, "")));
  if (found.includes(undefined)) return null;
  return PRECEDENCE.find((role) => found.includes(role)) ?? null;
}

/** Whether a name is one for the answers, as "Word", "Term" and "Solution" are. */
export function namesAnswers(name: string): boolean {
  const role = roleOf(name);
  return role === "word" || role === "answer";
}

/** The role of each name in a row. Beside "target", "source" is a language and not a credit. */
export function rolesOfNames(names: readonly string[]): (Role | null)[] {
  const sides = names.map((name) => TRANSLATION_SIDE.exec(nameKey(name))?.[1]);
  const isPair = sides.includes("source") && sides.includes("target");
  return names.map((name, at) => (isPair && sides[at] ? "text" : roleOf(name)));
}

/** The language that a column's name gives, in words or as a code. */
export function tagNamed(name: string): string | undefined {
  const words = nameKey(name).split(" ");
  return Object.keys(LANGUAGE_NAMES).find(
    (tag) =>
      words.join() === tag || LANGUAGE_NAMES[tag]!.split(" ").some((each) => words.includes(each)),
  );
}

/**
 * Whether the cells are a program's names for columns in two languages: `pl`, `en-GB`, `word_tr`.
 * Less usual codes, as in `fin;swe`, are often words too.
 */
export function areLanguageCodes(cells: readonly string[]): "yes" | "maybe" | "no" {
  const codes = cells.flatMap(
    (cell) =>
      /^(?:\w{3,}_(?=\w\w(?:[-_]|$)))?([a-z]{2,3})(?:[-_][a-z]{2,4})?$/i
        .exec(cell)?.[1]
        ?.toLowerCase() ?? [],
  );
  const known = codes.filter((code) => code in LANGUAGE_NAMES);
  if (new Set(known).size > 1 && known.length >= cells.length / 2) return "yes";
  // The German "und" is also the code for no language, which Intl may leave undefined.
  const locales = codes.filter((code) => code !== "und").map((code) => new Intl.Locale(code));
  const tags = new Set(
    locales
      .filter((each) => each.language.length === 2 && each.maximize().script)
      .map((each) => each.language),
  );
  return tags.size === cells.length && [...tags].some((tag) => tag in LANGUAGE_NAMES)
    ? "maybe"
    : "no";
}

/** Whether a word is one that labels a note, a field of a letter, or a line to write on. */
export function isNoteLabel(word: string): boolean {
  return word.length < 30 && (NOTE_LABELS.test(nameKey(word)) || roleOf(word) === "extra");
}
