// A feature is a path into MDN's data, such as "css.types.color.light-dark".
import { createRequire } from 'node:module';
import semver from 'semver';
import { OLDEST_BROWSERS } from '../../src/site/oldest-browsers.ts';

export const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

const entryOf = (feature) =>
  feature.split('.').reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), mdn)?.__compat;

export const isKnown = (feature) => entryOf(feature) !== undefined;

/** The names of the features directly under a part of the data. */
export const namesIn = (node) => Object.keys(node).filter((key) => key !== '__compat');

/** The first version to have a feature under its own name and with no flag, if only in part. */
export function firstVersion(feature, browser) {
  const versions = [entryOf(feature).support[browser] ?? []]
    .flat()
    .filter((one) => !one.flags && !one.prefix && !one.alternative_name)
    // A partial form is listed as removed when the whole one arrives.
    .filter((one, _, all) => !one.version_removed || all.some((next) => next.version_added === one.version_removed))
    .flatMap((one) => semver.coerce(one.version_added || '') ?? []);
  return semver.sort(versions)[0];
}

/** Those of our oldest browsers that lack a feature. */
export const lacking = (feature) =>
  Object.entries(OLDEST_BROWSERS)
    .filter(([browser, oldest]) => semver.gt(firstVersion(feature, browser) ?? '9999.0.0', semver.coerce(oldest)))
    .map(([browser]) => browser);
