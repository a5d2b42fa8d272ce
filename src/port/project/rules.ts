// `permissions.deny` and `permissions.ask`. `allow` is never ported.

import { diagnose } from '../../core/diagnostics/index.js';
import type { ToolRule } from '../../core/hooks/rules.js';
import { asObject } from '../../core/json.js';
import { groupBy } from '../../core/order.js';
import type { PlanOptions } from '../../core/plan.js';
import { peekJson } from '../../source/json.js';
import type { SourceFile } from '../../source/model.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { areHooksOff, findSetup, settingsFiles } from '../../source/project/settings.js';
import type { Target } from '../../targets/model.js';
import { adaptedHooks, type PluginRule } from '../hooks/rules.js';
import type { TargetLayout } from '../layout/index.js';
import type { PortOutput } from '../output.js';
import { withAsking } from './ask-rules.js';

const DECISIONS = ['deny', 'ask'] as const;
/** Other runtimes can do the work of these, so a rule about one matters. Claude Code's other tools are its alone. */
const COMMON_TOOLS = ['Agent', 'Edit', 'Glob', 'Grep', 'PowerShell', 'Skill', 'WebFetch', 'WebSearch'];
/** Claude Code takes a path only in a rule for `Read` or `Edit`. */
const NEVER_CONSULTED = /^(?:Write|MultiEdit|NotebookEdit|Glob|Grep)\((?!\*?\))/;
const FROM_SETTINGS_FOLDER = /^(?<tool>Read|Edit)\(\/(?!\/)/;

export function portRules(plugin: SourcePlugin, layout: TargetLayout): PortOutput & { rules: PluginRule[] } {
  const { target, options } = layout;
  const isUser = findSetup(plugin)?.isUser ?? false;
  const declared = settingsFiles(plugin).flatMap((file) =>
    readRules(file, isUser, target).map((rule) => {
      const cause = findWrongPlace(file, plugin, options) ?? findHooksOff(plugin, target) ?? findObstacle(rule, target);
      return { plugin, place: { path: file.shownAs }, rule, cause };
    }),
  );
  const groups = groupBy(declared, ({ place, cause }) => `${place.path} ${cause}`);
  const lost = [...groups.values()].flatMap((group) => {
    const rules = group.map(({ rule }) => rule.rule);
    return group[0]?.cause ? diagnose('rule-not-enforced', group[0].place, { rules, cause: group[0].cause }) : [];
  });
  const { diagnostics = [], ...ported } = withAsking(
    declared.filter(({ cause }) => !cause),
    layout,
  );
  return { ...ported, diagnostics: [...lost, ...diagnostics] };
}

function findWrongPlace({ path }: SourceFile, plugin: SourcePlugin, { global }: PlanOptions): string | undefined {
  const setup = findSetup(plugin);
  if (plugin.scope)
    return "they apply only where Claude Code is started in this package. Port the package's folder by itself";
  if (!setup || (global && !setup.isUser))
    return 'they are about their own project. Copy those that you want into your settings';
  if (path.endsWith('.local.json'))
    return 'this file is personal, and the port can be committed. Move them to settings.json';
  return undefined;
}

function findHooksOff(plugin: SourcePlugin, target: Target): string | undefined {
  const setup = findSetup(plugin);
  const readsSettings = adaptedHooks(target)?.runsClaudeSettings && setup?.isInPlace && !setup.isUser;
  if (!readsSettings || !areHooksOff(plugin)) return undefined;
  return `${target.name} obeys disableAllHooks, also for the hook that would enforce them. Remove that setting`;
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
  const { name, lacksTools = [] } = target;
  if (!adaptedHooks(target)) return `askconv has no way to enforce them in ${name}. Add them to its settings by hand`;
  const tool = rule.replace(/\(.*/s, '').replace(/^Task$/, 'Agent');
  const isCommon = COMMON_TOOLS.includes(tool) || rule === 'Read';
  if (!isCommon || seesTool(tool, target) || lacksTools.includes(tool)) return undefined;
  return `no hook sees such a call in ${name}. Set them up there by hand`;
}

function seesTool(tool: string, target: Target): boolean {
  return Object.values(adaptedHooks(target)?.dialect.tools ?? {}).some(({ name }) => name === tool);
}
