// Codex's own question tool waits only in Plan mode, but an MCP form always does.

import { methodsWith } from './methods.js';
import { serve } from './rpc.js';

serve(process.stdin, process.stdout, methodsWith);
