/** Small things to remember, which the app can do without where storage is blocked or full. */
interface Notes {
  /** Gives `null` if there is no such note, and `undefined` if storage is blocked. */
  read(key: string): string | null | undefined;
  /** With no text, removes the note. */
  write(key: string, text?: string | null): void;
}

function notesIn(storage: "localStorage" | "sessionStorage"): Notes {
  const ifAllowed = <T>(use: (storage: Storage) => T): T | undefined => {
    try {
      return use(window[storage]);
    } catch {
      return undefined;
    }
  };
  return {
    read: (key) => ifAllowed((notes) => notes.getItem(key)),
    write: (key, text) =>
      ifAllowed((notes) =>
        typeof text === "string" ? notes.setItem(key, text) : notes.removeItem(key),
      ),
  };
}

/** Notes that every tab shares, and that last. */
export const deviceNotes: Notes = notesIn("localStorage");

/** Notes that outlast a reload, but not their tab. */
export const tabNotes: Notes = notesIn("sessionStorage");
