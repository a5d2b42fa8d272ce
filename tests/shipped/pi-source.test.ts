import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { shippedSource } from '../../src/port/shipped.js';
import { bin, readTree, tempFolder } from '../support/cli.js';

test('the extension imports only what pi and Node provide', () => {
  const imported = [...shippedSource('pi-tool').matchAll(/^import .* from "(.*)";$/gm)].map((match) => match[1]);
  expect(new Set(imported)).toEqual(new Set(['@earendil-works/pi-tui', 'node:util']));
  expect(shippedSource('pi-tool')).toContain('askExtension as default');
});

test('it carries the licence of the library in it', () => {
  expect(shippedSource('pi-tool')).toMatch(/^valibot \d.*\(MIT\)\n\nMIT License/m);
});

test('the built command installs that same text', () => {
  const cwd = tempFolder({ 'source/skills/bake/SKILL.md': '---\nname: bake\ndescription: Bakes\n---\nBake.\n' });
  spawnSync(process.execPath, [bin, 'source', '--target', 'pi', '--ask-tool'], { cwd });
  expect(readTree(cwd)['.pi/extensions/askconv-ask.js']).toBe(shippedSource('pi-tool'));
});
