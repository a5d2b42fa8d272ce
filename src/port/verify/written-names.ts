// The places where a text surely names a skill, command or agent, if the source has one of that name.

import type { Spelling } from './ported-text.js';

export interface WrittenName extends Spelling {
  name: string;
  form: 'typed' | 'mentioned' | 'plain';
}

const IN_NAME = '[\\w\\u00c0-\\u1fff-]';
const NAME = `${IN_NAME}{1,80}(?::${IN_NAME}{1,80}){0,5}`;
/** Not the start of a path, a file's name, a glob or a template. */
const ENDS = String.raw`(?!${IN_NAME}|[/\\=*{<[]|[.:@]\S)`;
const QUOTE = '["\'`]';

/** Each starts with a rare character or word, so that the search can skip most of a text. */
const FORMS = [
  // /kiln-fire
  String.raw`/(?<=(?:^|(?<!<!--)\s|\||(?<!\])\(|(?<!\S)\*\*|(?<![\w})])${QUOTE})/)(?<typed>${NAME})${ENDS}`,
  // kiln:fire
  String.raw`:(?=\w)(?<=(?<![\w/.:$@-])(?<plugin>[\w-]{1,80}):)(?<namespaced>${NAME})${ENDS}`,
  // subagent_type="potter", or Skill("fire")
  String.raw`(?:agent_type|Skill\((?:skill)?)${QUOTE}?[ :=]{0,3}${QUOTE}?(?<called>${NAME})${ENDS}`,
  // Task potter(mugs)
  String.raw`Task (?<started>${NAME})(?=\()`,
  // @potter
  String.raw`@(?<=(?:^|\s)@)(?:agent-)?(?<mentioned>${NAME})${ENDS}`,
  // the `potter` agent
  String.raw`\x60 (?=(?:sub)?agent\b|skill\b)(?<=\x60(?<described>${NAME})\x60 )`,
];
const FORM = new RegExp(FORMS.join('|'), 'g');

export function findWrittenNames(text: string, isKnown: (name: string) => boolean): WrittenName[] {
  const names: WrittenName[] = [];
  for (const match of text.matchAll(FORM)) {
    const { typed, plugin, namespaced, called, started, mentioned, described } = match.groups ?? {};
    const name = plugin ? `${plugin}:${namespaced}` : (typed ?? called ?? started ?? mentioned ?? described ?? '');
    if (!isKnown(name)) continue;
    const spelling = typed ? `/${name}` : name;
    const start = text.lastIndexOf(spelling, match.index + match[0].length - spelling.length);
    names.push({ start, text: spelling, name, form: typed ? 'typed' : mentioned ? 'mentioned' : 'plain' });
  }
  return names;
}
