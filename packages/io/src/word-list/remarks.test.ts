import { expect, it } from "vitest";
import { brief } from "../../test/word-lists.ts";

it.each([
  ["cat\ndog\nemu\n\nTest on Friday", "CAT DOG EMU"],
  ["cat\ndog\nemu\nowl\n\nTest on Friday\nBring your reading books", "CAT DOG EMU OWL"],
  ["Hund\nKatze\nMaus\n\nBitte bis Freitag alle lernen", "HUND KATZE MAUS"],
  ["قلم\nباب\nبيت\n\nالاختبار يوم الخميس في الصف", "قلم باب بيت"],
])("leaves out the note beneath %j", (text, words) => {
  expect(brief(text).join(" ")).toBe(words);
});

it.each([
  ["among the words", "cat\ndog\nNew York City\nemu"],
  ["in a double-spaced list", "cat\n\ndog\n\nNew York City\n\nemu"],
  ["under a heading", "Week 1\ncat\ndog\nemu\nWeek 2\n\nNew York City"],
  ["in a list with capitals", "Paris\nRome\nOslo\n\nNew York City"],
  ["in lower case", "cat\ndog\nemu\n\nnew york city"],
  ["with a clue", "cat - pet\ndog - friend\nemu - bird\n\nNew York City - Big Apple"],
])("keeps a phrase %s", (_, text) => {
  expect(brief(text).join(" ")).toContain("NEWYORKCITY");
});

it("takes a name with no clue for an answer under a title, and for a heading when set apart", () => {
  const [top, rest] = [
    "Places,\nWord,Clue\nport,For ships\nbay,Inlet\n",
    "France,\nhill,High\nlake,Wet",
  ];
  expect(brief(top + rest)).toContain("FRANCE");
  expect(brief(`${top}\n${rest}`)).not.toContain("FRANCE");
});
