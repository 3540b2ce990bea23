// Model-written.
import { and, number, or, plural, say } from "../ui/grammar.ts";
import type { LessonWords, Messages, Phrases, Sheet } from "../ui/language-file.ts";

export const name = "Українська";
export const direction = "ltr";

const counted = (count: number, one: string, few: string, many: string) =>
  `${number(count)} ${plural(count, { one, few, many, other: few })}`;
const nWords = (count: number) => counted(count, "слово", "слова", "слів");
const nLetters = (count: number) => counted(count, "літера", "літери", "літер");
const nHints = (count: number) => counted(count, "підказка", "підказки", "підказок");
const nUndos = (count: number) => counted(count, "скасування", "скасування", "скасувань");
const nAttempts = (count: number) => counted(count, "хід", "ходи", "ходів");
const nRounds = (count: number) => counted(count, "раунд", "раунди", "раундів");
const toGo = (count: number) => (count === 0 ? "Лишилася тільки нитка." : `Ще ${nWords(count)}.`);

const WAYS = { north: "вгорі", east: "праворуч", south: "внизу", west: "ліворуч" };
const OPERATIONS = { swap: "обмін", move: "стрибок", bump: "зсув", sort: "абетка" };
const CAPTIONS = { title: "у назві", hint: "в описі", clue: "в описі" };
const FIELDS = { width: "Ширина", height: "Висота", rounds: "Кількість раундів" };
const QUANTITIES = {
  undos: "Кількість скасувань",
  "words-per-game": "Кількість слів у грі",
  width: "Ширина",
  height: "Висота",
  letters: "Найбільша кількість літер",
  transformations: "Кількість перемішувань",
  operation: "Код дії",
  position: "Позиція",
  "random-range": "Діапазон випадкового числа",
};
const REASONS = {
  asked: "як ви вказали",
  name: "за його назвою",
  "single-words": "бо в ньому окремі слова",
  "first-words": "першого зі словами",
  "fewer-numerals": "бо в іншому є не лише слова",
  "reads-as-clues": "бо він схожий на описи",
  nearest: "найближчого з текстом",
};
const FORMATS = {
  zip: "архів або офісний файл",
  "old-office": "файл Excel або Word",
  pdf: "PDF",
  "rich-text": "форматований текст",
  json: "JSON",
  markup: "HTML або XML",
  game: "файл гри",
};
const PLACES = {
  title: "у назві",
  answer: "у відповіді",
  clue: "в описі",
  link: "у зв’язку",
  row: "у рядку",
  headings: "у заголовках",
};
const UPDATE = "оновіть WordTangle, щоб відкрити.";

type Values<Code extends keyof Messages> = Parameters<NonNullable<Messages[Code]>>[0];

const columnName = (column: Values<"numbers-unused">["column"]) =>
  column.name ? `${column.number} («${column.name}»)` : `${column.number}`;
const advice = (slip: Values<"answer.no-path">["slip"]) =>
  slip
    ? ` Спершу йде стовпець, потім рядок, рахуючи від 0: спробуйте ${slip.column},${slip.row}.`
    : "";
const target = ({ par, bestFound }: { par: number | null; bestFound: number | null }) =>
  par !== null ? `норма ${par}` : bestFound === null ? "" : `найкраще знайдене ${bestFound}`;
const effort = (end: Values<"jumble.won">) =>
  `${nAttempts(end.attempts)}${target(end) && ` (${target(end)})`}${end.hints ? `, ${nHints(end.hints)}` : ""}`;
const scrambling = ({ transformations }: Values<"jumble.won">) =>
  transformations === null
    ? ""
    : ` Слово перемішано ${counted(transformations, "раз", "рази", "разів")}.`;

export const phrases: Phrases = {
  // games/common/confirm.tsx
  "Keep playing": "Грати далі",
  // games/common/controls.tsx
  Undo: "Скасувати",
  Hint: "Підказка",
  "Give up": "Здатися",
  "Give up?": "Здаєшся?",
  "You will see the solution, and can try the lesson again.":
    "Ти побачиш розв’язок і зможеш пройти урок ще раз.",
  "The game will count as lost, and you will see the solution.":
    "Це буде поразка, і ти побачиш розв’язок.",
  "Show the solution": "Показати розв’язок",
  // games/common/phrases.ts
  "{count} letters ({lengths})": {
    one: "{count} літера ({lengths})",
    few: "{count} літери ({lengths})",
    many: "{count} літер ({lengths})",
    other: "{count} літери ({lengths})",
  },
  "{count} letters": {
    one: "{count} літера",
    few: "{count} літери",
    many: "{count} літер",
    other: "{count} літери",
  },
  // games/common/result.tsx
  "That’s it!": "Саме так!",
  "Here is the solution": "Ось розв’язок",
  "Not this time": "Не цього разу",
  "You got there!": "Вийшло!",
  "Nicely done!": "Чудово!",
  "Flawless!": "Бездоганно!",
  "Nothing to solve": "Немає що розв’язувати",
  Result: "Результат",
  // games/grid/answers.tsx
  "The path of {answer}": "Шлях слова {answer}",
  "The path of every answer": "Шляхи всіх відповідей",
  ", missed|read out after an answer": ", не знайдено",
  "Row {row}, column {column}.": "Рядок {row}, стовпець {column}.",
  "The search for its path gave up.": "Пошук шляху припинено.",
  "Pick an answer to see its clue and its path alone.":
    "Вибери відповідь, щоб побачити лише її опис і шлях.",
  // games/grid/letter-grid.tsx
  "Letter {number}, the last so far.": "Літера {number}, поки що остання.",
  "No tile.": "Порожня клітинка.",
  "Letter {number}.": "Літера {number}.",
  "north {letter}": "вгорі {letter}",
  "east {letter}": "праворуч {letter}",
  "south {letter}": "внизу {letter}",
  "west {letter}": "ліворуч {letter}",
  "Row {row}, column {column}. Neighbours: {neighbours}":
    "Рядок {row}, стовпець {column}. Поруч: {neighbours}",
  // games/jumble/entry.tsx
  Jumble: "Мішанка",
  "Daily Jumble": "Мішанка дня",
  "Solve it in {par}": "Норма ходів: {par}",
  // games/jumble/jumble-board.tsx
  "Find the phrase": "Відгадай вислів",
  "Find the {letters}-letter word": "Відгадай слово (літер: {letters})",
  "Looking for the shortest way…": "Шукаємо найкоротший шлях…",
  "Preview: {move}": "Перегляд: {move}",
  Clue: "Опис",
  attempts: "ходи",
  "best found": "найкраще",
  par: "норма",
  hints: "підказки",
  "Letters. Clue: {clue}, {size}: {letters}": "Літери. Опис: {clue}, {size}: {letters}",
  "That was only a preview. Tap the letter to play it.":
    "Це був лише перегляд. Торкнися літери, щоб зробити хід.",
  "Picked {letter}.": "Вибрано {letter}.",
  "Par: {par}.": "Норма: {par}.",
  "The arrow keys go along the letters, and Enter picks one. Tab leads to the operations. Backspace undoes.":
    "Стрілки ведуть по літерах, Enter вибирає літеру. Tab веде до дій. Backspace скасовує.",
  "Attempts: {attempts}.": "Ходів: {attempts}.",
  "More help": "Ще підказка",
  // games/jumble/jumble-ending.tsx
  Review: "Розбір",
  "Reviewing your moves…": "Розбираємо твої ходи…",
  "Previous step": "Попередній крок",
  "Start|of a review": "Початок",
  "Step {step} of {steps}": "Крок {step} з {steps}",
  "Next step": "Наступний крок",
  "Your moves": "Твої ходи",
  "A shortest way": "Найкоротший шлях",
  "Best found": "Найкраще знайдене",
  "No moves": "Ходів немає",
  "no closer": "не ближче",
  // games/jumble/lessons.ts
  "Make {word} in one go": "Склади {word} за один хід",
  "A lesson counts for nothing, so have another go.": "Це лише урок, тож спробуй ще раз.",
  "Not quite. Undo takes you back.": "Не зовсім. Натисни «Скасувати».",
  "Jumble: swap": "Мішанка: обмін",
  "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.":
    "Норма — це найменша кількість ходів для розв’язку. Вкладися в неї без підказок і отримаєш три зірки.",
  "Jumble: move": "Мішанка: стрибок",
  "A move carries one letter past the others, however far.":
    "Стрибок переносить одну літеру через інші, хоч як далеко.",
  "Jumble: bump": "Мішанка: зсув",
  "One bump shifts every letter, so look for a word that is only out of step.":
    "Зсув рухає всі літери разом, тож шукай слово, яке просто з’їхало вбік.",
  "Jumble: sort": "Мішанка: абетка",
  "Under the sort rules, sort takes the place of bump. You are ready to play.":
    "У правилах з абеткою вона замінює зсув. Тепер можна грати!",
  // games/jumble/operations.tsx
  click: "клік",
  Shift: "Shift",
  "Ctrl or ⌘": "Ctrl або ⌘",
  Operation: "Дія",
  // games/jumble/rack.tsx
  "position {at}, hinted": "позиція {at}, підказано",
  "position {at}": "позиція {at}",
  // games/jumble/use-picking.ts
  "Put {letter} back.": "Літеру {letter} повернуто.",
  "No letter is picked.": "Жодної літери не вибрано.",
  "Hints are off in this game.": "У цій грі підказки вимкнено.",
  // games/jumble/wording.ts
  swap: "обмін",
  "The two letters trade places.": "Дві літери міняються місцями.",
  "move|a Jumble operation": "стрибок",
  "The first letter jumps to the second’s place, and the others close the gap.":
    "Перша літера стрибає на місце другої, а решта посуваються.",
  bump: "зсув",
  "The whole word slides, wrapping round, until the first letter is in the second’s place.":
    "Усе слово зсувається по колу, доки перша літера не стане на місце другої.",
  "sort|a Jumble operation": "абетка",
  "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.":
    "Відрізок стає за абеткою, якщо вибрати його зліва направо, і навпаки, якщо справа наліво.",
  "Swap {first} and {second}": "Обмін {first} і {second}",
  "Move {first} to {second}": "Стрибок {first} на {second}",
  "Bump {first} to {second}": "Зсув {first} до {second}",
  "Sort from {first} to {second}": "За абеткою від {first} до {second}",
  "Hint: pick the {letter} first.": "Підказка: спершу вибери {letter}.",
  "The shortest route from here takes {count} operations.": {
    one: "Найкоротший шлях звідси — {count} хід.",
    few: "Найкоротший шлях звідси — {count} ходи.",
    many: "Найкоротший шлях звідси — {count} ходів.",
    other: "Найкоротший шлях звідси — {count} ходи.",
  },
  "The best route found from here takes {count} operations.": {
    one: "Найкращий знайдений шлях звідси — {count} хід.",
    few: "Найкращий знайдений шлях звідси — {count} ходи.",
    many: "Найкращий знайдений шлях звідси — {count} ходів.",
    other: "Найкращий знайдений шлях звідси — {count} ходи.",
  },
  "Hint: {move}.": "Підказка: {move}.",
  "Pick the second letter, or hold it to preview.":
    "Вибери другу літеру або затисни її для перегляду.",
  "Pick two letters, or drag one.": "Вибери дві літери або перетягни одну.",
  "Pick two letters to swap them. Find the word in as few attempts as you can.":
    "Вибери дві літери, щоб поміняти їх місцями. Що менше ходів, то краще.",
  "Pick two letters again. The buttons below can shift many letters in one attempt.":
    "Знову вибери дві літери. Кнопки внизу рухають багато літер за один хід.",
  // games/tangle/advice.ts
  north: "вгорі",
  east: "праворуч",
  south: "внизу",
  west: "ліворуч",
  "the gold one": "золота",
  "Which {letter}: {ways}? Keep typing, or pick a marked tile.":
    "Яка {letter}: {ways}? Пиши далі або вибери позначену плитку.",
  "Took back {letter}. Undos left for {letter}: {left}.":
    "Літеру {letter} прибрано. Скасувань для {letter}: {left}.",
  "Careful: {letter} has no undos left.": "Обережно: для {letter} більше немає скасувань.",
  "The gold {letter} starts the answer. Tap its next letter: up, down, left or right.":
    "Відповідь починається із золотої {letter}. Торкнися наступної літери: вгорі, внизу чи збоку.",
  "Spell the answer from the gold tile: up, down, left or right.":
    "Склади відповідь від золотої плитки: вгору, вниз, ліворуч чи праворуч.",
  "Start at the new gold tile. Tiles from other words can be used again.":
    "Почни з нової золотої плитки. Плитки інших слів можна брати знову.",
  "Keep going. A path can turn, but never go diagonally.":
    "Далі! Шлях може повертати, але не йде навскіс.",
  "Wrong way? Tap the last tile to take it back.":
    "Не туди? Торкнися останньої плитки, щоб прибрати її.",
  "Wrong way? Tap the last tile to take it back. Each letter has only a few undos.":
    "Не туди? Торкнися останньої плитки, щоб прибрати її. Скасувань на кожну літеру небагато.",
  // games/tangle/clue-card.tsx
  "{letters}, {filled} of {size}": "{letters}, {filled} з {size}",
  "Guess: {guess}, incomplete": "Спроба: {guess}, не завершено",
  "Guess: {guess}, correct": "Спроба: {guess}, правильно",
  "Guess: {guess}, incorrect": "Спроба: {guess}, неправильно",
  "Word {word} of {words} · {size}": "Слово {word}/{words} · {size}",
  // games/tangle/entry.tsx
  "Daily WordTangle": "WordTangle дня",
  "{count} words to trace": {
    one: "Знайди {count} слово",
    few: "Знайди {count} слова",
    many: "Знайди {count} слів",
    other: "Знайди {count} слова",
  },
  // games/tangle/lessons.ts
  "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.":
    "Кожна літера має лише кілька скасувань на всю гру. Забракне їх — програєш, тож спершу відгадай слово.",
  "The words were {word} and {other}. A lesson counts for nothing.":
    "Це були слова {word} і {other}. Урок не йде в залік.",
  "Tiles can be used again. Try dragging through this word.":
    "Плитки можна брати знову. Спробуй провести це слово одним рухом.",
  "Keep going, or tap the last tile to undo it.":
    "Продовжуй або торкнися останньої плитки, щоб прибрати її.",
  "The gold {first} starts the word. Tap the {second} beside it.":
    "Слово починається із золотої {first}. Торкнися {second} поруч.",
  "Paths can turn, but never go diagonally. Now the {third}.":
    "Шлях може повертати, але не йде навскіс. Тепер {third}.",
  "Wrong way? Tap the last tile to undo it.":
    "Не туди? Торкнися останньої плитки, щоб прибрати її.",
  "Trace a word": "Проведи слово",
  // games/tangle/tally.tsx
  Undos: "Скасування",
  "Undos left per letter": "Залишок скасувань для кожної літери",
  "Undos left: {each} per letter": "Скасувань: по {each} на літеру",
  "Undos left: {fewer} others {each}": "Скасувань: {fewer} решта по {each}",
  "{count} solved": {
    one: "Відгадано: {count}",
    few: "Відгадано: {count}",
    many: "Відгадано: {count}",
    other: "Відгадано: {count}",
  },
  "Solved words": "Відгадані слова",
  // games/tangle/tangle-board.tsx
  "A choice.": "Можна вибрати.",
  "Hinted.": "Підказано.",
  "Next clue: {clue}.": "Наступний опис: {clue}.",
  "Type letters or use the arrow keys. Shift and an arrow looks around. Backspace undoes.":
    "Вводь літери або користуйся стрілками. Shift зі стрілкою — огляд. Backspace скасовує.",
  "Type letters, or look around with the arrow keys and pick with Enter. Backspace undoes.":
    "Вводь літери або оглядай поле стрілками й вибирай клавішею Enter. Backspace скасовує.",
  "The ? key gives a hint.": "Клавіша ? дає підказку.",
  "Letters. Clue: {clue}, {size}": "Літери. Опис: {clue}, {size}",
  "This undo loses the game": "Якщо скасуєш, то програєш",
  "{letter} has no undos left.": "Для {letter} більше немає скасувань.",
  "Undo and lose": "Скасувати й програти",
  // games/tangle/tangle-ending.tsx
  Answers: "Відповіді",
  // games/tangle/use-input.ts
  "No free {letter} comes next.": "Поруч немає вільної {letter}.",
  "A word is checked once it is full. Backspace takes a letter back.":
    "Слово перевіряється, коли є всі літери. Backspace прибирає літеру.",
  // games/thread/clues.tsx
  "Clue {number}: {clue}, {size}.": "Опис {number}: {clue}, {size}.",
  Clues: "Описи",
  "What links them all? Trace it.": "Що їх поєднує? Проведи це слово.",
  "Found|answers": "Знайдено",
  // games/thread/entry.tsx
  Thread: "Нитка",
  "Daily Thread": "Нитка дня",
  "Find the link": "Що спільне?",
  "6 clues, 1 secret": "6 слів, 1 таємниця",
  "Only the thread is left": "Лишилася тільки нитка",
  // games/thread/lessons.ts
  "A daily has six clues. Pull with three words still hidden, and no help, for three stars.":
    "У грі дня шість описів. Потягни нитку без підказок, поки три слова ще сховані, і отримаєш три зірки.",
  "The thread was {thread}. A lesson counts for nothing.":
    "Ниткою було слово {thread}. Урок не йде в залік.",
  "That’s the thread! Now clear the board.": "Це нитка! Тепер очисти поле.",
  "Three wrong pulls lose. Try {thread}, from the {letter} in the bottom row.":
    "Три хибні ривки — поразка. Спробуй {thread}, від {letter} у нижньому рядку.",
  "Trace {word}, from the top left. Paths turn, but never go diagonally.":
    "Проведи {word} з лівого верхнього кута. Шлях повертає, але не йде навскіс.",
  "Tiles that no word needs fall away. Now solve another clue.":
    "Непотрібні плитки зникають. Тепер відгадай інше слово.",
  "Which word can follow both answers? Trace it, then press Pull the thread.":
    "Яке слово можна додати після обох відповідей? Проведи його й натисни «Тягнути нитку».",
  "Only the thread is left. Trace it to finish.":
    "Лишилася тільки нитка. Проведи її, щоб завершити.",
  "Pull a thread": "Потягни нитку",
  // games/thread/pull-dialog.tsx
  "Is {word} the thread?": "{word} — це нитка?",
  "If it is": "Якщо так",
  "If not": "Якщо ні",
  "You lose": "Поразка",
  "{count} pulls left": {
    one: "Ще {count} ривок",
    few: "Ще {count} ривки",
    many: "Ще {count} ривків",
    other: "Ще {count} ривки",
  },
  "Not yet": "Ще ні",
  "Pull it": "Тягнути",
  // games/thread/thread-board.tsx
  "Solve a clue, and trace its answer. It can start anywhere.":
    "Відгадай слово за описом і проведи його. Воно може починатися будь-де.",
  "One more word is hidden here, with no clue: the thread that links all the answers.":
    "Тут сховане ще одне слово, без опису: нитка, що поєднує всі відповіді.",
  "Guessed the link? Trace it and pull. The earlier you dare, the more stars.":
    "Бачиш зв’язок? Проведи слово й тягни. Що раніше наважишся, то більше зірок.",
  "First trace the word that you think links the answers.":
    "Спершу проведи слово, яке, по-твоєму, поєднує відповіді.",
  "If it is the thread, pull it.": "Якщо це нитка, тягни її.",
  "Cleared.": "Очищено.",
  "Letters.": "Літери.",
  "Hinted as letter {number}.": "Підказано як літеру {number}.",
  "Type a word, or pick a tile with Enter and go on with the arrow keys. Shift and Enter pulls the word, Backspace backs up and Escape clears.":
    "Введи слово або вибери плитку клавішею Enter і рухайся стрілками. Shift з Enter тягне слово, Backspace повертає на крок, Escape очищає.",
  "Worth {stars} of 3 stars. {left} of {pulls} pulls left.":
    "Зірок за ривок: {stars} з 3. Лишилося ривків: {left} з {pulls}.",
  "Pull the thread": "Тягнути нитку",
  "last pull": "останній ривок",
  "{count} pulls": {
    one: "{count} ривок",
    few: "{count} ривки",
    many: "{count} ривків",
    other: "{count} ривки",
  },
  // games/thread/thread-ending.tsx
  "The thread": "Нитка",
  "Links|between the thread and each answer": "Зв’язки",
  // platform/files.ts
  "The single page is not on this device yet. Go online to get it.":
    "Окремої сторінки ще немає на цьому пристрої. Потрібен інтернет.",
  // platform/library.ts
  "This browser will not keep your draft or your lists, so a reload loses them.":
    "Цей браузер не збереже чернетку та списки: після оновлення сторінки вони зникнуть.",
  "A list was changed in two tabs at once. Both versions are in My lists.":
    "Список змінено у двох вкладках водночас. Обидві версії є в «Моїх списках».",
  "Your earlier draft could not be added to My lists yet. It is still stored.":
    "Попередню чернетку поки не вдалося додати до «Моїх списків». Вона збережена.",
  // platform/open-daily.ts
  "That daily is not out yet.": "Ця гра дня ще не вийшла.",
  // platform/print-png.ts
  "The picture is too large.": "Зображення завелике.",
  // platform/progress.ts
  "That game is not saved on this device.": "Цю гру не збережено на цьому пристрої.",
  // platform/schedule.ts
  "That day’s puzzles are not on this device yet. Go online to get them.":
    "Ігор за цей день ще немає на пристрої. Потрібен інтернет.",
  rerun: "повтор",
  // platform/workers/remote.ts
  "Part of WordTangle could not be loaded. Check your connection.":
    "Не вдалося завантажити частину WordTangle. Перевір з’єднання.",
  // screens/archive/calendar.tsx
  "Previous month": "Попередній місяць",
  "Next month": "Наступний місяць",
  // screens/archive/day-card.tsx
  Play: "Грати",
  // screens/archive/screen.tsx
  "The archive is empty: dailies begin on {first}.":
    "Архів порожній: ігри дня починаються {first}.",
  Archive: "Архів",
  "Only a daily that you open on its own day, and win within 48 hours, adds to a streak.":
    "Гра дня додається до серії, лише якщо відкрити її того ж дня й виграти за 48 годин.",
  "Key to the calendar": "Позначки календаря",
  // screens/archive/standing.tsx
  Won: "Виграно",
  Lost: "Програно",
  Begun: "Почато",
  "Not played": "Не зіграно",
  // screens/challenge/comparison.tsx
  "{count} words unsolved": {
    one: "{count} слово не відгадано",
    few: "{count} слова не відгадано",
    many: "{count} слів не відгадано",
    other: "{count} слова не відгадано",
  },
  "{count} hints": {
    one: "{count} підказка",
    few: "{count} підказки",
    many: "{count} підказок",
    other: "{count} підказки",
  },
  "You beat your friend!": "Перемога за тобою!",
  "Your friend wins this one.": "Цього разу перемагає друг.",
  "It’s a tie!": "Нічия!",
  You: "Ти",
  Friend: "Друг",
  // screens/challenge/score-to-beat.tsx
  "Your friend’s score": "Результат друга",
  "To beat": "Переверши",
  // screens/files/open-files.tsx
  "{count} words": {
    one: "{count} слово",
    few: "{count} слова",
    many: "{count} слів",
    other: "{count} слова",
  },
  "Open game files": "Відкрити файли ігор",
  "Pick one or more game files, or drop them here. They stay on this device.":
    "Виберіть файли ігор або перетягніть їх сюди. Вони залишаться на цьому пристрої.",
  "Choose files": "Вибрати файли",
  "{playable} of {count} files can be played.": {
    one: "Придатні для гри: {playable} з {count} файлу.",
    few: "Придатні для гри: {playable} з {count} файлів.",
    many: "Придатні для гри: {playable} з {count} файлів.",
    other: "Придатні для гри: {playable} з {count} файлів.",
  },
  "A game file": "Файл гри",
  "Width, height and rounds; the grid; then each answer with its hint, start column and start row, counted from 0. Or {link}.":
    "Ширина, висота й кількість раундів; сітка; далі кожна відповідь з описом, початковим стовпцем і рядком, рахуючи від 0. Або {link}.",
  "make a puzzle from a word list": "створіть гру зі списку слів",
  "Play {count} games": {
    one: "Зіграти {count} гру",
    few: "Зіграти {count} гри",
    many: "Зіграти {count} ігор",
    other: "Зіграти {count} гри",
  },
  "This file cannot be played.": "Цей файл не придатний для гри.",
  "Play {name} earlier": "Зіграти {name} раніше",
  "Remove {name}": "Вилучити {name}",
  "Undos per letter": "Скасувань на літеру",
  Unlimited: "Без обмежень",
  // screens/files/queue.tsx
  "This is not a queue of games.": "Це не черга ігор.",
  "Next game": "Наступна гра",
  "All results": "Усі результати",
  "Game {number} of {games}": "Гра {number} з {games}",
  Results: "Результати",
  "{won} of {games} won": "Виграно {won} з {games}",
  "Open more files": "Відкрити ще файли",
  // screens/home/home.tsx
  Themes: "Теми",
  "New Jumble": "Нова Мішанка",
  Stats: "Статистика",
  Create: "Створити",
  "Open files": "Файли ігор",
  "How to play": "Як грати",
  Settings: "Налаштування",
  "Update WordTangle": "Оновити WordTangle",
  "The dailies are in English.": "Ігри дня — англійською.",
  More: "Ще",
  "New here? {link}": "Уперше тут? {link}",
  "Learn in a minute": "Навчися за хвилину",
  // screens/home/keep-safe.tsx
  "Keeping your games": "Як зберегти ігри",
  "This browser may erase your games if you stay away.":
    "Браузер може стерти твої ігри, якщо довго не заходити.",
  "Export them to be safe.": "Експортуй їх про всяк випадок.",
  "This browser may erase your games if you stay away: Safari does so after seven days.":
    "Браузер може стерти твої ігри, якщо довго не заходити: Safari робить це за сім днів.",
  "Install WordTangle, or export them, to keep them.":
    "Щоб зберегти їх, установи WordTangle або зроби експорт.",
  "Export them to be safe. You can then add WordTangle to your Home Screen, and import them there.":
    "Експортуй їх про всяк випадок. Потім додай WordTangle на початковий екран та імпортуй їх там.",
  Install: "Установити",
  Export: "Експорт",
  "Got it": "Зрозуміло",
  // screens/home/returning.tsx
  Resume: "Далі",
  // screens/home/unfinished.tsx
  Unfinished: "Незавершені",
  "Put away {title}": "Відкласти {title}",
  "Show all {games}": "Показати всі ({games})",
  "Put away ({games})": "Відкладені ({games})",
  "Bring back {title}": "Повернути {title}",
  // screens/learn/learn.tsx
  "How to play · {lesson} of {lessons}": "Як грати · {lesson} з {lessons}",
  "Skip this lesson": "Пропустити урок",
  "Try again": "Ще раз",
  "Next lesson": "Наступний урок",
  "Today’s puzzles": "Ігри дня",
  // screens/link/screen.tsx
  "Opening the puzzle…": "Відкриваємо гру…",
  // screens/new-jumble/screen.tsx
  "A short, everyday word, two operations from solved.":
    "Коротке знайоме слово, два ходи до розв’язку.",
  "Six or seven letters, three operations from solved.":
    "Шість чи сім літер, три ходи до розв’язку.",
  "A long, less familiar word, at least four operations from solved.":
    "Довге, менш уживане слово, щонайменше чотири ходи до розв’язку.",
  "Set the length and the scrambling yourself.": "Довжину й перемішування задаєш ти.",
  "Swap, move and bump.": "Обмін, стрибок і зсув.",
  "Swap, move and sort, in place of bump.": "Обмін, стрибок і абетка замість зсуву.",
  Custom: "Свій",
  "Maximum letters": "Найбільше літер",
  Transformations: "Перемішувань",
  "Use your own dictionary": "Узяти свій словник",
  "Use the built-in words": "Узяти вбудовані слова",
  Rules: "Правила",
  Classic: "Класичні",
  Sort: "З абеткою",
  "Shuffling…": "Перемішуємо…",
  // screens/play/daily.tsx
  "There is no such daily.": "Такої гри дня немає.",
  // screens/play/onward.tsx
  "Play another": "Зіграти іншу",
  // screens/play/play-again.tsx
  "Play again": "Зіграти знову",
  // screens/play/saved-game.tsx
  "Send to a friend": "Надіслати другові",
  // screens/projector/screen.tsx
  Back: "Назад",
  "Start again": "Спочатку",
  "Next word": "Наступне слово",
  "Show the answer": "Показати відповідь",
  "Full screen": "На весь екран",
  // screens/projector/slide.tsx
  "What links them all?": "Що їх поєднує?",
  "Find the word": "Відгадай слово",
  "Letters: {letters}": "Літери: {letters}",
  "Hear the clue": "Прослухати опис",
  "Hear the answer": "Прослухати відповідь",
  "Word bank": "Банк слів",
  "Words so far": "Уже знайдені слова",
  // screens/projector/voices.tsx
  Voices: "Голоси",
  "Only voices on this device are used, so no word is sent anywhere.":
    "Працюють лише голоси цього пристрою, тож слова нікуди не надсилаються.",
  "Read clues in": "Мова читання описів",
  "Read answers in": "Мова читання відповідей",
  Done: "Готово",
  "This device has no voice for {language}. You can add one in its speech settings.":
    "На пристрої немає голосу для цієї мови: {language}. Додайте його в налаштуваннях мовлення.",
  // screens/results/class-table.tsx
  "Pupils and words": "Учні та слова",
  Pupil: "Учень",
  Score: "Бали",
  Missed: "Не знайдено",
  "Same name. Not in the totals.": "Те саме ім’я. Не входить у підсумки.",
  "Out of|a column of the most points": "Із",
  "Found {found} of {count} words.": {
    one: "Знайдено {found} з {count} слова.",
    few: "Знайдено {found} з {count} слів.",
    many: "Знайдено {found} з {count} слів.",
    other: "Знайдено {found} з {count} слів.",
  },
  "Handed in before the end.": "Здано незавершеним.",
  "Several goes came in under this name. The one that got furthest counts, or else the first.":
    "Під цим ім’ям здано кілька спроб. Зараховано найповнішу, а з однакових — першу.",
  Close: "Закрити",
  "Remove this pupil": "Вилучити учня",
  // screens/results/handed-in.tsx
  "Adding the result…": "Додаємо результат…",
  // screens/results/paste-results.tsx
  "Paste the pupils’ codes": "Вставте коди учнів",
  "Whole mails and messages will do": "Можна цілі листи й повідомлення",
  "Add results": "Додати результати",
  "The result of {name} is for a set that is not in this browser.":
    "{name}: результат належить до набору, якого немає в цьому браузері.",
  "There is no result code in that text.": "У цьому тексті немає коду результату.",
  "{count} results are for another set, “{title}”, and were put there.": {
    one: "{count} результат перенесено до свого набору — «{title}».",
    few: "{count} результати перенесено до свого набору — «{title}».",
    many: "{count} результатів перенесено до свого набору — «{title}».",
    other: "{count} результати перенесено до свого набору — «{title}».",
  },
  "Added the result of {name}.": "Додано результат: {name}.",
  "Added {count} results.": {
    one: "Додано {count} результат.",
    few: "Додано {count} результати.",
    many: "Додано {count} результатів.",
    other: "Додано {count} результати.",
  },
  "{count} codes came more than once, and count once.": {
    one: "{count} код надіслано повторно й зараховано один раз.",
    few: "{count} коди надіслано повторно й зараховано один раз.",
    many: "{count} кодів надіслано повторно й зараховано один раз.",
    other: "{count} коди надіслано повторно й зараховано один раз.",
  },
  "Line {line}: {problem}": "Рядок {line}: {problem}",
  "{count} more codes were not counted.": {
    one: "Ще {count} код не зараховано.",
    few: "Ще {count} коди не зараховано.",
    many: "Ще {count} кодів не зараховано.",
    other: "Ще {count} коди не зараховано.",
  },
  // screens/results/screen.tsx
  "That list is not in this browser.": "Цього списку немає в цьому браузері.",
  "Set|of games": "Набір",
  "Update WordTangle to read this set.": "Оновіть WordTangle, щоб прочитати цей набір.",
  "No set has been handed out from this list.": "З цього списку ще не роздано жодного набору.",
  "A determined pupil can forge a code, or play first under another name. Use these results to see what needs teaching, and not for marks that matter.":
    "Кмітливий учень може підробити код або спершу зіграти під іншим ім’ям. Ці результати показують, що варто повторити, але не годяться для важливих оцінок.",
  "{count} results": {
    one: "{count} результат",
    few: "{count} результати",
    many: "{count} результатів",
    other: "{count} результати",
  },
  // screens/results/set-results.tsx
  "Removed {name}.": "Вилучено: {name}.",
  "Nobody has handed in this set yet.": "Цей набір ще ніхто не здав.",
  "{count} pupils": {
    one: "{count} учень",
    few: "{count} учні",
    many: "{count} учнів",
    other: "{count} учні",
  },
  "Download CSV": "Завантажити CSV",
  "Missed words: {title}": "Незнайдені слова: {title}",
  "Hardest words": "Найважчі слова",
  "Missed: {missed}. With a hint: {hinted}.": "Не знайдено: {missed}. З підказкою: {hinted}.",
  "New set of the {count} missed words": {
    one: "Новий набір із {count} незнайденого слова",
    few: "Новий набір із {count} незнайдених слів",
    many: "Новий набір із {count} незнайдених слів",
    other: "Новий набір із {count} незнайдених слів",
  },
  // screens/results/waiting-results.tsx
  "Waiting for their set": "Чекають на свій набір",
  "These results are for a set that was made somewhere else. Paste that set’s link in the box above, or copy the codes and paste them where you made it.":
    "Ці результати належать до набору, створеного деінде. Вставте посилання на нього в поле вище або скопіюйте коди й вставте там, де ви його створили.",
  "Their codes": "Їхні коди",
  "Copy codes": "Копіювати коди",
  "Yes, forget them for good": "Так, видалити назавжди",
  "Forget these results": "Видалити ці результати",
  // screens/set/hand-in.tsx
  "Your result": "Твій результат",
  "Your work so far, {name}": "{name}, ось що вже зроблено",
  "All done, {name}!": "{name}, усе готово!",
  "You found {found} of {count} words.": {
    one: "Знайдено {found} з {count} слова.",
    few: "Знайдено {found} з {count} слів.",
    many: "Знайдено {found} з {count} слів.",
    other: "Знайдено {found} з {count} слів.",
  },
  "Your teacher has your result. You can close this page.":
    "Учитель уже має твій результат. Сторінку можна закрити.",
  "Show this to your teacher, or copy the code and send it.":
    "Покажи це вчителю або скопіюй і надішли код.",
  "QR code of your result": "QR-код твого результату",
  "Your code": "Твій код",
  "Copy code": "Копіювати код",
  "Next pupil": "Наступний учень",
  "Your words": "Твої слова",
  "Hear {answer}": "Прослухати {answer}",
  // screens/set/keeper.ts
  "This browser is not saving your work. Hand in before you close the page.":
    "Браузер не зберігає твою роботу. Здай її, перш ніж закрити сторінку.",
  // screens/set/progress.tsx
  "{done} of {words} done": "Готово {done} з {words}",
  // screens/set/scorm-keeper.ts
  "Your earlier work does not fit these games, so you start from the beginning.":
    "Попередня робота не підходить до цих ігор, тож починаєш спочатку.",
  "Your school’s site did not save your work. Hand in your code.":
    "Сайт школи не зберіг твою роботу. Здай свій код.",
  // screens/set/screen.tsx
  "Opening the games…": "Відкриваємо ігри…",
  // screens/set/set-game.tsx
  "Good try!": "Гарна спроба!",
  "Game {game} of {games}": "Гра {game} з {games}",
  Finish: "Завершити",
  "Hand in": "Здати",
  // screens/set/skipping.tsx
  Skip: "Пропустити",
  "Skip this word?": "Пропустити це слово?",
  "You will see the word. It will count as missed.":
    "Ти побачиш слово, але його не буде зараховано.",
  "Show the word": "Показати слово",
  "Here is the word": "Ось це слово",
  "Hear the word": "Прослухати слово",
  "Go on": "Далі",
  // screens/set/welcome.tsx
  "{count} words to find": {
    one: "Знайди {count} слово",
    few: "Знайди {count} слова",
    many: "Знайди {count} слів",
    other: "Знайди {count} слова",
  },
  "What is your name?": "Як тебе звати?",
  Start: "Почати",
  "Is your name the same as a classmate’s? Add your last name.":
    "У класі ще когось так звати? Додай прізвище.",
  "Hello, {name}!": "{name}, привіт!",
  "Someone with this name has played on this device. Was it you?":
    "На цьому пристрої вже грали під цим ім’ям. Це ти?",
  "That is not me": "Це не я",
  // screens/set/word-bank.tsx
  "(used)": "(використано)",
  // screens/set/wording.ts
  "Found|a word": "Знайдено",
  "Found with a hint": "Знайдено з підказкою",
  "Not reached": "Не розпочато",
  "Word puzzles": "Ігри зі словами",
  // screens/settings/language-choice.tsx
  "That language is not on this device yet. Go online, then reload.":
    "Цієї мови ще немає на пристрої. Увімкни інтернет і онови сторінку.",
  Language: "Мова",
  "Same as the browser": "Як у браузері",
  "The translations are model-written. The dailies are in English.":
    "Переклади написала модель ШІ. Ігри дня — англійською.",
  // screens/settings/settings.tsx
  Colours: "Кольори",
  Auto: "Авто",
  Light: "Світлі",
  Dark: "Темні",
  Contrast: "Контраст",
  Motion: "Анімація",
  Reduced: "Менше",
  "Auto follows this device’s own settings.": "«Авто» бере налаштування цього пристрою.",
  "Arrow keys in WordTangle": "Стрілки у WordTangle",
  "Add tiles": "Хід",
  "Look around": "Огляд",
  "Hold Shift to look around without adding a tile.":
    "Утримуй Shift, щоб оглядати поле, не додаючи плиток.",
  "Enter or Space adds the tile that you are on. This suits screen readers.":
    "Enter або пробіл додає поточну плитку. Це зручно з читачем екрана.",
  "No account and no tracking: your games stay on this device. To move them to another, export them from {stats}.":
    "Без акаунтів і стеження: ігри лишаються на цьому пристрої. Щоб перенести їх, зроби експорт у розділі {stats}.",
  "The clues are model-written.": "Описи написала модель ШІ.",
  "Licences and credits": "Ліцензії та подяки",
  // screens/share/copied-links.tsx
  "{count} links copied": {
    one: "Скопійовано {count} посилання",
    few: "Скопійовано {count} посилання",
    many: "Скопійовано {count} посилань",
    other: "Скопійовано {count} посилання",
  },
  "{count} links to copy": {
    one: "{count} посилання для копіювання",
    few: "{count} посилання для копіювання",
    many: "{count} посилань для копіювання",
    other: "{count} посилання для копіювання",
  },
  "WordTangle is running on this computer, so its links open only here. For anyone else, download the single page.":
    "WordTangle запущено на цьому комп’ютері, тож посилання відкриються лише тут. Для інших завантажте окрему сторінку.",
  // screens/share/copy-box.tsx
  "Copy link": "Копіювати посилання",
  "Copied.": "Скопійовано.",
  "Copy the selected text in the box.": "Скопіюйте виділений у полі текст.",
  // screens/share/set-panel.tsx
  "Link for pupils": "Посилання для учнів",
  "WordTangle is running on this computer only, so pupils cannot open this link. Use the SCORM package or the single page, or make the set on your school’s WordTangle site.":
    "WordTangle запущено лише на цьому комп’ютері, тож учні не відкриють посилання. Скористайтеся пакетом SCORM чи окремою сторінкою або створіть набір на шкільному сайті WordTangle.",
  "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Hand out fewer words at a time, or use the SCORM package.":
    "Посилання задовге для Google Classroom: символів у ньому {length}, а можна {limit}. Роздавайте менше слів за раз або скористайтеся пакетом SCORM.",
  "This link is too long to scan as a QR code. Hand out fewer words at a time, or shorten the clues.":
    "Посилання задовге для QR-коду. Роздавайте менше слів за раз або скоротіть описи.",
  "Projector view": "Для проєктора",
  "Try it as a pupil": "Спробувати як учень",
  "QR code of the link": "QR-код посилання",
  "Show the QR code full size": "Збільшити QR-код",
  "Point your camera at the code.": "Наведи камеру на код.",
  "SCORM package": "Пакет SCORM",
  "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.":
    "Завантажте його в Moodle або Canvas, не розпаковуючи. Бали потраплять у журнал, і збирати коди не доведеться.",
  "Single page": "Окрема сторінка",
  "One file that plays on a computer with no internet. It does not run from a mail attachment on an iPad: for iPads, use the link, the QR code or the SCORM package.":
    "Один файл, що працює на комп’ютері без інтернету. На iPad він не відкривається з листа: там потрібні посилання, QR-код або пакет SCORM.",
  // screens/share/share-dialog.tsx
  "Share this puzzle": "Поділитися цією грою",
  "Whoever opens the link plays this very puzzle, from the start.":
    "Хто відкриє посилання, зіграє в цю саму гру від початку.",
  // screens/share/share-puzzle.tsx
  "Share puzzle": "Поділитися грою",
  // screens/share/share-result.tsx
  Share: "Поділитися",
  "Copy result": "Копіювати результат",
  "Copied, with no spoilers:": "Скопійовано, без відповідей:",
  "Select this text to copy it:": "Виділи цей текст, щоб скопіювати:",
  // screens/stats/game-stats.tsx
  "Played|games": "Зіграно",
  "Won|games": "Виграно",
  Streak: "Серія",
  "Best streak": "Рекорд",
  "Win a game to start your chart.": "Виграй гру, і тут з’явиться графік.",
  "Today’s {game}": "{game} на сьогодні",
  "{number} or more": "{number} і більше",
  "{count} wins": {
    one: "{count} перемога",
    few: "{count} перемоги",
    many: "{count} перемог",
    other: "{count} перемоги",
  },
  // screens/stats/reports.ts
  "{count} saves could not be read. Keep any earlier export, which may hold more.": {
    one: "Не вдалося прочитати {count} збереження. Не видаляй попередній експорт: у ньому може бути більше.",
    few: "Не вдалося прочитати {count} збереження. Не видаляй попередній експорт: у ньому може бути більше.",
    many: "Не вдалося прочитати {count} збережень. Не видаляй попередній експорт: у ньому може бути більше.",
    other:
      "Не вдалося прочитати {count} збереження. Не видаляй попередній експорт: у ньому може бути більше.",
  },
  "There are no games to export yet.": "Ще немає ігор для експорту.",
  "Exported {count} games.": {
    one: "Експортовано {count} гру.",
    few: "Експортовано {count} гри.",
    many: "Експортовано {count} ігор.",
    other: "Експортовано {count} гри.",
  },
  "They are in {count} files: import each of them.": {
    one: "Вони у {count} файлі: імпортуй кожен.",
    few: "Вони у {count} файлах: імпортуй кожен.",
    many: "Вони у {count} файлах: імпортуй кожен.",
    other: "Вони у {count} файлах: імпортуй кожен.",
  },
  "won with {count} stars": {
    one: "виграно з {count} зіркою",
    few: "виграно з {count} зірками",
    many: "виграно з {count} зірками",
    other: "виграно з {count} зірками",
  },
  "lost with {count} words solved": {
    one: "програно, відгадано {count} слово",
    few: "програно, відгадано {count} слова",
    many: "програно, відгадано {count} слів",
    other: "програно, відгадано {count} слова",
  },
  "unfinished with {count} words solved": {
    one: "не завершено, відгадано {count} слово",
    few: "не завершено, відгадано {count} слова",
    many: "не завершено, відгадано {count} слів",
    other: "не завершено, відгадано {count} слова",
  },
  "{name}: was {before}, and is now {after}.": "{name}: було — {before}; тепер — {after}.",
  "Read {done} of {total}…": "Прочитано {done} з {total}…",
  "Added {count} games.": {
    one: "Додано {count} гру.",
    few: "Додано {count} гри.",
    many: "Додано {count} ігор.",
    other: "Додано {count} гри.",
  },
  "Updated {count} games.": {
    one: "Оновлено {count} гру.",
    few: "Оновлено {count} гри.",
    many: "Оновлено {count} ігор.",
    other: "Оновлено {count} гри.",
  },
  "Nothing new.": "Нічого нового.",
  "{count} games were here already.": {
    one: "{count} гра вже була тут.",
    few: "{count} гри вже були тут.",
    many: "{count} ігор уже було тут.",
    other: "{count} гри вже були тут.",
  },
  // screens/stats/screen.tsx
  "A streak counts each daily that you open on its own day and win within 48 hours.":
    "До серії йде кожна гра дня, відкрита того ж дня й виграна за 48 годин.",
  // screens/stats/transfer.tsx
  "Working…": "Хвилинку…",
  "Take it with you": "Візьми із собою",
  "Your games are kept only on this device. Export them, then import the file on another, or in the terminal. Of a game played on both, the copy that was finished first counts, or else the one with more solved.":
    "Ігри зберігаються лише на цьому пристрої. Експортуй їх, а тоді імпортуй файл на іншому або в терміналі. Якщо гра є на обох, зараховується завершена раніше, інакше — та, де більше відгадано.",
  Import: "Імпорт",
  // screens/themes/browser.tsx
  "One word, many meanings": "Одне слово, багато значень",
  Difficulty: "Складність",
  "Surprise me": "Здивуй мене",
  "Find a theme": "Знайти тему",
  "No theme has that in its name.": "Теми з такою назвою немає.",
  "{count} themes, with a new grid every time": {
    one: "{count} тема, і щоразу нова сітка",
    few: "{count} теми, і щоразу нова сітка",
    many: "{count} тем, і щоразу нова сітка",
    other: "{count} теми, і щоразу нова сітка",
  },
  // screens/themes/endless-play.tsx
  "There is no such theme.": "Такої теми немає.",
  "Tangling the words…": "Заплутуємо слова…",
  "Next puzzle": "Наступна гра",
  "Endless · {difficulty}": "Без кінця · {difficulty}",
  // screens/today/game-words.ts
  "Wins by words found before the pull": "Перемоги за кількістю слів до ривка",
  None: "Немає",
  "{count} tries before the pull": {
    one: "{count} спроба до ривка",
    few: "{count} спроби до ривка",
    many: "{count} спроб до ривка",
    other: "{count} спроби до ривка",
  },
  "Wins by undos used": "Перемоги за кількістю скасувань",
  "{count} undos": {
    one: "{count} скасування",
    few: "{count} скасування",
    many: "{count} скасувань",
    other: "{count} скасування",
  },
  "Wins against par": "Перемоги відносно норми",
  Par: "Норма",
  "{count} attempts": {
    one: "{count} хід",
    few: "{count} ходи",
    many: "{count} ходів",
    other: "{count} ходи",
  },
  // screens/today/habit.tsx
  "{count}-day streak": {
    one: "{count} день поспіль",
    few: "{count} дні поспіль",
    many: "{count} днів поспіль",
    other: "{count} дні поспіль",
  },
  "All done. New puzzles in {minutes} min.": "Усе зіграно. Нові ігри за {minutes} хв.",
  "All done. New puzzles in {hours} h {minutes} min.":
    "Усе зіграно. Нові ігри за {hours} год {minutes} хв.",
  "{count} puzzles left today": {
    one: "Сьогодні ще {count} гра",
    few: "Сьогодні ще {count} гри",
    many: "Сьогодні ще {count} ігор",
    other: "Сьогодні ще {count} гри",
  },
  // shell/app.tsx
  "Something went wrong. Your saved games are safe.":
    "Щось пішло не так. Збережені ігри в безпеці.",
  // shell/more-screens.tsx
  "There is no such page.": "Такої сторінки немає.",
  // shell/offline.ts
  "WordTangle is open in another tab. Close that one, then update.":
    "WordTangle відкрито в іншій вкладці. Закрий її, а тоді онови.",
  // shell/single-page.tsx
  "This page has no puzzle in it.": "На цій сторінці немає гри.",
  "Your school’s site is not connected. Hand in your code at the end.":
    "Немає зв’язку із сайтом школи. Наприкінці здай свій код.",
  "In a tangle": "Ой, заплуталися",
  // ui/icon.tsx
  "{stars} of 3 stars": "{stars} з 3 зірок",
  // ui/lazy.tsx
  Reload: "Оновити",
  // ui/names.ts
  Easy: "Легко",
  Medium: "Середньо",
  Hard: "Важко",
  "easy|a difficulty": "легко",
  "medium|a difficulty": "середньо",
  "hard|a difficulty": "важко",
  // ui/page.tsx
  Home: "Головна",
  // ui/waiting.tsx
  WordTangle: "WordTangle",
  // ui/warnings.tsx
  Dismiss: "Закрити",
  // screens/create/batch.ts
  "The limit is {limit} games at once. Hand them out one at a time, or shorten the list.":
    "Найбільше ігор за раз: {limit}. Роздавайте їх по одній або скоротіть список.",
  // screens/create/class-dialog.tsx
  "The settings for a class were changed.": "Налаштування для класу змінено.",
  "Your link is ready": "Посилання готове",
  "Share with a class": "Надіслати класу",
  "One link plays the {count} games in turn. Pupils type a name, and end with a code to hand in.": {
    one: "Одне посилання відкриває {count} гру. Учні вводять ім’я, а наприкінці отримують код, який треба здати.",
    few: "Одне посилання відкриває {count} гри по черзі. Учні вводять ім’я, а наприкінці отримують код, який треба здати.",
    many: "Одне посилання відкриває {count} ігор по черзі. Учні вводять ім’я, а наприкінці отримують код, який треба здати.",
    other:
      "Одне посилання відкриває {count} гри по черзі. Учні вводять ім’я, а наприкінці отримують код, який треба здати.",
  },
  Hints: "Підказки",
  "Pupils may ask for help.": "Учні можуть просити допомоги.",
  Skipping: "Пропуск слів",
  "A skipped word counts as missed.": "Пропущене слово не зараховується.",
  "Pupils see a list of the answers.": "Учні бачать список відповідей.",
  "Lower case": "Малі літери",
  "Small letters, for young readers.": "Для тих, хто вчиться читати.",
  "Language of the buttons": "Мова кнопок",
  "Each pupil’s own": "У кожного учня своя",
  "Get the link": "Отримати посилання",
  // screens/create/columns.tsx
  "(empty)": "(порожньо)",
  "Every cell is an answer": "Кожна клітинка — відповідь",
  "Which column has the answers?": "У якому стовпці відповіді?",
  "Answer column": "Стовпець відповідей",
  "Clue column": "Стовпець описів",
  "None: suggest clues": "Немає: запропонувати",
  // screens/create/download-dialog.tsx
  "Download {count} games": {
    one: "Завантажити {count} гру",
    few: "Завантажити {count} гри",
    many: "Завантажити {count} ігор",
    other: "Завантажити {count} гри",
  },
  "Single pages, in a zip": "Окремі сторінки в zip",
  "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.":
    "Працює без інтернету, наприклад із флешки. На iPad не відкривається з листа.",
  "Game files, in a zip": "Файли ігор у zip",
  "Game file": "Файл гри",
  "Plain text, to edit here later or play in the terminal. It holds no undo limit.":
    "Звичайний текст, щоб потім редагувати тут або грати в терміналі. Ліміту скасувань не містить.",
  "Picture of the game on show": "Зображення показаної гри",
  "Picture of the puzzle": "Зображення гри",
  "Picture of its key": "Зображення відповідей",
  // screens/create/editing.ts
  "The list was changed in another tab, or in My lists.":
    "Список змінено в іншій вкладці або в «Моїх списках».",
  // screens/create/editor.tsx
  "Drop word lists or game files": "Перетягніть списки слів або файли ігор",
  // screens/create/game-views.tsx
  "New grids": "Нові сітки",
  "New grids were made.": "Створено нові сітки.",
  "New grid": "Нова сітка",
  "A new grid was made.": "Створено нову сітку.",
  "Players trace each answer through a grid of letters.":
    "Гравці проводять кожну відповідь у сітці літер.",
  Jumbles: "Мішанки",
  "Each word is a small game of its own, to unscramble in few moves.":
    "Кожне слово — окрема маленька гра: склади його за кілька ходів.",
  "New scrambles": "Перемішати всі",
  "New scrambles were made.": "Слова перемішано заново.",
  "New scramble": "Перемішати",
  "A new scramble was made.": "Слово перемішано заново.",
  "Par {par}": "Норма {par}",
  "From 3 to 12 words, and a hidden word that links them all.":
    "Від 3 до 12 слів і приховане слово, що їх поєднує.",
  "The hidden word": "Приховане слово",
  // screens/create/group-row.tsx
  "Add a word to {group}": "Додати слово до групи {group}",
  "Add a word to this group": "Додати слово до цієї групи",
  "A week or unit was renamed.": "Тиждень чи розділ перейменовано.",
  "No title": "Без назви",
  "Week or unit": "Тиждень чи розділ",
  // screens/create/hand-out.tsx
  "Hand out": "Роздати",
  "All {count} games": {
    one: "Усе: {count} гра",
    few: "Усе: {count} гри",
    many: "Усе: {count} ігор",
    other: "Усе: {count} гри",
  },
  "Only game {number}": "Лише гра {number}",
  Print: "Друк",
  Download: "Завантажити",
  "Copy {count} links": {
    one: "Копіювати {count} посилання",
    few: "Копіювати {count} посилання",
    many: "Копіювати {count} посилань",
    other: "Копіювати {count} посилання",
  },
  // screens/create/how-it-was-read.tsx
  "Western European": "Західноєвропейське",
  "Central European": "Центральноєвропейське",
  Cyrillic: "Кирилиця",
  Greek: "Грецьке",
  Turkish: "Турецьке",
  Hebrew: "Іврит",
  Arabic: "Арабське",
  Baltic: "Балтійське",
  Japanese: "Японське",
  "Simplified Chinese": "Китайське спрощене",
  "Traditional Chinese": "Китайське традиційне",
  Korean: "Корейське",
  Automatic: "Автоматично",
  "Read this way, the list lacks {count} words that you edited. They return if you choose as before.":
    {
      one: "За такого читання у списку бракує {count} зміненого вами слова. Поверніть попередній вибір, і все відновиться.",
      few: "За такого читання у списку бракує {count} змінених вами слів. Поверніть попередній вибір, і все відновиться.",
      many: "За такого читання у списку бракує {count} змінених вами слів. Поверніть попередній вибір, і все відновиться.",
      other:
        "За такого читання у списку бракує {count} змінених вами слів. Поверніть попередній вибір, і все відновиться.",
    },
  "Week or unit column": "Стовпець тижня чи розділу",
  "Part of speech column": "Стовпець частини мови",
  Encoding: "Кодування",
  "The file does not say how its letters are stored. Which reads right?":
    "У файлі не вказано кодування. Який варіант читається правильно?",
  // screens/create/left-out.tsx
  "{sheet}, line {line}": "{sheet}, рядок {line}",
  "Line {line}": "Рядок {line}",
  "Word {number}": "Слово {number}",
  "{count} entries left out": {
    one: "Пропущено {count} запис",
    few: "Пропущено {count} записи",
    many: "Пропущено {count} записів",
    other: "Пропущено {count} записи",
  },
  "Fix {place}": "Виправити: {place}",
  Fix: "Виправити",
  // screens/create/list-form.tsx
  Yes: "Так",
  No: "Ні",
  "Read the list another way": "Прочитати список інакше",
  "First row": "Перший рядок",
  Header: "Шапка",
  "A title": "Назва",
  "A word": "Слово",
  Separator: "Роздільник",
  "(a sign, or “tab”, “space” or “none”)": "(знак або «tab», «space» чи «none»)",
  "Between entries on one line": "Між записами в одному рядку",
  "(a sign, or “none”)": "(знак або «none»)",
  "Every second line is a clue": "Кожен другий рядок — опис",
  "Headings begin weeks or units": "Заголовки починають тижні чи розділи",
  Sheet: "Аркуш",
  "Every sheet": "Усі аркуші",
  // screens/create/list-games.ts
  "{title} ({place} of {count})": "{title} ({place} з {count})",
  "Game {place} of {count}": "Гра {place} з {count}",
  // screens/create/list-tools.tsx
  Lists: "Списки",
  "My lists": "Мої списки",
  "New list": "Новий список",
  // screens/create/making-state.tsx
  "That did not work": "Не вийшло",
  Stopped: "Зупинено",
  "Tangling your words…": "Заплутуємо ваші слова…",
  "Your {count} puzzles are ready": {
    one: "Готово: {count} гра",
    few: "Готово: {count} гри",
    many: "Готово: {count} ігор",
    other: "Готово: {count} гри",
  },
  "Give the hidden word": "Укажіть приховане слово",
  "Add a word to begin": "Додайте слово, щоб почати",
  "Games made": "Створено ігор",
  "{done} of {total}": "{done} з {total}",
  Cancel: "Скасувати",
  "Check how it was read": "Перевірте, як прочитано",
  "{count} clues to check": {
    one: "Перевірте {count} опис",
    few: "Перевірте {count} описи",
    many: "Перевірте {count} описів",
    other: "Перевірте {count} описи",
  },
  "{count} warnings": {
    one: "{count} попередження",
    few: "{count} попередження",
    many: "{count} попереджень",
    other: "{count} попередження",
  },
  "{count} left out": {
    one: "Пропущено: {count}",
    few: "Пропущено: {count}",
    many: "Пропущено: {count}",
    other: "Пропущено: {count}",
  },
  // screens/create/more-options.tsx
  "The grid’s size was changed.": "Розмір сітки змінено.",
  "More options": "Більше параметрів",
  "Words per game": "Слів у грі",
  "The words per game were changed.": "Кількість слів у грі змінено.",
  Seed: "Код генерації",
  "The seed was changed.": "Код генерації змінено.",
  "Grid size": "Розмір сітки",
  Smallest: "Найменший",
  Exact: "Точний",
  Width: "Ширина",
  Height: "Висота",
  Effort: "Ретельність",
  Normal: "Звичайна",
  "High: a tighter grid": "Висока: щільніша сітка",
  "The effort was changed.": "Ретельність змінено.",
  "Accents in the grid": "Діакритика в сітці",
  "Keep É, Ñ": "Лишити É, Ñ",
  "Fold to E, N": "Замінити на E, N",
  "The accents were changed.": "Діакритику змінено.",
  "Language of the answers": "Мова відповідей",
  "Automatic: {language}": "Автоматично: {language}",
  "None in particular": "Не вказано",
  "The language was changed.": "Мову змінено.",
  // screens/create/options.tsx
  Options: "Параметри",
  Title: "Назва",
  "The title was changed.": "Назву змінено.",
  Game: "Гра",
  "The game was changed.": "Гру змінено.",
  "Weeks or units": "Тижні чи розділи",
  "Games for each": "Окремо",
  "All mixed": "Усе разом",
  "The grouping was changed.": "Групування змінено.",
  "The difficulty was changed.": "Складність змінено.",
  "Articles in the grid": "Артиклі в сітці",
  "Keep articles": "Лишити",
  "Leave them out": "Прибрати",
  "The articles were changed.": "Параметр артиклів змінено.",
  "The number of undos was changed.": "Кількість скасувань змінено.",
  "Hidden word for {group}": "Приховане слово: {group}",
  "Hidden word": "Приховане слово",
  "The word that links the rest": "Слово, що поєднує решту",
  "The hidden word was changed.": "Приховане слово змінено.",
  // screens/create/pager.tsx
  "Previous game": "Попередня гра",
  "Game {number} of {count}": "Гра {number} з {count}",
  Page: "Сторінка",
  "Previous page": "Попередня сторінка",
  "Next page": "Наступна сторінка",
  "Page {number} of {count}": "Сторінка {number} з {count}",
  Part: "Частина",
  "Previous part": "Попередня частина",
  "Next part": "Наступна частина",
  "Part {number} of {count}": "Частина {number} з {count}",
  "of {count}": "з {count}",
  // screens/create/paste-box.tsx
  "Turn any word list into a puzzle": "Перетворіть список слів на гру",
  "Get a link to share and a worksheet to print. Nothing is uploaded.":
    "Отримайте посилання й аркуш для друку. Нічого нікуди не надсилається.",
  "Paste your words": "Вставте слова",
  "(clues are optional)": "(можна з описами)",
  "comet - An icy visitor with a tail\norbit - The path of a moon\ngalaxy\neclipse":
    "комета - Гостя з хвостом\nорбіта - Шлях супутника\nгалактика - Мільярди зірок",
  "Reading…": "Читаємо…",
  "Make my puzzle": "Створити гру",
  "Open a file": "Відкрити файл",
  Example: "Приклад",
  "Takes Excel, Word and LibreOffice files, CSV, Quizlet and Anki exports, and WordTangle’s own links and game files.":
    "Підходять файли Excel, Word і LibreOffice, CSV, експорт із Quizlet та Anki, а також посилання й файли ігор WordTangle.",
  // screens/create/paste-rows.ts
  "Your list": "Ваш список",
  "{count} words were pasted.": {
    one: "Вставлено {count} слово.",
    few: "Вставлено {count} слова.",
    many: "Вставлено {count} слів.",
    other: "Вставлено {count} слова.",
  },
  // screens/create/play-test.tsx
  "Back to editing": "До редагування",
  "Play-test": "Спробувати",
  // screens/create/preview.tsx
  "A clue is missing": "Бракує опису",
  "Too long to hand out": "Задовге, щоб роздати",
  "Word {number} needs a clue before it is handed out.":
    "Перш ніж роздавати, додайте опис до слова {number}.",
  "Go to clue {number}": "До опису {number}",
  // screens/create/print-dialog.tsx
  "These letters need this device’s own fonts. In the print window, choose “Save as PDF”.":
    "Для цих літер потрібні шрифти пристрою. У вікні друку виберіть «Зберегти як PDF».",
  "Print {count} games": {
    one: "Друкувати {count} гру",
    few: "Друкувати {count} гри",
    many: "Друкувати {count} ігор",
    other: "Друкувати {count} гри",
  },
  Paper: "Папір",
  "Letter|the paper size": "Letter",
  "Answer key": "Відповіді",
  With: "Так",
  Without: "Ні",
  "Save PDF": "Зберегти PDF",
  "Making it…": "Створюємо…",
  "For a class": "Для класу",
  "Scrambled words in place of the grid": "Перемішані слова замість сітки",
  "Different versions": "Різні варіанти",
  "Language of the instructions": "Мова інструкцій",
  "QR code to play on a screen": "QR-код для гри на екрані",
  "Each game": "Кожна гра",
  "Class link": "Для класу",
  // screens/create/senses-dialog.tsx
  noun: "іменник",
  verb: "дієслово",
  adjective: "прикметник",
  adverb: "прислівник",
  "Other senses of “{word}”": "Інші значення слова «{word}»",
  "Looking it up…": "Шукаємо…",
  "There are none on offer. You can write a clue of your own.":
    "Інших немає. Можете написати власний опис.",
  "Pick one to use it as the clue.": "Виберіть значення для опису.",
  // screens/create/undoing.tsx
  History: "Історія",
  "The latest step is first. Undoing one also undoes those above it.":
    "Останній крок угорі. Разом із кроком скасовуються всі, що над ним.",
  Redo: "Повторити",
  // screens/create/use-reading.ts
  "The list was read another way.": "Список прочитано інакше.",
  "Each file became a list. All {count} are in My lists.":
    "Кожен файл став списком. Усі ({count}) є в «Моїх списках».",
  // screens/create/word-row.tsx
  Word: "Слово",
  "Word {number} was changed.": "Слово {number} змінено.",
  "Leave empty for a suggestion": "Порожньо — запропонуємо",
  "Clue {number}": "Опис {number}",
  "Clue {number} was changed.": "Опис {number} змінено.",
  Suggested: "Запропоновано",
  "Left out. {reason}": "Пропущено. {reason}",
  "Mark as checked: clue {number}": "Позначити перевіреним: опис {number}",
  "Clue {number} was marked as checked.": "Опис {number} позначено перевіреним.",
  "Mark as checked": "Позначити перевіреним",
  "Other senses: word {number}": "Інші значення: слово {number}",
  "Other senses": "Інші значення",
  "Another sense was chosen for word {number}.": "Для слова {number} вибрано інше значення.",
  "Remove word {number}": "Вилучити слово {number}",
  "Its tie to the hidden word (optional)": "Зв’язок із прихованим словом (за бажанням)",
  "Tie {number} to the hidden word": "Зв’язок {number} з прихованим словом",
  "The tie of word {number} was changed.": "Зв’язок слова {number} змінено.",
  // screens/create/word-table.tsx
  "A word was added.": "Слово додано.",
  "“{word}” was removed.": "«{word}» вилучено.",
  "Word {number} was removed.": "Слово {number} вилучено.",
  "Words and clues": "Слова й описи",
  "This came ready made, so only its clues can be changed. To change its words, choose “{button}”.":
    "Це готова гра, тож змінювати можна лише описи. Щоб змінити слова, виберіть «{button}».",
  "Search {count} words": {
    one: "Пошук серед {count} слова",
    few: "Пошук серед {count} слів",
    many: "Пошук серед {count} слів",
    other: "Пошук серед {count} слів",
  },
  "No.|number": "№",
  "No word or clue matches.": "Таких слів чи описів немає.",
  "Add a word": "Додати слово",
  "More words": "Більше слів",
  // screens/library/backing-up.tsx
  "This browser is not storing your changes, perhaps because the device is full. Back them up before you close this page.":
    "Браузер не зберігає зміни: можливо, на пристрої бракує місця. Зробіть резервну копію, перш ніж закрити сторінку.",
  "Back up now": "Зробити копію",
  "The backup holds {count} lists.": {
    one: "У копії {count} список.",
    few: "У копії {count} списки.",
    many: "У копії {count} списків.",
    other: "У копії {count} списки.",
  },
  "Keep them safe": "Збережіть їх",
  "Your lists are only in this browser, which may clear them. A backup holds every list with its grids and its pupils’ names and results. Restoring one replaces nothing.":
    "Ваші списки є лише в цьому браузері, і він може їх стерти. Резервна копія містить усі списки із сітками, іменами й результатами учнів. Відновлення нічого не замінює.",
  "Back up": "Зробити копію",
  Restore: "Відновити",
  "{count} lists were restored.": {
    one: "Відновлено {count} список.",
    few: "Відновлено {count} списки.",
    many: "Відновлено {count} списків.",
    other: "Відновлено {count} списки.",
  },
  "{count} lists were here already.": {
    one: "{count} список уже був тут.",
    few: "{count} списки вже були тут.",
    many: "{count} списків уже було тут.",
    other: "{count} списки вже були тут.",
  },
  "There were {count} problems.": {
    one: "Виявлено {count} проблему.",
    few: "Виявлено {count} проблеми.",
    many: "Виявлено {count} проблем.",
    other: "Виявлено {count} проблеми.",
  },
  // screens/library/deleted-lists.tsx
  "Deleted lists ({count})": "Видалені списки ({count})",
  "They are erased {days} days after you delete them.":
    "Їх буде стерто за {days} дн. після видалення.",
  "Bring back {name}": "Повернути {name}",
  "Bring back": "Повернути",
  "Erase them now": "Стерти зараз",
  "Erase the deleted lists?": "Стерти видалені списки?",
  "Their words, grids and pupils’ results go for good. This cannot be undone.":
    "Їхні слова, сітки й результати учнів зникнуть назавжди. Цього не можна скасувати.",
  "Keep them": "Залишити",
  Erase: "Стерти",
  // screens/library/list-item.tsx
  "{count} words · {date}": {
    one: "{count} слово · {date}",
    few: "{count} слова · {date}",
    many: "{count} слів · {date}",
    other: "{count} слова · {date}",
  },
  "From a backup": "З резервної копії",
  "Kept from another tab": "Збережено з іншої вкладки",
  "More for {name}": "Інші дії: {name}",
  "“{name}” was renamed.": "«{name}» перейменовано.",
  "{title} (copy)": "{title} (копія)",
  "“{name}” was deleted.": "«{name}» видалено.",
  Duplicate: "Дублювати",
  Delete: "Видалити",
  Rename: "Перейменувати",
  // screens/library/screen.tsx
  "Search {count} lists": {
    one: "Пошук серед {count} списку",
    few: "Пошук серед {count} списків",
    many: "Пошук серед {count} списків",
    other: "Пошук серед {count} списків",
  },
  "A title, a word or a clue": "Назва, слово або опис",
  "Every list that you make in Create is kept here.":
    "Тут зберігаються всі списки з розділу «Створити».",
  "No list matches.": "Таких списків немає.",
  "More lists": "Більше списків",
  // screens/library/search.ts
  "A list that cannot be opened": "Список, який не відкривається",
  "Untitled list": "Список без назви",
  // screens/files/served.tsx
  "Those games are no longer being served.": "Ці ігри більше недоступні.",
  // screens/share/embed-dialog.tsx
  "Embed in a web page": "Вбудувати у вебсторінку",
  "Kind of HTML": "Тип HTML",
  "With a script": "Зі скриптом",
  "Plain frame": "Простий фрейм",
  "The puzzle sizes itself to fit the page.": "Гра сама підлаштовується під розмір сторінки.",
  "For sites that remove scripts. The height is fixed.":
    "Для сайтів, що вилучають скрипти. Висота стала.",
  "Byline (optional)": "Автор (за бажанням)",
  "HTML to paste": "HTML для вставлення",
  "Copy HTML": "Копіювати HTML",
  "WordTangle is running on this computer, so this HTML works only here.":
    "WordTangle запущено на цьому комп’ютері, тож цей HTML працює лише тут.",
  // screens/share/share-dialog.tsx
  Embed: "Вбудувати",
  // screens/create/by-hand/drawing-board.tsx
  "The grid that you are making": "Сітка, яку ви створюєте",
  // screens/create/by-hand/screen.tsx
  "Edit the grid": "Редагувати сітку",
  "{word} was pinned.": "{word} закріплено.",
  "{word} was unpinned.": "{word} відкріплено.",
  "Row {row}, column {column} is now {letter}.": "У рядку {row}, стовпці {column} тепер {letter}.",
  "A tile was unpinned.": "Плитку відкріплено.",
  "Choose a word, then drag or tap out a new path for it. The other words move out of its way.":
    "Виберіть слово й прокладіть йому новий шлях, тягнучи чи торкаючись плиток. Інші слова посунуться.",
  "Choose a tile, and give it a letter.": "Виберіть плитку й задайте їй літеру.",
  "Pinned.": "Закріплено.",
  "Unpin {word}": "Відкріпити {word}",
  "Pin {word}": "Закріпити {word}",
  Tool: "Інструмент",
  "Draw a path": "Прокласти шлях",
  "Change a tile": "Змінити плитку",
  "Arrow keys move, Enter picks a tile, Backspace steps back, and a letter changes the tile.":
    "Стрілки переміщують, Enter вибирає плитку, Backspace повертає на крок, а літера змінює плитку.",
  "The grid was resized.": "Розмір сітки змінено.",
  "Flagged.": "Є зауваження.",
  // screens/create/by-hand/tools.tsx
  "{word} has a second path, at row {row}, column {column}.":
    "{word} має другий шлях: рядок {row}, стовпець {column}.",
  "A rude word runs through row {row}, column {column}.":
    "Через рядок {row}, стовпець {column} проходить грубе слово.",
  Letter: "Літера",
  "A tile holds one letter.": "На плитці може бути лише одна літера.",
  Unpin: "Відкріпити",
  Pin: "Закріпити",
  // screens/create/by-hand/use-sketch.ts
  "{word} was in the way, and is no longer pinned.": "Слово {word} заважало, тож його відкріплено.",
  "The grid is {width} × {height}, to make room.":
    "Сітку збільшено до {width} × {height}, щоб усе вмістилося.",
  "There is no room for that. Make the grid larger.": "Для цього немає місця. Збільште сітку.",
};

export const messages: Messages = {
  "input.out-of-range": ({ quantity, least, most, value }) =>
    `${QUANTITIES[quantity]}: потрібне ціле число від ${least} до ${most}, а не ${value}.`,
  "input.too-long": ({ caption, characters, limit }) =>
    `Символів ${CAPTIONS[caption]}: ${number(characters)}, а ліміт — ${number(limit)}.`,
  "input.bad-language": ({ language }) => `«${language}» — не код мови на зразок uk, tr чи nl-BE.`,
  "input.bad-lengths": ({ answer, lengths }) =>
    `${answer} не ділиться на слова завдовжки ${lengths.join(", ")}.`,
  "move.game-over": () => "Гру завершено.",
  "move.unknown": ({ move }) => `У цій грі немає ходу ${move}.`,
  "move.off-grid": () => "Там край сітки.",
  "move.tile-in-use": () => "Цю плитку вже використано.",
  "move.not-a-neighbor": () => "Вибери плитку над останньою, під нею або збоку.",
  "move.guess-full": () => "Усі літери є, але слово не те: скасуй і спробуй інший шлях.",
  "move.no-such-letter": ({ letter }) => `Біля останньої плитки немає вільної ${letter}.`,
  "move.ambiguous-letter": ({ letter, directions }) =>
    `Яка ${letter}: ${or(directions.map((way) => WAYS[way]))}?`,
  "move.word-length": ({ letters, word }) =>
    `У відповіді ${nLetters(letters)}, тож це не «${word}».`,
  "move.no-such-word": ({ begun, word }) => `Від ${begun} немає шляху до слова ${word}.`,
  "move.start-tile": () => "Початкову плитку не можна прибрати.",
  "move.bad-hint": () => "Підказка не вказує на вільну плитку.",
  "move.hints-off": () => "У цьому наборі немає підказок.",
  "move.skipping-off": () => "У цій грі не можна пропускати слова.",
  "move.nothing-to-undo": () => "Немає що скасовувати.",
  "move.no-such-operation": ({ operations }) =>
    `У цих правилах є ${and(operations.map((each) => OPERATIONS[each]))}.`,
  "move.no-such-position": ({ last }) => `Позиції — від 0 до ${last}.`,
  "move.breaks-rules": ({ number, cause }) => `Хід ${number} порушує правила. ${say(cause)}`,
  "move.cannot-replay": ({ number, cause }) =>
    `Хід ${number} не вдається відтворити. ${say(cause)}`,
  "tangle.won": ({ words, undos, hints }) =>
    `Перемога! Розплутано ${nWords(words)}: ${nUndos(undos)}, ${nHints(hints)}.`,
  "tangle.gave-up": () => "Гру завершено достроково, тож це поразка.",
  "tangle.skipped": ({ answer }) => `Пропущено: це було слово ${answer}.`,
  "tangle.must-skip": () => "Далі шляху немає, і скасувань теж. Пропусти це слово.",
  "tangle.finished": ({ answer, found, words }) =>
    `${answer ? `Пропущено: це було слово ${answer}. ` : ""}Знайдено слів: ${found} з ${words}.`,
  "tangle.out-of-undos": ({ letter }) => `Поразка: для ${letter} не лишилося скасувань.`,
  "tangle.stuck-wrong": ({ guess, letter }) =>
    `Поразка: це не ${guess}, а для ${letter} немає скасувань.`,
  "tangle.stuck-dead-end": ({ letter }) =>
    `Поразка: це глухий кут, а для ${letter} немає скасувань.`,
  "tangle.hint-next": ({ direction, letter }) => `Підказка: далі ${letter}, ${WAYS[direction]}.`,
  "tangle.hint-back": ({ tiles, affordable }) =>
    `Підказка: прибери ${counted(tiles, "плитку", "плитки", "плиток")}. ${affordable ? "Скасувань вистачить." : "Скасувань не вистачить."}`,
  "tangle.hint-unknown": () => "Підказки немає: пошук припинено, а шляху не знайдено.",
  "tangle.correct": ({ answer }) => `${answer} — правильно!`,
  "tangle.wrong": ({ guess }) => `Це не ${guess}. Скасуй і спробуй інший шлях.`,
  "tangle.dead-end": () => "Глухий кут. Скасуй і спробуй інший шлях.",
  "tangle.score": ({ solved, rounds, undos, hints }) =>
    `${solved}/${rounds} · ${nUndos(undos)} · ${nHints(hints)}`,
  "grid.empty": () => "У сітці немає плиток.",
  "grid.too-large": ({ width, height, limit }) =>
    `Розмір сітки — ${width} × ${height}, а ліміт — ${limit} × ${limit}.`,
  "grid.ragged": () => "Рядки сітки мають різну довжину.",
  "grid.bad-letter": ({ letter }) => `«${letter}» не може бути на плитці.`,
  "rounds.none": () => "У грі немає раундів.",
  "rounds.too-many": ({ count, limit }) => `У грі ${nRounds(count)}, а ліміт — ${limit}.`,
  "answer.empty": () => "Відповідь порожня.",
  "answer.too-short": ({ least }) => `Найкоротша можлива відповідь — ${nLetters(least)}.`,
  "answer.too-long": ({ letters, limit }) =>
    `У відповіді ${nLetters(letters)}, а ліміт — ${limit}.`,
  "answer.bad-letter": ({ letter }) => `«${letter}» не може бути на плитці.`,
  "answer.repeats-line": ({ line }) => `Слово з описом повторює рядок ${line}.`,
  "answer.twice-in-game": () => "У грі вже є це слово з іншим описом.",
  "answer.repeats-entry": ({ entry }) => `Слово з описом повторює запис ${entry}.`,
  "answer.starts-outside": ({ answer, column, row, width, height, slip }) =>
    `${answer} починається у стовпці ${column}, рядку ${row}, поза сіткою ${width} × ${height}.${advice(slip)}`,
  "answer.starts-wrong": ({ answer, column, row, found, first, slip }) =>
    `${answer} починається у стовпці ${column}, рядку ${row}, де стоїть ${found}, а не ${first}.${advice(slip)}`,
  "answer.letter-missing": ({ answer, letter }) =>
    `${answer} не можна провести: у сітці немає ${letter}.`,
  "answer.no-path": ({ answer, column, row, slip }) =>
    `${answer} не можна провести зі стовпця ${column}, рядка ${row} без кроків навскіс.${advice(slip)}`,
  "answer.search-gave-up": ({ answer, column, row, steps }) =>
    `Пошук ${answer} зі стовпця ${column}, рядка ${row} припинено (кроків: ${number(steps)}); невідомо, чи є шлях.`,
  "generator.too-many-entries": ({ entries, limit }) =>
    `Записів у списку: ${number(entries)}, а ліміт — ${number(limit)}.`,
  "generator.no-fit": ({ width, height, fits }) =>
    `Слова не вміщаються в сітку ${width} × ${height}; підійде ${fits.width} × ${fits.height}.`,
  "generator.no-filler": () => "На одній із плиток будь-яка літера утворює грубе слово.",
  "jumble.won": (end) => `Розв’язано: «${end.solution}»! ${effort(end)}.${scrambling(end)}`,
  "jumble.lost": (end) =>
    `Не розв’язано: ${effort(end)}. Це було слово «${end.solution}».${scrambling(end)}`,
  "jumble.score": (end) =>
    `${end.won ? nAttempts(end.attempts) : "не розв’язано"} · ${target(end) && `${target(end)} · `}${nHints(end.hints)}`,
  "jumble.hint-letter": ({ letter, position }) =>
    `Підказка: спершу вибери «${letter}» на позиції ${position}.`,
  "jumble.hint-step": ({ step, proved, operations }) =>
    `Підказка: ${OPERATIONS[step.op]}, ${step.i} і ${step.j}. ${proved ? "Найкоротший" : "Найкращий знайдений"} шлях звідси — ${nAttempts(operations)}.`,
  "jumble.other-word": ({ word }) => `Гарна знахідка: слово «${word}» існує, але тут сховане інше.`,
  "jumble.no-hint": () => "Гру завершено, тож підказок немає.",
  "jumble.empty": () => "Для Мішанки потрібна хоча б одна літера.",
  "jumble.too-long": ({ letters, limit }) =>
    `У слові ${nLetters(letters)}, а ліміт Мішанки — ${limit}.`,
  "jumble.bad-letter": ({ letter }) => `«${letter}» не може бути літерою в Мішанці.`,
  "jumble.not-anagrams": ({ scrambled, solution, extraInScrambled, extraInSolution }) =>
    `«${scrambled}» і «${solution}» — не анаграми. Різниця: ${and(extraInScrambled.concat(extraInSolution))}.`,
  "jumble.other-letters": ({ letters }) => `У «${letters}» не ті літери, що в загаданому слові.`,
  "jumble.unscramblable": ({ word }) => `${word} не вдається перемішати для гри.`,
  "jumble.no-words": () => "Немає слів для Мішанки.",
  "jumble.cannot-scramble": ({ draws, maxLetters }) =>
    `Не вдалося перемішати жодне слово завдовжки до ${maxLetters} (спроб: ${number(draws)}); потрібне слово з двома різними літерами.`,
  "jumble.no-scramble": ({ word, par }) =>
    `Для ${word === null ? "цих слів" : `«${word}»`} не знайдено перемішування з доведеною нормою ${par} чи більше.`,
  "dictionary.no-short-word": ({ maxLetters, shortest }) =>
    `У словнику немає слів завдовжки до ${maxLetters}; у найкоротшому ${nLetters(shortest)}.`,
  "set.empty": () => "У наборі має бути хоча б одна гра.",
  "set.too-many-games": ({ games, limit }) => `Ігор у наборі: ${games}, а ліміт — ${limit}.`,
  "set.too-many-words": ({ words, limit }) => `У наборі ${nWords(words)}, а ліміт — ${limit}.`,
  "set.no-name": () => "Спершу введи своє ім’я.",
  "set.long-name": ({ limit }) => `Найбільша кількість символів в імені — ${limit}.`,
  "set.run-misfit": () => "Збережений прогрес не належить до цього набору.",
  "thread.found": ({ answer, wordsLeft }) => `Знайдено ${answer}. ${toGo(wordsLeft)}`,
  "thread.pulled": ({ thread, wordsLeft }) => `Так, нитка — це ${thread}! ${toGo(wordsLeft)}`,
  "thread.wrong-pull": ({ word, pullsLeft }) =>
    `${word} — не нитка. Ще ${counted(pullsLeft, "ривок", "ривки", "ривків")}.`,
  "thread.hint": ({ place, clue, letter, row, column }) =>
    `Підказка: літера ${place} ${clue === null ? "нитки" : `відповіді ${clue + 1}`} — це ${letter} у рядку ${row + 1}, стовпці ${column + 1}.`,
  "thread.won": ({ thread, hidden }) =>
    `Перемога! Нитку ${thread} витягнуто ${hidden === 0 ? "наостанок" : `за ${nWords(hidden)} до кінця`}.`,
  "thread.lost": ({ gaveUp, thread }) =>
    `${gaveUp ? "Гру завершено достроково" : "Ривків не лишилося"}. Ниткою було слово ${thread}.`,
  "thread.score": ({ won, hidden, hints, wrongPulls }) =>
    `${won ? `Ривок за ${nWords(hidden)} до кінця` : "Не розв’язано"} · ${nHints(hints)} · ${counted(wrongPulls, "хибний ривок", "хибні ривки", "хибних ривків")}`,
  "thread.too-short": () => "Проведи хоча б дві плитки.",
  "thread.bad-path": () => "Шлях іде вгору, вниз або вбік і не повторює плиток.",
  "thread.not-on-board": ({ word }) => `${word} не можна провести на полі.`,
  "thread.not-an-answer": ({ word }) => `${word} не підходить до жодного опису.`,
  "thread.already-found": ({ word }) => `${word} уже знайдено.`,
  "thread.already-pulled": ({ word }) => `Спроба ${word} уже була, тож штрафу немає.`,
  "thread.near-miss": ({ word }) => `Майже! Спробуй ${word} з іншим закінченням. Штрафу немає.`,
  "thread.clue-not-open": ({ clue }) => `Опис ${clue + 1} не відкрито.`,
  "thread.hint-too-soon": () => "Підказка до нитки буде, лише коли не лишиться інших слів.",
  "thread.all-marked": () => "Усі плитки вже позначено. Іди за позначками.",
  "thread.word-count": ({ fewest, most, count }) =>
    `Для Нитки потрібно від ${fewest} до ${most} слів з описами, а не ${count}.`,
  "thread.word-twice": ({ answer }) => `${answer} трапляється в цій Нитці двічі.`,
  "thread.no-path": ({ answer }) => `${answer} не можна провести без кроків навскіс.`,
  "thread.many-paths": ({ answer }) =>
    `У слова ${answer} має бути лише один шлях, а на полі є й інші.`,
  "thread.spare-tile": ({ letter, column, row }) =>
    `${letter} у стовпці ${column}, рядку ${row} не належить жодному слову.`,
  "thread.is-the-thread": ({ answer }) => `${answer} — це нитка, тож опису не має.`,
  "thread.cannot-lay": ({ answer }) =>
    `На жодному полі ${answer} не має єдиного шляху. Вилучіть його або слова, що його містять.`,
  "library.newer": ({ version }) => `Це версія ${version}; ${UPDATE}`,
  "library.too-large": ({ megabytes }) => `Резервна копія перевищила б ліміт ${megabytes} МБ.`,
  "library.cannot-open": ({ cause }) => `Список не відкривається. ${say(cause)}`,
  "library.not-a-code": () => "Це не код набору чи результату.",
  "backup.not-one": () => "Це не резервна копія списків WordTangle.",
  "backup.list-skipped": ({ cause }) => `Один список пропущено. ${say(cause)}`,
  "backup.cut-short": ({ lists }) => `Файл обірвано. Мало бути списків: ${lists}.`,
  "file.problems": ({ file, problems }) =>
    problems.map((each) => `${file}${each.line ? `:${each.line}` : ""}: ${say(each)}`).join("\n"),
  "data.not-json": () => "Це не повний JSON.",
  "data.not-ours": () => "Це створено не у WordTangle.",
  "data.missing-field": ({ field }) => `Бракує поля ${field}.`,
  "data.wrong-field": ({ field }) => `Поле ${field} має неприпустиме значення.`,
  "data.unknown-field": ({ field }) => `Ця версія не знає поля ${field}; ${UPDATE}`,
  "data.unknown-game": ({ kind }) => `Ця версія не знає гри «${kind}»; ${UPDATE}`,
  "data.mark-pile": ({ limit }) => `Забагато знаків на одній літері: ліміт — ${limit}.`,
  "save.too-large": ({ megabytes }) => `Збереження перевищує ліміт ${megabytes} МБ.`,
  "save.newer": ({ version }) => `Це збереження версії ${version}; ${UPDATE}`,
  "save.unknown-move": ({ number }) => `Хід ${number} не з цієї гри.`,
  "share.too-large": ({ megabytes }) => `Код перевищує ліміт ${megabytes} МБ.`,
  "share.damaged": () => "Код пошкоджено або обірвано. Скопіюйте все посилання ще раз.",
  "share.not-a-code": () => "Це не посилання й не код WordTangle.",
  "share.newer": ({ version }) => `Це код версії ${version}; ${UPDATE}`,
  "share.unplayable": ({ cause }) => `У надіслану гру не можна зіграти. ${say(cause)}`,
  "share.bad-address": () => "Адреса застосунку має починатися з https:// або http://.",
  "share.no-slot": () => "На сторінці немає місця для гри.",
  "daily.not-a-date": ({ text, example }) => `«${text}» — не дата на зразок ${example}.`,
  "daily.too-early": ({ date, first }) => `Гри дня за ${date} немає: вони починаються ${first}.`,
  "daily.not-out": ({ date }) => `Гра дня за ${date} ще не вийшла.`,
  "theme.unknown": ({ theme, themes }) => `Теми «${theme}» немає. Є такі: ${and(themes)}.`,
  "game-file.only-comments": () => "У файлі лише коментарі й порожні клітинки.",
  "game-file.no-header": ({ found }) =>
    `Мають бути ширина, висота й кількість раундів, як-от 4,3,2, а знайдено «${found}».`,
  "game-file.header-too-small": ({ field, value }) =>
    `${FIELDS[field]} — ${value}, а має бути щонайменше 1.`,
  "game-file.header-too-large": ({ field, value, limit }) =>
    `${FIELDS[field]} — ${value}, а ліміт — ${limit}.`,
  "game-file.row-short": ({ letters, width }) =>
    `У цьому рядку ${nLetters(letters)}, а ширина — ${width}.`,
  "game-file.row-long": ({ letters, width }) =>
    `У цьому рядку ${nLetters(letters)}, а ширина — ${width}; решту пропущено.`,
  "game-file.bad-tile": ({ column, codePoint }) =>
    `У стовпці ${column} є символ ${codePoint}, який не може бути на плитці.`,
  "game-file.grid-short": ({ rows, height }) =>
    `Сітка закінчується на рядку ${rows}, а висота — ${height}.`,
  "game-file.bad-round": ({ found, height }) =>
    `Має бути відповідь,опис,стовпець,рядок із двома цілими числами в кінці, а знайдено «${found}».${height ? ` Якщо це рядок сітки, то висота не ${height}.` : ""}`,
  "game-file.rounds-missing": ({ declared, found }) =>
    `У шапці вказано ${nRounds(declared)}, а у файлі їх ${found}.`,
  "game-file.lines-ignored": ({ declared, lines }) =>
    `У шапці вказано ${nRounds(declared)}. Далі пропущено рядків: ${lines}.`,
  "game-file.title-too-long": ({ limit }) => `Назва задовга: ліміт символів — ${number(limit)}.`,
  "game-file.bad-word": ({ found }) => `Має бути відповідь,опис, а знайдено «${found}».`,
  "game-file.stray-link": ({ link }) =>
    `Зв’язок «${link}» не починається з відповіді й двокрапки, тож його пропущено.`,
  "game-file.stray-phrase": ({ phrase }) =>
    `Вислів «${phrase}» не збігається з жодною відповіддю, тож його пропущено.`,
  "progress.not-saving": ({ cause }) =>
    `Прогрес не зберігається, але можна грати далі. ${say(cause)}`,
  "progress.save-skipped": ({ key, cause }) =>
    `Збереження ${key} залишено, але пропущено. ${say(cause)}`,
  "progress.cannot-read": ({ cause }) => `Не вдається прочитати прогрес: ${say(cause)}`,
  "progress.cannot-store": ({ cause }) => `Не вдається зберегти прогрес: ${say(cause)}`,
  "export.too-large": ({ megabytes }) =>
    `Ігри не вміщаються в один файл на ${megabytes} МБ, а більший не імпортується.`,
  "import.save-skipped": ({ cause }) => `Це збереження пропущено. ${say(cause)}`,
  "import.too-many-copies": ({ limit }) =>
    `Ця гра вже має найбільшу кількість різних копій: ${limit}.`,
  "import.too-many-problems": ({ limit }) => `Читання зупинено. Хибних рядків: ${limit}.`,
  "import.cut-short": ({ saves }) => `Файл обірвано. Мало бути збережень: ${number(saves)}.`,
  "import.no-saves": () => "У файлі немає збережень WordTangle, які можна прочитати.",
  "qr.too-long": ({ limit, bytes }) =>
    `QR-код вміщає ${number(limit)} Б, а тут ${number(bytes)} Б.`,
  "set.not-a-code": () => "Це не посилання й не код набору WordTangle.",
  "set.newer": ({ version }) => `Це версія ${version}; ${UPDATE}`,
  "set.other-run": () => "Збережений прогрес належить до іншого набору.",
  "result.damaged": () =>
    "Код результату пошкоджено або обірвано. Попросіть надіслати його ще раз.",
  "result.newer": ({ version }) => `Це код результату версії ${version}; ${UPDATE}`,
  "result.foreign": ({ name }) => `Результат «${name}» належить до іншого набору.`,
  "result.too-much-text": ({ characters, codes }) =>
    `Забагато тексту. Ліміт символів — ${number(characters)}, кодів — ${number(codes)}.`,
  "text.too-large": ({ megabytes }) => `Файл перевищує ліміт ${megabytes} МБ.`,
  "text.other-format": ({ format }) =>
    `Це ${FORMATS[format]}. Збережіть як CSV або звичайний текст.`,
  "text.binary": () => "Файл двійковий, а не текстовий.",
  "text.damaged": () => "Файл двійковий, або це пошкоджений текст UTF-16.",
  "text.empty": () => "Файл порожній.",
  "text.too-many-marks": ({ limit }) =>
    `У цьому рядку забагато знаків на одній літері: ліміт — ${limit}.`,
  "list.other-format": ({ format }) =>
    `Це ${FORMATS[format]}, а не список у CSV чи звичайному тексті.`,
  "list.too-many-entries": ({ limit }) => `У списку забагато записів: ліміт — ${number(limit)}.`,
  "list.no-words": ({ first }) =>
    `У списку немає придатних слів.${first ? ` Рядок ${first.line}, «${first.text}»: ${say(first.cause)}` : ""}`,
  "list.no-such-column": ({ wanted, columns }) =>
    `Стовпця «${wanted}» немає. Рахуючи від 1, у списку є ${and(columns.map(columnName))}.`,
  "list.column-used-twice": ({ column }) =>
    `Стовпець ${columnName(column)} не може містити і відповіді, і описи.`,
  "list.ambiguous-columns": ({ columns, hold }) =>
    `Стовпці ${and(columns.map(columnName))} містять ${hold === "words" ? "слова" : "довгі фрази"}, тож незрозуміло, де відповіді.`,
  "list.wrong-encoding": ({ encoding }) => `Файл не в кодуванні ${encoding}.`,
  "list.no-such-sheet": ({ wanted, sheets }) =>
    `Аркуша «${wanted}» немає. Аркуші у файлі: ${and(sheets) || "жодного"}.`,
  "list.office-damaged": () => "Файл пошкоджений або неповний. Відкрийте й збережіть його ще раз.",
  "list.office-unknown": () =>
    "Цей zip не вдається прочитати як таблицю чи документ. Збережіть список як .xlsx, .ods, .docx або CSV.",
  "list.office-locked": () =>
    "Це файл Excel чи Word старого формату або з паролем. Збережіть його як .xlsx, .docx чи CSV без пароля.",
  "list.office-too-large": ({ megabytes }) => `Розпакований файл перевищує ліміт ${megabytes} МБ.`,
  "list.row-empty": () => "У рядку немає відповіді.",
  "list.row-comment": () => "Рядок, що починається з «#», — це коментар.",
  "list.row-too-long": ({ limit }) => `Рядок задовгий: ліміт символів — ${number(limit)}.`,
  "list.row-heading": () => "Рядок схожий на заголовок.",
  "list.row-remark": () => "Рядок схожий на примітку, а не на запис.",
  "list.row-above-header": () => "Рядок стоїть над шапкою.",
  "list.row-repeats-header": () => "Рядок повторює шапку.",
  "list.row-total": () => "Рядок схожий на підсумок таблиці.",
  "list.row-outside-table": () => "Абзац стоїть поза таблицею.",
  "list.answer-no-letters": () => "У відповіді немає літер.",
  "list.answer-has-sign": ({ sign }) => `У відповіді є «${sign}», а це не літера.`,
  "list.answer-garbled": () =>
    "Відповідь втратила літери під час збереження файлу. Збережіть його в UTF-8.",
  "list.encoding": ({ encoding, sample }) => `Файл прочитано в кодуванні ${encoding}: «${sample}».`,
  "list.language": () => "Мову відповідей визначено як турецьку, тож i стає İ, а ı стає I.",
  "list.separator-missing": ({ separator }) => `Роздільника «${separator}» у списку немає.`,
  "list.entries-split": ({ separator }) =>
    `Рядки поділено на кілька записів за знаком «${separator}».`,
  "list.title": ({ line, text }) => `Рядок ${line}, «${text}», прочитано як назву.`,
  "list.header": ({ line, text }) => `Рядок ${line}, «${text}», прочитано як шапку.`,
  "list.alternate-lines": () => "Кожен другий рядок прочитано як опис до попереднього.",
  "list.side-by-side": () => "У кожному рядку прочитано кілька записів.",
  "list.answer-column": ({ column, why }) =>
    `Відповіді взято зі стовпця ${columnName(column)}, ${REASONS[why]}.`,
  "list.clue-column": ({ column, why }) =>
    `Описи взято зі стовпця ${columnName(column)}, ${REASONS[why]}.`,
  "list.no-clue-column": () => "Жоден стовпець не використано для описів.",
  "list.on-sheet": ({ sheet, cause }) => `Аркуш «${sheet}»: ${say(cause)}`,
  "list.some-folded": ({ line, text, word }) =>
    `Без діакритики Ñ стає N, і може вийти інше слово: у рядку ${line} «${text}» стає ${word}.`,
  "list.some-shortened": ({ line, text, word, more }) =>
    `Дужки й варіанти не потрапляють у сітку: у рядку ${line} «${text}» стає ${word}${more ? `, і таких випадків ще ${more}` : ""}.`,
  "clue-gives-answer": ({ word }) => `Опис слова ${word} містить відповідь.`,
  "clue-empty": ({ word }) => `Слово ${word} не має опису.`,
  "clue-suggested": ({ word }) => `Опис слова ${word} запропоновано автоматично. Перевірте його.`,
  "answer-shortened": ({ text, word }) =>
    `Частина «${text}» не потрапляє в сітку: там буде ${word}.`,
  "enye-folded": ({ text, word }) =>
    `Без діакритики «${text}» стає ${word}, а це може бути інше слово.`,
  "encoding-unsure": ({ candidates }) =>
    `Кодування файлу неясне. Це може бути ${or(candidates.map((each) => `${each.encoding} («${each.sample}»)`))}; узято перше.`,
  "language-unsure": () =>
    "Деякі відповіді схожі на турецькі. Якщо не вказати мову, і i, і ı стануть I.",
  "separator-unsure": ({ split }) =>
    split
      ? "Кожен рядок поділено на відповідь і опис. Якщо описів немає, укажіть роздільник «none»."
      : "Більшість відповідей — фрази. Якщо в рядках є й описи, укажіть роздільник, наприклад «space».",
  "letters-lost": ({ column }) =>
    `Стовпець ${columnName(column)} втратив літери під час збереження файлу. Збережіть його в UTF-8.`,
  "numbers-unused": ({ column }) =>
    `Стовпець ${columnName(column)} містить числа, тож описи взято не з нього.`,
  "sheet-left-out": ({ sheet, cause }) =>
    `«${sheet}» пропущено. ${cause ? say(cause) : "Це не схоже на список слів."}`,
  "sheet.bad-versions": ({ most, versions }) =>
    `Кількість варіантів має бути цілим числом від 1 до ${most}, а не ${versions}.`,
  "sheet.too-many": ({ sheets, limit }) =>
    `З такими варіантами аркушів буде ${number(sheets)}, а ліміт — ${number(limit)}.`,
  "sheet.bad-locale": ({ locale }) => `«${locale}» — не код мови на зразок uk чи pt-BR.`,
  "sheet.no-wording": ({ locale, locales }) =>
    `Аркушів мовою «${locale}» немає, тож заголовки будуть англійською. Доступні мови: ${and(locales)}.`,
  "sheet.in-puzzle": ({ number, title, cause }) =>
    `${number ? `Гра ${number}` : "Гра"}${title && ` «${title}»`}: ${say(cause)}`,
  "sheet.link-too-long": ({ characters }) =>
    `Посилання задовге для сканування (символів: ${number(characters)}), тож на аркуші немає QR-коду. Візьміть менше слів або скоротіть описи.`,
  "sheet.versions-repeat": () =>
    "Ці слова можна розмістити лише кількома способами, тож деякі варіанти однакові.",
  "font.cannot-shape": ({ text }) => `Цим шрифтом не вдається набрати «${text}».`,
  "font.missing-character": ({ character, place, number }) =>
    `У шрифті немає символу «${character}», який є ${PLACES[place]}${number ? ` ${number}` : ""}.`,
  "create.no-word": () => "Для цього опису немає слова.",
  "create.word-is-link": () => "Це посилання, а не слово.",
  "create.no-hidden-word": () => "Для цього тижня чи розділу ще немає прихованого слова.",
  "create.list-is-link": () =>
    "Це посилання, а не список слів. Відкрийте його, скопіюйте слова та вставте їх сюди.",
  "create.list-is-backup": () =>
    "Це резервна копія. Відкрийте «Мої списки» й виберіть «Відновити».",
  "create.clues-offline": () =>
    "Запропонованих описів ще немає на цьому пристрої. Підключіться до мережі або додайте опис до кожного слова.",
  "create.pdf-offline": () =>
    "Щоб уперше зберегти PDF, потрібен інтернет. Натомість виберіть «Друк».",
  "create.repeats-word": ({ number }) => `Слово та його опис повторюють слово ${number}.`,
};

export const lessons: LessonWords = {
  tangle: {
    grid: ["КІН", "ЛТА", "СОТ"],
    rounds: [
      { answer: "КІТ", hint: "Муркоче й ловить мишей", column: 0, row: 0 },
      { answer: "ТАТО", hint: "Батько, по-домашньому", column: 1, row: 1 },
    ],
  },
  jumble: {
    swap: { scrambled: "аимз", solution: "зима", task: "Торкнися А, а потім З, щоб поміняти їх." },
    move: {
      scrambled: "цсоне",
      solution: "сонце",
      task: "Вибери внизу «Стрибок» і торкнися Ц, а потім Н.",
    },
    bump: {
      scrambled: "лашко",
      solution: "школа",
      task: "Вибери внизу «Зсув» і торкнися Ш, а потім Л.",
    },
    sort: {
      scrambled: "ньед",
      solution: "день",
      task: "Вибери внизу «Абетка» і торкнися першої літери, а потім останньої.",
    },
  },
  thread: {
    grid: ["СНІГ", "РАМ.", "ЯСІД", "ЦЬХ."],
    words: [
      { answer: "СНІГ", clue: "Білий, падає взимку", link: "снігохід" },
      { answer: "МАРС", clue: "Червона планета", link: "марсохід" },
      { answer: "МІСЯЦЬ", clue: "Супутник Землі", link: "місяцехід" },
    ],
    thread: "ХІД",
  },
};

export const sheet: Sheet = {
  example: ["К", "І", "Т", "А"],
  worksheet: "Робочий аркуш",
  answerKey: "Відповіді",
  name: "Ім’я",
  date: "Дата",
  puzzleOf: "Завдання {number} з {total}",
  pageOf: "Сторінка {number} з {total}",
  version: "Варіант {number}",
  wordBank: "Банк слів",
  scanToPlay: "Скануй і грай",
  tangleInstruction:
    "Почни з клітинки з номером опису. Рухайся вгору, вниз, ліворуч або праворуч. В одному слові клітинки не повторюються.",
  threadInstruction:
    "Проведи кожну відповідь у сітці. Рухайся вгору, вниз, ліворуч або праворуч, не повторюючи клітинок в одному слові. Слова мають спільні клітинки. Тут сховане ще одне слово, без опису: нитка, що поєднує їх усі.",
  scrambleInstruction: "Розстав літери по місцях і запиши відповідь у клітинки.",
  scrambleTitle: "Перемішані слова",
  thread: "Нитка",
  threadIs: "Нитка — це {word}.",
  gridPart: "Частина {number} з {total}: рядки {top}–{bottom}, стовпці {left}–{right}",
  keyLegend: "Кожен шлях починається з чорного кружечка і йде за стрілками.",
  pathStart: "Початок: рядок {row}, стовпець {column}",
  noPath: "Шлях не показано: його пошук припинено.",
  tileStarts: {
    one: "З клітинки {mark} починається слово {clues}.",
    few: "З клітинки {mark} починаються слова {clues}.",
    many: "З клітинки {mark} починаються слова {clues}.",
    other: "З клітинки {mark} починаються слова {clues}.",
  },
  andMore: {
    one: "{title} і ще {count}",
    few: "{title} і ще {count}",
    many: "{title} і ще {count}",
    other: "{title} і ще {count}",
  },
};
