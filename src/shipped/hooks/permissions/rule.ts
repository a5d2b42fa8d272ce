// Claude Code's permission rules, such as `Bash(git push *)`, `Edit(docs/**)` or `mcp__db__query`.
import { currentName } from '../../../core/hooks/matcher.js';
import type { JsonObject } from '../../../core/json.js';
import { asText, lookUp } from '../json.js';
import { matchCommand, type RuleMatch } from './command.js';
import { matchesPath, type RuleFolders } from './path.js';
import { matchesWildcard } from './wildcard.js';

const RULE = /^(?<tool>[^(]+)(?:\((?<pattern>.*)\))?$/s;
/** The field that a pattern is matched against, for the tools that take neither a command, a path nor an address. */
const SUBJECTS: Record<string, string> = { Agent: 'subagent_type', Skill: 'skill', Grep: 'pattern', Glob: 'pattern' };

/** The call is in Claude Code's names. A rule covers only the tool that it names: `Edit(…)` is no rule for `Write`. */
export function matchRule(rule: string, call: { name: string; input: JsonObject }, folders: RuleFolders): RuleMatch {
  const { name, input } = call;
  const { tool = '', pattern } = RULE.exec(rule)?.groups ?? {};
  const isServer = tool.startsWith('mcp__') && name.startsWith(`${tool}__`);
  if (!isServer && !matchesWildcard(currentName(tool), name)) return 'no';
  if (!pattern || pattern === '*') return 'yes';
  if (name === 'Bash') return matchCommand(pattern, String(input.command));

  const path = asText(input.file_path) ?? asText(input.notebook_path);
  if (path) return answer(matchesPath(pattern, path, folders));
  if (name === 'WebFetch') return matchDomain(pattern, String(input.url));
  const subject = asText(input[lookUp(SUBJECTS, name) ?? '']);
  if (!subject) return 'unknown';
  return answer(matchesWildcard(pattern, subject) || matchesWildcard(pattern.replace(/ \*$/, ''), subject));
}

function matchDomain(pattern: string, url: string): RuleMatch {
  if (!pattern.startsWith('domain:')) return 'no';
  if (!URL.canParse(url)) return 'unknown';
  return answer(matchesWildcard(pattern.toLowerCase(), `domain:${new URL(url).hostname.replace(/\.$/, '')}`));
}

function answer(isMatch: boolean): RuleMatch {
  return isMatch ? 'yes' : 'no';
}
