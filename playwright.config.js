import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/lib/setup.mjs';

const PORT = 4319;
// A sub-path, as on GitHub Pages.
const baseURL = `http://localhost:${PORT}/some/course/`;

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  expect: { timeout: 15_000 },
  timeout: 90_000,
  use: {
    baseURL,
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
  webServer: {
    command: `node bin/modscope.mjs --port ${PORT} --base /some/course/`,
    url: baseURL,
  },
});
