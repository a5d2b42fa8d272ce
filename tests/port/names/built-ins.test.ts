import { describe, expect, test } from 'vitest';
import { plugin } from '../../support/layouts.js';
import { authorsPart, port } from '../support.js';

const run = (text, target, more = {}, options = {}) => port({ 'commands/go.md': text, ...more }, target, options);
const whole = (...args) => run(...args).entry('go').body;

describe("Claude Code's own agents", () => {
  const calls = (general, explorer, planner = explorer) =>
    `Task(subagent_type="${general}")\n\n\`\`\`js\nAgent({ subagent_type: '${explorer}' })\n\`\`\`\n\nTask ${planner}(the route)`;
  const text = calls('general-purpose', 'Explore', 'Plan');

  test.each([
    ['opencode', 'general', 'explore'],
    ['gemini', 'generalist', 'codebase_investigator'],
    ['codex', 'default', 'explorer'],
    ['copilot', 'general-purpose', 'explore'],
  ])('are started by the names that %s has', (target, general, explorer) => {
    expect(authorsPart(whole(text, target))).toBe(calls(general, explorer));
  });

  test.each(['claude', 'pi'])('keep their names on %s', (target) => {
    expect(authorsPart(whole(text, target))).toBe(text);
  });

  test('are explained where the prose names them, also in a supporting file', () => {
    const body = whole('Send an Explore agent. See ../notes/a.md.', 'opencode', {
      'notes/a.md': 'Then a `general-purpose` subagent: Task(subagent_type=Explore)',
    });
    expect(body).toContain('use `general` for the general-purpose agent, and `explore` for the Explore agent.');
    expect(body).toContain('Send an Explore agent.');
  });

  test.each([
    'Task(Plan the route)',
    'Explore agent-based models.',
    'subagent_type="Planner"',
    'subagent_type="Plan-b"',
  ])('%j names none', (other) => {
    expect(authorsPart(whole(other, 'opencode'))).toBe(other);
    expect(whole(other, 'opencode')).not.toContain('own agents');
  });

  test("give way to the source's own", () => {
    const more = { 'agents/Explore.md': 'Walk the wood.' };
    expect(authorsPart(whole('Task(subagent_type="Explore")', 'gemini', more))).toBe('Task(subagent_type="explore")');
  });
});

describe('CLAUDE.md', () => {
  const text = 'Add the rule to CLAUDE.md.';

  test.each([
    ['codex', 'loads from `AGENTS.md`. Read both, and write to `AGENTS.md`.'],
    ['gemini', 'loads from `GEMINI.md`. Read both, and write to `GEMINI.md`.'],
    ['opencode', 'If there is an `AGENTS.md`, this runtime loads that instead'],
    ['agents', 'write to the file that you load'],
  ])('keeps its name, and a note gives the file that %s loads', (target, note) => {
    expect(whole(text, target)).toContain(note);
    expect(authorsPart(whole(text, target))).toBe(text);
  });

  test.each(['copilot', 'claude'])('needs no note on %s, which loads it', (target) => {
    expect(whole(text, target)).not.toContain('askconv:notes');
  });

  test("of the user is in the runtime's user folder", () => {
    const body = whole('Add it to `~/.claude/CLAUDE.md`.', 'copilot');
    expect(body).toContain('loads from `~/.copilot/copilot-instructions.md`');
  });

  test('is not the end of a longer name', () => {
    expect(whole('See ABOUT-CLAUDE.md.', 'codex')).not.toContain('askconv:notes');
  });
});

describe("Claude Code's further tools", () => {
  test('get a plain verb', () => {
    const result = run('Call TaskCreate, then EnterWorktree and the LSP tool.', 'codex');
    expect(result.entry('go').body).toContain(
      '`TaskCreate`: add an item to your to-do list; `LSP`: ask a language server, or else search in files; `EnterWorktree`: make',
    );
    expect(result.warnings).toEqual([]);
  });

  test('with no stand-in get a note, and one warning for each plugin', () => {
    const files = {
      ...plugin({}),
      'commands/a.md': 'First:\n\nTeamCreate(name="crew")',
      'commands/b.md': 'Use SendMessage.',
    };
    const result = port(files, ['codex', 'gemini']);
    expect(result.said('claude-tool')).toMatchObject([
      { path: 'src/commands/a.md', line: 3, message: expect.stringMatching(/^TeamCreate .* agent teams.*2 files/) },
    ]);
    expect(result.entry('kit-b').body).toContain('Claude Code has `SendMessage` for agent teams. If you have no such');
    expect(port(files, 'claude').warnings).toEqual([]);
  });

  test('that a supporting file only mentions get the note, and no warning', () => {
    const result = run('See ../notes/a.md.', 'codex', { 'notes/a.md': 'We once tried CronCreate.' });
    expect(result.entry('go').body).toContain('`CronCreate` for scheduled runs');
    expect(result.warnings).toEqual([]);
    expect(run('See ../notes/a.md.', 'codex', { 'notes/a.md': 'CronCreate(daily)' }).warnings).toEqual(['claude-tool']);
  });

  test.each([
    'Allow sqs:SendMessage, and call queue.SendMessage(body) or SendMessageCommand.',
    'Post Action=SendMessage, and never call `SendMessage()`. Workflow tools make an Artifact(name).',
    'Call onWebFetch, my_subagent_type, run_in_backgrounds or reRead(x).',
    'class TaskCreate(BaseModel) renders <TaskList />',
    'Monitor the `Workflow` in PowerShell, with workflow tools such as `LS`.',
  ])('%j names none', (text) => {
    const result = run(text, 'codex');
    expect(result.entry('go').body).not.toContain('askconv:notes');
    expect(result.warnings).toEqual([]);
  });
});
