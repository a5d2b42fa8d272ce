import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { startProcess } from './process.js';

const relay = fileURLToPath(new URL('relay.js', import.meta.url));
const UNSHARE = ['unshare', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

/** A network namespace needs Linux and root. Without one, only the proxy keeps a runtime from other hosts. */
export const canIsolate =
  spawnSync(UNSHARE[0], [...UNSHARE.slice(1), 'nsenter', '--net=/proc/self/ns/net', 'true']).status === 0;

/** A network for one test, in which the server on `socketPath` answers at `url`. `enter` prefixes a command. */
export async function openNetwork(socketPath) {
  const holder = startProcess([...(canIsolate ? UNSHARE : []), process.execPath, relay, socketPath]);
  const port = await holder.message();
  return { url: `http://127.0.0.1:${port}`, enter: canIsolate ? ['nsenter', `--net=/proc/${holder.pid}/ns/net`] : [] };
}
