import { expect, it } from "vitest";
import { History } from "./history.ts";

it("undoes and redoes named steps, and takes a run of typing as one", () => {
  const history = new History<string>();
  history.add("a", { what: "Typed" });
  history.add("ab", { what: "Typed" });
  history.add("abc", { what: "Removed", offersUndo: true });
  history.add("bc", { what: "Removed", offersUndo: true });
  expect(history.undo("c")).toBe("bc");
  expect(history.steps.get().offered).toBe(true);
  expect(history.undo("bc", 2)).toBe("a");
  expect([history.redo("a"), history.redo("abc")]).toEqual(["abc", "bc"]);
  history.add("bc", { what: "Typed" });
  expect(history.redo("bcd")).toBe("bcd");
});
