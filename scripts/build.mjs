import { buildSite } from './lib/targets.mjs';

buildSite();
