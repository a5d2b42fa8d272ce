// A rule of `permissions.deny` or `permissions.ask`. One about a file also covers other tools than the one that it names.
import type { ToolRule } from '../../../core/hooks/rules.js';
import type { JsonObject } from '../../../core/json.js';
import { asText } from '../json.js';
import { matchesPath, type RuleFolders } from './path.js';
import { matchRule } from './rule.js';
import { type FileUse, filesUsed } from './shell-files.js';
import { programName, type SimpleCommand, simpleCommands } from './simple-commands.js';
import { matchesAnyCommand } from './wildcard.js';

interface PermissionFolders extends RuleFolders {
  /** The absolute path that these lead to from `cwd`, as written and with its links resolved. */
  locate(paths: readonly string[]): string[];
}

interface ParsedRule {
  rule: ToolRule;
  tool?: string;
  pattern: string;
}

const SCOPED_RULE = /^(?<tool>Bash|Read|Edit)\((?<pattern>.+)\)$/s;
/** `vault/**` covers that folder itself, and at any depth. */
const WHOLE_FOLDER = /(?<=[^/~.])\/\*\*$/;
const HOME = /^~(?=\/|$)/;

/** The rules that cover a call, which is in Claude Code's names. */
export function findPermissions(
  rules: readonly ToolRule[],
  call: { name: string; input: JsonObject },
  folders: PermissionFolders,
): ToolRule[] {
  const { name, input } = call;
  const commands = name === 'Bash' ? simpleCommands(String(input.command), folders.home) : [];
  const start = asText(input.workdir) ?? asText(input.dir_path) ?? '.';
  const uses = (name === 'Bash' ? filesUsed(commands) : filesOfTool(name, input)).flatMap(({ tool, paths }) => {
    const steps = [start, ...paths].map((each) => each.replace(HOME, () => folders.home));
    return folders.locate(steps).map((path) => ({ tool, path }));
  });
  const parsed = rules.map((rule): ParsedRule => {
    const { tool, pattern = '*' } = SCOPED_RULE.exec(rule.rule)?.groups ?? {};
    return { rule, tool, pattern };
  });

  function covers(each: ParsedRule, index: number): boolean {
    const { rule, tool, pattern } = each;
    if (pattern === '*') return matchRule(rule.rule, call, folders) === 'yes';
    if (tool === 'Bash') return commands.some((command) => runs(command, pattern));
    const later = parsed.slice(index);
    return uses.some((use) => isAbout(each, use.tool, name) && coversPath(each, later, use.path, folders));
  }

  return parsed.filter(covers).map(({ rule }) => rule);
}

/** Whether a rule for files applies where `caller`, a tool, reads or edits one. */
function isAbout({ rule, tool }: ParsedRule, use: FileUse['tool'], caller: string): boolean {
  if (caller === 'Bash') return tool === use && (rule.decision === 'deny' || Boolean(rule.coversShell));
  // What may not be read may not be edited with a tool either.
  return tool === use || (tool === 'Read' && rule.decision === 'deny');
}

/** As in .gitignore, a later `!` takes a file out again. */
function coversPath(
  { rule, tool, pattern }: ParsedRule,
  later: readonly ParsedRule[],
  path: string,
  folders: RuleFolders,
): boolean {
  const matches = (glob: string): boolean => matchesPath(glob.replace(WHOLE_FOLDER, ''), path, folders);
  const isException = (other: ParsedRule): boolean =>
    other.tool === tool && other.rule.decision === rule.decision && other.pattern.startsWith('!');
  if (pattern.startsWith('!') || !matches(pattern)) return false;
  return !later.some((other) => isException(other) && matches(other.pattern.slice(1)));
}

function filesOfTool(name: string, input: JsonObject): FileUse[] {
  const isSearch = name === 'Grep' || name === 'Glob';
  if (!isSearch && !['Read', 'Edit', 'Write'].includes(name)) return [];
  const paths = [isSearch ? input.path : input.file_path].flat().filter((path) => typeof path === 'string');
  return paths.map((path) => ({ tool: isSearch || name === 'Read' ? 'Read' : 'Edit', paths: [path] }));
}

function runs({ words: [name, ...args] }: SimpleCommand, pattern: string): boolean {
  if (name === undefined) return false;
  return matchesAnyCommand(
    pattern,
    [name, programName(name)].map((each) => [each, ...args].join(' ')),
  );
}
