import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type NpmOrigin, showOrigin } from './origin.js';
import { captureOutput, ProgramError } from './program.js';
import type { FetchSession } from './session.js';
import { type Unpacked, unpackFile } from './unpack.js';

/** `npm pack` downloads a registry's tarball as it is, and installs nothing. It runs where the user's .npmrc applies. */
export async function fetchNpm(origin: NpmOrigin, session: FetchSession): Promise<Unpacked> {
  const { name, version = 'latest', registry } = origin;
  const downloads = session.newFolder();
  const options = ['--ignore-scripts', '--prefer-online', '--no-update-notifier', '--loglevel=error'];
  // Without it, npm refuses to run in a project whose `devEngines` names another package manager.
  options.push('--force');
  if (registry) options.push(`--registry=${registry}`);
  const args = ['pack', ...options, `--pack-destination=${downloads}`, '--', `${name}@${version}`];
  await captureOutput('npm', args, session);
  const [tarball] = readdirSync(downloads);
  if (!tarball) throw new ProgramError('npm pack wrote no file');
  return unpackFile(join(downloads, tarball), session.newFolder(), showOrigin(origin), origin.integrity);
}
