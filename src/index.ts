export type { Diagnostic } from './diagnostics/index.js';
export { InputError } from './errors.js';
export type { Option, Question } from './questions/model.js';
