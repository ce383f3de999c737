import { transform, type Targets } from 'lightningcss';
import { OLDEST_BROWSERS } from '../site/oldest-browsers.ts';

/** Lightning CSS takes a version as one number, with a byte for each part. */
function packed(version: string): number {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major << 16) | (minor << 8);
}

const { safari, safari_ios: ios, chrome, firefox } = OLDEST_BROWSERS;
const targets: Targets = {
  safari: packed(safari),
  ios_saf: packed(ios),
  chrome: packed(chrome),
  firefox: packed(firefox),
};

/** Rewrites a stylesheet for the oldest browsers, which lack `light-dark()`, nesting and some unprefixed names. */
export const lowerCss = (css: string, filename: string): string =>
  // As in a browser, a slip costs only the rule that it is in.
  transform({ filename, code: Buffer.from(css), targets, errorRecovery: true }).code.toString();
