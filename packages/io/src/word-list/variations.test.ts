import { expect, it } from "vitest";
import { docxOf, xlsxOf } from "../../test/office-files.ts";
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
  "fin;swe\ncat;It purrs a lot\ndog;It barks at night",
  "de_AT;sw\ncat;It purrs a lot\ndog;It barks at night",
  "cat;It [b]purrs[/b] a lot\ndog;[color=red]It barks[/color] at night",
  "It purrs a lot {=cat}\nIt barks at night {\n=dog\n}",
  '{"one": {"term": "cat", "clue": "It purrs a lot"}, "two": {"term": "dog", "clue": "It barks at night"}}',
  "<table><tr><td>cat<td><table><tr><td>It purrs a lot</table><tr><td>dog<td>It barks at night</table>",
  "1.\tcat\tIt purrs a lot\n2.\tdog\t\tIt barks at night",
  "Pets\n\n1. It purrs a lot\n2. It barks at night\n\nANSWERS\n1. cat\n2. dog",
  "Pets\nLearn\nTest\nTerms in this set (2)\ncat\nIt purrs a lot\ndog\nIt barks at night",
  "Skip to main content\nPets\nTerms in this set (2)\ncat\nIt purrs a lot\ndog\nIt barks at night\n\nAbout us\nPrivacy",
  "<main><p>cat: It purrs a lot<p>dog: It barks at night</p></main><aside><li>Birds</aside>",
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

it('reads "und" as a word, though it is also a language code', async () => {
  const { entries } = await readWordList("und,and\noder,or\nHund,dog\nKatze,cat");
  expect(entries.map(({ text }) => text)).toEqual(["und", "oder", "Hund", "Katze"]);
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

it.each([
  ['1. "Hund, der","dog, hound"\n2. "Kuh, die",cow', { text: "Hund, der", clue: "dog, hound" }],
  ["学校 xuéxiào school\n山 shān mountain", { text: "学校", clue: "school" }],
  ["山 shān mountain\n学校 xuéxiào school", { reading: "shān", clue: "mountain" }],
  ["你好 - nǐ hǎo\n老师 - lǎo shī", { clue: "nǐ hǎo" }],
  ["小学 école primaire\n老师 professeur", { clue: "école primaire" }],
  ["cat;kat\nhorse;paard", { text: "cat" }],
  [
    "kuu\tmoon\tsky\njoki\triver\tland\ntähti\tstar\tsky\nsuo\tbog\tland",
    { text: "kuu", clue: "moon" },
  ],
  ["\to\tcat – purrs\n\to\tdog – barks\n\to\towl – hoots", { text: "cat", clue: "purrs" }],
  [
    "Hello all,\n\nHere are the words for Friday:\n\ncat - dog - owl - hen - emu\n\nThanks,\nJo",
    { text: "cat", clue: "" },
  ],
  [
    "cat – a small furry animal that purrs when it is pleased\ndog -a pet that barks\nowl - hoots",
    { clue: "a small furry animal that purrs when it is pleased" },
  ],
  [
    "Pets to learn\nFor Friday please!\n\ncat, dog, owl, hen, emu,\nrat, fox, elk, ant, bee.",
    { text: "cat", clue: "" },
  ],
  [
    "Pet glossary\nUpdated May 4, 2026\n\nCat\nIt purrs a lot.\n\nDog\nIt barks at night.\n\nOwl\nIt hoots at night.",
    { text: "Cat" },
  ],
  [
    "1. A big cat of the hills (4,7) SNOW LEOPARD\n2. It barks at night (3) DOG\n3. It hoots at night (3) OWL\n4. It purrs a lot (3) CAT",
    { text: "SNOW LEOPARD" },
  ],
  [
    "### 1. Cat\nIt purrs a lot.\n\n### 2. Dog\nIt barks at night.",
    { text: "Cat", clue: "It purrs a lot." },
  ],
  [
    "1) abate (v.) to grow less\n   Ex: It abated.\n2) candid (adj.) honest and direct\n   Ex: Be candid.",
    { word: "ABATE" },
  ],
  ["Word,cat,dog,owl\nMeaning,purrs,barks,hoots", { text: "cat", clue: "purrs" }],
])("reads the first entry of %j", async (text, entry) => {
  expect((await readWordList(text)).entries[0]).toMatchObject(entry);
});

it.each([
  ["cat,purrs\ndog,barks\nemu runs\nowl,hoots\nhen,clucks", "row-uneven", 3],
  ["cat,purrs\ndog,barks\nemu/runs\nowl,hoots\nhen,clucks", "row-uneven", 3],
  ["es;is\nperro;dog\ngato;cat", "row-unsure", 1],
])("points out the doubtful row of %j", async (text, code, line) => {
  expect((await readWordList(text)).warnings[0]).toMatchObject({ code, values: { line } });
});

it.each([
  "cat,purrs\ndog,barks\nemu\nowl,hoots\nhen,clucks",
  "cat - purrs\ndog - barks\nowl - hoots\nhen - clucks\ncow - moos\nbecause",
  "cat: purrs\ndog: barks\nowl: hoots\nhen: clucks\ncow: moos\ndon't",
  "el gato - cat\nla vaca - cow\nel oso\nel ave - bird\nla rana - frog",
])("does not doubt a word that has no clue in %j", async (text) => {
  expect((await readWordList(text)).warnings).toMatchObject([{ code: "clue-empty" }]);
});

it("does not doubt a clue that was left blank", async () => {
  const { warnings } = await readWordList("cat,purrs\ndog,barks\nemu,\nowl,hoots\nhen,clucks");
  expect(warnings).toMatchObject([{ code: "clue-empty" }]);
});

it("leaves out Word's hidden text", async () => {
  const line = (text: string, look = "") =>
    `<w:p><w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
  const body = line("cat") + line("emu", "<w:vanish/>") + line("dog", '<w:vanish w:val="0"/>');
  expect((await readWordList(docxOf(body))).entries).toMatchObject([
    { text: "cat" },
    { text: "dog" },
  ]);
});
