import type { Root } from 'mdast';
import type { Processor, Transformer } from 'unified';
import { InputError } from '../core/errors.js';
import { requireTarget } from './choice.js';
import { type ConvertOptions, convertText } from './text.js';

/**
 * A remark plugin. It converts the file's text and parses the result with the pipeline's own parser, so it
 * goes before any plugin that changes the tree.
 */
export function remarkAskconv(this: Processor, options: ConvertOptions): Transformer<Root> {
  return (tree, file) => {
    requireTarget('remarkAskconv', options?.target);
    const original = String(file);
    if (original === '' && tree.children.length > 0) {
      throw new InputError('remarkAskconv needs the text of the file. Pass it as the second argument of run()');
    }
    const { text, diagnostics } = convertText(original, { path: file.path, ...options });
    for (const { message, code, line = 1, column = 1 } of diagnostics) {
      file.message(message, { place: { line, column }, ruleId: code, source: 'askconv' });
    }
    return text === original ? tree : (this.parse(text) as Root);
  };
}
