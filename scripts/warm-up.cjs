// Runs the bundle on the fixtures, and saves the code that V8 compiled on the way.
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { cache, run } = require('../bin/load.js');

const out = mkdtempSync(join(tmpdir(), 'askconv-'));
const sources = ['fixtures/dialects', 'fixtures/awkward-plugin'];
process.argv.splice(2, Infinity, ...sources, '--exclude', 'golden', '--target', 'all', '--out', out, '--quiet');
const script = run();

process.once('beforeExit', () => {
  rmSync(out, { recursive: true });
  writeFileSync(cache, script.createCachedData());
});
