// What users stored must open in every later release. The frozen samples are never rewritten.
import { readFileSync } from 'node:fs';
import { expect, test } from './support.js';

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), 'utf8').trim();

async function expectFrozenWork(explorer) {
  const { page } = explorer;
  await expect(explorer.size).toContainText('7 nodes · 8 edges · weighted');
  await explorer.expectStep(3);
  await expect(explorer.score).toContainText('Q at γ = 1.5');
  await expect(explorer.button('Undo your choice at step 1')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Ground truth' })).toContainText('left');
  await expect(page.locator('.communities')).toContainText('Zürich');
  await expect(page).toHaveURL(/moved=2:1.5:-2/);
}

test('a link of version 1 opens whole', async ({ explorer }) => {
  await explorer.open(frozen('link-v1.txt'));
  await expectFrozenWork(explorer);
});

test('a saved file of version 1 opens whole, and saves to the same', async ({ explorer }) => {
  await explorer.open();
  await explorer.send('drop', frozen('saved-v1.modscope'), 'class.modscope');
  await expectFrozenWork(explorer);
  await explorer.button('Share').click();
  const saved = await explorer.download('Save as a file');
  await explorer.choose(/^Graph:/, /^Dolphins/);
  await explorer.pick({ 'again.modscope': saved });
  await expectFrozenWork(explorer);
});

test('work kept by version 1 opens whole, with its graph in the browser', async ({
  explorer,
  page,
}) => {
  await explorer.open();
  const store = async ([work, { graph }]) => {
    localStorage.setItem('modscope-work:frozen', work);
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
    await new Promise((done) => opening.addEventListener('success', done));
    const transaction = opening.result.transaction('keyval', 'readwrite');
    transaction
      .objectStore('keyval')
      .put({ ...graph, ends: Uint32Array.from(graph.ends) }, 'stored:0123456789abcdef0123');
    await new Promise((done) => transaction.addEventListener('complete', done));
  };
  await page.evaluate(store, [frozen('work-v1.json'), JSON.parse(frozen('saved-v1.modscope'))]);
  await page.reload();
  await explorer.button(/^Go on with/).click();
  await expectFrozenWork(explorer);
});

test('work outlives its tab, and a link to the same graph does not overwrite it', async ({
  explorer,
  page,
  context,
}) => {
  await explorer.open(frozen('link-v1.txt'));
  await expectFrozenWork(explorer);
  await page.goto(`./#${frozen('link-v1.txt').split('&')[0]}`);
  await explorer.expectStep(0);
  const tab = new explorer.constructor(await context.newPage());
  await page.close();
  await tab.open();
  await tab.button('Open a file').click();
  await expect(tab.page.locator('.works li')).toHaveCount(2);
  await tab.page.locator('.works .work').last().click();
  await expectFrozenWork(tab);
});

test('a large graph that storage refuses stays open, with a warning', async ({
  explorer,
  page,
}) => {
  await page.route('**/worker-*.js', async (route) => {
    const refuse =
      "IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); };";
    const body = refuse + (await (await route.fetch()).text());
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await explorer.open();
  const name = (it) => Math.sin(it).toString(36);
  const ring = Array.from({ length: 8_000 }, (_, it) => `n${name(it)} n${name((it + 1) % 8_000)}`);
  await explorer.send('drop', ring.join('\n'), 'ring.txt');
  await expect(explorer.notice).toContainText('Use Share to save it as a file');
  await explorer.choose(/^Graph:/, /^Dolphins/);
  await expect(explorer.size).toContainText('62 nodes');
  await page.goBack();
  await expect(explorer.size).toContainText('8,000 nodes');
});

test('blocked storage is reported', async ({ explorer, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await explorer.open('method=greedy&choose=0:1-2');
  await expect(explorer.notice).toContainText('not keeping your work');
});

for (const [text, cause] of [
  ['{"format":"modscope","version":2}', 'newer release'],
  ['{"format":"modscope","version":1,"link":"","graph":{"version":1,"ids":["a"', 'damaged'],
]) {
  test(`a saved file that is ${cause} loses nothing`, async ({ explorer, page }) => {
    await explorer.open('step=5');
    await explorer.send('drop', text, 'class.modscope');
    await expect(page.getByRole('alert')).toContainText(cause);
    await explorer.expectStep(5);
  });
}

test('a link too long to be ours is refused before it is inflated', async ({ explorer }) => {
  await explorer.open(`graph=data:${'A'.repeat(100_000)}`);
  await expect(explorer.notice).toContainText('longer than any that Modscope writes');
});
