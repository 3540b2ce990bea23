// Model-written.
import { and, number, or, plural, say } from "../ui/grammar.ts";
import type { LessonWords, Messages, Phrases, Sheet } from "../ui/language-file.ts";

export const name = "Español";
export const direction = "ltr";

const nWords = (count: number) => plural(count, { one: "# palabra", other: "# palabras" });
const nLetters = (count: number) => plural(count, { one: "# letra", other: "# letras" });
const nHints = (count: number) => plural(count, { one: "# pista", other: "# pistas" });
const nUndos = (count: number) => plural(count, { one: "# retroceso", other: "# retrocesos" });
const nAttempts = (count: number) => plural(count, { one: "# intento", other: "# intentos" });
const nRounds = (count: number) => plural(count, { one: "# ronda", other: "# rondas" });
const toGo = (count: number) =>
  count === 0
    ? "Solo queda el hilo."
    : plural(count, { one: "Falta # palabra.", other: "Faltan # palabras." });

const WAYS = { north: "norte", east: "este", south: "sur", west: "oeste" };
const OPERATIONS = { swap: "cambiar", move: "mover", bump: "rotar", sort: "ordenar" };
const CAPTIONS = { title: "El título", hint: "La definición", clue: "La definición" };
const FIELDS = { width: "El ancho", height: "El alto", rounds: "El número de rondas" };
const QUANTITIES = {
  undos: "El número de retrocesos",
  "words-per-game": "El número de palabras por juego",
  width: "El ancho",
  height: "El alto",
  letters: "El máximo de letras",
  transformations: "El número de transformaciones",
  operation: "El código de una operación",
  position: "Una posición",
  "random-range": "El rango de un número al azar",
};
const REASONS = {
  asked: "como pediste",
  name: "por su nombre",
  "single-words": "que parece tener palabras sueltas",
  "first-words": "la primera con palabras",
  "fewer-numerals": "porque otra tiene valores que no son palabras",
  "reads-as-clues": "que parece tener definiciones",
  nearest: "la más cercana con texto",
};
const FORMATS = {
  zip: "un archivo comprimido o de oficina",
  "old-office": "un archivo de Excel o Word",
  pdf: "un PDF",
  "rich-text": "texto enriquecido",
  json: "JSON",
  markup: "HTML o XML",
  game: "un archivo de juego",
};
const PLACES = {
  title: "el título",
  answer: "la respuesta",
  clue: "la definición",
  link: "el vínculo",
  row: "la fila",
  headings: "los encabezados",
};
const UPDATE = "actualiza WordTangle para abrirlo.";

type Values<Code extends keyof Messages> = Parameters<NonNullable<Messages[Code]>>[0];

const columnName = (column: Values<"numbers-unused">["column"]) =>
  column.name ? `${column.number} («${column.name}»)` : `${column.number}`;
const advice = (slip: Values<"answer.no-path">["slip"]) =>
  slip
    ? ` La columna y la fila se cuentan desde 0, en ese orden: prueba ${slip.column},${slip.row}.`
    : "";
const target = ({ par, bestFound }: { par: number | null; bestFound: number | null }) =>
  par !== null ? `par ${par}` : bestFound === null ? "" : `mejor hallado ${bestFound}`;
const effort = (end: Values<"jumble.won">) =>
  `${nAttempts(end.attempts)}${target(end) && ` (${target(end)})`}${end.hints ? `, con ${nHints(end.hints)}` : ""}`;
const scrambling = ({ transformations }: Values<"jumble.won">) =>
  transformations === null
    ? ""
    : plural(transformations, {
        one: " Se mezcló con # transformación.",
        other: " Se mezcló con # transformaciones.",
      });

export const phrases: Phrases = {
  // games/common/confirm.tsx
  "Keep playing": "Seguir jugando",
  // games/common/controls.tsx
  Undo: "Deshacer",
  Hint: "Pista",
  "Give up": "Rendirse",
  "Give up?": "¿Te rindes?",
  "You will see the solution, and can try the lesson again.":
    "Verás la solución y podrás repetir la lección.",
  "The game will count as lost, and you will see the solution.":
    "La partida contará como perdida y verás la solución.",
  "Show the solution": "Ver la solución",
  // games/common/phrases.ts
  "{count} letters ({lengths})": {
    one: "1 letra ({lengths})",
    other: "{count} letras ({lengths})",
  },
  "{count} letters": { one: "1 letra", other: "{count} letras" },
  // games/common/result.tsx
  "That’s it!": "¡Eso es!",
  "Here is the solution": "Esta es la solución",
  "Not this time": "Otra vez será",
  "You got there!": "¡Lo lograste!",
  "Nicely done!": "¡Muy bien!",
  "Flawless!": "¡Impecable!",
  "Nothing to solve": "Nada que resolver",
  Result: "Resultado",
  // games/grid/answers.tsx
  "The path of {answer}": "El camino de {answer}",
  "The path of every answer": "Los caminos de todas las respuestas",
  ", missed|read out after an answer": ", sin acertar",
  "Row {row}, column {column}.": "Fila {row}, columna {column}.",
  "The search for its path gave up.": "Se abandonó la búsqueda de su camino.",
  "Pick an answer to see its clue and its path alone.":
    "Elige una respuesta para ver solo su definición y su camino.",
  // games/grid/letter-grid.tsx
  "Letter {number}, the last so far.": "Letra {number}, la última por ahora.",
  "No tile.": "Casilla vacía.",
  "Letter {number}.": "Letra {number}.",
  "north {letter}": "norte {letter}",
  "east {letter}": "este {letter}",
  "south {letter}": "sur {letter}",
  "west {letter}": "oeste {letter}",
  "Row {row}, column {column}. Neighbours: {neighbours}":
    "Fila {row}, columna {column}. Vecinas: {neighbours}",
  // games/jumble/entry.tsx
  Jumble: "Jumble",
  "Daily Jumble": "Jumble del día",
  "Solve it in {par}": "Resuélvelo en {par}",
  // games/jumble/jumble-board.tsx
  "Find the phrase": "Descubre la frase",
  "Find the {letters}-letter word": "Descubre la palabra de {letters} letras",
  "Looking for the shortest way…": "Buscando el camino más corto…",
  "Preview: {move}": "Vista previa: {move}",
  Clue: "Definición",
  attempts: "intentos",
  "best found": "mejor hallado",
  par: "par",
  hints: "pistas",
  "Letters. Clue: {clue}, {size}: {letters}": "Letras. Definición: {clue}, {size}: {letters}",
  "That was only a preview. Tap the letter to play it.":
    "Solo era una vista previa. Toca la letra para jugarla.",
  "Picked {letter}.": "Has elegido {letter}.",
  "Par: {par}.": "Par: {par}.",
  "The arrow keys go along the letters, and Enter picks one. Tab leads to the operations. Backspace undoes.":
    "Las flechas recorren las letras e Intro elige una. Tab lleva a las operaciones. La tecla de borrar deshace.",
  "Attempts: {attempts}.": "Intentos: {attempts}.",
  "More help": "Más ayuda",
  // games/jumble/jumble-ending.tsx
  Review: "Repasar",
  "Reviewing your moves…": "Repasando tus jugadas…",
  "Previous step": "Paso anterior",
  "Start|of a review": "Inicio",
  "Step {step} of {steps}": "Paso {step} de {steps}",
  "Next step": "Paso siguiente",
  "Your moves": "Tus jugadas",
  "A shortest way": "Lo más corto",
  "Best found": "Mejor hallado",
  "No moves": "Sin jugadas",
  "no closer": "no acerca",
  // games/jumble/lessons.ts
  "Make {word} in one go": "Forma {word} de una vez",
  "A lesson counts for nothing, so have another go.": "Las lecciones no cuentan: prueba otra vez.",
  "Not quite. Undo takes you back.": "Casi. Con Deshacer vuelves atrás.",
  "Jumble: swap": "Jumble: cambiar",
  "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.":
    "El par es el mínimo de operaciones que resuelve un Jumble. Iguálalo sin pistas y gana tres estrellas.",
  "Jumble: move": "Jumble: mover",
  "A move carries one letter past the others, however far.":
    "Al mover, una letra salta a las demás, por lejos que vaya.",
  "Jumble: bump": "Jumble: rotar",
  "One bump shifts every letter, so look for a word that is only out of step.":
    "Rotar desplaza todas las letras: busca una palabra que solo esté corrida.",
  "Jumble: sort": "Jumble: ordenar",
  "Under the sort rules, sort takes the place of bump. You are ready to play.":
    "Con las reglas de ordenar, se ordena en vez de rotar. Ya puedes jugar.",
  // games/jumble/operations.tsx
  click: "clic",
  Shift: "Mayús",
  "Ctrl or ⌘": "Ctrl o ⌘",
  Operation: "Operación",
  // games/jumble/rack.tsx
  "position {at}, hinted": "posición {at}, con pista",
  "position {at}": "posición {at}",
  // games/jumble/use-picking.ts
  "Put {letter} back.": "Soltaste la {letter}.",
  "No letter is picked.": "No hay ninguna letra elegida.",
  "Hints are off in this game.": "Esta partida no tiene pistas.",
  // games/jumble/wording.ts
  swap: "cambiar",
  "The two letters trade places.": "Las dos letras intercambian su sitio.",
  "move|a Jumble operation": "mover",
  "The first letter jumps to the second’s place, and the others close the gap.":
    "La primera letra salta al sitio de la segunda, y las demás cierran el hueco.",
  bump: "rotar",
  "The whole word slides, wrapping round, until the first letter is in the second’s place.":
    "Toda la palabra gira hasta que la primera letra ocupa el sitio de la segunda.",
  "sort|a Jumble operation": "ordenar",
  "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.":
    "El tramo se ordena: de la A a la Z si lo eliges hacia delante, y de la Z a la A si lo eliges hacia atrás.",
  "Swap {first} and {second}": "Cambiar {first} y {second}",
  "Move {first} to {second}": "Mover {first} a {second}",
  "Bump {first} to {second}": "Rotar {first} hasta {second}",
  "Sort from {first} to {second}": "Ordenar de {first} a {second}",
  "Hint: pick the {letter} first.": "Pista: elige primero la {letter}.",
  "The shortest route from here takes {count} operations.": {
    one: "El camino más corto desde aquí es de 1 operación.",
    other: "El camino más corto desde aquí es de {count} operaciones.",
  },
  "The best route found from here takes {count} operations.": {
    one: "El mejor camino hallado desde aquí es de 1 operación.",
    other: "El mejor camino hallado desde aquí es de {count} operaciones.",
  },
  "Hint: {move}.": "Pista: {move}.",
  "Pick the second letter, or hold it to preview.":
    "Elige la segunda letra, o mantenla pulsada para probar.",
  "Pick two letters, or drag one.": "Elige dos letras o arrastra una.",
  "Pick two letters to swap them. Find the word in as few attempts as you can.":
    "Elige dos letras para intercambiarlas. Descubre la palabra con pocos intentos.",
  "Pick two letters again. The buttons below can shift many letters in one attempt.":
    "Elige otras dos letras. Los botones de abajo mueven muchas en un solo intento.",
  // games/tangle/advice.ts
  north: "norte",
  east: "este",
  south: "sur",
  west: "oeste",
  "the gold one": "la dorada",
  "Which {letter}: {ways}? Keep typing, or pick a marked tile.":
    "¿Qué {letter}: {ways}? Sigue escribiendo o elige una ficha marcada.",
  "Took back {letter}. Undos left for {letter}: {left}.":
    "Quitaste la {letter}. Retrocesos para la {letter}: {left}.",
  "Careful: {letter} has no undos left.": "Cuidado: a la {letter} no le quedan retrocesos.",
  "The gold {letter} starts the answer. Tap its next letter: up, down, left or right.":
    "La respuesta empieza en la {letter} dorada. Toca la siguiente letra: arriba, abajo o a un lado.",
  "Spell the answer from the gold tile: up, down, left or right.":
    "Forma la respuesta desde la ficha dorada: arriba, abajo o a los lados.",
  "Start at the new gold tile. Tiles from other words can be used again.":
    "Empieza en la nueva ficha dorada. Puedes repetir fichas de otras palabras.",
  "Keep going. A path can turn, but never go diagonally.":
    "Sigue. El camino puede girar, pero nunca ir en diagonal.",
  "Wrong way? Tap the last tile to take it back.":
    "¿Te equivocaste? Toca la última ficha para quitarla.",
  "Wrong way? Tap the last tile to take it back. Each letter has only a few undos.":
    "¿Te equivocaste? Toca la última ficha para quitarla. Cada letra tiene pocos retrocesos.",
  // games/tangle/clue-card.tsx
  "{letters}, {filled} of {size}": "{letters}, {filled} de {size}",
  "Guess: {guess}, incomplete": "Intento: {guess}, incompleto",
  "Guess: {guess}, correct": "Intento: {guess}, correcto",
  "Guess: {guess}, incorrect": "Intento: {guess}, incorrecto",
  "Word {word} of {words} · {size}": "Palabra {word} de {words} · {size}",
  // games/tangle/entry.tsx
  "Daily WordTangle": "WordTangle del día",
  "{count} words to trace": { one: "1 palabra que trazar", other: "{count} palabras que trazar" },
  // games/tangle/lessons.ts
  "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.":
    "Cada letra tiene pocos retrocesos para toda la partida. Si los agotas, pierdes: piensa la respuesta antes de trazarla.",
  "The words were {word} and {other}. A lesson counts for nothing.":
    "Las palabras eran {word} y {other}. Las lecciones no cuentan.",
  "Tiles can be used again. Try dragging through this word.":
    "Las fichas se pueden repetir. Prueba a arrastrar por esta palabra.",
  "Keep going, or tap the last tile to undo it.": "Sigue, o toca la última ficha para quitarla.",
  "The gold {first} starts the word. Tap the {second} beside it.":
    "La {first} dorada empieza la palabra. Toca la {second} de al lado.",
  "Paths can turn, but never go diagonally. Now the {third}.":
    "El camino puede girar, pero nunca ir en diagonal. Ahora la {third}.",
  "Wrong way? Tap the last tile to undo it.":
    "¿Te equivocaste? Toca la última ficha para quitarla.",
  "Trace a word": "Traza una palabra",
  // games/tangle/tally.tsx
  Undos: "Retrocesos",
  "Undos left per letter": "Retrocesos que quedan por letra",
  "Undos left: {each} per letter": "Retrocesos: {each} por letra",
  "Undos left: {fewer} others {each}": "Retrocesos: {fewer} las demás {each}",
  "{count} solved": { one: "1 resuelta", other: "{count} resueltas" },
  "Solved words": "Palabras resueltas",
  // games/tangle/tangle-board.tsx
  "A choice.": "Una opción.",
  "Hinted.": "Con pista.",
  "Next clue: {clue}.": "Siguiente definición: {clue}.",
  "Type letters or use the arrow keys. Shift and an arrow looks around. Backspace undoes.":
    "Escribe o usa las flechas. Con Mayús y una flecha exploras. La tecla de borrar deshace.",
  "Type letters, or look around with the arrow keys and pick with Enter. Backspace undoes.":
    "Escribe, o explora con las flechas y elige con Intro. La tecla de borrar deshace.",
  "The ? key gives a hint.": "La tecla ? da una pista.",
  "Letters. Clue: {clue}, {size}": "Letras. Definición: {clue}, {size}",
  "This undo loses the game": "Si deshaces, pierdes la partida",
  "{letter} has no undos left.": "A la {letter} no le quedan retrocesos.",
  "Undo and lose": "Deshacer y perder",
  // games/tangle/tangle-ending.tsx
  Answers: "Respuestas",
  // games/tangle/use-input.ts
  "No free {letter} comes next.": "No hay ninguna {letter} libre al lado.",
  "A word is checked once it is full. Backspace takes a letter back.":
    "La palabra se comprueba al completarla. La tecla de borrar quita una letra.",
  // games/thread/clues.tsx
  "Clue {number}: {clue}, {size}.": "Definición {number}: {clue}, {size}.",
  Clues: "Definiciones",
  "What links them all? Trace it.": "¿Qué las une a todas? Trázalo.",
  "Found|answers": "Encontradas",
  // games/thread/entry.tsx
  Thread: "Hilo",
  "Daily Thread": "Hilo del día",
  "Find the link": "Halla el vínculo",
  "6 clues, 1 secret": "6 palabras, 1 secreto",
  "Only the thread is left": "Solo queda el hilo",
  // games/thread/lessons.ts
  "A daily has six clues. Pull with three words still hidden, and no help, for three stars.":
    "El del día tiene seis definiciones. Tira con tres palabras aún ocultas, y sin ayuda, para ganar tres estrellas.",
  "The thread was {thread}. A lesson counts for nothing.":
    "El hilo era {thread}. Las lecciones no cuentan.",
  "That’s the thread! Now clear the board.": "¡Ese es el hilo! Ahora despeja el tablero.",
  "Three wrong pulls lose. Try {thread}, from the {letter} in the bottom row.":
    "Con tres tirones fallidos pierdes. Prueba {thread}, desde la {letter} de la última fila.",
  "Trace {word}, from the top left. Paths turn, but never go diagonally.":
    "Traza {word} desde arriba a la izquierda. El camino gira, pero nunca va en diagonal.",
  "Tiles that no word needs fall away. Now solve another clue.":
    "Las fichas que sobran se caen. Ahora resuelve otra definición.",
  "Which word can follow both answers? Trace it, then press Pull the thread.":
    "¿Qué palabra puede seguir a las dos respuestas? Trázala y pulsa Tirar del hilo.",
  "Only the thread is left. Trace it to finish.": "Solo queda el hilo. Trázalo para terminar.",
  "Pull a thread": "Tira de un hilo",
  // games/thread/pull-dialog.tsx
  "Is {word} the thread?": "¿Es {word} el hilo?",
  "If it is": "Si lo es",
  "If not": "Si no",
  "You lose": "Pierdes",
  "{count} pulls left": { one: "Queda 1 tirón", other: "Quedan {count} tirones" },
  "Not yet": "Aún no",
  "Pull it": "Tirar",
  // games/thread/thread-board.tsx
  "Solve a clue, and trace its answer. It can start anywhere.":
    "Resuelve una definición y traza la respuesta. Puede empezar en cualquier ficha.",
  "One more word is hidden here, with no clue: the thread that links all the answers.":
    "Hay otra palabra oculta, sin definición: el hilo que une todas las respuestas.",
  "Guessed the link? Trace it and pull. The earlier you dare, the more stars.":
    "¿Ya ves el vínculo? Trázalo y tira. Cuanto antes te atrevas, más estrellas.",
  "First trace the word that you think links the answers.":
    "Traza primero la palabra que crees que une las respuestas.",
  "If it is the thread, pull it.": "Si es el hilo, tira de él.",
  "Cleared.": "Borrado.",
  "Letters.": "Letras.",
  "Hinted as letter {number}.": "Señalada como letra {number}.",
  "Type a word, or pick a tile with Enter and go on with the arrow keys. Shift and Enter pulls the word, Backspace backs up and Escape clears.":
    "Escribe una palabra, o elige una ficha con Intro y sigue con las flechas. Mayús e Intro tira de la palabra, la tecla de borrar retrocede y Escape lo borra todo.",
  "Worth {stars} of 3 stars. {left} of {pulls} pulls left.":
    "Vale {stars} de 3 estrellas. Tirones restantes: {left} de {pulls}.",
  "Pull the thread": "Tirar del hilo",
  "last pull": "último tirón",
  "{count} pulls": { one: "1 tirón", other: "{count} tirones" },
  // games/thread/thread-ending.tsx
  "The thread": "El hilo",
  "Links|between the thread and each answer": "Vínculos",
  // platform/files.ts
  "The single page is not on this device yet. Go online to get it.":
    "La página única aún no está en este dispositivo. Conéctate para obtenerla.",
  // platform/library.ts
  "This browser will not keep your draft or your lists, so a reload loses them.":
    "Este navegador no guardará tu borrador ni tus listas: se perderán al recargar.",
  "A list was changed in two tabs at once. Both versions are in My lists.":
    "Una lista se cambió en dos pestañas a la vez. Las dos versiones están en Mis listas.",
  "Your earlier draft could not be added to My lists yet. It is still stored.":
    "Tu borrador anterior aún no se pudo añadir a Mis listas. Sigue guardado.",
  // platform/open-daily.ts
  "That daily is not out yet.": "Ese reto del día aún no ha salido.",
  // platform/print-png.ts
  "The picture is too large.": "La imagen es demasiado grande.",
  // platform/progress.ts
  "That game is not saved on this device.": "Esa partida no está guardada en este dispositivo.",
  // platform/schedule.ts
  "That day’s puzzles are not on this device yet. Go online to get them.":
    "Los retos de ese día aún no están en este dispositivo. Conéctate para obtenerlos.",
  rerun: "repetido",
  // platform/workers/remote.ts
  "Part of WordTangle could not be loaded. Check your connection.":
    "No se pudo cargar una parte de WordTangle. Revisa tu conexión.",
  // screens/archive/calendar.tsx
  "Previous month": "Mes anterior",
  "Next month": "Mes siguiente",
  // screens/archive/day-card.tsx
  Play: "Jugar",
  // screens/archive/screen.tsx
  "The archive is empty: dailies begin on {first}.":
    "El archivo está vacío: los retos del día empiezan el {first}.",
  Archive: "Archivo",
  "Only a daily that you open on its own day, and win within 48 hours, adds to a streak.":
    "Un reto solo suma a la racha si lo abres en su día y lo ganas en 48 horas.",
  "Key to the calendar": "Leyenda del calendario",
  // screens/archive/standing.tsx
  Won: "Ganado",
  Lost: "Perdido",
  Begun: "Empezado",
  "Not played": "Sin jugar",
  // screens/challenge/comparison.tsx
  "{count} words unsolved": {
    one: "1 palabra sin resolver",
    other: "{count} palabras sin resolver",
  },
  "{count} hints": { one: "1 pista", other: "{count} pistas" },
  "You beat your friend!": "¡Ganaste a tu rival!",
  "Your friend wins this one.": "Esta vez gana tu rival.",
  "It’s a tie!": "¡Empate!",
  You: "Tú",
  Friend: "Rival",
  // screens/challenge/score-to-beat.tsx
  "Your friend’s score": "La puntuación de tu rival",
  "To beat": "Marca a batir",
  // screens/files/open-files.tsx
  "{count} words": { one: "1 palabra", other: "{count} palabras" },
  "Open game files": "Abrir archivos de juego",
  "Pick one or more game files, or drop them here. They stay on this device.":
    "Elige uno o más archivos de juego, o suéltalos aquí. No salen de este dispositivo.",
  "Choose files": "Elegir archivos",
  "{playable} of {count} files can be played.": {
    one: "Se puede jugar {playable} de 1 archivo.",
    other: "Archivos que se pueden jugar: {playable} de {count}.",
  },
  "A game file": "Un archivo de juego",
  "Width, height and rounds; the grid; then each answer with its hint, start column and start row, counted from 0. Or {link}.":
    "Ancho, alto y rondas; la cuadrícula; y cada respuesta con su definición, columna y fila de inicio, contadas desde 0. O {link}.",
  "make a puzzle from a word list": "crea un juego con una lista de palabras",
  "Play {count} games": { one: "Jugar 1 partida", other: "Jugar {count} partidas" },
  "This file cannot be played.": "Este archivo no se puede jugar.",
  "Play {name} earlier": "Jugar {name} antes",
  "Remove {name}": "Quitar {name}",
  "Undos per letter": "Retrocesos por letra",
  Unlimited: "Sin límite",
  // screens/files/queue.tsx
  "This is not a queue of games.": "Esto no es una serie de partidas.",
  "Next game": "Siguiente partida",
  "All results": "Todos los resultados",
  "Game {number} of {games}": "Partida {number} de {games}",
  Results: "Resultados",
  "{won} of {games} won": "Ganadas: {won} de {games}",
  "Open more files": "Abrir más archivos",
  // screens/home/home.tsx
  Themes: "Temas",
  "New Jumble": "Nuevo Jumble",
  Stats: "Estadísticas",
  Create: "Crear",
  "Open files": "Abrir archivos",
  "How to play": "Cómo jugar",
  Settings: "Ajustes",
  "Update WordTangle": "Actualizar WordTangle",
  "The dailies are in English.": "Los retos del día están en inglés.",
  More: "Más",
  "New here? {link}": "¿Primera vez? {link}",
  "Learn in a minute": "Aprende en un minuto",
  // screens/home/keep-safe.tsx
  "Keeping your games": "Conserva tus partidas",
  "This browser may erase your games if you stay away.":
    "Este navegador puede borrar tus partidas si tardas en volver.",
  "Export them to be safe.": "Expórtalas por seguridad.",
  "This browser may erase your games if you stay away: Safari does so after seven days.":
    "Este navegador puede borrar tus partidas si tardas en volver: Safari lo hace a los siete días.",
  "Install WordTangle, or export them, to keep them.":
    "Instala WordTangle o expórtalas para conservarlas.",
  "Export them to be safe. You can then add WordTangle to your Home Screen, and import them there.":
    "Expórtalas por seguridad. Después puedes añadir WordTangle a tu pantalla de inicio e importarlas allí.",
  Install: "Instalar",
  Export: "Exportar",
  "Got it": "Entendido",
  // screens/home/returning.tsx
  Resume: "Seguir",
  // screens/home/unfinished.tsx
  Unfinished: "Sin terminar",
  "Put away {title}": "Apartar {title}",
  "Show all {games}": "Ver las {games}",
  "Put away ({games})": "Apartadas ({games})",
  "Bring back {title}": "Recuperar {title}",
  // screens/learn/learn.tsx
  "How to play · {lesson} of {lessons}": "Cómo jugar · {lesson} de {lessons}",
  "Skip this lesson": "Saltar esta lección",
  "Try again": "Repetir",
  "Next lesson": "Siguiente lección",
  "Today’s puzzles": "Retos de hoy",
  // screens/link/screen.tsx
  "Opening the puzzle…": "Abriendo el juego…",
  // screens/new-jumble/screen.tsx
  "A short, everyday word, two operations from solved.":
    "Una palabra corta y común, a dos operaciones de la solución.",
  "Six or seven letters, three operations from solved.":
    "Seis o siete letras, a tres operaciones de la solución.",
  "A long, less familiar word, at least four operations from solved.":
    "Una palabra larga y menos común, a cuatro operaciones o más de la solución.",
  "Set the length and the scrambling yourself.": "Elige tú la longitud y la mezcla.",
  "Swap, move and bump.": "Cambiar, mover y rotar.",
  "Swap, move and sort, in place of bump.": "Cambiar, mover y, en vez de rotar, ordenar.",
  Custom: "A medida",
  "Maximum letters": "Máximo de letras",
  Transformations: "Transformaciones",
  "Use your own dictionary": "Usar tu diccionario",
  "Use the built-in words": "Usar las palabras incluidas",
  Rules: "Reglas",
  Classic: "Clásicas",
  Sort: "Ordenar",
  "Shuffling…": "Mezclando…",
  // screens/play/daily.tsx
  "There is no such daily.": "Ese reto del día no existe.",
  // screens/play/onward.tsx
  "Play another": "Jugar otro",
  // screens/play/play-again.tsx
  "Play again": "Jugar de nuevo",
  // screens/play/saved-game.tsx
  "Send to a friend": "Enviar a alguien",
  // screens/projector/screen.tsx
  Back: "Atrás",
  "Start again": "Volver a empezar",
  "Next word": "Siguiente palabra",
  "Show the answer": "Ver la respuesta",
  "Full screen": "Pantalla completa",
  // screens/projector/slide.tsx
  "What links them all?": "¿Qué las une a todas?",
  "Find the word": "Descubre la palabra",
  "Letters: {letters}": "Letras: {letters}",
  "Hear the clue": "Oír la definición",
  "Hear the answer": "Oír la respuesta",
  "Word bank": "Banco de palabras",
  "Words so far": "Palabras hasta ahora",
  // screens/projector/voices.tsx
  Voices: "Voces",
  "Only voices on this device are used, so no word is sent anywhere.":
    "Solo se usan voces de este dispositivo, así que no se envía ninguna palabra.",
  "Read clues in": "Leer las definiciones en",
  "Read answers in": "Leer las respuestas en",
  Done: "Listo",
  "This device has no voice for {language}. You can add one in its speech settings.":
    "Este dispositivo no tiene voz en {language}. Puedes añadirla en sus ajustes de voz.",
  // screens/results/class-table.tsx
  "Pupils and words": "Estudiantes y palabras",
  Pupil: "Estudiante",
  Score: "Puntos",
  Missed: "Fallada",
  "Same name. Not in the totals.": "Mismo nombre. No cuenta en los totales.",
  "Out of|a column of the most points": "De",
  "Found {found} of {count} words.": {
    one: "Encontró {found} de 1 palabra.",
    other: "Encontró {found} de {count} palabras.",
  },
  "Handed in before the end.": "Entregó antes de terminar.",
  "Several goes came in under this name. The one that got furthest counts, or else the first.":
    "Llegaron varios intentos con este nombre. Cuenta el que llegó más lejos o, si no, el primero.",
  Close: "Cerrar",
  "Remove this pupil": "Quitar estudiante",
  // screens/results/handed-in.tsx
  "Adding the result…": "Añadiendo el resultado…",
  // screens/results/paste-results.tsx
  "Paste the pupils’ codes": "Pega los códigos de la clase",
  "Whole mails and messages will do": "Sirven correos y mensajes enteros",
  "Add results": "Añadir resultados",
  "The result of {name} is for a set that is not in this browser.":
    "El resultado de {name} es de una serie que no está en este navegador.",
  "There is no result code in that text.": "En ese texto no hay ningún código de resultado.",
  "{count} results are for another set, “{title}”, and were put there.": {
    one: "1 resultado es de otra serie, «{title}», y se guardó allí.",
    other: "{count} resultados son de otra serie, «{title}», y se guardaron allí.",
  },
  "Added the result of {name}.": "Se añadió el resultado de {name}.",
  "Added {count} results.": {
    one: "Se añadió 1 resultado.",
    other: "Se añadieron {count} resultados.",
  },
  "{count} codes came more than once, and count once.": {
    one: "1 código llegó repetido, y cuenta una vez.",
    other: "{count} códigos llegaron repetidos, y cuentan una vez.",
  },
  "Line {line}: {problem}": "Línea {line}: {problem}",
  "{count} more codes were not counted.": {
    one: "No se contó 1 código más.",
    other: "No se contaron {count} códigos más.",
  },
  // screens/results/screen.tsx
  "That list is not in this browser.": "Esa lista no está en este navegador.",
  "Set|of games": "Serie",
  "Update WordTangle to read this set.": "Actualiza WordTangle para leer esta serie.",
  "No set has been handed out from this list.": "No se ha repartido ninguna serie de esta lista.",
  "A determined pupil can forge a code, or play first under another name. Use these results to see what needs teaching, and not for marks that matter.":
    "Quien se lo proponga puede falsificar un código, o jugar antes con otro nombre. Usa estos resultados para ver qué falta enseñar, no para notas importantes.",
  "{count} results": { one: "1 resultado", other: "{count} resultados" },
  // screens/results/set-results.tsx
  "Removed {name}.": "Se quitó a {name}.",
  "Nobody has handed in this set yet.": "Nadie ha entregado aún esta serie.",
  "{count} pupils": { one: "1 estudiante", other: "{count} estudiantes" },
  "Download CSV": "Descargar CSV",
  "Missed words: {title}": "Palabras falladas: {title}",
  "Hardest words": "Las más difíciles",
  "Missed: {missed}. With a hint: {hinted}.": "Fallos: {missed}. Con pista: {hinted}.",
  "New set of the {count} missed words": {
    one: "Nueva serie con la palabra fallada",
    other: "Nueva serie con las {count} palabras falladas",
  },
  // screens/results/waiting-results.tsx
  "Waiting for their set": "A la espera de su serie",
  "These results are for a set that was made somewhere else. Paste that set’s link in the box above, or copy the codes and paste them where you made it.":
    "Estos resultados son de una serie creada en otro sitio. Pega arriba el enlace de esa serie, o copia los códigos y pégalos donde la creaste.",
  "Their codes": "Sus códigos",
  "Copy codes": "Copiar códigos",
  "Yes, forget them for good": "Sí, olvidarlos para siempre",
  "Forget these results": "Olvidar estos resultados",
  // screens/set/hand-in.tsx
  "Your result": "Tu resultado",
  "Your work so far, {name}": "Tu trabajo hasta ahora, {name}",
  "All done, {name}!": "¡Terminaste, {name}!",
  "You found {found} of {count} words.": {
    one: "Encontraste {found} de 1 palabra.",
    other: "Encontraste {found} de {count} palabras.",
  },
  "Your teacher has your result. You can close this page.":
    "Tu profe ya tiene tu resultado. Puedes cerrar esta página.",
  "Show this to your teacher, or copy the code and send it.":
    "Enséñale esto a tu profe, o copia el código y envíaselo.",
  "QR code of your result": "Código QR de tu resultado",
  "Your code": "Tu código",
  "Copy code": "Copiar código",
  "Next pupil": "Siguiente estudiante",
  "Your words": "Tus palabras",
  "Hear {answer}": "Oír {answer}",
  // screens/set/keeper.ts
  "This browser is not saving your work. Hand in before you close the page.":
    "Este navegador no guarda tu trabajo. Entrégalo antes de cerrar la página.",
  // screens/set/progress.tsx
  "{done} of {words} done": "Llevas {done} de {words}",
  // screens/set/scorm-keeper.ts
  "Your earlier work does not fit these games, so you start from the beginning.":
    "Tu trabajo anterior no corresponde a estos juegos, así que empiezas desde el principio.",
  "Your school’s site did not save your work. Hand in your code.":
    "El sitio de tu centro no guardó tu trabajo. Entrega tu código.",
  // screens/set/screen.tsx
  "Opening the games…": "Abriendo los juegos…",
  // screens/set/set-game.tsx
  "Good try!": "¡Buen intento!",
  "Game {game} of {games}": "Juego {game} de {games}",
  Finish: "Terminar",
  "Hand in": "Entregar",
  // screens/set/skipping.tsx
  Skip: "Saltar",
  "Skip this word?": "¿Saltar esta palabra?",
  "You will see the word. It will count as missed.": "Verás la palabra y contará como fallada.",
  "Show the word": "Ver la palabra",
  "Here is the word": "Esta es la palabra",
  "Hear the word": "Oír la palabra",
  "Go on": "Seguir",
  // screens/set/welcome.tsx
  "{count} words to find": {
    one: "1 palabra que encontrar",
    other: "{count} palabras que encontrar",
  },
  "What is your name?": "¿Cómo te llamas?",
  Start: "Empezar",
  "Is your name the same as a classmate’s? Add your last name.":
    "¿Alguien de tu clase se llama igual? Añade tu apellido.",
  "Hello, {name}!": "¡Hola, {name}!",
  "Someone with this name has played on this device. Was it you?":
    "Alguien con este nombre ya jugó en este dispositivo. ¿Fuiste tú?",
  "That is not me": "No soy yo",
  // screens/set/word-bank.tsx
  "(used)": "(usada)",
  // screens/set/wording.ts
  "Found|a word": "Encontrada",
  "Found with a hint": "Encontrada con pista",
  "Not reached": "Sin llegar",
  "Word puzzles": "Juegos de palabras",
  // screens/settings/language-choice.tsx
  "That language is not on this device yet. Go online, then reload.":
    "Ese idioma aún no está en este dispositivo. Conéctate y recarga la página.",
  Language: "Idioma",
  "Same as the browser": "El del navegador",
  "The translations are model-written. The dailies are in English.":
    "Las traducciones las escribió un modelo de IA. Los retos del día están en inglés.",
  // screens/settings/settings.tsx
  Colours: "Colores",
  Auto: "Auto",
  Light: "Claro",
  Dark: "Oscuro",
  Contrast: "Contraste",
  Motion: "Animaciones",
  Reduced: "Reducidas",
  "Auto follows this device’s own settings.": "Auto sigue los ajustes de este dispositivo.",
  "Arrow keys in WordTangle": "Flechas en WordTangle",
  "Add tiles": "Añadir fichas",
  "Look around": "Explorar",
  "Hold Shift to look around without adding a tile.":
    "Mantén Mayús para explorar sin añadir fichas.",
  "Enter or Space adds the tile that you are on. This suits screen readers.":
    "Intro o Espacio añade la ficha en la que estás. Va bien con lectores de pantalla.",
  "No account and no tracking: your games stay on this device. To move them to another, export them from {stats}.":
    "Sin cuentas ni rastreo: tus partidas se quedan en este dispositivo. Para llevarlas a otro, expórtalas desde {stats}.",
  "The clues are model-written.": "Las definiciones las escribió un modelo de IA.",
  "Licences and credits": "Licencias y créditos",
  // screens/share/copied-links.tsx
  "{count} links copied": { one: "Enlace copiado", other: "{count} enlaces copiados" },
  "{count} links to copy": { one: "Enlace para copiar", other: "{count} enlaces para copiar" },
  "WordTangle is running on this computer, so its links open only here. For anyone else, download the single page.":
    "WordTangle se ejecuta en este equipo, así que sus enlaces solo se abren aquí. Para otras personas, descarga la página única.",
  // screens/share/copy-box.tsx
  "Copy link": "Copiar enlace",
  "Copied.": "Copiado.",
  "Copy the selected text in the box.": "Copia el texto seleccionado del cuadro.",
  // screens/share/set-panel.tsx
  "Link for pupils": "Enlace para la clase",
  "WordTangle is running on this computer only, so pupils cannot open this link. Use the SCORM package or the single page, or make the set on your school’s WordTangle site.":
    "WordTangle solo se ejecuta en este equipo, así que la clase no podrá abrir este enlace. Usa el paquete SCORM o la página única, o crea la serie en el sitio de WordTangle de tu centro.",
  "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Hand out fewer words at a time, or use the SCORM package.":
    "Este enlace es demasiado largo para Google Classroom: tiene {length} caracteres y el límite es {limit}. Reparte menos palabras cada vez o usa el paquete SCORM.",
  "This link is too long to scan as a QR code. Hand out fewer words at a time, or shorten the clues.":
    "Este enlace es demasiado largo para un código QR. Reparte menos palabras cada vez o acorta las definiciones.",
  "Projector view": "Vista de proyector",
  "Try it as a pupil": "Probar como estudiante",
  "QR code of the link": "Código QR del enlace",
  "Show the QR code full size": "Ver el código QR en grande",
  "Point your camera at the code.": "Apunta al código con la cámara.",
  "SCORM package": "Paquete SCORM",
  "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.":
    "Súbelo a Moodle o Canvas sin descomprimirlo. Las notas van a tu libro de calificaciones, sin recoger códigos.",
  "Single page": "Página única",
  "One file that plays on a computer with no internet. It does not run from a mail attachment on an iPad: for iPads, use the link, the QR code or the SCORM package.":
    "Un solo archivo que funciona en un equipo sin internet. En un iPad no se abre desde un adjunto de correo: usa el enlace, el código QR o el paquete SCORM.",
  // screens/share/share-dialog.tsx
  "Share this puzzle": "Compartir este juego",
  "Whoever opens the link plays this very puzzle, from the start.":
    "Quien abra el enlace jugará este mismo juego, desde el principio.",
  // screens/share/share-puzzle.tsx
  "Share puzzle": "Compartir juego",
  // screens/share/share-result.tsx
  Share: "Compartir",
  "Copy result": "Copiar resultado",
  "Copied, with no spoilers:": "Copiado, sin desvelar nada:",
  "Select this text to copy it:": "Selecciona este texto para copiarlo:",
  // screens/stats/game-stats.tsx
  "Played|games": "Partidas",
  "Won|games": "Ganadas",
  Streak: "Racha",
  "Best streak": "Mejor racha",
  "Win a game to start your chart.": "Gana una partida para estrenar tu gráfico.",
  "Today’s {game}": "{game} de hoy",
  "{number} or more": "{number} o más",
  "{count} wins": { one: "1 victoria", other: "{count} victorias" },
  // screens/stats/reports.ts
  "{count} saves could not be read. Keep any earlier export, which may hold more.": {
    one: "No se pudo leer 1 partida. Conserva las exportaciones anteriores, que pueden tener más.",
    other:
      "No se pudieron leer {count} partidas. Conserva las exportaciones anteriores, que pueden tener más.",
  },
  "There are no games to export yet.": "Aún no hay partidas que exportar.",
  "Exported {count} games.": {
    one: "Se exportó 1 partida.",
    other: "Se exportaron {count} partidas.",
  },
  "They are in {count} files: import each of them.": {
    one: "Están en 1 archivo.",
    other: "Están en {count} archivos: impórtalos todos.",
  },
  "won with {count} stars": { one: "ganada con 1 estrella", other: "ganada con {count} estrellas" },
  "lost with {count} words solved": {
    one: "perdida con 1 palabra resuelta",
    other: "perdida con {count} palabras resueltas",
  },
  "unfinished with {count} words solved": {
    one: "sin terminar con 1 palabra resuelta",
    other: "sin terminar con {count} palabras resueltas",
  },
  "{name}: was {before}, and is now {after}.": "{name}: estaba {before} y ahora está {after}.",
  "Read {done} of {total}…": "Leídas {done} de {total}…",
  "Added {count} games.": { one: "Se añadió 1 partida.", other: "Se añadieron {count} partidas." },
  "Updated {count} games.": {
    one: "Se actualizó 1 partida.",
    other: "Se actualizaron {count} partidas.",
  },
  "Nothing new.": "Nada nuevo.",
  "{count} games were here already.": {
    one: "1 partida ya estaba aquí.",
    other: "{count} partidas ya estaban aquí.",
  },
  // screens/stats/screen.tsx
  "A streak counts each daily that you open on its own day and win within 48 hours.":
    "La racha cuenta cada reto que abres en su día y ganas en 48 horas.",
  // screens/stats/transfer.tsx
  "Working…": "Un momento…",
  "Take it with you": "Llévatelas contigo",
  "Your games are kept only on this device. Export them, then import the file on another, or in the terminal. Of a game played on both, the copy that was finished first counts, or else the one with more solved.":
    "Tus partidas solo se guardan en este dispositivo. Expórtalas e importa el archivo en otro, o en la terminal. Si jugaste una en los dos, cuenta la que terminó antes o, si no, la más avanzada.",
  Import: "Importar",
  // screens/themes/browser.tsx
  "One word, many meanings": "Una palabra, muchos sentidos",
  Difficulty: "Dificultad",
  "Surprise me": "Sorpréndeme",
  "Find a theme": "Buscar un tema",
  "No theme has that in its name.": "Ningún tema se llama así.",
  "{count} themes, with a new grid every time": {
    one: "1 tema, con una cuadrícula nueva cada vez",
    other: "{count} temas, con una cuadrícula nueva cada vez",
  },
  // screens/themes/endless-play.tsx
  "There is no such theme.": "Ese tema no existe.",
  "Tangling the words…": "Enredando las palabras…",
  "Next puzzle": "Siguiente juego",
  "Endless · {difficulty}": "Sin fin · {difficulty}",
  // screens/today/game-words.ts
  "Wins by words found before the pull": "Victorias por palabras halladas antes del tirón",
  None: "Nada",
  "{count} tries before the pull": {
    one: "1 intento antes del tirón",
    other: "{count} intentos antes del tirón",
  },
  "Wins by undos used": "Victorias por retrocesos usados",
  "{count} undos": { one: "1 retroceso", other: "{count} retrocesos" },
  "Wins against par": "Victorias respecto al par",
  Par: "Par",
  "{count} attempts": { one: "1 intento", other: "{count} intentos" },
  // screens/today/habit.tsx
  "{count}-day streak": { one: "Racha de 1 día", other: "Racha de {count} días" },
  "All done. New puzzles in {minutes} min.": "Todo hecho. Nuevos retos en {minutes} min.",
  "All done. New puzzles in {hours} h {minutes} min.":
    "Todo hecho. Nuevos retos en {hours} h {minutes} min.",
  "{count} puzzles left today": { one: "Hoy queda 1 reto", other: "Hoy quedan {count} retos" },
  // shell/app.tsx
  "Something went wrong. Your saved games are safe.":
    "Algo salió mal. Tus partidas guardadas están a salvo.",
  // shell/more-screens.tsx
  "There is no such page.": "Esa página no existe.",
  // shell/offline.ts
  "WordTangle is open in another tab. Close that one, then update.":
    "WordTangle está abierto en otra pestaña. Ciérrala y actualiza.",
  // shell/single-page.tsx
  "This page has no puzzle in it.": "Esta página no contiene ningún juego.",
  "Your school’s site is not connected. Hand in your code at the end.":
    "El sitio de tu centro no está conectado. Entrega tu código al final.",
  "In a tangle": "Vaya enredo",
  // ui/icon.tsx
  "{stars} of 3 stars": "{stars} de 3 estrellas",
  // ui/lazy.tsx
  Reload: "Recargar",
  // ui/names.ts
  Easy: "Fácil",
  Medium: "Normal",
  Hard: "Difícil",
  "easy|a difficulty": "fácil",
  "medium|a difficulty": "normal",
  "hard|a difficulty": "difícil",
  // ui/page.tsx
  Home: "Inicio",
  // ui/waiting.tsx
  WordTangle: "WordTangle",
  // ui/warnings.tsx
  Dismiss: "Descartar",
  // screens/create/batch.ts
  "The limit is {limit} games at once. Hand them out one at a time, or shorten the list.":
    "El límite es de {limit} juegos a la vez. Repártelos de uno en uno o acorta la lista.",
  // screens/create/class-dialog.tsx
  "The settings for a class were changed.": "Se cambiaron los ajustes para la clase.",
  "Your link is ready": "Tu enlace está listo",
  "Share with a class": "Compartir con la clase",
  "One link plays the {count} games in turn. Pupils type a name, and end with a code to hand in.": {
    one: "Cada estudiante escribe su nombre, juega y recibe un código para entregar.",
    other:
      "Un enlace abre los {count} juegos, uno tras otro. Cada estudiante escribe su nombre y recibe al final un código para entregar.",
  },
  Hints: "Pistas",
  "Pupils may ask for help.": "Pueden pedir ayuda.",
  Skipping: "Saltar palabras",
  "A skipped word counts as missed.": "Una palabra saltada cuenta como fallada.",
  "Pupils see a list of the answers.": "Ven una lista de las respuestas.",
  "Lower case": "Minúsculas",
  "Small letters, for young readers.": "Para quienes empiezan a leer.",
  "Language of the buttons": "Idioma de los botones",
  "Each pupil’s own": "El suyo",
  "Get the link": "Obtener el enlace",
  // screens/create/columns.tsx
  "(empty)": "(vacía)",
  "Every cell is an answer": "Cada celda es una respuesta",
  "Which column has the answers?": "¿Qué columna tiene las respuestas?",
  "Answer column": "Columna de respuestas",
  "Clue column": "Columna de definiciones",
  "None: suggest clues": "Ninguna: sugerirlas",
  // screens/create/download-dialog.tsx
  "Download {count} games": { one: "Descargar", other: "Descargar {count} juegos" },
  "Single pages, in a zip": "Páginas únicas, en un zip",
  "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.":
    "Funciona sin conexión, por ejemplo desde una memoria USB. Un iPad no la abre desde el correo.",
  "Game files, in a zip": "Archivos de juego, en un zip",
  "Game file": "Archivo de juego",
  "Plain text, to edit here later or play in the terminal. It holds no undo limit.":
    "Texto sin formato, para editarlo aquí o jugar en la terminal. No guarda el límite de retrocesos.",
  "Picture of the game on show": "Imagen del juego a la vista",
  "Picture of the puzzle": "Imagen del juego",
  "Picture of its key": "Imagen de la solución",
  // screens/create/editing.ts
  "The list was changed in another tab, or in My lists.":
    "La lista se cambió en otra pestaña o en Mis listas.",
  // screens/create/editor.tsx
  "Drop word lists or game files": "Suelta listas de palabras o archivos de juego",
  // screens/create/game-views.tsx
  "New grids": "Nuevas cuadrículas",
  "New grids were made.": "Se crearon nuevas cuadrículas.",
  "New grid": "Nueva cuadrícula",
  "A new grid was made.": "Se creó una nueva cuadrícula.",
  "Players trace each answer through a grid of letters.":
    "Cada respuesta se traza en una cuadrícula de letras.",
  Jumbles: "Jumbles",
  "Each word is a small game of its own, to unscramble in few moves.":
    "Cada palabra es un pequeño juego: hay que ordenarla en pocas jugadas.",
  "New scrambles": "Nuevas mezclas",
  "New scrambles were made.": "Se hicieron nuevas mezclas.",
  "New scramble": "Nueva mezcla",
  "A new scramble was made.": "Se hizo una nueva mezcla.",
  "Par {par}": "Par {par}",
  "From 3 to 12 words, and a hidden word that links them all.":
    "De 3 a 12 palabras, y una palabra oculta que las une.",
  "The hidden word": "La palabra oculta",
  // screens/create/group-row.tsx
  "Add a word to {group}": "Añadir una palabra a {group}",
  "Add a word to this group": "Añadir una palabra a este grupo",
  "A week or unit was renamed.": "Se cambió el nombre de una semana o unidad.",
  "No title": "Sin título",
  "Week or unit": "Semana o unidad",
  // screens/create/hand-out.tsx
  "Hand out": "Repartir",
  "All {count} games": { one: "El único juego", other: "Los {count} juegos" },
  "Only game {number}": "Solo el juego {number}",
  Print: "Imprimir",
  Download: "Descargar",
  "Copy {count} links": { one: "Copiar enlace", other: "Copiar {count} enlaces" },
  // screens/create/how-it-was-read.tsx
  "Western European": "Europa occidental",
  "Central European": "Europa central",
  Cyrillic: "Cirílico",
  Greek: "Griego",
  Turkish: "Turco",
  Hebrew: "Hebreo",
  Arabic: "Árabe",
  Baltic: "Báltico",
  Japanese: "Japonés",
  "Simplified Chinese": "Chino simplificado",
  "Traditional Chinese": "Chino tradicional",
  Korean: "Coreano",
  Automatic: "Automático",
  "Read this way, the list lacks {count} words that you edited. They return if you choose as before.":
    {
      one: "Leída así, a la lista le falta una palabra que editaste. Volverá si eliges como antes.",
      other:
        "Leída así, a la lista le faltan {count} palabras que editaste. Volverán si eliges como antes.",
    },
  "Week or unit column": "Columna de semana o unidad",
  "Part of speech column": "Columna de categoría gramatical",
  Encoding: "Codificación",
  "The file does not say how its letters are stored. Which reads right?":
    "El archivo no indica cómo guarda sus letras. ¿Cuál se lee bien?",
  // screens/create/left-out.tsx
  "{sheet}, line {line}": "{sheet}, línea {line}",
  "Line {line}": "Línea {line}",
  "Word {number}": "Palabra {number}",
  "{count} entries left out": { one: "1 entrada omitida", other: "{count} entradas omitidas" },
  "Fix {place}": "Corregir {place}",
  Fix: "Corregir",
  // screens/create/list-form.tsx
  Yes: "Sí",
  No: "No",
  "Read the list another way": "Leer la lista de otra forma",
  "First row": "Primera fila",
  Header: "Cabecera",
  "A title": "Un título",
  "A word": "Una palabra",
  Separator: "Separador",
  "(a sign, or “tab”, “space” or “none”)": "(un signo, o «tab», «space» o «none»)",
  "Between entries on one line": "Entre entradas de una línea",
  "(a sign, or “none”)": "(un signo, o «none»)",
  "Every second line is a clue": "Una de cada dos líneas es una definición",
  "Headings begin weeks or units": "Los títulos abren semanas o unidades",
  Sheet: "Hoja",
  "Every sheet": "Todas las hojas",
  // screens/create/list-games.ts
  "{title} ({place} of {count})": "{title} ({place} de {count})",
  "Game {place} of {count}": "Juego {place} de {count}",
  // screens/create/list-tools.tsx
  Lists: "Listas",
  "My lists": "Mis listas",
  "New list": "Nueva lista",
  // screens/create/making-state.tsx
  "That did not work": "No funcionó",
  Stopped: "Detenido",
  "Tangling your words…": "Enredando tus palabras…",
  "Your {count} puzzles are ready": {
    one: "Tu juego está listo",
    other: "Tus {count} juegos están listos",
  },
  "Give the hidden word": "Indica la palabra oculta",
  "Add a word to begin": "Añade una palabra para empezar",
  "Games made": "Juegos creados",
  "{done} of {total}": "{done} de {total}",
  Cancel: "Cancelar",
  "Check how it was read": "Revisa cómo se leyó",
  "{count} clues to check": {
    one: "1 definición por revisar",
    other: "{count} definiciones por revisar",
  },
  "{count} warnings": { one: "1 aviso", other: "{count} avisos" },
  "{count} left out": { one: "1 omitida", other: "{count} omitidas" },
  // screens/create/more-options.tsx
  "The grid’s size was changed.": "Se cambió el tamaño de la cuadrícula.",
  "More options": "Más opciones",
  "Words per game": "Palabras por juego",
  "The words per game were changed.": "Se cambiaron las palabras por juego.",
  Seed: "Semilla",
  "The seed was changed.": "Se cambió la semilla.",
  "Grid size": "Tamaño de la cuadrícula",
  Smallest: "Mínimo",
  Exact: "Exacto",
  Width: "Ancho",
  Height: "Alto",
  Effort: "Esfuerzo",
  Normal: "Normal",
  "High: a tighter grid": "Alto: más compacta",
  "The effort was changed.": "Se cambió el esfuerzo.",
  "Accents in the grid": "Tildes en la cuadrícula",
  "Keep É, Ñ": "Mantener É, Ñ",
  "Fold to E, N": "Pasar a E, N",
  "The accents were changed.": "Se cambiaron las tildes.",
  "Language of the answers": "Idioma de las respuestas",
  "Automatic: {language}": "Automático: {language}",
  "None in particular": "Ninguno en concreto",
  "The language was changed.": "Se cambió el idioma.",
  // screens/create/options.tsx
  Options: "Opciones",
  Title: "Título",
  "The title was changed.": "Se cambió el título.",
  Game: "Juego",
  "The game was changed.": "Se cambió el juego.",
  "Weeks or units": "Semanas o unidades",
  "Games for each": "Por separado",
  "All mixed": "Mezcladas",
  "The grouping was changed.": "Se cambió la agrupación.",
  "The difficulty was changed.": "Se cambió la dificultad.",
  "Articles in the grid": "Artículos en la cuadrícula",
  "Keep articles": "Mantenerlos",
  "Leave them out": "Quitarlos",
  "The articles were changed.": "Se cambiaron los artículos.",
  "The number of undos was changed.": "Se cambió el número de retrocesos.",
  "Hidden word for {group}": "Palabra oculta de {group}",
  "Hidden word": "Palabra oculta",
  "The word that links the rest": "La palabra que une a las demás",
  "The hidden word was changed.": "Se cambió la palabra oculta.",
  // screens/create/pager.tsx
  "Previous game": "Juego anterior",
  "Game {number} of {count}": "Juego {number} de {count}",
  Page: "Página",
  "Previous page": "Página anterior",
  "Next page": "Página siguiente",
  "Page {number} of {count}": "Página {number} de {count}",
  Part: "Parte",
  "Previous part": "Parte anterior",
  "Next part": "Parte siguiente",
  "Part {number} of {count}": "Parte {number} de {count}",
  "of {count}": "de {count}",
  // screens/create/paste-box.tsx
  "Turn any word list into a puzzle": "Convierte tu lista de palabras en un juego",
  "Get a link to share and a worksheet to print. Nothing is uploaded.":
    "Obtén un enlace para compartir y una hoja para imprimir. No se sube nada.",
  "Paste your words": "Pega tus palabras",
  "(clues are optional)": "(las definiciones son opcionales)",
  "comet - An icy visitor with a tail\norbit - The path of a moon\ngalaxy\neclipse":
    "cometa - Viajero helado con cola\nórbita - El camino de una luna\ngalaxia - Millones de estrellas",
  "Reading…": "Leyendo…",
  "Make my puzzle": "Crear mi juego",
  "Open a file": "Abrir un archivo",
  Example: "Ejemplo",
  "Takes Excel, Word and LibreOffice files, CSV, Quizlet and Anki exports, and WordTangle’s own links and game files.":
    "Admite archivos de Excel, Word y LibreOffice, CSV, exportaciones de Quizlet y Anki, y enlaces y archivos de WordTangle.",
  // screens/create/paste-rows.ts
  "Your list": "Tu lista",
  "{count} words were pasted.": {
    one: "Se pegó 1 palabra.",
    other: "Se pegaron {count} palabras.",
  },
  // screens/create/play-test.tsx
  "Back to editing": "Volver a editar",
  "Play-test": "Probar",
  // screens/create/preview.tsx
  "A clue is missing": "Falta una definición",
  "Too long to hand out": "Demasiado largo para repartir",
  "Word {number} needs a clue before it is handed out.":
    "La palabra {number} necesita una definición antes de repartirla.",
  "Go to clue {number}": "Ir a la definición {number}",
  // screens/create/print-dialog.tsx
  "These letters need this device’s own fonts. In the print window, choose “Save as PDF”.":
    "Estas letras necesitan las fuentes del dispositivo. En la ventana de impresión, elige «Guardar como PDF».",
  "Print {count} games": { one: "Imprimir una hoja", other: "Imprimir {count} juegos" },
  Paper: "Papel",
  "Letter|the paper size": "Carta",
  "Answer key": "Soluciones",
  With: "Con",
  Without: "Sin",
  "Save PDF": "Guardar PDF",
  "Making it…": "Creando…",
  "For a class": "Para la clase",
  "Scrambled words in place of the grid": "Palabras revueltas en vez de cuadrícula",
  "Different versions": "Versiones distintas",
  "Language of the instructions": "Idioma de las instrucciones",
  "QR code to play on a screen": "Código QR para jugar en pantalla",
  "Each game": "Cada juego",
  "Class link": "Enlace de clase",
  // screens/create/senses-dialog.tsx
  noun: "sustantivo",
  verb: "verbo",
  adjective: "adjetivo",
  adverb: "adverbio",
  "Other senses of “{word}”": "Otros sentidos de «{word}»",
  "Looking it up…": "Buscando…",
  "There are none on offer. You can write a clue of your own.":
    "No hay ninguno. Puedes escribir tu propia definición.",
  "Pick one to use it as the clue.": "Elige uno para usarlo como definición.",
  // screens/create/undoing.tsx
  History: "Historial",
  "The latest step is first. Undoing one also undoes those above it.":
    "El último paso va primero. Al deshacer uno, se deshacen también los de encima.",
  Redo: "Rehacer",
  // screens/create/use-reading.ts
  "The list was read another way.": "La lista se leyó de otra forma.",
  "Each file became a list. All {count} are in My lists.":
    "Cada archivo es ahora una lista. Las {count} están en Mis listas.",
  // screens/create/word-row.tsx
  Word: "Palabra",
  "Word {number} was changed.": "Se cambió la palabra {number}.",
  "Leave empty for a suggestion": "Vacía, se sugiere una",
  "Clue {number}": "Definición {number}",
  "Clue {number} was changed.": "Se cambió la definición {number}.",
  Suggested: "Sugerida",
  "Left out. {reason}": "Omitida. {reason}",
  "Mark as checked: clue {number}": "Dar por revisada: definición {number}",
  "Clue {number} was marked as checked.": "La definición {number} se dio por revisada.",
  "Mark as checked": "Dar por revisada",
  "Other senses: word {number}": "Otros sentidos: palabra {number}",
  "Other senses": "Otros sentidos",
  "Another sense was chosen for word {number}.": "Se eligió otro sentido para la palabra {number}.",
  "Remove word {number}": "Quitar la palabra {number}",
  "Its tie to the hidden word (optional)": "Su vínculo con la palabra oculta (opcional)",
  "Tie {number} to the hidden word": "Vínculo {number} con la palabra oculta",
  "The tie of word {number} was changed.": "Se cambió el vínculo de la palabra {number}.",
  // screens/create/word-table.tsx
  "A word was added.": "Se añadió una palabra.",
  "“{word}” was removed.": "Se quitó «{word}».",
  "Word {number} was removed.": "Se quitó la palabra {number}.",
  "Words and clues": "Palabras y definiciones",
  "This came ready made, so only its clues can be changed. To change its words, choose “{button}”.":
    "Este juego ya venía hecho, así que solo se pueden cambiar sus definiciones. Para cambiar las palabras, elige «{button}».",
  "Search {count} words": { one: "Buscar en 1 palabra", other: "Buscar en {count} palabras" },
  "No.|number": "N.º",
  "No word or clue matches.": "No coincide ninguna palabra ni definición.",
  "Add a word": "Añadir una palabra",
  "More words": "Más palabras",
  // screens/library/backing-up.tsx
  "This browser is not storing your changes, perhaps because the device is full. Back them up before you close this page.":
    "Este navegador no guarda tus cambios, quizá porque el dispositivo está lleno. Haz una copia antes de cerrar la página.",
  "Back up now": "Hacer copia ahora",
  "The backup holds {count} lists.": {
    one: "La copia tiene 1 lista.",
    other: "La copia tiene {count} listas.",
  },
  "Keep them safe": "Ponlas a salvo",
  "Your lists are only in this browser, which may clear them. A backup holds every list with its grids and its pupils’ names and results. Restoring one replaces nothing.":
    "Tus listas solo están en este navegador, que puede borrarlas. Una copia guarda cada lista con sus cuadrículas y los nombres y resultados de la clase. Restaurarla no reemplaza nada.",
  "Back up": "Hacer copia",
  Restore: "Restaurar",
  "{count} lists were restored.": {
    one: "Se restauró 1 lista.",
    other: "Se restauraron {count} listas.",
  },
  "{count} lists were here already.": {
    one: "1 lista ya estaba aquí.",
    other: "{count} listas ya estaban aquí.",
  },
  "There were {count} problems.": { one: "Hubo 1 problema.", other: "Hubo {count} problemas." },
  // screens/library/deleted-lists.tsx
  "Deleted lists ({count})": "Listas eliminadas ({count})",
  "They are erased {days} days after you delete them.":
    "Se borran del todo {days} días después de eliminarlas.",
  "Bring back {name}": "Recuperar {name}",
  "Bring back": "Recuperar",
  "Erase them now": "Borrarlas ya",
  "Erase the deleted lists?": "¿Borrar las listas eliminadas?",
  "Their words, grids and pupils’ results go for good. This cannot be undone.":
    "Sus palabras, cuadrículas y resultados se perderán para siempre. No se puede deshacer.",
  "Keep them": "Conservarlas",
  Erase: "Borrar",
  // screens/library/list-item.tsx
  "{count} words · {date}": { one: "1 palabra · {date}", other: "{count} palabras · {date}" },
  "From a backup": "De una copia",
  "Kept from another tab": "Guardada de otra pestaña",
  "More for {name}": "Más para {name}",
  "“{name}” was renamed.": "Se cambió el nombre de «{name}».",
  "{title} (copy)": "{title} (copia)",
  "“{name}” was deleted.": "Se eliminó «{name}».",
  Duplicate: "Duplicar",
  Delete: "Eliminar",
  Rename: "Renombrar",
  // screens/library/screen.tsx
  "Search {count} lists": { one: "Buscar en 1 lista", other: "Buscar en {count} listas" },
  "A title, a word or a clue": "Un título, una palabra o una definición",
  "Every list that you make in Create is kept here.":
    "Aquí se guardan todas las listas que haces en Crear.",
  "No list matches.": "No coincide ninguna lista.",
  "More lists": "Más listas",
  // screens/library/search.ts
  "A list that cannot be opened": "Una lista que no se puede abrir",
  "Untitled list": "Lista sin título",
  // screens/files/served.tsx
  "Those games are no longer being served.": "Esos juegos ya no están disponibles.",
  // screens/share/embed-dialog.tsx
  Embed: "Insertar",
  "Embed in a web page": "Insertar en una página web",
  "Kind of HTML": "Tipo de HTML",
  "With a script": "Con script",
  "Plain frame": "Marco simple",
  "The puzzle sizes itself to fit the page.": "El juego ajusta su tamaño a la página.",
  "For sites that remove scripts. The height is fixed.":
    "Para sitios que quitan los scripts. El alto es fijo.",
  "Byline (optional)": "Autoría (opcional)",
  "HTML to paste": "HTML para pegar",
  "Copy HTML": "Copiar HTML",
  "WordTangle is running on this computer, so this HTML works only here.":
    "WordTangle se ejecuta en este equipo, así que este HTML solo funciona aquí.",
  // screens/create/by-hand/drawing-board.tsx
  "The grid that you are making": "La cuadrícula que estás creando",
  // screens/create/by-hand/screen.tsx
  "Edit the grid": "Editar la cuadrícula",
  "{word} was pinned.": "Se fijó {word}.",
  "{word} was unpinned.": "Se soltó {word}.",
  "Row {row}, column {column} is now {letter}.":
    "En la fila {row}, columna {column}, ahora hay {letter}.",
  "A tile was unpinned.": "Se soltó una ficha.",
  "Choose a word, then drag or tap out a new path for it. The other words move out of its way.":
    "Elige una palabra y traza su nuevo camino, arrastrando o tocando. Las demás se apartan.",
  "Choose a tile, and give it a letter.": "Elige una ficha y dale una letra.",
  "Pinned.": "Fijada.",
  "Unpin {word}": "Soltar {word}",
  "Pin {word}": "Fijar {word}",
  Tool: "Herramienta",
  "Draw a path": "Trazar camino",
  "Change a tile": "Cambiar ficha",
  "Arrow keys move, Enter picks a tile, Backspace steps back, and a letter changes the tile.":
    "Las flechas mueven, Intro elige una ficha, la tecla de borrar retrocede y una letra cambia la ficha.",
  "The grid was resized.": "La cuadrícula cambió de tamaño.",
  "Flagged.": "Con aviso.",
  // screens/create/by-hand/tools.tsx
  "{word} has a second path, at row {row}, column {column}.":
    "{word} tiene un segundo camino, en la fila {row}, columna {column}.",
  "A rude word runs through row {row}, column {column}.":
    "Una palabra malsonante pasa por la fila {row}, columna {column}.",
  Letter: "Letra",
  "A tile holds one letter.": "Cada ficha lleva una sola letra.",
  Unpin: "Soltar",
  Pin: "Fijar",
  // screens/create/by-hand/use-sketch.ts
  "{word} was in the way, and is no longer pinned.": "{word} estorbaba, y ya no está fijada.",
  "The grid is {width} × {height}, to make room.":
    "La cuadrícula pasa a {width} × {height}, para hacer sitio.",
  "There is no room for that. Make the grid larger.":
    "No hay sitio para eso. Agranda la cuadrícula.",
};

export const messages: Messages = {
  "input.out-of-range": ({ quantity, least, most, value }) =>
    `${QUANTITIES[quantity]} debe ser un entero de ${least} a ${most}, no ${value}.`,
  "input.too-long": ({ caption, characters, limit }) =>
    `${CAPTIONS[caption]} tiene ${number(characters)} caracteres; el límite es ${number(limit)}.`,
  "input.bad-language": ({ language }) =>
    `«${language}» no es un código de idioma como es, tr o nl-BE.`,
  "input.bad-lengths": ({ answer, lengths }) =>
    `${answer} no se puede dividir en palabras de ${lengths.join(", ")} letras.`,
  "move.game-over": () => "La partida ha terminado.",
  "move.unknown": ({ move }) => `${move} no es una jugada de este juego.`,
  "move.off-grid": () => "Por ahí se acaba la cuadrícula.",
  "move.tile-in-use": () => "Esa ficha ya está en uso.",
  "move.not-a-neighbor": () => "Elige una ficha encima, debajo o al lado de la última.",
  "move.guess-full": () =>
    "La palabra está completa y no es correcta: deshaz y prueba otro camino.",
  "move.no-such-letter": ({ letter }) => `No hay ninguna ${letter} libre junto a la última ficha.`,
  "move.ambiguous-letter": ({ letter, directions }) =>
    `¿Qué ${letter}: ${or(directions.map((way) => WAYS[way]))}?`,
  "move.word-length": ({ letters, word }) =>
    `La respuesta tiene ${nLetters(letters)}, así que no es «${word}».`,
  "move.no-such-word": ({ begun, word }) =>
    `Ningún camino sigue desde ${begun} hasta formar ${word}.`,
  "move.start-tile": () => "La ficha inicial no se puede quitar.",
  "move.bad-hint": () => "La pista no señala ninguna ficha libre.",
  "move.hints-off": () => "Esta serie no tiene pistas.",
  "move.skipping-off": () => "En este juego no se saltan palabras.",
  "move.nothing-to-undo": () => "No hay nada que deshacer.",
  "move.no-such-operation": ({ operations }) =>
    `Estas reglas permiten ${and(operations.map((each) => OPERATIONS[each]))}.`,
  "move.no-such-position": ({ last }) => `Las posiciones van de 0 a ${last}.`,
  "move.breaks-rules": ({ number, cause }) =>
    `La jugada ${number} incumple las reglas. ${say(cause)}`,
  "move.cannot-replay": ({ number, cause }) =>
    `La jugada ${number} no se puede repetir. ${say(cause)}`,
  "tangle.won": ({ words, undos, hints }) =>
    `¡Ganaste! Desenredaste ${nWords(words)} con ${nUndos(undos)} y ${nHints(hints)}.`,
  "tangle.gave-up": () => "Te rendiste, así que pierdes la partida.",
  "tangle.skipped": ({ answer }) => `Saltada: la palabra era ${answer}.`,
  "tangle.must-skip": () => "No hay salida ni quedan retrocesos. Salta esta palabra.",
  "tangle.finished": ({ answer, found, words }) =>
    `${answer ? `Saltada: la palabra era ${answer}. ` : ""}Encontraste ${found} de ${nWords(words)}.`,
  "tangle.out-of-undos": ({ letter }) => `Perdiste: a la ${letter} no le quedaban retrocesos.`,
  "tangle.stuck-wrong": ({ guess, letter }) =>
    `Perdiste: no es ${guess}, y a la ${letter} no le quedan retrocesos.`,
  "tangle.stuck-dead-end": ({ letter }) =>
    `Perdiste: no hay salida, y a la ${letter} no le quedan retrocesos.`,
  "tangle.hint-next": ({ direction, letter }) => `Pista: ve al ${WAYS[direction]}, a la ${letter}.`,
  "tangle.hint-back": ({ tiles, affordable }) =>
    `Pista: quita ${nLetters(tiles)}. ${affordable ? "Tienes retrocesos de sobra." : "No te quedan tantos retrocesos."}`,
  "tangle.hint-unknown": () => "Sin pista: la búsqueda se abandonó sin hallar un camino.",
  "tangle.correct": ({ answer }) => `¡${answer} es correcta!`,
  "tangle.wrong": ({ guess }) => `No es ${guess}. Deshaz y prueba otro camino.`,
  "tangle.dead-end": () => "No hay salida. Deshaz y prueba otro camino.",
  "tangle.score": ({ solved, rounds, undos, hints }) =>
    `${solved}/${rounds} · ${nUndos(undos)} · ${nHints(hints)}`,
  "grid.empty": () => "La cuadrícula no tiene fichas.",
  "grid.too-large": ({ width, height, limit }) =>
    `La cuadrícula mide ${width} × ${height}; el límite es ${limit} × ${limit}.`,
  "grid.ragged": () => "Las filas de la cuadrícula no miden lo mismo.",
  "grid.bad-letter": ({ letter }) => `«${letter}» no puede ir en una ficha.`,
  "rounds.none": () => "El juego no tiene rondas.",
  "rounds.too-many": ({ count, limit }) =>
    `El juego tiene ${nRounds(count)}; el límite es ${limit}.`,
  "answer.empty": () => "La respuesta está vacía.",
  "answer.too-short": ({ least }) => `Una respuesta necesita al menos ${nLetters(least)}.`,
  "answer.too-long": ({ letters, limit }) =>
    `La respuesta tiene ${nLetters(letters)}; el límite es ${limit}.`,
  "answer.bad-letter": ({ letter }) => `«${letter}» no puede ir en una ficha.`,
  "answer.repeats-line": ({ line }) => `La palabra y su definición repiten la línea ${line}.`,
  "answer.twice-in-game": () => "El juego ya tiene esta palabra, con otra definición.",
  "answer.repeats-entry": ({ entry }) => `La palabra y su definición repiten la entrada ${entry}.`,
  "answer.starts-outside": ({ answer, column, row, width, height, slip }) =>
    `${answer} empieza en la columna ${column}, fila ${row}, fuera de la cuadrícula de ${width} × ${height}.${advice(slip)}`,
  "answer.starts-wrong": ({ answer, column, row, found, first, slip }) =>
    `${answer} empieza en la columna ${column}, fila ${row}, donde hay ${found} y no ${first}.${advice(slip)}`,
  "answer.letter-missing": ({ answer, letter }) =>
    `${answer} no se puede trazar: la cuadrícula no tiene ${letter}.`,
  "answer.no-path": ({ answer, column, row, slip }) =>
    `${answer} no se puede trazar desde la columna ${column}, fila ${row}, sin diagonales.${advice(slip)}`,
  "answer.search-gave-up": ({ answer, column, row, steps }) =>
    `La búsqueda de ${answer} desde la columna ${column}, fila ${row}, se abandonó tras ${number(steps)} pasos; puede que tenga camino o no.`,
  "generator.too-many-entries": ({ entries, limit }) =>
    `La lista tiene ${number(entries)} entradas; el límite es ${number(limit)}.`,
  "generator.no-fit": ({ width, height, fits }) =>
    `Las palabras no caben en ${width} × ${height}; sí en ${fits.width} × ${fits.height}.`,
  "generator.no-filler": () =>
    "Cualquier letra formaría una palabra malsonante en una de las fichas.",
  "jumble.won": (end) => `¡Resolviste «${end.solution}» en ${effort(end)}!${scrambling(end)}`,
  "jumble.lost": (end) =>
    `Sin resolver tras ${effort(end)}. La palabra era «${end.solution}».${scrambling(end)}`,
  "jumble.score": (end) =>
    `${end.won ? nAttempts(end.attempts) : "sin resolver"} · ${target(end) && `${target(end)} · `}${nHints(end.hints)}`,
  "jumble.hint-letter": ({ letter, position }) =>
    `Pista: elige primero la «${letter}» de la posición ${position}.`,
  "jumble.hint-step": ({ step, proved, operations }) =>
    `Pista: ${OPERATIONS[step.op]} ${step.i} y ${step.j}. ${proved ? "El camino más corto" : "El mejor camino hallado"} es de ${nAttempts(operations)}.`,
  "jumble.other-word": ({ word }) =>
    `Buen hallazgo: «${word}» existe, pero no es la que se esconde aquí.`,
  "jumble.no-hint": () => "La partida ha terminado, así que no hay pistas.",
  "jumble.empty": () => "Un Jumble necesita al menos una letra.",
  "jumble.too-long": ({ letters, limit }) =>
    `La palabra tiene ${nLetters(letters)}; el límite de Jumble es ${limit}.`,
  "jumble.bad-letter": ({ letter }) => `«${letter}» no puede ser una letra de un Jumble.`,
  "jumble.not-anagrams": ({ scrambled, solution, extraInScrambled, extraInSolution }) =>
    `«${scrambled}» y «${solution}» no son anagramas: difieren en ${and(extraInScrambled.concat(extraInSolution))}.`,
  "jumble.other-letters": ({ letters }) =>
    `«${letters}» no tiene las letras de la palabra del juego.`,
  "jumble.unscramblable": ({ word }) => `${word} no tiene ninguna mezcla apta para jugar.`,
  "jumble.no-words": () => "No hay palabras con las que crear un Jumble.",
  "jumble.cannot-scramble": ({ draws, maxLetters }) =>
    `En ${nAttempts(draws)} no se pudo mezclar ninguna palabra de hasta ${nLetters(maxLetters)}; hace falta una con dos letras distintas.`,
  "jumble.no-scramble": ({ word, par }) =>
    `No se halló ninguna mezcla de ${word === null ? "estas palabras" : `«${word}»`} con un par demostrado de ${par} o más.`,
  "dictionary.no-short-word": ({ maxLetters, shortest }) =>
    `El diccionario no tiene palabras de hasta ${nLetters(maxLetters)}; la más corta tiene ${shortest}.`,
  "set.empty": () => "Una serie necesita al menos un juego.",
  "set.too-many-games": ({ games, limit }) =>
    `La serie tiene ${games} juegos; el límite es ${limit}.`,
  "set.too-many-words": ({ words, limit }) =>
    `La serie tiene ${nWords(words)}; el límite es ${limit}.`,
  "set.no-name": () => "Escribe primero tu nombre.",
  "set.long-name": ({ limit }) => `Un nombre puede tener hasta ${limit} caracteres.`,
  "set.run-misfit": () => "El progreso guardado no es de esta serie.",
  "thread.found": ({ answer, wordsLeft }) => `Encontraste ${answer}. ${toGo(wordsLeft)}`,
  "thread.pulled": ({ thread, wordsLeft }) => `¡Sí, el hilo es ${thread}! ${toGo(wordsLeft)}`,
  "thread.wrong-pull": ({ word, pullsLeft }) =>
    `${word} no es el hilo. ${plural(pullsLeft, { one: "Queda # tirón.", other: "Quedan # tirones." })}`,
  "thread.hint": ({ place, clue, letter, row, column }) =>
    `Pista: la letra ${place} ${clue === null ? "del hilo" : `de la respuesta ${clue + 1}`} es la ${letter} de la fila ${row + 1}, columna ${column + 1}.`,
  "thread.won": ({ thread, hidden }) =>
    `¡Ganaste! Tiraste de ${thread} ${hidden === 0 ? "al final" : `con ${nWords(hidden)} por descubrir`}.`,
  "thread.lost": ({ gaveUp, thread }) =>
    `${gaveUp ? "Te rendiste" : "No quedan tirones"}. El hilo era ${thread}.`,
  "thread.score": ({ won, hidden, hints, wrongPulls }) =>
    `${won ? `Tirón con ${nWords(hidden)} por descubrir` : "Sin resolver"} · ${nHints(hints)} · ${plural(wrongPulls, { one: "# tirón fallido", other: "# tirones fallidos" })}`,
  "thread.too-short": () => "Traza dos fichas o más.",
  "thread.bad-path": () => "El camino va arriba, abajo o a los lados, sin repetir ficha.",
  "thread.not-on-board": ({ word }) => `${word} no se puede trazar en el tablero.`,
  "thread.not-an-answer": ({ word }) => `${word} no responde a ninguna definición.`,
  "thread.already-found": ({ word }) => `Ya encontraste ${word}.`,
  "thread.already-pulled": ({ word }) => `Ya probaste ${word}, así que no te cuesta nada.`,
  "thread.near-miss": ({ word }) => `¡Casi! Prueba ${word} con otro final. No te cuesta nada.`,
  "thread.clue-not-open": ({ clue }) => `La definición ${clue + 1} no está abierta.`,
  "thread.hint-too-soon": () => "El hilo solo tiene pista cuando no queda nada más.",
  "thread.all-marked": () => "Ya están marcadas todas las fichas. Sigue las marcas.",
  "thread.word-count": ({ fewest, most, count }) =>
    `Un Hilo necesita de ${fewest} a ${most} palabras con definición, no ${count}.`,
  "thread.word-twice": ({ answer }) => `${answer} está dos veces en este Hilo.`,
  "thread.no-path": ({ answer }) => `${answer} no se puede trazar sin diagonales.`,
  "thread.many-paths": ({ answer }) =>
    `${answer} debe tener un solo camino, y el tablero permite más.`,
  "thread.spare-tile": ({ letter, column, row }) =>
    `La ${letter} de la columna ${column}, fila ${row}, no es de ninguna palabra.`,
  "thread.is-the-thread": ({ answer }) => `${answer} es el hilo, así que no lleva definición.`,
  "thread.cannot-lay": ({ answer }) =>
    `Ningún tablero da a ${answer} un solo camino. Quítala, o quita las palabras que la contienen.`,
  "library.newer": ({ version }) => `Es de la versión ${version}; ${UPDATE}`,
  "library.too-large": ({ megabytes }) => `La copia superaría el límite de ${megabytes} MB.`,
  "library.cannot-open": ({ cause }) => `No se puede abrir la lista. ${say(cause)}`,
  "library.not-a-code": () => "Ese no es el código de una serie ni de un resultado.",
  "backup.not-one": () => "Esto no es una copia de listas de WordTangle.",
  "backup.list-skipped": ({ cause }) => `Se omitió una lista. ${say(cause)}`,
  "backup.cut-short": ({ lists }) =>
    `El archivo está incompleto. Listas que debería tener: ${lists}.`,
  "file.problems": ({ file, problems }) =>
    problems.map((each) => `${file}${each.line ? `:${each.line}` : ""}: ${say(each)}`).join("\n"),
  "data.not-json": () => "No es un JSON completo.",
  "data.not-ours": () => "No es algo que haya escrito WordTangle.",
  "data.missing-field": ({ field }) => `Falta el campo ${field}.`,
  "data.wrong-field": ({ field }) => `El campo ${field} tiene un valor no válido.`,
  "data.unknown-field": ({ field }) =>
    `Tiene un campo, ${field}, que esta versión no conoce; ${UPDATE}`,
  "data.unknown-game": ({ kind }) =>
    `Contiene un juego, «${kind}», que esta versión no conoce; ${UPDATE}`,
  "data.mark-pile": ({ limit }) => `Supera el límite de ${limit} signos sobre una letra.`,
  "save.too-large": ({ megabytes }) => `Supera el límite de ${megabytes} MB por partida.`,
  "save.newer": ({ version }) => `Se guardó con la versión ${version}; ${UPDATE}`,
  "save.unknown-move": ({ number }) => `La jugada ${number} no es de este juego.`,
  "share.too-large": ({ megabytes }) => `El código supera el límite de ${megabytes} MB.`,
  "share.damaged": () => "El código está dañado o incompleto. Vuelve a copiar el enlace entero.",
  "share.not-a-code": () => "Esto no es un enlace ni un código de WordTangle.",
  "share.newer": ({ version }) => `El código es de la versión ${version}; ${UPDATE}`,
  "share.unplayable": ({ cause }) => `El juego compartido no se puede jugar. ${say(cause)}`,
  "share.bad-address": () => "La dirección de la aplicación debe empezar por https:// o http://.",
  "share.no-slot": () => "La página no tiene sitio para un juego.",
  "daily.not-a-date": ({ text, example }) => `«${text}» no es una fecha como ${example}.`,
  "daily.too-early": ({ date, first }) => `No hay reto del ${date}: empiezan el ${first}.`,
  "daily.not-out": ({ date }) => `El reto del ${date} aún no ha salido.`,
  "theme.unknown": ({ theme, themes }) =>
    `No existe el tema «${theme}». Los temas son ${and(themes)}.`,
  "game-file.only-comments": () => "El archivo solo tiene comentarios y celdas vacías.",
  "game-file.no-header": ({ found }) =>
    `Se esperaban el ancho, el alto y las rondas, como 4,3,2, pero pone «${found}».`,
  "game-file.header-too-small": ({ field, value }) =>
    `${FIELDS[field]} es ${value}; debe ser al menos 1.`,
  "game-file.header-too-large": ({ field, value, limit }) =>
    `${FIELDS[field]} es ${value}; el límite es ${limit}.`,
  "game-file.row-short": ({ letters, width }) =>
    `Esta fila tiene ${nLetters(letters)}, pero el ancho es ${width}.`,
  "game-file.row-long": ({ letters, width }) =>
    `Esta fila tiene ${nLetters(letters)}, pero el ancho es ${width}; se ignora el resto.`,
  "game-file.bad-tile": ({ column, codePoint }) =>
    `La columna ${column} tiene ${codePoint}, que no puede ir en una ficha.`,
  "game-file.grid-short": ({ rows, height }) =>
    `La cuadrícula acaba en la fila ${rows}, pero el alto es ${height}.`,
  "game-file.bad-round": ({ found, height }) =>
    `Se esperaba respuesta,definición,columna,fila, con enteros en las dos últimas, pero pone «${found}».${height ? ` Si es una fila de la cuadrícula, el alto no es ${height}.` : ""}`,
  "game-file.rounds-missing": ({ declared, found }) =>
    `La cabecera anuncia ${nRounds(declared)}, pero el archivo tiene ${found}.`,
  "game-file.lines-ignored": ({ declared, lines }) =>
    `La cabecera anuncia ${nRounds(declared)}. Líneas ignoradas desde aquí: ${lines}.`,
  "game-file.title-too-long": ({ limit }) =>
    `El título supera el límite de ${number(limit)} caracteres.`,
  "game-file.bad-word": ({ found }) => `Se esperaba respuesta,definición, pero pone «${found}».`,
  "game-file.stray-link": ({ link }) =>
    `El vínculo «${link}» no empieza por una respuesta y dos puntos, así que se ignora.`,
  "game-file.stray-phrase": ({ phrase }) =>
    `Ninguna respuesta coincide con la frase «${phrase}», así que se ignora.`,
  "progress.not-saving": ({ cause }) =>
    `El progreso no se guarda, pero puedes seguir jugando. ${say(cause)}`,
  "progress.save-skipped": ({ key, cause }) =>
    `La partida ${key} se conserva, pero se omitió. ${say(cause)}`,
  "progress.cannot-read": ({ cause }) => `No se puede leer el progreso: ${say(cause)}`,
  "progress.cannot-store": ({ cause }) => `No se puede guardar el progreso: ${say(cause)}`,
  "export.too-large": ({ megabytes }) =>
    `Las partidas no caben en un archivo de ${megabytes} MB, lo máximo que se puede importar.`,
  "import.save-skipped": ({ cause }) => `Se omitió esta partida. ${say(cause)}`,
  "import.too-many-copies": ({ limit }) =>
    `Su juego ya alcanza el límite de ${limit} copias distintas.`,
  "import.too-many-problems": ({ limit }) => `La lectura se detuvo tras ${limit} líneas erróneas.`,
  "import.cut-short": ({ saves }) =>
    `El archivo está incompleto. Partidas que debería tener: ${number(saves)}.`,
  "import.no-saves": () => "El archivo no tiene ninguna partida de WordTangle legible.",
  "qr.too-long": ({ limit, bytes }) =>
    `En un código QR caben ${number(limit)} bytes, y esto ocupa ${number(bytes)}.`,
  "set.not-a-code": () => "Esto no es el enlace ni el código de una serie de WordTangle.",
  "set.newer": ({ version }) => `Es de la versión ${version}; ${UPDATE}`,
  "set.other-run": () => "El progreso guardado es de otra serie.",
  "result.damaged": () => "Un código de resultado está dañado o incompleto. Pídelo de nuevo.",
  "result.newer": ({ version }) => `Un código de resultado es de la versión ${version}; ${UPDATE}`,
  "result.foreign": ({ name }) => `El resultado de «${name}» es de otra serie.`,
  "result.too-much-text": ({ characters, codes }) =>
    `Se leen como máximo ${number(characters)} caracteres y ${number(codes)} códigos.`,
  "text.too-large": ({ megabytes }) => `El archivo supera el límite de ${megabytes} MB.`,
  "text.other-format": ({ format }) =>
    `Esto es ${FORMATS[format]}. Guárdalo como CSV o texto sin formato.`,
  "text.binary": () => "El archivo es binario, no de texto.",
  "text.damaged": () => "El archivo es binario, o texto UTF-16 dañado.",
  "text.empty": () => "El archivo está vacío.",
  "text.too-many-marks": ({ limit }) =>
    `Esta línea supera el límite de ${limit} signos sobre una letra.`,
  "list.other-format": ({ format }) =>
    `Esto es ${FORMATS[format]}, no una lista en CSV o texto sin formato.`,
  "list.too-many-entries": ({ limit }) => `La lista supera el límite de ${number(limit)} entradas.`,
  "list.no-words": ({ first }) =>
    `La lista no tiene palabras que sirvan.${first ? ` En la línea ${first.line} pone «${first.text}»: ${say(first.cause)}` : ""}`,
  "list.no-such-column": ({ wanted, columns }) =>
    `No existe la columna «${wanted}». Contando desde 1, la lista tiene ${and(columns.map(columnName))}.`,
  "list.column-used-twice": ({ column }) =>
    `La columna ${columnName(column)} no puede tener a la vez las respuestas y las definiciones.`,
  "list.ambiguous-columns": ({ columns, hold }) =>
    `Las columnas ${and(columns.map(columnName))} tienen ${hold === "words" ? "palabras" : "frases largas"}, y no está claro cuál tiene las respuestas.`,
  "list.wrong-encoding": ({ encoding }) => `El archivo no usa la codificación ${encoding}.`,
  "list.no-such-sheet": ({ wanted, sheets }) =>
    `No existe la hoja «${wanted}». Hojas del archivo: ${and(sheets) || "ninguna"}.`,
  "list.office-damaged": () => "El archivo está dañado o incompleto. Ábrelo y guárdalo de nuevo.",
  "list.office-unknown": () =>
    "Este zip no es una hoja de cálculo ni un documento legible. Guarda la lista como .xlsx, .ods, .docx o CSV.",
  "list.office-locked": () =>
    "Es un archivo antiguo de Excel o Word, o tiene contraseña. Guárdalo como .xlsx, .docx o CSV, sin contraseña.",
  "list.office-too-large": ({ megabytes }) =>
    `Descomprimido, el archivo supera el límite de ${megabytes} MB.`,
  "list.row-empty": () => "La fila no tiene respuesta.",
  "list.row-comment": () => "Una línea que empieza por «#» es un comentario.",
  "list.row-too-long": ({ limit }) => `La fila supera el límite de ${number(limit)} caracteres.`,
  "list.row-heading": () => "La línea parece un título.",
  "list.row-remark": () => "La línea parece una nota, no una entrada.",
  "list.row-above-header": () => "La línea está encima de la cabecera.",
  "list.row-repeats-header": () => "La línea repite la cabecera.",
  "list.row-total": () => "La fila parece el total de una hoja de cálculo.",
  "list.row-outside-table": () => "El párrafo está fuera de la tabla.",
  "list.answer-no-letters": () => "La respuesta no tiene letras.",
  "list.answer-has-sign": ({ sign }) => `La respuesta contiene «${sign}», que no es una letra.`,
  "list.answer-garbled": () =>
    "La respuesta perdió letras al guardar el archivo. Guárdalo en UTF-8.",
  "list.encoding": ({ encoding, sample }) =>
    `El archivo se leyó con la codificación ${encoding}: «${sample}».`,
  "list.language": () =>
    "Se supuso que las respuestas están en turco, así que i pasa a İ, e ı pasa a I.",
  "list.separator-missing": ({ separator }) =>
    `El separador «${separator}» no aparece en la lista.`,
  "list.entries-split": ({ separator }) =>
    `Las líneas se dividieron en varias entradas por cada «${separator}».`,
  "list.title": ({ line, text }) => `La línea ${line}, «${text}», se leyó como título.`,
  "list.header": ({ line, text }) => `La línea ${line}, «${text}», se leyó como cabecera.`,
  "list.alternate-lines": () => "Una de cada dos líneas se leyó como definición de la anterior.",
  "list.side-by-side": () => "Se leyeron varias entradas en cada fila.",
  "list.answer-column": ({ column, why }) =>
    `Las respuestas salen de la columna ${columnName(column)}, ${REASONS[why]}.`,
  "list.clue-column": ({ column, why }) =>
    `Las definiciones salen de la columna ${columnName(column)}, ${REASONS[why]}.`,
  "list.no-clue-column": () => "No se usó ninguna columna para las definiciones.",
  "list.on-sheet": ({ sheet, cause }) => `Hoja «${sheet}»: ${say(cause)}`,
  "list.some-folded": ({ line, text, word }) =>
    `Sin tildes, la Ñ pasa a N y puede salir otra palabra: en la línea ${line}, «${text}» queda en ${word}.`,
  "list.some-shortened": ({ line, text, word, more }) =>
    `Los paréntesis y las alternativas no van en la cuadrícula: en la línea ${line}, «${text}» queda en ${word}${more ? `, y lo mismo en ${more} más` : ""}.`,
  "clue-gives-answer": ({ word }) => `La definición de ${word} contiene la respuesta.`,
  "clue-empty": ({ word }) => `${word} no tiene definición.`,
  "clue-suggested": ({ word }) =>
    `La definición de ${word} es una sugerencia. Revísala antes de usarla.`,
  "answer-shortened": ({ text, word }) =>
    `Parte de «${text}» no va en la cuadrícula, que lleva ${word}.`,
  "enye-folded": ({ text, word }) =>
    `Sin tildes, «${text}» queda en ${word}, que puede ser otra palabra.`,
  "encoding-unsure": ({ candidates }) =>
    `La codificación del archivo no está clara. Puede ser ${or(candidates.map((each) => `${each.encoding} («${each.sample}»)`))}; se usó la primera.`,
  "language-unsure": () =>
    "Algunas respuestas parecen turcas. Si no indicas el idioma, tanto i como ı pasan a I.",
  "separator-unsure": ({ split }) =>
    split
      ? "Cada línea se dividió en respuesta y definición. Si no hay definiciones, indica que no hay separador."
      : "Casi todas las respuestas tienen varias partes. Si las líneas también tienen definiciones, indica el separador, que puede ser un espacio o un punto.",
  "letters-lost": ({ column }) =>
    `La columna ${columnName(column)} perdió sus letras al guardar el archivo. Guárdalo en UTF-8.`,
  "numbers-unused": ({ column }) =>
    `La columna ${columnName(column)} tiene números, y no se usó para las definiciones.`,
  "sheet-left-out": ({ sheet, cause }) =>
    `Se omitió «${sheet}». ${cause ? say(cause) : "No parece una lista de palabras."}`,
  "sheet.bad-versions": ({ most, versions }) =>
    `El número de versiones debe ser un entero de 1 a ${most}, no ${versions}.`,
  "sheet.too-many": ({ sheets, limit }) =>
    `Con esas versiones saldrían ${number(sheets)} hojas; el límite es ${number(limit)}.`,
  "sheet.bad-locale": ({ locale }) => `«${locale}» no es un código de idioma como es o pt-BR.`,
  "sheet.no-wording": ({ locale, locales }) =>
    `No hay hojas en «${locale}», así que los encabezados van en inglés. Las hay en: ${and(locales)}.`,
  "sheet.in-puzzle": ({ number, title, cause }) =>
    `${number ? `Juego ${number}` : "Juego"}${title && ` «${title}»`}: ${say(cause)}`,
  "sheet.link-too-long": ({ characters }) =>
    `El enlace tiene ${number(characters)} caracteres, demasiados para escanearlo, así que la hoja no lleva código QR. Usa menos palabras o definiciones más cortas.`,
  "sheet.versions-repeat": () =>
    "Hay pocas formas de colocar estas palabras, así que algunas versiones se parecen.",
  "font.cannot-shape": ({ text }) => `La fuente no sirve para componer «${text}».`,
  "font.missing-character": ({ character, place, number }) =>
    `La fuente no tiene «${character}», que aparece en ${PLACES[place]}${number ? ` ${number}` : ""}.`,
  "create.no-word": () => "A esta definición le falta la palabra.",
  "create.word-is-link": () => "Esto es un enlace, no una palabra.",
  "create.no-hidden-word": () => "Su semana o unidad aún no tiene palabra oculta.",
  "create.list-is-link": () =>
    "Eso es un enlace, no una lista de palabras. Ábrelo, copia las palabras y pégalas aquí.",
  "create.list-is-backup": () =>
    "Eso es una copia de seguridad. Abre Mis listas y elige Restaurar.",
  "create.clues-offline": () =>
    "Las definiciones sugeridas aún no están en este dispositivo. Conéctate o escribe una para cada palabra.",
  "create.pdf-offline": () => "Para guardar el primer PDF hace falta conexión. Elige Imprimir.",
  "create.repeats-word": ({ number }) => `La palabra y su definición repiten la palabra ${number}.`,
};

export const lessons: LessonWords = {
  tangle: {
    grid: ["SOR", "ILA", "MEP"],
    rounds: [
      { answer: "SOL", hint: "Brilla de día en el cielo", column: 0, row: 0 },
      { answer: "OLA", hint: "Rompe en la playa", column: 1, row: 0 },
    ],
  },
  jumble: {
    swap: { scrambled: "aunl", solution: "luna", task: "Toca la A y luego la L para cambiarlas." },
    move: {
      scrambled: "ncamio",
      solution: "camino",
      task: "Elige Mover abajo y toca la N y la I.",
    },
    bump: {
      scrambled: "otapel",
      solution: "pelota",
      task: "Elige Rotar abajo y toca la P y la O.",
    },
    sort: {
      scrambled: "ojhi",
      solution: "hijo",
      task: "Elige Ordenar abajo y toca la primera letra y la última.",
    },
  },
  thread: {
    grid: ["GIRA", ".LET", "JO.I", ".SQU"],
    words: [
      { answer: "GIRA", clue: "Da vueltas", link: "girasol" },
      { answer: "QUITA", clue: "Lo contrario de «pone»", link: "quitasol" },
      { answer: "RELOJ", clue: "Da la hora", link: "reloj de sol" },
    ],
    thread: "SOL",
  },
};

export const sheet: Sheet = {
  example: ["S", "O", "L", "E"],
  worksheet: "Hoja de trabajo",
  answerKey: "Soluciones",
  name: "Nombre",
  date: "Fecha",
  puzzleOf: "Juego {number} de {total}",
  pageOf: "Página {number} de {total}",
  version: "Versión {number}",
  wordBank: "Banco de palabras",
  scanToPlay: "Escanea y juega",
  tangleInstruction:
    "Empieza en el número de la definición. Ve arriba, abajo o a los lados, sin repetir casilla en una palabra.",
  threadInstruction:
    "Traza cada respuesta en la cuadrícula. Ve arriba, abajo o a los lados, sin repetir casilla en una palabra. Las palabras comparten casillas. Hay otra palabra oculta, sin definición: el hilo que las une a todas.",
  scrambleInstruction: "Ordena cada grupo de letras y escribe la respuesta en las casillas.",
  scrambleTitle: "Palabras revueltas",
  thread: "El hilo",
  threadIs: "El hilo es {word}.",
  gridPart: "Parte {number} de {total}: filas {top}–{bottom}, columnas {left}–{right}",
  keyLegend: "Cada camino empieza en el círculo negro y sigue las flechas.",
  pathStart: "Desde la fila {row}, columna {column}",
  noPath: "No se dibuja el camino: se abandonó su búsqueda.",
  tileStarts: {
    one: "En la casilla {mark} empieza la definición {clues}.",
    other: "En la casilla {mark} empiezan las definiciones {clues}.",
  },
  andMore: { one: "{title} y {count} más", other: "{title} y {count} más" },
};
