import { detectAll, type IDetectedMap } from "../../generated/jschardet.js";

/** The encodings that are looked for: the detector's name for each, and then `TextDecoder`'s. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    [1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => [
      `Windows-${page}`,
      `windows-${page}`,
    ]),
  ),
  CP874: "windows-874",
  MacRoman: "macintosh",
  "ISO-8859-2": "iso-8859-2",
  "koi8-u": "koi8-u",
  IBM866: "ibm866",
  CP932: "shift_jis",
  "EUC-JP": "euc-jp",
  GB18030: "gbk",
  Big5: "big5",
  CP949: "euc-kr",
};

/** Most lists are Western, so that page wins a close call. Otherwise "niño" reads as "nińo". */
const weightOf = ({ encoding, confidence }: IDetectedMap): number =>
  confidence * (encoding === "Windows-1252" ? 1.25 : 1);

/** The legacy encodings that some bytes could be in, the likeliest first. */
export function likelyEncodings(bytes: Uint8Array): string[] {
  const found = detectAll(bytes, { detectEncodings: Object.keys(ENCODINGS), minimumThreshold: 0 });
  const ranked = found
    .sort((a, b) => weightOf(b) - weightOf(a))
    .flatMap(({ encoding }) => ENCODINGS[encoding ?? ""] ?? []);
  // In a few words it finds too little of some scripts to rank them at all.
  return [...new Set([...ranked, "windows-1252", ...Object.values(ENCODINGS)])];
}
