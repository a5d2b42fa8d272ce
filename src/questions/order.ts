// The one rule that rewrites English: "Use AskUserQuestion to confirm" becomes "Ask the user to confirm".
import type { Edit, Range } from '../core/edits.js';
import { LIST_MARKER } from '../markdown/markers.js';

const REACH = 200;
/** The start of an item, a paragraph or a sentence. A line in lower case may only be where a sentence wraps. */
const SENTENCE_START = String.raw`(?:^|\n)[ \t>]*(?:${LIST_MARKER.source} +)?|[.!?:][*_]* +|\| +`;
const ORDER = new RegExp(String.raw`(?<=(?:${SENTENCE_START})(?:\*\*)?)(?:Use|Call|Invoke) (?:the )?(?<bold>\*\*)?$`);
const ENDS = /^(?=\**(?:[.:](?:[\s*]|$)|[ \t]*(?:$|\n(?![ \t>]*[a-z(]))))/;
const TO_CONFIRM = /^(?= to (?:confirm|choose)\b(?![^.\n]*\b(?:users?|them)\b))|^(?= to confirm with the user\b)/;
/** What may follow "ask the user". After "to ask the team", the sentence has another object. */
const ASKED =
  /(?=\**(?:[.:]|$|\n)| (?:wh(?:at|ich|ether|ere|en|o|y)|how|if|for|about|to|["“\d]|an?\b|one\b|these\b|this\b))/;
const TO_ASK = new RegExp(String.raw`^ to ask(?: (?:the )?user\b|${ASKED.source})`);

/** `name` takes in the backticks around it. */
export function rewordOrder(text: string, name: Range): Edit | undefined {
  const from = Math.max(0, name.start - REACH);
  const order = ORDER.exec((from > 0 ? '_' : '') + text.slice(from, name.start));
  if (!order) return undefined;
  const tool = /^(?: tool)?(?:\*\*)?(?: tool)?/.exec(text.slice(name.end, name.end + 12))?.[0] ?? '';
  // Bold that opened before the verb closes after the new words.
  const closer = tool.includes('**') && !order.groups?.bold ? '**' : '';
  if (order.groups?.bold && !tool.includes('**')) return undefined;
  const after = text.slice(name.end + tool.length, name.end + REACH);
  const rest = ENDS.exec(after) ?? TO_ASK.exec(after) ?? TO_CONFIRM.exec(after);
  if (!rest) return undefined;
  const withUser = /^ to confirm with the user\b/.exec(after)?.[0];
  const [taken, kept] = withUser ? [withUser, ' to confirm'] : [rest[0], ''];
  return {
    start: name.start - order[0].length,
    end: name.end + tool.length + taken.length,
    text: `Ask the user${closer}${kept}`,
  };
}
