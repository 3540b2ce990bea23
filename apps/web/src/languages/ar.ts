// Model-written.
import { and, number, or, plural, say } from "../ui/grammar.ts";
import type { LessonWords, Messages, Phrases, Sheet } from "../ui/language-file.ts";

export const name = "العربية";
export const direction = "rtl";

const nWords = (count: number) =>
  plural(count, {
    zero: "# كلمة",
    one: "كلمة واحدة",
    two: "كلمتان",
    few: "# كلمات",
    many: "# كلمة",
    other: "# كلمة",
  });
const nLetters = (count: number) =>
  plural(count, {
    zero: "# حرف",
    one: "حرف واحد",
    two: "حرفان",
    few: "# أحرف",
    many: "# حرفًا",
    other: "# حرف",
  });
const nHints = (count: number) =>
  plural(count, {
    zero: "بلا تلميحات",
    one: "تلميح واحد",
    two: "تلميحان",
    few: "# تلميحات",
    many: "# تلميحًا",
    other: "# تلميح",
  });
const nUndos = (count: number) =>
  plural(count, {
    zero: "بلا تراجع",
    one: "تراجع واحد",
    two: "تراجعان",
    few: "# تراجعات",
    many: "# تراجعًا",
    other: "# تراجع",
  });
const nAttempts = (count: number) =>
  plural(count, {
    zero: "بلا محاولات",
    one: "محاولة واحدة",
    two: "محاولتان",
    few: "# محاولات",
    many: "# محاولة",
    other: "# محاولة",
  });
const toGo = (count: number) => (count === 0 ? "لم يبق إلا الخيط." : `الباقي: ${nWords(count)}.`);

const WAYS = { north: "أعلى", east: "يمين", south: "أسفل", west: "يسار" };
const OPERATIONS = { swap: "تبديل", move: "نقل", bump: "تدوير", sort: "ترتيب" };
const CAPTIONS = { title: "العنوان", hint: "السؤال", clue: "السؤال" };
const FIELDS = { width: "العرض", height: "الارتفاع", rounds: "عدد الجولات" };
const QUANTITIES = {
  undos: "عدد التراجعات",
  "words-per-game": "الكلمات في كل لعبة",
  width: "العرض",
  height: "الارتفاع",
  letters: "أقصى عدد للحروف",
  transformations: "مرات الخلط",
  operation: "رمز العملية",
  position: "الموضع",
  "random-range": "مدى العدد العشوائي",
};
const REASONS = {
  asked: "كما طلبت",
  name: "بحسب اسمه",
  "single-words": "إذ يبدو أن فيه كلمات مفردة",
  "first-words": "وهو أول عمود فيه كلمات",
  "fewer-numerals": "لأن في غيره قيمًا ليست كلمات",
  "reads-as-clues": "إذ يبدو أن فيه أسئلة",
  nearest: "وهو أقرب عمود فيه نص",
};
const FORMATS = {
  zip: "ملف مضغوط أو مكتبي",
  "old-office": "ملف Excel أو Word",
  pdf: "ملف PDF",
  "rich-text": "نص منسق",
  json: "JSON",
  markup: "HTML أو XML",
  game: "ملف لعبة",
};
const PLACES = {
  title: "العنوان",
  answer: "الإجابة",
  clue: "السؤال",
  link: "الصلة",
  row: "الصف",
  headings: "العناوين",
};
const UPDATE = "حدّث WordTangle لفتحه.";

type Values<Code extends keyof Messages> = Parameters<NonNullable<Messages[Code]>>[0];

const columnName = (column: Values<"numbers-unused">["column"]) =>
  column.name ? `${column.number} («${column.name}»)` : `${column.number}`;
const advice = (slip: Values<"answer.no-path">["slip"]) =>
  slip ? ` العمود أولًا ثم الصف، والعد من 0: جرّب ${slip.column},${slip.row}.` : "";
const target = ({ par, bestFound }: { par: number | null; bestFound: number | null }) =>
  par !== null ? `الهدف ${par}` : bestFound === null ? "" : `أفضل ما وُجد ${bestFound}`;
const effort = (end: Values<"jumble.won">) =>
  `${nAttempts(end.attempts)}${target(end) && ` (${target(end)})`}${end.hints ? `، ${nHints(end.hints)}` : ""}`;
const scrambling = ({ transformations }: Values<"jumble.won">) =>
  transformations === null ? "" : ` مرات الخلط: ${transformations}.`;

export const phrases: Phrases = {
  // games/common/confirm.tsx
  "Keep playing": "تابع اللعب",
  // games/common/controls.tsx
  Undo: "تراجع",
  Hint: "تلميح",
  "Give up": "استسلام",
  "Give up?": "هل تستسلم؟",
  "You will see the solution, and can try the lesson again.": "سترى الحل، ويمكنك إعادة الدرس.",
  "The game will count as lost, and you will see the solution.": "ستُحسب اللعبة خسارة، وسترى الحل.",
  "Show the solution": "أظهر الحل",
  // games/common/phrases.ts
  "{count} letters ({lengths})": {
    zero: "{count} حرف ({lengths})",
    one: "حرف واحد ({lengths})",
    two: "حرفان ({lengths})",
    few: "{count} أحرف ({lengths})",
    many: "{count} حرفًا ({lengths})",
    other: "{count} حرف ({lengths})",
  },
  "{count} letters": {
    zero: "{count} حرف",
    one: "حرف واحد",
    two: "حرفان",
    few: "{count} أحرف",
    many: "{count} حرفًا",
    other: "{count} حرف",
  },
  // games/common/result.tsx
  "That’s it!": "أصبت!",
  "Here is the solution": "إليك الحل",
  "Not this time": "حظًا أوفر",
  "You got there!": "نجحت!",
  "Nicely done!": "أحسنت!",
  "Flawless!": "ممتاز!",
  "Nothing to solve": "لا شيء لتحلّه",
  Result: "النتيجة",
  // games/grid/answers.tsx
  "The path of {answer}": "مسار {answer}",
  "The path of every answer": "مسارات كل الإجابات",
  ", missed|read out after an answer": "، لم تُحل",
  "Row {row}, column {column}.": "الصف {row}، العمود {column}.",
  "The search for its path gave up.": "توقف البحث عن مسارها.",
  "Pick an answer to see its clue and its path alone.": "اختر إجابة لترى سؤالها ومسارها وحدها.",
  // games/grid/letter-grid.tsx
  "Letter {number}, the last so far.": "الحرف {number}، وهو الأخير حتى الآن.",
  "No tile.": "خانة فارغة.",
  "Letter {number}.": "الحرف {number}.",
  "north {letter}": "أعلى {letter}",
  "east {letter}": "يمين {letter}",
  "south {letter}": "أسفل {letter}",
  "west {letter}": "يسار {letter}",
  "Row {row}, column {column}. Neighbours: {neighbours}":
    "الصف {row}، العمود {column}. بجواره: {neighbours}",
  // games/jumble/entry.tsx
  Jumble: "بعثرة",
  "Daily Jumble": "بعثرة اليوم",
  "Solve it in {par}": "عدد الحركات: {par}",
  // games/jumble/jumble-board.tsx
  "Find the phrase": "اكتشف العبارة",
  "Find the {letters}-letter word": "اكتشف كلمة عدد حروفها {letters}",
  "Looking for the shortest way…": "نبحث عن أقصر طريق…",
  "Preview: {move}": "معاينة: {move}",
  Clue: "السؤال",
  attempts: "المحاولات",
  "best found": "أفضل ما وُجد",
  par: "الهدف",
  hints: "التلميحات",
  "Letters. Clue: {clue}, {size}: {letters}": "الحروف. السؤال: {clue}، {size}: {letters}",
  "That was only a preview. Tap the letter to play it.": "هذه معاينة فقط. المس الحرف لتنفيذها.",
  "Picked {letter}.": "اخترت {letter}.",
  "Par: {par}.": "الهدف: {par}.",
  "The arrow keys go along the letters, and Enter picks one. Tab leads to the operations. Backspace undoes.":
    "تنقّل بين الحروف بالأسهم، واختر حرفًا بمفتاح Enter. مفتاح Tab ينقلك إلى العمليات، وBackspace للتراجع.",
  "Attempts: {attempts}.": "المحاولات: {attempts}.",
  "More help": "مساعدة أكثر",
  // games/jumble/jumble-ending.tsx
  Review: "مراجعة",
  "Reviewing your moves…": "نراجع حركاتك…",
  "Previous step": "الخطوة السابقة",
  "Start|of a review": "البداية",
  "Step {step} of {steps}": "الخطوة {step} من {steps}",
  "Next step": "الخطوة التالية",
  "Your moves": "حركاتك",
  "A shortest way": "أقصر طريق",
  "Best found": "أفضل ما وُجد",
  "No moves": "لا حركات",
  "no closer": "لم تقترب",
  // games/jumble/lessons.ts
  "Make {word} in one go": "كوّن «{word}» بحركة واحدة",
  "A lesson counts for nothing, so have another go.": "الدروس لا تُحسب، فحاول مرة أخرى.",
  "Not quite. Undo takes you back.": "ليس تمامًا. اضغط «تراجع» لتعود.",
  "Jumble: swap": "بعثرة: التبديل",
  "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.":
    "الهدف هو أقل عدد من العمليات يحل البعثرة. حقّقه بلا تلميحات لتنال ثلاث نجوم.",
  "Jumble: move": "بعثرة: النقل",
  "A move carries one letter past the others, however far.":
    "النقل يقفز بحرف واحد فوق غيره، مهما بعدت المسافة.",
  "Jumble: bump": "بعثرة: التدوير",
  "One bump shifts every letter, so look for a word that is only out of step.":
    "التدوير يزيح كل الحروف، فابحث عن كلمة تبدأ من غير مكانها.",
  "Jumble: sort": "بعثرة: الترتيب",
  "Under the sort rules, sort takes the place of bump. You are ready to play.":
    "في قواعد الترتيب يحل الترتيب محل التدوير. أنت جاهز للعب.",
  // games/jumble/operations.tsx
  click: "نقرة",
  Shift: "Shift",
  "Ctrl or ⌘": "Ctrl أو ⌘",
  Operation: "العملية",
  // games/jumble/rack.tsx
  "position {at}, hinted": "الموضع {at}، عليه تلميح",
  "position {at}": "الموضع {at}",
  // games/jumble/use-picking.ts
  "Put {letter} back.": "أعدت الحرف {letter}.",
  "No letter is picked.": "لم تختر أي حرف.",
  "Hints are off in this game.": "لا تلميحات في هذه اللعبة.",
  // games/jumble/wording.ts
  swap: "تبديل",
  "The two letters trade places.": "يتبادل الحرفان مكانيهما.",
  "move|a Jumble operation": "نقل",
  "The first letter jumps to the second’s place, and the others close the gap.":
    "يقفز الحرف الأول إلى مكان الثاني، وتسد بقية الحروف الفراغ.",
  bump: "تدوير",
  "The whole word slides, wrapping round, until the first letter is in the second’s place.":
    "تدور الكلمة كلها حتى يصل الحرف الأول إلى مكان الثاني.",
  "sort|a Jumble operation": "ترتيب",
  "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.":
    "يُرتَّب المقطع هجائيًا إن اخترته من أوله، وبالعكس إن اخترته من آخره.",
  "Swap {first} and {second}": "بدّل بين {first} و {second}",
  "Move {first} to {second}": "انقل {first} إلى {second}",
  "Bump {first} to {second}": "دوّر {first} إلى {second}",
  "Sort from {first} to {second}": "رتّب من {first} إلى {second}",
  "Hint: pick the {letter} first.": "تلميح: اختر الحرف {letter} أولًا.",
  "The shortest route from here takes {count} operations.": {
    zero: "أقصر طريق من هنا: {count} عملية.",
    one: "أقصر طريق من هنا: عملية واحدة.",
    two: "أقصر طريق من هنا: عمليتان.",
    few: "أقصر طريق من هنا: {count} عمليات.",
    many: "أقصر طريق من هنا: {count} عملية.",
    other: "أقصر طريق من هنا: {count} عملية.",
  },
  "The best route found from here takes {count} operations.": {
    zero: "أفضل طريق وُجد من هنا: {count} عملية.",
    one: "أفضل طريق وُجد من هنا: عملية واحدة.",
    two: "أفضل طريق وُجد من هنا: عمليتان.",
    few: "أفضل طريق وُجد من هنا: {count} عمليات.",
    many: "أفضل طريق وُجد من هنا: {count} عملية.",
    other: "أفضل طريق وُجد من هنا: {count} عملية.",
  },
  "Hint: {move}.": "تلميح: {move}.",
  "Pick the second letter, or hold it to preview.": "اختر الحرف الثاني، أو اضغطه مطولًا للمعاينة.",
  "Pick two letters, or drag one.": "اختر حرفين، أو اسحب حرفًا.",
  "Pick two letters to swap them. Find the word in as few attempts as you can.":
    "اختر حرفين لتبديلهما. اكتشف الكلمة بأقل عدد من المحاولات.",
  "Pick two letters again. The buttons below can shift many letters in one attempt.":
    "اختر حرفين آخرين. الأزرار في الأسفل تحرّك عدة حروف بمحاولة واحدة.",
  // games/tangle/advice.ts
  north: "أعلى",
  east: "يمين",
  south: "أسفل",
  west: "يسار",
  "the gold one": "الذهبي",
  "Which {letter}: {ways}? Keep typing, or pick a marked tile.":
    "أي {letter} تقصد: {ways}؟ تابع الكتابة أو اختر مربعًا مميزًا.",
  "Took back {letter}. Undos left for {letter}: {left}.":
    "تراجعت عن {letter}. التراجعات الباقية للحرف {letter}: {left}.",
  "Careful: {letter} has no undos left.": "انتبه: نفدت تراجعات الحرف {letter}.",
  "The gold {letter} starts the answer. Tap its next letter: up, down, left or right.":
    "تبدأ الإجابة بالحرف الذهبي {letter}. المس الحرف التالي: فوقه أو تحته أو بجانبه.",
  "Spell the answer from the gold tile: up, down, left or right.":
    "كوّن الإجابة من المربع الذهبي: أعلى أو أسفل أو يمينًا أو يسارًا.",
  "Start at the new gold tile. Tiles from other words can be used again.":
    "ابدأ من المربع الذهبي الجديد. يمكنك استخدام مربعات الكلمات الأخرى.",
  "Keep going. A path can turn, but never go diagonally.":
    "تابع. قد ينعطف المسار، لكنه لا يسير قطريًا.",
  "Wrong way? Tap the last tile to take it back.": "أخطأت الطريق؟ المس آخر مربع لتتراجع عنه.",
  "Wrong way? Tap the last tile to take it back. Each letter has only a few undos.":
    "أخطأت الطريق؟ المس آخر مربع لتتراجع عنه. لكل حرف تراجعات قليلة.",
  // games/tangle/clue-card.tsx
  "{letters}, {filled} of {size}": "{letters}، {filled} من {size}",
  "Guess: {guess}, incomplete": "التخمين: {guess}، ناقص",
  "Guess: {guess}, correct": "التخمين: {guess}، صحيح",
  "Guess: {guess}, incorrect": "التخمين: {guess}، خاطئ",
  "Word {word} of {words} · {size}": "الكلمة {word} من {words}، وفيها {size}",
  // games/tangle/entry.tsx
  "Daily WordTangle": "WordTangle اليوم",
  "{count} words to trace": {
    zero: "{count} كلمة للتتبع",
    one: "كلمة واحدة للتتبع",
    two: "كلمتان للتتبع",
    few: "{count} كلمات للتتبع",
    many: "{count} كلمة للتتبع",
    other: "{count} كلمة للتتبع",
  },
  // games/tangle/lessons.ts
  "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.":
    "لكل حرف تراجعات محدودة في اللعبة كلها. إن نفدت خسرت، فاعرف الإجابة قبل أن تتتبعها.",
  "The words were {word} and {other}. A lesson counts for nothing.":
    "الكلمتان هما {word} و{other}. الدروس لا تُحسب.",
  "Tiles can be used again. Try dragging through this word.":
    "يمكنك استخدام المربعات من جديد. جرّب تمرير إصبعك على هذه الكلمة.",
  "Keep going, or tap the last tile to undo it.": "تابع، أو المس آخر مربع لتتراجع عنه.",
  "The gold {first} starts the word. Tap the {second} beside it.":
    "تبدأ الكلمة بالحرف الذهبي {first}. المس الحرف {second} بجانبه.",
  "Paths can turn, but never go diagonally. Now the {third}.":
    "قد ينعطف المسار، لكنه لا يسير قطريًا. والآن الحرف {third}.",
  "Wrong way? Tap the last tile to undo it.": "أخطأت الطريق؟ المس آخر مربع لتتراجع عنه.",
  "Trace a word": "تتبّع كلمة",
  // games/tangle/tally.tsx
  Undos: "التراجعات",
  "Undos left per letter": "التراجعات الباقية لكل حرف",
  "Undos left: {each} per letter": "التراجعات: {each} لكل حرف",
  "Undos left: {fewer} others {each}": "التراجعات: {fewer} والبقية {each}",
  "{count} solved": {
    zero: "المحلولة: {count}",
    one: "المحلولة: {count}",
    two: "المحلولة: {count}",
    few: "المحلولة: {count}",
    many: "المحلولة: {count}",
    other: "المحلولة: {count}",
  },
  "Solved words": "الكلمات المحلولة",
  // games/tangle/tangle-board.tsx
  "A choice.": "خيار ممكن.",
  "Hinted.": "عليه تلميح.",
  "Next clue: {clue}.": "السؤال التالي: {clue}.",
  "Type letters or use the arrow keys. Shift and an arrow looks around. Backspace undoes.":
    "اكتب الحروف أو استخدم الأسهم. Shift مع سهم للاستكشاف، وBackspace للتراجع.",
  "Type letters, or look around with the arrow keys and pick with Enter. Backspace undoes.":
    "اكتب الحروف، أو استكشف بالأسهم واختر بمفتاح Enter. مفتاح Backspace للتراجع.",
  "The ? key gives a hint.": "المفتاح ؟ يعطيك تلميحًا.",
  "Letters. Clue: {clue}, {size}": "الحروف. السؤال: {clue}، {size}",
  "This undo loses the game": "إن تراجعت خسرت اللعبة",
  "{letter} has no undos left.": "نفدت تراجعات الحرف {letter}.",
  "Undo and lose": "تراجع واخسر",
  // games/tangle/tangle-ending.tsx
  Answers: "الإجابات",
  // games/tangle/use-input.ts
  "No free {letter} comes next.": "لا يوجد حرف {letter} متاح بجوارك.",
  "A word is checked once it is full. Backspace takes a letter back.":
    "تُفحص الكلمة عند اكتمالها. مفتاح Backspace يحذف حرفًا.",
  // games/thread/clues.tsx
  "Clue {number}: {clue}, {size}.": "السؤال {number}: {clue}، {size}.",
  Clues: "الأسئلة",
  "What links them all? Trace it.": "ما الذي يربطها؟ تتبّعه.",
  "Found|answers": "ما وجدته",
  // games/thread/entry.tsx
  Thread: "الخيط",
  "Daily Thread": "خيط اليوم",
  "Find the link": "اكتشف الصلة",
  "6 clues, 1 secret": "6 أسئلة وسرّ واحد",
  "Only the thread is left": "لم يبق إلا الخيط",
  // games/thread/lessons.ts
  "A daily has six clues. Pull with three words still hidden, and no help, for three stars.":
    "في لغز اليوم ستة أسئلة. اسحب الخيط بلا مساعدة وثلاث كلمات ما زالت مخفية لتنال ثلاث نجوم.",
  "The thread was {thread}. A lesson counts for nothing.": "الخيط هو {thread}. الدروس لا تُحسب.",
  "That’s the thread! Now clear the board.": "هذا هو الخيط! أكمل الآن بقية اللوحة.",
  "Three wrong pulls lose. Try {thread}, from the {letter} in the bottom row.":
    "تخسر بعد ثلاث سحبات خاطئة. جرّب «{thread}» من الحرف {letter} في الصف الأخير.",
  "Trace {word}, from the top left. Paths turn, but never go diagonally.":
    "تتبّع «{word}» من أعلى اليسار. قد ينعطف المسار، لكنه لا يسير قطريًا.",
  "Tiles that no word needs fall away. Now solve another clue.":
    "تسقط المربعات التي لا تحتاجها أي كلمة. حُلّ الآن سؤالًا آخر.",
  "Which word can follow both answers? Trace it, then press Pull the thread.":
    "أي كلمة تأتي بعد الإجابتين؟ تتبّعها ثم اضغط «اسحب الخيط».",
  "Only the thread is left. Trace it to finish.": "لم يبق إلا الخيط. تتبّعه لتنهي اللعبة.",
  "Pull a thread": "اسحب خيطًا",
  // games/thread/pull-dialog.tsx
  "Is {word} the thread?": "هل الخيط هو «{word}»؟",
  "If it is": "إن أصبت",
  "If not": "إن أخطأت",
  "You lose": "تخسر",
  "{count} pulls left": {
    zero: "الباقي: {count} سحبة",
    one: "الباقي: سحبة واحدة",
    two: "الباقي: سحبتان",
    few: "الباقي: {count} سحبات",
    many: "الباقي: {count} سحبة",
    other: "الباقي: {count} سحبة",
  },
  "Not yet": "ليس الآن",
  "Pull it": "اسحبه",
  // games/thread/thread-board.tsx
  "Solve a clue, and trace its answer. It can start anywhere.":
    "حُلّ سؤالًا وتتبّع إجابته. قد تبدأ من أي مربع.",
  "One more word is hidden here, with no clue: the thread that links all the answers.":
    "هنا كلمة مخفية أخرى بلا سؤال: الخيط الذي يربط كل الإجابات.",
  "Guessed the link? Trace it and pull. The earlier you dare, the more stars.":
    "عرفت الصلة؟ تتبّعها واسحب. كلما بكّرت زادت نجومك.",
  "First trace the word that you think links the answers.":
    "تتبّع أولًا الكلمة التي تظن أنها تربط الإجابات.",
  "If it is the thread, pull it.": "إن كانت هي الخيط فاسحبه.",
  "Cleared.": "تم المسح.",
  "Letters.": "الحروف.",
  "Hinted as letter {number}.": "التلميح: هذا هو الحرف {number}.",
  "Type a word, or pick a tile with Enter and go on with the arrow keys. Shift and Enter pulls the word, Backspace backs up and Escape clears.":
    "اكتب كلمة، أو اختر مربعًا بمفتاح Enter وتابع بالأسهم. Shift مع Enter للسحب، وBackspace للرجوع، وEscape للمسح.",
  "Worth {stars} of 3 stars. {left} of {pulls} pulls left.":
    "النجوم الممكنة: {stars} من 3. السحبات الباقية: {left} من {pulls}.",
  "Pull the thread": "اسحب الخيط",
  "last pull": "آخر سحبة",
  "{count} pulls": {
    zero: "{count} سحبة",
    one: "سحبة واحدة",
    two: "سحبتان",
    few: "{count} سحبات",
    many: "{count} سحبة",
    other: "{count} سحبة",
  },
  // games/thread/thread-ending.tsx
  "The thread": "الخيط",
  "Links|between the thread and each answer": "الصلات",
  // platform/files.ts
  "The single page is not on this device yet. Go online to get it.":
    "الصفحة المستقلة ليست على هذا الجهاز بعد. اتصل بالإنترنت لجلبها.",
  // platform/library.ts
  "This browser will not keep your draft or your lists, so a reload loses them.":
    "لن يحفظ هذا المتصفح مسودتك ولا قوائمك، وستضيع عند إعادة التحميل.",
  "A list was changed in two tabs at once. Both versions are in My lists.":
    "عُدّلت قائمة في علامتي تبويب معًا. النسختان في «قوائمي».",
  "Your earlier draft could not be added to My lists yet. It is still stored.":
    "تعذرت إضافة مسودتك السابقة إلى «قوائمي» حتى الآن، لكنها محفوظة.",
  // platform/open-daily.ts
  "That daily is not out yet.": "لم يصدر لغز ذلك اليوم بعد.",
  // platform/print-png.ts
  "The picture is too large.": "الصورة كبيرة جدًا.",
  // platform/progress.ts
  "That game is not saved on this device.": "هذه اللعبة غير محفوظة على هذا الجهاز.",
  // platform/schedule.ts
  "That day’s puzzles are not on this device yet. Go online to get them.":
    "ألغاز ذلك اليوم ليست على هذا الجهاز بعد. اتصل بالإنترنت لجلبها.",
  rerun: "إعادة",
  // platform/workers/remote.ts
  "Part of WordTangle could not be loaded. Check your connection.":
    "تعذر تحميل جزء من WordTangle. تحقق من اتصالك.",
  // screens/archive/calendar.tsx
  "Previous month": "الشهر السابق",
  "Next month": "الشهر التالي",
  // screens/archive/day-card.tsx
  Play: "العب",
  // screens/archive/screen.tsx
  "The archive is empty: dailies begin on {first}.":
    "الأرشيف فارغ: تبدأ الألغاز اليومية في {first}.",
  Archive: "الأرشيف",
  "Only a daily that you open on its own day, and win within 48 hours, adds to a streak.":
    "لا يُضاف اللغز إلى سلسلتك إلا إن فتحته في يومه وفزت به خلال 48 ساعة.",
  "Key to the calendar": "دليل التقويم",
  // screens/archive/standing.tsx
  Won: "فوز",
  Lost: "خسارة",
  Begun: "بدأته",
  "Not played": "لم يُلعب",
  // screens/challenge/comparison.tsx
  "{count} words unsolved": {
    zero: "{count} كلمة بلا حل",
    one: "كلمة واحدة بلا حل",
    two: "كلمتان بلا حل",
    few: "{count} كلمات بلا حل",
    many: "{count} كلمة بلا حل",
    other: "{count} كلمة بلا حل",
  },
  "{count} hints": {
    zero: "{count} تلميح",
    one: "تلميح واحد",
    two: "تلميحان",
    few: "{count} تلميحات",
    many: "{count} تلميحًا",
    other: "{count} تلميح",
  },
  "You beat your friend!": "تفوقت على صديقك!",
  "Your friend wins this one.": "فاز صديقك هذه المرة.",
  "It’s a tie!": "تعادل!",
  You: "أنت",
  Friend: "صديقك",
  // screens/challenge/score-to-beat.tsx
  "Your friend’s score": "نتيجة صديقك",
  "To beat": "التحدي",
  // screens/files/open-files.tsx
  "{count} words": {
    zero: "{count} كلمة",
    one: "كلمة واحدة",
    two: "كلمتان",
    few: "{count} كلمات",
    many: "{count} كلمة",
    other: "{count} كلمة",
  },
  "Open game files": "فتح ملفات الألعاب",
  "Pick one or more game files, or drop them here. They stay on this device.":
    "اختر ملف لعبة أو أكثر، أو أفلتها هنا. ستبقى على هذا الجهاز.",
  "Choose files": "اختر الملفات",
  "{playable} of {count} files can be played.": {
    zero: "الملفات الصالحة للعب: {playable} من {count}.",
    one: "الملفات الصالحة للعب: {playable} من {count}.",
    two: "الملفات الصالحة للعب: {playable} من {count}.",
    few: "الملفات الصالحة للعب: {playable} من {count}.",
    many: "الملفات الصالحة للعب: {playable} من {count}.",
    other: "الملفات الصالحة للعب: {playable} من {count}.",
  },
  "A game file": "ملف اللعبة",
  "Width, height and rounds; the grid; then each answer with its hint, start column and start row, counted from 0. Or {link}.":
    "العرض والارتفاع وعدد الجولات، ثم الشبكة، ثم كل إجابة مع سؤالها وعمود البداية وصفها، والعد من 0. أو {link}.",
  "make a puzzle from a word list": "اصنع لغزًا من قائمة كلمات",
  "Play {count} games": {
    zero: "العب ({count} لعبة)",
    one: "العب (لعبة واحدة)",
    two: "العب (لعبتان)",
    few: "العب ({count} ألعاب)",
    many: "العب ({count} لعبة)",
    other: "العب ({count} لعبة)",
  },
  "This file cannot be played.": "هذا الملف غير صالح للعب.",
  "Play {name} earlier": "تقديم {name}",
  "Remove {name}": "إزالة {name}",
  "Undos per letter": "التراجعات لكل حرف",
  Unlimited: "بلا حد",
  // screens/files/queue.tsx
  "This is not a queue of games.": "هذه ليست قائمة ألعاب.",
  "Next game": "اللعبة التالية",
  "All results": "كل النتائج",
  "Game {number} of {games}": "اللعبة {number} من {games}",
  Results: "النتائج",
  "{won} of {games} won": "فزت في {won} من {games}",
  "Open more files": "افتح ملفات أخرى",
  // screens/home/home.tsx
  Themes: "المواضيع",
  "New Jumble": "بعثرة جديدة",
  Stats: "الإحصاءات",
  Create: "إنشاء",
  "Open files": "فتح ملفات",
  "How to play": "طريقة اللعب",
  Settings: "الإعدادات",
  "Update WordTangle": "حدّث WordTangle",
  "The dailies are in English.": "الألغاز اليومية بالإنجليزية.",
  More: "المزيد",
  "New here? {link}": "أول زيارة؟ {link}",
  "Learn in a minute": "تعلّم في دقيقة",
  // screens/home/keep-safe.tsx
  "Keeping your games": "حافظ على ألعابك",
  "This browser may erase your games if you stay away.": "قد يمحو المتصفح ألعابك إن طال غيابك.",
  "Export them to be safe.": "صدّرها احتياطًا.",
  "This browser may erase your games if you stay away: Safari does so after seven days.":
    "قد يمحو المتصفح ألعابك إن طال غيابك، وSafari يفعل ذلك بعد سبعة أيام.",
  "Install WordTangle, or export them, to keep them.": "ثبّت WordTangle أو صدّر ألعابك لتحتفظ بها.",
  "Export them to be safe. You can then add WordTangle to your Home Screen, and import them there.":
    "صدّرها احتياطًا، ثم أضف WordTangle إلى الشاشة الرئيسية واستوردها هناك.",
  Install: "تثبيت",
  Export: "تصدير",
  "Got it": "فهمت",
  // screens/home/returning.tsx
  Resume: "تابع",
  // screens/home/unfinished.tsx
  Unfinished: "لم تكتمل",
  "Put away {title}": "إخفاء {title}",
  "Show all {games}": "عرض الكل ({games})",
  "Put away ({games})": "المخفية ({games})",
  "Bring back {title}": "إرجاع {title}",
  // screens/learn/learn.tsx
  "How to play · {lesson} of {lessons}": "طريقة اللعب · {lesson} من {lessons}",
  "Skip this lesson": "تخطَّ هذا الدرس",
  "Try again": "حاول مجددًا",
  "Next lesson": "الدرس التالي",
  "Today’s puzzles": "ألغاز اليوم",
  // screens/link/screen.tsx
  "Opening the puzzle…": "نفتح اللغز…",
  // screens/new-jumble/screen.tsx
  "A short, everyday word, two operations from solved.": "كلمة قصيرة مألوفة، تُحل بعمليتين.",
  "Six or seven letters, three operations from solved.": "ستة أحرف أو سبعة، تُحل بثلاث عمليات.",
  "A long, less familiar word, at least four operations from solved.":
    "كلمة طويلة أقل شيوعًا، تُحل بأربع عمليات على الأقل.",
  "Set the length and the scrambling yourself.": "حدّد الطول ومقدار الخلط بنفسك.",
  "Swap, move and bump.": "تبديل ونقل وتدوير.",
  "Swap, move and sort, in place of bump.": "تبديل ونقل، وترتيب بدل التدوير.",
  Custom: "مخصص",
  "Maximum letters": "أقصى عدد للحروف",
  Transformations: "مرات الخلط",
  "Use your own dictionary": "استخدم قاموسك",
  "Use the built-in words": "استخدم الكلمات المدمجة",
  Rules: "القواعد",
  Classic: "الأصلية",
  Sort: "الترتيب",
  "Shuffling…": "نخلط الحروف…",
  // screens/play/daily.tsx
  "There is no such daily.": "هذا اللغز اليومي غير موجود.",
  // screens/play/onward.tsx
  "Play another": "العب غيرها",
  // screens/play/play-again.tsx
  "Play again": "العب مجددًا",
  // screens/play/saved-game.tsx
  "Send to a friend": "أرسل لصديق",
  // screens/projector/screen.tsx
  Back: "رجوع",
  "Start again": "ابدأ من جديد",
  "Next word": "الكلمة التالية",
  "Show the answer": "أظهر الإجابة",
  "Full screen": "ملء الشاشة",
  // screens/projector/slide.tsx
  "What links them all?": "ما الذي يربطها كلها؟",
  "Find the word": "اكتشف الكلمة",
  "Letters: {letters}": "الحروف: {letters}",
  "Hear the clue": "اسمع السؤال",
  "Hear the answer": "اسمع الإجابة",
  "Word bank": "بنك الكلمات",
  "Words so far": "الكلمات حتى الآن",
  // screens/projector/voices.tsx
  Voices: "الأصوات",
  "Only voices on this device are used, so no word is sent anywhere.":
    "نستخدم أصوات هذا الجهاز فقط، فلا تُرسل أي كلمة إلى أي مكان.",
  "Read clues in": "لغة قراءة الأسئلة",
  "Read answers in": "لغة قراءة الإجابات",
  Done: "تم",
  "This device has no voice for {language}. You can add one in its speech settings.":
    "ليس في الجهاز صوت للغة {language}. يمكنك إضافته من إعدادات النطق.",
  // screens/results/class-table.tsx
  "Pupils and words": "الطلاب والكلمات",
  Pupil: "الطالب",
  Score: "الدرجة",
  Missed: "لم تُحل",
  "Same name. Not in the totals.": "الاسم نفسه. خارج المجموع.",
  "Out of|a column of the most points": "من أصل",
  "Found {found} of {count} words.": {
    zero: "وجد {found} من {count} كلمة.",
    one: "وجد {found} من كلمة واحدة.",
    two: "وجد {found} من كلمتين.",
    few: "وجد {found} من {count} كلمات.",
    many: "وجد {found} من {count} كلمة.",
    other: "وجد {found} من {count} كلمة.",
  },
  "Handed in before the end.": "سلّم قبل النهاية.",
  "Several goes came in under this name. The one that got furthest counts, or else the first.":
    "وصلت عدة محاولات بهذا الاسم. تُحسب أكثرها تقدمًا، وإلا فالأولى.",
  Close: "إغلاق",
  "Remove this pupil": "أزل هذا الطالب",
  // screens/results/handed-in.tsx
  "Adding the result…": "نضيف النتيجة…",
  // screens/results/paste-results.tsx
  "Paste the pupils’ codes": "الصق رموز الطلاب",
  "Whole mails and messages will do": "يمكنك لصق الرسائل كاملة",
  "Add results": "أضف النتائج",
  "The result of {name} is for a set that is not in this browser.":
    "نتيجة {name} تخص مجموعة ليست في هذا المتصفح.",
  "There is no result code in that text.": "ليس في هذا النص رمز نتيجة.",
  "{count} results are for another set, “{title}”, and were put there.": {
    zero: "نتائج تخص مجموعة أخرى، «{title}»، فوُضعت فيها: {count}.",
    one: "نتائج تخص مجموعة أخرى، «{title}»، فوُضعت فيها: {count}.",
    two: "نتائج تخص مجموعة أخرى، «{title}»، فوُضعت فيها: {count}.",
    few: "نتائج تخص مجموعة أخرى، «{title}»، فوُضعت فيها: {count}.",
    many: "نتائج تخص مجموعة أخرى، «{title}»، فوُضعت فيها: {count}.",
    other: "نتائج تخص مجموعة أخرى، «{title}»، فوُضعت فيها: {count}.",
  },
  "Added the result of {name}.": "أُضيفت نتيجة {name}.",
  "Added {count} results.": {
    zero: "أُضيفت {count} نتيجة.",
    one: "أُضيفت نتيجة واحدة.",
    two: "أُضيفت نتيجتان.",
    few: "أُضيفت {count} نتائج.",
    many: "أُضيفت {count} نتيجة.",
    other: "أُضيفت {count} نتيجة.",
  },
  "{count} codes came more than once, and count once.": {
    zero: "رموز تكررت وحُسبت مرة واحدة: {count}.",
    one: "رموز تكررت وحُسبت مرة واحدة: {count}.",
    two: "رموز تكررت وحُسبت مرة واحدة: {count}.",
    few: "رموز تكررت وحُسبت مرة واحدة: {count}.",
    many: "رموز تكررت وحُسبت مرة واحدة: {count}.",
    other: "رموز تكررت وحُسبت مرة واحدة: {count}.",
  },
  "Line {line}: {problem}": "السطر {line}: {problem}",
  "{count} more codes were not counted.": {
    zero: "رموز أخرى لم تُحسب: {count}.",
    one: "رموز أخرى لم تُحسب: {count}.",
    two: "رموز أخرى لم تُحسب: {count}.",
    few: "رموز أخرى لم تُحسب: {count}.",
    many: "رموز أخرى لم تُحسب: {count}.",
    other: "رموز أخرى لم تُحسب: {count}.",
  },
  // screens/results/screen.tsx
  "That list is not in this browser.": "هذه القائمة ليست في هذا المتصفح.",
  "Set|of games": "المجموعة",
  "Update WordTangle to read this set.": "حدّث WordTangle لقراءة هذه المجموعة.",
  "No set has been handed out from this list.": "لم تُوزَّع أي مجموعة من هذه القائمة.",
  "A determined pupil can forge a code, or play first under another name. Use these results to see what needs teaching, and not for marks that matter.":
    "قد يزوّر طالب رمزًا، أو يلعب أولًا باسم آخر. استخدم هذه النتائج لتعرف ما يحتاج إلى شرح، لا لرصد درجات مهمة.",
  "{count} results": {
    zero: "{count} نتيجة",
    one: "نتيجة واحدة",
    two: "نتيجتان",
    few: "{count} نتائج",
    many: "{count} نتيجة",
    other: "{count} نتيجة",
  },
  // screens/results/set-results.tsx
  "Removed {name}.": "تمت إزالة {name}.",
  "Nobody has handed in this set yet.": "لم يسلّم أحد هذه المجموعة بعد.",
  "{count} pupils": {
    zero: "{count} طالب",
    one: "طالب واحد",
    two: "طالبان",
    few: "{count} طلاب",
    many: "{count} طالبًا",
    other: "{count} طالب",
  },
  "Download CSV": "تنزيل CSV",
  "Missed words: {title}": "كلمات لم تُحل: {title}",
  "Hardest words": "أصعب الكلمات",
  "Missed: {missed}. With a hint: {hinted}.": "لم يحلّها: {missed}. بتلميح: {hinted}.",
  "New set of the {count} missed words": {
    zero: "مجموعة جديدة مما لم يُحل ({count} كلمة)",
    one: "مجموعة جديدة مما لم يُحل (كلمة واحدة)",
    two: "مجموعة جديدة مما لم يُحل (كلمتان)",
    few: "مجموعة جديدة مما لم يُحل ({count} كلمات)",
    many: "مجموعة جديدة مما لم يُحل ({count} كلمة)",
    other: "مجموعة جديدة مما لم يُحل ({count} كلمة)",
  },
  // screens/results/waiting-results.tsx
  "Waiting for their set": "بانتظار مجموعتها",
  "These results are for a set that was made somewhere else. Paste that set’s link in the box above, or copy the codes and paste them where you made it.":
    "هذه نتائج مجموعة أُنشئت في مكان آخر. الصق رابط المجموعة في الحقل أعلاه، أو انسخ الرموز والصقها حيث أنشأتها.",
  "Their codes": "رموزها",
  "Copy codes": "انسخ الرموز",
  "Yes, forget them for good": "نعم، احذفها نهائيًا",
  "Forget these results": "احذف هذه النتائج",
  // screens/set/hand-in.tsx
  "Your result": "نتيجتك",
  "Your work so far, {name}": "عملك حتى الآن يا {name}",
  "All done, {name}!": "أنهيت كل شيء يا {name}!",
  "You found {found} of {count} words.": {
    zero: "وجدت {found} من {count} كلمة.",
    one: "وجدت {found} من كلمة واحدة.",
    two: "وجدت {found} من كلمتين.",
    few: "وجدت {found} من {count} كلمات.",
    many: "وجدت {found} من {count} كلمة.",
    other: "وجدت {found} من {count} كلمة.",
  },
  "Your teacher has your result. You can close this page.":
    "وصلت نتيجتك إلى معلمك. يمكنك إغلاق الصفحة.",
  "Show this to your teacher, or copy the code and send it.":
    "اعرض هذا على معلمك، أو انسخ الرمز وأرسله.",
  "QR code of your result": "رمز QR لنتيجتك",
  "Your code": "رمزك",
  "Copy code": "انسخ الرمز",
  "Next pupil": "الطالب التالي",
  "Your words": "كلماتك",
  "Hear {answer}": "اسمع {answer}",
  // screens/set/keeper.ts
  "This browser is not saving your work. Hand in before you close the page.":
    "هذا المتصفح لا يحفظ عملك. سلّمه قبل إغلاق الصفحة.",
  // screens/set/progress.tsx
  "{done} of {words} done": "أنجزت {done} من {words}",
  // screens/set/scorm-keeper.ts
  "Your earlier work does not fit these games, so you start from the beginning.":
    "عملك السابق لا يطابق هذه الألعاب، لذا ستبدأ من البداية.",
  "Your school’s site did not save your work. Hand in your code.":
    "لم يحفظ موقع مدرستك عملك. سلّم رمزك.",
  // screens/set/screen.tsx
  "Opening the games…": "نفتح الألعاب…",
  // screens/set/set-game.tsx
  "Good try!": "محاولة جيدة!",
  "Game {game} of {games}": "اللعبة {game} من {games}",
  Finish: "إنهاء",
  "Hand in": "تسليم",
  // screens/set/skipping.tsx
  Skip: "تخطَّ",
  "Skip this word?": "هل تتخطى هذه الكلمة؟",
  "You will see the word. It will count as missed.": "سترى الكلمة، وستُحسب غير محلولة.",
  "Show the word": "أظهر الكلمة",
  "Here is the word": "إليك الكلمة",
  "Hear the word": "اسمع الكلمة",
  "Go on": "تابع",
  // screens/set/welcome.tsx
  "{count} words to find": {
    zero: "{count} كلمة بانتظارك",
    one: "كلمة واحدة بانتظارك",
    two: "كلمتان بانتظارك",
    few: "{count} كلمات بانتظارك",
    many: "{count} كلمة بانتظارك",
    other: "{count} كلمة بانتظارك",
  },
  "What is your name?": "ما اسمك؟",
  Start: "ابدأ",
  "Is your name the same as a classmate’s? Add your last name.":
    "هل لزميلك الاسم نفسه؟ أضف اسم عائلتك.",
  "Hello, {name}!": "مرحبًا يا {name}!",
  "Someone with this name has played on this device. Was it you?":
    "لعب شخص بهذا الاسم على هذا الجهاز. هل هو أنت؟",
  "That is not me": "هذا ليس اسمي",
  // screens/set/word-bank.tsx
  "(used)": "(استُخدمت)",
  // screens/set/wording.ts
  "Found|a word": "حُلّت",
  "Found with a hint": "حُلّت بتلميح",
  "Not reached": "لم تُعرض بعد",
  "Word puzzles": "ألغاز الكلمات",
  // screens/settings/language-choice.tsx
  "That language is not on this device yet. Go online, then reload.":
    "هذه اللغة ليست على الجهاز بعد. اتصل بالإنترنت ثم أعد التحميل.",
  Language: "اللغة",
  "Same as the browser": "لغة المتصفح",
  "The translations are model-written. The dailies are in English.":
    "الترجمات كتبها نموذج ذكاء اصطناعي. الألغاز اليومية بالإنجليزية.",
  // screens/settings/settings.tsx
  Colours: "الألوان",
  Auto: "تلقائي",
  Light: "فاتح",
  Dark: "داكن",
  Contrast: "تباين",
  Motion: "الحركة",
  Reduced: "مخففة",
  "Auto follows this device’s own settings.": "«تلقائي» يتبع إعدادات هذا الجهاز.",
  "Arrow keys in WordTangle": "الأسهم في WordTangle",
  "Add tiles": "إضافة مربعات",
  "Look around": "استكشاف",
  "Hold Shift to look around without adding a tile.": "اضغط Shift باستمرار لتستكشف دون إضافة مربع.",
  "Enter or Space adds the tile that you are on. This suits screen readers.":
    "مفتاح Enter أو المسافة يضيف المربع الحالي. هذا يناسب قارئات الشاشة.",
  "No account and no tracking: your games stay on this device. To move them to another, export them from {stats}.":
    "لا حساب ولا تعقّب: ألعابك تبقى على هذا الجهاز. لنقلها إلى غيره، صدّرها من {stats}.",
  "The clues are model-written.": "الأسئلة كتبها نموذج ذكاء اصطناعي.",
  "Licences and credits": "التراخيص والشكر",
  // screens/share/copied-links.tsx
  "{count} links copied": {
    zero: "تم نسخ {count} رابط",
    one: "تم نسخ رابط واحد",
    two: "تم نسخ رابطين",
    few: "تم نسخ {count} روابط",
    many: "تم نسخ {count} رابطًا",
    other: "تم نسخ {count} رابط",
  },
  "{count} links to copy": {
    zero: "{count} رابط للنسخ",
    one: "رابط واحد للنسخ",
    two: "رابطان للنسخ",
    few: "{count} روابط للنسخ",
    many: "{count} رابطًا للنسخ",
    other: "{count} رابط للنسخ",
  },
  "WordTangle is running on this computer, so its links open only here. For anyone else, download the single page.":
    "يعمل WordTangle على هذا الحاسوب، فلا تُفتح روابطه إلا هنا. لمشاركة غيرك، نزّل الصفحة المستقلة.",
  // screens/share/copy-box.tsx
  "Copy link": "انسخ الرابط",
  "Copied.": "تم النسخ.",
  "Copy the selected text in the box.": "انسخ النص المحدد في الحقل.",
  // screens/share/set-panel.tsx
  "Link for pupils": "رابط الطلاب",
  "WordTangle is running on this computer only, so pupils cannot open this link. Use the SCORM package or the single page, or make the set on your school’s WordTangle site.":
    "يعمل WordTangle على هذا الحاسوب فقط، فلن يستطيع الطلاب فتح الرابط. استخدم حزمة SCORM أو الصفحة المستقلة، أو أنشئ المجموعة على موقع WordTangle في مدرستك.",
  "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Hand out fewer words at a time, or use the SCORM package.":
    "الرابط أطول مما يقبله Google Classroom: طوله {length} والحد {limit}. وزّع كلمات أقل في كل مرة، أو استخدم حزمة SCORM.",
  "This link is too long to scan as a QR code. Hand out fewer words at a time, or shorten the clues.":
    "الرابط أطول من أن يُمسح كرمز QR. وزّع كلمات أقل في كل مرة، أو اختصر الأسئلة.",
  "Projector view": "شاشة العرض",
  "Try it as a pupil": "جرّبها كطالب",
  "QR code of the link": "رمز QR للرابط",
  "Show the QR code full size": "كبّر رمز QR",
  "Point your camera at the code.": "وجّه الكاميرا إلى الرمز.",
  "SCORM package": "حزمة SCORM",
  "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.":
    "ارفعها إلى Moodle أو Canvas دون فك ضغطها. تصل الدرجات إلى سجلّك دون جمع رموز.",
  "Single page": "صفحة مستقلة",
  "One file that plays on a computer with no internet. It does not run from a mail attachment on an iPad: for iPads, use the link, the QR code or the SCORM package.":
    "ملف واحد يعمل على حاسوب بلا إنترنت. لا يعمل من مرفقات البريد على iPad، فاستخدم له الرابط أو رمز QR أو حزمة SCORM.",
  // screens/share/share-dialog.tsx
  "Share this puzzle": "شارك هذا اللغز",
  "Whoever opens the link plays this very puzzle, from the start.":
    "من يفتح الرابط يلعب هذا اللغز نفسه من البداية.",
  // screens/share/share-puzzle.tsx
  "Share puzzle": "شارك اللغز",
  // screens/share/share-result.tsx
  Share: "مشاركة",
  "Copy result": "انسخ النتيجة",
  "Copied, with no spoilers:": "تم النسخ دون كشف الحل:",
  "Select this text to copy it:": "حدّد هذا النص لنسخه:",
  // screens/stats/game-stats.tsx
  "Played|games": "الألعاب",
  "Won|games": "الفوز",
  Streak: "السلسلة",
  "Best streak": "أطول سلسلة",
  "Win a game to start your chart.": "اربح لعبة ليبدأ رسمك البياني.",
  "Today’s {game}": "{game} لهذا اليوم",
  "{number} or more": "{number} أو أكثر",
  "{count} wins": {
    zero: "مرات الفوز: {count}",
    one: "مرات الفوز: {count}",
    two: "مرات الفوز: {count}",
    few: "مرات الفوز: {count}",
    many: "مرات الفوز: {count}",
    other: "مرات الفوز: {count}",
  },
  // screens/stats/reports.ts
  "{count} saves could not be read. Keep any earlier export, which may hold more.": {
    zero: "تعذرت قراءة {count} لعبة. احتفظ بما صدّرته سابقًا، فقد يحوي المزيد.",
    one: "تعذرت قراءة لعبة واحدة. احتفظ بما صدّرته سابقًا، فقد يحوي المزيد.",
    two: "تعذرت قراءة لعبتين. احتفظ بما صدّرته سابقًا، فقد يحوي المزيد.",
    few: "تعذرت قراءة {count} ألعاب. احتفظ بما صدّرته سابقًا، فقد يحوي المزيد.",
    many: "تعذرت قراءة {count} لعبة. احتفظ بما صدّرته سابقًا، فقد يحوي المزيد.",
    other: "تعذرت قراءة {count} لعبة. احتفظ بما صدّرته سابقًا، فقد يحوي المزيد.",
  },
  "There are no games to export yet.": "لا ألعاب للتصدير بعد.",
  "Exported {count} games.": {
    zero: "تم تصدير {count} لعبة.",
    one: "تم تصدير لعبة واحدة.",
    two: "تم تصدير لعبتين.",
    few: "تم تصدير {count} ألعاب.",
    many: "تم تصدير {count} لعبة.",
    other: "تم تصدير {count} لعبة.",
  },
  "They are in {count} files: import each of them.": {
    zero: "عدد ملفاتها {count}: استوردها كلها.",
    one: "عدد ملفاتها {count}: استوردها كلها.",
    two: "عدد ملفاتها {count}: استوردها كلها.",
    few: "عدد ملفاتها {count}: استوردها كلها.",
    many: "عدد ملفاتها {count}: استوردها كلها.",
    other: "عدد ملفاتها {count}: استوردها كلها.",
  },
  "won with {count} stars": {
    zero: "فوز ({count} نجمة)",
    one: "فوز (نجمة واحدة)",
    two: "فوز (نجمتان)",
    few: "فوز ({count} نجوم)",
    many: "فوز ({count} نجمة)",
    other: "فوز ({count} نجمة)",
  },
  "lost with {count} words solved": {
    zero: "خسارة بعد حل {count} كلمة",
    one: "خسارة بعد حل كلمة واحدة",
    two: "خسارة بعد حل كلمتين",
    few: "خسارة بعد حل {count} كلمات",
    many: "خسارة بعد حل {count} كلمة",
    other: "خسارة بعد حل {count} كلمة",
  },
  "unfinished with {count} words solved": {
    zero: "غير مكتملة بعد حل {count} كلمة",
    one: "غير مكتملة بعد حل كلمة واحدة",
    two: "غير مكتملة بعد حل كلمتين",
    few: "غير مكتملة بعد حل {count} كلمات",
    many: "غير مكتملة بعد حل {count} كلمة",
    other: "غير مكتملة بعد حل {count} كلمة",
  },
  "{name}: was {before}, and is now {after}.": "{name}: كانت حالتها «{before}»، وصارت «{after}».",
  "Read {done} of {total}…": "قُرئ {done} من {total}…",
  "Added {count} games.": {
    zero: "أُضيفت {count} لعبة.",
    one: "أُضيفت لعبة واحدة.",
    two: "أُضيفت لعبتان.",
    few: "أُضيفت {count} ألعاب.",
    many: "أُضيفت {count} لعبة.",
    other: "أُضيفت {count} لعبة.",
  },
  "Updated {count} games.": {
    zero: "تم تحديث {count} لعبة.",
    one: "تم تحديث لعبة واحدة.",
    two: "تم تحديث لعبتين.",
    few: "تم تحديث {count} ألعاب.",
    many: "تم تحديث {count} لعبة.",
    other: "تم تحديث {count} لعبة.",
  },
  "Nothing new.": "لا جديد.",
  "{count} games were here already.": {
    zero: "موجود من قبل: {count} لعبة.",
    one: "موجود من قبل: لعبة واحدة.",
    two: "موجود من قبل: لعبتان.",
    few: "موجود من قبل: {count} ألعاب.",
    many: "موجود من قبل: {count} لعبة.",
    other: "موجود من قبل: {count} لعبة.",
  },
  // screens/stats/screen.tsx
  "A streak counts each daily that you open on its own day and win within 48 hours.":
    "تضم السلسلة كل لغز يومي تفتحه في يومه وتفوز به خلال 48 ساعة.",
  // screens/stats/transfer.tsx
  "Working…": "لحظة…",
  "Take it with you": "خذها معك",
  "Your games are kept only on this device. Export them, then import the file on another, or in the terminal. Of a game played on both, the copy that was finished first counts, or else the one with more solved.":
    "ألعابك محفوظة على هذا الجهاز فقط. صدّرها ثم استورد الملف على جهاز آخر أو في الطرفية. إن لعبت اللعبة على الجهازين حُسبت التي انتهت أولًا، وإلا فالأكثر تقدمًا.",
  Import: "استيراد",
  // screens/themes/browser.tsx
  "One word, many meanings": "كلمة واحدة ومعانٍ كثيرة",
  Difficulty: "الصعوبة",
  "Surprise me": "فاجئني",
  "Find a theme": "ابحث عن موضوع",
  "No theme has that in its name.": "لا موضوع بهذا الاسم.",
  "{count} themes, with a new grid every time": {
    zero: "{count} موضوع، وشبكة جديدة كل مرة",
    one: "موضوع واحد، وشبكة جديدة كل مرة",
    two: "موضوعان، وشبكة جديدة كل مرة",
    few: "{count} مواضيع، وشبكة جديدة كل مرة",
    many: "{count} موضوعًا، وشبكة جديدة كل مرة",
    other: "{count} موضوع، وشبكة جديدة كل مرة",
  },
  // screens/themes/endless-play.tsx
  "There is no such theme.": "هذا الموضوع غير موجود.",
  "Tangling the words…": "نشبك الكلمات…",
  "Next puzzle": "اللغز التالي",
  "Endless · {difficulty}": "بلا نهاية · {difficulty}",
  // screens/today/game-words.ts
  "Wins by words found before the pull": "الفوز حسب الكلمات المحلولة قبل السحب",
  None: "لا شيء",
  "{count} tries before the pull": {
    zero: "{count} محاولة قبل السحب",
    one: "محاولة واحدة قبل السحب",
    two: "محاولتان قبل السحب",
    few: "{count} محاولات قبل السحب",
    many: "{count} محاولة قبل السحب",
    other: "{count} محاولة قبل السحب",
  },
  "Wins by undos used": "الفوز حسب التراجعات",
  "{count} undos": {
    zero: "{count} تراجع",
    one: "تراجع واحد",
    two: "تراجعان",
    few: "{count} تراجعات",
    many: "{count} تراجعًا",
    other: "{count} تراجع",
  },
  "Wins against par": "الفوز مقارنة بالهدف",
  Par: "الهدف",
  "{count} attempts": {
    zero: "{count} محاولة",
    one: "محاولة واحدة",
    two: "محاولتان",
    few: "{count} محاولات",
    many: "{count} محاولة",
    other: "{count} محاولة",
  },
  // screens/today/habit.tsx
  "{count}-day streak": {
    zero: "سلسلة {count} يوم",
    one: "سلسلة يوم واحد",
    two: "سلسلة يومين",
    few: "سلسلة {count} أيام",
    many: "سلسلة {count} يومًا",
    other: "سلسلة {count} يوم",
  },
  "All done. New puzzles in {minutes} min.": "أنهيت الكل. ألغاز جديدة بعد {minutes} د.",
  "All done. New puzzles in {hours} h {minutes} min.":
    "أنهيت الكل. ألغاز جديدة بعد {hours} س و{minutes} د.",
  "{count} puzzles left today": {
    zero: "بقي اليوم {count} لغز",
    one: "بقي اليوم لغز واحد",
    two: "بقي اليوم لغزان",
    few: "بقي اليوم {count} ألغاز",
    many: "بقي اليوم {count} لغزًا",
    other: "بقي اليوم {count} لغز",
  },
  // shell/app.tsx
  "Something went wrong. Your saved games are safe.": "حدث خطأ. ألعابك المحفوظة بأمان.",
  // shell/more-screens.tsx
  "There is no such page.": "هذه الصفحة غير موجودة.",
  // shell/offline.ts
  "WordTangle is open in another tab. Close that one, then update.":
    "تطبيق WordTangle مفتوح في علامة تبويب أخرى. أغلقها ثم حدّث.",
  // shell/single-page.tsx
  "This page has no puzzle in it.": "ليس في هذه الصفحة لغز.",
  "Your school’s site is not connected. Hand in your code at the end.":
    "موقع مدرستك غير متصل. سلّم رمزك في النهاية.",
  "In a tangle": "تشابكت الخيوط",
  // ui/icon.tsx
  "{stars} of 3 stars": "{stars} من 3 نجوم",
  // ui/lazy.tsx
  Reload: "أعد التحميل",
  // ui/names.ts
  Easy: "سهل",
  Medium: "متوسط",
  Hard: "صعب",
  "easy|a difficulty": "سهل",
  "medium|a difficulty": "متوسط",
  "hard|a difficulty": "صعب",
  // ui/page.tsx
  Home: "الرئيسية",
  // ui/waiting.tsx
  WordTangle: "WordTangle",
  // ui/warnings.tsx
  Dismiss: "تجاهل",
  // screens/create/batch.ts
  "The limit is {limit} games at once. Hand them out one at a time, or shorten the list.":
    "أقصى عدد للألعاب دفعة واحدة هو {limit}. وزّعها واحدة واحدة، أو اختصر القائمة.",
  // screens/create/class-dialog.tsx
  "The settings for a class were changed.": "تغيرت إعدادات الصف.",
  "Your link is ready": "رابطك جاهز",
  "Share with a class": "شارك مع الصف",
  "One link plays the {count} games in turn. Pupils type a name, and end with a code to hand in.": {
    zero: "رابط واحد يضم {count} لعبة. يكتب الطالب اسمه، وينال في النهاية رمزًا يسلّمه.",
    one: "رابط واحد يضم لعبة واحدة. يكتب الطالب اسمه، وينال في النهاية رمزًا يسلّمه.",
    two: "رابط واحد يضم لعبتين. يكتب الطالب اسمه، وينال في النهاية رمزًا يسلّمه.",
    few: "رابط واحد يضم {count} ألعاب. يكتب الطالب اسمه، وينال في النهاية رمزًا يسلّمه.",
    many: "رابط واحد يضم {count} لعبة. يكتب الطالب اسمه، وينال في النهاية رمزًا يسلّمه.",
    other: "رابط واحد يضم {count} لعبة. يكتب الطالب اسمه، وينال في النهاية رمزًا يسلّمه.",
  },
  Hints: "التلميحات",
  "Pupils may ask for help.": "يمكن للطلاب طلب المساعدة.",
  Skipping: "التخطي",
  "A skipped word counts as missed.": "الكلمة المتخطاة تُحسب غير محلولة.",
  "Pupils see a list of the answers.": "يرى الطلاب قائمة بالإجابات.",
  "Lower case": "حروف صغيرة",
  "Small letters, for young readers.": "حروف لاتينية صغيرة للمبتدئين في القراءة.",
  "Language of the buttons": "لغة الأزرار",
  "Each pupil’s own": "لغة الطالب",
  "Get the link": "أنشئ الرابط",
  // screens/create/columns.tsx
  "(empty)": "(فارغ)",
  "Every cell is an answer": "كل خلية إجابة",
  "Which column has the answers?": "في أي عمود الإجابات؟",
  "Answer column": "عمود الإجابات",
  "Clue column": "عمود الأسئلة",
  "None: suggest clues": "لا يوجد: اقترح أسئلة",
  // screens/create/download-dialog.tsx
  "Download {count} games": {
    zero: "تنزيل {count} لعبة",
    one: "تنزيل لعبة واحدة",
    two: "تنزيل لعبتين",
    few: "تنزيل {count} ألعاب",
    many: "تنزيل {count} لعبة",
    other: "تنزيل {count} لعبة",
  },
  "Single pages, in a zip": "صفحات مستقلة في ملف zip",
  "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.":
    "تعمل بلا اتصال، من ذاكرة USB مثلًا. لا يفتحها iPad من البريد.",
  "Game files, in a zip": "ملفات ألعاب في ملف zip",
  "Game file": "ملف اللعبة",
  "Plain text, to edit here later or play in the terminal. It holds no undo limit.":
    "نص عادي لتعديله هنا لاحقًا أو لعبه في الطرفية. لا يحفظ حد التراجعات.",
  "Picture of the game on show": "صورة اللعبة المعروضة",
  "Picture of the puzzle": "صورة اللغز",
  "Picture of its key": "صورة الحل",
  // screens/create/editing.ts
  "The list was changed in another tab, or in My lists.":
    "عُدّلت القائمة في علامة تبويب أخرى أو في «قوائمي».",
  // screens/create/editor.tsx
  "Drop word lists or game files": "أفلت قوائم الكلمات أو ملفات الألعاب",
  // screens/create/game-views.tsx
  "New grids": "شبكات جديدة",
  "New grids were made.": "أُنشئت شبكات جديدة.",
  "New grid": "شبكة جديدة",
  "A new grid was made.": "أُنشئت شبكة جديدة.",
  "Players trace each answer through a grid of letters.":
    "يتتبع اللاعبون كل إجابة في شبكة من الحروف.",
  Jumbles: "بعثرات",
  "Each word is a small game of its own, to unscramble in few moves.":
    "كل كلمة لعبة صغيرة، تُرتَّب حروفها بحركات قليلة.",
  "New scrambles": "خلط جديد للكل",
  "New scrambles were made.": "خُلطت الكلمات من جديد.",
  "New scramble": "خلط جديد",
  "A new scramble was made.": "خُلطت الكلمة من جديد.",
  "Par {par}": "الهدف {par}",
  "From 3 to 12 words, and a hidden word that links them all.":
    "من 3 كلمات إلى 12، وكلمة مخفية تربطها كلها.",
  "The hidden word": "الكلمة المخفية",
  // screens/create/group-row.tsx
  "Add a word to {group}": "أضف كلمة إلى {group}",
  "Add a word to this group": "أضف كلمة إلى هذا القسم",
  "A week or unit was renamed.": "تغير اسم أسبوع أو وحدة.",
  "No title": "بلا عنوان",
  "Week or unit": "الأسبوع أو الوحدة",
  // screens/create/hand-out.tsx
  "Hand out": "توزيع",
  "All {count} games": {
    zero: "كل الألعاب ({count})",
    one: "كل الألعاب ({count})",
    two: "كل الألعاب ({count})",
    few: "كل الألعاب ({count})",
    many: "كل الألعاب ({count})",
    other: "كل الألعاب ({count})",
  },
  "Only game {number}": "اللعبة {number} فقط",
  Print: "طباعة",
  Download: "تنزيل",
  "Copy {count} links": {
    zero: "نسخ {count} رابط",
    one: "نسخ رابط واحد",
    two: "نسخ رابطين",
    few: "نسخ {count} روابط",
    many: "نسخ {count} رابطًا",
    other: "نسخ {count} رابط",
  },
  // screens/create/how-it-was-read.tsx
  "Western European": "أوروبا الغربية",
  "Central European": "أوروبا الوسطى",
  Cyrillic: "السيريلية",
  Greek: "اليونانية",
  Turkish: "التركية",
  Hebrew: "العبرية",
  Arabic: "العربية",
  Baltic: "البلطيقية",
  Japanese: "اليابانية",
  "Simplified Chinese": "الصينية المبسطة",
  "Traditional Chinese": "الصينية التقليدية",
  Korean: "الكورية",
  Automatic: "تلقائي",
  "Read this way, the list lacks {count} words that you edited. They return if you choose as before.":
    {
      zero: "بهذه القراءة تفقد القائمة {count} كلمة مما عدّلته. اختر كما سبق لاستعادة ذلك.",
      one: "بهذه القراءة تفقد القائمة كلمة واحدة مما عدّلته. اختر كما سبق لاستعادة ذلك.",
      two: "بهذه القراءة تفقد القائمة كلمتين مما عدّلته. اختر كما سبق لاستعادة ذلك.",
      few: "بهذه القراءة تفقد القائمة {count} كلمات مما عدّلته. اختر كما سبق لاستعادة ذلك.",
      many: "بهذه القراءة تفقد القائمة {count} كلمة مما عدّلته. اختر كما سبق لاستعادة ذلك.",
      other: "بهذه القراءة تفقد القائمة {count} كلمة مما عدّلته. اختر كما سبق لاستعادة ذلك.",
    },
  "Week or unit column": "عمود الأسبوع أو الوحدة",
  "Part of speech column": "عمود نوع الكلمة",
  Encoding: "الترميز",
  "The file does not say how its letters are stored. Which reads right?":
    "لا يذكر الملف ترميز حروفه. أي هذه يُقرأ صحيحًا؟",
  // screens/create/left-out.tsx
  "{sheet}, line {line}": "{sheet}، السطر {line}",
  "Line {line}": "السطر {line}",
  "Word {number}": "الكلمة {number}",
  "{count} entries left out": {
    zero: "المدخلات المستبعدة: {count}",
    one: "المدخلات المستبعدة: {count}",
    two: "المدخلات المستبعدة: {count}",
    few: "المدخلات المستبعدة: {count}",
    many: "المدخلات المستبعدة: {count}",
    other: "المدخلات المستبعدة: {count}",
  },
  "Fix {place}": "تصحيح {place}",
  Fix: "تصحيح",
  // screens/create/list-form.tsx
  Yes: "نعم",
  No: "لا",
  "Read the list another way": "اقرأ القائمة بطريقة أخرى",
  "First row": "الصف الأول",
  Header: "رؤوس أعمدة",
  "A title": "عنوان",
  "A word": "كلمة",
  Separator: "الفاصل",
  "(a sign, or “tab”, “space” or “none”)": "(علامة، أو «tab» أو «space» أو «none»)",
  "Between entries on one line": "بين مدخلات السطر الواحد",
  "(a sign, or “none”)": "(علامة، أو «none»)",
  "Every second line is a clue": "سطر للكلمة وسطر لسؤالها",
  "Headings begin weeks or units": "العناوين تبدأ أسابيع أو وحدات",
  Sheet: "الورقة",
  "Every sheet": "كل الأوراق",
  // screens/create/list-games.ts
  "{title} ({place} of {count})": "{title} ({place} من {count})",
  "Game {place} of {count}": "اللعبة {place} من {count}",
  // screens/create/list-tools.tsx
  Lists: "القوائم",
  "My lists": "قوائمي",
  "New list": "قائمة جديدة",
  // screens/create/making-state.tsx
  "That did not work": "لم ينجح ذلك",
  Stopped: "توقف",
  "Tangling your words…": "نشبك كلماتك…",
  "Your {count} puzzles are ready": {
    zero: "ألغازك جاهزة ({count})",
    one: "لغزك جاهز",
    two: "ألغازك جاهزة ({count})",
    few: "ألغازك جاهزة ({count})",
    many: "ألغازك جاهزة ({count})",
    other: "ألغازك جاهزة ({count})",
  },
  "Give the hidden word": "اكتب الكلمة المخفية",
  "Add a word to begin": "أضف كلمة لتبدأ",
  "Games made": "الألعاب المنشأة",
  "{done} of {total}": "{done} من {total}",
  Cancel: "إلغاء",
  "Check how it was read": "راجع طريقة القراءة",
  "{count} clues to check": {
    zero: "أسئلة للمراجعة: {count}",
    one: "أسئلة للمراجعة: {count}",
    two: "أسئلة للمراجعة: {count}",
    few: "أسئلة للمراجعة: {count}",
    many: "أسئلة للمراجعة: {count}",
    other: "أسئلة للمراجعة: {count}",
  },
  "{count} warnings": {
    zero: "{count} تنبيه",
    one: "تنبيه واحد",
    two: "تنبيهان",
    few: "{count} تنبيهات",
    many: "{count} تنبيهًا",
    other: "{count} تنبيه",
  },
  "{count} left out": {
    zero: "المستبعد: {count}",
    one: "المستبعد: {count}",
    two: "المستبعد: {count}",
    few: "المستبعد: {count}",
    many: "المستبعد: {count}",
    other: "المستبعد: {count}",
  },
  // screens/create/more-options.tsx
  "The grid’s size was changed.": "تغير حجم الشبكة.",
  "More options": "خيارات أخرى",
  "Words per game": "الكلمات في كل لعبة",
  "The words per game were changed.": "تغير عدد الكلمات في كل لعبة.",
  Seed: "بذرة العشوائية",
  "The seed was changed.": "تغيرت بذرة العشوائية.",
  "Grid size": "حجم الشبكة",
  Smallest: "الأصغر",
  Exact: "محدد",
  Width: "العرض",
  Height: "الارتفاع",
  Effort: "الجهد",
  Normal: "عادي",
  "High: a tighter grid": "عالٍ: شبكة أصغر",
  "The effort was changed.": "تغير الجهد.",
  "Accents in the grid": "التشكيل والعلامات في الشبكة",
  "Keep É, Ñ": "إبقاؤها: بَ، É",
  "Fold to E, N": "حذفها: ب، E",
  "The accents were changed.": "تغير التشكيل والعلامات.",
  "Language of the answers": "لغة الإجابات",
  "Automatic: {language}": "تلقائي: {language}",
  "None in particular": "بلا لغة محددة",
  "The language was changed.": "تغيرت اللغة.",
  // screens/create/options.tsx
  Options: "الخيارات",
  Title: "العنوان",
  "The title was changed.": "تغير العنوان.",
  Game: "اللعبة",
  "The game was changed.": "تغيرت اللعبة.",
  "Weeks or units": "الأسابيع أو الوحدات",
  "Games for each": "لكلٍّ ألعابه",
  "All mixed": "الكل معًا",
  "The grouping was changed.": "تغير التقسيم.",
  "The difficulty was changed.": "تغيرت الصعوبة.",
  "Articles in the grid": "أدوات التعريف في الشبكة",
  "Keep articles": "إبقاؤها",
  "Leave them out": "حذفها",
  "The articles were changed.": "تغير خيار أدوات التعريف.",
  "The number of undos was changed.": "تغير عدد التراجعات.",
  "Hidden word for {group}": "الكلمة المخفية في {group}",
  "Hidden word": "الكلمة المخفية",
  "The word that links the rest": "الكلمة التي تربط البقية",
  "The hidden word was changed.": "تغيرت الكلمة المخفية.",
  // screens/create/pager.tsx
  "Previous game": "اللعبة السابقة",
  "Game {number} of {count}": "اللعبة {number} من {count}",
  Page: "الصفحة",
  "Previous page": "الصفحة السابقة",
  "Next page": "الصفحة التالية",
  "Page {number} of {count}": "الصفحة {number} من {count}",
  Part: "الجزء",
  "Previous part": "الجزء السابق",
  "Next part": "الجزء التالي",
  "Part {number} of {count}": "الجزء {number} من {count}",
  "of {count}": "من {count}",
  // screens/create/paste-box.tsx
  "Turn any word list into a puzzle": "حوّل أي قائمة كلمات إلى لغز",
  "Get a link to share and a worksheet to print. Nothing is uploaded.":
    "احصل على رابط للمشاركة وورقة عمل للطباعة. لا يُرفع أي شيء.",
  "Paste your words": "الصق كلماتك",
  "(clues are optional)": "(الأسئلة اختيارية)",
  "comet - An icy visitor with a tail\norbit - The path of a moon\ngalaxy\neclipse":
    "مذنب - زائر جليدي له ذيل\nمدار - طريق القمر حول الأرض\nمجرة - ملايين النجوم معًا",
  "Reading…": "نقرأ…",
  "Make my puzzle": "اصنع لغزي",
  "Open a file": "افتح ملفًا",
  Example: "مثال",
  "Takes Excel, Word and LibreOffice files, CSV, Quizlet and Anki exports, and WordTangle’s own links and game files.":
    "يقبل ملفات Excel وWord وLibreOffice وCSV، وما يُصدَّر من Quizlet وAnki، وروابط WordTangle وملفات ألعابه.",
  // screens/create/paste-rows.ts
  "Your list": "قائمتك",
  "{count} words were pasted.": {
    zero: "تم لصق {count} كلمة.",
    one: "تم لصق كلمة واحدة.",
    two: "تم لصق كلمتين.",
    few: "تم لصق {count} كلمات.",
    many: "تم لصق {count} كلمة.",
    other: "تم لصق {count} كلمة.",
  },
  // screens/create/play-test.tsx
  "Back to editing": "عودة إلى التعديل",
  "Play-test": "تجربة",
  // screens/create/preview.tsx
  "A clue is missing": "هناك سؤال ناقص",
  "Too long to hand out": "أطول من أن يُوزَّع",
  "Word {number} needs a clue before it is handed out.":
    "الكلمة {number} تحتاج إلى سؤال قبل التوزيع.",
  "Go to clue {number}": "انتقل إلى السؤال {number}",
  // screens/create/print-dialog.tsx
  "These letters need this device’s own fonts. In the print window, choose “Save as PDF”.":
    "تحتاج هذه الحروف إلى خطوط الجهاز. في نافذة الطباعة اختر «حفظ بتنسيق PDF».",
  "Print {count} games": {
    zero: "طباعة {count} لعبة",
    one: "طباعة ورقة عمل",
    two: "طباعة لعبتين",
    few: "طباعة {count} ألعاب",
    many: "طباعة {count} لعبة",
    other: "طباعة {count} لعبة",
  },
  Paper: "الورق",
  "Letter|the paper size": "Letter",
  "Answer key": "مفتاح الإجابات",
  With: "معه",
  Without: "بدونه",
  "Save PDF": "حفظ PDF",
  "Making it…": "نجهّزه…",
  "For a class": "للصف",
  "Scrambled words in place of the grid": "حروف مبعثرة بدل الشبكة",
  "Different versions": "نماذج مختلفة",
  "Language of the instructions": "لغة التعليمات",
  "QR code to play on a screen": "رمز QR للعب على الشاشة",
  "Each game": "كل لعبة",
  "Class link": "رابط الصف",
  // screens/create/senses-dialog.tsx
  noun: "اسم",
  verb: "فعل",
  adjective: "صفة",
  adverb: "ظرف",
  "Other senses of “{word}”": "معانٍ أخرى لكلمة «{word}»",
  "Looking it up…": "نبحث…",
  "There are none on offer. You can write a clue of your own.":
    "لا اقتراحات. يمكنك كتابة سؤالك بنفسك.",
  "Pick one to use it as the clue.": "اختر معنى ليكون هو السؤال.",
  // screens/create/undoing.tsx
  History: "السجل",
  "The latest step is first. Undoing one also undoes those above it.":
    "أحدث خطوة في الأعلى. التراجع عن خطوة يلغي ما فوقها أيضًا.",
  Redo: "إعادة",
  // screens/create/use-reading.ts
  "The list was read another way.": "قُرئت القائمة بطريقة أخرى.",
  "Each file became a list. All {count} are in My lists.":
    "صار كل ملف قائمة. تجدها كلها ({count}) في «قوائمي».",
  // screens/create/word-row.tsx
  Word: "الكلمة",
  "Word {number} was changed.": "تغيرت الكلمة {number}.",
  "Leave empty for a suggestion": "اتركه فارغًا لنقترح سؤالًا",
  "Clue {number}": "السؤال {number}",
  "Clue {number} was changed.": "تغير السؤال {number}.",
  Suggested: "مقترح",
  "Left out. {reason}": "مستبعدة. {reason}",
  "Mark as checked: clue {number}": "تمت المراجعة: السؤال {number}",
  "Clue {number} was marked as checked.": "تمت مراجعة السؤال {number}.",
  "Mark as checked": "تمت المراجعة",
  "Other senses: word {number}": "معانٍ أخرى: الكلمة {number}",
  "Other senses": "معانٍ أخرى",
  "Another sense was chosen for word {number}.": "اختير معنى آخر للكلمة {number}.",
  "Remove word {number}": "إزالة الكلمة {number}",
  "Its tie to the hidden word (optional)": "صلتها بالكلمة المخفية (اختياري)",
  "Tie {number} to the hidden word": "الصلة {number} بالكلمة المخفية",
  "The tie of word {number} was changed.": "تغيرت صلة الكلمة {number}.",
  // screens/create/word-table.tsx
  "A word was added.": "أُضيفت كلمة.",
  "“{word}” was removed.": "أُزيلت «{word}».",
  "Word {number} was removed.": "أُزيلت الكلمة {number}.",
  "Words and clues": "الكلمات والأسئلة",
  "This came ready made, so only its clues can be changed. To change its words, choose “{button}”.":
    "هذه لعبة جاهزة، فلا يمكن تغيير إلا أسئلتها. لتغيير كلماتها اختر «{button}».",
  "Search {count} words": {
    zero: "ابحث في {count} كلمة",
    one: "ابحث في كلمة واحدة",
    two: "ابحث في كلمتين",
    few: "ابحث في {count} كلمات",
    many: "ابحث في {count} كلمة",
    other: "ابحث في {count} كلمة",
  },
  "No.|number": "رقم",
  "No word or clue matches.": "لا كلمة ولا سؤال يطابق البحث.",
  "Add a word": "أضف كلمة",
  "More words": "كلمات أخرى",
  // screens/library/backing-up.tsx
  "This browser is not storing your changes, perhaps because the device is full. Back them up before you close this page.":
    "هذا المتصفح لا يحفظ تعديلاتك، ربما لامتلاء الجهاز. انسخها احتياطيًا قبل إغلاق الصفحة.",
  "Back up now": "انسخ احتياطيًا الآن",
  "The backup holds {count} lists.": {
    zero: "في النسخة الاحتياطية {count} قائمة.",
    one: "في النسخة الاحتياطية قائمة واحدة.",
    two: "في النسخة الاحتياطية قائمتان.",
    few: "في النسخة الاحتياطية {count} قوائم.",
    many: "في النسخة الاحتياطية {count} قائمة.",
    other: "في النسخة الاحتياطية {count} قائمة.",
  },
  "Keep them safe": "احفظها بأمان",
  "Your lists are only in this browser, which may clear them. A backup holds every list with its grids and its pupils’ names and results. Restoring one replaces nothing.":
    "قوائمك في هذا المتصفح فقط، وقد يمحوها. تضم النسخة الاحتياطية كل قائمة بشبكاتها وأسماء طلابها ونتائجهم. واستعادتها لا تستبدل شيئًا.",
  "Back up": "نسخ احتياطي",
  Restore: "استعادة",
  "{count} lists were restored.": {
    zero: "تمت استعادة {count} قائمة.",
    one: "تمت استعادة قائمة واحدة.",
    two: "تمت استعادة قائمتين.",
    few: "تمت استعادة {count} قوائم.",
    many: "تمت استعادة {count} قائمة.",
    other: "تمت استعادة {count} قائمة.",
  },
  "{count} lists were here already.": {
    zero: "موجود من قبل: {count} قائمة.",
    one: "موجود من قبل: قائمة واحدة.",
    two: "موجود من قبل: قائمتان.",
    few: "موجود من قبل: {count} قوائم.",
    many: "موجود من قبل: {count} قائمة.",
    other: "موجود من قبل: {count} قائمة.",
  },
  "There were {count} problems.": {
    zero: "عدد المشكلات: {count}.",
    one: "عدد المشكلات: {count}.",
    two: "عدد المشكلات: {count}.",
    few: "عدد المشكلات: {count}.",
    many: "عدد المشكلات: {count}.",
    other: "عدد المشكلات: {count}.",
  },
  // screens/library/deleted-lists.tsx
  "Deleted lists ({count})": "القوائم المحذوفة ({count})",
  "They are erased {days} days after you delete them.": "الأيام بين حذفها ومحوها نهائيًا: {days}.",
  "Bring back {name}": "إرجاع {name}",
  "Bring back": "إرجاع",
  "Erase them now": "امحُها الآن",
  "Erase the deleted lists?": "هل تمحو القوائم المحذوفة؟",
  "Their words, grids and pupils’ results go for good. This cannot be undone.":
    "ستُمحى كلماتها وشبكاتها ونتائج طلابها نهائيًا، ولا يمكن التراجع.",
  "Keep them": "أبقِها",
  Erase: "محو",
  // screens/library/list-item.tsx
  "{count} words · {date}": {
    zero: "{count} كلمة · {date}",
    one: "كلمة واحدة · {date}",
    two: "كلمتان · {date}",
    few: "{count} كلمات · {date}",
    many: "{count} كلمة · {date}",
    other: "{count} كلمة · {date}",
  },
  "From a backup": "من نسخة احتياطية",
  "Kept from another tab": "محفوظة من علامة تبويب أخرى",
  "More for {name}": "خيارات {name}",
  "“{name}” was renamed.": "تغير اسم «{name}».",
  "{title} (copy)": "{title} (نسخة)",
  "“{name}” was deleted.": "حُذفت «{name}».",
  Duplicate: "تكرار",
  Delete: "حذف",
  Rename: "تغيير الاسم",
  // screens/library/screen.tsx
  "Search {count} lists": {
    zero: "ابحث في {count} قائمة",
    one: "ابحث في قائمة واحدة",
    two: "ابحث في قائمتين",
    few: "ابحث في {count} قوائم",
    many: "ابحث في {count} قائمة",
    other: "ابحث في {count} قائمة",
  },
  "A title, a word or a clue": "عنوان أو كلمة أو سؤال",
  "Every list that you make in Create is kept here.": "هنا تُحفظ كل قائمة تصنعها في «إنشاء».",
  "No list matches.": "لا قائمة تطابق البحث.",
  "More lists": "قوائم أخرى",
  // screens/library/search.ts
  "A list that cannot be opened": "قائمة يتعذر فتحها",
  "Untitled list": "قائمة بلا عنوان",
  // screens/create/by-hand/drawing-board.tsx
  "The grid that you are making": "الشبكة التي تصنعها",
  // screens/create/by-hand/screen.tsx
  "Edit the grid": "تعديل الشبكة",
  "{word} was pinned.": "ثُبّتت {word}.",
  "{word} was unpinned.": "أُلغي تثبيت {word}.",
  "Row {row}, column {column} is now {letter}.":
    "في الصف {row}، العمود {column} الآن الحرف {letter}.",
  "A tile was unpinned.": "أُلغي تثبيت مربع.",
  "Choose a word, then drag or tap out a new path for it. The other words move out of its way.":
    "اختر كلمة، ثم ارسم لها مسارًا جديدًا بالسحب أو اللمس. ستفسح لها الكلمات الأخرى.",
  "Choose a tile, and give it a letter.": "اختر مربعًا وضع فيه حرفًا.",
  "Pinned.": "مثبّت.",
  "Unpin {word}": "إلغاء تثبيت {word}",
  "Pin {word}": "تثبيت {word}",
  Tool: "الأداة",
  "Draw a path": "ارسم مسارًا",
  "Change a tile": "غيّر مربعًا",
  "Arrow keys move, Enter picks a tile, Backspace steps back, and a letter changes the tile.":
    "الأسهم للتنقل، وEnter لاختيار مربع، وBackspace للرجوع، وكتابة حرف تغيّر المربع.",
  "The grid was resized.": "تغيرت أبعاد الشبكة.",
  "Flagged.": "عليه تنبيه.",
  // screens/create/by-hand/tools.tsx
  "{word} has a second path, at row {row}, column {column}.":
    "لكلمة {word} مسار ثانٍ عند الصف {row}، العمود {column}.",
  "A rude word runs through row {row}, column {column}.":
    "تمر كلمة غير لائقة بالصف {row}، العمود {column}.",
  Letter: "الحرف",
  "A tile holds one letter.": "يتسع المربع لحرف واحد.",
  Unpin: "إلغاء التثبيت",
  Pin: "تثبيت",
  // screens/create/by-hand/use-sketch.ts
  "{word} was in the way, and is no longer pinned.": "كانت {word} في الطريق، فأُلغي تثبيتها.",
  "The grid is {width} × {height}, to make room.": "صارت الشبكة {width} × {height} لتتسع.",
  "There is no room for that. Make the grid larger.": "لا مكان لذلك. كبّر الشبكة.",
  // screens/create/hand-out.tsx
  Embed: "تضمين",
  // screens/files/served.tsx
  "Those games are no longer being served.": "لم تعد هذه الألعاب متاحة.",
  // screens/share/embed-dialog.tsx
  "Embed in a web page": "تضمين في صفحة ويب",
  "Kind of HTML": "نوع HTML",
  "With a script": "مع نص برمجي",
  "Plain frame": "إطار بسيط",
  "The puzzle sizes itself to fit the page.": "يضبط اللغز حجمه ليناسب الصفحة.",
  "For sites that remove scripts. The height is fixed.":
    "للمواقع التي تحذف النصوص البرمجية. الارتفاع ثابت.",
  "Byline (optional)": "اسم المؤلف (اختياري)",
  "HTML to paste": "شيفرة HTML للصق",
  "Copy HTML": "انسخ HTML",
  "WordTangle is running on this computer, so this HTML works only here.":
    "يعمل WordTangle على هذا الحاسوب، فلا تعمل شيفرة HTML هذه إلا هنا.",
};

export const messages: Messages = {
  "input.out-of-range": ({ quantity, least, most, value }) =>
    `${QUANTITIES[quantity]}: المطلوب عدد صحيح من ${least} إلى ${most}، لا ${value}.`,
  "input.too-long": ({ caption, characters, limit }) =>
    `طول ${CAPTIONS[caption]} ${number(characters)}، والحد ${number(limit)}.`,
  "input.bad-language": ({ language }) => `«${language}» ليس رمز لغة مثل ar أو tr أو nl-BE.`,
  "input.bad-lengths": ({ answer, lengths }) =>
    `لا يمكن تقسيم ${answer} إلى كلمات أطوالها ${lengths.join("، ")}.`,
  "move.game-over": () => "انتهت اللعبة.",
  "move.unknown": ({ move }) => `${move} ليست حركة في هذه اللعبة.`,
  "move.off-grid": () => "هنا تنتهي الشبكة.",
  "move.tile-in-use": () => "هذا المربع مستخدم.",
  "move.not-a-neighbor": () => "اختر مربعًا فوق المربع الأخير أو تحته أو بجانبه.",
  "move.guess-full": () => "اكتملت الكلمة لكنها خاطئة. تراجع وجرّب مسارًا آخر.",
  "move.no-such-letter": ({ letter }) => `لا يوجد حرف ${letter} متاح بجوار المربع الأخير.`,
  "move.ambiguous-letter": ({ letter, directions }) =>
    `أي ${letter} تقصد: ${or(directions.map((way) => WAYS[way]))}؟`,
  "move.word-length": ({ letters, word }) => `في الإجابة ${nLetters(letters)}، فهي ليست «${word}».`,
  "move.no-such-word": ({ begun, word }) => `لا مسار يكمل ${begun} إلى ${word}.`,
  "move.start-tile": () => "لا يمكن التراجع عن مربع البداية.",
  "move.bad-hint": () => "لا يشير التلميح إلى مربع متاح.",
  "move.hints-off": () => "لا تلميحات في هذه المجموعة.",
  "move.skipping-off": () => "لا تخطي في هذه اللعبة.",
  "move.nothing-to-undo": () => "لا شيء للتراجع عنه.",
  "move.no-such-operation": ({ operations }) =>
    `العمليات في هذه القواعد: ${and(operations.map((each) => OPERATIONS[each]))}.`,
  "move.no-such-position": ({ last }) => `المواضع من 0 إلى ${last}.`,
  "move.breaks-rules": ({ number, cause }) => `الحركة ${number} تخالف القواعد. ${say(cause)}`,
  "move.cannot-replay": ({ number, cause }) => `تتعذر إعادة الحركة ${number}. ${say(cause)}`,
  "tangle.won": ({ words, undos, hints }) =>
    `فزت! حصيلتك: ${nWords(words)}، ${nUndos(undos)}، ${nHints(hints)}.`,
  "tangle.gave-up": () => "استسلمت، فخسرت اللعبة.",
  "tangle.skipped": ({ answer }) => `تخطيت الكلمة، وهي ${answer}.`,
  "tangle.must-skip": () => "طريق مسدود ولا تراجعات باقية. تخطَّ هذه الكلمة.",
  "tangle.finished": ({ answer, found, words }) =>
    `${answer ? `تخطيت الكلمة، وهي ${answer}. ` : ""}وجدت ${found} من ${words}.`,
  "tangle.out-of-undos": ({ letter }) => `خسرت: نفدت تراجعات الحرف ${letter}.`,
  "tangle.stuck-wrong": ({ guess, letter }) =>
    `خسرت: الإجابة ليست ${guess}، ونفدت تراجعات الحرف ${letter}.`,
  "tangle.stuck-dead-end": ({ letter }) => `خسرت: الطريق مسدود، ونفدت تراجعات الحرف ${letter}.`,
  "tangle.hint-next": ({ direction, letter }) =>
    `تلميح: اتجه إلى ال${WAYS[direction]}، نحو الحرف ${letter}.`,
  "tangle.hint-back": ({ tiles, affordable }) =>
    `تلميح: تراجع (${nLetters(tiles)}). ${affordable ? "تراجعاتك تكفي." : "تراجعاتك لا تكفي."}`,
  "tangle.hint-unknown": () => "لا تلميح: توقف البحث دون أن يجد مسارًا.",
  "tangle.correct": ({ answer }) => `${answer} إجابة صحيحة!`,
  "tangle.wrong": ({ guess }) => `ليست ${guess}. تراجع وجرّب مسارًا آخر.`,
  "tangle.dead-end": () => "طريق مسدود. تراجع وجرّب مسارًا آخر.",
  "tangle.score": ({ solved, rounds, undos, hints }) =>
    `${solved}/${rounds} · ${nUndos(undos)} · ${nHints(hints)}`,
  "grid.empty": () => "ليس في الشبكة مربعات.",
  "grid.too-large": ({ width, height, limit }) =>
    `حجم الشبكة ${width} × ${height}، والحد ${limit} × ${limit}.`,
  "grid.ragged": () => "صفوف الشبكة غير متساوية الطول.",
  "grid.bad-letter": ({ letter }) => `لا يمكن وضع «${letter}» في مربع.`,
  "rounds.none": () => "ليس في اللعبة جولات.",
  "rounds.too-many": ({ count, limit }) => `عدد الجولات ${count}، والحد ${limit}.`,
  "answer.empty": () => "الإجابة فارغة.",
  "answer.too-short": ({ least }) => `أقل طول للإجابة ${nLetters(least)}.`,
  "answer.too-long": ({ letters, limit }) => `في الإجابة ${nLetters(letters)}، والحد ${limit}.`,
  "answer.bad-letter": ({ letter }) => `لا يمكن وضع «${letter}» في مربع.`,
  "answer.repeats-line": ({ line }) => `الكلمة وسؤالها تكرار للسطر ${line}.`,
  "answer.twice-in-game": () => "هذه الكلمة في اللعبة بسؤال آخر.",
  "answer.repeats-entry": ({ entry }) => `الكلمة وسؤالها تكرار للمدخل ${entry}.`,
  "answer.starts-outside": ({ answer, column, row, width, height, slip }) =>
    `تبدأ ${answer} في العمود ${column} والصف ${row}، خارج شبكة حجمها ${width} × ${height}.${advice(slip)}`,
  "answer.starts-wrong": ({ answer, column, row, found, first, slip }) =>
    `تبدأ ${answer} في العمود ${column} والصف ${row}، وهناك ${found} لا ${first}.${advice(slip)}`,
  "answer.letter-missing": ({ answer, letter }) => `يتعذر تتبع ${answer}: ليس في الشبكة ${letter}.`,
  "answer.no-path": ({ answer, column, row, slip }) =>
    `يتعذر تتبع ${answer} من العمود ${column} والصف ${row} دون حركة قطرية.${advice(slip)}`,
  "answer.search-gave-up": ({ answer, column, row, steps }) =>
    `توقف البحث عن ${answer} من العمود ${column} والصف ${row} عند الخطوة ${number(steps)}، وقد يكون لها مسار.`,
  "generator.too-many-entries": ({ entries, limit }) =>
    `عدد مدخلات القائمة ${number(entries)}، والحد ${number(limit)}.`,
  "generator.no-fit": ({ width, height, fits }) =>
    `لا تتسع ${width} × ${height} للكلمات، وتتسع لها ${fits.width} × ${fits.height}.`,
  "generator.no-filler": () => "أي حرف في أحد المربعات سيكوّن كلمة غير لائقة.",
  "jumble.won": (end) => `حللت «${end.solution}»! ${effort(end)}.${scrambling(end)}`,
  "jumble.lost": (end) => `لم تُحل: ${effort(end)}. الكلمة هي «${end.solution}».${scrambling(end)}`,
  "jumble.score": (end) =>
    `${end.won ? nAttempts(end.attempts) : "لم تُحل"} · ${target(end) && `${target(end)} · `}${nHints(end.hints)}`,
  "jumble.hint-letter": ({ letter, position }) =>
    `تلميح: اختر أولًا «${letter}» في الموضع ${position}.`,
  "jumble.hint-step": ({ step, proved, operations }) =>
    `تلميح: ${OPERATIONS[step.op]} ${step.i} و${step.j}. ${proved ? "أقصر طريق" : "أفضل طريق وُجد"}: ${nAttempts(operations)}.`,
  "jumble.other-word": ({ word }) => `أحسنت، «${word}» كلمة صحيحة، لكنها ليست المخفية هنا.`,
  "jumble.no-hint": () => "انتهت اللعبة، فلا تلميحات.",
  "jumble.empty": () => "تحتاج البعثرة إلى حرف واحد على الأقل.",
  "jumble.too-long": ({ letters, limit }) =>
    `في الكلمة ${nLetters(letters)}، وحد البعثرة ${limit}.`,
  "jumble.bad-letter": ({ letter }) => `لا يصلح «${letter}» حرفًا في بعثرة.`,
  "jumble.not-anagrams": ({ scrambled, solution, extraInScrambled, extraInSolution }) =>
    `حروف «${scrambled}» غير حروف «${solution}»: تختلفان في ${and(extraInScrambled.concat(extraInSolution))}.`,
  "jumble.other-letters": ({ letters }) => `حروف «${letters}» ليست حروف كلمة اللغز.`,
  "jumble.unscramblable": ({ word }) => `ليس لكلمة ${word} خلط يصلح للعب.`,
  "jumble.no-words": () => "لا كلمات لصنع بعثرة.",
  "jumble.cannot-scramble": ({ draws, maxLetters }) =>
    `تعذر خلط كلمة لا يزيد طولها على ${maxLetters} (${nAttempts(draws)}). يلزم حرفان مختلفان في الكلمة.`,
  "jumble.no-scramble": ({ word, par }) =>
    `لم يوجد خلط ${word === null ? "لهذه الكلمات" : `لكلمة «${word}»`} هدفه المؤكد ${par} أو أكثر.`,
  "dictionary.no-short-word": ({ maxLetters, shortest }) =>
    `ليس في القاموس كلمة طولها ${maxLetters} أو أقل. طول أقصر كلماته ${shortest}.`,
  "set.empty": () => "تحتاج المجموعة إلى لعبة واحدة على الأقل.",
  "set.too-many-games": ({ games, limit }) => `عدد ألعاب المجموعة ${games}، والحد ${limit}.`,
  "set.too-many-words": ({ words, limit }) => `في المجموعة ${nWords(words)}، والحد ${limit}.`,
  "set.no-name": () => "اكتب اسمك أولًا.",
  "set.long-name": ({ limit }) => `أقصى طول للاسم ${nLetters(limit)}.`,
  "set.run-misfit": () => "التقدم المحفوظ لا يطابق هذه المجموعة.",
  "thread.found": ({ answer, wordsLeft }) => `وجدت ${answer}. ${toGo(wordsLeft)}`,
  "thread.pulled": ({ thread, wordsLeft }) => `نعم، الخيط هو ${thread}! ${toGo(wordsLeft)}`,
  "thread.wrong-pull": ({ word, pullsLeft }) =>
    `${word} ليست الخيط. السحبات الباقية: ${pullsLeft}.`,
  "thread.hint": ({ place, clue, letter, row, column }) =>
    `تلميح: الحرف ${place} من ${clue === null ? "الخيط" : `الإجابة ${clue + 1}`} هو ${letter} في الصف ${row + 1}، العمود ${column + 1}.`,
  "thread.won": ({ thread, hidden }) =>
    `فزت! سحبت ${thread} ${hidden === 0 ? "في النهاية" : `وفي اللوحة ${nWords(hidden)} بلا حل`}.`,
  "thread.lost": ({ gaveUp, thread }) =>
    `${gaveUp ? "استسلمت" : "نفدت السحبات"}. الخيط هو ${thread}.`,
  "thread.score": ({ won, hidden, hints, wrongPulls }) =>
    `${won ? `المخفي عند السحب: ${nWords(hidden)}` : "لم يُحل"} · ${nHints(hints)} · السحبات الخاطئة: ${wrongPulls}`,
  "thread.too-short": () => "تتبّع مربعين أو أكثر.",
  "thread.bad-path": () => "يسير المسار أفقيًا أو عموديًا، دون تكرار مربع.",
  "thread.not-on-board": ({ word }) => `لا يمكن تتبع ${word} على اللوحة.`,
  "thread.not-an-answer": ({ word }) => `${word} ليست إجابة لأي سؤال.`,
  "thread.already-found": ({ word }) => `وجدت ${word} من قبل.`,
  "thread.already-pulled": ({ word }) => `جرّبت ${word} من قبل، فلن تخسر شيئًا.`,
  "thread.near-miss": ({ word }) => `اقتربت! جرّب ${word} بنهاية أخرى. لم تخسر شيئًا.`,
  "thread.clue-not-open": ({ clue }) => `السؤال ${clue + 1} غير متاح.`,
  "thread.hint-too-soon": () => "لا تلميح للخيط إلا حين يبقى وحده.",
  "thread.all-marked": () => "كل المربعات عليها علامات. اتبعها.",
  "thread.word-count": ({ fewest, most, count }) =>
    `عدد الكلمات ذات الأسئلة في الخيط من ${fewest} إلى ${most}، لا ${count}.`,
  "thread.word-twice": ({ answer }) => `${answer} مكررة في هذا الخيط.`,
  "thread.no-path": ({ answer }) => `يتعذر تتبع ${answer} دون حركة قطرية.`,
  "thread.many-paths": ({ answer }) => `يجب أن يكون لكلمة ${answer} مسار واحد، وفي اللوحة أكثر.`,
  "thread.spare-tile": ({ letter, column, row }) =>
    `الحرف ${letter} في العمود ${column} والصف ${row} ليس من أي كلمة.`,
  "thread.is-the-thread": ({ answer }) => `${answer} هي الخيط، فلا سؤال لها.`,
  "thread.cannot-lay": ({ answer }) =>
    `لا لوحة تعطي ${answer} مسارًا واحدًا. أزلها، أو أزل الكلمات التي تحتويها.`,
  "library.newer": ({ version }) => `هذا من الإصدار ${version}. ${UPDATE}`,
  "library.too-large": ({ megabytes }) => `ستتجاوز النسخة الاحتياطية حد ${megabytes} ميغابايت.`,
  "library.cannot-open": ({ cause }) => `يتعذر فتح القائمة. ${say(cause)}`,
  "library.not-a-code": () => "هذا ليس رمز مجموعة ولا نتيجة.",
  "backup.not-one": () => "هذه ليست نسخة احتياطية لقوائم WordTangle.",
  "backup.list-skipped": ({ cause }) => `تم تخطي قائمة. ${say(cause)}`,
  "backup.cut-short": ({ lists }) => `الملف ناقص. عدد القوائم المتوقع: ${lists}.`,
  "file.problems": ({ file, problems }) =>
    problems.map((each) => `${file}${each.line ? `:${each.line}` : ""}: ${say(each)}`).join("\n"),
  "data.not-json": () => "هذا ليس JSON كاملًا.",
  "data.not-ours": () => "هذا ليس مما كتبه WordTangle.",
  "data.missing-field": ({ field }) => `الحقل ${field} مفقود.`,
  "data.wrong-field": ({ field }) => `قيمة الحقل ${field} غير صالحة.`,
  "data.unknown-field": ({ field }) => `فيه حقل لا يعرفه هذا الإصدار: ${field}. ${UPDATE}`,
  "data.unknown-game": ({ kind }) => `فيه لعبة لا يعرفها هذا الإصدار: «${kind}». ${UPDATE}`,
  "data.mark-pile": ({ limit }) => `العلامات على حرف واحد تتجاوز الحد، وهو ${limit}.`,
  "save.too-large": ({ megabytes }) => `يتجاوز حد ${megabytes} ميغابايت للعبة.`,
  "save.newer": ({ version }) => `حُفظ بالإصدار ${version}. ${UPDATE}`,
  "save.unknown-move": ({ number }) => `الحركة ${number} ليست من هذه اللعبة.`,
  "share.too-large": ({ megabytes }) => `يتجاوز الرمز حد ${megabytes} ميغابايت.`,
  "share.damaged": () => "الرمز تالف أو ناقص. انسخ الرابط كاملًا من جديد.",
  "share.not-a-code": () => "هذا ليس رابطًا ولا رمزًا من WordTangle.",
  "share.newer": ({ version }) => `الرمز من الإصدار ${version}. ${UPDATE}`,
  "share.unplayable": ({ cause }) => `اللغز المرسل غير صالح للعب. ${say(cause)}`,
  "share.bad-address": () => "يجب أن يبدأ عنوان التطبيق بـ https:// أو http://.",
  "share.no-slot": () => "ليس في الصفحة مكان للغز.",
  "daily.not-a-date": ({ text, example }) => `«${text}» ليس تاريخًا مثل ${example}.`,
  "daily.too-early": ({ date, first }) => `لا لغز ليوم ${date}: تبدأ الألغاز في ${first}.`,
  "daily.not-out": ({ date }) => `لم يصدر لغز ${date} بعد.`,
  "theme.unknown": ({ theme, themes }) => `لا موضوع باسم «${theme}». المواضيع: ${and(themes)}.`,
  "game-file.only-comments": () => "ليس في الملف إلا تعليقات وخلايا فارغة.",
  "game-file.no-header": ({ found }) =>
    `المتوقع العرض والارتفاع والجولات، مثل 4,3,2، والموجود «${found}».`,
  "game-file.header-too-small": ({ field, value }) => `${FIELDS[field]} ${value}، وأقل قيمة 1.`,
  "game-file.header-too-large": ({ field, value, limit }) =>
    `${FIELDS[field]} ${value}، والحد ${limit}.`,
  "game-file.row-short": ({ letters, width }) =>
    `في هذا الصف ${nLetters(letters)}، لكن العرض ${width}.`,
  "game-file.row-long": ({ letters, width }) =>
    `في هذا الصف ${nLetters(letters)}، لكن العرض ${width}، فأُهمل الباقي.`,
  "game-file.bad-tile": ({ column, codePoint }) =>
    `في العمود ${column} الرمز ${codePoint}، ولا يمكن وضعه في مربع.`,
  "game-file.grid-short": ({ rows, height }) =>
    `تنتهي الشبكة عند الصف ${rows}، لكن الارتفاع ${height}.`,
  "game-file.bad-round": ({ found, height }) =>
    `المتوقع إجابة وسؤال وعمود وصف، والأخيران عددان صحيحان، والموجود «${found}».${height ? ` إن كان هذا صفًا من الشبكة فالارتفاع ليس ${height}.` : ""}`,
  "game-file.rounds-missing": ({ declared, found }) =>
    `عدد الجولات في رأس الملف ${declared}، والموجود ${found}.`,
  "game-file.lines-ignored": ({ declared, lines }) =>
    `عدد الجولات في رأس الملف ${declared}. الأسطر المهملة من هنا: ${lines}.`,
  "game-file.title-too-long": ({ limit }) => `طول العنوان يتجاوز الحد، وهو ${number(limit)}.`,
  "game-file.bad-word": ({ found }) => `المتوقع إجابة وسؤال، والموجود «${found}».`,
  "game-file.stray-link": ({ link }) => `الصلة «${link}» لا تبدأ بإجابة ونقطتين، فأُهملت.`,
  "game-file.stray-phrase": ({ phrase }) => `لا إجابة تطابق العبارة «${phrase}»، فأُهملت.`,
  "progress.not-saving": ({ cause }) => `تقدمك لا يُحفظ، لكن يمكنك متابعة اللعب. ${say(cause)}`,
  "progress.save-skipped": ({ key, cause }) => `اللعبة ${key} محفوظة، لكن تم تخطيها. ${say(cause)}`,
  "progress.cannot-read": ({ cause }) => `تتعذر قراءة التقدم: ${say(cause)}`,
  "progress.cannot-store": ({ cause }) => `يتعذر حفظ التقدم: ${say(cause)}`,
  "export.too-large": ({ megabytes }) =>
    `لا يتسع للألعاب ملف من ${megabytes} ميغابايت، وهو أقصى ما يُستورد.`,
  "import.save-skipped": ({ cause }) => `تم تخطي هذه اللعبة. ${say(cause)}`,
  "import.too-many-copies": ({ limit }) => `بلغ لغزها حد النسخ المختلفة، وهو ${limit}.`,
  "import.too-many-problems": ({ limit }) => `توقفت القراءة بعد أن بلغت الأسطر الخاطئة ${limit}.`,
  "import.cut-short": ({ saves }) => `الملف ناقص. عدد الألعاب المتوقع: ${number(saves)}.`,
  "import.no-saves": () => "ليس في الملف لعبة WordTangle يمكن قراءتها.",
  "qr.too-long": ({ limit, bytes }) =>
    `سعة رمز QR ${number(limit)} بايت، وحجم هذا ${number(bytes)}.`,
  "set.not-a-code": () => "هذا ليس رابط مجموعة WordTangle ولا رمزها.",
  "set.newer": ({ version }) => `هذا من الإصدار ${version}. ${UPDATE}`,
  "set.other-run": () => "التقدم المحفوظ يخص مجموعة أخرى.",
  "result.damaged": () => "أحد رموز النتائج تالف أو ناقص. اطلبه من جديد.",
  "result.newer": ({ version }) => `أحد رموز النتائج من الإصدار ${version}. ${UPDATE}`,
  "result.foreign": ({ name }) => `نتيجة «${name}» تخص مجموعة أخرى.`,
  "result.too-much-text": ({ characters, codes }) =>
    `أقصى ما يُقرأ: ${number(characters)} من الحروف و${number(codes)} من الرموز.`,
  "text.too-large": ({ megabytes }) => `يتجاوز الملف حد ${megabytes} ميغابايت.`,
  "text.other-format": ({ format }) => `هذا ${FORMATS[format]}. احفظه بصيغة CSV أو نصًا عاديًا.`,
  "text.binary": () => "الملف ثنائي وليس نصًا.",
  "text.damaged": () => "الملف ثنائي، أو نص UTF-16 تالف.",
  "text.empty": () => "الملف فارغ.",
  "text.too-many-marks": ({ limit }) => `في هذا السطر حرف تتجاوز علاماته الحد، وهو ${limit}.`,
  "list.other-format": ({ format }) => `هذا ${FORMATS[format]}، وليس قائمة بصيغة CSV أو نص عادي.`,
  "list.too-many-entries": ({ limit }) => `مدخلات القائمة تتجاوز الحد، وهو ${number(limit)}.`,
  "list.no-words": ({ first }) =>
    `ليس في القائمة كلمات صالحة.${first ? ` في السطر ${first.line} «${first.text}»: ${say(first.cause)}` : ""}`,
  "list.no-such-column": ({ wanted, columns }) =>
    `لا عمود باسم «${wanted}». أعمدة القائمة، بالعد من 1: ${and(columns.map(columnName))}.`,
  "list.column-used-twice": ({ column }) =>
    `لا يصلح العمود ${columnName(column)} للإجابات والأسئلة معًا.`,
  "list.ambiguous-columns": ({ columns, hold }) =>
    `في الأعمدة ${and(columns.map(columnName))} ${hold === "words" ? "كلمات" : "عبارات طويلة"}، ولا يتضح أيها للإجابات.`,
  "list.wrong-encoding": ({ encoding }) => `ترميز الملف ليس ${encoding}.`,
  "list.no-such-sheet": ({ wanted, sheets }) =>
    `لا ورقة باسم «${wanted}». أوراق الملف: ${and(sheets) || "لا شيء"}.`,
  "list.office-damaged": () => "الملف تالف أو ناقص. افتحه واحفظه من جديد.",
  "list.office-unknown": () =>
    "ملف zip هذا ليس جدولًا ولا مستندًا مقروءًا. احفظ القائمة بصيغة xlsx أو ods أو docx أو CSV.",
  "list.office-locked": () =>
    "هذا ملف Excel أو Word قديم، أو محمي بكلمة مرور. احفظه بصيغة xlsx أو docx أو CSV بلا كلمة مرور.",
  "list.office-too-large": ({ megabytes }) => `يتجاوز الملف بعد فك ضغطه حد ${megabytes} ميغابايت.`,
  "list.row-empty": () => "ليس في الصف إجابة.",
  "list.row-comment": () => "السطر الذي يبدأ بعلامة «#» تعليق.",
  "list.row-too-long": ({ limit }) => `طول الصف يتجاوز الحد، وهو ${number(limit)}.`,
  "list.row-heading": () => "يبدو السطر عنوانًا.",
  "list.row-remark": () => "يبدو السطر ملاحظة لا مدخلًا.",
  "list.row-above-header": () => "السطر فوق رؤوس الأعمدة.",
  "list.row-repeats-header": () => "السطر يكرر رؤوس الأعمدة.",
  "list.row-total": () => "يبدو الصف مجموعًا في جدول.",
  "list.row-outside-table": () => "الفقرة خارج الجدول.",
  "list.answer-no-letters": () => "ليس في الإجابة حروف.",
  "list.answer-has-sign": ({ sign }) => `في الإجابة «${sign}»، وهو ليس حرفًا.`,
  "list.answer-garbled": () => "فقدت الإجابة حروفًا عند حفظ الملف. احفظه بترميز UTF-8.",
  "list.encoding": ({ encoding, sample }) => `قُرئ الملف بترميز ${encoding}: «${sample}».`,
  "list.language": () => "اعتُبرت الإجابات تركية، فيصير i هو İ، ويصير ı هو I.",
  "list.separator-missing": ({ separator }) => `الفاصل «${separator}» غير موجود في القائمة.`,
  "list.entries-split": ({ separator }) => `قُسمت الأسطر إلى مدخلات عند كل «${separator}».`,
  "list.title": ({ line, text }) => `قُرئ السطر ${line}، «${text}»، عنوانًا.`,
  "list.header": ({ line, text }) => `قُرئ السطر ${line}، «${text}»، رؤوس أعمدة.`,
  "list.alternate-lines": () => "قُرئت الأسطر بالتناوب: كلمة ثم سؤالها.",
  "list.side-by-side": () => "قُرئت عدة مدخلات من كل صف.",
  "list.answer-column": ({ column, why }) =>
    `الإجابات من العمود ${columnName(column)}، ${REASONS[why]}.`,
  "list.clue-column": ({ column, why }) =>
    `الأسئلة من العمود ${columnName(column)}، ${REASONS[why]}.`,
  "list.no-clue-column": () => "لم يُستخدم أي عمود للأسئلة.",
  "list.on-sheet": ({ sheet, cause }) => `الورقة «${sheet}»: ${say(cause)}`,
  "list.some-folded": ({ line, text, word }) =>
    `بحذف العلامات يصير Ñ هو N وقد تتغير الكلمة: في السطر ${line} تصير «${text}» ${word}.`,
  "list.some-shortened": ({ line, text, word, more }) =>
    `الأقواس والبدائل لا تدخل الشبكة: في السطر ${line} تصير «${text}» ${word}${more ? `، ومثلها ${more} غيرها` : ""}.`,
  "clue-gives-answer": ({ word }) => `سؤال ${word} يحتوي على الإجابة.`,
  "clue-empty": ({ word }) => `ليس لكلمة ${word} سؤال.`,
  "clue-suggested": ({ word }) => `سؤال ${word} مقترح. راجعه قبل استخدامه.`,
  "answer-shortened": ({ text, word }) => `جزء من «${text}» لا يدخل الشبكة، وفيها ${word}.`,
  "enye-folded": ({ text, word }) => `بحذف العلامات تصير «${text}» ${word}، وقد تكون كلمة أخرى.`,
  "encoding-unsure": ({ candidates }) =>
    `ترميز الملف غير واضح. قد يكون ${or(candidates.map((each) => `${each.encoding} («${each.sample}»)`))}، واستُخدم الأول.`,
  "language-unsure": () => "تبدو بعض الإجابات تركية. إن لم تحدد اللغة صار كل من i وı هو I.",
  "separator-unsure": ({ split }) =>
    split
      ? "قُسم كل سطر إلى إجابة وسؤال. إن لم تكن هناك أسئلة فاختر ألا يكون هناك فاصل."
      : "معظم الإجابات عبارات. إن كان في الأسطر أسئلة أيضًا فحدّد الفاصل، وقد يكون مسافة.",
  "letters-lost": ({ column }) =>
    `فقد العمود ${columnName(column)} حروفه عند حفظ الملف. احفظه بترميز UTF-8.`,
  "numbers-unused": ({ column }) => `في العمود ${columnName(column)} أرقام، فلم يُستخدم للأسئلة.`,
  "sheet-left-out": ({ sheet, cause }) =>
    `استُبعدت «${sheet}». ${cause ? say(cause) : "لا تبدو قائمة كلمات."}`,
  "sheet.bad-versions": ({ most, versions }) =>
    `يجب أن يكون عدد النماذج عددًا صحيحًا من 1 إلى ${most}، لا ${versions}.`,
  "sheet.too-many": ({ sheets, limit }) =>
    `بهذه النماذج يصير عدد الأوراق ${number(sheets)}، والحد ${number(limit)}.`,
  "sheet.bad-locale": ({ locale }) => `«${locale}» ليس رمز لغة مثل ar أو pt-BR.`,
  "sheet.no-wording": ({ locale, locales }) =>
    `لا أوراق عمل بلغة «${locale}»، فالعناوين بالإنجليزية. اللغات المتاحة: ${and(locales)}.`,
  "sheet.in-puzzle": ({ number, title, cause }) =>
    `${number ? `اللغز ${number}` : "اللغز"}${title && ` «${title}»`}: ${say(cause)}`,
  "sheet.link-too-long": ({ characters }) =>
    `طول الرابط ${number(characters)}، وهو أطول من أن يُمسح، فليس في الورقة رمز QR. استخدم كلمات أقل أو أسئلة أقصر.`,
  "sheet.versions-repeat": () => "طرق توزيع هذه الكلمات قليلة، لذا تتشابه بعض النماذج.",
  "font.cannot-shape": ({ text }) => `لا يستطيع الخط رسم «${text}» رسمًا صحيحًا.`,
  "font.missing-character": ({ character, place, number }) =>
    `ليس في الخط «${character}»، الوارد في ${PLACES[place]}${number ? ` ${number}` : ""}.`,
  "create.no-word": () => "هذا السؤال بلا كلمة.",
  "create.word-is-link": () => "هذا رابط وليس كلمة.",
  "create.no-hidden-word": () => "لا توجد بعد كلمة مخفية لأسبوعها أو وحدتها.",
  "create.list-is-link": () => "هذا رابط وليس قائمة كلمات. افتحه وانسخ كلماته والصقها هنا.",
  "create.list-is-backup": () => "هذه نسخة احتياطية. افتح «قوائمي» واختر «استعادة».",
  "create.clues-offline": () =>
    "الأسئلة المقترحة ليست على هذا الجهاز بعد. اتصل بالإنترنت، أو اكتب سؤالًا لكل كلمة.",
  "create.pdf-offline": () => "يحتاج حفظ PDF إلى اتصال في المرة الأولى. اختر «طباعة» بدلًا منه.",
  "create.repeats-word": ({ number }) => `الكلمة وسؤالها تكرار للكلمة ${number}.`,
};

export const lessons: LessonWords = {
  tangle: {
    grid: ["شمك", "بسر", "نلد"],
    rounds: [
      { answer: "شمس", hint: "تضيء السماء نهارًا", column: 0, row: 0 },
      { answer: "سمك", hint: "يسبح في البحر", column: 1, row: 1 },
    ],
  },
  jumble: {
    swap: { scrambled: "بتاك", solution: "كتاب", task: "المس الباء ثم الكاف لتبديلهما." },
    move: {
      scrambled: "وعصفر",
      solution: "عصفور",
      task: "اختر «نقل» في الأسفل، ثم المس الواو والفاء.",
    },
    bump: {
      scrambled: "ونزيت",
      solution: "زيتون",
      task: "اختر «تدوير» في الأسفل، ثم المس الزاي والواو.",
    },
    sort: {
      scrambled: "حيبر",
      solution: "بحري",
      task: "اختر «ترتيب» في الأسفل، ثم المس الحاء والراء.",
    },
  },
  thread: {
    grid: ["كوب.", "يرقي", "س.شا"],
    words: [
      { answer: "كوب", clue: "نشرب فيه", link: "كوب شاي" },
      { answer: "ورق", clue: "نكتب عليه", link: "ورق شاي" },
      { answer: "كيس", clue: "نحمل فيه المشتريات", link: "كيس شاي" },
    ],
    thread: "شاي",
  },
};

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
