// `permissions.deny` and `permissions.ask`. `allow` is never ported.

import { posix } from 'node:path';
import { type Diagnostic, diagnose } from '../../core/diagnostics/index.js';
import type { ToolRule } from '../../core/hooks/rules.js';
import { asObject } from '../../core/json.js';
import { groupBy } from '../../core/order.js';
import { peekJson } from '../../source/json.js';
import type { SourceFile } from '../../source/model.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { findSetup, settingsFiles } from '../../source/project/settings.js';
import type { Target } from '../../targets/model.js';
import type { PluginRule } from '../hooks/rules.js';
import type { TargetLayout } from '../layout/index.js';

export interface PortedRules {
  /** For the hook adapter. */
  rules: PluginRule[];
  diagnostics: Diagnostic[];
}

const DECISIONS = ['deny', 'ask'] as const;
/** Other runtimes can do the work of these, so a rule about one matters. Claude Code's other tools are its alone. */
const COMMON_TOOLS = ['Agent', 'Edit', 'Glob', 'Grep', 'PowerShell', 'Skill', 'WebFetch', 'WebSearch'];
/** Claude Code takes a path only in a rule for `Read` or `Edit`. */
const NEVER_CONSULTED = /^(?:Write|MultiEdit|NotebookEdit|Glob|Grep)\((?!\*?\))/;
const FROM_SETTINGS_FOLDER = /^(?<tool>Read|Edit)\(\/(?!\/)/;

export function portRules(plugin: SourcePlugin, { target, options }: TargetLayout): PortedRules {
  const isUser = findSetup(plugin)?.isUser ?? false;
  const declared = settingsFiles(plugin).flatMap((file) => {
    const isPersonal = !options.global && posix.basename(file.path) === 'settings.local.json';
    return readRules(file, isUser, target).map((rule) => {
      const cause = isPersonal
        ? 'this file is personal, and the port can be committed. Move them to settings.json'
        : plugin.scope
          ? "they hold only where Claude Code is started in this package. Port the package's folder by itself"
          : findObstacle(rule, target);
      return { plugin, place: { path: file.shownAs }, rule, cause };
    });
  });
  const rules = declared.filter(({ cause }) => !cause);
  const lost = groupBy(
    declared.filter(({ cause }) => cause),
    ({ place, cause }) => `${place.path} ${cause}`,
  );
  const refusing = canAsk(target) ? [] : rules.filter(({ rule }) => rule.decision === 'ask');
  const texts = (group: readonly PluginRule[]): string[] => group.map(({ rule }) => rule.rule);
  return {
    rules,
    diagnostics: [
      ...[...lost.values()].flatMap(([first, ...rest]) =>
        first?.cause
          ? diagnose('rule-not-enforced', first.place, { rules: texts([first, ...rest]), cause: first.cause })
          : [],
      ),
      ...(refusing[0]
        ? [diagnose('rule-cannot-ask', refusing[0].place, { rules: texts(refusing), runtime: target.name })]
        : []),
    ],
  };
}

export function readRules(file: SourceFile, isUser: boolean, target: Target): ToolRule[] {
  const permissions = asObject(peekJson(file)?.permissions) ?? {};
  return DECISIONS.flatMap((decision) =>
    [permissions[decision]].flat().flatMap((written): ToolRule[] => {
      if (typeof written !== 'string' || NEVER_CONSULTED.test(written)) return [];
      // One slash starts at the project in its settings, and at `~/.claude` in the user's.
      const rule = isUser ? written.replace(FROM_SETTINGS_FOLDER, '$<tool>(~/.claude/') : written;
      const reason = `The permission rule ${written} ${decision === 'deny' ? 'denies this' : "needs the user's approval for this"}.`;
      const coversShell = decision === 'ask' && rule.startsWith('Read(') && !seesTool('Read', target);
      return [{ decision, rule, reason, isPermission: true, ...(coversShell && { coversShell }) }];
    }),
  );
}

function findObstacle({ rule }: ToolRule, target: Target): string | undefined {
  const { name, hooks, lacksTools = [], isClaudeCode } = target;
  if (isClaudeCode) return 'askconv does not copy settings. Add them to settings.json there';
  if (!hooks || !('adapter' in hooks)) return `askconv has no hooks for ${name}. Set them up there by hand`;
  const tool = rule.replace(/\(.*/s, '').replace(/^Task$/, 'Agent');
  const isCommon = COMMON_TOOLS.includes(tool) || rule === 'Read';
  if (!isCommon || seesTool(tool, target) || lacksTools.includes(tool)) return undefined;
  return `no hook sees such a call in ${name}. Set them up there by hand`;
}

function seesTool(tool: string, { hooks }: Target): boolean {
  return Object.values(hooks && 'adapter' in hooks ? hooks.dialect.tools : {}).some(({ name }) => name === tool);
}

function canAsk({ hooks }: Target): boolean {
  const events = hooks && 'adapter' in hooks ? Object.values(hooks.dialect.events) : [];
  return events.some(({ raises, replies }) => raises.includes('PreToolUse') && replies.ask);
}
