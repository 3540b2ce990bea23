import { message } from "@wordtangle/core";
import { FileError } from "../text/problem.ts";

/** The error for a list of more entries than it may have. */
export function tooManyEntries(file: string, limit: number): FileError {
  const english = `The list has more than the limit of ${limit.toLocaleString("en")} entries.`;
  return new FileError(file, message("list.too-many-entries", { limit }, english));
}

/** The error for a file that is small only until it is unpacked. */
export function tooLarge(file: string, limit: number): FileError {
  const megabytes = limit / 2 ** 20;
  const english = `Unpacked, the file is larger than the limit of ${megabytes} MB.`;
  return new FileError(file, message("list.office-too-large", { megabytes }, english));
}

/** The error for a file with more markup, or deeper, than can be read in a few seconds. */
export function tooIntricate(file: string): FileError {
  const english =
    "The file holds too much to read. Copy the list to a new file, or save it as CSV.";
  return new FileError(file, message("list.too-intricate", {}, english));
}

/** The error for a file that cannot be unpacked or parsed. */
export function damaged(file: string): FileError {
  const english = "The file is damaged or incomplete. Open it, and save it again.";
  return new FileError(file, message("list.office-damaged", {}, english));
}
