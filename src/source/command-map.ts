import { asObject, type JsonObject } from '../core/json.js';
import { type Component, cleanPath, PLUGIN_MANIFEST } from './component.js';
import type { Tree } from './tree.js';

/** What a command's entry in the map can set, and the frontmatter key that it overrules. */
const KEYS = {
  description: 'description',
  argumentHint: 'argument-hint',
  model: 'model',
  allowedTools: 'allowed-tools',
};

/**
 * Adds the commands of a manifest whose `commands` maps each name to a `source` file or to its `content`. One that has
 * no file to itself gets one in the tree. `sources` are the paths that the map names.
 */
export function withCommandMap(
  tree: Tree,
  others: Component[],
  map: JsonObject | undefined,
): { tree: Tree; components: Component[]; sources: string[] } {
  const manifest = tree.files.get(PLUGIN_MANIFEST);
  if (!map || !manifest) return { tree, components: others, sources: [] };
  const files = new Map(tree.files);
  const components = new Map(others.map((component) => [component.path, component]));
  const sources: string[] = [];
  for (const [name, value] of Object.entries(map)) {
    const { source, content, ...settings } = asObject(value) ?? {};
    if (typeof source === 'string') sources.push(cleanPath(source));
    const written = typeof content === 'string' ? { ...manifest, bytes: Buffer.from(content) } : undefined;
    const file = typeof source === 'string' ? tree.files.get(cleanPath(source)) : written;
    if (!file) continue;
    const suffix = file === written || components.has(file.path) ? `#${name.replaceAll('/', ':')}` : '';
    const path = file.path + suffix;
    files.set(path, { ...file, path, shownAs: file.shownAs + suffix });
    const set = Object.entries(KEYS).filter(([key]) => settings[key] !== undefined);
    const overrides = Object.fromEntries(set.map(([key, field]) => [field, settings[key]]));
    components.set(path, { kind: 'command', path, segments: name.split(':'), overrides });
  }
  return { tree: { ...tree, files }, components: [...components.values()], sources };
}
