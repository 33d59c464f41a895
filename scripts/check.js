// npm run check

import { check } from "./lib/check.js";

await check();
