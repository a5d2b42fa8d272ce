import type { ToolRule } from '../../core/hooks/rules.js';
import type { ClaudeCall } from './calls.js';
import { holdRule } from './condition.js';
import type { Reply } from './reply.js';

/** The replies of the rules that cover a call. */
export function applyRules(rules: readonly ToolRule[], call: ClaudeCall, project: string): Reply[] {
  return rules
    .filter(({ rule }) => holdRule(rule, call, project) !== 'no')
    .map(({ decision, reason }) => (decision === 'deny' ? { block: reason } : { ask: reason }));
}
