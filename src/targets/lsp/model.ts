import type { LanguageOptions } from '../../core/language-server.js';
import type { SettingsFile } from '../../core/plan.js';
import type { Fields } from '../fields.js';
import type { Launch, PluginSettings } from '../mcp/model.js';

/** How a runtime takes language servers. */
export interface Lsp {
  host: LanguageServerSettings | LanguageServerScript;
  /** The keys of a declaration that reach it, besides the command and the extensions. */
  takes: readonly string[];
  /** How its use of any server differs from Claude Code's. Completes "<runtime> …". */
  difference: string;
}

/** It runs a file of askconv's, which declares the server. */
export interface LanguageServerScript {
  folder: string;
  program: 'opencode-lsp';
}

/** It reads entries from a JSON file. */
export interface LanguageServerSettings {
  key: string;
  project: SettingsFile;
  user: SettingsFile;
  plugin: Pick<PluginSettings, 'file' | 'root'>;
  entry(launch: Launch, options: LanguageOptions): Fields;
}
