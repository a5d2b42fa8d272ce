// Installs the large programs that the runtime tests and the benchmark run, outside the project's dependencies.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const cache =
  process.env.ASKCONV_RUNTIMES ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'askconv-runtimes');

/** A package at one version, in a folder of its own. `entry` is the file that is run, under node_modules. */
export function pin(folder, name, version, entry) {
  return { folder: join(cache, folder), name, version, entry, path: join(cache, folder, 'node_modules', entry) };
}

export const platform = `${process.platform}-${process.arch}`;

/** For the programs that refuse Node 20. */
export const node22 = pin('node', `node-${platform}`, '22.24.0', `node-${platform}/bin/node`);

/** Installs beside the final folder and then moves in, so that an interrupted run leaves nothing that looks whole. */
export function install(pinned) {
  if (isInstalled(pinned, pinned.folder)) return;
  const spec = `${pinned.name}@${pinned.version}`;
  console.error(`Installing ${spec} into ${pinned.folder}`);
  mkdirSync(cache, { recursive: true });
  removeAbandoned();
  const staging = mkdtempSync(`${pinned.folder}.partial-`);
  try {
    writeFileSync(join(staging, 'package.json'), '{"private":true}');
    const flags = [
      '--prefix',
      staging,
      '--save-exact',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      ...(pinned.flags ?? []),
    ];
    // npm exits 0 when the download of an optional package fails, and the platform's binary is always one.
    for (let attempt = 1; !isInstalled(pinned, staging); attempt++) {
      if (attempt > 3) throw new Error(`npm installed ${spec} without ${pinned.entry}. Is ${platform} supported?`);
      execFileSync('npm', ['install', ...flags, '--loglevel=error', spec], { stdio: ['ignore', 'ignore', 'inherit'] });
    }
    if (isInstalled(pinned, pinned.folder)) return;
    rmSync(pinned.folder, { recursive: true, force: true });
    renameSync(staging, pinned.folder);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** A killed install leaves its staging folder. A recent one may belong to an install that is still running. */
function removeAbandoned() {
  const anHourAgo = Date.now() - 3_600_000;
  for (const name of readdirSync(cache).filter((each) => each.includes('.partial-'))) {
    const folder = join(cache, name);
    if (statSync(folder, { throwIfNoEntry: false })?.mtimeMs < anHourAgo) rmSync(folder, { recursive: true });
  }
}

function isInstalled({ name, version, entry }, folder) {
  // npm writes this lockfile last.
  const lockfile = join(folder, 'node_modules/.package-lock.json');
  if (!existsSync(lockfile) || !existsSync(join(folder, 'node_modules', entry))) return false;
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages[`node_modules/${name}`]?.version === version;
}
