import { readFile, rm, writeFile } from 'node:fs/promises';
import { toJsonSchema } from '@valibot/to-json-schema';
import { build } from 'esbuild';
import { licences } from './licences.js';
import { shipped } from './shipped.js';

const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));
const shared = { bundle: true, platform: 'node', format: 'esm', target: 'node20', define: shipped, metafile: true };

await rm('dist', { recursive: true, force: true });
const [library, cli, schema] = await Promise.all([
  // @exodus/bytes is bundled, not depended on: it declares Node 20.19, though the part in use runs on any Node 20.
  build({ ...shared, entryPoints: ['src/index.ts'], outfile: 'dist/index.js', external: Object.keys(dependencies) }),
  build({
    ...shared,
    entryPoints: { askconv: 'src/cli/start.ts' },
    outdir: 'dist/cli',
    splitting: true,
    minify: true,
    // The main file of jsonc-parser is UMD, which cannot be bundled.
    mainFields: ['module', 'main'],
    // CommonJS packages load Node's own modules with `require`.
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  }),
  build({ ...shared, entryPoints: ['src/cli/config/schema.ts'], write: false }),
]);

const { configSchema } = await import(`data:text/javascript,${encodeURIComponent(schema.outputFiles[0].text)}`);
const { $schema, ...body } = toJsonSchema(configSchema, { typeMode: 'output' });
await writeFile('dist/schema.json', `${JSON.stringify({ $schema, title: 'askconv.config.json', ...body }, null, 2)}\n`);
await writeFile('dist/THIRD-PARTY-LICENSES.txt', licences(Object.keys(library.metafile.inputs)));
await writeFile('dist/cli/THIRD-PARTY-LICENSES.txt', licences(Object.keys(cli.metafile.inputs)));
