// Records docs/demo.gif for the README. It needs ImageMagick.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openBrowser, READY } from '../bench/browser.mjs';
import { run } from './lib/shell.mjs';

const FRAME_MS = 70;
const FRAMES_A_STEP = 9;

const { open, close } = await openBrowser();
const { page } = await open('method=girvan-newman&step=7');
const [folder, frames] = [mkdtempSync(join(tmpdir(), 'modscope-')), []];
await page.waitForTimeout(1_500);
await page.clock.install();
await page.clock.pauseAt(Date.now() + 1_000);

async function film(act, restMs) {
  await act();
  await page.waitForTimeout(200);
  await page.locator(READY).waitFor();
  for (let frame = 1; frame <= FRAMES_A_STEP; frame++) {
    await page.clock.runFor(frame < FRAMES_A_STEP ? FRAME_MS : restMs);
    const path = join(folder, `${frames.length}.png`);
    await page.screenshot({ path });
    frames.push('-delay', String((frame < FRAMES_A_STEP ? FRAME_MS : restMs) / 10), path);
  }
}

for (let step = 8; step <= 14; step++) await film(() => page.keyboard.press('ArrowRight'), 700);
await film(() => page.keyboard.press('a'), 2_500);
await film(() => page.locator('.score').getByRole('button').first().click(), 3_000);
await close();
run('convert', ...frames, '+dither', '-layers', 'Optimize', '-loop', '0', 'docs/demo.gif');
rmSync(folder, { recursive: true });
