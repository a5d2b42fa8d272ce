import { createHash } from 'node:crypto';
import { InputError } from '../../core/errors.js';
import type { Io } from '../../core/io.js';
import { printableLines } from '../../core/printable.js';
import type { Source, SourceFile } from '../../source/model.js';
import type { LoadedSources } from '../../source/read.js';
import type { Settings } from '../config/settings.js';
import { FileWatcher } from './file-watcher.js';

export interface WatchHooks {
  onRead(folder: string, name?: string): void;
  /**
   * False where the input is as at the last run, as when the run's own writing is what was noticed. False too where
   * some of it is not watched yet: another run follows as soon as it is.
   */
  isNew(settings: Settings, reading: LoadedSources): boolean;
}

/** Runs until the process is ended. Each run tells what it reads, so the watch follows folders that come and go. */
export async function watch(convert: (watcher: WatchHooks) => Promise<number>, io: Io): Promise<never> {
  let lastInput: string | undefined;
  let lastError: string | undefined;
  let isAnnounced = false;
  const printError = (message: string): void => {
    if (message !== lastError) io.stderr.write(`askconv: error: ${printableLines(message)}\n`);
    lastError = message;
  };
  const files = new FileWatcher(({ message }) => printError(`cannot watch everything: ${message}`));
  const watcher: WatchHooks = {
    onRead: (folder, name) => files.add(folder, name),
    isNew(settings, reading) {
      if (files.isBehind) return false;
      const before = lastInput;
      lastInput = fingerprint(settings, reading);
      return lastInput !== before;
    },
  };

  for (;;) {
    try {
      if ((await convert(watcher)) === 2) lastInput = undefined;
      lastError = undefined;
    } catch (error) {
      if (!(error instanceof InputError) || (!isAnnounced && files.isEmpty)) throw error;
      lastInput = undefined;
      printError(error.message);
    }
    if (!isAnnounced && !files.isBehind) {
      io.stderr.write('Watching for changes. Press Ctrl-C to stop.\n');
      isAnnounced = true;
    }
    await files.next();
  }
}

function fingerprint(settings: Settings, { sources, diagnostics }: LoadedSources): string {
  const hash = createHash('sha256').update(JSON.stringify([settings, diagnostics]));
  for (const { shownAs, bytes, executable } of sources.flatMap(filesRead)) {
    hash.update(`${shownAs}\0${executable}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}

function filesRead({ files, setup }: Source): SourceFile[] {
  if (!setup) return files;
  const { settings, instructions, servers = [], plugins } = setup;
  return [
    files,
    settings,
    instructions.map(({ file }) => file),
    servers,
    ...plugins.map(({ source }) => source.files),
  ].flat();
}
