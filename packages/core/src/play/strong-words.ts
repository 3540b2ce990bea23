import { plainLetter } from "../grid/typing.ts";

/**
 * Model-labelled: the slurs and strong obscenities among io's rude words. They are kept here, and
 * few, because every board needs them. A word that holds one of these needs no entry of its own.
 */
const STRONG = `arsehole asshole bastard beaner bitch blowjob bohunk bollock boong carpetmuncher
chinaman chink clit cock coolie coon cum cunt dago darkie darky dick dildo dyke fag fuc fudgepacker
fuk ginzo golliwog gook greaseball gyppo halfbreed handjob haole heeb hindoo homo honkey honkie
honky hymie injun jap jewess jigaboo jiggaboo jiggerboo jism jizz kaffir kafir kike kkk kunt lesbo
lezzie lubra milf minge mong mongoloid mulatto nambla nazi negress negro nigga nigger paedo paki
peckerwood pedo phuck picaninny piccaninny pickaninny pikey piss polack poof porn prick pthc pussies
pussy raghead rape raping rapist redskin retard sambo shemale shiksa shit shylock slanteye slut
spastic spaz spic spik squaw tard tits titties titty towelhead tranny twat wank wetback whitey whore
wog wop yid
bollera cabron chingada chingar gilipollas joder marica maricon mierda pendeja pendejo puta puto
bougnoule connard connasse encule gouine merde negre niquer pouffiasse pute salope
arschloch fick fotze hure kampflesbe kanake neger nutte scheisse schlampe schwuchtel wichser
boceta buceta caralho foda foder merda paneleiro porra viado
arrusa arruso cazzo coglione culattone fanculo frocio froscio minchia puttana recchione stronzo
terrone troia
блядь блять ебал ебать жид залупа мудак пидор пизда пиздец сука хохол хуй чурка шлюха
γαμησου γαμω καριολα μαλακας μουνι πουστη πουτανα πουτσα`;

/** Model-labelled: parts of everyday words that hold a strong one, and are left readable. */
const INNOCENT = `accum acumen ircum cumber cumin cumul docum incumb scum succumb talcum
acock cockat cocker cockl cockney cockpit cockroach cocktail lecock rcock cocoon raccoon racoon tycoon
among monger mongol mongoose mongrel dickens pedago homog homon homoph homosex sophomo injunc japan
japon pedomet torpedo spoof prickl crape drape grape erape parapet trapez craping draping therapist
aspic nspic espic uspic spice spici spicy spike spiky squawk ustard leotard stardom stardust tardy
tarde tardi swank saltwat stwatch twope mputa mpute mputo eputa epute iputa sputa spute fickle
traffick brochure жидк ожид барсука`;

/** Stands for each letter of a strong word. */
export const MASK = "•";

const fold = (text: string): string => plainLetter(text).toUpperCase();
const listOf = (words: string): readonly string[] => fold(words).split(/\s/);

/** In capitals, without accents. */
export const STRONG_WORDS: readonly string[] = /* @__PURE__ */ listOf(STRONG);
const INNOCENT_PARTS = /* @__PURE__ */ listOf(INNOCENT);

/**
 * The letters, with `MASK` for each one of a strong word. A strong word stays where it is spelt as
 * part of one of the `answers`, or of an everyday word such as GRAPE.
 */
export function maskLetters(letters: readonly string[], answers: readonly string[] = []): string[] {
  const folded = letters.map(fold);
  const text = folded.join("");
  const found = STRONG_WORDS.filter((word) => text.includes(word));
  if (found.length === 0) return [...letters];

  const excuses = [...INNOCENT_PARTS, ...answers.map(fold)];
  const isHidden = new Array<boolean>(text.length).fill(false);
  for (const word of found) {
    for (let from = text.indexOf(word); from >= 0; from = text.indexOf(word, from + 1)) {
      const to = from + word.length;
      const covers = (excuse: string): boolean =>
        text.slice(Math.max(0, to - excuse.length), from + excuse.length).includes(excuse);
      if (!excuses.some(covers)) isHidden.fill(true, from, to);
    }
  }
  let at = 0;
  return letters.map((letter, index) => {
    const shown = isHidden[at] ? MASK : letter;
    at += folded[index]!.length;
    return shown;
  });
}

/** `maskLetters` for text, such as what a player typed. */
export function maskStrong(text: string, answers: readonly string[] = []): string {
  return maskLetters([...text], answers).join("");
}
