// Preloaded: writes the process's peak resident memory and its CPU time to descriptor 3 as it exits.
const { existsSync, readFileSync, writeSync } = require('node:fs');

const PEAK = /VmHWM:\s*(?<kilobytes>\d+)/;

process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  // On Linux, maxRSS starts from the size of the parent process.
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  const kilobytes = Number(PEAK.exec(status)?.groups.kilobytes ?? maxRSS);
  writeSync(3, JSON.stringify({ megabytes: (kilobytes * 1024) / 1e6, cpu: (userCPUTime + systemCPUTime) / 1000 }));
});
