import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { cafe } from "../../test/stores.ts";
import { decodeShareCode, encodeShareCode, shareLink, singlePage } from "../index.ts";
import { fingerprint } from "../text/fingerprint.ts";

const code = encodeShareCode(cafe(3));
const jumble = {
  kind: "jumble",
  rules: "sort",
  solution: "tower",
  scrambled: "rotew",
  transformations: 2,
  par: 2,
  clue: "Keep",
} as const;

function sealed(bytes: Uint8Array): string {
  const body = `w1-${Buffer.from(bytes).toString("base64url")}`;
  return body + fingerprint(body).slice(0, 7);
}

test("a code carries the whole puzzle and its budget, and shows no answer", () => {
  expect(decodeShareCode(code)).toEqual(cafe(3));
  expect(code).toMatch(/^w1-[\w-]+[a-z0-9]$/);
  expect(code + Buffer.from(code.slice(3), "base64url")).not.toMatch(/ROW|oars/);
});

test("a Jumble's par is not taken from the sender", () => {
  expect(decodeShareCode(encodeShareCode(jumble))).toEqual({ ...jumble, par: null });
  expect(decodeShareCode(sealed(deflateSync(strToU8(JSON.stringify(jumble))))).par).toBeNull();
});

test("a link opens however a mail program has dressed it", () => {
  const link = shareLink(cafe(3), "https://example.org/games/#/create");
  expect(link).toBe(`https://example.org/games/#/p/${code}`);
  for (const text of [
    `<${link}>.`,
    link.replace("#", "%23"),
    link.replace(/.{60}/g, "$&\r\n"),
    `"${code}"`,
  ]) {
    expect(decodeShareCode(text)).toEqual(cafe(3));
  }
  expect(() => shareLink(cafe(), "example.org")).toThrow("must start with https://");
});

test("every changed or missing character is noticed", () => {
  for (let at = 3; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === "A" ? "B" : "A") + code.slice(at + 1);
    expect(() => decodeShareCode(changed)).toThrow("damaged");
    expect(() => decodeShareCode(code.slice(0, at))).toThrow("damaged");
  }
});

test.each([
  ["hello", "not a WordTangle share link"],
  [code.replace("w1", "w4"), "version 4; update"],
  [sealed(Uint8Array.of(255, 255, 255)), "damaged"],
  [sealed(deflateSync(new Uint8Array(5_000_000))), "limit of 1 MB"],
  ["w1-".padEnd(3_000_000, "A"), "limit of 1 MB"],
  [encodeShareCode({ ...cafe(), grid: [[..."CAKE"]] }), "cannot be played. CAFÉ cannot be traced"],
  [encodeShareCode({ ...cafe(), title: "x".repeat(1001) }), "limit is 1000"],
  [encodeShareCode({ ...jumble, scrambled: "rotex" }), "not anagrams"],
])("bad code %# gets a clear message", (text, message) => {
  expect(() => decodeShareCode(text)).toThrow(message);
});

test("a puzzle too large to open is not given a code", () => {
  const rounds = Array(500).fill({ ...cafe().rounds[0], hint: "🙂".repeat(1000) });
  expect(() => encodeShareCode({ ...cafe(), rounds })).toThrow("limit of 1 MB");
});

test("a single page holds the code and none of the author's text", () => {
  const puzzle = { ...cafe(), title: "</script>$&" };
  const page = singlePage(puzzle, '<head><meta name="wordtangle-puzzle" content=""></head>');
  expect(page).not.toContain("script");
  expect(decodeShareCode(/content="(.*)"/.exec(page)[1])).toEqual(puzzle);
  expect(() => singlePage(puzzle, "<p>")).toThrow("no slot");
});
