// What the page is running in.

const isServed = 'copies' in document.documentElement.dataset;

/** Whether it came from `rollbook serve`. In another site's frame, a player could be tricked into erasing copies. */
export const hasComputer = isServed && top === self;

/** Whether its address may start or open a game. Any website can link to it, and must not change the copies. */
export const isAddressTrusted = !isServed || document.referrer.startsWith(`${location.origin}/`);

// Only Apple's browsers have `standalone`. A Mac's has it too, but no touch screen.
const { standalone } = navigator as { standalone?: boolean };

/** Here storage is erased after seven days of browsing without a visit. */
export const isIPhoneBrowser = standalone === false && navigator.maxTouchPoints > 0;

export const isHomeScreenApp = standalone === true;
