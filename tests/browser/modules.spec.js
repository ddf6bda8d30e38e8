import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support.js';

const ARCS = readFileSync(new URL('../frozen/arcs-link-v3.txt', import.meta.url), 'utf8').trim();

for (const [link, sentence, opened] of [
  ['method=leiden&graph=broken-bridge&step=27', 'Node 11 joins 2’s part', 'Belonging to a part'],
  ['method=infomap', 'shortens the code most', 'So it saves +0.0554 bits'],
  ['method=walktrap', 'Node 6 and node 7 merge', 'A merge costs'],
  ['method=top-leaders&k=2&step=3', 'Node 3 follows node 1', 'within reach of both'],
  ['method=link-clustering', 'The edges 1–4 and 1–8', '0.7143'],
  ['method=local&step=6', 'Node 12 comes next', '0.8824'],
])
  test(`${link} explains its step, opens its number and takes another choice`, async ({
    explorer,
    page,
  }) => {
    await explorer.open(link);
    await expect(explorer.sentence).toContainText(sentence);
    await expectAccessible(page);
    await page.locator('.candidates .value button').first().click();
    await expect(explorer.opened).toContainText(opened);
    await page.keyboard.press('Escape');
    await page.locator('.candidates .candidate').nth(1).click();
    await expect(page).toHaveURL(/choose=/);
    await page.keyboard.press('ArrowLeft');
    await expect(explorer.sentence).toContainText('your choice');
  });

test('a click makes a node the seed, which stays behind with its graph', async ({
  explorer,
  page,
}) => {
  await explorer.open('method=local&step=best');
  const { x, y } = await explorer.find('6');
  await page.mouse.click(x, y);
  await expect(explorer.sentence).toContainText('These 5 nodes are a community');
  await expect(page).toHaveURL(/seed=6/);
  await explorer.choose(/^Graph:/, /^Five nodes/);
  await expect(explorer.sentence).toContainText('A walker starts at node 1');
});

test('the walker writes its hops, and rests with the view', async ({ explorer, page }) => {
  await explorer.open('method=infomap&step=end');
  const before = await explorer.picture();
  for (let hop = 0; hop < 3; hop++) await explorer.button('One hop').click();
  await expect(page.locator('.codes')).toContainText('in 3 hops');
  expect(await explorer.picture()).not.toBe(before);
  await explorer.button('Reset').click();
  expect(await explorer.picture()).toBe(before);
});

test('centralities are sorted and stepped', async ({ explorer, page }) => {
  await explorer.open('lab=centrality');
  await expect(explorer.sentence).toContainText('Node 34 leads, with 17');
  await explorer.button('Betweenness').click();
  await expect(page.locator('.ranking tbody tr').first()).toContainText('231.1');
  await expectAccessible(page);
  await explorer.button('PageRank').click();
  await expect(explorer.sentence).toContainText('It settles');
  await page.keyboard.press('ArrowRight');
  await expect(explorer.sentence).toContainText('Every node starts with the same score');
});

test('arcs in a link of version 3 open whole, and outlast an edit', async ({ explorer, page }) => {
  await explorer.open(ARCS);
  await expect(explorer.sentence).toContainText('Node a leads, with 4');
  await explorer.button('Explorer').click();
  await explorer.button('Edit').click();
  await page.getByRole('textbox', { name: /edges/i }).fill('d-a:2');
  await page.keyboard.press('Enter');
  await expect(explorer.size).toContainText('4 nodes');
  await explorer.choose('Labs', /^Centrality/);
  await explorer.button('In').click();
  await page.reload();
  await expect(explorer.sentence).toContainText('Node a leads, with 6');
});

test('a set is lassoed or typed, and scored', async ({ explorer, page }) => {
  await explorer.open('lab=scores');
  await expect(page.getByRole('region', { name: 'Working' })).toContainText('0.1765');
  await expectAccessible(page);
  const { x, y } = await explorer.find('6');
  await page.mouse.click(x, y);
  await expect(explorer.sentence).toContainText('6 nodes, the edges are 8 inside, 4 across');
  await page.getByRole('textbox', { name: 'Members' }).fill('11 12');
  await page.keyboard.press('Enter');
  await expect(explorer.sentence).toContainText('2 nodes, the edges are 1 inside, 3 across');
});

test('a module opens, closes, and becomes a graph of its own', async ({ explorer, page }) => {
  await explorer.open('lab=hierarchy&graph=brain~side&seed=225');
  const module = explorer.button(/^B\s*\d+% SomMot/);
  await module.click();
  await expect(explorer.sentence).toContainText('7 modules, which open into 9');
  await expectAccessible(page);
  await module.click();
  await expect(explorer.sentence).toContainText('finds 7 modules.');
  await page.getByTitle('Explore B as').click();
  await expect(explorer.size).toContainText('67 nodes');
});

test('all methods stand side by side, and lead into the explorer', async ({ explorer, page }) => {
  await explorer.open('lab=methods');
  await expect(explorer.sentence).toContainText('Leiden and Spectral (0.420)');
  await expect(page.locator('.thumbnails canvas')).toHaveCount(12);
  await expect(page.getByRole('row', { name: /Infomap/ })).toContainText('0.402');
  await expectAccessible(page);
  await explorer.button('Walktrap').click();
  await expect(explorer.score).toContainText('0.3532');
});
