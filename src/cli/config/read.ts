import { readFileSync } from 'node:fs';
import { safeParse } from 'valibot';
import { withFileErrors } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { decode } from '../../source/decode.js';
import { parseJson } from '../../source/json.js';
import { describeIssues } from './errors.js';
import type { Config } from './model.js';
import { configSchema } from './schema.js';

export function readConfig(path: string, shownAs: string): Config {
  const text = decode(withFileErrors('read', shownAs, () => readFileSync(path)))?.text;
  if (text === undefined) throw new InputError(`${shownAs} is not text. Save it as UTF-8`);
  const result = safeParse(configSchema, parseJson(text, shownAs));
  if (!result.success) throw new InputError(`${shownAs}: ${describeIssues(result.issues)}`);
  return result.output;
}
