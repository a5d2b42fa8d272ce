import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FSWatcher } from 'chokidar';
import { ignoreErrors, realPath, withFileErrors } from '../../core/disk.js';
import { isBookkeeping } from '../../install/manifest/format.js';

/** An editor saves in several steps. */
const DEBOUNCE_MS = 100;
const POLL_MS = 500;

/** Notices changes in what the runs have read, and nowhere else: not in `.git`, `node_modules` or the output. */
export class FileWatcher {
  /** Something was read while it was not watched, so it may have changed unnoticed. */
  isBehind = false;
  private readonly folders = new Set<string>();
  /** Single files, and the folders of which every entry counts. */
  private readonly paths = new Set<string>();
  /** Each folder as it was when the watch began. A watch ends with its folder, though another takes the name. */
  private identities = new Map<string, string>();
  private watcher?: FSWatcher;
  private notice = (): void => {};
  private change = Promise.resolve();

  constructor(private readonly onError: (error: Error) => void) {}

  get isEmpty(): boolean {
    return ![...this.folders].some(existsSync);
  }

  /** Adds a folder, or only its entry `name`. */
  add(folder: string, name = ''): void {
    const real = withFileErrors('watch', folder, () => realPath(folder));
    this.isBehind ||= !this.folders.has(real) || !this.paths.has(join(real, name));
    this.folders.add(real);
    this.paths.add(join(real, name));
  }

  /** Resolves when it is time to read again. */
  async next(): Promise<void> {
    if (!this.isBehind) await this.nextChange();
    if (this.isBehind || this.isReplaced([...this.folders])) await this.restart();
    this.change = new Promise((resolve) => {
      this.notice = resolve;
    });
  }

  /** Nothing watches the place of an outermost folder, which a branch switch can remove and bring back. */
  private async nextChange(): Promise<void> {
    const outermost = [...this.folders].filter((folder) => !this.folders.has(dirname(folder)));
    const poll = setInterval(() => this.isReplaced(outermost) && this.notice(), POLL_MS);
    await this.change;
    clearInterval(poll);
    await sleep(DEBOUNCE_MS);
  }

  private isReplaced(folders: readonly string[]): boolean {
    return folders.some((folder) => folderIdentity(folder) !== this.identities.get(folder));
  }

  private async restart(): Promise<void> {
    this.isBehind = false;
    await this.watcher?.close();
    this.identities = new Map([...this.folders].map((folder) => [folder, folderIdentity(folder)]));
    const present = [...this.folders].filter(existsSync);
    // Given nothing to watch, chokidar is never ready.
    if (present.length === 0) return;
    const { watch } = await import('chokidar');
    const watcher = watch(present, {
      ignored: (path) => !this.folders.has(join(path)) && !this.isWatched(path),
      ignoreInitial: true,
      ignorePermissionErrors: true,
      followSymlinks: false,
      atomic: false,
    });
    this.watcher = watcher;
    watcher.on('all', () => this.notice());
    // chokidar's own events leave out a new mode, and a second save within 50 ms.
    watcher.on('raw', (_event, name, details) => {
      if (name && this.isWatched(join((details as { watchedPath: string }).watchedPath, name))) this.notice();
    });
    // At the system's limit on watches, every further file fails alike.
    watcher.once('error', (error) => this.onError(error as Error)).on('error', () => {});
    await new Promise<void>((resolve) => watcher.once('ready', resolve));
  }

  private isWatched(path: string): boolean {
    return !isBookkeeping(basename(path)) && (this.paths.has(join(path)) || this.paths.has(join(dirname(path))));
  }
}

/** An inode's number alone may be used again at once. */
function folderIdentity(folder: string): string {
  const stats = ignoreErrors(['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP'], () => statSync(folder));
  return stats ? `${stats.ino} ${stats.birthtimeMs}` : '';
}
