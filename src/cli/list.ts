import { list } from '../core/diagnostics/kind.js';
import { showInside } from '../core/disk.js';
import type { Io } from '../core/io.js';
import { groupBy } from '../core/order.js';
import { printable } from '../core/printable.js';
import { editedFiles, type Install, missingFiles } from '../install/installs.js';
import { recordsOnThisMachine } from '../install/local-records.js';
import { editedSettings, listEntries } from '../install/settings/installed.js';
import { FULL_COMMIT } from '../source/remote/origin.js';
import type { Flags } from './config/settings.js';
import { listInstalls, showInstallOrigin } from './installed.js';
import { loadProjectSettings } from './project.js';
import { printJson } from './report/print-json.js';
import { alignColumns, STATUS_LABELS, terminalWidth } from './report/style.js';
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
  const settings = await loadProjectSettings([], { ...flags, target: flags.target ?? [] }, io);
  const rows = toRows(listInstalls(settings, io));
  if (flags.json) printJson({ exitCode: 0, installs: rows }, io);
  else if (rows.length > 0) io.stdout.write(table(rows, terminalWidth(io.stdout)));
  else if (settings.global) io.stderr.write('Nothing is installed in the user folders.\n');
  else
    io.stderr.write(
      `Nothing is installed in ${printable(settings.installOut)}. For the user folders, pass --global.\n`,
    );
  return 0;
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
  return { ...install, outputs: [...outputs, ...recordsOnThisMachine(destination, outputs)] };
}

function table(rows: readonly ListRow[], columns: number): string {
  const head = ['Name', 'Version', 'Origin', 'Targets'];
  const lines = alignColumns([head, ...rows.map(toCells)]).flatMap((line, index) => [
    line,
    ...detailLines(rows[index - 1] ?? {}, columns).map(printable),
  ]);
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}

function detailLines(
  { entries = [], edited = [], missing = [], outdated = [], ports = [], resolved }: Partial<ListRow>,
  columns: number,
): string[] {
  const byFile = [...groupBy(entries, ({ file }) => file)];
  const few = (label: string, paths: readonly string[]): string[] => [
    ...paths.slice(0, FILES_LISTED).map((path) => `  ${label}: ${path}`),
    ...(paths.length > FILES_LISTED ? [`  ${label}: ${paths.length - FILES_LISTED} more`] : []),
  ];
  return [
    ...ports.map((port) => portLine(port, columns)),
    ...byFile.map(([file, own]) => `  in ${file}: ${[...new Set(own.map(({ key }) => key))].join(', ')}`),
    ...edited.map((path) => `  edited: ${path}`),
    ...few('missing', missing),
    ...few('outdated', outdated),
    ...((ports.length > 0 || resolved) && missing.length + outdated.length > 0
      ? ['  To restore its files, run askconv install']
      : []),
  ];
}

/** With as many invocations as fit on the line, and at least one. */
function portLine({ target, verdict, invocations }: ListedPort, columns: number): string {
  const head = `  ${target}: ${STATUS_LABELS[verdict as PortStatus] ?? verdict}`;
  const lines = invocations.map((_, index) => `${head}. To invoke: ${list(invocations, index + 1)}`);
  return lines.findLast(({ length }) => length <= columns) ?? lines[0] ?? head;
}

function toCells({ name, version, origin, resolved, layout, targets }: ListRow): string[] {
  const at = resolved && resolved !== version ? ` (${resolved.replace(FULL_COMMIT, '$<short>')})` : '';
  const as = layout === 'project' ? '' : ` (${layout})`;
  return [name, version ?? '-', origin + at, targets.join(', ') + as].map(printable);
}
