// Model-written.
import { and, number, or, plural, say } from "../ui/grammar.ts";
import type { LessonWords, Messages, Phrases, Sheet } from "../ui/language-file.ts";

export const name = "Deutsch";
export const direction = "ltr";

const nWords = (count: number) => plural(count, { one: "# Wort", other: "# Wörter" });
const nLetters = (count: number) => `${number(count)} Buchstaben`;
const nHints = (count: number) => plural(count, { one: "# Tipp", other: "# Tipps" });
const nUndos = (count: number) => plural(count, { one: "# Rücknahme", other: "# Rücknahmen" });
const nAttempts = (count: number) => plural(count, { one: "# Versuch", other: "# Versuche" });
const nSteps = (count: number) => plural(count, { one: "# Schritt", other: "# Schritte" });
const nRounds = (count: number) => plural(count, { one: "# Runde", other: "# Runden" });
const toGo = (count: number) =>
  count === 0 ? "Nur der Faden fehlt noch." : `Noch ${nWords(count)}.`;

const WAYS = { north: "oben", east: "rechts", south: "unten", west: "links" };
const OPERATIONS = { swap: "tauschen", move: "schieben", bump: "drehen", sort: "sortieren" };
const CAPTIONS = { title: "Der Titel", hint: "Die Frage", clue: "Die Frage" };
const FIELDS = { width: "Die Breite", height: "Die Höhe", rounds: "Die Rundenzahl" };
const QUANTITIES = {
  undos: "Die Zahl der Rücknahmen",
  "words-per-game": "Die Zahl der Wörter pro Spiel",
  width: "Die Breite",
  height: "Die Höhe",
  letters: "Die Höchstzahl der Buchstaben",
  transformations: "Die Zahl der Mischschritte",
  operation: "Der Code einer Aktion",
  position: "Eine Stelle",
  "random-range": "Der Bereich einer Zufallszahl",
};
const REASONS = {
  asked: "wie gewünscht",
  name: "wegen ihres Namens",
  "single-words": "die wohl einzelne Wörter enthält",
  "first-words": "der ersten mit Wörtern",
  "fewer-numerals": "weil eine andere nicht nur Wörter enthält",
  "reads-as-clues": "die wohl Fragen enthält",
  nearest: "der nächsten mit Text",
};
const FORMATS = {
  zip: "eine ZIP- oder Office-Datei",
  "old-office": "eine Excel- oder Word-Datei",
  pdf: "ein PDF",
  "rich-text": "formatierter Text",
  json: "JSON",
  markup: "HTML oder XML",
  game: "eine Spieldatei",
};
const PLACES = {
  title: "Titel",
  answer: "Antwort",
  clue: "Frage",
  link: "Verbindung",
  row: "Zeile",
  headings: "Überschriften",
};
const UPDATE = "Aktualisiere WordTangle zum Öffnen.";

type Values<Code extends keyof Messages> = Parameters<NonNullable<Messages[Code]>>[0];

const columnName = (column: Values<"numbers-unused">["column"]) =>
  column.name ? `${column.number} („${column.name}“)` : `${column.number}`;
const advice = (slip: Values<"answer.no-path">["slip"]) =>
  slip
    ? ` Erst kommt die Spalte, dann die Zeile, ab 0 gezählt: Probier ${slip.column},${slip.row}.`
    : "";
const target = ({ par, bestFound }: { par: number | null; bestFound: number | null }) =>
  par !== null ? `Par ${par}` : bestFound === null ? "" : `Bestwert ${bestFound}`;
const effort = (end: Values<"jumble.won">) =>
  `${nAttempts(end.attempts)}${target(end) && ` (${target(end)})`}${end.hints ? `, ${nHints(end.hints)}` : ""}`;
const scrambling = ({ transformations }: Values<"jumble.won">) =>
  transformations === null ? "" : ` Mischschritte: ${transformations}.`;

export const phrases: Phrases = {
  // games/common/confirm.tsx
  "Keep playing": "Weiterspielen",
  // games/common/controls.tsx
  Undo: "Rückgängig",
  Hint: "Tipp",
  "Give up": "Aufgeben",
  "Give up?": "Aufgeben?",
  "You will see the solution, and can try the lesson again.":
    "Du siehst die Lösung und kannst die Lektion wiederholen.",
  "The game will count as lost, and you will see the solution.":
    "Das Spiel gilt als verloren, und du siehst die Lösung.",
  "Show the solution": "Lösung zeigen",
  // games/common/phrases.ts
  "{count} letters ({lengths})": {
    one: "{count} Buchstabe ({lengths})",
    other: "{count} Buchstaben ({lengths})",
  },
  "{count} letters": { one: "{count} Buchstabe", other: "{count} Buchstaben" },
  // games/common/result.tsx
  "That’s it!": "Genau!",
  "Here is the solution": "Hier ist die Lösung",
  "Not this time": "Diesmal nicht",
  "You got there!": "Geschafft!",
  "Nicely done!": "Gut gemacht!",
  "Flawless!": "Perfekt!",
  "Nothing to solve": "Nichts zu lösen",
  Result: "Ergebnis",
  // games/grid/answers.tsx
  "The path of {answer}": "Der Weg von {answer}",
  "The path of every answer": "Die Wege aller Antworten",
  ", missed|read out after an answer": ", nicht gefunden",
  "Row {row}, column {column}.": "Zeile {row}, Spalte {column}.",
  "The search for its path gave up.": "Die Suche nach dem Weg wurde abgebrochen.",
  "Pick an answer to see its clue and its path alone.":
    "Wähle eine Antwort, um nur ihre Frage und ihren Weg zu sehen.",
  // games/grid/letter-grid.tsx
  "Letter {number}, the last so far.": "Buchstabe {number}, der bisher letzte.",
  "No tile.": "Leeres Feld.",
  "Letter {number}.": "Buchstabe {number}.",
  "north {letter}": "oben {letter}",
  "east {letter}": "rechts {letter}",
  "south {letter}": "unten {letter}",
  "west {letter}": "links {letter}",
  "Row {row}, column {column}. Neighbours: {neighbours}":
    "Zeile {row}, Spalte {column}. Nachbarn: {neighbours}",
  // games/jumble/entry.tsx
  Jumble: "Wortsalat",
  "Daily Jumble": "Wortsalat des Tages",
  "Solve it in {par}": "Schritte zum Ziel: {par}",
  // games/jumble/jumble-board.tsx
  "Find the phrase": "Finde den Ausdruck",
  "Find the {letters}-letter word": "Finde das Wort mit {letters} Buchstaben",
  "Looking for the shortest way…": "Kürzester Weg wird gesucht…",
  "Preview: {move}": "Vorschau: {move}",
  Clue: "Frage",
  attempts: "Versuche",
  "best found": "Bestwert",
  par: "Par",
  hints: "Tipps",
  "Letters. Clue: {clue}, {size}: {letters}": "Buchstaben. Frage: {clue}, {size}: {letters}",
  "That was only a preview. Tap the letter to play it.":
    "Das war nur die Vorschau. Tippe zum Spielen auf den Buchstaben.",
  "Picked {letter}.": "{letter} ist gewählt.",
  "Par: {par}.": "Par: {par}.",
  "The arrow keys go along the letters, and Enter picks one. Tab leads to the operations. Backspace undoes.":
    "Mit den Pfeiltasten gehst du die Buchstaben entlang, mit Enter wählst du einen. Tab führt zu den Aktionen. Die Rücktaste nimmt zurück.",
  "Attempts: {attempts}.": "Versuche: {attempts}.",
  "More help": "Mehr Hilfe",
  // games/jumble/jumble-ending.tsx
  Review: "Rückblick",
  "Reviewing your moves…": "Deine Schritte werden geprüft…",
  "Previous step": "Voriger Schritt",
  "Start|of a review": "Anfang",
  "Step {step} of {steps}": "Schritt {step} von {steps}",
  "Next step": "Nächster Schritt",
  "Your moves": "Dein Weg",
  "A shortest way": "Kürzester Weg",
  "Best found": "Bestwert",
  "No moves": "Keine Schritte",
  "no closer": "nicht näher",
  // games/jumble/lessons.ts
  "Make {word} in one go": "Bilde {word} in einem Schritt",
  "A lesson counts for nothing, so have another go.":
    "Lektionen zählen nicht, also probier es noch mal.",
  "Not quite. Undo takes you back.": "Nicht ganz. Mit „Rückgängig“ kommst du zurück.",
  "Jumble: swap": "Wortsalat: Tauschen",
  "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.":
    "Par ist die kleinste Zahl an Schritten, die einen Wortsalat löst. Schaffst du das ohne Tipps, gibt es drei Sterne.",
  "Jumble: move": "Wortsalat: Schieben",
  "A move carries one letter past the others, however far.":
    "Beim Schieben wandert ein Buchstabe an den anderen vorbei, egal wie weit.",
  "Jumble: bump": "Wortsalat: Drehen",
  "One bump shifts every letter, so look for a word that is only out of step.":
    "Drehen bewegt alle Buchstaben. Achte auf Wörter, die nur an der falschen Stelle anfangen.",
  "Jumble: sort": "Wortsalat: Sortieren",
  "Under the sort rules, sort takes the place of bump. You are ready to play.":
    "Bei den Sortierregeln wird sortiert statt gedreht. Jetzt kann es losgehen!",
  // games/jumble/operations.tsx
  click: "Klick",
  Shift: "Umschalt",
  "Ctrl or ⌘": "Strg oder ⌘",
  Operation: "Aktion",
  // games/jumble/rack.tsx
  "position {at}, hinted": "Stelle {at}, mit Tipp",
  "position {at}": "Stelle {at}",
  // games/jumble/use-picking.ts
  "Put {letter} back.": "{letter} zurückgelegt.",
  "No letter is picked.": "Kein Buchstabe ist gewählt.",
  "Hints are off in this game.": "In diesem Spiel gibt es keine Tipps.",
  // games/jumble/wording.ts
  swap: "tauschen",
  "The two letters trade places.": "Die beiden Buchstaben tauschen die Plätze.",
  "move|a Jumble operation": "schieben",
  "The first letter jumps to the second’s place, and the others close the gap.":
    "Der erste Buchstabe springt an die Stelle des zweiten, die anderen rücken auf.",
  bump: "drehen",
  "The whole word slides, wrapping round, until the first letter is in the second’s place.":
    "Das ganze Wort dreht sich, bis der erste Buchstabe an der Stelle des zweiten steht.",
  "sort|a Jumble operation": "sortieren",
  "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.":
    "Der Abschnitt wird sortiert: vorwärts gewählt von A bis Z, rückwärts von Z bis A.",
  "Swap {first} and {second}": "Tausche {first} und {second}",
  "Move {first} to {second}": "Schiebe {first} zu {second}",
  "Bump {first} to {second}": "Drehe {first} zu {second}",
  "Sort from {first} to {second}": "Sortiere von {first} bis {second}",
  "Hint: pick the {letter} first.": "Tipp: Wähle zuerst das {letter}.",
  "The shortest route from here takes {count} operations.": {
    one: "Der kürzeste Weg von hier braucht {count} Schritt.",
    other: "Der kürzeste Weg von hier braucht {count} Schritte.",
  },
  "The best route found from here takes {count} operations.": {
    one: "Der beste gefundene Weg von hier braucht {count} Schritt.",
    other: "Der beste gefundene Weg von hier braucht {count} Schritte.",
  },
  "Hint: {move}.": "Tipp: {move}.",
  "Pick the second letter, or hold it to preview.":
    "Wähle den zweiten Buchstaben. Halten zeigt die Vorschau.",
  "Pick two letters, or drag one.": "Wähle zwei Buchstaben oder zieh einen.",
  "Pick two letters to swap them. Find the word in as few attempts as you can.":
    "Wähle zwei Buchstaben zum Tauschen. Finde das Wort mit möglichst wenigen Versuchen.",
  "Pick two letters again. The buttons below can shift many letters in one attempt.":
    "Wähle wieder zwei. Die Knöpfe unten bewegen viele Buchstaben auf einmal.",
  // games/tangle/advice.ts
  north: "oben",
  east: "rechts",
  south: "unten",
  west: "links",
  "the gold one": "das goldene",
  "Which {letter}: {ways}? Keep typing, or pick a marked tile.":
    "Welches {letter}: {ways}? Schreib weiter oder wähle ein markiertes Feld.",
  "Took back {letter}. Undos left for {letter}: {left}.":
    "{letter} zurückgenommen. Rücknahmen für {letter}: noch {left}.",
  "Careful: {letter} has no undos left.": "Achtung: {letter} hat keine Rücknahmen mehr.",
  "The gold {letter} starts the answer. Tap its next letter: up, down, left or right.":
    "Die Antwort beginnt beim goldenen {letter}. Tippe auf den nächsten Buchstaben: oben, unten, links oder rechts.",
  "Spell the answer from the gold tile: up, down, left or right.":
    "Bilde die Antwort ab dem goldenen Feld: nach oben, unten, links oder rechts.",
  "Start at the new gold tile. Tiles from other words can be used again.":
    "Beginne beim neuen goldenen Feld. Felder anderer Wörter darfst du wieder nutzen.",
  "Keep going. A path can turn, but never go diagonally.":
    "Weiter so. Der Weg darf abbiegen, aber nie schräg gehen.",
  "Wrong way? Tap the last tile to take it back.":
    "Verlaufen? Tippe auf das letzte Feld, um es zurückzunehmen.",
  "Wrong way? Tap the last tile to take it back. Each letter has only a few undos.":
    "Verlaufen? Tippe auf das letzte Feld. Jeder Buchstabe hat nur wenige Rücknahmen.",
  // games/tangle/clue-card.tsx
  "{letters}, {filled} of {size}": "{letters}, {filled} von {size}",
  "Guess: {guess}, incomplete": "Versuch: {guess}, unvollständig",
  "Guess: {guess}, correct": "Versuch: {guess}, richtig",
  "Guess: {guess}, incorrect": "Versuch: {guess}, falsch",
  "Word {word} of {words} · {size}": "Wort {word} von {words} · {size}",
  // games/tangle/entry.tsx
  "Daily WordTangle": "WordTangle des Tages",
  "{count} words to trace": { one: "{count} Wort zu finden", other: "{count} Wörter zu finden" },
  // games/tangle/lessons.ts
  "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.":
    "Jeder Buchstabe hat im ganzen Spiel nur wenige Rücknahmen. Gehen sie aus, verlierst du. Also: erst überlegen, dann verbinden.",
  "The words were {word} and {other}. A lesson counts for nothing.":
    "Die Wörter waren {word} und {other}. Lektionen zählen nicht.",
  "Tiles can be used again. Try dragging through this word.":
    "Felder darfst du wieder nutzen. Wisch doch mal über dieses Wort.",
  "Keep going, or tap the last tile to undo it.":
    "Mach weiter oder tippe auf das letzte Feld, um es zurückzunehmen.",
  "The gold {first} starts the word. Tap the {second} beside it.":
    "Das Wort beginnt beim goldenen {first}. Tippe auf das {second} daneben.",
  "Paths can turn, but never go diagonally. Now the {third}.":
    "Wege dürfen abbiegen, aber nie schräg gehen. Jetzt das {third}.",
  "Wrong way? Tap the last tile to undo it.":
    "Verlaufen? Tippe auf das letzte Feld, um es zurückzunehmen.",
  "Trace a word": "Verbinde ein Wort",
  // games/tangle/tally.tsx
  Undos: "Rücknahmen",
  "Undos left per letter": "Übrige Rücknahmen je Buchstabe",
  "Undos left: {each} per letter": "Rücknahmen: {each} je Buchstabe",
  "Undos left: {fewer} others {each}": "Rücknahmen: {fewer} sonst {each}",
  "{count} solved": { one: "{count} gelöst", other: "{count} gelöst" },
  "Solved words": "Gelöste Wörter",
  // games/tangle/tangle-board.tsx
  "A choice.": "Zur Auswahl.",
  "Hinted.": "Mit Tipp.",
  "Next clue: {clue}.": "Nächste Frage: {clue}.",
  "Type letters or use the arrow keys. Shift and an arrow looks around. Backspace undoes.":
    "Schreib oder nutze die Pfeiltasten. Mit Umschalt und Pfeil siehst du dich um. Die Rücktaste nimmt zurück.",
  "Type letters, or look around with the arrow keys and pick with Enter. Backspace undoes.":
    "Schreib, oder sieh dich mit den Pfeiltasten um und wähle mit Enter. Die Rücktaste nimmt zurück.",
  "The ? key gives a hint.": "Die Taste ? gibt einen Tipp.",
  "Letters. Clue: {clue}, {size}": "Buchstaben. Frage: {clue}, {size}",
  "This undo loses the game": "Mit dieser Rücknahme verlierst du",
  "{letter} has no undos left.": "{letter} hat keine Rücknahmen mehr.",
  "Undo and lose": "Trotzdem zurück",
  // games/tangle/tangle-ending.tsx
  Answers: "Antworten",
  // games/tangle/use-input.ts
  "No free {letter} comes next.": "Daneben ist kein {letter} frei.",
  "A word is checked once it is full. Backspace takes a letter back.":
    "Geprüft wird, sobald das Wort voll ist. Die Rücktaste nimmt einen Buchstaben zurück.",
  // games/thread/clues.tsx
  "Clue {number}: {clue}, {size}.": "Frage {number}: {clue}, {size}.",
  Clues: "Fragen",
  "What links them all? Trace it.": "Was haben alle gemeinsam? Finde es.",
  "Found|answers": "Gefunden",
  // games/thread/entry.tsx
  Thread: "Faden",
  "Daily Thread": "Faden des Tages",
  "Find the link": "Finde den Faden",
  "6 clues, 1 secret": "6 Fragen, 1 Extra",
  "Only the thread is left": "Nur der Faden fehlt noch",
  // games/thread/lessons.ts
  "A daily has six clues. Pull with three words still hidden, and no help, for three stars.":
    "Das Tagesrätsel hat sechs Fragen. Ziehst du ohne Hilfe, solange noch drei Wörter versteckt sind, gibt es drei Sterne.",
  "The thread was {thread}. A lesson counts for nothing.":
    "Der Faden war {thread}. Lektionen zählen nicht.",
  "That’s the thread! Now clear the board.": "Das ist der Faden! Räum jetzt das Gitter ab.",
  "Three wrong pulls lose. Try {thread}, from the {letter} in the bottom row.":
    "Nach drei falschen Zügen verlierst du. Probier {thread}, ab dem {letter} in der untersten Zeile.",
  "Trace {word}, from the top left. Paths turn, but never go diagonally.":
    "Verbinde {word} von oben links aus. Wege biegen ab, gehen aber nie schräg.",
  "Tiles that no word needs fall away. Now solve another clue.":
    "Felder, die kein Wort mehr braucht, fallen weg. Löse jetzt die nächste Frage.",
  "Which word can follow both answers? Trace it, then press Pull the thread.":
    "Welches Wort passt hinter beide Antworten? Verbinde es und drücke „Faden ziehen“.",
  "Only the thread is left. Trace it to finish.":
    "Nur der Faden fehlt noch. Verbinde ihn zum Schluss.",
  "Pull a thread": "Zieh am Faden",
  // games/thread/pull-dialog.tsx
  "Is {word} the thread?": "Ist {word} der Faden?",
  "If it is": "Wenn ja",
  "If not": "Wenn nicht",
  "You lose": "Du verlierst",
  "{count} pulls left": { one: "Noch {count} Zug", other: "Noch {count} Züge" },
  "Not yet": "Noch nicht",
  "Pull it": "Ziehen",
  // games/thread/thread-board.tsx
  "Solve a clue, and trace its answer. It can start anywhere.":
    "Löse eine Frage und verbinde die Antwort. Sie kann überall beginnen.",
  "One more word is hidden here, with no clue: the thread that links all the answers.":
    "Ein Wort ohne Frage ist hier noch versteckt: der Faden, der zu allen Antworten passt.",
  "Guessed the link? Trace it and pull. The earlier you dare, the more stars.":
    "Faden erraten? Verbinde ihn und zieh. Je früher du dich traust, desto mehr Sterne.",
  "First trace the word that you think links the answers.":
    "Verbinde zuerst das Wort, das du für den Faden hältst.",
  "If it is the thread, pull it.": "Wenn das der Faden ist, zieh daran.",
  "Cleared.": "Gelöscht.",
  "Letters.": "Buchstaben.",
  "Hinted as letter {number}.": "Laut Tipp Buchstabe {number}.",
  "Type a word, or pick a tile with Enter and go on with the arrow keys. Shift and Enter pulls the word, Backspace backs up and Escape clears.":
    "Schreib ein Wort, oder wähle ein Feld mit Enter und geh mit den Pfeiltasten weiter. Umschalt und Enter zieht, die Rücktaste geht zurück, Escape löscht.",
  "Worth {stars} of 3 stars. {left} of {pulls} pulls left.":
    "Bringt {stars} von 3 Sternen. Noch {left} von {pulls} Zügen.",
  "Pull the thread": "Faden ziehen",
  "last pull": "letzter Zug",
  "{count} pulls": { one: "{count} Zug", other: "{count} Züge" },
  // games/thread/thread-ending.tsx
  "The thread": "Der Faden",
  "Links|between the thread and each answer": "Verbindungen",
  // platform/files.ts
  "The single page is not on this device yet. Go online to get it.":
    "Die Einzelseite ist noch nicht auf diesem Gerät. Geh online, um sie zu laden.",
  // platform/library.ts
  "This browser will not keep your draft or your lists, so a reload loses them.":
    "Dieser Browser speichert weder Entwurf noch Listen. Beim Neuladen gehen sie verloren.",
  "A list was changed in two tabs at once. Both versions are in My lists.":
    "Eine Liste wurde in zwei Tabs zugleich geändert. Beide Fassungen stehen in „Meine Listen“.",
  "Your earlier draft could not be added to My lists yet. It is still stored.":
    "Dein früherer Entwurf konnte noch nicht in „Meine Listen“ übernommen werden. Er bleibt gespeichert.",
  // platform/open-daily.ts
  "That daily is not out yet.": "Dieses Tagesrätsel ist noch nicht erschienen.",
  // platform/print-png.ts
  "The picture is too large.": "Das Bild ist zu groß.",
  // platform/progress.ts
  "That game is not saved on this device.": "Dieses Spiel ist nicht auf diesem Gerät gespeichert.",
  // platform/schedule.ts
  "That day’s puzzles are not on this device yet. Go online to get them.":
    "Die Rätsel dieses Tages sind noch nicht auf dem Gerät. Geh online, um sie zu laden.",
  rerun: "Wiederholung",
  // platform/workers/remote.ts
  "Part of WordTangle could not be loaded. Check your connection.":
    "Ein Teil von WordTangle wurde nicht geladen. Prüfe deine Verbindung.",
  // screens/archive/calendar.tsx
  "Previous month": "Voriger Monat",
  "Next month": "Nächster Monat",
  // screens/archive/day-card.tsx
  Play: "Spielen",
  // screens/archive/screen.tsx
  "The archive is empty: dailies begin on {first}.":
    "Das Archiv ist leer: Die Tagesrätsel beginnen am {first}.",
  Archive: "Archiv",
  "Only a daily that you open on its own day, and win within 48 hours, adds to a streak.":
    "Ein Tagesrätsel zählt nur zur Serie, wenn du es an seinem Tag öffnest und binnen 48 Stunden gewinnst.",
  "Key to the calendar": "Legende zum Kalender",
  // screens/archive/standing.tsx
  Won: "Gewonnen",
  Lost: "Verloren",
  Begun: "Begonnen",
  "Not played": "Nicht gespielt",
  // screens/challenge/comparison.tsx
  "{count} words unsolved": { one: "{count} Wort ungelöst", other: "{count} Wörter ungelöst" },
  "{count} hints": { one: "{count} Tipp", other: "{count} Tipps" },
  "You beat your friend!": "Du gewinnst das Duell!",
  "Your friend wins this one.": "Diesmal gewinnt dein Gegenüber.",
  "It’s a tie!": "Unentschieden!",
  You: "Du",
  Friend: "Gegenüber",
  // screens/challenge/score-to-beat.tsx
  "Your friend’s score": "Ergebnis deines Gegenübers",
  "To beat": "Zu schlagen",
  // screens/files/open-files.tsx
  "{count} words": { one: "{count} Wort", other: "{count} Wörter" },
  "Open game files": "Spieldateien öffnen",
  "Pick one or more game files, or drop them here. They stay on this device.":
    "Wähle Spieldateien aus oder zieh sie hierher. Sie bleiben auf diesem Gerät.",
  "Choose files": "Dateien wählen",
  "{playable} of {count} files can be played.": {
    one: "Spielbar: {playable} von {count} Datei.",
    other: "Spielbar: {playable} von {count} Dateien.",
  },
  "A game file": "Eine Spieldatei",
  "Width, height and rounds; the grid; then each answer with its hint, start column and start row, counted from 0. Or {link}.":
    "Breite, Höhe und Runden; das Gitter; dann jede Antwort mit Frage, Startspalte und Startzeile, ab 0 gezählt. Oder {link}.",
  "make a puzzle from a word list": "mach ein Rätsel aus einer Wortliste",
  "Play {count} games": { one: "{count} Spiel starten", other: "{count} Spiele starten" },
  "This file cannot be played.": "Diese Datei ist nicht spielbar.",
  "Play {name} earlier": "{name} früher spielen",
  "Remove {name}": "{name} entfernen",
  "Undos per letter": "Rücknahmen je Buchstabe",
  Unlimited: "Unbegrenzt",
  // screens/files/queue.tsx
  "This is not a queue of games.": "Das ist keine Spielfolge.",
  "Next game": "Nächstes Spiel",
  "All results": "Alle Ergebnisse",
  "Game {number} of {games}": "Spiel {number} von {games}",
  Results: "Ergebnisse",
  "{won} of {games} won": "{won} von {games} gewonnen",
  "Open more files": "Weitere Dateien öffnen",
  // screens/home/home.tsx
  Themes: "Themen",
  "New Jumble": "Neuer Wortsalat",
  Stats: "Statistik",
  Create: "Erstellen",
  "Open files": "Dateien öffnen",
  "How to play": "So geht’s",
  Settings: "Einstellungen",
  "Update WordTangle": "WordTangle aktualisieren",
  "The dailies are in English.": "Die Tagesrätsel sind auf Englisch.",
  More: "Mehr",
  "New here? {link}": "Neu hier? {link}",
  "Learn in a minute": "In einer Minute erklärt",
  // screens/home/keep-safe.tsx
  "Keeping your games": "Spiele sichern",
  "This browser may erase your games if you stay away.":
    "Dieser Browser kann deine Spiele löschen, wenn du lange wegbleibst.",
  "Export them to be safe.": "Exportiere sie zur Sicherheit.",
  "This browser may erase your games if you stay away: Safari does so after seven days.":
    "Dieser Browser kann deine Spiele löschen, wenn du lange wegbleibst: Safari tut das nach sieben Tagen.",
  "Install WordTangle, or export them, to keep them.":
    "Installiere WordTangle oder exportiere sie, damit sie bleiben.",
  "Export them to be safe. You can then add WordTangle to your Home Screen, and import them there.":
    "Exportiere sie zur Sicherheit. Dann kannst du WordTangle zum Home-Bildschirm hinzufügen und sie dort importieren.",
  Install: "Installieren",
  Export: "Exportieren",
  "Got it": "Alles klar",
  // screens/home/returning.tsx
  Resume: "Weiter",
  // screens/home/unfinished.tsx
  Unfinished: "Angefangen",
  "Put away {title}": "{title} weglegen",
  "Show all {games}": "Alle {games} zeigen",
  "Put away ({games})": "Weggelegt ({games})",
  "Bring back {title}": "{title} zurückholen",
  // screens/learn/learn.tsx
  "How to play · {lesson} of {lessons}": "So geht’s · {lesson} von {lessons}",
  "Skip this lesson": "Lektion überspringen",
  "Try again": "Noch mal",
  "Next lesson": "Nächste Lektion",
  "Today’s puzzles": "Rätsel von heute",
  // screens/link/screen.tsx
  "Opening the puzzle…": "Rätsel wird geöffnet…",
  // screens/new-jumble/screen.tsx
  "A short, everyday word, two operations from solved.":
    "Ein kurzes Alltagswort, in zwei Schritten lösbar.",
  "Six or seven letters, three operations from solved.":
    "Sechs oder sieben Buchstaben, in drei Schritten lösbar.",
  "A long, less familiar word, at least four operations from solved.":
    "Ein langes, selteneres Wort, das mindestens vier Schritte braucht.",
  "Set the length and the scrambling yourself.": "Bestimme Länge und Mischung selbst.",
  "Swap, move and bump.": "Tauschen, schieben und drehen.",
  "Swap, move and sort, in place of bump.": "Tauschen, schieben und sortieren statt drehen.",
  Custom: "Eigene",
  "Maximum letters": "Buchstaben höchstens",
  Transformations: "Mischschritte",
  "Use your own dictionary": "Eigenes Wörterbuch nutzen",
  "Use the built-in words": "Eingebaute Wörter nutzen",
  Rules: "Regeln",
  Classic: "Klassisch",
  Sort: "Sortieren",
  "Shuffling…": "Wird gemischt…",
  // screens/play/daily.tsx
  "There is no such daily.": "Dieses Tagesrätsel gibt es nicht.",
  // screens/play/onward.tsx
  "Play another": "Noch eins",
  // screens/play/play-again.tsx
  "Play again": "Noch mal spielen",
  // screens/play/saved-game.tsx
  "Send to a friend": "Weiterschicken",
  // screens/projector/screen.tsx
  Back: "Zurück",
  "Start again": "Von vorn",
  "Next word": "Nächstes Wort",
  "Show the answer": "Antwort zeigen",
  "Full screen": "Vollbild",
  // screens/projector/slide.tsx
  "What links them all?": "Was haben alle gemeinsam?",
  "Find the word": "Finde das Wort",
  "Letters: {letters}": "Buchstaben: {letters}",
  "Hear the clue": "Frage anhören",
  "Hear the answer": "Antwort anhören",
  "Word bank": "Wortspeicher",
  "Words so far": "Bisherige Wörter",
  // screens/projector/voices.tsx
  Voices: "Stimmen",
  "Only voices on this device are used, so no word is sent anywhere.":
    "Es werden nur Stimmen dieses Geräts genutzt, kein Wort wird verschickt.",
  "Read clues in": "Fragen vorlesen auf",
  "Read answers in": "Antworten vorlesen auf",
  Done: "Fertig",
  "This device has no voice for {language}. You can add one in its speech settings.":
    "Dieses Gerät hat keine Stimme für {language}. In den Einstellungen zur Sprachausgabe kannst du eine hinzufügen.",
  // screens/results/class-table.tsx
  "Pupils and words": "Lernende und Wörter",
  Pupil: "Name",
  Score: "Punkte",
  Missed: "Nicht gefunden",
  "Same name. Not in the totals.": "Gleicher Name. Nicht mitgezählt.",
  "Out of|a column of the most points": "Von",
  "Found {found} of {count} words.": {
    one: "{found} von {count} Wort gefunden.",
    other: "{found} von {count} Wörtern gefunden.",
  },
  "Handed in before the end.": "Vor dem Ende abgegeben.",
  "Several goes came in under this name. The one that got furthest counts, or else the first.":
    "Unter diesem Namen kamen mehrere Durchgänge. Es zählt der weiteste, sonst der erste.",
  Close: "Schließen",
  "Remove this pupil": "Person entfernen",
  // screens/results/handed-in.tsx
  "Adding the result…": "Ergebnis wird eingetragen…",
  // screens/results/paste-results.tsx
  "Paste the pupils’ codes": "Codes der Klasse einfügen",
  "Whole mails and messages will do": "Gern auch ganze Mails und Nachrichten",
  "Add results": "Ergebnisse eintragen",
  "The result of {name} is for a set that is not in this browser.":
    "Das Ergebnis von {name} gehört zu einem Set, das nicht in diesem Browser ist.",
  "There is no result code in that text.": "In diesem Text steht kein Ergebniscode.",
  "{count} results are for another set, “{title}”, and were put there.": {
    one: "{count} Ergebnis gehört zum Set „{title}“ und steht jetzt dort.",
    other: "{count} Ergebnisse gehören zum Set „{title}“ und stehen jetzt dort.",
  },
  "Added the result of {name}.": "Ergebnis von {name} eingetragen.",
  "Added {count} results.": {
    one: "{count} Ergebnis eingetragen.",
    other: "{count} Ergebnisse eingetragen.",
  },
  "{count} codes came more than once, and count once.": {
    one: "{count} Code kam mehrfach und zählt nur einmal.",
    other: "{count} Codes kamen mehrfach und zählen nur einmal.",
  },
  "Line {line}: {problem}": "Zeile {line}: {problem}",
  "{count} more codes were not counted.": {
    one: "{count} weiterer Code wurde nicht gezählt.",
    other: "{count} weitere Codes wurden nicht gezählt.",
  },
  // screens/results/screen.tsx
  "That list is not in this browser.": "Diese Liste ist nicht in diesem Browser.",
  "Set|of games": "Set",
  "Update WordTangle to read this set.": "Aktualisiere WordTangle, um dieses Set zu lesen.",
  "No set has been handed out from this list.": "Aus dieser Liste wurde noch kein Set verteilt.",
  "A determined pupil can forge a code, or play first under another name. Use these results to see what needs teaching, and not for marks that matter.":
    "Wer will, kann einen Code fälschen oder erst unter anderem Namen spielen. Die Ergebnisse zeigen, was noch zu üben ist; für wichtige Noten taugen sie nicht.",
  "{count} results": { one: "{count} Ergebnis", other: "{count} Ergebnisse" },
  // screens/results/set-results.tsx
  "Removed {name}.": "{name} entfernt.",
  "Nobody has handed in this set yet.": "Noch hat niemand dieses Set abgegeben.",
  "{count} pupils": { one: "{count} Person", other: "{count} Personen" },
  "Download CSV": "CSV herunterladen",
  "Missed words: {title}": "Nicht gefunden: {title}",
  "Hardest words": "Schwerste Wörter",
  "Missed: {missed}. With a hint: {hinted}.": "Nicht gefunden: {missed}. Mit Tipp: {hinted}.",
  "New set of the {count} missed words": {
    one: "Neues Set mit dem nicht gefundenen Wort",
    other: "Neues Set mit den {count} nicht gefundenen Wörtern",
  },
  // screens/results/waiting-results.tsx
  "Waiting for their set": "Warten auf ihr Set",
  "These results are for a set that was made somewhere else. Paste that set’s link in the box above, or copy the codes and paste them where you made it.":
    "Diese Ergebnisse gehören zu einem Set, das woanders erstellt wurde. Füge oben seinen Link ein, oder kopiere die Codes und füge sie dort ein, wo du es erstellt hast.",
  "Their codes": "Ihre Codes",
  "Copy codes": "Codes kopieren",
  "Yes, forget them for good": "Ja, endgültig verwerfen",
  "Forget these results": "Ergebnisse verwerfen",
  // screens/set/hand-in.tsx
  "Your result": "Dein Ergebnis",
  "Your work so far, {name}": "Dein Zwischenstand, {name}",
  "All done, {name}!": "Geschafft, {name}!",
  "You found {found} of {count} words.": {
    one: "Du hast {found} von {count} Wort gefunden.",
    other: "Du hast {found} von {count} Wörtern gefunden.",
  },
  "Your teacher has your result. You can close this page.":
    "Deine Lehrkraft hat dein Ergebnis. Du kannst die Seite schließen.",
  "Show this to your teacher, or copy the code and send it.":
    "Zeig das deiner Lehrkraft, oder kopiere den Code und schick ihn ihr.",
  "QR code of your result": "QR-Code deines Ergebnisses",
  "Your code": "Dein Code",
  "Copy code": "Code kopieren",
  "Next pupil": "Nächste Person",
  "Your words": "Deine Wörter",
  "Hear {answer}": "{answer} anhören",
  // screens/set/keeper.ts
  "This browser is not saving your work. Hand in before you close the page.":
    "Dieser Browser speichert deine Arbeit nicht. Gib ab, bevor du die Seite schließt.",
  // screens/set/progress.tsx
  "{done} of {words} done": "{done} von {words} fertig",
  // screens/set/scorm-keeper.ts
  "Your earlier work does not fit these games, so you start from the beginning.":
    "Dein alter Stand passt nicht zu diesen Spielen, darum beginnst du von vorn.",
  "Your school’s site did not save your work. Hand in your code.":
    "Die Seite deiner Schule hat deine Arbeit nicht gespeichert. Gib deinen Code ab.",
  // screens/set/screen.tsx
  "Opening the games…": "Spiele werden geöffnet…",
  // screens/set/set-game.tsx
  "Good try!": "Guter Versuch!",
  "Game {game} of {games}": "Spiel {game} von {games}",
  Finish: "Beenden",
  "Hand in": "Abgeben",
  // screens/set/skipping.tsx
  Skip: "Auslassen",
  "Skip this word?": "Dieses Wort auslassen?",
  "You will see the word. It will count as missed.":
    "Du siehst das Wort. Es gilt als nicht gefunden.",
  "Show the word": "Wort zeigen",
  "Here is the word": "Hier ist das Wort",
  "Hear the word": "Wort anhören",
  "Go on": "Weiter",
  // screens/set/welcome.tsx
  "{count} words to find": { one: "{count} Wort zu finden", other: "{count} Wörter zu finden" },
  "What is your name?": "Wie heißt du?",
  Start: "Los",
  "Is your name the same as a classmate’s? Add your last name.":
    "Heißt jemand in der Klasse wie du? Schreib deinen Nachnamen dazu.",
  "Hello, {name}!": "Hallo, {name}!",
  "Someone with this name has played on this device. Was it you?":
    "Auf diesem Gerät hat schon jemand mit diesem Namen gespielt. Warst du das?",
  "That is not me": "Das bin ich nicht",
  // screens/set/word-bank.tsx
  "(used)": "(benutzt)",
  // screens/set/wording.ts
  "Found|a word": "Gefunden",
  "Found with a hint": "Mit Tipp gefunden",
  "Not reached": "Nicht erreicht",
  "Word puzzles": "Worträtsel",
  // screens/settings/language-choice.tsx
  "That language is not on this device yet. Go online, then reload.":
    "Diese Sprache ist noch nicht auf dem Gerät. Geh online und lade neu.",
  Language: "Sprache",
  "Same as the browser": "Wie im Browser",
  "The translations are model-written. The dailies are in English.":
    "Die Übersetzungen hat ein KI-Modell geschrieben. Die Tagesrätsel sind auf Englisch.",
  // screens/settings/settings.tsx
  Colours: "Farben",
  Auto: "Auto",
  Light: "Hell",
  Dark: "Dunkel",
  Contrast: "Kontrast",
  Motion: "Animationen",
  Reduced: "Reduziert",
  "Auto follows this device’s own settings.": "„Auto“ folgt den Einstellungen des Geräts.",
  "Arrow keys in WordTangle": "Pfeiltasten in WordTangle",
  "Add tiles": "Felder wählen",
  "Look around": "Umsehen",
  "Hold Shift to look around without adding a tile.":
    "Halte die Umschalttaste, um dich umzusehen, ohne ein Feld zu wählen.",
  "Enter or Space adds the tile that you are on. This suits screen readers.":
    "Enter oder Leertaste wählt das Feld, auf dem du stehst. Gut für Screenreader.",
  "No account and no tracking: your games stay on this device. To move them to another, export them from {stats}.":
    "Kein Konto, kein Tracking: Deine Spiele bleiben auf diesem Gerät. Für ein anderes Gerät exportierst du sie unter {stats}.",
  "The clues are model-written.": "Die Fragen hat ein KI-Modell geschrieben.",
  "Licences and credits": "Lizenzen und Quellen",
  // screens/share/copied-links.tsx
  "{count} links copied": { one: "Link kopiert", other: "{count} Links kopiert" },
  "{count} links to copy": { one: "Link zum Kopieren", other: "{count} Links zum Kopieren" },
  "WordTangle is running on this computer, so its links open only here. For anyone else, download the single page.":
    "WordTangle läuft auf diesem Computer, darum öffnen sich die Links nur hier. Lade für andere die Einzelseite herunter.",
  // screens/share/copy-box.tsx
  "Copy link": "Link kopieren",
  "Copied.": "Kopiert.",
  "Copy the selected text in the box.": "Kopiere den markierten Text im Kasten.",
  // screens/share/set-panel.tsx
  "Link for pupils": "Link für die Klasse",
  "WordTangle is running on this computer only, so pupils cannot open this link. Use the SCORM package or the single page, or make the set on your school’s WordTangle site.":
    "WordTangle läuft nur auf diesem Computer, darum kann die Klasse den Link nicht öffnen. Nutze das SCORM-Paket oder die Einzelseite, oder erstelle das Set auf der WordTangle-Seite deiner Schule.",
  "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Hand out fewer words at a time, or use the SCORM package.":
    "Dieser Link ist zu lang für Google Classroom: Er hat {length} Zeichen, erlaubt sind {limit}. Verteile weniger Wörter auf einmal oder nutze das SCORM-Paket.",
  "This link is too long to scan as a QR code. Hand out fewer words at a time, or shorten the clues.":
    "Dieser Link ist zu lang für einen QR-Code. Verteile weniger Wörter auf einmal oder kürze die Fragen.",
  "Projector view": "Beamer-Ansicht",
  "Try it as a pupil": "Selbst ausprobieren",
  "QR code of the link": "QR-Code des Links",
  "Show the QR code full size": "QR-Code groß zeigen",
  "Point your camera at the code.": "Richte deine Kamera auf den Code.",
  "SCORM package": "SCORM-Paket",
  "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.":
    "Lade es bei Moodle oder Canvas hoch, ohne es zu entpacken. Die Punkte landen in deinen Bewertungen, ganz ohne Codes.",
  "Single page": "Einzelseite",
  "One file that plays on a computer with no internet. It does not run from a mail attachment on an iPad: for iPads, use the link, the QR code or the SCORM package.":
    "Eine Datei, die am Computer ohne Internet läuft. Auf dem iPad startet sie nicht aus einem Mailanhang: Nutze dort den Link, den QR-Code oder das SCORM-Paket.",
  // screens/share/share-dialog.tsx
  "Share this puzzle": "Dieses Rätsel teilen",
  "Whoever opens the link plays this very puzzle, from the start.":
    "Wer den Link öffnet, spielt genau dieses Rätsel von vorn.",
  // screens/share/share-puzzle.tsx
  "Share puzzle": "Rätsel teilen",
  // screens/share/share-result.tsx
  Share: "Teilen",
  "Copy result": "Ergebnis kopieren",
  "Copied, with no spoilers:": "Kopiert, ohne etwas zu verraten:",
  "Select this text to copy it:": "Markiere diesen Text zum Kopieren:",
  // screens/stats/game-stats.tsx
  "Played|games": "Gespielt",
  "Won|games": "Siege",
  Streak: "Serie",
  "Best streak": "Beste Serie",
  "Win a game to start your chart.": "Mit dem ersten Sieg beginnt dein Diagramm.",
  "Today’s {game}": "{game} von heute",
  "{number} or more": "{number} oder mehr",
  "{count} wins": { one: "{count} Sieg", other: "{count} Siege" },
  // screens/stats/reports.ts
  "{count} saves could not be read. Keep any earlier export, which may hold more.": {
    one: "{count} Spielstand war nicht lesbar. Behalte frühere Exporte, sie enthalten vielleicht mehr.",
    other:
      "{count} Spielstände waren nicht lesbar. Behalte frühere Exporte, sie enthalten vielleicht mehr.",
  },
  "There are no games to export yet.": "Es gibt noch keine Spiele zum Exportieren.",
  "Exported {count} games.": {
    one: "{count} Spiel exportiert.",
    other: "{count} Spiele exportiert.",
  },
  "They are in {count} files: import each of them.": {
    one: "Sie stehen in {count} Datei.",
    other: "Sie stehen in {count} Dateien: Importiere jede davon.",
  },
  "won with {count} stars": {
    one: "gewonnen mit {count} Stern",
    other: "gewonnen mit {count} Sternen",
  },
  "lost with {count} words solved": {
    one: "verloren mit {count} gelöstem Wort",
    other: "verloren mit {count} gelösten Wörtern",
  },
  "unfinished with {count} words solved": {
    one: "offen mit {count} gelöstem Wort",
    other: "offen mit {count} gelösten Wörtern",
  },
  "{name}: was {before}, and is now {after}.": "{name}: vorher {before}, jetzt {after}.",
  "Read {done} of {total}…": "{done} von {total} gelesen…",
  "Added {count} games.": {
    one: "{count} Spiel hinzugefügt.",
    other: "{count} Spiele hinzugefügt.",
  },
  "Updated {count} games.": {
    one: "{count} Spiel aktualisiert.",
    other: "{count} Spiele aktualisiert.",
  },
  "Nothing new.": "Nichts Neues.",
  "{count} games were here already.": {
    one: "{count} Spiel war schon da.",
    other: "{count} Spiele waren schon da.",
  },
  // screens/stats/screen.tsx
  "A streak counts each daily that you open on its own day and win within 48 hours.":
    "Zur Serie zählt jedes Tagesrätsel, das du an seinem Tag öffnest und binnen 48 Stunden gewinnst.",
  // screens/stats/transfer.tsx
  "Working…": "Einen Moment…",
  "Take it with you": "Zum Mitnehmen",
  "Your games are kept only on this device. Export them, then import the file on another, or in the terminal. Of a game played on both, the copy that was finished first counts, or else the one with more solved.":
    "Deine Spiele liegen nur auf diesem Gerät. Exportiere sie und importiere die Datei auf einem anderen oder im Terminal. Hast du ein Spiel auf beiden gespielt, zählt das zuerst beendete, sonst das weiter gelöste.",
  Import: "Importieren",
  // screens/themes/browser.tsx
  "One word, many meanings": "Ein Wort, viele Bedeutungen",
  Difficulty: "Schwierigkeit",
  "Surprise me": "Überrasch mich",
  "Find a theme": "Thema suchen",
  "No theme has that in its name.": "Kein Thema heißt so.",
  "{count} themes, with a new grid every time": {
    one: "{count} Thema, jedes Mal mit neuem Gitter",
    other: "{count} Themen, jedes Mal mit neuem Gitter",
  },
  // screens/themes/endless-play.tsx
  "There is no such theme.": "Dieses Thema gibt es nicht.",
  "Tangling the words…": "Wörter werden verknotet…",
  "Next puzzle": "Nächstes Rätsel",
  "Endless · {difficulty}": "Endlos · {difficulty}",
  // screens/today/game-words.ts
  "Wins by words found before the pull": "Siege nach gefundenen Wörtern vor dem Zug",
  None: "Keine",
  "{count} tries before the pull": {
    one: "{count} Versuch vor dem Zug",
    other: "{count} Versuche vor dem Zug",
  },
  "Wins by undos used": "Siege nach Rücknahmen",
  "{count} undos": { one: "{count} Rücknahme", other: "{count} Rücknahmen" },
  "Wins against par": "Siege im Vergleich zu Par",
  Par: "Par",
  "{count} attempts": { one: "{count} Versuch", other: "{count} Versuche" },
  // screens/today/habit.tsx
  "{count}-day streak": { one: "{count} Tag in Serie", other: "{count} Tage in Serie" },
  "All done. New puzzles in {minutes} min.": "Alles erledigt. Neue Rätsel in {minutes} Min.",
  "All done. New puzzles in {hours} h {minutes} min.":
    "Alles erledigt. Neue Rätsel in {hours} Std. {minutes} Min.",
  "{count} puzzles left today": {
    one: "Heute noch {count} Rätsel",
    other: "Heute noch {count} Rätsel",
  },
  // shell/app.tsx
  "Something went wrong. Your saved games are safe.":
    "Etwas ist schiefgegangen. Deine gespeicherten Spiele sind sicher.",
  // shell/more-screens.tsx
  "There is no such page.": "Diese Seite gibt es nicht.",
  // shell/offline.ts
  "WordTangle is open in another tab. Close that one, then update.":
    "WordTangle ist in einem anderen Tab offen. Schließe ihn und aktualisiere dann.",
  // shell/single-page.tsx
  "This page has no puzzle in it.": "Diese Seite enthält kein Rätsel.",
  "Your school’s site is not connected. Hand in your code at the end.":
    "Die Seite deiner Schule ist nicht verbunden. Gib am Ende deinen Code ab.",
  "In a tangle": "Verheddert",
  // ui/icon.tsx
  "{stars} of 3 stars": "{stars} von 3 Sternen",
  // ui/lazy.tsx
  Reload: "Neu laden",
  // ui/names.ts
  Easy: "Leicht",
  Medium: "Mittel",
  Hard: "Schwer",
  "easy|a difficulty": "leicht",
  "medium|a difficulty": "mittel",
  "hard|a difficulty": "schwer",
  // ui/page.tsx
  Home: "Startseite",
  // ui/waiting.tsx
  WordTangle: "WordTangle",
  // ui/warnings.tsx
  Dismiss: "Ausblenden",
  // screens/create/batch.ts
  "The limit is {limit} games at once. Hand them out one at a time, or shorten the list.":
    "Es gehen höchstens {limit} Spiele auf einmal. Verteile sie einzeln oder kürze die Liste.",
  // screens/create/class-dialog.tsx
  "The settings for a class were changed.": "Die Einstellungen für die Klasse wurden geändert.",
  "Your link is ready": "Dein Link ist fertig",
  "Share with a class": "Mit der Klasse teilen",
  "One link plays the {count} games in turn. Pupils type a name, and end with a code to hand in.": {
    one: "Ein Link öffnet das Spiel. Alle geben ihren Namen ein und erhalten am Ende einen Code zum Abgeben.",
    other:
      "Ein Link öffnet die {count} Spiele nacheinander. Alle geben ihren Namen ein und erhalten am Ende einen Code zum Abgeben.",
  },
  Hints: "Tipps",
  "Pupils may ask for help.": "Die Klasse darf sich Hilfe holen.",
  Skipping: "Auslassen",
  "A skipped word counts as missed.": "Ein ausgelassenes Wort gilt als nicht gefunden.",
  "Pupils see a list of the answers.": "Die Klasse sieht eine Liste der Antworten.",
  "Lower case": "Kleinbuchstaben",
  "Small letters, for young readers.": "Für alle, die gerade lesen lernen.",
  "Language of the buttons": "Sprache der Oberfläche",
  "Each pupil’s own": "Eigene",
  "Get the link": "Link erstellen",
  // screens/create/columns.tsx
  "(empty)": "(leer)",
  "Every cell is an answer": "Jede Zelle ist eine Antwort",
  "Which column has the answers?": "In welcher Spalte stehen die Antworten?",
  "Answer column": "Antwortspalte",
  "Clue column": "Fragenspalte",
  "None: suggest clues": "Keine: Fragen vorschlagen",
  // screens/create/download-dialog.tsx
  "Download {count} games": { one: "Herunterladen", other: "{count} Spiele herunterladen" },
  "Single pages, in a zip": "Einzelseiten als ZIP",
  "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.":
    "Läuft ohne Internet, etwa vom USB-Stick. Ein iPad kann sie nicht aus einer Mail öffnen.",
  "Game files, in a zip": "Spieldateien als ZIP",
  "Game file": "Spieldatei",
  "Plain text, to edit here later or play in the terminal. It holds no undo limit.":
    "Reiner Text, zum späteren Bearbeiten oder fürs Terminal. Die Zahl der Rücknahmen steht nicht darin.",
  "Picture of the game on show": "Bild des gezeigten Spiels",
  "Picture of the puzzle": "Bild des Rätsels",
  "Picture of its key": "Bild der Lösung",
  // screens/create/editing.ts
  "The list was changed in another tab, or in My lists.":
    "Die Liste wurde in einem anderen Tab oder in „Meine Listen“ geändert.",
  // screens/create/editor.tsx
  "Drop word lists or game files": "Wortlisten oder Spieldateien hier ablegen",
  // screens/create/game-views.tsx
  "New grids": "Neue Gitter",
  "New grids were made.": "Neue Gitter wurden erstellt.",
  "New grid": "Neues Gitter",
  "A new grid was made.": "Ein neues Gitter wurde erstellt.",
  "Players trace each answer through a grid of letters.":
    "Jede Antwort wird in einem Buchstabengitter verbunden.",
  Jumbles: "Wortsalate",
  "Each word is a small game of its own, to unscramble in few moves.":
    "Jedes Wort ist ein kleines Spiel und wird in wenigen Schritten entwirrt.",
  "New scrambles": "Alle neu mischen",
  "New scrambles were made.": "Die Wörter wurden neu gemischt.",
  "New scramble": "Neu mischen",
  "A new scramble was made.": "Das Wort wurde neu gemischt.",
  "Par {par}": "Par {par}",
  "From 3 to 12 words, and a hidden word that links them all.":
    "3 bis 12 Wörter und ein verstecktes Wort, das zu allen passt.",
  "The hidden word": "Das versteckte Wort",
  // screens/create/group-row.tsx
  "Add a word to {group}": "Wort zu {group} hinzufügen",
  "Add a word to this group": "Wort zu dieser Gruppe hinzufügen",
  "A week or unit was renamed.": "Eine Woche oder Einheit wurde umbenannt.",
  "No title": "Ohne Titel",
  "Week or unit": "Woche oder Einheit",
  // screens/create/hand-out.tsx
  "Hand out": "Verteilen",
  "All {count} games": { one: "Das eine Spiel", other: "Alle {count} Spiele" },
  "Only game {number}": "Nur Spiel {number}",
  Print: "Drucken",
  Download: "Download",
  "Copy {count} links": { one: "Link kopieren", other: "{count} Links kopieren" },
  // screens/create/how-it-was-read.tsx
  "Western European": "Westeuropäisch",
  "Central European": "Mitteleuropäisch",
  Cyrillic: "Kyrillisch",
  Greek: "Griechisch",
  Turkish: "Türkisch",
  Hebrew: "Hebräisch",
  Arabic: "Arabisch",
  Baltic: "Baltisch",
  Japanese: "Japanisch",
  "Simplified Chinese": "Chinesisch (vereinfacht)",
  "Traditional Chinese": "Chinesisch (traditionell)",
  Korean: "Koreanisch",
  Automatic: "Automatisch",
  "Read this way, the list lacks {count} words that you edited. They return if you choose as before.":
    {
      one: "So gelesen fehlt ein Wort, das du bearbeitet hast. Mit der vorigen Wahl kommt es zurück.",
      other:
        "So gelesen fehlen {count} Wörter, die du bearbeitet hast. Mit der vorigen Wahl kommen sie zurück.",
    },
  "Week or unit column": "Spalte für Woche oder Einheit",
  "Part of speech column": "Spalte für die Wortart",
  Encoding: "Kodierung",
  "The file does not say how its letters are stored. Which reads right?":
    "Die Datei verrät nicht, wie ihre Buchstaben gespeichert sind. Was sieht richtig aus?",
  // screens/create/left-out.tsx
  "{sheet}, line {line}": "{sheet}, Zeile {line}",
  "Line {line}": "Zeile {line}",
  "Word {number}": "Wort {number}",
  "{count} entries left out": {
    one: "{count} Eintrag weggelassen",
    other: "{count} Einträge weggelassen",
  },
  "Fix {place}": "{place} korrigieren",
  Fix: "Korrigieren",
  // screens/create/list-form.tsx
  Yes: "Ja",
  No: "Nein",
  "Read the list another way": "Liste anders lesen",
  "First row": "Erste Zeile",
  Header: "Kopfzeile",
  "A title": "Ein Titel",
  "A word": "Ein Wort",
  Separator: "Trennzeichen",
  "(a sign, or “tab”, “space” or “none”)": "(ein Zeichen oder „tab“, „space“ oder „none“)",
  "Between entries on one line": "Zwischen Einträgen einer Zeile",
  "(a sign, or “none”)": "(ein Zeichen oder „none“)",
  "Every second line is a clue": "Jede zweite Zeile ist eine Frage",
  "Headings begin weeks or units": "Überschriften beginnen Wochen oder Einheiten",
  Sheet: "Blatt",
  "Every sheet": "Alle Blätter",
  // screens/create/list-games.ts
  "{title} ({place} of {count})": "{title} ({place} von {count})",
  "Game {place} of {count}": "Spiel {place} von {count}",
  // screens/create/list-tools.tsx
  Lists: "Listen",
  "My lists": "Meine Listen",
  "New list": "Neue Liste",
  // screens/create/making-state.tsx
  "That did not work": "Das hat nicht geklappt",
  Stopped: "Angehalten",
  "Tangling your words…": "Deine Wörter werden verknotet…",
  "Your {count} puzzles are ready": {
    one: "Dein Rätsel ist fertig",
    other: "Deine {count} Rätsel sind fertig",
  },
  "Give the hidden word": "Gib das versteckte Wort an",
  "Add a word to begin": "Beginne mit einem Wort",
  "Games made": "Erstellte Spiele",
  "{done} of {total}": "{done} von {total}",
  Cancel: "Abbrechen",
  "Check how it was read": "Prüfe, wie gelesen wurde",
  "{count} clues to check": { one: "{count} Frage zu prüfen", other: "{count} Fragen zu prüfen" },
  "{count} warnings": { one: "{count} Warnung", other: "{count} Warnungen" },
  "{count} left out": { one: "{count} weggelassen", other: "{count} weggelassen" },
  // screens/create/more-options.tsx
  "The grid’s size was changed.": "Die Gittergröße wurde geändert.",
  "More options": "Mehr Optionen",
  "Words per game": "Wörter pro Spiel",
  "The words per game were changed.": "Die Zahl der Wörter pro Spiel wurde geändert.",
  Seed: "Zufallswert",
  "The seed was changed.": "Der Zufallswert wurde geändert.",
  "Grid size": "Gittergröße",
  Smallest: "Kleinste",
  Exact: "Genau",
  Width: "Breite",
  Height: "Höhe",
  Effort: "Aufwand",
  Normal: "Normal",
  "High: a tighter grid": "Hoch: engeres Gitter",
  "The effort was changed.": "Der Aufwand wurde geändert.",
  "Accents in the grid": "Akzente im Gitter",
  "Keep É, Ñ": "É, Ñ behalten",
  "Fold to E, N": "Zu E, N machen",
  "The accents were changed.": "Die Akzente wurden geändert.",
  "Language of the answers": "Sprache der Antworten",
  "Automatic: {language}": "Automatisch: {language}",
  "None in particular": "Keine bestimmte",
  "The language was changed.": "Die Sprache wurde geändert.",
  // screens/create/options.tsx
  Options: "Optionen",
  Title: "Titel",
  "The title was changed.": "Der Titel wurde geändert.",
  Game: "Spiel",
  "The game was changed.": "Das Spiel wurde geändert.",
  "Weeks or units": "Wochen oder Einheiten",
  "Games for each": "Getrennt",
  "All mixed": "Gemischt",
  "The grouping was changed.": "Die Gruppierung wurde geändert.",
  "The difficulty was changed.": "Die Schwierigkeit wurde geändert.",
  "Articles in the grid": "Artikel im Gitter",
  "Keep articles": "Behalten",
  "Leave them out": "Weglassen",
  "The articles were changed.": "Die Artikel wurden geändert.",
  "The number of undos was changed.": "Die Zahl der Rücknahmen wurde geändert.",
  "Hidden word for {group}": "Verstecktes Wort für {group}",
  "Hidden word": "Verstecktes Wort",
  "The word that links the rest": "Das Wort, das zu allen passt",
  "The hidden word was changed.": "Das versteckte Wort wurde geändert.",
  // screens/create/pager.tsx
  "Previous game": "Voriges Spiel",
  "Game {number} of {count}": "Spiel {number} von {count}",
  Page: "Seite",
  "Previous page": "Vorige Seite",
  "Next page": "Nächste Seite",
  "Page {number} of {count}": "Seite {number} von {count}",
  Part: "Teil",
  "Previous part": "Voriger Teil",
  "Next part": "Nächster Teil",
  "Part {number} of {count}": "Teil {number} von {count}",
  "of {count}": "von {count}",
  // screens/create/paste-box.tsx
  "Turn any word list into a puzzle": "Aus jeder Wortliste wird ein Rätsel",
  "Get a link to share and a worksheet to print. Nothing is uploaded.":
    "Du bekommst einen Link zum Teilen und ein Arbeitsblatt. Nichts wird hochgeladen.",
  "Paste your words": "Füge deine Wörter ein",
  "(clues are optional)": "(Fragen sind optional)",
  "comet - An icy visitor with a tail\norbit - The path of a moon\ngalaxy\neclipse":
    "Komet - Eisiger Gast mit Schweif\nOrbit - Die Bahn eines Mondes\nGalaxie - Millionen von Sternen",
  "Reading…": "Wird gelesen…",
  "Make my puzzle": "Rätsel erstellen",
  "Open a file": "Datei öffnen",
  Example: "Beispiel",
  "Takes Excel, Word and LibreOffice files, CSV, Quizlet and Anki exports, and WordTangle’s own links and game files.":
    "Liest Dateien aus Excel, Word und LibreOffice, CSV, Exporte aus Quizlet und Anki sowie Links und Spieldateien von WordTangle.",
  // screens/create/paste-rows.ts
  "Your list": "Deine Liste",
  "{count} words were pasted.": {
    one: "{count} Wort wurde eingefügt.",
    other: "{count} Wörter wurden eingefügt.",
  },
  // screens/create/play-test.tsx
  "Back to editing": "Weiter bearbeiten",
  "Play-test": "Testen",
  // screens/create/preview.tsx
  "A clue is missing": "Eine Frage fehlt",
  "Too long to hand out": "Zu lang zum Verteilen",
  "Word {number} needs a clue before it is handed out.":
    "Wort {number} braucht vor dem Verteilen eine Frage.",
  "Go to clue {number}": "Zu Frage {number}",
  // screens/create/print-dialog.tsx
  "These letters need this device’s own fonts. In the print window, choose “Save as PDF”.":
    "Diese Buchstaben brauchen die Schriften des Geräts. Wähle im Druckfenster „Als PDF speichern“.",
  "Print {count} games": { one: "Arbeitsblatt drucken", other: "{count} Spiele drucken" },
  Paper: "Papier",
  "Letter|the paper size": "Letter",
  "Answer key": "Lösungen",
  With: "Mit",
  Without: "Ohne",
  "Save PDF": "PDF speichern",
  "Making it…": "Wird erstellt…",
  "For a class": "Für die Klasse",
  "Scrambled words in place of the grid": "Schüttelwörter statt Gitter",
  "Different versions": "Verschiedene Versionen",
  "Language of the instructions": "Sprache der Anleitung",
  "QR code to play on a screen": "QR-Code zum Spielen am Bildschirm",
  "Each game": "Jedes Spiel",
  "Class link": "Klassenlink",
  // screens/create/senses-dialog.tsx
  noun: "Nomen",
  verb: "Verb",
  adjective: "Adjektiv",
  adverb: "Adverb",
  "Other senses of “{word}”": "Andere Bedeutungen von „{word}“",
  "Looking it up…": "Wird nachgeschlagen…",
  "There are none on offer. You can write a clue of your own.":
    "Es gibt keine. Du kannst selbst eine Frage schreiben.",
  "Pick one to use it as the clue.": "Wähle eine als Frage aus.",
  // screens/create/undoing.tsx
  History: "Verlauf",
  "The latest step is first. Undoing one also undoes those above it.":
    "Der neueste Schritt steht oben. Machst du einen rückgängig, gilt das auch für alle darüber.",
  Redo: "Wiederholen",
  // screens/create/use-reading.ts
  "The list was read another way.": "Die Liste wurde anders gelesen.",
  "Each file became a list. All {count} are in My lists.":
    "Aus jeder Datei wurde eine Liste. Alle {count} stehen in „Meine Listen“.",
  // screens/create/word-row.tsx
  Word: "Wort",
  "Word {number} was changed.": "Wort {number} wurde geändert.",
  "Leave empty for a suggestion": "Für Vorschlag leer lassen",
  "Clue {number}": "Frage {number}",
  "Clue {number} was changed.": "Frage {number} wurde geändert.",
  Suggested: "Vorschlag",
  "Left out. {reason}": "Weggelassen. {reason}",
  "Mark as checked: clue {number}": "Als geprüft markieren: Frage {number}",
  "Clue {number} was marked as checked.": "Frage {number} wurde als geprüft markiert.",
  "Mark as checked": "Als geprüft markieren",
  "Other senses: word {number}": "Andere Bedeutungen: Wort {number}",
  "Other senses": "Andere Bedeutungen",
  "Another sense was chosen for word {number}.":
    "Für Wort {number} wurde eine andere Bedeutung gewählt.",
  "Remove word {number}": "Wort {number} entfernen",
  "Its tie to the hidden word (optional)": "Verbindung zum versteckten Wort (optional)",
  "Tie {number} to the hidden word": "Verbindung {number} zum versteckten Wort",
  "The tie of word {number} was changed.": "Die Verbindung von Wort {number} wurde geändert.",
  // screens/create/word-table.tsx
  "A word was added.": "Ein Wort wurde hinzugefügt.",
  "“{word}” was removed.": "„{word}“ wurde entfernt.",
  "Word {number} was removed.": "Wort {number} wurde entfernt.",
  "Words and clues": "Wörter und Fragen",
  "This came ready made, so only its clues can be changed. To change its words, choose “{button}”.":
    "Dieses Spiel war schon fertig, darum lassen sich nur die Fragen ändern. Um die Wörter zu ändern, wähle „{button}“.",
  "Search {count} words": { one: "{count} Wort durchsuchen", other: "{count} Wörter durchsuchen" },
  "No.|number": "Nr.",
  "No word or clue matches.": "Kein Wort und keine Frage passt.",
  "Add a word": "Wort hinzufügen",
  "More words": "Mehr Wörter",
  // screens/library/backing-up.tsx
  "This browser is not storing your changes, perhaps because the device is full. Back them up before you close this page.":
    "Dieser Browser speichert deine Änderungen nicht, vielleicht ist das Gerät voll. Sichere sie, bevor du die Seite schließt.",
  "Back up now": "Jetzt sichern",
  "The backup holds {count} lists.": {
    one: "Die Sicherung enthält {count} Liste.",
    other: "Die Sicherung enthält {count} Listen.",
  },
  "Keep them safe": "Sicher aufbewahren",
  "Your lists are only in this browser, which may clear them. A backup holds every list with its grids and its pupils’ names and results. Restoring one replaces nothing.":
    "Deine Listen liegen nur in diesem Browser und können dort gelöscht werden. Eine Sicherung enthält jede Liste mit ihren Gittern sowie Namen und Ergebnissen der Klasse. Beim Wiederherstellen wird nichts ersetzt.",
  "Back up": "Sichern",
  Restore: "Wiederherstellen",
  "{count} lists were restored.": {
    one: "{count} Liste wiederhergestellt.",
    other: "{count} Listen wiederhergestellt.",
  },
  "{count} lists were here already.": {
    one: "{count} Liste war schon da.",
    other: "{count} Listen waren schon da.",
  },
  "There were {count} problems.": {
    one: "Es gab {count} Problem.",
    other: "Es gab {count} Probleme.",
  },
  // screens/library/deleted-lists.tsx
  "Deleted lists ({count})": "Gelöschte Listen ({count})",
  "They are erased {days} days after you delete them.":
    "Sie werden {days} Tage nach dem Löschen endgültig entfernt.",
  "Bring back {name}": "{name} zurückholen",
  "Bring back": "Zurückholen",
  "Erase them now": "Jetzt endgültig löschen",
  "Erase the deleted lists?": "Listen endgültig löschen?",
  "Their words, grids and pupils’ results go for good. This cannot be undone.":
    "Ihre Wörter, Gitter und Ergebnisse sind dann für immer weg. Das lässt sich nicht rückgängig machen.",
  "Keep them": "Behalten",
  Erase: "Endgültig löschen",
  // screens/library/list-item.tsx
  "{count} words · {date}": { one: "{count} Wort · {date}", other: "{count} Wörter · {date}" },
  "From a backup": "Aus einer Sicherung",
  "Kept from another tab": "Aus einem anderen Tab",
  "More for {name}": "Mehr zu {name}",
  "“{name}” was renamed.": "„{name}“ wurde umbenannt.",
  "{title} (copy)": "{title} (Kopie)",
  "“{name}” was deleted.": "„{name}“ wurde gelöscht.",
  Duplicate: "Duplizieren",
  Delete: "Löschen",
  Rename: "Umbenennen",
  // screens/library/screen.tsx
  "Search {count} lists": { one: "{count} Liste durchsuchen", other: "{count} Listen durchsuchen" },
  "A title, a word or a clue": "Titel, Wort oder Frage",
  "Every list that you make in Create is kept here.":
    "Hier steht jede Liste, die du unter „Erstellen“ anlegst.",
  "No list matches.": "Keine Liste passt.",
  "More lists": "Mehr Listen",
  // screens/library/search.ts
  "A list that cannot be opened": "Eine Liste, die sich nicht öffnen lässt",
  "Untitled list": "Liste ohne Titel",
  // screens/create/by-hand/drawing-board.tsx
  "The grid that you are making": "Dein Gitter",
  // screens/create/by-hand/screen.tsx
  "Edit the grid": "Gitter bearbeiten",
  "{word} was pinned.": "{word} wurde fixiert.",
  "{word} was unpinned.": "{word} ist nicht mehr fixiert.",
  "Row {row}, column {column} is now {letter}.":
    "In Zeile {row}, Spalte {column} steht jetzt {letter}.",
  "A tile was unpinned.": "Ein Feld ist nicht mehr fixiert.",
  "Choose a word, then drag or tap out a new path for it. The other words move out of its way.":
    "Wähle ein Wort und zieh oder tippe einen neuen Weg dafür. Die anderen Wörter machen Platz.",
  "Choose a tile, and give it a letter.": "Wähle ein Feld und gib ihm einen Buchstaben.",
  "Pinned.": "Fixiert.",
  "Unpin {word}": "{word} freigeben",
  "Pin {word}": "{word} fixieren",
  Tool: "Werkzeug",
  "Draw a path": "Weg zeichnen",
  "Change a tile": "Feld ändern",
  "Arrow keys move, Enter picks a tile, Backspace steps back, and a letter changes the tile.":
    "Pfeiltasten bewegen, Enter wählt ein Feld, die Rücktaste geht zurück, und ein Buchstabe ändert das Feld.",
  "The grid was resized.": "Die Gittergröße wurde geändert.",
  "Flagged.": "Mit Warnung.",
  // screens/create/by-hand/tools.tsx
  "{word} has a second path, at row {row}, column {column}.":
    "{word} hat einen zweiten Weg, in Zeile {row}, Spalte {column}.",
  "A rude word runs through row {row}, column {column}.":
    "Durch Zeile {row}, Spalte {column} läuft ein anstößiges Wort.",
  Letter: "Buchstabe",
  "A tile holds one letter.": "Auf ein Feld passt ein Buchstabe.",
  Unpin: "Freigeben",
  Pin: "Fixieren",
  // screens/create/by-hand/use-sketch.ts
  "{word} was in the way, and is no longer pinned.":
    "{word} war im Weg und ist nicht mehr fixiert.",
  "The grid is {width} × {height}, to make room.":
    "Das Gitter misst jetzt {width} × {height}, damit alles passt.",
  "There is no room for that. Make the grid larger.":
    "Dafür ist kein Platz. Vergrößere das Gitter.",
  // screens/create/hand-out.tsx
  Embed: "Einbetten",
  // screens/files/served.tsx
  "Those games are no longer being served.": "Diese Spiele werden nicht mehr bereitgestellt.",
  // screens/share/embed-dialog.tsx
  "Embed in a web page": "In eine Webseite einbetten",
  "Kind of HTML": "Art des HTML",
  "With a script": "Mit Skript",
  "Plain frame": "Nur Frame",
  "The puzzle sizes itself to fit the page.": "Das Rätsel passt seine Größe der Seite an.",
  "For sites that remove scripts. The height is fixed.":
    "Für Seiten, die Skripte entfernen. Die Höhe ist fest.",
  "Byline (optional)": "Autorenzeile (optional)",
  "HTML to paste": "HTML zum Einfügen",
  "Copy HTML": "HTML kopieren",
  "WordTangle is running on this computer, so this HTML works only here.":
    "WordTangle läuft auf diesem Computer, darum funktioniert dieses HTML nur hier.",
};

export const messages: Messages = {
  "input.out-of-range": ({ quantity, least, most, value }) =>
    `${QUANTITIES[quantity]} muss eine ganze Zahl von ${least} bis ${most} sein, nicht ${value}.`,
  "input.too-long": ({ caption, characters, limit }) =>
    `${CAPTIONS[caption]} hat ${number(characters)} Zeichen; erlaubt sind ${number(limit)}.`,
  "input.bad-language": ({ language }) =>
    `„${language}“ ist kein Sprachcode wie de, tr oder nl-BE.`,
  "input.bad-lengths": ({ answer, lengths }) =>
    `${answer} lässt sich nicht in Wörter mit ${lengths.join(", ")} Buchstaben teilen.`,
  "move.game-over": () => "Das Spiel ist vorbei.",
  "move.unknown": ({ move }) => `${move} gibt es in diesem Spiel nicht.`,
  "move.off-grid": () => "Dort endet das Gitter.",
  "move.tile-in-use": () => "Dieses Feld ist schon benutzt.",
  "move.not-a-neighbor": () => "Wähle ein Feld über, unter oder neben dem letzten.",
  "move.guess-full": () =>
    "Das Wort ist voll, aber falsch. Geh zurück und probier einen anderen Weg.",
  "move.no-such-letter": ({ letter }) => `Neben dem letzten Feld ist kein ${letter} frei.`,
  "move.ambiguous-letter": ({ letter, directions }) =>
    `Welches ${letter}: ${or(directions.map((way) => WAYS[way]))}?`,
  "move.word-length": ({ letters, word }) =>
    `Die Antwort hat ${nLetters(letters)}, also ist es nicht „${word}“.`,
  "move.no-such-word": ({ begun, word }) => `Von ${begun} führt kein Weg zu ${word}.`,
  "move.start-tile": () => "Das Startfeld lässt sich nicht zurücknehmen.",
  "move.bad-hint": () => "Der Tipp zeigt auf kein freies Feld.",
  "move.hints-off": () => "In diesem Set gibt es keine Tipps.",
  "move.skipping-off": () => "In diesem Spiel kannst du nichts auslassen.",
  "move.nothing-to-undo": () => "Es gibt nichts zurückzunehmen.",
  "move.no-such-operation": ({ operations }) =>
    `Nach diesen Regeln darfst du ${and(operations.map((each) => OPERATIONS[each]))}.`,
  "move.no-such-position": ({ last }) => `Die Stellen gehen von 0 bis ${last}.`,
  "move.breaks-rules": ({ number, cause }) =>
    `Schritt ${number} verstößt gegen die Regeln. ${say(cause)}`,
  "move.cannot-replay": ({ number, cause }) =>
    `Schritt ${number} lässt sich nicht nachspielen. ${say(cause)}`,
  "tangle.won": ({ words, undos, hints }) =>
    `Gewonnen! ${nWords(words)} entwirrt, mit ${nUndos(undos)} und ${nHints(hints)}.`,
  "tangle.gave-up": () => "Du hast aufgegeben, das Spiel ist verloren.",
  "tangle.skipped": ({ answer }) => `Ausgelassen: Das Wort war ${answer}.`,
  "tangle.must-skip": () => "Sackgasse, und keine Rücknahmen mehr. Lass dieses Wort aus.",
  "tangle.finished": ({ answer, found, words }) =>
    `${answer ? `Ausgelassen: Das Wort war ${answer}. ` : ""}Du hast ${found} von ${plural(words, { one: "# Wort", other: "# Wörtern" })} gefunden.`,
  "tangle.out-of-undos": ({ letter }) => `Verloren: ${letter} hatte keine Rücknahmen mehr.`,
  "tangle.stuck-wrong": ({ guess, letter }) =>
    `Verloren: ${guess} ist falsch, und ${letter} hat keine Rücknahmen mehr.`,
  "tangle.stuck-dead-end": ({ letter }) =>
    `Verloren: Sackgasse, und ${letter} hat keine Rücknahmen mehr.`,
  "tangle.hint-next": ({ direction, letter }) => `Tipp: Geh nach ${WAYS[direction]} zum ${letter}.`,
  "tangle.hint-back": ({ tiles, affordable }) =>
    `Tipp: Nimm ${tiles} Buchstaben zurück. ${affordable ? "Deine Rücknahmen reichen." : "So viele Rücknahmen hast du nicht mehr."}`,
  "tangle.hint-unknown": () =>
    "Kein Tipp: Die Suche hat keinen Weg gefunden und wurde abgebrochen.",
  "tangle.correct": ({ answer }) => `${answer} ist richtig!`,
  "tangle.wrong": ({ guess }) => `${guess} ist es nicht. Geh zurück und probier einen anderen Weg.`,
  "tangle.dead-end": () => "Sackgasse. Geh zurück und probier einen anderen Weg.",
  "tangle.score": ({ solved, rounds, undos, hints }) =>
    `${solved}/${rounds} · ${nUndos(undos)} · ${nHints(hints)}`,
  "grid.empty": () => "Das Gitter hat keine Felder.",
  "grid.too-large": ({ width, height, limit }) =>
    `Das Gitter misst ${width} × ${height}; erlaubt ist ${limit} × ${limit}.`,
  "grid.ragged": () => "Die Zeilen des Gitters sind nicht gleich lang.",
  "grid.bad-letter": ({ letter }) => `„${letter}“ kann nicht auf einem Feld stehen.`,
  "rounds.none": () => "Das Spiel hat keine Runden.",
  "rounds.too-many": ({ count, limit }) =>
    `Das Spiel hat ${nRounds(count)}; erlaubt sind ${limit}.`,
  "answer.empty": () => "Die Antwort ist leer.",
  "answer.too-short": ({ least }) => `Eine Antwort braucht mindestens ${least} Buchstaben.`,
  "answer.too-long": ({ letters, limit }) =>
    `Die Antwort hat ${nLetters(letters)}; erlaubt sind ${limit}.`,
  "answer.bad-letter": ({ letter }) => `„${letter}“ kann nicht auf einem Feld stehen.`,
  "answer.repeats-line": ({ line }) => `Wort und Frage stehen schon in Zeile ${line}.`,
  "answer.twice-in-game": () => "Das Spiel hat dieses Wort schon, mit einer anderen Frage.",
  "answer.repeats-entry": ({ entry }) => `Wort und Frage stehen schon in Eintrag ${entry}.`,
  "answer.starts-outside": ({ answer, column, row, width, height, slip }) =>
    `${answer} beginnt in Spalte ${column}, Zeile ${row}, außerhalb des Gitters von ${width} × ${height}.${advice(slip)}`,
  "answer.starts-wrong": ({ answer, column, row, found, first, slip }) =>
    `${answer} beginnt in Spalte ${column}, Zeile ${row}, doch dort steht ${found} statt ${first}.${advice(slip)}`,
  "answer.letter-missing": ({ answer, letter }) =>
    `${answer} lässt sich nicht verbinden: Im Gitter fehlt ${letter}.`,
  "answer.no-path": ({ answer, column, row, slip }) =>
    `${answer} lässt sich ab Spalte ${column}, Zeile ${row} nicht ohne schräge Schritte verbinden.${advice(slip)}`,
  "answer.search-gave-up": ({ answer, column, row, steps }) =>
    `Die Suche nach ${answer} ab Spalte ${column}, Zeile ${row} wurde nach ${number(steps)} Schritten abgebrochen; ob es einen Weg gibt, ist offen.`,
  "generator.too-many-entries": ({ entries, limit }) =>
    `Die Liste hat ${number(entries)} Einträge; erlaubt sind ${number(limit)}.`,
  "generator.no-fit": ({ width, height, fits }) =>
    `Die Wörter passen nicht in ${width} × ${height}, aber in ${fits.width} × ${fits.height}.`,
  "generator.no-filler": () => "Auf einem Feld ergäbe jeder Buchstabe ein anstößiges Wort.",
  "jumble.won": (end) => `„${end.solution}“ gelöst! ${effort(end)}.${scrambling(end)}`,
  "jumble.lost": (end) =>
    `Nicht gelöst: ${effort(end)}. Das Wort war „${end.solution}“.${scrambling(end)}`,
  "jumble.score": (end) =>
    `${end.won ? nAttempts(end.attempts) : "nicht gelöst"} · ${target(end) && `${target(end)} · `}${nHints(end.hints)}`,
  "jumble.hint-letter": ({ letter, position }) =>
    `Tipp: Wähle zuerst das „${letter}“ an Stelle ${position}.`,
  "jumble.hint-step": ({ step, proved, operations }) =>
    `Tipp: ${step.i} und ${step.j} ${OPERATIONS[step.op]}. ${proved ? "Der kürzeste Weg" : "Der beste gefundene Weg"} braucht ${nSteps(operations)}.`,
  "jumble.other-word": ({ word }) =>
    `Gut gesehen: „${word}“ gibt es, aber hier ist ein anderes Wort versteckt.`,
  "jumble.no-hint": () => "Das Spiel ist vorbei, darum gibt es keinen Tipp.",
  "jumble.empty": () => "Ein Wortsalat braucht mindestens einen Buchstaben.",
  "jumble.too-long": ({ letters, limit }) =>
    `Das Wort hat ${nLetters(letters)}; im Wortsalat sind ${limit} erlaubt.`,
  "jumble.bad-letter": ({ letter }) => `„${letter}“ kann nicht in einem Wortsalat stehen.`,
  "jumble.not-anagrams": ({ scrambled, solution, extraInScrambled, extraInSolution }) =>
    `„${scrambled}“ und „${solution}“ sind keine Anagramme: Sie unterscheiden sich in ${and(extraInScrambled.concat(extraInSolution))}.`,
  "jumble.other-letters": ({ letters }) =>
    `„${letters}“ hat nicht die Buchstaben des gesuchten Wortes.`,
  "jumble.unscramblable": ({ word }) => `${word} lässt sich nicht spielbar mischen.`,
  "jumble.no-words": () => "Es gibt keine Wörter für einen Wortsalat.",
  "jumble.cannot-scramble": ({ draws, maxLetters }) =>
    `Kein Wort mit bis zu ${maxLetters} Buchstaben ließ sich mischen (${nAttempts(draws)}); es braucht zwei verschiedene Buchstaben.`,
  "jumble.no-scramble": ({ word, par }) =>
    `Für ${word === null ? "diese Wörter" : `„${word}“`} fand sich keine Mischung mit bewiesenem Par von mindestens ${par}.`,
  "dictionary.no-short-word": ({ maxLetters, shortest }) =>
    `Das Wörterbuch hat kein Wort mit bis zu ${maxLetters} Buchstaben; das kürzeste hat ${shortest}.`,
  "set.empty": () => "Ein Set braucht mindestens ein Spiel.",
  "set.too-many-games": ({ games, limit }) => `Das Set hat ${games} Spiele; erlaubt sind ${limit}.`,
  "set.too-many-words": ({ words, limit }) =>
    `Das Set hat ${nWords(words)}; erlaubt sind ${limit}.`,
  "set.no-name": () => "Gib zuerst deinen Namen ein.",
  "set.long-name": ({ limit }) => `Ein Name darf höchstens ${limit} Zeichen haben.`,
  "set.run-misfit": () => "Der gespeicherte Stand passt nicht zu diesem Set.",
  "thread.found": ({ answer, wordsLeft }) => `${answer} gefunden. ${toGo(wordsLeft)}`,
  "thread.pulled": ({ thread, wordsLeft }) => `Ja, der Faden ist ${thread}! ${toGo(wordsLeft)}`,
  "thread.wrong-pull": ({ word, pullsLeft }) =>
    `${word} ist nicht der Faden. ${plural(pullsLeft, { one: "Noch # Zug.", other: "Noch # Züge." })}`,
  "thread.hint": ({ place, clue, letter, row, column }) =>
    `Tipp: Buchstabe ${place} ${clue === null ? "des Fadens" : `von Antwort ${clue + 1}`} ist das ${letter} in Zeile ${row + 1}, Spalte ${column + 1}.`,
  "thread.won": ({ thread, hidden }) =>
    `Gewonnen! Du hast ${thread} ${hidden === 0 ? "zum Schluss gezogen" : `gezogen, als noch ${plural(hidden, { one: "# Wort versteckt war", other: "# Wörter versteckt waren" })}`}.`,
  "thread.lost": ({ gaveUp, thread }) =>
    `${gaveUp ? "Du hast aufgegeben" : "Keine Züge mehr"}. Der Faden war ${thread}.`,
  "thread.score": ({ won, hidden, hints, wrongPulls }) =>
    `${won ? `Gezogen, ${nWords(hidden)} noch versteckt` : "Nicht gelöst"} · ${nHints(hints)} · ${plural(wrongPulls, { one: "# falscher Zug", other: "# falsche Züge" })}`,
  "thread.too-short": () => "Verbinde mindestens zwei Felder.",
  "thread.bad-path": () =>
    "Der Weg geht nach oben, unten, links oder rechts und nutzt kein Feld doppelt.",
  "thread.not-on-board": ({ word }) => `${word} lässt sich im Gitter nicht verbinden.`,
  "thread.not-an-answer": ({ word }) => `${word} passt zu keiner Frage.`,
  "thread.already-found": ({ word }) => `${word} hast du schon gefunden.`,
  "thread.already-pulled": ({ word }) => `${word} hast du schon probiert, das kostet dich nichts.`,
  "thread.near-miss": ({ word }) =>
    `Fast! Probier ${word} mit anderer Endung. Das kostet dich nichts.`,
  "thread.clue-not-open": ({ clue }) => `Frage ${clue + 1} ist nicht offen.`,
  "thread.hint-too-soon": () => "Zum Faden gibt es erst einen Tipp, wenn nur noch er fehlt.",
  "thread.all-marked": () => "Alle Felder sind schon markiert. Folge den Markierungen.",
  "thread.word-count": ({ fewest, most, count }) =>
    `Ein Faden braucht ${fewest} bis ${most} Wörter mit Frage, nicht ${count}.`,
  "thread.word-twice": ({ answer }) => `${answer} kommt in diesem Faden zweimal vor.`,
  "thread.no-path": ({ answer }) => `${answer} lässt sich nicht ohne schräge Schritte verbinden.`,
  "thread.many-paths": ({ answer }) =>
    `${answer} darf nur einen Weg haben, doch das Gitter erlaubt mehrere.`,
  "thread.spare-tile": ({ letter, column, row }) =>
    `Das ${letter} in Spalte ${column}, Zeile ${row} gehört zu keinem Wort.`,
  "thread.is-the-thread": ({ answer }) => `${answer} ist der Faden und bekommt darum keine Frage.`,
  "thread.cannot-lay": ({ answer }) =>
    `In keinem Gitter hat ${answer} genau einen Weg. Entferne es oder die Wörter, in denen es steckt.`,
  "library.newer": ({ version }) => `Das stammt aus Version ${version}. ${UPDATE}`,
  "library.too-large": ({ megabytes }) =>
    `Die Sicherung wäre größer als die erlaubten ${megabytes} MB.`,
  "library.cannot-open": ({ cause }) => `Die Liste lässt sich nicht öffnen. ${say(cause)}`,
  "library.not-a-code": () => "Das ist kein Code eines Sets oder Ergebnisses.",
  "backup.not-one": () => "Das ist keine Sicherung von WordTangle-Listen.",
  "backup.list-skipped": ({ cause }) => `Eine Liste wurde übersprungen. ${say(cause)}`,
  "backup.cut-short": ({ lists }) => `Die Datei ist unvollständig. Erwartete Listen: ${lists}.`,
  "file.problems": ({ file, problems }) =>
    problems.map((each) => `${file}${each.line ? `:${each.line}` : ""}: ${say(each)}`).join("\n"),
  "data.not-json": () => "Das ist kein vollständiges JSON.",
  "data.not-ours": () => "Das stammt nicht von WordTangle.",
  "data.missing-field": ({ field }) => `Das Feld ${field} fehlt.`,
  "data.wrong-field": ({ field }) => `Das Feld ${field} hat einen ungültigen Wert.`,
  "data.unknown-field": ({ field }) => `Diese Version kennt das Feld ${field} nicht. ${UPDATE}`,
  "data.unknown-game": ({ kind }) => `Diese Version kennt das Spiel „${kind}“ nicht. ${UPDATE}`,
  "data.mark-pile": ({ limit }) => `Ein Buchstabe trägt mehr als die erlaubten ${limit} Zeichen.`,
  "save.too-large": ({ megabytes }) =>
    `Der Spielstand ist größer als die erlaubten ${megabytes} MB.`,
  "save.newer": ({ version }) => `Das wurde mit Version ${version} gespeichert. ${UPDATE}`,
  "save.unknown-move": ({ number }) => `Schritt ${number} gehört nicht zu diesem Spiel.`,
  "share.too-large": ({ megabytes }) => `Der Code ist größer als die erlaubten ${megabytes} MB.`,
  "share.damaged": () =>
    "Der Code ist beschädigt oder unvollständig. Kopiere noch einmal den ganzen Link.",
  "share.not-a-code": () => "Das ist kein Link oder Code von WordTangle.",
  "share.newer": ({ version }) => `Der Code stammt aus Version ${version}. ${UPDATE}`,
  "share.unplayable": ({ cause }) => `Das geteilte Rätsel ist nicht spielbar. ${say(cause)}`,
  "share.bad-address": () => "Die Adresse der App muss mit https:// oder http:// beginnen.",
  "share.no-slot": () => "Die Seite hat keinen Platz für ein Rätsel.",
  "daily.not-a-date": ({ text, example }) => `„${text}“ ist kein Datum wie ${example}.`,
  "daily.too-early": ({ date, first }) =>
    `Für ${date} gibt es kein Tagesrätsel: Sie beginnen am ${first}.`,
  "daily.not-out": ({ date }) => `Das Tagesrätsel für ${date} ist noch nicht erschienen.`,
  "theme.unknown": ({ theme, themes }) =>
    `Das Thema „${theme}“ gibt es nicht. Es gibt ${and(themes)}.`,
  "game-file.only-comments": () => "Die Datei enthält nur Kommentare und leere Zellen.",
  "game-file.no-header": ({ found }) =>
    `Erwartet sind Breite, Höhe und Runden, etwa 4,3,2, doch da steht „${found}“.`,
  "game-file.header-too-small": ({ field, value }) =>
    `${FIELDS[field]} ist ${value}, muss aber mindestens 1 sein.`,
  "game-file.header-too-large": ({ field, value, limit }) =>
    `${FIELDS[field]} ist ${value}; erlaubt ist höchstens ${limit}.`,
  "game-file.row-short": ({ letters, width }) =>
    `Diese Zeile hat ${letters} Buchstaben, doch die Breite ist ${width}.`,
  "game-file.row-long": ({ letters, width }) =>
    `Diese Zeile hat ${letters} Buchstaben, doch die Breite ist ${width}; der Rest wird ignoriert.`,
  "game-file.bad-tile": ({ column, codePoint }) =>
    `In Spalte ${column} steht ${codePoint}, das auf keinem Feld stehen kann.`,
  "game-file.grid-short": ({ rows, height }) =>
    `Das Gitter endet nach Zeile ${rows}, doch die Höhe ist ${height}.`,
  "game-file.bad-round": ({ found, height }) =>
    `Erwartet ist Antwort,Frage,Spalte,Zeile, die letzten beiden als ganze Zahlen, doch da steht „${found}“.${height ? ` Falls das eine Gitterzeile ist, ist die Höhe nicht ${height}.` : ""}`,
  "game-file.rounds-missing": ({ declared, found }) =>
    `Die Kopfzeile nennt ${nRounds(declared)}, doch die Datei hat ${found}.`,
  "game-file.lines-ignored": ({ declared, lines }) =>
    `Die Kopfzeile nennt ${nRounds(declared)}. Ab hier ignorierte Zeilen: ${lines}.`,
  "game-file.title-too-long": ({ limit }) =>
    `Der Titel hat mehr als die erlaubten ${number(limit)} Zeichen.`,
  "game-file.bad-word": ({ found }) => `Erwartet ist Antwort,Frage, doch da steht „${found}“.`,
  "game-file.stray-link": ({ link }) =>
    `Die Verbindung „${link}“ beginnt nicht mit Antwort und Doppelpunkt und wird ignoriert.`,
  "game-file.stray-phrase": ({ phrase }) =>
    `Der Ausdruck „${phrase}“ passt zu keiner Antwort und wird ignoriert.`,
  "progress.not-saving": ({ cause }) =>
    `Dein Stand wird nicht gespeichert, aber du kannst weiterspielen. ${say(cause)}`,
  "progress.save-skipped": ({ key, cause }) =>
    `Der Spielstand ${key} bleibt erhalten, wurde aber übersprungen. ${say(cause)}`,
  "progress.cannot-read": ({ cause }) => `Der Stand lässt sich nicht lesen: ${say(cause)}`,
  "progress.cannot-store": ({ cause }) => `Der Stand lässt sich nicht speichern: ${say(cause)}`,
  "export.too-large": ({ megabytes }) =>
    `Die Spiele passen nicht in eine Datei von ${megabytes} MB, und mehr lässt sich nicht importieren.`,
  "import.save-skipped": ({ cause }) => `Dieser Spielstand wurde übersprungen. ${say(cause)}`,
  "import.too-many-copies": ({ limit }) =>
    `Von diesem Rätsel gibt es schon die erlaubten ${limit} verschiedenen Kopien.`,
  "import.too-many-problems": ({ limit }) =>
    `Das Lesen wurde nach ${limit} fehlerhaften Zeilen beendet.`,
  "import.cut-short": ({ saves }) =>
    `Die Datei ist unvollständig. Erwartete Spielstände: ${number(saves)}.`,
  "import.no-saves": () => "Die Datei enthält keinen lesbaren WordTangle-Spielstand.",
  "qr.too-long": ({ limit, bytes }) =>
    `In einen QR-Code passen ${number(limit)} Bytes, das hier hat ${number(bytes)}.`,
  "set.not-a-code": () => "Das ist kein Link oder Code eines WordTangle-Sets.",
  "set.newer": ({ version }) => `Das stammt aus Version ${version}. ${UPDATE}`,
  "set.other-run": () => "Der gespeicherte Stand gehört zu einem anderen Set.",
  "result.damaged": () =>
    "Ein Ergebniscode ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken.",
  "result.newer": ({ version }) => `Ein Ergebniscode stammt aus Version ${version}. ${UPDATE}`,
  "result.foreign": ({ name }) => `Das Ergebnis von „${name}“ gehört zu einem anderen Set.`,
  "result.too-much-text": ({ characters, codes }) =>
    `Gelesen werden höchstens ${number(characters)} Zeichen und ${number(codes)} Codes.`,
  "text.too-large": ({ megabytes }) => `Die Datei ist größer als die erlaubten ${megabytes} MB.`,
  "text.other-format": ({ format }) =>
    `Das ist ${FORMATS[format]}. Speichere den Inhalt als CSV oder reinen Text.`,
  "text.binary": () => "Das ist eine Binärdatei, kein Text.",
  "text.damaged": () => "Das ist eine Binärdatei oder beschädigter UTF-16-Text.",
  "text.empty": () => "Die Datei ist leer.",
  "text.too-many-marks": ({ limit }) =>
    `In dieser Zeile trägt ein Buchstabe mehr als die erlaubten ${limit} Zeichen.`,
  "list.other-format": ({ format }) =>
    `Das ist ${FORMATS[format]}, keine Liste als CSV oder reiner Text.`,
  "list.too-many-entries": ({ limit }) =>
    `Die Liste hat mehr als die erlaubten ${number(limit)} Einträge.`,
  "list.no-words": ({ first }) =>
    `Die Liste hat keine brauchbaren Wörter.${first ? ` In Zeile ${first.line} steht „${first.text}“: ${say(first.cause)}` : ""}`,
  "list.no-such-column": ({ wanted, columns }) =>
    `Die Spalte „${wanted}“ gibt es nicht. Ab 1 gezählt hat die Liste ${and(columns.map(columnName))}.`,
  "list.column-used-twice": ({ column }) =>
    `Spalte ${columnName(column)} kann nicht zugleich Antworten und Fragen enthalten.`,
  "list.ambiguous-columns": ({ columns, hold }) =>
    `Die Spalten ${and(columns.map(columnName))} enthalten ${hold === "words" ? "Wörter" : "längere Texte"}; unklar ist, wo die Antworten stehen.`,
  "list.wrong-encoding": ({ encoding }) => `Die Datei ist nicht in ${encoding} kodiert.`,
  "list.no-such-sheet": ({ wanted, sheets }) =>
    `Das Blatt „${wanted}“ gibt es nicht. Blätter der Datei: ${and(sheets) || "keine"}.`,
  "list.office-damaged": () =>
    "Die Datei ist beschädigt oder unvollständig. Öffne sie und speichere sie neu.",
  "list.office-unknown": () =>
    "Diese ZIP-Datei ist keine lesbare Tabelle und kein Dokument. Speichere die Liste als .xlsx, .ods, .docx oder CSV.",
  "list.office-locked": () =>
    "Das ist eine alte Excel- oder Word-Datei, oder sie hat ein Passwort. Speichere sie ohne Passwort als .xlsx, .docx oder CSV.",
  "list.office-too-large": ({ megabytes }) =>
    `Entpackt ist die Datei größer als die erlaubten ${megabytes} MB.`,
  "list.row-empty": () => "Die Zeile hat keine Antwort.",
  "list.row-comment": () => "Eine Zeile, die mit „#“ beginnt, ist ein Kommentar.",
  "list.row-too-long": ({ limit }) =>
    `Die Zeile hat mehr als die erlaubten ${number(limit)} Zeichen.`,
  "list.row-heading": () => "Die Zeile sieht wie eine Überschrift aus.",
  "list.row-remark": () => "Die Zeile sieht wie eine Notiz aus, nicht wie ein Eintrag.",
  "list.row-above-header": () => "Die Zeile steht über der Kopfzeile.",
  "list.row-repeats-header": () => "Die Zeile wiederholt die Kopfzeile.",
  "list.row-total": () => "Die Zeile sieht wie eine Tabellensumme aus.",
  "list.row-outside-table": () => "Der Absatz steht außerhalb der Tabelle.",
  "list.answer-no-letters": () => "Die Antwort hat keine Buchstaben.",
  "list.answer-has-sign": ({ sign }) =>
    `Die Antwort enthält „${sign}“, und das ist kein Buchstabe.`,
  "list.answer-garbled": () =>
    "Die Antwort hat beim Speichern Buchstaben verloren. Speichere die Datei als UTF-8.",
  "list.encoding": ({ encoding, sample }) =>
    `Die Datei wurde als ${encoding} gelesen: „${sample}“.`,
  "list.language": () => "Die Antworten wurden als Türkisch gelesen, darum wird i zu İ und ı zu I.",
  "list.separator-missing": ({ separator }) =>
    `Das Trennzeichen „${separator}“ kommt in der Liste nicht vor.`,
  "list.entries-split": ({ separator }) =>
    `Die Zeilen wurden bei jedem „${separator}“ in Einträge geteilt.`,
  "list.title": ({ line, text }) => `Zeile ${line}, „${text}“, wurde als Titel gelesen.`,
  "list.header": ({ line, text }) => `Zeile ${line}, „${text}“, wurde als Kopfzeile gelesen.`,
  "list.alternate-lines": () => "Jede zweite Zeile wurde als Frage zur Zeile davor gelesen.",
  "list.side-by-side": () => "Aus jeder Zeile wurden mehrere Einträge gelesen.",
  "list.answer-column": ({ column, why }) =>
    `Die Antworten stammen aus Spalte ${columnName(column)}, ${REASONS[why]}.`,
  "list.clue-column": ({ column, why }) =>
    `Die Fragen stammen aus Spalte ${columnName(column)}, ${REASONS[why]}.`,
  "list.no-clue-column": () => "Keine Spalte wurde für Fragen genutzt.",
  "list.on-sheet": ({ sheet, cause }) => `Blatt „${sheet}“: ${say(cause)}`,
  "list.some-folded": ({ line, text, word }) =>
    `Ohne Akzente wird Ñ zu N, was ein anderes Wort ergeben kann: In Zeile ${line} wird „${text}“ zu ${word}.`,
  "list.some-shortened": ({ line, text, word, more }) =>
    `Klammern und Alternativen kommen nicht ins Gitter: In Zeile ${line} wird „${text}“ zu ${word}${more ? ` (weitere Fälle: ${more})` : ""}.`,
  "clue-gives-answer": ({ word }) => `Die Frage zu ${word} enthält die Antwort.`,
  "clue-empty": ({ word }) => `${word} hat keine Frage.`,
  "clue-suggested": ({ word }) => `Die Frage zu ${word} ist ein Vorschlag. Prüfe sie vorher.`,
  "answer-shortened": ({ text, word }) =>
    `Ein Teil von „${text}“ kommt nicht ins Gitter; dort steht ${word}.`,
  "enye-folded": ({ text, word }) =>
    `Ohne Akzente wird „${text}“ zu ${word}, was ein anderes Wort sein kann.`,
  "encoding-unsure": ({ candidates }) =>
    `Die Kodierung der Datei ist unklar. Möglich ist ${or(candidates.map((each) => `${each.encoding} („${each.sample}“)`))}; die erste wurde genutzt.`,
  "language-unsure": () =>
    "Manche Antworten sehen türkisch aus. Ohne Angabe der Sprache werden i und ı beide zu I.",
  "separator-unsure": ({ split }) =>
    split
      ? "Jede Zeile wurde in Antwort und Frage geteilt. Falls es keine Fragen gibt, wähle kein Trennzeichen."
      : "Die meisten Antworten haben mehrere Wörter. Falls die Zeilen auch Fragen enthalten, gib das Trennzeichen an; es darf ein Leerzeichen sein.",
  "letters-lost": ({ column }) =>
    `Spalte ${columnName(column)} hat beim Speichern ihre Buchstaben verloren. Speichere die Datei als UTF-8.`,
  "numbers-unused": ({ column }) =>
    `Spalte ${columnName(column)} enthält Zahlen und wurde nicht für Fragen genutzt.`,
  "sheet-left-out": ({ sheet, cause }) =>
    `„${sheet}“ wurde weggelassen. ${cause ? say(cause) : "Es sieht nicht wie eine Wortliste aus."}`,
  "sheet.bad-versions": ({ most, versions }) =>
    `Die Zahl der Versionen muss eine ganze Zahl von 1 bis ${most} sein, nicht ${versions}.`,
  "sheet.too-many": ({ sheets, limit }) =>
    `Diese Versionen ergäben ${number(sheets)} Blätter; erlaubt sind ${number(limit)}.`,
  "sheet.bad-locale": ({ locale }) => `„${locale}“ ist kein Sprachcode wie de oder pt-BR.`,
  "sheet.no-wording": ({ locale, locales }) =>
    `Für „${locale}“ gibt es keine Arbeitsblätter, darum sind die Überschriften englisch. Verfügbar: ${and(locales)}.`,
  "sheet.in-puzzle": ({ number, title, cause }) =>
    `${number ? `Rätsel ${number}` : "Rätsel"}${title && ` „${title}“`}: ${say(cause)}`,
  "sheet.link-too-long": ({ characters }) =>
    `Der Link ist mit ${number(characters)} Zeichen zu lang zum Scannen, darum hat das Blatt keinen QR-Code. Nimm weniger Wörter oder kürzere Fragen.`,
  "sheet.versions-repeat": () =>
    "Diese Wörter lassen sich nur auf wenige Arten legen, darum ähneln sich manche Versionen.",
  "font.cannot-shape": ({ text }) => `Die Schrift kann „${text}“ nicht richtig setzen.`,
  "font.missing-character": ({ character, place, number }) =>
    `Der Schrift fehlt „${character}“ (${PLACES[place]}${number ? ` ${number}` : ""}).`,
  "create.no-word": () => "Zu dieser Frage fehlt das Wort.",
  "create.word-is-link": () => "Das ist ein Link und kein Wort.",
  "create.no-hidden-word": () => "Für diese Woche oder Einheit fehlt noch das versteckte Wort.",
  "create.list-is-link": () =>
    "Das ist ein Link und keine Wortliste. Öffne ihn, kopiere die Wörter und füge sie hier ein.",
  "create.list-is-backup": () =>
    "Das ist eine Sicherung. Öffne „Meine Listen“ und wähle „Wiederherstellen“.",
  "create.clues-offline": () =>
    "Die Vorschläge für Fragen sind noch nicht auf diesem Gerät. Geh online oder gib jedem Wort eine Frage.",
  "create.pdf-offline": () =>
    "Für das erste PDF brauchst du eine Verbindung. Wähle stattdessen „Drucken“.",
  "create.repeats-word": ({ number }) => `Wort und Frage sind dieselben wie bei Wort ${number}.`,
};

export const lessons: LessonWords = {
  tangle: {
    grid: ["EIN", "RSE", "TAE"],
    rounds: [
      { answer: "EIS", hint: "Gefrorenes Wasser", column: 0, row: 0 },
      { answer: "SEE", hint: "Größer als ein Teich", column: 1, row: 1 },
    ],
  },
  jumble: {
    swap: {
      scrambled: "dunh",
      solution: "hund",
      task: "Tippe auf das D und dann auf das H, um sie zu tauschen.",
    },
    move: {
      scrambled: "mblue",
      solution: "blume",
      task: "Wähle unten „Schieben“ und tippe auf das M und das U.",
    },
    bump: {
      scrambled: "tengar",
      solution: "garten",
      task: "Wähle unten „Drehen“ und tippe auf das G und das T.",
    },
    sort: {
      scrambled: "imfl",
      solution: "film",
      task: "Wähle unten „Sortieren“ und tippe auf den ersten und den letzten Buchstaben.",
    },
  },
  thread: {
    grid: ["BAHO", "MUZL", "RATS", ".HAU"],
    words: [
      { answer: "BAUM", clue: "Hat Stamm und Äste", link: "Baumhaus" },
      { answer: "HOLZ", clue: "Daraus macht man Bretter", link: "Holzhaus" },
      { answer: "RAT", clue: "Ein guter ist teuer", link: "Rathaus" },
    ],
    thread: "HAUS",
  },
};

export const sheet: Sheet = {
  example: ["E", "I", "S", "N"],
  worksheet: "Arbeitsblatt",
  answerKey: "Lösungen",
  name: "Name",
  date: "Datum",
  puzzleOf: "Rätsel {number} von {total}",
  pageOf: "Seite {number} von {total}",
  version: "Version {number}",
  wordBank: "Wortspeicher",
  scanToPlay: "Scannen und spielen",
  tangleInstruction:
    "Beginne bei der Nummer der Frage. Geh nach oben, unten, links oder rechts. Nutze pro Wort kein Feld doppelt.",
  threadInstruction:
    "Verbinde jede Antwort im Gitter. Geh nach oben, unten, links oder rechts und nutze pro Wort kein Feld doppelt. Wörter teilen sich Felder. Ein Wort ohne Frage ist noch versteckt: der Faden, der zu allen passt.",
  scrambleInstruction: "Ordne die Buchstaben und schreib die Antwort in die Kästchen.",
  scrambleTitle: "Schüttelwörter",
  thread: "Der Faden",
  threadIs: "Der Faden ist {word}.",
  gridPart: "Teil {number} von {total}: Zeilen {top}–{bottom}, Spalten {left}–{right}",
  keyLegend: "Jeder Weg beginnt am schwarzen Punkt und folgt den Pfeilen.",
  pathStart: "Ab Zeile {row}, Spalte {column}",
  noPath: "Kein Weg eingezeichnet: Die Suche wurde abgebrochen.",
  tileStarts: {
    one: "Auf Feld {mark} beginnt Frage {clues}.",
    other: "Auf Feld {mark} beginnen die Fragen {clues}.",
  },
  andMore: { one: "{title} und {count} weiteres", other: "{title} und {count} weitere" },
};
