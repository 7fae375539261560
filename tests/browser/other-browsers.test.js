import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { serve } from '../../scripts/lib/server.js';
import { root } from '../../scripts/lib/shell.js';
import { SCREENSHOTS } from '../support/scanner-images.js';
import { DRIVERS } from './support/drivers.js';
import { BUG, OPEN } from './support/puzzles.js';
import { waitUntilEqual } from './support/wait.js';

for (const { name, isInstalled, startDriver } of DRIVERS) {
  const skip = !isInstalled && `${name} is not installed`;

  test(`the main flows work in ${name}`, { skip }, async (t) => {
    const site = await serve(join(root, 'dist/site'));
    t.after(site.close);
    const driver = await startDriver(t);
    const expectProperty = (selector, property, expected) =>
      waitUntilEqual(
        () => driver.evaluateExpression(`document.querySelector('${selector}').${property}`),
        expected,
      );
    const expectText = (selector, pattern) => expectProperty(selector, 'textContent', pattern);
    const expectCell = (cell, pattern) =>
      expectProperty(`[data-cell="${cell}"]`, 'getAttribute("aria-label")', pattern);
    async function pressButtons(...labels) {
      for (const label of labels) {
        const xpath = `//button[starts-with(normalize-space(), "${label}") or @aria-label="${label}"]`;
        // An unused key, so that the page never takes two separate presses for a double tap.
        await driver.typeText('w');
        await waitUntilEqual(() => driver.clickElement(xpath).then(() => true), true);
      }
    }

    await driver.openUrl(`${site.url}#p=${BUG}`);
    await expectText('.badge', /1 solution/);
    await pressButtons('Hint');
    await expectText('.title', /BUG\+1/);
    await driver.typeText(']'.repeat(9));
    await expectText('.frame .candidate.place', /7/);
    const [grid, drawing, text] = await driver.evaluateExpression(
      `['.grid', 'unstuck-overlay svg', '.panel-body'].map((selector) => {
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        return [x, y, width, height].map(Math.round);
      })`,
    );
    assert.deepEqual(drawing, grid);
    assert.ok(grid[2] > 200 && grid[2] === grid[3] && text[3] > 30, `${grid} ${text}`);

    await pressButtons('Copy this hint', 'Copy picture');
    await expectText('.inset .status', /^Copied|downloaded/);
    await pressButtons('About this technique', 'Open the lesson', 'See an example');
    await expectText('dialog .title', /BUG\+1/);
    await driver.clickElement('//dialog//button[@aria-label="Close"]');

    await pressButtons('Apply');
    await expectCell(31, /column 5, 7$/);
    await driver.reloadPage();
    await expectCell(31, /column 5, 7$/);
    await pressButtons('Undo', 'Candidate');
    await driver.clickElement('//*[@data-cell="31"]');
    await pressButtons('7');
    await expectCell(31, /empty, candidates 7$/);
    await pressButtons('8');
    await expectCell(31, /empty, candidates 7 8$/);
    const [x, y] = await driver.evaluateExpression(
      `((cell, range) => {
        const text = cell.querySelector('.marks').lastChild;
        range.setStart(text, text.length - 1);
        range.setEnd(text, text.length);
        const [mark, box] = [range, cell].map((item) => item.getBoundingClientRect());
        return [mark.left - box.left, mark.top + mark.height / 2 - box.top].map((offset) => offset / box.width);
      })(document.querySelector('[data-cell="31"]'), new Range())`,
    );
    // An 8 is centered at (0.5, 0.8) of its cell, and is about 0.17 wide.
    assert.ok(Math.abs(x - 0.415) < 0.03 && Math.abs(y - 0.8) < 0.03, `the 8 is at ${x}, ${y}`);

    await pressButtons('Menu', 'New game', 'Type in');
    await expectText('.game-title', /Typing in/);
    await driver.typeText(OPEN);
    await expectText('.badge', /^1 solution/);
    await pressButtons('Play');
    await expectText('.game-title', /Puzzle/);
    await pressButtons('Menu', 'New game', 'Easy');
    await expectText('.game-title', /Easy/);

    await driver.evaluateExpression(
      `((input, data) => {
        const bytes = Uint8Array.from(atob('${readFileSync(SCREENSHOTS.shaded.path, 'base64')}'), (c) => c.charCodeAt(0));
        data.items.add(new File([bytes], 'screenshot.png', { type: 'image/png' }));
        input.files = data.files;
        return input.dispatchEvent(new Event('change'));
      })(document.getElementById('file'), new DataTransfer())`,
    );
    await expectText('.scan-status', /correct it/);
  });
}
