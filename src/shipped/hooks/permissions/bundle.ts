// What the hook adapter gets as `PERMISSIONS`.
export { matchRule } from './index.js';
export { findPermissions } from './permission.js';
export { filesPrinted } from './shell-files.js';
