import { expect, test } from './support.js';

test('Q opens into one term a community', async ({ explorer }) => {
  await explorer.open('method=greedy&step=best');
  await explorer.score.getByRole('button', { name: '0.3807' }).click();
  await expect(explorer.opened.locator('tbody tr')).toHaveCount(3);
  await expect(explorer.opened).toContainText('Q = 193/507 ≈ 0.3807');
});

test('a gain opens into its formula, whose terms light the stage', async ({ explorer }) => {
  await explorer.open('step=1');
  await explorer.sentence.getByRole('button', { name: '+0.0113' }).click();
  await expect(explorer.opened).toContainText('1/78 − 9 · 2/2 · 78² = 23/2028 ≈ 0.0113');
  const plain = await explorer.picture();
  await explorer.opened.getByRole('button', { name: '9', exact: true }).hover();
  await expect.poll(() => explorer.picture()).not.toBe(plain);
});

test('betweenness opens down to one source', async ({ explorer, page }) => {
  await explorer.open('method=girvan-newman');
  await explorer.sentence.getByRole('button', { name: '71.39' }).click();
  await expect(explorer.opened).toContainText('142.7857/2 ≈ 71.39');
  await explorer.opened.getByRole('button', { name: '17: 6.38' }).click();
  await expect(explorer.button('to 34: 2 of 8')).toBeVisible();
  await expect(page).toHaveURL(/open=1-32&source=17/);
  await page.keyboard.press('Escape');
  await expect(explorer.opened).toBeHidden();
});

test('another candidate starts another future, beside the first', async ({ explorer, page }) => {
  await explorer.open('method=girvan-newman&step=9');
  await page.locator('.candidates').getByRole('button', { name: '3–14' }).click();
  await expect(explorer.sentence).toContainText('Edge 3–8 has the highest');
  await expect(page).toHaveURL(/choose=9:3-14&step=10/);
  await expect(
    page.getByRole('slider', { name: /beside the run without your choices/ }),
  ).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(explorer.sentence).toContainText('by your choice');
  await explorer.button(/^Undo your choice/).click();
  await expect(explorer.sentence).toContainText('Edges 3–8 and 3–14 tie');
});

test('Girvan–Newman can run without recomputation', async ({ explorer, page }) => {
  await explorer.open('method=girvan-newman');
  await explorer.choose('Options', 'Only once');
  await page.keyboard.press('ArrowRight');
  await expect(explorer.sentence).toContainText('1–6 and 1–7 tied at the start');
  await expect(
    page.getByRole('slider', { name: /beside the run with recomputation/ }),
  ).toBeVisible();
});

test('the matrices, the modules and the table are linked with the stage', async ({
  explorer,
  page,
}) => {
  await explorer.open('method=greedy&step=best&panel=communities');
  await expect(page.locator('.communities tbody tr').first()).toContainText(
    '1, 5, 6, 7, 11, 12, 17, 20',
  );
  for (const view of ['Matrix', 'Matrix E', 'Modules']) {
    await explorer.button(view).click();
    const other = page.locator('.pictures canvas').nth(1);
    const before = [await explorer.picture(), await explorer.picture(other)];
    await page.locator('.communities tbody tr').first().hover();
    await expect.poll(() => explorer.picture()).not.toBe(before[0]);
    expect(await explorer.picture(other)).not.toBe(before[1]);
  }
  await explorer.button('Matrix E').click();
  await page.locator('.matrix').hover();
  await expect(page.locator('.communities .lit')).toHaveCount(1);
});

test('the ground truth and the credits can be revealed', async ({ explorer, page }) => {
  await explorer.open();
  await explorer.choose('Ground truth', /^Club/);
  await expect(page.getByRole('list', { name: 'Ground truth' })).toHaveText(
    'Mr. HiOfficerThis split has Q = 0.3582',
  );
  await explorer.size.click();
  await expect(page.locator(':popover-open')).toContainText('Zachary 1977');
});

test('nodes drag, the camera pans and zooms, and the link keeps a dragged node', async ({
  explorer,
  page,
}) => {
  await explorer.open();
  const from = await explorer.find('17');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 20, from.y - 96, { steps: 4 });
  await page.mouse.up();
  await expect(page).toHaveURL(/moved=17:/);
  await page.reload();
  const moved = await explorer.find('17');
  expect(from.y - moved.y).toBeGreaterThan(80);

  await page.mouse.move(30, 480);
  await page.mouse.down();
  await page.mouse.move(150, 480, { steps: 4 });
  await page.mouse.up();
  expect((await explorer.find('17')).x - moved.x).toBeGreaterThan(100);
  const panned = await explorer.picture();
  await page.mouse.wheel(0, -300);
  await expect.poll(() => explorer.picture()).not.toBe(panned);
  await explorer.button('Fit the graph').click();
  expect(await explorer.find('17')).toEqual(moved);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the panels stack, and a tap pins a node', async ({ explorer, page }) => {
    await explorer.open();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const { x, y } = await explorer.find('34');
    await explorer.button('Step forward').tap();
    await explorer.expectStep(1);
    await page.touchscreen.tap(x, y);
    await expect(page.locator('.status')).toContainText('34 · degree 17');
  });
});

test('a what-if keeps the letters, and a resting mouse points at nothing', async ({
  explorer,
  page,
}) => {
  await explorer.open('step=2');
  const before = await explorer.picture();
  await page.locator('.candidates .candidate').nth(1).dblclick();
  await expect(page).toHaveURL(/choose=2:[\d-]+&step=3$/);
  await page.keyboard.press('PageDown');
  await explorer.expectStep(4);
  const resting = await explorer.picture();
  await page.mouse.move(400, 20);
  expect(await explorer.picture()).toBe(resting);
  await explorer.button(/^Undo your choice/).click();
  await expect.poll(() => explorer.picture()).toBe(before);
});
