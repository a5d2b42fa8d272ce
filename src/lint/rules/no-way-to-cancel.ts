import { diagnose } from '../../core/diagnostics/index.js';
import { anyPattern } from '../../core/pattern.js';
import { eachQuestion, plainLabel } from '../rule.js';

const DESTROYS =
  /\b(?:delete|destroy|discard|erase|wipe|purge|overwrite|force[- ]push|drop(?![- ]?(?:down|in|off)))\b/i;
const REFUSES = /no|not|none|never|don['’]t|cancel|abort|stop|skip|keep|leave|exit|quit|back/;
const PUTS_OFF = /later|wait|hold|pause|review|preview|view|show|dry[- ]run/;
const DECLINES = new RegExp(`\\b${anyPattern([REFUSES, PUTS_OFF]).source}\\b`, 'i');

export const noWayToCancel = eachQuestion(({ text = '', options, multiple, runtimeOptions }, place) => {
  if (options.length < 2 || multiple || runtimeOptions) return [];
  const labels = options.map(plainLabel);
  const destructive = labels.filter((label) => DESTROYS.test(label));
  // Beside an option that destroys, one that does not is a way out, whatever it is called.
  if (destructive.length > 0 && destructive.length < labels.length) return [];
  // Either every answer is the act, or the question itself proposes it.
  const action = DESTROYS.exec(destructive[0] ?? text)?.[0].toLowerCase();
  const declines = options.some(({ label, description }) => DECLINES.test(`${label} ${description ?? ''}`));
  return action && !declines ? [diagnose('no-way-to-cancel', place, { action })] : [];
});
