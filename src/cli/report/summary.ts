import { showInside } from '../../core/disk.js';
import type { Io } from '../../core/io.js';
import { groupBy } from '../../core/order.js';
import { CODE_KINDS, type Invocable, type Plan } from '../../core/plan.js';
import { printable } from '../../core/printable.js';
import { type Change, type ChangeStatus, type Comparison, touchesDisk } from '../../install/compare/model.js';
import { isBuiltInCommand, targetById } from '../../targets/index.js';
import { allChanges, hasConflictMarks, outdatedChanges, type RunResult } from '../result.js';
import { count, wrap } from './style.js';
import { fillsScreen } from './verdicts.js';

const SENTENCE_END = /\w\.$/;
const VERBS = { missing: 'create', changed: 'update', stale: 'remove', unchanged: 'update' };
const ENTRY_VERBS = { missing: 'add', changed: 'change', stale: 'remove' };
const FORCED: Record<string, string> = {
  'edited-output': 'which was edited',
  'foreign-file': 'which askconv did not write',
  'output-of-other-source': 'which came from another source',
};

export function listing(result: RunResult): string[] {
  if (result.mode === 'check')
    return outdatedChanges(result).map((each) => `${each.status.padEnd(7)} ${withEntries(each)}`);
  // A file that differs only in its line ends is no drift, but it is written.
  return allChanges(result)
    .filter(touchesDisk)
    .map((each) => `${VERBS[each.status]} ${withEntries(each)}`);
}

function withEntries({ shownAs, shared }: Change): string {
  const edits = shared?.entries.flatMap(({ key, status }) =>
    status === 'unchanged' ? [] : `${ENTRY_VERBS[status]} ${key}`,
  );
  return edits ? `${shownAs} (${[...new Set(edits)].join(', ')})` : shownAs;
}

/** `warnings` is how many the report has printed or counted above it. */
export function summary(result: RunResult, warnings: number): string[] {
  return [...(result.mode === 'check' ? [] : forcedLines(result)), ...outcomeLines(result, warnings)];
}

/** What `--force` destroys is named file by file, however many there are. */
export function forcedLines(result: RunResult): string[] {
  const [overwrote, removed] = result.mode === 'write' ? ['Overwrote', 'Removed'] : ['Would overwrite', 'Would remove'];
  return allChanges(result).flatMap(({ forced, status, shownAs, shared }) => {
    const parts = shared?.entries.map((entry) => ({ ...entry, name: `${entry.key} in ${shownAs}` }));
    return (parts ?? [{ forced, status, name: shownAs }]).flatMap((part) =>
      part.forced ? `${part.status === 'stale' ? removed : overwrote} ${part.name}, ${FORCED[part.forced]}` : [],
    );
  });
}

function outcomeLines(result: RunResult, warnings: number): string[] {
  const { mode, plan, settings, remarks = [] } = result;
  if (!plan) return remarks.length > 0 && allChanges(result).length === 0 ? remarks : [...remarks, removalLine(result)];
  if (mode === 'check') return [checkLine(result)];
  const questions = plan.mentions.reduce((sum, mention) => sum + mention.questions.length, 0);
  const fate = settings.targets.every((id) => targetById(id).asking.keepsQuestions) ? 'kept as written' : 'converted';
  const counts = [
    fileCounts(result),
    questions && `${count(questions, 'question')} ${fate}`,
    warnings && count(warnings, 'warning'),
  ];
  const head = `${counts.filter(Boolean).join('; ')}.`;
  return [mode === 'write' ? head : `${head} Nothing was changed.`];
}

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

/** The same, for a report that has no lines for each target. */
export function stepsByTarget(result: RunResult, stream: Io['stdout']): string[] {
  return result.settings.targets.flatMap((id) => {
    const lines = result.mode === 'write' ? stepLines(id, result, stream) : [];
    return lines.length > 0 ? [`${targetById(id).name}:`, ...lines] : [];
  });
}

/** One change for each file, since several plugins of a run may share a settings file. */
function changesByFile(result: RunResult): Change[] {
  return [...groupBy(allChanges(result), ({ shownAs }) => shownAs).values()].map(
    (changes) => changes.findLast(touchesDisk) ?? (changes[0] as Change),
  );
}

export function fileCounts(result: RunResult): string {
  const changes = changesByFile(result);
  const left = (wanted: ChangeStatus): number =>
    changes.filter(({ status, write }) => status === wanted && !write).length;
  const [written, removed] = result.mode === 'write' ? ['written', 'removed'] : ['to write', 'to remove'];
  const counts = Object.entries({
    [written]: changes.filter(({ write }) => write).length,
    unchanged: left('unchanged'),
    [removed]: left('stale'),
  }).filter(([, files]) => files > 0);
  const parts = counts.map(([fate, files], index) => `${index === 0 ? count(files, 'file') : files} ${fate}`);
  return parts.join(', ') || `No files ${written}`;
}

function checkLine(result: RunResult): string {
  const changes = changesByFile(result);
  const drift = changes.filter(({ status }) => status !== 'unchanged').length + Number(hasConflictMarks(result));
  const { length } = changes;
  if (drift === 0) return length > 0 ? `Up to date: ${count(length, 'file')}.` : 'Up to date.';
  const remedy = result.settings.isFetched
    ? `Run ${installCommand(result)}`
    : 'Run askconv without --check, and commit the result';
  return `Out of date: ${count(drift, 'file')}. ${remedy}.`;
}

/** Without a terminal, `install` restores hooks and servers only with `--with`. */
function installCommand(result: RunResult): string {
  const owners = outdatedChanges(result).flatMap(({ after, shared }) => [
    after?.owner,
    ...(shared?.entries.flatMap(({ status, owners }) => (status === 'unchanged' ? [] : owners)) ?? []),
  ]);
  const kinds = CODE_KINDS.filter((kind) => owners.some((owner) => owner?.choices?.with?.includes(kind)));
  return `askconv install${result.settings.global ? ' --global' : ''}${kinds.length > 0 ? ` --with ${kinds}` : ''}`;
}

function removalLine(result: RunResult): string {
  const changes = allChanges(result);
  const removed = changes.length;
  const concerned = result.comparisons.filter(({ changes }) => removed === 0 || changes.length > 0);
  const folders = concerned.map(({ destination }) => destination.shownAs).join(', ');
  const forgets = result.comparisons.some(({ destination, outputs }) => outputs.length < destination.outputs.length);
  if (removed === 0 && forgets) return 'No file to remove: each is gone already, or another install has it too';
  if (removed === 0)
    return `Nothing to remove: askconv has no files for ${result.settings.targets.join(', ')} in ${folders}`;
  const entries = changes.flatMap(({ shared }) => shared?.entries ?? []).length;
  const files = changes.filter(({ status }) => status === 'stale').length;
  const what = [files && count(files, 'file'), entries && count(entries, 'setting')].filter(Boolean).join(' and ');
  return `${result.mode === 'write' ? 'Removed' : 'Would remove'} ${what} from ${folders}`;
}

/** Where a target's output is, and what its user types to start it. */
function targetLines(id: string, { destination }: Comparison, plan: Plan, { columns }: Io['stdout']): string[] {
  const paths = plan.files.filter(({ target }) => target === id).map(({ path }) => path);
  const isTaken = ({ invocation }: Invocable): number => Number(isBuiltInCommand(targetById(id), invocation));
  const invocables = plan.invocables.filter(({ target }) => target === id).sort((a, b) => isTaken(a) - isTaken(b));
  const kinds = (['command', 'skill', 'agent'] as const)
    .map((kind) => invocables.filter((invocable) => invocable.kind === kind))
    .flatMap((all) =>
      all[0] ? { amount: count(all.length, all[0].kind), example: all.find(({ isHidden }) => !isHidden) } : [],
    );
  // Codex takes a project's instructions from a file beside its folder.
  const where = `in ${showInside(destination.shownAs, commonFolder(paths.filter((path) => path.includes('/'))))}`;
  const { name } = targetById(id);
  const [setting, ...others] = plan.settings?.filter(({ target }) => target === id) ?? [];
  if (paths.length === 0 && setting) {
    return [`${name}: ${count(1 + others.length, 'setting')} in ${showInside(destination.shownAs, setting.file.path)}`];
  }
  if (paths.length === 0) return [`${name}: nothing was ported`];
  if (kinds.length === 0) return [`${name}: ${count(paths.length, 'file')} ${where}`];
  const examples = kinds.flatMap(({ example }) => example?.invocation ?? []);
  const howTo = (shown: readonly string[]): string =>
    `  To invoke ${invocables.length > 1 ? 'one' : 'it'}: ${shown.join('  or  ')}`;
  const fits = !columns || howTo(examples).length <= columns;
  const lines = fits
    ? [howTo(examples)]
    : [howTo(examples.slice(0, 1)), ...examples.slice(1).map((each) => `    or ${each}`)];
  return [`${name}: ${kinds.map(({ amount }) => amount).join(', ')} ${where}`, ...(examples.length > 0 ? lines : [])];
}

function commonFolder(paths: readonly string[]): string {
  const names = paths[0]?.split('/').slice(0, -1) ?? [];
  while (names.length > 0 && !paths.every((path) => path.startsWith(`${names.join('/')}/`))) names.pop();
  return names.join('/');
}
