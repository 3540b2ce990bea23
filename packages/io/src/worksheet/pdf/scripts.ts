// Letters and marks of any script but those whose letters simply stand side by side.
const COMPLEX =
  /(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Armn}\p{sc=Geor}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}])[\p{L}\p{M}]|\u0640/u;
const JOINED =
  /[\p{sc=Arab}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Mong}\u0900-\u0dff\p{sc=Tibt}\p{sc=Mymr}\p{sc=Khmr}]/u;
const SHAPED_BY_FONTKIT = /[\p{sc=Arab}\p{sc=Hebr}]/u;

/** Whether the text has letters that may join, stack or change places. */
export const isComplex = (text: string): boolean => COMPLEX.test(text);

/** Whether it is spelt wrong unless the font has rules to join its letters. Indic scripts are. */
export const needsJoining = (text: string): boolean => JOINED.test(text);

/** Whether fontkit can be trusted with complex text, where HarfBuzz is not to be had. */
export const fontkitShapes = (text: string): boolean => SHAPED_BY_FONTKIT.test(text);
