import { planTree } from '../dist/index.js';

const { files } = await planTree(process.argv[2], { targets: ['copilot'] });
console.log(`${files.length} files`);
