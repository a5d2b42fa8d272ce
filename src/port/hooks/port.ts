import { posix } from 'node:path';
import type { Diagnostic } from '../../core/diagnostics/index.js';
import type { HookTable } from '../../core/hooks/table.js';
import { groupBy } from '../../core/order.js';
import type { PlannedFile } from '../../core/plan.js';
import { HOOKS_FILE } from '../../source/code.js';
import type { AdaptedHooks, HookSupport } from '../../targets/hooks/model.js';
import { claudeHookItems } from '../claude/hooks.js';
import { startableBytes } from '../files/line-ends.js';
import { fillName } from '../layout/locations.js';
import { projectName } from '../project/names.js';
import { shippedSource } from '../shipped.js';
import { checkHook } from './compatibility.js';
import { adapterItems, type HookListItem } from './declare.js';
import type { Hook } from './hook.js';
import { originalsNamed } from './scripts.js';
import { adapterName, buildTable, type HookContext } from './table.js';

type HookFile = Pick<PlannedFile, 'path' | 'bytes' | 'isPrivate' | 'isDeclaration'> & { executable?: boolean };

/** What a plugin's hooks come to on one target. Paths are from the target's root. */
interface HooksPort {
  ported: readonly Hook[];
  files: HookFile[];
  /** For files that are shared with the user. */
  settings: (HookListItem & { path: string })[];
  steps: string[];
  diagnostics: Diagnostic[];
}

export function portHooks(all: HookContext, support: HookSupport): HooksPort {
  const checked = all.hooks.map((hook) => ({ hook, ...checkHook(hook, all.plugin, all.layout) }));
  const diagnostics = checked.flatMap((each) => each.diagnostics);
  const ported = checked.flatMap(({ hook, isPorted }) => (isPorted ? hook : []));
  if (ported.length + all.rules.length === 0) return { ported, files: [], settings: [], steps: [], diagnostics };
  const context = { ...all, hooks: ported };
  const files = originals(context);
  if (!('adapter' in support)) {
    const settings = claudeHookItems(context, support).map((item) => ({ ...item, path: support.file }));
    return { ported, files, settings, steps: [], diagnostics };
  }
  const port = portAdapted(context, support);
  return { ...port, ported, files: [...port.files, ...files], diagnostics };
}

function portAdapted(context: HookContext, support: AdaptedHooks): Pick<HooksPort, 'files' | 'settings' | 'steps'> {
  const { host, trust = {} } = support;
  const { plugin, layout } = context;
  const { options } = layout;
  const name = adapterName(context);
  const project = projectName(plugin, options);
  const fileName = project ? `askconv-hooks-${project}.cjs` : 'askconv-hooks.cjs';
  const path = 'loads' in host ? fillName(host.loads, name) : posix.join(layout.outputPath(plugin, ''), fileName);
  const table = buildTable(context, support, path);
  const adapter = { path, bytes: Buffer.from(adapterSource(table, support)) };
  const steps = [
    options.layout === 'project' && !options.global ? trust.project : undefined,
    trust.approve?.(context.hooks.length > 0 ? undefined : 'enforces tool limits'),
  ].filter((step) => step !== undefined);
  if ('loads' in host) return { files: [{ ...adapter, isDeclaration: true }], settings: [], steps };

  const items = adapterItems(context, host, table, path);
  const file = options.layout === 'plugin' ? HOOKS_FILE : fillName(host.file, name);
  if (file === host.file) return { files: [adapter], settings: items.map((item) => ({ ...item, path: file })), steps };
  const events = [...groupBy(items, ({ event }) => event)].map(([event, group]) => [
    event,
    group.map(({ item }) => item),
  ]);
  const json = `${JSON.stringify({ ...host.head, hooks: Object.fromEntries(events) }, null, 2)}\n`;
  return { files: [adapter, { path: file, bytes: Buffer.from(json), isDeclaration: true }], settings: [], steps };
}

function adapterSource(table: HookTable, { adapter }: AdaptedHooks): string {
  const parsesShell =
    table.rules?.some((rule) => rule.isPermission) || table.handlers.some((each) => each.if || each.seesShellReads);
  return [
    `// The hooks of ${table.plugin}, ported by askconv.\n`,
    `const TABLE = ${JSON.stringify(table, null, 2)};\n\n`,
    parsesShell ? shippedSource('hook-rules') : '',
    shippedSource(adapter),
  ].join('');
}

/** Unconverted copies of the files that hooks read and that the port moves or leaves out. */
function originals({ plugin, hooks, layout }: HookContext): HookFile[] {
  const root = layout.outputPath(plugin, '');
  const wanted = new Set(hooks.flatMap((hook) => originalsNamed(plugin, hook)));
  return [...wanted]
    .filter(({ path }) => path.startsWith('.') || layout.outputPath(plugin, path) !== posix.join(root, path))
    .map((file) => ({
      path: posix.join(root, file.path),
      bytes: startableBytes(file),
      executable: file.executable,
      isPrivate: file.isPrivate,
    }));
}
