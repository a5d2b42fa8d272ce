import { constants } from 'node:os';
import spawn from 'cross-spawn';
import { type LocalServer, type PortedServer, UNSET } from '../../core/server.js';
import { resolveServer } from './resolve.js';

/** The port writes it above this program. */
declare const PORTED: PortedServer;

for (const [name, value] of Object.entries(process.env)) if (value === UNSET) delete process.env[name];

const { command, args, env } = resolveServer(PORTED, __filename, process.cwd()) as LocalServer;
const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: 'inherit' });

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
child.on('error', ({ code }: NodeJS.ErrnoException) => {
  // As the author wrote it, since runtimes log this and a variable may hold a secret.
  console.error(`The server ${PORTED.name} cannot run ${(PORTED.server as LocalServer).command}: ${code}`);
  process.exit(127);
});
