import { buildLibrary, buildSite } from './lib/targets.mjs';

buildLibrary();
buildSite();
