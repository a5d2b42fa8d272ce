// What stands above a block: the evidence that it holds a question.
import type { Block, MentionScope } from './model.js';
import { findNames, isNegated, namesTool } from './name.js';
import { maskEnclosed } from './syntax/enclosed.js';
import { NUMBERED_QUESTION, OPTIONS_WORD } from './syntax/keys.js';

export const NO_SCOPE: MentionScope = { above: [], isOpen: false };

/** How many blocks above its options a mention or a question may stand. */
export const REACH = 4;

const ENDS_IN_COLON = /[:：][*_`]*$/;
const SENTENCE_END = /[.!。！][*_]* +(?=[^a-z])|。(?=.)/g;
const ASKS = /[?？]|^[*_]*["“「].*["”」][*_]*$/;
/** As the subject of a verb, the word opens a rule about options. */
const SAYS_OPTIONS = new RegExp(String.raw`(?<![\w-])${OPTIONS_WORD}(?![\w-]| (?:must|should|are|need|can)\b)`, 'i');
const ENDS_IN_OPTIONS = new RegExp(String.raw`(?<![\w-])${OPTIONS_WORD}[*_\`]*(?: ?\(_*\))?[*_]*[:：][*_]*$`, 'i');

/** The scope of the block that comes after this one. */
export function advance(scope: MentionScope, block: Block): MentionScope {
  const names = findNames(block.text);
  const isMention = names.some(({ start }) => !isNegated(block.text, start));
  const isNewTopic = (block.node.type === 'heading' && !isQuestionKey(block)) || block.text.startsWith('</');
  if (names.length > 0 || isNewTopic)
    return { above: [block], mention: isMention ? block : undefined, isOpen: isMention };
  return { ...scope, above: [...scope.above.slice(1 - REACH), block] };
}

export function endsInColon(text: string): boolean {
  return ENDS_IN_COLON.test(text);
}

export function lastSentence(text: string): string {
  const end = [...maskEnclosed(text).matchAll(SENTENCE_END)].at(-1);
  return end ? text.slice(end.index + end[0].length) : text;
}

export function isQuestionKey({ text, node, field }: Block): boolean {
  return field?.key === 'question' || (node.type === 'heading' && NUMBERED_QUESTION.test(text));
}

export function isDirectlyUnderMention({ above, mention }: MentionScope): boolean {
  return mention !== undefined && above.at(-1) === mention;
}

/** The mention's own sentence ends in a colon, so what follows is its question. */
export function isIntroduced({ above, mention }: MentionScope): boolean {
  if (!mention || !above.includes(mention) || !endsInColon(mention.text)) return false;
  return namesTool(lastSentence(mention.text));
}

/** The block directly above, if it asks a mention's question. */
export function questionAbove({ above, mention, isOpen }: MentionScope): Block | undefined {
  const block = above.at(-1);
  if (!block || !isOpen || block === mention) return undefined;
  if (isQuestionKey(block)) return block;
  const isNear = mention !== undefined && (above.includes(mention) || above.length === 1);
  return isNear && (ASKS.test(block.text) || block.node.type === 'blockquote') ? block : undefined;
}

/** Under a mention or its question, or a few blocks below a mention that introduces them. */
export function isUnderMention(scope: MentionScope): boolean {
  const hasQuestionKey = scope.isOpen && scope.above.some(isQuestionKey);
  return isDirectlyUnderMention(scope) || isIntroduced(scope) || hasQuestionKey || questionAbove(scope) !== undefined;
}

/** The line above is a mention that says "options" and ends in a colon, or goes on from one and ends in "options:". */
export function announcesOptions(scope: MentionScope): boolean {
  const { above } = scope;
  const text = above.at(-1)?.text ?? '';
  if (isDirectlyUnderMention(scope)) return endsInColon(text) && SAYS_OPTIONS.test(fromNamesClause(lastSentence(text)));
  const upper = { ...scope, above: above.slice(0, -1) };
  const isLedTo = isIntroduced(upper) || questionAbove(upper) !== undefined;
  return isLedTo && ENDS_IN_OPTIONS.test(maskEnclosed(text.replaceAll('*', '')));
}

/** A condition, or options that are taken "from" the tool, announce nothing: "If there are choices, use it:". */
function fromNamesClause(sentence: string): string {
  const name = findNames(sentence).at(-1);
  const before = maskEnclosed(sentence).slice(0, name?.start ?? 0);
  return sentence.slice(Math.max(before.lastIndexOf(', '), before.lastIndexOf(' from ')) + 1);
}
