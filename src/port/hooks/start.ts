// The command that starts the adapter, for each shell that a runtime may give it to.

import type { JsonObject } from '../../core/json.js';
import type { PlanOptions } from '../../core/plan.js';
import type { CommandHost, Roots } from '../../targets/hooks/model.js';

export interface AdapterStart {
  host: CommandHost;
  options: PlanOptions;
  plugin: string;
  /** The adapter, from the target's root. */
  path: string;
  /** The runtime's event. Without one, the command only checks that the adapter could start. */
  event?: string;
  /** If it cannot start, the call is denied. Otherwise the failure is only reported. */
  denies: boolean;
}

const DENY = 2;
const REPORT = 1;

/** The keys of a declaration that hold commands. */
export function startCommands(start: AdapterStart): JsonObject {
  const { host } = start;
  const { windows } = host;
  const posix = host.usesLoginShell ? `sh -c '${posixLine(start)}'` : posixLine(start);
  if (!windows) return { command: posix };
  const powershell = powershellLine(start, windows.roots);
  if (windows.key) return { command: posix, [windows.key]: powershell };
  // To PowerShell, `<# … #>` is a comment. To sh, the backticks hold a comment, and so does the rest from `#>`.
  return { command: `echo \`# <#\` >/dev/null; ${posix}; exit #> | Out-Null; ${powershell}` };
}

/** Given a plain root, cmd.exe reads it in the same way. */
function posixLine(start: AdapterStart): string {
  const { text, reply, code } = failure(start);
  const say = reply ? `echo '${reply}'` : `echo ${text} 1>&2`;
  return `${nodeCall(start, (path) => `${rootIn(start.host.roots, start)}/${path}`)} || (${say} && exit ${code})`;
}

/** For Windows PowerShell 5 too, which has no `||`. */
function powershellLine(start: AdapterStart, roots: Roots): string {
  const { text, reply, code } = failure(start);
  const say = reply ? `[Console]::Out.WriteLine('${reply}')` : `[Console]::Error.WriteLine('${text}')`;
  return `${nodeCall(start, (path) => `(${rootIn(roots, start)} + '/${path}')`)}; if (-not $?) { ${say}; exit ${code} }`;
}

function nodeCall({ path, event }: AdapterStart, word: (path: string) => string): string {
  return event ? `node ${word(path)} ${event}` : `node --check ${word(path)}`;
}

function rootIn(roots: Roots, { options, path }: AdapterStart): string {
  const root = options.global ? roots.global : options.layout === 'plugin' ? roots.plugin : roots.project;
  return (root as string).replace('{adapter}', path);
}

/** It has no character that a shell would act on. */
export function repairAdvice({ layout, global }: PlanOptions): string {
  return layout === 'plugin'
    ? 'install the plugin again. Uninstall it to remove them.'
    : `port or add the plugin again. To remove them, run askconv uninstall${global ? ' --global' : ''} with the name that askconv list shows.`;
}

function failure({ host, options, plugin, denies }: AdapterStart): { text: string; reply?: string; code: number } {
  const text = `The hooks of ${plugin} could not start. To repair them, put node on the PATH, or ${repairAdvice(options)}`;
  if (!host.failureReply) return { text, code: denies ? DENY : REPORT };
  return { text, reply: JSON.stringify(host.failureReply(text, denies)), code: denies ? DENY : 0 };
}
