// Starts the bundle. Compiling it is the largest part of a start, so the build keeps V8's compiled
// form. That fits only the Node that made it: any other finds no such file, and compiles as usual.
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "program.cjs");
const cache = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;
const script = new Script(
  `(function (module, require, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`,
  { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined },
);
const program = { exports: {} };
script.runInThisContext()(program, require, filename, __dirname);
module.exports = { script, cache, ended: program.exports.start() };
