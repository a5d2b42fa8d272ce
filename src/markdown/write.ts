// Making markdown out of the author's text, which passes through unescaped: `{plan_count}` gains no backslashes.
import type { Html, RootContent } from 'mdast';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';

const printer = unified().use(remarkStringify, { bullet: '-' });

export function printBlocks(children: RootContent[]): string {
  return printer.stringify({ type: 'root', children }).trimEnd();
}

/** Text that is markdown already. remark prints an `html` node as it is. */
export function raw(value: string): Html {
  return { type: 'html', value };
}

/** A glob or a name such as `__init__.py`, whose marks markdown would take for emphasis. */
const LITERAL = /^(?=[^\s`]+$)(?:.*(?:\*\/|\/\*)|\*\.|__\w+__)/;
const STRONG = /\*\*(?<inside>\S(?:[^*]*\S)?)\*\*/g;
/** A star or a backslash at either end would join the emphasis. */
const MARK_AT_EDGE = /^\*|(?<!\\)[*\\]$/g;

/** One line of bold. */
export function bold(text: string): string {
  const line = text.replace(/\s*\n\s*/g, ' ').trim();
  const inner = LITERAL.test(line) ? asCode(line) : line.replace(STRONG, '$<inside>').replace(MARK_AT_EDGE, '\\$&');
  return `**${inner}**`;
}

export function asFence(text: string): string[] {
  return printBlocks([{ type: 'code', value: text.replace(/^\n/, '').trimEnd() }]).split('\n');
}

export function asCode(value: string): string {
  return printBlocks([{ type: 'inlineCode', value }]);
}
