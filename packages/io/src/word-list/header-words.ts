/** What a column's name says of it. A `label` is neither answer nor clue; `text` may be either. */
export type Role = "answer" | "word" | "clue" | "label" | "text";

// In lower case and without accents. English plurals are recognised without being listed.
const NAMES: Readonly<Record<Role, string>> = {
  answer:
    "answer solution respuesta reponse antwort losung risposta resposta antwoord odpowiedz " +
    "ответ απαντηση 答え 答案",
  word:
    "word term vocabulary vocab headword keyword lemma expression phrase spelling palabra " +
    "termino vocabulario mot terme vocabulaire wort worter begriff vokabel vokabeln parola " +
    "parole termine palavra termo woord woorden ord sana słowo słowko slovo szo kelime " +
    "слово слова термин λεξη λεξεις 単語 言葉 单词 词语 單詞 단어 كلمة الكلمة מילה शब्द",
  clue:
    "clue hint definition def meaning description translation gloss question prompt explanation " +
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
    "source ipa pronunciation phonetic numero nivel tipo categoria niveau categorie nummer " +
    "wortart artikel kategorie lektion livello номер уровень",
  text:
    "front back name item entry example sentence note comment synonym antonym reading kanji " +
    "kana romaji pinyin hanzi plural country capital city element symbol english spanish french german italian " +
    "portuguese dutch polish russian greek latin japanese chinese korean arabic welsh irish " +
    "ingles espanol anglais francais englisch deutsch inglese italiano portugues " +
    "русскии англиискии ελληνικα ejemplo exemple beispiel en es fr de",
};

let roles: Map<string, Role> | undefined;

/** Whether a cell is what a spreadsheet or a program writes for a missing number. */
export function isPlaceholder(cell: string): boolean {
  return /^(?:[-–—?.]+|#.+|n\/?a|nan|null|none|-?inf(?:inity)?)$/i.test(cell);
}

/** A column's name, reduced so that case, accents and spacing make no difference. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFD")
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
  roles ??= new Map(
    Object.entries(NAMES).flatMap(([role, names]) =>
      names.split(" ").map((name) => [name, role as Role] as const),
    ),
  );
  const words = nameKey(cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "))
    .replace(/\d+|\b(?:part of|list|your|the|in|or|text|s)\b/g, " ")
    .split(" ")
    .filter(Boolean);
  const found = words.map((word) => roles!.get(word) ?? roles!.get(word.replace(/s$/, "")));
  if (found.includes(undefined)) return null;
  return (
    (["label", "clue", "answer", "word", "text"] as const).find((role) => found.includes(role)) ??
    null
  );
}
