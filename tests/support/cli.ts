import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { main } from '../../src/cli/main.js';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
export const bin = join(repository, 'bin/askconv.js');
/** The skills in a developer's own folders must not count towards a test's budget. */
const NO_HOME = join(tmpdir(), 'askconv-no-home');

/** Runs the CLI in this process. */
export async function run(argv, { cwd = repository, stdin = '', env = {}, isTTY = false } = {}) {
  const output = { stdout: '', stderr: '' };
  const collect = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        output[name] += chunk;
        done();
      },
    });
  const io = { stdin: Readable.from([Buffer.from(stdin)]), stdout: collect('stdout'), stderr: collect('stderr') };
  io.stdout.isTTY = io.stderr.isTTY = isTTY;
  const code = await main(argv, { ...io, env: { HOME: NO_HOME, USERPROFILE: NO_HOME, ...env }, cwd: () => cwd });
  return { code, ...output };
}

/** A folder that holds `files` and lasts for one test. */
export function tempFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'askconv-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeTree(folder, files);
  return folder;
}

export function writeTree(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Every file under a folder, as text by its path. */
export function readTree(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path, 'utf8')]),
  );
}
