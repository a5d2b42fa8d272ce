// Gives XML elements the shape of a call's argument, so that one reader of keys serves both.
import { MAX_NESTING } from '../../core/limits.js';
import { namesTool } from '../name.js';
import { type Group, type Literal, type Member, parseArray } from './literal.js';

const COMMENT = /<!--(?<comment>[^<]*?)-->/;
const NAME = /(?<name>questions?|AskUserQuestion|header|options?|label|description|multi_?select|text|prompt|preview)/;
const TAG = new RegExp(`<(?<closes>/?)${NAME.source}(?<attributes>(?: [^<>]*?)?)(?<isEmpty>/?)>`);
const TOKEN = new RegExp(`${COMMENT.source}|${TAG.source}`, 'gi');
const ATTRIBUTE = / (?<key>[\w-]+)=(?:"(?<double>[^"]*)"|'(?<single>[^']*)')/g;

interface XmlElement {
  name: string;
  entries: Member[];
  text: string;
}

/** Undefined where the tags do not pair. */
export function parseElements(source: string): Group | undefined {
  const open: XmlElement[] = [{ name: '', entries: [], text: '' }];
  let at = 0;
  for (const { 0: token, index, groups } of source.matchAll(TOKEN)) {
    const { comment, closes, name = '', attributes = '', isEmpty } = groups ?? {};
    const parent = open.at(-1) as XmlElement;
    parent.text += source.slice(at, index);
    at = index + token.length;
    if (comment !== undefined) parent.entries.push({ value: { kind: 'comment', text: comment.trim(), isAlone: true } });
    else if (!closes) open.push({ name, entries: parseAttributes(attributes), text: '' });
    if ((closes || isEmpty) && !closeElement(open, name)) return undefined;
  }
  return open.length === 1 ? { kind: 'group', entries: open[0]?.entries ?? [], text: source } : undefined;
}

/** Makes the innermost open element a member of its parent. False if it has another name, or lies too deep. */
function closeElement(open: XmlElement[], name: string): boolean {
  const element = open.pop();
  if (element?.name !== name || open.length > MAX_NESTING) return false;
  open.at(-1)?.entries.push({ key: namesTool(name) ? undefined : name, value: toLiteral(element) });
  return true;
}

function parseAttributes(attributes: string): Member[] {
  return [...attributes.matchAll(ATTRIBUTE)].map(({ groups: { key, double, single } = {} }) => ({
    key,
    value: { kind: 'string', text: double ?? single ?? '' },
  }));
}

function toLiteral({ name, entries, text: written }: XmlElement): Literal {
  const text = written.replace(/\s+/g, ' ').trim();
  const string: Literal = { kind: 'string', text };
  if (entries.length === 0) return (name === 'options' && parseArray(text)) || string;
  const members = text ? [{ key: keyOfText(name, entries), value: string }, ...entries] : entries;
  return { kind: 'group', entries: name === 'options' ? members : groupOptions(members), text: `<${name}>` };
}

/** What an element's own text is, where it has attributes or children too. */
function keyOfText(name: string, entries: readonly Member[]): string {
  if (name !== 'option') return 'question';
  return entries.some(({ key }) => key === 'label') ? 'description' : 'label';
}

/** Gives loose `<option>` elements the `<options>` that their author left out. */
function groupOptions(members: Member[]): Member[] {
  const options = members.filter(({ key }) => key === 'option');
  if (options.length === 0) return members;
  const list: Member = { key: 'options', value: { kind: 'group', entries: options, text: '<options>' } };
  return [...members.filter(({ key }) => key !== 'option'), list];
}
