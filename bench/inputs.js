import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const panWizard = fileURLToPath(new URL('../node_modules/pan-wizard', import.meta.url));

/** Where each of pan-wizard's folders goes for rulesync, which has no supporting files and flattens commands. */
const FOLDERS = {
  'commands/pan': '.claude/commands/',
  agents: '.claude/agents/',
  'pan-wizard-core/workflows': '.claude/commands/workflow-',
};

/** One for each copy, so that no copy can be answered from a cache of another. */
const WORDS = ['phase', 'stage', 'round', 'cycle', 'slice', 'block', 'batch', 'chunk', 'spell', 'stint'];

const NAME_FIELD = /^name: \S+/m;

/** Writes copies of pan-wizard's commands, agents and workflows: once as a plugin, and once as rulesync reads them. */
export function writeInput(root, copies) {
  const input = { plugin: join(root, 'plugin'), project: join(root, 'project'), texts: [] };
  for (const [folder, claudePrefix] of Object.entries(FOLDERS)) {
    for (const file of readdirSync(join(panWizard, folder))) {
      const original = readFileSync(join(panWizard, folder, file), 'utf8');
      for (const word of WORDS.slice(0, copies)) {
        const isOriginal = word === WORDS[0];
        const name = isOriginal ? file : `${basename(file, '.md')}-${word}.md`;
        const text = isOriginal ? original : vary(original, word);
        write(join(input.plugin, folder, name), text);
        write(join(input.project, claudePrefix + name), text);
        input.texts.push(text);
      }
    }
  }
  return input;
}

function vary(text, word) {
  const renamed = text.replace(NAME_FIELD, `$&-${word}`);
  return `${renamed.replaceAll(` ${WORDS[0]} `, ` ${word} `)}\nThis is the ${word} copy.\n`;
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
