import { decodeXML } from "entities/decode";
import { Parser } from "saxen";
import { damaged, tooIntricate } from "../word-list/errors.ts";

/** Looks up an attribute of the element that has just opened, by its name without a prefix. */
export type Attribute = (name: string) => string | undefined;

/** What to do on the way through a document. Names come without their prefixes. */
export interface Visitor {
  /** Elements to pass over, with all that is in them. */
  readonly skip?: readonly string[];
  open?(name: string, attribute: Attribute): void;
  close?(name: string): void;
  text?(text: string): void;
}

const DEEPEST = 200;
const MOST_ELEMENTS = 1_500_000;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Goes through XML without building a tree. Entities that a document defines are never expanded. */
export function walk(xml: string, file: string, visitor: Visitor): void {
  const parser = new Parser();
  let skipped = 0;
  parser.on("openTag", (tag, attributes) => {
    const name = withoutPrefix(tag);
    if (skipped > 0 || visitor.skip?.includes(name)) {
      skipped++;
      return;
    }
    visitor.open?.(name, (wanted) => {
      const all = attributes();
      for (const key in all) if (withoutPrefix(key) === wanted) return decodeXML(all[key]!);
      return undefined;
    });
  });
  parser.on("closeTag", (tag) => {
    if (skipped > 0) skipped--;
    else visitor.close?.(withoutPrefix(tag));
  });
  parser.on("text", (text) => skipped === 0 && visitor.text?.(decodeXML(text)));
  parser.on("cdata", (text) => skipped === 0 && visitor.text?.(text));
  parser.on("error", () => {
    throw damaged(file);
  });
  parser.parse(xml);
}

/** Throws for XML that is broken, or that would take a library too long or too much memory. */
export function requireReadableXml(
  parts: Iterable<string>,
  file: string,
  mostElements: number = MOST_ELEMENTS,
): void {
  let [elements, depth] = [0, 0];
  for (const xml of parts) {
    walk(xml, file, {
      open() {
        if (++elements > mostElements || ++depth > DEEPEST) throw tooIntricate(file);
      },
      close: () => depth--,
    });
  }
}
