import { nameKey } from "./header-words.ts";

/** One to twenty, then the tens, as far as each goes, in lower case and without accents. */
const COUNTING: readonly string[] = [
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety",
  "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis " +
    "diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta setenta ochenta",
  "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize " +
    "dixsept dixhuit dixneuf vingt trente quarante cinquante soixante",
  "eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn " +
    "sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig funfzig sechzig siebzig achtzig",
  "uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici",
  "um dois tres quatro cinco seis sete oito nove dez onze doze treze",
  "een twee drie vier vijf zes zeven acht negen tien elf twaalf",
  "jeden dwa trzy cztery piec szesc siedem osiem dziewiec dziesiec",
  "bir iki uc dort bes altı yedi sekiz dokuz on",
  "один два три четыре пять шесть семь восемь девять десять",
  "いち に さん よん ご ろく なな はち きゅう じゅう",
];

/** Whether a word is this number's name in a language that schools often teach. */
export function isNameOf(word: string, number: number): boolean {
  const place = number > 20 ? 17 + number / 10 : number - 1;
  const key = nameKey(word).replaceAll(" ", "");
  return COUNTING.some((names) => names.split(" ")[place] === key);
}
