import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { resolveTargets } from '../../src/targets/index.js';
import { tempFolder } from '../support/cli.js';
import { parseStrictly, port, sourceAt } from './support.js';

const VALID_NAME = /^(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*$/;

test('its workflows become 33 valid skills', () => {
  const { texts } = port(sourceAt('node_modules/pan-wizard/pan-wizard-core/workflows', 'workflows'), 'copilot');
  expect(Object.keys(texts)).toHaveLength(33);
  for (const [path, text] of Object.entries(texts)) {
    const { name, description } = parseStrictly(path, text).fields;
    expect(path).toBe(`.github/skills/${name}/SKILL.md`);
    expect(name).toMatch(VALID_NAME);
    expect(description).toMatch(/^.{20,1024}$/);
    expect(text).not.toContain('AskUserQuestion');
  }
});

describe('the whole package', () => {
  const whole = sourceAt('node_modules/pan-wizard', 'pan-wizard');
  const sourcePaths = new Set(whole.files.map((file) => file.path));

  const targets = resolveTargets(['all']);
  const result = port(
    whole,
    targets.map(({ id }) => id),
  );

  test.each(targets)('on $id every entry parses and every path resolves', ({ id, projectFolder }) => {
    const invocables = result.invocables.filter(({ target }) => target === id);
    expect(invocables).toHaveLength(83);
    for (const { name, path } of invocables) {
      expect(name).toMatch(VALID_NAME);
      expect(parseStrictly(path, result.texts[path]).fields.description).toMatch(/\w/);
    }
    const prose = Object.entries(result.texts)
      .filter(([path]) => path.startsWith(`${projectFolder}/`) && /\.(?:md|toml)$/.test(path))
      .map(([, text]) => text)
      .join('\n');
    // Only the package's own installer writes this file.
    expect(prose.match(/\.claude\/pan-wizard-core[\w./-]*/g)).toEqual(['.claude/pan-wizard-core/VERSION']);
    const support = `${projectFolder}/support/`;
    const named = [...new Set(prose.match(/\.\w+\/support\/[\w./-]+\.\w+/g))];
    // A few paths name files that a run makes, and that the source lacks too.
    const shipped = named.filter((path) => sourcePaths.has(path.slice(support.length)));
    expect(shipped.length).toBeGreaterThan(50);
    expect(shipped.filter((path) => !(path in result.texts))).toEqual([]);
    expect(result.said('path-not-found')).toEqual([]);
  });

  test('its scripts run from the project, as the skills call them', () => {
    const files = result.files.filter(({ target }) => target === 'codex');
    const cwd = tempFolder(Object.fromEntries(files.map((file) => [file.path, file.bytes])));
    const [, script] = /node (\S+pan-tools\.cjs)/.exec(result.texts['.codex/skills/pan-debug/SKILL.md']);
    const output = execFileSync(process.execPath, [script, 'generate-slug', 'Pear Tree'], { cwd, env: { HOME: cwd } });
    expect(JSON.parse(output.toString())).toEqual({ slug: 'pear-tree' });
  });
});
