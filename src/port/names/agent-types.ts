import type { Edit, Range } from '../../core/edits.js';
import type { AgentTypes } from '../../targets/equivalents.js';
import type { Target } from '../../targets/model.js';
import { AGENT_CALL, AGENT_KEY } from './name-rules.js';
import { QUOTE_OR_MARK } from './token.js';

/** The agents that every Claude Code has. One that may change nothing stays so. */
const BUILT_IN = {
  'general-purpose': 'general',
  Explore: 'explorer',
  Plan: 'explorer',
  Bash: 'general',
  claude: 'general',
  'claude-code-guide': 'general',
  'statusline-setup': 'general',
} as const satisfies Record<string, keyof AgentTypes>;

export type BuiltInAgent = keyof typeof BUILT_IN;

export interface AgentTypeReference extends Range {
  type: BuiltInAgent;
  /** It is the argument of a call, and not a word of the prose. */
  isStarted: boolean;
}

const TYPES = Object.keys(BUILT_IN) as BuiltInAgent[];
const ANY_TYPE = `(?:${TYPES.join('|')})(?![\\w:-]\\w)`;
/** The whole of the argument, unlike the first word of `Task(Plan the work)`. */
const ENDS_ARGUMENT = String.raw`(?=\\?${QUOTE_OR_MARK}|[),:(])`;
const STARTED = String.raw`${AGENT_KEY}(?<byKey>${ANY_TYPE})\b|(?:${AGENT_CALL}|\bTask (?=[\w-]+\())(?<byCall>${ANY_TYPE})${ENDS_ARGUMENT}`;
const NAMED_IN_PROSE = ['general-purpose', 'Explore', 'Plan'];
const IN_PROSE = String.raw`(?<![\w-])(?<inProse>${NAMED_IN_PROSE.join('|')})(?=${QUOTE_OR_MARK}{0,2} (?:[Ss]ub-?)?[Aa]gents?(?![\w-]))`;
const BUILT_IN_AGENT = new RegExp(`${STARTED}|${IN_PROSE}`, 'g');

export function findAgentTypes(text: string): AgentTypeReference[] {
  return [...text.matchAll(BUILT_IN_AGENT)].map(({ 0: whole, index, groups = {} }) => {
    const type = (groups.byKey ?? groups.byCall ?? groups.inProse) as BuiltInAgent;
    const end = index + whole.length;
    return { start: end - type.length, end, type, isStarted: groups.inProse === undefined };
  });
}

export function agentTypeEdits(references: readonly AgentTypeReference[], { agentTypes }: Target): Edit[] {
  if (!agentTypes) return [];
  return references.flatMap(({ start, end, type, isStarted }) =>
    isStarted ? { start, end, text: agentTypes[BUILT_IN[type]] } : [],
  );
}

/** For the prose, where "a general-purpose agent" has to stay readable. */
export function agentTypesNote(isNamed: (type: BuiltInAgent) => boolean, { agentTypes }: Target): string | undefined {
  const pairs = TYPES.filter(isNamed).flatMap((type) => {
    const own = agentTypes?.[BUILT_IN[type]];
    return own && own !== type ? `\`${own}\` for the ${type} agent` : [];
  });
  return pairs.length > 0 ? `Of this runtime's own agents, use ${pairs.join(', and ')}.` : undefined;
}
