import type { ShellLine } from '../../markdown/shell-lines.js';
import { scalarText } from '../../source/frontmatter.js';
import type { Template } from '../../targets/model.js';
import { field, type MarkdownFile } from '../analyse/markdown-file.js';
import type { BodyChanges } from '../paths/rewrite.js';

const PLACEHOLDER = /\$(?:ARGUMENTS|\d)/;
/** In Claude Code the commands have run before the model reads a word, so a text may go on to forbid all tools. */
const RUN_FIRST =
  'First run each command that is marked to be run now. Any limit below on tools or on messages applies only after that.';

/** Only the two ends are edited, so that the paths and names in the command can be edited too. */
export function portShellLines(
  doc: MarkdownFile,
  lines: readonly ShellLine[],
  template: Template | undefined,
): BodyChanges {
  const isPowerShell = lines.length > 0 && scalarText(field(doc, 'shell'))?.toLowerCase() === 'powershell';
  const where = isPowerShell ? ' in PowerShell' : '';
  // A runtime runs its own shell lines in the user's shell.
  const own = isPowerShell ? undefined : template?.shell;
  const isNative = ({ open, close, isBlock }: ShellLine): boolean =>
    !isBlock && own !== undefined && fits(doc.body.slice(open.end, close.start), own[1]);
  const delimiters = (line: ShellLine): readonly [string, string] => {
    if (own && isNative(line)) return own;
    if (!line.isBlock) return ['(run `', `\`${where} now and use its output here)`];
    return [isPowerShell ? 'powershell' : 'sh', `\n\n(Run the commands above${where} now, and use their output here.)`];
  };
  const edits = lines.flatMap((line) => {
    const [before, after] = delimiters(line);
    return [
      { ...line.open, text: before },
      { ...line.close, text: after },
    ];
  });
  return { edits, notes: lines.every(isNative) ? [] : [RUN_FIRST] };
}

/** A runtime that ends the command at a brace counts braces, and quotes arguments again inside the author's quotes. */
function fits(command: string, closer: string): boolean {
  if (closer !== '}') return true;
  let depth = 0;
  for (const character of command) {
    depth += Number(character === '{') - Number(character === '}');
    if (depth < 0) return false;
  }
  return depth === 0 && !PLACEHOLDER.test(command);
}
