import { refuse, requireArgument } from "@wordtangle/core";
import { LONGEST_FORM, secureAddress } from "../sets/form-address.ts";

/** How Google and Microsoft name a question. */
const QUESTION = /^(?:entry\.\d+|r[\da-f]{32})$/i;
const SAYS_CODE = /^\W*code\W*$/i;
const SAYS_NAME = /^\W*name\W*$/i;

/** A teacher's form, as a set keeps it. */
export interface FormLink {
  /** For a set's `form`. */
  readonly link: string;
  readonly host: string;
  /** Whether the pupil's name is filled in too. */
  readonly takesName: boolean;
}

/**
 * Reads a form's pre-filled link. The question that was answered CODE takes the result code, and
 * one answered NAME takes the name. A lone question takes the code whatever its answer. Throws an
 * `InputError` for a link that is not https, or that leaves the question in doubt.
 *
 * @example
 * readFormLink("https://forms.example/f?entry.1=name&entry.2=code").takesName; // true
 */
export function readFormLink(prefilled: string): FormLink {
  requireArgument(typeof prefilled === "string", "prefilled", "a string");
  const url = secureAddress(prefilled.trim());
  if (!url) refuse("form.not-https", {}, "A form's link must start with https://.");
  // The other parameters stay exactly as the form wrote them.
  const parts = url.search.slice(1).split("&");
  const fields = parts.map((part) => {
    const [[name, value] = ["", ""]] = new URLSearchParams(part);
    return { name, value };
  });
  const names = fields.filter(({ value }) => SAYS_NAME.test(value));
  const said = fields.filter(({ value }) => SAYS_CODE.test(value));
  const others = fields.filter((field) => QUESTION.test(field.name) && !names.includes(field));
  const codes = said.length === 0 && others.length === 1 ? others : said;
  if (codes.length === 0) {
    const english =
      "The link does not show which question takes the code. Answer that question with the word CODE, and copy the form's pre-filled link.";
    refuse("form.no-code", {}, english);
  }
  url.search = fields
    .map((field, at) => {
      const answer = codes.includes(field) ? "CODE" : names.includes(field) && "NAME";
      return answer ? `${parts[at]!.split("=")[0]}=${answer}` : parts[at];
    })
    .join("&");
  if (url.href.length > LONGEST_FORM) {
    const limit = LONGEST_FORM;
    refuse("form.too-long", { limit }, `A form's link can have at most ${limit} characters.`);
  }
  return { link: url.href, host: url.host, takesName: names.length > 0 };
}
