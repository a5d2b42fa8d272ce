import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree, stripComments } from 'jsonc-parser';
import type { Edit } from '../../core/edits.js';
import { lineStart, locator } from '../../core/position.js';
import { parseErrorInWords } from '../../source/json.js';
import { type Keys, nested, type ParsedSettings, SettingsError, type SettingsMember } from './syntax.js';

// jsonc-parser only locates values. Its own `modify` would reformat the lines around an edit.

const FIRST_INDENT = /^[ \t]+(?=")/m;
const LEADING_BLANKS = /^[ \t]*/;
const ENDS_ITS_LINE = /^[ \t]*\n/;
const DEFAULT_INDENT = '  ';

export function parseJsonSettings(text: string, isStrict: boolean): ParsedSettings {
  const root = parse(text, isStrict);
  const nodeAt = (keys: Keys): Node => (root && findNodeAtLocation(root, [...keys])) as Node;
  return {
    data: root && getNodeValue(root),
    add: (keys, value, more = []) => add(text, root, keys, value, more),
    replace: (keys, value) => replace(text, nodeAt(keys), value),
    remove: (keys) => remove(text, nodeAt(keys)),
    hasComment: (keys) => isCommented(nodeText(text, nodeAt(keys))),
  };
}

function parse(text: string, isStrict: boolean): Node | undefined {
  const errors: ParseError[] = [];
  const options = { disallowComments: isStrict, allowTrailingComma: !isStrict, allowEmptyContent: true };
  const root = parseTree(text, errors, options);
  if (!errors[0]) return root;
  const { error, offset } = errors[0];
  const cause = parseErrorInWords(error);
  const rule = isStrict ? ': the runtime allows no comments and no trailing commas here' : '';
  throw new SettingsError(`it is not valid JSON (${cause}). Fix it${rule}`, locator(text)(offset));
}

function add(
  text: string,
  root: Node | undefined,
  keys: Keys,
  value: unknown,
  more: readonly SettingsMember[],
): Edit[] {
  if (!root) return [insertion(0, `${JSON.stringify(nested(keys, value), null, DEFAULT_INDENT)}\n`)];
  const depth = keys.findIndex((_, index) => !findNodeAtLocation(root, keys.slice(0, index + 1)));
  const parent = findNodeAtLocation(root, keys.slice(0, depth)) as Node;
  const first = { key: keys[depth] ?? '', value: nested(keys.slice(depth + 1), value) };
  // Where the parent's content ends, comments included.
  const tail = text.slice(0, nodeEnd(parent) - 1).trimEnd().length;
  const last = parent.children?.at(-1);
  if (!last) {
    const indent = indentAt(text, parent.offset) + indentUnit(text);
    return [insertion(tail, `\n${indent}${printMember(first, text, indent)}${closingLine(text, parent)}`)];
  }
  const outerGaps = [
    text.slice(parent.offset, parent.children?.[0]?.offset),
    text.slice(nodeEnd(last), nodeEnd(parent)),
  ];
  const indent = outerGaps.some((gap) => gap.includes('\n')) ? indentAt(text, last.offset) : undefined;
  const margin = indent === undefined ? '' : `\n${indent}`;
  const added = [first, ...more].map((member) => margin + printMember(member, text, indent)).join(',');
  if (commaAfter(text, last) !== undefined) return [insertion(tail, `${added},`)];
  // A comment after the last member stays on its line.
  return tail === nodeEnd(last)
    ? [insertion(tail, `,${added}`)]
    : [insertion(nodeEnd(last), ','), insertion(tail, added)];
}

function replace(text: string, node: Node, value: unknown): Edit[] {
  const indent = nodeText(text, node).includes('\n') ? indentAt(text, node.offset) : undefined;
  return [{ start: node.offset, end: nodeEnd(node), text: print(value, text, indent) }];
}

function remove(text: string, node: Node): Edit[] {
  const member = node.parent?.type === 'property' ? node.parent : node;
  const { parent } = member;
  if (!parent) return [deletion(node.offset, nodeEnd(node) + Number(text[nodeEnd(node)] === '\n'))];

  const siblings = parent.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const ownComma = commaAfter(text, member);
  const comma = ownComma ?? (previous && commaAfter(text, previous));
  const gap = text.slice(previous ? nodeEnd(previous) : parent.offset, member.offset);
  const rest = text.slice(ownComma === nodeEnd(member) ? ownComma + 1 : nodeEnd(member));
  // The line end before the member may be what ends a comment.
  const keepsGap = gap.includes('//') && gap.includes('\n') && !ENDS_ITS_LINE.test(rest);
  const start = keepsGap ? member.offset : text.slice(0, member.offset).trimEnd().length;
  const isAlone = siblings.length === 1 && comma === undefined && !isCommented(gap);
  const closing = `\n${indentAt(text, parent.offset)}`;
  const end = nodeEnd(member) + (isAlone && rest.startsWith(closing) ? closing.length : 0);
  return [deletion(start, end), ...(comma === undefined ? [] : [deletion(comma, comma + 1)])];
}

/** The first member puts the closing bracket on its own line, unless a comment has done so. `remove` undoes this. */
function closingLine(text: string, empty: Node): string {
  return isCommented(nodeText(text, empty)) ? '' : `\n${indentAt(text, empty.offset)}`;
}

function commaAfter(text: string, member: Node): number | undefined {
  const siblings = member.parent?.children ?? [];
  const end = siblings[siblings.indexOf(member) + 1]?.offset ?? nodeEnd(member.parent as Node);
  const gap = text.slice(nodeEnd(member), end);
  // Skip any comma that is inside a comment.
  for (let at = gap.indexOf(','); at >= 0; at = gap.indexOf(',', at + 1)) {
    if (stripComments(gap.slice(0, at + 1)).endsWith(',')) return nodeEnd(member) + at;
  }
  return undefined;
}

function printMember({ key, value }: SettingsMember, text: string, indent: string | undefined): string {
  const printed = print(value, text, indent);
  if (typeof key === 'number') return printed;
  return `${JSON.stringify(key)}:${indent === undefined ? '' : ' '}${printed}`;
}

/** On one line where there is no indent. */
function print(value: unknown, text: string, indent: string | undefined): string {
  if (indent === undefined) return JSON.stringify(value);
  return JSON.stringify(value, null, indentUnit(text)).replaceAll('\n', `\n${indent}`);
}

function indentAt(text: string, offset: number): string {
  return LEADING_BLANKS.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

function indentUnit(text: string): string {
  return FIRST_INDENT.exec(text)?.[0] ?? DEFAULT_INDENT;
}

function isCommented(source: string): boolean {
  return stripComments(source) !== source;
}

function nodeText(text: string, node: Node): string {
  return text.slice(node.offset, nodeEnd(node));
}

function nodeEnd({ offset, length }: Node): number {
  return offset + length;
}

function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

function deletion(start: number, end: number): Edit {
  return { start, end, text: '' };
}
