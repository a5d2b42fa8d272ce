import { type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { matchesAnyCommand } from './wildcard.js';

/** Whether a rule covers a call. `unknown` where the call does not show it, or Claude Code gives up on it. */
export type RuleMatch = 'yes' | 'no' | 'unknown';

/** Programs that run the command in their arguments. */
export const WRAPPERS = new Set(
  `builtin caffeinate chroot chrt command doas env eval exec flock ionice ltrace nice nocorrect noglob nohup nsenter pkexec
   runuser script setsid stdbuf strace sudo taskset time timeout unbuffer unshare watch xargs`.split(/\s+/),
);
/** Syntax that Claude Code always reads. For a line that it does not read, it runs every hook. */
const READABLE = new Set(
  `Statement CompoundList Negation Time Subshell Redirected If Elif For While Command Assignment Redirect FileDescriptor
   HereDocDelimiter HereDocBody Literal Glob SingleQuoted DoubleQuoted`.split(/\s+/),
);
const ODD_SPACE = /\\\s|[^\S \t\n]/;
const INVISIBLE = /[^\t\n -~\u00a0-\u1fff\u2010-\u2027\u2070-\uffff]/;
const ZSH_EXPANSION = /(?:^|\s)=\w|~\[/;
const DECLARATION_AFTER_WORD = /[^\s;&|] +(?:export|unset|declare|local) /;
const UNREADABLE_TEXT = [ODD_SPACE, INVISIBLE, ZSH_EXPANSION, DECLARATION_AFTER_WORD];
const QUOTED = /^(?:'[^']*'|"[^"]*")$/;
/** One command, whose arguments are plain words, `$NAME` or `$(name)`. */
const PLAIN_LINE = /^(?<name>[\w./-]+)(?: (?:[\w./-]+|\$\w+|\$\(\w+\)))*$/;
/** `rm *`, `rm:*` or `rm*`, which no argument can change. */
const NAME_ONLY = /^[^\s*]+[ :]?\*$/;

/** Matches a pattern against each command of a line, without its redirections and with or without its wrappers. */
export function matchCommand(pattern: string, line: string): RuleMatch {
  const nodes = descendants(parse(line));
  const commands = nodes.filter((node) => node.type === 'Command');
  if (matchesAnyCommand(pattern, commands.flatMap(spellings))) return 'yes';
  const name = PLAIN_LINE.exec(line)?.groups?.name;
  if (name && !WRAPPERS.has(name) && NAME_ONLY.test(pattern)) return 'no';
  return UNREADABLE_TEXT.some((sign) => sign.test(line)) || !nodes.every(isReadable) ? 'unknown' : 'no';
}

function descendants(node: SyntaxNode, found: SyntaxNode[] = []): SyntaxNode[] {
  found.push(node);
  forEachChild(node, (child) => descendants(child, found));
  return found;
}

/** As written and without quotes. After a wrapper, any word may be the start of a command. */
function spellings({ name, args }: Command): string[] {
  if (!name) return [];
  const words = [name, ...args];
  const written = words.map(({ text }) => text);
  const unquoted = words.map((word) => (word.type === 'Word' ? word.value : word.text));
  const starts = WRAPPERS.has(name.value.replace(/.*\//, '')) ? [...words.keys()] : [0];
  return starts.flatMap((start) => [written, unquoted].map((each) => each.slice(start).join(' ')));
}

function isReadable(node: SyntaxNode): boolean {
  switch (node.type) {
    case 'Script':
      return !node.errors?.length && (node.commands.length < 2 || !hasHereDoc(node));
    case 'Pipeline':
    case 'AndOr':
      return !hasHereDoc(node);
    case 'HereDoc':
      return Boolean(node.delimiter?.quoted);
    case 'Word':
      return !/[{(]/.test(node.text) || QUOTED.test(node.text);
    default:
      return READABLE.has(node.type);
  }
}

function hasHereDoc(node: SyntaxNode): boolean {
  return descendants(node).some(({ type }) => type === 'HereDoc');
}
