import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { realPath } from '../../core/disk.js';
import type { ToolRule } from '../../core/hooks/rules.js';
import type { ClaudeCall } from './calls.js';
import { holdRule } from './condition.js';
import type * as permissions from './permissions/bundle.js';
import type { Reply } from './reply.js';

declare const PERMISSIONS: typeof permissions;

/** The replies of the rules that cover a call. */
export function applyRules(rules: readonly ToolRule[], call: ClaudeCall, project: string, cwd = project): Reply[] {
  const fromSettings = rules.filter(({ isPermission }) => isPermission);
  const folders = {
    project,
    cwd,
    home: homedir(),
    locate: (paths: readonly string[]) => withRealPath(resolve(cwd, ...paths)),
  };
  return [
    ...rules.filter(({ rule, isPermission }) => !isPermission && holdRule(rule, call, project, cwd) !== 'no'),
    ...(fromSettings.length > 0 ? PERMISSIONS.findPermissions(fromSettings, call, folders) : []),
  ].map(({ decision, reason }) => (decision === 'deny' ? { block: reason } : { ask: reason }));
}

function withRealPath(path: string): string[] {
  try {
    return [path, realPath(path)];
  } catch {
    // An argument of a command need not be a possible path.
    return [path];
  }
}
