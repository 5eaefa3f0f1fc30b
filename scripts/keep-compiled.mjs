// V8 compiles a function when it first runs. So the build plays one game through this file, and
// what has been compiled by the end of it is kept for starter.cjs.
import { writeFileSync } from "node:fs";
import started from "../dist/pfb.cjs";

await started.ended;
writeFileSync(started.cache, started.script.createCachedData());
