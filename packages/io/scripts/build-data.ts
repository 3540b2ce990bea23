// Turns data files and word packages into the modules under src/generated.
import "./data/daily-answers.ts";
import "./data/fonts.ts";
import "./data/puzzles.ts";
import "./data/words.ts";
