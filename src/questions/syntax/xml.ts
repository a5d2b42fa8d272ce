// Gives XML elements the shape of a call's argument, so that one reader of keys serves both.
import { MAX_NESTING } from '../../core/limits.js';
import { namesTool } from '../name.js';
import { type Group, type Literal, type Member, parseGroup } from './literal.js';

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
    if (!closes && !isEmpty) continue;
    const element = open.pop();
    if (element?.name !== name || open.length > MAX_NESTING) return undefined;
    open.at(-1)?.entries.push({ key: namesTool(name) ? undefined : name, value: toLiteral(element) });
  }
  return open.length === 1 ? { kind: 'group', entries: open[0]?.entries ?? [], text: source } : undefined;
}

function parseAttributes(attributes: string): Member[] {
  return [...attributes.matchAll(ATTRIBUTE)].map(({ groups: { key, double, single } = {} }) => ({
    key,
    value: { kind: 'string', text: double ?? single ?? '' },
  }));
}

function toLiteral({ name, entries, text: written }: XmlElement): Literal {
  const text = written.replace(/\s+/g, ' ').trim();
  const array = name === 'options' && text.startsWith('[') ? parseGroup(text) : undefined;
  if (entries.length === 0) return array?.text === text ? array : { kind: 'string', text };
  const hasLabel = entries.some(({ key }) => key === 'label');
  const textKey = name !== 'option' ? 'question' : hasLabel ? 'description' : 'label';
  const own = text ? [{ key: textKey, value: { kind: 'string', text } } as const, ...entries] : entries;
  const options = own.filter(({ key }) => key === 'option');
  if (name === 'options' || options.length === 0) return { kind: 'group', entries: own, text: `<${name}>` };
  const list: Member = { key: 'options', value: { kind: 'group', entries: options, text: '<options>' } };
  return { kind: 'group', entries: [...own.filter(({ key }) => key !== 'option'), list], text: `<${name}>` };
}
