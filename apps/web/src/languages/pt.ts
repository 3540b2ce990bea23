// Model-written, in Brazilian Portuguese.
import { and, number, or, plural, say } from "../ui/grammar.ts";
import type { LessonWords, Messages, Phrases, Sheet } from "../ui/language-file.ts";

export const name = "Português";
export const direction = "ltr";

// Intl takes 0 as singular, but people say "0 dicas". So phrases that can count 0 are labels.
const counted = (count: number, one: string, other: string) =>
  `${number(count)} ${count === 1 ? one : other}`;
const nWords = (count: number) => counted(count, "palavra", "palavras");
const nLetters = (count: number) => counted(count, "letra", "letras");
const nHints = (count: number) => counted(count, "dica", "dicas");
const nUndos = (count: number) => counted(count, "recuo", "recuos");
const nAttempts = (count: number) => counted(count, "jogada", "jogadas");
const nRounds = (count: number) => counted(count, "rodada", "rodadas");
const toGo = (count: number) =>
  count === 0
    ? "Só falta o fio."
    : plural(count, { one: "Falta # palavra.", other: "Faltam # palavras." });

const WAYS = { north: "acima", east: "à direita", south: "abaixo", west: "à esquerda" };
const OPERATIONS = { swap: "trocar", move: "mover", bump: "girar", sort: "ordenar" };
const CAPTIONS = { title: "O título", hint: "A pista", clue: "A pista" };
const FIELDS = { width: "A largura", height: "A altura", rounds: "O número de rodadas" };
const QUANTITIES = {
  undos: "O número de recuos",
  "words-per-game": "O número de palavras por jogo",
  width: "A largura",
  height: "A altura",
  letters: "O máximo de letras",
  transformations: "O número de transformações",
  operation: "O código de uma operação",
  position: "Uma posição",
  "random-range": "O intervalo de um número aleatório",
};
const REASONS = {
  asked: "como você pediu",
  name: "pelo nome dela",
  "single-words": "que parece ter palavras soltas",
  "first-words": "a primeira com palavras",
  "fewer-numerals": "porque outra tem valores que não são palavras",
  "reads-as-clues": "que parece ter pistas",
  nearest: "a mais próxima com texto",
};
const FORMATS = {
  zip: "um arquivo compactado ou de escritório",
  "old-office": "um arquivo do Excel ou do Word",
  pdf: "um PDF",
  "rich-text": "texto formatado",
  json: "JSON",
  markup: "HTML ou XML",
  game: "um arquivo de jogo",
};
const PLACES = {
  title: "no título",
  answer: "na resposta",
  clue: "na pista",
  link: "na ligação",
  row: "na linha",
  headings: "nas instruções",
};
const UPDATE = "atualize o WordTangle para abrir.";

type Values<Code extends keyof Messages> = Parameters<NonNullable<Messages[Code]>>[0];

const columnName = (column: Values<"numbers-unused">["column"]) =>
  column.name ? `${column.number} (“${column.name}”)` : `${column.number}`;
const advice = (slip: Values<"answer.no-path">["slip"]) =>
  slip
    ? ` A coluna e a linha contam a partir de 0, nessa ordem: tente ${slip.column},${slip.row}.`
    : "";
const target = ({ par, bestFound }: { par: number | null; bestFound: number | null }) =>
  par !== null ? `meta ${par}` : bestFound === null ? "" : `melhor achado ${bestFound}`;
const effort = (end: Values<"jumble.won">) =>
  `${nAttempts(end.attempts)}${target(end) && ` (${target(end)})`}${end.hints ? `, com ${nHints(end.hints)}` : ""}`;
const scrambling = ({ transformations }: Values<"jumble.won">) =>
  transformations === null
    ? ""
    : ` A mistura teve ${counted(transformations, "transformação", "transformações")}.`;

export const phrases: Phrases = {
  // games/common/confirm.tsx
  "Keep playing": "Continuar jogando",
  // games/common/controls.tsx
  Undo: "Desfazer",
  Hint: "Dica",
  "Give up": "Desistir",
  "Give up?": "Quer desistir?",
  "You will see the solution, and can try the lesson again.":
    "Você verá a solução e poderá repetir a lição.",
  "The game will count as lost, and you will see the solution.":
    "A partida contará como perdida, e você verá a solução.",
  "Show the solution": "Ver a solução",
  // games/common/phrases.ts
  "{count} letters ({lengths})": {
    one: "{count} letra ({lengths})",
    other: "{count} letras ({lengths})",
  },
  "{count} letters": { one: "{count} letra", other: "{count} letras" },
  // games/common/result.tsx
  "That’s it!": "Isso mesmo!",
  "Here is the solution": "Esta é a solução",
  "Not this time": "Não foi desta vez",
  "You got there!": "Você conseguiu!",
  "Nicely done!": "Muito bem!",
  "Flawless!": "Perfeito!",
  "Nothing to solve": "Nada para resolver",
  Result: "Resultado",
  // games/grid/answers.tsx
  "The path of {answer}": "O caminho de {answer}",
  "The path of every answer": "Os caminhos de todas as respostas",
  ", missed|read out after an answer": ", não encontrada",
  "Row {row}, column {column}.": "Linha {row}, coluna {column}.",
  "The search for its path gave up.": "A busca pelo caminho parou sem resultado.",
  "Pick an answer to see its clue and its path alone.":
    "Escolha uma resposta para ver só a pista e o caminho dela.",
  // games/grid/letter-grid.tsx
  "Letter {number}, the last so far.": "Letra {number}, a última até agora.",
  "No tile.": "Casa vazia.",
  "Letter {number}.": "Letra {number}.",
  "north {letter}": "acima {letter}",
  "east {letter}": "à direita {letter}",
  "south {letter}": "abaixo {letter}",
  "west {letter}": "à esquerda {letter}",
  "Row {row}, column {column}. Neighbours: {neighbours}":
    "Linha {row}, coluna {column}. Vizinhas: {neighbours}",
  // games/jumble/entry.tsx
  Jumble: "Jumble",
  "Daily Jumble": "Jumble do dia",
  "Solve it in {par}": "Meta: {par}",
  // games/jumble/jumble-board.tsx
  "Find the phrase": "Descubra a expressão",
  "Find the {letters}-letter word": "Descubra a palavra de {letters} letras",
  "Looking for the shortest way…": "Procurando o caminho mais curto…",
  "Preview: {move}": "Prévia: {move}",
  Clue: "Pista",
  attempts: "jogadas",
  "best found": "melhor achado",
  par: "meta",
  hints: "dicas",
  "Letters. Clue: {clue}, {size}: {letters}": "Letras. Pista: {clue}, {size}: {letters}",
  "That was only a preview. Tap the letter to play it.":
    "Foi só uma prévia. Toque na letra para jogar.",
  "Picked {letter}.": "Você escolheu {letter}.",
  "Par: {par}.": "Meta: {par}.",
  "The arrow keys go along the letters, and Enter picks one. Tab leads to the operations. Backspace undoes.":
    "As setas percorrem as letras e Enter escolhe uma. Tab leva às operações. Backspace desfaz.",
  "Attempts: {attempts}.": "Jogadas: {attempts}.",
  "More help": "Mais ajuda",
  // games/jumble/jumble-ending.tsx
  Review: "Rever",
  "Reviewing your moves…": "Analisando suas jogadas…",
  "Previous step": "Passo anterior",
  "Start|of a review": "Início",
  "Step {step} of {steps}": "Passo {step} de {steps}",
  "Next step": "Próximo passo",
  "Your moves": "Suas jogadas",
  "A shortest way": "O mais curto",
  "Best found": "Melhor achado",
  "No moves": "Sem jogadas",
  "no closer": "não ajudou",
  // games/jumble/lessons.ts
  "Make {word} in one go": "Forme {word} de uma vez",
  "A lesson counts for nothing, so have another go.": "A lição não vale pontos: tente de novo.",
  "Not quite. Undo takes you back.": "Quase. Use Desfazer para voltar.",
  "Jumble: swap": "Jumble: trocar",
  "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.":
    "A meta é o mínimo de jogadas que resolve um Jumble. Alcance-a sem dicas e ganhe três estrelas.",
  "Jumble: move": "Jumble: mover",
  "A move carries one letter past the others, however far.":
    "Ao mover, uma letra salta as outras, a qualquer distância.",
  "Jumble: bump": "Jumble: girar",
  "One bump shifts every letter, so look for a word that is only out of step.":
    "Girar desloca todas as letras: procure uma palavra que só começa no lugar errado.",
  "Jumble: sort": "Jumble: ordenar",
  "Under the sort rules, sort takes the place of bump. You are ready to play.":
    "Nas regras de ordenar, você ordena em vez de girar. Agora é só jogar!",
  // games/jumble/operations.tsx
  click: "clique",
  Shift: "Shift",
  "Ctrl or ⌘": "Ctrl ou ⌘",
  Operation: "Operação",
  // games/jumble/rack.tsx
  "position {at}, hinted": "posição {at}, com dica",
  "position {at}": "posição {at}",
  // games/jumble/use-picking.ts
  "Put {letter} back.": "Você soltou o {letter}.",
  "No letter is picked.": "Nenhuma letra escolhida.",
  "Hints are off in this game.": "Esta partida não tem dicas.",
  // games/jumble/wording.ts
  swap: "trocar",
  "The two letters trade places.": "As duas letras trocam de lugar.",
  "move|a Jumble operation": "mover",
  "The first letter jumps to the second’s place, and the others close the gap.":
    "A primeira letra salta para o lugar da segunda, e as outras fecham o espaço.",
  bump: "girar",
  "The whole word slides, wrapping round, until the first letter is in the second’s place.":
    "A palavra toda gira até a primeira letra ficar no lugar da segunda.",
  "sort|a Jumble operation": "ordenar",
  "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.":
    "O trecho é ordenado: de A a Z se escolhido para a frente, de Z a A se escolhido para trás.",
  "Swap {first} and {second}": "Trocar {first} e {second}",
  "Move {first} to {second}": "Mover {first} até {second}",
  "Bump {first} to {second}": "Girar {first} até {second}",
  "Sort from {first} to {second}": "Ordenar de {first} até {second}",
  "Hint: pick the {letter} first.": "Dica: escolha primeiro o {letter}.",
  "The shortest route from here takes {count} operations.": {
    one: "Daqui, o caminho mais curto leva {count} jogada.",
    other: "Daqui, o caminho mais curto leva {count} jogadas.",
  },
  "The best route found from here takes {count} operations.": {
    one: "Daqui, o melhor caminho achado leva {count} jogada.",
    other: "Daqui, o melhor caminho achado leva {count} jogadas.",
  },
  "Hint: {move}.": "Dica: {move}.",
  "Pick the second letter, or hold it to preview.":
    "Escolha a segunda letra, ou segure-a para ver a prévia.",
  "Pick two letters, or drag one.": "Escolha duas letras ou arraste uma.",
  "Pick two letters to swap them. Find the word in as few attempts as you can.":
    "Escolha duas letras para trocá-las. Descubra a palavra com o mínimo de jogadas.",
  "Pick two letters again. The buttons below can shift many letters in one attempt.":
    "Escolha mais duas letras. Os botões abaixo movem várias numa só jogada.",
  // games/tangle/advice.ts
  north: "acima",
  east: "à direita",
  south: "abaixo",
  west: "à esquerda",
  "the gold one": "a peça dourada",
  "Which {letter}: {ways}? Keep typing, or pick a marked tile.":
    "Qual {letter}: {ways}? Continue digitando ou escolha uma peça marcada.",
  "Took back {letter}. Undos left for {letter}: {left}.":
    "Você tirou o {letter}. Recuos restantes do {letter}: {left}.",
  "Careful: {letter} has no undos left.": "Cuidado: o {letter} não tem mais recuos.",
  "The gold {letter} starts the answer. Tap its next letter: up, down, left or right.":
    "A resposta começa no {letter} dourado. Toque na próxima letra: acima, abaixo ou ao lado.",
  "Spell the answer from the gold tile: up, down, left or right.":
    "Trace a resposta desde a peça dourada: para cima, para baixo ou para os lados.",
  "Start at the new gold tile. Tiles from other words can be used again.":
    "Comece na nova peça dourada. Pode repetir peças de outras palavras.",
  "Keep going. A path can turn, but never go diagonally.":
    "Continue. O caminho pode virar, mas nunca na diagonal.",
  "Wrong way? Tap the last tile to take it back.":
    "Errou o caminho? Toque na última peça para tirá-la.",
  "Wrong way? Tap the last tile to take it back. Each letter has only a few undos.":
    "Errou o caminho? Toque na última peça para tirá-la. Cada letra tem poucos recuos.",
  // games/tangle/clue-card.tsx
  "{letters}, {filled} of {size}": "{letters}, {filled} de {size}",
  "Guess: {guess}, incomplete": "Palpite: {guess}, incompleto",
  "Guess: {guess}, correct": "Palpite: {guess}, certo",
  "Guess: {guess}, incorrect": "Palpite: {guess}, errado",
  "Word {word} of {words} · {size}": "Palavra {word} de {words} · {size}",
  // games/tangle/entry.tsx
  "Daily WordTangle": "WordTangle do dia",
  "{count} words to trace": {
    one: "{count} palavra para traçar",
    other: "{count} palavras para traçar",
  },
  // games/tangle/lessons.ts
  "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.":
    "Cada letra tem poucos recuos para a partida toda. Se acabarem, você perde: pense na resposta antes de traçar.",
  "The words were {word} and {other}. A lesson counts for nothing.":
    "As palavras eram {word} e {other}. A lição não vale pontos.",
  "Tiles can be used again. Try dragging through this word.":
    "As peças podem ser usadas de novo. Tente arrastar por esta palavra.",
  "Keep going, or tap the last tile to undo it.": "Continue, ou toque na última peça para tirá-la.",
  "The gold {first} starts the word. Tap the {second} beside it.":
    "A palavra começa no {first} dourado. Toque no {second} ao lado.",
  "Paths can turn, but never go diagonally. Now the {third}.":
    "O caminho pode virar, mas nunca na diagonal. Agora o {third}.",
  "Wrong way? Tap the last tile to undo it.": "Errou o caminho? Toque na última peça para tirá-la.",
  "Trace a word": "Trace uma palavra",
  // games/tangle/tally.tsx
  Undos: "Recuos",
  "Undos left per letter": "Recuos restantes por letra",
  "Undos left: {each} per letter": "Recuos: {each} por letra",
  "Undos left: {fewer} others {each}": "Recuos: {fewer} as outras {each}",
  "{count} solved": { one: "Acertos: {count}", other: "Acertos: {count}" },
  "Solved words": "Palavras resolvidas",
  // games/tangle/tangle-board.tsx
  "A choice.": "Uma opção.",
  "Hinted.": "Com dica.",
  "Next clue: {clue}.": "Próxima pista: {clue}.",
  "Type letters or use the arrow keys. Shift and an arrow looks around. Backspace undoes.":
    "Digite letras ou use as setas. Shift com uma seta explora. Backspace desfaz.",
  "Type letters, or look around with the arrow keys and pick with Enter. Backspace undoes.":
    "Digite letras, ou explore com as setas e escolha com Enter. Backspace desfaz.",
  "The ? key gives a hint.": "A tecla ? dá uma dica.",
  "Letters. Clue: {clue}, {size}": "Letras. Pista: {clue}, {size}",
  "This undo loses the game": "Se desfizer, você perde a partida",
  "{letter} has no undos left.": "O {letter} não tem mais recuos.",
  "Undo and lose": "Desfazer e perder",
  // games/tangle/tangle-ending.tsx
  Answers: "Respostas",
  // games/tangle/use-input.ts
  "No free {letter} comes next.": "Não há nenhum {letter} livre ao lado.",
  "A word is checked once it is full. Backspace takes a letter back.":
    "A palavra é verificada quando fica completa. Backspace tira uma letra.",
  // games/thread/clues.tsx
  "Clue {number}: {clue}, {size}.": "Pista {number}: {clue}, {size}.",
  Clues: "Pistas",
  "What links them all? Trace it.": "Que palavra liga todas? Trace-a.",
  "Found|answers": "Encontradas",
  // games/thread/entry.tsx
  Thread: "Fio",
  "Daily Thread": "Fio do dia",
  "Find the link": "Ache o elo",
  "6 clues, 1 secret": "6 pistas, 1 segredo",
  "Only the thread is left": "Só falta o fio",
  // games/thread/lessons.ts
  "A daily has six clues. Pull with three words still hidden, and no help, for three stars.":
    "O Fio do dia tem seis pistas. Puxe sem ajuda, com três palavras ainda ocultas, e ganhe três estrelas.",
  "The thread was {thread}. A lesson counts for nothing.":
    "O fio era {thread}. A lição não vale pontos.",
  "That’s the thread! Now clear the board.": "Esse é o fio! Agora limpe o tabuleiro.",
  "Three wrong pulls lose. Try {thread}, from the {letter} in the bottom row.":
    "Com três puxões errados, você perde. Tente {thread}, a partir do {letter} da última linha.",
  "Trace {word}, from the top left. Paths turn, but never go diagonally.":
    "Trace {word} a partir do canto de cima, à esquerda. O caminho vira, mas nunca na diagonal.",
  "Tiles that no word needs fall away. Now solve another clue.":
    "As peças que sobram caem. Agora resolva outra pista.",
  "Which word can follow both answers? Trace it, then press Pull the thread.":
    "Que palavra combina com as duas respostas? Trace-a e toque em Puxar o fio.",
  "Only the thread is left. Trace it to finish.": "Só falta o fio. Trace-o para terminar.",
  "Pull a thread": "Puxe um fio",
  // games/thread/pull-dialog.tsx
  "Is {word} the thread?": "O fio é {word}?",
  "If it is": "Se for",
  "If not": "Se não for",
  "You lose": "Você perde",
  "{count} pulls left": { one: "Resta {count} puxão", other: "Restam {count} puxões" },
  "Not yet": "Ainda não",
  "Pull it": "Puxar",
  // games/thread/thread-board.tsx
  "Solve a clue, and trace its answer. It can start anywhere.":
    "Resolva uma pista e trace a resposta. Ela pode começar em qualquer peça.",
  "One more word is hidden here, with no clue: the thread that links all the answers.":
    "Há mais uma palavra oculta, sem pista: o fio que liga todas as respostas.",
  "Guessed the link? Trace it and pull. The earlier you dare, the more stars.":
    "Descobriu a ligação? Trace e puxe. Quanto mais cedo arriscar, mais estrelas.",
  "First trace the word that you think links the answers.":
    "Trace primeiro a palavra que você acha que liga as respostas.",
  "If it is the thread, pull it.": "Se for o fio, puxe.",
  "Cleared.": "Apagado.",
  "Letters.": "Letras.",
  "Hinted as letter {number}.": "Indicada como letra {number}.",
  "Type a word, or pick a tile with Enter and go on with the arrow keys. Shift and Enter pulls the word, Backspace backs up and Escape clears.":
    "Digite uma palavra, ou escolha uma peça com Enter e siga com as setas. Shift com Enter puxa a palavra, Backspace volta e Esc apaga tudo.",
  "Worth {stars} of 3 stars. {left} of {pulls} pulls left.":
    "Vale {stars} de 3 estrelas. Puxões restantes: {left} de {pulls}.",
  "Pull the thread": "Puxar o fio",
  "last pull": "último puxão",
  "{count} pulls": { one: "{count} puxão", other: "{count} puxões" },
  // games/thread/thread-ending.tsx
  "The thread": "O fio",
  "Links|between the thread and each answer": "Ligações",
  // platform/files.ts
  "The single page is not on this device yet. Go online to get it.":
    "A página única ainda não está neste dispositivo. Conecte-se para obtê-la.",
  // platform/library.ts
  "This browser will not keep your draft or your lists, so a reload loses them.":
    "Este navegador não guarda seu rascunho nem suas listas: eles se perdem ao recarregar.",
  "A list was changed in two tabs at once. Both versions are in My lists.":
    "Uma lista foi alterada em duas abas ao mesmo tempo. As duas versões estão em Minhas listas.",
  "Your earlier draft could not be added to My lists yet. It is still stored.":
    "Seu rascunho anterior ainda não pôde entrar em Minhas listas. Ele continua guardado.",
  // platform/open-daily.ts
  "That daily is not out yet.": "Esse desafio ainda não saiu.",
  // platform/print-png.ts
  "The picture is too large.": "A imagem é grande demais.",
  // platform/progress.ts
  "That game is not saved on this device.": "Essa partida não está guardada neste dispositivo.",
  // platform/schedule.ts
  "That day’s puzzles are not on this device yet. Go online to get them.":
    "Os desafios desse dia ainda não estão neste dispositivo. Conecte-se para obtê-los.",
  rerun: "repetido",
  // platform/workers/remote.ts
  "Part of WordTangle could not be loaded. Check your connection.":
    "Não foi possível carregar parte do WordTangle. Verifique sua conexão.",
  // screens/archive/calendar.tsx
  "Previous month": "Mês anterior",
  "Next month": "Próximo mês",
  // screens/archive/day-card.tsx
  Play: "Jogar",
  // screens/archive/screen.tsx
  "The archive is empty: dailies begin on {first}.":
    "Ainda não há dias anteriores: os desafios começam em {first}.",
  Archive: "Calendário",
  "Only a daily that you open on its own day, and win within 48 hours, adds to a streak.":
    "Um desafio só conta para a sequência se você o abrir no próprio dia e vencer em 48 horas.",
  "Key to the calendar": "Legenda do calendário",
  // screens/archive/standing.tsx
  Won: "Vitória",
  Lost: "Derrota",
  Begun: "Iniciado",
  "Not played": "Não jogado",
  // screens/challenge/comparison.tsx
  "{count} words unsolved": {
    one: "{count} palavra sem resolver",
    other: "{count} palavras sem resolver",
  },
  "{count} hints": { one: "Dicas: {count}", other: "Dicas: {count}" },
  "You beat your friend!": "Você venceu o duelo!",
  "Your friend wins this one.": "Desta vez, seu rival venceu.",
  "It’s a tie!": "Empate!",
  You: "Você",
  Friend: "Rival",
  // screens/challenge/score-to-beat.tsx
  "Your friend’s score": "A pontuação do seu rival",
  "To beat": "Para superar",
  // screens/files/open-files.tsx
  "{count} words": { one: "{count} palavra", other: "{count} palavras" },
  "Open game files": "Abrir arquivos de jogo",
  "Pick one or more game files, or drop them here. They stay on this device.":
    "Escolha um ou mais arquivos de jogo, ou solte-os aqui. Eles não saem deste dispositivo.",
  "Choose files": "Escolher arquivos",
  "{playable} of {count} files can be played.": {
    one: "É possível jogar {playable} de {count} arquivo.",
    other: "É possível jogar {playable} de {count} arquivos.",
  },
  "A game file": "Um arquivo de jogo",
  "Width, height and rounds; the grid; then each answer with its hint, start column and start row, counted from 0. Or {link}.":
    "Largura, altura e rodadas; a grade; depois cada resposta com sua pista, coluna e linha de início, contadas a partir de 0. Ou {link}.",
  "make a puzzle from a word list": "crie um jogo com uma lista de palavras",
  "Play {count} games": { one: "Jogar {count} partida", other: "Jogar {count} partidas" },
  "This file cannot be played.": "Não é possível jogar este arquivo.",
  "Play {name} earlier": "Jogar {name} antes",
  "Remove {name}": "Remover {name}",
  "Undos per letter": "Recuos por letra",
  Unlimited: "Sem limite",
  // screens/files/queue.tsx
  "This is not a queue of games.": "Isto não é uma fila de jogos.",
  "Next game": "Próximo jogo",
  "All results": "Todos os resultados",
  "Game {number} of {games}": "Jogo {number} de {games}",
  Results: "Resultados",
  "{won} of {games} won": "Vitórias: {won} de {games}",
  "Open more files": "Abrir mais arquivos",
  // screens/home/home.tsx
  Themes: "Temas",
  "New Jumble": "Novo Jumble",
  Stats: "Estatísticas",
  Create: "Criar",
  "Open files": "Abrir arquivos",
  "How to play": "Como jogar",
  Settings: "Ajustes",
  "Update WordTangle": "Atualizar o WordTangle",
  "The dailies are in English.": "Os desafios do dia são em inglês.",
  More: "Mais",
  "New here? {link}": "Primeira vez? {link}",
  "Learn in a minute": "Aprenda em um minuto",
  // screens/home/keep-safe.tsx
  "Keeping your games": "Guarde suas partidas",
  "This browser may erase your games if you stay away.":
    "Este navegador pode apagar suas partidas se você demorar a voltar.",
  "Export them to be safe.": "Exporte-as por segurança.",
  "This browser may erase your games if you stay away: Safari does so after seven days.":
    "Este navegador pode apagar suas partidas se você demorar a voltar: o Safari faz isso após sete dias.",
  "Install WordTangle, or export them, to keep them.":
    "Para não perdê-las, instale o WordTangle ou exporte-as.",
  "Export them to be safe. You can then add WordTangle to your Home Screen, and import them there.":
    "Exporte-as por segurança. Depois, você pode adicionar o WordTangle à Tela de Início e importá-las lá.",
  Install: "Instalar",
  Export: "Exportar",
  "Got it": "Entendi",
  // screens/home/returning.tsx
  Resume: "Retomar",
  // screens/home/unfinished.tsx
  Unfinished: "Em andamento",
  "Put away {title}": "Arquivar {title}",
  "Show all {games}": "Ver todos ({games})",
  "Put away ({games})": "Arquivados ({games})",
  "Bring back {title}": "Recuperar {title}",
  // screens/learn/learn.tsx
  "How to play · {lesson} of {lessons}": "Como jogar · {lesson} de {lessons}",
  "Skip this lesson": "Pular esta lição",
  "Try again": "Repetir",
  "Next lesson": "Próxima lição",
  "Today’s puzzles": "Desafios de hoje",
  // screens/link/screen.tsx
  "Opening the puzzle…": "Abrindo o jogo…",
  // screens/new-jumble/screen.tsx
  "A short, everyday word, two operations from solved.":
    "Uma palavra curta e comum, a duas jogadas da solução.",
  "Six or seven letters, three operations from solved.":
    "Seis ou sete letras, a três jogadas da solução.",
  "A long, less familiar word, at least four operations from solved.":
    "Uma palavra longa e menos comum, a quatro jogadas ou mais da solução.",
  "Set the length and the scrambling yourself.": "Escolha você o tamanho e a mistura.",
  "Swap, move and bump.": "Trocar, mover e girar.",
  "Swap, move and sort, in place of bump.": "Trocar, mover e, em vez de girar, ordenar.",
  Custom: "Livre",
  "Maximum letters": "Máximo de letras",
  Transformations: "Transformações",
  "Use your own dictionary": "Usar seu dicionário",
  "Use the built-in words": "Usar as palavras incluídas",
  Rules: "Regras",
  Classic: "Clássicas",
  Sort: "Ordenar",
  "Shuffling…": "Misturando…",
  // screens/play/daily.tsx
  "There is no such daily.": "Esse desafio não existe.",
  // screens/play/onward.tsx
  "Play another": "Jogar outro",
  // screens/play/play-again.tsx
  "Play again": "Jogar de novo",
  // screens/play/saved-game.tsx
  "Send to a friend": "Enviar a alguém",
  // screens/projector/screen.tsx
  Back: "Voltar",
  "Start again": "Recomeçar",
  "Next word": "Próxima palavra",
  "Show the answer": "Ver a resposta",
  "Full screen": "Tela cheia",
  // screens/projector/slide.tsx
  "What links them all?": "Que palavra liga todas?",
  "Find the word": "Descubra a palavra",
  "Letters: {letters}": "Letras: {letters}",
  "Hear the clue": "Ouvir a pista",
  "Hear the answer": "Ouvir a resposta",
  "Word bank": "Banco de palavras",
  "Words so far": "Palavras até agora",
  // screens/projector/voices.tsx
  Voices: "Vozes",
  "Only voices on this device are used, so no word is sent anywhere.":
    "Só são usadas vozes deste dispositivo, por isso nenhuma palavra é enviada.",
  "Read clues in": "Ler as pistas em",
  "Read answers in": "Ler as respostas em",
  Done: "Pronto",
  "This device has no voice for {language}. You can add one in its speech settings.":
    "Este dispositivo não tem voz em {language}. Você pode adicionar uma nos ajustes de voz dele.",
  // screens/results/class-table.tsx
  "Pupils and words": "Alunos e palavras",
  Pupil: "Aluno",
  Score: "Pontos",
  Missed: "Não acertou",
  "Same name. Not in the totals.": "Mesmo nome. Fora dos totais.",
  "Out of|a column of the most points": "De",
  "Found {found} of {count} words.": {
    one: "Encontrou {found} de {count} palavra.",
    other: "Encontrou {found} de {count} palavras.",
  },
  "Handed in before the end.": "Entregou antes do fim.",
  "Several goes came in under this name. The one that got furthest counts, or else the first.":
    "Chegaram várias tentativas com este nome. Conta a que foi mais longe ou, no empate, a primeira.",
  Close: "Fechar",
  "Remove this pupil": "Remover este aluno",
  // screens/results/handed-in.tsx
  "Adding the result…": "Adicionando o resultado…",
  // screens/results/paste-results.tsx
  "Paste the pupils’ codes": "Cole os códigos dos alunos",
  "Whole mails and messages will do": "Pode colar e-mails e mensagens inteiros",
  "Add results": "Adicionar resultados",
  "The result of {name} is for a set that is not in this browser.":
    "O resultado de {name} é de uma atividade que não está neste navegador.",
  "There is no result code in that text.": "Não há nenhum código de resultado nesse texto.",
  "{count} results are for another set, “{title}”, and were put there.": {
    one: "{count} resultado é de outra atividade, “{title}”, e foi para lá.",
    other: "{count} resultados são de outra atividade, “{title}”, e foram para lá.",
  },
  "Added the result of {name}.": "Resultado de {name} adicionado.",
  "Added {count} results.": {
    one: "{count} resultado adicionado.",
    other: "{count} resultados adicionados.",
  },
  "{count} codes came more than once, and count once.": {
    one: "{count} código veio repetido e conta só uma vez.",
    other: "{count} códigos vieram repetidos e contam só uma vez.",
  },
  "Line {line}: {problem}": "Linha {line}: {problem}",
  "{count} more codes were not counted.": {
    one: "Mais {count} código não foi contado.",
    other: "Mais {count} códigos não foram contados.",
  },
  // screens/results/screen.tsx
  "That list is not in this browser.": "Essa lista não está neste navegador.",
  "Set|of games": "Atividade",
  "Update WordTangle to read this set.": "Atualize o WordTangle para ler esta atividade.",
  "No set has been handed out from this list.": "Nenhuma atividade desta lista foi distribuída.",
  "A determined pupil can forge a code, or play first under another name. Use these results to see what needs teaching, and not for marks that matter.":
    "Um aluno decidido pode falsificar um código, ou jogar antes com outro nome. Use estes resultados para ver o que falta ensinar, não para notas importantes.",
  "{count} results": { one: "Resultados: {count}", other: "Resultados: {count}" },
  // screens/results/set-results.tsx
  "Removed {name}.": "{name} saiu da lista.",
  "Nobody has handed in this set yet.": "Ninguém entregou esta atividade ainda.",
  "{count} pupils": { one: "{count} aluno", other: "{count} alunos" },
  "Download CSV": "Baixar CSV",
  "Missed words: {title}": "Palavras a rever: {title}",
  "Hardest words": "As mais difíceis",
  "Missed: {missed}. With a hint: {hinted}.": "Erros: {missed}. Com dica: {hinted}.",
  "New set of the {count} missed words": {
    one: "Nova atividade com {count} palavra a rever",
    other: "Nova atividade com as {count} palavras a rever",
  },
  // screens/results/waiting-results.tsx
  "Waiting for their set": "À espera da atividade",
  "These results are for a set that was made somewhere else. Paste that set’s link in the box above, or copy the codes and paste them where you made it.":
    "Estes resultados são de uma atividade criada em outro lugar. Cole o link dela acima, ou copie os códigos e cole-os onde você a criou.",
  "Their codes": "Os códigos",
  "Copy codes": "Copiar códigos",
  "Yes, forget them for good": "Sim, apagar para sempre",
  "Forget these results": "Apagar estes resultados",
  // screens/set/hand-in.tsx
  "Your result": "Seu resultado",
  "Your work so far, {name}": "Seu trabalho até agora, {name}",
  "All done, {name}!": "Você terminou, {name}!",
  "You found {found} of {count} words.": {
    one: "Você encontrou {found} de {count} palavra.",
    other: "Você encontrou {found} de {count} palavras.",
  },
  "Your teacher has your result. You can close this page.":
    "Seu professor já tem o resultado. Pode fechar esta página.",
  "Show this to your teacher, or copy the code and send it.":
    "Mostre isto ao professor, ou copie o código e envie.",
  "QR code of your result": "Código QR do seu resultado",
  "Your code": "Seu código",
  "Copy code": "Copiar código",
  "Next pupil": "Próximo aluno",
  "Your words": "Suas palavras",
  "Hear {answer}": "Ouvir {answer}",
  // screens/set/keeper.ts
  "This browser is not saving your work. Hand in before you close the page.":
    "Este navegador não está guardando seu trabalho. Entregue antes de fechar a página.",
  // screens/set/progress.tsx
  "{done} of {words} done": "Feitas: {done} de {words}",
  // screens/set/scorm-keeper.ts
  "Your earlier work does not fit these games, so you start from the beginning.":
    "Seu trabalho anterior não corresponde a estes jogos, por isso você começa do início.",
  "Your school’s site did not save your work. Hand in your code.":
    "O site da escola não guardou seu trabalho. Entregue seu código.",
  // screens/set/screen.tsx
  "Opening the games…": "Abrindo os jogos…",
  // screens/set/set-game.tsx
  "Good try!": "Boa tentativa!",
  "Game {game} of {games}": "Jogo {game} de {games}",
  Finish: "Terminar",
  "Hand in": "Entregar",
  // screens/set/skipping.tsx
  Skip: "Pular",
  "Skip this word?": "Pular esta palavra?",
  "You will see the word. It will count as missed.":
    "Você verá a palavra, e ela contará como erro.",
  "Show the word": "Ver a palavra",
  "Here is the word": "Esta é a palavra",
  "Hear the word": "Ouvir a palavra",
  "Go on": "Seguir",
  // screens/set/welcome.tsx
  "{count} words to find": {
    one: "{count} palavra para encontrar",
    other: "{count} palavras para encontrar",
  },
  "What is your name?": "Qual é o seu nome?",
  Start: "Começar",
  "Is your name the same as a classmate’s? Add your last name.":
    "Alguém da turma tem o mesmo nome? Escreva também o sobrenome.",
  "Hello, {name}!": "Olá, {name}!",
  "Someone with this name has played on this device. Was it you?":
    "Alguém com este nome já jogou neste aparelho. Foi você?",
  "That is not me": "Não sou eu",
  // screens/set/word-bank.tsx
  "(used)": "(usada)",
  // screens/set/wording.ts
  "Found|a word": "Encontrada",
  "Found with a hint": "Encontrada com dica",
  "Not reached": "Não chegou a ver",
  "Word puzzles": "Jogos de palavras",
  // screens/settings/language-choice.tsx
  "That language is not on this device yet. Go online, then reload.":
    "Esse idioma ainda não está neste dispositivo. Conecte-se e recarregue a página.",
  Language: "Idioma",
  "Same as the browser": "Igual ao navegador",
  "The translations are model-written. The dailies are in English.":
    "As traduções foram escritas por um modelo de IA. Os desafios do dia são em inglês.",
  // screens/settings/settings.tsx
  Colours: "Cores",
  Auto: "Auto",
  Light: "Claro",
  Dark: "Escuro",
  Contrast: "Contraste",
  Motion: "Animações",
  Reduced: "Reduzidas",
  "Auto follows this device’s own settings.": "Auto segue os ajustes deste dispositivo.",
  "Arrow keys in WordTangle": "Setas no WordTangle",
  "Add tiles": "Traçar",
  "Look around": "Explorar",
  "Hold Shift to look around without adding a tile.":
    "Segure Shift para explorar sem adicionar peças.",
  "Enter or Space adds the tile that you are on. This suits screen readers.":
    "Enter ou Espaço adiciona a peça em que você está. Bom para leitores de tela.",
  "No account and no tracking: your games stay on this device. To move them to another, export them from {stats}.":
    "Sem conta nem rastreamento: suas partidas ficam neste dispositivo. Para levá-las a outro, exporte-as em {stats}.",
  "The clues are model-written.": "As pistas foram escritas por um modelo de IA.",
  "Licences and credits": "Licenças e créditos",
  // screens/share/copied-links.tsx
  "{count} links copied": { one: "{count} link copiado", other: "{count} links copiados" },
  "{count} links to copy": { one: "{count} link para copiar", other: "{count} links para copiar" },
  "WordTangle is running on this computer, so its links open only here. For anyone else, download the single page.":
    "O WordTangle está aberto a partir deste computador, por isso os links só funcionam aqui. Para outras pessoas, baixe a página única.",
  // screens/share/copy-box.tsx
  "Copy link": "Copiar link",
  "Copied.": "Copiado.",
  "Copy the selected text in the box.": "Copie o texto selecionado na caixa.",
  // screens/share/set-panel.tsx
  "Link for pupils": "Link para os alunos",
  "WordTangle is running on this computer only, so pupils cannot open this link. Use the SCORM package or the single page, or make the set on your school’s WordTangle site.":
    "O WordTangle só funciona neste computador, por isso os alunos não podem abrir este link. Use o pacote SCORM ou a página única, ou crie a atividade no site WordTangle da escola.",
  "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Hand out fewer words at a time, or use the SCORM package.":
    "Este link é longo demais para o Google Classroom: tem {length} caracteres, e o limite é {limit}. Distribua menos palavras de cada vez ou use o pacote SCORM.",
  "This link is too long to scan as a QR code. Hand out fewer words at a time, or shorten the clues.":
    "Este link é longo demais para um código QR. Distribua menos palavras de cada vez ou encurte as pistas.",
  "Projector view": "Modo projetor",
  "Try it as a pupil": "Testar como aluno",
  "QR code of the link": "Código QR do link",
  "Show the QR code full size": "Ampliar o código QR",
  "Point your camera at the code.": "Aponte a câmera para o código.",
  "SCORM package": "Pacote SCORM",
  "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.":
    "Envie-o ao Moodle ou ao Canvas sem descompactar. Os pontos vão para o livro de notas, sem códigos para recolher.",
  "Single page": "Página única",
  "One file that plays on a computer with no internet. It does not run from a mail attachment on an iPad: for iPads, use the link, the QR code or the SCORM package.":
    "Um só arquivo, que funciona num computador sem internet. No iPad, não abre como anexo de e-mail: use o link, o código QR ou o pacote SCORM.",
  // screens/share/share-dialog.tsx
  "Share this puzzle": "Compartilhar este jogo",
  "Whoever opens the link plays this very puzzle, from the start.":
    "Quem abrir o link joga este mesmo jogo, desde o início.",
  // screens/share/share-puzzle.tsx
  "Share puzzle": "Enviar o jogo",
  // screens/share/share-result.tsx
  Share: "Compartilhar",
  "Copy result": "Copiar resultado",
  "Copied, with no spoilers:": "Copiado, sem revelar nada:",
  "Select this text to copy it:": "Selecione este texto para copiá-lo:",
  // screens/stats/game-stats.tsx
  "Played|games": "Partidas",
  "Won|games": "Vitórias",
  Streak: "Sequência",
  "Best streak": "Recorde",
  "Win a game to start your chart.": "Vença uma partida para ver seu gráfico.",
  "Today’s {game}": "{game} de hoje",
  "{number} or more": "{number} ou mais",
  "{count} wins": { one: "Vitórias: {count}", other: "Vitórias: {count}" },
  // screens/stats/reports.ts
  "{count} saves could not be read. Keep any earlier export, which may hold more.": {
    one: "Não foi possível ler {count} partida. Guarde as exportações anteriores, que podem ter mais.",
    other:
      "Não foi possível ler {count} partidas. Guarde as exportações anteriores, que podem ter mais.",
  },
  "There are no games to export yet.": "Ainda não há partidas para exportar.",
  "Exported {count} games.": {
    one: "{count} partida exportada.",
    other: "{count} partidas exportadas.",
  },
  "They are in {count} files: import each of them.": {
    one: "Estão em {count} arquivo.",
    other: "Estão em {count} arquivos: importe todos.",
  },
  "won with {count} stars": {
    one: "vencida com {count} estrela",
    other: "vencida com {count} estrelas",
  },
  "lost with {count} words solved": {
    one: "perdida (acertos: {count})",
    other: "perdida (acertos: {count})",
  },
  "unfinished with {count} words solved": {
    one: "em andamento (acertos: {count})",
    other: "em andamento (acertos: {count})",
  },
  "{name}: was {before}, and is now {after}.": "{name}: estava {before} e agora está {after}.",
  "Read {done} of {total}…": "Lendo: {done} de {total}…",
  "Added {count} games.": {
    one: "{count} partida adicionada.",
    other: "{count} partidas adicionadas.",
  },
  "Updated {count} games.": {
    one: "{count} partida atualizada.",
    other: "{count} partidas atualizadas.",
  },
  "Nothing new.": "Nada de novo.",
  "{count} games were here already.": {
    one: "{count} partida já estava aqui.",
    other: "{count} partidas já estavam aqui.",
  },
  // screens/stats/screen.tsx
  "A streak counts each daily that you open on its own day and win within 48 hours.":
    "A sequência conta cada desafio que você abre no próprio dia e vence em 48 horas.",
  // screens/stats/transfer.tsx
  "Working…": "Um momento…",
  "Take it with you": "Leve com você",
  "Your games are kept only on this device. Export them, then import the file on another, or in the terminal. Of a game played on both, the copy that was finished first counts, or else the one with more solved.":
    "Suas partidas ficam só neste dispositivo. Exporte-as e importe o arquivo em outro, ou no terminal. Se jogou a mesma nos dois, conta a que terminou primeiro ou, senão, a mais avançada.",
  Import: "Importar",
  // screens/themes/browser.tsx
  "One word, many meanings": "Uma palavra, vários sentidos",
  Difficulty: "Dificuldade",
  "Surprise me": "Surpresa!",
  "Find a theme": "Procurar um tema",
  "No theme has that in its name.": "Nenhum tema tem esse nome.",
  "{count} themes, with a new grid every time": {
    one: "{count} tema, sempre com uma grade nova",
    other: "{count} temas, sempre com uma grade nova",
  },
  // screens/themes/endless-play.tsx
  "There is no such theme.": "Esse tema não existe.",
  "Tangling the words…": "Embaralhando as palavras…",
  "Next puzzle": "Próximo jogo",
  "Endless · {difficulty}": "Sem fim · {difficulty}",
  // screens/today/game-words.ts
  "Wins by words found before the pull": "Vitórias por palavras encontradas antes do puxão",
  None: "Nenhum",
  "{count} tries before the pull": {
    one: "Tentativas antes do puxão: {count}",
    other: "Tentativas antes do puxão: {count}",
  },
  "Wins by undos used": "Vitórias por recuos usados",
  "{count} undos": { one: "Recuos: {count}", other: "Recuos: {count}" },
  "Wins against par": "Vitórias em relação à meta",
  Par: "Meta",
  "{count} attempts": { one: "Jogadas: {count}", other: "Jogadas: {count}" },
  // screens/today/habit.tsx
  "{count}-day streak": { one: "Sequência de {count} dia", other: "Sequência de {count} dias" },
  "All done. New puzzles in {minutes} min.": "Tudo feito. Novos desafios em {minutes} min.",
  "All done. New puzzles in {hours} h {minutes} min.":
    "Tudo feito. Novos desafios em {hours} h {minutes} min.",
  "{count} puzzles left today": {
    one: "Falta {count} desafio hoje",
    other: "Faltam {count} desafios hoje",
  },
  // shell/app.tsx
  "Something went wrong. Your saved games are safe.":
    "Algo deu errado. Suas partidas guardadas estão a salvo.",
  // shell/more-screens.tsx
  "There is no such page.": "Essa página não existe.",
  // shell/offline.ts
  "WordTangle is open in another tab. Close that one, then update.":
    "O WordTangle está aberto em outra aba. Feche-a e depois atualize.",
  // shell/single-page.tsx
  "This page has no puzzle in it.": "Esta página não tem nenhum jogo.",
  "Your school’s site is not connected. Hand in your code at the end.":
    "O site da escola não está conectado. Entregue seu código no fim.",
  "In a tangle": "Deu um nó",
  // ui/icon.tsx
  "{stars} of 3 stars": "{stars} de 3 estrelas",
  // ui/lazy.tsx
  Reload: "Recarregar",
  // ui/names.ts
  Easy: "Fácil",
  Medium: "Médio",
  Hard: "Difícil",
  "easy|a difficulty": "fácil",
  "medium|a difficulty": "médio",
  "hard|a difficulty": "difícil",
  // ui/page.tsx
  Home: "Início",
  // ui/waiting.tsx
  WordTangle: "WordTangle",
  // ui/warnings.tsx
  Dismiss: "Fechar",
  // screens/create/batch.ts
  "The limit is {limit} games at once. Hand them out one at a time, or shorten the list.":
    "O limite é de {limit} jogos de cada vez. Distribua-os um a um ou encurte a lista.",
  // screens/create/class-dialog.tsx
  "The settings for a class were changed.": "Ajustes da turma alterados.",
  "Your link is ready": "Seu link está pronto",
  "Share with a class": "Enviar à turma",
  "One link plays the {count} games in turn. Pupils type a name, and end with a code to hand in.": {
    one: "Um link abre {count} jogo. Os alunos escrevem o nome e, no fim, recebem um código para entregar.",
    other:
      "Um link abre os {count} jogos, um após o outro. Os alunos escrevem o nome e, no fim, recebem um código para entregar.",
  },
  Hints: "Dicas",
  "Pupils may ask for help.": "Os alunos podem pedir ajuda.",
  Skipping: "Pular palavras",
  "A skipped word counts as missed.": "Uma palavra pulada conta como erro.",
  "Pupils see a list of the answers.": "Os alunos veem a lista das respostas.",
  "Lower case": "Minúsculas",
  "Small letters, for young readers.": "Para quem está aprendendo a ler.",
  "Language of the buttons": "Idioma dos botões",
  "Each pupil’s own": "O de cada aluno",
  "Get the link": "Obter o link",
  // screens/create/columns.tsx
  "(empty)": "(vazia)",
  "Every cell is an answer": "Cada célula é uma resposta",
  "Which column has the answers?": "Qual coluna tem as respostas?",
  "Answer column": "Coluna das respostas",
  "Clue column": "Coluna das pistas",
  "None: suggest clues": "Nenhuma: sugerir pistas",
  // screens/create/download-dialog.tsx
  "Download {count} games": { one: "Baixar {count} jogo", other: "Baixar {count} jogos" },
  "Single pages, in a zip": "Páginas únicas, em zip",
  "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.":
    "Funciona sem internet, por exemplo de um pen drive. O iPad não a abre a partir do e-mail.",
  "Game files, in a zip": "Arquivos de jogo, em zip",
  "Game file": "Arquivo de jogo",
  "Plain text, to edit here later or play in the terminal. It holds no undo limit.":
    "Texto simples, para editar aqui depois ou jogar no terminal. Não guarda o limite de recuos.",
  "Picture of the game on show": "Imagem do jogo exibido",
  "Picture of the puzzle": "Imagem do jogo",
  "Picture of its key": "Imagem do gabarito",
  // screens/create/editing.ts
  "The list was changed in another tab, or in My lists.":
    "A lista foi alterada em outra aba ou em Minhas listas.",
  // screens/create/editor.tsx
  "Drop word lists or game files": "Solte listas de palavras ou arquivos de jogo",
  // screens/create/game-views.tsx
  "New grids": "Novas grades",
  "New grids were made.": "Novas grades criadas.",
  "New grid": "Nova grade",
  "A new grid was made.": "Nova grade criada.",
  "Players trace each answer through a grid of letters.":
    "Cada resposta é traçada numa grade de letras.",
  Jumbles: "Jumbles",
  "Each word is a small game of its own, to unscramble in few moves.":
    "Cada palavra é um pequeno jogo, para pôr em ordem em poucas jogadas.",
  "New scrambles": "Novas misturas",
  "New scrambles were made.": "Novas misturas criadas.",
  "New scramble": "Nova mistura",
  "A new scramble was made.": "Nova mistura criada.",
  "Par {par}": "Meta {par}",
  "From 3 to 12 words, and a hidden word that links them all.":
    "De 3 a 12 palavras, e uma palavra oculta que liga todas.",
  "The hidden word": "A palavra oculta",
  // screens/create/group-row.tsx
  "Add a word to {group}": "Adicionar palavra a {group}",
  "Add a word to this group": "Adicionar palavra a este grupo",
  "A week or unit was renamed.": "Semana ou unidade renomeada.",
  "No title": "Sem título",
  "Week or unit": "Semana ou unidade",
  // screens/create/hand-out.tsx
  "Hand out": "Distribuir",
  "All {count} games": { one: "{count} jogo", other: "Os {count} jogos" },
  "Only game {number}": "Só o jogo {number}",
  Print: "Imprimir",
  Download: "Baixar",
  "Copy {count} links": { one: "Copiar {count} link", other: "Copiar {count} links" },
  // screens/create/how-it-was-read.tsx
  "Western European": "Europa Ocidental",
  "Central European": "Europa Central",
  Cyrillic: "Cirílico",
  Greek: "Grego",
  Turkish: "Turco",
  Hebrew: "Hebraico",
  Arabic: "Árabe",
  Baltic: "Báltico",
  Japanese: "Japonês",
  "Simplified Chinese": "Chinês simplificado",
  "Traditional Chinese": "Chinês tradicional",
  Korean: "Coreano",
  Automatic: "Automático",
  "Read this way, the list lacks {count} words that you edited. They return if you choose as before.":
    {
      one: "Lida assim, a lista fica sem {count} palavra que você editou. Ela volta se você escolher como antes.",
      other:
        "Lida assim, a lista fica sem {count} palavras que você editou. Elas voltam se você escolher como antes.",
    },
  "Week or unit column": "Coluna da semana ou unidade",
  "Part of speech column": "Coluna da classe gramatical",
  Encoding: "Codificação",
  "The file does not say how its letters are stored. Which reads right?":
    "O arquivo não diz como guarda as letras. Qual opção se lê bem?",
  // screens/create/left-out.tsx
  "{sheet}, line {line}": "{sheet}, linha {line}",
  "Line {line}": "Linha {line}",
  "Word {number}": "Palavra {number}",
  "{count} entries left out": { one: "{count} entrada de fora", other: "{count} entradas de fora" },
  "Fix {place}": "Corrigir {place}",
  Fix: "Corrigir",
  // screens/create/list-form.tsx
  Yes: "Sim",
  No: "Não",
  "Read the list another way": "Ler a lista de outra forma",
  "First row": "Primeira linha",
  Header: "Cabeçalho",
  "A title": "Um título",
  "A word": "Uma palavra",
  Separator: "Separador",
  "(a sign, or “tab”, “space” or “none”)": "(um sinal, ou “tab”, “space” ou “none”)",
  "Between entries on one line": "Entre entradas da mesma linha",
  "(a sign, or “none”)": "(um sinal, ou “none”)",
  "Every second line is a clue": "Linha sim, linha não, é uma pista",
  "Headings begin weeks or units": "Títulos iniciam semanas ou unidades",
  Sheet: "Planilha",
  "Every sheet": "Todas as planilhas",
  // screens/create/list-games.ts
  "{title} ({place} of {count})": "{title} ({place} de {count})",
  "Game {place} of {count}": "Jogo {place} de {count}",
  // screens/create/list-tools.tsx
  Lists: "Listas",
  "My lists": "Minhas listas",
  "New list": "Nova lista",
  // screens/create/making-state.tsx
  "That did not work": "Não funcionou",
  Stopped: "Interrompido",
  "Tangling your words…": "Embaralhando suas palavras…",
  "Your {count} puzzles are ready": {
    one: "{count} jogo pronto",
    other: "{count} jogos prontos",
  },
  "Give the hidden word": "Indique a palavra oculta",
  "Add a word to begin": "Adicione uma palavra para começar",
  "Games made": "Jogos criados",
  "{done} of {total}": "{done} de {total}",
  Cancel: "Cancelar",
  "Check how it was read": "Confira como foi lida",
  "{count} clues to check": {
    one: "{count} pista para conferir",
    other: "{count} pistas para conferir",
  },
  "{count} warnings": { one: "{count} aviso", other: "{count} avisos" },
  "{count} left out": { one: "{count} de fora", other: "{count} de fora" },
  // screens/create/more-options.tsx
  "The grid’s size was changed.": "Tamanho da grade alterado.",
  "More options": "Mais opções",
  "Words per game": "Palavras por jogo",
  "The words per game were changed.": "Número de palavras por jogo alterado.",
  Seed: "Semente",
  "The seed was changed.": "Semente alterada.",
  "Grid size": "Tamanho da grade",
  Smallest: "Mínimo",
  Exact: "Exato",
  Width: "Largura",
  Height: "Altura",
  Effort: "Esforço",
  Normal: "Normal",
  "High: a tighter grid": "Alto: grade menor",
  "The effort was changed.": "Esforço alterado.",
  "Accents in the grid": "Acentos na grade",
  "Keep É, Ñ": "Manter É, Ç",
  "Fold to E, N": "Trocar por E, C",
  "The accents were changed.": "Opção de acentos alterada.",
  "Language of the answers": "Idioma das respostas",
  "Automatic: {language}": "Automático: {language}",
  "None in particular": "Nenhum em especial",
  "The language was changed.": "Idioma alterado.",
  // screens/create/options.tsx
  Options: "Opções",
  Title: "Título",
  "The title was changed.": "Título alterado.",
  Game: "Jogo",
  "The game was changed.": "Jogo alterado.",
  "Weeks or units": "Semanas ou unidades",
  "Games for each": "Separadas",
  "All mixed": "Misturadas",
  "The grouping was changed.": "Agrupamento alterado.",
  "The difficulty was changed.": "Dificuldade alterada.",
  "Articles in the grid": "Artigos na grade",
  "Keep articles": "Manter",
  "Leave them out": "Tirar",
  "The articles were changed.": "Opção de artigos alterada.",
  "The number of undos was changed.": "Número de recuos alterado.",
  "Hidden word for {group}": "Palavra oculta de {group}",
  "Hidden word": "Palavra oculta",
  "The word that links the rest": "A palavra que liga as outras",
  "The hidden word was changed.": "Palavra oculta alterada.",
  // screens/create/pager.tsx
  "Previous game": "Jogo anterior",
  "Game {number} of {count}": "Jogo {number} de {count}",
  Page: "Página",
  "Previous page": "Página anterior",
  "Next page": "Próxima página",
  "Page {number} of {count}": "Página {number} de {count}",
  Part: "Parte",
  "Previous part": "Parte anterior",
  "Next part": "Próxima parte",
  "Part {number} of {count}": "Parte {number} de {count}",
  "of {count}": "de {count}",
  // screens/create/paste-box.tsx
  "Turn any word list into a puzzle": "Transforme sua lista de palavras em jogo",
  "Get a link to share and a worksheet to print. Nothing is uploaded.":
    "Receba um link para enviar e uma folha para imprimir. Nada sai do seu dispositivo.",
  "Paste your words": "Cole suas palavras",
  "(clues are optional)": "(pistas opcionais)",
  "comet - An icy visitor with a tail\norbit - The path of a moon\ngalaxy\neclipse":
    "cometa - Visitante gelado com cauda\nórbita - O caminho de uma lua\ngaláxia - Milhões de estrelas",
  "Reading…": "Lendo…",
  "Make my puzzle": "Criar meu jogo",
  "Open a file": "Abrir um arquivo",
  Example: "Exemplo",
  "Takes Excel, Word and LibreOffice files, CSV, Quizlet and Anki exports, and WordTangle’s own links and game files.":
    "Aceita arquivos do Excel, Word e LibreOffice, CSV, exportações do Quizlet e do Anki, e links e arquivos do WordTangle.",
  // screens/create/paste-rows.ts
  "Your list": "Sua lista",
  "{count} words were pasted.": {
    one: "{count} palavra colada.",
    other: "{count} palavras coladas.",
  },
  // screens/create/play-test.tsx
  "Back to editing": "Voltar a editar",
  "Play-test": "Testar",
  // screens/create/preview.tsx
  "A clue is missing": "Falta uma pista",
  "Too long to hand out": "Longo demais para distribuir",
  "Word {number} needs a clue before it is handed out.":
    "A palavra {number} precisa de uma pista antes de ser distribuída.",
  "Go to clue {number}": "Ir para a pista {number}",
  // screens/create/print-dialog.tsx
  "These letters need this device’s own fonts. In the print window, choose “Save as PDF”.":
    "Estas letras precisam das fontes do dispositivo. Na janela de impressão, escolha “Salvar como PDF”.",
  "Print {count} games": { one: "Imprimir {count} jogo", other: "Imprimir {count} jogos" },
  Paper: "Papel",
  "Letter|the paper size": "Carta",
  "Answer key": "Gabarito",
  With: "Com",
  Without: "Sem",
  "Save PDF": "Salvar PDF",
  "Making it…": "Criando…",
  "For a class": "Para a turma",
  "Scrambled words in place of the grid": "Letras misturadas em vez da grade",
  "Different versions": "Versões diferentes",
  "Language of the instructions": "Idioma das instruções",
  "QR code to play on a screen": "Código QR para jogar na tela",
  "Each game": "Cada jogo",
  "Class link": "Link da turma",
  // screens/create/senses-dialog.tsx
  noun: "substantivo",
  verb: "verbo",
  adjective: "adjetivo",
  adverb: "advérbio",
  "Other senses of “{word}”": "Outros sentidos de “{word}”",
  "Looking it up…": "Procurando…",
  "There are none on offer. You can write a clue of your own.":
    "Não há nenhum. Você pode escrever sua própria pista.",
  "Pick one to use it as the clue.": "Escolha um para usar como pista.",
  // screens/create/undoing.tsx
  History: "Histórico",
  "The latest step is first. Undoing one also undoes those above it.":
    "O passo mais recente vem primeiro. Desfazer um desfaz também os de cima.",
  Redo: "Refazer",
  // screens/create/use-reading.ts
  "The list was read another way.": "A lista foi lida de outra forma.",
  "Each file became a list. All {count} are in My lists.":
    "Cada arquivo agora é uma lista. As {count} estão em Minhas listas.",
  // screens/create/word-row.tsx
  Word: "Palavra",
  "Word {number} was changed.": "Palavra {number} alterada.",
  "Leave empty for a suggestion": "Deixe vazio para sugerir",
  "Clue {number}": "Pista {number}",
  "Clue {number} was changed.": "Pista {number} alterada.",
  Suggested: "Sugerida",
  "Left out. {reason}": "Ficou de fora. {reason}",
  "Mark as checked: clue {number}": "Marcar como conferida: pista {number}",
  "Clue {number} was marked as checked.": "Pista {number} marcada como conferida.",
  "Mark as checked": "Marcar como conferida",
  "Other senses: word {number}": "Outros sentidos: palavra {number}",
  "Other senses": "Outros sentidos",
  "Another sense was chosen for word {number}.": "Outro sentido escolhido para a palavra {number}.",
  "Remove word {number}": "Remover a palavra {number}",
  "Its tie to the hidden word (optional)": "Ligação com a palavra oculta (opcional)",
  "Tie {number} to the hidden word": "Ligação {number} com a palavra oculta",
  "The tie of word {number} was changed.": "Ligação da palavra {number} alterada.",
  // screens/create/word-table.tsx
  "A word was added.": "Palavra adicionada.",
  "“{word}” was removed.": "A palavra “{word}” foi removida.",
  "Word {number} was removed.": "Palavra {number} removida.",
  "Words and clues": "Palavras e pistas",
  "This came ready made, so only its clues can be changed. To change its words, choose “{button}”.":
    "Este jogo veio pronto, por isso só as pistas podem mudar. Para mudar as palavras, escolha “{button}”.",
  "Search {count} words": {
    one: "Procurar em {count} palavra",
    other: "Procurar em {count} palavras",
  },
  "No.|number": "Nº",
  "No word or clue matches.": "Nenhuma palavra ou pista corresponde.",
  "Add a word": "Adicionar palavra",
  "More words": "Mais palavras",
  // screens/library/backing-up.tsx
  "This browser is not storing your changes, perhaps because the device is full. Back them up before you close this page.":
    "Este navegador não está guardando suas alterações, talvez por falta de espaço. Faça um backup antes de fechar a página.",
  "Back up now": "Fazer backup agora",
  "The backup holds {count} lists.": {
    one: "O backup tem {count} lista.",
    other: "O backup tem {count} listas.",
  },
  "Keep them safe": "Proteja suas listas",
  "Your lists are only in this browser, which may clear them. A backup holds every list with its grids and its pupils’ names and results. Restoring one replaces nothing.":
    "Suas listas estão só neste navegador, que pode apagá-las. O backup guarda cada lista, com as grades e os nomes e resultados dos alunos. Restaurá-lo não substitui nada.",
  "Back up": "Fazer backup",
  Restore: "Restaurar",
  "{count} lists were restored.": {
    one: "{count} lista restaurada.",
    other: "{count} listas restauradas.",
  },
  "{count} lists were here already.": {
    one: "{count} lista já estava aqui.",
    other: "{count} listas já estavam aqui.",
  },
  "There were {count} problems.": {
    one: "Houve {count} problema.",
    other: "Houve {count} problemas.",
  },
  // screens/library/deleted-lists.tsx
  "Deleted lists ({count})": "Listas excluídas ({count})",
  "They are erased {days} days after you delete them.":
    "São apagadas de vez {days} dias após a exclusão.",
  "Bring back {name}": "Recuperar {name}",
  "Bring back": "Recuperar",
  "Erase them now": "Apagar agora",
  "Erase the deleted lists?": "Apagar as listas excluídas?",
  "Their words, grids and pupils’ results go for good. This cannot be undone.":
    "As palavras, as grades e os resultados dos alunos se perdem para sempre. Não é possível desfazer.",
  "Keep them": "Manter",
  Erase: "Apagar",
  // screens/library/list-item.tsx
  "{count} words · {date}": {
    one: "Palavras: {count} · {date}",
    other: "Palavras: {count} · {date}",
  },
  "From a backup": "De um backup",
  "Kept from another tab": "Guardada de outra aba",
  "More for {name}": "Opções de {name}",
  "“{name}” was renamed.": "A lista “{name}” foi renomeada.",
  "{title} (copy)": "{title} (cópia)",
  "“{name}” was deleted.": "A lista “{name}” foi excluída.",
  Duplicate: "Duplicar",
  Delete: "Excluir",
  Rename: "Renomear",
  // screens/library/screen.tsx
  "Search {count} lists": { one: "Procurar em {count} lista", other: "Procurar em {count} listas" },
  "A title, a word or a clue": "Um título, uma palavra ou uma pista",
  "Every list that you make in Create is kept here.":
    "Todas as listas que você faz em Criar ficam aqui.",
  "No list matches.": "Nenhuma lista corresponde.",
  "More lists": "Mais listas",
  // screens/library/search.ts
  "A list that cannot be opened": "Uma lista que não abre",
  "Untitled list": "Lista sem título",
  // screens/files/served.tsx
  "Those games are no longer being served.": "Esses jogos não estão mais disponíveis.",
  // screens/share/embed-dialog.tsx
  Embed: "Incorporar",
  "Embed in a web page": "Incorporar numa página web",
  "Kind of HTML": "Tipo de HTML",
  "With a script": "Com script",
  "Plain frame": "Quadro simples",
  "The puzzle sizes itself to fit the page.": "O jogo ajusta o tamanho à página.",
  "For sites that remove scripts. The height is fixed.":
    "Para sites que removem scripts. A altura é fixa.",
  "Byline (optional)": "Autoria (opcional)",
  "HTML to paste": "HTML para colar",
  "Copy HTML": "Copiar HTML",
  "WordTangle is running on this computer, so this HTML works only here.":
    "O WordTangle está aberto a partir deste computador, por isso este HTML só funciona aqui.",
  // screens/create/by-hand/drawing-board.tsx
  "The grid that you are making": "A grade que você está criando",
  // screens/create/by-hand/screen.tsx
  "Edit the grid": "Editar a grade",
  "{word} was pinned.": "A palavra {word} foi fixada.",
  "{word} was unpinned.": "A palavra {word} foi solta.",
  "Row {row}, column {column} is now {letter}.":
    "A linha {row}, coluna {column}, agora tem {letter}.",
  "A tile was unpinned.": "Uma peça foi solta.",
  "Choose a word, then drag or tap out a new path for it. The other words move out of its way.":
    "Escolha uma palavra e trace um novo caminho, arrastando ou tocando. As outras palavras abrem espaço.",
  "Choose a tile, and give it a letter.": "Escolha uma peça e dê uma letra a ela.",
  "Pinned.": "Fixada.",
  "Unpin {word}": "Soltar {word}",
  "Pin {word}": "Fixar {word}",
  Tool: "Ferramenta",
  "Draw a path": "Traçar caminho",
  "Change a tile": "Mudar peça",
  "Arrow keys move, Enter picks a tile, Backspace steps back, and a letter changes the tile.":
    "As setas movem, Enter escolhe uma peça, Backspace volta e uma letra muda a peça.",
  "The grid was resized.": "A grade mudou de tamanho.",
  "Flagged.": "Com aviso.",
  // screens/create/by-hand/tools.tsx
  "{word} has a second path, at row {row}, column {column}.":
    "{word} tem um segundo caminho, na linha {row}, coluna {column}.",
  "A rude word runs through row {row}, column {column}.":
    "Um palavrão passa pela linha {row}, coluna {column}.",
  Letter: "Letra",
  "A tile holds one letter.": "Cada peça leva uma só letra.",
  Unpin: "Soltar",
  Pin: "Fixar",
  // screens/create/by-hand/use-sketch.ts
  "{word} was in the way, and is no longer pinned.":
    "{word} estava no caminho e não está mais fixada.",
  "The grid is {width} × {height}, to make room.":
    "A grade passou a {width} × {height}, para abrir espaço.",
  "There is no room for that. Make the grid larger.": "Não há espaço para isso. Aumente a grade.",
};

export const messages: Messages = {
  "input.out-of-range": ({ quantity, least, most, value }) =>
    `${QUANTITIES[quantity]} deve ser um inteiro de ${least} a ${most}, e não ${value}.`,
  "input.too-long": ({ caption, characters, limit }) =>
    `${CAPTIONS[caption]} tem ${number(characters)} caracteres; o limite é ${number(limit)}.`,
  "input.bad-language": ({ language }) =>
    `“${language}” não é um código de idioma como pt, tr ou nl-BE.`,
  "input.bad-lengths": ({ answer, lengths }) =>
    `${answer} não se divide em palavras de ${lengths.join(", ")} letras.`,
  "move.game-over": () => "A partida terminou.",
  "move.unknown": ({ move }) => `${move} não é uma jogada deste jogo.`,
  "move.off-grid": () => "A grade acaba aí.",
  "move.tile-in-use": () => "Essa peça já está em uso.",
  "move.not-a-neighbor": () => "Escolha uma peça acima, abaixo ou ao lado da última.",
  "move.guess-full": () => "A palavra está completa, mas errada: desfaça e tente outro caminho.",
  "move.no-such-letter": ({ letter }) => `Não há nenhum ${letter} livre ao lado da última peça.`,
  "move.ambiguous-letter": ({ letter, directions }) =>
    `Qual ${letter}: ${or(directions.map((way) => WAYS[way]))}?`,
  "move.word-length": ({ letters, word }) =>
    `A resposta tem ${nLetters(letters)}, por isso não é “${word}”.`,
  "move.no-such-word": ({ begun, word }) => `Nenhum caminho continua ${begun} até formar ${word}.`,
  "move.start-tile": () => "Não é possível tirar a peça inicial.",
  "move.bad-hint": () => "A dica não aponta nenhuma peça livre.",
  "move.hints-off": () => "Esta atividade não tem dicas.",
  "move.skipping-off": () => "Neste jogo não se pulam palavras.",
  "move.nothing-to-undo": () => "Não há nada para desfazer.",
  "move.no-such-operation": ({ operations }) =>
    `Estas regras permitem ${and(operations.map((each) => OPERATIONS[each]))}.`,
  "move.no-such-position": ({ last }) => `As posições vão de 0 a ${last}.`,
  "move.breaks-rules": ({ number, cause }) => `A jogada ${number} quebra as regras. ${say(cause)}`,
  "move.cannot-replay": ({ number, cause }) =>
    `Não é possível repetir a jogada ${number}. ${say(cause)}`,
  "tangle.won": ({ words, undos, hints }) =>
    `Você venceu! Resolveu ${nWords(words)} com ${nUndos(undos)} e ${nHints(hints)}.`,
  "tangle.gave-up": () => "Você desistiu e perdeu a partida.",
  "tangle.skipped": ({ answer }) => `Você pulou: a palavra era ${answer}.`,
  "tangle.must-skip": () => "Sem saída e sem recuos. Pule esta palavra.",
  "tangle.finished": ({ answer, found, words }) =>
    `${answer ? `Você pulou: a palavra era ${answer}. ` : ""}Você encontrou ${found} de ${nWords(words)}.`,
  "tangle.out-of-undos": ({ letter }) => `Você perdeu: o ${letter} não tinha mais recuos.`,
  "tangle.stuck-wrong": ({ guess, letter }) =>
    `Você perdeu: não é ${guess}, e o ${letter} não tem mais recuos.`,
  "tangle.stuck-dead-end": ({ letter }) =>
    `Você perdeu: não há saída, e o ${letter} não tem mais recuos.`,
  "tangle.hint-next": ({ direction, letter }) => `Dica: vá para o ${letter} ${WAYS[direction]}.`,
  "tangle.hint-back": ({ tiles, affordable }) =>
    `Dica: tire ${nLetters(tiles)}. ${affordable ? "Você tem recuos suficientes." : "Você não tem recuos suficientes."}`,
  "tangle.hint-unknown": () => "Sem dica: a busca parou sem achar um caminho.",
  "tangle.correct": ({ answer }) => `Certo, é ${answer}!`,
  "tangle.wrong": ({ guess }) => `Não é ${guess}. Desfaça e tente outro caminho.`,
  "tangle.dead-end": () => "Não há saída. Desfaça e tente outro caminho.",
  "tangle.score": ({ solved, rounds, undos, hints }) =>
    `${solved}/${rounds} · ${nUndos(undos)} · ${nHints(hints)}`,
  "grid.empty": () => "A grade não tem peças.",
  "grid.too-large": ({ width, height, limit }) =>
    `A grade mede ${width} × ${height}; o limite é ${limit} × ${limit}.`,
  "grid.ragged": () => "As linhas da grade não têm o mesmo tamanho.",
  "grid.bad-letter": ({ letter }) => `“${letter}” não pode ficar numa peça.`,
  "rounds.none": () => "O jogo não tem rodadas.",
  "rounds.too-many": ({ count, limit }) => `O jogo tem ${nRounds(count)}; o limite é ${limit}.`,
  "answer.empty": () => "A resposta está vazia.",
  "answer.too-short": ({ least }) => `Uma resposta precisa de pelo menos ${nLetters(least)}.`,
  "answer.too-long": ({ letters, limit }) =>
    `A resposta tem ${nLetters(letters)}; o limite é ${limit}.`,
  "answer.bad-letter": ({ letter }) => `“${letter}” não pode ficar numa peça.`,
  "answer.repeats-line": ({ line }) => `A palavra e a pista repetem a linha ${line}.`,
  "answer.twice-in-game": () => "O jogo já tem esta palavra, com outra pista.",
  "answer.repeats-entry": ({ entry }) => `A palavra e a pista repetem a entrada ${entry}.`,
  "answer.starts-outside": ({ answer, column, row, width, height, slip }) =>
    `${answer} começa na coluna ${column}, linha ${row}, fora da grade de ${width} × ${height}.${advice(slip)}`,
  "answer.starts-wrong": ({ answer, column, row, found, first, slip }) =>
    `${answer} começa na coluna ${column}, linha ${row}, onde há ${found} e não ${first}.${advice(slip)}`,
  "answer.letter-missing": ({ answer, letter }) =>
    `Não é possível traçar ${answer}: a grade não tem ${letter}.`,
  "answer.no-path": ({ answer, column, row, slip }) =>
    `Não é possível traçar ${answer} sem diagonais a partir da coluna ${column}, linha ${row}.${advice(slip)}`,
  "answer.search-gave-up": ({ answer, column, row, steps }) =>
    `A busca por ${answer} a partir da coluna ${column}, linha ${row}, parou após ${number(steps)} passos; pode haver um caminho ou não.`,
  "generator.too-many-entries": ({ entries, limit }) =>
    `A lista tem ${number(entries)} entradas; o limite é ${number(limit)}.`,
  "generator.no-fit": ({ width, height, fits }) =>
    `As palavras não cabem em ${width} × ${height}, mas cabem em ${fits.width} × ${fits.height}.`,
  "generator.no-filler": () => "Numa das peças, qualquer letra formaria um palavrão.",
  "jumble.won": (end) => `Você descobriu “${end.solution}” em ${effort(end)}!${scrambling(end)}`,
  "jumble.lost": (end) =>
    `Não resolvido após ${effort(end)}. A palavra era “${end.solution}”.${scrambling(end)}`,
  "jumble.score": (end) =>
    `${end.won ? nAttempts(end.attempts) : "não resolvido"} · ${target(end) && `${target(end)} · `}${nHints(end.hints)}`,
  "jumble.hint-letter": ({ letter, position }) =>
    `Dica: escolha primeiro o “${letter}” da posição ${position}.`,
  "jumble.hint-step": ({ step, proved, operations }) =>
    `Dica: ${OPERATIONS[step.op]} ${step.i} e ${step.j}. ${proved ? "O caminho mais curto" : "O melhor caminho achado"} leva ${nAttempts(operations)}.`,
  "jumble.other-word": ({ word }) => `Boa! “${word}” existe, mas não é a palavra escondida aqui.`,
  "jumble.no-hint": () => "A partida terminou, por isso não há dicas.",
  "jumble.empty": () => "Um Jumble precisa de pelo menos uma letra.",
  "jumble.too-long": ({ letters, limit }) =>
    `A palavra tem ${nLetters(letters)}; o limite do Jumble é ${limit}.`,
  "jumble.bad-letter": ({ letter }) => `“${letter}” não pode ser letra de um Jumble.`,
  "jumble.not-anagrams": ({ scrambled, solution, extraInScrambled, extraInSolution }) =>
    `“${scrambled}” e “${solution}” não são anagramas: diferem em ${and(extraInScrambled.concat(extraInSolution))}.`,
  "jumble.other-letters": ({ letters }) => `“${letters}” não tem as letras da palavra do jogo.`,
  "jumble.unscramblable": ({ word }) => `${word} não tem nenhuma mistura boa para jogar.`,
  "jumble.no-words": () => "Não há palavras para criar um Jumble.",
  "jumble.cannot-scramble": ({ draws, maxLetters }) =>
    `Em ${number(draws)} sorteios, não foi possível misturar nenhuma palavra de até ${nLetters(maxLetters)}; é preciso uma com duas letras diferentes.`,
  "jumble.no-scramble": ({ word, par }) =>
    `Não foi achada nenhuma mistura ${word === null ? "destas palavras" : `de “${word}”`} com meta comprovada de ${par} ou mais.`,
  "dictionary.no-short-word": ({ maxLetters, shortest }) =>
    `O dicionário não tem palavras de até ${nLetters(maxLetters)}; a mais curta tem ${shortest}.`,
  "set.empty": () => "Uma atividade precisa de pelo menos um jogo.",
  "set.too-many-games": ({ games, limit }) =>
    `A atividade tem ${games} jogos; o limite é ${limit}.`,
  "set.too-many-words": ({ words, limit }) =>
    `A atividade tem ${nWords(words)}; o limite é ${limit}.`,
  "set.no-name": () => "Escreva primeiro o seu nome.",
  "set.long-name": ({ limit }) => `Um nome pode ter até ${limit} caracteres.`,
  "set.run-misfit": () => "O progresso guardado não corresponde a esta atividade.",
  "thread.found": ({ answer, wordsLeft }) => `Você encontrou ${answer}. ${toGo(wordsLeft)}`,
  "thread.pulled": ({ thread, wordsLeft }) => `Sim, o fio é ${thread}! ${toGo(wordsLeft)}`,
  "thread.wrong-pull": ({ word, pullsLeft }) =>
    `${word} não é o fio. ${plural(pullsLeft, { one: "Resta # puxão.", other: "Restam # puxões." })}`,
  "thread.hint": ({ place, clue, letter, row, column }) =>
    `Dica: a letra ${place} ${clue === null ? "do fio" : `da resposta ${clue + 1}`} é o ${letter} da linha ${row + 1}, coluna ${column + 1}.`,
  "thread.won": ({ thread, hidden }) =>
    `Você venceu! Puxou ${thread} ${hidden === 0 ? "no fim" : `com ${nWords(hidden)} por descobrir`}.`,
  "thread.lost": ({ gaveUp, thread }) =>
    `${gaveUp ? "Você desistiu" : "Acabaram os puxões"}. O fio era ${thread}.`,
  "thread.score": ({ won, hidden, hints, wrongPulls }) =>
    `${won ? `Puxado com ${nWords(hidden)} por descobrir` : "Não resolvido"} · ${nHints(hints)} · ${counted(wrongPulls, "puxão errado", "puxões errados")}`,
  "thread.too-short": () => "Trace duas peças ou mais.",
  "thread.bad-path": () =>
    "O caminho vai para cima, para baixo ou para os lados, sem repetir peça.",
  "thread.not-on-board": ({ word }) => `Não é possível traçar ${word} no tabuleiro.`,
  "thread.not-an-answer": ({ word }) => `${word} não responde a nenhuma pista.`,
  "thread.already-found": ({ word }) => `Você já encontrou ${word}.`,
  "thread.already-pulled": ({ word }) => `Você já tentou ${word}, por isso não perde nada.`,
  "thread.near-miss": ({ word }) => `Quase! Tente ${word} com outro final. Você não perde nada.`,
  "thread.clue-not-open": ({ clue }) => `A pista ${clue + 1} não está aberta.`,
  "thread.hint-too-soon": () => "O fio só tem dica quando não falta mais nada.",
  "thread.all-marked": () => "Todas as peças já estão marcadas. Siga as marcas.",
  "thread.word-count": ({ fewest, most, count }) =>
    `Um Fio precisa de ${fewest} a ${most} palavras com pista, e não ${count}.`,
  "thread.word-twice": ({ answer }) => `${answer} aparece duas vezes neste Fio.`,
  "thread.no-path": ({ answer }) => `Não é possível traçar ${answer} sem diagonais.`,
  "thread.many-paths": ({ answer }) =>
    `${answer} deve ter um só caminho, e o tabuleiro permite mais.`,
  "thread.spare-tile": ({ letter, column, row }) =>
    `O ${letter} da coluna ${column}, linha ${row}, não é de nenhuma palavra.`,
  "thread.is-the-thread": ({ answer }) => `${answer} é o fio, por isso não leva pista.`,
  "thread.cannot-lay": ({ answer }) =>
    `Nenhum tabuleiro dá um só caminho a ${answer}. Tire essa palavra, ou as que a contêm.`,
  "library.newer": ({ version }) => `É da versão ${version}; ${UPDATE}`,
  "library.too-large": ({ megabytes }) => `O backup passaria do limite de ${megabytes} MB.`,
  "library.cannot-open": ({ cause }) => `Não é possível abrir a lista. ${say(cause)}`,
  "library.not-a-code": () => "Esse não é o código de uma atividade nem de um resultado.",
  "backup.not-one": () => "Isto não é um backup de listas do WordTangle.",
  "backup.list-skipped": ({ cause }) => `Uma lista foi ignorada. ${say(cause)}`,
  "backup.cut-short": ({ lists }) => `O arquivo está incompleto. Listas esperadas: ${lists}.`,
  "file.problems": ({ file, problems }) =>
    problems.map((each) => `${file}${each.line ? `:${each.line}` : ""}: ${say(each)}`).join("\n"),
  "data.not-json": () => "Não é um JSON completo.",
  "data.not-ours": () => "Não é algo escrito pelo WordTangle.",
  "data.missing-field": ({ field }) => `Falta o campo ${field}.`,
  "data.wrong-field": ({ field }) => `O campo ${field} tem um valor inválido.`,
  "data.unknown-field": ({ field }) =>
    `Tem um campo, ${field}, que esta versão não conhece; ${UPDATE}`,
  "data.unknown-game": ({ kind }) =>
    `Contém um jogo, “${kind}”, que esta versão não conhece; ${UPDATE}`,
  "data.mark-pile": ({ limit }) => `Passa do limite de ${limit} sinais numa letra.`,
  "save.too-large": ({ megabytes }) => `Passa do limite de ${megabytes} MB por partida.`,
  "save.newer": ({ version }) => `A partida foi guardada pela versão ${version}; ${UPDATE}`,
  "save.unknown-move": ({ number }) => `A jogada ${number} não é deste jogo.`,
  "share.too-large": ({ megabytes }) => `O código passa do limite de ${megabytes} MB.`,
  "share.damaged": () => "O código está danificado ou incompleto. Copie de novo o link inteiro.",
  "share.not-a-code": () => "Isto não é um link nem um código do WordTangle.",
  "share.newer": ({ version }) => `O código é da versão ${version}; ${UPDATE}`,
  "share.unplayable": ({ cause }) => `Não é possível jogar o jogo recebido. ${say(cause)}`,
  "share.bad-address": () => "O endereço do aplicativo deve começar com https:// ou http://.",
  "share.no-slot": () => "A página não tem lugar para um jogo.",
  "daily.not-a-date": ({ text, example }) => `“${text}” não é uma data como ${example}.`,
  "daily.too-early": ({ date, first }) => `Não há desafio em ${date}: eles começam em ${first}.`,
  "daily.not-out": ({ date }) => `O desafio de ${date} ainda não saiu.`,
  "theme.unknown": ({ theme, themes }) =>
    `O tema “${theme}” não existe. Os temas são ${and(themes)}.`,
  "game-file.only-comments": () => "O arquivo só tem comentários e células vazias.",
  "game-file.no-header": ({ found }) =>
    `Deveria haver largura, altura e rodadas, como 4,3,2, mas há “${found}”.`,
  "game-file.header-too-small": ({ field, value }) => `${FIELDS[field]} é ${value}; o mínimo é 1.`,
  "game-file.header-too-large": ({ field, value, limit }) =>
    `${FIELDS[field]} é ${value}; o limite é ${limit}.`,
  "game-file.row-short": ({ letters, width }) =>
    `Esta linha tem ${nLetters(letters)}, mas a largura é ${width}.`,
  "game-file.row-long": ({ letters, width }) =>
    `Esta linha tem ${nLetters(letters)}, mas a largura é ${width}; o resto é ignorado.`,
  "game-file.bad-tile": ({ column, codePoint }) =>
    `A coluna ${column} tem ${codePoint}, que não pode ficar numa peça.`,
  "game-file.grid-short": ({ rows, height }) =>
    `A grade acaba na linha ${rows}, mas a altura é ${height}.`,
  "game-file.bad-round": ({ found, height }) =>
    `Deveria haver resposta,pista,coluna,linha, com dois inteiros no fim, mas há “${found}”.${height ? ` Se for uma linha da grade, a altura não é ${height}.` : ""}`,
  "game-file.rounds-missing": ({ declared, found }) =>
    `O cabeçalho anuncia ${nRounds(declared)}, mas o arquivo tem ${found}.`,
  "game-file.lines-ignored": ({ declared, lines }) =>
    `O cabeçalho anuncia ${nRounds(declared)}. Linhas ignoradas a partir daqui: ${lines}.`,
  "game-file.title-too-long": ({ limit }) =>
    `O título passa do limite de ${number(limit)} caracteres.`,
  "game-file.bad-word": ({ found }) => `Deveria haver resposta,pista, mas há “${found}”.`,
  "game-file.stray-link": ({ link }) =>
    `A ligação “${link}” não começa com uma resposta e dois-pontos, por isso é ignorada.`,
  "game-file.stray-phrase": ({ phrase }) =>
    `Nenhuma resposta corresponde à expressão “${phrase}”, por isso ela é ignorada.`,
  "progress.not-saving": ({ cause }) =>
    `O progresso não está sendo guardado, mas você pode continuar jogando. ${say(cause)}`,
  "progress.save-skipped": ({ key, cause }) =>
    `A partida ${key} continua guardada, mas foi ignorada. ${say(cause)}`,
  "progress.cannot-read": ({ cause }) => `Não é possível ler o progresso: ${say(cause)}`,
  "progress.cannot-store": ({ cause }) => `Não é possível guardar o progresso: ${say(cause)}`,
  "export.too-large": ({ megabytes }) =>
    `As partidas não cabem num arquivo de ${megabytes} MB, o máximo que se pode importar.`,
  "import.save-skipped": ({ cause }) => `Esta partida foi ignorada. ${say(cause)}`,
  "import.too-many-copies": ({ limit }) =>
    `O jogo dela já atingiu o limite de ${limit} cópias diferentes.`,
  "import.too-many-problems": ({ limit }) => `A leitura parou após ${limit} linhas com erro.`,
  "import.cut-short": ({ saves }) =>
    `O arquivo está incompleto. Partidas esperadas: ${number(saves)}.`,
  "import.no-saves": () => "O arquivo não tem nenhuma partida legível do WordTangle.",
  "qr.too-long": ({ limit, bytes }) =>
    `Num código QR cabem ${number(limit)} bytes, e isto ocupa ${number(bytes)}.`,
  "set.not-a-code": () => "Isto não é o link nem o código de uma atividade do WordTangle.",
  "set.newer": ({ version }) => `A atividade é da versão ${version}; ${UPDATE}`,
  "set.other-run": () => "O progresso guardado é de outra atividade.",
  "result.damaged": () => "Um código de resultado está danificado ou incompleto. Peça-o de novo.",
  "result.newer": ({ version }) => `Um código de resultado é da versão ${version}; ${UPDATE}`,
  "result.foreign": ({ name }) => `O resultado de “${name}” é de outra atividade.`,
  "result.too-much-text": ({ characters, codes }) =>
    `São lidos no máximo ${number(characters)} caracteres e ${number(codes)} códigos.`,
  "text.too-large": ({ megabytes }) => `O arquivo passa do limite de ${megabytes} MB.`,
  "text.other-format": ({ format }) =>
    `Isto é ${FORMATS[format]}. Salve-o como CSV ou texto simples.`,
  "text.binary": () => "O arquivo é binário, não de texto.",
  "text.damaged": () => "O arquivo é binário, ou texto UTF-16 danificado.",
  "text.empty": () => "O arquivo está vazio.",
  "text.too-many-marks": ({ limit }) => `Esta linha passa do limite de ${limit} sinais numa letra.`,
  "list.other-format": ({ format }) =>
    `Isto é ${FORMATS[format]}, não uma lista em CSV ou texto simples.`,
  "list.too-many-entries": ({ limit }) => `A lista passa do limite de ${number(limit)} entradas.`,
  "list.no-words": ({ first }) =>
    `A lista não tem palavras que sirvam.${first ? ` A linha ${first.line} diz “${first.text}”: ${say(first.cause)}` : ""}`,
  "list.no-such-column": ({ wanted, columns }) =>
    `A coluna “${wanted}” não existe. Contando a partir de 1, a lista tem ${and(columns.map(columnName))}.`,
  "list.column-used-twice": ({ column }) =>
    `A coluna ${columnName(column)} não pode ter as respostas e as pistas ao mesmo tempo.`,
  "list.ambiguous-columns": ({ columns, hold }) =>
    `As colunas ${and(columns.map(columnName))} têm ${hold === "words" ? "palavras" : "frases longas"}, e não está claro qual tem as respostas.`,
  "list.wrong-encoding": ({ encoding }) => `O arquivo não usa a codificação ${encoding}.`,
  "list.no-such-sheet": ({ wanted, sheets }) =>
    `A planilha “${wanted}” não existe. Planilhas do arquivo: ${and(sheets) || "nenhuma"}.`,
  "list.office-damaged": () => "O arquivo está danificado ou incompleto. Abra-o e salve-o de novo.",
  "list.office-unknown": () =>
    "Este zip não é uma planilha nem um documento legível. Salve a lista como .xlsx, .ods, .docx ou CSV.",
  "list.office-locked": () =>
    "É um arquivo antigo do Excel ou do Word, ou tem senha. Salve-o como .xlsx, .docx ou CSV, sem senha.",
  "list.office-too-large": ({ megabytes }) =>
    `Descompactado, o arquivo passa do limite de ${megabytes} MB.`,
  "list.row-empty": () => "A linha não tem resposta.",
  "list.row-comment": () => "Uma linha que começa com “#” é um comentário.",
  "list.row-too-long": ({ limit }) => `A linha passa do limite de ${number(limit)} caracteres.`,
  "list.row-heading": () => "A linha parece um título.",
  "list.row-remark": () => "A linha parece uma nota, não uma entrada.",
  "list.row-above-header": () => "A linha está acima do cabeçalho.",
  "list.row-repeats-header": () => "A linha repete o cabeçalho.",
  "list.row-total": () => "A linha parece o total de uma planilha.",
  "list.row-outside-table": () => "O parágrafo está fora da tabela.",
  "list.answer-no-letters": () => "A resposta não tem letras.",
  "list.answer-has-sign": ({ sign }) => `A resposta contém “${sign}”, que não é uma letra.`,
  "list.answer-garbled": () =>
    "A resposta perdeu letras quando o arquivo foi salvo. Salve-o em UTF-8.",
  "list.encoding": ({ encoding, sample }) =>
    `O arquivo foi lido com a codificação ${encoding}: “${sample}”.`,
  "list.language": () =>
    "As respostas foram lidas como turco, por isso i passa a İ, e ı passa a I.",
  "list.separator-missing": ({ separator }) => `O separador “${separator}” não aparece na lista.`,
  "list.entries-split": ({ separator }) =>
    `As linhas foram divididas em várias entradas a cada “${separator}”.`,
  "list.title": ({ line, text }) => `A linha ${line}, “${text}”, foi lida como título.`,
  "list.header": ({ line, text }) => `A linha ${line}, “${text}”, foi lida como cabeçalho.`,
  "list.alternate-lines": () => "Uma em cada duas linhas foi lida como pista da anterior.",
  "list.side-by-side": () => "Foram lidas várias entradas em cada linha.",
  "list.answer-column": ({ column, why }) =>
    `As respostas vêm da coluna ${columnName(column)}, ${REASONS[why]}.`,
  "list.clue-column": ({ column, why }) =>
    `As pistas vêm da coluna ${columnName(column)}, ${REASONS[why]}.`,
  "list.no-clue-column": () => "Nenhuma coluna foi usada para as pistas.",
  "list.on-sheet": ({ sheet, cause }) => `Planilha “${sheet}”: ${say(cause)}`,
  "list.some-folded": ({ line, text, word }) =>
    `Sem acentos, Ñ passa a N, e a palavra pode mudar: na linha ${line}, “${text}” fica ${word}.`,
  "list.some-shortened": ({ line, text, word, more }) =>
    `Parênteses e alternativas não entram na grade: na linha ${line}, “${text}” fica ${word}${more ? `, e o mesmo vale para mais ${more}` : ""}.`,
  "clue-gives-answer": ({ word }) => `A pista de ${word} contém a resposta.`,
  "clue-empty": ({ word }) => `${word} não tem pista.`,
  "clue-suggested": ({ word }) => `A pista de ${word} é uma sugestão. Confira antes de usar.`,
  "answer-shortened": ({ text, word }) =>
    `Parte de “${text}” não entra na grade, que leva ${word}.`,
  "enye-folded": ({ text, word }) =>
    `Sem acentos, “${text}” fica ${word}, que pode ser outra palavra.`,
  "encoding-unsure": ({ candidates }) =>
    `A codificação do arquivo não está clara. Pode ser ${or(candidates.map((each) => `${each.encoding} (“${each.sample}”)`))}; foi usada a primeira.`,
  "language-unsure": () =>
    "Algumas respostas parecem turcas. Se você não indicar o idioma, tanto i como ı passam a I.",
  "separator-unsure": ({ split }) =>
    split
      ? "Cada linha foi dividida em resposta e pista. Se não houver pistas, indique que não há separador."
      : "Quase todas as respostas têm várias palavras. Se as linhas também tiverem pistas, indique o separador, que pode ser um espaço.",
  "letters-lost": ({ column }) =>
    `A coluna ${columnName(column)} perdeu as letras quando o arquivo foi salvo. Salve-o em UTF-8.`,
  "numbers-unused": ({ column }) =>
    `A coluna ${columnName(column)} tem números e não foi usada para as pistas.`,
  "sheet-left-out": ({ sheet, cause }) =>
    `A planilha “${sheet}” ficou de fora. ${cause ? say(cause) : "Não parece uma lista de palavras."}`,
  "sheet.bad-versions": ({ most, versions }) =>
    `O número de versões deve ser um inteiro de 1 a ${most}, e não ${versions}.`,
  "sheet.too-many": ({ sheets, limit }) =>
    `Essas versões dariam ${number(sheets)} folhas; o limite é ${number(limit)}.`,
  "sheet.bad-locale": ({ locale }) => `“${locale}” não é um código de idioma como es ou pt-BR.`,
  "sheet.no-wording": ({ locale, locales }) =>
    `Não há folhas em “${locale}”, por isso as instruções ficam em inglês. Idiomas disponíveis: ${and(locales)}.`,
  "sheet.in-puzzle": ({ number, title, cause }) =>
    `${number ? `Jogo ${number}` : "Jogo"}${title && ` “${title}”`}: ${say(cause)}`,
  "sheet.link-too-long": ({ characters }) =>
    `O link tem ${number(characters)} caracteres, demais para a câmera ler, por isso a folha fica sem código QR. Use menos palavras ou pistas mais curtas.`,
  "sheet.versions-repeat": () =>
    "Há poucas formas de dispor estas palavras, por isso algumas versões se parecem.",
  "font.cannot-shape": ({ text }) => `A fonte não serve para compor “${text}”.`,
  "font.missing-character": ({ character, place, number }) =>
    `A fonte não tem “${character}”, que aparece ${PLACES[place]}${number ? ` ${number}` : ""}.`,
  "create.no-word": () => "Falta a palavra desta pista.",
  "create.word-is-link": () => "Isto é um link, não uma palavra.",
  "create.no-hidden-word": () => "A semana ou unidade dela ainda não tem palavra oculta.",
  "create.list-is-link": () =>
    "Isso é um link, não uma lista de palavras. Abra-o, copie as palavras e cole-as aqui.",
  "create.list-is-backup": () => "Isso é um backup. Abra Minhas listas e escolha Restaurar.",
  "create.clues-offline": () =>
    "As pistas sugeridas ainda não estão neste dispositivo. Conecte-se ou dê uma pista a cada palavra.",
  "create.pdf-offline": () => "É preciso conexão para salvar o primeiro PDF. Escolha Imprimir.",
  "create.repeats-word": ({ number }) => `A palavra e a pista repetem a palavra ${number}.`,
};

export const lessons: LessonWords = {
  tangle: {
    grid: ["SOR", "ILU", "MEA"],
    rounds: [
      { answer: "SOL", hint: "Brilha no céu de dia", column: 0, row: 0 },
      { answer: "LUA", hint: "Brilha no céu à noite", column: 1, row: 1 },
    ],
  },
  jumble: {
    swap: { scrambled: "oatg", solution: "gato", task: "Toque no O e depois no G para trocá-los." },
    move: {
      scrambled: "lescoa",
      solution: "escola",
      task: "Escolha Mover abaixo e toque no L e no O.",
    },
    bump: {
      scrambled: "ecabon",
      solution: "boneca",
      task: "Escolha Girar abaixo e toque no B e no E.",
    },
    sort: {
      scrambled: "orma",
      solution: "amor",
      task: "Escolha Ordenar abaixo e toque na primeira letra e na última.",
    },
  },
  thread: {
    grid: ["GIRA", "ULOI", "Z.S."],
    words: [
      { answer: "GIRA", clue: "Dá voltas", link: "girassol" },
      { answer: "RAIO", clue: "Cai do céu na tempestade", link: "raio de sol" },
      { answer: "LUZ", clue: "Acaba com o escuro", link: "luz do sol" },
    ],
    thread: "SOL",
  },
};

export const sheet: Sheet = {
  example: ["S", "O", "L", "E"],
  worksheet: "Folha de atividades",
  answerKey: "Gabarito",
  name: "Nome",
  date: "Data",
  puzzleOf: "Jogo {number} de {total}",
  pageOf: "Página {number} de {total}",
  version: "Versão {number}",
  wordBank: "Banco de palavras",
  scanToPlay: "Aponte e jogue",
  tangleInstruction:
    "Comece no número da pista. Vá para cima, para baixo ou para os lados, sem repetir casa na mesma palavra.",
  threadInstruction:
    "Trace cada resposta na grade. Vá para cima, para baixo ou para os lados, sem repetir casa na mesma palavra. As palavras têm casas em comum. Há mais uma palavra oculta, sem pista: o fio que liga todas.",
  scrambleInstruction: "Ponha as letras em ordem e escreva a resposta nos quadrados.",
  scrambleTitle: "Letras misturadas",
  thread: "O fio",
  threadIs: "O fio é {word}.",
  gridPart: "Parte {number} de {total}: linhas {top}–{bottom}, colunas {left}–{right}",
  keyLegend: "Cada caminho começa no círculo preto e segue as setas.",
  pathStart: "A partir da linha {row}, coluna {column}",
  noPath: "O caminho não foi desenhado: a busca parou sem resultado.",
  tileStarts: {
    one: "Na casa {mark} começa a pista {clues}.",
    other: "Na casa {mark} começam as pistas {clues}.",
  },
  andMore: { one: "{title} e mais {count}", other: "{title} e mais {count}" },
};
