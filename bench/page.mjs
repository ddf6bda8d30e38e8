import { rmSync } from 'node:fs';
import { countFrames, longestTask, openBrowser } from './browser.mjs';
import { writeList } from './lists.mjs';
import { printTable } from './report.mjs';

/** The middle of the first node on the way down the stage. */
async function findNode({ x, y, width, height }) {
  const [left, hits] = [Math.round(x + 0.3 * width), []];
  for (let top = Math.ceil(y); top < y + height; top++) {
    document
      .querySelector('.stage canvas')
      .dispatchEvent(new PointerEvent('pointermove', { clientX: left, clientY: top }));
    await new Promise((done) => setTimeout(done));
    if (document.querySelector('.status')) hits.push(top);
    else if (hits.length > 0) break;
  }
  return [left, hits[hits.length >> 1]];
}

/** Counts the frames in which the tree differs from the one before. */
async function countDraggedTrees([x, y]) {
  const context = document.querySelector('canvas.dendrogram').getContext('2d');
  let [drawn, sum, last] = [0, 0, 0];
  context.lineTo = (left, top) => {
    sum += top;
    CanvasRenderingContext2D.prototype.lineTo.call(context, left, top);
  };
  for (const start = performance.now(); performance.now() - start < 3000;) {
    const turn = (await new Promise(requestAnimationFrame)) / 300;
    if (sum && sum !== last) drawn++;
    [sum, last] = [0, sum || last];
    const [clientX, clientY] = [x + 80 * Math.cos(turn), y + 80 * Math.sin(turn)];
    window.dispatchEvent(new MouseEvent('mousemove', { clientX, clientY, view: window }));
  }
  return drawn / 3;
}

export async function timePage() {
  const { open, close } = await openBrowser();
  const rows = [];
  /** `act` may give the frames a second, in place of its own duration. */
  const measure = async (title, link, act) => {
    const { page, shownAt } = await open(link);
    const start = performance.now();
    const frames = await act?.(page);
    const result = frames
      ? `${frames.toFixed(0)} frames a second`
      : `${(act ? performance.now() - start : shownAt).toFixed(0)} ms`;
    rows.push([title, result, await longestTask(page)]);
    await page.close();
  };

  await measure('First load, to the karate club drawn', '');
  await measure('Link to Louvain’s answer on the power grid', 'graph=power&step=best');
  await measure(
    'Link to Girvan–Newman’s first step on the power grid',
    'graph=power&method=girvan-newman',
  );
  for (const graph of ['karate', 'power']) {
    await measure(
      `Playing Louvain by move on ${graph}`,
      `graph=${graph}&by=move&step=100`,
      async (page) => {
        await page.keyboard.press('Space');
        return page.evaluate(countFrames);
      },
    );
  }
  await measure(
    'Dragging one of 200 points, with its tree',
    'graph=moons&method=linkage&linkage=average&k=4',
    async (page) => {
      const box = await page.locator('.stage canvas').boundingBox();
      const [x, y] = await page.evaluate(findNode, box);
      await page.mouse.move(x, y);
      await page.mouse.down();
      return page.evaluate(countDraggedTrees, [x, y]);
    },
  );
  const labs = [
    [
      '1,000 rewirings of the karate club, with Louvain on each',
      'karate',
      'Is this Q real?',
      'of 1,000 rewirings',
    ],
    ...['karate', 'dolphins', 'football'].map((it) => [
      `The optimum of ${it}, proved`,
      it,
      'Paint',
      'The optimum',
    ]),
  ];
  for (const [title, graph, lab, done] of labs) {
    await measure(title, `graph=${graph}`, async (page) => {
      const open = ([lab, done]) =>
        new Promise((resolve) => {
          new MutationObserver(
            () => document.querySelector('main').textContent.includes(done) && resolve(),
          ).observe(document.body, { subtree: true, childList: true, characterData: true });
          [...document.querySelectorAll('.sections .item')]
            .find((it) => it.textContent.startsWith(lab))
            .click();
        });
      await page.evaluate(() =>
        [...document.querySelectorAll('nav button')]
          .find((it) => it.textContent === 'Labs')
          .click(),
      );
      await page.evaluate(open, [lab, done]);
    });
  }
  for (const edges of [1e4, 1e6]) {
    const [path, count] = [writeList('names', edges), edges.toLocaleString('en-US')];
    await measure(`A file of ${count} random edges, to its run on screen`, '', async (page) => {
      await page.locator('input[type=file]').setInputFiles(path);
      await page.locator('.toolbar', { hasNotText: '34 nodes' }).waitFor({ timeout: 120_000 });
    });
    rmSync(path);
  }
  await close();
  printTable(
    'The page, in headless Chromium with no GPU at 1280 × 720',
    ['What', 'Result', 'Longest task'],
    rows,
  );
}
