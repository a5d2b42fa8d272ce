import { readFile, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { build } from 'rolldown';
import { combinedOnce } from './combined-once.js';
import { deferred, deferredBuiltIn } from './deferred.js';
import { licences } from './licences.js';
import { shipped } from './shipped.js';
import { plainSpreads } from './spreads.js';
import { stages } from './stages.js';

const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));
const shared = {
  platform: 'node',
  // Only the ES module build of a package can be cut down to what is used.
  resolve: { mainFields: ['module', 'main'] },
  // These fill tables as they load, and do not declare that an unused one may be left out.
  treeshake: {
    moduleSideEffects: [
      { test: /node_modules.(?:jsonc-parser|smol-toml|yaml|character-entities)/, sideEffects: false },
    ],
  },
  transform: { target: 'node20', define: shipped },
};

/** What these packages offer to every platform but Node. */
const PORTABLE_BUILDS = {
  // ES modules, which can be cut down.
  yaml: resolve('node_modules/yaml/browser/index.js'),
  // Spares a copy of `process`, for a working folder that remark's parser never reads.
  '#minproc': resolve('node_modules/vfile/lib/minproc.browser.js'),
};

/** Most runs call none of these, and each takes milliseconds to load. */
const SELDOM_CALLED = {
  '@exodus/bytes/single-byte.js': ['createSinglebyteDecoder'],
  '@exodus/bytes/utf16.js': ['utf16toString', 'utf16toStringLoose'],
  'decode-named-character-reference': ['decodeNamedCharacterReference'],
  'jsonc-parser': ['printParseErrorCode', 'visit'],
  'smol-toml': ['parse', 'stringify'],
  yaml: ['parse', 'parseDocument'],
};

/** Our own modules that most runs never call, with all the functions that others import from them. */
const SELDOM_CALLED_HERE = {
  'src/plan/packaging.ts': ['planPackaging'],
  'src/plan/hooks.ts': ['findHooks', 'planHooks'],
  'src/plan/shipped.ts': ['shippedSource'],
  'src/plan/servers.ts': ['findServers', 'planServers'],
};

/** What a plain run loads, in order. A mirror stops before the last. */
const PLAIN_RUN = ['src/cli/start.ts', 'src/cli/convert.ts', 'src/plan/mirror.ts', 'src/plan/sources.ts'];

await rm('dist', { recursive: true, force: true });
const [library, cli, rewriter, schema] = await Promise.all([
  // @exodus/bytes is bundled, not depended on: it declares Node 20.19, though the part in use runs on any Node 20.
  build({
    ...shared,
    input: 'src/index.ts',
    external: Object.keys(dependencies),
    output: { file: 'dist/index.js', codeSplitting: false },
  }),
  build({
    ...shared,
    input: { askconv: 'src/cli/start.ts' },
    preserveEntrySignatures: 'allow-extension',
    resolve: { ...shared.resolve, alias: PORTABLE_BUILDS },
    plugins: [
      deferred({ ...SELDOM_CALLED, ...SELDOM_CALLED_HERE }),
      deferredBuiltIn('commander', 'node:child_process', ['spawn']),
      combinedOnce(),
      plainSpreads(),
    ],
    // Each `import()` is a file of its own, so that a run compiles only what it uses.
    output: {
      dir: 'dist/cli',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      dynamicImportInCjs: false,
      codeSplitting: stages(PLAIN_RUN),
      minify: true,
    },
  }),
  build({
    ...shared,
    input: 'src/cli/rewriter.ts',
    resolve: { ...shared.resolve, alias: PORTABLE_BUILDS },
    plugins: [combinedOnce(), plainSpreads()],
    output: { file: 'dist/cli/rewriter.cjs', format: 'cjs', codeSplitting: false, minify: true },
  }),
  build({ ...shared, input: 'src/cli/config/schema.ts', write: false }),
]);

const { configSchema } = await import(`data:text/javascript,${encodeURIComponent(schema.output[0].code)}`);
const { $schema, ...body } = toJsonSchema(configSchema, { typeMode: 'output' });
await writeFile('dist/schema.json', `${JSON.stringify({ $schema, title: 'askconv.config.json', ...body }, null, 2)}\n`);
await writeFile('dist/THIRD-PARTY-LICENSES.txt', licences(modulesOf(library)));
await writeFile('dist/cli/THIRD-PARTY-LICENSES.txt', licences([cli, rewriter].flatMap(modulesOf)));

function modulesOf({ output }) {
  return output.flatMap(({ moduleIds }) => moduleIds);
}
