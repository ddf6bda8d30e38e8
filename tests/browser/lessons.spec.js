import { readFileSync } from 'node:fs';
import { findOverflow } from './overflow.js';
import { expect, expectAccessible, test } from './support.js';

const PLAYLISTS = JSON.parse(readFileSync('web/lessons/playlists.json'));
const LESSON = readFileSync('tests/frozen/lesson-v1.md', 'utf8');
const SCREENS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
];

for (const playlist of Object.keys(PLAYLISTS)) {
  test(`PageDown alone gives the lecture “${playlist}”, and nothing overflows`, async ({
    explorer,
    page,
  }) => {
    test.setTimeout(400_000);
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await explorer.open(`playlist=${playlist}&present=true`);
    const lessons = new Set();
    for (let last; page.url() !== last;) {
      last = page.url();
      lessons.add(last.match(/lesson=([\w-]+)/)[1]);
      await explorer.settled();
      for (const screen of SCREENS.reverse()) {
        if (page.viewportSize().width !== screen.width) await page.setViewportSize(screen);
        for (const fault of await page.evaluate(findOverflow))
          faults.push(`${last} at ${screen.width}: ${fault}`);
      }
      expect(await page.locator('.notice, .refusal, .tex[title]').allTextContents(), last).toEqual(
        [],
      );
      await page.keyboard.press('PageDown');
      // The address is written at most five times a second.
      await page.waitForURL((it) => it.href !== last, { timeout: 1_500 }).catch(() => undefined);
    }
    expect(faults).toEqual([]);
    expect([...lessons]).toEqual(PLAYLISTS[playlist].lessons.filter((it) => lessons.has(it)));
    expect([[...lessons].at(-1), await page.locator('.scene h2').textContent()]).toEqual([
      PLAYLISTS[playlist].lessons.at(-1),
      'The papers',
    ]);
  });
}

test('a scene hides its answer, lights its terms, and is rejoined with one key', async ({
  explorer,
  page,
}) => {
  await explorer.open('lesson=louvain');
  await expectAccessible(page);
  await expect(page.locator('main')).not.toContainText('12');
  const plain = await explorer.picture();
  await explorer.button('Node 1').hover();
  expect(await explorer.picture()).not.toBe(plain);
  await explorer.button('Show the answer').click();
  await expect(page.locator('.answer')).toContainText('Node 12');
  await page.keyboard.press('l');
  await explorer.choose(/^Graph:/, 'Dolphins');
  await page.keyboard.press('PageDown');
  await explorer.expectStep(1);
  await page.reload();
  await expect(explorer.size).toContainText('62 nodes');
  await page.keyboard.press('l');
  await expect(page).toHaveURL(/#lesson=louvain&beat=2$/);
  await expect(page.locator('.answer')).toContainText('Node 12');
});

test('the index resumes where the class stopped', async ({ explorer, page }) => {
  await explorer.open('playlist=networks&lesson=greedy&scene=3');
  await explorer.button('Lessons').click();
  await page.reload();
  await expectAccessible(page);
  await explorer.button('Resume at Greedy merging, scene 3').click();
  await expect(page.locator('.scene h2')).toHaveText('What does a merge gain?');
});

test('presenting reveals before it steps, blanks, keeps the screen awake, and loses nothing', async ({
  explorer,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: () => (window.isAwake = false) };
    };
  });
  await explorer.open('method=girvan-newman');
  await explorer.button('Present').click();
  await expect(explorer.sentence).toHaveText('Which edge has the highest betweenness?');
  await expect(page.locator('main')).not.toContainText('71.39');
  expect(await page.evaluate(() => [window.isAwake, Boolean(document.fullscreenElement)])).toEqual([
    true,
    true,
  ]);
  await page.keyboard.press('PageDown');
  await expect(explorer.sentence).toContainText('1–32');
  await explorer.expectStep(0);
  await page.keyboard.press('PageDown');
  await explorer.expectStep(1);
  await expectAccessible(page);
  for (const key of ['.', 'b']) {
    await page.keyboard.press(key);
    await expect(page.locator('.curtain.blank')).toBeVisible();
    await page.keyboard.press('PageDown');
  }
  await page.keyboard.press('Escape');
  await page.keyboard.press('F5');
  await page.reload();
  await explorer.expectStep(1);
  await expect(explorer.sentence).toHaveText('Which edge has the highest betweenness?');
  await page.keyboard.press('c');
  await expect(page.locator('.curtain')).toContainText(
    /#graph=karate&method=girvan-newman&step=1$/,
  );
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await page.keyboard.press('c');
  await page.keyboard.press('p');
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(false);
});

for (const screen of SCREENS) {
  test(`every method is presented at ${screen.width} × ${screen.height} without scrolling`, async ({
    explorer,
    page,
  }) => {
    await page.setViewportSize(screen);
    for (const method of ['louvain', 'greedy', 'girvan-newman']) {
      await explorer.open(`method=${method}&step=1&present=true`);
      await explorer.settled();
      expect(await page.evaluate(findOverflow)).toEqual([]);
    }
  });
}

test('a lesson is made, reordered and kept, and travels as a link and as a file', async ({
  explorer,
  page,
  browser,
}) => {
  await page.goto('./#page=lessons');
  await explorer.button('Make a lesson').click();
  await page.getByLabel('Lesson’s title').fill('<b>Mine</b>');
  const add = async (title, note) => {
    await explorer.button('Add this view as a scene').click();
    await page.getByLabel('Scene’s title').fill(title);
    await page.getByLabel('Note', { exact: true }).fill(note);
  };
  await add('Start', 'Is $Q < 0$? <img src=x> [bad](javascript:alert(1))');
  await explorer.button('Go to the end').click();
  await explorer.expectStep(188);
  await add('End', 'Done.');
  await add('Spare', '');
  await explorer.button('Remove the scene').click();
  await explorer.button('Move the scene up').click();
  await page.reload();
  await expect(page.locator('.scenes li')).toHaveText(['1. End', '2. Start']);
  await expectAccessible(page);
  await explorer.button('Share the lesson').click();
  const link = await page.getByLabel('Link to the lesson').inputValue();
  const file = String(await explorer.download('Save the lesson’s file'));
  expect(file).toContain('## End\n\nShow: graph=karate&step=188');

  const other = await browser.newPage();
  await other.goto(link);
  await expect(other.locator('.position')).toHaveText(/^Step 188/);
  await other.keyboard.press('PageDown');
  await expect(other.locator('.scene math')).toBeVisible();
  await expect(other.locator('.scene')).toContainText('<img src=x>');
  await expect(other.locator('.scene :is(img, a)')).toHaveCount(0);
  await other.close();
  await explorer.send('drop', LESSON, 'bridges.md');
  await expect(explorer.button(/^Scene: Bridges <b>東京<\/b>/)).toBeVisible();
});

test('what this browser stored in version 1 is still there', async ({ explorer, page }) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), {
    'modscope-lesson:old': LESSON,
    'modscope-place:draft:old': '{"version":1,"link":"#lesson=draft:old&beat=2"}',
  });
  await page.goto('./#page=lessons');
  await explorer.button(/^Bridges <b>東京<\/b> Where/).click();
  await expect(page.locator('.answer')).toContainText('Edge 1–32');
});

test('a handout has a picture of each scene or step, with or without the answers', async ({
  explorer,
  page,
}) => {
  const handout = page.locator('.handout');
  const make = async (answers) => {
    await explorer.button('Share').click();
    await explorer.button('Print a handout').click();
    await explorer.button(answers).click();
    await explorer.button('Make the handout').click();
    await expect(handout).toBeVisible();
    const text = await handout.textContent();
    expect(await handout.locator('article:has(svg path)').count()).toBe(
      await handout.locator('article').count(),
    );
    await explorer.button('Close').click();
    return text;
  };
  await explorer.open('lesson=greedy&scene=2');
  expect(await make('With answers')).toContain('It peaks at 0.3807');
  expect(await make('Without')).not.toContain('0.3807');
  await expect(page).toHaveURL(/#lesson=greedy&scene=2$/);
  await explorer.open('method=girvan-newman');
  expect(await make('With answers')).toMatch(/Step 0.*71\.39.*Step 11/);
  expect(await make('Without')).not.toContain('71.39');
});

test('a lesson’s file names its mistake at once, and replaces its earlier version', async ({
  explorer,
  page,
}) => {
  await page.goto('./#page=lessons');
  await explorer.send('drop', LESSON.replace('Show:', 'Shwo:'), 'a.md');
  await expect(explorer.notice).toContainText('no line that begins with “Show:”');
  await explorer.send('drop', LESSON.replace('1..2', '1-2'), 'a.md');
  await expect(explorer.notice).toContainText(/Scene 1, .*step must be/);
  await explorer.send('drop', '', 'empty.csv');
  await expect(explorer.report).toContainText('The file is empty');
  for (const title of ['First', 'Second']) {
    await explorer.send(
      'drop',
      LESSON.replace('## Which edge goes first?', `##${title}`).replace('Show:', '**Show:**'),
      'a.md',
    );
    await expect(page.locator('.scene h2')).toHaveText(title);
  }
  await explorer.button('Lessons').click();
  await expect(explorer.button(/^Bridges .* Where/)).toHaveCount(1);
});

test('a new lesson starts from the user’s own view, and its notes name nodes', async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.send('paste', "from,to\nAda Byron,Jo O'Neil-Ray\nJo O'Neil-Ray,Cy");
  await expect(explorer.size).toContainText('3 nodes');
  await explorer.button('Lessons').click();
  await explorer.button('Make a lesson').click();
  await explorer.button('Add this view as a scene').click();
  await page
    .getByRole('textbox', { name: 'Note' })
    .fill("See [this](edge:Jo O'Neil-Ray-Ada Byron).");
  await page.locator('.composer').getByText('Play', { exact: true }).click();
  await expect(explorer.stage).toHaveAttribute('aria-label', /^Pasted graph/);
  const plain = await explorer.picture();
  await explorer.button('this').hover();
  expect(await explorer.picture()).not.toBe(plain);
});

test('the keyboard paints within a lesson, and Enter goes on past an opened number', async ({
  explorer,
  page,
}) => {
  await explorer.open('lesson=modularity&scene=2');
  for (const key of 'j2') await page.keyboard.press(key);
  await expect(page).toHaveURL(/paint=B/);
  await explorer.open('lesson=louvain');
  await explorer.button('Show the answer').focus();
  for (let press = 0; press < 2; press++) await page.keyboard.press('Enter');
  await expect(explorer.opened).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/scene=3/);
});
