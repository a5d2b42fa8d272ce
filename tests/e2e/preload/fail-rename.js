// Preloaded into a run to stop it at its nth rename: by killing it, or as a full disk would.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';

const { renameSync } = fs;
let left = Number(process.env.FAIL_AT);

fs.renameSync = (from, to) => {
  if (--left !== 0) return renameSync(from, to);
  fs.truncateSync(from, 3);
  if (process.env.FAIL_BY === 'kill') {
    // The lock that it leaves is made old, so that the next run need not wait for it to expire.
    fs.utimesSync(join(dirname(from), '.askconv-lock'), 0, 0);
    process.kill(process.pid, 'SIGKILL');
  }
  throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });
};
syncBuiltinESMExports();
