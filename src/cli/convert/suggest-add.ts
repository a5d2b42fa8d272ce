import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../core/errors.js';
import { looksLikeOrigin } from '../../source/remote/origin.js';
import { redactCredentials } from '../../source/remote/redact.js';

/** If `convert` was given an origin in place of a path, gives an error that suggests `add`. */
export function suggestAdd(sources: readonly string[], cwd: string): InputError | undefined {
  // `plugins/kit` is a mistyped path where there is a `plugins`.
  const isPath = (source: string): boolean => existsSync(resolve(cwd, source.split('/', 1)[0] ?? ''));
  const origin = sources.find((source) => looksLikeOrigin(source, isPath(source)));
  if (origin === undefined) return undefined;
  const shownAs = redactCredentials(origin);
  return new InputError(
    `${shownAs} is not a folder or a markdown file, and convert fetches nothing. To install from there, run: askconv add ${shownAs}`,
  );
}
