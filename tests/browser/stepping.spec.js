import { expect, test } from './support.js';

test('it opens on the karate club, ready to play', async ({ explorer, page }) => {
  await explorer.open();
  await expect(explorer.size).toContainText('34 nodes · 78 edges · unweighted');
  await expect(explorer.score).toContainText('−0.0498');
  await page.keyboard.press('Space');
  await explorer.expectStep(2);
  await page.keyboard.press('Space');
  await expect(explorer.button('Play')).toBeVisible();
});

test('playing fast stops at the end', async ({ explorer }) => {
  await explorer.open('method=greedy');
  await explorer.choose(/^Speed/, '64×');
  await explorer.button('Play').click();
  await expect(explorer.sentence).toContainText('3 communities at step 31, with Q = 0.3807');
  await expect(explorer.button('Play')).toBeVisible();
});

test('Girvan–Newman shows the known answers', async ({ explorer, page }) => {
  await explorer.open('graph=karate&method=girvan-newman');
  await expect(explorer.sentence).toContainText('Edge 1–32 has the highest betweenness (71.39)');
  for (let press = 0; press < 9; press++) await page.keyboard.press('PageDown');
  await expect(explorer.sentence).toContainText('Edges 3–8 and 3–14 tie');
  await expect(page.locator('.candidates .tag', { hasText: 'tie' })).toHaveCount(2);
  await explorer.choose(/^Step size/, 'by split');
  for (const [step, score] of [
    [11, '0.3600'],
    [14, '0.3488'],
    [18, '0.3632'],
    [24, '0.4013'],
  ]) {
    await page.keyboard.press('ArrowRight');
    await explorer.expectStep(step);
    await expect(explorer.score).toContainText(score);
  }
  await page.keyboard.press('PageUp');
  await explorer.expectStep(18);
});

test('Louvain steps by visit, move, sweep and level, in both directions', async ({
  explorer,
  page,
}) => {
  await explorer.open('step=8');
  const walk = async (size, ...steps) => {
    await explorer.choose(/^Step size/, `by ${size}`);
    for (const [index, step] of steps.entries()) {
      await page.keyboard.press(index < steps.length - 1 ? 'ArrowRight' : 'ArrowLeft');
      await explorer.expectStep(step);
    }
  };
  await walk('move', 13, 8);
  await walk('sweep', 34, 68, 34);
  await walk('level', 170, 183, 170);
  await expect(explorer.score).toHaveText(/0\.3614\s*6 communities/);
  await expect(page.locator('.pseudocode [aria-current]')).toContainText('Fold each community');
  await page.keyboard.press('End');
  await expect(explorer.sentence).toContainText('Louvain ends with 4 communities');
  await page.keyboard.press('Home');
  await explorer.expectStep(0);
});

test('folding changes the picture, and going back restores it', async ({ explorer, page }) => {
  await explorer.open('step=170');
  const before = await explorer.picture();
  await page.keyboard.press('ArrowRight');
  await expect(explorer.sentence).toContainText('Super-node');
  expect(await explorer.picture()).not.toBe(before);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => explorer.picture()).toBe(before);
});

test('the curve scrubs, and the dendrogram’s cut drives the run', async ({ explorer, page }) => {
  await explorer.open('method=girvan-newman');
  const drag = async (name, from, to) => {
    const { x, y, width, height } = await page.getByRole('slider', { name }).boundingBox();
    await page.mouse.move(x + from[0] * width, y + from[1] * height);
    await page.mouse.down();
    await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 5 });
    await page.mouse.up();
  };
  await drag('Q at each step', [0.2, 0.5], [1, 0.5]);
  await explorer.expectStep(78);
  await drag('Cut of the dendrogram', [0.5, 0.8], [0.5, 0]);
  await expect(explorer.score).toContainText('1 community');
  for (let press = 0; press < 4; press++) {
    await page.keyboard.press('ArrowDown');
    await expect(explorer.score).toContainText(`${press + 2} communities`);
  }
  await expect(explorer.score).toContainText('0.4013');
});

test('a reload, Escape and Back lose nothing', async ({ explorer, page }) => {
  await explorer.open('method=greedy&k=3');
  await explorer.expectStep(31);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/#graph=karate&method=greedy&step=30$/);
  await page.reload();
  await explorer.expectStep(30);
  await explorer.choose(/^Graph:/, /^Dolphins/);
  await expect(explorer.size).toContainText('62 nodes');
  await page.goBack();
  await explorer.expectStep(30);
});

test('a long run can be stepped while it is computed, and left', async ({ explorer, page }) => {
  await explorer.open('graph=power&method=girvan-newman');
  await page.keyboard.press('ArrowRight');
  await explorer.expectStep(1);
  await expect(page.getByRole('status')).toContainText('Computing');
  await explorer.choose(/^Method/, /^Louvain/);
  await page.keyboard.press('End');
  await expect(explorer.sentence).toContainText('Louvain ends with');
});

test('nothing is drawn while nothing happens', async ({ explorer, page }) => {
  await explorer.open('method=greedy&view=matrix');
  await page.keyboard.press('ArrowRight');
  await explorer.expectStep(1);
  await explorer.settled();
  const countFrames = async () => {
    let count = 0;
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) => ++count && request(draw);
    await new Promise((wake) => setTimeout(wake, 700));
    return count;
  };
  await expect.poll(() => page.evaluate(countFrames)).toBe(0);
});

test('the specks of a large graph have the colours of their communities', async ({ explorer }) => {
  await explorer.open('graph=power&step=best');
  await explorer.picture();
  const counts = await explorer.stage.evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return [0, 1, 2].map((slot) => {
      const probe = new OffscreenCanvas(1, 1).getContext('2d');
      probe.fillStyle = getComputedStyle(canvas).getPropertyValue(`--community-${slot}`);
      probe.fillRect(0, 0, 1, 1);
      const [colour] = new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer);
      return pixels.filter((it) => it === colour).length;
    });
  });
  expect(Math.min(...counts)).toBeGreaterThan(400);
});
