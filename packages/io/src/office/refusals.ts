import { message } from "@wordtangle/core";
import { FileError } from "../text/problem.ts";

/** The error for an office file that cannot be unpacked or parsed. */
export function damaged(file: string): FileError {
  const english = "The file is damaged or incomplete. Open it, and save it again.";
  return new FileError(file, message("list.office-damaged", {}, english));
}

/** The error for an office file that is small only until it is unpacked. */
export function tooLarge(file: string, limit: number): FileError {
  const megabytes = limit / 2 ** 20;
  const english = `Unpacked, the file is larger than the limit of ${megabytes} MB.`;
  return new FileError(file, message("list.office-too-large", { megabytes }, english));
}
