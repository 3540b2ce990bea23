import { SavedPractice } from "@wordtangle/io/practice";
import { del } from "idb-keyval";
import { say } from "../ui/say.ts";
import { warn } from "../ui/warnings.tsx";
import { tellOtherTabs } from "./changes.ts";
import { database, withStore } from "./database.ts";

/** The lists that are in practice on this device. Other tabs hear of each change. */
export const savedPractice: SavedPractice = new SavedPractice(
  {
    ...database,
    write: (key, text) => database.write(key, text).then(tellOtherTabs),
    // What is erased must be gone before the next screen reads it.
    remove: (key) => del(key, withStore).then(tellOtherTabs),
  },
  { now: () => Date.now(), onWarning: (warning) => warn(say(warning)) },
);
