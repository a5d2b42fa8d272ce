import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licences } from './licences.js';

const SERVER_BANNER = `// The rest fills in that server's variables, as Claude Code does, each time that it starts. MIT licence.
// It is built from src/shipped/mcp in askconv, where the comments are.
`;

const HOOKS_BANNER = `// The rest gives those hooks Claude Code's input, and the runtime their replies. MIT licence.
// It is built from src/shipped/hooks in askconv, where the comments are. It makes no network call.
`;

/** The programs that are written into a port, by the name that src/port/shipped.ts asks for. */
const PROGRAMS = {
  // Node starts CommonJS sooner, and this one starts at every call of a tool.
  'hooks-command': { entry: 'src/shipped/hooks/command.ts', banner: HOOKS_BANNER, format: 'cjs' },
  'hooks-opencode': { entry: 'src/shipped/hooks/opencode.ts', banner: HOOKS_BANNER },
  'hooks-pi': { entry: 'src/shipped/hooks/pi.ts', banner: HOOKS_BANNER },
  'hook-rules': {
    entry: 'src/shipped/hooks/permissions/bundle.ts',
    banner:
      "// Matches Claude Code's permission rules. It is built from src/shipped/hooks/permissions in askconv. MIT licence.",
    format: 'iife',
    globalName: 'PERMISSIONS',
    minify: true,
  },
  'pi-tool': {
    entry: 'src/shipped/pi/extension.ts',
    banner: `// The \`ask\` tool for pi, installed by \`askconv --target pi --ask-tool\`. MIT licence.
// It is built from src/shipped/pi in askconv, where the comments are. It reads no file and makes no network call.
`,
    external: ['@earendil-works/pi-tui'],
    target: 'node22',
  },
  'question-server': {
    entry: 'src/shipped/question-server/main.ts',
    banner: `// The \`ask\` tool as an MCP server, installed by \`askconv --ask-tool\`. MIT licence.
// It is built from src/shipped/question-server in askconv, where the comments are. It reads no file and makes no network call.
`,
    format: 'cjs',
  },
  launcher: { entry: 'src/shipped/mcp/launcher.ts', banner: SERVER_BANNER, format: 'cjs' },
  'opencode-server': { entry: 'src/shipped/mcp/opencode.ts', banner: SERVER_BANNER },
  'opencode-lsp': { entry: 'src/shipped/lsp/opencode.ts', banner: SERVER_BANNER.replace('shipped/mcp', 'shipped/lsp') },
  'pi-server': { entry: 'src/shipped/mcp/pi.ts', banner: SERVER_BANNER },
};

const root = fileURLToPath(new URL('..', import.meta.url));

async function bundle({ entry, banner, ...options }) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    charset: 'utf8',
    banner: { js: banner },
    write: false,
    metafile: true,
    ...options,
  });
  const inputs = Object.keys(metafile.inputs).map((path) => root + path);
  const hasPackages = inputs.some((path) => path.slice(root.length).includes('node_modules'));
  return hasPackages ? `${outputFiles[0].text}\n/*\n${licences(inputs)}*/\n` : outputFiles[0].text;
}

const sources = await Promise.all(Object.entries(PROGRAMS).map(async ([name, each]) => [name, await bundle(each)]));

/** A `define` for the build and for vitest, which gives src/port/shipped.ts its texts. */
// It is one string, because esbuild would load an object with every command, and a string only where it is used.
export const shipped = { SHIPPED_SOURCES: JSON.stringify(JSON.stringify(Object.fromEntries(sources))) };
