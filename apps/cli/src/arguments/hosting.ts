import * as flag from "./flags.ts";
import { explained, type Parser } from "./parser.ts";
import * as positional from "./positionals.ts";

const addressFlag = {
  "base-url": flag.text("The site's public address, for its links; else WORDTANGLE_URL"),
};

/** The commands that serve the web app, or write it out. */
export function addHosting(parser: Parser): void {
  parser
    .command(
      "web [games..]",
      "Play in the browser, served from this machine",
      (command) =>
        command
          .positional("games", positional.games)
          .options({
            ...addressFlag,
            port: flag.text("The port; 0 takes any that is free"),
            host: flag.text("Serve a room from this address, or 0.0.0.0 for all (127.0.0.1)"),
            open: { ...flag.toggle("Open a browser; --no-open does not"), default: true },
          })
          .example(explained("$0 web space.txt 3 kitchen.txt -1", "Open those games, in order"))
          .example(explained("$0 web --port 8080 --no-open", "Only print the address"))
          .example(explained("$0 web --host 0.0.0.0", "Serve the room, and show a QR code")),
      async (argv) => (await import("../commands/web.ts")).web(argv),
    )
    .command(
      "site <folder>",
      "Write the web app as static files",
      (command) =>
        command
          .positional("folder", positional.required("A new folder, or an earlier site to update"))
          .options({
            ...addressFlag,
            force: flag.toggle("Write into a folder that holds other files"),
          })
          .example(
            explained("$0 site public --base-url https://example.org/games/", "Ready to upload"),
          ),
      async (argv) => (await import("../commands/site.ts")).site(argv),
    );
}
