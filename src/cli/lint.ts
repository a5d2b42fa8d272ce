import { chmodSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Diagnostic } from '../core/diagnostics/index.js';
import { withFileErrors } from '../core/disk.js';
import { InputError } from '../core/errors.js';
import type { Io } from '../core/io.js';
import { extraPreamble } from '../core/plan.js';
import { SCRATCH } from '../install/manifest/format.js';
import { ownOutput } from '../install/own-output.js';
import { replaceFile } from '../install/write/files.js';
import { lintFile, withFallback } from '../lint/lint.js';
import { planSources } from '../port/index.js';
import { agentTester } from '../source/agents.js';
import { isMarkdown, type SourceFile, type SourceOnDisk } from '../source/model.js';
import { followsIncludes, readSources } from '../source/read.js';
import { claude } from '../targets/claude.js';
import { acceptedMatcher } from './config/accepted.js';
import { type Flags, loadSettings, requireSetting, type Settings } from './config/settings.js';
import { printFindings, type ReportFormat } from './report/lint.js';
import { fails } from './result.js';

interface LintFlags extends Flags {
  fix?: boolean;
  format?: ReportFormat;
}

export async function run(args: string[], flags: LintFlags, io: Io): Promise<number> {
  const settings = await loadSettings(args, flags, io.cwd());
  requireSetting(settings, 'sources');
  if (args.includes('-')) throw new InputError('lint does not read stdin. Name a folder or a file');
  const { sources, diagnostics } = await readSources(settings.sources, { ...settings, ownOutput: ownOutput() });
  for (const { error } of sources.flatMap(({ files }) => files)) if (error) throw error;
  const isAccepted = acceptedMatcher(settings);
  const markdown = sources.flatMap((source) => {
    const isAgent = agentTester(source);
    return source.files
      .filter(({ path }) => isMarkdown(path))
      .map((file) => ({ source, file, isAgent: isAgent(file) }));
  });

  const fixed: string[] = [];
  for (const { source, file, isAgent } of flags.fix ? markdown : []) {
    const found = lintFile(file, isAgent, [claude.id]);
    if (!found.some((finding) => finding.code === 'missing-fallback' && !isAccepted(finding))) continue;
    fix(source, file, isAgent, settings);
    fixed.push(file.shownAs);
  }

  const findings = [
    ...diagnostics,
    ...markdown.flatMap(({ file, isAgent }) => lintFile(file, isAgent, settings.targets)),
    ...(await conversionFindings(sources, settings)),
  ].filter((finding) => (finding.severity !== 'note' || finding.code === 'possible-question') && !isAccepted(finding));
  const exitCode = findings.some((finding) => fails(finding, settings)) ? 1 : 0;
  printFindings({ findings, fixed, files: markdown.length, exitCode }, flags.format ?? 'text', io);
  return exitCode;
}

async function conversionFindings(sources: SourceOnDisk[], settings: Settings): Promise<Diagnostic[]> {
  if (settings.targets.length === 0) return [];
  if (!followsIncludes(settings)) return planSources(sources, settings).diagnostics;
  // A port also reads the files that the sources include, which the lint rules leave alone.
  const reading = await readSources(settings.sources, { ...settings, followIncludes: true, ownOutput: ownOutput() });
  return planSources(reading.sources, settings).diagnostics;
}

/** Changes `file` too, so that what is reported afterwards is true of the file as it now is. */
function fix(source: SourceOnDisk, file: SourceFile, isAgent: boolean, { preamble }: Settings): void {
  file.bytes = withFallback(file, isAgent, extraPreamble(preamble, claude.id));
  withFileErrors('write', file.shownAs, () => {
    const location = source.kind === 'file' ? source.location : realpathSync.native(join(source.location, file.path));
    const { mode } = statSync(location);
    rmSync(join(dirname(location), SCRATCH), { force: true });
    replaceFile(location, file.bytes, mode, dirname(location));
    chmodSync(location, mode);
  });
}
