import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { asObject } from '../../core/json.js';
import { mapTexts, type Server } from '../../core/server.js';
import type { SourcePlugin } from '../../source/plugins.js';
import type { DeclaredServer } from './declarations.js';

const OPTION = /\$\{user_config\.(?<option>[^}]+)\}/g;

/** Each `${user_config.x}` becomes the variable that holds that option in Claude Code's hooks. */
export function withOptionVariables(
  server: Server,
  { name, place }: DeclaredServer,
  plugin: SourcePlugin,
): { server: Server; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const asVariable = (_written: string, option: string): string => {
    const variable = `CLAUDE_PLUGIN_OPTION_${option.replace(/\W/g, '_').toUpperCase()}`;
    diagnostics.push(diagnose('server-option', place, { name, option, variable }));
    const about = asObject(asObject(plugin.manifest?.userConfig)?.[option]);
    // An option that is not required is empty until it is set. A `}` would end the default early.
    const fallback = String(about?.default ?? '');
    const hasFallback = (about?.default !== undefined || !about?.required) && !fallback.includes('}');
    return hasFallback ? `\${${variable}:-${fallback}}` : `\${${variable}}`;
  };
  return { server: mapTexts(server, (text) => text.replace(OPTION, asVariable)), diagnostics };
}
