import { leadingBom, toText } from '../../core/bytes.js';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { printableLines } from '../../core/printable.js';
import { planSources } from '../../port/index.js';
import { readStream } from '../../source/read-file.js';
import { acceptedMatcher } from '../config/accepted.js';
import { type Flags, loadSettings, requireSetting } from '../config/settings.js';
import { printDiagnostics } from '../report/diagnostics.js';
import { resultAsJson } from '../report/json.js';
import { printJson } from '../report/print-json.js';
import { exitCodeFor, hasErrors, type RunResult } from '../result.js';

const NEED_A_FOLDER = [
  'out',
  'global',
  'check',
  'diff',
  'watch',
  'askTool',
  'rootMarketplace',
  'plugin',
  'only',
] as const;

/** `askconv -` converts stdin to stdout as the `mirror` layout would. */
export async function convertStdin(args: string[], flags: Flags, io: Io): Promise<number> {
  checkUsage(args, flags);
  const settings = await loadSettings(args, flags, io.cwd());
  requireSetting(settings, 'targets');
  if (settings.targets.length > 1) throw new InputError('stdout can hold one conversion. Pass a single --target');

  const file = {
    path: 'stdin.md',
    shownAs: '<stdin>',
    bytes: await readStream(io.stdin, '<stdin>'),
    executable: false,
  };
  const source = { kind: 'file' as const, folderName: '', shownAs: file.shownAs, files: [file] };
  const plan = planSources([source], { ...settings, layout: 'mirror', plugins: [], only: [] });
  const isAccepted = acceptedMatcher(settings);
  const diagnostics = plan.diagnostics.filter((each) => each.severity === 'error' || !isAccepted(each));
  const result: RunResult = { mode: 'write', settings, plan, comparisons: [], diagnostics };
  const output = Buffer.from(hasErrors(result) ? [] : (plan.files[0]?.bytes ?? []));
  if (flags.json) {
    printJson({ ...resultAsJson(result), output: leadingBom(output) + toText(output) }, io);
  } else {
    printDiagnostics(result, flags, io);
    io.stdout.write(io.stdout.isTTY ? printableLines(toText(output).replaceAll('\r\n', '\n')) : output);
  }
  return exitCodeFor(result);
}

function checkUsage(args: readonly string[], flags: Flags): void {
  if (args.length > 1)
    throw new InputError('- cannot be combined with other sources. Convert them in a run of their own');
  const flag = (flags.layout ?? 'mirror') === 'mirror' ? NEED_A_FOLDER.find((name) => name in flags) : 'layout';
  if (!flag) return;
  const typed = flag.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  throw new InputError(`- converts stdin to stdout, so --${typed} does not apply. Drop it, or name a file`);
}
