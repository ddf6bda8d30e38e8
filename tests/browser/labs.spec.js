import { labs } from '../../web/state/labs.ts';
import { expect, expectAccessible, test } from './support.js';

const OPTIMUM = 'AAAACCCABBCAAABBCABABABDDDBDDBBDBB';
const TWO_TRIANGLES = 'a b\nb c\nc a\nc d\nd e\ne f\nf d';

for (const lab of Object.keys(labs)) {
  test(`the ${lab} lab is accessible, exports its pictures, and survives a graph with no edges`, async ({
    explorer,
    page,
  }) => {
    await page.emulateMedia({
      reducedMotion: 'reduce',
      colorScheme: lab.length % 2 ? 'dark' : 'light',
    });
    await explorer.open(`lab=${lab}${lab === 'benchmark' ? '&runs=1' : ''}`);
    await expect(explorer.sentence).not.toContainText(/NaN|undefined|Working/);
    await expectAccessible(page);
    await explorer.button('Export').click();
    const name = await explorer
      .button(/as SVG$/)
      .first()
      .getAttribute('aria-label');
    expect(String(await explorer.download(name))).toMatch(/^<svg(?![\s\S]*NaN)[\s\S]*<path/);
    await page.keyboard.press('Escape');
    if (!labs[lab].uses.includes('graph')) return;
    await explorer.open(`lab=${lab}&graph=erdos-renyi,nodes:3,degree:0`);
    await expect(explorer.size).toContainText('0 edges');
    await expect(page.locator('main')).not.toContainText(/NaN|Infinity/);
  });
}

test('painting by click, lasso and keyboard moves Q, and can be undone', async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.button('Paint').click();
  await expect(page.locator('.target')).toContainText('The optimum: 0.419790 proved');
  const box = await explorer.stage.boundingBox();
  await page.mouse.move(box.x + 3, box.y + 3);
  await page.mouse.down();
  for (const [x, y] of [
    [box.width - 3, 3],
    [box.width - 3, box.height - 3],
    [3, box.height - 3],
  ])
    await page.mouse.move(box.x + x, box.y + y, { steps: 3 });
  await page.mouse.up();
  await expect(explorer.sentence).toContainText(
    '100.0% of the edges are inside, and chance would give 100.0%: Q = 0.0000',
  );
  await explorer.button('B').first().click();
  await page.mouse.click(box.x + box.width / 2, box.y + 5);
  for (const key of ['ArrowRight', ...[...OPTIMUM].map((it) => String(it.charCodeAt(0) - 64))])
    await page.keyboard.press(key);
  await expect(explorer.sentence).toContainText('Q = 0.4198');
  expect(page.url()).toContain(`paint=${OPTIMUM}`);
  await page.keyboard.press('Control+z');
  await expect(page).toHaveURL(new RegExp(`paint=${OPTIMUM.slice(0, -1)}A`));
  const { x, y } = await explorer.find('34');
  await page.mouse.click(x, y);
  await expect(page).toHaveURL(new RegExp(`paint=${OPTIMUM}`));
});

test('Louvain starts from a painting, and Back returns to it', async ({ explorer, page }) => {
  await explorer.open('lab=paint');
  await explorer.choose('Fill with', 'Greedy');
  await expect(explorer.sentence).toContainText('Q = 0.3807');
  await explorer.button('Start Louvain from here').click();
  await expect(explorer.score).toContainText('0.3807');
  await explorer.expectStep(0);
  await page.keyboard.press('End');
  await expect(explorer.sentence).toContainText('Louvain ends with');
  await page.goBack();
  await expect(explorer.sentence).toContainText('Q = 0.3807');
});

test('a proof can be stopped, and is then not called one', async ({ explorer, page }) => {
  await explorer.open('lab=paint&graph=erdos-renyi,nodes:150,degree:8');
  await explorer.button('Stop').click();
  await expect(explorer.button('Stop')).toBeHidden();
  await expect(page.locator('.target')).toContainText(
    /Best found: 0\.3\d+ (not proved|none is above)/,
  );
});

test('stubs are cut and joined by PageDown, and the mean nears its expectation', async ({
  explorer,
  page,
}) => {
  await explorer.open('lab=configuration');
  await page.keyboard.press('PageDown');
  await expect(explorer.sentence).toContainText('156 stubs');
  await page.keyboard.press('PageDown');
  await expect(explorer.sentence).toContainText('Draw 1 has');
  await explorer.button('1,000 draws').click();
  await expect(explorer.sentence).toContainText(/Draw 1,000 .* mean so far is 1\.[678]/);
});

test('the ring’s verdict turns at 22 cliques', async ({ explorer, page }) => {
  await explorer.open('lab=resolution&cliques=21');
  for (const verdict of ['keeps each clique apart', 'it is a tie: Q = 0.8636', 'prefers pairs']) {
    await expect(explorer.sentence).toContainText(verdict);
    await page.keyboard.press('PageDown');
  }
});

test('a bar of the seeds’ histogram replays its run', async ({ explorer, page }) => {
  await explorer.open('lab=seeds');
  await page.getByRole('img', { name: 'Q of the seeds' }).focus();
  await page.keyboard.press('ArrowRight');
  const [, q, seed] = (await page.locator('.plot .status').first().textContent()).match(
    /(\S+)\. Click to replay seed (\d+)/,
  );
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`#graph=karate&seed=${seed}`));
  await expect(explorer.button('Pause')).toBeVisible();
  await page.keyboard.press('End');
  await expect(explorer.score).toContainText(q);
});

test('impossible options get their reason, and the sliders stay', async ({ explorer, page }) => {
  await explorer.open('lab=generators&make=sbm,nodes:20,groups:5');
  await expect(page.getByRole('alert')).toContainText('only 30 pairs');
  await page.getByRole('spinbutton', { name: 'Nodes' }).fill('100');
  await page.keyboard.press('Enter');
  await expect(explorer.sentence).toContainText('The 5 planted groups');
  await explorer.button('Explore this graph').click();
  await expect(page).toHaveURL(/#graph=sbm,nodes:100,groups:5&truth=planted$/);
  await expect(explorer.size).toContainText('100 nodes');
});

test('a cell of the contingency table lights its nodes', async ({ explorer, page }) => {
  await explorer.open('lab=compare&a=truth:club&b=truth:faction');
  await expect(explorer.sentence).toContainText('ARI = 0.882');
  const before = await explorer.picture();
  await page
    .getByRole('region', { name: 'Contingency table' })
    .getByRole('button', { name: '1 0', exact: true })
    .click();
  expect(await explorer.picture()).not.toBe(before);
});

test('a table can be typed, and a slip in it is named', async ({ explorer, page }) => {
  await explorer.open('lab=compare&input=table');
  await expect(explorer.sentence).toContainText('ARI = 0.713');
  await page.getByRole('textbox').fill('6 4 0\n0 x');
  await expect(page.getByRole('alert')).toContainText('“x” is no count');
  await page.getByRole('textbox').fill('[[6, 2, 2], [0, 10, 0], [0, 0, 10]]');
  await expect(explorer.sentence).toContainText('ARI = 0.644');
  await explorer.button('Typed covers').click();
  await expect(explorer.sentence).toContainText('ARI 0.490, omega 0.194 and overlapping NMI 0.579');
});

test('a partition from a file can be compared, and its names stay text', async ({
  explorer,
  page,
}) => {
  await explorer.open('lab=compare');
  await explorer.pick({
    'edges.txt': TWO_TRIANGLES,
    'nodes.csv': 'id,side\na,<b>x</b>\nb,<b>x</b>\nc,<b>x</b>\nd,y\ne,y\nf,y',
  });
  await expect(explorer.sentence).toContainText('ARI = 1.000');
  await expect(page.getByRole('columnheader', { name: '<b>x</b>' })).toBeVisible();
});

test('the benchmark can be stopped, goes on, and exports its runs', async ({ explorer, page }) => {
  await page.goto('./#lab=benchmark&make=lfr,nodes:600&runs=1');
  await expect(explorer.sentence).toContainText(/keeps? ARI above/);
  await explorer.button('Stop').click();
  await expect(explorer.button('Go on')).toBeVisible();
  await explorer.button('Girvan–Newman').click();
  await expect(page.locator('.series')).toContainText('Finished');
  await explorer.button('Export').click();
  const rows = String(await explorer.download('Runs as CSV'))
    .trim()
    .split('\r\n');
  expect(rows[0]).toContain('method,seed,requested_mixing,mixing');
  expect(rows).toHaveLength(1 + 5 * 9);
});

test('a lab shows nothing of one graph under the name of another', async ({ explorer, page }) => {
  await explorer.open('lab=roles&method=girvan-newman');
  await expect(explorer.sentence).toContainText('stands out');
  await explorer.choose(/^Graph:/, 'Power grid');
  await expect(explorer.size).toContainText('4,941');
  await expect(explorer.sentence).toHaveText('Working it out…');
  await expect(page.locator('.stage')).toHaveCount(0);
});

test('a verdict on Q follows p, and a γ from elsewhere shows and can be reset', async ({
  explorer,
}) => {
  await explorer.open('lab=significance&draws=5');
  await expect(explorer.sentence).toContainText('It takes 99 rewirings');
  await explorer.open('lab=significance&draws=99');
  await expect(explorer.sentence).toContainText('With p ≤ 0.01, the degrees alone do not');
  await explorer.open('lab=seeds&resolution=3');
  await explorer.button('γ = 3').click();
  await expect(explorer.sentence).toContainText('to 0.4198');
});

test('random labels refuse classes for which the adjusted measures are 0/0', async ({
  explorer,
  page,
}) => {
  await explorer.open('lab=chance&items=10&classes=10');
  await expect(page.getByRole('alert')).toContainText('at least 2 items in each');
});
