type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default" | "name" | "voiceURI">;

/** Android still uses some codes that were withdrawn, and Hong Kong's Chinese voices speak Cantonese. */
const RENAMED: Readonly<Record<string, string>> = { iw: "he", in: "id", no: "nb", "zh-hk": "yue" };

// The Web Speech API says nothing of a voice's quality, so these go by its name and address.
/** Apple's joke voices, and eSpeak's variants such as "English+Demonic". */
const NOVELTY =
  /\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox)\b|\w\+\w|\)\+/i;
/** Apple's oldest voices, which serve only where a language has no other. */
const ROBOTIC =
  /\b(eloquence|eddy|flo|fred|grandma|grandpa|junior|kathy|ralph|reed|rocko|sandy|shelley)\b/i;
const BEST = /premium|natural|neural/i;
const GOOD = /enhanced/i;
const POOR = /super-compact/i;

const labelOf = ({ name, voiceURI }: Voice): string => `${name} ${voiceURI}`;

function partsOf(tag: string): [language: string, rest: string] {
  // Android writes `es_ES`.
  const [language = "", ...rest] = tag.toLowerCase().split(/[-_]/);
  return [RENAMED[`${language}-${rest[0]}`] ?? RENAMED[language] ?? language, rest.join("-")];
}

/** Where a language is most spoken, such as `es` for Spanish. */
function homeOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().region?.toLowerCase();
  } catch {
    // A puzzle may have a tag that Intl refuses.
    return undefined;
  }
}

/** Whether a voice may be used at all. One that is not on the device sends its text to a server. */
export function isUsable(voice: Voice): boolean {
  return voice.localService && !NOVELTY.test(labelOf(voice));
}

/** The best usable voice of a language. Another language's would teach a wrong pronunciation. */
export function voiceFor<V extends Voice>(voices: readonly V[], tag: string): V | undefined {
  const [[language, region], home] = [partsOf(tag), homeOf(tag)];
  // Each narrows the choice, unless no voice would be left. WebKit calls every voice the default.
  const wishes: ((voice: V) => boolean)[] = [
    (voice) => !ROBOTIC.test(labelOf(voice)),
    (voice) => region !== "" && partsOf(voice.lang)[1] === region,
    (voice) => BEST.test(labelOf(voice)),
    (voice) => GOOD.test(labelOf(voice)),
    (voice) => voice.default,
    (voice) => partsOf(voice.lang)[1] === home,
    (voice) => !POOR.test(labelOf(voice)),
  ];
  let left = voices.filter((voice) => isUsable(voice) && partsOf(voice.lang)[0] === language);
  for (const wish of wishes) if (left.some(wish)) left = left.filter(wish);
  return left[0];
}
