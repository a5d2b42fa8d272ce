import { describe, expect, test } from 'vitest';
import { authorsPart, port, withCommand } from '../support.js';

describe('an escaped placeholder', () => {
  const ESCAPED = String.raw`Show \$ARGUMENTS, \$1 and \$who, but \$HOME.`;

  test.each(['codex', 'gemini'])('loses its backslash on %s, as in Claude Code', (target) => {
    const { invocables, entry, warnings } = port(withCommand(ESCAPED, {}, 'arguments: [who]'), target);
    expect(entry(invocables[0].name).body).toBe(String.raw`Show $ARGUMENTS, $1 and $who, but \$HOME.`);
    expect(warnings).toEqual([]);
  });

  test('keeps it, with a note, beside the placeholder itself', () => {
    const { body } = port(withCommand(String.raw`Put $ARGUMENTS for \$ARGUMENTS.`), 'codex').entry('kit-a');
    expect(authorsPart(body)).toBe(String.raw`Put $ARGUMENTS for \$ARGUMENTS.`);
    expect(body).toContain('leave the backslash out');
  });

  test.each(['opencode', 'pi'])('is kept from the template of %s, which has no escape', (target) => {
    const { texts, warnings } = port(withCommand(ESCAPED, {}, 'arguments: [who]'), target);
    const [, text] = Object.entries(texts).find(([path]) => path.endsWith('.txt'));
    expect(text).toContain(String.raw`Show $ARGUMENTS, $1 and $who, but \$HOME.`);
    expect(warnings).toEqual([]);
  });

  test('is warned of on Droid, which has no escape', () => {
    expect(port(withCommand(ESCAPED), 'droid').said('template-text')).toHaveLength(1);
  });

  test('stays as it is for Claude Code, and in an agent', () => {
    expect(port(withCommand(ESCAPED), 'claude').entry('kit:a').body).toBe(ESCAPED);
    expect(port({ 'agents/b.md': ESCAPED }, 'codex').entry('b').body).toBe(ESCAPED);
  });
});

test('the shell lines of `shell: powershell` are given to no other shell', () => {
  const files = withCommand('Now: !`Get-Date`\n\n```!\nGet-Location\n```', {}, 'shell: powershell');
  const { body } = port(files, 'gemini').entry('kit-a');
  expect(body).toContain('(run `Get-Date` in PowerShell now');
  expect(body).toContain('```powershell\nGet-Location\n```\n\n(Run the commands above in PowerShell now');
});

test.each([
  ['git reset HEAD@{1}', 'differs'],
  ['git log @{upstream}..', 'differs'],
  ["$rate = @{ Name = 'a' }", 'differs'],
  ['Write @{README.md}', 'lost'],
])('on Gemini, the impact of %j is "%s"', (text, impact) => {
  const found = port(withCommand(text), 'gemini').diagnostics.filter(({ code }) => code.startsWith('template-'));
  expect(found).toMatchObject([{ impact }]);
});
