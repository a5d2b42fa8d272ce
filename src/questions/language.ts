// The language of a menu's own lines. A model prints the reply line as it stands, so that follows the question.
import type { Language } from '../core/language.js';
import { countMatches } from '../core/pattern.js';
import type { Question } from '../core/question.js';

const KANA = /[\u3041-\u3096\u30a1-\u30fa]/g;
const HANGUL = /[\uac00-\ud7af]/g;
const HAN = /[\u3400-\u9fff]/g;
const LATIN_WORD = /[A-Za-z]{2,}/g;
const NOT_WORDING = /\{[^{}]*\}|<[^<>]*>|\[[^[\]]*\]|`[^`]*`/g;
/** Japanese prose has more kana than this for each Chinese character. Chinese that quotes some has fewer. */
const KANA_TO_HAN = 0.2;
const LONGEST_COMPOUND = 12;
const SHORT_COMPOUND = 6;

/** The line above the question, or else the text around it, tells whether a few Chinese characters are Japanese. */
export function detectLanguage(
  { text = '', header, options, runtimeOptions = [] }: Question,
  lead: string,
  surroundings: string,
): Language {
  const offered = [header, ...options.flatMap(({ label, description }) => [label, description]), ...runtimeOptions];
  const wording = text.replace(NOT_WORDING, '').trim() || offered.join(' ').replace(NOT_WORDING, '');
  const [phonetic, han] = [countMatches(wording, KANA) + countMatches(wording, HANGUL), countMatches(wording, HAN)];
  // An English question may quote a word of another language.
  if (phonetic + han <= countMatches(wording, LATIN_WORD)) return 'en';
  if (phonetic > 0 || han > LONGEST_COMPOUND) return byScript(wording);
  const context =
    [lead, surroundings].find((each) => countMatches(each, KANA) > 0 || countMatches(each, HAN) > SHORT_COMPOUND) ?? '';
  return byScript(context.replace(HANGUL, ''));
}

function byScript(text: string): Language {
  const [kana, hangul, han] = [countMatches(text, KANA), countMatches(text, HANGUL), countMatches(text, HAN)];
  if (hangul > kana && hangul > han * KANA_TO_HAN) return 'ko';
  return kana > han * KANA_TO_HAN ? 'ja' : 'zh';
}
