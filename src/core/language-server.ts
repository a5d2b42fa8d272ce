import type { JsonObject } from './json.js';
import type { PortedServer } from './server.js';

/** What a language server's declaration has besides its command, in Claude Code's terms. */
export interface LanguageOptions {
  extensionToLanguage: Record<string, string>;
  initializationOptions?: JsonObject;
  settings?: JsonObject;
  /** In milliseconds. */
  startupTimeout?: number;
  requestTimeout?: number;
}

/** What a shipped script is told of the language server that it declares. */
export interface PortedLanguageServer extends PortedServer {
  options: LanguageOptions;
}
