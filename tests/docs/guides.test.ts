// Runs the commands of the README and the guides. Those of docs/publishing.md need real runtimes: see tests/runtimes.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTree, repository, run, writeTree } from '../support/cli.js';
import { command, marketplace, plugin, teammate, world } from '../support/origins.js';

const BLOCK = /^```(?:sh|console) ?(?<label>.*)\n(?<text>[\s\S]*?)^```$/gm;
const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'echo Warm' }] }] };
const kit = (version) => ({
  ...plugin('kit', version, { brew: `Brew it, version ${version}.` }),
  'hooks/hooks.json': JSON.stringify({ hooks }),
});

function blocks(page, label = '') {
  const all = Array.from(readFileSync(join(repository, page), 'utf8').matchAll(BLOCK), ({ groups }) => groups);
  return all.filter((block) => block.label === label).map(({ text }) => text);
}

/** Runs each askconv command of a block, and gives the results. */
async function follow(block, { cwd, env }) {
  const results = [];
  for (const [, line] of block.matchAll(/^(?:\$ )?(?:npx askconv|node bin\/askconv\.js) ([^#\n]+)/gm)) {
    results.push(await run(line.trim().replace('~', env.HOME).split(' '), { cwd, env }));
  }
  return results;
}

const exitCodes = async (block, place) => (await follow(block, place)).map(({ code }) => code);

test('the run in the README prints what the README shows', async () => {
  const here = await world();
  cpSync(join(repository, 'fixtures/targets/orchard'), join(here.cwd, 'fixtures/targets/orchard'), { recursive: true });
  const [block] = blocks('README.md', 'run');
  const [{ stdout, stderr }] = await follow(block, here);
  expect(stderr + stdout).toBe(block.slice(block.indexOf('\n') + 1));
});

test('docs/install.md installs, lists, updates and removes', async () => {
  const here = await world();
  here.commit('ann/kit', kit('1.0.0'));
  here.commit('ann/shop', {
    ...marketplace({ pot: './pot', cup: './cup' }),
    ...plugin('pot', '1.0.0', { warm: 'Warm it.' }, 'pot/'),
    ...plugin('cup', '1.0.0', { fill: 'Fill it.' }, 'cup/'),
  });
  const [first, more] = blocks('docs/install.md');
  expect((await follow(first, here))[0].stdout).toContain('$kit-brew');
  expect(await exitCodes(more, here)).toEqual([0, 0, 0, 0, 0, 0]);
  expect(here.skills()).toEqual(['pot-warm']);
  expect(existsSync(join(here.home, '.copilot/skills/kit-brew'))).toBe(true);
});

test('docs/team.md gives a teammate the same commit, until someone updates', async () => {
  const here = await world();
  const [[you], [restore], [later]] = ['you', 'teammate', 'later'].map((label) => blocks('docs/team.md', label));
  here.commit('ann/kit', kit('1.0.0'));
  expect(await exitCodes(you, here)).toEqual([0]);
  here.commit('ann/kit', kit('2.0.0'));

  const mate = teammate(here);
  expect(await exitCodes(restore, mate)).toEqual([0, 0]);
  expect(mate.tree()).toEqual(here.tree());

  expect(await exitCodes(later, here)).toEqual([1, 0, 0]);
  mate.pull();
  expect(await exitCodes(restore, mate)).toEqual([0, 0]);
  expect(mate.tree()['.github/skills/kit-brew/SKILL.md']).toContain('version 2.0.0');
  expect(mate.tree()).toHaveProperty(['.github/hooks/askconv-kit.json']);
});

test('docs/project.md ports a project, checks it and takes it out again', async () => {
  const files = {
    'CLAUDE.md': 'Use tabs.\n',
    '.claude/commands/brew.md': command('Brew it.'),
    '.claude/settings.json': JSON.stringify({ hooks, permissions: { deny: ['Read(.env)'] } }),
  };
  const here = await world(files);
  writeTree(here.home, { '.claude/CLAUDE.md': 'Be brief.\n' });
  const [port, more] = blocks('docs/project.md');
  expect(await exitCodes(port, here)).toEqual([0]);
  expect(here.tree()['.codex.md']).toContain('Use tabs.');
  expect(here.tree()['.codex/hooks.json']).toMatch(/PreToolUse.*SessionStart|SessionStart.*PreToolUse/s);

  expect(await exitCodes(more, here)).toEqual([0, 0, 0]);
  expect(here.tree()).toEqual(files);
  expect(readTree(here.home)['.codex/AGENTS.md']).toContain('Be brief.');
});
