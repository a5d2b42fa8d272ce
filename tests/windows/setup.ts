import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { install } from '../../scripts/install-pinned.js';
import { powershell, windowsBash, windowsNode } from './programs.js';
import { runIn } from './wine.js';

/** vitest's global setup: installs the programs, and makes a Windows that lasts for the run. */
export default function setup({ provide }) {
  install(windowsNode);
  for (const { folder, spec } of [powershell, windowsBash].filter(({ path }) => !existsSync(path))) {
    if (spawnSync('micromamba', ['--version']).error) {
      throw new Error(
        'The Windows tests install PowerShell and bash with micromamba. Install it, and put it on the PATH.',
      );
    }
    rmSync(folder, { recursive: true, force: true });
    execFileSync('micromamba', ['create', '--yes', '--quiet', '--prefix', folder, '--channel', 'conda-forge', ...spec]);
  }
  const prefix = mkdtempSync(join(tmpdir(), 'askconv-wine-'));
  runIn(prefix, ['wineserver', '--persistent=60']);
  const { status, stderr } = runIn(prefix, ['wine', 'winecfg', '-v', 'win10']);
  if (status !== 0) throw new Error(`The Windows tests need Wine on the PATH.\n${stderr}`);
  provide('winePrefix', prefix);
  return () => {
    runIn(prefix, ['wineserver', '--kill']);
    rmSync(prefix, { recursive: true, force: true, maxRetries: 10 });
  };
}
