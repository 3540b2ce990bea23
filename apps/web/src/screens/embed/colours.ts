import "./embed.css";

type Rgb = readonly number[];

const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];
/** The lightest of the dark theme's backgrounds, and the darkest of the light theme's. */
const [DARK_PAGE, LIGHT_PAGE] = [
  [49, 32, 74],
  [239, 232, 243],
];
/** WCAG's least contrast for text. */
const READABLE = 4.5;

function luminance(colour: Rgb): number {
  const [red, green, blue] = colour.map((part) =>
    part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((part, at) => Math.round(part + (to[at]! - part) * share));

/** The colour, moved towards black or white only as far as it must be to pass a test. */
function nudged(colour: Rgb, towards: Rgb, passes: (colour: Rgb) => boolean): Rgb {
  let share = 0;
  while (share < 1 && !passes(mix(colour, towards, share))) share += 1 / 32;
  return mix(colour, towards, share);
}

/** Any CSS colour, as the browser reads it. */
function parse(text: string): Rgb | undefined {
  if (!CSS.supports("color", text)) return;
  const pen = document.createElement("canvas").getContext("2d")!;
  pen.fillStyle = text;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return alpha ? [red!, green!, blue!] : undefined;
}

/** Takes on a host's colours, each adjusted if text on it or in it would be hard to read. */
export function applyColours(asked: { theme: string; accent: string; background: string }): void {
  const { dataset, style } = document.documentElement;
  const set = (name: string, colour: Rgb): void => style.setProperty(name, `rgb(${colour})`);
  const [accent, background] = [parse(asked.accent), parse(asked.background)];
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = background
    ? contrast(background, WHITE) > contrast(background, BLACK)
    : asked.theme === "dark" || (asked.theme === "auto" && deviceIsDark);
  const [paper, ink, limit] = isDark ? [BLACK, WHITE, DARK_PAGE] : [WHITE, BLACK, LIGHT_PAGE];
  dataset.scheme = isDark ? "dark" : "light";
  if (background) {
    const page = nudged(background, paper, (each) => contrast(each, ink) >= contrast(limit, ink));
    set("--host-page", page);
    set("--host-surface", mix(page, paper, 0.4));
    set("--host-line", mix(page, ink, 0.15));
    dataset.background = "";
  }
  if (accent) {
    // Tiles have white letters in every theme.
    const tile = nudged(accent, BLACK, (colour) => contrast(colour, WHITE) >= READABLE);
    set("--host-tile", tile);
    set("--host-deep", mix(tile, BLACK, 0.25));
    set("--host-edge", mix(tile, isDark ? WHITE : BLACK, 0.35));
    set(
      "--host-accent",
      nudged(accent, ink, (colour) => contrast(colour, limit) >= READABLE),
    );
    dataset.accent = "";
  }
}
