import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { piExtension } from './pi-extension.js';

const shared = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  logLevel: 'warning',
  define: piExtension,
};

await rm('dist', { recursive: true, force: true });
await Promise.all([
  build({ ...shared, entryPoints: ['src/index.ts'], outfile: 'dist/index.js', packages: 'external' }),
  build({
    ...shared,
    entryPoints: ['src/cli/start.ts'],
    outdir: 'dist/cli',
    splitting: true,
    // commander and yaml are CommonJS, and call require() for Node's own modules.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  }),
]);
