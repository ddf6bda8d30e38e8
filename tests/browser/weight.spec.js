import { gzipSync } from 'node:zlib';
import { expect, test } from './support.js';

test('the first screen takes at most 600 kB, gzipped', async ({ explorer, page, context }) => {
  const sizes = new Map();
  context.on('response', (it) => sizes.set(it.url(), it.body()));
  // With no timers, nothing is loaded ahead of need.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await explorer.open();
  await page.evaluate(() => document.fonts.ready);
  const bodies = await Promise.all(sizes.values());
  expect([...sizes.keys()].join()).toMatch(/engine_bg.*wasm/);
  expect([...sizes.keys()].join()).toMatch(/worker.*js/);
  const total = bodies.reduce((sum, it) => sum + gzipSync(it).length, 0);
  expect(total).toBeLessThanOrEqual(600_000);
});

test('a part that does not load says so, and the explorer goes on', async ({ explorer, page }) => {
  await page.route('**/parts-*.js', (route) => route.abort());
  await explorer.open();
  await page.keyboard.press('ArrowRight');
  await explorer.expectStep(1);
  await expect(explorer.notice).toContainText('reload the page');
});
