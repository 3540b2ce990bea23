import type { JSX } from "preact";
import { IconButton } from "../../ui/icon.tsx";
import { WholeNumber } from "./whole-number.tsx";

/** Steps or jumps through pages or games, round from the last to the first. Not drawn for one. */
export function Pager(props: {
  noun: string;
  count: number;
  index: number;
  onTurn: (index: number) => void;
}): JSX.Element | null {
  const { noun, count, index, onTurn } = props;
  if (count < 2) return null;
  const name = noun[0]!.toUpperCase() + noun.slice(1);
  const turn = (step: number) => () => onTurn((index + step + count) % count);
  return (
    <div class="create-pager">
      <IconButton icon="back" label={`Previous ${noun}`} onClick={turn(-1)} />
      <WholeNumber label={name} value={index + 1} max={count} onChange={(to) => onTurn(to - 1)} />
      <span aria-hidden="true">of {count}</span>
      <IconButton icon="next" label={`Next ${noun}`} onClick={turn(1)} />
      <span class="unseen" role="status">{`${name} ${index + 1} of ${count}`}</span>
    </div>
  );
}
