import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support.js';

const SQUARE = 'a b\nb c\nc d\nd a';
const FROZEN = readFileSync('tests/frozen/answers-v1.json');

test('practice judges each decision, names a slip, and shows the working', async ({
  explorer,
  page,
}) => {
  await page.goto('./#page=practice');
  await expectAccessible(page);
  await explorer.button(/^Modularity/).click();
  await page.getByLabel('Your answer').fill('five');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Type one number');
  await page.getByLabel('Your answer').fill('5/8');
  await page.keyboard.press('Enter');
  await expect(page.locator('.verdict')).toContainText('chance expects is still to be subtracted');
  await expect(page.getByRole('region', { name: 'Working' })).toContainText('Q is their sum');
  await expectAccessible(page);
  await explorer.button('Try again').click();
  await page.getByLabel('Your answer').fill('7/128');
  await page.keyboard.press('Enter');
  await page.waitForURL(/answers=7/);
  await page.reload();
  await expect(page.locator('.verdict')).toContainText('Right.');

  await page.goto('./#exercise=beat-greedy');
  await page.getByLabel('Or type a letter').fill('aaaabbbaccbaaaccbacacacdddcddccdcc');
  await expect(page.getByText('Your Q: 0.4198')).toBeVisible();
  await explorer.button('Check').click();
  await expect(page.locator('.verdict')).toContainText('Right.');
});

test('homework goes from a link to marks: a tie is accepted, a mistake is not, and a damaged file stops nothing', async ({
  explorer,
  page,
}) => {
  await explorer.open();
  await explorer.send('paste', SQUARE);
  await expect(explorer.size).toContainText(': 4 nodes');
  await explorer.button('Practice').click();
  await explorer.button('Set homework').click();
  await expect(page.locator('main')).toContainText('not for exams');
  await explorer.choose('Add an exercise', /^A Louvain sweep/);
  await explorer.choose(/^Size of/, /^Pasted graph/);
  await page.getByLabel('Marks for A Louvain sweep').fill('12');
  await page.keyboard.press('Enter');
  await expect(page.getByText('12 marks in all')).toBeVisible();
  await page.getByLabel(/^Each name has its own key/).fill('=1+1');
  await expect(page.locator('details tbody tr')).toHaveCount(6);
  await expectAccessible(page);
  // On a square, the first node's two neighbours tie.
  expect(String(await explorer.download('Save the key as CSV'))).toMatch(
    /'=1\+1,1,A Louvain sweep,1,.*join \w or join \w/,
  );
  const link = await page.getByLabel('The students’ link').inputValue();

  const sit = async (name, first) => {
    await page.goto(link);
    await page.reload();
    if (name === '007') await explorer.button('Not you?').click();
    await page.getByLabel('Your name').fill(name);
    await explorer.button('Begin').click();
    await explorer.button(/^1\. A Louvain sweep/).click();
    await first().click();
    await expect(page.getByRole('list', { name: 'Question 2 of 6' })).toBeVisible();
    await expect(page.locator('main')).not.toContainText(/Right|Not quite|solution/);
    await page.reload();
    await expect(page.getByRole('list', { name: 'Question 2 of 6' })).toBeVisible();
    await page.goBack();
    await expect(page.locator('main')).toContainText('1 of 6 answered');
    return explorer.download('Download my answers');
  };
  const files = {
    'tied.json': await sit('=1+1', () => explorer.button(/^join/).last()),
    'wrong.json': await sit('007', () => explorer.button('stay')),
  };
  const edited = JSON.parse(files['wrong.json']);
  Object.assign(files, {
    'cut.json': files['tied.json'].subarray(0, 300),
    'essay.txt': Buffer.from('My answers'),
    'renamed.json': Buffer.from(JSON.stringify({ ...edited, student: '008' })),
    'old.json': FROZEN,
  });
  edited.work[0].instance.graph.ends = [0, 99];
  files['bad.json'] = Buffer.from(JSON.stringify(edited));

  await page.goto('./#page=marks');
  await page
    .getByLabel('Students’ files')
    .setInputFiles(
      Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'text/plain' })),
    );
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    /cut\.json: .*cut short/,
    /essay\.txt: .*not an answers file/,
    /bad\.json: .*damaged/,
  ]);
  await expect(page.getByRole('row', { name: /Zürich 007/ })).toHaveText(/37\.5\s*old\.json\s*$/);
  await explorer.button('007').click();
  await expect(page.locator('.script .wrong').first()).toHaveText('✗ stay');
  await expectAccessible(page);
  const [csv] = await Promise.all([
    page.waitForEvent('download'),
    explorer.button('Save the marks as CSV').first().click(),
  ]);
  expect(readFileSync(await csv.path(), 'utf8').split('\r\n')).toEqual([
    'Student,1. A Louvain sweep (12),Total (12),File,Remark',
    "'=1+1,2,2,tied.json,",
    '007,0,0,wrong.json,',
    '008,0,0,renamed.json,Not the exercises that this name gets.',
    ',,,cut.json,The file is damaged or cut short.',
    ',,,essay.txt,This is not an answers file from Modscope.',
    ',,,bad.json,An exercise in the file is damaged.',
    '',
  ]);
});

test('neither leaving a question nor dropping an older file loses an answer', async ({
  explorer,
  page,
}) => {
  await page.goto(`./${readFileSync('tests/frozen/homework-link-v1.txt', 'utf8').trim()}`);
  await page.getByLabel('Your name').fill('Ana');
  await explorer.button('Begin').click();
  const older = String(await explorer.download('Download my answers'));
  await explorer.button(/^4\. Modularity/).click();
  await page.getByLabel('Your answer').fill('1/3');
  await explorer.button('All exercises').click();
  await expect(explorer.button(/^4\. Modularity/)).toContainText('1 of 1');
  await explorer.send('drop', older, 'older.json');
  await expect(explorer.notice).toContainText('were kept');
  await expect(explorer.button(/^4\. Modularity/)).toContainText('1 of 1');
});

test('a homework that is being set waits through a visit to the explorer', async ({
  explorer,
  page,
}) => {
  await page.goto('./#page=set-homework');
  await page.getByRole('textbox', { name: 'Title' }).fill('Week 3');
  await explorer.button('Explorer').click();
  await explorer.button('Practice').click();
  await explorer.button(/^Set homework/).click();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Week 3');
});

test('a click in the picture answers a question of practice', async ({ explorer, page }) => {
  const answers = page.getByRole('list', { name: 'Answers' }).getByRole('button');
  await page.goto('./#exercise=girvan-newman');
  const edge = await answers.first().getAttribute('aria-label');
  const [from, to] = edge.match(/\d+/g);
  const [a, b] = [await explorer.find(from), await explorer.find(to)];
  const along = async (canvas, [a, b, edge]) => {
    for (let shift = 0; shift < 81; shift++) {
      const clientX = (a.x + b.x) / 2 + 3 * ((shift % 9) - 4);
      const clientY = (a.y + b.y) / 2 + 3 * (Math.floor(shift / 9) - 4);
      canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
      await new Promise((done) => setTimeout(done));
      if (document.querySelector('.status')?.textContent === `Choose edge ${edge}`)
        return [clientX, clientY];
    }
  };
  await page.mouse.click(...(await explorer.stage.evaluate(along, [a, b, `${from}–${to}`])));
  await expect(page.locator('.verdict')).toContainText(`${from}–${to}`);

  await page.goto('./#exercise=top-leaders');
  const follow = await answers.filter({ hasText: 'follow' }).first().getAttribute('aria-label');
  const leader = await explorer.find(follow.match(/\d+/)[0]);
  await page.mouse.click(leader.x, leader.y);
  await expect(page.locator('.verdict')).toContainText(follow);
});
