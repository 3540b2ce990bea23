// A set's code has two parts: numbers, packed bit by bit, and then lines of text, deflated.
import { LIMITS } from "@wordtangle/core";
import { deflateSync, strToU8 } from "fflate";
import { damaged, inflate, tooLarge } from "../share/code-text.ts";
import { COMMON_WORDS } from "./common-words.ts";

const bitsFor = (choices: number): number => 32 - Math.clz32(choices - 1);

/** Takes the parts of a set in the order that `Unpacker` will ask for them. */
export class Packer {
  readonly #bits: number[] = [];
  readonly #lines: string[] = [];

  flag(value: unknown): void {
    this.#bits.push(value ? 1 : 0);
  }

  /** A whole number below `choices`, in as few bits as can hold any such. */
  choice(value: number, choices: number): void {
    for (let bit = bitsFor(choices) - 1; bit >= 0; bit--) this.flag((value >> bit) & 1);
  }

  /** Any whole number: three bits at a time from the lowest, each time saying if more follow. */
  count(value: number): void {
    this.choice(value & 7, 8);
    this.flag(value > 7);
    if (value > 7) this.count(value >> 3);
  }

  /** Text with no line break in it, as all of a checked set's is. */
  line(text: string): void {
    this.#lines.push(text);
  }

  optionalLine(text: string | undefined): void {
    this.flag(text !== undefined);
    if (text !== undefined) this.line(text);
  }

  /** Fields that are seldom there, which cost one bit when none is. */
  extras(fields: object): void {
    const json = JSON.stringify(fields);
    this.optionalLine(json === "{}" ? undefined : json);
  }

  toBytes(): Uint8Array {
    const text = strToU8(this.#lines.join("\n"));
    const deflated = deflateSync(text, { level: 9, dictionary: strToU8(COMMON_WORDS) });
    const length = new Packer();
    length.count(deflated.length);
    const bits = length.#bits.concat(this.#bits);
    const bytes = new Uint8Array(Math.ceil(bits.length / 8) + deflated.length);
    for (const [at, bit] of bits.entries()) bytes[at >> 3]! |= bit << (7 - (at % 8));
    bytes.set(deflated, bytes.length - deflated.length);
    return bytes;
  }
}

/** Reads what a `Packer` was given. Each method throws an `InputError` if its part is not there. */
export class Unpacker {
  readonly #lines: Iterator<string, undefined>;
  #bytes: Uint8Array;
  #bit = 0;
  #room: number = LIMITS.gameBytes;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    const textAt = bytes.length - this.count(bytes.length);
    this.#lines = inflate(bytes.subarray(textAt), strToU8(COMMON_WORDS)).split("\n").values();
    this.#bytes = bytes.subarray(0, textAt);
  }

  flag(): boolean {
    const byte = this.#bytes[this.#bit >> 3];
    if (byte === undefined) throw damaged();
    return Boolean((byte >> (7 - (this.#bit++ % 8))) & 1);
  }

  choice(choices: number): number {
    let value = 0;
    for (let bit = bitsFor(choices); bit > 0; bit--) value = value * 2 + Number(this.flag());
    if (value >= choices) throw damaged();
    return value;
  }

  count(most: number): number {
    let value = 0;
    for (let unit = 1, more = true; more; unit *= 8) {
      value += this.choice(8) * unit;
      more = this.flag();
      if (value > most || unit > most * 8) throw damaged();
    }
    return value;
  }

  line(): string {
    const { value } = this.#lines.next();
    if (value === undefined) throw damaged();
    return value;
  }

  optionalLine(): string | undefined {
    return this.flag() ? this.line() : undefined;
  }

  extras(): object {
    const json = this.optionalLine() ?? "{}";
    try {
      return Object(JSON.parse(json));
    } catch {
      throw damaged();
    }
  }

  /** Counts text that a few bits stand for, so that a short code cannot fill the memory. */
  expand(text: string): string {
    this.#room -= text.length + 1;
    if (this.#room < 0) throw tooLarge();
    return text;
  }
}
