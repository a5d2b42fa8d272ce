// Preloaded into a run to refuse renames, as Windows does while another program has the file open.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { renameSync } = fs;
let left = Number(process.env.REFUSALS);

fs.renameSync = (from, to) => {
  if (left-- <= 0) return renameSync(from, to);
  throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' });
};
syncBuiltinESMExports();
