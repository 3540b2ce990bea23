import { expect, it } from "vitest";
import { xlsxOf } from "../../test/office-files.ts";
import { readWordList } from "./index.ts";

it.each([
  "Pregunta;Respuesta 1;Respuesta 2;Respuesta(s) correcta(s)\nIt purrs a lot;emu;cat;2\nIt barks at night;dog;owl;1 2",
  "Frage;Falsche Antwort;Richtige Antwort\nIt purrs a lot;emu;cat\nIt barks at night;owl;dog",
  "Question,A,B,CorrectAnswer\nIt purrs a lot,emu,cat,(b)\nIt barks at night,dog,owl,A. dog",
  "It purrs a lot,emu,cat,owl,2,30\nIt barks at night,hen,rat,dog,3,30",
  '[{"question": "It purrs a lot", "options": ["emu", "cat"], "answer": "B"}, {"question": "It barks at night", "options": ["dog", "owl"], "answer": "A"}]',
  '{"words": ["cat", "dog"], "clues": ["It purrs a lot", "It barks at night"]}',
  "title: Pets\nauthor: Jo\nwords:\n  cat: It purrs a lot\n  dog: It barks at night",
  "- {word: cat, clue: It purrs a lot}\n- {word: dog, clue: It barks at night}",
  "<table><caption>Pets</caption><tr><td>cat<td>It purrs a lot<tr><td>dog<td>It barks at night</table>",
  '+++\ntitle = "Pets"\ndraft = false\n+++\n- cat: It purrs a lot\n- dog: It barks at night',
  "Sun is hot.{T}\n\n::a\\: b::[html]<p>It purrs a lot</p>{=cat}\n\nIt barks at night{~%-50%emu ~%50%dog}",
  "Pet words: cat - It purrs a lot; dog - It barks at night",
  "Word;Clue\ncat;It purrs a lot\nWORD;CLUE\ndog;It barks at night",
  "cat,<I>It purrs a lot</I>\ndog,It&#32;barks at night",
])("reads the two pets in %j", async (text) => {
  const { entries } = await readWordList(text);
  expect(entries.map(({ text, clue }) => `${text}=${clue}`)).toEqual([
    "cat=It purrs a lot",
    "dog=It barks at night",
  ]);
});

it.each([
  "意味;読み;漢字\nmountain;やま;山\nschool;がっこう;学校",
  "山　やま　mountain\n学校　がっこう　school",
])("finds the reading in %j", async (text) => {
  const { entries } = await readWordList(text);
  expect(entries[0]).toMatchObject({ text: "山", reading: "やま", clue: "mountain" });
});

it("shows a currency that is written with its locale", async () => {
  const styles =
    '<s><numFmts><numFmt numFmtId="164" formatCode="[$€-407]0.00"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs></s>';
  const row = '<row><c t="inlineStr"><is><t>fare</t></is></c><c s="1"><v>5</v></c></row>';
  const list = await readWordList(xlsxOf(row, { "xl/styles.xml": styles }), { clueColumn: 2 });
  expect(list.entries).toMatchObject([{ clue: "€5.00" }]);
});

it("does not ask about a question in a long list of words", async () => {
  const lines = Array.from({ length: 120 }, () => "mesa\ttable");
  const text = lines.with(60, "¿A qué hora abre?\tWhen does it open?").join("\n");
  expect((await readWordList(text, { answerColumn: 1 })).warnings).toEqual([]);
});
