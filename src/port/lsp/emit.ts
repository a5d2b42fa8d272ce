import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import { list } from '../../core/diagnostics/kind.js';
import { groupBy } from '../../core/order.js';
import { hasConsent, howToConsent } from '../../core/plan.js';
import type { Fields } from '../../targets/fields.js';
import { LSP_LAUNCHER_FOLDER } from '../../targets/folders.js';
import type { LanguageServerSettings, Lsp } from '../../targets/lsp/model.js';
import { ownership, plannedFile } from '../emit/owner.js';
import type { TargetLayout } from '../layout/index.js';
import { notPorted } from '../mcp/declarations.js';
import { serverSetting } from '../mcp/emit.js';
import { launchCommand } from '../mcp/launch-command.js';
import { clashFinder } from '../mcp/names.js';
import { isPlainCommand, launcherData, programFile, type ServerProgram } from '../mcp/port.js';
import type { PortOutput } from '../output.js';
import type { FoundLanguageServers } from './find.js';
import type { FoundLanguageServer } from './read.js';

/** What one server becomes on one target. */
interface LanguageServerPort {
  server: FoundLanguageServer;
  entry?: Fields;
  program?: ServerProgram;
}

export function emitLanguageServers({ declared, found }: FoundLanguageServers, layout: TargetLayout): PortOutput[] {
  const { lsp, name: runtime } = layout.target;
  if (!lsp || !hasConsent('lsp', layout.options)) {
    const remedy = lsp ? howToConsent('lsp') : 'Of the targets, only Copilot CLI and OpenCode take them';
    return [{ diagnostics: notPorted('language servers', declared, remedy) }];
  }

  const ports: LanguageServerPort[] = [];
  const diagnostics: Diagnostic[] = [];
  const findClash = clashFinder(layout);
  for (const server of found) {
    const { name, place, keys } = server;
    const port = portLanguageServer(server, lsp, layout);
    const first = findClash(name, server, [port.entry, port.program]);
    if (first) {
      const obstacle = `gets another server of that name from ${first.plugin.shownAs}`;
      diagnostics.push(diagnose('server-not-ported', place, { name, runtime, obstacle }));
      continue;
    }
    ports.push(port);
    diagnostics.push(diagnose('language-server-use', place, { runtime, difference: lsp.difference }));
    const lost = keys.filter((key) => !lsp.takes.includes(key));
    const difference = `does not support its ${list(lost)}, and uses its own defaults`;
    if (lost.length > 0) diagnostics.push(diagnose('server-differs', place, { name, runtime, difference }));
  }
  return [
    {
      files: ports.flatMap(({ server, program }) => (program ? programFile(program, server, layout) : [])),
      commands: ports.map(({ server }) => ({
        ...ownership(server),
        kind: 'lsp',
        label: server.name,
        text: server.text,
      })),
      diagnostics,
    },
    'key' in lsp.host ? declareEntries(ports, lsp.host, layout) : {},
  ];
}

function portLanguageServer(server: FoundLanguageServer, { host }: Lsp, layout: TargetLayout): LanguageServerPort {
  const { name, options, plugin } = server;
  const data = launcherData(server, layout);
  if ('program' in host) {
    const path = `${host.folder}/askconv-lsp-${name}.js`;
    return { server, program: { path, name: host.program, data: { ...data, options } } };
  }
  if (isPlainCommand(server.server)) return { server, entry: host.entry(server.server, options) };
  const path = `${LSP_LAUNCHER_FOLDER}/${name}.cjs`;
  const launch = launchCommand(path, layout.packageName(plugin), host, layout);
  return { server, entry: host.entry(launch, options), program: { path, name: 'launcher', data } };
}

/** A plugin has the file to itself. A project's or a user's is shared. */
function declareEntries(
  ports: readonly LanguageServerPort[],
  { key, project, user, plugin }: LanguageServerSettings,
  layout: TargetLayout,
): PortOutput {
  const { options } = layout;
  if (options.layout !== 'plugin') {
    const settings = ports.map(({ server, entry = {} }) => {
      const value = Object.fromEntries(Object.entries(entry).filter(([, each]) => each !== undefined));
      return serverSetting(options.global ? user : project, [key, server.name], value, server, layout);
    });
    return { settings };
  }
  const files = [...groupBy(ports, ({ server }) => layout.root(server.plugin)).values()].map((group) => {
    const json = { [key]: Object.fromEntries(group.map(({ server, entry }) => [server.name, entry])) };
    const bytes = Buffer.from(`${JSON.stringify(json, null, 2)}\n`);
    const [{ server }] = group as [LanguageServerPort];
    return plannedFile(server, { path: plugin.file, bytes, isDeclaration: true }, layout);
  });
  return { files };
}
