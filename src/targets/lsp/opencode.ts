import type { Lsp } from './model.js';

export const opencodeLsp: Lsp = {
  takes: ['initializationOptions', 'settings'],
  difference:
    "shows the model a server's errors after an edit, but lets it look up symbols only with OPENCODE_EXPERIMENTAL_LSP_TOOL=true",
  host: { folder: 'plugins', program: 'opencode-lsp' },
};
