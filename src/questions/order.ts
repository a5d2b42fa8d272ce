// The one rule that rewrites English: "Use AskUserQuestion to confirm" becomes "Ask the user to confirm".
import type { Edit, Range } from '../core/edits.js';
import { LIST_MARKER } from '../markdown/markers.js';

const REACH = 200;
/** The start of an item, a paragraph or a sentence. A line in lower case may only be where a sentence wraps. */
const SENTENCE_START = String.raw`(?:^|\n)[ \t>]*(?:${LIST_MARKER.source} +)?|[.!?:][*_]* +|\| +`;
const ORDER = new RegExp(String.raw`(?<=(?:${SENTENCE_START})(?:\*\*)?)(?:Use|Call|Invoke) (?:the )?(?<bold>\*\*)?$`);
const TOOL_AND_BOLD = /^(?: tool)?(?:\*\*)?(?: tool)?/;
const ENDS = /^\**(?:[.:](?:[\s*]|$)|[ \t]*(?:$|\n(?![ \t>]*[a-z(])))/;
/** A sentence that goes on to name the user would then do so twice. */
const TO_CONFIRM = /^ to (?:confirm|choose)\b(?![^.\n]*\b(?:users?|them)\b)/;
const TO_CONFIRM_WITH_USER = /^ to confirm with the user\b/;
/** What may follow "ask the user". After "to ask the team", the sentence has another object. */
const ASKED =
  /(?=\**(?:[.:]|$|\n)| (?:wh(?:at|ich|ether|ere|en|o|y)|how|if|for|about|to|["“\d]|an?\b|one\b|these\b|this\b))/;
const TO_ASK = new RegExp(String.raw`^ to ask(?: (?:the )?user\b|${ASKED.source})`);

/** `name` takes in the backticks around it. */
export function rewordOrder(text: string, name: Range): Edit | undefined {
  const from = Math.max(0, name.start - REACH);
  // The underscore keeps the start of the slice from passing for that of the text.
  const order = ORDER.exec((from > 0 ? '_' : '') + text.slice(from, name.start));
  if (!order) return undefined;
  const tool = TOOL_AND_BOLD.exec(text.slice(name.end, name.end + REACH))?.[0] ?? '';
  // Bold that opened before the verb closes after the new words.
  const closer = tool.includes('**') && !order.groups?.bold ? '**' : '';
  if (order.groups?.bold && !tool.includes('**')) return undefined;
  const end = name.end + tool.length;
  const rest = rewordRest(text.slice(end, name.end + REACH));
  if (!rest) return undefined;
  return { start: name.start - order[0].length, end: end + rest.length, text: `Ask the user${closer}${rest.text}` };
}

/** How much of the text after the name is replaced, and by what. Undefined where "Ask the user" would not fit. */
function rewordRest(after: string): { length: number; text: string } | undefined {
  if (ENDS.test(after) || TO_CONFIRM.test(after)) return { length: 0, text: '' };
  const toAsk = TO_ASK.exec(after)?.[0];
  if (toAsk) return { length: toAsk.length, text: '' };
  const withUser = TO_CONFIRM_WITH_USER.exec(after)?.[0];
  return withUser ? { length: withUser.length, text: ' to confirm' } : undefined;
}
