import { run } from './lib/shell.mjs';
import { buildSite } from './lib/targets.mjs';

buildSite();
run('vite', 'preview', ...process.argv.slice(2));
