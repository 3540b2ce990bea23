import type { JSX } from "preact";
import { t } from "../../ui/words.ts";

/** Each team has an animal as well as a colour, for pupils who cannot read or tell the colours. */
const LOOKS = [
  ["🦊", "#ffa45c"],
  ["🐳", "#7cc8ff"],
  ["🐸", "#8be08b"],
  ["🐙", "#ff9ecb"],
  ["🐝", "#ffe566"],
  ["🦉", "#cdb4ff"],
] as const;

/** The names that teams have unless the teacher types others. */
export const usualNames = (): string[] => [
  t("Foxes"),
  t("Whales"),
  t("Frogs"),
  t("Octopuses"),
  t("Bees"),
  t("Owls"),
];

/** The style that gives an element a team's colour. */
export const colourOf = (team: number | null): Record<"--team", string> => ({
  "--team": team === null ? "#fff" : LOOKS[team]![1],
});

export function Mascot({ team }: { team: number }): JSX.Element {
  return (
    <span class="mascot" aria-hidden="true">
      {LOOKS[team]![0]}
    </span>
  );
}
