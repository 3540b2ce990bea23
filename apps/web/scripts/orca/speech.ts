import { spawnSync } from "node:child_process";
import { openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { start } from "../programs.ts";
import type { Desktop } from "./desktop.ts";

/** Stands among the utterances where Orca stopped its voice, and so lost what it had yet to say. */
export const CUT = "[cut off]";

// No setting is changed. This only makes the log prompt, and adds each stop of the voice to it.
const LOGGING = `
import orca.debug, orca.speech
orca.debug.debugFile.reconfigure(line_buffering=True)
stop = orca.speech.stop
def logged_stop():
    orca.debug.println(orca.debug.LEVEL_INFO, "SPEECH OUTPUT: '${CUT}'", True)
    stop()
orca.speech.stop = logged_stop
`;

const UTTERANCE = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{.*|\[.*|None)?$/;

/** What Orca has said since it was last asked, and whether it has done anything at all. */
export type Listen = () => { utterances: string[]; busy: boolean };

/** Starts Orca, and reads its speech from its log. */
export function startOrca(desktop: Desktop): Listen {
  const log = desktop.write("orca.log", "");
  const settings = dirname(desktop.write("orca/orca-customizations.py", LOGGING));
  start(desktop.env, "orca", "--user-prefs", settings, "--debug-file", log);
  const file = openSync(log, "r");
  const [buffer, decoder] = [Buffer.alloc(1 << 20), new StringDecoder()];
  let unfinished = "";
  return () => {
    const size = readSync(file, buffer);
    const lines = (unfinished + decoder.write(buffer.subarray(0, size))).split("\n");
    unfinished = lines.pop()!;
    return {
      utterances: lines.flatMap((line) => UTTERANCE.exec(line)?.[1]?.trim() || []),
      busy: size > 0,
    };
  };
}

/** Orca's own test, by which a second one refuses to start. */
export const isOrcaRunning = (): boolean =>
  spawnSync("pgrep", ["-u", String(process.getuid!()), "-x", "orca"]).status === 0;
