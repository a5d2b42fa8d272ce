// What a name with no slash stands for.
import { isIdentifier, isMarked, type NameToken, QUOTE, QUOTE_OR_MARK } from './token.js';

/** `load` is a skill that the model is told to load. `unsure` keeps its text, and a note gives the new name. */
export type NameVerdict = 'agent' | 'load' | 'skill' | 'either' | 'unsure' | 'other';

const MARKS = `${QUOTE_OR_MARK}{0,3}`;
const ASSIGNED = String.raw`${MARKS}[ \t]*[:=]${MARKS}[ \t]*\\?${MARKS}`;

const AGENT_KEYS = ['subagent_type', 'subagentType', 'agent_type', 'agentType'];
export const AGENT_KEY = String.raw`\b(?:${AGENT_KEYS.join('|')})${ASSIGNED}`;
export const AGENT_CALL = String.raw`\b(?:Task|Agent)\(\s{0,20}${QUOTE}?`;
const STARTS_AGENT = new RegExp(`(?:${AGENT_KEY}|${AGENT_CALL})$`);
const SETS_AGENT = new RegExp(`(?:${AGENT_KEYS.join('|')})${MARKS} to ${MARKS}$`);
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

const PLACE_OF_VERB = /\b(?:to|and|then|must|should|will|can) $/;
/** The noun only qualifies the next word, as in "skill coverage". */
const NOUN_GOES_ON = /^ \S+ (?!(?:a[nst]?|and|by|for|from|i[fns]|o[nr]|that|the|to|wh\w+|with)\b)[a-z]/;

const verbBefore = (verbs: string): RegExp => new RegExp(`\\b(?:${verbs})${MARKS} (?:the |an? )?${MARKS}$`, 'i');
const SPAWN_VERB = verbBefore('(?:spawn|launch|dispatch|invoke)s?|(?:delegates?|hand off) to');
const LOAD_VERB = verbBefore('(?:load|invoke|activate)s?');
const OTHER_THING = 'CLI|package|library|module|binary|branch|label|file|folder|directory|script|server|flag|field';
const OTHER_THING_AFTER = new RegExp(`^${MARKS} (?:${OTHER_THING})\\b`);
const OTHER_THING_BEFORE = new RegExp(`\\b(?:${OTHER_THING}|install|npx) ${MARKS}$`);
export const SOMEONE_ELSES = new RegExp(
  `\\b(?:custom|(?:their|your|user's) own|external|third-party|built-in) ${MARKS}$`,
  'i',
);

/** A name that the author has set apart, or that no one would write as a word. */
const standsOut = (token: NameToken): boolean => isMarked(token) || isIdentifier(token.name);

export function classifyName(token: NameToken): NameVerdict {
  return byCall(token) ?? byWordsAround(token);
}

/** What a call takes at the end of a text. */
export function calledKind(before: string): 'agent' | 'skill' | undefined {
  if (STARTS_AGENT.test(before) || SETS_AGENT.test(before)) return 'agent';
  return SKILL_CALL.test(before) ? 'skill' : undefined;
}

/** `Task(subagent_type="potter")`, `Task potter(three mugs)`, `Skill("wedge")`, `@potter` and `skill: "wedge"`. */
function byCall({ name, before, after, inScript }: NameToken): NameVerdict | undefined {
  if (STARTS_AGENT.test(before) || (OPENS_PROMPT.test(after) && AFTER_TASK.test(before))) return 'agent';
  if (SKILL_CALL.test(before)) return 'load';
  if (name.startsWith('@') || (!inScript && AT_SIGN.test(before))) return 'agent';
  if (name.includes(':') && AT_SIGN.test(before)) return 'unsure';
  return !inScript && SKILL_KEY.test(before) ? 'load' : undefined;
}

function byWordsAround(token: NameToken): NameVerdict {
  const { name, before } = token;
  if (JOINS_NAME.test(before)) return 'other';
  if (token.inScript) return 'unsure';
  if (!name.includes(':') && SOMEONE_ELSES.test(before)) return 'other';
  return byNoun(token) ?? (standsOut(token) ? byUse(token) : 'unsure');
}

/** "the potter agent", or "the skill `wedge`". */
function byNoun(token: NameToken): NameVerdict | undefined {
  const { before, after } = token;
  const isDistinct = standsOut(token);
  // A word may be a verb, as in "to review agent output".
  if (!isDistinct && PLACE_OF_VERB.test(before) && NOUN_GOES_ON.test(after)) return undefined;
  if (AGENT_AFTER.test(after) || (isDistinct && (AGENTS_AFTER.test(after) || AGENT_BEFORE.test(before))))
    return 'agent';
  return SKILL_AFTER.test(after) || (isDistinct && SKILL_BEFORE.test(before)) ? 'skill' : undefined;
}

/** For a name that stands out: "install `wedge`", "load `wedge`" or "spawn `potter`". */
function byUse(token: NameToken): NameVerdict {
  const { name, before, after } = token;
  const isNamespaced = name.includes(':');
  if (!isNamespaced && (OTHER_THING_AFTER.test(after) || OTHER_THING_BEFORE.test(before))) return 'other';
  if (!isNamespaced && token.isProgramToo()) return 'unsure';
  if (LOAD_VERB.test(before)) return 'load';
  if (SPAWN_VERB.test(before)) return 'agent';
  return isNamespaced || (isMarked(token) && isIdentifier(name)) ? 'either' : 'unsure';
}
