import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import type { PlannedSetting, SettingsFile } from '../../core/plan.js';
import type { PluginFile } from '../../source/plugins.js';
import type { Fields } from '../../targets/fields.js';
import { resolveTargets } from '../../targets/index.js';
import type { Target } from '../../targets/model.js';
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

/** A server's entry in the runtime's list of them. */
interface ServerEntry {
  name: string;
  entry: Fields;
  origin: PluginFile;
}

/** The authors' servers, and the question server for the plugin of each of `chosen`. */
export function emitServers(
  servers: readonly FoundServer[],
  chosen: readonly PluginFile[],
  layout: TargetLayout,
): EmittedServers {
  const { target, options } = layout;
  const ports = portEach(servers, layout);
  const ported = ports.flatMap(([found, port]) => ('obstacle' in port ? [] : { found, ...port }));
  const isInProject = options.layout === 'project' && !options.global;
  const written = isInProject && readsOtherTargetsFile(layout) ? [] : ported;
  const entries = written.flatMap(({ found, entry }) =>
    entry ? { name: portedName(found, layout), entry, origin: found } : [],
  );
  const asking = options.askTool ? target.askTool?.server : undefined;
  const step = isInProject && (ported.length > 0 || asking) ? target.mcp?.projectStep : undefined;
  return {
    ...declareEntries([...entries, ...(asking ? questionEntries(asking.name, chosen, layout) : [])], layout),
    files: written.flatMap(({ found, program }) => (program ? programFile(program, found, layout) : [])),
    commands: ported.map(({ found }) => ({ ...ownership(found), kind: 'mcp', label: found.name, text: found.text })),
    steps: step ? [{ target: target.id, text: step }] : [],
    diagnostics: [
      ...ports.flatMap(([found, port]) => checkPort(found, port, target)),
      ...checkEnvironment(
        ported.map(({ found }) => found),
        layout,
      ),
    ],
  };
}

function questionEntries(name: string, chosen: readonly PluginFile[], layout: TargetLayout): ServerEntry[] {
  const onePerPlugin = new Map(chosen.map((each) => [each.plugin, each]));
  return [...onePerPlugin.values()].flatMap((origin) => {
    const entry = portQuestionServer(origin.plugin, layout);
    return entry ? { name, entry, origin } : [];
  });
}

/** In the plugin's own file where the port is a plugin, and otherwise in the project's or the user's settings. */
function declareEntries(
  entries: readonly ServerEntry[],
  layout: TargetLayout,
): Pick<EmittedServers, 'settings' | 'manifestKeys'> {
  const manifestKeys: EmittedServers['manifestKeys'] = new Map();
  const settings: WithOrigin<PlannedSetting>[] = [];
  const host = serverSettings(layout.target);
  for (const { name, entry, origin } of entries) {
    const value = withoutEmpty(entry);
    if (host?.plugin && layout.packageName(origin.plugin) !== undefined) {
      const { file, head } = host.plugin;
      const root = layout.root(origin.plugin);
      const mcpServers = { ...manifestKeys.get(root)?.[file]?.mcpServers, [name]: value };
      manifestKeys.set(root, { [file]: { ...head, mcpServers } });
    } else if (host?.project) {
      const file = (layout.options.global && host.user) || host.project;
      settings.push(serverSetting(file, [host.key, name], value, origin, layout));
    }
  }
  return { settings, manifestKeys };
}

function checkPort(found: FoundServer, port: ServerPort, target: Target): Diagnostic[] {
  const { name, place } = found;
  const runtime = target.name;
  if ('obstacle' in port) return [diagnose('server-not-ported', place, { name, runtime, obstacle: port.obstacle })];
  return [
    ...port.differences.map((difference) => diagnose('server-differs', place, { name, runtime, difference })),
    ...checkOAuth(found, target),
  ];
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
