// Preloaded: writes the process's peak resident memory, in kilobytes, to descriptor 3 as it exits.
const { existsSync, readFileSync, writeSync } = require('node:fs');

process.on('exit', () => {
  // On Linux, maxRSS starts from the size of the parent process.
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  writeSync(3, /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? String(process.resourceUsage().maxRSS));
});
