import { InputError, pupilName, SET_LIMITS } from "@wordtangle/core";
import { CONTEST_CHOICES, type Contest, type ContestSetup } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { colourOf, Mascot, usualNames } from "./team.tsx";

function nameOr(typed: string, usual: string): string {
  try {
    return pupilName(typed);
  } catch (error) {
    if (error instanceof InputError) return usual;
    throw error;
  }
}

/** Asks for the teams and how they play. It starts from the `last` contest's choices. */
export function Setup(props: {
  last: Contest | null;
  onStart: (setup: ContestSetup) => void;
  onCancel: () => void;
}): JSX.Element {
  const { last } = props;
  const [count, setCount] = useState(last?.teams.length ?? 2);
  const [typed, setTyped] = useState<Readonly<Record<number, string>>>({ ...last?.teams });
  const [answers, setAnswers] = useState(last?.answers ?? "board");
  const [seconds, setSeconds] = useState(last?.seconds ?? 0);
  const usual = usualNames().slice(0, count);
  const start = (event: Event): void => {
    event.preventDefault();
    props.onStart({
      teams: usual.map((name, at) => nameOr(typed[at] ?? "", name)),
      answers,
      seconds,
    });
  };
  const rules = {
    board: t("Teams take turns to trace or spell a word. If one misses, the next can steal it."),
    slates: t(
      "Every team writes. The team whose turn it is can win full points, and the others half. If it misses, they can win full points.",
    ),
  };
  const countdownName = (seconds: number): string =>
    seconds ? t("{seconds} s|seconds", { seconds }) : t("Off|no countdown");
  return (
    <form class="teams-setup" onSubmit={start}>
      <div class="stack">
        <Choice
          label={t("Teams")}
          options={CONTEST_CHOICES.teams.map(String)}
          value={String(count)}
          onChange={(choice) => setCount(Number(choice))}
        />
        <div class="teams-names">
          {usual.map((name, team) => (
            <label key={team} style={colourOf(team)}>
              <Mascot team={team} />
              <input
                type="text"
                dir="auto"
                autocomplete="off"
                aria-label={t("Name of team {number}", { number: team + 1 })}
                maxLength={SET_LIMITS.nameCharacters}
                placeholder={name}
                value={typed[team] ?? ""}
                onInput={({ currentTarget }) => setTyped({ ...typed, [team]: currentTarget.value })}
              />
            </label>
          ))}
        </div>
      </div>
      <div class="stack">
        <Choice
          label={t("Teams answer")}
          options={["board", "slates"]}
          names={{ board: t("On the board"), slates: t("On slates") }}
          hint={rules[answers]}
          value={answers}
          onChange={setAnswers}
        />
        <Choice
          label={t("Countdown")}
          options={CONTEST_CHOICES.seconds.map(String)}
          names={Object.fromEntries(
            CONTEST_CHOICES.seconds.map((each) => [each, countdownName(each)]),
          )}
          value={String(seconds)}
          onChange={(choice) => setSeconds(Number(choice))}
        />
      </div>
      <div class="teams-controls">
        {last && (
          <button type="button" class="button" data-undo onClick={props.onCancel}>
            {t("Back to the scores")}
          </button>
        )}
        <button type="submit" class="button primary" data-main>
          {t("Start the contest")}
        </button>
      </div>
      <p class="muted center">
        {t(
          "On a clicker, forward presses the lit button, back lights another, and blank screen undoes.",
        )}
      </p>
    </form>
  );
}
