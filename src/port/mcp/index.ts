import { isDeepStrictEqual } from 'node:util';
import { diagnose } from '../../core/diagnostics/index.js';
import { groupBy } from '../../core/order.js';
import { hasConsent, howToConsent, type PlanOptions } from '../../core/plan.js';
import { declaresServers, heldBackServers } from '../../source/code.js';
import { heldBackWarnings } from '../../source/held-back.js';
import { isInRun, type PluginFile, type SourcePlugin } from '../../source/plugins.js';
import { resolveTargets } from '../../targets/index.js';
import type { Fields } from '../../targets/model.js';
import type { Report } from '../analyse/markdown-file.js';
import type { Draft } from '../draft.js';
import { ownership, plannedPath } from '../emit/owner.js';
import type { RequiredFile } from '../files/shipping.js';
import type { TargetLayout } from '../layout/index.js';
import { shippedSource } from '../shipped.js';
import { findDeclarations } from './declarations.js';
import { filesNeeded } from './paths.js';
import { type Program, portQuestionServer, portServer, type ServerPort, serverSettings } from './port.js';
import { type FoundServer, readServer } from './read.js';

export interface Servers {
  found: FoundServer[];
  /** The plugins' files that they run. */
  needed: RequiredFile[];
}

/** By root and by path, the keys that servers add to a plugin's JSON files. */
type Additions = Map<string, Record<string, { mcpServers: Fields }>>;

/** The servers to port. Without consent there are none, and each file that declares some is reported. */
export function findServers(plugins: readonly SourcePlugin[], options: PlanOptions, report: Report): Servers {
  const found = plugins
    .filter((plugin) => declaresServers(plugin) && isInRun(plugin))
    .flatMap((plugin) => {
      const { shownAs, heldBack } = heldBackServers(plugin);
      // In a project, an ignored file holds one person's own servers.
      if (plugin.manifest || hasConsent('mcp', options)) heldBackWarnings(shownAs, heldBack).forEach(report);
      const declarations = findDeclarations(plugin, report);
      if (hasConsent('mcp', options)) return declarations.flatMap((each) => readServer(each, plugin, report) ?? []);
      for (const [path, group] of groupBy(declarations, ({ place }) => place.path)) {
        const names = group.map(({ name }) => name);
        const remedy = howToConsent('mcp');
        report(diagnose('not-ported', { path }, { what: 'MCP servers', names, remedy }));
      }
      return [];
    });
  return { found, needed: found.flatMap((server) => filesNeeded(server, report)) };
}

/** Plans the authors' servers, and the question server for each of `askers`. */
export function planServers(
  servers: readonly FoundServer[],
  askers: readonly PluginFile[],
  layout: TargetLayout,
  draft: Draft,
): Additions {
  const { id, name: runtime, mcp, askTool } = layout.target;
  const additions: Additions = new Map();

  function declare(name: string, entry: Fields, origin: PluginFile): void {
    const host = serverSettings(layout.target);
    if (!host) return;
    const value = withoutEmpty(entry);
    if (host.plugin && layout.packageName(origin.plugin) !== undefined) {
      const [root, { file }] = [layout.root(origin.plugin), host.plugin];
      additions.set(root, { [file]: { mcpServers: { ...additions.get(root)?.[file]?.mcpServers, [name]: value } } });
    } else {
      const file = (layout.options.global && host.user) || host.project;
      draft.addSetting({ ...ownership(origin), target: id, file, keys: [host.key, name], value }, origin.file.shownAs);
    }
  }

  function ship({ path, name, data }: Program, origin: PluginFile): void {
    const text = `// An MCP server, ported by askconv.\nconst PORTED = ${JSON.stringify(data, null, 2)};\n\n${shippedSource(name)}`;
    const file = { path: plannedPath(layout, origin.plugin, path), bytes: Buffer.from(text), executable: false };
    const traits = { isPrivate: origin.file.isPrivate, isDeclaration: name !== 'launcher' };
    draft.addFile({ ...file, ...traits, ...ownership(origin), target: id }, origin.file.shownAs);
  }

  const isInProject = layout.options.layout === 'project' && !layout.options.global;
  const isServedAlready = isInProject && readsAnothersFile(layout);
  const ported: FoundServer[] = [];
  for (const [found, port] of portEach(servers, layout)) {
    const { name, place, text } = found;
    if ('obstacle' in port) {
      draft.report(diagnose('server-not-ported', place, { name, runtime, obstacle: port.obstacle }));
      continue;
    }
    if (port.program && !isServedAlready) ship(port.program, found);
    if (port.entry && !isServedAlready) declare(name, port.entry, found);
    for (const difference of port.differences)
      draft.report(diagnose('server-differs', place, { name, runtime, difference }));
    draft.addCommand({ ...ownership(found), kind: 'mcp', label: name, text });
    ported.push(found);
  }
  reportEnvironment(ported, layout);

  const asking = layout.options.askTool ? askTool?.server : undefined;
  for (const origin of new Map(askers.map((each) => [each.plugin, each])).values()) {
    const entry = asking && portQuestionServer(origin.plugin, layout);
    if (entry) declare(asking.name, entry, origin);
  }
  if (isInProject && mcp?.projectStep && (ported.length > 0 || asking))
    draft.addStep({ target: id, text: mcp.projectStep });
  return additions;
}

/** Only Claude Code keeps the servers of two plugins apart, so in one root a name goes to the first that has it. */
function portEach(servers: readonly FoundServer[], layout: TargetLayout): [FoundServer, ServerPort][] {
  const { mcp } = layout.target;
  const taken = new Map<string, [FoundServer, ServerPort]>();
  return servers.map((found) => {
    if (!mcp) return [found, { obstacle: 'is not among the runtimes that askconv writes servers for' }];
    const port = portServer(found, mcp, layout);
    if ('obstacle' in port) return [found, port];
    const key = `${layout.root(found.plugin)}/${mcp.toolName(found.name, '').toLowerCase()}`;
    const [first, its] = taken.get(key) ?? [found, port];
    taken.set(key, [first, its]);
    const isSame = first.name === found.name && isDeepStrictEqual(port, its);
    return [found, isSame ? port : { obstacle: `gets another server of that name from ${first.place.path}` }];
  });
}

/** Another target of the run writes the project file that this one reads in place of its own. */
function readsAnothersFile({ target, options }: TargetLayout): boolean {
  const hiddenBy = serverSettings(target)?.project.hiddenBy;
  return (
    hiddenBy !== undefined &&
    resolveTargets(options.targets).some((each) => serverSettings(each)?.project.path === hiddenBy)
  );
}

function reportEnvironment(ported: readonly FoundServer[], { target, report }: TargetLayout): void {
  const difference = target.mcp?.environment;
  if (!difference) return;
  const started = ported.filter(({ server }) => server.type === 'stdio');
  for (const [path, group] of groupBy(started, ({ place }) => place.path)) {
    report(
      diagnose(
        'server-environment',
        { path },
        { names: group.map(({ name }) => name), runtime: target.name, difference },
      ),
    );
  }
}

function withoutEmpty(entry: Fields): Fields {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => !isEmpty(value)));
}
