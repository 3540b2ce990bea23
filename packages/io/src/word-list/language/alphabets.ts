/** How a language is spelled, as far as that tells it from others, and one encoding from another. */
export interface Alphabet {
  /** Its letters beyond a to z, in lower case, roughly the commonest first. */
  readonly letters: string;
  /** What its words seldom or never do. */
  readonly unlikely?: RegExp;
  /** How much less likely its lists are than those of a language with the same bytes, in bits. */
  readonly rarity?: number;
}

const ROMANCE = /[kw]/g;
/** French and its loans have è before a consonant and then e or u, or in a last ès. Č has its byte. */
const STRAY_GRAVE = "^è(?!re)|[aeo]è(?![lmt])|è(?![b-df-hj-np-tvxz]{1,3}[eu]|s$|$)";
const CYRILLIC =
  /^[ьъы]|[аеиоуыэюяії][ьъы]|[^аеёиоуыэюяіїєъь]{4}|^[^аеёиоуыэюяіїєъ]{2,}$|[аеиоуыэюя]{3}|[^аеёиоуыэюяії]й|[жшчщ][ыяю]|^й[^оа]/g;

/** By language tag. */
export const ALPHABETS: Readonly<Record<string, Alphabet>> = {
  es: { letters: "óíáñéúü", unlikely: /[kw]|ñ(?![aeiouáéíóú])|[áéíóú].*[áéíóú]|úu/g },
  fr: {
    letters: "éèàêçôîâœûùïëü",
    unlikely: new RegExp(`[kw]|${STRAY_GRAVE}|[èêç]$|ù.|ç[^aouû]|œ(?![uidtc])`, "g"),
  },
  de: { letters: "üäöß", unlikely: /^ß/g },
  pt: { letters: "ãçéáíóêõúâôà", unlikely: /[kw]|ç[^aouãõáú]|õ[^e]|úu|ã[^oes]/g },
  it: { letters: "àèùòìé", unlikely: /[kw]|[àèùòì].|[ae]è/g },
  ca: { letters: "àéóèíòçúïü", unlikely: /[kw]|úu|è[aeo]/g, rarity: 2 },
  nl: { letters: "ëéïèöü", unlikely: new RegExp(`${STRAY_GRAVE}|[^h]è$`, "g") },
  sv: { letters: "äåöé" },
  da: { letters: "åøæé", unlikely: /[cwz]|[åøæ][aioy]/g },
  fi: { letters: "äö" },
  is: { letters: "ðáíþóæéúöý", unlikely: /^ð|[cwz]|.þ|ý.*ý|..ý$/g, rarity: 6 },
  pl: { letters: "łęążóśćńź", unlikely: /^[ąęń]|[ńćśź][aeiouy]|v/g },
  cs: { letters: "íáěéřžýčšůúňťďó", unlikely: /^[ěů]|w/g },
  sk: { letters: "áíýčžéšúťľôňďäóĺŕ", unlikely: /[ĺŕ]$|w/g },
  hu: { letters: "éáöóőíüúű" },
  hr: { letters: "čšžćđ" },
  ro: { letters: "ăîșțâşţ", unlikely: ROMANCE },
  tr: { letters: "ıüşçğöâî", unlikely: /^ğ|[qwx]/g },
  az: { letters: "əıüşçğö" },
  lt: { letters: "ėšųįžąūčę" },
  lv: { letters: "āēīšūņļžķčģ" },
  et: { letters: "äõüöšž", unlikely: /[cqwxy]/g, rarity: 3 },
  ru: { letters: "оаеинтрслквмпдуябызьгчйхжшцюёщфэъ", unlikely: CYRILLIC },
  uk: { letters: "оаниірвтеклсудмпязьбгчйхцжшюїєщфґ", unlikely: CYRILLIC },
  sr: { letters: "аиоенрстјвкудлмпгзбчшцћжњљхђфџ", unlikely: CYRILLIC },
  el: {
    letters: "αοτιενρσκπμλςηυάίόέήγδωχύθφβώξζψϊϋΐ",
    unlikely:
      /ς.|σ$|[άίόέήύώ].*[άίόέήύώ]|^[^άίόέήύώ]{5,}$|[^αοιεηυωάίόέήύώςνρ]$|[^αοιεηυωάίόέήύώϊ]{4}/g,
  },
  he: { letters: "יוהלרתמאבשנםעדחקפכןסגצטזףךץ", unlikely: /[ךםןףץ].|[כמנצ]$/g },
  ar: { letters: "اليمرونبتةدعسفقكحهجشأطصخزىضغثإذءئظآؤ", unlikely: /[ةى].|^[ةىءئؤ]/g },
  fa: { letters: "ایرندمهوتبسلشکزفگعخقجآپحچصطغضژثذظيك" },
  th: {
    letters: "านรอกเงมย่วล้ดทสตะิบปคัหีแพขจไชุูใืโ็์ำึถผศซณธษญภฟฉฝ๊ฐ๋ฮ",
    unlikely: /^[\p{M}ะาำ]|[เแโใไ]$/gu,
  },
};
