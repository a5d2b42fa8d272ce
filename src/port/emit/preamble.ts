import type { Edit } from '../../core/edits.js';
import { extraPreamble, type PlanOptions } from '../../core/plan.js';
import { isProjectTemplate, type PreambleOptions, preambleEdits } from '../../questions/preamble.js';
import type { Target } from '../../targets/model.js';
import type { FileReferences } from '../analyse/scan.js';

export function preambleOptions(target: Target, options: PlanOptions, isAgent: boolean): PreambleOptions {
  const asking = (options.askTool && target.askTool?.asking) || target.asking;
  return { asking, mode: options.ask, isAgent, extra: extraPreamble(options.preamble, target.id) };
}

export function preambleFor(body: string, { doc, notes }: FileReferences, options: PreambleOptions): Edit[] {
  const isTemplate = !doc.component && isProjectTemplate(doc.file.path);
  return notes.has('asks') && !isTemplate ? preambleEdits(body, options, doc.edits.length > 0) : [];
}
