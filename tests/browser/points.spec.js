import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support.js';

const TABLE = 'name,x,y,class\nZürich,0,0,p\nb,3,4,p\nc,20,0.5,q\nd,20,7,q\n';

test('a table of points opens under linkage, and its link keeps it', async ({ explorer, page }) => {
  await explorer.open();
  await explorer.pick({ 'places.csv': TABLE });
  await expect(explorer.size).toContainText('4 points · 2 coordinates');
  await expect(explorer.sentence).toContainText('Zürich and point b are nearest (5)');
  await expectAccessible(page);
  await page.reload();
  await expect(explorer.sentence).toContainText('Zürich and point b are nearest (5)');
});

test('points in a link of version 2 open whole', async ({ explorer, page }) => {
  await explorer.open(
    readFileSync(new URL('../frozen/points-link-v2.txt', import.meta.url), 'utf8').trim(),
  );
  await expect(explorer.sentence).toContainText('Point c and point d are nearest (6.50)');
  await expect(page.locator('.communities')).toContainText('Zürich');
  await expect(page.getByRole('list', { name: 'Ground truth' })).toContainText('q');
});

test('a matrix of distances is typed as an exam prints it', async ({ explorer, page }) => {
  await explorer.open('graph=eight-points&method=linkage');
  await explorer.send('paste', '  A B\nB 7\nC 6 5');
  await expect(explorer.size).toContainText('3 points · given distances');
  await expect(explorer.sentence).toContainText('Point B and point C are nearest (5)');
  await page.keyboard.press('End');
  await expect(explorer.score).toContainText('6');
});

test('a dragged point changes the run, and points are added and removed', async ({
  explorer,
  page,
}) => {
  await explorer.open('graph=eight-points&method=linkage');
  const [g, h] = [await explorer.find('g'), await explorer.find('h')];
  await explorer.drag([h.x, h.y], [g.x + 30, g.y]);
  await expect(explorer.sentence).toContainText('Point g and point h are nearest');
  await expect(page).toHaveURL(/placed=8:/);
  await page.reload();
  await expect(explorer.sentence).toContainText('Point g and point h are nearest');
  await explorer.button('Edit').click();
  await explorer.picture();
  const { x, y } = await explorer.stage.boundingBox();
  await page.mouse.click(x + 200, y + 40);
  await expect(explorer.size).toContainText('9 points');
  await explorer.button('Undo').click();
  await expect(explorer.size).toContainText('8 points');
  await page.keyboard.press('Home');
  await expect(explorer.sentence).toContainText('Point g and point h are nearest');
});

test('a drag that outruns the runs ends as its link opens', async ({ explorer, page }) => {
  await explorer.open('graph=eight-points&method=linkage&linkage=average&k=3');
  const h = await explorer.find('h');
  await page.mouse.move(h.x, h.y);
  await page.mouse.down();
  for (const [dx, dy] of [
    [-200, 0],
    [-60, -90],
    [-150, -40],
  ])
    await page.mouse.move(h.x + dx, h.y + dy, { steps: 15 });
  await page.mouse.up();
  await explorer.settled();
  const dropped = await explorer.find('h');
  expect(Math.hypot(dropped.x - h.x + 150, dropped.y - h.y + 40)).toBeLessThan(20);
  await page.mouse.move(0, 0);
  const tree = () => explorer.picture(page.locator('canvas.dendrogram'));
  const [before, sentence] = [await tree(), await explorer.sentence.textContent()];
  await page.reload();
  await expect(explorer.sentence).toHaveText(sentence);
  expect(await tree()).toBe(before);
});

test('a drag is undone by Ctrl+Z or by the preset, and a fixed point says why', async ({
  explorer,
  page,
}) => {
  await explorer.open('graph=eight-points&method=linkage');
  const h = await explorer.find('h');
  const drag = () => explorer.drag([h.x, h.y], [h.x - 40, h.y + 10]);
  await drag();
  await expect(page).toHaveURL(/placed=8:/);
  await page.keyboard.press('Control+z');
  await expect(page).not.toHaveURL(/placed/);
  await explorer.picture();
  await drag();
  await expect(page).toHaveURL(/placed=8:/);
  await explorer.choose(/^Graph:/, /^Eight points(?!.*Your work)/);
  await expect(page).not.toHaveURL(/placed/);
  await explorer.button('Standardise').click();
  await expect(page).toHaveURL(/standard/);
  await explorer.picture();
  const fixed = await explorer.find('h');
  await explorer.drag([fixed.x, fixed.y], [fixed.x - 40, fixed.y]);
  await expect(page.getByText('Turn Standardise off first')).toBeVisible();
});

test('Back overwrites no newer work, nor does going on from there', async ({ explorer, page }) => {
  const kept = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith('modscope-work:'))
        .map(([, it]) =>
          JSON.parse(it)
            .link.match(/(?<=placed=|,)\d+(?=:)/g)
            .join(),
        )
        .sort(),
    );
  const drag = async (name) => {
    await explorer.picture();
    const { x, y } = await explorer.find(name);
    await explorer.drag([x, y], [x + 12, y + 12]);
  };
  await explorer.open('graph=eight-points&method=linkage');
  await drag('d');
  await expect.poll(kept).toEqual(['4']);
  await explorer.choose(/^Graph:/, /^Dolphins/);
  await explorer.choose(/^Graph:/, /^Eight points.*Your work/);
  await expect(explorer.size).toContainText('8 points');
  await drag('h');
  await expect.poll(kept).toEqual(['4,8']);
  await page.goBack();
  await page.goBack();
  await expect(explorer.size).toContainText('8 points');
  await explorer.picture();
  expect(await kept()).toEqual(['4,8']);
  await drag('a');
  await expect.poll(kept).toEqual(['4,1', '4,8']);
});

test('points become a graph, on which any method runs', async ({ explorer, page }) => {
  await explorer.open('graph=rings&method=linkage');
  await explorer.button('Connect').click();
  await expect(explorer.sentence).toContainText('2 components');
  await explorer.button('Explore this graph').click();
  await expect(page).toHaveURL(/method=spectral/);
  await page.goBack();
  await expect(explorer.sentence).toContainText('2 components');
  await page.goForward();
  await explorer.choose(/^Method:/, /^Louvain/);
  await expect(explorer.size).toContainText('160 nodes');
  await expect(explorer.sentence).toContainText('Node 1 could join');
});

test('a toggled edge changes the spectrum', async ({ explorer, page }) => {
  await explorer.open('lab=laplacian&toggled=1-4');
  await expect(explorer.sentence).toContainText('1 eigenvalue is 0');
  for (const label of ['3', '4']) {
    const { x, y } = await explorer.find(label);
    await page.mouse.click(x, y);
  }
  await expect(explorer.sentence).toContainText('2 eigenvalues are 0');
});

test('values snap to ±1, and then xᵀLx is four times the cut', async ({ explorer }) => {
  await explorer.open('lab=smoothness');
  await explorer.button('Snap to ±1').click();
  await expect(explorer.sentence).toContainText('xᵀLx = 12');
});

test('a distance that cannot be taken names its row, and loses nothing', async ({
  explorer,
  page,
}) => {
  await explorer.open('graph=eight-points&method=linkage&step=2');
  await page.evaluate(() =>
    location.assign('#graph=eight-points&method=linkage&distance=correlation'),
  );
  await expect(explorer.notice).toContainText('Row 1 is constant');
  await explorer.expectStep(2);
});

test('the triangle opens under centroid linkage, with its coordinates on the axes', async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.choose(/Karate club/, /^Triangle/);
  await page.waitForURL(/linkage=centroid/);
  await explorer.settled();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('The tree inverts')).toBeVisible();

  await explorer.picture();
  await explorer.button('Export').click();
  const row = page
    .getByRole('listitem')
    .filter({ hasText: /^Graph/ })
    .first();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    row.getByRole('button', { name: 'SVG' }).click(),
  ]);
  const svg = readFileSync(await file.path(), 'utf8');
  const places = (text) =>
    [...svg.matchAll(new RegExp(`translate\\(([\\d.]+) ([\\d.]+)\\)[^>]*>${text}<`, 'g'))].map(
      (it) => [Number(it[1]), Number(it[2])],
    );
  // The point c is at (3, 4.6), halfway between the ticks 2 and 4 of the lower axis.
  const lowest = (text) => places(text).sort((a, b) => b[1] - a[1])[0][0];
  expect(places('c')[0][0]).toBeCloseTo((lowest(2) + lowest(4)) / 2, 0);
});

test('the first drag of a value leaves the other values', async ({ explorer, page }) => {
  await explorer.open('lab=smoothness');
  explorer.stage = page.locator('.stage canvas').last();
  await explorer.picture();
  const { x, y } = await explorer.find('1');
  await explorer.drag([x, y], [x, y + 60]);
  await expect(page).toHaveURL(/x=-0\.\d+,-0.5,0,1,-1/);
});

test('undoing a drag brings back its step and its choices', async ({ explorer, page }) => {
  for (const link of ['method=max-spacing&step=end', 'method=linkage&choose=0:2-3&step=2']) {
    await explorer.open(`graph=eight-points&${link}`);
    await explorer.settled();
    const [before, d] = [page.url(), await explorer.find('d')];
    await explorer.drag([d.x, d.y], [740, 480]);
    await expect(page).toHaveURL(/placed=4:/);
    await explorer.settled();
    await page.keyboard.press('Control+z');
    await expect(page).toHaveURL(before);
    await expect(explorer.notice).toBeHidden();
  }
});

for (const lab of ['distances', 'spacing'])
  test(`a drag is undone in the ${lab} lab`, async ({ explorer, page }) => {
    await explorer.open(`lab=${lab}&graph=eight-points`);
    const d = await explorer.find('d');
    await page.keyboard.down('Shift');
    await explorer.drag([d.x, d.y], [d.x + 40, d.y]);
    await page.keyboard.up('Shift');
    await expect(page).toHaveURL(/placed=4:/);
    await explorer.settled();
    await page.keyboard.press('Control+z');
    await expect(page).not.toHaveURL(/placed/);
  });

test('a drag ends on the stage, and with no word of a place that it passed', async ({
  explorer,
  page,
}) => {
  await explorer.open('graph=eight-points&method=linkage&distance=kl&step=3');
  const d = await explorer.find('d');
  await page.mouse.move(d.x, d.y);
  await page.mouse.down();
  await page.mouse.move(d.x, 530, { steps: 3 });
  await page.mouse.move(1, 530, { steps: 3 });
  await expect(explorer.notice).toContainText('negative');
  await page.mouse.move(1200, 200, { steps: 3 });
  await page.mouse.up();
  await expect(explorer.notice).toBeHidden();
  expect((await explorer.find('d')).x).toBeGreaterThan(760);
});

test('points are added and moved by keyboard, at exactly the typed coordinates', async ({
  explorer,
  page,
}) => {
  await explorer.open('graph=eight-points&method=linkage');
  await explorer.button('Edit').click();
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: label === 'Coordinates' }).fill(text);
    await page.keyboard.press('Enter');
  };
  await type('Or type a new point', '1e12, 0');
  await expect(explorer.notice).toContainText('too far');
  await type('Or type a new point', '(3.14159, −2)');
  await expect(explorer.size).toContainText('9 points');
  await type('Select by name', '9');
  await expect(page.locator('#coordinates')).toHaveValue('3.14159, -2');
  const before = page.url();
  await type('Coordinates', '1 1.25');
  await expect(page).not.toHaveURL(before);
  await explorer.button('Done').click();
  await page.keyboard.press('Home');
  await expect(explorer.sentence).toContainText('Point a and point 9 are nearest (0.25)');
});

test('spectral clustering of linked points finds their components', async ({ explorer }) => {
  for (const [graph, k] of [
    ['gaussians', 4],
    ['rings', 2],
    ['moons', 2],
  ]) {
    await explorer.open(`graph=${graph}&method=spectral&step=best`);
    await expect(explorer.button(/^Graph:/)).toContainText(new RegExp(graph, 'i'));
    await expect(explorer.sentence).toContainText(`ends with ${k} communities`);
  }
});

test('points with the names of those on the screen open as points', async ({ explorer }) => {
  await explorer.open('graph=eight-points&method=linkage');
  await explorer.pick({ 'few.csv': 'name,x,y,class\na,0,0,p\nb,1,0,p\nc,5,5,q\nd,6,5.5,q\n' });
  await expect(explorer.size).toContainText('4 points');
});
