import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { showOrigin } from '../../../src/source/remote/origin.js';
import { parseOrigin } from '../../../src/source/remote/parse-origin.js';
import { tempFolder } from '../../support/cli.js';

describe('an origin', () => {
  test.each([
    ['ann/kit', 'https://github.com/ann/kit.git'],
    ['ann/kit.git#release/1.x', 'https://github.com/ann/kit.git#release/1.x'],
    ['git+https://example.test/kit#kit@1.0.0', 'https://example.test/kit#kit@1.0.0'],
    ['ann/kit@release/1.x', 'https://github.com/ann/kit.git#release/1.x'],
    ['github:ann/kit', 'https://github.com/ann/kit.git'],
    ['ann/kit/libs/loom/', 'https://github.com/ann/kit.git#path:libs/loom'],
    ['ann/kit/libs/loom@v2', 'https://github.com/ann/kit.git#v2::path:libs/loom'],
    ['git@example.test:ann/kit.git', 'git@example.test:ann/kit.git'],
    ['file:///src/kit', 'git+file:///src/kit'],
    ['https://ann:s3@cret@example.test/kit', 'https://example.test/kit'],
    ['https://s3cret@example.test/kit?token=s3cret#main', 'https://example.test/kit#main'],
    ['git+ssh://git:s3cret@example.test:22/kit', 'ssh://git@example.test:22/kit'],
    ['npm:@ann/kit@^1.2', 'npm:@ann/kit@^1.2'],
  ])('%s is shown as %s, which reads the same', (typed, shown) => {
    const cwd = tempFolder();
    expect(showOrigin(parseOrigin(typed, cwd))).toBe(shown);
    expect(showOrigin(parseOrigin(shown, cwd))).toBe(shown);
  });

  test.each([
    ['', 'an empty string'],
    ['--upload-pack=x', 'is not an origin'],
    ['-x/kit', 'is not an origin'],
    ['ext::true', 'is not an origin'],
    ['ssh://-oBatchMode=yes/kit', 'is not an origin'],
    ['./missing/kit', 'no such file'],
    ['ann/kit#--upload-pack=x', 'no valid ref'],
    ['ann/kit#main:other', 'no valid ref'],
    ['ann/kit#', 'no valid ref'],
    ['ann/kit@--all', 'no valid ref'],
    ['ann/kit/../../pot', 'not a folder in'],
    ['npm:--global', 'not the name of an npm package'],
    ['npm:ann/kit', 'not the name of an npm package'],
    ['npm:kit@ann/kit', 'not a version'],
    ['npm:kit.tgz', 'not the name of an npm package'],
    ['npm:kit@', 'not a version'],
    ['npm:kit@a.tgz', 'not a version'],
    ['npm:kit@npm:pot', 'not a version'],
    ['npm:kit@1 $(x)', 'not a version'],
    ['npm:kit@.', 'not a version'],
    ['npm:kit@git+https://ann:s3cret@example.test/kit', 'not a version'],
    ['https://ann:s3cret#x@example.test/kit', 'not a git URL'],
    ['https://ann:s3cret/x@example.test/kit', 'not a git URL'],
    ['ann:s3cret@example.test/kit', 'is not an origin'],
    ['ftp://ann:s3cret@example.test/kit', 'is not an origin'],
    ['https://ann:s3cret@example.test/kit.tgz', 'Download it'],
  ])('"%s" is refused', (typed, message) => {
    expect(() => parseOrigin(typed, tempFolder())).toThrow(message);
    expect(() => parseOrigin(typed, tempFolder())).not.toThrow('s3cret');
  });

  test.each([
    [
      'https://github.com/ann/kit/blob/main/skills/my%20tea/SKILL.md#L4',
      'https://github.com/ann/kit.git',
      'main/skills/my tea',
    ],
    ['https://github.com/ann/kit/blob/v2/kit/.claude-plugin/plugin.json', 'https://github.com/ann/kit.git', 'v2/kit'],
    [
      'https://gitlab.test/ann/tools/kit/-/tree/main/libs?ref_type=heads',
      'https://gitlab.test/ann/tools/kit.git',
      'main/libs',
    ],
  ])('%s is a page of a repository', (typed, url, refAndFolder) => {
    expect(parseOrigin(typed, tempFolder())).toMatchObject({ url, refAndFolder });
  });

  test('that exists as a folder is not sought on GitHub', () => {
    const cwd = tempFolder({ 'ann/kit/a.md': '' });
    expect(parseOrigin('ann/kit', cwd)).toEqual({ kind: 'folder', path: join(cwd, 'ann/kit') });
    expect(() => parseOrigin('ann/kit/typo', cwd)).toThrow('no such file');
  });
});
