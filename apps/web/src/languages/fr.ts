// Model-written. Players are "tu", and teachers "vous".
import { and, number, or, plural, say } from "../ui/grammar.ts";
import type { LessonWords, Messages, Phrases, Sheet } from "../ui/language-file.ts";

export const name = "Français";
export const direction = "ltr";

const nWords = (count: number) => plural(count, { one: "# mot", other: "# mots" });
const nLetters = (count: number) => plural(count, { one: "# lettre", other: "# lettres" });
const nHints = (count: number) => plural(count, { one: "# indice", other: "# indices" });
const nUndos = (count: number) => plural(count, { one: "# retour", other: "# retours" });
const nAttempts = (count: number) => plural(count, { one: "# coup", other: "# coups" });
const nRounds = (count: number) => plural(count, { one: "# manche", other: "# manches" });
const toGo = (count: number) =>
  count === 0 ? "Il ne reste que le fil." : `Encore ${nWords(count)}.`;

const WAYS = { north: "en haut", east: "à droite", south: "en bas", west: "à gauche" };
const OPERATIONS = { swap: "échanger", move: "déplacer", bump: "décaler", sort: "trier" };
const CAPTIONS = { title: "Le titre", hint: "La définition", clue: "La définition" };
const FIELDS = { width: "La largeur", height: "La hauteur", rounds: "Le nombre de manches" };
const QUANTITIES = {
  undos: "Le nombre de retours",
  "words-per-game": "Le nombre de mots par jeu",
  width: "La largeur",
  height: "La hauteur",
  letters: "Le maximum de lettres",
  transformations: "Le nombre de transformations",
  operation: "Le code d’une opération",
  position: "Une position",
  "random-range": "La plage d’un nombre aléatoire",
};
const REASONS = {
  asked: "comme demandé",
  name: "d’après son nom",
  "single-words": "qui semble contenir des mots seuls",
  "first-words": "la première à contenir des mots",
  "fewer-numerals": "car une autre contient des valeurs qui ne sont pas des mots",
  "reads-as-clues": "qui semble contenir des définitions",
  nearest: "la plus proche à contenir du texte",
};
const FORMATS = {
  zip: "une archive ou un fichier bureautique",
  "old-office": "un fichier Excel ou Word",
  pdf: "un PDF",
  "rich-text": "du texte enrichi",
  json: "du JSON",
  markup: "du HTML ou du XML",
  game: "un fichier de jeu",
};
const PLACES = {
  title: "le titre",
  answer: "la réponse",
  clue: "la définition",
  link: "le lien",
  row: "la ligne",
  headings: "les consignes",
};
const UPDATE = "il faut mettre WordTangle à jour.";

type Values<Code extends keyof Messages> = Parameters<NonNullable<Messages[Code]>>[0];

const columnName = (column: Values<"numbers-unused">["column"]) =>
  column.name ? `${column.number} (« ${column.name} »)` : `${column.number}`;
const advice = (slip: Values<"answer.no-path">["slip"]) =>
  slip
    ? ` La colonne puis la ligne se comptent depuis 0 : essayez ${slip.column},${slip.row}.`
    : "";
const target = ({ par, bestFound }: { par: number | null; bestFound: number | null }) =>
  par !== null ? `objectif ${par}` : bestFound === null ? "" : `meilleur connu ${bestFound}`;
const effort = (end: Values<"jumble.won">) =>
  `${nAttempts(end.attempts)}${target(end) && ` (${target(end)})`}${end.hints ? `, avec ${nHints(end.hints)}` : ""}`;
const scrambling = ({ transformations }: Values<"jumble.won">) =>
  transformations === null
    ? ""
    : plural(transformations, {
        one: " Il a été mélangé en # transformation.",
        other: " Il a été mélangé en # transformations.",
      });

export const phrases: Phrases = {
  // games/common/confirm.tsx
  "Keep playing": "Continuer à jouer",
  // games/common/controls.tsx
  Undo: "Annuler",
  Hint: "Indice",
  "Give up": "Abandon",
  "Give up?": "Abandonner ?",
  "You will see the solution, and can try the lesson again.":
    "Tu verras la solution et tu pourras refaire la leçon.",
  "The game will count as lost, and you will see the solution.":
    "La partie sera perdue et tu verras la solution.",
  "Show the solution": "Voir la solution",
  // games/common/phrases.ts
  "{count} letters ({lengths})": {
    one: "{count} lettre ({lengths})",
    other: "{count} lettres ({lengths})",
  },
  "{count} letters": { one: "{count} lettre", other: "{count} lettres" },
  // games/common/result.tsx
  "That’s it!": "C’est ça !",
  "Here is the solution": "Voici la solution",
  "Not this time": "Pas cette fois",
  "You got there!": "Tu as réussi !",
  "Nicely done!": "Bien joué !",
  "Flawless!": "Sans faute !",
  "Nothing to solve": "Rien à résoudre",
  Result: "Résultat",
  // games/grid/answers.tsx
  "The path of {answer}": "Le chemin de {answer}",
  "The path of every answer": "Le chemin de chaque réponse",
  ", missed|read out after an answer": ", non trouvé",
  "Row {row}, column {column}.": "Ligne {row}, colonne {column}.",
  "The search for its path gave up.": "La recherche de son chemin n’a pas abouti.",
  "Pick an answer to see its clue and its path alone.":
    "Choisis une réponse pour ne voir que sa définition et son chemin.",
  // games/grid/letter-grid.tsx
  "Letter {number}, the last so far.": "Lettre {number}, la dernière pour l’instant.",
  "No tile.": "Case vide.",
  "Letter {number}.": "Lettre {number}.",
  "north {letter}": "en haut {letter}",
  "east {letter}": "à droite {letter}",
  "south {letter}": "en bas {letter}",
  "west {letter}": "à gauche {letter}",
  "Row {row}, column {column}. Neighbours: {neighbours}":
    "Ligne {row}, colonne {column}. Voisines : {neighbours}",
  // games/jumble/entry.tsx
  Jumble: "Jumble",
  "Daily Jumble": "Jumble du jour",
  "Solve it in {par}": "Objectif : {par}",
  // games/jumble/jumble-board.tsx
  "Find the phrase": "Trouve l’expression",
  "Find the {letters}-letter word": "Trouve le mot de {letters} lettres",
  "Looking for the shortest way…": "Recherche du plus court chemin…",
  "Preview: {move}": "Aperçu : {move}",
  Clue: "Définition",
  attempts: "coups",
  "best found": "meilleur connu",
  par: "objectif",
  hints: "indices",
  "Letters. Clue: {clue}, {size}: {letters}": "Lettres. Définition : {clue}, {size} : {letters}",
  "That was only a preview. Tap the letter to play it.":
    "Ce n’était qu’un aperçu. Touche la lettre pour jouer.",
  "Picked {letter}.": "Tu as choisi {letter}.",
  "Par: {par}.": "Objectif : {par}.",
  "The arrow keys go along the letters, and Enter picks one. Tab leads to the operations. Backspace undoes.":
    "Les flèches parcourent les lettres et Entrée en choisit une. Tab mène aux opérations. Retour arrière pour annuler.",
  "Attempts: {attempts}.": "Coups : {attempts}.",
  "More help": "Plus d’aide",
  // games/jumble/jumble-ending.tsx
  Review: "Bilan",
  "Reviewing your moves…": "Analyse de tes coups…",
  "Previous step": "Étape précédente",
  "Start|of a review": "Début",
  "Step {step} of {steps}": "Étape {step} sur {steps}",
  "Next step": "Étape suivante",
  "Your moves": "Tes coups",
  "A shortest way": "Au plus court",
  "Best found": "Meilleur connu",
  "No moves": "Aucun coup",
  "no closer": "sans progrès",
  // games/jumble/lessons.ts
  "Make {word} in one go": "Forme {word} en un coup",
  "A lesson counts for nothing, so have another go.": "Une leçon ne compte pas : réessaie.",
  "Not quite. Undo takes you back.": "Pas tout à fait. Touche Annuler pour revenir.",
  "Jumble: swap": "Jumble : échanger",
  "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.":
    "L’objectif est le minimum de coups pour résoudre un Jumble. Atteins-le sans indice pour gagner trois étoiles.",
  "Jumble: move": "Jumble : déplacer",
  "A move carries one letter past the others, however far.":
    "Une lettre déplacée saute par-dessus les autres, aussi loin que tu veux.",
  "Jumble: bump": "Jumble : décaler",
  "One bump shifts every letter, so look for a word that is only out of step.":
    "Décaler fait glisser toutes les lettres : cherche un mot qui commence au mauvais endroit.",
  "Jumble: sort": "Jumble : trier",
  "Under the sort rules, sort takes the place of bump. You are ready to play.":
    "Avec les règles du tri, on trie au lieu de décaler. À toi de jouer !",
  // games/jumble/operations.tsx
  click: "clic",
  Shift: "Maj",
  "Ctrl or ⌘": "Ctrl ou ⌘",
  Operation: "Opération",
  // games/jumble/rack.tsx
  "position {at}, hinted": "position {at}, avec indice",
  "position {at}": "position {at}",
  // games/jumble/use-picking.ts
  "Put {letter} back.": "Lettre {letter} reposée.",
  "No letter is picked.": "Aucune lettre n’est choisie.",
  "Hints are off in this game.": "Pas d’indices dans cette partie.",
  // games/jumble/wording.ts
  swap: "échanger",
  "The two letters trade places.": "Les deux lettres échangent leur place.",
  "move|a Jumble operation": "déplacer",
  "The first letter jumps to the second’s place, and the others close the gap.":
    "La première lettre saute à la place de la seconde, et les autres se resserrent.",
  bump: "décaler",
  "The whole word slides, wrapping round, until the first letter is in the second’s place.":
    "Tout le mot glisse en boucle, jusqu’à mettre la première lettre à la place de la seconde.",
  "sort|a Jumble operation": "trier",
  "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.":
    "Le passage est trié : de A à Z si tu le choisis vers l’avant, de Z à A vers l’arrière.",
  "Swap {first} and {second}": "Échanger {first} et {second}",
  "Move {first} to {second}": "Déplacer {first} vers {second}",
  "Bump {first} to {second}": "Décaler {first} vers {second}",
  "Sort from {first} to {second}": "Trier de {first} à {second}",
  "Hint: pick the {letter} first.": "Indice : choisis d’abord le {letter}.",
  "The shortest route from here takes {count} operations.": {
    one: "D’ici, le plus court chemin demande {count} coup.",
    other: "D’ici, le plus court chemin demande {count} coups.",
  },
  "The best route found from here takes {count} operations.": {
    one: "D’ici, le meilleur chemin connu demande {count} coup.",
    other: "D’ici, le meilleur chemin connu demande {count} coups.",
  },
  "Hint: {move}.": "Indice : {move}.",
  "Pick the second letter, or hold it to preview.":
    "Choisis la seconde lettre, ou maintiens-la pour un aperçu.",
  "Pick two letters, or drag one.": "Choisis deux lettres, ou fais-en glisser une.",
  "Pick two letters to swap them. Find the word in as few attempts as you can.":
    "Choisis deux lettres pour les échanger. Trouve le mot en un minimum de coups.",
  "Pick two letters again. The buttons below can shift many letters in one attempt.":
    "Choisis encore deux lettres. Les boutons du bas en bougent plusieurs d’un coup.",
  // games/tangle/advice.ts
  north: "en haut",
  east: "à droite",
  south: "en bas",
  west: "à gauche",
  "the gold one": "la case dorée",
  "Which {letter}: {ways}? Keep typing, or pick a marked tile.":
    "Quel {letter} : {ways} ? Continue à taper, ou choisis une case marquée.",
  "Took back {letter}. Undos left for {letter}: {left}.":
    "{letter} retiré. Retours restants pour {letter} : {left}.",
  "Careful: {letter} has no undos left.": "Attention : plus de retour pour le {letter}.",
  "The gold {letter} starts the answer. Tap its next letter: up, down, left or right.":
    "La réponse part du {letter} doré. Touche la lettre suivante : en haut, en bas ou à côté.",
  "Spell the answer from the gold tile: up, down, left or right.":
    "Trace la réponse depuis la case dorée : en haut, en bas ou à côté.",
  "Start at the new gold tile. Tiles from other words can be used again.":
    "Pars de la nouvelle case dorée. Les cases des autres mots peuvent resservir.",
  "Keep going. A path can turn, but never go diagonally.":
    "Continue. Le chemin peut tourner, mais jamais en diagonale.",
  "Wrong way? Tap the last tile to take it back.":
    "Mauvais chemin ? Touche la dernière case pour la retirer.",
  "Wrong way? Tap the last tile to take it back. Each letter has only a few undos.":
    "Mauvais chemin ? Touche la dernière case pour la retirer. Les retours sont limités par lettre.",
  // games/tangle/clue-card.tsx
  "{letters}, {filled} of {size}": "{letters}, {filled} sur {size}",
  "Guess: {guess}, incomplete": "Essai : {guess}, incomplet",
  "Guess: {guess}, correct": "Essai : {guess}, correct",
  "Guess: {guess}, incorrect": "Essai : {guess}, incorrect",
  "Word {word} of {words} · {size}": "Mot {word} sur {words} · {size}",
  // games/tangle/entry.tsx
  "Daily WordTangle": "WordTangle du jour",
  "{count} words to trace": { one: "{count} mot à tracer", other: "{count} mots à tracer" },
  // games/tangle/lessons.ts
  "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.":
    "Chaque lettre n’a que quelques retours pour toute la partie. Au-delà, tu perds : trouve la réponse avant de la tracer.",
  "The words were {word} and {other}. A lesson counts for nothing.":
    "Les mots étaient {word} et {other}. Une leçon ne compte pas.",
  "Tiles can be used again. Try dragging through this word.":
    "Les cases peuvent resservir. Essaie de glisser le long de ce mot.",
  "Keep going, or tap the last tile to undo it.":
    "Continue, ou touche la dernière case pour la retirer.",
  "The gold {first} starts the word. Tap the {second} beside it.":
    "Le mot part du {first} doré. Touche le {second} à côté.",
  "Paths can turn, but never go diagonally. Now the {third}.":
    "Le chemin peut tourner, mais jamais en diagonale. Maintenant, le {third}.",
  "Wrong way? Tap the last tile to undo it.":
    "Mauvais chemin ? Touche la dernière case pour la retirer.",
  "Trace a word": "Trace un mot",
  // games/tangle/tally.tsx
  Undos: "Retours",
  "Undos left per letter": "Retours restants par lettre",
  "Undos left: {each} per letter": "Retours : {each} par lettre",
  "Undos left: {fewer} others {each}": "Retours : {fewer} les autres {each}",
  "{count} solved": { one: "{count} trouvé", other: "{count} trouvés" },
  "Solved words": "Mots trouvés",
  // games/tangle/tangle-board.tsx
  "A choice.": "Un choix possible.",
  "Hinted.": "Avec indice.",
  "Next clue: {clue}.": "Définition suivante : {clue}.",
  "Type letters or use the arrow keys. Shift and an arrow looks around. Backspace undoes.":
    "Tape des lettres ou utilise les flèches. Maj et une flèche pour explorer, Retour arrière pour annuler.",
  "Type letters, or look around with the arrow keys and pick with Enter. Backspace undoes.":
    "Tape des lettres, ou explore avec les flèches et choisis avec Entrée. Retour arrière pour annuler.",
  "The ? key gives a hint.": "La touche ? donne un indice.",
  "Letters. Clue: {clue}, {size}": "Lettres. Définition : {clue}, {size}",
  "This undo loses the game": "Si tu annules, tu perds la partie",
  "{letter} has no undos left.": "Plus de retour pour le {letter}.",
  "Undo and lose": "Annuler et perdre",
  // games/tangle/tangle-ending.tsx
  Answers: "Réponses",
  // games/tangle/use-input.ts
  "No free {letter} comes next.": "Aucun {letter} libre à côté.",
  "A word is checked once it is full. Backspace takes a letter back.":
    "Le mot est vérifié dès qu’il est complet. Retour arrière retire une lettre.",
  // games/thread/clues.tsx
  "Clue {number}: {clue}, {size}.": "Définition {number} : {clue}, {size}.",
  Clues: "Définitions",
  "What links them all? Trace it.": "Quel mot les relie ? Trace-le.",
  "Found|answers": "Trouvés",
  // games/thread/entry.tsx
  Thread: "Fil",
  "Daily Thread": "Fil du jour",
  "Find the link": "Quel lien ?",
  "6 clues, 1 secret": "6 mots, 1 secret",
  "Only the thread is left": "Il ne reste que le fil",
  // games/thread/lessons.ts
  "A daily has six clues. Pull with three words still hidden, and no help, for three stars.":
    "Le Fil du jour a six définitions. Tire le fil sans aide, avec trois mots encore cachés, pour gagner trois étoiles.",
  "The thread was {thread}. A lesson counts for nothing.":
    "Le fil était {thread}. Une leçon ne compte pas.",
  "That’s the thread! Now clear the board.": "C’est le fil ! Maintenant, vide la grille.",
  "Three wrong pulls lose. Try {thread}, from the {letter} in the bottom row.":
    "Trois erreurs, et c’est perdu. Essaie {thread}, depuis le {letter} de la ligne du bas.",
  "Trace {word}, from the top left. Paths turn, but never go diagonally.":
    "Trace {word}, en partant d’en haut à gauche. Le chemin tourne, mais jamais en diagonale.",
  "Tiles that no word needs fall away. Now solve another clue.":
    "Les cases devenues inutiles tombent. Passe à une autre définition.",
  "Which word can follow both answers? Trace it, then press Pull the thread.":
    "Quel mot va avec les deux réponses ? Trace-le, puis touche Tirer le fil.",
  "Only the thread is left. Trace it to finish.": "Il ne reste que le fil. Trace-le pour finir.",
  "Pull a thread": "Tire un fil",
  // games/thread/pull-dialog.tsx
  "Is {word} the thread?": "Le fil est-il {word} ?",
  "If it is": "Si oui",
  "If not": "Sinon",
  "You lose": "Tu perds",
  "{count} pulls left": { one: "Encore {count} chance", other: "Encore {count} chances" },
  "Not yet": "Pas encore",
  "Pull it": "Tirer",
  // games/thread/thread-board.tsx
  "Solve a clue, and trace its answer. It can start anywhere.":
    "Trouve une réponse et trace-la. Elle peut partir de n’importe quelle case.",
  "One more word is hidden here, with no clue: the thread that links all the answers.":
    "Un autre mot se cache ici, sans définition : le fil qui relie toutes les réponses.",
  "Guessed the link? Trace it and pull. The earlier you dare, the more stars.":
    "Tu vois le lien ? Trace-le et tire. Plus tu oses tôt, plus tu gagnes d’étoiles.",
  "First trace the word that you think links the answers.":
    "Trace d’abord le mot qui, selon toi, relie les réponses.",
  "If it is the thread, pull it.": "Si c’est le fil, tire-le.",
  "Cleared.": "Effacé.",
  "Letters.": "Lettres.",
  "Hinted as letter {number}.": "Indiquée comme lettre {number}.",
  "Type a word, or pick a tile with Enter and go on with the arrow keys. Shift and Enter pulls the word, Backspace backs up and Escape clears.":
    "Tape un mot, ou choisis une case avec Entrée et continue avec les flèches. Maj et Entrée pour tirer le fil, Retour arrière pour reculer, Échap pour effacer.",
  "Worth {stars} of 3 stars. {left} of {pulls} pulls left.":
    "Étoiles en jeu : {stars} sur 3. Chances restantes : {left} sur {pulls}.",
  "Pull the thread": "Tirer le fil",
  "last pull": "dernière chance",
  "{count} pulls": { one: "{count} chance", other: "{count} chances" },
  // games/thread/thread-ending.tsx
  "The thread": "Le fil",
  "Links|between the thread and each answer": "Liens",
  // platform/files.ts
  "The single page is not on this device yet. Go online to get it.":
    "La page autonome n’est pas encore sur cet appareil. Il faut une connexion pour l’obtenir.",
  // platform/library.ts
  "This browser will not keep your draft or your lists, so a reload loses them.":
    "Ce navigateur ne gardera ni votre brouillon ni vos listes : recharger la page les efface.",
  "A list was changed in two tabs at once. Both versions are in My lists.":
    "Une liste a été modifiée dans deux onglets à la fois. Les deux versions sont dans Mes listes.",
  "Your earlier draft could not be added to My lists yet. It is still stored.":
    "Votre ancien brouillon n’a pas encore pu être ajouté à Mes listes. Il reste enregistré.",
  // platform/open-daily.ts
  "That daily is not out yet.": "Ce défi n’est pas encore sorti.",
  // platform/print-png.ts
  "The picture is too large.": "L’image est trop grande.",
  // platform/progress.ts
  "That game is not saved on this device.": "Cette partie n’est pas enregistrée sur cet appareil.",
  // platform/schedule.ts
  "That day’s puzzles are not on this device yet. Go online to get them.":
    "Les défis de ce jour ne sont pas encore sur cet appareil. Connecte-toi pour les obtenir.",
  rerun: "reprise",
  // platform/workers/remote.ts
  "Part of WordTangle could not be loaded. Check your connection.":
    "Une partie de WordTangle n’a pas pu se charger. Vérifie ta connexion.",
  // screens/archive/calendar.tsx
  "Previous month": "Mois précédent",
  "Next month": "Mois suivant",
  // screens/archive/day-card.tsx
  Play: "Jouer",
  // screens/archive/screen.tsx
  "The archive is empty: dailies begin on {first}.":
    "Les archives sont vides : les défis commencent le {first}.",
  Archive: "Archives",
  "Only a daily that you open on its own day, and win within 48 hours, adds to a streak.":
    "Un défi ne prolonge ta série que si tu l’ouvres le jour même et le gagnes en 48 heures.",
  "Key to the calendar": "Légende du calendrier",
  // screens/archive/standing.tsx
  Won: "Gagné",
  Lost: "Perdu",
  Begun: "Commencé",
  "Not played": "Pas joué",
  // screens/challenge/comparison.tsx
  "{count} words unsolved": { one: "{count} mot non trouvé", other: "{count} mots non trouvés" },
  "{count} hints": { one: "{count} indice", other: "{count} indices" },
  "You beat your friend!": "Tu remportes le duel !",
  "Your friend wins this one.": "Ton adversaire gagne cette fois.",
  "It’s a tie!": "Égalité !",
  You: "Toi",
  Friend: "Adversaire",
  // screens/challenge/score-to-beat.tsx
  "Your friend’s score": "Le score de ton adversaire",
  "To beat": "À battre",
  // screens/files/open-files.tsx
  "{count} words": { one: "{count} mot", other: "{count} mots" },
  "Open game files": "Ouvrir des fichiers de jeu",
  "Pick one or more game files, or drop them here. They stay on this device.":
    "Choisis un ou plusieurs fichiers de jeu, ou dépose-les ici. Ils restent sur cet appareil.",
  "Choose files": "Choisir des fichiers",
  "{playable} of {count} files can be played.": {
    one: "Fichier jouable : {playable} sur {count}.",
    other: "Fichiers jouables : {playable} sur {count}.",
  },
  "A game file": "Un fichier de jeu",
  "Width, height and rounds; the grid; then each answer with its hint, start column and start row, counted from 0. Or {link}.":
    "Largeur, hauteur et manches ; la grille ; puis chaque réponse avec sa définition, sa colonne et sa ligne de départ, comptées depuis 0. Ou {link}.",
  "make a puzzle from a word list": "crée un jeu avec une liste de mots",
  "Play {count} games": { one: "Jouer {count} partie", other: "Jouer {count} parties" },
  "This file cannot be played.": "Ce fichier n’est pas jouable.",
  "Play {name} earlier": "Jouer {name} plus tôt",
  "Remove {name}": "Retirer {name}",
  "Undos per letter": "Retours par lettre",
  Unlimited: "Illimités",
  // screens/files/queue.tsx
  "This is not a queue of games.": "Ce n’est pas une suite de parties.",
  "Next game": "Jeu suivant",
  "All results": "Tous les résultats",
  "Game {number} of {games}": "Jeu {number} sur {games}",
  Results: "Résultats",
  "{won} of {games} won": "Victoires : {won} sur {games}",
  "Open more files": "Ouvrir d’autres fichiers",
  // screens/home/home.tsx
  Themes: "Thèmes",
  "New Jumble": "Nouveau Jumble",
  Stats: "Stats",
  Create: "Créer",
  "Open files": "Ouvrir un jeu",
  "How to play": "Comment jouer",
  Settings: "Réglages",
  "Update WordTangle": "Mettre à jour WordTangle",
  "The dailies are in English.": "Les défis du jour sont en anglais.",
  More: "Plus",
  "New here? {link}": "Première fois ? {link}",
  "Learn in a minute": "Apprends en une minute",
  // screens/home/keep-safe.tsx
  "Keeping your games": "Garder tes parties",
  "This browser may erase your games if you stay away.":
    "Ce navigateur peut effacer tes parties si tu tardes à revenir.",
  "Export them to be safe.": "Exporte-les par prudence.",
  "This browser may erase your games if you stay away: Safari does so after seven days.":
    "Ce navigateur peut effacer tes parties si tu tardes à revenir : Safari le fait après sept jours.",
  "Install WordTangle, or export them, to keep them.":
    "Pour les garder, installe WordTangle ou exporte-les.",
  "Export them to be safe. You can then add WordTangle to your Home Screen, and import them there.":
    "Exporte-les par prudence. Tu pourras ensuite ajouter WordTangle à ton écran d’accueil et les y importer.",
  Install: "Installer",
  Export: "Exporter",
  "Got it": "Compris",
  // screens/home/returning.tsx
  Resume: "Reprendre",
  // screens/home/unfinished.tsx
  Unfinished: "En cours",
  "Put away {title}": "Ranger {title}",
  "Show all {games}": "Tout voir ({games})",
  "Put away ({games})": "Rangées ({games})",
  "Bring back {title}": "Ressortir {title}",
  // screens/learn/learn.tsx
  "How to play · {lesson} of {lessons}": "Comment jouer · {lesson} sur {lessons}",
  "Skip this lesson": "Passer cette leçon",
  "Try again": "Réessayer",
  "Next lesson": "Leçon suivante",
  "Today’s puzzles": "Défis du jour",
  // screens/link/screen.tsx
  "Opening the puzzle…": "Ouverture du jeu…",
  // screens/new-jumble/screen.tsx
  "A short, everyday word, two operations from solved.":
    "Un mot court et courant, à deux coups de la solution.",
  "Six or seven letters, three operations from solved.":
    "Six ou sept lettres, à trois coups de la solution.",
  "A long, less familiar word, at least four operations from solved.":
    "Un mot long et plus rare, à quatre coups au moins de la solution.",
  "Set the length and the scrambling yourself.": "Choisis toi-même la longueur et le mélange.",
  "Swap, move and bump.": "Échanger, déplacer et décaler.",
  "Swap, move and sort, in place of bump.": "Échanger, déplacer et, au lieu de décaler, trier.",
  Custom: "Perso",
  "Maximum letters": "Lettres au maximum",
  Transformations: "Transformations",
  "Use your own dictionary": "Utiliser ton dictionnaire",
  "Use the built-in words": "Utiliser les mots inclus",
  Rules: "Règles",
  Classic: "Classiques",
  Sort: "Tri",
  "Shuffling…": "Mélange…",
  // screens/play/daily.tsx
  "There is no such daily.": "Ce défi n’existe pas.",
  // screens/play/onward.tsx
  "Play another": "Un autre",
  // screens/play/play-again.tsx
  "Play again": "Rejouer",
  // screens/play/saved-game.tsx
  "Send to a friend": "Défier quelqu’un",
  // screens/projector/screen.tsx
  Back: "Retour",
  "Start again": "Recommencer",
  "Next word": "Mot suivant",
  "Show the answer": "Voir la réponse",
  "Full screen": "Plein écran",
  // screens/projector/slide.tsx
  "What links them all?": "Quel mot les relie ?",
  "Find the word": "Trouve le mot",
  "Letters: {letters}": "Lettres : {letters}",
  "Hear the clue": "Écouter la définition",
  "Hear the answer": "Écouter la réponse",
  "Word bank": "Banque de mots",
  "Words so far": "Mots déjà vus",
  // screens/projector/voices.tsx
  Voices: "Voix",
  "Only voices on this device are used, so no word is sent anywhere.":
    "Seules les voix de cet appareil sont utilisées : aucun mot n’est envoyé.",
  "Read clues in": "Lire les définitions en",
  "Read answers in": "Lire les réponses en",
  Done: "Terminé",
  "This device has no voice for {language}. You can add one in its speech settings.":
    "Cet appareil n’a pas de voix en {language}. Vous pouvez en ajouter une dans ses réglages vocaux.",
  // screens/results/class-table.tsx
  "Pupils and words": "Élèves et mots",
  Pupil: "Élève",
  Score: "Score",
  Missed: "Manqué",
  "Same name. Not in the totals.": "Même nom. Hors des totaux.",
  "Out of|a column of the most points": "Sur",
  "Found {found} of {count} words.": {
    one: "Mots trouvés : {found} sur {count}.",
    other: "Mots trouvés : {found} sur {count}.",
  },
  "Handed in before the end.": "Rendu avant la fin.",
  "Several goes came in under this name. The one that got furthest counts, or else the first.":
    "Plusieurs essais portent ce nom. Le plus avancé compte, ou à défaut le premier.",
  Close: "Fermer",
  "Remove this pupil": "Retirer cet élève",
  // screens/results/handed-in.tsx
  "Adding the result…": "Ajout du résultat…",
  // screens/results/paste-results.tsx
  "Paste the pupils’ codes": "Collez les codes des élèves",
  "Whole mails and messages will do": "Des e-mails ou messages entiers conviennent",
  "Add results": "Ajouter les résultats",
  "The result of {name} is for a set that is not in this browser.":
    "Le résultat de {name} concerne un parcours absent de ce navigateur.",
  "There is no result code in that text.": "Ce texte ne contient aucun code de résultat.",
  "{count} results are for another set, “{title}”, and were put there.": {
    one: "{count} résultat concerne un autre parcours, « {title} », et y a été rangé.",
    other: "{count} résultats concernent un autre parcours, « {title} », et y ont été rangés.",
  },
  "Added the result of {name}.": "Résultat de {name} ajouté.",
  "Added {count} results.": {
    one: "{count} résultat ajouté.",
    other: "{count} résultats ajoutés.",
  },
  "{count} codes came more than once, and count once.": {
    one: "{count} code reçu plusieurs fois ne compte qu’une fois.",
    other: "{count} codes reçus plusieurs fois ne comptent qu’une fois.",
  },
  "Line {line}: {problem}": "Ligne {line} : {problem}",
  "{count} more codes were not counted.": {
    one: "{count} autre code n’a pas été compté.",
    other: "{count} autres codes n’ont pas été comptés.",
  },
  // screens/results/screen.tsx
  "That list is not in this browser.": "Cette liste n’est pas dans ce navigateur.",
  "Set|of games": "Parcours",
  "Update WordTangle to read this set.": "Mettez WordTangle à jour pour lire ce parcours.",
  "No set has been handed out from this list.":
    "Aucun parcours n’a été distribué à partir de cette liste.",
  "A determined pupil can forge a code, or play first under another name. Use these results to see what needs teaching, and not for marks that matter.":
    "Un élève déterminé peut falsifier un code, ou jouer d’abord sous un autre nom. Servez-vous de ces résultats pour voir quoi retravailler, pas pour des notes qui comptent.",
  "{count} results": { one: "{count} résultat", other: "{count} résultats" },
  // screens/results/set-results.tsx
  "Removed {name}.": "{name} ne figure plus dans la liste.",
  "Nobody has handed in this set yet.": "Personne n’a encore rendu ce parcours.",
  "{count} pupils": { one: "{count} élève", other: "{count} élèves" },
  "Download CSV": "Télécharger le CSV",
  "Missed words: {title}": "Mots manqués : {title}",
  "Hardest words": "Mots les plus difficiles",
  "Missed: {missed}. With a hint: {hinted}.": "Manqué : {missed}. Avec indice : {hinted}.",
  "New set of the {count} missed words": {
    one: "Nouveau parcours avec {count} mot manqué",
    other: "Nouveau parcours avec les {count} mots manqués",
  },
  // screens/results/waiting-results.tsx
  "Waiting for their set": "En attente de leur parcours",
  "These results are for a set that was made somewhere else. Paste that set’s link in the box above, or copy the codes and paste them where you made it.":
    "Ces résultats concernent un parcours créé ailleurs. Collez son lien ci-dessus, ou copiez les codes et collez-les là où vous l’avez créé.",
  "Their codes": "Leurs codes",
  "Copy codes": "Copier les codes",
  "Yes, forget them for good": "Oui, les effacer pour de bon",
  "Forget these results": "Effacer ces résultats",
  // screens/set/hand-in.tsx
  "Your result": "Ton résultat",
  "Your work so far, {name}": "Voici où tu en es, {name}",
  "All done, {name}!": "C’est fini, {name} !",
  "You found {found} of {count} words.": {
    one: "Mots trouvés : {found} sur {count}.",
    other: "Mots trouvés : {found} sur {count}.",
  },
  "Your teacher has your result. You can close this page.":
    "Ton prof a reçu ton résultat. Tu peux fermer cette page.",
  "Show this to your teacher, or copy the code and send it.":
    "Montre ceci à ton prof, ou copie le code et envoie-le.",
  "QR code of your result": "Code QR de ton résultat",
  "Your code": "Ton code",
  "Copy code": "Copier le code",
  "Next pupil": "Élève suivant",
  "Your words": "Tes mots",
  "Hear {answer}": "Écouter {answer}",
  // screens/set/keeper.ts
  "This browser is not saving your work. Hand in before you close the page.":
    "Ce navigateur n’enregistre pas ton travail. Rends-le avant de fermer la page.",
  // screens/set/progress.tsx
  "{done} of {words} done": "Tu en es à {done} sur {words}",
  // screens/set/scorm-keeper.ts
  "Your earlier work does not fit these games, so you start from the beginning.":
    "Ton ancien travail ne correspond pas à ces jeux : tu repars du début.",
  "Your school’s site did not save your work. Hand in your code.":
    "Le site de ton école n’a pas enregistré ton travail. Rends ton code.",
  // screens/set/screen.tsx
  "Opening the games…": "Ouverture des jeux…",
  // screens/set/set-game.tsx
  "Good try!": "Bien essayé !",
  "Game {game} of {games}": "Jeu {game} sur {games}",
  Finish: "Terminer",
  "Hand in": "Rendre",
  // screens/set/skipping.tsx
  Skip: "Passer",
  "Skip this word?": "Passer ce mot ?",
  "You will see the word. It will count as missed.": "Tu verras le mot. Il comptera comme manqué.",
  "Show the word": "Voir le mot",
  "Here is the word": "Voici le mot",
  "Hear the word": "Écouter le mot",
  "Go on": "Continuer",
  // screens/set/welcome.tsx
  "{count} words to find": { one: "{count} mot à trouver", other: "{count} mots à trouver" },
  "What is your name?": "Comment t’appelles-tu ?",
  Start: "Commencer",
  "Is your name the same as a classmate’s? Add your last name.":
    "Quelqu’un de ta classe a le même prénom ? Ajoute ton nom.",
  "Hello, {name}!": "Bonjour, {name} !",
  "Someone with this name has played on this device. Was it you?":
    "Quelqu’un a déjà joué sous ce nom sur cet appareil. C’était toi ?",
  "That is not me": "Ce n’est pas moi",
  // screens/set/word-bank.tsx
  "(used)": "(utilisé)",
  // screens/set/wording.ts
  "Found|a word": "Trouvé",
  "Found with a hint": "Trouvé avec un indice",
  "Not reached": "Non atteint",
  "Word puzzles": "Jeux de lettres",
  // screens/settings/language-choice.tsx
  "That language is not on this device yet. Go online, then reload.":
    "Cette langue n’est pas encore sur cet appareil. Connecte-toi, puis recharge la page.",
  Language: "Langue",
  "Same as the browser": "Celle du navigateur",
  "The translations are model-written. The dailies are in English.":
    "Les traductions sont écrites par un modèle d’IA. Les défis du jour sont en anglais.",
  // screens/settings/settings.tsx
  Colours: "Couleurs",
  Auto: "Auto",
  Light: "Clair",
  Dark: "Sombre",
  Contrast: "Contraste",
  Motion: "Animations",
  Reduced: "Réduites",
  "Auto follows this device’s own settings.": "Auto suit les réglages de cet appareil.",
  "Arrow keys in WordTangle": "Flèches dans WordTangle",
  "Add tiles": "Tracer",
  "Look around": "Explorer",
  "Hold Shift to look around without adding a tile.":
    "Maintiens Maj pour explorer sans ajouter de case.",
  "Enter or Space adds the tile that you are on. This suits screen readers.":
    "Entrée ou Espace ajoute la case où tu es. Pratique avec un lecteur d’écran.",
  "No account and no tracking: your games stay on this device. To move them to another, export them from {stats}.":
    "Ni compte ni pistage : tes parties restent sur cet appareil. Pour les emporter sur un autre, exporte-les depuis {stats}.",
  "The clues are model-written.": "Les définitions sont écrites par un modèle d’IA.",
  "Licences and credits": "Licences et crédits",
  // screens/share/copied-links.tsx
  "{count} links copied": { one: "{count} lien copié", other: "{count} liens copiés" },
  "{count} links to copy": { one: "{count} lien à copier", other: "{count} liens à copier" },
  "WordTangle is running on this computer, so its links open only here. For anyone else, download the single page.":
    "WordTangle tourne sur cet ordinateur : ses liens ne s’ouvrent qu’ici. Pour les autres, téléchargez la page autonome.",
  // screens/share/copy-box.tsx
  "Copy link": "Copier le lien",
  "Copied.": "Copié.",
  "Copy the selected text in the box.": "Le texte sélectionné dans le cadre est à copier.",
  // screens/share/set-panel.tsx
  "Link for pupils": "Lien pour les élèves",
  "WordTangle is running on this computer only, so pupils cannot open this link. Use the SCORM package or the single page, or make the set on your school’s WordTangle site.":
    "WordTangle ne tourne que sur cet ordinateur : les élèves ne pourront pas ouvrir ce lien. Utilisez le paquet SCORM ou la page autonome, ou créez le parcours sur le site WordTangle de votre école.",
  "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Hand out fewer words at a time, or use the SCORM package.":
    "Ce lien est trop long pour Google Classroom : il a {length} caractères, pour une limite de {limit}. Distribuez moins de mots à la fois, ou utilisez le paquet SCORM.",
  "This link is too long to scan as a QR code. Hand out fewer words at a time, or shorten the clues.":
    "Ce lien est trop long pour un code QR. Distribuez moins de mots à la fois, ou raccourcissez les définitions.",
  "Projector view": "Projeter",
  "Try it as a pupil": "Essayer comme élève",
  "QR code of the link": "Code QR du lien",
  "Show the QR code full size": "Agrandir le code QR",
  "Point your camera at the code.": "Vise le code avec ton appareil photo.",
  "SCORM package": "Paquet SCORM",
  "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.":
    "Déposez-le sur Moodle ou Canvas sans le décompresser. Les scores vont dans votre carnet de notes, sans codes à ramasser.",
  "Single page": "Page autonome",
  "One file that plays on a computer with no internet. It does not run from a mail attachment on an iPad: for iPads, use the link, the QR code or the SCORM package.":
    "Un seul fichier, jouable sur un ordinateur sans Internet. Sur iPad, il ne s’ouvre pas en pièce jointe : utilisez le lien, le code QR ou le paquet SCORM.",
  // screens/share/share-dialog.tsx
  "Share this puzzle": "Partager ce jeu",
  "Whoever opens the link plays this very puzzle, from the start.":
    "Le lien ouvre ce même jeu, depuis le début.",
  // screens/share/share-puzzle.tsx
  "Share puzzle": "Partager le jeu",
  // screens/share/share-result.tsx
  Share: "Partager",
  "Copy result": "Copier le résultat",
  "Copied, with no spoilers:": "Copié, sans rien dévoiler :",
  "Select this text to copy it:": "Sélectionne ce texte pour le copier :",
  // screens/stats/game-stats.tsx
  "Played|games": "Jouées",
  "Won|games": "Gagnées",
  Streak: "Série",
  "Best streak": "Record",
  "Win a game to start your chart.": "Gagne une partie pour voir ton graphique.",
  "Today’s {game}": "{game} du jour",
  "{number} or more": "{number} ou plus",
  "{count} wins": { one: "{count} victoire", other: "{count} victoires" },
  // screens/stats/reports.ts
  "{count} saves could not be read. Keep any earlier export, which may hold more.": {
    one: "{count} partie n’a pas pu être lue. Garde tes anciens exports, peut-être plus complets.",
    other:
      "{count} parties n’ont pas pu être lues. Garde tes anciens exports, peut-être plus complets.",
  },
  "There are no games to export yet.": "Il n’y a pas encore de partie à exporter.",
  "Exported {count} games.": {
    one: "{count} partie exportée.",
    other: "{count} parties exportées.",
  },
  "They are in {count} files: import each of them.": {
    one: "Elles sont dans {count} fichier.",
    other: "Elles sont dans {count} fichiers : importe-les tous.",
  },
  "won with {count} stars": {
    one: "gagnée avec {count} étoile",
    other: "gagnée avec {count} étoiles",
  },
  "lost with {count} words solved": {
    one: "perdue avec {count} mot trouvé",
    other: "perdue avec {count} mots trouvés",
  },
  "unfinished with {count} words solved": {
    one: "en cours avec {count} mot trouvé",
    other: "en cours avec {count} mots trouvés",
  },
  "{name}: was {before}, and is now {after}.":
    "{name} : la partie était {before}, elle est maintenant {after}.",
  "Read {done} of {total}…": "Lecture : {done} sur {total}…",
  "Added {count} games.": { one: "{count} partie ajoutée.", other: "{count} parties ajoutées." },
  "Updated {count} games.": {
    one: "{count} partie mise à jour.",
    other: "{count} parties mises à jour.",
  },
  "Nothing new.": "Rien de nouveau.",
  "{count} games were here already.": {
    one: "{count} partie était déjà là.",
    other: "{count} parties étaient déjà là.",
  },
  // screens/stats/screen.tsx
  "A streak counts each daily that you open on its own day and win within 48 hours.":
    "La série compte chaque défi ouvert le jour même et gagné en 48 heures.",
  // screens/stats/transfer.tsx
  "Working…": "Un instant…",
  "Take it with you": "Emporte tes parties",
  "Your games are kept only on this device. Export them, then import the file on another, or in the terminal. Of a game played on both, the copy that was finished first counts, or else the one with more solved.":
    "Tes parties ne sont que sur cet appareil. Exporte-les, puis importe le fichier sur un autre, ou dans le terminal. Pour une partie jouée sur les deux, la première terminée compte, ou à défaut la plus avancée.",
  Import: "Importer",
  // screens/themes/browser.tsx
  "One word, many meanings": "Un mot, plusieurs sens",
  Difficulty: "Difficulté",
  "Surprise me": "Au hasard",
  "Find a theme": "Chercher un thème",
  "No theme has that in its name.": "Aucun thème ne porte ce nom.",
  "{count} themes, with a new grid every time": {
    one: "{count} thème, avec une nouvelle grille à chaque fois",
    other: "{count} thèmes, avec une nouvelle grille à chaque fois",
  },
  // screens/themes/endless-play.tsx
  "There is no such theme.": "Ce thème n’existe pas.",
  "Tangling the words…": "On emmêle les mots…",
  "Next puzzle": "Jeu suivant",
  "Endless · {difficulty}": "Sans fin · {difficulty}",
  // screens/today/game-words.ts
  "Wins by words found before the pull": "Victoires selon les mots trouvés avant le fil",
  None: "Aucun",
  "{count} tries before the pull": {
    one: "{count} essai avant le fil",
    other: "{count} essais avant le fil",
  },
  "Wins by undos used": "Victoires selon les retours utilisés",
  "{count} undos": { one: "{count} retour", other: "{count} retours" },
  "Wins against par": "Victoires selon l’écart à l’objectif",
  Par: "Objectif",
  "{count} attempts": { one: "{count} coup", other: "{count} coups" },
  // screens/today/habit.tsx
  "{count}-day streak": { one: "Série de {count} jour", other: "Série de {count} jours" },
  "All done. New puzzles in {minutes} min.": "Tout est fait. Nouveaux défis dans {minutes} min.",
  "All done. New puzzles in {hours} h {minutes} min.":
    "Tout est fait. Nouveaux défis dans {hours} h {minutes} min.",
  "{count} puzzles left today": {
    one: "Encore {count} défi aujourd’hui",
    other: "Encore {count} défis aujourd’hui",
  },
  // shell/app.tsx
  "Something went wrong. Your saved games are safe.":
    "Un problème est survenu. Tes parties enregistrées sont intactes.",
  // shell/more-screens.tsx
  "There is no such page.": "Cette page n’existe pas.",
  // shell/offline.ts
  "WordTangle is open in another tab. Close that one, then update.":
    "WordTangle est ouvert dans un autre onglet. Ferme-le, puis mets à jour.",
  // shell/single-page.tsx
  "This page has no puzzle in it.": "Cette page ne contient aucun jeu.",
  "Your school’s site is not connected. Hand in your code at the end.":
    "Le site de ton école n’est pas connecté. Rends ton code à la fin.",
  "In a tangle": "Quel sac de nœuds !",
  // ui/icon.tsx
  "{stars} of 3 stars": "Étoiles : {stars} sur 3",
  // ui/lazy.tsx
  Reload: "Recharger",
  // ui/names.ts
  Easy: "Facile",
  Medium: "Moyen",
  Hard: "Difficile",
  "easy|a difficulty": "facile",
  "medium|a difficulty": "moyen",
  "hard|a difficulty": "difficile",
  // ui/page.tsx
  Home: "Accueil",
  // ui/waiting.tsx
  WordTangle: "WordTangle",
  // ui/warnings.tsx
  Dismiss: "Masquer",
  // screens/create/batch.ts
  "The limit is {limit} games at once. Hand them out one at a time, or shorten the list.":
    "La limite est de {limit} jeux à la fois. Distribuez-les un par un, ou raccourcissez la liste.",
  // screens/create/class-dialog.tsx
  "The settings for a class were changed.": "Réglages de la classe modifiés.",
  "Your link is ready": "Votre lien est prêt",
  "Share with a class": "Envoyer à la classe",
  "One link plays the {count} games in turn. Pupils type a name, and end with a code to hand in.": {
    one: "Un lien ouvre {count} jeu. Les élèves tapent leur nom, puis reçoivent à la fin un code à rendre.",
    other:
      "Un lien enchaîne les {count} jeux. Les élèves tapent leur nom, puis reçoivent à la fin un code à rendre.",
  },
  Hints: "Indices",
  "Pupils may ask for help.": "Les élèves peuvent demander de l’aide.",
  Skipping: "Passer des mots",
  "A skipped word counts as missed.": "Un mot passé compte comme manqué.",
  "Pupils see a list of the answers.": "Les élèves voient la liste des réponses.",
  "Lower case": "Minuscules",
  "Small letters, for young readers.": "Pour les jeunes lecteurs.",
  "Language of the buttons": "Langue des boutons",
  "Each pupil’s own": "Celle de chaque élève",
  "Get the link": "Obtenir le lien",
  // screens/create/columns.tsx
  "(empty)": "(vide)",
  "Every cell is an answer": "Chaque cellule est une réponse",
  "Which column has the answers?": "Quelle colonne contient les réponses ?",
  "Answer column": "Colonne des réponses",
  "Clue column": "Colonne des définitions",
  "None: suggest clues": "Aucune : en suggérer",
  // screens/create/download-dialog.tsx
  "Download {count} games": { one: "Télécharger {count} jeu", other: "Télécharger {count} jeux" },
  "Single pages, in a zip": "Pages autonomes, en zip",
  "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.":
    "Se joue sans connexion, depuis une clé USB par exemple. Un iPad ne l’ouvre pas depuis un e-mail.",
  "Game files, in a zip": "Fichiers de jeu, en zip",
  "Game file": "Fichier de jeu",
  "Plain text, to edit here later or play in the terminal. It holds no undo limit.":
    "Du texte brut, à modifier ici plus tard ou à jouer dans le terminal. Il ne garde pas la limite de retours.",
  "Picture of the game on show": "Image du jeu affiché",
  "Picture of the puzzle": "Image du jeu",
  "Picture of its key": "Image du corrigé",
  // screens/create/editing.ts
  "The list was changed in another tab, or in My lists.":
    "La liste a été modifiée dans un autre onglet ou dans Mes listes.",
  // screens/create/editor.tsx
  "Drop word lists or game files": "Déposez des listes de mots ou des fichiers de jeu",
  // screens/create/game-views.tsx
  "New grids": "Autres grilles",
  "New grids were made.": "Nouvelles grilles créées.",
  "New grid": "Autre grille",
  "A new grid was made.": "Nouvelle grille créée.",
  "Players trace each answer through a grid of letters.":
    "On trace chaque réponse dans une grille de lettres.",
  Jumbles: "Jumbles",
  "Each word is a small game of its own, to unscramble in few moves.":
    "Chaque mot est un petit jeu, à remettre en ordre en peu de coups.",
  "New scrambles": "Autres mélanges",
  "New scrambles were made.": "Nouveaux mélanges créés.",
  "New scramble": "Autre mélange",
  "A new scramble was made.": "Nouveau mélange créé.",
  "Par {par}": "Objectif {par}",
  "From 3 to 12 words, and a hidden word that links them all.":
    "De 3 à 12 mots, et un mot caché qui les relie tous.",
  "The hidden word": "Le mot caché",
  // screens/create/group-row.tsx
  "Add a word to {group}": "Ajouter un mot à {group}",
  "Add a word to this group": "Ajouter un mot à ce groupe",
  "A week or unit was renamed.": "Semaine ou unité renommée.",
  "No title": "Sans titre",
  "Week or unit": "Semaine ou unité",
  // screens/create/hand-out.tsx
  "Hand out": "Distribuer",
  "All {count} games": { one: "{count} jeu", other: "Les {count} jeux" },
  "Only game {number}": "Seulement le jeu {number}",
  Print: "Imprimer",
  Download: "Télécharger",
  "Copy {count} links": { one: "Copier {count} lien", other: "Copier {count} liens" },
  // screens/create/how-it-was-read.tsx
  "Western European": "Europe occidentale",
  "Central European": "Europe centrale",
  Cyrillic: "Cyrillique",
  Greek: "Grec",
  Turkish: "Turc",
  Hebrew: "Hébreu",
  Arabic: "Arabe",
  Baltic: "Balte",
  Japanese: "Japonais",
  "Simplified Chinese": "Chinois simplifié",
  "Traditional Chinese": "Chinois traditionnel",
  Korean: "Coréen",
  Automatic: "Automatique",
  "Read this way, the list lacks {count} words that you edited. They return if you choose as before.":
    {
      one: "Lue ainsi, la liste perd {count} mot que vous avez modifié. Reprenez le choix précédent pour le retrouver.",
      other:
        "Lue ainsi, la liste perd {count} mots que vous avez modifiés. Reprenez le choix précédent pour les retrouver.",
    },
  "Week or unit column": "Colonne des semaines ou unités",
  "Part of speech column": "Colonne de la nature des mots",
  Encoding: "Encodage",
  "The file does not say how its letters are stored. Which reads right?":
    "Le fichier ne précise pas son encodage. Lequel se lit bien ?",
  // screens/create/left-out.tsx
  "{sheet}, line {line}": "{sheet}, ligne {line}",
  "Line {line}": "Ligne {line}",
  "Word {number}": "Mot {number}",
  "{count} entries left out": { one: "{count} entrée écartée", other: "{count} entrées écartées" },
  "Fix {place}": "Corriger {place}",
  Fix: "Corriger",
  // screens/create/list-form.tsx
  Yes: "Oui",
  No: "Non",
  "Read the list another way": "Lire la liste autrement",
  "First row": "Première ligne",
  Header: "En-tête",
  "A title": "Un titre",
  "A word": "Un mot",
  Separator: "Séparateur",
  "(a sign, or “tab”, “space” or “none”)": "(un signe, ou « tab », « space » ou « none »)",
  "Between entries on one line": "Entre les entrées d’une ligne",
  "(a sign, or “none”)": "(un signe, ou « none »)",
  "Every second line is a clue": "Une ligne sur deux est une définition",
  "Headings begin weeks or units": "Les titres ouvrent des semaines ou unités",
  Sheet: "Feuille",
  "Every sheet": "Toutes les feuilles",
  // screens/create/list-games.ts
  "{title} ({place} of {count})": "{title} ({place} sur {count})",
  "Game {place} of {count}": "Jeu {place} sur {count}",
  // screens/create/list-tools.tsx
  Lists: "Listes",
  "My lists": "Mes listes",
  "New list": "Nouvelle liste",
  // screens/create/making-state.tsx
  "That did not work": "Cela n’a pas marché",
  Stopped: "Arrêté",
  "Tangling your words…": "On emmêle vos mots…",
  "Your {count} puzzles are ready": {
    one: "{count} jeu prêt",
    other: "{count} jeux prêts",
  },
  "Give the hidden word": "Indiquez le mot caché",
  "Add a word to begin": "Ajoutez un mot pour commencer",
  "Games made": "Jeux créés",
  "{done} of {total}": "{done} sur {total}",
  Cancel: "Annuler",
  "Check how it was read": "Vérifier la lecture",
  "{count} clues to check": {
    one: "{count} définition à vérifier",
    other: "{count} définitions à vérifier",
  },
  "{count} warnings": { one: "{count} avertissement", other: "{count} avertissements" },
  "{count} left out": { one: "{count} écarté", other: "{count} écartés" },
  // screens/create/more-options.tsx
  "The grid’s size was changed.": "Taille de la grille modifiée.",
  "More options": "Plus d’options",
  "Words per game": "Mots par jeu",
  "The words per game were changed.": "Nombre de mots par jeu modifié.",
  Seed: "Graine",
  "The seed was changed.": "Graine modifiée.",
  "Grid size": "Taille de la grille",
  Smallest: "Minimale",
  Exact: "Exacte",
  Width: "Largeur",
  Height: "Hauteur",
  Effort: "Effort",
  Normal: "Normal",
  "High: a tighter grid": "Élevé : grille serrée",
  "The effort was changed.": "Effort modifié.",
  "Accents in the grid": "Accents dans la grille",
  "Keep É, Ñ": "Garder É, Ç",
  "Fold to E, N": "Changer en E, C",
  "The accents were changed.": "Réglage des accents modifié.",
  "Language of the answers": "Langue des réponses",
  "Automatic: {language}": "Automatique : {language}",
  "None in particular": "Aucune en particulier",
  "The language was changed.": "Langue modifiée.",
  // screens/create/options.tsx
  Options: "Options",
  Title: "Titre",
  "The title was changed.": "Titre modifié.",
  Game: "Jeu",
  "The game was changed.": "Jeu modifié.",
  "Weeks or units": "Semaines ou unités",
  "Games for each": "Séparées",
  "All mixed": "Mélangées",
  "The grouping was changed.": "Regroupement modifié.",
  "The difficulty was changed.": "Difficulté modifiée.",
  "Articles in the grid": "Articles dans la grille",
  "Keep articles": "Les garder",
  "Leave them out": "Les retirer",
  "The articles were changed.": "Réglage des articles modifié.",
  "The number of undos was changed.": "Nombre de retours modifié.",
  "Hidden word for {group}": "Mot caché pour {group}",
  "Hidden word": "Mot caché",
  "The word that links the rest": "Le mot qui relie les autres",
  "The hidden word was changed.": "Mot caché modifié.",
  // screens/create/pager.tsx
  "Previous game": "Jeu précédent",
  "Game {number} of {count}": "Jeu {number} sur {count}",
  Page: "Page",
  "Previous page": "Page précédente",
  "Next page": "Page suivante",
  "Page {number} of {count}": "Page {number} sur {count}",
  Part: "Partie",
  "Previous part": "Partie précédente",
  "Next part": "Partie suivante",
  "Part {number} of {count}": "Partie {number} sur {count}",
  "of {count}": "sur {count}",
  // screens/create/paste-box.tsx
  "Turn any word list into a puzzle": "Transformez votre liste de mots en jeu",
  "Get a link to share and a worksheet to print. Nothing is uploaded.":
    "Obtenez un lien à partager et une fiche à imprimer. Rien n’est mis en ligne.",
  "Paste your words": "Collez vos mots",
  "(clues are optional)": "(définitions facultatives)",
  "comet - An icy visitor with a tail\norbit - The path of a moon\ngalaxy\neclipse":
    "comète - Un astre à longue queue\norbite - Le trajet d’une lune\ngalaxie - Des milliards d’étoiles",
  "Reading…": "Lecture…",
  "Make my puzzle": "Créer mon jeu",
  "Open a file": "Ouvrir un fichier",
  Example: "Exemple",
  "Takes Excel, Word and LibreOffice files, CSV, Quizlet and Anki exports, and WordTangle’s own links and game files.":
    "Accepte les fichiers Excel, Word, LibreOffice et CSV, les exports Quizlet et Anki, et les liens et fichiers de WordTangle.",
  // screens/create/paste-rows.ts
  "Your list": "Votre liste",
  "{count} words were pasted.": { one: "{count} mot collé.", other: "{count} mots collés." },
  // screens/create/play-test.tsx
  "Back to editing": "Revenir à la liste",
  "Play-test": "Tester",
  // screens/create/preview.tsx
  "A clue is missing": "Il manque une définition",
  "Too long to hand out": "Trop long pour être distribué",
  "Word {number} needs a clue before it is handed out.":
    "Il faut une définition au mot {number} avant de le distribuer.",
  "Go to clue {number}": "Aller à la définition {number}",
  // screens/create/print-dialog.tsx
  "These letters need this device’s own fonts. In the print window, choose “Save as PDF”.":
    "Ces lettres demandent les polices de l’appareil. Dans la fenêtre d’impression, choisissez « Enregistrer au format PDF ».",
  "Print {count} games": { one: "Imprimer {count} jeu", other: "Imprimer {count} jeux" },
  Paper: "Papier",
  "Letter|the paper size": "Lettre US",
  "Answer key": "Corrigé",
  With: "Avec",
  Without: "Sans",
  "Save PDF": "Enregistrer le PDF",
  "Making it…": "Création…",
  "For a class": "Pour une classe",
  "Scrambled words in place of the grid": "Mots mélangés au lieu de la grille",
  "Different versions": "Versions différentes",
  "Language of the instructions": "Langue des consignes",
  "QR code to play on a screen": "Code QR pour jouer sur écran",
  "Each game": "Chaque jeu",
  "Class link": "Lien de classe",
  // screens/create/senses-dialog.tsx
  noun: "nom",
  verb: "verbe",
  adjective: "adjectif",
  adverb: "adverbe",
  "Other senses of “{word}”": "Autres sens de « {word} »",
  "Looking it up…": "Recherche…",
  "There are none on offer. You can write a clue of your own.":
    "Aucun n’est proposé. Vous pouvez écrire votre propre définition.",
  "Pick one to use it as the clue.": "Choisissez-en un comme définition.",
  // screens/create/undoing.tsx
  History: "Historique",
  "The latest step is first. Undoing one also undoes those above it.":
    "La dernière étape est en tête. En annuler une annule aussi celles du dessus.",
  Redo: "Rétablir",
  // screens/create/use-reading.ts
  "The list was read another way.": "La liste a été lue autrement.",
  "Each file became a list. All {count} are in My lists.":
    "Chaque fichier est devenu une liste. Les {count} sont dans Mes listes.",
  // screens/create/word-row.tsx
  Word: "Mot",
  "Word {number} was changed.": "Mot {number} modifié.",
  "Leave empty for a suggestion": "Vide pour une suggestion",
  "Clue {number}": "Définition {number}",
  "Clue {number} was changed.": "Définition {number} modifiée.",
  Suggested: "Suggérée",
  "Left out. {reason}": "Écarté. {reason}",
  "Mark as checked: clue {number}": "Valider : définition {number}",
  "Clue {number} was marked as checked.": "Définition {number} validée.",
  "Mark as checked": "Valider",
  "Other senses: word {number}": "Autres sens : mot {number}",
  "Other senses": "Autres sens",
  "Another sense was chosen for word {number}.": "Autre sens choisi pour le mot {number}.",
  "Remove word {number}": "Retirer le mot {number}",
  "Its tie to the hidden word (optional)": "Son lien avec le mot caché (facultatif)",
  "Tie {number} to the hidden word": "Lien {number} avec le mot caché",
  "The tie of word {number} was changed.": "Lien du mot {number} modifié.",
  // screens/create/word-table.tsx
  "A word was added.": "Mot ajouté.",
  "“{word}” was removed.": "« {word} » a été retiré.",
  "Word {number} was removed.": "Mot {number} retiré.",
  "Words and clues": "Mots et définitions",
  "This came ready made, so only its clues can be changed. To change its words, choose “{button}”.":
    "Ce jeu est arrivé tout fait : seules ses définitions sont modifiables. Pour changer ses mots, choisissez « {button} ».",
  "Search {count} words": { one: "Chercher dans {count} mot", other: "Chercher dans {count} mots" },
  "No.|number": "Nº",
  "No word or clue matches.": "Aucun mot ni définition ne correspond.",
  "Add a word": "Ajouter un mot",
  "More words": "Plus de mots",
  // screens/library/backing-up.tsx
  "This browser is not storing your changes, perhaps because the device is full. Back them up before you close this page.":
    "Ce navigateur n’enregistre pas vos modifications, peut-être faute de place. Sauvegardez-les avant de fermer cette page.",
  "Back up now": "Sauvegarder maintenant",
  "The backup holds {count} lists.": {
    one: "La sauvegarde contient {count} liste.",
    other: "La sauvegarde contient {count} listes.",
  },
  "Keep them safe": "Mettez-les à l’abri",
  "Your lists are only in this browser, which may clear them. A backup holds every list with its grids and its pupils’ names and results. Restoring one replaces nothing.":
    "Vos listes ne sont que dans ce navigateur, qui peut les effacer. Une sauvegarde contient chaque liste, ses grilles, et les noms et résultats des élèves. La restaurer ne remplace rien.",
  "Back up": "Sauvegarder",
  Restore: "Restaurer",
  "{count} lists were restored.": {
    one: "{count} liste restaurée.",
    other: "{count} listes restaurées.",
  },
  "{count} lists were here already.": {
    one: "{count} liste était déjà là.",
    other: "{count} listes étaient déjà là.",
  },
  "There were {count} problems.": {
    one: "Il y a eu {count} problème.",
    other: "Il y a eu {count} problèmes.",
  },
  // screens/library/deleted-lists.tsx
  "Deleted lists ({count})": "Listes supprimées ({count})",
  "They are erased {days} days after you delete them.":
    "Elles sont effacées {days} jours après leur suppression.",
  "Bring back {name}": "Récupérer {name}",
  "Bring back": "Récupérer",
  "Erase them now": "Les effacer maintenant",
  "Erase the deleted lists?": "Effacer les listes supprimées ?",
  "Their words, grids and pupils’ results go for good. This cannot be undone.":
    "Leurs mots, leurs grilles et les résultats des élèves seront perdus. C’est définitif.",
  "Keep them": "Les garder",
  Erase: "Effacer",
  // screens/library/list-item.tsx
  "{count} words · {date}": { one: "{count} mot · {date}", other: "{count} mots · {date}" },
  "From a backup": "Issue d’une sauvegarde",
  "Kept from another tab": "Issue d’un autre onglet",
  "More for {name}": "Options de {name}",
  "“{name}” was renamed.": "La liste « {name} » a été renommée.",
  "{title} (copy)": "{title} (copie)",
  "“{name}” was deleted.": "La liste « {name} » a été supprimée.",
  Duplicate: "Dupliquer",
  Delete: "Supprimer",
  Rename: "Renommer",
  // screens/library/screen.tsx
  "Search {count} lists": {
    one: "Chercher dans {count} liste",
    other: "Chercher dans {count} listes",
  },
  "A title, a word or a clue": "Un titre, un mot ou une définition",
  "Every list that you make in Create is kept here.":
    "Toutes les listes faites dans Créer sont gardées ici.",
  "No list matches.": "Aucune liste ne correspond.",
  "More lists": "Plus de listes",
  // screens/library/search.ts
  "A list that cannot be opened": "Une liste impossible à ouvrir",
  "Untitled list": "Liste sans titre",
  // screens/files/served.tsx
  "Those games are no longer being served.": "Ces jeux ne sont plus disponibles.",
  // screens/share/embed-dialog.tsx
  Embed: "Intégrer",
  "Embed in a web page": "Intégrer à une page web",
  "Kind of HTML": "Type de HTML",
  "With a script": "Avec script",
  "Plain frame": "Cadre simple",
  "The puzzle sizes itself to fit the page.": "Le jeu adapte sa taille à la page.",
  "For sites that remove scripts. The height is fixed.":
    "Pour les sites qui retirent les scripts. La hauteur est fixe.",
  "Byline (optional)": "Signature (facultative)",
  "HTML to paste": "HTML à coller",
  "Copy HTML": "Copier le HTML",
  "WordTangle is running on this computer, so this HTML works only here.":
    "WordTangle tourne sur cet ordinateur : ce HTML ne fonctionne qu’ici.",
  // screens/create/by-hand/drawing-board.tsx
  "The grid that you are making": "La grille que vous créez",
  // screens/create/by-hand/screen.tsx
  "Edit the grid": "Modifier la grille",
  "{word} was pinned.": "Le mot {word} est épinglé.",
  "{word} was unpinned.": "Le mot {word} est libéré.",
  "Row {row}, column {column} is now {letter}.":
    "La case ligne {row}, colonne {column}, contient maintenant {letter}.",
  "A tile was unpinned.": "Case libérée.",
  "Choose a word, then drag or tap out a new path for it. The other words move out of its way.":
    "Choisissez un mot, puis tracez son nouveau chemin en glissant ou case par case. Les autres mots lui font de la place.",
  "Choose a tile, and give it a letter.": "Choisissez une case et donnez-lui une lettre.",
  "Pinned.": "Épinglée.",
  "Unpin {word}": "Libérer {word}",
  "Pin {word}": "Épingler {word}",
  Tool: "Outil",
  "Draw a path": "Tracer un mot",
  "Change a tile": "Changer une case",
  "Arrow keys move, Enter picks a tile, Backspace steps back, and a letter changes the tile.":
    "Les flèches déplacent, Entrée choisit une case, Retour arrière recule, et une lettre change la case.",
  "The grid was resized.": "Grille redimensionnée.",
  "Flagged.": "Signalée.",
  // screens/create/by-hand/tools.tsx
  "{word} has a second path, at row {row}, column {column}.":
    "{word} a un second chemin, ligne {row}, colonne {column}.",
  "A rude word runs through row {row}, column {column}.":
    "Un gros mot passe par la ligne {row}, colonne {column}.",
  Letter: "Lettre",
  "A tile holds one letter.": "Une case contient une seule lettre.",
  Unpin: "Libérer",
  Pin: "Épingler",
  // screens/create/by-hand/use-sketch.ts
  "{word} was in the way, and is no longer pinned.":
    "Le mot {word} gênait : il n’est plus épinglé.",
  "The grid is {width} × {height}, to make room.":
    "La grille passe à {width} × {height}, pour faire de la place.",
  "There is no room for that. Make the grid larger.":
    "Il n’y a pas assez de place. Agrandissez la grille.",
};

export const messages: Messages = {
  "input.out-of-range": ({ quantity, least, most, value }) =>
    `${QUANTITIES[quantity]} doit être un entier de ${least} à ${most}, et non ${value}.`,
  "input.too-long": ({ caption, characters, limit }) =>
    `${CAPTIONS[caption]} a ${number(characters)} caractères ; la limite est de ${number(limit)}.`,
  "input.bad-language": ({ language }) =>
    `« ${language} » n’est pas un code de langue comme fr, tr ou nl-BE.`,
  "input.bad-lengths": ({ answer, lengths }) =>
    `${answer} ne se découpe pas en mots de ${lengths.join(", ")} lettres.`,
  "move.game-over": () => "La partie est finie.",
  "move.unknown": ({ move }) => `${move} n’est pas un coup de ce jeu.`,
  "move.off-grid": () => "La grille s’arrête là.",
  "move.tile-in-use": () => "Cette case est déjà prise.",
  "move.not-a-neighbor": () => "Choisis une case au-dessus, en dessous ou à côté de la dernière.",
  "move.guess-full": () => "Le mot est complet, mais faux : annule et essaie un autre chemin.",
  "move.no-such-letter": ({ letter }) => `Aucun ${letter} libre à côté de la dernière case.`,
  "move.ambiguous-letter": ({ letter, directions }) =>
    `Quel ${letter} : ${or(directions.map((way) => WAYS[way]))} ?`,
  "move.word-length": ({ letters, word }) =>
    `La réponse a ${nLetters(letters)} : ce n’est donc pas « ${word} ».`,
  "move.no-such-word": ({ begun, word }) =>
    `Aucun chemin ne continue ${begun} pour former ${word}.`,
  "move.start-tile": () => "La case de départ ne se retire pas.",
  "move.bad-hint": () => "L’indice ne désigne aucune case libre.",
  "move.hints-off": () => "Pas d’indices dans ce parcours.",
  "move.skipping-off": () => "On ne passe pas de mot dans ce jeu.",
  "move.nothing-to-undo": () => "Il n’y a rien à annuler.",
  "move.no-such-operation": ({ operations }) =>
    `Avec ces règles, on peut ${and(operations.map((each) => OPERATIONS[each]))}.`,
  "move.no-such-position": ({ last }) => `Les positions vont de 0 à ${last}.`,
  "move.breaks-rules": ({ number, cause }) =>
    `Le coup ${number} enfreint les règles. ${say(cause)}`,
  "move.cannot-replay": ({ number, cause }) =>
    `Impossible de rejouer le coup ${number}. ${say(cause)}`,
  "tangle.won": ({ words, undos, hints }) =>
    `Gagné ! Tu as démêlé ${nWords(words)} avec ${nUndos(undos)} et ${nHints(hints)}.`,
  "tangle.gave-up": () => "Tu as abandonné : la partie est perdue.",
  "tangle.skipped": ({ answer }) => `Passé : le mot était ${answer}.`,
  "tangle.must-skip": () => "Plus d’issue ni de retour. Passe ce mot.",
  "tangle.finished": ({ answer, found, words }) =>
    `${answer ? `Passé : le mot était ${answer}. ` : ""}Tu as trouvé ${nWords(found)} sur ${words}.`,
  "tangle.out-of-undos": ({ letter }) => `Perdu : le ${letter} n’avait plus de retour.`,
  "tangle.stuck-wrong": ({ guess, letter }) =>
    `Perdu : ce n’est pas ${guess}, et le ${letter} n’a plus de retour.`,
  "tangle.stuck-dead-end": ({ letter }) =>
    `Perdu : c’est une impasse, et le ${letter} n’a plus de retour.`,
  "tangle.hint-next": ({ direction, letter }) =>
    `Indice : va ${WAYS[direction]}, vers le ${letter}.`,
  "tangle.hint-back": ({ tiles, affordable }) =>
    `Indice : retire ${nLetters(tiles)}. ${affordable ? "Tu as assez de retours." : "Tu n’as plus assez de retours."}`,
  "tangle.hint-unknown": () => "Pas d’indice : la recherche s’est arrêtée sans trouver de chemin.",
  "tangle.correct": ({ answer }) => `${answer}, c’est juste !`,
  "tangle.wrong": ({ guess }) => `Ce n’est pas ${guess}. Annule et essaie un autre chemin.`,
  "tangle.dead-end": () => "C’est une impasse. Annule et essaie un autre chemin.",
  "tangle.score": ({ solved, rounds, undos, hints }) =>
    `${solved}/${rounds} · ${nUndos(undos)} · ${nHints(hints)}`,
  "grid.empty": () => "La grille n’a aucune case.",
  "grid.too-large": ({ width, height, limit }) =>
    `La grille mesure ${width} × ${height} ; la limite est de ${limit} × ${limit}.`,
  "grid.ragged": () => "Les lignes de la grille n’ont pas la même longueur.",
  "grid.bad-letter": ({ letter }) => `« ${letter} » ne peut pas aller dans une case.`,
  "rounds.none": () => "Le jeu n’a aucune manche.",
  "rounds.too-many": ({ count, limit }) =>
    `Le jeu a ${nRounds(count)} ; la limite est de ${limit}.`,
  "answer.empty": () => "La réponse est vide.",
  "answer.too-short": ({ least }) => `Une réponse doit avoir au moins ${nLetters(least)}.`,
  "answer.too-long": ({ letters, limit }) =>
    `La réponse a ${nLetters(letters)} ; la limite est de ${limit}.`,
  "answer.bad-letter": ({ letter }) => `« ${letter} » ne peut pas aller dans une case.`,
  "answer.repeats-line": ({ line }) => `Le mot et sa définition répètent la ligne ${line}.`,
  "answer.twice-in-game": () => "Le jeu contient déjà ce mot, avec une autre définition.",
  "answer.repeats-entry": ({ entry }) => `Le mot et sa définition répètent l’entrée ${entry}.`,
  "answer.starts-outside": ({ answer, column, row, width, height, slip }) =>
    `${answer} commence colonne ${column}, ligne ${row}, hors de la grille de ${width} × ${height}.${advice(slip)}`,
  "answer.starts-wrong": ({ answer, column, row, found, first, slip }) =>
    `${answer} commence colonne ${column}, ligne ${row}, où se trouve ${found} et non ${first}.${advice(slip)}`,
  "answer.letter-missing": ({ answer, letter }) =>
    `Impossible de tracer ${answer} : la grille n’a aucun ${letter}.`,
  "answer.no-path": ({ answer, column, row, slip }) =>
    `Impossible de tracer ${answer} sans diagonale depuis la colonne ${column}, ligne ${row}.${advice(slip)}`,
  "answer.search-gave-up": ({ answer, column, row, steps }) =>
    `La recherche de ${answer} depuis la colonne ${column}, ligne ${row}, s’est arrêtée après ${number(steps)} étapes ; un chemin existe peut-être.`,
  "generator.too-many-entries": ({ entries, limit }) =>
    `La liste a ${number(entries)} entrées ; la limite est de ${number(limit)}.`,
  "generator.no-fit": ({ width, height, fits }) =>
    `Les mots ne tiennent pas en ${width} × ${height}, mais tiennent en ${fits.width} × ${fits.height}.`,
  "generator.no-filler": () => "Dans l’une des cases, toute lettre formerait un gros mot.",
  "jumble.won": (end) => `Tu as trouvé « ${end.solution} » en ${effort(end)} !${scrambling(end)}`,
  "jumble.lost": (end) =>
    `Non résolu après ${effort(end)}. Le mot était « ${end.solution} ».${scrambling(end)}`,
  "jumble.score": (end) =>
    `${end.won ? nAttempts(end.attempts) : "non résolu"} · ${target(end) && `${target(end)} · `}${nHints(end.hints)}`,
  "jumble.hint-letter": ({ letter, position }) =>
    `Indice : choisis d’abord le « ${letter} » en position ${position}.`,
  "jumble.hint-step": ({ step, proved, operations }) =>
    `Indice : ${OPERATIONS[step.op]} ${step.i} et ${step.j}. ${proved ? "Le plus court chemin" : "Le meilleur chemin connu"} demande ${nAttempts(operations)}.`,
  "jumble.other-word": ({ word }) =>
    `Bien vu : « ${word} » existe, mais ce n’est pas le mot caché ici.`,
  "jumble.no-hint": () => "La partie est finie : il n’y a plus d’indice.",
  "jumble.empty": () => "Un Jumble doit avoir au moins une lettre.",
  "jumble.too-long": ({ letters, limit }) =>
    `Le mot a ${nLetters(letters)} ; la limite d’un Jumble est de ${limit}.`,
  "jumble.bad-letter": ({ letter }) => `« ${letter} » ne peut pas être une lettre d’un Jumble.`,
  "jumble.not-anagrams": ({ scrambled, solution, extraInScrambled, extraInSolution }) =>
    `« ${scrambled} » et « ${solution} » ne sont pas des anagrammes : ils diffèrent par ${and(extraInScrambled.concat(extraInSolution))}.`,
  "jumble.other-letters": ({ letters }) => `« ${letters} » n’a pas les lettres du mot à trouver.`,
  "jumble.unscramblable": ({ word }) => `${word} n’a aucun mélange jouable.`,
  "jumble.no-words": () => "Il n’y a aucun mot pour créer un Jumble.",
  "jumble.cannot-scramble": ({ draws, maxLetters }) =>
    `En ${number(draws)} tirages, aucun mot de ${nLetters(maxLetters)} au plus n’a pu être mélangé ; il en faut un avec deux lettres différentes.`,
  "jumble.no-scramble": ({ word, par }) =>
    `Aucun mélange de ${word === null ? "ces mots" : `« ${word} »`} n’a été trouvé avec un objectif prouvé de ${par} ou plus.`,
  "dictionary.no-short-word": ({ maxLetters, shortest }) =>
    `Le dictionnaire n’a aucun mot de ${nLetters(maxLetters)} au plus ; le plus court en a ${shortest}.`,
  "set.empty": () => "Un parcours doit avoir au moins un jeu.",
  "set.too-many-games": ({ games, limit }) =>
    `Le parcours a ${games} jeux ; la limite est de ${limit}.`,
  "set.too-many-words": ({ words, limit }) =>
    `Le parcours a ${nWords(words)} ; la limite est de ${limit}.`,
  "set.no-name": () => "Écris d’abord ton nom.",
  "set.long-name": ({ limit }) => `Un nom peut avoir jusqu’à ${limit} caractères.`,
  "set.run-misfit": () => "La progression enregistrée ne correspond pas à ce parcours.",
  "thread.found": ({ answer, wordsLeft }) => `Tu as trouvé ${answer}. ${toGo(wordsLeft)}`,
  "thread.pulled": ({ thread, wordsLeft }) => `Oui, le fil est ${thread} ! ${toGo(wordsLeft)}`,
  "thread.wrong-pull": ({ word, pullsLeft }) =>
    `${word} n’est pas le fil. ${plural(pullsLeft, { one: "Il reste # chance.", other: "Il reste # chances." })}`,
  "thread.hint": ({ place, clue, letter, row, column }) =>
    `Indice : la lettre ${place} ${clue === null ? "du fil" : `de la réponse ${clue + 1}`} est le ${letter}, ligne ${row + 1}, colonne ${column + 1}.`,
  "thread.won": ({ thread, hidden }) =>
    `Gagné ! Tu as tiré le fil ${thread} ${hidden === 0 ? "en dernier" : `avec encore ${nWords(hidden)} à trouver`}.`,
  "thread.lost": ({ gaveUp, thread }) =>
    `${gaveUp ? "Tu as abandonné" : "Tu as épuisé tes chances"}. Le fil était ${thread}.`,
  "thread.score": ({ won, hidden, hints, wrongPulls }) =>
    `${won ? `Tiré avec ${nWords(hidden)} à trouver` : "Non résolu"} · ${nHints(hints)} · ${plural(wrongPulls, { one: "# erreur", other: "# erreurs" })}`,
  "thread.too-short": () => "Trace au moins deux cases.",
  "thread.bad-path": () => "Le chemin va en haut, en bas ou à côté, sans repasser par une case.",
  "thread.not-on-board": ({ word }) => `Impossible de tracer ${word} dans la grille.`,
  "thread.not-an-answer": ({ word }) => `${word} ne répond à aucune définition.`,
  "thread.already-found": ({ word }) => `Tu as déjà trouvé ${word}.`,
  "thread.already-pulled": ({ word }) => `Tu as déjà essayé ${word} : cela ne te coûte rien.`,
  "thread.near-miss": ({ word }) =>
    `Presque ! Essaie ${word} avec une autre fin. Cela ne te coûte rien.`,
  "thread.clue-not-open": ({ clue }) => `La définition ${clue + 1} n’est pas ouverte.`,
  "thread.hint-too-soon": () => "Le fil n’a d’indice que lorsqu’il ne reste que lui.",
  "thread.all-marked": () => "Toutes les cases sont déjà marquées. Suis les marques.",
  "thread.word-count": ({ fewest, most, count }) =>
    `Un Fil demande de ${fewest} à ${most} mots avec définition, et non ${count}.`,
  "thread.word-twice": ({ answer }) => `${answer} figure deux fois dans ce Fil.`,
  "thread.no-path": ({ answer }) => `Impossible de tracer ${answer} sans diagonale.`,
  "thread.many-paths": ({ answer }) =>
    `${answer} doit avoir un seul chemin, et la grille en permet plusieurs.`,
  "thread.spare-tile": ({ letter, column, row }) =>
    `Le ${letter} de la colonne ${column}, ligne ${row}, ne sert à aucun mot.`,
  "thread.is-the-thread": ({ answer }) => `${answer} est le fil : il n’a donc pas de définition.`,
  "thread.cannot-lay": ({ answer }) =>
    `Aucune grille ne donne un chemin unique à ${answer}. Retirez ce mot, ou ceux qui le contiennent.`,
  "library.newer": ({ version }) => `Cela vient de la version ${version} ; ${UPDATE}`,
  "library.too-large": ({ megabytes }) => `La sauvegarde dépasserait la limite de ${megabytes} Mo.`,
  "library.cannot-open": ({ cause }) => `Impossible d’ouvrir la liste. ${say(cause)}`,
  "library.not-a-code": () => "Ce n’est le code ni d’un parcours ni d’un résultat.",
  "backup.not-one": () => "Ce n’est pas une sauvegarde de listes WordTangle.",
  "backup.list-skipped": ({ cause }) => `Une liste a été ignorée. ${say(cause)}`,
  "backup.cut-short": ({ lists }) => `Le fichier est incomplet. Listes attendues : ${lists}.`,
  "file.problems": ({ file, problems }) =>
    problems.map((each) => `${file}${each.line ? `:${each.line}` : ""} : ${say(each)}`).join("\n"),
  "data.not-json": () => "Ce n’est pas du JSON complet.",
  "data.not-ours": () => "Cela n’a pas été écrit par WordTangle.",
  "data.missing-field": ({ field }) => `Il manque le champ ${field}.`,
  "data.wrong-field": ({ field }) => `Le champ ${field} a une valeur incorrecte.`,
  "data.unknown-field": ({ field }) => `Le champ ${field} est inconnu de cette version ; ${UPDATE}`,
  "data.unknown-game": ({ kind }) => `Le jeu « ${kind} » est inconnu de cette version ; ${UPDATE}`,
  "data.mark-pile": ({ limit }) => `La limite de ${limit} signes sur une lettre est dépassée.`,
  "save.too-large": ({ megabytes }) => `La limite de ${megabytes} Mo par partie est dépassée.`,
  "save.newer": ({ version }) => `La partie vient de la version ${version} ; ${UPDATE}`,
  "save.unknown-move": ({ number }) => `Le coup ${number} n’existe pas dans ce jeu.`,
  "share.too-large": ({ megabytes }) => `Le code dépasse la limite de ${megabytes} Mo.`,
  "share.damaged": () => "Le code est abîmé ou incomplet. Il faut recopier le lien en entier.",
  "share.not-a-code": () => "Ce n’est ni un lien ni un code WordTangle.",
  "share.newer": ({ version }) => `Le code vient de la version ${version} ; ${UPDATE}`,
  "share.unplayable": ({ cause }) => `Le jeu partagé n’est pas jouable. ${say(cause)}`,
  "share.bad-address": () => "L’adresse de l’application doit commencer par https:// ou http://.",
  "share.no-slot": () => "La page n’a pas d’emplacement pour un jeu.",
  "daily.not-a-date": ({ text, example }) => `« ${text} » n’est pas une date comme ${example}.`,
  "daily.too-early": ({ date, first }) =>
    `Il n’y a pas de défi le ${date} : ils commencent le ${first}.`,
  "daily.not-out": ({ date }) => `Le défi du ${date} n’est pas encore sorti.`,
  "theme.unknown": ({ theme, themes }) =>
    `Le thème « ${theme} » n’existe pas. Les thèmes sont ${and(themes)}.`,
  "game-file.only-comments": () =>
    "Le fichier ne contient que des commentaires et des cellules vides.",
  "game-file.no-header": ({ found }) =>
    `Il faut la largeur, la hauteur et les manches, comme 4,3,2, et non « ${found} ».`,
  "game-file.header-too-small": ({ field, value }) =>
    `${FIELDS[field]} vaut ${value} ; le minimum est 1.`,
  "game-file.header-too-large": ({ field, value, limit }) =>
    `${FIELDS[field]} vaut ${value} ; la limite est de ${limit}.`,
  "game-file.row-short": ({ letters, width }) =>
    `Cette ligne a ${nLetters(letters)}, mais la largeur est de ${width}.`,
  "game-file.row-long": ({ letters, width }) =>
    `Cette ligne a ${nLetters(letters)}, mais la largeur est de ${width} ; le reste est ignoré.`,
  "game-file.bad-tile": ({ column, codePoint }) =>
    `La colonne ${column} contient ${codePoint}, qui ne peut pas aller dans une case.`,
  "game-file.grid-short": ({ rows, height }) =>
    `La grille s’arrête à la ligne ${rows}, mais la hauteur est de ${height}.`,
  "game-file.bad-round": ({ found, height }) =>
    `Il faut réponse,définition,colonne,ligne, avec deux entiers à la fin, et non « ${found} ».${height ? ` Si c’est une ligne de la grille, la hauteur n’est pas ${height}.` : ""}`,
  "game-file.rounds-missing": ({ declared, found }) =>
    `L’en-tête annonce ${nRounds(declared)}, mais le fichier en a ${found}.`,
  "game-file.lines-ignored": ({ declared, lines }) =>
    `L’en-tête annonce ${nRounds(declared)}. Lignes ignorées à partir d’ici : ${lines}.`,
  "game-file.title-too-long": ({ limit }) =>
    `Le titre dépasse la limite de ${number(limit)} caractères.`,
  "game-file.bad-word": ({ found }) => `Il faut réponse,définition, et non « ${found} ».`,
  "game-file.stray-link": ({ link }) =>
    `Le lien « ${link} » ne commence pas par une réponse et un deux-points : il est ignoré.`,
  "game-file.stray-phrase": ({ phrase }) =>
    `Aucune réponse ne correspond à l’expression « ${phrase} » : elle est ignorée.`,
  "progress.not-saving": ({ cause }) =>
    `La progression n’est pas enregistrée, mais tu peux continuer à jouer. ${say(cause)}`,
  "progress.save-skipped": ({ key, cause }) =>
    `La partie ${key} est conservée, mais a été ignorée. ${say(cause)}`,
  "progress.cannot-read": ({ cause }) => `Impossible de lire la progression : ${say(cause)}`,
  "progress.cannot-store": ({ cause }) => `Impossible d’enregistrer la progression : ${say(cause)}`,
  "export.too-large": ({ megabytes }) =>
    `Les parties ne tiennent pas dans un fichier de ${megabytes} Mo, le maximum importable.`,
  "import.save-skipped": ({ cause }) => `Cette partie a été ignorée. ${say(cause)}`,
  "import.too-many-copies": ({ limit }) =>
    `Son jeu atteint déjà la limite de ${limit} copies différentes.`,
  "import.too-many-problems": ({ limit }) =>
    `La lecture s’est arrêtée après ${limit} lignes incorrectes.`,
  "import.cut-short": ({ saves }) =>
    `Le fichier est incomplet. Parties attendues : ${number(saves)}.`,
  "import.no-saves": () => "Le fichier ne contient aucune partie WordTangle lisible.",
  "qr.too-long": ({ limit, bytes }) =>
    `Un code QR contient ${number(limit)} octets, et il en faut ici ${number(bytes)}.`,
  "set.not-a-code": () => "Ce n’est ni le lien ni le code d’un parcours WordTangle.",
  "set.newer": ({ version }) => `Le parcours vient de la version ${version} ; ${UPDATE}`,
  "set.other-run": () => "La progression enregistrée est celle d’un autre parcours.",
  "result.damaged": () => "Un code de résultat est abîmé ou incomplet. Redemandez-le.",
  "result.newer": ({ version }) => `Un code de résultat vient de la version ${version} ; ${UPDATE}`,
  "result.foreign": ({ name }) => `Le résultat de « ${name} » concerne un autre parcours.`,
  "result.too-much-text": ({ characters, codes }) =>
    `La lecture se limite à ${number(characters)} caractères et ${number(codes)} codes.`,
  "text.too-large": ({ megabytes }) => `Le fichier dépasse la limite de ${megabytes} Mo.`,
  "text.other-format": ({ format }) =>
    `C’est ${FORMATS[format]}. Enregistrez-le en CSV ou en texte brut.`,
  "text.binary": () => "Le fichier est binaire : ce n’est pas du texte.",
  "text.damaged": () => "Le fichier est binaire, ou c’est du texte UTF-16 abîmé.",
  "text.empty": () => "Le fichier est vide.",
  "text.too-many-marks": ({ limit }) =>
    `Cette ligne dépasse la limite de ${limit} signes sur une lettre.`,
  "list.other-format": ({ format }) =>
    `C’est ${FORMATS[format]}, et non une liste en CSV ou en texte brut.`,
  "list.too-many-entries": ({ limit }) => `La liste dépasse la limite de ${number(limit)} entrées.`,
  "list.no-words": ({ first }) =>
    `La liste n’a aucun mot utilisable.${first ? ` La ligne ${first.line} contient « ${first.text} » : ${say(first.cause)}` : ""}`,
  "list.no-such-column": ({ wanted, columns }) =>
    `La colonne « ${wanted} » n’existe pas. En comptant depuis 1, la liste a ${and(columns.map(columnName))}.`,
  "list.column-used-twice": ({ column }) =>
    `La colonne ${columnName(column)} ne peut pas contenir à la fois les réponses et les définitions.`,
  "list.ambiguous-columns": ({ columns, hold }) =>
    `Les colonnes ${and(columns.map(columnName))} contiennent ${hold === "words" ? "des mots" : "de longues phrases"} : on ne sait pas laquelle a les réponses.`,
  "list.wrong-encoding": ({ encoding }) => `Le fichier n’est pas encodé en ${encoding}.`,
  "list.no-such-sheet": ({ wanted, sheets }) =>
    `La feuille « ${wanted} » n’existe pas. Feuilles du fichier : ${and(sheets) || "aucune"}.`,
  "list.office-damaged": () =>
    "Le fichier est abîmé ou incomplet. Ouvrez-le et enregistrez-le de nouveau.",
  "list.office-unknown": () =>
    "Ce zip n’est ni un classeur ni un document lisible. Enregistrez la liste en .xlsx, .ods, .docx ou CSV.",
  "list.office-locked": () =>
    "Ce fichier Excel ou Word est ancien ou protégé. Enregistrez-le en .xlsx, .docx ou CSV, sans mot de passe.",
  "list.office-too-large": ({ megabytes }) =>
    `Décompressé, le fichier dépasse la limite de ${megabytes} Mo.`,
  "list.row-empty": () => "La ligne n’a pas de réponse.",
  "list.row-comment": () => "Une ligne qui commence par « # » est un commentaire.",
  "list.row-too-long": ({ limit }) => `La ligne dépasse la limite de ${number(limit)} caractères.`,
  "list.row-heading": () => "La ligne ressemble à un titre.",
  "list.row-remark": () => "La ligne ressemble à une remarque, pas à une entrée.",
  "list.row-above-header": () => "La ligne est au-dessus de l’en-tête.",
  "list.row-repeats-header": () => "La ligne répète l’en-tête.",
  "list.row-total": () => "La ligne ressemble au total d’un tableur.",
  "list.row-outside-table": () => "Le paragraphe est hors du tableau.",
  "list.answer-no-letters": () => "La réponse n’a aucune lettre.",
  "list.answer-has-sign": ({ sign }) =>
    `La réponse contient « ${sign} », qui n’est pas une lettre.`,
  "list.answer-garbled": () =>
    "La réponse a perdu des lettres à l’enregistrement du fichier. Enregistrez-le en UTF-8.",
  "list.encoding": ({ encoding, sample }) => `Le fichier a été lu en ${encoding} : « ${sample} ».`,
  "list.language": () => "Les réponses ont été lues comme du turc : i devient İ, et ı devient I.",
  "list.separator-missing": ({ separator }) =>
    `Le séparateur « ${separator} » n’apparaît pas dans la liste.`,
  "list.entries-split": ({ separator }) =>
    `Les lignes ont été coupées en plusieurs entrées à chaque « ${separator} ».`,
  "list.title": ({ line, text }) => `La ligne ${line}, « ${text} », a été lue comme titre.`,
  "list.header": ({ line, text }) => `La ligne ${line}, « ${text} », a été lue comme en-tête.`,
  "list.alternate-lines": () => "Une ligne sur deux a été lue comme définition de la précédente.",
  "list.side-by-side": () => "Plusieurs entrées ont été lues sur chaque ligne.",
  "list.answer-column": ({ column, why }) =>
    `Les réponses viennent de la colonne ${columnName(column)}, ${REASONS[why]}.`,
  "list.clue-column": ({ column, why }) =>
    `Les définitions viennent de la colonne ${columnName(column)}, ${REASONS[why]}.`,
  "list.no-clue-column": () => "Aucune colonne n’a servi pour les définitions.",
  "list.on-sheet": ({ sheet, cause }) => `Feuille « ${sheet} » : ${say(cause)}`,
  "list.some-folded": ({ line, text, word }) =>
    `Sans accents, Ñ devient N, ce qui peut changer le mot : ligne ${line}, « ${text} » devient ${word}.`,
  "list.some-shortened": ({ line, text, word, more }) =>
    `Les parenthèses et variantes ne vont pas dans la grille : ligne ${line}, « ${text} » devient ${word}${more ? `, et de même dans ${more} cas de plus` : ""}.`,
  "clue-gives-answer": ({ word }) => `La définition de ${word} contient la réponse.`,
  "clue-empty": ({ word }) => `${word} n’a pas de définition.`,
  "clue-suggested": ({ word }) =>
    `La définition de ${word} est une suggestion. Vérifiez-la avant de l’utiliser.`,
  "answer-shortened": ({ text, word }) =>
    `Une partie de « ${text} » ne va pas dans la grille, qui contient ${word}.`,
  "enye-folded": ({ text, word }) =>
    `Sans accents, « ${text} » devient ${word}, qui peut être un autre mot.`,
  "encoding-unsure": ({ candidates }) =>
    `L’encodage du fichier est incertain. Ce peut être ${or(candidates.map((each) => `${each.encoding} (« ${each.sample} »)`))} ; le premier a été utilisé.`,
  "language-unsure": () =>
    "Certaines réponses semblent turques. Si vous n’indiquez pas la langue, i et ı deviennent tous deux I.",
  "separator-unsure": ({ split }) =>
    split
      ? "Chaque ligne a été coupée en réponse et définition. S’il n’y a pas de définitions, indiquez qu’il n’y a pas de séparateur."
      : "La plupart des réponses ont plusieurs mots. Si les lignes contiennent aussi des définitions, indiquez le séparateur, qui peut être une espace.",
  "letters-lost": ({ column }) =>
    `La colonne ${columnName(column)} a perdu ses lettres à l’enregistrement du fichier. Enregistrez-le en UTF-8.`,
  "numbers-unused": ({ column }) =>
    `La colonne ${columnName(column)} contient des nombres et n’a pas servi pour les définitions.`,
  "sheet-left-out": ({ sheet, cause }) =>
    `La feuille « ${sheet} » a été écartée. ${cause ? say(cause) : "Elle ne ressemble pas à une liste de mots."}`,
  "sheet.bad-versions": ({ most, versions }) =>
    `Le nombre de versions doit être un entier de 1 à ${most}, et non ${versions}.`,
  "sheet.too-many": ({ sheets, limit }) =>
    `Ces versions donneraient ${number(sheets)} fiches ; la limite est de ${number(limit)}.`,
  "sheet.bad-locale": ({ locale }) =>
    `« ${locale} » n’est pas un code de langue comme fr ou pt-BR.`,
  "sheet.no-wording": ({ locale, locales }) =>
    `Il n’y a pas de fiches en « ${locale} » : les consignes sont donc en anglais. Langues disponibles : ${and(locales)}.`,
  "sheet.in-puzzle": ({ number, title, cause }) =>
    `${number ? `Jeu ${number}` : "Jeu"}${title && ` « ${title} »`} : ${say(cause)}`,
  "sheet.link-too-long": ({ characters }) =>
    `Le lien a ${number(characters)} caractères, trop pour être scanné : la fiche n’a donc pas de code QR. Mettez moins de mots ou des définitions plus courtes.`,
  "sheet.versions-repeat": () =>
    "Il y a peu de façons de placer ces mots : certaines versions se ressemblent.",
  "font.cannot-shape": ({ text }) => `La police ne permet pas de composer « ${text} ».`,
  "font.missing-character": ({ character, place, number }) =>
    `La police n’a pas « ${character} », qui figure dans ${PLACES[place]}${number ? ` ${number}` : ""}.`,
  "create.no-word": () => "Il manque le mot de cette définition.",
  "create.word-is-link": () => "Ceci est un lien, pas un mot.",
  "create.no-hidden-word": () => "Sa semaine ou son unité n’a pas encore de mot caché.",
  "create.list-is-link": () =>
    "Ceci est un lien, pas une liste de mots. Ouvrez-le, copiez ses mots et collez-les ici.",
  "create.list-is-backup": () =>
    "Ceci est une sauvegarde. Ouvrez Mes listes et choisissez Restaurer.",
  "create.clues-offline": () =>
    "Les définitions suggérées ne sont pas encore sur cet appareil. Connectez-vous, ou donnez une définition à chaque mot.",
  "create.pdf-offline": () =>
    "Il faut une connexion pour enregistrer le premier PDF. Choisissez plutôt Imprimer.",
  "create.repeats-word": ({ number }) => `Le mot et sa définition répètent le mot ${number}.`,
};

export const lessons: LessonWords = {
  tangle: {
    grid: ["SAR", "ICO", "MEQ"],
    rounds: [
      { answer: "SAC", hint: "On le porte sur le dos", column: 0, row: 0 },
      { answer: "COQ", hint: "Il chante cocorico", column: 1, row: 1 },
    ],
  },
  jumble: {
    swap: {
      scrambled: "eunl",
      solution: "lune",
      task: "Touche le E, puis le L, pour les échanger.",
    },
    move: {
      scrambled: "ijardn",
      solution: "jardin",
      task: "Choisis Déplacer en bas, puis touche le I et le D.",
    },
    bump: {
      scrambled: "valche",
      solution: "cheval",
      task: "Choisis Décaler en bas, puis touche le C et le V.",
    },
    sort: {
      scrambled: "ojubi",
      solution: "bijou",
      task: "Choisis Trier en bas, puis touche la première lettre et la dernière.",
    },
  },
  thread: {
    grid: ["FRUI", "LEAT", "AM.."],
    words: [
      { answer: "FRUIT", clue: "La pomme en est un", link: "fruit de mer" },
      { answer: "EAU", clue: "Elle coule du robinet", link: "eau de mer" },
      { answer: "MAL", clue: "Le contraire de « bien »", link: "mal de mer" },
    ],
    thread: "MER",
  },
};

export const sheet: Sheet = {
  example: ["M", "E", "R", "A"],
  worksheet: "Fiche d’activité",
  answerKey: "Corrigé",
  name: "Nom",
  date: "Date",
  puzzleOf: "Jeu {number} sur {total}",
  pageOf: "Page {number} sur {total}",
  version: "Version {number}",
  wordBank: "Banque de mots",
  scanToPlay: "Scanne et joue",
  tangleInstruction:
    "Pars du numéro de la définition. Va en haut, en bas ou à côté, sans passer deux fois par la même case dans un mot.",
  threadInstruction:
    "Trace chaque réponse dans la grille. Va en haut, en bas ou à côté, sans passer deux fois par la même case dans un mot. Les mots partagent des cases. Un autre mot s’y cache, sans définition : le fil qui les relie tous.",
  scrambleInstruction: "Remets les lettres dans l’ordre et écris la réponse dans les cases.",
  scrambleTitle: "Mots mélangés",
  thread: "Le fil",
  threadIs: "Le fil est {word}.",
  gridPart: "Partie {number} sur {total} : lignes {top}–{bottom}, colonnes {left}–{right}",
  keyLegend: "Chaque chemin part du rond noir et suit les flèches.",
  pathStart: "Depuis la ligne {row}, colonne {column}",
  noPath: "Aucun chemin n’est tracé : la recherche n’a pas abouti.",
  tileStarts: {
    one: "Le mot {clues} part de la case {mark}.",
    other: "Les mots {clues} partent de la case {mark}.",
  },
  andMore: { one: "{title} et {count} autre", other: "{title} et {count} autres" },
};
