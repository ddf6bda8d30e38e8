// The built site in headless Chromium with no GPU, and ways to time it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { findChromium, installChromium } from '../scripts/lib/setup.mjs';
import { root } from '../scripts/lib/shell.mjs';
import { buildSite } from '../scripts/lib/targets.mjs';

export const READY = '.sentence[aria-busy=false]';

function watchTasks() {
  window.longest = 0;
  const note = (list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map((it) => it.duration));
  };
  new PerformanceObserver(note).observe({ entryTypes: ['longtask'] });
}

/** Runs in the page. */
export function countFrames() {
  return new Promise((resolve) => {
    const start = performance.now();
    const tick = (frames) => () =>
      performance.now() - start < 3000
        ? requestAnimationFrame(tick(frames + 1))
        : resolve(frames / 3);
    requestAnimationFrame(tick(0));
  });
}

/** The longest task since the last call, in words. */
export async function longestTask(page) {
  await page.waitForTimeout(300);
  const longest = await page.evaluate(() => window.longest);
  await page.evaluate(() => Object.assign(window, { longest: 0 }) && null);
  return longest ? `${longest} ms` : 'under 50 ms';
}

export async function openBrowser() {
  buildSite();
  installChromium();
  const server = spawn(process.execPath, ['bin/modscope.mjs', '--port', '0'], { cwd: root });
  const [address] = String(await once(server.stdout, 'data')).match(/http\S+/);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu'],
  });
  return {
    browser,
    /** A page that shows `link`, and the time that this took. */
    async open(link) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await page.addInitScript(watchTasks);
      await page.goto(`${address}#${link}`);
      const shown = await page.waitForFunction(
        (it) => document.querySelector(it) && performance.now(),
        READY,
        { timeout: 120_000 },
      );
      return { page, shownAt: await shown.jsonValue() };
    },
    async close() {
      await browser.close();
      server.kill();
    },
  };
}
