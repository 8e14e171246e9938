// The entry point of the scripts for word searches and Strands, which are fetched when one is first played.

import { presentStrands } from "./strands.js";
import { presentWordSearch } from "./wordsearch.js";

/** For each aim, the function that mounts its game's controls and returns its presenter. */
export const PRESENTERS = { listed: presentWordSearch, cover: presentStrands };
