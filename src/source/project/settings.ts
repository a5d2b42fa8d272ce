// Claude Code's settings.json and settings.local.json.

import { asObject, type JsonObject } from '../../core/json.js';
import { peekJson } from '../json.js';
import { SOURCE_FOLDER, type SourceFile } from '../model.js';
import type { Tree } from '../tree.js';

export const SETTINGS_FILES = ['settings.json', 'settings.local.json'];

/** The setup that a tree is the `.claude` folder of. */
export function findSetup(tree: Tree): Tree['setup'] {
  if (tree.within) return tree.within.folder === SOURCE_FOLDER ? tree.within.tree.setup : undefined;
  return isClaudeFolder(tree) ? tree.setup : undefined;
}

/** The user's can have any name. */
export function isClaudeFolder({ name, setup }: Tree): boolean {
  return name === SOURCE_FOLDER || Boolean(setup?.isUser);
}

/** It is ported to where it applies, and has something to port even without skills, commands or agents. */
export function hasSetupToPort(setup: Tree['setup']): boolean {
  if (!setup?.isInPlace) return false;
  const isShared = ({ path }: SourceFile): boolean => !path.endsWith('.local.json');
  return setup.instructions.length > 0 || setup.settings.some(isShared) || setup.servers !== undefined;
}

/** The files that the port of a setup reads. */
export function setupFiles({ setup }: Tree): SourceFile[] {
  return setup ? [...setup.settings, ...setup.instructions.map(({ file }) => file)] : [];
}

/** The settings that hold for a `.claude` folder, or for a plugin that the user has installed. */
export function settingsFiles(tree: Tree): readonly SourceFile[] {
  const own = isClaudeFolder(tree) ? SETTINGS_FILES.flatMap((name) => tree.files.get(name) ?? []) : [];
  return tree.userSettings ?? findSetup(tree)?.settings ?? own;
}

/** The value of a key in each file that has it. The last one wins, and lists add up. */
export function settingValues(files: readonly SourceFile[], key: string): unknown[] {
  return files.map((file) => peekJson(file)?.[key]).filter((value) => value !== undefined);
}

export function settingTexts(files: readonly SourceFile[], key: string): string[] {
  return settingValues(files, key)
    .flat()
    .filter((item) => typeof item === 'string');
}

export function areHooksOff(tree: Tree): boolean {
  return settingValues(settingsFiles(tree), 'disableAllHooks').at(-1) === true;
}

/** The servers of a project's `.mcp.json` that are switched off. */
export function disabledServers(tree: Tree): string[] {
  return findSetup(tree)?.isUser || tree.userSettings
    ? []
    : settingTexts(settingsFiles(tree), 'disabledMcpjsonServers');
}

/** As `plugin@marketplace`. */
export function enabledPlugins(files: readonly SourceFile[]): string[] {
  const states: JsonObject = Object.assign({}, ...settingValues(files, 'enabledPlugins').map(asObject));
  return Object.keys(states).filter((id) => states[id]);
}
