import "../../ui/link-button.css";
import { type GameSet, type SetRun, setWords } from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { entryOf } from "../../games/games.ts";
import { focusSoon } from "../../ui/focus-soon.ts";
import { NameField } from "../../ui/name-field.tsx";
import { useTask } from "../../ui/use-task.tsx";
import { rich, t, tn } from "../../ui/words.ts";
import { Progress } from "./progress.tsx";

/** Asks who is playing. */
export function NameForm(props: {
  set: GameSet;
  onName: (name: string, wasTapped: boolean) => Promise<void>;
}): JSX.Element {
  const { set } = props;
  const field = useRef<HTMLInputElement>(null);
  const task = useTask();
  const [typing, setTyping] = useState(!set.names);
  useLayoutEffect(() => (typing ? focusSoon(field) : undefined), [typing]);
  const begin = (name: string): void =>
    task.run(() =>
      props.onName(name, !typing).catch((error) => {
        setTyping(true);
        field.current?.focus();
        throw error;
      }),
    );
  const submit = (event: Event): void => {
    event.preventDefault();
    begin(field.current!.value);
  };
  if (!typing)
    return <NamesToTap names={set.names!} onName={begin} onType={() => setTyping(true)} />;
  const { Art } = entryOf(set.games[0]!);
  const count = setWords(set).length;
  return (
    <form class="card stack center welcome" onSubmit={submit}>
      <Art />
      <p class="muted">
        {set.games.every(isTest)
          ? tn("1 word to write", "{count} words to write", { count })
          : tn("1 word to find", "{count} words to find", { count })}
      </p>
      <NameField field={field} label={t("What is your name?")} />
      {task.problem}
      <button type="submit" class="button primary" aria-disabled={task.busy}>
        {t("Start")}
      </button>
      <p class="muted">{t("Is your name the same as a classmate’s? Add your last name.")}</p>
    </form>
  );
}

function NamesToTap(props: {
  names: readonly string[];
  onName: (name: string) => void;
  onType: () => void;
}): JSX.Element {
  return (
    <div class="card stack center welcome">
      <h2>{t("Tap your name")}</h2>
      <div class="names-to-tap">
        {props.names.map((name) => (
          <button key={name} type="button" class="button" onClick={() => props.onName(name)}>
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      <button type="button" class="tool" onClick={props.onType}>
        {t("My name is not here")}
      </button>
    </div>
  );
}

/** Asks whether a run is this pupil's or a namesake's, and shows nothing of it. */
export function WasItYou(props: { run: SetRun; onYes: () => void; onNo: () => void }): JSX.Element {
  const { run } = props;
  const { Art } = entryOf(run.set.games[0]!);
  return (
    <div class="card stack center welcome">
      <Art />
      <h2>{rich("Hello, {name}!", { name: <bdi>{run.name}</bdi> })}</h2>
      <p>{t("Someone with this name has played on this device. Was it you?")}</p>
      <button type="button" class="button primary" onClick={props.onYes}>
        {t("Yes, it was me")}
      </button>
      <button type="button" class="button" onClick={props.onNo}>
        {t("That is not me")}
      </button>
    </div>
  );
}

/** Shows whose run this is before it goes on, since the device may have changed hands. */
export function Greeting(props: {
  run: SetRun;
  onPlay: () => void;
  onHandIn: () => void;
  onOtherPupil?: () => void;
}): JSX.Element {
  const { run } = props;
  const begun = run.getRecord().games.length > 0;
  const { Art } = entryOf(run.current?.playthrough ?? run.set.games[0]!);
  return (
    <div class="card stack center welcome">
      <Art />
      <h2>{rich("Hello, {name}!", { name: <bdi>{run.name}</bdi> })}</h2>
      <Progress run={run} />
      {run.current && (
        <button type="button" class="button primary" onClick={props.onPlay}>
          {begun ? t("Keep playing") : t("Start")}
        </button>
      )}
      <div class="row fill">
        {begun && (
          <button type="button" class="button" onClick={props.onHandIn}>
            {t("Hand in")}
          </button>
        )}
        {props.onOtherPupil && (
          <button type="button" class="button" onClick={props.onOtherPupil}>
            {t("That is not me")}
          </button>
        )}
      </div>
    </div>
  );
}
