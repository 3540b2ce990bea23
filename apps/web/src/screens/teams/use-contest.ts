import { type GameSet, InputError } from "@wordtangle/core";
import type { Contest } from "@wordtangle/core/internal";
import { contestText, readContest } from "@wordtangle/io/internal/sets";
import { setId } from "@wordtangle/io/sets";
import { useMemo, useState } from "preact/hooks";
import { deviceNotes } from "../../platform/notes.ts";
import { useWindowEvents } from "../../ui/use-window-events.ts";

/** A set's latest contest on this device, which every tab shows alike, and a way to change it. */
export function useContest(set: GameSet): [Contest | null, (contest: Contest) => void] {
  const key = useMemo(() => `wordtangle-contest-${setId(set)}`, []);
  const read = (): Contest | null => {
    const text = deviceNotes.read(key);
    try {
      return text ? readContest(set, text) : null;
    } catch (error) {
      // One that cannot be read stays stored until a new one starts.
      if (error instanceof InputError) return null;
      throw error;
    }
  };
  const [contest, setContest] = useState(read);
  useWindowEvents(["storage"], (event: StorageEvent) => {
    if (event.key === key) setContest(read());
  });
  return [
    contest,
    (next) => {
      deviceNotes.write(key, contestText(next));
      setContest(next);
    },
  ];
}
