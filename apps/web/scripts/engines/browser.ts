export const PHONE = { width: 360, height: 640 };

/** What both kinds of WebDriver can do. */
export interface Browser {
  version: string;
  open(url: string): Promise<unknown>;
  /** Evaluates an expression in the page, and gives its awaited value as a string. */
  evaluate(expression: string): Promise<string>;
  /** Performs the actions of one WebDriver input source. */
  perform(source: object): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}
