import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository, tempFolder } from '../support/cli.js';

const report = (numPassedTests, numFailedTests, testResults = []) =>
  JSON.stringify({ numPassedTests, numFailedTests, testResults });
const failedFile = (...statuses) => ({ status: 'failed', assertionResults: statuses.map((status) => ({ status })) });

test.each([
  ['no failure', { windows: report(1, 0) }, [], '3 passed, 0 failed'],
  ['failed tests', { windows: report(0, 2, [failedFile('failed', 'failed')]) }, ['windows'], '2 passed, 2 failed'],
  ['a file that does not load', { windows: report(0, 0, [failedFile()]) }, ['windows'], '2 passed, 1 failed'],
  ['a failed set-up', { windows: report(0, 0) }, ['windows'], '2 passed, 1 failed'],
  ['a suite that wrote no report', {}, ['windows'], '2 passed, 1 failed'],
])('the totals of .ci/run with %s', (_, reports, failedSuites, line) => {
  const args = [join(repository, 'scripts/count-results.js'), tempFolder({ unit: report(2, 0), ...reports })];
  expect(execFileSync(process.execPath, [...args, ...failedSuites], { encoding: 'utf8' })).toBe(`${line}\n`);
});
