import { qrPath } from "../qr/qr.ts";
import { type Mark, type Measure, type Page, type Paint, rounded, type TextMark } from "./page.ts";

/** The fonts that an SVG page asks for. A device adds its own for any other script. */
export const SVG_FONTS = '"Noto Sans", "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif';

const ANCHORS = { left: "start", middle: "middle", right: "end" } as const;
const WIDE = /[MW@%\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{Extended_Pictographic}]/u;

/** A generous guess at a line's width, for where there is no font to measure. */
export const estimateWidth: Measure = (text, bold) => {
  let ems = 0;
  for (const character of text.replace(/[\p{Mn}\p{Cf}]/gu, "")) {
    ems += WIDE.test(character) ? 1 : /\p{Ll}|[ .,]/u.test(character) ? 0.54 : 0.68;
  }
  return bold ? ems * 1.07 : ems;
};

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${typeof value === "number" ? rounded(value) : value}"`)
    .join("");
}

function colour(grey: number | undefined): string {
  if (grey === undefined) return "none";
  const level = Math.round(grey * 255).toString(16);
  return `#${level.padStart(2, "0").repeat(3)}`;
}

function painted({ fill, stroke, weight = 0.6 }: Paint): string {
  const outline = stroke !== undefined && { stroke: colour(stroke), "stroke-width": weight };
  return attributes({ fill: colour(fill), ...outline });
}

function textElement({ text, at: [x, y], anchor, direction, size, bold, grey }: TextMark): string {
  const look = attributes({
    x,
    y,
    "font-size": size,
    "font-weight": bold ? "bold" : undefined,
    "text-anchor": ANCHORS[anchor],
    fill: colour(grey),
  });
  // Viewers disagree on what `direction` does to the anchor, but not on an embedding.
  const shown = direction === "rtl" ? `&#x202b;${escaped(text)}&#x202c;` : escaped(text);
  return `<text${look}>${shown}</text>`;
}

function element(mark: Mark): string {
  switch (mark.kind) {
    case "text":
      return textElement(mark);
    case "path": {
      const points = mark.points.map((point) => point.map(rounded).join(",")).join(" ");
      return `<polyline points="${points}"${painted(mark.paint)}/>`;
    }
    case "box": {
      const [[x, y], [width, height]] = [mark.at, mark.size];
      return `<rect${attributes({ x, y, width, height, rx: mark.radius })}${painted(mark.paint)}/>`;
    }
    case "code": {
      const place = `translate(${mark.at.map(rounded).join(" ")}) scale(${rounded(mark.module)})`;
      return `<path transform="${place}" d="${qrPath(mark.matrix)}" fill="#000"/>`;
    }
  }
}

/**
 * A page as an SVG document with real text, on white. It has no script, style or outside
 * reference, so it can be put in a page under any content security policy.
 */
export function pageToSvg({ width, height, title, language, marks }: Page): string {
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    width: `${rounded(width)}pt`,
    height: `${rounded(height)}pt`,
    role: "img",
    "xml:lang": escaped(language),
    direction: "ltr",
    "font-family": escaped(SVG_FONTS),
    "text-rendering": "geometricPrecision",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  return [
    `<svg${root}>`,
    `<title>${escaped(title)}</title>`,
    `<rect${attributes({ width, height })} fill="#fff"/>`,
    ...marks.map(element),
    "</svg>\n",
  ].join("\n");
}
