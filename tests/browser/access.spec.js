import { expect, expectAccessible, test } from './support.js';

const SCREENS = [
  'step=60&truth=club&panel=communities',
  'method=greedy&step=20&view=module-matrix&open=q',
  'method=girvan-newman&open=1-32&source=17',
];

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} theme’s dialogs and panels`, async ({
    explorer,
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await explorer.open('node=3');
    const steps = [
      () => explorer.button('Export').click(),
      () => page.keyboard.press('Escape'),
      () =>
        explorer
          .send('paste', 'from,to,weight\na,b,2\nb,c,1')
          .then(() => expect(explorer.size).toContainText('3 nodes')),
      () => explorer.button('Edit').click(),
      () => explorer.button('Open a file').click(),
    ];
    for (const step of steps) {
      await step();
      await expectAccessible(page);
    }
  });

  test(`axe finds nothing in the ${colorScheme} theme`, async ({ explorer, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    for (const screen of SCREENS) {
      await explorer.open(screen);
      await explorer.picture();
      await expectAccessible(page);
    }
  });
}

test('the theme can be switched, and is remembered', async ({ explorer, page }) => {
  await explorer.open();
  const light = await explorer.picture();
  await explorer.button('Use the dark theme').click();
  await page.reload();
  await expect(explorer.button('Use the light theme')).toBeVisible();
  expect(await explorer.picture()).not.toBe(light);
});

test('? lists the keys', async ({ explorer, page }) => {
  await explorer.open();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Play or pause');
});

test('Tab reaches the dendrogram, whose cut the arrows move', async ({ explorer, page }) => {
  await explorer.open('method=girvan-newman');
  const cut = page.getByRole('slider', { name: 'Cut of the dendrogram' });
  for (let press = 0; press < 60; press++) {
    if (await cut.evaluate((it) => it === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('ArrowDown');
  await expect(explorer.score).toContainText('2 communities');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function swipe(page, locator, from, to) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    const device = await page.context().newCDPSession(page);
    const touch = (type, share) => {
      const [across, down] = from.map((it, axis) => it + share * (to[axis] - it));
      const touchPoints =
        type === 'touchEnd' ? [] : [{ x: x + across * width, y: y + down * height }];
      return device.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', 0);
    for (const share of [0.25, 0.5, 0.75, 1]) await touch('touchMove', share);
    await touch('touchEnd');
  }

  test('a finger scrubs, cuts, paints and follows a lesson', async ({ explorer, page }) => {
    const expectNoSideways = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await explorer.open('method=girvan-newman');
    await expectNoSideways();
    await swipe(page, page.getByRole('slider', { name: 'Q at each step' }), [0.3, 0.5], [1, 0.5]);
    await explorer.expectStep(78);
    await swipe(
      page,
      page.getByRole('slider', { name: 'Cut of the dendrogram' }),
      [0.5, 0.8],
      [0.5, 0],
    );
    await expect(explorer.score).toContainText('1 community');

    await explorer.open('lab=paint');
    await expectNoSideways();
    await explorer.stage.scrollIntoViewIfNeeded();
    const { x, y } = await explorer.find('1');
    await page.touchscreen.tap(x, y);
    await expect(page).toHaveURL(/paint=A/);

    await explorer.open('lesson=louvain');
    await expectNoSideways();
    await explorer.button('Show the answer').tap();
    await expect(page.locator('.answer')).toContainText('Node 12');
  });
});
