// Adds up vitest's JSON reports into one closing line.
import { readFileSync } from 'node:fs';

const reports = process.argv.slice(2).map((path) => JSON.parse(readFileSync(path, 'utf8')));
const total = (key) => reports.reduce((sum, report) => sum + report[key], 0);
// A file that fails before its first test has no failed test to count.
const brokenFiles = reports
  .flatMap((report) => report.testResults)
  .filter((file) => file.status === 'failed' && !file.assertionResults.some((test) => test.status === 'failed'));

console.log(`${total('numPassedTests')} passed, ${total('numFailedTests') + brokenFiles.length} failed`);
