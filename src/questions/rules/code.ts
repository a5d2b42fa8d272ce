// Lines that are code, although no fence with a language says so. No word of one may change.
import { casedPattern } from '../../core/pattern.js';
import { TOOL_NAME } from '../../core/question.js';
import { anyOf } from '../wording/index.js';
import { clip } from './clip.js';
import { type Decision, decide, type Rules } from './rule.js';

export interface PlacedLine {
  text: string;
  /** `indented` is as far in as CommonMark's indented code. */
  place: 'code fence' | 'prose fence' | 'indented' | 'list of identifiers' | 'prose';
}

const BOX_DRAWING = /[\u2500-\u257f]/;
const LEFT_WALL = /^[│┃║├└┌╔╚]/;
const OPENS_STATEMENT = /^(?:\/\/|\$ |(?:const|let|var|import|grep|rg)\b|[\w-]*tools:|matcher:)/;
const STATEMENT = casedPattern`${OPENS_STATEMENT}|["']${TOOL_NAME}["']|[;{]$`;

const PROGRAM = /(?:[A-Z_]+=\S* )*[a-z.~/$][\w./${}-]*/;
const FLAG = / --?[A-Za-z]/;
const OPERATOR = / (?:\|\|?|&&|\d?>>?|<) ?[\w./$~"'&]| \$[({\w]| \\$/;
const COMMAND = casedPattern`^(?:\$ |${anyOf('programs')} |${PROGRAM}(?= ).*(?:${FLAG}|${OPERATOR}))`;
const ENDS_SENTENCE = /\w[.:?!]$/;

export const CODE_RULES: Rules<PlacedLine, boolean> = [
  {
    name: 'code-fence',
    when: ({ place }) => place === 'code fence',
    verdict: true,
    example: '```python\nnames.append(AskUserQuestion)\n```',
  },
  {
    // They are there to be copied, into a matcher or a tool list.
    name: 'among-identifiers',
    when: ({ place }) => place === 'list of identifiers',
    verdict: true,
    example: 'Match one of:\n- `Read`\n- `AskUserQuestion`',
  },
  {
    name: 'drawing',
    when: ({ text, place }) => (place === 'prose fence' ? BOX_DRAWING : LEFT_WALL).test(text),
    verdict: true,
    example: '```\nAskUserQuestion ──► reply\n```',
  },
  {
    name: 'fenced-statement',
    when: ({ text, place }) => place === 'prose fence' && STATEMENT.test(text),
    verdict: true,
    example: '```\nconst tool = AskUserQuestion\n```',
  },
  {
    name: 'indented-command',
    when: ({ text, place }) => place === 'indented' && COMMAND.test(text) && !ENDS_SENTENCE.test(text),
    verdict: true,
    example: 'Count them:\n\n    campctl list --tool AskUserQuestion',
  },
  { name: 'prose', verdict: false, example: 'When it rains:\n\n    use AskUserQuestion to pick a shelter' },
];

export function judgeCode({ text, place }: PlacedLine): Decision<boolean> {
  return decide(CODE_RULES, { text: clip(text), place });
}
