// The parts of a plugin that no port has.

import { posix } from 'node:path';
import { type Diagnostic, diagnose, type Place } from '../../core/diagnostics/index.js';
import { asObject } from '../../core/json.js';
import { HOOKS_FILE } from '../../source/code.js';
import { PLUGIN_MANIFEST } from '../../source/component.js';
import { scalarText } from '../../source/frontmatter.js';
import { peekJson } from '../../source/json.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { SETTINGS_FILES } from '../../source/project/settings.js';
import { type Tree, topFolder } from '../../source/tree.js';
import { field, type MarkdownFile } from '../analyse/markdown-file.js';
import { isScript } from '../files/scripts.js';

/** A plugin's own are ported, but not those under these keys in settings or in frontmatter. */
const SERVER_KEYS = [
  { what: 'MCP servers', key: 'mcpServers' },
  { what: 'language servers', key: 'lspServers' },
];

/** What else Claude Code loads from a plugin or a `.claude`: the manifest's key, and the files that need none. */
const PARTS = [
  { what: 'workflow scripts', key: 'workflows', file: /^workflows\/[^/]+(?<!\.test)\.js$/ },
  { what: 'output styles', key: 'outputStyles', file: /^output-styles\/[^/]+\.md$/ },
  { what: 'monitors', key: 'monitors', file: /^monitors\/monitors\.json$/ },
];

export function checkServersInSettings({ files }: Tree): Diagnostic[] {
  return SETTINGS_FILES.flatMap((name) => files.get(name) ?? []).flatMap((file) =>
    SERVER_KEYS.flatMap(({ what, key }) => serversNotPorted(what, peekJson(file)?.[key], { path: file.shownAs })),
  );
}

export function checkServersInFrontmatter(doc: MarkdownFile): Diagnostic[] {
  // Claude Code ignores these keys in a plugin's agent.
  if (doc.plugin.manifest && doc.component?.kind === 'agent') return [];
  const declared = SERVER_KEYS.filter(({ key }) => doc.fields.has(key));
  return declared.flatMap(({ what, key }) => serversNotPorted(what, field(doc, key), doc.placeOfKey(key)));
}

function serversNotPorted(what: string, value: unknown, place: Place): Diagnostic[] {
  if (!value) return [];
  const byName = asObject(value);
  const names = byName ? Object.keys(byName) : [value].flat().filter((name) => typeof name === 'string');
  return [diagnose('not-ported', place, { what, names })];
}

/** A plugin with an installer of its own registers its hooks from there, and has only their scripts. */
export function* checkHookScripts({ files, manifest, isPlain, shownAs }: SourcePlugin): Generator<Diagnostic> {
  if (isPlain || manifest?.hooks || files.has(HOOKS_FILE) || files.has('settings.json')) return;
  const scripts = [...files.values()].filter((file) => topFolder(file.path) === 'hooks' && isScript(file));
  const names = scripts.map(({ path }) => posix.basename(path));
  if (names.length === 0) return;
  const remedy = `Declare them in ${HOOKS_FILE}, or set them up in the runtime by hand`;
  yield diagnose('not-ported', { path: posix.join(shownAs, 'hooks') }, { what: 'undeclared hooks', names, remedy });
}

/** The parts of a plugin that no port has, and the plugins that it needs and `all` lacks. */
export function* checkOtherParts(plugin: SourcePlugin, all: readonly SourcePlugin[]): Generator<Diagnostic> {
  const { files, manifest, shownAs, isProject } = plugin;
  if (!manifest && !isProject) return;
  const place = { path: files.get(PLUGIN_MANIFEST)?.shownAs ?? shownAs };
  for (const { what, key, file } of PARTS) {
    const found = [...files].filter(([path]) => file.test(path));
    const names = found.map(([path]) => posix.basename(path));
    if (found[0]) yield diagnose('not-ported', { path: found[0][1].shownAs }, { what, names });
    else if (manifest?.[key] ?? asObject(manifest?.experimental)?.[key]) {
      yield diagnose('not-ported', place, { what, names });
    }
  }
  const settings = manifest && files.get('settings.json');
  const agent = scalarText(peekJson(settings)?.agent);
  if (settings && agent) {
    const remedy = 'Start the runtime with that agent';
    yield diagnose('not-ported', { path: settings.shownAs }, { what: 'settings', names: [`agent: ${agent}`], remedy });
  }
  const lacking = [manifest?.dependencies]
    .flat()
    .flatMap((each) => scalarText(asObject(each)?.name ?? each)?.split('@')[0] || [])
    .filter((name) => !all.some(({ pluginName }) => pluginName === name));
  if (lacking.length > 0) yield diagnose('plugin-needed', place, { names: lacking });
}
