// Reads the built-in tables once for a run, since each test file would take seconds over it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { PACKAGE_ROOT } from '../src/library/files.ts';
import { loadTables } from '../src/library/tables.ts';

export default async function setup(project) {
  const dir = mkdtempSync(join(tmpdir(), 'rollbook library '));
  const file = join(dir, 'library');
  const write = async () => writeFileSync(file, serialize((await loadTables(PACKAGE_ROOT)).library));
  await write();
  project.provide('library', file);
  project.onTestsRerun(write);
  return () => rmSync(dir, { recursive: true });
}
