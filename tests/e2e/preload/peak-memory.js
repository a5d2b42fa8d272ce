// Preloaded into a run to print the most memory that it held, in kilobytes.
process.on('exit', () => process.stderr.write(`${process.resourceUsage().maxRSS}`));
