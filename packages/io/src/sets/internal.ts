export { noteRun } from "./note-run.ts";
export { type Spoken, setLanguages } from "./set-languages.ts";
export { dismissSet, type UnfinishedSet, unfinishedSets } from "./unfinished-sets.ts";
