// Permission rules and calls. Each rule is held against each call of its group, as the `if` of a hook.
import fc from 'fast-check';

/** Stands for the folder that holds the project and the home folder. */
export const ROOT = '/sandbox';
const PROJECT = `${ROOT}/project`;

const COMMANDS = ['rm x', 'git push origin main', 'npm publish'];
/** Ways to dress a command, which stands at `@`. */
const DRESSINGS = [
  ...['@', '  @  ', '@ 2>&1', '2>/dev/null @', '@ > out.txt', '@ # now', "# don't\n@ # won't", '@ &', '! @'],
  ...['A=1 @', 'ls && @', 'ls; @', 'ls | @', 'ls\n@', '(@)', '{ @; }', 'if true; then @; fi', 'f() { @; }'],
  ...['sudo @', 'sudo -u me @', 'exec @', 'env A=1 @', 'time @', 'timeout 5 @', 'nice -n 5 @', 'nohup @'],
  ...['command @', 'xargs @', 'xargs -n 1 @', 'doas @', 'watch @', 'eval @', 'sh -c "@"', 'echo @', 'echo "a; @"'],
  ...['echo $(@)', 'echo "$(@)"', 'echo `@`', 'cat <(@)', 'X=$(@)', 'for i in 1; do @; done', "cat <<'X'\n@\nX"],
];
const OTHER_COMMANDS = [
  ...['ls', 'rm', 'rmdir x', '/bin/rm x', '\\rm x', '"rm" x', "r'm' x", 'rm  -rf   x', 'rm\tx', 'RM x', 'ls > rm'],
  ...['git push', 'git pushy', 'git "push" origin', 'git \\\n  push', 'git -C a push', 'git commit -m "a b"'],
  ...['npm publish --dry-run', 'npm run test:unit', 'echo $HOME', 'ls "$PWD"', "echo '$HOME'", 'echo $(date)'],
  ...[
    '$TOOL x',
    'git $VERB',
    'C=rm; $C x',
    'rm *.txt',
    'ls *.txt',
    'ls {a,b}',
    '{rm,x}',
    'echo "open',
    'cat <<X\n$(rm x)\nX',
  ],
  ...['git commit -m "$(cat <<\'X\'\nhi\nX\n)"', 'find . -exec rm {} +', 'ls ~', '[ -f x ] && rm x', 'export A=1'],
  ...[
    'echo ${A}',
    'echo "a $A"',
    'echo $A/b',
    'echo $1 $?',
    'echo $((1+2))',
    'ls > $A',
    'cat <<< a',
    'cat <<X\nhi\nX',
    "echo $'a'",
  ],
  ...[
    '[[ -f x ]]',
    'case a in a) ls;; esac',
    'while read a; do ls; done',
    'for a in *; do ls $a; done',
    'ls a\\ b',
    'ls [ab]?',
  ],
  ...[
    'sudo $A',
    'ls $(ls | wc -l)',
    'echo $(echo $(date))',
    'A=$B ls',
    'A=(1 2)',
    'echo a#b',
    'ls |& cat',
    'ls &> a',
    'echo "a\nb"',
  ],
  ...[
    "cat <<'X' | wc\nhi\nX",
    "cat > a <<'X'\nhi\nX\nls",
    'echo \'{"a":1,"b":2}\'',
    'echo {}',
    'git log @{u}..',
    'echo é\u00a0a',
    'ls =a ~[a]',
  ],
  ...[
    '/usr/bin/env rm x',
    'env -S "rm x"',
    'flock a -c "rm x"',
    'su -c "rm x"',
    'watch "rm x"',
    'ssh a rm x',
    'npx rm x',
    'coproc ls',
    'unset A',
    '',
  ],
];
const COMMAND_PATTERNS = [
  ...['rm *', 'rm:*', 'rm*', 'rm', 'rm -rf *', 'git push *', 'git push:*', 'git * main', 'git *', '* main', '*push*'],
  ...['npm publish', 'npm run test:*', 'git commit -m "a b"', 'git commit *', 'sudo *', 'rm \\*.txt', 'export *', '*'],
];

/** Lines that nobody chose: one or two commands in a dressing. */
const MIXTURES = fc
  .sample(fc.tuple(...[DRESSINGS, OTHER_COMMANDS, OTHER_COMMANDS].map((list) => fc.constantFrom(...list))), {
    seed: 1,
    numRuns: 100,
  })
  .map(([dressing, first, second], index) =>
    dressing.replace('@', () => (index % 3 ? first : `${first} && ${second}`)),
  );

const FILES = [
  ...['.env', 'a/.env', 'a/prod.env', 'A.ENV', 'b.txt', 'docs/b.txt', 'docs/a/b.txt', 'x/docs/b.txt', 'Docs/b.txt'],
  ...['db/migrations/1.sql', 'migrations/1.sql', 'a/secrets/k', 'secrets', 'a[.txt', '#a', '!a', 'a b.ts', 'src/a.tsx'],
  ...['../elsewhere/.env', '../elsewhere/docs/b.txt', '../home/.ssh/id', 'docs/../b.txt'],
].map((path) => `${PROJECT}/${path}`);
const FILE_PATTERNS = [
  ...[
    '.env',
    './.env',
    '/.env',
    '**/.env',
    '*.env',
    '*.ENV',
    '*.txt',
    '?.txt',
    '[ab].txt',
    'a[.txt',
    '#a',
    '!a',
    '*',
    '**',
  ],
  ...[
    'docs/**',
    'docs/*',
    'docs/*.txt',
    './docs/**',
    '/docs/**',
    'docs/**/*.txt',
    '**/docs/**',
    'migrations/',
    'secrets',
  ],
  ...[
    '*.{ts,tsx}',
    'a b.ts',
    '~/.ssh/**',
    '~/.ssh',
    `/${ROOT}/elsewhere/**`,
    '//**/.env',
    `${PROJECT}/docs/**`,
    '../elsewhere/**',
  ],
];

const URLS = [
  'clay.invalid/',
  'rival.invalid/a',
  'www.rival.invalid/',
  'RIVAL.invalid:8080/',
  'rival.invalid./',
  'clay.invalid/rival.invalid',
];

const calls = (name, field, values, more = {}) => values.map((value) => ({ name, input: { [field]: value, ...more } }));
const rules = (tool, patterns) => patterns.map((pattern) => `${tool}(${pattern})`);

export const RULE_GROUPS = {
  commands: {
    rules: rules('Bash', COMMAND_PATTERNS),
    calls: calls('Bash', 'command', [
      ...DRESSINGS.flatMap((dressing, index) =>
        // The first few suit every command. The rest take turns.
        (index < 7 ? COMMANDS : [COMMANDS[index % 2]]).map((command) => dressing.replace('@', command)),
      ),
      ...OTHER_COMMANDS,
    ]),
  },
  mixtures: { rules: rules('Bash', ['rm *', 'git push *', 'npm publish']), calls: calls('Bash', 'command', MIXTURES) },
  files: { rules: rules('Write', FILE_PATTERNS), calls: calls('Write', 'file_path', FILES, { content: '' }) },
  tools: {
    rules: [
      ...[
        'Bash',
        'Bash()',
        'bash',
        'Write',
        'Edit',
        'Read',
        'Edit(*.txt)',
        'Read(*.txt)',
        'Write|Bash',
        'Bash(ls',
        '*',
        'Web*',
      ],
      ...[
        'Bash(ls)|Bash(rm *)',
        ' Bash(ls) ',
        'Task',
        'Grep(TODO*)',
        'Glob(*.ts)',
        'Bash(command:ls)',
        'Bash(description:List*)',
      ],
      ...rules('WebFetch', ['domain:rival.invalid', 'domain:*.rival.invalid', 'domain:*', 'https://rival.invalid/*']),
      ...rules('Agent', ['Explore', 'Plan', 'Ex*']),
      ...rules('Skill', ['kit:bake', 'bake', 'kit:*', 'kit:bake *', 'other']),
      ...[
        'mcp__tide-tables',
        'mcp__tide-tables__*',
        'mcp__tide-tables__high-water',
        'mcp__tide',
        'mcp__*',
        'mcp__tide-tables__low',
      ],
    ],
    calls: [
      ...calls('Bash', 'command', ['ls'], { description: 'List it' }),
      ...calls('Write', 'file_path', [`${PROJECT}/b.txt`], { content: '' }),
      ...calls('Read', 'file_path', [`${PROJECT}/b.txt`, `${PROJECT}/b.md`]),
      ...calls('Grep', 'pattern', ['TODO later', 'other']),
      ...calls('Glob', 'pattern', ['*.ts', '*.md']),
      ...calls(
        'WebFetch',
        'url',
        URLS.map((url) => `https://${url}`),
        { prompt: 'Read it' },
      ),
      ...calls('Agent', 'subagent_type', ['Explore', 'general-purpose'], { description: 'A job', prompt: 'Go' }),
      ...calls('Skill', 'skill', ['kit:bake']),
      { name: 'mcp__tide-tables__high-water', input: {} },
    ],
  },
};
