/** One of io's messages, without the advice on flags that only the command line has. */
export function forThePage(message: string): string {
  return message
    .replace(/ Choose with --answer-column.*$/, "")
    .replace(/ (given )?with --font/, "")
    .replace(/Give --font/, "Choose");
}
