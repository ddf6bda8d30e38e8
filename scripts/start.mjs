import { buildSite } from './lib/targets.mjs';

buildSite();
await import('../bin/modscope.mjs');
