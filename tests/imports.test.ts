import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { withSlashes } from '../src/core/disk.js';
import { repository } from './support/cli.js';

/** A folder may import those named beside it, and whatever they may import. */
const DIRECTIONS = {
  core: [],
  markdown: ['core'],
  targets: ['core'],
  questions: ['markdown', 'targets'],
  source: ['markdown'],
  port: ['questions', 'source'],
  install: ['source', 'targets'],
  lint: ['questions', 'source'],
  ask: ['questions', 'source'],
  shipped: ['ask'],
  cli: ['port', 'install', 'lint', 'ask'],
  api: ['port', 'install', 'lint', 'ask'],
  'index.ts': ['api'],
};

/** Static and dynamic imports and re-exports, of types too. */
const RELATIVE_IMPORT = /\b(?:from |import[ (])'(?<path>\.[^']*)\.js'/g;

/** What each file imports, from the text of each, by its path in `src/`. */
function graphOf(texts) {
  const importsOf = (file) =>
    [...texts[file].matchAll(RELATIVE_IMPORT)].map(({ groups }) => posix.join(file, '..', `${groups.path}.ts`));
  return Object.fromEntries(Object.keys(texts).map((file) => [file, importsOf(file)]));
}

function wrongImports(graph) {
  const folderOf = (file) => file.split('/')[0];
  const reaches = (from, to) => from === to || DIRECTIONS[from]?.some((next) => reaches(next, to));
  const isAllowed = (from, to) => reaches(folderOf(from), folderOf(to));
  return Object.entries(graph).flatMap(([from, imports]) =>
    imports.filter((to) => !isAllowed(from, to)).map((to) => `${from} > ${to}`),
  );
}

function cycles(graph) {
  const found = [];
  const seen = new Set();
  function visit(node, trail) {
    if (trail.includes(node)) found.push([...trail.slice(trail.indexOf(node)), node].join(' > '));
    if (seen.has(node)) return;
    seen.add(node);
    for (const next of new Set(graph[node])) visit(next, [...trail, node]);
  }
  for (const node of Object.keys(graph)) visit(node, []);
  return found;
}

test('imports go one way, and never in a circle', () => {
  const src = join(repository, 'src');
  const files = readdirSync(src, { recursive: true }).filter((path) => path.endsWith('.ts'));
  const graph = graphOf(
    Object.fromEntries(files.map((path) => [withSlashes(path), readFileSync(join(src, path), 'utf8')])),
  );
  expect(graph['index.ts']).toContain('api/text.ts');
  expect(cycles(DIRECTIONS)).toEqual([]);
  expect(wrongImports(graph)).toEqual([]);
  expect(cycles(graph)).toEqual([]);
});

test('the check finds a wrong direction, an unknown folder and a circle', () => {
  const graph = graphOf({
    'core/a.ts': "import type { B } from './b.js';",
    'core/b.ts': "export * from '../port/c.js';",
    'port/c.ts': "import '../questions/index.js'; await import('../core/a.js');",
    'misc/f.ts': "import { a } from '../core/a.js';",
  });
  expect(wrongImports(graph)).toEqual(['core/b.ts > port/c.ts', 'misc/f.ts > core/a.ts']);
  expect(cycles(graph)).toEqual(['core/a.ts > core/b.ts > port/c.ts > core/a.ts']);
});
