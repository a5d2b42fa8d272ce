import { describe, expect, test } from 'vitest';
import { convertText } from '../../src/api/text.js';
import { markdownQuestions } from '../../src/ask/markdown.js';
import { project } from '../support/project.js';
import { body, mirror } from './convert.js';

const call = (question, labels, more = {}) =>
  `\`\`\`\nAskUserQuestion(${JSON.stringify({ question, ...more, options: labels })})\n\`\`\`\n`;
const inLanguage = (language, text) => convertText(text, { target: 'copilot', language }).text;

describe('a menu', () => {
  test.each([
    [
      call('どの寝袋にしますか？', ['羽毛（推奨）', '化繊'], { header: '寝袋' }),
      'ユーザーに質問する（寝袋）:\n\n**どの寝袋にしますか？**\n\n1. **羽毛**（推奨）\n2. **化繊**\n\n番号かラベルを入力して選ぶか、自由に回答してください。\nユーザーの回答を待ってから続行すること。\n',
    ],
    [
      call('带哪些东西？', ['炉子', '水壶'], { multiSelect: true }),
      '询问用户（可多选）:\n\n**带哪些东西？**\n\n1. **炉子**\n2. **水壶**\n\n请输入所选编号，用逗号分隔（如 1,3），或直接输入你的回答。\n等待用户回答后再继续。\n',
    ],
    [
      'Use AskUserQuestion:\n- question: "어디서 잘까요?"\n- options:\n  - A) 텐트\n  - B) 산장\n',
      '사용자에게 질문한다:\n\n**어디서 잘까요?**\n\n- A) **텐트**\n- B) **산장**\n\n기호나 항목 이름을 입력하거나 직접 답변해 주세요.\n사용자의 답변을 기다린 후 계속한다.\n',
    ],
  ])('follows the script of %j', (written, menu) => {
    expect(body(written)).toBe(menu);
  });

  test.each([
    ['an English question with CJK options', call('Which language?', ['日本語', '中文', '한국어']), 'Type a number'],
    ['a CJK word in an English question', call('Translate it to 日本語?', ['Yes', 'No']), 'Type a number'],
    ['English words in a CJK question', call('draft PR を作る？', ['Yes', 'No']), '番号かラベル'],
    [
      'kanji alone in a Japanese file',
      `まず、どこにとまるかをきめる。\n\n${call('宿泊先？', ['山', '海'])}`,
      '番号かラベル',
    ],
    ['a placeholder for a question', call('{question}', ['山に行く', '海に行く']), '番号かラベル'],
    [
      'a call that stays in its code',
      '```js\nconst a = AskUserQuestion({ question: "行く？", options: ["山", "海"] });\n```\n',
      '上のコードの',
    ],
    ['options made at run time', 'AskUserQuestion:\n- question: "哪个营地？"\n- options: 动态生成\n', '按以下说明'],
    ['a note', call('哪个营地？', ['山', '海'], { default: '山' }), '注：default'],
    ['a recommended mark', call('哪个营地？', ['山 (Recommended)', '海']), '**山**（推荐）'],
  ])('has the right words for %s', (_case, written, words) => {
    expect(body(written)).toContain(words);
  });

  test('is in the language that the API or the config fixes', async () => {
    const [english, japanese] = [call('Tent?', ['Dome', 'Ridge']), call('どれ？', ['山', '海'])];
    expect(inLanguage('ko', english)).toContain('번호나 항목 이름');
    expect(inLanguage('en', japanese)).not.toMatch(/番号/);
    expect(() => inLanguage('jp', english)).toThrow('language must be one of auto, en, ja, zh, ko');

    const { askconv, tree } = project({
      'askconv.config.json': '{"language":"zh"}',
      'camp/commands/pitch.md': english,
    });
    await askconv('camp -t claude,opencode');
    expect(tree()['.opencode/commands/pitch.md']).toContain('请输入编号');
  });
});

describe.each(['en', 'ja', 'zh', 'ko'])('converted to %s, a file', (language) => {
  const source = [
    '# Camp\n',
    call('Which tent?', [{ label: 'Dome (Recommended)', description: 'roomy' }, { label: 'Ridge' }], {
      header: 'Tent',
    }),
    call('What else?', ['Stove', 'Lamp'], { multiSelect: true }),
    '1. Rest.\n2. Use AskUserQuestion:\n   - question: "Where?"\n   - options:\n     - A) Lake\n     - B) Wood\n3. Go.\n',
    'Use AskUserQuestion:\n- question: "Which site?"\n- options: one per site found\n',
    '```python\nAskUserQuestion(header="Name", question="Whose booking?")\n```\n',
    '```js\nconst reply = AskUserQuestion({ question: "Wait?", options: ["Wait", "Walk"] });\n```\n',
  ].join('\n');
  const converted = inLanguage(language, source);

  test('is not changed by a second pass, whatever its language', () => {
    expect([inLanguage(language, converted), inLanguage('auto', converted)]).toEqual([converted, converted]);
  });

  test('has the same questions for `askconv ask --file`', () => {
    const asked = (text) =>
      markdownQuestions(text, 'camp.md').map(({ text, header, multiple, options, runtimeOptions }) => [
        [text, header, multiple, runtimeOptions],
        options.map(({ letter, label, description, recommended }) => [letter, label, description, recommended]),
      ]);
    expect(asked(source)).toHaveLength(6);
    expect(asked(converted)).toEqual(asked(source));
  });
});

test('a label in code marks is read back whole', () => {
  const [{ options }] = markdownQuestions(mirror(call('Which maps?', ['**/old/**', '*.gpx'])), 'camp.md');
  expect(options.map(({ label }) => label)).toEqual(['**/old/**', '*.gpx']);
});
