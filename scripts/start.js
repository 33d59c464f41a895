// npm start

import { buildSite } from "./lib/build.js";
import { serve } from "./lib/serve.js";

buildSite();
const { url } = await serve({ port: Number(process.env.PORT ?? 8080) });
console.log(`nextcue is running at ${url} (Ctrl+C stops it)`);
