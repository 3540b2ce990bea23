import { realpathSync } from "node:fs";
import {
  type Accents,
  counted,
  InputError,
  PRACTICE_LIMITS,
  pupilKey,
  pupilName,
} from "@wordtangle/core";
import { wordKey } from "@wordtangle/core/internal";
import { printable, type WordListOptions } from "@wordtangle/io";
import {
  encodePracticeCode,
  type KeptPractice,
  type ListInPractice,
  practiceLink,
  practiceList,
  readPracticeCode,
  SavedPractice,
  topicList,
  type VersionedList,
} from "@wordtangle/io/practice";
import { practiceOfFile } from "../files/known-lists.ts";
import { savesFolder } from "../files/saves.ts";
import { endingLines, leftOf, nameOf, overviewLines, titleOf } from "../games/practice/summary.ts";
import { type Choice, choose } from "../input/choices.ts";
import { wholeNumber } from "../input/numbers.ts";
import { warnIfLong } from "../output/long-link.ts";
import { hasPerson, hasScreen, type Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { report, say, warn } from "../output/streams.ts";
import type { FrontEnd } from "../play/front-end.ts";
import { openFrontEnd } from "../play/session.ts";

interface Options extends Modes, WordListOptions {
  readonly list?: string;
  /** The link or code that `open` was given. */
  readonly link?: string;
  readonly topic?: string;
  readonly new?: string;
  readonly reverse?: boolean;
  readonly accents?: Accents;
  readonly name?: string;
  readonly more?: boolean;
  readonly review?: boolean;
  readonly status?: boolean;
  readonly bringBack?: string;
  readonly handIn?: string;
  readonly erase?: boolean;
  readonly share?: boolean;
  readonly baseUrl?: string;
}

function openPractice(onWarning: (message: string) => void): SavedPractice {
  return new SavedPractice(savesFolder(), { onWarning: ({ message }) => onWarning(message) });
}

export async function practise(options: Options): Promise<void> {
  const newWords =
    options.new === undefined
      ? undefined
      : wholeNumber("--new", options.new, 0, PRACTICE_LIMITS.newWords);
  let frontEnd: FrontEnd | undefined;
  const saved = openPractice((message) => (frontEnd ? frontEnd.notify(message) : warn(message)));
  if (namesList(options) && options.share) return share(await listOf(options), options);
  if (!namesList(options) && options.status) return listCards(await saved.lists(), options);
  const practice = await findPractice(saved, newWords, options);
  if (!practice) return;
  if (options.share) return share(practice.list, options);
  if (options.erase) {
    await saved.erase(practice.id);
    return report(options, { erased: true }, [`Erased the practice of ${titleOf(practice)}.`]);
  }
  if (options.bringBack !== undefined) return bringBack(practice, options.bringBack, options);
  if (options.handIn !== undefined) return handIn(practice, options.handIn, options);
  if (options.status) {
    const overview = practice.overview();
    const lines = [titleOf(practice), ...overviewLines(overview, options.plain ?? false)];
    return report(options, { title: practice.list.title, ...overview }, lines);
  }
  if (options.more && practice.session.getView().canGoOn) await practice.play({ type: "more" });
  if (options.review && practice.overview().canReview) await practice.play({ type: "review" });
  frontEnd = await openFrontEnd(options);
  await frontEnd.practise(practice);
  frontEnd.close?.();
  sayHowItStands(practice, options);
}

function namesList({ list, topic, link }: Options): boolean {
  return (list ?? topic ?? link) !== undefined;
}

/** Only a session begins a new practice. `null` means that the player backed out. */
async function findPractice(
  saved: SavedPractice,
  newWords: number | undefined,
  options: Options,
): Promise<KeptPractice | null> {
  const { list, status, erase, bringBack, handIn } = options;
  const open = (id: string) => saved.open(id, { newWords });
  const start = async (): Promise<KeptPractice> => {
    const given = await listOf(options);
    // A store that fails is reported as the practice starts.
    warnOfNamesake(given, await saved.lists().catch(() => []));
    return saved.start(given, { learner: options.name, newWords });
  };
  if (!namesList(options)) {
    const id = await chooseCard(await saved.lists(), options);
    return id === null ? null : open(id);
  }
  if (status || erase || (bringBack ?? handIn) !== undefined) {
    return open(cardOf(await listOf(options), await saved.lists(), options.name).id);
  }
  return list === undefined ? start() : practiceOfFile(list, options, open, start);
}

/** A file is known by its path, so it does not join the practice that came from a phone. */
function warnOfNamesake({ id, title }: VersionedList, cards: readonly ListInPractice[]): void {
  if (!title || cards.some((card) => card.listId === id)) return;
  if (!cards.some((card) => card.title === title)) return;
  const way = `To go on with that one, run ${PROGRAM} practise with no list.`;
  warn(`This list starts afresh, though another ${printable(title)} is in practice. ${way}`);
}

async function listOf(options: Options): Promise<VersionedList> {
  const { list: path = "", topic, reverse, accents } = options;
  const asked = { ...(reverse !== undefined && { reverse }), ...(accents && { accents }) };
  if (topic !== undefined) return { ...(await topicList(topic)), ...asked };
  if (options.link !== undefined) return readPracticeCode(options.link);
  const { readSpellingWords } = await import("../files/spelling-words.ts");
  const { words, title, language } = await readSpellingWords([path], options);
  const marking = { accents: options.foldAccents ? ("lenient" as const) : undefined, ...asked };
  return practiceList(words, { source: `file ${realpathSync(path)}`, title, language, ...marking });
}

/** Names match in any case, and an empty one is somebody who gave none. */
function belongsTo({ learner }: ListInPractice, name: string): boolean {
  return (learner && pupilKey(learner)) === (name && pupilKey(name));
}

function cardOf(list: VersionedList, cards: readonly ListInPractice[], name = ""): ListInPractice {
  const card = cards.find(
    (each) => each.listId === list.id && each.reverse === !!list.reverse && belongsTo(each, name),
  );
  if (card) return card;
  throw new InputError(`${nameOf({ ...list, learner: printable(name) })} is not in practice.`);
}

/** The id of the only practice that fits the flags, or else of the one that the player picks. */
async function chooseCard(
  all: readonly ListInPractice[],
  options: Options,
): Promise<string | null> {
  const { name, reverse } = options;
  const cards = all
    .filter((card) => name === undefined || belongsTo(card, name))
    .filter((card) => reverse === undefined || card.reverse === reverse);
  if (cards.length === 1 && !options.erase) return cards[0]!.id;
  if (cards.length === 0 || !hasPerson(options)) {
    const ways = `${PROGRAM} practise words.csv, or take a ready-made one with --topic animals`;
    throw new InputError(`Name a word list, as in ${ways}.`);
  }
  const choices = cards.map((card) => ({
    value: card.id,
    label: nameOf(card),
    hint: leftOf(card),
  }));
  const question = options.erase ? "Erase which, for good?" : "Which list?";
  return choose(question, choices, options);
}

function listCards(cards: readonly ListInPractice[], modes: Modes): void {
  const lines = cards.map(
    (card) => `${nameOf(card)}: ${leftOf(card)}; known ${card.known} of ${card.of}`,
  );
  report(modes, { lists: cards }, cards.length > 0 ? lines : ["No list is in practice."]);
}

async function share(list: VersionedList, options: Options): Promise<void> {
  const { publicAddress } = await import("../server/site.ts");
  const baseUrl = options.baseUrl ?? publicAddress(undefined);
  const version = { ...list, revised: list.revised ?? Date.now() };
  const code = encodePracticeCode(version);
  const link = baseUrl === undefined ? undefined : printable(practiceLink(version, baseUrl));
  report(options, { code, link }, [link ?? code]);
  warnIfLong(link, "Share a shorter list.");
}

async function bringBack(practice: KeptPractice, text: string, modes: Modes): Promise<void> {
  const { words } = practice.overview();
  const typed = wordKey(text, practice.list.language);
  const word = words.find(({ key, text }) => key === typed || wordKey(text) === typed);
  if (word?.state !== "aside") throw new InputError(`"${printable(text)}" is not set aside.`);
  await practice.play({ type: "bring-back", key: word.key });
  report(modes, { broughtBack: word.text }, [`${word.text} will be asked again.`]);
}

function handIn(practice: KeptPractice, given: string, modes: Modes): void {
  if (!given && !practice.learner) throw new InputError("Give your name, as in --hand-in Ana.");
  const name = pupilName(given || practice.learner);
  const { known, of } = practice.overview();
  const result = practice.resultCode(name);
  report(modes, { result, name, known, of }, [
    `${name} knows ${known} of ${counted(of, "word")}.`,
    "Hand in this code:",
    result,
  ]);
}

/** The screen leaves nothing behind, so the ending is repeated. */
function sayHowItStands(practice: KeptPractice, modes: Modes): void {
  const view = practice.session.getView();
  if (modes.json) return;
  if (view.step !== "done") say(`${titleOf(practice)} is kept, with ${leftOf(view)} to go.`);
  else if (hasScreen(modes)) say(titleOf(practice), ...endingLines(view));
  else if (view.canGoOn && !hasPerson(modes)) say("Add --more to keep going.");
}

/** Practice's entry in the menu. */
export async function menuChoice(): Promise<Choice<(modes: Modes) => Promise<void>>[]> {
  const cards = await openPractice(warn)
    .lists()
    .catch(() => []);
  const total = (field: "due" | "new"): number => cards.reduce((sum, card) => sum + card[field], 0);
  const label = `Practise ${cards.length === 1 ? nameOf(cards[0]!) : counted(cards.length, "list")}`;
  const hint = leftOf({ due: total("due"), new: total("new") });
  return cards.length > 0 ? [{ label, hint, value: practise }] : [];
}
