// Turns data files and word packages, and bundles the heavy libraries, into the modules under src/generated.
import "./data/daily-answers.ts";
import "./data/fonts.ts";
import "./data/libraries.ts";
import "./data/pictures.ts";
import "./data/puzzles.ts";
import "./data/sheet-wordings.ts";
import "./data/words.ts";
