import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { setUp } from '../../src/cli/setup.ts';
import { Fault } from '../../src/dice/fault.ts';
import { launchBrowser } from '../../src/print/browser.ts';
import { findBrowsers } from '../../src/print/find-browser.ts';
import { installBrowser } from '../../src/print/install-browser.ts';
import { BIN, ENV, rollbook } from '../command.ts';
import { folderWith, writeFiles } from '../support.ts';

vi.mock('../../src/print/install-browser.ts', async (original) => ({
  ...(await original()),
  installBrowser: vi.fn<typeof installBrowser>(),
}));
vi.mock('../../src/print/find-browser.ts', async (original) => {
  const findBrowsers = vi.fn<() => Promise<string[]>>((await original()).findBrowsers);
  return { findBrowsers, findBrowser: async () => (await findBrowsers())[0] };
});

const browser = await launchBrowser();
const real = browser.process().spawnfile;
await browser.close();

const STUB = 'echo "requires the chromium snap to be installed" >&2; exit 1';

function program(name, lines) {
  const path = join(folderWith({ [name]: `#!/bin/sh\n${lines}\n` }), name);
  chmodSync(path, 0o755);
  return path;
}

describe.skipIf(process.platform === 'win32')('the browser', () => {
  test('is the first one on the PATH that starts', () => {
    const [stub, working] = [program('google-chrome', STUB), program('google-chrome', `exec "${real}" "$@"`)];
    const PATH = [join(stub, '..'), join(working, '..'), process.env.PATH].join(delimiter);
    expect(rollbook(['setup'], undefined, { PATH, CHROME_PATH: '' })).toMatchObject({
      status: 0,
      stderr: `PDFs will be printed with ${working}.\n`,
    });
  });

  test('is installed the next way if one way gives a stub, and set-up fails if every way does', async () => {
    vi.stubEnv('CHROME_PATH', '');
    onTestFinished(() => void (vi.unstubAllEnvs(), vi.mocked(findBrowsers).mockReset()));
    const computer = { platform: 'linux', arch: 'x64', root: true, packageManager: 'apt-get' };
    const [installed, said] = [[], []];
    vi.mocked(findBrowsers).mockImplementation(async () => installed);
    vi.mocked(installBrowser).mockImplementation(async (way) => {
      installed.push(way === 'apt' ? program('chromium', STUB) : real);
    });
    expect(await setUp(computer, (words) => said.push(words))).toBe(real);
    expect(said).toEqual(['No browser was found.', expect.stringContaining('requires the chromium snap')]);

    installed.pop();
    vi.mocked(installBrowser).mockRejectedValue(new Fault('No network.'));
    await expect(setUp(computer, () => {})).rejects.toThrow('apt-get install chromium');
  });

  const project = () => {
    const dir = folderWith();
    rollbook(['init'], dir);
    writeFiles(dir, { 'rollbook.yaml': 'systems: []' });
    return dir;
  };

  test.each([
    ['SIGINT', 130, 'tmp'],
    ['SIGTERM', 143, 'a-long-temporary-folder'],
  ])('leaves no profile or process after %s', async (signal, status, name) => {
    const dir = project();
    const [TMPDIR, pidFile] = [join(dir, name), join(dir, 'pid')];
    mkdirSync(TMPDIR);
    const CHROME_PATH = program('browser', `echo $$ > "${pidFile}"\nexec "${real}" "$@"`);
    const env = { ...ENV, TMPDIR, CHROME_PATH };
    const build = spawn(process.execPath, [BIN, 'build'], { cwd: dir, env, stdio: 'ignore' });
    const ended = once(build, 'exit');
    onTestFinished(() => void build.kill());
    const isPrinting = () => readdirSync(TMPDIR).some((one) => existsSync(join(TMPDIR, one, 'profile/Default')));
    await expect.poll(isPrinting, { timeout: 200_000 }).toBe(true);

    build.kill(signal);
    expect((await ended)[0]).toBe(status);
    const group = Number(readFileSync(pidFile, 'utf8'));
    const survivors = () =>
      execFileSync('ps', ['-A', '-o', 'pgid=,stat='], { encoding: 'utf8' })
        .split('\n')
        .filter((line) => Number.parseInt(line) === group && !line.includes('Z'));
    await expect.poll(survivors, { timeout: 20_000 }).toEqual([]);
    // jiti keeps compiled source there. Chromium may die between making a file to share memory and unlinking it.
    const isSharedMemory = (one) =>
      /^\.(?:org\.chromium|com\.google|com\.microsoft)\./.test(one) && statSync(join(TMPDIR, one)).isFile();
    expect(readdirSync(TMPDIR).filter((one) => one !== 'jiti' && !isSharedMemory(one))).toEqual([]);
  });
});
