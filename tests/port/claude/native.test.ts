import { expect, onTestFinished, test } from 'vitest';
import { targetById } from '../../../src/targets/index.js';
import { port } from '../support.js';

const files = {
  'commands/fire.md': [
    '---\nhooks: { Stop: [] }\n---',
    'Heat to $ARGUMENTS.',
    '!`date`',
    '@../core/steps.md',
    'ls $CLAUDE_PROJECT_DIR',
    'Use AskUserQuestion to confirm.',
  ].join('\n\n'),
  'core/steps.md': 'Step.',
};

/** How a port shows each thing that it did. */
const SIGNS = {
  arguments: '{{args}}',
  'shell-lines': '!{date}',
  includes: 'in full.',
  variables: 'ls .',
  'frontmatter-features': 'not-ported',
  questions: 'Ask the user',
  notes: 'askconv:notes',
};

function doneOnGemini(facts) {
  const gemini = targetById('gemini');
  const before = { native: undefined, withoutNotes: undefined, ...gemini };
  onTestFinished(() => void Object.assign(gemini, before));
  Object.assign(gemini, facts);
  const { entry, diagnostics } = port(files, 'gemini');
  const result = entry('fire').body + diagnostics.map(({ code }) => code).join();
  return Object.keys(SIGNS).filter((what) => result.includes(SIGNS[what]));
}

test.each([
  ...targetById('claude').native.map((construct) => [construct, { native: [construct] }]),
  ['questions', { asking: { id: 'gemini', keepsQuestions: true } }],
  ['notes', { withoutNotes: true }],
])('the fact about %s stops that, and nothing else', (what, facts) => {
  expect(doneOnGemini(facts)).toEqual(Object.keys(SIGNS).filter((each) => each !== what));
});
