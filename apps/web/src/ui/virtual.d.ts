declare module "virtual:languages" {
  /** How to fetch each language's words for playing, by its tag. */
  export const LANGUAGES: Readonly<Record<string, () => Promise<import("./language.ts").Playing>>>;
}

declare module "virtual:language-names" {
  /** What each language calls itself, by its tag. English is first. */
  export const LANGUAGE_NAMES: Readonly<Record<string, string>>;
}
