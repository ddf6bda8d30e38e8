import { expect, test } from './support.js';

test('a graph is drawn from nothing, and the run follows each stroke', async ({
  explorer,
  page,
}) => {
  const [a, b, c, d] = [
    [200, 250],
    [300, 180],
    [310, 330],
    [480, 300],
  ];
  await explorer.open();
  await explorer.choose(/^Graph:/, 'Draw a new graph');
  await expect(explorer.sentence).toContainText('no nodes yet');
  await page.mouse.click(...a);
  await expect(explorer.size).toContainText('1 node ·');
  for (const [index, stroke] of [
    [a, b],
    [b, c],
    [c, a],
    [c, d],
  ].entries()) {
    await explorer.drag(...stroke);
    await expect(explorer.size).toContainText(`· ${index + 1} edge`);
  }
  await page.getByLabel(/^Or type edges/).fill('4-5-6-4');
  await page.keyboard.press('Enter');
  await expect(explorer.score).toHaveText(/0\.3571\s*2 communities/);

  await page.mouse.click(250, 215);
  await page.getByLabel('Weight of 1–2').fill('3');
  await page.keyboard.press('Enter');
  await expect(explorer.size).toContainText('· weighted');
  await page.mouse.click(...a);
  await page.getByLabel('Name of the node').fill('<i>Zürich</i>');
  await page.keyboard.press('Enter');
  await explorer.button('Done').click();
  await explorer.button('Communities').click();
  await expect(page.locator('.communities')).toContainText('<i>Zürich</i>, 2');
});

test('edits of a gallery graph can be undone and redone, by keyboard alone', async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await page.keyboard.press('e');
  await page.getByLabel('Select by name').fill('34');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Delete');
  await expect(explorer.size).toContainText('33 nodes · 61 edges');
  await page.keyboard.press('Control+z');
  await expect(explorer.size).toContainText('34 nodes · 78 edges');
  await page.keyboard.press('Control+Shift+z');
  await expect(explorer.size).toContainText('33 nodes');
  await explorer.size.click();
  await expect(page.locator(':popover-open')).toContainText('Zachary 1977');
});

test('a node is found by name, and inspected', async ({ explorer, page }) => {
  await explorer.open('graph=lesmis&step=best');
  await page.keyboard.press('/');
  await page.getByLabel('Name of a node').fill('valj');
  await page.keyboard.press('Enter');
  const panel = page.getByRole('region', { name: 'Node', exact: true });
  await expect(panel).toContainText('36 neighbours');
  await panel.getByRole('button', { name: /^Cosette/ }).click();
  await expect(panel.getByRole('heading', { level: 3 })).toHaveText('Cosette');
});
