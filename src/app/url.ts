/** Starts and ends with a slash. */
export const BASE: string = import.meta.env.BASE_URL.replace(/\/?$/, '/');

/** A route of the site, under its base path. */
export const url = (route: string): string => BASE + route.slice(1);

/** No page is built for a table that a player keeps in the browser. */
export const ownRoute = (id: string): string => `/my-tables/?t=${encodeURIComponent(id)}`;
export const ownUrl = (id: string): string => url(ownRoute(id));

export const tableUrl = (id: string): string => (id.startsWith('my.') ? ownUrl(id) : url(`/tables/${id}/`));

/** Tables travel to the browser a folder at a time. */
export const folderOf = (id: string): string => (id.includes('/') ? id.slice(0, id.indexOf('/')) : '_');
