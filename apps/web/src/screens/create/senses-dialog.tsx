import { clueOf, languageOf, readRow, spellingOf } from "@wordtangle/io/internal/library";
import type { ListRow, SavedList } from "@wordtangle/io/library";
import type { JSX } from "preact";
import { Dialog } from "../../ui/dialog.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";
import { maker } from "./maker.ts";

const MOST_SENSES = 12;

/** The clues on offer for a row's word, those that fit its list first. */
export function SensesDialog(props: {
  list: SavedList;
  row: ListRow;
  onPick: (clue: string) => void;
  onClose: () => void;
}): JSX.Element {
  const { list, row, onPick, onClose } = props;
  const { value: senses, error } = useAsync(async () => {
    if (!/^en\b/.test(languageOf(list) ?? "en")) return [];
    const { word, partOfSpeech = row.partOfSpeech } = readRow(row, spellingOf(list));
    const words = list.rows.filter(({ group }) => group === row.group).map(({ text }) => text);
    const context = { words, title: row.group ?? list.title, partOfSpeech };
    const written = await maker()("clueSenses", row.text, context);
    // An article or an aside, as in "to run (v.)", hides a word that is known by itself.
    const found = written.length > 0 ? written : await maker()("clueSenses", word, context);
    return found.filter(({ clue }) => clue !== clueOf(row)).slice(0, MOST_SENSES);
  }, []);
  const parts = {
    noun: t("noun"),
    verb: t("verb"),
    adjective: t("adjective"),
    adverb: t("adverb"),
    other: "",
  };
  return (
    <Dialog title={t("Other senses of “{word}”", { word: row.text })} onClose={onClose}>
      <p class="muted" role="status">
        {error && sayError(error)}
        {!error && !senses && t("Looking it up…")}
        {senses?.length === 0 && t("There are none on offer. You can write a clue of your own.")}
        {senses?.[0] && t("Pick one to use it as the clue.")}
      </p>
      <div class="create-candidates">
        {senses?.map(({ clue, partOfSpeech }) => (
          <button key={clue} type="button" class="button" onClick={() => onPick(clue)}>
            <span lang="en">{clue}</span> <span class="muted">{parts[partOfSpeech]}</span>
          </button>
        ))}
      </div>
      <button type="button" class="button" onClick={onClose}>
        {t("Close")}
      </button>
    </Dialog>
  );
}
