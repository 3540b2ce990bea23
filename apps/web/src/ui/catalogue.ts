// Words a compiled catalogue with Lingui. English never loads this.
import { setupI18n } from "@lingui/core";
import type { CompiledMessage } from "@lingui/message-utils/compileMessage";
import { type Catalogue, translate, type Worded } from "@wordtangle/core";
import type { Phrases } from "./words.ts";

/** A part of a language, as build/languages/plugin.ts compiles it. */
export interface Words {
  /** By the `digest` of their English. */
  readonly phrases: Readonly<Record<string, string | CompiledMessage>>;
  /** By code, and for the items of a list by `code/list`. */
  readonly messages: Readonly<Record<string, CompiledMessage>>;
}

type Values = Record<string, unknown>;

/** Lingui decodes `\u0041` even in a value, so a backslash is given as an escape of itself. */
const literal = (text: string): string => text.replaceAll("\\", "\\u005c");

/** What `phraseWith` and `speakWith` need, to speak these parts of a language. */
export function wordingOf(
  tag: string,
  parts: readonly Words[],
): { phrases: Phrases; catalogue: Partial<Catalogue> } {
  const phrases: Words["phrases"] = Object.assign({}, ...parts.map((part) => part.phrases));
  const messages: Words["messages"] = Object.assign({}, ...parts.map((part) => part.messages));
  // Numbers stay in the digits that tiles are numbered in.
  const i18n = setupI18n({
    locale: tag,
    locales: `${tag}-u-nu-latn`,
    messages: { [tag]: { ...phrases, ...messages } },
  });

  /** A message's values under the flat names that ICU can use. docs/translating.md lists them. */
  function flattened(code: string, values: object, prefix = ""): Values {
    const flat: Values = {};
    for (const [key, value] of Object.entries(values)) {
      const name = prefix + key;
      flat[`has_${name}`] = value !== null && value !== undefined && value.length !== 0;
      if (Array.isArray(value)) {
        const items = value.map((item, at) => {
          if (!messages[`${code}/${name}`]) return literal(String(item));
          const own = { ...values, [key]: null, item, is_first: at === 0 };
          return literal(i18n._(`${code}/${name}`, flattened(code, own)));
        });
        flat[name] = items.join("");
        flat[`${name}_and`] = new Intl.ListFormat(tag).format(items);
        flat[`${name}_or`] = new Intl.ListFormat(tag, { type: "disjunction" }).format(items);
      } else if (value && typeof value === "object") {
        const { values: _, ...fields } = value;
        Object.assign(flat, flattened(code, fields, `${name}_`));
        if ("message" in value) flat[name] = literal(translate(value as Worded, catalogue));
      } else {
        flat[name] = typeof value === "string" ? literal(value) : value;
        if (typeof value === "number") flat[`${name}_from1`] = value + 1;
      }
    }
    return flat;
  }

  const catalogue: Partial<Catalogue> = Object.fromEntries(
    Object.keys(messages).map((code) => [
      code,
      (values: object) => i18n._(code, flattened(code, values)),
    ]),
  );
  const chosen = Object.entries(phrases).map(([key, phrase]) => [
    key,
    typeof phrase === "string" ? phrase : (values: Values) => i18n._(key, values),
  ]);
  return { phrases: Object.fromEntries(chosen), catalogue };
}
