// Reads and writes every file of a folder, through pan-wizard's converter if its module is given.
// CommonJS and synchronous, since that starts and runs fastest.
const { mkdirSync, readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const [source, out, converter] = process.argv.slice(2);
const convert = converter ? require(converter).convertClaudeToCopilotMarkdown : (text) => text;

function copy(from, to) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) copy(join(from, entry.name), join(to, entry.name));
    else writeFileSync(join(to, entry.name), convert(readFileSync(join(from, entry.name), 'utf8')));
  }
}

copy(source, out);
