import { findEnclosed, QUOTES, QUOTES_OR_MARKUP, splitEnclosed } from '../../text/enclosed.js';
import { type Document, dedent, isBeside, type Line, lastIndented, nextFilled, wraps } from '../document.js';
import type { Problem } from '../site.js';
import { type Choices, toChoices, wouldRenumber } from './choices.js';
import { readGroupAt } from './code-window.js';
import { readInlineOptions } from './inline-options.js';
import { type Field, readField } from './keys.js';
import { readList, startsItem } from './list.js';
import { listChoices, listLines, readCandidates } from './list-options.js';
import { unescapeString } from './literal.js';
import { readChoices } from './payload.js';

export interface TextValue {
  text: string;
  /** What the author wrote after the closing quote. */
  remark: string;
  last: Line;
}

const MAX_QUOTED_LINES = 80;

/** The value of a key that holds text: on its line, wrapped, quoted over several lines, or a block below it. */
export function readText(document: Document, line: Line, { value }: Field): TextValue {
  if (/^(?:[|>][+-]?)?$/.test(value)) return readBlock(document, line, value);
  const { text, last } = joinWrapped(document, line, value);
  const quoted = splitEnclosed(text, text.startsWith('`') || text.startsWith('*') ? QUOTES_OR_MARKUP : QUOTES);
  const remark = quoted?.rest.trim().replace(/^[,;]$/, '') ?? '';
  if (!quoted || (/^[\p{L}\p{N}?]/u.test(remark) && !/^with options/.test(remark) && !/[?？]$/.test(quoted.inside)))
    return { text, remark: '', last };
  const inside = quoted.inside.replace(/^"([^"]*)"$/, '$1');
  return { text: line.fence ? unescapeString(inside) : inside.replaceAll('\\"', '"'), remark, last };
}

function readBlock(document: Document, line: Line, style: string): TextValue {
  const next = nextFilled(document, line);
  if (!style && next && next.depth > line.depth) {
    let last = next;
    while (document.lines[last.index + 1]?.depth === next.depth) last = document.lines[last.index + 1] as Line;
    return { text: dedent(document, next.index, last.index + 1, next).join('\n'), remark: '', last };
  }
  if (
    !style &&
    isBeside(line, next) &&
    !startsItem(next) &&
    !readField(next.body) &&
    /^["“「]|[?？]$/.test(next.body)
  ) {
    return readText(document, next, { key: 'question', qualifier: '', value: next.body });
  }
  const last = style ? lastIndented(document, line, line.column) : line;
  const text = dedent(document, line.index + 1, last.index + 1, line).join('\n');
  return { text: style.startsWith('>') ? text.replace(/(?<=\S)\n(?=\S)/g, ' ') : text, remark: '', last };
}

function joinWrapped(document: Document, line: Line, value: string): { text: string; last: Line } {
  const { lines } = document;
  if (/^["“]/.test(value) && findEnclosed(value)[0]?.start !== 0) {
    const window = lines.slice(line.index + 1, line.index + MAX_QUOTED_LINES);
    const last = window.find((each) => !isBeside(line, each) || readField(each.body) || /["”],?$/.test(each.content));
    if (last && isBeside(line, last) && !readField(last.body)) {
      const text = [value, ...dedent(document, line.index + 1, last.index + 1, line)].join('\n');
      return { text: /\n\n|\n[-*\d]/.test(text) ? text : text.replace(/\n\s*/g, ' '), last };
    }
  }
  let [text, last] = [value, line];
  for (let next = lines[line.index + 1]; isBeside(line, next); next = lines[next.index + 1]) {
    const isIndented =
      next.content !== '' &&
      next.indent > line.indent &&
      next.indent >= line.column &&
      (!line.fence || next.indent > line.column || /,$/.test(text));
    const isWrapped = (isIndented && !/["”]$/.test(text)) || (wraps(last, next) && /[,/|]$/.test(text));
    if (!isWrapped || startsItem(next) || /^[\w*-]+[:：]/.test(next.body) || readField(next.body)) break;
    [text, last] = [`${text} ${next.body}`, next];
  }
  return { text, last };
}

export interface OptionsValue extends Choices {
  remark?: string;
  last: Line;
  problem?: Problem;
}

/** The value of an `options` key: a list below it, options on its line, or the author's rule for making them. */
export function readOptions(document: Document, line: Line, field: Field): OptionsValue | undefined {
  if (/^(?:\[\s*\]|null|none|~)(?:,?$| *[#(])/i.test(field.value)) {
    return { options: [], last: line, remark: field.value.replace(/^(?:\[\s*\]|\w+|~)[ ,#]*/, '') };
  }
  if (field.value.startsWith('[') && !/^\[[A1]\] /.test(field.value)) {
    const { group, last, tail } = readGroupAt(document, line, document.text.indexOf(field.value, line.bodyStart));
    if (!group) return { options: [], last: line, problem: 'unclosed' };
    const isArray = group.entries.length > 1 || group.entries[0]?.value.kind === 'group';
    if (isArray && /^,?$/.test(tail)) return { ...readChoices(group), last };
  }
  const { text, last } = field.value ? joinWrapped(document, line, field.value) : { text: '', last: line };
  const below = readListBelow(document, line, last, text !== '');
  if (below && (text === '' || /^(?:#.*|\((?:multi|single|pick|select|choose)[^()]*\))$/i.test(text))) {
    const candidates = readCandidates(below);
    const choices =
      candidates.length > 1
        ? listChoices(document, below, candidates)
        : { options: [], runtimeOptions: listLines(document, below) };
    return {
      ...choices,
      remark: text.replace(/^# */, ''),
      last: below.last,
      ...(wouldRenumber(candidates) && { problem: 'numbering' }),
    };
  }
  if (text === '') return readUnlisted(document, line);

  const [preface = ''] = /^[^"“`(]{1,30}?[—:] (?=\(?[1aA]\) )/.exec(text) ?? [];
  const inline = readInlineOptions(text.slice(preface.length));
  const remark =
    inline && `${preface}${text.slice(preface.length + inline.length)}`.replace(/^[\s.,。]+|[\s—:]+$/g, '');
  if (
    inline &&
    !/^(?:\d+ ?[-–] ?\d+ |(?:list|generate|build|derive|one|each|all)\b.* )/i.test(
      inline.style === 'commas' && wordsOf(text) > 6 ? text : '',
    )
  ) {
    return {
      ...toChoices(inline.candidates, () => [text]),
      last,
      remark: toChoices(inline.candidates, () => []).runtimeOptions ? '' : remark,
    };
  }
  return {
    options: [],
    runtimeOptions: [text, ...(below ? listLines(document, below) : [])],
    last: below?.last ?? last,
  };
}

function wordsOf(text: string): number {
  return (text.split(',')[0] ?? '').split(' ').length + 4;
}

function readListBelow(
  document: Document,
  key: Line,
  last: Line,
  mustNest: boolean,
): ReturnType<typeof readList> | undefined {
  const first = nextFilled(document, last);
  if (!isBeside(key, first) || !startsItem(first) || first.indent < key.indent) return undefined;
  if (first.indent > key.indent) return readList(document, first);
  if (mustNest) return undefined;
  // Beside its key, the list ends at the next key.
  const isOption = (line: Line): boolean => [undefined, 'label'].includes(readField(line.body)?.key);
  return isOption(first) ? readList(document, first, isOption) : undefined;
}

/** Options under their key with no bullets: one a line, or a sentence on how to make them. */
function readUnlisted(document: Document, key: Line): OptionsValue | undefined {
  const last = lastIndented(document, key, key.column);
  if (last === key) return undefined;
  const lines = dedent(document, key.index + 1, last.index + 1, key).filter(Boolean);
  const inline =
    lines.every((line) => /^["“]/.test(line)) || lines.length === 1
      ? readInlineOptions(lines.map((line) => line.replace(/,$/, '')).join(' | '))
      : undefined;
  return { ...(inline ? toChoices(inline.candidates, () => lines) : { options: [], runtimeOptions: lines }), last };
}
