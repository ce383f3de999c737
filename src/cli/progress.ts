/** Says what is being done and how long it took. On a terminal, `detail` updates the line in place. */
export async function step<T>(name: string, work: (detail: (words: string) => void) => T | Promise<T>): Promise<T> {
  const { stderr } = process;
  const started = performance.now();
  const line = (words: string) => stderr.write(stderr.isTTY ? `\r\x1b[K${words}` : `${words}\n`);
  line(`${name}…`);
  try {
    const result = await work((words) => line(stderr.isTTY ? `${name}… ${words}` : `  ${words}`));
    if (stderr.isTTY) line(`${name} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
    return result;
  } finally {
    if (stderr.isTTY) stderr.write('\n');
  }
}
