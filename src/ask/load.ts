import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import type { AskFlags } from '../cli/ask-flags.js';
import type { Io } from '../cli/io.js';
import { InputError } from '../errors.js';
import type { Question } from '../questions/model.js';
import { decode } from '../source/decode.js';
import { clean } from './clean.js';
import { readOptions, readRequest } from './request.js';

const MAX_MEBIBYTES = 4;

/** The questions that the flags give or point to. There is at least one. */
export async function loadQuestions(flags: AskFlags, io: Io): Promise<Question[]> {
  const { file } = flags;
  if (file === undefined) return flagQuestions(flags);
  const name = file === '-' ? 'stdin' : file;
  try {
    const text = await readText(file === '-' ? io.stdin : createReadStream(resolve(io.cwd(), file)));
    const isJson = /\.json$/i.test(file) || (!/\.md$/i.test(file) && /^\s*[[{]/.test(text));
    if (isJson) return readRequest(parseJson(text, 'the file'));

    const { markdownQuestions } = await import('./markdown.js');
    const questions = markdownQuestions(text, name);
    if (questions.length > 0) return questions;
    throw new InputError('found no question to ask; give {"questions":[...]}, or markdown that has a question');
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

function flagQuestions({ question = '', options = '[]', header, multiple }: AskFlags): Question[] {
  if (!clean(question).trim()) throw new InputError('nothing to ask; give --question <text> or --file <path>');
  const choices = readOptions(parseJson(options, '--options'), '--options');
  if (multiple && choices.length === 0) throw new InputError('--multiple needs --options to choose from');
  return readRequest({ questions: [{ question, header }] }).map((each) => ({
    ...each,
    options: choices,
    multiple: multiple === true,
  }));
}

async function readText(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_MEBIBYTES * 2 ** 20) break;
    }
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot be read (${getSystemErrorMap().get(errno)?.[1] ?? message}); check --file`);
  }
  if (size > MAX_MEBIBYTES * 2 ** 20)
    throw new InputError(`is over the limit of ${MAX_MEBIBYTES} MiB; ask less at once`);
  const decoded = decode(Buffer.concat(chunks));
  if (!decoded) throw new InputError('is not text; save it as UTF-8');
  return decoded.text;
}

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${what} is not valid JSON (${(error as Error).message}); check its quotes and commas`);
  }
}
