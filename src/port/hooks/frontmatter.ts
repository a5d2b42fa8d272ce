// The hooks in the frontmatter of a skill or an agent.

import { posix } from 'node:path';
import { diagnose } from '../../core/diagnostics/index.js';
import { locator } from '../../core/position.js';
import { findFrontmatter } from '../../markdown/frontmatter.js';
import { isReadByClaude } from '../../source/claude-yaml.js';
import type { Component } from '../../source/component.js';
import { decode, isTextWithout } from '../../source/decode.js';
import { readFrontmatter } from '../../source/frontmatter.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { fromPluginRoot } from './command.js';
import { commandWords, type DeclaredHook, type DeclaredHooks, readHandlers } from './handlers.js';
import { mergeHooks } from './read.js';
import type { HookScripts } from './scripts.js';

/** Claude Code raises these outside the time for which such a hook is registered. */
const IDLE_EVENTS = {
  skill: ['SubagentStop', 'SessionEnd'],
  agent: ['SessionStart', 'SessionEnd', 'UserPromptSubmit'],
};
const PLUGIN_ROOT = /(?<=\$\{?)CLAUDE_PLUGIN_ROOT\b/g;
const SKILL_DIR = /\$(?:\{CLAUDE_SKILL_DIR\}|CLAUDE_SKILL_DIR\b)/g;

export function readFrontmatterHooks(plugin: SourcePlugin): DeclaredHooks {
  return mergeHooks(plugin.components.flatMap((component) => readComponent(component, plugin) ?? []));
}

function readComponent(owner: Component, { files, manifest }: SourcePlugin): DeclaredHooks | undefined {
  const file = files.get(owner.path);
  const text = file && !isTextWithout(file.bytes, ['hooks:']) ? decode(file.bytes)?.text : undefined;
  const fields = readFrontmatter(text ?? '');
  const hooks = fields.get('hooks');
  if (!file || !text || !hooks?.value) return undefined;

  const place = { path: file.shownAs, ...locator(text)(hooks.offset) };
  const { kind } = owner;
  if (kind === 'command' || (kind === 'agent' ? manifest : fields.get('context')?.value === 'fork')) {
    return { hooks: [], diagnostics: [diagnose('ignored-key', place, { key: 'hooks' })] };
  }
  if (!isReadByClaude(text.slice(0, findFrontmatter(text)?.bodyStart))) {
    return { hooks: [], diagnostics: [diagnose('unread-frontmatter', place, { keys: ['hooks'] })] };
  }
  const read = readHandlers([{ events: hooks.value, locateKey: () => place }]);
  const owned = read.hooks.flatMap((each) => {
    const event = kind === 'agent' && each.event === 'Stop' ? 'SubagentStop' : each.event;
    return IDLE_EVENTS[kind].includes(event) ? [] : { ...each, event, owner };
  });
  return { ...read, hooks: owned };
}

/** The command's words as they are run, and what they reach. */
export function resolveOwnedCommand(
  hook: DeclaredHook,
  { kind, folder = '' }: Component,
  plugin: SourcePlugin,
  findScripts: (words: readonly string[]) => HookScripts,
): HookScripts & { words: string[] } {
  const words = commandWords(hook).map((word) => {
    if (plugin.manifest) return word;
    // Outside a plugin, Claude Code gives a skill's hook the skill's folder as its root.
    return fromPluginRoot(kind === 'skill' ? word.replace(PLUGIN_ROOT, 'CLAUDE_SKILL_DIR') : word, plugin);
  });
  const rooted = words.map((word) => word.replace(SKILL_DIR, () => posix.join('${CLAUDE_PLUGIN_ROOT}', folder)));
  const found = findScripts(rooted);
  return { ...found, words, text: words.join('\n') + found.text.slice(rooted.join('\n').length) };
}
