export { contestText, readContest } from "./contest-document.ts";
export { groupCodes } from "./group-codes.ts";
export { noteRun } from "./note-run.ts";
export { type Spoken, setLanguages, spellLanguages } from "./set-languages.ts";
export { dismissSet, type UnfinishedSet, unfinishedSets } from "./unfinished-sets.ts";
