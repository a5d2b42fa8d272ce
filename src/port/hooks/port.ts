import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import type { PlannedFile } from '../../core/plan.js';
import type { AdaptedHooks, HookSupport, NativeHooks } from '../../targets/hooks/model.js';
import { claudeHookItems } from '../claude/hooks.js';
import { startableBytes } from '../files/line-ends.js';
import { fillName } from '../layout/locations.js';
import { checkScope } from '../limits/scope.js';
import { projectName } from '../project/names.js';
import { shippedSource } from '../shipped.js';
import { type Compatibility, checkCompatibility, fileShortfalls } from './compatibility.js';
import { adapterItems, type HookListItem } from './declare.js';
import type { Hook } from './hook.js';
import { originalInvocations } from './names.js';
import { hookLabel } from './read.js';
import { originalsNamed } from './scripts.js';
import { adapterName, buildTable, type HookContext } from './table.js';

type HookFile = Pick<PlannedFile, 'path' | 'bytes' | 'isPrivate' | 'isDeclaration'> & { executable?: boolean };

/** What a plugin's hooks come to on one target. Paths are from the target's root. */
export interface HooksPort {
  ported: readonly Hook[];
  files: HookFile[];
  /** For files that are shared with the user. */
  settings: (HookListItem & { path: string })[];
  steps: string[];
  diagnostics: Diagnostic[];
}

const IN_PLUGIN = 'hooks/hooks.json';

export function portHooks(all: HookContext, support: HookSupport): HooksPort {
  const checked = all.hooks.map((hook) => ({ hook, ...checkHook(hook, all, support) }));
  const diagnostics = checked.flatMap((each) => each.diagnostics);
  const ported = checked.flatMap(({ hook, isPorted }) => (isPorted ? hook : []));
  if (ported.length + all.rules.length === 0) return { ported, files: [], settings: [], steps: [], diagnostics };
  const context = { ...all, hooks: ported };
  const port = 'adapter' in support ? portAdapted(context, support) : portNative(context, support);
  return { ...port, ported, files: [...port.files, ...originals(context)], diagnostics };
}

export function checkHook(
  hook: Hook,
  { plugin, layout }: Pick<HookContext, 'plugin' | 'layout'>,
  support: HookSupport,
): { isPorted: boolean; diagnostics: Diagnostic[] } {
  const found: Compatibility =
    'adapter' in support
      ? checkCompatibility(hook, support, () => originalInvocations(plugin, layout))
      : { shortfalls: fileShortfalls(hook) };
  const scoped = checkScope(hook.owner, layout);
  const { fault } = found;
  const obstacle = scoped.obstacle ? { text: scoped.obstacle } : found.obstacle;
  const shortfalls = [
    ...(found.shortfalls ?? []),
    ...scoped.lacks.map((text) => ({ text, isLoss: hook.event === 'PreToolUse' })),
  ];
  const about = { runtime: layout.target.name, hook: hookLabel(hook) };
  const broken = (text: string): Diagnostic =>
    diagnose('bad-hook', hook.place, { fault: `in the hook ${about.hook}, ${text}` });
  if (fault) return { isPorted: false, diagnostics: [broken(fault)] };
  if (obstacle) {
    const cause = { obstacle: obstacle.text, lacked: obstacle.lacked };
    return { isPorted: false, diagnostics: [diagnose('hook-not-ported', hook.place, { ...about, ...cause })] };
  }
  const losses = shortfalls.filter(({ isLoss }) => isLoss).map(({ text }) => text);
  const differences = shortfalls.filter(({ isLoss }) => !isLoss).map(({ text }) => text);
  const diagnostics = [
    ...hook.missing.flatMap(({ path, isAbsent }) => (isAbsent ? broken(`the file ${path} does not exist`) : [])),
    ...(losses.length > 0 ? [diagnose('hook-limited', hook.place, { ...about, losses })] : []),
    ...(differences.length > 0 ? [diagnose('hook-differs', hook.place, { ...about, differences })] : []),
  ];
  return { isPorted: true, diagnostics };
}

function portNative(context: HookContext, support: NativeHooks): Pick<HooksPort, 'files' | 'settings' | 'steps'> {
  return {
    files: [],
    settings: claudeHookItems(context, support).map((item) => ({ ...item, path: support.file })),
    steps: [],
  };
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
  const rules =
    table.rules?.some((rule) => rule.isPermission) ||
    table.handlers.some((handler) => handler.if || handler.seesShellReads)
      ? shippedSource('hook-rules')
      : '';
  const text = `// The hooks of ${name}, ported by askconv.\nconst TABLE = ${JSON.stringify(table, null, 2)};\n\n${rules}${shippedSource(support.adapter)}`;
  const adapter = { path, bytes: Buffer.from(text) };
  const steps = [options.layout === 'project' && !options.global ? trust.project : undefined, trust.always].flatMap(
    (step) => step ?? [],
  );
  if ('loads' in host) return { files: [{ ...adapter, isDeclaration: true }], settings: [], steps };

  const items = adapterItems(context, host, table, path);
  const file = options.layout === 'plugin' ? IN_PLUGIN : fillName(host.file, name);
  if (file === host.file) return { files: [adapter], settings: items.map((item) => ({ ...item, path: file })), steps };
  const events = [...groupBy(items, ({ event }) => event)].map(([event, group]) => [
    event,
    group.map(({ item }) => item),
  ]);
  const json = `${JSON.stringify({ ...host.head, hooks: Object.fromEntries(events) }, null, 2)}\n`;
  return { files: [adapter, { path: file, bytes: Buffer.from(json), isDeclaration: true }], settings: [], steps };
}

/** Under the plugin's root, as their author wrote them. */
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
