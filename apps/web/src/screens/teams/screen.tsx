import "./teams.css";
import type { GameSet } from "@wordtangle/core";
import { newContest } from "@wordtangle/core/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ScreenProps } from "../../platform/router.ts";
import { Page } from "../../ui/page.tsx";
import { FullScreen } from "../projector/full-screen.tsx";
import { WithSet } from "../projector/with-set.tsx";
import { titleOfSet } from "../set/wording.ts";
import { Setup } from "./setup.tsx";
import { Show } from "./show.tsx";
import { useClicker } from "./use-clicker.ts";
import { useContest } from "./use-contest.ts";

/** #/teams/CODE: a set as a contest on the whiteboard. */
export default function TeamsScreen({ args }: ScreenProps): JSX.Element {
  return <WithSet code={args.join("/")} draw={(set) => <Teams set={set} />} />;
}

function Teams({ set }: { set: GameSet }): JSX.Element {
  const [contest, keep] = useContest(set);
  const [isSettingUp, setSettingUp] = useState(false);
  useClicker([contest, isSettingUp]);
  return (
    <div class={set.settings.lowerCase ? "teams lower" : "teams"}>
      <Page title={titleOfSet(set)} class="teams-stage" tools={<FullScreen />}>
        {contest && !isSettingUp ? (
          <Show set={set} contest={contest} onChange={keep} onSetUp={() => setSettingUp(true)} />
        ) : (
          <Setup
            last={contest}
            onCancel={() => setSettingUp(false)}
            onStart={(setup) => {
              keep(newContest(setup));
              setSettingUp(false);
            }}
          />
        )}
      </Page>
    </div>
  );
}
