import { list } from '../core/diagnostics/kind.js';
import { showInside } from '../core/disk.js';
import type { Io } from '../core/io.js';
import { groupBy } from '../core/order.js';
import { printable } from '../core/printable.js';
import { editedFiles, type Install, missingFiles } from '../install/installs.js';
import { recordsOnThisMachine } from '../install/local-records.js';
import { editedSettings, listEntries } from '../install/settings/installed.js';
import { abbreviateCommit } from '../source/remote/origin.js';
import type { Flags } from './config/settings.js';
import { listInstalls, showInstallOrigin } from './installed.js';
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
  const settings = await loadProjectSettings([], { ...flags, target: flags.target ?? [] }, io);
  const rows = toRows(listInstalls(settings, io));
  const nothing = settings.global
    ? 'Nothing is installed in the user folders.'
    : `Nothing is installed in ${settings.installOut}. For the user folders, pass --global.`;
  if (flags.json) printJson({ exitCode: 0, installs: rows }, io);
  else if (rows.length > 0) writeLines(tableLines(rows, terminalWidth(io.stdout)), io.stdout);
  else writePlain([nothing], io.stderr);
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
