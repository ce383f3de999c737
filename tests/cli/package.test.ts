import { expect, test } from 'vitest';
import manifest from '../../package.json';

// With any of these, `npm install --global git+…` links to a temporary clone and then deletes it.
test('the package has no script that makes npm prepare a git install', () => {
  const preparing = ['build', 'prepare', 'prepack', 'preinstall', 'install', 'postinstall'];
  expect(preparing.filter((name) => name in manifest.scripts)).toEqual([]);
});
