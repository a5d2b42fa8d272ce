import type { Asker } from '../../ask/model.js';
import { readRequest } from '../../ask/request.js';
import { askSeries } from '../../ask/series.js';
import { InputError } from '../../core/errors.js';
import { asObject } from '../../core/json.js';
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

/** The versions of MCP that it speaks, the latest first. Forms came with the second, and `oneOf` with the first. */
const PROTOCOLS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];

/** Unattended modes decline at once, so a refusal does not show that anybody saw the form. */
const UNANSWERED = 'The form was declined, dismissed or never shown.';

export function methodsWith(send: Send): Record<string, Method> {
  let ask: Asker | undefined;
  return {
    initialize({ protocolVersion: wanted, capabilities }) {
      const protocolVersion = PROTOCOLS.find((each) => each === wanted) ?? PROTOCOLS[0];
      const modes = asObject(asObject(capabilities)?.elicitation);
      // A capability that names no mode stands for forms.
      const hasForms = modes && ('form' in modes || !('url' in modes));
      const age = PROTOCOLS.indexOf(protocolVersion as string);
      ask = hasForms && age <= 1 ? formAsker(send, age === 0) : undefined;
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
