import { expect, test } from './support.js';

for (const [fragment, cause] of [
  ['graph=karat', 'no graph “karat”. Use one of: karate'],
  ['method=luvain', 'no method “luvain”'],
  ['graph=data:AAAA', 'damaged'],
  ['graph=stored:0123', 'this browser does not have it'],
]) {
  test(`the link #${fragment} is named as bad, and the work stays`, async ({ explorer, page }) => {
    await explorer.open('graph=dolphins&method=greedy&step=7');
    await page.goto(`./#${fragment}`);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page).toHaveURL(/#graph=dolphins&method=greedy&step=7$/);
    await page.keyboard.press('ArrowRight');
    await explorer.expectStep(8);
  });
}

test('a bad first link still opens the karate club', async ({ explorer }) => {
  await explorer.open('graph=nothing');
  await expect(explorer.notice).toContainText('no graph “nothing”');
  await expect(explorer.size).toContainText('34 nodes');
});

test('the parts of a link that do not apply are reported', async ({ explorer }) => {
  await explorer.open('method=girvan-newman&choose=0:1-34&step=500');
  await expect(explorer.notice).toContainText('1-34 at step 0');
  await expect(explorer.notice).toContainText('there is no step 500');
  await explorer.expectStep(78);
});

test('a panic in the engine shows a message, and the page recovers', async ({ explorer, page }) => {
  // Damages one trace on its way to a worker, which makes Rust index out of bounds.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      const isTarget = window.sabotage && message.path?.[0] === 'useTrace';
      const sent = isTarget ? structuredClone(message) : message;
      if (isTarget) {
        window.sabotage = false;
        sent.argumentList[1].value.records[2] = 1e9;
      }
      post.call(this, sent, ...rest);
    };
  });
  await explorer.open('method=greedy&step=30');
  const panic = page.waitForEvent('console', (message) => message.text().includes('panicked at'));
  await page.evaluate(() => Object.assign(window, { sabotage: true }) && null);
  await page.keyboard.press('ArrowRight');
  await panic;
  await expect(page.getByRole('alert')).toContainText('The engine stopped');
  await expect(explorer.score).toContainText('0.3807');
  await page.keyboard.press('ArrowRight');
  await explorer.expectStep(32);
});

test('workers that die without a word are replaced, and the work stays', async ({
  explorer,
  page,
}) => {
  await page.addInitScript(() => {
    window.started = [];
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.started.push(this);
      }
    };
  });
  await explorer.open('graph=power&method=girvan-newman&step=2');
  await expect(page.getByRole('status')).toContainText('Computing');
  await page.evaluate(() => window.started.map((it) => it.terminate()));
  await expect(page.getByRole('alert')).toContainText('your work is as it was');
  await page.keyboard.press('ArrowRight');
  await explorer.expectStep(3);
});
