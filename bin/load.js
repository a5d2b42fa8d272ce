// Start-up is most of a run. This folder is CommonJS because that spares Node its ES module loader, and the
// bundle runs from the V8 code cache that the build made, where this Node is the one that built it.
const { existsSync, readFileSync } = require('node:fs');
const { enableCompileCache } = require('node:module');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

const bundle = join(__dirname, '../dist/cli/askconv.cjs');
const cache = `${bundle}.${process.arch}-${process.versions.v8}.cache`;

/** Runs the bundle, and gives the script from which a cache can be made. V8 checks a cache, and ignores a bad one. */
function run(cachedData) {
  const source = `(function (require, __dirname) {${readFileSync(bundle, 'utf8')}\n})`;
  const script = new Script(source, { filename: bundle, cachedData });
  script.runInThisContext()(require, dirname(bundle));
  return script;
}

function load() {
  if (existsSync(cache)) return run(readFileSync(cache));
  enableCompileCache?.();
  return require(bundle);
}

module.exports = { cache, load, run };
