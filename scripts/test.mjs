import { installChromium, installFirefox, installLinters } from './lib/setup.mjs';
import { run } from './lib/shell.mjs';
import { buildSite } from './lib/targets.mjs';

buildSite();
installLinters();
installChromium();
installFirefox();

run('cargo', 'fmt', '--check');
run('cargo', 'clippy', '--workspace', '--all-targets', '--', '-D', 'warnings');
run('biome', 'ci', '--error-on-warnings');
run('tsc', '-p', 'tsconfig.json');
run('cargo', 'test', '--workspace', '--exclude', 'modscope-wasm');
run('vitest', 'run', '--exclude', '**/package.test.js');
// Some versions of npm build again as they pack, so nothing else may be reading the build.
run('vitest', 'run', 'package.test.js');
run('playwright', 'test');
