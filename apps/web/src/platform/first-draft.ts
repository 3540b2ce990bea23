// This brings in the whole list reader, which only a browser with release 1's draft needs here.
export { listFromDraft } from "@wordtangle/io/library";
