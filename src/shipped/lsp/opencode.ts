import { fileURLToPath } from 'node:url';
import type { PortedLanguageServer } from '../../core/language-server.js';
import type { LocalServer } from '../../core/server.js';
import { resolveServer } from '../mcp/resolve.js';

/** The port writes it above this program. */
declare const PORTED: PortedLanguageServer;

type LspEntries = Record<string, Record<string, unknown>>;

interface LspConfigHook {
  config(config: { lsp?: boolean | LspEntries }): Promise<void>;
}

/** Declaring any server switches all of these on, and OpenCode downloads most of them when it meets their files. */
const BUILT_IN = `astro, bash, biome, clangd, clojure-lsp, csharp, dart, deno, dockerfile, elixir-ls, eslint, fsharp, gleam,
  gopls, haskell-language-server, jdtls, julials, kotlin-ls, lua-ls, nixd, ocaml-lsp, oxlint, php intelephense, prisma,
  pyright, razor, ruby-lsp, rust, sourcekit-lsp, svelte, terraform, texlab, tinymist, ty, typescript, vue, yaml-ls, zls`;

/** The mark lets another port's script tell this entry from one of the user's. */
const KEPT_OFF = { disabled: true, askconv: true };

export default async function languageServerPlugin({ directory }: { directory: string }): Promise<LspConfigHook> {
  return {
    async config(config) {
      if (config.lsp === false) return;
      if (config.lsp === true) config.lsp = {};
      config.lsp ??= Object.fromEntries(BUILT_IN.split(/,\s+/).map((name) => [name, KEPT_OFF]));
      // The user's own entry of that name comes first.
      if (Object.hasOwn(config.lsp, PORTED.name) && !config.lsp[PORTED.name]?.askconv) return;
      const { command, args, env } = resolveServer(PORTED, fileURLToPath(import.meta.url), directory) as LocalServer;
      const { extensionToLanguage, initializationOptions, settings } = PORTED.options;
      config.lsp[PORTED.name] = {
        command: [command, ...args],
        env,
        extensions: Object.keys(extensionToLanguage),
        // OpenCode sends this one value both as the options and as the settings.
        initialization: (initializationOptions ?? settings) && { ...settings, ...initializationOptions },
      };
    },
  };
}
