import { type GameSet, InputError, LIMITS, messageOf } from "@wordtangle/core";
import { FileError } from "@wordtangle/io";
import { namesToTap, registerText } from "@wordtangle/io/internal/results";
import { type Register, readFormLink, readRegister } from "@wordtangle/io/results";
import { warn } from "../output/streams.ts";
import { readList } from "./word-lists.ts";

/** A class's register, from text or a spreadsheet. */
export async function readRegisterFile(path: string): Promise<Register> {
  const { file, bytes } = await readList(path, LIMITS.listBytes);
  const text = await registerText(bytes, file);
  try {
    const { repeated, ...register } = readRegister(text);
    for (const name of repeated) warn(`${file}: ${name} is listed twice, and has one row.`);
    return register;
  } catch (error) {
    throw error instanceof InputError ? new FileError(file, messageOf(error)) : error;
  }
}

/** What `--form` and `--names` add to a set. */
export async function readHandingIn(flags: {
  form?: string;
  names?: string;
}): Promise<Pick<GameSet, "form" | "names">> {
  const { form, names } = flags;
  return {
    ...(form !== undefined && { form: readFormLink(form).link }),
    ...(names !== undefined && { names: namesToTap(await readRegisterFile(names)) }),
  };
}
