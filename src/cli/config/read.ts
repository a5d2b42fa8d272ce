import { readFileSync } from 'node:fs';
import { getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { safeParse } from 'valibot';
import { withFileErrors } from '../../core/disk.js';
import { InputError } from '../../core/errors.js';
import { locator } from '../../core/position.js';
import { decode } from '../../source/decode.js';
import { parseErrorInWords } from '../../source/json.js';
import { describeIssues } from './errors.js';
import type { Config } from './model.js';
import { configSchema } from './schema.js';

export function readConfig(path: string, shownAs: string): Config {
  const text = decode(withFileErrors('read', shownAs, () => readFileSync(path)))?.text;
  if (text === undefined) throw new InputError(`${shownAs} is not text. Save it as UTF-8`);
  const result = safeParse(configSchema, parseConfig(text, shownAs));
  if (!result.success) throw new InputError(`${shownAs}: ${describeIssues(result.issues)}`);
  return result.output;
}

/** Comments and trailing commas are allowed, as in the settings files of editors and runtimes. */
function parseConfig(text: string, shownAs: string): unknown {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    // Thousands of open brackets exhaust the stack.
  }
  if (root && !errors[0]) return getNodeValue(root);
  const { line, column } = locator(text)(errors[0]?.offset ?? 0);
  const cause = errors[0] ? parseErrorInWords(errors[0].error) : 'nested too deep';
  throw new InputError(
    `${shownAs}:${line}:${column}: not valid JSON (${cause}). Check its quotes, commas and brackets`,
  );
}
