import { QUOTES, splitEnclosed, unwrap } from '../../text/enclosed.js';
import { type Document, dedent } from '../document.js';
import { type Choices, toChoices } from './choices.js';
import { readField } from './keys.js';
import type { Item, List } from './list.js';
import { readGroup } from './literal.js';
import { type Candidate, makeOption, readOption } from './option.js';
import { readCandidate } from './payload.js';
import { asFence } from './remarks.js';

/** Reads each item of a list as an option, whether it is prose, `label:` keys or an inline object. */
export function readCandidates({ items }: List): Candidate[] {
  const counts = items.some((item) => item.line.marker !== items[0]?.line.marker);
  return items.map((item) => {
    const number = counts ? Number.parseInt(item.line.marker, 10) : Number.NaN;
    return { ...(number >= 0 && { rank: number }), ...readItem(item) };
  });
}

export function listChoices(document: Document, list: List, candidates: readonly Candidate[]): Choices {
  return toChoices(candidates, () => listLines(document, list));
}

export function listLines(document: Document, { items, last }: List): string[] {
  const first = items[0]?.line ?? last;
  return dedent(document, first.index, last.index + 1, first);
}

function readItem({ text, rest }: Item): Candidate {
  const group = text.startsWith('{') ? readGroup([text, ...rest].join('\n')) : undefined;
  const object = group?.text.trim() === [text, ...rest].join('\n').trim() && group && readCandidate({ value: group });
  if (object) return object;

  const details = [text, ...rest];
  const label =
    takeField(details, 'label') ??
    (/^(?:name|title|text|value): /.test(text) ? details.shift()?.replace(/^\w+: /, '') : undefined);
  if (label === undefined) details.shift();
  const option = label === undefined ? readOption(unwrapLettered(text)) : readLabel(label);
  const description = option.description ? undefined : takeField(details, 'description');
  const flagAt = details.findIndex((line) => /^recommended: *true$/i.test(line));
  if (flagAt >= 0) details.splice(flagAt, 1);
  const described = description === undefined ? {} : makeOption(option.label, unwrap(description, QUOTES));
  const kept = fenceBlockScalars(details.filter((line) => !/^\w+: *(?:null|~|""|''|\[\])$/.test(line)));
  return {
    ...option,
    ...described,
    recommended: option.recommended || flagAt >= 0 || ('recommended' in described && described.recommended === true),
    ...(kept.length > 0 && { details: kept }),
  };
}

/** `` `[A] Feed it` `` keeps its letter inside the delimiters. */
function unwrapLettered(text: string): string {
  return text.replace(/^([`"])(\[[A-Z]\]|[A-Z]\)) /, '$2 $1');
}

function readLabel(value: string): Candidate {
  const paired = /^(.*?)(?:,| [-–—|/])? +(?:\*\*)?description(?:\*\*)?:(?:\*\*)? *(.*)$/i.exec(value);
  if (paired) return { ...makeOption(unwrap(paired[1] ?? ''), unwrap(paired[2] ?? '', QUOTES)), delimiter: 'quotes' };
  return splitEnclosed(value, /["'“‘「`]/) ? readOption(value) : makeOption(value);
}

/** Takes a key out of an item's lines, with the lines that its value wraps onto. */
function takeField(lines: string[], key: 'label' | 'description'): string | undefined {
  const fieldOf = (line: string): ReturnType<typeof readField> => readField(line.replace(/^[-*+] +/, ''));
  const at = lines.findIndex((line) => fieldOf(line)?.key === key);
  if (at < 0) return undefined;
  const value = fieldOf(lines[at] ?? '')?.value.replace(/^[|>][+-]?$/, '') ?? '';
  let end = at + 1;
  while (at > 0 && /^\s+(?![-*+] )\S/.test(lines[end] ?? '')) end++;
  const wrapped = lines.splice(at, end - at).slice(1);
  return [value, ...wrapped.map((line) => line.trim())].join(' ').trim();
}

/** A YAML block scalar, such as a preview, keeps its layout only in a fence. */
function fenceBlockScalars(lines: readonly string[]): string[] {
  const fenced = `${lines.join('\n')}\n`.replace(
    /^(\w+:) *[|>][+-]?\n((?:(?: .*)?\n)+)/gm,
    (_scalar, key: string, body: string) => `${[key, ...asFence(body)].join('\n')}\n`,
  );
  return lines.length > 0 ? fenced.trimEnd().split('\n') : [];
}
