// Titles and prose stand in every kind of page, so their figures are put in order here, once.
import type { MiddlewareHandler } from 'astro';
import { pageWithFiguresIsolated } from './isolate-figures.ts';

export const onRequest: MiddlewareHandler = async ({ routePattern }, next) => {
  const response = await next();
  if (!response.headers.get('content-type')?.startsWith('text/html')) return response;
  const html = await response.text();
  // An Astro project's own pages are not ours to change.
  const isOurs = routePattern.startsWith('/book/') || html.includes('<meta name="generator" content="Rollbook"');
  return new Response(isOurs ? pageWithFiguresIsolated(html) : html, response);
};
