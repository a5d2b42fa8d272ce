import { groupBy } from '../../core/order.js';
import { CODE_KINDS } from '../../core/plan.js';
import { type Change, type ChangeStatus, touchesDisk } from '../../install/compare/model.js';
import { targetById } from '../../targets/index.js';
import { allChanges, hasConflictMarks, outdatedChanges, type RunResult } from '../result.js';
import { count, KIND_LABELS } from './style.js';

const VERBS = { missing: 'create', changed: 'update', stale: 'remove', unchanged: 'update' };
const ENTRY_VERBS = { missing: 'add', changed: 'change', stale: 'remove' };
const FORCED: Record<string, string> = {
  'edited-output': 'which was edited',
  'foreign-file': 'which askconv did not write',
  'output-of-other-source': 'which came from another source',
};

/** A line for each file that differs. */
export function changeLines(result: RunResult): string[] {
  if (result.mode === 'check') {
    return outdatedChanges(result).map((each) => `${each.status.padEnd(7)} ${withEntries(each)}`);
  }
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
export function summaryLines(result: RunResult, warnings: number): string[] {
  return [
    ...(result.mode === 'check' ? [] : forcedLines(result)),
    ...outcomeLines(result, warnings),
    ...droppedLine(result),
  ];
}

function droppedLine({ mode, settings, droppedCode = [] }: RunResult): string[] {
  if (droppedCode.length === 0) return [];
  const what = `${droppedCode.map((kind) => KIND_LABELS[kind]).join(' and ')} that an earlier run wrote`;
  const flag = `--with ${[...(settings.with ?? []), ...droppedCode]}`;
  return [`${mode === 'write' ? 'Removed' : 'Would remove'} ${what}. To keep them, pass ${flag} on every run.`];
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
    ...(shared?.entries.flatMap(({ status, owners }) => (status === 'missing' || status === 'changed' ? owners : [])) ??
      []),
  ]);
  const kinds = CODE_KINDS.filter((kind) => owners.some((owner) => owner?.choices?.with?.includes(kind)));
  return `askconv install${result.settings.global ? ' --global' : ''}${kinds.length > 0 ? ` --with ${kinds}` : ''}`;
}

function removalLine(result: RunResult): string {
  const changes = allChanges(result);
  const concerned = result.comparisons.filter((comparison) => changes.length === 0 || comparison.changes.length > 0);
  const folders = concerned.map(({ destination }) => destination.shownAs).join(', ');
  if (changes.length === 0) {
    const dropsRecords = concerned.some(({ destination, outputs }) => outputs.length < destination.outputs.length);
    return dropsRecords
      ? 'No file to remove: each is gone already, or another install has it too'
      : `Nothing to remove: askconv has no files for ${result.settings.targets.join(', ')} ${folders === '.' ? 'here' : `in ${folders}`}`;
  }
  const entries = changes.flatMap(({ shared }) => shared?.entries ?? []).length;
  const files = changes.filter(({ status }) => status === 'stale').length;
  const what = [files && count(files, 'file'), entries && count(entries, 'setting')].filter(Boolean).join(' and ');
  return `${result.mode === 'write' ? 'Removed' : 'Would remove'} ${what}${folders === '.' ? '' : ` from ${folders}`}`;
}
