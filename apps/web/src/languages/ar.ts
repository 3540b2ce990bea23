// Model-written.
import type { Messages, Phrases, Sheet } from "../ui/language-file.ts";

export const name = "العربية";
export const direction = "rtl";

export const phrases: Phrases = {};

export const messages: Messages = {};

export const sheet: Sheet = {
  example: ["ش", "م", "س", "ب"],
  worksheet: "ورقة عمل",
  answerKey: "مفتاح الإجابات",
  name: "الاسم",
  date: "التاريخ",
  puzzleOf: "اللغز {number} من {total}",
  pageOf: "الصفحة {number} من {total}",
  version: "النموذج {number}",
  wordBank: "بنك الكلمات",
  scanToPlay: "امسح الرمز لتلعب",
  tangleInstruction:
    "ابدأ من رقم السؤال، وتحرك إلى الأعلى أو الأسفل أو اليمين أو اليسار. لا تستخدم المربع مرتين في الكلمة الواحدة.",
  threadInstruction:
    "تتبع كل إجابة في الشبكة. تحرك إلى الأعلى أو الأسفل أو اليمين أو اليسار، ولا تستخدم المربع مرتين في الكلمة الواحدة. الكلمات تتشارك المربعات. وفي الشبكة كلمة أخرى بلا سؤال: إنها الخيط الذي يربطها كلها.",
  scrambleInstruction: "رتب كل مجموعة من الحروف، ثم اكتب الإجابة في المربعات.",
  scrambleTitle: "حروف مبعثرة",
  thread: "الخيط",
  threadIs: "الخيط هو {word}.",
  gridPart: "الجزء {number} من {total}: الصفوف {top}–{bottom}، الأعمدة {left}–{right}",
  keyLegend: "يبدأ كل مسار من الدائرة السوداء ويتبع الأسهم.",
  pathStart: "من الصف {row}، العمود {column} من اليسار",
  noPath: "لم يُرسم مسار: توقف البحث عنه.",
  tileStarts: {
    one: "من المربع {mark} يبدأ السؤال {clues}.",
    two: "من المربع {mark} يبدأ السؤالان {clues}.",
    zero: "من المربع {mark} تبدأ الأسئلة {clues}.",
    few: "من المربع {mark} تبدأ الأسئلة {clues}.",
    many: "من المربع {mark} تبدأ الأسئلة {clues}.",
    other: "من المربع {mark} تبدأ الأسئلة {clues}.",
  },
  andMore: {
    zero: "{title}",
    one: "{title} ولغز آخر",
    two: "{title} ولغزان آخران",
    few: "{title} و{count} ألغاز أخرى",
    many: "{title} و{count} لغزًا آخر",
    other: "{title} و{count} لغز آخر",
  },
};
