// In Claude Code a server inherits the user's whole environment. Some runtimes pass on only the variables that its entry names.

import { toText } from '../../core/bytes.js';
import type { SourcePlugin } from '../../source/plugins.js';
import { isAt, type TreeFile } from '../../source/tree.js';
import { devFilesFinder } from '../files/dev-files.js';
import { neededFiles } from '../files/script-needs.js';

/** As in `process.env.NAME`, `os.environ.get("NAME")`, `ENV['NAME']`, `env::var("NAME")` and `requireEnv('NAME')`. */
const READ_BY_NAME = /(?:[Ee]nv|ENV)\w{0,20}(?:\.get|\.fetch|::var)?(?:\??\.|[[(]\s*['"`])([A-Z][A-Z\d_]+)\b/g;
const DESTRUCTURED = /\{[^{}]{1,1000}\} ?= ?process\.env\b/g;
const NAME = /\b[A-Z][A-Z\d_]+\b/g;
const IN_SHELL = /\$\{?([A-Z][A-Z\d_]+)\b/g;
const SOURCE_CODE = /\.(?:[cm]?[jt]s|py|rb|go|rs|php|(?:ba|z)?sh)$/;

/** The variables that the code at `paths` reads, and the code that it loads or starts. */
export function variablesRead(plugin: SourcePlugin, paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  const devFilesAt = devFilesFinder(plugin);
  const isInNamedFolder = (path: string): boolean =>
    SOURCE_CODE.test(path) && paths.some((each) => isAt(path, each)) && !devFilesAt(path);
  const code = new Set([...plugin.files.values()].filter(({ path }) => paths.includes(path) || isInNamedFolder(path)));
  for (const each of code) {
    for (const { file, isReached } of neededFiles(plugin, each, true)) if (isReached) code.add(file);
  }
  return [...new Set([...code].flatMap(namesIn))].sort();
}

function namesIn({ path, bytes }: TreeFile): string[] {
  const text = SOURCE_CODE.test(path) || toText(bytes.subarray(0, 2)) === '#!' ? toText(bytes) : '';
  const isShell = path.endsWith('sh') || /^#!.*sh\b/.test(text);
  const named = [...text.matchAll(isShell ? IN_SHELL : READ_BY_NAME)].map(([, name = '']) => name);
  return [...named, ...(text.match(DESTRUCTURED)?.join().match(NAME) ?? [])];
}
