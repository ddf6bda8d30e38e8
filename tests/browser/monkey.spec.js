// Random clicks, keys, drops and history moves. What is shown must be what its address gives afresh.
import { randomLcg } from 'd3-random';
import { expect, test } from './support.js';

const KEYS = [
  'ArrowRight',
  'ArrowRight',
  'ArrowLeft',
  'PageDown',
  'End',
  'Home',
  'a',
  's',
  'q',
  'e',
  'Escape',
  'Space',
  'Enter',
  'Tab',
  'Control+z',
];
const FILES = [
  'a b\nb c\nc a\nc d',
  'from,to,weight\nx,y,2\ny,y,1\nz,w,0',
  'x,y\n1.5,2.5\n3.5,1.5\n9.5,8.5',
  'a -> b\nb -> c',
  'a b -1',
  '<graphml><node',
  '',
];
const LINKS = [
  'method=leiden&step=150',
  'graph=lesmis&method=link-clustering&step=best',
  'graph=football&method=infomap',
  'graph=brain~side&method=girvan-newman',
  'graph=moons&method=linkage&k=2',
  'lab=hierarchy',
  'lab=centrality&graph=citations',
  'lab=compare',
  'lesson=local&scene=6',
  'method=local&seed=6&step=best',
];
/** What leaves the page, or takes long. */
const AVOIDED =
  'Present|Print|Download|Save as|Choose a file|Power grid|Benchmark|Q against size|Is this Q real';
const ROUNDS = Number(process.env.MONKEY_ROUNDS ?? 3);

/** Runs in the page: where a control is that can be clicked. */
function controlAt([share, avoided]) {
  const centres = [...document.querySelectorAll('button')].flatMap((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const centre = [x + width / 2, y + height / 2];
    return it.contains(document.elementFromPoint(...centre)) && !it.textContent.match(avoided)
      ? [centre]
      : [];
  });
  return centres[Math.floor(share * centres.length)] ?? [5, 5];
}

for (const seed of (process.env.MONKEY_SEEDS ?? '1,2').split(',').map(Number))
  test(`monkey ${seed} raises no error and sees no stale run`, async ({
    explorer,
    page,
    context,
  }) => {
    test.setTimeout(40_000 * ROUNDS);
    const random = randomLcg(Math.imul(seed, 0x9e3779b1) >>> 1);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const press = async () =>
      page.mouse.click(...(await page.evaluate(controlAt, [random(), AVOIDED])));
    const somewhere = () => [40 + 1200 * random(), 110 + 590 * random()];
    const acts = [
      ...Array(6).fill(press),
      ...Array(5).fill(() => page.keyboard.press(pick(KEYS))),
      () => page.mouse.click(...somewhere()),
      () => explorer.drag(somewhere(), somewhere()),
      () => explorer.send('drop', pick(FILES), 'dropped.csv'),
      () => page.evaluate((it) => location.assign(`#${it}`), pick(LINKS)),
      () =>
        page.evaluate(
          (by) => navigation.currentEntry.index + by > 0 && history.go(by),
          pick([-1, -1, 1]),
        ),
    ];
    const texts = (it) =>
      it.locator('.score, .position, .candidates, .stage-panel .toolbar .face').allTextContents();
    await explorer.open();
    for (let round = 0; round < ROUNDS; round++) {
      for (let act = 0; act < 40; act++) await pick(acts)();
      await page.evaluate(() => document.querySelector('[aria-label=Pause]')?.click());
      await expect(page.locator('.progress')).toHaveCount(0, { timeout: 30_000 });
      await expect(explorer.notice.filter({ hasText: 'internal fault' })).toHaveCount(0);
      await expect(async () => {
        // The address does not say whether the list of candidates is unfolded.
        await page
          .locator('button', { hasText: 'Show fewer' })
          .evaluateAll((all) => all.map((it) => it.click()));
        const fresh = await context.newPage();
        await fresh.goto(page.url());
        await expect
          .poll(async () => [await texts(fresh), fresh.url()], { timeout: 3_000 })
          .toEqual([await texts(page), page.url()])
          .finally(() => fresh.close());
      }).toPass({ timeout: 15_000 });
    }
  });
