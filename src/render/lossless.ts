import { KEY_WORDS } from '../questions/grammar/keys.js';
import { unescapeString } from '../questions/grammar/literal.js';
import { RECOMMENDED_WORDS } from '../questions/grammar/option.js';
import { EMPTY_FIELD } from '../questions/grammar/remarks.js';
import { ALPHABETIC, CJK } from '../text/letters.js';

const WORD = new RegExp(`[${CJK}]|[${ALPHABETIC}\\d]{2,}`, 'g');
/** Words that only spell the call. */
const SYNTAX =
  /^(?:use|call|invoke|await|via|using|with|an|the|to|or|and|ask|tool|name|option|text|message|value|true|false|yes|no|on|off|null|none|undefined|param(?:eter)?s|input|arg(?:ument)?s|json|yaml|\d\d)$/;

/** Whether every word of the author's in `source` is still in `converted`. This is the first promise, checked. */
export function keepsEveryWord(source: string, converted: string): boolean {
  const kept = new Set([...wordsOf(converted), ...wordsOf(unescapeString(converted))]);
  const authored = source
    .replace(/(?:mcp_[\w*-]*)?AskUserQuestion(?:Tool|s)?|mcp_[Qq]uestion|^[ \t>]*(?:`{3,}|~{3,}) *\w*/gm, ' ')
    .replace(EMPTY_FIELD, ' ')
    .replace(RECOMMENDED_WORDS, ' ')
    .replace(/[\u0080-\uffff]+/g, (run) => run.replace(KEY_WORDS, ' '));
  return wordsOf(unescapeString(authored)).every(
    (word) =>
      kept.has(word) || SYNTAX.test(word) || word.replace(KEY_WORDS, '').replace(/allow|select|\d+/g, '') === '',
  );
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}
