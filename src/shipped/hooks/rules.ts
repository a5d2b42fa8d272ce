import { resolve } from 'node:path';
import { realPath } from '../../core/disk.js';
import { matches } from '../../core/hooks/matcher.js';
import type { ToolRule } from '../../core/hooks/rules.js';
import type { HookDecision } from '../../core/hooks/table.js';
import { absolutePath, type ClaudeCall } from './calls.js';
import type * as permissions from './permissions/bundle.js';
import type { RuleFolders } from './permissions/path.js';
import { onlyReads } from './read-only.js';

/** Its shell parser is large, so the port writes it above this program only if the table needs it. */
declare const PERMISSIONS: typeof permissions;

/** Words that need no shell to be understood. A runtime's own rules may miss a command in any other line. */
const PLAIN_COMMAND = /^[\w./-]+(?: (?:[\w./:=@%+,-]+|'[^']*'|"[^"$`\\]*"))*$/;

/** Whether a handler's `if` lets it run for a call. In doubt it does. */
export function meetsCondition(rule: string, call: ClaudeCall, folders: RuleFolders): boolean {
  return PERMISSIONS.matchRule(rule, call, folders) !== 'no';
}

/** A `Read` for each file that a shell command prints. */
export function shellReads({ name, input }: ClaudeCall, { cwd, home }: RuleFolders): ClaudeCall[] {
  const printed = name === 'Bash' ? PERMISSIONS.filesPrinted(String(input.command), home) : [];
  const paths = new Set(printed.map((steps) => steps.reduce(absolutePath, cwd)));
  return [...paths].map((file_path) => ({ name: 'Read', input: { file_path } }));
}

/** The replies of the rules that cover a call. `tool` is the runtime's name for it. */
export function applyRules(
  rules: readonly ToolRule[],
  call: ClaudeCall,
  tool: string,
  folders: RuleFolders,
): HookDecision[] {
  const fromSettings = rules.filter(({ isPermission }) => isPermission);
  const locate = (paths: readonly string[]): string[] => withRealPath(resolve(folders.cwd, ...paths));
  return [
    ...rules.filter((rule) => !rule.isPermission && coversTool(rule, call, tool)),
    ...(fromSettings.length > 0 ? PERMISSIONS.findPermissions(fromSettings, call, { ...folders, locate }) : []),
  ]
    .filter((rule) => !isAskedByRuntime(rule, call, tool))
    .map(({ decision, reason }) => (decision === 'deny' ? { block: reason } : { ask: reason }));
}

function isAskedByRuntime({ askedPrefix }: ToolRule, { input }: ClaudeCall, tool: string): boolean {
  // The deletion of a file in a patch comes as a command too.
  if (!askedPrefix || tool.toLowerCase() !== 'bash') return false;
  const commands = String(input.command).split(' && ');
  return (
    commands.every((each) => PLAIN_COMMAND.test(each)) &&
    commands.some((each) => `${each} `.startsWith(`${askedPrefix} `))
  );
}

function coversTool({ rule, native, programs }: ToolRule, { name, input }: ClaudeCall, tool: string): boolean {
  if (native) return new RegExp(native).test(tool);
  return matches(rule, name) && !(programs && onlyReads(String(input.command), programs));
}

function withRealPath(path: string): string[] {
  try {
    return [path, realPath(path)];
  } catch {
    // An argument of a command need not be a possible path.
    return [path];
  }
}
