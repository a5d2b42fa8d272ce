import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { onTestFinished } from 'vitest';
import { readTree, run, tempFolder, writeTree } from './cli.js';

export const command = (text) => `---\ndescription: A command\n---\n${text}\n`;

/** A plugin's files: its manifest, and a command for each key of `commands`. */
export function plugin(name, version, commands, folder = '') {
  const files = Object.entries(commands).map(([key, text]) => [`${folder}commands/${key}.md`, command(text)]);
  return { [`${folder}.claude-plugin/plugin.json`]: JSON.stringify({ name, version }), ...Object.fromEntries(files) };
}

export function marketplace(sources) {
  const plugins = Object.entries(sources).map(([name, source]) => ({ name, description: `About ${name}`, source }));
  return { '.claude-plugin/marketplace.json': JSON.stringify({ name: 'market', plugins }) };
}

/** A gzipped tarball, of whatever entries a test likes. An entry is a file's text, or the fields of its header. */
export function tarball(entries, folder = '') {
  const blocks = Object.entries(entries).flatMap(([path, entry]) => {
    const body = Buffer.from(typeof entry === 'string' ? entry : '');
    const fields = typeof entry === 'string' ? {} : entry;
    const header = new Header({ path: folder + path, type: 'File', mode: 0o644, size: body.length, ...fields });
    header.encode();
    return [header.block, body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

/** A server on loopback for one test. Gives its URL. */
export async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** A project, a throw-away home, and stand-ins for GitHub (a folder) and npm's registry (a server on loopback). */
export async function world(files = {}) {
  const root = tempFolder();
  const [cwd, home, temp, hub] = ['project', 'home', 'tmp', 'hub'].map((name) => join(root, name));
  for (const folder of [cwd, home, temp, hub]) mkdirSync(folder);
  writeTree(cwd, files);

  const served = new Map();
  const requests = [];
  const registry = await serve(({ url }, response) => {
    requests.push(url);
    const body = served.get(decodeURIComponent(url));
    response.writeHead(body ? 200 : 404).end(body ?? '{}');
  });
  const gitConfig = `[maintenance]\nauto = false\n[user]\nname = A\nemail = a@example.test\n[url "${pathToFileURL(hub)}/"]\ninsteadOf = https://github.com/\n`;
  writeTree(home, { '.gitconfig': gitConfig, '.npmrc': `registry=${registry}/\nfetch-retries=0\n` });
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    TMPDIR: temp,
    GIT_CONFIG_NOSYSTEM: '1',
    npm_config_cache: join(root, 'cache'),
    npm_config_globalconfig: join(root, 'no-npmrc'),
  };

  const folderOf = (repository) => join(hub, `${repository}.git`);
  const git = (repository, ...args) =>
    execFileSync('git', args, { cwd: folderOf(repository), env, encoding: 'utf8', stdio: 'pipe' }).trim();

  /** Makes `tree` all that the repository holds, and gives the commit. */
  function commit(repository, tree, prepare = () => {}) {
    const folder = folderOf(repository);
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder)) if (name !== '.git') rmSync(join(folder, name), { recursive: true });
    writeTree(folder, tree);
    prepare(folder);
    if (!existsSync(join(folder, '.git'))) git(repository, 'init', '--initial-branch=main', '--template=');
    git(repository, 'add', '--all', '--force');
    git(repository, 'commit', '--message=Change');
    return git(repository, 'rev-parse', 'HEAD');
  }

  function publish(name, version, tree, fields = {}) {
    const manifest = { name, version, ...fields };
    const bytes = tarball({ 'package.json': JSON.stringify(manifest), ...tree }, 'package/');
    const path = `/${name}/-/${version}.tgz`;
    const integrity = `sha512-${createHash('sha512').update(bytes).digest('base64')}`;
    const { versions } = JSON.parse(served.get(`/${name}`) ?? '{"versions":{}}');
    versions[version] = { ...manifest, dist: { tarball: registry + path, integrity } };
    served.set(path, bytes).set(`/${name}`, JSON.stringify({ name, versions, 'dist-tags': { latest: version } }));
  }

  return {
    root,
    cwd,
    home,
    env,
    requests,
    folderOf,
    git,
    commit,
    publish,
    configureGit: (text) => writeFileSync(join(home, '.gitconfig'), gitConfig + text),
    /** A command is split at its spaces. */
    askconv: (line, subfolder = '') => run(line.split(' '), { cwd: join(cwd, subfolder), env }),
    write: (more) => writeTree(cwd, more),
    tree: () => readTree(cwd),
    /** The names of the skills that a target's folder holds. */
    skills: (folder = '.codex') => readdirSync(join(cwd, folder, 'skills')),
    records: () => JSON.parse(readTree(cwd)['.askconv-manifest.json']).outputs,
    leftovers: () => readdirSync(temp).filter((name) => name.startsWith('askconv')),
  };
}

/** Another checkout of a world's project, under another home, that has only its manifest. */
export function teammate(here) {
  const [cwd, home] = ['clone-', 'home-'].map((name) => mkdtempSync(join(here.root, name)));
  cpSync(here.home, home, { recursive: true, filter: (path) => !path.endsWith('.local') });
  const env = { ...here.env, HOME: home, USERPROFILE: home, npm_config_cache: join(home, 'cache') };
  const pull = () => cpSync(join(here.cwd, '.askconv-manifest.json'), join(cwd, '.askconv-manifest.json'));
  pull();
  return {
    cwd,
    env,
    pull,
    askconv: (line) => run(line.split(' '), { cwd, env }),
    write: (more) => writeTree(cwd, more),
    tree: () => readTree(cwd),
    records: () => JSON.parse(readTree(cwd)['.askconv-manifest.json']).outputs,
  };
}
