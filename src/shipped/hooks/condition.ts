import { homedir } from 'node:os';
import type { RuleMatch } from '../../core/hooks/table.js';
import type { ClaudeCall } from './calls.js';
import type * as permissions from './permissions/index.js';

/** Its shell parser is large, so the port writes it above this program only if the table has a rule. */
declare const PERMISSIONS: typeof permissions;

/** Holds one of Claude Code's permission rules against a call. */
export function holdRule(rule: string, call: ClaudeCall, project: string, cwd = project): RuleMatch {
  return PERMISSIONS.matchRule(rule, call, { project, cwd, home: homedir() });
}
