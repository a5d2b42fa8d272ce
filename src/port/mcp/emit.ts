import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import type { PlannedFile, PlannedSetting, SettingsFile } from '../../core/plan.js';
import type { PluginFile } from '../../source/plugins.js';
import type { Fields } from '../../targets/fields.js';
import { resolveTargets } from '../../targets/index.js';
import { ownership } from '../emit/owner.js';
import type { TargetLayout } from '../layout/index.js';
import type { PortOutput, WithOrigin } from '../output.js';
import { clashFinder, portedName } from './names.js';
import { checkOAuth } from './oauth.js';
import { portQuestionServer, portServer, programFile, type ServerPort, serverSettings } from './port.js';
import type { FoundServer } from './read.js';

export interface EmittedServers extends PortOutput {
  /** By root and by path, the keys that servers add to a plugin's JSON files. */
  manifestKeys: Map<string, Record<string, { mcpServers: Fields }>>;
}

/** The authors' servers, and the question server for the plugin of each of `chosen`. */
export function emitServers(
  servers: readonly FoundServer[],
  chosen: readonly PluginFile[],
  layout: TargetLayout,
): EmittedServers {
  const { id, name: runtime, mcp, askTool } = layout.target;
  const manifestKeys: EmittedServers['manifestKeys'] = new Map();
  const files: WithOrigin<PlannedFile>[] = [];
  const settings: WithOrigin<PlannedSetting>[] = [];
  const diagnostics: Diagnostic[] = [];

  function declare(name: string, entry: Fields, origin: PluginFile): void {
    const host = serverSettings(layout.target);
    if (!host) return;
    const value = withoutEmpty(entry);
    if (host.plugin && layout.packageName(origin.plugin) !== undefined) {
      const [root, { file, head }] = [layout.root(origin.plugin), host.plugin];
      manifestKeys.set(root, {
        [file]: { ...head, mcpServers: { ...manifestKeys.get(root)?.[file]?.mcpServers, [name]: value } },
      });
    } else if (host.project) {
      const file = (layout.options.global && host.user) || host.project;
      settings.push(serverSetting(file, [host.key, name], value, origin, layout));
    }
  }

  const isInProject = layout.options.layout === 'project' && !layout.options.global;
  const isServedAlready = isInProject && readsOtherTargetsFile(layout);
  const ported: FoundServer[] = [];
  for (const [found, port] of portEach(servers, layout)) {
    const { name, place } = found;
    if ('obstacle' in port) {
      diagnostics.push(diagnose('server-not-ported', place, { name, runtime, obstacle: port.obstacle }));
      continue;
    }
    if (port.program && !isServedAlready) files.push(programFile(port.program, found, layout));
    if (port.entry && !isServedAlready) declare(portedName(found, layout), port.entry, found);
    for (const difference of port.differences)
      diagnostics.push(diagnose('server-differs', place, { name, runtime, difference }));
    diagnostics.push(...checkOAuth(found, layout.target));
    ported.push(found);
  }
  diagnostics.push(...checkEnvironment(ported, layout));

  const asking = layout.options.askTool ? askTool?.server : undefined;
  for (const origin of new Map(chosen.map((each) => [each.plugin, each])).values()) {
    const entry = asking && portQuestionServer(origin.plugin, layout);
    if (entry) declare(asking.name, entry, origin);
  }
  const step = isInProject && (ported.length > 0 || asking) ? mcp?.projectStep : undefined;
  return {
    files,
    settings,
    commands: ported.map((found) => ({ ...ownership(found), kind: 'mcp', label: found.name, text: found.text })),
    steps: step ? [{ target: id, text: step }] : [],
    manifestKeys,
    diagnostics,
  };
}

export function serverSetting(
  file: SettingsFile,
  keys: string[],
  value: Fields,
  origin: PluginFile,
  { target }: TargetLayout,
): WithOrigin<PlannedSetting> {
  return {
    ...ownership(origin),
    target: target.id,
    file,
    keys,
    isDeclaration: true,
    value,
    origin: origin.file.shownAs,
  };
}

function portEach(servers: readonly FoundServer[], layout: TargetLayout): [FoundServer, ServerPort][] {
  const { mcp } = layout.target;
  const findClash = clashFinder(layout);
  return servers.map((found) => {
    if (!mcp) return [found, { obstacle: 'is not among the runtimes that askconv writes servers for' }];
    const name = portedName(found, layout);
    const port = portServer({ ...found, name }, mcp, layout);
    const first = 'obstacle' in port ? undefined : findClash(mcp.toolName?.(name, '') ?? name, found, port);
    return [found, first ? { obstacle: `gets another server of that name from ${first.place.path}` } : port];
  });
}

/** Another target of the run writes the project file that this one reads in place of its own. */
function readsOtherTargetsFile({ target, options }: TargetLayout): boolean {
  const hiddenBy = serverSettings(target)?.project?.hiddenBy;
  return (
    hiddenBy !== undefined &&
    resolveTargets(options.targets).some((each) => serverSettings(each)?.project?.path === hiddenBy)
  );
}

function* checkEnvironment(ported: readonly FoundServer[], { target }: TargetLayout): Generator<Diagnostic> {
  const difference = target.mcp?.environment?.difference;
  if (!difference) return;
  const started = ported.filter(({ server }) => server.type === 'stdio');
  for (const [path, group] of groupBy(started, ({ place }) => place.path)) {
    yield diagnose(
      'server-environment',
      { path },
      { names: group.map(({ name }) => name), runtime: target.name, difference },
    );
  }
}

function withoutEmpty(entry: Fields): Fields {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => !isEmpty(value)));
}
