import type { Lsp } from './model.js';

export const copilotLsp: Lsp = {
  takes: ['initializationOptions', 'startupTimeout', 'requestTimeout'],
  difference: "lets the model look up symbols, but does not show it a server's errors after an edit",
  host: {
    key: 'lspServers',
    project: { path: '.github/lsp.json', isStrict: true },
    user: { path: 'lsp-config.json', isStrict: true },
    plugin: { file: 'lsp.json', root: { placeholder: '${PLUGIN_ROOT}' } },
    entry: ({ command, args }, options) => ({
      command,
      args,
      fileExtensions: options.extensionToLanguage,
      initializationOptions: options.initializationOptions,
      initializationTimeoutMs: options.startupTimeout,
      requestTimeoutMs: options.requestTimeout,
    }),
  },
};
