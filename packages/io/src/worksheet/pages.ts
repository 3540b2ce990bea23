export { layOutWorksheets, type Worksheets } from "./lay-out.ts";
export { SHEET_LOCALES } from "./locales/locales.ts";
export type { SheetWording } from "./locales/wording.ts";
export type { PuzzleName, SheetMessages } from "./messages.ts";
export { MOST_VERSIONS, type SheetOptions } from "./options.ts";
export type {
  BoxMark,
  CodeMark,
  Mark,
  Measure,
  Page,
  Paint,
  PathMark,
  Point,
  TextDirection,
  TextMark,
} from "./page.ts";
export { layOutPicture, type PictureOptions } from "./picture.ts";
export { pageToSvg, SVG_FONTS } from "./svg.ts";
