import "../../ui/fields.css";
import "../../ui/link-button.css";
import { type GameSet, SET_LIMITS, type SetRun, setWords } from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { entryOf } from "../../games/games.ts";
import { focusSoon } from "../../ui/focus-soon.ts";
import { sayError } from "../../ui/say.ts";
import { rich, t, tn } from "../../ui/words.ts";
import { Progress } from "./progress.tsx";

/** Asks who is playing. */
export function NameForm(props: {
  set: GameSet;
  onName: (name: string, wasTapped?: boolean) => Promise<void>;
}): JSX.Element {
  const { set } = props;
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const [opening, setOpening] = useState(false);
  const [typing, setTyping] = useState(!set.names);
  useLayoutEffect(() => (typing ? focusSoon(field) : undefined), [typing]);
  const begin = (name: string): void => {
    if (opening) return;
    setOpening(true);
    props.onName(name, !typing).catch((error) => {
      setProblem(sayError(error));
      setOpening(false);
      setTyping(true);
      field.current?.focus();
    });
  };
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
      <label class="field">
        {t("What is your name?")}
        <input
          ref={field}
          dir="auto"
          maxLength={SET_LIMITS.nameCharacters}
          // The next pupil on this device should not be offered the last one's name.
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          enterKeyHint="go"
        />
      </label>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={opening}>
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
