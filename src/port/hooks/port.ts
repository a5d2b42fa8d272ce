import { posix } from 'node:path';
import { diagnose } from '../../core/diagnostics/index.js';
import type { HookAdapter } from '../../core/hooks/table.js';
import type { PlannedFile } from '../../core/plan.js';
import type { AdaptedHooks, HookSupport, NativeHooks } from '../../targets/hooks/model.js';
import { fillName } from '../layout/locations.js';
import { type Compatibility, checkCompatibility, fileDifferences } from './compatibility.js';
import { adapterItems, type HookListItem, nativeItems } from './declare.js';
import type { Hook } from './hook.js';
import { hookLabel } from './read.js';
import { originalsNamed } from './scripts.js';
import { adapterName, buildTable, type PluginHooks } from './table.js';

type File = Pick<PlannedFile, 'path' | 'bytes' | 'isPrivate' | 'isDeclaration'> & { executable?: boolean };

/** What a plugin's hooks come to on one target. Paths are from the target's root. */
export interface HooksPort {
  ported: readonly Hook[];
  files: File[];
  /** For files that are shared with the user. */
  settings: (HookListItem & { path: string })[];
  steps: string[];
}

const ADAPTER = 'askconv-hooks.cjs';
const IN_PLUGIN = 'hooks/hooks.json';

export function portHooks(
  all: PluginHooks,
  support: HookSupport,
  sourceOf: (adapter: HookAdapter) => string,
): HooksPort {
  const porting = { ...all, hooks: all.hooks.filter((hook) => reportFit(hook, all, support)) };
  if (porting.hooks.length === 0) return { ported: [], files: [], settings: [], steps: [] };
  const port = 'adapter' in support ? adapted(porting, support, sourceOf(support.adapter)) : native(porting, support);
  return { ...port, ported: porting.hooks, files: [...port.files, ...originals(porting)] };
}

/** Whether the hook is ported. */
function reportFit(hook: Hook, { layout }: PluginHooks, support: HookSupport): boolean {
  const fit: Compatibility =
    'adapter' in support ? checkCompatibility(hook, support) : { lacks: [], differences: fileDifferences(hook) };
  const about = { runtime: layout.target.name, hook: hookLabel(hook) };
  const differences = [...fit.lacks, ...fit.differences];
  if (fit.obstacle) layout.report(diagnose('hook-not-ported', hook.place, { ...about, obstacle: fit.obstacle }));
  else if (differences.length > 0) layout.report(diagnose('hook-differs', hook.place, { ...about, differences }));
  return !fit.obstacle;
}

function native(porting: PluginHooks, support: NativeHooks): Omit<HooksPort, 'ported'> {
  return {
    files: [],
    settings: nativeItems(porting, support).map((item) => ({ ...item, path: support.file })),
    steps: [],
  };
}

function adapted(porting: PluginHooks, support: AdaptedHooks, program: string): Omit<HooksPort, 'ported'> {
  const { host, trust = {} } = support;
  const { plugin, layout } = porting;
  const { layout: layoutKind, global } = layout.options;
  const name = adapterName(porting);
  const path = 'loads' in host ? fillName(host.loads, name) : posix.join(layout.outputPath(plugin, ''), ADAPTER);
  const table = buildTable(porting, support, path);
  const text = `// The hooks of ${name}, ported by askconv.\nconst TABLE = ${JSON.stringify(table, null, 2)};\n\n${program}`;
  const adapter = { path, bytes: Buffer.from(text) };
  const steps = [layoutKind === 'project' && !global ? trust.project : undefined, trust.always].flatMap(
    (step) => step ?? [],
  );
  if ('loads' in host) return { files: [{ ...adapter, isDeclaration: true }], settings: [], steps };

  const items = adapterItems(porting, host, table, path);
  const file = layoutKind === 'plugin' ? IN_PLUGIN : fillName(host.file, name);
  if (file === host.file) return { files: [adapter], settings: items.map((item) => ({ ...item, path: file })), steps };
  const events = items.map(({ event, item }) => [event, [item]]);
  const json = `${JSON.stringify({ ...host.head, hooks: Object.fromEntries(events) }, null, 2)}\n`;
  return { files: [adapter, { path: file, bytes: Buffer.from(json), isDeclaration: true }], settings: [], steps };
}

/** Under the plugin's root, as their author wrote them. */
function originals({ plugin, hooks, layout }: PluginHooks): File[] {
  const root = layout.outputPath(plugin, '');
  const wanted = new Set(hooks.flatMap((hook) => originalsNamed(plugin, hook)));
  return [...wanted]
    .filter(({ path }) => path.startsWith('.') || layout.outputPath(plugin, path) !== posix.join(root, path))
    .map(({ path, bytes, executable, isPrivate }) => ({ path: posix.join(root, path), bytes, executable, isPrivate }));
}
