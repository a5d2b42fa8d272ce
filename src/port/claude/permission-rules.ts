// Claude Code's permission rules, such as `Bash(git diff:*)` and `Skill(kit:fire)`, in a frontmatter that keeps them.

import { parseList } from '../../source/frontmatter.js';
import { type ComponentFile, field } from '../analyse/markdown-file.js';
import type { TargetLayout } from '../layout/index.js';
import { componentNamed, componentsByName } from '../names/lookup.js';
import { isShellRule, portRulePaths } from './field-paths.js';

const SCOPED = /^(?<tool>\w+)\((?<scope>.+)\)$/s;
const SKILL_SCOPE = /^\/?(?<name>.+?)(?<wildcard>[: ]\*)?$/s;

/** The rules under `key`, with the port's names and paths. A list in which none changes stays as it is written. */
export function portRules(doc: ComponentFile, key: string, layout: TargetLayout): unknown {
  const rules = parseList(field(doc, key));
  const ported = rules.flatMap((rule) => {
    const { tool = '', scope = '' } = SCOPED.exec(rule)?.groups ?? {};
    if (tool === 'Skill') return skillRules(rule, scope, layout);
    if (tool === 'Agent' || tool === 'Task')
      return `${tool}(${scope.replace(/[^\s,]+/g, (name) => agentName(name, layout))})`;
    // A plugin's files are closed to edits, whatever a rule allows. Their port is not.
    return isShellRule(rule) || key.startsWith('disallowed') ? portRulePaths(doc, key, rule, layout) : rule;
  });
  return ported.join() === rules.join() ? field(doc, key) : ported;
}

export function agentName(name: string, layout: TargetLayout): string {
  const agent = componentNamed(name, 'agent', layout);
  return agent ? layout.locate(agent).fullName : name;
}

/** `Skill(kit:*)` covers each name that starts so. A name that starts otherwise in the port gets a rule of its own. */
function skillRules(rule: string, scope: string, layout: TargetLayout): string[] {
  const { name = '', wildcard } = SKILL_SCOPE.exec(scope)?.groups ?? {};
  const known = componentsByName('skill', layout);
  const covered = wildcard ? [...known.keys()].filter((each) => each.startsWith(name)) : [name];
  const names = [
    ...new Set(covered.flatMap((each) => known.get(each) ?? []).map((component) => layout.locate(component).fullName)),
  ];
  if (!wildcard) return names.length > 0 ? names.map((each) => `Skill(${each})`) : [rule];
  return [rule, ...names.filter((each) => !each.startsWith(name)).map((each) => `Skill(${each})`)];
}
