import { nameKey } from "./header-words.ts";

/** What schools number their lists by, smallest first, in lower case and without accents. */
const GROUP_WORDS: readonly string[] = [
  "week wk semana semaine woche settimana tydzien tyden hafta vecka uge uke viikko het неделя " +
    "тиждень εβδομαδα שבוע الاسبوع الأسبوع 週 周 주 주차",
  "lesson leccion lecon lektion lezione licao les lekcja lekce ders урок μαθημα שיעור الدرس " +
    "課 课 과 list lista liste lijst список set day dia jour group grupo groupe gruppe",
  "unit unidad unite einheit unita unidade chapter capitulo chapitre kapitel capitolo hoofdstuk " +
    "rozdział dział module modulo section seccion раздел глава ενοτητα יחידה الوحدة 单元 単元 단원",
  "topic theme tema thema temat konu тема category categoria categorie kategorie kategoria",
];
/** These number headings, but a column so named more often grades its words than groups them. */
const HEADING_WORDS =
  "part level stage term year grade round test spelling spellings phase block nivel niveau teil " +
  "autumn spring summer fall winter";
const NUMBER =
  "\\d{1,4}[a-z]?|[ivx]{1,5}|[a-h]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";
const LONGEST_LABEL = 80;

const WORD = `(?:${[...GROUP_WORDS, HEADING_WORDS].join(" ").replaceAll(" ", "|")})`;
const LABEL = new RegExp(
  [
    `^(?:\\p{L}+ ){0,2}${WORD} ?(?:(?:no|nr|#|№) ?)?\\d`,
    `^(?:week|unit|lesson|chapter|list|group|part) (?:${NUMBER})$`,
    "^week (?:of|beginning|commencing|ending) .*\\d|^w [bc] \\d",
    `^\\d{1,3}(?:st|nd|rd|th)? ?(?!day|part|term|year)${WORD}$`,
    "^(?:第|제 ?)[\\d０-９一二三四五六七八九十]+ ?(?:[週周課课과주]|单元|単元|단원)",
  ].join("|"),
  "u",
);

/** Whether text names a numbered part of a course: "Week 2", "Unidad 3: la casa", "第1课". */
export function isGroupLabel(text: string): boolean {
  // Most lines are single words, and are ruled out without the cost of folding them.
  if (text.length > LONGEST_LABEL || !/[\d 第]/.test(text)) return false;
  return LABEL.test(nameKey(text).replace(/^[^\p{L}\d]+/u, ""));
}

/** How fine a grouping a column's name promises, from 0 for weeks; -1 when it promises none. */
export function groupRank(name: string): number {
  const word = nameKey(name).replace(/ (?:no|nr|number|name|title|#|beginning|commencing|of)$/, "");
  return GROUP_WORDS.findIndex((words) => words.split(" ").includes(word));
}
