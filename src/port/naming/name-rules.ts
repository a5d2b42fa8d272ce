// What a name with no slash stands for. The examples' plugin, `kiln`, has the agents `potter` and `glaze-mixer`, and
// the skills `wedge`, `slip-cast` and `kiln-log`, which is about a program.
import type { Rules } from './rules.js';
import { isCoined, isMarked, QUOTE, QUOTE_OR_MARK, type Token } from './token.js';

/** `load` is a skill that the model is told to load. `unsure` keeps its text, and a note gives the new name. */
export type NameVerdict = 'agent' | 'load' | 'skill' | 'either' | 'unsure' | 'other';

const MARKS = `${QUOTE_OR_MARK}{0,3}`;
const ASSIGNED = String.raw`${MARKS}[ \t]*[:=]${MARKS}[ \t]*\\?${MARKS}`;

export const AGENT_KEYS = ['subagent_type', 'subagentType', 'agent_type', 'agentType'];
export const AGENT_KEY = String.raw`\b(?:${AGENT_KEYS.join('|')})${ASSIGNED}`;
export const AGENT_CALL = String.raw`\b(?:Task|Agent)\(\s{0,20}${QUOTE}?`;
const STARTS_AGENT = new RegExp(`(?:${AGENT_KEY}|${AGENT_CALL})$`);
const AFTER_TASK = new RegExp(`\\bTask:? ${MARKS}$`);
const OPENS_PROMPT = new RegExp(`^${MARKS}(?:\\(| \\(${QUOTE}|:)`);
const SKILL_CALL = new RegExp(String.raw`\bSkill\([\s{]*(?:${QUOTE}?\w+${QUOTE}? ?[:=] ?)?\\?${QUOTE}?$`);
const SKILL_KEY = new RegExp(`\\b[Ss]kill${ASSIGNED}$`);
const AT_SIGN = new RegExp(`(?:^|[\\s([]|${QUOTE_OR_MARK}|[^\\0-\\u024f])@$`);
const JOINS_NAME = /[.\\$:@#-]$/;

const nounAfter = (english: string, cjk: string): RegExp =>
  new RegExp(`^${MARKS}(?: (?:${english})\\b|[」』]? ?(?:${cjk}))`);
const AGENT_AFTER = nounAfter('(?:[Ss]ub-?)?[Aa]gent', '(?:サブ)?エージェント|子?代理|智能体|(?:서브)?에이전트');
const SKILL_AFTER = nounAfter('[Ss]kill', 'スキル|技能|스킬');
const AGENTS_AFTER = new RegExp(`^${MARKS} (?:sub-?)?agents\\b`);
const AGENT_BEFORE = new RegExp(`\\b(?:sub-?)?agent:? ${MARKS}$`, 'i');
const SKILL_BEFORE = new RegExp(`\\bskill ${MARKS}$`, 'i');

const verbBefore = (verbs: string): RegExp => new RegExp(`\\b(?:${verbs})${MARKS} (?:the |an? )?${MARKS}$`, 'i');
const SPAWN_VERB = verbBefore('(?:spawn|launch|dispatch|invoke)s?|(?:delegates?|hand off) to');
const LOAD_VERB = verbBefore('(?:load|invoke|activate)s?');
const OTHER_THING = 'CLI|package|library|module|binary|branch|label|file|folder|directory|script|server|flag|field';
const OTHER_THING_AFTER = new RegExp(`^${MARKS} (?:${OTHER_THING})\\b`);
const OTHER_THING_BEFORE = new RegExp(`\\b(?:${OTHER_THING}|install|npx) ${MARKS}$`);

/** A name that the author has set apart, or that no one would write as a word. */
const standsOut = (token: Token): boolean => isMarked(token) || isCoined(token.name);

export const nameRules: Rules<Token, NameVerdict> = [
  {
    name: 'agent-call',
    verdict: 'agent',
    example: 'Task(subagent_type="potter")',
    when: ({ before }) => STARTS_AGENT.test(before),
  },
  {
    name: 'task-shorthand',
    verdict: 'agent',
    example: 'Task potter(three mugs)',
    when: ({ before, after }) => OPENS_PROMPT.test(after) && AFTER_TASK.test(before),
  },
  {
    name: 'skill-call',
    verdict: 'load',
    example: 'Skill(skill="wedge")',
    when: ({ before }) => SKILL_CALL.test(before),
  },
  {
    name: 'at-mention',
    verdict: 'agent',
    example: 'Have @potter look.',
    when: ({ name, before, inScript }) => name.startsWith('@') || (!inScript && AT_SIGN.test(before)),
  },
  {
    name: 'skill-key',
    verdict: 'load',
    example: 'skill: "wedge"',
    when: ({ before, inScript }) => !inScript && SKILL_KEY.test(before),
  },
  { name: 'part-of-a-name', verdict: 'other', example: '--glaze-mixer', when: ({ before }) => JOINS_NAME.test(before) },
  {
    name: 'in-a-script',
    verdict: 'unsure',
    example: '```json\n{ "skill": "slip-cast" }\n```',
    when: ({ inScript }) => inScript,
  },
  {
    name: 'called-an-agent',
    verdict: 'agent',
    example: 'Ask the potter agent.',
    when: (token) =>
      AGENT_AFTER.test(token.after) ||
      (standsOut(token) && (AGENTS_AFTER.test(token.after) || AGENT_BEFORE.test(token.before))),
  },
  {
    name: 'called-a-skill',
    verdict: 'skill',
    example: 'Follow the wedge skill.',
    when: (token) => SKILL_AFTER.test(token.after) || (standsOut(token) && SKILL_BEFORE.test(token.before)),
  },
  { name: 'ordinary-word', verdict: 'unsure', example: 'Load the wedge.', when: (token) => !standsOut(token) },
  {
    name: 'called-something-else',
    verdict: 'other',
    example: 'Delete the `slip-cast` branch.',
    when: ({ name, before, after }) =>
      !name.includes(':') && (OTHER_THING_AFTER.test(after) || OTHER_THING_BEFORE.test(before)),
  },
  {
    name: 'also-a-program',
    verdict: 'unsure',
    example: 'Invoke `kiln-log` with no flags.',
    when: ({ name, isProgramToo }) => !name.includes(':') && isProgramToo(),
  },
  {
    name: 'told-to-load',
    verdict: 'load',
    example: 'Load `wedge` first.',
    when: ({ before }) => LOAD_VERB.test(before),
  },
  {
    name: 'told-to-spawn',
    verdict: 'agent',
    example: 'Delegate to glaze-mixer.',
    when: ({ before }) => SPAWN_VERB.test(before),
  },
  { name: 'namespaced', verdict: 'either', example: 'See kiln:wedge.', when: ({ name }) => name.includes(':') },
  {
    name: 'coined-and-marked',
    verdict: 'either',
    example: 'Ask `glaze-mixer`.',
    when: (token) => isMarked(token) && isCoined(token.name),
  },
  { name: 'no-cue', verdict: 'unsure', example: 'Then comes glaze-mixer.' },
];
