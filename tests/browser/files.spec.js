import { expect, test } from './support.js';

const TRIANGLES = 'from,to\n<b>x</b>,=1+1\n=1+1,東京\n東京,<b>x</b>\n東京,007\n007,e\ne,f\nf,007\n';
const ring = (count) =>
  Array.from(
    { length: count },
    (_, it) => `${it} ${(it * 7919 + 1) % count}\n${it} ${(it + 1) % count}`,
  ).join('\n');

test('a picked file runs, stays text, and survives a reload', async ({ explorer, page }) => {
  await explorer.open('panel=communities');
  await explorer.button('Open a file').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(TRIANGLES) });
  await expect(explorer.size).toContainText('6 nodes · 7 edges');
  await page.keyboard.press('End');
  await expect(page).toHaveURL(/step=\d/);
  await page.reload();
  await expect(explorer.score).toContainText('0.3571');
  await expect(page.locator('.communities')).toContainText('<b>x</b>, =1+1, 東京');
});

test('a graph can be dropped or pasted', async ({ explorer }) => {
  await explorer.open();
  await explorer.send('drop', 'a b 2\nb c 1', 'two.txt');
  await expect(explorer.size).toContainText('3 nodes · 2 edges · weighted');
  await explorer.send('paste', TRIANGLES);
  await expect(explorer.size).toContainText('6 nodes');
});

test('a bad file names its line, offers a way on, and loses nothing', async ({
  explorer,
  page,
}) => {
  await explorer.open('step=5');
  await explorer.send('drop', 'a b 1\nb c -2\nc d 1', 'signed.txt');
  await expect(page.getByRole('alert')).toContainText('Line 2: The weight -2 is negative');
  await explorer.expectStep(5);
  await explorer.button('Drop them').click();
  await expect(explorer.size).toContainText('4 nodes · 2 edges');
});

test('a graph too large for the method and for a link still opens, and reloads', async ({
  explorer,
  page,
}) => {
  await explorer.open('method=girvan-newman');
  await explorer.send('drop', ring(11_000), 'large.txt');
  await expect(explorer.size).toContainText('11,000 nodes');
  await expect(explorer.notice).toContainText('Switched to Louvain');
  await page.reload();
  await expect(explorer.size).toContainText('11,000 nodes');
});

test('a graph with no edges says that Q is undefined', async ({ explorer }) => {
  await explorer.open();
  await explorer.send('drop', 'graph [ node [ id 1 ] node [ id 2 ] ]', 'bare.gml');
  await expect(explorer.score).toContainText('undefined');
  await expect(explorer.sentence).toContainText('no edges');
});
