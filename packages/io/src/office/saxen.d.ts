// The package ships no types. These are the parts of it that are used.
declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      run: (name: string, attributes: () => Record<string, string>) => void,
    ): void;
    on(event: "closeTag" | "text" | "cdata", run: (text: string) => void): void;
    on(event: "error", run: (error: Error) => void): void;
    parse(xml: string): void;
  }
}
