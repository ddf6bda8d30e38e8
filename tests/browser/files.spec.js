import { gzipSync } from 'node:zlib';
import { expect, test } from './support.js';

const TRIANGLES = 'from,to\n<b>x</b>,=1+1\n=1+1,東京\n東京,<b>x</b>\n東京,007\n007,e\ne,f\nf,007\n';
const ring = (count) =>
  Array.from(
    { length: count },
    (_, it) => `${it} ${(it * 7919 + 1) % count}\n${it} ${(it + 1) % count}`,
  ).join('\n');

test('a picked file runs, stays text, and survives a reload', async ({ explorer, page }) => {
  await explorer.open('panel=communities');
  await explorer.pick({ 'mine.csv': TRIANGLES });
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

test('the report changes the columns and the weight, and the stage follows', async ({
  explorer,
}) => {
  await explorer.open();
  await explorer.pick({
    'calls.csv.gz': gzipSync('day,caller,callee,minutes\nmon,a,b,5\nmon,b,c,1\ntue,c,d,2'),
  });
  await explorer.button('Join “day” and “caller”').click();
  await expect(explorer.size).toContainText('5 nodes · 3 edges');
  await explorer.report.getByLabel(/^From/).selectOption('callee');
  await expect(explorer.size).toContainText('4 nodes · 3 edges · unweighted');
  await explorer.report.getByLabel(/^Weight/).selectOption('minutes');
  await expect(explorer.size).toContainText('4 nodes · 3 edges · weighted');
});

test('a correlation matrix is thinned', async ({ explorer, page }) => {
  await explorer.open();
  await explorer.send('paste', '1 0.9 0.2 -0.1\n0.9 1 0.5 0.3\n0.2 0.5 1 0.4\n-0.1 0.3 0.4 1');
  await explorer.button('Drop them').click();
  await explorer.report.getByLabel('Keep weights from').fill('0.35');
  await page.keyboard.press('Enter');
  await expect(explorer.report).toContainText('Thinning kept 3 of 5 edges');
  await expect(explorer.size).toContainText('4 nodes · 3 edges');
});

test('a second table brings a ground truth, alone or with its graph', async ({
  explorer,
  page,
}) => {
  const table = 'id,side\n<b>x</b>,in\n=1+1,in\n東京,in\n007,out\ne,out\nf,out';
  const truth = page.getByRole('list', { name: 'Ground truth' });
  await explorer.open();
  await explorer.pick({
    'a.csv': table.replace('id', 'name') + '\n'.repeat(99),
    'b.csv': TRIANGLES,
  });
  await expect(truth).toContainText('This split has Q = 0.3571');
  await explorer.send('drop', 'node,colour\ne,red\nf,red\n007,red\n東京,blue', 'colours.csv');
  await expect(explorer.report).toContainText('Found 4 of 6 nodes');
  await expect(truth).toContainText('red');
});

test('a large file shows progress, and can be cancelled', async ({ explorer, page }) => {
  await explorer.open('step=3');
  await explorer.pick({ 'huge.txt': ring(500_000) });
  await expect(explorer.report.getByRole('progressbar')).toBeVisible();
  await explorer.button('Cancel').click();
  await page.keyboard.press('ArrowRight');
  await explorer.expectStep(4);
  await expect(explorer.size).toContainText('34 nodes');
});

test('#url= opens a course’s file, and names the cause where it cannot', async ({
  explorer,
  page,
  context,
}) => {
  await context.route('**/week1.csv', (route) => route.fulfill({ body: TRIANGLES }));
  await context.route('**/signed.csv', (route) => route.fulfill({ body: 'a,b,1\nb,c,-1' }));
  await explorer.open('url=week1.csv&method=greedy&step=best');
  await expect(explorer.score).toContainText('0.3571');
  await expect(page).toHaveURL(/#url=week1.csv&method=greedy&step=4$/);
  await page.goto('./#url=gone.csv');
  await expect(page.getByRole('alert')).toContainText('answered 404');
  await page.goto('./#url=javascript:alert(1)');
  await expect(page.getByRole('alert')).toContainText('url must be a web address');
  await expect(explorer.size).toContainText('6 nodes');
  await page.goto('./#url=signed.csv');
  await explorer.button('Take absolute values').click();
  await expect(explorer.size).toContainText('3 nodes · 2 edges');
});

test('pictures have a legend, and labels stay text in them', async ({ explorer }) => {
  await explorer.open();
  await explorer.send('paste', TRIANGLES);
  await expect(explorer.size).toContainText('6 nodes');
  await explorer.button('Go to the end').click();
  await expect(explorer.score).toContainText('2 communities');
  await explorer.button('Export').click();
  const svg = String(await explorer.download('Graph as SVG'));
  for (const text of ['&lt;b&gt;x&lt;/b&gt;', '=1+1', '007', '東京', 'A: 3 nodes'])
    expect(svg).toContain(`>${text}</text>`);
  expect(String(await explorer.download('Dendrogram as PNG')).slice(1, 4)).toBe('PNG');
  expect(String(await explorer.download('Membership as CSV'))).toContain(`"'=1+1",`);
  await expect(explorer.page.getByLabel('Python code')).toHaveValue(/Modscope: 0.357142857143/);
});

test('a view that is not on the screen can be exported too', async ({ explorer, page }) => {
  await explorer.open('step=best');
  await explorer.button('Export').click();
  expect(String(await explorer.download('Modules as SVG'))).toContain('A: ');
  expect(String(await explorer.download('Communities as SVG'))).toContain('Q term');
  expect(String(await explorer.download('Dendrogram as SVG'))).toContain('k = 4');
  expect(page.url()).not.toMatch(/view|panel/);
});

test('a graph that comes with its table can still be read in another way', async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.pick({
    'edges.csv': 'Author A,Author B,Papers\nAda,Ben,5\nBen,Cy,1\nCy,Dee,5',
    'staff.csv': 'Name,Room\nAda,x\nBen,x\nCy,y\nDee,y',
  });
  const truth = page.getByRole('list', { name: 'Ground truth' });
  await expect(truth).toContainText('Q = 0.1667');
  await explorer.button(/^Weigh by/).click();
  await expect(truth).toContainText('Q = 0.4091');
});
