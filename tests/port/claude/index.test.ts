import { expect, test } from 'vitest';
import { port } from '../support.js';

const PARAGRAPHS = ['Heat to $ARGUMENTS.', '!`date`', 'ls $CLAUDE_PROJECT_DIR', 'Use AskUserQuestion to confirm.'];
const files = {
  'commands/fire.md': ['---\nhooks: { Stop: [] }\n---', ...PARAGRAPHS, '@../core/steps.md'].join('\n\n'),
  'core/steps.md': 'Step.',
};

/** How a port shows each thing that it rewrote or reported. */
const SIGNS = ['{{args}}', '!{date}', 'in full.', 'ls .', 'ignored-key', 'Ask the user to confirm', 'askconv:notes'];

function signs(target) {
  const { entry, diagnostics } = port(files, target);
  const result = entry('fire').body + diagnostics.map(({ code }) => code).join();
  return SIGNS.filter((sign) => result.includes(sign));
}

test('what other runtimes need rewritten stays as it is for Claude Code', () => {
  expect(signs('gemini')).toEqual(SIGNS);
  expect(signs('claude')).toEqual([]);
  const { body } = port(files, 'claude').entry('fire');
  for (const paragraph of PARAGRAPHS) expect(body).toContain(paragraph);
});
