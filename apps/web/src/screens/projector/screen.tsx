import { type GameSet, setWords } from "@wordtangle/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ScreenProps } from "../../platform/router.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import { languagesIn, type Spoken, titleOfSet } from "../set/wording.ts";
import { Slide } from "./slide.tsx";
import { Slides } from "./slides.tsx";
import { Voices } from "./voices.tsx";
import { WithSet } from "./with-set.tsx";

/** #/projector/CODE: a set on the whiteboard. */
export default function ProjectorScreen({ args }: ScreenProps): JSX.Element {
  const code = args.join("/");
  return <WithSet code={code} draw={(set) => <Projector set={set} code={code} />} />;
}

function Projector({ set, code }: { set: GameSet; code: string }): JSX.Element {
  const words = useMemo(() => setWords(set), []);
  const languagesOf = useMemo(() => languagesIn(set), []);
  const [chosen, choose] = useState({});
  const languagesAt = (at: number): Spoken => ({ ...languagesOf(words[at]!.game), ...chosen });
  return (
    <Slides
      title={titleOfSet(set)}
      words={words.length}
      tools={(at) => (
        <Voices
          languages={languagesAt(at)}
          onChoose={(change) => choose({ ...chosen, ...change })}
        />
      )}
      slide={(at, answered) => (
        <Slide set={set} words={words} at={at} answered={answered} languages={languagesAt(at)} />
      )}
    >
      <a class="button" href={`#/teams/${code}`}>
        <Icon name="flag" />
        {t("Play in teams")}
      </a>
    </Slides>
  );
}
