import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPages } from '../../src/library/pages.ts';
import { folderWith } from '../support.ts';

function read(picture) {
  const name = 'sheets/camp.mdx';
  const dir = folderWith({ [name]: `---\ntitle: Camp\npicture: ${picture}\n---\n` });
  const problems = [];
  const [page] = readPages([{ name, path: join(dir, name) }], problems);
  return { picture: page.picture, problems };
}

test.each(['wolf-head', 'Wolf Head'])('"%s" names a picture', (typed) => {
  expect(read(typed)).toEqual({ picture: 'wolf-head', problems: [] });
});

test('a misspelt picture is a problem on its line, with the nearest name', () => {
  expect(read('campfyre').problems).toMatchObject([
    { line: 3, message: 'There is no picture "campfyre". Did you mean "campfire"?' },
  ]);
});

test('a name that every object has is no picture', () => {
  expect(read('constructor').problems).toHaveLength(1);
});
