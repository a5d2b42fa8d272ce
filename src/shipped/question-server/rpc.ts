import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { JsonObject } from '../../core/json.js';

/** Answers a request. `signal` aborts when the other side takes the request back. */
export type Method = (params: JsonObject, signal: AbortSignal) => JsonObject | Promise<JsonObject>;

/** Sends a request, and gives its result. Undefined stands for an error, and for a request that was taken back. */
export type Send = (method: string, params: JsonObject, signal: AbortSignal) => Promise<JsonObject | undefined>;

interface RpcMessage {
  id?: string | number;
  method?: string;
  params?: JsonObject;
  result?: JsonObject;
}

const CANCELLED = 'notifications/cancelled';
const PARSE_ERROR = { code: -32700, message: 'Parse error' };
const NO_SUCH_METHOD = { code: -32601, message: 'Method not found' };

/** JSON-RPC in both directions, a message to a line, as MCP speaks it on stdio. */
export function serve(input: Readable, output: Writable, methodsWith: (send: Send) => Record<string, Method>): void {
  const write = (message: JsonObject): boolean => output.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const awaited = new Map<unknown, (result: JsonObject | undefined) => void>();
  const running = new Map<unknown, AbortController>();
  let lastId = 0;

  const methods = methodsWith((method, params, signal) => {
    const id = ++lastId;
    write({ id, method, params });
    return new Promise((resolve) => {
      awaited.set(id, resolve);
      signal.addEventListener('abort', () => {
        if (awaited.delete(id)) write({ method: CANCELLED, params: { requestId: id } });
        resolve(undefined);
      });
    });
  });

  async function answer(id: unknown, method: Method, params: JsonObject): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    const result = await method(params, controller.signal);
    running.delete(id);
    if (!controller.signal.aborted) write({ id, result });
  }

  createInterface({ input }).on('line', (line) => {
    const message = parse(line);
    if (!message) return write({ id: null, error: PARSE_ERROR });
    const { id, method, params, result } = message;
    if (method === undefined) {
      awaited.get(id)?.(result);
      return awaited.delete(id);
    }
    if (method === CANCELLED) return running.get(params?.requestId)?.abort();
    if (id === undefined) return undefined;
    const known = Object.hasOwn(methods, method) && methods[method];
    return known ? answer(id, known, params ?? {}) : write({ id, error: NO_SUCH_METHOD });
  });
}

function parse(line: string): RpcMessage | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
