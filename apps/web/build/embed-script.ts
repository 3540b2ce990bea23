import { build, type Plugin, type Rolldown } from "vite";
import { TARGETS } from "./browsers.ts";

/** Publishes `<word-tangle>` as embed.js: a classic script, which any origin may load with no CORS. */
export function embedScript(): Plugin {
  return {
    name: "embed-script",
    apply: "build",
    generateBundle: {
      order: "post",
      async handler() {
        const { output } = (await build({
          configFile: false,
          logLevel: "warn",
          publicDir: false,
          build: {
            ...TARGETS,
            write: false,
            rolldownOptions: { input: "src/shell/word-tangle.ts", output: { format: "iife" } },
          },
        })) as Rolldown.RolldownOutput;
        this.emitFile({ type: "asset", fileName: "embed.js", source: output[0].code });
      },
    },
  };
}
