import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { HookTable, ToolShape } from '../../core/hooks/table.js';
import { asObject, type JsonObject } from '../../core/json.js';
import { shellWord } from '../../core/shell.js';
import { asText, lookUp } from './json.js';
import { mcpSpellings } from './names.js';
import { type PatchedFile, readPatch } from './patch.js';

/** A call of a tool, as the runtime has it. */
export interface NativeCall {
  tool: string;
  input: unknown;
  /** The text that it gave, once it has run. */
  result?: string;
}

/** A call as Claude Code would have made it. */
export interface ClaudeCall {
  name: string;
  /** For a server's tool, each name that it may have. */
  spellings?: readonly string[];
  input: JsonObject;
  /** The runtime's input for a changed one. Absent for a call that is only a part of the runtime's. */
  toNative?(input: JsonObject): JsonObject;
}

/** The fields that name a skill or an agent, which a port may have renamed. */
const NAME_FIELDS = ['skill', 'subagent_type'];
const HOME = /^~(?=\/|$)/;

/** One call for each file of a patch, each edit of a list, each address of a fetch, and for each file that a path may mean. */
export function claudeCalls(call: NativeCall, table: HookTable, cwd: string): ClaudeCall[] {
  const shape = lookUp(table.tools, call.tool);
  if (shape) {
    const calls = builtInCalls(call, shape, table, cwd);
    const { path } = asObject(call.input) ?? {};
    if (!table.mayDropAt || !asText(path)?.startsWith('@')) return calls;
    const input = { ...asObject(call.input), path: String(path).slice(1) };
    const both = [...calls, ...builtInCalls({ ...call, input }, shape, table, cwd)];
    return both.filter((each) => call.result === undefined || existsSync(String(each.input.file_path ?? cwd)));
  }
  const spellings = mcpSpellings(call.tool, table);
  return [
    { name: spellings[0] as string, spellings, input: asObject(call.input) ?? {}, toNative: (changed) => changed },
  ];
}

function builtInCalls({ input, result }: NativeCall, shape: ToolShape, table: HookTable, cwd: string): ClaudeCall[] {
  const fields = asObject(input) ?? {};
  // Copilot gives a patch as the whole input.
  const files = shape.patchIn ? readPatch(asText(input) ?? asText(fields[shape.patchIn]) ?? '') : [];
  if (files.length > 0) {
    const remaining = result === undefined ? files : files.flatMap(afterPatch);
    return remaining.flatMap((file) => patchCalls(file, cwd));
  }
  const { [shape.listIn ?? '']: list, ...rest } = fields;
  if (Array.isArray(list) && list.length > 0) {
    return list.map((item) => ({ name: shape.name, input: toClaude({ ...rest, ...item }, shape, table, cwd) }));
  }
  const words = shape.urlsIn ? String(fields[shape.urlsIn]).split(/\s+/) : [];
  const urls = words.filter((word) => word.includes('://'));
  if (urls.length > 0)
    return urls.concat(asText(fields.url) ?? []).map((url) => ({ name: shape.name, input: { ...fields, url } }));
  const toNative = (changed: JsonObject): JsonObject => {
    const renamed = rename(changed, inverse(shape.renames));
    const claudeInput = rename(toClaude(fields, shape, table, cwd), inverse(shape.renames));
    // What a hook left as it was goes back as the runtime wrote it.
    const entries = Object.entries(renamed).map(([key, value]) => [
      key,
      value === claudeInput[key] ? fields[key] : value,
    ]);
    return Object.fromEntries(entries);
  };
  return [{ name: shape.name, input: toClaude(fields, shape, table, cwd), toNative }];
}

export function absolutePath(folder: string, path: string): string {
  return resolve(folder, path.replace(HOME, homedir));
}

function toClaude(fields: JsonObject, shape: ToolShape, { names }: HookTable, cwd: string): JsonObject {
  const input = rename(fields, shape.renames);
  if (typeof input.file_path === 'string') input.file_path = absolutePath(cwd, input.file_path);
  for (const field of NAME_FIELDS) if (field in input) input[field] = lookUp(names, input[field]) ?? input[field];
  return input;
}

/** The field that the runtime acts on wins over a stray one that has Claude Code's name. */
function rename(fields: JsonObject, renames: Record<string, string> = {}): JsonObject {
  const entries = Object.entries(fields);
  const kept = entries.filter(([key]) => !lookUp(renames, key));
  const renamed = entries.filter(([key]) => lookUp(renames, key)).map(([key, value]) => [renames[key], value]);
  return Object.fromEntries([...kept, ...renamed]);
}

function inverse(renames: Record<string, string> = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(renames).map(([from, to]) => [to, from]));
}

/** After the call, a hook expects the file to be there. */
function afterPatch(file: PatchedFile): PatchedFile[] {
  return file.action === 'Delete' ? [] : [{ ...file, path: file.movedTo ?? file.path, movedTo: undefined }];
}

/**
 * In Claude Code only the shell deletes or moves a file, so hooks see that command.
 * A guard on a file also sees an edit of it, and a write of its new place.
 */
function patchCalls({ action, path, before, after, movedTo }: PatchedFile, cwd: string): ClaudeCall[] {
  const write = (to: string): ClaudeCall => ({
    name: 'Write',
    input: { file_path: resolve(cwd, to), content: after.map((line) => `${line}\n`).join('') },
  });
  if (action === 'Add') return [write(path)];
  const input = { file_path: resolve(cwd, path), old_string: before.join('\n'), new_string: after.join('\n') };
  const edit = { name: 'Edit', input };
  const shell = (...words: string[]): ClaudeCall => ({
    name: 'Bash',
    input: { command: words.map(shellWord).join(' ') },
  });
  if (action === 'Delete') return [edit, shell('rm', path)];
  return movedTo ? [edit, write(movedTo), shell('mv', path, movedTo)] : [edit];
}

/** A result in the shape that Claude Code gives it, as far as its text and its input tell. */
export function toolResponse({ name, input }: ClaudeCall, text: string): unknown {
  const filePath = input.file_path;
  if (name === 'Bash') return { stdout: text.trimEnd(), stderr: '', interrupted: false, isImage: false };
  if (name === 'Write') return { filePath, content: input.content };
  if (name === 'Edit') return { filePath, oldString: input.old_string, newString: input.new_string };
  if (name === 'Read') return { type: 'text', file: { filePath, content: text } };
  if (name === 'Skill') return { success: true, commandName: input.skill };
  if (name === 'Agent') return { status: 'completed', content: [{ type: 'text', text }] };
  return name.startsWith('mcp__') ? [{ type: 'text', text }] : text;
}

/** For a runtime that goes on with the object that it gave. */
export function replaceFields(input: JsonObject, fields: JsonObject): void {
  for (const key of Object.keys(input)) delete input[key];
  Object.assign(input, fields);
}
