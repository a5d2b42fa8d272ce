// askconv's own words in a menu. A second pass knows a menu by them.
import type { Language } from '../core/language.js';

type Replies = Record<'numbers' | 'letters', string>;

export interface MenuWords {
  lead: string;
  /** The lead of a menu that follows the block which holds its question. It gives no second order to ask. */
  leadAfter: Record<'code' | 'text', string>;
  /** Puts a header or a mark in brackets, to go on from a word. */
  aside(text: string): string;
  /** Goes on from the lead. */
  multiSelect: string;
  recommended: string;
  note: string;
  atRunTime: string;
  pickOne: Replies;
  pickSeveral: Replies;
  wait: string;
}

const inBrackets = (text: string): string => ` (${text})`;
const inWideBrackets = (text: string): string => `（${text}）`;

export const MENU_WORDS: Record<Language, MenuWords> = {
  en: {
    lead: 'Ask the user',
    leadAfter: {
      code: 'Use this menu for the question in the code above',
      text: 'Use this menu for the question above',
    },
    aside: inBrackets,
    multiSelect: ' to select one or more',
    recommended: 'recommended',
    note: 'Note: ',
    atRunTime: 'Work out the options as described here, and number them:',
    pickOne: {
      numbers: 'Type a number or label to choose, or type your own answer.',
      letters: 'Type a letter or label to choose, or type your own answer.',
    },
    pickSeveral: {
      numbers: 'Type the numbers you want, separated by commas (e.g., 1,3), or type your own answer.',
      letters: 'Type the letters you want, separated by commas (e.g., A,C), or type your own answer.',
    },
    wait: "Wait for the user's answer before continuing.",
  },
  ja: {
    lead: 'ユーザーに質問する',
    leadAfter: {
      code: '上のコードの質問には、このメニューを使う',
      text: '上の質問には、このメニューを使う',
    },
    aside: inWideBrackets,
    multiSelect: '（複数選択可）',
    recommended: '推奨',
    note: '注: ',
    atRunTime: '次の説明に従って選択肢を作り、番号を付けること:',
    pickOne: {
      numbers: '番号かラベルを入力して選ぶか、自由に回答してください。',
      letters: '記号かラベルを入力して選ぶか、自由に回答してください。',
    },
    pickSeveral: {
      numbers: '選ぶ番号をカンマ区切りで入力するか（例: 1,3）、自由に回答してください。',
      letters: '選ぶ記号をカンマ区切りで入力するか（例: A,C）、自由に回答してください。',
    },
    wait: 'ユーザーの回答を待ってから続行すること。',
  },
  zh: {
    lead: '询问用户',
    leadAfter: {
      code: '上面代码中的提问使用此菜单',
      text: '上文的提问使用此菜单',
    },
    aside: inWideBrackets,
    multiSelect: '（可多选）',
    recommended: '推荐',
    note: '注：',
    atRunTime: '按以下说明列出选项并编号：',
    pickOne: {
      numbers: '请输入编号或选项名称，或直接输入你的回答。',
      letters: '请输入字母或选项名称，或直接输入你的回答。',
    },
    pickSeveral: {
      numbers: '请输入所选编号，用逗号分隔（如 1,3），或直接输入你的回答。',
      letters: '请输入所选字母，用逗号分隔（如 A,C），或直接输入你的回答。',
    },
    wait: '等待用户回答后再继续。',
  },
  ko: {
    lead: '사용자에게 질문한다',
    leadAfter: {
      code: '위 코드의 질문에는 이 메뉴를 사용한다',
      text: '위 질문에는 이 메뉴를 사용한다',
    },
    aside: inBrackets,
    multiSelect: ' (복수 선택 가능)',
    recommended: '권장',
    note: '참고: ',
    atRunTime: '다음 설명에 따라 선택지를 만들고 번호를 붙인다:',
    pickOne: {
      numbers: '번호나 항목 이름을 입력하거나 직접 답변해 주세요.',
      letters: '기호나 항목 이름을 입력하거나 직접 답변해 주세요.',
    },
    pickSeveral: {
      numbers: '원하는 번호를 쉼표로 구분해 입력하거나(예: 1,3) 직접 답변해 주세요.',
      letters: '원하는 기호를 쉼표로 구분해 입력하거나(예: A,C) 직접 답변해 주세요.',
    },
    wait: '사용자의 답변을 기다린 후 계속한다.',
  },
};

export const MENU_MARK = '<!-- askconv:menu -->';
export const MENU_END_MARK = '<!-- /askconv:menu -->';

const NEXT_TWO_LINES = /[\s>]*(?<first>.*)\n?[ \t>]*(?<second>.*)/y;

/** Whether what ends at an offset is followed by a menu's closing lines, or by a menu of its own. */
export function isMenuAlready(text: string, end: number): boolean {
  NEXT_TWO_LINES.lastIndex = end;
  const { first = '', second = '' } = NEXT_TWO_LINES.exec(text)?.groups ?? {};
  return first.trim() === MENU_MARK || readClosing(first.trim(), second.trim()) !== undefined;
}

/** What a menu's last two lines say of its question, or undefined if they are not such lines. */
export function readClosing(reply: string, wait: string): { words: MenuWords; multiple: boolean } | undefined {
  const words = Object.values(MENU_WORDS).find((each) => each.wait === wait);
  if (!words) return undefined;
  const multiple = Object.values(words.pickSeveral).includes(reply);
  return multiple || Object.values(words.pickOne).includes(reply) ? { words, multiple } : undefined;
}
