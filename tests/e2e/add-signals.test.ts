import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { bin } from '../support/cli.js';
import { serve, world } from '../support/origins.js';
import { isWindows } from '../support/project.js';
import { until } from '../support/until.js';

test.skipIf(isWindows).each(['SIGINT', 'SIGTERM'])('add leaves nothing behind on %s', async (signal) => {
  const here = await world();
  const unanswered = [];
  const url = await serve((request) => unanswered.push(request));
  const child = spawn(process.execPath, [bin, 'add', `${url}/kit`, '-t', 'codex'], { cwd: here.cwd, env: here.env });
  const request = await until(
    () => unanswered[0],
    () => 'git never called',
  );
  expect(here.leftovers()).toHaveLength(1);
  const gitHungUp = once(request.socket, 'close');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  await gitHungUp;
  expect([here.leftovers(), here.tree()]).toEqual([[], {}]);
});
