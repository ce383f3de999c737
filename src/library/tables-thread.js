// The thread of tables-aside.ts. It is JavaScript, because a thread cannot start from TypeScript.
import { parentPort, workerData } from 'node:worker_threads';
import { createJiti } from 'jiti';

const jiti = createJiti(import.meta.url);
const { attempt } = await jiti.import('../dice/fault.ts');
const { loadTables } = await jiti.import('./tables.ts');

attempt(
  () => {
    const { drafts: _drafts, extra: _extra, ...checked } = loadTables(workerData);
    parentPort.postMessage(checked);
  },
  (refusal) => parentPort.postMessage(refusal),
);
