// What the hook adapter gets as `PERMISSIONS`.

export { findPermissions } from './permission.js';
export { matchRule } from './rule.js';
export { filesPrinted } from './shell-files.js';
