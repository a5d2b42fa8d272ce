import type { Asker } from '../../ask/model.js';
import { readRequest } from '../../ask/request.js';
import { askSeries } from '../../ask/series.js';
import { InputError } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';
import { reportAnswers, reportMenus } from '../report.js';
import { description, questions } from '../schema.js';
import { formAsker } from './forms.js';
import type { Method, Send } from './rpc.js';

const TOOL = {
  name: 'ask',
  description,
  inputSchema: { type: 'object', required: ['questions'], properties: { questions } },
  annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
};

/** The first version of MCP that has titles for the options of a form. */
const PROTOCOL = '2025-11-25';

/** Unattended modes decline at once, so a refusal does not show that anybody saw the form. */
const UNANSWERED = 'The form was declined, dismissed or never shown.';

export function methodsWith(send: Send): Record<string, Method> {
  let ask: Asker | undefined;
  return {
    initialize({ protocolVersion = PROTOCOL, capabilities }) {
      if ((capabilities as JsonObject | undefined)?.elicitation) ask = formAsker(send);
      return { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'askconv', version: '1' } };
    },
    ping: () => ({}),
    'tools/list': () => ({ tools: [TOOL] }),
    async 'tools/call'({ name, arguments: input }, signal) {
      try {
        if (name !== TOOL.name) throw new InputError(`There is no tool ${name}. Call ${TOOL.name}.`);
        return { content: [{ type: 'text', text: await call(input, ask, signal) }] };
      } catch (error) {
        return { content: [{ type: 'text', text: (error as Error).message }], isError: true };
      }
    },
  };
}

/** The answers so far, and a menu for each question that is still open. */
async function call(input: unknown, ask: Asker | undefined, signal: AbortSignal): Promise<string> {
  const asked = readRequest(input);
  const exchanges = ask ? await askSeries(asked, ask, { signal }) : [];
  const settled = exchanges.filter(({ answer }) => answer.status !== 'cancelled');
  const open = asked.slice(settled.length);
  const answers = reportAnswers(asked.slice(0, settled.length), settled);
  return [answers, open.length > 0 && reportMenus(open, UNANSWERED)].filter(Boolean).join('\n\n');
}
