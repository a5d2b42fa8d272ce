import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { rewriteAhead } from '../../src/cli/ahead.js';
import { startDraft } from '../../src/plan/draft.js';
import { reader } from '../../src/plan/questions.js';
import { rewriteQuestions } from '../../src/questions/rewrite.js';
import { bin, readTree, repository, run, tempFolder } from '../support/cli.js';

const rewriter = pathToFileURL(join(repository, 'dist/cli/rewriter.cjs'));
const dialects = Object.entries(readTree(join(repository, 'fixtures/dialects'))).filter(
  ([path]) => !path.includes('/'),
);
const fileOf = ([shownAs, text]) => ({ shownAs, bytes: Buffer.from(text.replaceAll('\n', '\r\n')) });

/** The thread takes the first file last, and passes over one that is asked for. So copies of it show when it is done. */
async function finished(files, language) {
  const probes = Array.from({ length: 400 }, () => fileOf(['probe.md', 'Bake.\n']));
  const ahead = rewriteAhead([...probes, ...files], language, rewriter);
  onTestFinished(ahead.stop);
  await expect.poll(() => ahead.rewriteOf(probes.pop()), { timeout: 20_000, interval: 100 }).toBeDefined();
  return ahead;
}

test.each(['auto', 'ja'])('the second thread rewrites every dialect as the first does, in %s', async (language) => {
  const files = dialects.map(fileOf);
  const { rewriteOf } = await finished(files, language);
  expect(files.map(rewriteOf)).toEqual(dialects.map(([path, text]) => rewriteQuestions(text, path, language)));
});

test('its result serves neither other bytes of the same name, nor the same bytes under another', async () => {
  const file = fileOf(dialects[0]);
  const { rewriteOf } = await finished([file]);
  expect(rewriteOf(file)).toBeDefined();
  expect(rewriteOf({ ...file, bytes: Buffer.from('Bake.\n') })).toBeUndefined();
  expect(rewriteOf({ ...file, shownAs: 'other.md' })).toBeUndefined();
});

test('a plan takes a ready result, unless a mark gives the target another text', () => {
  const ready = rewriteQuestions('Use AskUserQuestion.\n', 'ready.md');
  const read = reader(startDraft(), { targets: ['codex'], rewriteOf: () => ready });
  const marked = '<!-- askconv-only pi -->\nKnead.\n<!-- askconv-only-end -->\nUse AskUserQuestion.\n';
  expect(read(fileOf(['plain.md', 'Use AskUserQuestion.\n'])).rewrite).toBe(ready);
  expect(read(fileOf(['marked.md', marked])).rewrite).not.toBe(ready);
});

// Run from the source there is no bundle, so there the thread fails to start and the plan does it all.
test('a port that is large enough for the thread is the same with it and without', async () => {
  const copies = Array.from({ length: 15 }, (_, copy) =>
    dialects.map(([path, text]) => [`commands/${copy}-${path}`, text]),
  );
  const argv = [tempFolder(Object.fromEntries(copies.flat())), '--target', 'copilot', '--out', 'out', '--json'];
  const [built, direct] = [tempFolder(), tempFolder()];

  const { status, stdout } = spawnSync(process.execPath, [bin, ...argv], {
    cwd: built,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  const without = await run(argv, { cwd: direct });

  expect(Object.keys(readTree(built)).length).toBeGreaterThan(200);
  expect([status, stdout]).toEqual([without.code, without.stdout]);
  expect(readTree(built)).toEqual(readTree(direct));
});
