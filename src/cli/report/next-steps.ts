// The end of a report: where each target's output is, how to invoke it, and what is left for the user to do.

import { showInside } from '../../core/disk.js';
import type { Io } from '../../core/io.js';
import type { Plan } from '../../core/plan.js';
import { printable } from '../../core/printable.js';
import type { Comparison } from '../../install/compare/model.js';
import { isBuiltInCommand, targetById } from '../../targets/index.js';
import type { RunResult } from '../result.js';
import { count, wrap } from './style.js';
import { fillsScreen } from './verdicts.js';

const SENTENCE_END = /\w\.$/;

export function nextLines(result: RunResult, stream: Io['stdout']): string[] {
  const { mode, plan, comparisons } = result;
  if (!plan || mode !== 'write') return [];
  const written = comparisons.filter(({ destination }) => !destination.isFormer);
  // A plugin is installed before it is invoked, so that is the command to find room for.
  const shown = fillsScreen(result) && result.settings.layout === 'plugin' ? 1 : undefined;
  return written.flatMap((each) =>
    each.destination.targets.flatMap((id) => [
      ...targetLines(id, each, plan, stream).slice(0, shown),
      ...stepLines(id, result, stream),
    ]),
  );
}

/** What is left for the user to do. On a terminal a sentence is wrapped, and a command is not, so that it can be copied. */
function stepLines(id: string, { steps = [] }: RunResult, { columns }: Io['stdout']): string[] {
  const texts = new Set(steps.filter(({ target }) => target === id).map(({ text }) => printable(text)));
  return [...texts].flatMap((text) => (columns && SENTENCE_END.test(text) ? wrap(text, columns, '  ') : `  ${text}`));
}

/** The steps alone, under each target's name. */
export function stepsByTarget(result: RunResult, stream: Io['stdout']): string[] {
  return result.settings.targets.flatMap((id) => {
    const lines = result.mode === 'write' ? stepLines(id, result, stream) : [];
    return lines.length > 0 ? [`${targetById(id).name}:`, ...lines] : [];
  });
}

/** Where a target's output is, and what its user types to start it. */
function targetLines(id: string, { destination }: Comparison, plan: Plan, stream: Io['stdout']): string[] {
  const target = targetById(id);
  const paths = plan.files.filter((file) => file.target === id).map(({ path }) => path);
  if (paths.length === 0) {
    const settings = plan.settings?.filter((setting) => setting.target === id) ?? [];
    if (!settings[0]) return [`${target.name}: nothing was ported`];
    const file = showInside(destination.shownAs, settings[0].file.path);
    return [`${target.name}: ${count(settings.length, 'setting')} in ${file}`];
  }
  // Codex takes a project's instructions from a file beside its folder.
  const folder = showInside(destination.shownAs, commonFolder(paths.filter((path) => path.includes('/'))));
  const invocables = plan.invocables.filter((invocable) => invocable.target === id);
  if (invocables.length === 0) return [`${target.name}: ${count(paths.length, 'file')} in ${folder}`];

  const plugins = new Set(plan.ports?.map(({ name }) => name));
  const amounts: string[] = [];
  const examples: string[] = [];
  for (const kind of ['command', 'skill', 'agent']) {
    const ofKind = invocables.filter((invocable) => invocable.kind === kind);
    if (ofKind.length > 0) amounts.push(count(ofKind.length, kind));
    const visible = ofKind.filter(({ isHidden }) => !isHidden);
    const usable = visible.filter(({ invocation }) => !isBuiltInCommand(target, invocation));
    // The one that is named like its plugin is the way in.
    const example = usable.find(({ name }) => plugins.has(name)) ?? usable[0] ?? visible[0];
    if (example) examples.push(example.invocation);
  }
  const label = `  To invoke ${invocables.length > 1 ? 'one' : 'it'}: `;
  return [`${target.name}: ${amounts.join(', ')} in ${folder}`, ...exampleLines(label, examples, stream)];
}

/** On one line if they fit, and else one below the other. */
function exampleLines(label: string, examples: readonly string[], { columns }: Io['stdout']): string[] {
  if (examples.length === 0) return [];
  const line = label + examples.join('  or  ');
  if (!columns || line.length <= columns) return [line];
  return examples.map((example, index) => (index === 0 ? label : '    or ') + example);
}

function commonFolder(paths: readonly string[]): string {
  const names = paths[0]?.split('/').slice(0, -1) ?? [];
  while (names.length > 0 && !paths.every((path) => path.startsWith(`${names.join('/')}/`))) names.pop();
  return names.join('/');
}
