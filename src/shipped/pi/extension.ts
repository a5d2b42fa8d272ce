import { Text } from '@earendil-works/pi-tui';
import { clean } from '../../ask/clean.js';
import type { Asker } from '../../ask/model.js';
import { description, parameters } from '../schema.js';
import type { PiToolApi, Tool, ToolContext } from './api.js';
import { dialogAsker } from './dialogs.js';
import { type AskDetails, type AskInput, callQueue } from './tool.js';
import { tuiAsker } from './tui.js';

export default function askExtension(pi: PiToolApi): void {
  // Two extensions that register one name as they load stop pi from starting, so wait and see what is there.
  pi.on('session_start', () => {
    if (!pi.getAllTools().some(({ name }) => name === 'ask')) pi.registerTool(askTool());
  });
}

function askTool(): Tool<AskInput, AskDetails> {
  const call = callQueue();
  return {
    name: 'ask',
    label: 'Ask',
    description,
    promptSnippet: 'Ask the user to choose among options, or to answer in their own words',
    parameters,
    executionMode: 'sequential',
    execute: (_id, input, signal, _onUpdate, context) => call(input, askerFor(context), signal),
    renderCall: (_input, theme) => new Text(theme.bold('ask'), 0, 0),
    renderResult({ content, details }, _options, theme) {
      const lines = details?.summary?.map(
        ({ question, answer }) => `${question}\n${theme.fg('accent', `→ ${answer}`)}`,
      );
      return new Text(lines?.join('\n') || clean(content[0]?.text ?? ''), 0, 0);
    },
  };
}

function askerFor({ hasUI, mode, ui }: ToolContext): Asker | undefined {
  if (!hasUI) return undefined;
  return mode === 'tui' ? tuiAsker(ui) : dialogAsker(ui);
}
