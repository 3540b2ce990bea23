import { type Accents, messageOf } from "@wordtangle/core";
import { withoutAccents } from "@wordtangle/core/internal";
import { suitsReverse } from "@wordtangle/io/internal/practice";
import { encodePracticeCode, type VersionedList } from "@wordtangle/io/practice";
import { tooLongToScan } from "@wordtangle/io/qr";
import { LONGEST_POST, tooLongToPost } from "@wordtangle/io/sets";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { linksStayHere, linkTo } from "../../platform/address.ts";
import { Choice } from "../../ui/fields.tsx";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { CopyBox } from "../share/copy-box.tsx";
import { SetQr } from "../share/set-panel.tsx";
import { titleOf } from "./wording.ts";

/** The link that starts others practising a list. `makeList` may throw an `InputError`. */
export default function PracticeLink(props: {
  makeList(): VersionedList;
  onClose(): void;
}): JSX.Element {
  const [choices, choose] = useState<{ reverse?: boolean; accents?: Accents }>({});
  const { list, link, refusal } = useMemo(() => {
    try {
      const list = { ...props.makeList(), ...choices, revised: Date.now() };
      return { list, link: linkTo(`#/l/${encodePracticeCode(list)}`) };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  }, [choices]);
  const written = list?.words.map(({ text, clue }) => (list.reverse ? clue : text)).join() ?? "";
  return (
    <>
      {refusal && <p class="problem">{say(refusal)}</p>}
      {list && (
        <>
          <p class="muted">
            {t(
              "Each pupil practises for five minutes a day, and can hand in how many words are known. If you correct the list, post its link again: pupils keep their progress.",
            )}
          </p>
          {(list.reverse || suitsReverse(list)) && (
            <Choice
              label={t("Pupils write")}
              options={["word", "clue"]}
              names={{ word: t("The word"), clue: t("The clue") }}
              value={list.reverse ? "clue" : "word"}
              onChange={(side) => choose({ ...choices, reverse: side === "clue" })}
            />
          )}
          {withoutAccents(written) !== written && (
            <Choice
              label={t("A wrong accent")}
              options={["strict", "lenient"]}
              names={{ strict: t("Counts as wrong"), lenient: t("Is let through") }}
              value={list.accents ?? "strict"}
              onChange={(accents) => choose({ ...choices, accents })}
            />
          )}
          <div class="set-panel">
            <CopyBox label={t("Link for pupils")} text={link} action={t("Copy link")} />
          </div>
          {linksStayHere() && (
            <p class="problem">
              {t("WordTangle is running on this computer only, so pupils cannot open this link.")}
            </p>
          )}
          {tooLongToPost(link) && (
            <p class="problem">
              {t(
                "This link is too long to post in Google Classroom: it has {length} characters, and the limit is {limit}. Put it in a document, or share a week at a time.",
                { length: link.length, limit: LONGEST_POST },
              )}
            </p>
          )}
          {!tooLongToScan(link) && <SetQr title={titleOf(list)} link={link} />}
        </>
      )}
      <button type="button" class="button" onClick={props.onClose}>
        {t("Done")}
      </button>
    </>
  );
}
