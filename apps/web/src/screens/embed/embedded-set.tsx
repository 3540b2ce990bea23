import { readSetCode } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { deviceKeeper } from "../set/keeper.ts";
import { openSet, PlaySet } from "../set/play-set.tsx";
import { NoGame } from "./no-game.tsx";
import { reporting } from "./reports.ts";

/** A set in another site's page. */
export default function EmbeddedSet(props: { puzzle: string; byline: string }): JSX.Element | null {
  const { puzzle, byline } = props;
  const { value: opened, error } = useAsync(async () => {
    const set = readSetCode(puzzle);
    return openSet(set, reporting(deviceKeeper(set)));
  }, []);
  if (error) return <NoGame>{sayError(error)}</NoGame>;
  if (!opened) return null;
  return (
    <>
      <PlaySet opened={opened} />
      {byline && (
        <footer class="muted embed-byline" dir="auto">
          {byline}
        </footer>
      )}
    </>
  );
}
