import { list } from '../core/diagnostics/kind.js';
import { showInside } from '../core/disk.js';
import type { Io } from '../core/io.js';
import { groupBy } from '../core/order.js';
import { printable } from '../core/printable.js';
import { openDestination } from '../install/destination.js';
import { editedFiles, findInstalls, type Install, missingFiles } from '../install/installs.js';
import { isDropped, recordsOnThisMachine } from '../install/local-copy.js';
import { editedSettings, listEntries } from '../install/settings/installed.js';
import { abbreviateCommit } from '../source/remote/origin.js';
import type { Flags, Settings } from './config/settings.js';
import { listInstalls, searchedFolders, showInstallOrigin } from './installed.js';
import { loadProjectSettings } from './project.js';
import { printJson } from './report/print-json.js';
import { alignColumns, STATUS_LABELS, terminalWidth, writeLines, writePlain } from './report/style.js';
import type { PortStatus } from './verdicts.js';

interface ListRow extends Pick<Install, 'name' | 'version' | 'resolved' | 'layout' | 'targets'> {
  origin: string;
  folders: string[];
  entries?: { file: string; key: string }[];
  edited: string[];
  missing: string[];
  /** As askconv wrote them for another version than the manifest's. */
  outdated: string[];
  /** Only for what was added. */
  ports?: ListedPort[];
}

interface ListedPort {
  target: string;
  verdict?: string;
  invocations: string[];
}

const FILES_LISTED = 5;

export async function run(_args: string[], flags: Flags, io: Io): Promise<number> {
  // The config's targets do not filter the list, since a plugin may have been added for others.
  const given = await loadProjectSettings([], flags, io);
  const settings = { ...given, targets: flags.target ? given.targets : [] };
  const rows = toRows(listInstalls(settings, io));
  if (flags.json) {
    printJson({ exitCode: 0, installs: rows }, io);
    return 0;
  }
  const dropped = droppedLines(settings, io);
  if (rows.length > 0) writeLines(tableLines(rows, terminalWidth(io.stdout)), io.stdout);
  writePlain(rows.length + dropped.length > 0 ? dropped : [nothingLine(settings)], io.stderr);
  return 0;
}

function nothingLine({ global, installOut }: Settings): string {
  if (global) return 'Nothing is installed in the user folders.';
  const where = installOut === '.' ? 'here' : `in ${installOut}/`;
  return `Nothing is installed ${where}. For the user folders, pass --global.`;
}

/** A pull takes a plugin out of the manifest, and leaves the files that git ignores. */
function droppedLines(settings: Settings, io: Io): string[] {
  const isLeft = (install: Install): boolean => {
    const missing = missingFiles(install);
    const dropped = install.outputs.filter((record) => isDropped(record, install.destination.outputs));
    return dropped.some(({ files, entries }) =>
      Object.keys({ ...files, ...entries }).some((path) => !missing.includes(path)),
    );
  };
  const left = searchedFolders(settings, io)
    .flatMap((folder) => findInstalls(openDestination(folder, false)))
    .filter((install) => install.isLocal && isLeft(install));
  const remedy = `askconv install${settings.global ? ' --global' : ''}`;
  const lines = left.map(
    ({ name, targets }) =>
      `${name} is no longer in the manifest for ${targets.join(', ')}. To remove its files, run ${remedy}`,
  );
  return [...new Set(lines)];
}

/** With `--global` one install lies in a folder for each runtime, and is one row all the same. */
function toRows(installs: readonly Install[]): ListRow[] {
  const groups = groupBy(installs, (each) =>
    JSON.stringify([each.name, each.version, showInstallOrigin(each), each.resolved, each.layout]),
  );
  return [...groups.values()].map((group) => {
    const first = group[0] as Install;
    const distinct = (getValues: (install: Install) => string[]): string[] => [...new Set(group.flatMap(getValues))];
    const entries = group.flatMap(listEntries);
    const shown = (getPaths: (install: Install) => string[]): string[] =>
      distinct((each) => getPaths(each).map((path) => showInside(each.destination.shownAs, path)));
    const edited = shown((each) => [...editedFiles(withLocalRecords(each)), ...editedSettings(each)]);
    const ports = group.flatMap(({ outputs }) =>
      outputs.flatMap(({ target, verdict, invocations }) => (invocations ? { target, verdict, invocations } : [])),
    );
    return {
      name: first.name,
      version: first.version,
      origin: showInstallOrigin(first),
      resolved: first.resolved,
      layout: first.layout,
      targets: distinct(({ targets }) => targets).sort(),
      folders: distinct(({ destination }) => [destination.shownAs]),
      entries: entries.length > 0 ? entries : undefined,
      edited,
      missing: shown(missingFiles),
      outdated: shown(editedFiles).filter((path) => !edited.includes(path)),
      ports: ports.length > 0 ? ports : undefined,
    };
  });
}

function withLocalRecords(install: Install): Install {
  const { destination, outputs } = install;
  return { ...install, outputs: [...outputs, ...recordsOnThisMachine(destination.outputs, outputs)] };
}

function tableLines(rows: readonly ListRow[], columns: number): string[] {
  const [head = '', ...aligned] = alignColumns([['Name', 'Version', 'Origin', 'Targets'], ...rows.map(toCells)]);
  const body = rows.flatMap((row, index) => [aligned[index] ?? '', ...detailLines(row, columns).map(printable)]);
  return [head, ...body].map((line) => line.trimEnd());
}

function detailLines(
  { entries = [], edited, missing, outdated, ports = [], resolved }: ListRow,
  columns: number,
): string[] {
  const byFile = [...groupBy(entries, ({ file }) => file)];
  const wasAdded = ports.length > 0 || Boolean(resolved);
  return [
    ...ports.map((port) => portLine(port, columns)),
    ...byFile.map(([file, own]) => `  in ${file}: ${[...new Set(own.map(({ key }) => key))].join(', ')}`),
    ...edited.map((path) => `  edited: ${path}`),
    ...firstFiles('missing', missing),
    ...firstFiles('outdated', outdated),
    ...(wasAdded && missing.length + outdated.length > 0 ? ['  To restore its files, run askconv install'] : []),
  ];
}

function firstFiles(label: string, paths: readonly string[]): string[] {
  const rest = paths.length > FILES_LISTED ? [`${paths.length - FILES_LISTED} more`] : [];
  return [...paths.slice(0, FILES_LISTED), ...rest].map((text) => `  ${label}: ${text}`);
}

/** With as many invocations as fit on the line, and at least one. */
function portLine({ target, verdict, invocations }: ListedPort, columns: number): string {
  const head = `  ${target}: ${STATUS_LABELS[verdict as PortStatus] ?? verdict}`;
  const lines = invocations.map((_, index) => `${head}. To invoke: ${list(invocations, index + 1)}`);
  return lines.findLast(({ length }) => length <= columns) ?? lines[0] ?? head;
}

function toCells({ name, version, origin, resolved, layout, targets }: ListRow): string[] {
  const at = resolved && resolved !== version ? ` (${abbreviateCommit(resolved)})` : '';
  const as = layout === 'project' ? '' : ` (${layout})`;
  return [name, version ?? '-', origin + at, targets.join(', ') + as].map(printable);
}
