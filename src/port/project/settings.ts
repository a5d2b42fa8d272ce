// The settings and files of a setup that no port has.

import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { asObject, type JsonObject } from '../../core/json.js';
import { peekJson } from '../../source/json.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { settingsFiles } from '../../source/project/settings.js';
import { topFolder } from '../../source/tree.js';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Ported, reported elsewhere, or only Claude Code's bookkeeping. */
const HANDLED = words(`$schema claudeMdExcludes disableAllHooks disabledMcpjsonServers enableAllProjectMcpServers
  enabledMcpjsonServers enabledPlugins extraKnownMarketplaces hooks lspServers mcpServers permissions.ask permissions.deny`);

/** Without these, the model may do more, or the project's tools may fail. */
const LOSSES = words(`agent allowedHttpHookUrls allowedMcpServers deniedMcpServers disableSkillShellExecution env
  httpHookAllowedEnvVars ignorePatterns permissions.disableBypassPermissionsMode sandbox skillOverrides`);
const STRICT_MODES = ['plan', 'dontAsk'];

/** Output styles and workflows are reported with a plugin's. */
const FOLDERS = words('agent-memory keybindings.json');

/** Every key that is not known to be handled is named, so a new one of Claude Code's is too. */
export function* checkSettings(plugin: SourcePlugin): Generator<Diagnostic> {
  for (const file of settingsFiles(plugin)) {
    const place = { path: file.shownAs };
    const settings = peekJson(file);
    if (!settings) yield diagnose('bad-settings', place, undefined);
    const left = settingEntries(settings ?? {}).filter(([key, value]) => !HANDLED.has(key) && !isEmpty(value));
    const lost = left.filter(isLoss).map(([key]) => key);
    const others = left.filter((entry) => !isLoss(entry)).map(([key]) => key);
    if (lost.length > 0) yield diagnose('setting-not-ported', place, { names: lost });
    if (others.length > 0) yield diagnose('setting-left-behind', place, { names: others });
  }
  const names = [...new Set([...plugin.files.keys()].map(topFolder))].filter((name) => FOLDERS.has(name));
  if (names.length > 0) yield diagnose('setting-left-behind', { path: plugin.shownAs }, { names });
}

function settingEntries({ permissions, ...rest }: JsonObject): [string, unknown][] {
  const inner = Object.entries(asObject(permissions) ?? {});
  return [...Object.entries(rest), ...inner.map(([key, value]): [string, unknown] => [`permissions.${key}`, value])];
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && Object.keys(value ?? {}).length === 0;
}

function isLoss([key, value]: [string, unknown]): boolean {
  if (key === 'permissions.defaultMode') return STRICT_MODES.includes(String(value));
  return LOSSES.has(key) && asObject(value)?.enabled !== false;
}
