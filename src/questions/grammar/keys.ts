import { endsWithColon } from './cues.js';

const SPELLINGS = {
  questions: 'questions',
  question: 'question|prompt|body|q(?=\\d|\\b)|質問文?|问题|問題|질문|pregunta|pergunta|frage|вопрос',
  header: 'header|title|ヘッダー?|見出し|标题|標題|헤더|제목',
  options: 'options|choices|選択肢|オプション|选项|選項|옵션|선택지|opciones|opções|optionen|варианты',
  multiple: 'multi[-_ ]?select|multiple|multi|allow_?multiple|複数選択|多选|多選|(?:다중|복수) ?선택',
  label: 'label|ラベル|标签|標籤|라벨|레이블',
  description: 'description|desc|説明|描述|说明|說明|설명',
};

export type Key = keyof typeof SPELLINGS;

const ANY_KEY = Object.values(SPELLINGS).join('|');
const PATTERNS = Object.entries(SPELLINGS).map(
  ([key, words]) => [key as Key, new RegExp(`^(?:${words})$`, 'i')] as const,
);

/** Every word that spells a key. These are the call's syntax, not the author's text. */
export const KEY_WORDS = new RegExp(ANY_KEY, 'gi');

export function keyOf(word: string | undefined): Key | undefined {
  return word ? PATTERNS.find(([, pattern]) => pattern.test(word))?.[0] : undefined;
}

export interface Field {
  key: Key;
  /** The key as it is written. */
  word: string;
  /** A number or a remark between the key and its colon: " 2 (Required)". */
  qualifier: string;
  value: string;
}

const FIELD = new RegExp(
  `^(\\*\\*|__|[*_\`"])?(${ANY_KEY})(?:\\1)?((?: ?\\d{1,2})?(?: ?[(（][^()（）]{1,120}[)）])?)(?:\\1)? ?[:：=](\\1)?`,
  'i',
);

/** Reads `key: value`, with the key in bold, backticks or quotes, on either side of the colon. */
export function readField(text: string): Field | undefined {
  const match = FIELD.exec(text);
  const key = keyOf(match?.[2]);
  if (!match || !key) return undefined;
  const [head, markup, word = '', qualifier = ''] = match;
  let value = text.slice(head.length).trim();
  // The markup may enclose the value too, as in `multiSelect: true`.
  if (markup && head.split(markup).length === 2 && value.endsWith(markup)) value = value.slice(0, -markup.length);
  return { key, word, qualifier, value };
}

const OPENING = new RegExp(`^(?:[[{<]|[*_\`"']{0,2}(?:${ANY_KEY}))`, 'i');

const OPTIONS_KEY = new RegExp(`(?:${SPELLINGS.options})[^:：=\\n]{0,124}[:：=]|<option`, 'i');

/** A text with no mention holds a question only if it has this key. */
export function hasOptionsKey(text: string): boolean {
  return OPTIONS_KEY.test(text);
}

/** Away from any mention, a question starts with a key or a bracket. */
export function canOpenQuestion(text: string): boolean {
  return OPENING.test(text);
}

/** Reads a flag's value. Undefined for anything but a plain yes or no. */
export function readFlag(value: string): boolean | undefined {
  if (/^(?:true|yes|on|はい|可|是|예)$/i.test(value)) return true;
  return /^(?:false|no|off|null|none|いいえ|不可|否|아니[오요]|)$/i.test(value) ? false : undefined;
}

/** "Question 2: For each loaf, ask:" only announces a question that is still to come. */
export function isCaption({ key, qualifier, value }: Field): boolean {
  return key === 'question' && qualifier !== '' && endsWithColon(value) && !value.includes('"');
}

/** The author's name for a question in a series: "Question 2 (Required)". */
export function titleOf({ word, qualifier }: Field): string | undefined {
  return qualifier ? word + qualifier : undefined;
}
