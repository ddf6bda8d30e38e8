import { markInstalled } from './lib/setup.mjs';
import { buildSite } from './lib/targets.mjs';

// As npm's `prepare`, this follows an install that must not be done again under npm's feet.
if (process.env.npm_lifecycle_event === 'prepare') markInstalled();
buildSite();
