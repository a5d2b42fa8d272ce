import { describe, expect, test } from 'vitest';
import { authorsPart, port, withCommand } from '../support.js';

describe("a program of a plugin's bin/", () => {
  const ported = (body, more = {}) =>
    port({ ...withCommand(body), 'bin/kilnctl': '#!/bin/sh\necho kilnctl', 'bin/test': 'x', ...more }, 'codex');

  test.each([
    'Start `PROGRAM heat 6` first.',
    'Run `PROGRAM`.',
    '```sh\nls | PROGRAM log && CONE=6 PROGRAM heat\nx=$(PROGRAM read)\n```',
    'The `kilnctl` tool: `PROGRAM --help`',
  ])('is given by its path, and ships: %s', (text) => {
    const result = ported(text.replaceAll('PROGRAM', 'kilnctl'));
    expect(authorsPart(result.entry('kit-a').body)).toBe(text.replaceAll('PROGRAM', '.codex/support/kit/bin/kilnctl'));
    expect(result.texts).toHaveProperty(['.codex/support/kit/bin/kilnctl']);
    expect(result.warnings).toEqual([]);
  });

  test.each([
    'We like kilnctl.',
    'See `man kilnctl`, `kilnctl.log`, `kilnctl-old x` and `kilnctl=1`.',
    '```js\nkilnctl (6);\n```',
    'Check `test -f x`.',
  ])('is not meant by: %s', (text) => {
    const result = ported(text);
    expect(result.entry('kit-a').body).toBe(text);
    expect(result.warnings).toEqual([]);
  });

  test('is warned of in prose and in a script', () => {
    expect(ported('Then run kilnctl twice.').said('not-on-path')).toMatchObject([{ line: 4 }]);
    const result = ported('Run `kilnctl`.', { 'bin/cool': '#!/bin/bash\n# kilnctl\nkilnctl off' });
    expect(result.said('not-on-path')).toMatchObject([{ path: 'src/bin/cool', line: 3 }]);
  });
});
