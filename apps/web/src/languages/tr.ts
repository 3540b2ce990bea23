// Model-written.
import { and, number, or, say } from "../ui/grammar.ts";
import type { LessonWords, Messages, Phrases, Sheet } from "../ui/language-file.ts";

export const name = "Türkçe";
export const direction = "ltr";

const toGo = (count: number) => (count === 0 ? "Yalnızca ip kaldı." : `${count} kelime kaldı.`);

const WAYS = { north: "yukarı", east: "sağ", south: "aşağı", west: "sol" };
const OPERATIONS = { swap: "değiştir", move: "taşı", bump: "döndür", sort: "sırala" };
const CAPTIONS = { title: "Başlık", hint: "Soru", clue: "Soru" };
const FIELDS = { width: "Genişlik", height: "Yükseklik", rounds: "Tur sayısı" };
const QUANTITIES = {
  undos: "Geri alma sayısı",
  "words-per-game": "Oyun başına kelime sayısı",
  width: "Genişlik",
  height: "Yükseklik",
  letters: "En çok harf sayısı",
  transformations: "Karıştırma sayısı",
  operation: "İşlem kodu",
  position: "Konum",
  "random-range": "Rastgele sayı aralığı",
};
const REASONS = {
  asked: "sen öyle istedin",
  name: "adı öyle diyor",
  "single-words": "tek kelimeler içeriyor gibi",
  "first-words": "kelime içeren ilk sütun",
  "fewer-numerals": "ötekinde kelime olmayan değerler var",
  "reads-as-clues": "soru içeriyor gibi",
  nearest: "metin içeren en yakın sütun",
};
const FORMATS = {
  zip: "bir zip ya da ofis dosyası",
  "old-office": "bir Excel ya da Word dosyası",
  pdf: "bir PDF",
  "rich-text": "zengin metin",
  json: "JSON",
  markup: "HTML ya da XML",
  game: "bir oyun dosyası",
};
const PLACES = {
  title: "başlık",
  answer: "cevap",
  clue: "soru",
  link: "bağ",
  row: "satır",
  headings: "başlıklar",
};
const UPDATE = "Açmak için WordTangle’ı güncelle.";

type Values<Code extends keyof Messages> = Parameters<NonNullable<Messages[Code]>>[0];

const columnName = (column: Values<"numbers-unused">["column"]) =>
  column.name ? `${column.number} (“${column.name}”)` : `${column.number}`;
const advice = (slip: Values<"answer.no-path">["slip"]) =>
  slip
    ? ` Önce sütun, sonra satır yazılır ve 0’dan sayılır. Şunu dene: ${slip.column},${slip.row}.`
    : "";
const target = ({ par, bestFound }: { par: number | null; bestFound: number | null }) =>
  par !== null ? `hedef ${par}` : bestFound === null ? "" : `bulunan en iyi ${bestFound}`;
const effort = (end: Values<"jumble.won">) =>
  `${end.attempts} hamle${target(end) && ` (${target(end)})`}${end.hints ? `, ${end.hints} ipucu` : ""}`;
const scrambling = ({ transformations }: Values<"jumble.won">) =>
  transformations === null ? "" : ` ${transformations} kez karıştırılmıştı.`;

export const phrases: Phrases = {
  // games/common/confirm.tsx
  "Keep playing": "Oyuna devam",
  // games/common/controls.tsx
  Undo: "Geri al",
  Hint: "İpucu",
  "Give up": "Pes et",
  "Give up?": "Pes mi ediyorsun?",
  "You will see the solution, and can try the lesson again.":
    "Çözümü göreceksin, dersi yeniden deneyebilirsin.",
  "The game will count as lost, and you will see the solution.":
    "Oyun kaybedilmiş sayılacak ve çözümü göreceksin.",
  "Show the solution": "Çözümü göster",
  // games/common/phrases.ts
  "{count} letters ({lengths})": {
    one: "{count} harf ({lengths})",
    other: "{count} harf ({lengths})",
  },
  "{count} letters": { one: "{count} harf", other: "{count} harf" },
  // games/common/result.tsx
  "That’s it!": "İşte bu!",
  "Here is the solution": "İşte çözüm",
  "Not this time": "Bu sefer olmadı",
  "You got there!": "Başardın!",
  "Nicely done!": "Aferin!",
  "Flawless!": "Kusursuz!",
  "Nothing to solve": "Çözecek bir şey yok",
  Result: "Sonuç",
  // games/grid/answers.tsx
  "The path of {answer}": "{answer} kelimesinin yolu",
  "The path of every answer": "Tüm cevapların yolları",
  ", missed|read out after an answer": ", bulunamadı",
  "Row {row}, column {column}.": "Satır {row}, sütun {column}.",
  "The search for its path gave up.": "Yolu aranırken arama durdu.",
  "Pick an answer to see its clue and its path alone.":
    "Yalnızca sorusunu ve yolunu görmek için bir cevap seç.",
  // games/grid/letter-grid.tsx
  "Letter {number}, the last so far.": "{number}. harf, şimdilik sonuncusu.",
  "No tile.": "Boş kare.",
  "Letter {number}.": "{number}. harf.",
  "north {letter}": "yukarıda {letter}",
  "east {letter}": "sağda {letter}",
  "south {letter}": "aşağıda {letter}",
  "west {letter}": "solda {letter}",
  "Row {row}, column {column}. Neighbours: {neighbours}":
    "Satır {row}, sütun {column}. Komşular: {neighbours}",
  // games/jumble/entry.tsx
  Jumble: "Anagram",
  "Daily Jumble": "Günün Anagramı",
  "Solve it in {par}": "{par} hamlede çöz",
  // games/jumble/jumble-board.tsx
  "Find the phrase": "İfadeyi bul",
  "Find the {letters}-letter word": "{letters} harfli kelimeyi bul",
  "Looking for the shortest way…": "En kısa yol aranıyor…",
  "Preview: {move}": "Önizleme: {move}",
  Clue: "Soru",
  attempts: "hamle",
  "best found": "bulunan en iyi",
  par: "hedef",
  hints: "ipucu",
  "Letters. Clue: {clue}, {size}: {letters}": "Harfler. Soru: {clue}, {size}: {letters}",
  "That was only a preview. Tap the letter to play it.":
    "Bu yalnızca önizlemeydi. Oynamak için harfe dokun.",
  "Picked {letter}.": "{letter} seçildi.",
  "Par: {par}.": "Hedef: {par}.",
  "The arrow keys go along the letters, and Enter picks one. Tab leads to the operations. Backspace undoes.":
    "Ok tuşlarıyla harflerde gezin, Enter ile birini seç. Sekme tuşu işlemlere götürür. Silme tuşu geri alır.",
  "Attempts: {attempts}.": "Hamle: {attempts}.",
  "More help": "Bir ipucu daha",
  // games/jumble/jumble-ending.tsx
  Review: "İncele",
  "Reviewing your moves…": "Hamlelerin inceleniyor…",
  "Previous step": "Önceki adım",
  "Start|of a review": "Başlangıç",
  "Step {step} of {steps}": "Adım {step}/{steps}",
  "Next step": "Sonraki adım",
  "Your moves": "Hamlelerin",
  "A shortest way": "En kısa yol",
  "Best found": "Bulunan en iyi",
  "No moves": "Hamle yok",
  "no closer": "yaklaştırmadı",
  // games/jumble/lessons.ts
  "Make {word} in one go": "Tek hamlede {word} yap",
  "A lesson counts for nothing, so have another go.": "Dersler sayılmaz, bir daha dene.",
  "Not quite. Undo takes you back.": "Tam olmadı. “Geri al” ile dönebilirsin.",
  "Jumble: swap": "Anagram: değiştir",
  "Par is the fewest operations that can solve a Jumble. Match it without hints for three stars.":
    "Hedef, bir Anagramı çözen en az hamle sayısıdır. İpucu almadan tuttur, üç yıldızı kap.",
  "Jumble: move": "Anagram: taşı",
  "A move carries one letter past the others, however far.":
    "Taşıdığın harf, ne kadar uzak olursa olsun ötekilerin üstünden atlar.",
  "Jumble: bump": "Anagram: döndür",
  "One bump shifts every letter, so look for a word that is only out of step.":
    "Döndürmek bütün harfleri kaydırır. Yalnızca yanlış yerden başlayan kelimelere dikkat et.",
  "Jumble: sort": "Anagram: sırala",
  "Under the sort rules, sort takes the place of bump. You are ready to play.":
    "Sıralama kurallarında döndürmenin yerini sıralama alır. Artık oynamaya hazırsın.",
  // games/jumble/operations.tsx
  click: "tıkla",
  Shift: "Shift",
  "Ctrl or ⌘": "Ctrl veya ⌘",
  Operation: "İşlem",
  // games/jumble/rack.tsx
  "position {at}, hinted": "konum {at}, ipuçlu",
  "position {at}": "konum {at}",
  // games/jumble/use-picking.ts
  "Put {letter} back.": "{letter} yerine kondu.",
  "No letter is picked.": "Seçili harf yok.",
  "Hints are off in this game.": "Bu oyunda ipuçları kapalı.",
  // games/jumble/wording.ts
  swap: "değiştir",
  "The two letters trade places.": "İki harf yer değiştirir.",
  "move|a Jumble operation": "taşı",
  "The first letter jumps to the second’s place, and the others close the gap.":
    "İlk harf ikincinin yerine atlar, ötekiler boşluğu kapatır.",
  bump: "döndür",
  "The whole word slides, wrapping round, until the first letter is in the second’s place.":
    "İlk harf ikincinin yerine gelene kadar bütün kelime döner.",
  "sort|a Jumble operation": "sırala",
  "The stretch is sorted: A to Z when picked forwards, Z to A when picked backwards.":
    "Aralık sıralanır: ileri doğru seçersen A’dan Z’ye, geriye doğru seçersen Z’den A’ya.",
  "Swap {first} and {second}": "{first} ile {second} harflerini değiştir",
  "Move {first} to {second}": "{first} harfini {second} yerine taşı",
  "Bump {first} to {second}": "{first} harfini {second} yerine döndür",
  "Sort from {first} to {second}": "{first} ile {second} arasını sırala",
  "Hint: pick the {letter} first.": "İpucu: önce {letter} harfini seç.",
  "The shortest route from here takes {count} operations.": {
    one: "Buradan en kısa yol {count} hamle.",
    other: "Buradan en kısa yol {count} hamle.",
  },
  "The best route found from here takes {count} operations.": {
    one: "Buradan bulunan en iyi yol {count} hamle.",
    other: "Buradan bulunan en iyi yol {count} hamle.",
  },
  "Hint: {move}.": "İpucu: {move}.",
  "Pick the second letter, or hold it to preview.":
    "İkinci harfi seç ya da önizleme için basılı tut.",
  "Pick two letters, or drag one.": "İki harf seç ya da birini sürükle.",
  "Pick two letters to swap them. Find the word in as few attempts as you can.":
    "Yerlerini değiştirmek için iki harf seç. Kelimeyi en az hamleyle bul.",
  "Pick two letters again. The buttons below can shift many letters in one attempt.":
    "Yine iki harf seç. Aşağıdaki düğmeler tek hamlede birçok harfi oynatır.",
  // games/tangle/advice.ts
  north: "yukarı",
  east: "sağ",
  south: "aşağı",
  west: "sol",
  "the gold one": "sarı olan",
  "Which {letter}: {ways}? Keep typing, or pick a marked tile.":
    "Hangi {letter}: {ways}? Yazmayı sürdür ya da işaretli bir kare seç.",
  "Took back {letter}. Undos left for {letter}: {left}.":
    "{letter} geri alındı. {letter} için kalan hak: {left}.",
  "Careful: {letter} has no undos left.": "Dikkat: {letter} için geri alma hakkı kalmadı.",
  "The gold {letter} starts the answer. Tap its next letter: up, down, left or right.":
    "Cevap sarı {letter} ile başlar. Sonraki harfe dokun: üstte, altta, solda ya da sağda.",
  "Spell the answer from the gold tile: up, down, left or right.":
    "Cevabı sarı kareden başlayarak kur: yukarı, aşağı, sola ya da sağa.",
  "Start at the new gold tile. Tiles from other words can be used again.":
    "Yeni sarı kareden başla. Başka kelimelerin kareleri yine kullanılabilir.",
  "Keep going. A path can turn, but never go diagonally.":
    "Devam et. Yol dönebilir ama çapraz gidemez.",
  "Wrong way? Tap the last tile to take it back.":
    "Yanlış yol mu? Geri almak için son kareye dokun.",
  "Wrong way? Tap the last tile to take it back. Each letter has only a few undos.":
    "Yanlış yol mu? Geri almak için son kareye dokun. Her harfin birkaç hakkı var.",
  // games/tangle/clue-card.tsx
  "{letters}, {filled} of {size}": "{letters}, {filled}/{size}",
  "Guess: {guess}, incomplete": "Tahmin: {guess}, eksik",
  "Guess: {guess}, correct": "Tahmin: {guess}, doğru",
  "Guess: {guess}, incorrect": "Tahmin: {guess}, yanlış",
  "Word {word} of {words} · {size}": "Kelime {word}/{words} · {size}",
  // games/tangle/entry.tsx
  "Daily WordTangle": "Günün WordTangle’ı",
  "{count} words to trace": { one: "Çizilecek {count} kelime", other: "Çizilecek {count} kelime" },
  // games/tangle/lessons.ts
  "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.":
    "Her harfin oyun boyunca sınırlı geri alma hakkı var. Biterse kaybedersin; çizmeden önce cevabı düşün.",
  "The words were {word} and {other}. A lesson counts for nothing.":
    "Kelimeler {word} ve {other} idi. Dersler sayılmaz.",
  "Tiles can be used again. Try dragging through this word.":
    "Kareler yeniden kullanılabilir. Bu kelimeyi sürükleyerek çizmeyi dene.",
  "Keep going, or tap the last tile to undo it.":
    "Devam et ya da geri almak için son kareye dokun.",
  "The gold {first} starts the word. Tap the {second} beside it.":
    "Kelime sarı {first} ile başlar. Yanındaki {second} harfine dokun.",
  "Paths can turn, but never go diagonally. Now the {third}.":
    "Yol dönebilir ama çapraz gidemez. Şimdi {third} harfi.",
  "Wrong way? Tap the last tile to undo it.": "Yanlış yol mu? Geri almak için son kareye dokun.",
  "Trace a word": "Bir kelime çiz",
  // games/tangle/tally.tsx
  Undos: "Geri alma",
  "Undos left per letter": "Harf başına kalan geri alma",
  "Undos left: {each} per letter": "Geri alma: harf başına {each}",
  "Undos left: {fewer} others {each}": "Geri alma: {fewer} diğerleri {each}",
  "{count} solved": { one: "{count} çözüldü", other: "{count} çözüldü" },
  "Solved words": "Çözülen kelimeler",
  // games/tangle/tangle-board.tsx
  "A choice.": "Bir seçenek.",
  "Hinted.": "İpuçlu.",
  "Next clue: {clue}.": "Sıradaki soru: {clue}.",
  "Type letters or use the arrow keys. Shift and an arrow looks around. Backspace undoes.":
    "Harfleri yaz ya da ok tuşlarını kullan. Shift ve okla gezinirsin. Silme tuşu geri alır.",
  "Type letters, or look around with the arrow keys and pick with Enter. Backspace undoes.":
    "Harfleri yaz ya da oklarla gezinip Enter ile seç. Silme tuşu geri alır.",
  "The ? key gives a hint.": "? tuşu ipucu verir.",
  "Letters. Clue: {clue}, {size}": "Harfler. Soru: {clue}, {size}",
  "This undo loses the game": "Geri alırsan kaybedersin",
  "{letter} has no undos left.": "{letter} için geri alma hakkı kalmadı.",
  "Undo and lose": "Geri al ve kaybet",
  // games/tangle/tangle-ending.tsx
  Answers: "Cevaplar",
  // games/tangle/use-input.ts
  "No free {letter} comes next.": "Yanında boşta {letter} yok.",
  "A word is checked once it is full. Backspace takes a letter back.":
    "Kelime dolunca kontrol edilir. Silme tuşu bir harfi geri alır.",
  // games/thread/clues.tsx
  "Clue {number}: {clue}, {size}.": "Soru {number}: {clue}, {size}.",
  Clues: "Sorular",
  "What links them all? Trace it.": "Hepsini ne bağlıyor? Çiz.",
  "Found|answers": "Bulunanlar",
  // games/thread/entry.tsx
  Thread: "İp",
  "Daily Thread": "Günün İpi",
  "Find the link": "Bağı bul",
  "6 clues, 1 secret": "6 soru, 1 sır",
  "Only the thread is left": "Yalnızca ip kaldı",
  // games/thread/lessons.ts
  "A daily has six clues. Pull with three words still hidden, and no help, for three stars.":
    "Günün bulmacasında altı soru var. Üç kelime hâlâ gizliyken yardımsız çekersen üç yıldız alırsın.",
  "The thread was {thread}. A lesson counts for nothing.": "İp {thread} idi. Dersler sayılmaz.",
  "That’s the thread! Now clear the board.": "İşte ip bu! Şimdi tahtayı temizle.",
  "Three wrong pulls lose. Try {thread}, from the {letter} in the bottom row.":
    "Üç yanlış çekişte kaybedersin. {thread} kelimesini dene: en alt satırdaki {letter} ile başlıyor.",
  "Trace {word}, from the top left. Paths turn, but never go diagonally.":
    "Sol üstten başlayıp {word} kelimesini çiz. Yol döner ama çapraz gitmez.",
  "Tiles that no word needs fall away. Now solve another clue.":
    "İşi biten kareler düşer. Şimdi başka bir soru çöz.",
  "Which word can follow both answers? Trace it, then press Pull the thread.":
    "İki cevabın da ardına hangi kelime gelir? Çiz, sonra “İpi çek” düğmesine bas.",
  "Only the thread is left. Trace it to finish.": "Yalnızca ip kaldı. Bitirmek için onu çiz.",
  "Pull a thread": "İpi çek",
  // games/thread/pull-dialog.tsx
  "Is {word} the thread?": "İp {word} olabilir mi?",
  "If it is": "Doğruysa",
  "If not": "Değilse",
  "You lose": "Kaybedersin",
  "{count} pulls left": { one: "{count} çekiş kalır", other: "{count} çekiş kalır" },
  "Not yet": "Henüz değil",
  "Pull it": "Çek",
  // games/thread/thread-board.tsx
  "Solve a clue, and trace its answer. It can start anywhere.":
    "Bir soruyu çöz ve cevabını çiz. Cevap herhangi bir kareden başlayabilir.",
  "One more word is hidden here, with no clue: the thread that links all the answers.":
    "Burada sorusu olmayan bir kelime daha gizli: bütün cevapları bağlayan ip.",
  "Guessed the link? Trace it and pull. The earlier you dare, the more stars.":
    "Bağı buldun mu? Çiz ve çek. Ne kadar erken çekersen o kadar çok yıldız.",
  "First trace the word that you think links the answers.":
    "Önce cevapları bağladığını düşündüğün kelimeyi çiz.",
  "If it is the thread, pull it.": "İp buysa çek.",
  "Cleared.": "Temizlendi.",
  "Letters.": "Harfler.",
  "Hinted as letter {number}.": "İpucuna göre {number}. harf.",
  "Type a word, or pick a tile with Enter and go on with the arrow keys. Shift and Enter pulls the word, Backspace backs up and Escape clears.":
    "Bir kelime yaz ya da Enter ile kare seçip oklarla ilerle. Shift ve Enter kelimeyi çeker, silme tuşu geri gider, Escape temizler.",
  "Worth {stars} of 3 stars. {left} of {pulls} pulls left.":
    "3 üzerinden {stars} yıldız değerinde. Kalan çekiş: {left}/{pulls}.",
  "Pull the thread": "İpi çek",
  "last pull": "son çekiş",
  "{count} pulls": { one: "{count} çekiş", other: "{count} çekiş" },
  // games/thread/thread-ending.tsx
  "The thread": "İp",
  "Links|between the thread and each answer": "Bağlar",
  // platform/files.ts
  "The single page is not on this device yet. Go online to get it.":
    "Tek sayfa henüz bu cihazda yok. Almak için internete bağlan.",
  // platform/library.ts
  "This browser will not keep your draft or your lists, so a reload loses them.":
    "Bu tarayıcı taslağını ve listelerini saklamıyor; sayfa yenilenirse kaybolurlar.",
  "A list was changed in two tabs at once. Both versions are in My lists.":
    "Bir liste aynı anda iki sekmede değişti. İki hâli de Listelerim’de.",
  "Your earlier draft could not be added to My lists yet. It is still stored.":
    "Önceki taslağın henüz Listelerim’e eklenemedi. Hâlâ kayıtlı.",
  // platform/open-daily.ts
  "That daily is not out yet.": "O günün bulmacası henüz çıkmadı.",
  // platform/print-png.ts
  "The picture is too large.": "Resim çok büyük.",
  // platform/progress.ts
  "That game is not saved on this device.": "O oyun bu cihazda kayıtlı değil.",
  // platform/schedule.ts
  "That day’s puzzles are not on this device yet. Go online to get them.":
    "O günün bulmacaları henüz bu cihazda yok. Almak için internete bağlan.",
  rerun: "tekrar",
  // platform/workers/remote.ts
  "Part of WordTangle could not be loaded. Check your connection.":
    "WordTangle’ın bir bölümü yüklenemedi. Bağlantını kontrol et.",
  // screens/archive/calendar.tsx
  "Previous month": "Önceki ay",
  "Next month": "Sonraki ay",
  // screens/archive/day-card.tsx
  Play: "Oyna",
  // screens/archive/screen.tsx
  "The archive is empty: dailies begin on {first}.":
    "Arşiv boş: günlük bulmacalar {first} tarihinde başlıyor.",
  Archive: "Arşiv",
  "Only a daily that you open on its own day, and win within 48 hours, adds to a streak.":
    "Yalnızca gününde açıp 48 saat içinde kazandığın bulmacalar seriye eklenir.",
  "Key to the calendar": "Takvimdeki işaretler",
  // screens/archive/standing.tsx
  Won: "Kazanıldı",
  Lost: "Kaybedildi",
  Begun: "Başlandı",
  "Not played": "Oynanmadı",
  // screens/challenge/comparison.tsx
  "{count} words unsolved": { one: "{count} kelime çözülmedi", other: "{count} kelime çözülmedi" },
  "{count} hints": { one: "{count} ipucu", other: "{count} ipucu" },
  "You beat your friend!": "Arkadaşını yendin!",
  "Your friend wins this one.": "Bu kez arkadaşın kazandı.",
  "It’s a tie!": "Berabere!",
  You: "Sen",
  Friend: "Arkadaşın",
  // screens/challenge/score-to-beat.tsx
  "Your friend’s score": "Arkadaşının skoru",
  "To beat": "Geçilecek skor",
  // screens/files/open-files.tsx
  "{count} words": { one: "{count} kelime", other: "{count} kelime" },
  "Open game files": "Oyun dosyası aç",
  "Pick one or more game files, or drop them here. They stay on this device.":
    "Oyun dosyalarını seç ya da buraya bırak. Bu cihazda kalırlar.",
  "Choose files": "Dosya seç",
  "{playable} of {count} files can be played.": {
    one: "{count} dosyadan {playable} tanesi oynanabilir.",
    other: "{count} dosyadan {playable} tanesi oynanabilir.",
  },
  "A game file": "Oyun dosyası",
  "Width, height and rounds; the grid; then each answer with its hint, start column and start row, counted from 0. Or {link}.":
    "Genişlik, yükseklik ve tur sayısı; tablo; sonra her cevap, sorusu, başlangıç sütunu ve satırı (0’dan sayılır). Ya da {link}.",
  "make a puzzle from a word list": "kelime listesinden bulmaca yap",
  "Play {count} games": { one: "{count} oyun oyna", other: "{count} oyun oyna" },
  "This file cannot be played.": "Bu dosya oynanamıyor.",
  "Play {name} earlier": "Öne al: {name}",
  "Remove {name}": "Kaldır: {name}",
  "Undos per letter": "Harf başına geri alma",
  Unlimited: "Sınırsız",
  // screens/files/queue.tsx
  "This is not a queue of games.": "Bu bir oyun listesi değil.",
  "Next game": "Sonraki oyun",
  "All results": "Tüm sonuçlar",
  "Game {number} of {games}": "Oyun {number}/{games}",
  Results: "Sonuçlar",
  "{won} of {games} won": "Kazanılan: {won}/{games}",
  "Open more files": "Başka dosya aç",
  // screens/home/home.tsx
  Themes: "Temalar",
  "New Jumble": "Yeni Anagram",
  Stats: "İstatistik",
  Create: "Oluştur",
  "Open files": "Dosya aç",
  "How to play": "Nasıl oynanır",
  Settings: "Ayarlar",
  "Update WordTangle": "WordTangle’ı güncelle",
  "The dailies are in English.": "Günlük bulmacalar İngilizcedir.",
  More: "Daha fazla",
  "New here? {link}": "Yeni misin? {link}",
  "Learn in a minute": "Bir dakikada öğren",
  // screens/home/keep-safe.tsx
  "Keeping your games": "Oyunlarını koru",
  "This browser may erase your games if you stay away.":
    "Uzun süre uğramazsan tarayıcı oyunlarını silebilir.",
  "Export them to be safe.": "Ne olur ne olmaz, dışa aktar.",
  "This browser may erase your games if you stay away: Safari does so after seven days.":
    "Uzun süre uğramazsan tarayıcı oyunlarını silebilir: Safari yedi gün sonra siler.",
  "Install WordTangle, or export them, to keep them.":
    "Korumak için WordTangle’ı yükle ya da oyunlarını dışa aktar.",
  "Export them to be safe. You can then add WordTangle to your Home Screen, and import them there.":
    "Ne olur ne olmaz, dışa aktar. Sonra WordTangle’ı ana ekranına ekleyip orada içe aktarabilirsin.",
  Install: "Yükle",
  Export: "Dışa aktar",
  "Got it": "Anladım",
  // screens/home/returning.tsx
  Resume: "Devam et",
  // screens/home/unfinished.tsx
  Unfinished: "Yarım kalanlar",
  "Put away {title}": "Rafa kaldır: {title}",
  "Show all {games}": "Tümünü göster ({games})",
  "Put away ({games})": "Raftakiler ({games})",
  "Bring back {title}": "Geri getir: {title}",
  // screens/learn/learn.tsx
  "How to play · {lesson} of {lessons}": "Nasıl oynanır · {lesson}/{lessons}",
  "Skip this lesson": "Bu dersi atla",
  "Try again": "Yine dene",
  "Next lesson": "Sonraki ders",
  "Today’s puzzles": "Günün bulmacaları",
  // screens/link/screen.tsx
  "Opening the puzzle…": "Bulmaca açılıyor…",
  // screens/new-jumble/screen.tsx
  "A short, everyday word, two operations from solved.":
    "İki hamlede çözülen kısa, gündelik bir kelime.",
  "Six or seven letters, three operations from solved.":
    "Üç hamlede çözülen, altı ya da yedi harfli bir kelime.",
  "A long, less familiar word, at least four operations from solved.":
    "En az dört hamle isteyen uzun, az bilinen bir kelime.",
  "Set the length and the scrambling yourself.": "Uzunluğu ve karıştırmayı kendin ayarla.",
  "Swap, move and bump.": "Değiştir, taşı ve döndür.",
  "Swap, move and sort, in place of bump.": "Değiştir, taşı ve döndürmek yerine sırala.",
  Custom: "Özel",
  "Maximum letters": "En çok harf",
  Transformations: "Karıştırma sayısı",
  "Use your own dictionary": "Kendi sözlüğünü kullan",
  "Use the built-in words": "Hazır kelimeleri kullan",
  Rules: "Kurallar",
  Classic: "Klasik",
  Sort: "Sıralama",
  "Shuffling…": "Karıştırılıyor…",
  // screens/play/daily.tsx
  "There is no such daily.": "Böyle bir günlük bulmaca yok.",
  // screens/play/onward.tsx
  "Play another": "Bir tane daha",
  // screens/play/play-again.tsx
  "Play again": "Yeniden oyna",
  // screens/play/saved-game.tsx
  "Send to a friend": "Arkadaşına gönder",
  // screens/projector/screen.tsx
  Back: "Geri",
  "Start again": "Baştan başla",
  "Next word": "Sonraki kelime",
  "Show the answer": "Cevabı göster",
  "Full screen": "Tam ekran",
  // screens/projector/slide.tsx
  "What links them all?": "Hepsini ne bağlıyor?",
  "Find the word": "Kelimeyi bul",
  "Letters: {letters}": "Harfler: {letters}",
  "Hear the clue": "Soruyu dinle",
  "Hear the answer": "Cevabı dinle",
  "Word bank": "Kelime havuzu",
  "Words so far": "Çıkan kelimeler",
  // screens/projector/voices.tsx
  Voices: "Sesler",
  "Only voices on this device are used, so no word is sent anywhere.":
    "Yalnızca bu cihazdaki sesler kullanılır, hiçbir kelime dışarı gönderilmez.",
  "Read clues in": "Soruların okunacağı dil",
  "Read answers in": "Cevapların okunacağı dil",
  Done: "Tamam",
  "This device has no voice for {language}. You can add one in its speech settings.":
    "Bu cihazda {language} için ses yok. Konuşma ayarlarından ekleyebilirsin.",
  // screens/results/class-table.tsx
  "Pupils and words": "Öğrenciler ve kelimeler",
  Pupil: "Öğrenci",
  Score: "Puan",
  Missed: "Bulunamadı",
  "Same name. Not in the totals.": "Aynı ad. Toplamlara katılmaz.",
  "Out of|a column of the most points": "Toplam",
  "Found {found} of {count} words.": {
    one: "{count} kelimeden {found} tanesini buldu.",
    other: "{count} kelimeden {found} tanesini buldu.",
  },
  "Handed in before the end.": "Bitirmeden teslim etti.",
  "Several goes came in under this name. The one that got furthest counts, or else the first.":
    "Bu adla birkaç deneme geldi. En çok ilerleyeni, eşitlikte ilki sayılır.",
  Close: "Kapat",
  "Remove this pupil": "Bu öğrenciyi kaldır",
  // screens/results/handed-in.tsx
  "Adding the result…": "Sonuç ekleniyor…",
  // screens/results/paste-results.tsx
  "Paste the pupils’ codes": "Öğrencilerin kodlarını yapıştır",
  "Whole mails and messages will do": "E-posta ve mesajların tamamı da olur",
  "Add results": "Sonuçları ekle",
  "The result of {name} is for a set that is not in this browser.":
    "{name} adlı öğrencinin sonucu, bu tarayıcıda olmayan bir sete ait.",
  "There is no result code in that text.": "Bu metinde sonuç kodu yok.",
  "{count} results are for another set, “{title}”, and were put there.": {
    one: "{count} sonuç “{title}” adlı başka bir sete ait ve oraya eklendi.",
    other: "{count} sonuç “{title}” adlı başka bir sete ait ve oraya eklendi.",
  },
  "Added the result of {name}.": "{name} adlı öğrencinin sonucu eklendi.",
  "Added {count} results.": { one: "{count} sonuç eklendi.", other: "{count} sonuç eklendi." },
  "{count} codes came more than once, and count once.": {
    one: "{count} kod birden çok kez geldi, bir kez sayıldı.",
    other: "{count} kod birden çok kez geldi, bir kez sayıldı.",
  },
  "Line {line}: {problem}": "Satır {line}: {problem}",
  "{count} more codes were not counted.": {
    one: "{count} kod daha sayılmadı.",
    other: "{count} kod daha sayılmadı.",
  },
  // screens/results/screen.tsx
  "That list is not in this browser.": "O liste bu tarayıcıda yok.",
  "Set|of games": "Set",
  "Update WordTangle to read this set.": "Bu seti okumak için WordTangle’ı güncelle.",
  "No set has been handed out from this list.": "Bu listeden hiç set dağıtılmadı.",
  "A determined pupil can forge a code, or play first under another name. Use these results to see what needs teaching, and not for marks that matter.":
    "Kafasına koyan öğrenci sahte kod üretebilir ya da önce başka adla oynayabilir. Bu sonuçları önemli notlar için değil, eksik konuları görmek için kullan.",
  "{count} results": { one: "{count} sonuç", other: "{count} sonuç" },
  // screens/results/set-results.tsx
  "Removed {name}.": "{name} kaldırıldı.",
  "Nobody has handed in this set yet.": "Bu seti henüz kimse teslim etmedi.",
  "{count} pupils": { one: "{count} öğrenci", other: "{count} öğrenci" },
  "Download CSV": "CSV indir",
  "Missed words: {title}": "Bulunamayan kelimeler: {title}",
  "Hardest words": "En zor kelimeler",
  "Missed: {missed}. With a hint: {hinted}.": "Bulamayan: {missed}. İpucuyla bulan: {hinted}.",
  "New set of the {count} missed words": {
    one: "Bulunamayan {count} kelimeyle yeni set",
    other: "Bulunamayan {count} kelimeyle yeni set",
  },
  // screens/results/waiting-results.tsx
  "Waiting for their set": "Setini bekleyenler",
  "These results are for a set that was made somewhere else. Paste that set’s link in the box above, or copy the codes and paste them where you made it.":
    "Bu sonuçlar başka yerde hazırlanmış bir sete ait. Setin bağlantısını yukarıdaki kutuya yapıştır ya da kodları kopyalayıp seti hazırladığın yere yapıştır.",
  "Their codes": "Kodları",
  "Copy codes": "Kodları kopyala",
  "Yes, forget them for good": "Evet, kalıcı olarak sil",
  "Forget these results": "Bu sonuçları sil",
  // screens/set/hand-in.tsx
  "Your result": "Sonucun",
  "Your work so far, {name}": "Şimdiye kadar yaptıkların, {name}",
  "All done, {name}!": "Hepsi bitti, {name}!",
  "You found {found} of {count} words.": {
    one: "{count} kelimeden {found} tanesini buldun.",
    other: "{count} kelimeden {found} tanesini buldun.",
  },
  "Your teacher has your result. You can close this page.":
    "Sonucun öğretmenine ulaştı. Sayfayı kapatabilirsin.",
  "Show this to your teacher, or copy the code and send it.":
    "Bunu öğretmenine göster ya da kodu kopyalayıp gönder.",
  "QR code of your result": "Sonucunun QR kodu",
  "Your code": "Kodun",
  "Copy code": "Kodu kopyala",
  "Next pupil": "Sıradaki öğrenci",
  "Your words": "Kelimelerin",
  "Hear {answer}": "Dinle: {answer}",
  // screens/set/keeper.ts
  "This browser is not saving your work. Hand in before you close the page.":
    "Bu tarayıcı çalışmanı kaydetmiyor. Sayfayı kapatmadan teslim et.",
  // screens/set/progress.tsx
  "{done} of {words} done": "{done}/{words} bitti",
  // screens/set/scorm-keeper.ts
  "Your earlier work does not fit these games, so you start from the beginning.":
    "Önceki çalışman bu oyunlara uymuyor, bu yüzden baştan başlıyorsun.",
  "Your school’s site did not save your work. Hand in your code.":
    "Okulunun sitesi çalışmanı kaydetmedi. Kodunu teslim et.",
  // screens/set/screen.tsx
  "Opening the games…": "Oyunlar açılıyor…",
  // screens/set/set-game.tsx
  "Good try!": "İyi denemeydi!",
  "Game {game} of {games}": "Oyun {game}/{games}",
  Finish: "Bitir",
  "Hand in": "Teslim et",
  // screens/set/skipping.tsx
  Skip: "Atla",
  "Skip this word?": "Bu kelime atlansın mı?",
  "You will see the word. It will count as missed.": "Kelimeyi göreceksin. Bulunamadı sayılacak.",
  "Show the word": "Kelimeyi göster",
  "Here is the word": "İşte kelime",
  "Hear the word": "Kelimeyi dinle",
  "Go on": "Devam",
  // screens/set/welcome.tsx
  "{count} words to find": { one: "Bulunacak {count} kelime", other: "Bulunacak {count} kelime" },
  "What is your name?": "Adın ne?",
  Start: "Başla",
  "Is your name the same as a classmate’s? Add your last name.":
    "Sınıfta adaşın var mı? Soyadını da ekle.",
  "Hello, {name}!": "Merhaba, {name}!",
  "Someone with this name has played on this device. Was it you?":
    "Bu cihazda bu adla biri oynamış. O sen miydin?",
  "That is not me": "Bu ben değilim",
  // screens/set/word-bank.tsx
  "(used)": "(kullanıldı)",
  // screens/set/wording.ts
  "Found|a word": "Bulundu",
  "Found with a hint": "İpucuyla bulundu",
  "Not reached": "Sıra gelmedi",
  "Word puzzles": "Kelime bulmacaları",
  // screens/settings/language-choice.tsx
  "That language is not on this device yet. Go online, then reload.":
    "O dil henüz bu cihazda yok. İnternete bağlanıp sayfayı yenile.",
  Language: "Dil",
  "Same as the browser": "Tarayıcıyla aynı",
  "The translations are model-written. The dailies are in English.":
    "Çevirileri bir yapay zekâ modeli yazdı. Günlük bulmacalar İngilizcedir.",
  // screens/settings/settings.tsx
  Colours: "Renkler",
  Auto: "Sistem",
  Light: "Açık",
  Dark: "Koyu",
  Contrast: "Kontrast",
  Motion: "Animasyon",
  Reduced: "Az",
  "Auto follows this device’s own settings.": "“Sistem”, bu cihazın ayarlarına uyar.",
  "Arrow keys in WordTangle": "WordTangle’da ok tuşları",
  "Add tiles": "Kare ekle",
  "Look around": "Gezin",
  "Hold Shift to look around without adding a tile.":
    "Kare eklemeden gezinmek için Shift’i basılı tut.",
  "Enter or Space adds the tile that you are on. This suits screen readers.":
    "Enter ya da Boşluk, bulunduğun kareyi ekler. Ekran okuyuculara uygundur.",
  "No account and no tracking: your games stay on this device. To move them to another, export them from {stats}.":
    "Hesap yok, takip yok: oyunların bu cihazda kalır. Başka cihaza taşımak için {stats} sayfasından dışa aktar.",
  "The clues are model-written.": "Soruları bir yapay zekâ modeli yazdı.",
  "Licences and credits": "Lisanslar ve kaynaklar",
  // screens/share/copied-links.tsx
  "{count} links copied": { one: "Bağlantı kopyalandı", other: "{count} bağlantı kopyalandı" },
  "{count} links to copy": { one: "Kopyalanacak bağlantı", other: "Kopyalanacak {count} bağlantı" },
  "WordTangle is running on this computer, so its links open only here. For anyone else, download the single page.":
    "WordTangle bu bilgisayarda çalışıyor, bağlantıları yalnızca burada açılır. Başkaları için tek sayfayı indir.",
  // screens/share/copy-box.tsx
  "Copy link": "Bağlantıyı kopyala",
  "Copied.": "Kopyalandı.",
  "Copy the selected text in the box.": "Kutudaki seçili metni kopyala.",
  // screens/share/set-panel.tsx
  "Link for pupils": "Öğrenci bağlantısı",
  "WordTangle is running on this computer only, so pupils cannot open this link. Use the SCORM package or the single page, or make the set on your school’s WordTangle site.":
    "WordTangle yalnızca bu bilgisayarda çalışıyor, öğrenciler bu bağlantıyı açamaz. SCORM paketini ya da tek sayfayı kullan veya seti okulunun WordTangle sitesinde hazırla.",
  "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Hand out fewer words at a time, or use the SCORM package.":
    "Bu bağlantı Google Classroom için çok uzun: {length} karakter, sınır ise {limit}. Bir seferde daha az kelime dağıt ya da SCORM paketini kullan.",
  "This link is too long to scan as a QR code. Hand out fewer words at a time, or shorten the clues.":
    "Bu bağlantı QR kod için çok uzun. Bir seferde daha az kelime dağıt ya da soruları kısalt.",
  "Projector view": "Tahtaya yansıt",
  "Try it as a pupil": "Öğrenci gibi dene",
  "QR code of the link": "Bağlantının QR kodu",
  "Show the QR code full size": "QR kodu büyüt",
  "Point your camera at the code.": "Kameranı koda tut.",
  "SCORM package": "SCORM paketi",
  "Upload it to Moodle or Canvas without unzipping it. Scores go to your gradebook, with no codes to collect.":
    "Zip’i açmadan Moodle’a ya da Canvas’a yükle. Puanlar not defterine gider, kod toplamak gerekmez.",
  "Single page": "Tek sayfa",
  "One file that plays on a computer with no internet. It does not run from a mail attachment on an iPad: for iPads, use the link, the QR code or the SCORM package.":
    "İnternetsiz bilgisayarda çalışan tek bir dosya. iPad’de e-posta ekinden açılmaz: iPad için bağlantıyı, QR kodu ya da SCORM paketini kullan.",
  // screens/share/share-dialog.tsx
  "Share this puzzle": "Bu bulmacayı paylaş",
  "Whoever opens the link plays this very puzzle, from the start.":
    "Bağlantıyı açan, aynı bulmacayı baştan oynar.",
  // screens/share/share-puzzle.tsx
  "Share puzzle": "Bulmacayı paylaş",
  // screens/share/share-result.tsx
  Share: "Paylaş",
  "Copy result": "Sonucu kopyala",
  "Copied, with no spoilers:": "Cevapları ele vermeden kopyalandı:",
  "Select this text to copy it:": "Kopyalamak için bu metni seç:",
  // screens/stats/game-stats.tsx
  "Played|games": "Oynanan",
  "Won|games": "Kazanılan",
  Streak: "Seri",
  "Best streak": "En iyi seri",
  "Win a game to start your chart.": "Grafiğini görmek için bir oyun kazan.",
  "Today’s {game}": "Bugünkü {game}",
  "{number} or more": "{number} ve üzeri",
  "{count} wins": { one: "{count} galibiyet", other: "{count} galibiyet" },
  // screens/stats/reports.ts
  "{count} saves could not be read. Keep any earlier export, which may hold more.": {
    one: "{count} kayıt okunamadı. Önceki dışa aktarımları sakla, içlerinde fazlası olabilir.",
    other: "{count} kayıt okunamadı. Önceki dışa aktarımları sakla, içlerinde fazlası olabilir.",
  },
  "There are no games to export yet.": "Henüz dışa aktarılacak oyun yok.",
  "Exported {count} games.": {
    one: "{count} oyun dışa aktarıldı.",
    other: "{count} oyun dışa aktarıldı.",
  },
  "They are in {count} files: import each of them.": {
    one: "{count} dosyada duruyorlar.",
    other: "{count} dosyada duruyorlar: hepsini içe aktar.",
  },
  "won with {count} stars": {
    one: "{count} yıldızla kazanılmış",
    other: "{count} yıldızla kazanılmış",
  },
  "lost with {count} words solved": {
    one: "{count} kelime çözülüp kaybedilmiş",
    other: "{count} kelime çözülüp kaybedilmiş",
  },
  "unfinished with {count} words solved": {
    one: "{count} kelime çözülüp yarım kalmış",
    other: "{count} kelime çözülüp yarım kalmış",
  },
  "{name}: was {before}, and is now {after}.": "{name}: önce {before}, şimdi {after}.",
  "Read {done} of {total}…": "{done}/{total} okundu…",
  "Added {count} games.": { one: "{count} oyun eklendi.", other: "{count} oyun eklendi." },
  "Updated {count} games.": {
    one: "{count} oyun güncellendi.",
    other: "{count} oyun güncellendi.",
  },
  "Nothing new.": "Yeni bir şey yok.",
  "{count} games were here already.": {
    one: "{count} oyun zaten buradaydı.",
    other: "{count} oyun zaten buradaydı.",
  },
  // screens/stats/screen.tsx
  "A streak counts each daily that you open on its own day and win within 48 hours.":
    "Gününde açıp 48 saat içinde kazandığın her günlük bulmaca seriye eklenir.",
  // screens/stats/transfer.tsx
  "Working…": "Bir saniye…",
  "Take it with you": "Yanında götür",
  "Your games are kept only on this device. Export them, then import the file on another, or in the terminal. Of a game played on both, the copy that was finished first counts, or else the one with more solved.":
    "Oyunların yalnızca bu cihazda durur. Dışa aktar, sonra dosyayı başka cihazda ya da terminalde içe aktar. İkisinde de oynanan oyunun önce biteni, yoksa daha çok çözüleni sayılır.",
  Import: "İçe aktar",
  // screens/themes/browser.tsx
  "One word, many meanings": "Bir kelime, birçok anlam",
  Difficulty: "Zorluk",
  "Surprise me": "Şaşırt beni",
  "Find a theme": "Tema ara",
  "No theme has that in its name.": "Bu adda tema yok.",
  "{count} themes, with a new grid every time": {
    one: "{count} tema, her seferinde yeni tablo",
    other: "{count} tema, her seferinde yeni tablo",
  },
  // screens/themes/endless-play.tsx
  "There is no such theme.": "Böyle bir tema yok.",
  "Tangling the words…": "Kelimeler düğümleniyor…",
  "Next puzzle": "Sonraki bulmaca",
  "Endless · {difficulty}": "Sonsuz · {difficulty}",
  // screens/today/game-words.ts
  "Wins by words found before the pull": "Çekişten önce bulunan kelimeye göre galibiyetler",
  None: "Yok",
  "{count} tries before the pull": {
    one: "Çekişten önce {count} deneme",
    other: "Çekişten önce {count} deneme",
  },
  "Wins by undos used": "Geri almaya göre galibiyetler",
  "{count} undos": { one: "{count} geri alma", other: "{count} geri alma" },
  "Wins against par": "Hedefe göre galibiyetler",
  Par: "Hedef",
  "{count} attempts": { one: "{count} hamle", other: "{count} hamle" },
  // screens/today/habit.tsx
  "{count}-day streak": { one: "{count} günlük seri", other: "{count} günlük seri" },
  "All done. New puzzles in {minutes} min.": "Hepsi bitti. Yeni bulmacalara {minutes} dk var.",
  "All done. New puzzles in {hours} h {minutes} min.":
    "Hepsi bitti. Yeni bulmacalara {hours} sa {minutes} dk var.",
  "{count} puzzles left today": {
    one: "Bugün {count} bulmaca kaldı",
    other: "Bugün {count} bulmaca kaldı",
  },
  // shell/app.tsx
  "Something went wrong. Your saved games are safe.":
    "Bir şeyler ters gitti. Kayıtlı oyunların güvende.",
  // shell/more-screens.tsx
  "There is no such page.": "Böyle bir sayfa yok.",
  // shell/offline.ts
  "WordTangle is open in another tab. Close that one, then update.":
    "WordTangle başka bir sekmede açık. Onu kapat, sonra güncelle.",
  // shell/single-page.tsx
  "This page has no puzzle in it.": "Bu sayfada bulmaca yok.",
  "Your school’s site is not connected. Hand in your code at the end.":
    "Okulunun sitesi bağlı değil. Bitirince kodunu teslim et.",
  "In a tangle": "İşler karıştı",
  // ui/icon.tsx
  "{stars} of 3 stars": "3 üzerinden {stars} yıldız",
  // ui/lazy.tsx
  Reload: "Yenile",
  // ui/names.ts
  Easy: "Kolay",
  Medium: "Orta",
  Hard: "Zor",
  "easy|a difficulty": "kolay",
  "medium|a difficulty": "orta",
  "hard|a difficulty": "zor",
  // ui/page.tsx
  Home: "Ana sayfa",
  // ui/waiting.tsx
  WordTangle: "WordTangle",
  // ui/warnings.tsx
  Dismiss: "Kapat",
  // screens/create/batch.ts
  "The limit is {limit} games at once. Hand them out one at a time, or shorten the list.":
    "Bir seferde en çok {limit} oyun olabilir. Tek tek dağıt ya da listeyi kısalt.",
  // screens/create/class-dialog.tsx
  "The settings for a class were changed.": "Sınıf ayarları değişti.",
  "Your link is ready": "Bağlantın hazır",
  "Share with a class": "Sınıfla paylaş",
  "One link plays the {count} games in turn. Pupils type a name, and end with a code to hand in.": {
    one: "Tek bağlantı oyunu açar. Öğrenciler adlarını yazar, sonunda teslim edecekleri bir kod alır.",
    other:
      "Tek bağlantı {count} oyunu sırayla açar. Öğrenciler adlarını yazar, sonunda teslim edecekleri bir kod alır.",
  },
  Hints: "İpuçları",
  "Pupils may ask for help.": "Öğrenciler yardım isteyebilir.",
  Skipping: "Atlama",
  "A skipped word counts as missed.": "Atlanan kelime bulunamadı sayılır.",
  "Pupils see a list of the answers.": "Öğrenciler cevapların listesini görür.",
  "Lower case": "Küçük harf",
  "Small letters, for young readers.": "Okumaya yeni başlayanlar için.",
  "Language of the buttons": "Düğmelerin dili",
  "Each pupil’s own": "Her öğrencinin kendi dili",
  "Get the link": "Bağlantıyı al",
  // screens/create/columns.tsx
  "(empty)": "(boş)",
  "Every cell is an answer": "Her hücre bir cevap",
  "Which column has the answers?": "Cevaplar hangi sütunda?",
  "Answer column": "Cevap sütunu",
  "Clue column": "Soru sütunu",
  "None: suggest clues": "Yok: soru öner",
  // screens/create/download-dialog.tsx
  "Download {count} games": { one: "İndir", other: "{count} oyunu indir" },
  "Single pages, in a zip": "Zip içinde tek sayfalar",
  "Plays with no connection, from a memory stick for instance. An iPad cannot open it from mail.":
    "İnternetsiz çalışır, örneğin USB bellekten. iPad e-postadan açamaz.",
  "Game files, in a zip": "Zip içinde oyun dosyaları",
  "Game file": "Oyun dosyası",
  "Plain text, to edit here later or play in the terminal. It holds no undo limit.":
    "Sonra burada düzenlemek ya da terminalde oynamak için düz metin. Geri alma sınırını içermez.",
  "Picture of the game on show": "Gösterilen oyunun resmi",
  "Picture of the puzzle": "Bulmacanın resmi",
  "Picture of its key": "Çözümün resmi",
  // screens/create/editing.ts
  "The list was changed in another tab, or in My lists.":
    "Liste başka bir sekmede ya da Listelerim’de değişti.",
  // screens/create/editor.tsx
  "Drop word lists or game files": "Kelime listelerini ya da oyun dosyalarını bırak",
  // screens/create/game-views.tsx
  "New grids": "Yeni tablolar",
  "New grids were made.": "Yeni tablolar oluşturuldu.",
  "New grid": "Yeni tablo",
  "A new grid was made.": "Yeni bir tablo oluşturuldu.",
  "Players trace each answer through a grid of letters.":
    "Oyuncular her cevabı harf tablosunda çizer.",
  Jumbles: "Anagramlar",
  "Each word is a small game of its own, to unscramble in few moves.":
    "Her kelime, az hamleyle çözülecek küçük bir oyundur.",
  "New scrambles": "Hepsini karıştır",
  "New scrambles were made.": "Kelimeler yeniden karıştırıldı.",
  "New scramble": "Yeniden karıştır",
  "A new scramble was made.": "Kelime yeniden karıştırıldı.",
  "Par {par}": "Hedef {par}",
  "From 3 to 12 words, and a hidden word that links them all.":
    "3 ila 12 kelime ve hepsini bağlayan gizli bir kelime.",
  "The hidden word": "Gizli kelime",
  // screens/create/group-row.tsx
  "Add a word to {group}": "{group} grubuna kelime ekle",
  "Add a word to this group": "Bu gruba kelime ekle",
  "A week or unit was renamed.": "Bir haftanın ya da ünitenin adı değişti.",
  "No title": "Başlıksız",
  "Week or unit": "Hafta ya da ünite",
  // screens/create/hand-out.tsx
  "Hand out": "Dağıt",
  "All {count} games": { one: "Tek oyun", other: "{count} oyunun hepsi" },
  "Only game {number}": "Yalnızca {number}. oyun",
  Print: "Yazdır",
  Download: "İndir",
  "Copy {count} links": { one: "Bağlantıyı kopyala", other: "{count} bağlantıyı kopyala" },
  // screens/create/how-it-was-read.tsx
  "Western European": "Batı Avrupa",
  "Central European": "Orta Avrupa",
  Cyrillic: "Kiril",
  Greek: "Yunanca",
  Turkish: "Türkçe",
  Hebrew: "İbranice",
  Arabic: "Arapça",
  Baltic: "Baltık",
  Japanese: "Japonca",
  "Simplified Chinese": "Basitleştirilmiş Çince",
  "Traditional Chinese": "Geleneksel Çince",
  Korean: "Korece",
  Automatic: "Otomatik",
  "Read this way, the list lacks {count} words that you edited. They return if you choose as before.":
    {
      one: "Böyle okununca düzenlediğin {count} kelime listede yer almıyor. Önceki gibi seçersen geri gelir.",
      other:
        "Böyle okununca düzenlediğin {count} kelime listede yer almıyor. Önceki gibi seçersen geri gelir.",
    },
  "Week or unit column": "Hafta ya da ünite sütunu",
  "Part of speech column": "Kelime türü sütunu",
  Encoding: "Kodlama",
  "The file does not say how its letters are stored. Which reads right?":
    "Dosya, harflerinin nasıl saklandığını belirtmiyor. Hangisi doğru görünüyor?",
  // screens/create/left-out.tsx
  "{sheet}, line {line}": "{sheet}, satır {line}",
  "Line {line}": "Satır {line}",
  "Word {number}": "Kelime {number}",
  "{count} entries left out": { one: "{count} madde alınmadı", other: "{count} madde alınmadı" },
  "Fix {place}": "Düzelt: {place}",
  Fix: "Düzelt",
  // screens/create/list-form.tsx
  Yes: "Evet",
  No: "Hayır",
  "Read the list another way": "Listeyi başka türlü oku",
  "First row": "İlk satır",
  Header: "Sütun adları",
  "A title": "Başlık",
  "A word": "Kelime",
  Separator: "Ayırıcı",
  "(a sign, or “tab”, “space” or “none”)": "(bir işaret ya da “tab”, “space”, “none”)",
  "Between entries on one line": "Aynı satırdaki maddeler arasında",
  "(a sign, or “none”)": "(bir işaret ya da “none”)",
  "Every second line is a clue": "Her ikinci satır bir soru",
  "Headings begin weeks or units": "Başlıklar hafta ya da ünite başlatır",
  Sheet: "Sayfa",
  "Every sheet": "Tüm sayfalar",
  // screens/create/list-games.ts
  "{title} ({place} of {count})": "{title} ({place}/{count})",
  "Game {place} of {count}": "Oyun {place}/{count}",
  // screens/create/list-tools.tsx
  Lists: "Listeler",
  "My lists": "Listelerim",
  "New list": "Yeni liste",
  // screens/create/making-state.tsx
  "That did not work": "Olmadı",
  Stopped: "Durduruldu",
  "Tangling your words…": "Kelimelerin düğümleniyor…",
  "Your {count} puzzles are ready": { one: "Bulmacan hazır", other: "{count} bulmacan hazır" },
  "Give the hidden word": "Gizli kelimeyi yaz",
  "Add a word to begin": "Başlamak için kelime ekle",
  "Games made": "Oluşturulan oyunlar",
  "{done} of {total}": "{done}/{total}",
  Cancel: "İptal",
  "Check how it was read": "Nasıl okunduğuna bak",
  "{count} clues to check": {
    one: "Kontrol edilecek {count} soru",
    other: "Kontrol edilecek {count} soru",
  },
  "{count} warnings": { one: "{count} uyarı", other: "{count} uyarı" },
  "{count} left out": { one: "{count} alınmadı", other: "{count} alınmadı" },
  // screens/create/more-options.tsx
  "The grid’s size was changed.": "Tablo boyutu değişti.",
  "More options": "Diğer seçenekler",
  "Words per game": "Oyun başına kelime",
  "The words per game were changed.": "Oyun başına kelime sayısı değişti.",
  Seed: "Rastgelelik değeri",
  "The seed was changed.": "Rastgelelik değeri değişti.",
  "Grid size": "Tablo boyutu",
  Smallest: "En küçük",
  Exact: "Belirli",
  Width: "Genişlik",
  Height: "Yükseklik",
  Effort: "Arama düzeyi",
  Normal: "Normal",
  "High: a tighter grid": "Yüksek: daha sıkı tablo",
  "The effort was changed.": "Arama düzeyi değişti.",
  "Accents in the grid": "Tablodaki aksanlar",
  "Keep É, Ñ": "É, Ñ kalsın",
  "Fold to E, N": "E, N olsun",
  "The accents were changed.": "Aksan ayarı değişti.",
  "Language of the answers": "Cevapların dili",
  "Automatic: {language}": "Otomatik: {language}",
  "None in particular": "Belirli bir dil yok",
  "The language was changed.": "Dil değişti.",
  // screens/create/options.tsx
  Options: "Seçenekler",
  Title: "Başlık",
  "The title was changed.": "Başlık değişti.",
  Game: "Oyun",
  "The game was changed.": "Oyun değişti.",
  "Weeks or units": "Haftalar ya da üniteler",
  "Games for each": "Ayrı ayrı",
  "All mixed": "Karışık",
  "The grouping was changed.": "Gruplama değişti.",
  "The difficulty was changed.": "Zorluk değişti.",
  "Articles in the grid": "Tablodaki artikeller",
  "Keep articles": "Kalsın",
  "Leave them out": "Çıkarılsın",
  "The articles were changed.": "Artikel ayarı değişti.",
  "The number of undos was changed.": "Geri alma sayısı değişti.",
  "Hidden word for {group}": "{group} için gizli kelime",
  "Hidden word": "Gizli kelime",
  "The word that links the rest": "Ötekileri bağlayan kelime",
  "The hidden word was changed.": "Gizli kelime değişti.",
  // screens/create/pager.tsx
  "Previous game": "Önceki oyun",
  "Game {number} of {count}": "Oyun {number}/{count}",
  Page: "Sayfa",
  "Previous page": "Önceki sayfa",
  "Next page": "Sonraki sayfa",
  "Page {number} of {count}": "Sayfa {number}/{count}",
  Part: "Bölüm",
  "Previous part": "Önceki bölüm",
  "Next part": "Sonraki bölüm",
  "Part {number} of {count}": "Bölüm {number}/{count}",
  "of {count}": "/ {count}",
  // screens/create/paste-box.tsx
  "Turn any word list into a puzzle": "Kelime listeni bulmacaya çevir",
  "Get a link to share and a worksheet to print. Nothing is uploaded.":
    "Paylaşmak için bağlantı, yazdırmak için çalışma kâğıdı al. Hiçbir şey internete yüklenmez.",
  "Paste your words": "Kelimelerini yapıştır",
  "(clues are optional)": "(sorular isteğe bağlı)",
  "comet - An icy visitor with a tail\norbit - The path of a moon\ngalaxy\neclipse":
    "yıldız - Gece gökte parlar\nyörünge - Bir uydunun yolu\ngalaksi - Milyonlarca yıldız",
  "Reading…": "Okunuyor…",
  "Make my puzzle": "Bulmacayı oluştur",
  "Open a file": "Dosya aç",
  Example: "Örnek",
  "Takes Excel, Word and LibreOffice files, CSV, Quizlet and Anki exports, and WordTangle’s own links and game files.":
    "Excel, Word, LibreOffice ve CSV dosyalarını, Quizlet ve Anki aktarımlarını, WordTangle bağlantılarını ve oyun dosyalarını açar.",
  // screens/create/paste-rows.ts
  "Your list": "Listen",
  "{count} words were pasted.": {
    one: "{count} kelime yapıştırıldı.",
    other: "{count} kelime yapıştırıldı.",
  },
  // screens/create/play-test.tsx
  "Back to editing": "Düzenlemeye dön",
  "Play-test": "Dene",
  // screens/create/preview.tsx
  "A clue is missing": "Bir soru eksik",
  "Too long to hand out": "Dağıtmak için çok uzun",
  "Word {number} needs a clue before it is handed out.":
    "Dağıtmadan önce {number}. kelimeye soru gerekiyor.",
  "Go to clue {number}": "{number}. soruya git",
  // screens/create/print-dialog.tsx
  "These letters need this device’s own fonts. In the print window, choose “Save as PDF”.":
    "Bu harfler için cihazın kendi yazı tipleri gerekiyor. Yazdırma penceresinde “PDF olarak kaydet”i seç.",
  "Print {count} games": { one: "Çalışma kâğıdı yazdır", other: "{count} oyunu yazdır" },
  Paper: "Kâğıt",
  "Letter|the paper size": "Letter",
  "Answer key": "Cevap anahtarı",
  With: "Var",
  Without: "Yok",
  "Save PDF": "PDF kaydet",
  "Making it…": "Hazırlanıyor…",
  "For a class": "Sınıf için",
  "Scrambled words in place of the grid": "Tablo yerine karışık harfler",
  "Different versions": "Farklı gruplar",
  "Language of the instructions": "Yönergelerin dili",
  "QR code to play on a screen": "Ekranda oynamak için QR kod",
  "Each game": "Her oyun",
  "Class link": "Sınıf bağlantısı",
  // screens/create/senses-dialog.tsx
  noun: "isim",
  verb: "fiil",
  adjective: "sıfat",
  adverb: "zarf",
  "Other senses of “{word}”": "“{word}” için başka anlamlar",
  "Looking it up…": "Aranıyor…",
  "There are none on offer. You can write a clue of your own.":
    "Öneri yok. Soruyu kendin yazabilirsin.",
  "Pick one to use it as the clue.": "Soru olarak kullanmak için birini seç.",
  // screens/create/undoing.tsx
  History: "Geçmiş",
  "The latest step is first. Undoing one also undoes those above it.":
    "En son adım en üstte. Birini geri alınca üstündekiler de geri alınır.",
  Redo: "Yinele",
  // screens/create/use-reading.ts
  "The list was read another way.": "Liste başka türlü okundu.",
  "Each file became a list. All {count} are in My lists.":
    "Her dosya bir liste oldu. {count} listenin hepsi Listelerim’de.",
  // screens/create/word-row.tsx
  Word: "Kelime",
  "Word {number} was changed.": "{number}. kelime değişti.",
  "Leave empty for a suggestion": "Öneri için boş bırak",
  "Clue {number}": "Soru {number}",
  "Clue {number} was changed.": "{number}. soru değişti.",
  Suggested: "Öneri",
  "Left out. {reason}": "Alınmadı. {reason}",
  "Mark as checked: clue {number}": "Onayla: soru {number}",
  "Clue {number} was marked as checked.": "{number}. soru onaylandı.",
  "Mark as checked": "Onayla",
  "Other senses: word {number}": "Başka anlamlar: kelime {number}",
  "Other senses": "Başka anlamlar",
  "Another sense was chosen for word {number}.": "{number}. kelime için başka anlam seçildi.",
  "Remove word {number}": "{number}. kelimeyi kaldır",
  "Its tie to the hidden word (optional)": "Gizli kelimeyle bağı (isteğe bağlı)",
  "Tie {number} to the hidden word": "Gizli kelimeyle {number}. bağ",
  "The tie of word {number} was changed.": "{number}. kelimenin bağı değişti.",
  // screens/create/word-table.tsx
  "A word was added.": "Bir kelime eklendi.",
  "“{word}” was removed.": "“{word}” kaldırıldı.",
  "Word {number} was removed.": "{number}. kelime kaldırıldı.",
  "Words and clues": "Kelimeler ve sorular",
  "This came ready made, so only its clues can be changed. To change its words, choose “{button}”.":
    "Bu oyun hazır geldi, yalnızca soruları değişebilir. Kelimelerini değiştirmek için “{button}” düğmesini seç.",
  "Search {count} words": { one: "{count} kelimede ara", other: "{count} kelimede ara" },
  "No.|number": "No",
  "No word or clue matches.": "Eşleşen kelime ya da soru yok.",
  "Add a word": "Kelime ekle",
  "More words": "Daha fazla kelime",
  // screens/library/backing-up.tsx
  "This browser is not storing your changes, perhaps because the device is full. Back them up before you close this page.":
    "Bu tarayıcı değişikliklerini saklamıyor, cihaz dolu olabilir. Sayfayı kapatmadan yedekle.",
  "Back up now": "Şimdi yedekle",
  "The backup holds {count} lists.": {
    one: "Yedekte {count} liste var.",
    other: "Yedekte {count} liste var.",
  },
  "Keep them safe": "Güvenceye al",
  "Your lists are only in this browser, which may clear them. A backup holds every list with its grids and its pupils’ names and results. Restoring one replaces nothing.":
    "Listelerin yalnızca bu tarayıcıda ve tarayıcı onları silebilir. Yedek, her listeyi tabloları, öğrenci adları ve sonuçlarıyla saklar. Geri yüklemek hiçbir şeyin üzerine yazmaz.",
  "Back up": "Yedekle",
  Restore: "Geri yükle",
  "{count} lists were restored.": {
    one: "{count} liste geri yüklendi.",
    other: "{count} liste geri yüklendi.",
  },
  "{count} lists were here already.": {
    one: "{count} liste zaten buradaydı.",
    other: "{count} liste zaten buradaydı.",
  },
  "There were {count} problems.": { one: "{count} sorun çıktı.", other: "{count} sorun çıktı." },
  // screens/library/deleted-lists.tsx
  "Deleted lists ({count})": "Silinen listeler ({count})",
  "They are erased {days} days after you delete them.":
    "Sildikten {days} gün sonra kalıcı olarak yok olurlar.",
  "Bring back {name}": "Geri getir: {name}",
  "Bring back": "Geri getir",
  "Erase them now": "Şimdi kalıcı sil",
  "Erase the deleted lists?": "Listeler kalıcı silinsin mi?",
  "Their words, grids and pupils’ results go for good. This cannot be undone.":
    "Kelimeleri, tabloları ve öğrenci sonuçları tamamen gider. Bu geri alınamaz.",
  "Keep them": "Kalsın",
  Erase: "Kalıcı sil",
  // screens/library/list-item.tsx
  "{count} words · {date}": { one: "{count} kelime · {date}", other: "{count} kelime · {date}" },
  "From a backup": "Yedekten",
  "Kept from another tab": "Başka sekmeden saklandı",
  "More for {name}": "{name} için diğer işlemler",
  "“{name}” was renamed.": "“{name}” yeniden adlandırıldı.",
  "{title} (copy)": "{title} (kopya)",
  "“{name}” was deleted.": "“{name}” silindi.",
  Duplicate: "Çoğalt",
  Delete: "Sil",
  Rename: "Adını değiştir",
  // screens/library/screen.tsx
  "Search {count} lists": { one: "{count} listede ara", other: "{count} listede ara" },
  "A title, a word or a clue": "Başlık, kelime ya da soru",
  "Every list that you make in Create is kept here.":
    "Oluştur’da yaptığın her liste burada saklanır.",
  "No list matches.": "Eşleşen liste yok.",
  "More lists": "Daha fazla liste",
  // screens/library/search.ts
  "A list that cannot be opened": "Açılamayan bir liste",
  "Untitled list": "Adsız liste",
  // screens/create/by-hand/drawing-board.tsx
  "The grid that you are making": "Hazırladığın tablo",
  // screens/create/by-hand/screen.tsx
  "Edit the grid": "Tabloyu düzenle",
  "{word} was pinned.": "{word} sabitlendi.",
  "{word} was unpinned.": "{word} serbest bırakıldı.",
  "Row {row}, column {column} is now {letter}.": "Satır {row}, sütun {column} artık {letter}.",
  "A tile was unpinned.": "Bir kare serbest bırakıldı.",
  "Choose a word, then drag or tap out a new path for it. The other words move out of its way.":
    "Bir kelime seç, sürükleyerek ya da dokunarak yeni yolunu çiz. Öteki kelimeler yer açar.",
  "Choose a tile, and give it a letter.": "Bir kare seç ve ona bir harf ver.",
  "Pinned.": "Sabit.",
  "Unpin {word}": "Serbest bırak: {word}",
  "Pin {word}": "Sabitle: {word}",
  Tool: "Araç",
  "Draw a path": "Yol çiz",
  "Change a tile": "Kare değiştir",
  "Arrow keys move, Enter picks a tile, Backspace steps back, and a letter changes the tile.":
    "Oklar gezdirir, Enter kare seçer, silme tuşu geri gider, bir harf ise kareyi değiştirir.",
  "The grid was resized.": "Tablo yeniden boyutlandırıldı.",
  "Flagged.": "Uyarı var.",
  // screens/create/by-hand/tools.tsx
  "{word} has a second path, at row {row}, column {column}.":
    "{word} için ikinci bir yol var: satır {row}, sütun {column}.",
  "A rude word runs through row {row}, column {column}.":
    "Satır {row}, sütun {column} üzerinden uygunsuz bir kelime geçiyor.",
  Letter: "Harf",
  "A tile holds one letter.": "Bir kareye tek harf sığar.",
  Unpin: "Serbest bırak",
  Pin: "Sabitle",
  // screens/create/by-hand/use-sketch.ts
  "{word} was in the way, and is no longer pinned.": "{word} yolu kapatıyordu, artık sabit değil.",
  "The grid is {width} × {height}, to make room.": "Yer açmak için tablo {width} × {height} oldu.",
  "There is no room for that. Make the grid larger.": "Buna yer yok. Tabloyu büyüt.",
  // screens/create/hand-out.tsx
  Embed: "Siteye ekle",
  // screens/files/served.tsx
  "Those games are no longer being served.": "O oyunlar artık sunulmuyor.",
  // screens/share/embed-dialog.tsx
  "Embed in a web page": "Web sayfasına ekle",
  "Kind of HTML": "HTML türü",
  "With a script": "Betikli",
  "Plain frame": "Düz çerçeve",
  "The puzzle sizes itself to fit the page.": "Bulmaca, boyutunu sayfaya göre ayarlar.",
  "For sites that remove scripts. The height is fixed.":
    "Betikleri kaldıran siteler için. Yükseklik sabittir.",
  "Byline (optional)": "Hazırlayan (isteğe bağlı)",
  "HTML to paste": "Yapıştırılacak HTML",
  "Copy HTML": "HTML’yi kopyala",
  "WordTangle is running on this computer, so this HTML works only here.":
    "WordTangle bu bilgisayarda çalışıyor, bu HTML yalnızca burada çalışır.",
};

export const messages: Messages = {
  "input.out-of-range": ({ quantity, least, most, value }) =>
    `${QUANTITIES[quantity]} ${least} ile ${most} arasında bir tam sayı olmalı, ${value} olamaz.`,
  "input.too-long": ({ caption, characters, limit }) =>
    `${CAPTIONS[caption]} ${number(characters)} karakter; sınır ${number(limit)}.`,
  "input.bad-language": ({ language }) =>
    `“${language}”, tr, es ya da nl-BE gibi bir dil kodu değil.`,
  "input.bad-lengths": ({ answer, lengths }) =>
    `${answer}, ${lengths.join(", ")} harfli kelimelere bölünemiyor.`,
  "move.game-over": () => "Oyun bitti.",
  "move.unknown": ({ move }) => `${move} bu oyunda bir hamle değil.`,
  "move.off-grid": () => "Tablo orada bitiyor.",
  "move.tile-in-use": () => "O kare zaten kullanımda.",
  "move.not-a-neighbor": () => "Son karenin üstünden, altından ya da yanından bir kare seç.",
  "move.guess-full": () => "Kelime doldu ama doğru değil. Geri al ve başka yol dene.",
  "move.no-such-letter": ({ letter }) => `Son karenin yanında boşta ${letter} yok.`,
  "move.ambiguous-letter": ({ letter, directions }) =>
    `Hangi ${letter}: ${or(directions.map((way) => WAYS[way]))}?`,
  "move.word-length": ({ letters, word }) => `Cevap ${letters} harfli, yani “${word}” değil.`,
  "move.no-such-word": ({ begun, word }) =>
    `${begun} ile başlayıp ${word} kelimesine varan yol yok.`,
  "move.start-tile": () => "Başlangıç karesi geri alınamaz.",
  "move.bad-hint": () => "İpucu boş bir kareyi göstermiyor.",
  "move.hints-off": () => "Bu sette ipuçları kapalı.",
  "move.skipping-off": () => "Bu oyunda kelime atlanmaz.",
  "move.nothing-to-undo": () => "Geri alınacak bir şey yok.",
  "move.no-such-operation": ({ operations }) =>
    `Bu kurallardaki işlemler: ${and(operations.map((each) => OPERATIONS[each]))}.`,
  "move.no-such-position": ({ last }) => `Konumlar 0 ile ${last} arasındadır.`,
  "move.breaks-rules": ({ number, cause }) => `${number}. hamle kurallara aykırı. ${say(cause)}`,
  "move.cannot-replay": ({ number, cause }) =>
    `${number}. hamle yeniden oynanamıyor. ${say(cause)}`,
  "tangle.won": ({ words, undos, hints }) =>
    `Kazandın! ${words} kelimeyi ${undos} geri alma ve ${hints} ipucuyla çözdün.`,
  "tangle.gave-up": () => "Pes ettin, oyunu kaybettin.",
  "tangle.skipped": ({ answer }) => `Atlandı: kelime ${answer} idi.`,
  "tangle.must-skip": () => "Yol tıkandı, geri alma hakkı da yok. Bu kelimeyi atla.",
  "tangle.finished": ({ answer, found, words }) =>
    `${answer ? `Atlandı: kelime ${answer} idi. ` : ""}${words} kelimeden ${found} tanesini buldun.`,
  "tangle.out-of-undos": ({ letter }) => `Kaybettin: ${letter} için geri alma hakkı kalmamıştı.`,
  "tangle.stuck-wrong": ({ guess, letter }) =>
    `Kaybettin: cevap ${guess} değil ve ${letter} için geri alma hakkı kalmadı.`,
  "tangle.stuck-dead-end": ({ letter }) =>
    `Kaybettin: yol tıkandı ve ${letter} için geri alma hakkı kalmadı.`,
  "tangle.hint-next": ({ direction, letter }) =>
    `İpucu: ${WAYS[direction]} yöndeki ${letter} harfine git.`,
  "tangle.hint-back": ({ tiles, affordable }) =>
    `İpucu: ${tiles} harf geri al. ${affordable ? "Hakların yetiyor." : "O kadar hakkın kalmadı."}`,
  "tangle.hint-unknown": () => "İpucu yok: arama, yol bulamadan durdu.",
  "tangle.correct": ({ answer }) => `${answer} doğru!`,
  "tangle.wrong": ({ guess }) => `${guess} değil. Geri al ve başka yol dene.`,
  "tangle.dead-end": () => "Yol tıkandı. Geri al ve başka yol dene.",
  "tangle.score": ({ solved, rounds, undos, hints }) =>
    `${solved}/${rounds} · ${undos} geri alma · ${hints} ipucu`,
  "grid.empty": () => "Tabloda kare yok.",
  "grid.too-large": ({ width, height, limit }) =>
    `Tablo ${width} × ${height}; sınır ${limit} × ${limit}.`,
  "grid.ragged": () => "Tablonun satırları aynı uzunlukta değil.",
  "grid.bad-letter": ({ letter }) => `“${letter}” bir kareye konamaz.`,
  "rounds.none": () => "Oyunda hiç tur yok.",
  "rounds.too-many": ({ count, limit }) => `Oyunda ${count} tur var; sınır ${limit}.`,
  "answer.empty": () => "Cevap boş.",
  "answer.too-short": ({ least }) => `Cevap en az ${least} harfli olmalı.`,
  "answer.too-long": ({ letters, limit }) => `Cevap ${letters} harfli; sınır ${limit}.`,
  "answer.bad-letter": ({ letter }) => `“${letter}” bir kareye konamaz.`,
  "answer.repeats-line": ({ line }) => `Kelime ve sorusu ${line}. satırın tekrarı.`,
  "answer.twice-in-game": () => "Bu kelime oyunda başka bir soruyla zaten var.",
  "answer.repeats-entry": ({ entry }) => `Kelime ve sorusu ${entry}. maddenin tekrarı.`,
  "answer.starts-outside": ({ answer, column, row, width, height, slip }) =>
    `${answer}, sütun ${column}, satır ${row} konumunda, yani ${width} × ${height} tablonun dışında başlıyor.${advice(slip)}`,
  "answer.starts-wrong": ({ answer, column, row, found, first, slip }) =>
    `${answer}, sütun ${column}, satır ${row} konumunda başlıyor ama orada ${first} değil ${found} var.${advice(slip)}`,
  "answer.letter-missing": ({ answer, letter }) => `${answer} çizilemiyor: tabloda ${letter} yok.`,
  "answer.no-path": ({ answer, column, row, slip }) =>
    `${answer}, sütun ${column}, satır ${row} konumundan çapraz gitmeden çizilemiyor.${advice(slip)}`,
  "answer.search-gave-up": ({ answer, column, row, steps }) =>
    `${answer} için sütun ${column}, satır ${row} konumundan yapılan arama ${number(steps)} adım sonra durdu; yolu olup olmadığı belli değil.`,
  "generator.too-many-entries": ({ entries, limit }) =>
    `Listede ${number(entries)} madde var; sınır ${number(limit)}.`,
  "generator.no-fit": ({ width, height, fits }) =>
    `Kelimeler ${width} × ${height} tabloya sığmıyor; ${fits.width} × ${fits.height} yeter.`,
  "generator.no-filler": () => "Karelerden birine hangi harf konsa uygunsuz bir kelime çıkıyor.",
  "jumble.won": (end) => `“${end.solution}” çözüldü! ${effort(end)}.${scrambling(end)}`,
  "jumble.lost": (end) =>
    `Çözülemedi: ${effort(end)}. Kelime “${end.solution}” idi.${scrambling(end)}`,
  "jumble.score": (end) =>
    `${end.won ? `${end.attempts} hamle` : "çözülemedi"} · ${target(end) && `${target(end)} · `}${end.hints} ipucu`,
  "jumble.hint-letter": ({ letter, position }) =>
    `İpucu: önce ${position}. konumdaki “${letter}” harfini seç.`,
  "jumble.hint-step": ({ step, proved, operations }) =>
    `İpucu: ${OPERATIONS[step.op]}, ${step.i} ve ${step.j}. ${proved ? "En kısa yol" : "Bulunan en iyi yol"} ${operations} hamle.`,
  "jumble.other-word": ({ word }) =>
    `İyi buldun: “${word}” bir kelime ama burada gizli olan o değil.`,
  "jumble.no-hint": () => "Oyun bitti, ipucu yok.",
  "jumble.empty": () => "Anagram için en az bir harf gerekir.",
  "jumble.too-long": ({ letters, limit }) => `Kelime ${letters} harfli; Anagram sınırı ${limit}.`,
  "jumble.bad-letter": ({ letter }) => `“${letter}” bir Anagramda harf olamaz.`,
  "jumble.not-anagrams": ({ scrambled, solution, extraInScrambled, extraInSolution }) =>
    `“${scrambled}” ile “${solution}” aynı harflerden oluşmuyor. Farklı olanlar: ${and(extraInScrambled.concat(extraInSolution))}.`,
  "jumble.other-letters": ({ letters }) =>
    `“${letters}”, bulmacadaki kelimenin harflerinden oluşmuyor.`,
  "jumble.unscramblable": ({ word }) => `${word} oynanabilecek biçimde karıştırılamıyor.`,
  "jumble.no-words": () => "Anagram yapılacak kelime yok.",
  "jumble.cannot-scramble": ({ draws, maxLetters }) =>
    `${draws} denemede en çok ${maxLetters} harfli hiçbir kelime karıştırılamadı; iki farklı harfi olan bir kelime gerekiyor.`,
  "jumble.no-scramble": ({ word, par }) =>
    `${word === null ? "Bu kelimeler" : `“${word}”`} için kanıtlanmış hedefi en az ${par} olan bir karışım bulunamadı.`,
  "dictionary.no-short-word": ({ maxLetters, shortest }) =>
    `Sözlükte en çok ${maxLetters} harfli kelime yok; en kısası ${shortest} harfli.`,
  "set.empty": () => "Sette en az bir oyun olmalı.",
  "set.too-many-games": ({ games, limit }) => `Sette ${games} oyun var; sınır ${limit}.`,
  "set.too-many-words": ({ words, limit }) => `Sette ${words} kelime var; sınır ${limit}.`,
  "set.no-name": () => "Önce adını yaz.",
  "set.long-name": ({ limit }) => `Ad en çok ${limit} karakter olabilir.`,
  "set.run-misfit": () => "Kayıtlı ilerleme bu sete uymuyor.",
  "thread.found": ({ answer, wordsLeft }) => `${answer} bulundu. ${toGo(wordsLeft)}`,
  "thread.pulled": ({ thread, wordsLeft }) => `Evet, ip ${thread}! ${toGo(wordsLeft)}`,
  "thread.wrong-pull": ({ word, pullsLeft }) => `İp ${word} değil. ${pullsLeft} çekiş kaldı.`,
  "thread.hint": ({ place, clue, letter, row, column }) =>
    `İpucu: ${clue === null ? "ipin" : `${clue + 1}. cevabın`} ${place}. harfi, ${row + 1}. satır ${column + 1}. sütundaki ${letter}.`,
  "thread.won": ({ thread, hidden }) =>
    `Kazandın! ${thread} ipini ${hidden === 0 ? "en sonda" : `${hidden} kelime hâlâ gizliyken`} çektin.`,
  "thread.lost": ({ gaveUp, thread }) =>
    `${gaveUp ? "Pes ettin" : "Çekiş hakkın bitti"}. İp ${thread} idi.`,
  "thread.score": ({ won, hidden, hints, wrongPulls }) =>
    `${won ? `${hidden} kelime gizliyken çekildi` : "Çözülemedi"} · ${hints} ipucu · ${wrongPulls} yanlış çekiş`,
  "thread.too-short": () => "En az iki kare çiz.",
  "thread.bad-path": () => "Yol yukarı, aşağı ya da yana gider ve aynı kareden iki kez geçmez.",
  "thread.not-on-board": ({ word }) => `${word} tahtada çizilemiyor.`,
  "thread.not-an-answer": ({ word }) => `${word} hiçbir sorunun cevabı değil.`,
  "thread.already-found": ({ word }) => `${word} zaten bulundu.`,
  "thread.already-pulled": ({ word }) => `${word} zaten denendi, hakkın gitmedi.`,
  "thread.near-miss": ({ word }) =>
    `Az kaldı! ${word} kelimesini başka bir sonla dene. Hakkın gitmedi.`,
  "thread.clue-not-open": ({ clue }) => `${clue + 1}. soru açık değil.`,
  "thread.hint-too-soon": () => "İp için ipucu, ancak geriye yalnız o kalınca verilir.",
  "thread.all-marked": () => "Bütün kareler zaten işaretli. İşaretleri izle.",
  "thread.word-count": ({ fewest, most, count }) =>
    `İp oyununda ${fewest} ila ${most} sorulu kelime olmalı, ${count} olamaz.`,
  "thread.word-twice": ({ answer }) => `${answer} bu İp oyununda iki kez geçiyor.`,
  "thread.no-path": ({ answer }) => `${answer} çapraz gitmeden çizilemiyor.`,
  "thread.many-paths": ({ answer }) => `${answer} için tek yol olmalı ama tahtada birden çok var.`,
  "thread.spare-tile": ({ letter, column, row }) =>
    `Sütun ${column}, satır ${row} konumundaki ${letter} hiçbir kelimeye ait değil.`,
  "thread.is-the-thread": ({ answer }) => `${answer} ipin kendisi, bu yüzden sorusu olmaz.`,
  "thread.cannot-lay": ({ answer }) =>
    `Hiçbir tahtada ${answer} için tek yol çıkmıyor. Onu ya da onu içeren kelimeleri kaldır.`,
  "library.newer": ({ version }) => `Bu, ${version}. sürümden. ${UPDATE}`,
  "library.too-large": ({ megabytes }) => `Yedek ${megabytes} MB sınırını aşıyor.`,
  "library.cannot-open": ({ cause }) => `Liste açılamıyor. ${say(cause)}`,
  "library.not-a-code": () => "Bu bir set ya da sonuç kodu değil.",
  "backup.not-one": () => "Bu bir WordTangle liste yedeği değil.",
  "backup.list-skipped": ({ cause }) => `Bir liste atlandı. ${say(cause)}`,
  "backup.cut-short": ({ lists }) => `Dosya eksik. İçinde ${lists} liste olmalıydı.`,
  "file.problems": ({ file, problems }) =>
    problems.map((each) => `${file}${each.line ? `:${each.line}` : ""}: ${say(each)}`).join("\n"),
  "data.not-json": () => "Bu, eksiksiz bir JSON değil.",
  "data.not-ours": () => "Bunu WordTangle yazmamış.",
  "data.missing-field": ({ field }) => `${field} alanı eksik.`,
  "data.wrong-field": ({ field }) => `${field} alanının değeri geçersiz.`,
  "data.unknown-field": ({ field }) => `Bu sürüm ${field} alanını tanımıyor. ${UPDATE}`,
  "data.unknown-game": ({ kind }) => `Bu sürüm “${kind}” oyununu tanımıyor. ${UPDATE}`,
  "data.mark-pile": ({ limit }) => `Bir harfin üzerinde ${limit} işaretten fazlası olamaz.`,
  "save.too-large": ({ megabytes }) => `Oyun başına ${megabytes} MB sınırını aşıyor.`,
  "save.newer": ({ version }) => `${version}. sürümle kaydedilmiş. ${UPDATE}`,
  "save.unknown-move": ({ number }) => `${number}. hamle bu oyuna ait değil.`,
  "share.too-large": ({ megabytes }) => `Kod ${megabytes} MB sınırını aşıyor.`,
  "share.damaged": () => "Kod bozuk ya da eksik. Bağlantının tamamını yeniden kopyala.",
  "share.not-a-code": () => "Bu bir WordTangle bağlantısı ya da kodu değil.",
  "share.newer": ({ version }) => `Kod ${version}. sürümden. ${UPDATE}`,
  "share.unplayable": ({ cause }) => `Paylaşılan bulmaca oynanamıyor. ${say(cause)}`,
  "share.bad-address": () => "Uygulamanın adresi https:// ya da http:// ile başlamalı.",
  "share.no-slot": () => "Sayfada bulmaca için yer yok.",
  "daily.not-a-date": ({ text, example }) => `“${text}”, ${example} gibi bir tarih değil.`,
  "daily.too-early": ({ date, first }) => `${date} için bulmaca yok: ilki ${first} tarihli.`,
  "daily.not-out": ({ date }) => `${date} tarihli bulmaca henüz çıkmadı.`,
  "theme.unknown": ({ theme, themes }) => `“${theme}” diye bir tema yok. Temalar: ${and(themes)}.`,
  "game-file.only-comments": () => "Dosyada yalnızca yorumlar ve boş hücreler var.",
  "game-file.no-header": ({ found }) =>
    `4,3,2 gibi genişlik, yükseklik ve tur sayısı bekleniyordu ama “${found}” yazıyor.`,
  "game-file.header-too-small": ({ field, value }) => `${FIELDS[field]} ${value}; en az 1 olmalı.`,
  "game-file.header-too-large": ({ field, value, limit }) =>
    `${FIELDS[field]} ${value}; sınır ${limit}.`,
  "game-file.row-short": ({ letters, width }) =>
    `Bu satırda ${letters} harf var ama genişlik ${width}.`,
  "game-file.row-long": ({ letters, width }) =>
    `Bu satırda ${letters} harf var ama genişlik ${width}; fazlası yok sayıldı.`,
  "game-file.bad-tile": ({ column, codePoint }) =>
    `${column}. sütundaki ${codePoint} bir kareye konamaz.`,
  "game-file.grid-short": ({ rows, height }) =>
    `Tablo ${rows}. satırda bitiyor ama yükseklik ${height}.`,
  "game-file.bad-round": ({ found, height }) =>
    `Son ikisi tam sayı olmak üzere cevap,soru,sütun,satır bekleniyordu ama “${found}” yazıyor.${height ? ` Bu bir tablo satırıysa yükseklik ${height} değil.` : ""}`,
  "game-file.rounds-missing": ({ declared, found }) =>
    `İlk satırda ${declared} tur yazıyor ama dosyada ${found} tur var.`,
  "game-file.lines-ignored": ({ declared, lines }) =>
    `İlk satırda ${declared} tur yazıyor. Buradan sonraki ${lines} satır yok sayıldı.`,
  "game-file.title-too-long": ({ limit }) => `Başlık ${number(limit)} karakter sınırını aşıyor.`,
  "game-file.bad-word": ({ found }) => `Cevap,soru bekleniyordu ama “${found}” yazıyor.`,
  "game-file.stray-link": ({ link }) =>
    `“${link}” bağı bir cevap ve iki noktayla başlamadığı için yok sayıldı.`,
  "game-file.stray-phrase": ({ phrase }) =>
    `“${phrase}” ifadesi hiçbir cevaba uymadığı için yok sayıldı.`,
  "progress.not-saving": ({ cause }) =>
    `İlerlemen kaydedilmiyor ama oynamaya devam edebilirsin. ${say(cause)}`,
  "progress.save-skipped": ({ key, cause }) => `${key} kaydı duruyor ama atlandı. ${say(cause)}`,
  "progress.cannot-read": ({ cause }) => `İlerleme okunamıyor: ${say(cause)}`,
  "progress.cannot-store": ({ cause }) => `İlerleme kaydedilemiyor: ${say(cause)}`,
  "export.too-large": ({ megabytes }) =>
    `Oyunlar, içe aktarma sınırı olan ${megabytes} MB’lık dosyaya sığmıyor.`,
  "import.save-skipped": ({ cause }) => `Bu kayıt atlandı. ${say(cause)}`,
  "import.too-many-copies": ({ limit }) => `Bulmacası zaten ${limit} farklı kopya sınırına ulaştı.`,
  "import.too-many-problems": ({ limit }) => `${limit} hatalı satırdan sonra okuma durdu.`,
  "import.cut-short": ({ saves }) => `Dosya eksik. İçinde ${number(saves)} kayıt olmalıydı.`,
  "import.no-saves": () => "Dosyada okunabilen WordTangle kaydı yok.",
  "qr.too-long": ({ limit, bytes }) =>
    `QR koda ${number(limit)} bayt sığar, bu ise ${number(bytes)} bayt.`,
  "set.not-a-code": () => "Bu bir WordTangle setinin bağlantısı ya da kodu değil.",
  "set.newer": ({ version }) => `Bu, ${version}. sürümden. ${UPDATE}`,
  "set.other-run": () => "Kayıtlı ilerleme başka bir sete ait.",
  "result.damaged": () => "Bir sonuç kodu bozuk ya da eksik. Yeniden iste.",
  "result.newer": ({ version }) => `Bir sonuç kodu ${version}. sürümden. ${UPDATE}`,
  "result.foreign": ({ name }) => `“${name}” adlı öğrencinin sonucu başka bir sete ait.`,
  "result.too-much-text": ({ characters, codes }) =>
    `En çok ${number(characters)} karakter ve ${number(codes)} kod okunur.`,
  "text.too-large": ({ megabytes }) => `Dosya ${megabytes} MB sınırını aşıyor.`,
  "text.other-format": ({ format }) => `Bu ${FORMATS[format]}. CSV ya da düz metin olarak kaydet.`,
  "text.binary": () => "Bu metin değil, ikili bir dosya.",
  "text.damaged": () => "Dosya ikili ya da bozuk UTF-16 metni.",
  "text.empty": () => "Dosya boş.",
  "text.too-many-marks": ({ limit }) =>
    `Bu satırda bir harfin üzerinde ${limit} işaretten fazlası var.`,
  "list.other-format": ({ format }) => `Bu ${FORMATS[format]}; CSV ya da düz metin listesi değil.`,
  "list.too-many-entries": ({ limit }) => `Liste ${number(limit)} madde sınırını aşıyor.`,
  "list.no-words": ({ first }) =>
    `Listede kullanılabilir kelime yok.${first ? ` ${first.line}. satırda “${first.text}” yazıyor: ${say(first.cause)}` : ""}`,
  "list.no-such-column": ({ wanted, columns }) =>
    `“${wanted}” diye bir sütun yok. 1’den sayınca sütunlar: ${and(columns.map(columnName))}.`,
  "list.column-used-twice": ({ column }) =>
    `Sütun ${columnName(column)} hem cevapları hem soruları içeremez.`,
  "list.ambiguous-columns": ({ columns, hold }) =>
    `${and(columns.map(columnName))} sütunlarında ${hold === "words" ? "kelimeler" : "uzun ifadeler"} var; cevapların hangisinde olduğu belli değil.`,
  "list.wrong-encoding": ({ encoding }) => `Dosyanın kodlaması ${encoding} değil.`,
  "list.no-such-sheet": ({ wanted, sheets }) =>
    `“${wanted}” diye bir sayfa yok. Dosyadaki sayfalar: ${and(sheets) || "yok"}.`,
  "list.office-damaged": () => "Dosya bozuk ya da eksik. Açıp yeniden kaydet.",
  "list.office-unknown": () =>
    "Bu zip, okunabilen bir hesap tablosu ya da belge değil. Listeyi .xlsx, .ods, .docx ya da CSV olarak kaydet.",
  "list.office-locked": () =>
    "Bu eski ya da parolalı bir Excel veya Word dosyası. Parolasız .xlsx, .docx ya da CSV olarak kaydet.",
  "list.office-too-large": ({ megabytes }) => `Dosya açılınca ${megabytes} MB sınırını aşıyor.`,
  "list.row-empty": () => "Satırda cevap yok.",
  "list.row-comment": () => "“#” ile başlayan satır yorumdur.",
  "list.row-too-long": ({ limit }) => `Satır ${number(limit)} karakter sınırını aşıyor.`,
  "list.row-heading": () => "Satır başlığa benziyor.",
  "list.row-remark": () => "Satır maddeye değil, nota benziyor.",
  "list.row-above-header": () => "Satır, sütun adlarının üstünde.",
  "list.row-repeats-header": () => "Satır, sütun adlarını tekrarlıyor.",
  "list.row-total": () => "Satır, hesap tablosu toplamına benziyor.",
  "list.row-outside-table": () => "Paragraf tablonun dışında.",
  "list.answer-no-letters": () => "Cevapta harf yok.",
  "list.answer-has-sign": ({ sign }) => `Cevaptaki “${sign}” bir harf değil.`,
  "list.answer-garbled": () =>
    "Dosya kaydedilirken cevabın harfleri kaybolmuş. UTF-8 olarak kaydet.",
  "list.encoding": ({ encoding, sample }) => `Dosya ${encoding} kodlamasıyla okundu: “${sample}”.`,
  "list.language": () => "Cevaplar Türkçe kabul edildi: i harfi İ, ı harfi I olur.",
  "list.separator-missing": ({ separator }) => `“${separator}” ayırıcısı listede geçmiyor.`,
  "list.entries-split": ({ separator }) =>
    `Satırlar her “${separator}” işaretinde maddelere bölündü.`,
  "list.title": ({ line, text }) => `${line}. satır (“${text}”) başlık olarak okundu.`,
  "list.header": ({ line, text }) => `${line}. satır (“${text}”) sütun adları olarak okundu.`,
  "list.alternate-lines": () => "Her ikinci satır, öncekinin sorusu olarak okundu.",
  "list.side-by-side": () => "Her satırdan birkaç madde okundu.",
  "list.answer-column": ({ column, why }) =>
    `Cevaplar ${columnName(column)} numaralı sütundan alındı: ${REASONS[why]}.`,
  "list.clue-column": ({ column, why }) =>
    `Sorular ${columnName(column)} numaralı sütundan alındı: ${REASONS[why]}.`,
  "list.no-clue-column": () => "Sorular için hiçbir sütun kullanılmadı.",
  "list.on-sheet": ({ sheet, cause }) => `“${sheet}” sayfası: ${say(cause)}`,
  "list.some-folded": ({ line, text, word }) =>
    `Aksanlar kalkınca Ñ, N olur ve kelime değişebilir: ${line}. satırdaki “${text}”, ${word} oluyor.`,
  "list.some-shortened": ({ line, text, word, more }) =>
    `Parantezler ve alternatifler tabloya girmez: ${line}. satırdaki “${text}”, ${word} oluyor${more ? `; böyle ${more} madde daha var` : ""}.`,
  "clue-gives-answer": ({ word }) => `${word} kelimesinin sorusunda cevap geçiyor.`,
  "clue-empty": ({ word }) => `${word} kelimesinin sorusu yok.`,
  "clue-suggested": ({ word }) =>
    `${word} kelimesinin sorusu bir öneri. Kullanmadan önce kontrol et.`,
  "answer-shortened": ({ text, word }) =>
    `“${text}” ifadesinin bir kısmı tabloya girmiyor; tabloda ${word} var.`,
  "enye-folded": ({ text, word }) =>
    `Aksanlar kalkınca “${text}”, ${word} oluyor; bu başka bir kelime olabilir.`,
  "encoding-unsure": ({ candidates }) =>
    `Dosyanın kodlaması belli değil. ${or(candidates.map((each) => `${each.encoding} (“${each.sample}”)`))} olabilir; ilki kullanıldı.`,
  "language-unsure": () =>
    "Bazı cevaplar Türkçeye benziyor. Dili belirtmezsen hem i hem ı, I olur.",
  "separator-unsure": ({ split }) =>
    split
      ? "Her satır cevap ve soru olarak bölündü. Soru yoksa ayırıcı olmadığını belirt."
      : "Cevapların çoğu birkaç kelimelik. Satırlarda sorular da varsa ayırıcıyı belirt; boşluk da olabilir.",
  "letters-lost": ({ column }) =>
    `Dosya kaydedilirken ${columnName(column)} numaralı sütunun harfleri kaybolmuş. UTF-8 olarak kaydet.`,
  "numbers-unused": ({ column }) =>
    `${columnName(column)} numaralı sütunda sayılar var, sorular için kullanılmadı.`,
  "sheet-left-out": ({ sheet, cause }) =>
    `“${sheet}” alınmadı. ${cause ? say(cause) : "Kelime listesine benzemiyor."}`,
  "sheet.bad-versions": ({ most, versions }) =>
    `Grup sayısı 1 ile ${most} arasında bir tam sayı olmalı, ${versions} olamaz.`,
  "sheet.too-many": ({ sheets, limit }) =>
    `Bu kadar grupla ${number(sheets)} kâğıt çıkar; sınır ${number(limit)}.`,
  "sheet.bad-locale": ({ locale }) => `“${locale}”, tr ya da pt-BR gibi bir dil kodu değil.`,
  "sheet.no-wording": ({ locale, locales }) =>
    `“${locale}” dilinde çalışma kâğıdı yok, başlıklar İngilizce olacak. Mevcut diller: ${and(locales)}.`,
  "sheet.in-puzzle": ({ number, title, cause }) =>
    `${number ? `Bulmaca ${number}` : "Bulmaca"}${title && ` “${title}”`}: ${say(cause)}`,
  "sheet.link-too-long": ({ characters }) =>
    `Bağlantı ${number(characters)} karakter; taranamayacak kadar uzun olduğu için kâğıtta QR kod yok. Daha az kelime ya da daha kısa sorular kullan.`,
  "sheet.versions-repeat": () =>
    "Bu kelimeler az sayıda biçimde yerleşebiliyor, bu yüzden bazı gruplar birbirine benziyor.",
  "font.cannot-shape": ({ text }) => `Yazı tipi “${text}” metnini doğru dizemiyor.`,
  "font.missing-character": ({ character, place, number }) =>
    `Yazı tipinde “${character}” yok (${PLACES[place]}${number ? ` ${number}` : ""}).`,
  "create.no-word": () => "Bu sorunun kelimesi yok.",
  "create.word-is-link": () => "Bu bir kelime değil, bağlantı.",
  "create.no-hidden-word": () => "Haftasının ya da ünitesinin henüz gizli kelimesi yok.",
  "create.list-is-link": () =>
    "Bu bir kelime listesi değil, bağlantı. Aç, kelimeleri kopyala ve buraya yapıştır.",
  "create.list-is-backup": () => "Bu bir yedek. “Listelerim”i aç ve “Geri yükle”yi seç.",
  "create.clues-offline": () =>
    "Önerilen sorular henüz bu cihazda yok. İnternete bağlan ya da her kelimeye bir soru yaz.",
  "create.pdf-offline": () =>
    "İlk PDF’yi kaydetmek için internet gerekir. Bunun yerine “Yazdır”ı seç.",
  "create.repeats-word": ({ number }) => `Kelime ve sorusu, ${number}. kelimeyle aynı.`,
};

export const lessons: LessonWords = {
  tangle: {
    grid: ["KAT", "ERI", "MSU"],
    rounds: [
      { answer: "KAR", hint: "Kışın beyaz beyaz yağar", column: 0, row: 0 },
      { answer: "ARI", hint: "Bal yapar", column: 1, row: 0 },
    ],
  },
  jumble: {
    swap: {
      scrambled: "alme",
      solution: "elma",
      task: "Yerlerini değiştirmek için önce A’ya, sonra E’ye dokun.",
    },
    move: {
      scrambled: "ekalm",
      solution: "kalem",
      task: "Aşağıdan Taşı’yı seç, sonra E’ye ve L’ye dokun.",
    },
    bump: {
      scrambled: "vuçha",
      solution: "havuç",
      task: "Aşağıdan Döndür’ü seç, sonra H’ye ve V’ye dokun.",
    },
    sort: {
      scrambled: "otds",
      solution: "dost",
      task: "Aşağıdan Sırala’yı seç, sonra ilk ve son harfe dokun.",
    },
  },
  thread: {
    grid: ["ELZÜ", ".MÜ.", "NARU", ".SUY"],
    words: [
      { answer: "ELMA", clue: "Amasya’nın ünlü meyvesi", link: "elma suyu" },
      { answer: "ÜZÜM", clue: "Salkım salkım olur", link: "üzüm suyu" },
      { answer: "NAR", clue: "Çarşıda bir tane, evde bin tane", link: "nar suyu" },
    ],
    thread: "SUYU",
  },
};

export const sheet: Sheet = {
  example: ["K", "A", "R", "E"],
  worksheet: "Çalışma kâğıdı",
  answerKey: "Cevap anahtarı",
  name: "Adı soyadı",
  date: "Tarih",
  puzzleOf: "Bulmaca {number}/{total}",
  pageOf: "Sayfa {number}/{total}",
  version: "Grup {number}",
  wordBank: "Kelime havuzu",
  scanToPlay: "Okut ve oyna",
  tangleInstruction:
    "Soru numarasının olduğu kareden başla. Yukarı, aşağı, sola ya da sağa ilerle. Bir kelimede aynı kareyi iki kez kullanma.",
  threadInstruction:
    "Her cevabı tabloda çiz. Yukarı, aşağı, sola ya da sağa ilerle; bir kelimede aynı kareyi iki kez kullanma. Kelimeler kareleri paylaşır. Sorusu olmayan bir kelime daha gizli: hepsini bağlayan ip.",
  scrambleInstruction: "Harfleri sıraya koy ve cevabı kutulara yaz.",
  scrambleTitle: "Karışık harfler",
  thread: "İp",
  threadIs: "İp: {word}.",
  gridPart: "Bölüm {number}/{total}: satır {top}–{bottom}, sütun {left}–{right}",
  keyLegend: "Her yol siyah daireden başlar ve okları izler.",
  pathStart: "Başlangıç: satır {row}, sütun {column}",
  noPath: "Yol çizilmedi: arama yarıda kaldı.",
  tileStarts: {
    one: "{mark} karesinde başlayan soru: {clues}.",
    other: "{mark} karesinde başlayan sorular: {clues}.",
  },
  andMore: { one: "{title} ve {count} bulmaca daha", other: "{title} ve {count} bulmaca daha" },
};
