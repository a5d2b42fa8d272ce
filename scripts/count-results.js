// Adds up vitest's JSON reports into one closing line.
// Usage: count-results.js <folder with a report named after each suite> [suite that exited with an error...]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...failedSuites] = process.argv.slice(2);
const reports = new Map(readdirSync(folder).map((suite) => [suite, JSON.parse(readFileSync(join(folder, suite)))]));

/** A file that fails before its first test has no failed test, and counts as one. */
function countFailures({ numFailedTests, testResults }) {
  const isFailed = ({ status }) => status === 'failed';
  return numFailedTests + testResults.filter((file) => isFailed(file) && !file.assertionResults.some(isFailed)).length;
}

let passed = 0;
let failed = 0;
for (const report of reports.values()) {
  passed += report.numPassedTests;
  failed += countFailures(report);
}
// A failed build leaves no report, and a failed set-up or an unhandled error leaves one without failures.
failed += failedSuites.filter((suite) => !reports.has(suite) || countFailures(reports.get(suite)) === 0).length;

console.log(`${passed} passed, ${failed} failed`);
