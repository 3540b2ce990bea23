import { type GameSet, LIMITS, refuse, SET_LIMITS } from "@wordtangle/core";
import { strToU8 } from "fflate";
import {
  codeBytes,
  codeVersion,
  findCode,
  linkTo,
  pageWith,
  playable,
  sealed,
  toBase64,
  tooLarge,
} from "../share/code-text.ts";
import { SET_CODE } from "./is-set-code.ts";
import { packGame, unpackGame } from "./packed-games.ts";
import { Packer, Unpacker } from "./packing.ts";
import { checkedSet, loadSet, SET_FORMAT, setVersion, storeSet } from "./set-document.ts";

const SWITCHES = ["hints", "skipping", "wordBank", "lowerCase"] as const;

/** The longest link that Google Classroom takes. */
export const LONGEST_POST = 2_024;

/** A code that carries a whole set, but not its pars. Throws an `InputError` past 1 MB. */
export function encodeSetCode(set: GameSet): string {
  const checked = checkedSet(set);
  const { title, settings, games, names, form } = checked;
  if (strToU8(JSON.stringify(storeSet(set))).length > LIMITS.gameBytes) throw tooLarge();
  const to = new Packer();
  to.line(title);
  to.count(settings.undos + 1);
  for (const name of SWITCHES) to.flag(settings[name]);
  to.extras({
    names,
    form,
    locale: settings.locale,
    young: settings.young,
    lantern: settings.lantern,
  });
  to.count(games.length);
  for (const game of games) packGame(game.kind, game, to);
  return sealed(`s${setVersion(checked)}-${toBase64(to.toBytes())}`);
}

/**
 * Reads a set's link or bare code, and checks each game as a file is checked. Its Jumbles come
 * without a par: see `proveSet`. Throws an `InputError`.
 */
export function readSetCode(linkOrCode: string): GameSet {
  const code = findCode(linkOrCode, SET_CODE);
  if (!code) refuse("set.not-a-code", {}, "This is not the link or code of a WordTangle set.");
  const from = new Unpacker(codeBytes(code, SET_CODE));
  const title = from.line();
  const { names, form, ...settings }: Record<string, unknown> = {
    undos: from.count(LIMITS.undos + 1) - 1,
    ...Object.fromEntries(SWITCHES.map((name) => [name, from.flag()])),
    ...from.extras(),
  };
  const games = Array.from({ length: from.count(SET_LIMITS.games) }, () => unpackGame(from));
  const head = { format: SET_FORMAT, version: codeVersion(code) };
  return playable(() => loadSet({ ...head, title, settings, games, names, form }));
}

/** A link that plays the set in the web app hosted at `baseUrl`. */
export function setLink(set: GameSet, baseUrl: string): string {
  return linkTo(baseUrl, SET_CODE.route) + encodeSetCode(set);
}

/** Whether a link is longer than `LONGEST_POST`. See also `tooLongToScan` in `@wordtangle/io/qr`. */
export function tooLongToPost(link: string): boolean {
  return link.length > LONGEST_POST;
}

/** One self-contained page that plays the set, from the web app's `single.html`. */
export function setPage(set: GameSet, template: string): string {
  return pageWith(template, encodeSetCode(set));
}
