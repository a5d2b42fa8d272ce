import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { matches, until } from '../../support/until.js';
import { geminiEvents, readRequest, STREAMS, serverSentEvent } from './wire.js';

/** What the model says once its script has run out. */
export const DONE = 'SCRIPT_DONE';

interface Step {
  text?: string;
  tool?: string;
  args?: object;
  /** For Codex: the text of a free-form tool's call, and a tool's namespace. */
  input?: string;
  namespace?: string;
  /** Holds the step back until a request's text matches. */
  when?: string | RegExp;
}

/** A model that follows a script, on a Unix socket, for one test. It is also a proxy that forwards nothing. */
export async function startModel(socketPath) {
  const steps = [];
  const requests = [];
  const chores = [];
  const refused = [];

  function reply(request) {
    // A request without tools, or with a forced format, is a chore such as a title for the chat.
    if (request.tools.length === 0 || request.body.text?.format) {
      chores.push(request);
      return { text: 'Untitled' };
    }
    requests.push(request);
    const index = steps.findIndex(({ when = '' }) => matches(request.text, when));
    const [step] = index < 0 ? [{ text: DONE }] : steps.splice(index, 1);
    return typeof step === 'function' ? step(request) : step;
  }

  async function serve(incoming, response) {
    if (!incoming.url.startsWith('/')) {
      refused.push(incoming.url);
      return response.writeHead(403).end();
    }
    const method = incoming.method === 'POST' && incoming.url.split('?')[0].split(/[/:]/).at(-1);
    const answer = (value) => response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
    if (method === 'countTokens') return answer({ totalTokens: 1 });
    if (method === 'generateContent') return answer(geminiEvents({ text: '{}' })[0]);
    if (!STREAMS[method]) return response.writeHead(404).end('{}');
    // A runtime that is stopped in mid-request leaves half a body.
    const body = await json(incoming).catch(() => undefined);
    if (!body) return response.writeHead(400).end();
    const events = STREAMS[method](reply(readRequest(body)), `call_${requests.length}`);
    return response.setHeader('content-type', 'text/event-stream').end(events.map(serverSentEvent).join(''));
  }

  const server = createServer({ keepAliveTimeout: 0 }, serve).on('connect', (incoming, socket) => {
    refused.push(incoming.url);
    socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(socketPath), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  return {
    /** Each turn that the runtime asked for, oldest first. */
    requests,
    /** The requests that offered no tools. */
    chores,
    /** The other hosts that the runtime tried to reach. */
    refused,
    /** A function stands for the step that it makes from the request. */
    script: (...more: (Step | ((request) => Step))[]) => steps.push(...more),
    /** Waits for a request whose text matches a string or a regular expression, or that satisfies a function. */
    request: (wanted = '') =>
      until(
        () => requests.find(typeof wanted === 'function' ? wanted : ({ text }) => matches(text, wanted)),
        () => `None of ${requests.length} requests matched ${wanted}. Tool results: ${requests.at(-1)?.results}`,
      ),
  };
}
