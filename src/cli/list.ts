import { showInside } from '../core/disk.js';
import type { Io } from '../core/io.js';
import { groupBy } from '../core/order.js';
import { printable } from '../core/printable.js';
import { editedFiles, type Install } from '../install/installs.js';
import { editedSettings, listEntries } from '../install/settings/installed.js';
import { type Flags, loadSettings } from './config/settings.js';
import { listInstalls, showInstallOrigin } from './installed.js';
import { printJson, withJsonErrors } from './report/json.js';

interface ListFlags extends Flags {
  json?: boolean;
}

interface ListRow extends Pick<Install, 'name' | 'version' | 'resolved' | 'layout' | 'targets'> {
  origin: string;
  folders: string[];
  entries?: { file: string; key: string }[];
  edited: string[];
}

const COMMIT = /^(?<short>[0-9a-f]{7})[0-9a-f]{33,57}$/;

export async function run(_args: string[], flags: ListFlags, io: Io): Promise<number> {
  return withJsonErrors(flags, io, async () => {
    // The config's targets do not filter the list, since a plugin may have been added for others.
    const settings = await loadSettings([], { ...flags, target: flags.target ?? [] }, io.cwd());
    const rows = toRows(listInstalls(settings, io));
    if (flags.json) printJson({ exitCode: 0, installs: rows }, io);
    else if (rows.length > 0) io.stdout.write(table(rows));
    else if (settings.global) io.stderr.write('Nothing is installed in the user folders.\n');
    else io.stderr.write(`Nothing is installed in ${printable(settings.out)}. For the user folders, pass --global.\n`);
    return 0;
  });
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
    return {
      name: first.name,
      version: first.version,
      origin: showInstallOrigin(first),
      resolved: first.resolved,
      layout: first.layout,
      targets: distinct(({ targets }) => targets).sort(),
      folders: distinct(({ destination }) => [destination.shownAs]),
      entries: entries.length > 0 ? entries : undefined,
      edited: distinct((each) =>
        [...editedFiles(each), ...editedSettings(each)].map((path) => showInside(each.destination.shownAs, path)),
      ),
    };
  });
}

function table(rows: readonly ListRow[]): string {
  const head = ['Name', 'Version', 'Origin', 'Targets'];
  const cells = [head, ...rows.map(toCells)];
  const widths = head.map((_, column) => Math.max(...cells.map((each) => each[column]?.length ?? 0)));
  const lines = cells.flatMap((each, index) => [
    each.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '),
    ...detailLines(rows[index - 1] ?? {}).map(printable),
  ]);
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}

function detailLines({ entries = [], edited = [] }: Partial<ListRow>): string[] {
  const byFile = [...groupBy(entries, ({ file }) => file)];
  return [
    ...byFile.map(([file, own]) => `  in ${file}: ${[...new Set(own.map(({ key }) => key))].join(', ')}`),
    ...edited.map((path) => `  edited: ${path}`),
  ];
}

function toCells({ name, version, origin, resolved, layout, targets }: ListRow): string[] {
  const at = resolved && resolved !== version ? ` (${resolved.replace(COMMIT, '$<short>')})` : '';
  const as = layout === 'project' ? '' : ` (${layout})`;
  return [name, version ?? '-', origin + at, targets.join(', ') + as].map(printable);
}
