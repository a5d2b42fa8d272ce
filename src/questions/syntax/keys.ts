// The keys of the tool's input, as authors spell them.

const SPELLINGS = {
  questions: 'questions',
  question: 'question questiontext q prompt body 質問 質問文 问题 問題 질문 pregunta pergunta frage вопрос',
  header: 'header title ヘッダー ヘッダ 見出し 标题 標題 헤더 제목',
  options:
    'options choices answeroptions answerchoices 選択肢 オプション 选项 選項 옵션 선택지 opciones opções optionen варианты',
  multiple: 'multiselect multiple multi allowmultiple 複数選択 多选 多選 다중선택 복수선택',
  label: 'label ラベル 标签 標籤 라벨 레이블',
  description: 'description desc 説明 描述 说明 說明 설명',
};

export type Key = keyof typeof SPELLINGS;

export const KEYS: ReadonlyMap<string, Key> = new Map(
  Object.entries(SPELLINGS).flatMap(([key, words]) => words.split(' ').map((word) => [word, key as Key] as const)),
);

// The words for "options", "option" and "question" in every language, as the source of a pattern.
export const OPTIONS_WORD = `(?:${SPELLINGS.options.replaceAll(' ', '|')})`;
export const OPTION_WORD = '(?:option|choice|選択肢|选项|選項|옵션|선택지)';
const QUESTION_WORD = '(?:question|質問|问题|問題|질문|pregunta|pergunta|frage|вопрос)';

/** What may stand between a key and its value: closing marks, a number, a remark, and the colon. */
const UP_TO_VALUE = String.raw`[*_\`"'”]*(?: ?\d+)?[*_]*(?: ?[(（][^()（）\n]{0,120}[)）])?[*_]* ?[:：=]`;

// These find a key anywhere in a text, in any syntax. The end of the tool's name is no key.
export const OPTIONS_KEY = new RegExp(`${OPTIONS_WORD}${UP_TO_VALUE}|<option`, 'i');
export const QUESTION_KEY = new RegExp(`(?<!AskUser)${QUESTION_WORD}s?${UP_TO_VALUE}|<question`, 'i');

/** The heading of one question in a series. */
export const NUMBERED_QUESTION = new RegExp(String.raw`(?:${QUESTION_WORD}|\bQ) ?\d+[a-z]?[:：.]`, 'i');

export function toKey(word: string | undefined): Key | undefined {
  return word ? KEYS.get(word.toLowerCase().replace(/(?<=\S)[-_ ](?=\S)/, '')) : undefined;
}

export interface Field {
  key: Key;
  /** The key as it is written. */
  word: string;
  /** A number or a remark between the key and its colon: " 2 (Required)". */
  qualifier: string;
  value: string;
}

const MARKUP = /(?<markup>\*\*|__|[*_`"])?/.source;
const CLOSING_MARKUP = String.raw`\k<markup>?`;
const WORD = /(?<word>[^\d:：=(（*`"]{1,16}?)/.source;
const QUALIFIER = String.raw`(?<qualifier>(?: ?\d{1,2})?(?:${CLOSING_MARKUP} ?[(（][^()（）]{1,120}[)）])?)`;
const FIELD = new RegExp(`^${MARKUP}${WORD}${CLOSING_MARKUP}${QUALIFIER}${CLOSING_MARKUP} ?[:：=]${CLOSING_MARKUP}`);

/** Parses `key: value`, with the key in bold, backticks or quotes, on either side of the colon. */
export function parseField(text: string): Field | undefined {
  const match = FIELD.exec(text);
  const { markup, word = '', qualifier = '' } = match?.groups ?? {};
  const key = toKey(word);
  if (!match || !key) return undefined;
  let value = text.slice(match[0].length).trim();
  // The markup may enclose the value too, as in `multiSelect: true`.
  if (markup && match[0].split(markup).length === 2) value = value.replace(markup, '').trim();
  return { key, word, qualifier: qualifier.replace(/^( ?\d*)[*_`]+/, '$1'), value };
}

const FLAG_ON = /^(?:true|yes|on|はい|可|是|예)$/i;
const FLAG_OFF = /^(?:false|no|off|null|none|いいえ|不可|否|아니[오요]|)$/i;

/** Undefined for anything but a plain yes or no. */
export function parseFlag(value: string): boolean | undefined {
  if (FLAG_ON.test(value)) return true;
  return FLAG_OFF.test(value) ? false : undefined;
}

const MULTI_SELECT = /multi[- _]?select(?:ion)?/;
const SAYS_SINGLE = new RegExp(
  String.raw`single[- ]?(?:select|choice)|${MULTI_SELECT.source}\W{0,5}(?:false|no|off)\b|\b(?:no|not|without) \W?${MULTI_SELECT.source}`,
  'i',
);
const SAYS_MULTIPLE = new RegExp(
  String.raw`${MULTI_SELECT.source}|\b(?:select|choose|pick|check) (?:all that|one or more|multiple)|multiple (?:selections?|allowed)|複数選択(?!不可)|(?<!不可?)多[选選]|(?:복수|다중) ?선택(?! ?불가)`,
  'i',
);

/** What a line says of multi-select, if anything. */
export function saysMultiple(line: string): boolean | undefined {
  if (SAYS_SINGLE.test(line)) return false;
  return SAYS_MULTIPLE.test(line) || undefined;
}

/** "(multiSelect: true)" and the like, which a menu's reply line says again. */
export const MULTI_SELECT_REMARK = new RegExp(
  String.raw` ?[(（]\`?(?:${MULTI_SELECT.source}(?:\`?[:=] ?\`?(?:true|false))?|single[- ]select|multiple allowed)\`?[)）]`,
  'i',
);
