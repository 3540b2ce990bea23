import "../../ui/fields.css";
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
  onName: (name: string) => Promise<void>;
}): JSX.Element {
  const { set } = props;
  const field = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const [opening, setOpening] = useState(false);
  useLayoutEffect(() => focusSoon(field), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (opening) return;
    setOpening(true);
    props.onName(field.current!.value).catch((error) => {
      setProblem(sayError(error));
      setOpening(false);
      field.current!.focus();
    });
  };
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
