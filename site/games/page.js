// The games that are not after every word. Each mounts its own controls, and gives its presenter.

import { presentStrands } from "./strands/page.js";
import { presentWordSearch } from "./wordsearch/page.js";

export const PRESENTERS = { listed: presentWordSearch, cover: presentStrands };
