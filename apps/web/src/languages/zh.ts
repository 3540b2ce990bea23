// Model-written.
import { and, number, or, say } from "../ui/grammar.ts";
import type { LessonWords, Messages, Phrases, Sheet } from "../ui/language-file.ts";

export const name = "简体中文";
export const direction = "ltr";

const toGo = (count: number) => (count === 0 ? "只剩线头了。" : `还剩 ${count} 个词。`);

const WAYS = { north: "上方", east: "右边", south: "下方", west: "左边" };
const OPERATIONS = { swap: "交换", move: "移动", bump: "轮转", sort: "排序" };
const CAPTIONS = { title: "标题", hint: "线索", clue: "线索" };
const FIELDS = { width: "宽度", height: "高度", rounds: "轮数" };
const QUANTITIES = {
  undos: "撤销次数",
  "words-per-game": "每局词数",
  width: "宽度",
  height: "高度",
  letters: "最多字母数",
  transformations: "打乱次数",
  operation: "操作代码",
  position: "位置",
  "random-range": "随机数范围",
};
const REASONS = {
  asked: "这是你指定的",
  name: "依据是列名",
  "single-words": "因为它是单个的词",
  "first-words": "它是第一个有词语的列",
  "fewer-numerals": "因为另一列含有非词语内容",
  "reads-as-clues": "因为它看起来像线索",
  nearest: "它是最近的文字列",
};
const FORMATS = {
  zip: "压缩包或办公文档",
  "old-office": " Excel 或 Word 文件",
  pdf: " PDF 文件",
  "rich-text": "富文本",
  json: " JSON 文件",
  markup: " HTML 或 XML 文件",
  game: "游戏文件",
};
const PLACES = {
  title: "标题",
  answer: "答案",
  clue: "线索",
  link: "关联",
  row: "行",
  headings: "小标题",
};
const UPDATE = "请更新 WordTangle 后再打开。";

type Values<Code extends keyof Messages> = Parameters<NonNullable<Messages[Code]>>[0];

const columnName = (column: Values<"numbers-unused">["column"]) =>
  column.name ? `${column.number}（“${column.name}”）` : `${column.number}`;
const advice = (slip: Values<"answer.no-path">["slip"]) =>
  slip ? `先列后行，都从 0 数起：试试 ${slip.column},${slip.row}。` : "";
const target = ({ par, bestFound }: { par: number | null; bestFound: number | null }) =>
  par !== null ? `标准 ${par} 步` : bestFound === null ? "" : `已知最佳 ${bestFound} 步`;
const effort = (end: Values<"jumble.won">) =>
  `${end.attempts} 步${target(end) && `（${target(end)}）`}${end.hints ? `，提示 ${end.hints} 次` : ""}`;
const scrambling = ({ transformations }: Values<"jumble.won">) =>
  transformations === null ? "" : `这个词被打乱了 ${transformations} 次。`;

export const phrases: Phrases = {
  // games/common/confirm.tsx
  "Keep playing": "继续玩",
  // games/common/controls.tsx
  Undo: "撤销",
  Hint: "提示",
  "Give up": "放弃",
  "Give up?": "要放弃吗？",
  "You will see the solution, and can try the lesson again.": "你会看到答案，之后可以再学一遍。",
  "The game will count as lost, and you will see the solution.": "这一局会算作失败，你会看到答案。",
  "Show the solution": "查看答案",
  // games/common/phrases.ts
  "{count} letters ({lengths})": { other: "{count} 个字母（{lengths}）" },
  "{count} letters": { other: "{count} 个字母" },
  // games/common/result.tsx
  "That’s it!": "答对啦！",
  "Here is the solution": "答案在这里",
  "Not this time": "下次加油",
  "You got there!": "你做到了！",
  "Nicely done!": "真棒！",
  "Flawless!": "完美！",
  "Nothing to solve": "没有题目可解",
  Result: "结果",
  // games/grid/answers.tsx
  "The path of {answer}": "{answer} 的路线",
  "The path of every answer": "所有答案的路线",
  ", missed|read out after an answer": "，未找到",
  "Row {row}, column {column}.": "第 {row} 行，第 {column} 列。",
  "The search for its path gave up.": "没能找到它的路线，已停止搜索。",
  "Pick an answer to see its clue and its path alone.": "选一个答案，单独查看它的线索和路线。",
  // games/grid/letter-grid.tsx
  "Letter {number}, the last so far.": "第 {number} 个字母，目前的最后一个。",
  "No tile.": "空格子。",
  "Letter {number}.": "第 {number} 个字母。",
  "north {letter}": "上方 {letter}",
  "east {letter}": "右边 {letter}",
  "south {letter}": "下方 {letter}",
  "west {letter}": "左边 {letter}",
  "Row {row}, column {column}. Neighbours: {neighbours}":
    "第 {row} 行，第 {column} 列。相邻：{neighbours}",
  // games/jumble/entry.tsx
  Jumble: "乱序词",
  "Daily Jumble": "每日乱序词",
  "Solve it in {par}": "挑战 {par} 步解开",
  // games/jumble/jumble-board.tsx
  "Find the phrase": "找出这个短语",
  "Find the {letters}-letter word": "拼出这个词（{letters} 个字母）",
  "Looking for the shortest way…": "正在寻找最短解法…",
  "Preview: {move}": "预览：{move}",
  Clue: "线索",
  attempts: "步数",
  "best found": "已知最佳",
  par: "标准步数",
  hints: "提示",
  "Letters. Clue: {clue}, {size}: {letters}": "字母。线索：{clue}，{size}：{letters}",
  "That was only a preview. Tap the letter to play it.": "刚才只是预览。点一下字母才算走这一步。",
  "Picked {letter}.": "已选择 {letter}。",
  "Par: {par}.": "标准步数：{par}。",
  "The arrow keys go along the letters, and Enter picks one. Tab leads to the operations. Backspace undoes.":
    "用方向键在字母间移动，回车键选择。Tab 键可转到操作方式，退格键可撤销。",
  "Attempts: {attempts}.": "步数：{attempts}。",
  "More help": "更多提示",
  // games/jumble/jumble-ending.tsx
  Review: "复盘",
  "Reviewing your moves…": "正在复盘…",
  "Previous step": "上一步",
  "Start|of a review": "开始",
  "Step {step} of {steps}": "第 {step} 步，共 {steps} 步",
  "Next step": "下一步",
  "Your moves": "你的走法",
  "A shortest way": "最短解法",
  "Best found": "已知最佳",
  "No moves": "一步未走",
  "no closer": "没有进展",
  // games/jumble/lessons.ts
  "Make {word} in one go": "一步拼出“{word}”",
  "A lesson counts for nothing, so have another go.": "练习不计成绩，再试一次吧。",
  "Not quite. Undo takes you back.": "还差一点。点“撤销”可以退回。",
  "Jumble: swap": "乱序词：交换",
  "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.":
    "标准步数是解开乱序词所需的最少步数。不用提示达到它，就能得三颗星。",
  "Jumble: move": "乱序词：移动",
  "A move carries one letter past the others, however far.":
    "“移动”让一个方块越过其他方块，多远都行。",
  "Jumble: bump": "乱序词：轮转",
  "One bump shifts every letter, so look for a word that is only out of step.":
    "“轮转”会挪动所有方块，适合只是整体错位的词。",
  "Jumble: sort": "乱序词：排序",
  "Under the sort rules, sort takes the place of bump. You are ready to play.":
    "在排序规则下，“排序”代替“轮转”。现在可以开始玩啦！",
  // games/jumble/operations.tsx
  click: "点击",
  Shift: "Shift",
  "Ctrl or ⌘": "Ctrl 或 ⌘",
  Operation: "操作",
  // games/jumble/rack.tsx
  "position {at}, hinted": "第 {at} 位，已提示",
  "position {at}": "第 {at} 位",
  // games/jumble/use-picking.ts
  "Put {letter} back.": "已放回 {letter}。",
  "No letter is picked.": "还没有选字母。",
  "Hints are off in this game.": "本局不能用提示。",
  // games/jumble/wording.ts
  swap: "交换",
  "The two letters trade places.": "两个字母互换位置。",
  "move|a Jumble operation": "移动",
  "The first letter jumps to the second’s place, and the others close the gap.":
    "第一个字母跳到第二个的位置，其余字母依次补位。",
  bump: "轮转",
  "The whole word slides, wrapping round, until the first letter is in the second’s place.":
    "整个词首尾相接地滑动，直到第一个字母到达第二个的位置。",
  "sort|a Jumble operation": "排序",
  "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.":
    "给这一段排序：从前往后选是 A 到 Z，从后往前选是 Z 到 A。",
  "Swap {first} and {second}": "交换 {first} 和 {second}",
  "Move {first} to {second}": "把 {first} 移动到 {second}",
  "Bump {first} to {second}": "把 {first} 轮转到 {second}",
  "Sort from {first} to {second}": "从 {first} 到 {second} 排序",
  "Hint: pick the {letter} first.": "提示：先选 {letter}。",
  "The shortest route from here takes {count} operations.": {
    other: "从这里起，最少还要 {count} 步。",
  },
  "The best route found from here takes {count} operations.": {
    other: "从这里起，已知最佳解法还要 {count} 步。",
  },
  "Hint: {move}.": "提示：{move}。",
  "Pick the second letter, or hold it to preview.": "再选一个字母，长按可以预览。",
  "Pick two letters, or drag one.": "选两个字母，或拖动一个。",
  "Pick two letters to swap them. Find the word in as few attempts as you can.":
    "选两个字母来交换。用尽量少的步数拼出这个词。",
  "Pick two letters again. The buttons below can shift many letters in one attempt.":
    "再选两个字母。下面的按钮能一步挪动多个字母。",
  // games/tangle/advice.ts
  north: "上方",
  east: "右边",
  south: "下方",
  west: "左边",
  "the gold one": "金色的那个",
  "Which {letter}: {ways}? Keep typing, or pick a marked tile.":
    "哪个 {letter}：{ways}？继续输入，或选一个带标记的方块。",
  "Took back {letter}. Undos left for {letter}: {left}.":
    "已撤销 {letter}。{letter} 还能撤销 {left} 次。",
  "Careful: {letter} has no undos left.": "小心：{letter} 不能再撤销了。",
  "The gold {letter} starts the answer. Tap its next letter: up, down, left or right.":
    "答案从金色的 {letter} 开始。在它的上下左右点下一个字母。",
  "Spell the answer from the gold tile: up, down, left or right.":
    "从金色方块出发，上下左右连出答案。",
  "Start at the new gold tile. Tiles from other words can be used again.":
    "从新的金色方块出发。别的词用过的方块可以再用。",
  "Keep going. A path can turn, but never go diagonally.": "继续。路线可以拐弯，但不能斜着走。",
  "Wrong way? Tap the last tile to take it back.": "走错了？点最后一个方块就能撤销。",
  "Wrong way? Tap the last tile to take it back. Each letter has only a few undos.":
    "走错了？点最后一个方块就能撤销。每个字母只能撤销几次。",
  // games/tangle/clue-card.tsx
  "{letters}, {filled} of {size}": "{letters}，已填 {filled} 个，共 {size}",
  "Guess: {guess}, incomplete": "你的答案：{guess}，未完成",
  "Guess: {guess}, correct": "你的答案：{guess}，正确",
  "Guess: {guess}, incorrect": "你的答案：{guess}，错误",
  "Word {word} of {words} · {size}": "第 {word}/{words} 个词 · {size}",
  // games/tangle/entry.tsx
  "Daily WordTangle": "每日 WordTangle",
  "{count} words to trace": { other: "连出 {count} 个词" },
  // games/tangle/lessons.ts
  "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.":
    "整局里每个字母的撤销次数有限，不够用就输了，所以先想好答案再连。",
  "The words were {word} and {other}. A lesson counts for nothing.":
    "答案是 {word} 和 {other}。练习不计成绩。",
  "Tiles can be used again. Try dragging through this word.": "方块可以再用。试试滑动连出这个词。",
  "Keep going, or tap the last tile to undo it.": "继续连，或点最后一个方块撤销。",
  "The gold {first} starts the word. Tap the {second} beside it.":
    "这个词从金色的“{first}”开始。点它旁边的“{second}”。",
  "Paths can turn, but never go diagonally. Now the {third}.":
    "路线可以拐弯，但不能斜着走。现在点“{third}”。",
  "Wrong way? Tap the last tile to undo it.": "走错了？点最后一个方块就能撤销。",
  "Trace a word": "连出一个词",
  // games/tangle/tally.tsx
  Undos: "撤销次数",
  "Undos left per letter": "各字母剩余的撤销次数",
  "Undos left: {each} per letter": "剩余撤销：每个字母 {each} 次",
  "Undos left: {fewer} others {each}": "剩余撤销：{fewer} 其余 {each}",
  "{count} solved": { other: "已解开 {count} 个" },
  "Solved words": "已解开的词",
  // games/tangle/tangle-board.tsx
  "A choice.": "可选。",
  "Hinted.": "已提示。",
  "Next clue: {clue}.": "下一条线索：{clue}。",
  "Type letters or use the arrow keys. Shift and an arrow looks around. Backspace undoes.":
    "输入字母或使用方向键。Shift 加方向键可查看四周，退格键可撤销。",
  "Type letters, or look around with the arrow keys and pick with Enter. Backspace undoes.":
    "输入字母，或用方向键查看、回车键选择。退格键可撤销。",
  "The ? key gives a hint.": "按 ? 键获得提示。",
  "Letters. Clue: {clue}, {size}": "字母。线索：{clue}，{size}",
  "This undo loses the game": "再撤销就输了",
  "{letter} has no undos left.": "{letter} 不能再撤销了。",
  "Undo and lose": "撤销并认输",
  // games/tangle/tangle-ending.tsx
  Answers: "答案",
  // games/tangle/use-input.ts
  "No free {letter} comes next.": "旁边没有可用的 {letter}。",
  "A word is checked once it is full. Backspace takes a letter back.":
    "填满后会自动检查。退格键可撤销一个字母。",
  // games/thread/clues.tsx
  "Clue {number}: {clue}, {size}.": "线索 {number}：{clue}，{size}。",
  Clues: "线索",
  "What links them all? Trace it.": "哪个词能串起它们？连出来吧。",
  "Found|answers": "已找到",
  // games/thread/entry.tsx
  Thread: "串词",
  "Daily Thread": "每日串词",
  "Find the link": "找出关联",
  "6 clues, 1 secret": "6 条线索，1 个秘密",
  "Only the thread is left": "只剩线头了",
  // games/thread/lessons.ts
  "A daily has six clues. Pull with three words still hidden, and no help, for three stars.":
    "每日串词有六条线索。不用提示，在还剩三个词时拉出线头，就能得三颗星。",
  "The thread was {thread}. A lesson counts for nothing.": "线头是 {thread}。练习不计成绩。",
  "That’s the thread! Now clear the board.": "这就是线头！现在清空棋盘吧。",
  "Three wrong pulls lose. Try {thread}, from the {letter} in the bottom row.":
    "拉错三次就输了。试试“{thread}”，从最下面一行的“{letter}”开始。",
  "Trace {word}, from the top left. Paths turn, but never go diagonally.":
    "从左上角连出“{word}”。路线可以拐弯，但不能斜着走。",
  "Tiles that no word needs fall away. Now solve another clue.":
    "用不到的方块会掉落。再解一条线索吧。",
  "Which word can follow both answers? Trace it, then press Pull the thread.":
    "哪个词能接在这两个答案后面？连出来，再点“拉线头”。",
  "Only the thread is left. Trace it to finish.": "只剩线头了。连出它就完成啦。",
  "Pull a thread": "拉出线头",
  // games/thread/pull-dialog.tsx
  "Is {word} the thread?": "{word} 是线头吗？",
  "If it is": "如果是",
  "If not": "如果不是",
  "You lose": "你就输了",
  "{count} pulls left": { other: "还能拉 {count} 次" },
  "Not yet": "再想想",
  "Pull it": "拉！",
  // games/thread/thread-board.tsx
  "Solve a clue, and trace its answer. It can start anywhere.":
    "解一条线索，连出答案。起点可能在任何位置。",
  "One more word is hidden here, with no clue: the thread that links all the answers.":
    "这里还藏着一个没有线索的词：串起所有答案的“线头”。",
  "Guessed the link? Trace it and pull. The earlier you dare, the more stars.":
    "猜到关联了？连出来，拉一下。拉得越早，星星越多。",
  "First trace the word that you think links the answers.": "先连出你认为能串起所有答案的词。",
  "If it is the thread, pull it.": "如果它是线头，就拉一下。",
  "Cleared.": "已清除。",
  "Letters.": "字母。",
  "Hinted as letter {number}.": "提示为第 {number} 个字母。",
  "Type a word, or pick a tile with Enter and go on with the arrow keys. Shift and Enter pulls the word, Backspace backs up and Escape clears.":
    "输入一个词，或用回车键选方块，再用方向键继续。Shift 加回车键拉线头，退格键后退，Esc 键清除。",
  "Worth {stars} of 3 stars. {left} of {pulls} pulls left.":
    "可得 {stars} 颗星，满分 3 颗。还能拉 {left} 次，共 {pulls} 次。",
  "Pull the thread": "拉线头",
  "last pull": "最后一次",
  "{count} pulls": { other: "{count} 次机会" },
  // games/thread/thread-ending.tsx
  "The thread": "线头",
  "Links|between the thread and each answer": "关联",
  // platform/files.ts
  "The single page is not on this device yet. Go online to get it.":
    "这台设备上还没有单页版。请联网获取。",
  // platform/library.ts
  "This browser will not keep your draft or your lists, so a reload loses them.":
    "此浏览器不会保存草稿和词表，刷新后就会丢失。",
  "A list was changed in two tabs at once. Both versions are in My lists.":
    "有个词表同时在两个标签页中被修改。两个版本都在“我的词表”里。",
  "Your earlier draft could not be added to My lists yet. It is still stored.":
    "之前的草稿暂时无法加入“我的词表”，但仍然保存着。",
  // platform/open-daily.ts
  "That daily is not out yet.": "这道每日谜题还没发布。",
  // platform/print-png.ts
  "The picture is too large.": "图片太大了。",
  // platform/progress.ts
  "That game is not saved on this device.": "这台设备上没有保存这局游戏。",
  // platform/schedule.ts
  "That day’s puzzles are not on this device yet. Go online to get them.":
    "这台设备上还没有那天的谜题。请联网获取。",
  rerun: "往期题",
  // platform/workers/remote.ts
  "Part of WordTangle could not be loaded. Check your connection.":
    "WordTangle 有一部分没能加载。请检查网络。",
  // screens/archive/calendar.tsx
  "Previous month": "上个月",
  "Next month": "下个月",
  // screens/archive/day-card.tsx
  Play: "开始",
  // screens/archive/screen.tsx
  "The archive is empty: dailies begin on {first}.": "还没有往期谜题：每日谜题从 {first} 开始。",
  Archive: "往期",
  "Only a daily that you open on its own day, and win within 48 hours, adds to a streak.":
    "每日谜题要在当天打开，并在 48 小时内获胜，才计入连胜。",
  "Key to the calendar": "日历图例",
  // screens/archive/standing.tsx
  Won: "获胜",
  Lost: "失败",
  Begun: "已开始",
  "Not played": "未玩",
  // screens/challenge/comparison.tsx
  "{count} words unsolved": { other: "{count} 个词未解开" },
  "{count} hints": { other: "{count} 次提示" },
  "You beat your friend!": "你赢了朋友！",
  "Your friend wins this one.": "这次是朋友赢了。",
  "It’s a tie!": "平局！",
  You: "你",
  Friend: "朋友",
  // screens/challenge/score-to-beat.tsx
  "Your friend’s score": "朋友的成绩",
  "To beat": "挑战目标",
  // screens/files/open-files.tsx
  "{count} words": { other: "{count} 个词" },
  "Open game files": "打开游戏文件",
  "Pick one or more game files, or drop them here. They stay on this device.":
    "选择一个或多个游戏文件，或拖到这里。文件只留在这台设备上。",
  "Choose files": "选择文件",
  "{playable} of {count} files can be played.": {
    other: "{count} 个文件中有 {playable} 个可以玩。",
  },
  "A game file": "游戏文件",
  "Width, height and rounds; the grid; then each answer with its hint, start column and start row, counted from 0. Or {link}.":
    "先写宽度、高度和轮数，再写网格，最后写每个答案及其线索、起始列和起始行（从 0 数起）。也可以{link}。",
  "make a puzzle from a word list": "用词表制作谜题",
  "Play {count} games": { other: "玩 {count} 局" },
  "This file cannot be played.": "这个文件不能玩。",
  "Play {name} earlier": "提前玩 {name}",
  "Remove {name}": "移除 {name}",
  "Undos per letter": "每个字母可撤销次数",
  Unlimited: "不限",
  // screens/files/queue.tsx
  "This is not a queue of games.": "这不是游戏队列。",
  "Next game": "下一局",
  "All results": "全部成绩",
  "Game {number} of {games}": "第 {number}/{games} 局",
  Results: "成绩",
  "{won} of {games} won": "{games} 局中赢了 {won} 局",
  "Open more files": "打开更多文件",
  // screens/home/home.tsx
  Themes: "主题",
  "New Jumble": "玩乱序词",
  Stats: "统计",
  Create: "制作",
  "Open files": "打开文件",
  "How to play": "玩法",
  Settings: "设置",
  "Update WordTangle": "更新 WordTangle",
  "The dailies are in English.": "每日谜题是英文的。",
  More: "更多",
  "New here? {link}": "第一次来？{link}",
  "Learn in a minute": "一分钟学会",
  // screens/home/keep-safe.tsx
  "Keeping your games": "保存你的游戏",
  "This browser may erase your games if you stay away.": "长时间不来，浏览器可能会清除你的游戏。",
  "Export them to be safe.": "保险起见，请先导出。",
  "This browser may erase your games if you stay away: Safari does so after seven days.":
    "长时间不来，浏览器可能会清除你的游戏：Safari 七天后就会清除。",
  "Install WordTangle, or export them, to keep them.": "安装 WordTangle 或导出游戏，就能保留它们。",
  "Export them to be safe. You can then add WordTangle to your Home Screen, and import them there.":
    "保险起见，请先导出。然后可以把 WordTangle 添加到主屏幕，再在那里导入。",
  Install: "安装",
  Export: "导出",
  "Got it": "知道了",
  // screens/home/returning.tsx
  Resume: "继续",
  // screens/home/unfinished.tsx
  Unfinished: "未完成",
  "Put away {title}": "收起 {title}",
  "Show all {games}": "显示全部 {games} 局",
  "Put away ({games})": "已收起（{games}）",
  "Bring back {title}": "恢复 {title}",
  // screens/learn/learn.tsx
  "How to play · {lesson} of {lessons}": "玩法 · {lesson}/{lessons}",
  "Skip this lesson": "跳过这一课",
  "Try again": "再试一次",
  "Next lesson": "下一课",
  "Today’s puzzles": "今日谜题",
  // screens/link/screen.tsx
  "Opening the puzzle…": "正在打开谜题…",
  // screens/new-jumble/screen.tsx
  "A short, everyday word, two operations from solved.": "常见的短词，两步就能解开。",
  "Six or seven letters, three operations from solved.": "六七个字母，三步就能解开。",
  "A long, less familiar word, at least four operations from solved.":
    "不太常见的长词，至少要四步。",
  "Set the length and the scrambling yourself.": "自己设定长度和打乱次数。",
  "Swap, move and bump.": "交换、移动和轮转。",
  "Swap, move and sort, in place of bump.": "交换、移动，并用排序代替轮转。",
  Custom: "自定义",
  "Maximum letters": "最多字母数",
  Transformations: "打乱次数",
  "Use your own dictionary": "使用自己的词典",
  "Use the built-in words": "使用内置词库",
  Rules: "规则",
  Classic: "经典",
  Sort: "排序",
  "Shuffling…": "正在打乱…",
  // screens/play/daily.tsx
  "There is no such daily.": "没有这道每日谜题。",
  // screens/play/onward.tsx
  "Play another": "再来一题",
  // screens/play/play-again.tsx
  "Play again": "再玩一次",
  // screens/play/saved-game.tsx
  "Send to a friend": "发给朋友",
  // screens/projector/screen.tsx
  Back: "返回",
  "Start again": "重新开始",
  "Next word": "下一个词",
  "Show the answer": "显示答案",
  "Full screen": "全屏",
  // screens/projector/slide.tsx
  "What links them all?": "哪个词能串起它们？",
  "Find the word": "找出这个词",
  "Letters: {letters}": "字母：{letters}",
  "Hear the clue": "听线索",
  "Hear the answer": "听答案",
  "Word bank": "备选词",
  "Words so far": "已出现的词",
  // screens/projector/voices.tsx
  Voices: "语音",
  "Only voices on this device are used, so no word is sent anywhere.":
    "只使用这台设备上的语音，不会发送任何词语。",
  "Read clues in": "线索朗读语言",
  "Read answers in": "答案朗读语言",
  Done: "完成",
  "This device has no voice for {language}. You can add one in its speech settings.":
    "这台设备没有{language}语音。可以在设备的语音设置中添加。",
  // screens/results/class-table.tsx
  "Pupils and words": "学生与词语",
  Pupil: "学生",
  Score: "得分",
  Missed: "未找到",
  "Same name. Not in the totals.": "同名，不计入合计。",
  "Out of|a column of the most points": "满分",
  "Found {found} of {count} words.": { other: "{count} 个词中找到了 {found} 个。" },
  "Handed in before the end.": "未做完就提交了。",
  "Several goes came in under this name. The one that got furthest counts, or else the first.":
    "这个名字提交了多次。以进度最多的一次为准，进度相同则取第一次。",
  Close: "关闭",
  "Remove this pupil": "移除这名学生",
  // screens/results/handed-in.tsx
  "Adding the result…": "正在添加成绩…",
  // screens/results/paste-results.tsx
  "Paste the pupils’ codes": "粘贴学生的成绩码",
  "Whole mails and messages will do": "整封邮件或整条消息也可以",
  "Add results": "添加成绩",
  "The result of {name} is for a set that is not in this browser.":
    "{name} 的成绩所属的题组不在此浏览器中。",
  "There is no result code in that text.": "这段文字里没有成绩码。",
  "{count} results are for another set, “{title}”, and were put there.": {
    other: "有 {count} 份成绩属于另一个题组“{title}”，已放到那里。",
  },
  "Added the result of {name}.": "已添加 {name} 的成绩。",
  "Added {count} results.": { other: "已添加 {count} 份成绩。" },
  "{count} codes came more than once, and count once.": {
    other: "有 {count} 个成绩码重复，只计一次。",
  },
  "Line {line}: {problem}": "第 {line} 行：{problem}",
  "{count} more codes were not counted.": { other: "另有 {count} 个成绩码未计入。" },
  // screens/results/screen.tsx
  "That list is not in this browser.": "此浏览器中没有这个词表。",
  "Set|of games": "题组",
  "Update WordTangle to read this set.": "请更新 WordTangle 以读取这个题组。",
  "No set has been handed out from this list.": "还没有用这个词表布置过题组。",
  "A determined pupil can forge a code, or play first under another name. Use these results to see what needs teaching, and not for marks that matter.":
    "学生有可能伪造成绩码，或先用别的名字玩一遍。这些成绩适合用来了解哪里需要再教，不宜用于正式评分。",
  "{count} results": { other: "{count} 份成绩" },
  // screens/results/set-results.tsx
  "Removed {name}.": "已移除 {name}。",
  "Nobody has handed in this set yet.": "还没有人提交这个题组。",
  "{count} pupils": { other: "{count} 名学生" },
  "Download CSV": "下载 CSV",
  "Missed words: {title}": "错词：{title}",
  "Hardest words": "最难的词",
  "Missed: {missed}. With a hint: {hinted}.": "未找到：{missed}。用了提示：{hinted}。",
  "New set of the {count} missed words": { other: "用 {count} 个错词新建题组" },
  // screens/results/waiting-results.tsx
  "Waiting for their set": "等待对应的题组",
  "These results are for a set that was made somewhere else. Paste that set’s link in the box above, or copy the codes and paste them where you made it.":
    "这些成绩属于在别处制作的题组。请把该题组的链接粘贴到上面的框里，或复制成绩码，粘贴到制作它的地方。",
  "Their codes": "他们的成绩码",
  "Copy codes": "复制成绩码",
  "Yes, forget them for good": "是的，永久删除",
  "Forget these results": "删除这些成绩",
  // screens/set/hand-in.tsx
  "Your result": "你的成绩",
  "Your work so far, {name}": "{name}，这是你目前的进度",
  "All done, {name}!": "{name}，全部完成啦！",
  "You found {found} of {count} words.": { other: "{count} 个词中你找到了 {found} 个。" },
  "Your teacher has your result. You can close this page.": "老师已收到你的成绩，可以关闭页面了。",
  "Show this to your teacher, or copy the code and send it.":
    "把这个给老师看，或复制成绩码发给老师。",
  "QR code of your result": "你的成绩二维码",
  "Your code": "你的成绩码",
  "Copy code": "复制成绩码",
  "Next pupil": "下一位同学",
  "Your words": "你的词语",
  "Hear {answer}": "听 {answer}",
  // screens/set/keeper.ts
  "This browser is not saving your work. Hand in before you close the page.":
    "此浏览器没有保存你的进度。关闭页面前请先提交。",
  // screens/set/progress.tsx
  "{done} of {words} done": "已完成 {done}/{words}",
  // screens/set/scorm-keeper.ts
  "Your earlier work does not fit these games, so you start from the beginning.":
    "之前的进度与这些游戏不符，需要从头开始。",
  "Your school’s site did not save your work. Hand in your code.":
    "学校网站没能保存你的进度。请提交成绩码。",
  // screens/set/screen.tsx
  "Opening the games…": "正在打开游戏…",
  // screens/set/set-game.tsx
  "Good try!": "继续加油！",
  "Game {game} of {games}": "第 {game}/{games} 局",
  Finish: "完成",
  "Hand in": "提交",
  // screens/set/skipping.tsx
  Skip: "跳过",
  "Skip this word?": "跳过这个词？",
  "You will see the word. It will count as missed.": "你会看到这个词，它会算作未找到。",
  "Show the word": "显示这个词",
  "Here is the word": "就是这个词",
  "Hear the word": "听这个词",
  "Go on": "继续",
  // screens/set/welcome.tsx
  "{count} words to find": { other: "要找 {count} 个词" },
  "What is your name?": "你叫什么名字？",
  Start: "开始",
  "Is your name the same as a classmate’s? Add your last name.": "和同学重名？请写上全名或学号。",
  "Hello, {name}!": "{name}，你好！",
  "Someone with this name has played on this device. Was it you?":
    "有人用这个名字在这台设备上玩过。是你吗？",
  "That is not me": "这不是我",
  // screens/set/word-bank.tsx
  "(used)": "（已用）",
  // screens/set/wording.ts
  "Found|a word": "已找到",
  "Found with a hint": "用提示找到",
  "Not reached": "未作答",
  "Word puzzles": "词语谜题",
  // screens/settings/language-choice.tsx
  "That language is not on this device yet. Go online, then reload.":
    "这台设备上还没有这种语言。请联网后刷新。",
  Language: "语言",
  "Same as the browser": "跟随浏览器",
  "The translations are model-written. The dailies are in English.":
    "译文由 AI 模型撰写。每日谜题是英文的。",
  // screens/settings/settings.tsx
  Colours: "配色",
  Auto: "自动",
  Light: "浅色",
  Dark: "深色",
  Contrast: "高对比",
  Motion: "动画",
  Reduced: "减少",
  "Auto follows this device’s own settings.": "“自动”会跟随这台设备的设置。",
  "Arrow keys in WordTangle": "WordTangle 中的方向键",
  "Add tiles": "添加方块",
  "Look around": "查看四周",
  "Hold Shift to look around without adding a tile.": "按住 Shift 可查看四周，不添加方块。",
  "Enter or Space adds the tile that you are on. This suits screen readers.":
    "按回车键或空格键添加当前方块。适合配合读屏软件使用。",
  "No account and no tracking: your games stay on this device. To move them to another, export them from {stats}.":
    "无需账号，也不追踪：游戏只保存在这台设备上。要转到别的设备，请在{stats}中导出。",
  "The clues are model-written.": "线索由 AI 模型撰写。",
  "Licences and credits": "许可与致谢",
  // screens/share/copied-links.tsx
  "{count} links copied": { other: "已复制 {count} 个链接" },
  "{count} links to copy": { other: "{count} 个链接待复制" },
  "WordTangle is running on this computer, so its links open only here. For anyone else, download the single page.":
    "WordTangle 正在这台电脑上运行，链接只能在这里打开。要给别人玩，请下载单页版。",
  // screens/share/copy-box.tsx
  "Copy link": "复制链接",
  "Copied.": "已复制。",
  "Copy the selected text in the box.": "请复制框中选中的文字。",
  // screens/share/set-panel.tsx
  "Link for pupils": "学生链接",
  "WordTangle is running on this computer only, so pupils cannot open this link. Use the SCORM package or the single page, or make the set on your school’s WordTangle site.":
    "WordTangle 只在这台电脑上运行，学生打不开这个链接。请使用 SCORM 包或单页版，或在学校的 WordTangle 网站上制作题组。",
  "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Hand out fewer words at a time, or use the SCORM package.":
    "链接太长，无法发到 Google Classroom：它有 {length} 个字符，上限是 {limit}。请每次少布置一些词，或使用 SCORM 包。",
  "This link is too long to scan as a QR code. Hand out fewer words at a time, or shorten the clues.":
    "链接太长，无法生成可扫描的二维码。请每次少布置一些词，或缩短线索。",
  "Projector view": "投影模式",
  "Try it as a pupil": "以学生身份试玩",
  "QR code of the link": "链接的二维码",
  "Show the QR code full size": "放大二维码",
  "Point your camera at the code.": "用相机对准二维码。",
  "SCORM package": "SCORM 包",
  "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.":
    "无需解压，直接上传到 Moodle 或 Canvas。分数会进入成绩册，不用收成绩码。",
  "Single page": "单页版",
  "One file that plays on a computer with no internet. It does not run from a mail attachment on an iPad: for iPads, use the link, the QR code or the SCORM package.":
    "只有一个文件，电脑不联网也能玩。iPad 无法从邮件附件运行它，请改用链接、二维码或 SCORM 包。",
  // screens/share/share-dialog.tsx
  "Share this puzzle": "分享这道谜题",
  "Whoever opens the link plays this very puzzle, from the start.":
    "打开链接的人会从头玩同一道谜题。",
  // screens/share/share-puzzle.tsx
  "Share puzzle": "分享谜题",
  // screens/share/share-result.tsx
  Share: "分享",
  "Copy result": "复制成绩",
  "Copied, with no spoilers:": "已复制，不含答案：",
  "Select this text to copy it:": "选中这段文字即可复制：",
  // screens/stats/game-stats.tsx
  "Played|games": "已玩",
  "Won|games": "获胜",
  Streak: "连胜",
  "Best streak": "最长连胜",
  "Win a game to start your chart.": "赢一局，就能看到图表。",
  "Today’s {game}": "今日{game}",
  "{number} or more": "{number} 及以上",
  "{count} wins": { other: "获胜 {count} 次" },
  // screens/stats/reports.ts
  "{count} saves could not be read. Keep any earlier export, which may hold more.": {
    other: "有 {count} 个存档无法读取。请保留之前导出的文件，里面可能更全。",
  },
  "There are no games to export yet.": "还没有可导出的游戏。",
  "Exported {count} games.": { other: "已导出 {count} 局游戏。" },
  "They are in {count} files: import each of them.": { other: "共有 {count} 个文件，请逐个导入。" },
  "won with {count} stars": { other: "获胜，得 {count} 颗星" },
  "lost with {count} words solved": { other: "失败，解开 {count} 个词" },
  "unfinished with {count} words solved": { other: "未完成，解开 {count} 个词" },
  "{name}: was {before}, and is now {after}.": "{name}：原来是“{before}”，现在是“{after}”。",
  "Read {done} of {total}…": "已读取 {done}/{total}…",
  "Added {count} games.": { other: "已添加 {count} 局游戏。" },
  "Updated {count} games.": { other: "已更新 {count} 局游戏。" },
  "Nothing new.": "没有新内容。",
  "{count} games were here already.": { other: "有 {count} 局游戏已经存在。" },
  // screens/stats/screen.tsx
  "A streak counts each daily that you open on its own day and win within 48 hours.":
    "当天打开并在 48 小时内获胜的每日谜题，都计入连胜。",
  // screens/stats/transfer.tsx
  "Working…": "处理中…",
  "Take it with you": "转移到其他设备",
  "Your games are kept only on this device. Export them, then import the file on another, or in the terminal. Of a game played on both, the copy that was finished first counts, or else the one with more solved.":
    "游戏只保存在这台设备上。导出后，可以在别的设备或终端里导入。同一局两边都玩过时，以先完成的为准，否则取解开更多的。",
  Import: "导入",
  // screens/themes/browser.tsx
  "One word, many meanings": "一词多义",
  Difficulty: "难度",
  "Surprise me": "随机选一个",
  "Find a theme": "搜索主题",
  "No theme has that in its name.": "没有名称相符的主题。",
  "{count} themes, with a new grid every time": { other: "{count} 个主题，每次都是新网格" },
  // screens/themes/endless-play.tsx
  "There is no such theme.": "没有这个主题。",
  "Tangling the words…": "正在生成谜题…",
  "Next puzzle": "下一题",
  "Endless · {difficulty}": "无尽模式 · {difficulty}",
  // screens/today/game-words.ts
  "Wins by words found before the pull": "胜局分布：拉线头前找到的词数",
  None: "无",
  "{count} tries before the pull": { other: "拉线头前试了 {count} 次" },
  "Wins by undos used": "胜局分布：撤销次数",
  "{count} undos": { other: "撤销 {count} 次" },
  "Wins against par": "胜局分布：与标准步数相比",
  Par: "标准步数",
  "{count} attempts": { other: "{count} 步" },
  // screens/today/habit.tsx
  "{count}-day streak": { other: "连胜 {count} 天" },
  "All done. New puzzles in {minutes} min.": "全部完成。{minutes} 分钟后有新谜题。",
  "All done. New puzzles in {hours} h {minutes} min.":
    "全部完成。{hours} 小时 {minutes} 分钟后有新谜题。",
  "{count} puzzles left today": { other: "今天还剩 {count} 道谜题" },
  // shell/app.tsx
  "Something went wrong. Your saved games are safe.": "出了点问题。已保存的游戏不受影响。",
  // shell/more-screens.tsx
  "There is no such page.": "没有这个页面。",
  // shell/offline.ts
  "WordTangle is open in another tab. Close that one, then update.":
    "WordTangle 在另一个标签页中开着。请先关闭它，再更新。",
  // shell/single-page.tsx
  "This page has no puzzle in it.": "这个页面里没有谜题。",
  "Your school’s site is not connected. Hand in your code at the end.":
    "未连接学校网站。做完后请提交成绩码。",
  "In a tangle": "哎呀，打结了",
  // ui/icon.tsx
  "{stars} of 3 stars": "{stars} 颗星，满分 3 颗",
  // ui/lazy.tsx
  Reload: "刷新",
  // ui/names.ts
  Easy: "简单",
  Medium: "中等",
  Hard: "困难",
  "easy|a difficulty": "简单",
  "medium|a difficulty": "中等",
  "hard|a difficulty": "困难",
  // ui/page.tsx
  Home: "首页",
  // ui/waiting.tsx
  WordTangle: "WordTangle",
  // ui/warnings.tsx
  Dismiss: "关闭",
  // screens/create/batch.ts
  "The limit is {limit} games at once. Hand them out one at a time, or shorten the list.":
    "一次最多 {limit} 局。请逐局布置，或缩短词表。",
  // screens/create/class-dialog.tsx
  "The settings for a class were changed.": "已更改班级设置。",
  "Your link is ready": "链接已生成",
  "Share with a class": "分享给班级",
  "One link plays the {count} games in turn. Pupils type a name, and end with a code to hand in.": {
    other: "一个链接可依次玩完 {count} 局。学生先输入名字，做完后得到一个成绩码，用来提交。",
  },
  Hints: "提示",
  "Pupils may ask for help.": "学生可以使用提示。",
  Skipping: "允许跳过",
  "A skipped word counts as missed.": "跳过的词算作未找到。",
  "Pupils see a list of the answers.": "学生可以看到答案列表。",
  "Lower case": "小写",
  "Small letters, for young readers.": "使用小写字母，适合初学者。",
  "Language of the buttons": "界面语言",
  "Each pupil’s own": "跟随学生的设置",
  "Get the link": "获取链接",
  // screens/create/columns.tsx
  "(empty)": "（空）",
  "Every cell is an answer": "每个单元格都是答案",
  "Which column has the answers?": "答案在哪一列？",
  "Answer column": "答案列",
  "Clue column": "线索列",
  "None: suggest clues": "无：自动推荐线索",
  // screens/create/download-dialog.tsx
  "Download {count} games": { other: "下载 {count} 道谜题" },
  "Single pages, in a zip": "单页版（zip 压缩包）",
  "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.":
    "不联网也能玩，比如从 U 盘打开。iPad 无法从邮件中打开。",
  "Game files, in a zip": "游戏文件（zip 压缩包）",
  "Game file": "游戏文件",
  "Plain text, to edit here later or play in the terminal. It holds no undo limit.":
    "纯文本，可以日后在这里编辑，或在终端里玩。不含撤销次数限制。",
  "Picture of the game on show": "当前游戏的图片",
  "Picture of the puzzle": "谜题图片",
  "Picture of its key": "答案图片",
  // screens/create/editing.ts
  "The list was changed in another tab, or in My lists.":
    "词表已在另一个标签页或“我的词表”中被修改。",
  // screens/create/editor.tsx
  "Drop word lists or game files": "把词表或游戏文件拖到这里",
  // screens/create/game-views.tsx
  "New grids": "全部换网格",
  "New grids were made.": "已生成新网格。",
  "New grid": "换个网格",
  "A new grid was made.": "已生成新网格。",
  "Players trace each answer through a grid of letters.": "玩家在字母网格中连出每个答案。",
  Jumbles: "乱序词",
  "Each word is a small game of its own, to unscramble in few moves.":
    "每个词都是一局小游戏，用尽量少的步数还原。",
  "New scrambles": "全部重新打乱",
  "New scrambles were made.": "已全部重新打乱。",
  "New scramble": "重新打乱",
  "A new scramble was made.": "已重新打乱。",
  "Par {par}": "标准 {par} 步",
  "From 3 to 12 words, and a hidden word that links them all.":
    "3 到 12 个词，外加一个串起它们的隐藏词。",
  "The hidden word": "隐藏词",
  // screens/create/group-row.tsx
  "Add a word to {group}": "向 {group} 添加词语",
  "Add a word to this group": "向这一组添加词语",
  "A week or unit was renamed.": "已重命名周次或单元。",
  "No title": "无标题",
  "Week or unit": "周次或单元",
  // screens/create/hand-out.tsx
  "Hand out": "布置",
  "All {count} games": { other: "全部 {count} 局" },
  "Only game {number}": "仅第 {number} 局",
  Print: "打印",
  Download: "下载",
  "Copy {count} links": { other: "复制 {count} 个链接" },
  // screens/create/how-it-was-read.tsx
  "Western European": "西欧",
  "Central European": "中欧",
  Cyrillic: "西里尔文",
  Greek: "希腊文",
  Turkish: "土耳其文",
  Hebrew: "希伯来文",
  Arabic: "阿拉伯文",
  Baltic: "波罗的海文字",
  Japanese: "日文",
  "Simplified Chinese": "简体中文",
  "Traditional Chinese": "繁体中文",
  Korean: "韩文",
  Automatic: "自动",
  "Read this way, the list lacks {count} words that you edited. They return if you choose as before.":
    { other: "这样读取会缺少你编辑过的 {count} 个词。改回原来的选项即可恢复。" },
  "Week or unit column": "周次或单元列",
  "Part of speech column": "词性列",
  Encoding: "编码",
  "The file does not say how its letters are stored. Which reads right?":
    "文件没有注明编码。哪一个显示正确？",
  // screens/create/left-out.tsx
  "{sheet}, line {line}": "{sheet}，第 {line} 行",
  "Line {line}": "第 {line} 行",
  "Word {number}": "第 {number} 个词",
  "{count} entries left out": { other: "{count} 个词条未收入" },
  "Fix {place}": "修正{place}",
  Fix: "修正",
  // screens/create/list-form.tsx
  Yes: "是",
  No: "否",
  "Read the list another way": "换种方式读取词表",
  "First row": "第一行",
  Header: "表头",
  "A title": "标题",
  "A word": "词语",
  Separator: "分隔符",
  "(a sign, or “tab”, “space” or “none”)": "（一个符号，或“tab”“space”“none”）",
  "Between entries on one line": "同一行词条之间的分隔符",
  "(a sign, or “none”)": "（一个符号，或“none”）",
  "Every second line is a clue": "每两行中的第二行是线索",
  "Headings begin weeks or units": "按小标题划分周次或单元",
  Sheet: "工作表",
  "Every sheet": "所有工作表",
  // screens/create/list-games.ts
  "{title} ({place} of {count})": "{title}（{place}/{count}）",
  "Game {place} of {count}": "第 {place}/{count} 局",
  // screens/create/list-tools.tsx
  Lists: "词表",
  "My lists": "我的词表",
  "New list": "新建词表",
  // screens/create/making-state.tsx
  "That did not work": "没有成功",
  Stopped: "已停止",
  "Tangling your words…": "正在用你的词语出题…",
  "Your {count} puzzles are ready": { other: "{count} 道谜题已做好" },
  "Give the hidden word": "请填写隐藏词",
  "Add a word to begin": "先添加一个词吧",
  "Games made": "已生成的游戏",
  "{done} of {total}": "{done}/{total}",
  Cancel: "取消",
  "Check how it was read": "请检查读取结果",
  "{count} clues to check": { other: "{count} 条线索待检查" },
  "{count} warnings": { other: "{count} 条警告" },
  "{count} left out": { other: "{count} 个未收入" },
  // screens/create/more-options.tsx
  "The grid’s size was changed.": "已更改网格大小。",
  "More options": "更多选项",
  "Words per game": "每局词数",
  "The words per game were changed.": "已更改每局词数。",
  Seed: "随机种子",
  "The seed was changed.": "已更改随机种子。",
  "Grid size": "网格大小",
  Smallest: "最小",
  Exact: "指定",
  Width: "宽度",
  Height: "高度",
  Effort: "优化程度",
  Normal: "普通",
  "High: a tighter grid": "高：网格更紧凑",
  "The effort was changed.": "已更改优化程度。",
  "Accents in the grid": "网格中的变音符号",
  "Keep É, Ñ": "保留 É、Ñ",
  "Fold to E, N": "改为 E、N",
  "The accents were changed.": "已更改变音符号设置。",
  "Language of the answers": "答案的语言",
  "Automatic: {language}": "自动：{language}",
  "None in particular": "不指定",
  "The language was changed.": "已更改语言。",
  // screens/create/options.tsx
  Options: "选项",
  Title: "标题",
  "The title was changed.": "已更改标题。",
  Game: "游戏",
  "The game was changed.": "已更改游戏。",
  "Weeks or units": "周次或单元",
  "Games for each": "分别出题",
  "All mixed": "全部混合",
  "The grouping was changed.": "已更改分组方式。",
  "The difficulty was changed.": "已更改难度。",
  "Articles in the grid": "网格中的冠词",
  "Keep articles": "保留",
  "Leave them out": "去掉",
  "The articles were changed.": "已更改冠词设置。",
  "The number of undos was changed.": "已更改撤销次数。",
  "Hidden word for {group}": "{group} 的隐藏词",
  "Hidden word": "隐藏词",
  "The word that links the rest": "能串起其他词的那个词",
  "The hidden word was changed.": "已更改隐藏词。",
  // screens/create/pager.tsx
  "Previous game": "上一局",
  "Game {number} of {count}": "第 {number}/{count} 局",
  Page: "页码",
  "Previous page": "上一页",
  "Next page": "下一页",
  "Page {number} of {count}": "第 {number}/{count} 页",
  Part: "部分",
  "Previous part": "上一部分",
  "Next part": "下一部分",
  "Part {number} of {count}": "第 {number}/{count} 部分",
  "of {count}": "/ {count}",
  // screens/create/paste-box.tsx
  "Turn any word list into a puzzle": "把任何词表变成谜题",
  "Get a link to share and a worksheet to print. Nothing is uploaded.":
    "生成可分享的链接和可打印的练习单。不会上传任何内容。",
  "Paste your words": "粘贴你的词语",
  "(clues are optional)": "（线索可不填）",
  "comet - An icy visitor with a tail\norbit - The path of a moon\ngalaxy\neclipse":
    "comet - 彗星\norbit - 轨道\ngalaxy - 星系\neclipse - 日食或月食",
  "Reading…": "正在读取…",
  "Make my puzzle": "生成谜题",
  "Open a file": "打开文件",
  Example: "示例",
  "Takes Excel, Word and LibreOffice files, CSV, Quizlet and Anki exports, and WordTangle’s own links and game files.":
    "支持 Excel、Word、LibreOffice 和 CSV 文件，Quizlet 和 Anki 的导出文件，以及 WordTangle 的链接和游戏文件。",
  // screens/create/paste-rows.ts
  "Your list": "你的词表",
  "{count} words were pasted.": { other: "已粘贴 {count} 个词。" },
  // screens/create/play-test.tsx
  "Back to editing": "返回编辑",
  "Play-test": "试玩",
  // screens/create/preview.tsx
  "A clue is missing": "缺少线索",
  "Too long to hand out": "太长，无法布置",
  "Word {number} needs a clue before it is handed out.": "第 {number} 个词需要有线索才能布置。",
  "Go to clue {number}": "前往线索 {number}",
  // screens/create/print-dialog.tsx
  "These letters need this device’s own fonts. In the print window, choose “Save as PDF”.":
    "这些文字需要使用本机字体。请在打印窗口中选择“另存为 PDF”。",
  "Print {count} games": { other: "打印 {count} 道谜题" },
  Paper: "纸张",
  "Letter|the paper size": "Letter",
  "Answer key": "参考答案",
  With: "附上",
  Without: "不附",
  "Save PDF": "保存 PDF",
  "Making it…": "正在生成…",
  "For a class": "班级选项",
  "Scrambled words in place of the grid": "用打乱的词代替网格",
  "Different versions": "不同版本数",
  "Language of the instructions": "说明文字的语言",
  "QR code to play on a screen": "扫码即玩的二维码",
  "Each game": "每局一个",
  "Class link": "班级链接",
  // screens/create/senses-dialog.tsx
  noun: "名词",
  verb: "动词",
  adjective: "形容词",
  adverb: "副词",
  "Other senses of “{word}”": "“{word}”的其他释义",
  "Looking it up…": "正在查找…",
  "There are none on offer. You can write a clue of your own.":
    "没有其他释义。你可以自己写一条线索。",
  "Pick one to use it as the clue.": "选一个作为线索。",
  // screens/create/undoing.tsx
  History: "历史记录",
  "The latest step is first. Undoing one also undoes those above it.":
    "最新的一步在最上面。撤销某一步时，它上面的也会一并撤销。",
  Redo: "重做",
  // screens/create/use-reading.ts
  "The list was read another way.": "已换种方式读取词表。",
  "Each file became a list. All {count} are in My lists.":
    "每个文件都成了一个词表，{count} 个都在“我的词表”里。",
  // screens/create/word-row.tsx
  Word: "词语",
  "Word {number} was changed.": "已修改第 {number} 个词。",
  "Leave empty for a suggestion": "留空则自动推荐",
  "Clue {number}": "线索 {number}",
  "Clue {number} was changed.": "已修改线索 {number}。",
  Suggested: "推荐",
  "Left out. {reason}": "未收入。{reason}",
  "Mark as checked: clue {number}": "标为已检查：线索 {number}",
  "Clue {number} was marked as checked.": "线索 {number} 已标为已检查。",
  "Mark as checked": "标为已检查",
  "Other senses: word {number}": "其他释义：第 {number} 个词",
  "Other senses": "其他释义",
  "Another sense was chosen for word {number}.": "已为第 {number} 个词另选释义。",
  "Remove word {number}": "移除第 {number} 个词",
  "Its tie to the hidden word (optional)": "与隐藏词的关联（可不填）",
  "Tie {number} to the hidden word": "第 {number} 个词与隐藏词的关联",
  "The tie of word {number} was changed.": "已修改第 {number} 个词的关联。",
  // screens/create/word-table.tsx
  "A word was added.": "已添加一个词。",
  "“{word}” was removed.": "已移除“{word}”。",
  "Word {number} was removed.": "已移除第 {number} 个词。",
  "Words and clues": "词语和线索",
  "This came ready made, so only its clues can be changed. To change its words, choose “{button}”.":
    "这是现成的谜题，只能修改线索。要修改词语，请选择“{button}”。",
  "Search {count} words": { other: "搜索 {count} 个词" },
  "No.|number": "序号",
  "No word or clue matches.": "没有相符的词语或线索。",
  "Add a word": "添加词语",
  "More words": "更多词语",
  // screens/library/backing-up.tsx
  "This browser is not storing your changes, perhaps because the device is full. Back them up before you close this page.":
    "此浏览器没有保存你的修改，可能是设备空间已满。关闭页面前请先备份。",
  "Back up now": "立即备份",
  "The backup holds {count} lists.": { other: "备份中有 {count} 个词表。" },
  "Keep them safe": "妥善保存",
  "Your lists are only in this browser, which may clear them. A backup holds every list with its grids and its pupils’ names and results. Restoring one replaces nothing.":
    "词表只存在此浏览器中，可能会被清除。备份包含所有词表及其网格、学生姓名和成绩。恢复备份不会覆盖任何内容。",
  "Back up": "备份",
  Restore: "恢复",
  "{count} lists were restored.": { other: "已恢复 {count} 个词表。" },
  "{count} lists were here already.": { other: "有 {count} 个词表已经存在。" },
  "There were {count} problems.": { other: "出现了 {count} 个问题。" },
  // screens/library/deleted-lists.tsx
  "Deleted lists ({count})": "已删除的词表（{count}）",
  "They are erased {days} days after you delete them.": "删除 {days} 天后会被彻底清除。",
  "Bring back {name}": "找回 {name}",
  "Bring back": "找回",
  "Erase them now": "立即清除",
  "Erase the deleted lists?": "彻底清除已删除的词表？",
  "Their words, grids and pupils’ results go for good. This cannot be undone.":
    "其中的词语、网格和学生成绩将永久消失，无法撤销。",
  "Keep them": "保留",
  Erase: "清除",
  // screens/library/list-item.tsx
  "{count} words · {date}": { other: "{count} 个词 · {date}" },
  "From a backup": "来自备份",
  "Kept from another tab": "来自另一个标签页",
  "More for {name}": "{name} 的更多操作",
  "“{name}” was renamed.": "已重命名“{name}”。",
  "{title} (copy)": "{title}（副本）",
  "“{name}” was deleted.": "已删除“{name}”。",
  Duplicate: "创建副本",
  Delete: "删除",
  Rename: "重命名",
  // screens/library/screen.tsx
  "Search {count} lists": { other: "搜索 {count} 个词表" },
  "A title, a word or a clue": "标题、词语或线索",
  "Every list that you make in Create is kept here.": "你在“制作”中建的词表都保存在这里。",
  "No list matches.": "没有相符的词表。",
  "More lists": "更多词表",
  // screens/library/search.ts
  "A list that cannot be opened": "无法打开的词表",
  "Untitled list": "未命名词表",
  // screens/files/served.tsx
  "Those games are no longer being served.": "这些游戏已不再提供。",
  // screens/share/embed-dialog.tsx
  "Embed in a web page": "嵌入网页",
  "Kind of HTML": "HTML 类型",
  "With a script": "带脚本",
  "Plain frame": "纯框架",
  "The puzzle sizes itself to fit the page.": "谜题会自动适应页面大小。",
  "For sites that remove scripts. The height is fixed.": "适用于会移除脚本的网站，高度固定。",
  "Byline (optional)": "署名（可不填）",
  "HTML to paste": "要粘贴的 HTML",
  "Copy HTML": "复制 HTML",
  "WordTangle is running on this computer, so this HTML works only here.":
    "WordTangle 正在这台电脑上运行，这段 HTML 只能在这里使用。",
  // screens/share/share-dialog.tsx
  Embed: "嵌入",
  // screens/create/by-hand/drawing-board.tsx
  "The grid that you are making": "你正在制作的网格",
  // screens/create/by-hand/screen.tsx
  "Edit the grid": "编辑网格",
  "{word} was pinned.": "已固定 {word}。",
  "{word} was unpinned.": "已取消固定 {word}。",
  "Row {row}, column {column} is now {letter}.": "第 {row} 行、第 {column} 列已改为 {letter}。",
  "A tile was unpinned.": "已取消固定一个方块。",
  "Choose a word, then drag or tap out a new path for it. The other words move out of its way.":
    "选一个词，再拖动或点出它的新路线。其他词会自动让开。",
  "Choose a tile, and give it a letter.": "选一个方块，给它填上字母。",
  "Pinned.": "已固定。",
  "Unpin {word}": "取消固定 {word}",
  "Pin {word}": "固定 {word}",
  Tool: "工具",
  "Draw a path": "画路线",
  "Change a tile": "改方块",
  "Arrow keys move, Enter picks a tile, Backspace steps back, and a letter changes the tile.":
    "方向键移动，回车键选方块，退格键后退，输入字母可更改方块。",
  "The grid was resized.": "已调整网格大小。",
  "Flagged.": "有问题。",
  // screens/create/by-hand/tools.tsx
  "{word} has a second path, at row {row}, column {column}.":
    "{word} 在第 {row} 行、第 {column} 列还有另一条路线。",
  "A rude word runs through row {row}, column {column}.":
    "有个不雅词经过第 {row} 行、第 {column} 列。",
  Letter: "字母",
  "A tile holds one letter.": "一个方块只能放一个字母。",
  Unpin: "取消固定",
  Pin: "固定",
  // screens/create/by-hand/use-sketch.ts
  "{word} was in the way, and is no longer pinned.": "{word} 挡住了路，已取消固定。",
  "The grid is {width} × {height}, to make room.": "为腾出空间，网格已改为 {width} × {height}。",
  "There is no room for that. Make the grid larger.": "放不下了。请把网格调大。",
};

export const messages: Messages = {
  "input.out-of-range": ({ quantity, least, most, value }) =>
    `${QUANTITIES[quantity]}必须是 ${least} 到 ${most} 的整数，不能是 ${value}。`,
  "input.too-long": ({ caption, characters, limit }) =>
    `${CAPTIONS[caption]}有 ${number(characters)} 个字符，上限是 ${number(limit)}。`,
  "input.bad-language": ({ language }) => `“${language}”不是 zh、tr 或 nl-BE 这样的语言代码。`,
  "input.bad-lengths": ({ answer, lengths }) =>
    `${answer} 无法拆成长度为 ${lengths.join("、")} 的词。`,
  "move.game-over": () => "游戏已结束。",
  "move.unknown": ({ move }) => `这个游戏没有 ${move} 这种走法。`,
  "move.off-grid": () => "那边已经出了网格。",
  "move.tile-in-use": () => "这个方块已经用过了。",
  "move.not-a-neighbor": () => "请选最后一个方块上下左右的方块。",
  "move.guess-full": () => "填满了，但不对：撤销后换条路试试。",
  "move.no-such-letter": ({ letter }) => `最后一个方块旁边没有可用的 ${letter}。`,
  "move.ambiguous-letter": ({ letter, directions }) =>
    `哪个 ${letter}：${or(directions.map((way) => WAYS[way]))}？`,
  "move.word-length": ({ letters, word }) => `答案有 ${letters} 个字母，所以不是“${word}”。`,
  "move.no-such-word": ({ begun, word }) => `从 ${begun} 接下去连不出 ${word}。`,
  "move.start-tile": () => "起点方块不能撤销。",
  "move.bad-hint": () => "提示没有指向可用的方块。",
  "move.hints-off": () => "这个题组不能用提示。",
  "move.skipping-off": () => "本局不能跳过词语。",
  "move.nothing-to-undo": () => "没有可撤销的操作。",
  "move.no-such-operation": ({ operations }) =>
    `当前规则允许${and(operations.map((each) => OPERATIONS[each]))}。`,
  "move.no-such-position": ({ last }) => `位置范围是 0 到 ${last}。`,
  "move.breaks-rules": ({ number, cause }) => `第 ${number} 步不符合规则。${say(cause)}`,
  "move.cannot-replay": ({ number, cause }) => `第 ${number} 步无法重现。${say(cause)}`,
  "tangle.won": ({ words, undos, hints }) =>
    `你赢了！解开 ${words} 个词，撤销 ${undos} 次，提示 ${hints} 次。`,
  "tangle.gave-up": () => "你放弃了，本局失败。",
  "tangle.skipped": ({ answer }) => `已跳过：这个词是 ${answer}。`,
  "tangle.must-skip": () => "无路可走，也不能再撤销了。跳过这个词吧。",
  "tangle.finished": ({ answer, found, words }) =>
    `${answer ? `已跳过：这个词是 ${answer}。` : ""}${words} 个词中你找到了 ${found} 个。`,
  "tangle.out-of-undos": ({ letter }) => `你输了：${letter} 的撤销次数已用完。`,
  "tangle.stuck-wrong": ({ guess, letter }) => `你输了：${guess} 不对，而 ${letter} 不能再撤销了。`,
  "tangle.stuck-dead-end": ({ letter }) => `你输了：无路可走，而 ${letter} 不能再撤销了。`,
  "tangle.hint-next": ({ direction, letter }) => `提示：走到${WAYS[direction]}的 ${letter}。`,
  "tangle.hint-back": ({ tiles, affordable }) =>
    `提示：退回 ${tiles} 个方块。${affordable ? "撤销次数够用。" : "撤销次数不够了。"}`,
  "tangle.hint-unknown": () => "没有提示：没能找到路线，已停止搜索。",
  "tangle.correct": ({ answer }) => `${answer}，答对了！`,
  "tangle.wrong": ({ guess }) => `${guess} 不对。撤销后换条路试试。`,
  "tangle.dead-end": () => "此路不通。撤销后换条路试试。",
  "tangle.score": ({ solved, rounds, undos, hints }) =>
    `${solved}/${rounds} · 撤销 ${undos} 次 · 提示 ${hints} 次`,
  "grid.empty": () => "网格里没有方块。",
  "grid.too-large": ({ width, height, limit }) =>
    `网格为 ${width} × ${height}，上限是 ${limit} × ${limit}。`,
  "grid.ragged": () => "网格各行长度不一致。",
  "grid.bad-letter": ({ letter }) => `“${letter}”不能放在方块上。`,
  "rounds.none": () => "这局游戏一轮也没有。",
  "rounds.too-many": ({ count, limit }) => `这局游戏有 ${count} 轮，上限是 ${limit}。`,
  "answer.empty": () => "答案是空的。",
  "answer.too-short": ({ least }) => `答案至少要有 ${least} 个字母。`,
  "answer.too-long": ({ letters, limit }) => `答案有 ${letters} 个字母，上限是 ${limit}。`,
  "answer.bad-letter": ({ letter }) => `“${letter}”不能放在方块上。`,
  "answer.repeats-line": ({ line }) => `这个词和线索与第 ${line} 行重复。`,
  "answer.twice-in-game": () => "本局已有这个词，只是线索不同。",
  "answer.repeats-entry": ({ entry }) => `这个词和线索与第 ${entry} 个词条重复。`,
  "answer.starts-outside": ({ answer, column, row, width, height, slip }) =>
    `${answer} 从第 ${column} 列、第 ${row} 行开始，超出了 ${width} × ${height} 的网格。${advice(slip)}`,
  "answer.starts-wrong": ({ answer, column, row, found, first, slip }) =>
    `${answer} 从第 ${column} 列、第 ${row} 行开始，但那里是 ${found}，不是 ${first}。${advice(slip)}`,
  "answer.letter-missing": ({ answer, letter }) => `连不出 ${answer}：网格里没有 ${letter}。`,
  "answer.no-path": ({ answer, column, row, slip }) =>
    `从第 ${column} 列、第 ${row} 行出发，上下左右连不出 ${answer}。${advice(slip)}`,
  "answer.search-gave-up": ({ answer, column, row, steps }) =>
    `从第 ${column} 列、第 ${row} 行搜索 ${answer}，${number(steps)} 步后停止，无法确定是否有路线。`,
  "generator.too-many-entries": ({ entries, limit }) =>
    `词表有 ${number(entries)} 个词条，上限是 ${number(limit)}。`,
  "generator.no-fit": ({ width, height, fits }) =>
    `这些词放不进 ${width} × ${height} 的网格，${fits.width} × ${fits.height} 可以。`,
  "generator.no-filler": () => "有一个方块无论填哪个字母都会组成不雅词。",
  "jumble.won": (end) => `解开了“${end.solution}”！用了 ${effort(end)}。${scrambling(end)}`,
  "jumble.lost": (end) =>
    `没有解开，用了 ${effort(end)}。答案是“${end.solution}”。${scrambling(end)}`,
  "jumble.score": (end) =>
    `${end.won ? `${end.attempts} 步` : "未解开"} · ${target(end) && `${target(end)} · `}提示 ${end.hints} 次`,
  "jumble.hint-letter": ({ letter, position }) => `提示：先选位置 ${position} 的“${letter}”。`,
  "jumble.hint-step": ({ step, proved, operations }) =>
    `提示：对 ${step.i} 和 ${step.j} 使用“${OPERATIONS[step.op]}”。从这里起，${proved ? "最少" : "已知最佳解法"}还要 ${operations} 步。`,
  "jumble.other-word": ({ word }) => `好眼力！“${word}”确实是个词，但不是藏在这里的那个。`,
  "jumble.no-hint": () => "游戏已结束，没有提示了。",
  "jumble.empty": () => "乱序词至少要有一个字母。",
  "jumble.too-long": ({ letters, limit }) =>
    `这个词有 ${letters} 个字母，乱序词的上限是 ${limit}。`,
  "jumble.bad-letter": ({ letter }) => `“${letter}”不能用在乱序词里。`,
  "jumble.not-anagrams": ({ scrambled, solution, extraInScrambled, extraInSolution }) =>
    `“${scrambled}”和“${solution}”所用的字母不同，相差：${and(extraInScrambled.concat(extraInSolution))}。`,
  "jumble.other-letters": ({ letters }) => `“${letters}”的字母与谜底不符。`,
  "jumble.unscramblable": ({ word }) => `${word} 没有适合游戏的打乱方式。`,
  "jumble.no-words": () => "没有可用来出乱序词的词。",
  "jumble.cannot-scramble": ({ draws, maxLetters }) =>
    `抽取了 ${draws} 次，都没能打乱不超过 ${maxLetters} 个字母的词；词里至少要有两个不同的字母。`,
  "jumble.no-scramble": ({ word, par }) =>
    `没能为${word === null ? "这些词" : `“${word}”`}找到标准步数确定不少于 ${par} 的打乱方式。`,
  "dictionary.no-short-word": ({ maxLetters, shortest }) =>
    `词典里没有不超过 ${maxLetters} 个字母的词，最短的有 ${shortest} 个。`,
  "set.empty": () => "题组至少要有一局游戏。",
  "set.too-many-games": ({ games, limit }) => `题组有 ${games} 局游戏，上限是 ${limit}。`,
  "set.too-many-words": ({ words, limit }) => `题组有 ${words} 个词，上限是 ${limit}。`,
  "set.no-name": () => "请先输入你的名字。",
  "set.long-name": ({ limit }) => `名字最多 ${limit} 个字符。`,
  "set.run-misfit": () => "保存的进度不属于这个题组。",
  "thread.found": ({ answer, wordsLeft }) => `找到了 ${answer}。${toGo(wordsLeft)}`,
  "thread.pulled": ({ thread, wordsLeft }) => `没错，线头就是 ${thread}！${toGo(wordsLeft)}`,
  "thread.wrong-pull": ({ word, pullsLeft }) => `${word} 不是线头。还能拉 ${pullsLeft} 次。`,
  "thread.hint": ({ place, clue, letter, row, column }) =>
    `提示：${clue === null ? "线头" : `答案 ${clue + 1} `}的第 ${place} 个字母是第 ${row + 1} 行、第 ${column + 1} 列的 ${letter}。`,
  "thread.won": ({ thread, hidden }) =>
    `你赢了！你在${hidden === 0 ? "最后" : `还剩 ${hidden} 个词时`}拉出了 ${thread}。`,
  "thread.lost": ({ gaveUp, thread }) =>
    `${gaveUp ? "你放弃了" : "机会用完了"}。线头是 ${thread}。`,
  "thread.score": ({ won, hidden, hints, wrongPulls }) =>
    `${won ? `剩 ${hidden} 个词时拉出` : "未解开"} · 提示 ${hints} 次 · 拉错 ${wrongPulls} 次`,
  "thread.too-short": () => "至少要连两个方块。",
  "thread.bad-path": () => "路线只能上下左右走，同一方块不能用两次。",
  "thread.not-on-board": ({ word }) => `棋盘上连不出 ${word}。`,
  "thread.not-an-answer": ({ word }) => `${word} 不是任何线索的答案。`,
  "thread.already-found": ({ word }) => `你已经找到 ${word} 了。`,
  "thread.already-pulled": ({ word }) => `你已经试过 ${word} 了，这次不扣机会。`,
  "thread.near-miss": ({ word }) => `就差一点！给 ${word} 换个词尾试试。这次不扣机会。`,
  "thread.clue-not-open": ({ clue }) => `线索 ${clue + 1} 未开放。`,
  "thread.hint-too-soon": () => "只剩线头时，才能提示线头。",
  "thread.all-marked": () => "所有方块都标出来了，跟着标记连吧。",
  "thread.word-count": ({ fewest, most, count }) =>
    `串词需要 ${fewest} 到 ${most} 个带线索的词，现在有 ${count} 个。`,
  "thread.word-twice": ({ answer }) => `${answer} 在这道串词里出现了两次。`,
  "thread.no-path": ({ answer }) => `上下左右连不出 ${answer}。`,
  "thread.many-paths": ({ answer }) => `${answer} 只能有一条路线，但棋盘上不止一条。`,
  "thread.spare-tile": ({ letter, column, row }) =>
    `第 ${column} 列、第 ${row} 行的 ${letter} 不属于任何词。`,
  "thread.is-the-thread": ({ answer }) => `${answer} 是线头，所以没有线索。`,
  "thread.cannot-lay": ({ answer }) =>
    `没有哪种棋盘能让 ${answer} 只有一条路线。请去掉它，或去掉包含它的词。`,
  "library.newer": ({ version }) => `它的版本是 ${version}，${UPDATE}`,
  "library.too-large": ({ megabytes }) => `备份会超过 ${megabytes} MB 的上限。`,
  "library.cannot-open": ({ cause }) => `无法打开词表。${say(cause)}`,
  "library.not-a-code": () => "这不是题组码或成绩码。",
  "backup.not-one": () => "这不是 WordTangle 的词表备份。",
  "backup.list-skipped": ({ cause }) => `有一个词表未收入。${say(cause)}`,
  "backup.cut-short": ({ lists }) => `文件不完整：应有 ${lists} 个词表。`,
  "file.problems": ({ file, problems }) =>
    problems.map((each) => `${file}${each.line ? `:${each.line}` : ""}：${say(each)}`).join("\n"),
  "data.not-json": () => "这不是完整的 JSON。",
  "data.not-ours": () => "这不是 WordTangle 生成的内容。",
  "data.missing-field": ({ field }) => `缺少字段 ${field}。`,
  "data.wrong-field": ({ field }) => `字段 ${field} 的值无效。`,
  "data.unknown-field": ({ field }) => `当前版本不认识字段 ${field}，${UPDATE}`,
  "data.unknown-game": ({ kind }) => `当前版本不认识游戏“${kind}”，${UPDATE}`,
  "data.mark-pile": ({ limit }) => `一个字母上的附加符号超过了 ${limit} 个的上限。`,
  "save.too-large": ({ megabytes }) => `存档超过了 ${megabytes} MB 的上限。`,
  "save.newer": ({ version }) => `存档版本是 ${version}，${UPDATE}`,
  "save.unknown-move": ({ number }) => `第 ${number} 步不是这个游戏的走法。`,
  "share.too-large": ({ megabytes }) => `分享码超过了 ${megabytes} MB 的上限。`,
  "share.damaged": () => "分享码已损坏或不完整。请重新复制完整链接。",
  "share.not-a-code": () => "这不是 WordTangle 的分享链接或分享码。",
  "share.newer": ({ version }) => `分享码的版本是 ${version}，${UPDATE}`,
  "share.unplayable": ({ cause }) => `分享的谜题不能玩。${say(cause)}`,
  "share.bad-address": () => "应用网址必须以 https:// 或 http:// 开头。",
  "share.no-slot": () => "页面里没有放谜题的位置。",
  "daily.not-a-date": ({ text, example }) => `“${text}”不是 ${example} 这样的日期。`,
  "daily.too-early": ({ date, first }) => `${date} 没有每日谜题：它们从 ${first} 开始。`,
  "daily.not-out": ({ date }) => `${date} 的每日谜题还没发布。`,
  "theme.unknown": ({ theme, themes }) => `没有“${theme}”这个主题。现有主题：${and(themes)}。`,
  "game-file.only-comments": () => "文件里只有注释和空单元格。",
  "game-file.no-header": ({ found }) =>
    `这里应是宽度、高度和轮数（如 4,3,2），实际却是“${found}”。`,
  "game-file.header-too-small": ({ field, value }) => `${FIELDS[field]}是 ${value}，至少应为 1。`,
  "game-file.header-too-large": ({ field, value, limit }) =>
    `${FIELDS[field]}是 ${value}，上限是 ${limit}。`,
  "game-file.row-short": ({ letters, width }) => `这一行有 ${letters} 个字母，但宽度是 ${width}。`,
  "game-file.row-long": ({ letters, width }) =>
    `这一行有 ${letters} 个字母，但宽度是 ${width}，多余的已忽略。`,
  "game-file.bad-tile": ({ column, codePoint }) =>
    `第 ${column} 列的 ${codePoint} 不能放在方块上。`,
  "game-file.grid-short": ({ rows, height }) => `网格只有 ${rows} 行，但高度是 ${height}。`,
  "game-file.bad-round": ({ found, height }) =>
    `这里应是“答案,线索,列,行”，后两项为整数，实际却是“${found}”。${height ? `如果这是网格的一行，那么高度就不是 ${height}。` : ""}`,
  "game-file.rounds-missing": ({ declared, found }) =>
    `文件头写的是 ${declared} 轮，实际有 ${found} 轮。`,
  "game-file.lines-ignored": ({ declared, lines }) =>
    `文件头写的是 ${declared} 轮，从这里起的 ${lines} 行已忽略。`,
  "game-file.title-too-long": ({ limit }) => `标题超过了 ${number(limit)} 个字符的上限。`,
  "game-file.bad-word": ({ found }) => `这里应是“答案,线索”，实际却是“${found}”。`,
  "game-file.stray-link": ({ link }) => `关联“${link}”没有以答案和冒号开头，已忽略。`,
  "game-file.stray-phrase": ({ phrase }) => `没有答案与短语“${phrase}”相符，已忽略。`,
  "progress.not-saving": ({ cause }) => `进度没有保存，但你可以继续玩。${say(cause)}`,
  "progress.save-skipped": ({ key, cause }) => `存档 ${key} 已跳过，但仍保留着。${say(cause)}`,
  "progress.cannot-read": ({ cause }) => `无法读取进度：${say(cause)}`,
  "progress.cannot-store": ({ cause }) => `无法保存进度：${say(cause)}`,
  "export.too-large": ({ megabytes }) =>
    `这些游戏装不进一个 ${megabytes} MB 的文件，而这是导入的上限。`,
  "import.save-skipped": ({ cause }) => `已跳过这个存档。${say(cause)}`,
  "import.too-many-copies": ({ limit }) => `这局游戏的不同副本已达到 ${limit} 个的上限。`,
  "import.too-many-problems": ({ limit }) => `遇到 ${limit} 行错误后已停止读取。`,
  "import.cut-short": ({ saves }) => `文件不完整：应有 ${number(saves)} 个存档。`,
  "import.no-saves": () => "文件里没有可读取的 WordTangle 存档。",
  "qr.too-long": ({ limit, bytes }) =>
    `二维码最多容纳 ${number(limit)} 字节，而这里有 ${number(bytes)} 字节。`,
  "set.not-a-code": () => "这不是 WordTangle 的题组链接或题组码。",
  "set.newer": ({ version }) => `它的版本是 ${version}，${UPDATE}`,
  "set.other-run": () => "保存的进度属于另一个题组。",
  "result.damaged": () => "有个成绩码已损坏或不完整。请让学生重发。",
  "result.newer": ({ version }) => `有个成绩码的版本是 ${version}，${UPDATE}`,
  "result.foreign": ({ name }) => `“${name}”的成绩属于另一个题组。`,
  "result.too-much-text": ({ characters, codes }) =>
    `最多读取 ${number(characters)} 个字符、${number(codes)} 个成绩码。`,
  "text.too-large": ({ megabytes }) => `文件超过了 ${megabytes} MB 的上限。`,
  "text.other-format": ({ format }) => `这是${FORMATS[format]}。请另存为 CSV 或纯文本。`,
  "text.binary": () => "这是二进制文件，不是文本。",
  "text.damaged": () => "这是二进制文件，或已损坏的 UTF-16 文本。",
  "text.empty": () => "文件是空的。",
  "text.too-many-marks": ({ limit }) => `这一行里，一个字母上的附加符号超过了 ${limit} 个的上限。`,
  "list.other-format": ({ format }) => `这是${FORMATS[format]}，不是 CSV 或纯文本词表。`,
  "list.too-many-entries": ({ limit }) => `词表超过了 ${number(limit)} 个词条的上限。`,
  "list.no-words": ({ first }) =>
    `词表里没有可用的词。${first ? `第 ${first.line} 行是“${first.text}”：${say(first.cause)}` : ""}`,
  "list.no-such-column": ({ wanted, columns }) =>
    `没有“${wanted}”这一列。从 1 数起，词表的列有：${and(columns.map(columnName))}。`,
  "list.column-used-twice": ({ column }) => `列 ${columnName(column)} 不能既是答案又是线索。`,
  "list.ambiguous-columns": ({ columns, hold }) =>
    `列 ${and(columns.map(columnName))} 都是${hold === "words" ? "词语" : "长句"}，无法确定哪一列是答案。`,
  "list.wrong-encoding": ({ encoding }) => `文件的编码不是 ${encoding}。`,
  "list.no-such-sheet": ({ wanted, sheets }) =>
    `没有“${wanted}”这个工作表。文件中的工作表：${and(sheets) || "无"}。`,
  "list.office-damaged": () => "文件已损坏或不完整。请打开后重新保存。",
  "list.office-unknown": () =>
    "这个 zip 文件不是可读取的表格或文档。请把词表另存为 .xlsx、.ods、.docx 或 CSV。",
  "list.office-locked": () =>
    "这是旧版或带密码的 Excel 或 Word 文件。请另存为不带密码的 .xlsx、.docx 或 CSV。",
  "list.office-too-large": ({ megabytes }) => `文件解压后超过了 ${megabytes} MB 的上限。`,
  "list.row-empty": () => "这一行没有答案。",
  "list.row-comment": () => "以“#”开头的行是注释。",
  "list.row-too-long": ({ limit }) => `这一行超过了 ${number(limit)} 个字符的上限。`,
  "list.row-heading": () => "这一行像是小标题。",
  "list.row-remark": () => "这一行像是备注，不是词条。",
  "list.row-above-header": () => "这一行在表头上方。",
  "list.row-repeats-header": () => "这一行与表头重复。",
  "list.row-total": () => "这一行像是表格的合计。",
  "list.row-outside-table": () => "这一段在表格之外。",
  "list.answer-no-letters": () => "答案里没有字母。",
  "list.answer-has-sign": ({ sign }) => `答案里的“${sign}”不是字母。`,
  "list.answer-garbled": () => "保存文件时，答案丢失了文字。请用 UTF-8 编码保存。",
  "list.encoding": ({ encoding, sample }) => `已按 ${encoding} 编码读取文件：“${sample}”。`,
  "list.language": () => "答案被识别为土耳其语，所以 i 变为 İ，ı 变为 I。",
  "list.separator-missing": ({ separator }) => `词表里没有找到分隔符“${separator}”。`,
  "list.entries-split": ({ separator }) => `已按“${separator}”把每行拆成多个词条。`,
  "list.title": ({ line, text }) => `第 ${line} 行“${text}”被当作标题。`,
  "list.header": ({ line, text }) => `第 ${line} 行“${text}”被当作表头。`,
  "list.alternate-lines": () => "每两行中的第二行被当作上一行的线索。",
  "list.side-by-side": () => "每一行被读作多个词条。",
  "list.answer-column": ({ column, why }) => `答案取自列 ${columnName(column)}，${REASONS[why]}。`,
  "list.clue-column": ({ column, why }) => `线索取自列 ${columnName(column)}，${REASONS[why]}。`,
  "list.no-clue-column": () => "没有哪一列被用作线索。",
  "list.on-sheet": ({ sheet, cause }) => `工作表“${sheet}”：${say(cause)}`,
  "list.some-folded": ({ line, text, word }) =>
    `去掉变音符号后 Ñ 变为 N，可能成为另一个词：第 ${line} 行的“${text}”变为 ${word}。`,
  "list.some-shortened": ({ line, text, word, more }) =>
    `括号内容和其他写法不放入网格：第 ${line} 行的“${text}”变为 ${word}${more ? `，另有 ${more} 处也是如此` : ""}。`,
  "clue-gives-answer": ({ word }) => `${word} 的线索里含有答案。`,
  "clue-empty": ({ word }) => `${word} 没有线索。`,
  "clue-suggested": ({ word }) => `${word} 的线索是自动推荐的，使用前请检查。`,
  "answer-shortened": ({ text, word }) => `“${text}”有一部分不放入网格，网格里是 ${word}。`,
  "enye-folded": ({ text, word }) => `去掉变音符号后，“${text}”变为 ${word}，可能是另一个词。`,
  "encoding-unsure": ({ candidates }) =>
    `无法确定文件编码，可能是 ${or(candidates.map((each) => `${each.encoding}（“${each.sample}”）`))}。已采用第一种。`,
  "language-unsure": () => "有些答案像土耳其语。如果不指定语言，i 和 ı 都会变为 I。",
  "separator-unsure": ({ split }) =>
    split
      ? "每行已拆成答案和线索。如果没有线索，请把分隔符设为“none”。"
      : "多数答案是短语。如果行里还有线索，请指定分隔符，比如“space”。",
  "letters-lost": ({ column }) =>
    `保存文件时，列 ${columnName(column)} 丢失了文字。请用 UTF-8 编码保存。`,
  "numbers-unused": ({ column }) => `列 ${columnName(column)} 是数字，没有用作线索。`,
  "sheet-left-out": ({ sheet, cause }) =>
    `“${sheet}”未收入。${cause ? say(cause) : "它看起来不像词表。"}`,
  "sheet.bad-versions": ({ most, versions }) =>
    `版本数必须是 1 到 ${most} 的整数，不能是 ${versions}。`,
  "sheet.too-many": ({ sheets, limit }) =>
    `这些版本会生成 ${number(sheets)} 份练习单，上限是 ${number(limit)}。`,
  "sheet.bad-locale": ({ locale }) => `“${locale}”不是 zh 或 pt-BR 这样的语言代码。`,
  "sheet.no-wording": ({ locale, locales }) =>
    `练习单没有“${locale}”版本，所以标题使用英文。可用语言：${and(locales)}。`,
  "sheet.in-puzzle": ({ number, title, cause }) =>
    `${number ? `谜题 ${number}` : "谜题"}${title && `“${title}”`}：${say(cause)}`,
  "sheet.link-too-long": ({ characters }) =>
    `链接有 ${number(characters)} 个字符，太长无法扫描，所以练习单上没有二维码。请减少词语或缩短线索。`,
  "sheet.versions-repeat": () => "这些词的排法很少，所以有些版本相同。",
  "font.cannot-shape": ({ text }) => `这种字体无法排出“${text}”。`,
  "font.missing-character": ({ character, place, number }) =>
    `字体缺少“${character}”，它出现在：${PLACES[place]}${number ? ` ${number}` : ""}。`,
  "create.no-word": () => "这条线索没有对应的词。",
  "create.word-is-link": () => "这是链接，不是词。",
  "create.no-hidden-word": () => "它所在的周或单元还没有隐藏词。",
  "create.list-is-link": () => "这是链接，不是词表。请打开链接，复制其中的词，再粘贴到这里。",
  "create.list-is-backup": () => "这是备份。请打开“我的词表”，选择“恢复”。",
  "create.clues-offline": () => "此设备上还没有推荐线索。请联网，或为每个词填写线索。",
  "create.pdf-offline": () => "首次保存 PDF 需要联网。请改用“打印”。",
  "create.repeats-word": ({ number }) => `这个词及其线索与第 ${number} 个词重复。`,
};

export const lessons: LessonWords = {
  tangle: {
    grid: ["大熊山", "水猫头", "花月鹰"],
    rounds: [
      { answer: "大熊猫", hint: "爱吃竹子的国宝", column: 0, row: 0 },
      { answer: "猫头鹰", hint: "夜里捉田鼠的鸟", column: 1, row: 1 },
    ],
  },
  jumble: {
    swap: { scrambled: "足蛇添画", solution: "画蛇添足", task: "先点“足”，再点“画”，交换它们。" },
    move: { scrambled: "待守株兔", solution: "守株待兔", task: "选下面的“移动”，再点“待”和“株”。" },
    bump: { scrambled: "底之蛙井", solution: "井底之蛙", task: "选下面的“轮转”，再点“井”和“底”。" },
    // Pinyin, since characters have no order that a child would know.
    sort: {
      scrambled: "ouhc",
      solution: "chou",
      task: "这是“抽”的拼音。选下面的“排序”，再点第一个和最后一个字母。",
    },
  },
  thread: {
    grid: ["足球乓", "游泳乒", "比赛."],
    words: [
      { answer: "足球", clue: "用脚踢进球门", link: "足球比赛" },
      { answer: "游泳", clue: "像鱼一样在水里前进", link: "游泳比赛" },
      { answer: "乒乓球", clue: "在桌上打的小球", link: "乒乓球比赛" },
    ],
    thread: "比赛",
  },
};

export const sheet: Sheet = {
  example: ["大", "熊", "猫", "山"],
  worksheet: "练习单",
  answerKey: "参考答案",
  name: "姓名",
  date: "日期",
  puzzleOf: "第 {number} 题，共 {total} 题",
  pageOf: "第 {number} 页，共 {total} 页",
  version: "版本 {number}",
  wordBank: "备选词",
  scanToPlay: "扫码即玩",
  tangleInstruction: "从标有线索编号的方块出发，上下左右连出答案。同一个词里，每个方块只能用一次。",
  threadInstruction:
    "在网格中上下左右连出每个答案。同一个词里，每个方块只能用一次，不同的词可以共用方块。网格里还藏着一个没有线索的词：串起所有答案的“线头”。",
  scrambleInstruction: "把每组字母排好顺序，再把答案写在格子里。",
  scrambleTitle: "乱序词",
  thread: "线头",
  threadIs: "线头是 {word}。",
  gridPart: "第 {number} 部分，共 {total} 部分：第 {top}–{bottom} 行，第 {left}–{right} 列",
  keyLegend: "每条路线从黑色圆点出发，沿箭头前进。",
  pathStart: "从第 {row} 行、第 {column} 列开始",
  noPath: "未画出路线：搜索已停止。",
  tileStarts: { other: "方块 {mark} 是线索 {clues} 的起点。" },
  andMore: { other: "{title}及另外 {count} 个" },
};
