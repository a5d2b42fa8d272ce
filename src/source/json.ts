import { type JSONVisitor, type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { SourceFileError } from '../core/errors.js';
import { asObject, type JsonObject } from '../core/json.js';
import { decode } from './decode.js';
import type { SourceFile } from './model.js';

const INNER_CAPITAL = /(?<=[a-z])[A-Z]/g;

/** Bad JSON is an `InputError` with the line and the column. */
export function parseJson(
  text: string,
  shownAs: string,
  remedy = 'Check its quotes and commas: JSON allows no comments and no trailing commas',
): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new SourceFileError(shownAs, `${shownAs}${firstFault(text)}. ${remedy}`);
  }
}

/** `CommaExpected` is "comma expected". */
export function parseErrorInWords(code: ParseErrorCode): string {
  return printParseErrorCode(code).replace(INNER_CAPITAL, ' $&').toLowerCase();
}

/** `JSON.parse` gives a place for only some faults, in words that change with the version of Node. */
function firstFault(text: string): string {
  let fault: string | undefined;
  const onError: JSONVisitor['onError'] = (code, _offset, _length, line, column) => {
    fault ??= `:${line + 1}:${column + 1}: not valid JSON (${parseErrorInWords(code)})`;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Thousands of open brackets exhaust the stack.
  }
  return fault ?? ': not valid JSON';
}

/** For a file that only adds detail: one that is missing or broken gives undefined. */
export function peekJson(file: Pick<SourceFile, 'bytes'> | undefined): JsonObject | undefined {
  try {
    return asObject(JSON.parse((file && decode(file.bytes)?.text) ?? ''));
  } catch {
    return undefined;
  }
}

/** For a manifest, which decides what is ported and under which names. */
export function readManifest(file: SourceFile | undefined): JsonObject | undefined {
  if (!file) return undefined;
  if (file.error) throw file.error;
  const remedy = 'Fix it, or report it to its author';
  const text = decode(file.bytes)?.text;
  const json = text === undefined ? undefined : asObject(parseJson(text, file.shownAs, remedy));
  if (!json) throw new SourceFileError(file.shownAs, `${file.shownAs} is not a valid JSON object. ${remedy}`);
  return json;
}
