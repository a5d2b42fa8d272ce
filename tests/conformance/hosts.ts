// How each kind of adapter is told of an event, and how its reply is read. `shown` is what the user sees.
import { answer } from '../../src/shipped/hooks/answer.js';
import { hooks as opencodePlugin } from '../../src/shipped/hooks/opencode.js';
import piExtension from '../../src/shipped/hooks/pi.js';

/** What stands in a reply at the `null` of a form, if the reply has all else that the form has. */
function valueIn(reply, form) {
  if (form === null) return reply;
  if (typeof form !== 'object' || typeof reply !== 'object') return undefined;
  const entries = Object.entries(form);
  if (entries.some(([key, part]) => typeof part !== 'object' && reply[key] !== part)) return undefined;
  return entries.map(([key, part]) => valueIn(reply[key], part)).find((value) => value !== undefined);
}

function commandHost({ table, project, transcript, record }) {
  const shown = [];
  async function raise(event, fields = {}) {
    const [name, native] = Object.entries(table.events).findLast(([, { raises }]) => raises.includes(event)) ?? [];
    if (!native) return {};
    const json = { session_id: 's', cwd: project, transcript_path: transcript, ...fields };
    const lines = (await answer(table, project, name, json))
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    const forms = Object.entries({
      ...native.replies,
      ...(table.payload.messageLine && { message: table.payload.messageLine }),
    });
    const read = (form) => lines.map((line) => valueIn(line, form)).find((value) => value !== undefined);
    const reply = Object.fromEntries(forms.map(([effect, form]) => [effect, read(form)]));
    shown.push(...[reply.message].filter(Boolean));
    return reply;
  }
  const has = (event) => Object.values(table.events).some(({ raises }) => raises.includes(event));
  return {
    shown,
    start: () => raise('SessionStart', { source: 'startup' }),
    prompt: (prompt) => raise('UserPromptSubmit', { prompt }),
    before({ tool, input }) {
      // The pattern's first choice is a line that it matches.
      record(table.payload?.transcript.toolCall.replace(/\(\?:(\w+).*\)/, '$1'));
      return raise('PreToolUse', { tool_name: tool, tool_input: input });
    },
    after({ tool, input }, code) {
      const fields = { tool_name: tool, tool_input: input };
      if (!code || !has('PostToolUseFailure')) return raise('PostToolUse', fields);
      return raise('PostToolUseFailure', { ...fields, error: `Exit code ${code}` });
    },
    stop: (stop_hook_active) => raise('Stop', { stop_hook_active }),
    end: () => raise('SessionEnd', { reason: 'other' }),
  };
}

async function piHost({ project }) {
  const shown = [];
  const handlers = {};
  let halt = false;
  piExtension({ on: (event, handler) => Object.assign(handlers, { [event]: handler }) });
  const context = {
    cwd: project,
    hasUI: false,
    ui: { notify: (text) => shown.push(text) },
    abort: () => {
      halt = true;
    },
    sessionManager: { getSessionId: () => 's', getBranch: () => [] },
  };
  const raise = async (event, fields) => (await handlers[event](fields, context)) ?? {};
  return {
    shown,
    start: () => raise('session_start', { reason: 'startup' }),
    async prompt(text) {
      const { action } = await raise('input', { text });
      return { block: action, context: (await raise('before_agent_start')).message?.content };
    },
    async before({ tool, input }) {
      const { reason } = await raise('tool_call', { toolName: tool, input });
      return { block: reason, halt };
    },
    async after({ tool, input }, code) {
      const { content } = await raise('tool_result', { toolName: tool, input, content: [], isError: code > 0 });
      return { context: content?.at(-1).text, halt };
    },
    async stop() {
      const { entries } = await raise('agent_before_settle', { outcome: 'completed', entries: [] });
      return { block: entries?.at(-1).content };
    },
    end: () => raise('session_shutdown', { reason: 'quit' }),
  };
}

async function opencodeHost({ project }) {
  const shown = [];
  const sent = [];
  let halt = false;
  const session = {
    promptAsync: async ({ body }) => sent.push(body.parts),
    abort: async () => {
      halt = true;
    },
  };
  const tui = { showToast: async ({ body }) => shown.push(body.message) };
  const plugin = await opencodePlugin({ directory: project, client: { session, tui } });
  const ids = { sessionID: 's', callID: 'c' };
  const tell = (type) => plugin.event({ event: { type, properties: ids } });
  const send = (parts) => plugin['chat.message'](ids, { message: {}, parts });
  const blocked = ({ message }) => ({ block: message, halt });
  return {
    shown,
    start: () => tell('session.created').then(() => ({})),
    prompt(text) {
      const [parts, system] = [[{ type: 'text', text }], []];
      return send(parts).then(async () => {
        await plugin['experimental.chat.system.transform'](ids, { system });
        return { context: [...system, parts[0].text].join('\n') };
      }, blocked);
    },
    before: ({ tool, input }) =>
      plugin['tool.execute.before']({ ...ids, tool }, { args: input }).then(() => ({}), blocked),
    async after({ tool, input }, exit) {
      const result = { output: '', metadata: { exit } };
      await plugin['tool.execute.after']({ ...ids, tool, args: input }, result);
      return { context: result.output, halt };
    },
    async stop() {
      await tell('session.idle');
      const parts = sent.pop();
      if (parts) await send(parts);
      return { block: parts?.[0].text };
    },
    end: () => plugin.dispose(),
  };
}

export const HOSTS = { 'hooks-command': commandHost, 'hooks-pi': piHost, 'hooks-opencode': opencodeHost };
