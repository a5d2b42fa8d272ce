import { asObject } from '../../core/json.js';
import type { PortedLanguageServer } from '../../core/language-server.js';
import type { PlannedFile } from '../../core/plan.js';
import {
  expandableTexts,
  FOLDER_VARIABLES,
  type LocalServer,
  type PortedServer,
  type RemoteServer,
  type Server,
  START_TIMEOUT,
  variablesIn,
} from '../../core/server.js';
import type { PluginFile, SourcePlugin } from '../../source/plugins.js';
import type { Fields } from '../../targets/fields.js';
import { LAUNCHER_FOLDER } from '../../targets/folders.js';
import type { Mcp, ServerSettings } from '../../targets/mcp/model.js';
import type { Target } from '../../targets/model.js';
import { plannedFile } from '../emit/owner.js';
import { executablePaths } from '../files/scripts.js';
import type { TargetLayout } from '../layout/index.js';
import { packageSlug } from '../layout/plugin.js';
import type { WithOrigin } from '../output.js';
import { type ShippedProgram, shippedSource } from '../shipped.js';
import { variablesRead } from './environment.js';
import { launchCommand } from './launch-command.js';
import { portOAuth } from './oauth.js';
import { filesForServer, namedPaths, withPortedPaths } from './paths.js';
import type { FoundServer } from './read.js';

/** What one server becomes on one target, or why it cannot. Each text completes "<runtime> …". */
export type ServerPort =
  { obstacle: string } | { entry?: Fields; program?: ServerProgram; differences: readonly string[] };

/** A shipped program with its data. `path` starts at the target's root. */
export interface ServerProgram {
  path: string;
  name: ShippedProgram;
  data: PortedServer | PortedLanguageServer;
}

const USES_PLUGIN = /CLAUDE_PLUGIN_(?:ROOT|DATA)/;

export function portServer(found: FoundServer, mcp: Mcp, layout: TargetLayout): ServerPort {
  const { server } = found;
  const isTooShort = mcp.timesStart && (server.timeout ?? START_TIMEOUT) < START_TIMEOUT;
  if (!isTooShort) return portForHost(found, mcp, layout);
  const port = portForHost({ ...found, server: { ...server, timeout: START_TIMEOUT } }, mcp, layout);
  const difference = `has one timeout for its start and its calls, so that is ${START_TIMEOUT / 1000} s`;
  return 'obstacle' in port ? port : { ...port, differences: [difference, ...port.differences] };
}

function portForHost(found: FoundServer, mcp: Mcp, layout: TargetLayout): ServerPort {
  const { name, server, extras } = found;
  const { host, transports, takes = [] } = mcp;
  if (!transports.includes(server.type)) return { obstacle: `has no ${server.type} transport` };
  if ('headersHelper' in extras && !takes.includes('headersHelper'))
    return { obstacle: 'cannot run its headersHelper' };
  if ('program' in host) {
    const data = { ...launcherData(found, layout), oauth: asObject(portOAuth(found, mcp).oauth) };
    return { program: { path: `${host.folder}/askconv-mcp-${name}.js`, name: host.program, data }, differences: [] };
  }
  if (layout.options.global && !host.user) return { obstacle: 'keeps user-wide servers outside its user folder' };
  return server.type === 'stdio'
    ? portLocal({ ...found, server }, mcp, host, layout)
    : portRemote({ ...found, server }, mcp, host);
}

function portLocal(
  found: FoundServer & { server: LocalServer },
  mcp: Mcp,
  host: ServerSettings,
  layout: TargetLayout,
): ServerPort {
  const { name, server } = found;
  const { command, args, timeout } = server;
  const data = launcherData(found, layout);
  const packaged = layout.packageName(found.plugin);
  const inPlugin = packaged === undefined ? {} : host.plugin?.local;
  const { obstacle, needsLauncher, differences = [] } = host.limits?.(server, usersVariables(data)) ?? {};
  if (obstacle) return { obstacle };
  if (isPlainCommand(server) && !needsLauncher) {
    return { entry: { ...host.local({ command, args, timeout }), ...inPlugin }, differences };
  }
  const path = `${LAUNCHER_FOLDER}/${name}.cjs`;
  const forwarded = [...new Set([...usersVariables(data), ...hiddenVariables(found, server, mcp)])];
  const launch = { ...launchCommand(path, packaged, host, layout), forwarded, timeout };
  return { entry: { ...host.local(launch), ...inPlugin }, program: { path, name: 'launcher', data }, differences };
}

function portRemote(found: FoundServer & { server: RemoteServer }, mcp: Mcp, host: ServerSettings): ServerPort {
  const { server, extras } = found;
  const taken = Object.entries(extras).filter(([key]) => mcp.takes?.includes(key));
  const folder = [...expandableTexts(server), JSON.stringify(taken)]
    .flatMap(variablesIn)
    .find(({ name }) => FOLDER_VARIABLES.includes(name));
  if (folder) return { obstacle: `cannot give ${folder.name} to a server that it does not start` };
  const declared = host.remote(server);
  if ('obstacle' in declared) return declared;
  return {
    entry: { ...declared.entry, ...Object.fromEntries(taken), ...portOAuth(found, mcp) },
    differences: declared.differences ?? [],
  };
}

/** Runtimes expand `$` and `env` each in a way of its own, so only a plain command is left to them. */
export function isPlainCommand(server: Server): boolean {
  const hasVariable = expandableTexts(server).some((text) => text.includes('$'));
  return server.type === 'stdio' && Object.keys(server.env).length === 0 && !hasVariable;
}

export function programFile(
  { path, name, data }: ServerProgram,
  origin: PluginFile,
  layout: TargetLayout,
): WithOrigin<PlannedFile> {
  const text = `// A server, ported by askconv.\nconst PORTED = ${JSON.stringify(data, null, 2)};\n\n${shippedSource(name)}`;
  const file = { path, bytes: Buffer.from(text), isPrivate: origin.file.isPrivate, isDeclaration: name !== 'launcher' };
  return plannedFile(origin, file, layout);
}

/** The entry that starts the question tool, where that is a server. */
export function portQuestionServer(plugin: SourcePlugin, layout: TargetLayout): Fields | undefined {
  const { askTool } = layout.target;
  const host = serverSettings(layout.target);
  if (!askTool?.server || !host) return undefined;
  return {
    ...host.local(launchCommand(askTool.path, layout.packageName(plugin), host, layout)),
    ...askTool.server.entry,
  };
}

export function serverSettings({ mcp }: Target): ServerSettings | undefined {
  return mcp && 'key' in mcp.host ? mcp.host : undefined;
}

/** A server that does not use its plugin comes out the same for every plugin that declares it. */
export function launcherData(found: FoundServer, layout: TargetLayout): PortedServer {
  const { name, plugin, server } = found;
  const named = filesForServer(found).flatMap(({ path }) => plugin.files.get(path) ?? []);
  const packaged = expandableTexts(server).some((text) => USES_PLUGIN.test(text))
    ? {
        name: packageSlug(plugin, layout.options.prefix),
        root: layout.outputPath(plugin, ''),
        executables: executablePaths(named),
      }
    : undefined;
  return { name, server: withPortedPaths(found, layout), plugin: packaged };
}

/** Those that the plugin's code reads, and that the runtime would keep from it. */
function hiddenVariables({ plugin }: FoundServer, server: LocalServer, { environment }: Mcp): string[] {
  if (!environment) return [];
  return variablesRead(plugin, namedPaths(server, plugin)).filter(
    (name) => environment.hides.test(name) && !(name in server.env) && !FOLDER_VARIABLES.includes(name),
  );
}

function usersVariables({ server, plugin: packaged }: PortedServer): string[] {
  const names = expandableTexts(server).flatMap((text) => variablesIn(text).map(({ name }) => name));
  if (packaged) names.push('XDG_DATA_HOME');
  return [...new Set(names)].filter((name) => !FOLDER_VARIABLES.includes(name));
}
