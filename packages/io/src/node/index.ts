export { folderStore } from "./folder-store.ts";
export { GameFileReader } from "./game-file-reader.ts";
export { type DiskFault, type DiskMessages, fileErrorFrom, readBytes } from "./read-file.ts";
export { openSavedGames } from "./saved-games.ts";
export { writeWhole } from "./write-file.ts";
