// Ranges for a character class. V8 takes over a millisecond to compile each pattern that has a `\p{L}`, which on
// a small run costs more than the matching. These take in a few marks and signs too, which no caller minds.

export const CJK = '\\u3040-\\u9fff\\uac00-\\ud7af';
export const ALPHABETIC = 'A-Za-z\\u00c0-\\u1fff';
export const LETTER = ALPHABETIC + CJK;

const ANY_LETTER = new RegExp(`[${LETTER}]`);
const ANY_CJK = new RegExp(`[${CJK}]`);

export function hasCjk(text: string): boolean {
  return ANY_CJK.test(text);
}

export function startsWord(text: string): boolean {
  return /^\d/.test(text) || ANY_LETTER.test(text.charAt(0));
}
