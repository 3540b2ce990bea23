import { expect, it, onTestFinished, vi } from "vitest";
import { PDFDocument } from "../generated/pdf-libraries.js";
import { gamesOfList, listOfWords } from "../library/index.ts";
import { makeWorksheets } from "./worksheets.ts";

it("counts the drawing of a PDF's pages as half of its progress @slow", async () => {
  const { puzzles } = await gamesOfList(listOfWords("Pets", [{ text: "cat", clue: "It purrs" }]));
  const addPage = vi.spyOn(PDFDocument.prototype, "addPage");
  onTestFinished(() => addPage.mockRestore());
  const told: string[] = [];
  await makeWorksheets(puzzles, {
    versions: 4,
    onProgress: (done, total) => told.push(`${done}/${total}: ${addPage.mock.calls.length} pages`),
  });
  expect(told).toEqual(["1/4: 0 pages", "2/4: 0 pages", "3/4: 4 pages", "4/4: 8 pages"]);
});
