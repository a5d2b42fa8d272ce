import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord } from '../../src/core/shell.js';
import { repository } from '../support/cli.js';
import { codex } from './harness/runtimes/codex.js';
import { sandbox } from './harness/sandbox.js';

export const hooksPlugin = join(repository, 'fixtures/hooks-plugin');

const PROJECT = "the king's $gate";
const FLAGS = {
  project: ['--with', 'hooks,mcp'],
  global: ['--with', 'hooks', '--global'],
  plugin: ['--layout', 'plugin', '--out', '../built here'],
};

export const patchOf = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
export const codexPatch = (...lines) => ({
  namespace: 'functions',
  tool: 'exec',
  input: `text(await tools.apply_patch(${JSON.stringify(patchOf(...lines))}))`,
});

/** By runtime: the model's steps that read, write and edit a file, and what a user grants before hooks run. */
export const WAYS = {
  claude: {
    write: (file_path, content) => ({ tool: 'Write', args: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({ tool: 'Edit', args: { file_path, old_string, new_string } }),
    read: (file_path) => ({ tool: 'Read', args: { file_path } }),
    grants: ['--allowedTools=Bash,Write,Edit,Agent,Skill,mcp__plugin_gatehouse_tide-tables'],
  },
  copilot: {
    read: (path) => ({ tool: 'view', args: { path } }),
    write: (path, file_text) => ({ tool: 'create', args: { path, file_text } }),
    edit: (path, old_str, new_str) => ({ tool: 'edit', args: { path, old_str, new_str } }),
  },
  codex: {
    read: (path) => codex.shell(`sed -n 1,9p ${shellWord(path)}`),
    write: (path, text) => codexPatch(`*** Add File: ${path}`, `+${text.trimEnd()}`),
    edit: (path, from, to) => codexPatch(`*** Update File: ${path}`, '@@', `-${from}`, `+${to}`),
    grants: ['--dangerously-bypass-hook-trust'],
  },
  gemini: {
    read: (file_path) => ({ tool: 'read_file', args: { file_path } }),
    write: (file_path, content) => ({ tool: 'write_file', args: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      tool: 'replace',
      args: { file_path, old_string, new_string, instruction: 'Change it' },
    }),
  },
  qwen: {
    read: (file_path) => ({ tool: 'read_file', args: { file_path } }),
    write: (file_path, content) => ({ tool: 'write_file', args: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({ tool: 'edit', args: { file_path, old_string, new_string } }),
  },
  droid: {
    read: (file_path) => ({ tool: 'Read', args: { file_path } }),
    write: (file_path, content) => ({ tool: 'Create', args: { file_path, content } }),
    edit: (file_path, old_str, new_str) => ({ tool: 'Edit', args: { file_path, old_str, new_str } }),
  },
  opencode: {
    read: (filePath) => ({ tool: 'read', args: { filePath } }),
    write: (filePath, content) => ({ tool: 'write', args: { filePath, content } }),
    edit: (filePath, oldString, newString) => ({ tool: 'edit', args: { filePath, oldString, newString } }),
  },
  pi: {
    read: (path) => ({ tool: 'read', args: { path } }),
    write: (path, content) => ({ tool: 'write', args: { path, content } }),
    edit: (path, oldText, newText) => ({ tool: 'edit', args: { path, edits: [{ oldText, newText }] } }),
  },
};

/** A sandbox that has a plugin's hooks. In the layout `source`, Claude Code loads the plugin itself. */
export async function withHooks(runtime, layout, source = hooksPlugin) {
  const box = await sandbox(runtime, {}, PROJECT);
  // With this, OpenCode loads no plugin.
  delete box.env.OPENCODE_PURE;
  const copy = join(box.root, 'source');
  if (typeof source === 'function') source(copy);
  else cpSync(source, copy, { recursive: true });
  const grants = [...(WAYS[runtime.id].grants ?? [])];
  let report = { diagnostics: [] };
  if (layout === 'source') grants.push('--plugin-dir', copy);
  else {
    const { name } = JSON.parse(readFileSync(join(copy, '.claude-plugin/plugin.json'), 'utf8'));
    report = JSON.parse((await box.askconv(copy, '--target', runtime.id, '--json', ...FLAGS[layout])).stdout);
    rmSync(copy, { recursive: true });
    if (layout === 'plugin') await runtime.installPlugin(box, join(box.root, 'built here', runtime.id), name);
  }
  const at = (name) => join(box.project, name);
  const read = (name) => (existsSync(at(name)) ? readFileSync(at(name), 'utf8') : undefined);
  return {
    ...box,
    report,
    at,
    read,
    /** One headless run. */
    grants,
    turn: (prompt, ...flags) => box.run(...runtime.headless(prompt), ...grants, ...flags),
    /** The input that the fixture's hooks got at an event. */
    seen: (event) =>
      (read('seen.jsonl')?.trim().split('\n') ?? [])
        .map((line) => JSON.parse(line))
        .filter((input) => input.hook_event_name === event),
    /** Whether the port warned of this about the event's hook. */
    warns: (event, words) =>
      report.diagnostics.some(
        ({ severity, message }) =>
          severity === 'warning' && message.startsWith(`the hook ${event} `) && message.includes(words),
      ),
  };
}
