import { execFileSync } from 'node:child_process';
import { chmodSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits.js';
import { planTree } from '../../src/index.js';
import { hasSecretName, holdsSecret } from '../../src/source/secrets.js';
import { isWindows, project } from '../support/project.js';

const ROOT = `\${CLAUDE_PLUGIN_ROOT}`;
const block = (what) => `-----BEGIN ${what}-----\nbm90IHJlYWw=\n-----END ${what}-----\n`;
const POST = { 'post/.claude-plugin/plugin.json': '{"name":"post"}', 'post/skills/pack/SKILL.md': 'Pack it.\n' };

function repository(files) {
  const made = project({ ...POST, ...files });
  const git = (...args) => execFileSync('git', args, { cwd: made.cwd, stdio: 'ignore' });
  git('init');
  return { ...made, git };
}

/** The files besides `POST`'s that a mirror ships, and what the warnings list. */
async function shipped({ cwd }, options = {}, source = 'post') {
  const plan = await planTree(source, { targets: ['codex'], layout: 'mirror', cwd, ...options });
  const warnings = plan.diagnostics.filter(({ code }) => code === 'held-back');
  return {
    paths: plan.files.map(({ path }) => path).filter((path) => !(`post/${path}` in POST)),
    held: warnings.flatMap(({ message }) => /: (.*)\. Pass/.exec(message)[1].split(', ')),
  };
}

describe('a secret', () => {
  const isSecret = (name, text = 'x') => hasSecretName(name) || holdsSecret(name, Buffer.from(text));

  test.each([
    ['.env'],
    ['.ENV.production'],
    ['staging.env'],
    ['id_ed25519'],
    ['deploy.pem'],
    ['both.pem', block('CERTIFICATE') + block('PRIVATE KEY')],
    ['store.p12'],
    ['.env~'],
    ['.env copy'],
    ['id_rsa.bak'],
    ['credentials.json.old'],
    ['exported', `Bag Attributes\n    localKeyID: 01\n${block('PRIVATE KEY')}`],
    ['credentials'],
    ['.credentials.json'],
    ['secrets.yml'],
    ['.netrc'],
    ...'token.txt .token token.pickle api_key.txt auth.json cookies.txt kubeconfig prod.tfvars secrets.prod.json'
      .split(' ')
      .map((name) => [name]),
    ['.npmrc', '//registry.test/:_authToken=abc\n'],
    ['deploy', block('OPENSSH PRIVATE KEY')],
    ['robot.json', JSON.stringify({ private_key: block('PRIVATE KEY') })],
  ])('is %s', (name, text) => expect(isSecret(name, text)).toBe(true));

  test.each([
    ['.env.example'],
    ['sample.env'],
    ['environment.yml'],
    ['id_ed25519.pub'],
    ['id_ed25519.pub.bak'],
    ['authority.pem', block('CERTIFICATE')],
    ['credentials.md'],
    ['secrets.py'],
    ['tokenizer.json'],
    ['keywords.txt'],
    ['example.tfvars'],
    ['credentials.schema.json'],
    ['.npmrc', `//registry.test/:_authToken=\${TOKEN}\n`],
    ['tokens.json', '{"blue":"#00f"}'],
    ['patterns.txt', 'look for -----BEGIN RSA PRIVATE KEY-----\n'],
  ])('is not %s', (name, text) => expect(isSecret(name, text)).toBe(false));

  test.each(['project', 'plugin', 'mirror'])('stays out of the %s layout, though it is named', async (layout) => {
    const made = project({ ...POST, 'post/skills/pack/SKILL.md': 'Load ./.env\n', 'post/skills/pack/.env': 'A=1\n' });
    const { paths, held } = await shipped(made, { layout });
    expect(paths.filter((path) => path.includes('.env'))).toEqual([]);
    expect(held).toEqual(['post/skills/pack/.env']);
  });

  test('is anything in a folder of secrets, unless that is a skill or a topic', async () => {
    const secret = ['.docker/config.json', '.ssh/config', 'secrets/notes.md', 'secrets/set.sh', 'src/secrets/db.json'];
    const plain = [
      'commands/secrets/rotate.md',
      'skills/secrets/SKILL.md',
      'skills/secrets/rules.json',
      'src/secrets/a.py',
    ];
    const made = project({
      ...POST,
      ...Object.fromEntries([...secret, ...plain].map((path) => [`post/${path}`, 'x'])),
    });
    expect(await shipped(made)).toEqual({ paths: plain, held: secret.map((path) => `post/${path}`) });
  });

  test('gets no warning where it would not have shipped anyway', async () => {
    const made = repository({ 'post/.env': 'A=1\n', 'post/logs/a.txt': '', '.gitignore': 'logs\n' });
    expect((await made.askconv('post -t codex --strict')).code).toBe(0);
  });

  test.skipIf(isWindows)('is not shipped by a link to it', async () => {
    const made = project({ ...POST, 'post/.env': 'A=1\n' });
    symlinkSync('.env', join(made.cwd, 'post/settings'));
    expect(await shipped(made)).toEqual({ paths: [], held: ['post/.env', 'post/settings'] });
  });

  test.skipIf(isWindows)('ships with --include and stays private, and is pruned without it', async () => {
    const { askconv, cwd, paths } = project({ ...POST, 'post/skills/pack/.env': 'A=1\n' });
    chmodSync(join(cwd, 'post/skills/pack/.env'), 0o600);
    expect((await askconv('post -t codex --strict --include post/skills/pack/.env')).code).toBe(0);
    expect(statSync(join(cwd, '.codex/skills/post-pack/.env')).mode & 0o777).toBe(0o600);
    expect((await askconv('post -t codex --strict')).code).toBe(1);
    expect(paths('.codex')).toEqual(['.codex/skills/post-pack/SKILL.md']);
  });
});

describe('what is personal', () => {
  const hooks = (command) => JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
  const TEA = { '.claude/skills/tea/SKILL.md': 'Make tea.\n' };
  const planned = async ({ cwd }, options) => {
    const plan = await planTree('.claude', { targets: ['codex'], with: ['hooks'], cwd, ...options });
    const text = JSON.stringify([plan.settings, plan.files.map(({ bytes }) => Buffer.from(bytes).toString())]);
    return { leaks: text.includes('placeholder'), codes: plan.diagnostics.map(({ code }) => code) };
  };

  test.each(['', '.claude/settings.local.json\n'])('is a local hook, with the ignore rules %j', async (rules) => {
    const made = repository({ ...TEA, '.gitignore': rules, '.claude/settings.local.json': hooks('check placeholder') });
    expect(await planned(made)).toEqual({ leaks: false, codes: ['held-back', 'personal-hooks'] });
    expect((await planned(made, { global: true })).leaks).toBe(true);
  });

  test('is named where there is nothing else, with a remedy that works', async () => {
    const made = project({ '.claude/settings.local.json': hooks('check placeholder') });
    await expect(planned(made)).rejects.toThrow(/except settings\.local\.json, which is personal.*--global/);
    expect((await planned(made, { global: true })).leaks).toBe(true);
  });

  test('gets no warning for local settings without hooks', async () => {
    const made = project({ ...TEA, '.claude/settings.local.json': '{"permissions":{"allow":[]}}' });
    expect(await planned(made)).toEqual({ leaks: false, codes: [] });
  });

  test.each(['logs', 'notes'])('is an ignored .claude/%s, though a prompt names it', async (folder) => {
    const made = repository({
      '.gitignore': `.claude/${folder}/\n`,
      '.claude/skills/tea/SKILL.md': `Look in \`.claude/${folder}/\`.\n`,
      [`.claude/${folder}/a.jsonl`]: 'placeholder',
    });
    expect(await planned(made)).toEqual({ leaks: false, codes: ['held-back'] });
  });

  test("is a hook's log", async () => {
    const made = project({
      ...TEA,
      '.claude/settings.json': hooks('sh .claude/hooks/g.sh'),
      '.claude/hooks/g.sh': 'exit 0\n',
      '.claude/hooks/logs/prompts.txt': 'placeholder',
    });
    expect((await planned(made)).leaks).toBe(false);
  });
});

describe('what git ignores', () => {
  const BUILT = {
    '.gitignore': 'dist/\n*.log\n',
    'post/dist/a.js': '',
    'post/dist/lib/b.js': '',
    'post/dist/c.txt': '',
  };

  test('is held back by the rules above, in and beside the source', async () => {
    const made = repository({
      '.gitignore': '\ufeff*.log\r\n/post/config/\r\n',
      'post/notes/.gitignore': '!kept.log\ndraft.md\n',
      'post/notes/kept.log': '',
      'post/notes/draft.md': '',
      'post/run.log': '',
      'post/mine.txt': '',
      'post/config/a.json': '',
    });
    made.write({ '.git/info/exclude': 'mine.txt\n' });
    expect(await shipped(made)).toEqual({
      paths: ['notes/.gitignore', 'notes/kept.log'],
      held: ['post/config/', 'post/mine.txt', 'post/notes/draft.md', 'post/run.log'],
    });
  });

  test('is not even read', async () => {
    const made = repository(BUILT);
    truncateSync(join(made.cwd, 'post/dist/c.txt'), LIMITS.fileBytes + 1);
    expect(await shipped(made)).toEqual({ paths: [], held: ['post/dist/'] });
  });

  test.each([
    ['a file', `Read ${ROOT}/dist/c.txt.`, ['dist/c.txt']],
    ['a folder', `Look in ${ROOT}/dist/lib/`, ['dist/lib/b.js']],
    ['a script, with its folder', `node "${ROOT}/dist/a.js"`, ['dist/a.js', 'dist/c.txt', 'dist/lib/b.js']],
    ['a file by a relative path', 'See [it](../../dist/c.txt).', ['dist/c.txt']],
    ["nothing, by a word or the user's own folder", `Make a dist in dist/a.js, from ${ROOT}/.`, []],
  ])('ships where a prompt names %s', async (_, text, paths) => {
    expect((await shipped(repository({ ...BUILT, 'post/skills/pack/SKILL.md': text }))).paths).toEqual(paths);
  });

  test('ships as code that a script loads, and not for a README or as its settings', async () => {
    const made = repository({
      ...BUILT,
      'post/run.sh': 'node "$HERE/dist/lib/b.js" > run.log\n',
      'post/run.log': '',
      'post/README.md': 'Put your notes in dist/c.txt\n',
    });
    expect((await shipped(made)).paths).toEqual(['README.md', 'dist/lib/b.js', 'run.sh']);
  });

  test('ships if it was committed all the same', async () => {
    const made = repository(BUILT);
    made.git('add', '--force', 'post/dist/lib/b.js');
    expect(await shipped(made)).toEqual({ paths: ['dist/lib/b.js'], held: ['post/dist/a.js', 'post/dist/c.txt'] });
  });

  test('ships with include', async () => {
    expect(await shipped(repository(BUILT), { include: ['*.txt'] })).toEqual({
      paths: ['dist/c.txt'],
      held: ['post/dist/a.js', 'post/dist/lib/'],
    });
  });

  test.each(['vendor', 'node_modules'])('is read whole in a source that lies in an ignored %s', async (folder) => {
    const made = repository({
      '.gitignore': `${folder}\n*.log\n`,
      [`${folder}/kit/a.md`]: 'A.\n',
      [`${folder}/kit/a.log`]: '',
      [`${folder}/kit/.env`]: '',
    });
    expect(await shipped(made, {}, `${folder}/kit`)).toEqual({
      paths: ['a.log', 'a.md'],
      held: [`${folder}/kit/.env`],
    });
  });

  test("does not hide a project's .claude, nor its own output make a warning", async () => {
    const { askconv, paths } = project({
      '.gitignore': '.claude\nout\n',
      '.claude/commands/send.md': 'Send it.\n',
    });
    for (const _ of [1, 2]) expect((await askconv('. -t codex -o out --layout mirror --strict')).code).toBe(0);
    expect(paths('out/.claude')).toEqual(['out/.claude/commands/send.md']);
  });

  test('is warned of where it is a skill, a command or a plugin', async () => {
    const made = repository({
      '.gitignore': 'mine*\n',
      'post/commands/mine.md': 'Mine.\n',
      'post/skills/mine/SKILL.md': 'Mine.\n',
      'shop/plugins/ours/.claude-plugin/plugin.json': '{"name":"ours"}',
      'shop/plugins/ours/commands/a.md': 'A.\n',
      'shop/plugins/mine/commands/a.md': 'A.\n',
    });
    const { held } = await shipped(made, { layout: 'project' }, ['post', 'shop']);
    expect(held).toEqual(['post/commands/mine.md', 'post/skills/mine/', 'shop/plugins/mine/']);
  });

  test('ships by the path that the warning gives, however the source was typed', async () => {
    const made = repository(BUILT);
    const source = join(made.cwd, 'post');
    const { held } = await shipped(made, {}, source);
    expect((await shipped(made, { include: held }, source)).paths).toContain('dist/a.js');
  });

  test('is named when nothing else is left', async () => {
    const { askconv } = repository({ '.gitignore': 'skills\n' });
    expect((await askconv('post -t codex')).stderr).toContain('Git ignores skills/: pass --include');
  });
});
