import type { JSX } from "preact";

/** A link line, with the thread picked out. */
export function withThread(link: string, thread: string): (string | JSX.Element)[] {
  const at = link.toUpperCase().indexOf(thread);
  const end = at + thread.length;
  if (at < 0 || link.slice(at, end).toUpperCase() !== thread) return [link];
  return [link.slice(0, at), <b key={at}>{link.slice(at, end)}</b>, link.slice(end)];
}
