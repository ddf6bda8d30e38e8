// Modscope without a network, from a disk, and inside another page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { expect, test } from './support.js';

function watchRequests(context) {
  const requests = [];
  context.on(
    'request',
    (it) => /^(blob|data):/.test(it.url()) || it.isNavigationRequest() || requests.push(it.url()),
  );
  return requests;
}

test('the single file runs from a disk, asks for nothing, and carries a lesson on', async ({
  explorer,
  page,
  context,
}, info) => {
  await page.goto('./#page=lessons');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'download Modscope as one file' }).click(),
  ]);
  await download.saveAs(info.outputPath('modscope.html'));
  await page.goto('about:blank');
  const requests = watchRequests(context);
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(info.outputPath('modscope.html'))}#lesson=modularity&scene=7`);
  await expect(explorer.sentence).toContainText('Q = 0.3333');
  await expect(page.locator('.scene math').first()).toBeVisible();
  await explorer.button('Share').click();
  await explorer.button('Whole lesson').click();
  writeFileSync(info.outputPath('lesson.html'), await explorer.download('Save as an offline page'));

  await page.goto(String(pathToFileURL(info.outputPath('lesson.html'))));
  await expect(page.locator('.scene h2')).toHaveText('How good is this split?');
  await explorer.choose('Labs', /^Generators/);
  await explorer.choose(/^Lab:/, /^Paint/);
  await explorer.send('drop', 'a b\nb c', 'own.txt');
  await expect(explorer.size).toContainText('3 nodes');
  await expect(page.locator('main')).toContainText('The optimum');
  expect(requests).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit the site needs no server, and a new release waits for the lecture to end', async ({
    page,
  }, info) => {
    const folder = info.outputPath('site');
    cpSync('dist', folder, { recursive: true });
    const files = sirv(info.outputPath(), { dev: true });
    const server = createServer(files).listen(0, 'localhost');
    await once(server, 'listening');
    const address = `http://localhost:${server.address().port}/site/`;
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    appendFileSync(`${folder}/index.html`, '<p id="new">');
    writeFileSync(
      `${folder}/sw.js`,
      readFileSync(`${folder}/sw.js`, 'utf8').replace(/(index\.html.,revision:.)/, '$1new'),
    );
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);
    await page.reload();
    await expect(page.locator('.sentence')).toContainText('Node 1');
    await expect(page.locator('#new')).toHaveCount(0);

    server.close();
    server.closeAllConnections();
    await page.goto(`${address}#lesson=modularity&scene=7`);
    await page.reload();
    await expect(page.locator('.scene math').first()).toBeVisible();
    await page.goto(`${address}#graph=power`);
    await expect(page.getByRole('button', { name: 'About this graph' })).toContainText('4,941');
  });
});

test('a frame shows the chosen panels, and leaves the page its scrolling and its history', async ({
  explorer,
  page,
  baseURL,
}) => {
  await explorer.open('method=greedy&step=3');
  await explorer.button('Share').click();
  await explorer.button('Embed').click();
  await explorer.button('tree').click();
  const html = await page.getByLabel('HTML of the frame').inputValue();
  await page.route(`${baseURL}course.html`, (route) =>
    route.fulfill({ contentType: 'text/html', body: `${html}<div style="height: 3000px"></div>` }),
  );
  await page.goto('./course.html');
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.position')).toHaveText(/^Step 3 /);
  await expect(frame.locator('.candidates')).toBeVisible();
  await expect(frame.locator('.masthead, .toolbar, .pseudocode, .dendrogram')).toHaveCount(0);
  const entries = await page.evaluate(() => history.length);
  await frame.locator('.candidate').last().click();
  await expect(frame.locator('.position')).toHaveText(/^Step 4 /);
  await expect(frame.getByRole('link', { name: 'Open in Modscope' })).toHaveAttribute(
    'href',
    /#graph=karate&method=greedy&choose=3:[\d-]+&step=4$/,
  );
  await frame.locator('.stage canvas').hover();
  await page.mouse.wheel(0, 200);
  await expect
    .poll(() => page.evaluate(() => [scrollY > 0, history.length]))
    .toEqual([true, entries]);
});

test('the command opens the file that it is given', async ({ page }) => {
  const server = spawn('node', [
    'bin/modscope.mjs',
    'web/gallery/data/dolphins.edges.csv',
    '--port',
    '0',
  ]);
  try {
    await page.goto(String(await once(server.stdout, 'data')).match(/http\S+/)[0]);
    await expect(page.getByRole('button', { name: 'About this graph' })).toContainText('62 nodes');
  } finally {
    server.kill();
  }
});
