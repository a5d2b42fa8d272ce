import { describe, expect, test } from 'vitest';
import { relay, weaver } from '../../support/namesakes.js';
import { port } from '../support.js';

describe('an agent that preloads a skill', () => {
  const run = (keys, target, options) => {
    const result = port(weaver(...keys), target, options);
    return { ...result, ...result.entry(result.names.find((name) => name.endsWith('weaver'))) };
  };

  test.each([
    ['copilot', '.github'],
    ['codex', '.codex'],
    ['gemini', '.gemini'],
    ['opencode', '.opencode'],
    ['pi', '.pi'],
  ])('and can only read is given its file on %s', (target, root) => {
    const { body, texts } = run(['tools: Read'], target);
    const path = `${root}/skills/loom-twill/SKILL.md`;
    expect(body).toContain(`- First read these skills in full: \`${path}\`.`);
    expect(texts[path]).toContain('Over two');
  });

  test.each([[[]], [['tools: Read, Skill']]])('and has the tool, by %j, is given its name', (keys) => {
    expect(run(keys, 'opencode').body).toContain('- First load these skills: `loom-twill`.');
  });

  test('and cannot read gets the tool, with a note', () => {
    const { body, fields, said, warnings } = run(['tools: WebFetch'], 'copilot');
    expect(fields.tools).toEqual(['WebFetch', 'skill']);
    expect(body).toContain('First load these skills');
    expect(said('skill-tool-added')).toMatchObject([{ line: 4 }]);
    expect(warnings).toEqual([]);
  });

  test('in a plugin that may be installed anywhere gets the tool', () => {
    const { body, fields } = run(['tools: Read'], 'copilot', { layout: 'plugin' });
    expect(fields.tools).toEqual(['Read', 'skill']);
    expect(body).toContain('First load these skills: `twill`.');
  });

  test('is not given a tool that it is denied, nor told to use it', () => {
    const { body, fields, said } = run(['tools: WebFetch', 'disallowedTools: Skill'], 'opencode');
    expect(fields.permission.skill).toBe('deny');
    expect(body).not.toContain('First');
    expect(said('skill-out-of-reach')).toMatchObject([{ line: 4, message: expect.stringContaining('loom-twill') }]);
  });
});

test('an agent without the tool is given the file of a skill that its text has it load', () => {
  const agent = '---\ntools: Read\n---\nCall Skill("twill").';
  const { body } = port({ ...weaver(), 'agents/weaver.md': agent }, 'opencode').entry('loom-weaver');
  expect(body).toContain('means: read `.opencode/skills/NAME/SKILL.md` and follow it');
  expect(body).toContain('read its file: `loom-twill` is `.opencode/skills/loom-twill/SKILL.md`.');
});

describe('a command that runs another', () => {
  const calls = ['SlashCommand("/loom:dye 4")', 'Skill(skill="loom:dye", args="4")', '1. Run `/loom:dye 4`.'];
  const warp = (files, target, options) => port(files, target, options).entry('loom-warp').body;

  describe.each([
    ['opencode', '.opencode/commands/loom-dye.md'],
    ['gemini', '.gemini/commands/loom-dye.toml'],
    ['pi', '.pi/prompts/loom-dye.md'],
  ])('on %s', (target, path) => {
    test.each(calls)('by %s is told where its file is', (text) => {
      expect(warp(relay(text), target)).toContain(`and follow it: \`/loom-dye\` is \`${path}\`.`);
      expect(port(relay(text), target).texts[path]).toContain('woad');
    });
  });

  test('from a supporting file is told too', () => {
    const files = { ...relay('Follow ../steps/all.md.'), 'steps/all.md': 'Run /dye.' };
    expect(warp(files, 'pi')).toContain('`.pi/prompts/loom-dye.md`');
  });

  test('reads with the shell where the file tools stop at the project', () => {
    expect(warp(relay(calls[2]), 'gemini', { global: true })).toContain('read its file with a shell command');
  });

  test.each(['copilot', 'codex', 'qwen'])('needs no note on %s, whose model is offered it', (target) => {
    expect(warp(relay(calls[2]), target)).not.toContain('askconv:notes');
  });

  test('is not shown the way to one that only users may run', () => {
    const files = { ...relay(calls[2]), 'commands/dye.md': '---\ndisable-model-invocation: true\n---\nSteep.' };
    expect(warp(files, 'opencode')).not.toContain('askconv:notes');
  });
});
