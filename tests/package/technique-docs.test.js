import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createEngine } from 'unstuck-sudoku';

const read = (path) => readFileSync(new URL(`../../docs/${path}`, import.meta.url), 'utf8');
const STALE = 'run node scripts/build-technique-docs.js';

test('the technique reference has the whole catalog, in order, each with a drawing', async () => {
  const { techniques } = await createEngine();
  const reference = read('techniques.md');
  const rows = [...reference.matchAll(/^\| \[(.*)\]\(.*\) \| `(.*)` \| `(.*)` \| (.*) \|$/gm)];
  assert.deepEqual(
    rows.map((row) => row.slice(1)),
    techniques.map(({ name, id, family, rating }) => [name, id, family, rating.toFixed(1)]),
    STALE,
  );
  for (const { id, summary } of techniques) {
    assert.ok(reference.includes(`${summary}\n\n<img src="pictures/techniques/${id}.svg"`), STALE);
    assert.match(read(`pictures/techniques/${id}.svg`), /class="candidate (place|eliminate)"/);
  }
});
