import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support.js';

const SCREENS = [
  'step=60&truth=club&panel=communities',
  'method=greedy&step=20&view=module-matrix&open=q',
  'method=girvan-newman&open=1-32&source=17',
];

async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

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
      await expectNoViolations(page);
    }
  });

  test(`axe finds nothing in the ${colorScheme} theme`, async ({ explorer, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    for (const screen of SCREENS) {
      await explorer.open(screen);
      await explorer.picture();
      await expectNoViolations(page);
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
