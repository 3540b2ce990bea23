import { isatty } from "node:tty";
import picocolors from "picocolors";

type Paint = (text: string) => string;

const { NO_COLOR, TERM, COLORTERM = "" } = process.env;
const coloured = !NO_COLOR && TERM !== "dumb" && isatty(1);
const trueColour = /truecolor|24bit/.test(COLORTERM);

// Each colour in 24 bits, and its nearest in the palette of 256.
const PURPLE = trueColour ? "2;69;0;132" : "5;54";
const GOLD = trueColour ? "2;203;182;119" : "5;180";
const LILAC = trueColour ? "2;168;132;204" : "5;140";
const NIGHT = trueColour ? "2;14;6;25" : "5;233";
const EMBER = trueColour ? "2;122;67;26" : "5;94";
const FLAME = trueColour ? "2;255;217;138" : "5;222";
const SHADOW = trueColour ? "2;72;56;98" : "5;239";
const WHITE = "5;231";

function filled(ink: string, ground: string, bold = false): Paint {
  const codes = `${bold ? "1;" : ""}38;${ink};48;${ground}`;
  return coloured ? (text) => `\x1b[${codes}m${text}\x1b[0m` : String;
}

const { bold, dim, green, red, yellow } = picocolors.createColors(coloured);

/** Colour only ever repeats what a mark or a word already says. */
export const paint: Record<
  | "tile"
  | "cursor"
  | "faint"
  | "lit"
  | "link"
  | "dark"
  | "dusk"
  | "glow"
  | "flame"
  | "spark"
  | "right"
  | "wrong"
  | "code"
  | "bold"
  | "dim"
  | "green"
  | "red"
  | "yellow",
  Paint
> = {
  tile: filled(WHITE, PURPLE),
  cursor: filled(PURPLE, WHITE, true),
  faint: filled(LILAC, PURPLE),
  lit: filled(PURPLE, GOLD, true),
  link: filled(GOLD, PURPLE, true),
  dark: filled(SHADOW, NIGHT),
  dusk: filled(LILAC, NIGHT),
  glow: filled(WHITE, EMBER, true),
  flame: filled(NIGHT, FLAME, true),
  spark: filled(FLAME, NIGHT, true),
  right: filled(WHITE, "5;28", true),
  wrong: filled(WHITE, "5;124", true),
  code: filled(WHITE, "5;16"),
  bold,
  dim,
  green,
  red,
  yellow,
};
