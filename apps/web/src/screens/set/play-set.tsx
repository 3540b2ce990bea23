import "../../games/common/lower-case.css";
import "./set.css";
import { type GameSet, SetRun } from "@wordtangle/core";
import { proveSet } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { solver } from "../../platform/workers/solver.ts";
import { Page } from "../../ui/page.tsx";
import { useFixedLanguage } from "../../ui/use-fixed-language.ts";
import { useWindowEvents } from "../../ui/use-window-events.ts";
import { notePupil } from "./current-pupil.ts";
import { Everyone } from "./everyone.tsx";
import { HandIn } from "./hand-in.tsx";
import type { Keeper } from "./keeper.ts";
import { SetGame } from "./set-game.tsx";
import { Greeting, NameForm, WasItYou } from "./welcome.tsx";
import { titleOfSet } from "./wording.ts";

/** A set that is ready to be shown. */
interface OpenSet {
  readonly set: GameSet;
  readonly keeper: Keeper;
  readonly resumed: SetRun | null;
  /** The same run, on games whose pars are known. */
  withPars(run: SetRun): Promise<SetRun>;
}

/** Finds the run to resume. Pars are proved meanwhile, and while a new pupil types a name. */
export async function openSet(set: GameSet, keeper: Keeper): Promise<OpenSet> {
  // A par only decides the stars, so the set is still played if its solver cannot be had.
  const proving = proveSet(set, { makeJumble: (options) => solver("makeJumble", options) }).catch(
    () => set,
  );
  const withPars = async (run: SetRun): Promise<SetRun> =>
    new SetRun(await proving, run.getRecord());
  const run = await keeper.resume();
  return { set, keeper, withPars, resumed: run && (await withPars(run)) };
}

type Stage = "greeting" | "confirming" | "playing" | "handing-in";

/** A pupil's way through a set: the name, each game, and handing in. */
export function PlaySet(props: {
  opened: OpenSet;
  /** The app's address; a single page has no app around it. */
  home?: string;
  /** Draws what a pupil who has finished can do next. */
  next?: (run: SetRun) => JSX.Element;
}): JSX.Element | null {
  const { set, keeper, resumed, withPars } = props.opened;
  const asksNames = keeper.open !== undefined;
  const worded = useFixedLanguage(set.settings.locale);
  const [{ run, stage, turn }, show] = useState(stateOf(resumed, "greeting", 0));
  const go = (to: Stage, whose = run): void => show((last) => stateOf(whose, to, last.turn + 1));
  const play = (): void => go("playing");
  const handIn = (): void => go("handing-in");
  const askName = (): void => go("greeting", null);
  const begin = async (name: string, wasTapped: boolean): Promise<void> => {
    const opened = await withPars(await keeper.open!(name));
    // A name that has played here before may be a classmate's.
    if (opened.getRecord().games.length > 0) return go("confirming", opened);
    // A finger may have slipped to the next name.
    go(wasTapped ? "greeting" : "playing", opened);
  };

  // Only a reload in the middle of play skips the question of who is there.
  useLayoutEffect(() => {
    const isMidway = asksNames && (stage === "playing" || stage === "greeting");
    notePupil(set, isMidway ? run?.name : undefined);
    return () => notePupil(set);
  }, [turn]);
  useWindowEvents(["pageshow"], ({ persisted }: PageTransitionEvent) => {
    if (persisted && asksNames) askName();
  });
  // If another tab has got further, this one catches up, and asks who is there before it goes on.
  useCurrent(async () => {
    const ahead = run && (await keeper.ahead(run));
    if (!ahead) return;
    const proved = await withPars(ahead);
    const to = asksNames ? "confirming" : "greeting";
    show((last) => (last.run === run ? stateOf(proved, to, last.turn + 1) : last));
  }, [turn]);

  if (!worded) return null;
  if (run && stage === "playing") {
    const onward = { onPause: () => go("greeting"), onHandIn: handIn, onNext: play };
    return <SetGame key={turn} run={run} keeper={keeper} {...onward} />;
  }
  const everyone = <Everyone keeper={keeper} home={props.home} />;
  const shared = { onPlay: play, onOtherPupil: asksNames ? askName : undefined };
  return (
    <Page key={turn} title={titleOfSet(set)} back={props.home ? undefined : null}>
      {!run && <NameForm set={set} onName={begin} />}
      {run && stage === "confirming" && <WasItYou run={run} onYes={play} onNo={askName} />}
      {run && stage === "greeting" && <Greeting run={run} onHandIn={handIn} {...shared} />}
      {run && stage === "handing-in" && (
        <HandIn
          run={run}
          home={props.home}
          delivery={keeper.delivery?.()}
          next={props.next?.(run)}
          {...shared}
        >
          {everyone}
        </HandIn>
      )}
      {!run && everyone}
    </Page>
  );
}

/** A finished run can only be handed in. `turn` changes each time, so that the next game is drawn. */
function stateOf(run: SetRun | null, stage: Stage, turn: number) {
  const isOver = run && !run.current && stage !== "confirming";
  return { run, stage: isOver ? "handing-in" : stage, turn };
}
