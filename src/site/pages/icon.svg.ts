import { accentShades } from '../accent.ts';
import { config } from '../data.ts';
import { ICONS } from '../icon-paths.ts';

export const GET = () =>
  new Response(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 32 32"><rect x="-4" y="-4" width="32" height="32" rx="6" fill="${accentShades(config.accent).light}"/><path d="${ICONS.die}" fill="none" stroke="#f8f2e4" stroke-width="1.4" stroke-linejoin="round"/></svg>`,
    { headers: { 'Content-Type': 'image/svg+xml' } },
  );
