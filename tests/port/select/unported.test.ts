import { describe, expect, test } from 'vitest';
import { pages, under } from '../../support/layouts.js';
import { port, withCommand } from '../support.js';

describe('the other parts of a plugin', () => {
  const said = (files) => port(files, 'codex').diagnostics.filter(({ severity }) => severity === 'warning');

  test.each([
    ['workflows/glaze.js', 'workflow scripts are not ported (glaze.js)'],
    ['output-styles/terse.md', 'output styles are not ported (terse.md)'],
    ['monitors/monitors.json', 'monitors are not ported'],
  ])('%s is warned of', (path, message) => {
    const expected = [{ message: expect.stringContaining(message) }];
    expect(said({ ...withCommand('Go.'), [path]: 'x' })).toMatchObject(expected);
    expect(said(under('.claude', { ...pages('commands/a.md'), [path]: 'x' }))).toMatchObject(expected);
  });

  test("so is a manifest's key, and not a folder of markdown called workflows", () => {
    const files = { ...withCommand('Go.', { outputStyles: './styles' }), 'workflows/steps.md': 'x' };
    expect(said(files)).toMatchObject([{ message: expect.stringContaining('output styles') }]);
  });

  test("so is the agent that a plugin's settings make the main one", () => {
    const files = { ...withCommand('Go.'), 'settings.json': '{"agent":"judge"}' };
    expect(said(files)).toMatchObject([
      { path: 'src/settings.json', message: expect.stringContaining('agent: judge') },
    ]);
  });

  test('so is a script in hooks/ that no hooks file declares, with or without consent', () => {
    const { said } = port({ ...withCommand('Go.'), 'hooks/lid.sh': 'exit 2' }, 'codex', { with: ['hooks'] });
    expect(said('not-ported')).toMatchObject([{ summary: 'undeclared hooks are not ported' }]);
  });

  test('so is a dependency that the run lacks', () => {
    const files = {
      ...under('kit', withCommand('Go.', { dependencies: ['clay', { name: 'glaze' }, 'wheel@shop'] })),
      ...under('clay', withCommand('Go.', { name: 'clay' })),
    };
    expect(said(files)).toMatchObject([{ code: 'plugin-needed', message: expect.stringMatching(/glaze.*wheel with/) }]);
  });
});
