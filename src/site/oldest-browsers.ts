/** The oldest browsers that the site works in, by MDN's names for them. docs/hosting.md says how that is checked. */
export const OLDEST_BROWSERS = { safari: '16.4', safari_ios: '16.4', chrome: '125', firefox: '128' };
