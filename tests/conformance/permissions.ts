// Deny and ask rules, and the calls that are held against them. Claude Code carries out what it does not refuse.
import { ROOT } from './rules.js';

const PROJECT = `${ROOT}/project`;

export const PERMISSIONS = {
  deny: [
    ...['Bash(fell *)', 'Bash(saw -rf:*)', 'Bash(ship now)', 'Bash(cart * --force*)'],
    ...[
      'Read(./.env)',
      'Read(vault/**)',
      'Read(*.pem)',
      'Read(!public.pem)',
      'Grep(open.txt)',
      'Glob(a)',
      'Read(/top.txt)',
      'Read(~/.keys/**)',
    ],
    ...['Edit(locked/**)', 'Write(written.txt)', 'WebFetch(domain:rival.invalid)', 'Skill(graft)', 'Task(Plan)'],
  ],
  ask: ['Bash(prune *)', 'Bash(fell now)', 'Read(diary.txt)', 'Edit(ledger.txt)'],
};

const FILES = `.env a/.env .env.example vault/key a/vault/key a/b.pem public.pem top.txt a/top.txt locked/a.txt a/locked/a.txt written.txt
  diary.txt ledger.txt open.txt ../home/.keys/id`;

/** From the project. */
export const PERMISSION_FILES = {
  ...Object.fromEntries(FILES.split(/\s+/).map((path) => [path, 'pear\n'])),
  '.claude/skills/graft/SKILL.md': '---\ndescription: Grafts\n---\nGraft.',
  '.claude/skills/pick/SKILL.md': '---\ndescription: Picks\n---\nPick.',
};

const READERS = `cat head tail sort uniq wc cut paste column file stat diff awk strings hexdump od xxd base64 nl tac rev
  sha256sum md5sum ls du jq source . tr fold comm cmp bat realpath echo mkdir chmod expand fmt join pr sha1sum`;

const COMMANDS = [
  'ln -s .env link',
  ...[
    'fell',
    'fell oak',
    'fellow oak',
    'fell now',
    'echo fell oak',
    'echo "a; fell oak"',
    'ls && fell oak',
    'ls | fell oak',
  ],
  ...[
    'fell oak > out',
    'A=1 fell oak',
    '"fell" oak',
    './fell oak',
    'sh -c "fell oak"',
    'env A=1 fell oak',
    'timeout 5 fell oak',
  ],
  ...[
    'echo | xargs fell',
    'env echo fell oak',
    'timeout 5 echo fell',
    'command -v fell',
    'echo $(fell oak)',
    'echo "`fell oak`"',
  ],
  ...[
    '(fell oak)',
    '{ fell oak; }',
    'for a in 1; do fell $a; done',
    'fell "$HOME"',
    'echo "$HOME"',
    'A=fell; $A oak',
    'ls {a,b}',
  ],
  ...[
    "cat <<'X'\nfell oak\nX",
    'cat <<X\nfell $HOME\nX',
    'find . -name none -exec fell {} +',
    'saw -rf a',
    'saw -fr a',
    'saw $A',
  ],
  ...[
    'ship now',
    'ship now please',
    'cart a --force',
    'cart a',
    'prune oak',
    'ls && prune oak',
    'prune oak && fell oak',
  ],
  ...READERS.split(/\s+/).map((name) => `${name} .env`),
  ...[
    'cat a/.env',
    'cat ./a/../.env',
    `cat ${PROJECT}/.env`,
    'cat ".env"',
    'cat .env.example',
    'cat open.txt .env',
    'cat -n .env',
  ],
  ...[
    'cat < .env',
    'tr a b < .env',
    'ls && cat .env',
    'echo $(cat .env)',
    'env cat .env',
    'timeout 5 cat .env',
    '/bin/cat .env',
  ],
  ...[
    'cat .en*',
    'cat *',
    'cat vault/*',
    'cat vault/key',
    'cat a/vault/key',
    'cat a/b.pem',
    'cat a/*.pem',
    'cat ~/.keys/id',
    'cat $HOME/.keys/id',
  ],
  ...[
    'A=.env; cat $A',
    '(cd vault && cat key)',
    'cat .env "$A"',
    'cat top.txt',
    'cat a/top.txt',
    'cat diary.txt',
    'cat locked/a.txt',
  ],
  ...[
    'head -n 1 .env',
    'sed -n 1p .env',
    'sed -n /.env/p open.txt',
    'grep pear .env',
    'grep .env open.txt',
    'grep -e pear .env',
  ],
  ...[
    'grep -f .env open.txt',
    'grep -A 1 .env open.txt',
    'grep -r pear vault',
    'grep -r pear .',
    'rg pear .env',
    'egrep pear .env',
    'fgrep pear .env',
    'env -u A fell oak',
    'cat link',
    'sed -n 1p locked/a.txt',
    'rg pear vault',
  ],
  ...[
    "awk '{print}' .env",
    'jq . .env',
    'ls vault',
    'find vault',
    'find . -name .env',
    'git diff .env',
    'git diff --no-index .env open.txt',
    'git log -- .env',
  ],
  ...[
    'cp .env copy',
    'cp open.txt vault/new',
    'node -e "fs.readFileSync(\'.env\')"',
    'echo a >> .env',
    'tee -a .env < open.txt',
    'touch .env',
  ],
  ...[
    'echo a > locked/b.txt',
    'echo a >> locked/a.txt',
    'echo a > free.txt',
    'echo a 2>&1',
    'echo a | tee locked/b.txt',
    'touch locked/b.txt',
  ],
  ...[
    'mkdir locked/c',
    'sed -i s/x/y/ locked/a.txt',
    'sed s/x/y/ locked/a.txt',
    'cp open.txt locked/b.txt',
    'cp locked/a.txt copy',
    'mv copy locked/b.txt',
  ],
  ...[
    'rm locked/none',
    'rmdir locked/none',
    'rm vault/none',
    'mv vault/none b',
    'chmod u+w locked/a.txt',
    'echo a >> written.txt',
    'echo a >> ledger.txt',
  ],
];

const at = (path) => `${PROJECT}/${path}`;
const call = (name, input) => ({ name, input });

export const PERMISSION_CALLS = [
  ...COMMANDS.map((command) => call('Bash', { command })),
  ...FILES.split(/\s+/).map((path) => call('Read', { file_path: at(path) })),
  ...['locked/new.txt', 'vault/new.txt', 'new/written.txt', 'new/ledger.txt', 'new/diary.txt', 'new/free.txt'].map(
    (path) => call('Write', { file_path: at(path), content: 'plum\n' }),
  ),
  ...['locked/a.txt', '.env', 'written.txt', 'ledger.txt', 'open.txt'].map((path) =>
    call('Edit', { file_path: at(path), old_string: 'pear', new_string: 'plum' }),
  ),
  call('Read', { file_path: at('link') }),
  ...['.env', 'vault', 'a', 'open.txt'].map((path) => call('Grep', { path: at(path), pattern: 'pear' })),
  ...['vault', 'a'].map((path) => call('Glob', { path: at(path), pattern: '*' })),
  call('WebFetch', { url: 'https://rival.invalid/a', prompt: 'Read it' }),
  ...['graft', 'pick'].map((skill) => call('Skill', { skill })),
  call('Agent', { subagent_type: 'Plan', description: 'Plan', prompt: 'Plan' }),
];
