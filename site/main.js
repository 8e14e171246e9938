// The page's entry point. No other module does anything until it is called.

import { start } from "./app/shell.js";

start();
