// Firefox and WebKit, each behind the same few commands. Puppeteer cannot drive WebKitGTK, nor Selenium Debian's Firefox.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'puppeteer-core';
import { Builder, By } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { onTestFinished } from 'vitest';
import which from 'which';
import { folderWith } from '../support.ts';

/** WebKitGTK's window goes little narrower than this. */
const SIZE = { width: 460, height: 860 };

/** Keeps a browser's caches and settings out of the real home folder. */
const ownHome = () => ({ PATH: process.env.PATH, HOME: folderWith({}) });

async function startFirefox(server) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr'),
    timeout: 120_000,
    env: ownHome(),
    extraPrefsFirefox: {
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disabled': true,
      'dom.push.connection.enabled': false,
      // Some of its calls home have no switch. They go to the test's server, which passes nothing on.
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': server.port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': server.port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
    },
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  await page.setViewport(SIZE);
  return {
    go: (url) => page.goto(url, { timeout: 120_000 }),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
  };
}

async function startWebKit() {
  const port = await findFreePort('127.0.0.1');
  const url = `http://127.0.0.1:${port}`;
  // In a group of its own, so that the screen, the driver and the browser all stop together.
  const group = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...ownHome(), WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  await once(group, 'spawn');
  onTestFinished(() => void process.kill(-group.pid));
  await waitForServer(url, 60_000);
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect(SIZE);
  return {
    go: (address) => driver.get(address),
    run: (script, ...values) => driver.executeScript(script, ...values),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    type: (selector, text) => driver.findElement(By.css(selector)).sendKeys(text),
    screenshot: () => driver.takeScreenshot(),
  };
}

export const ENGINES = [
  { name: 'Firefox', programs: ['firefox-esr'], start: startFirefox },
  { name: 'WebKit', programs: ['WebKitWebDriver', 'xvfb-run'], start: startWebKit },
];
