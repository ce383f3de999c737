import { accentShades } from '../accent.ts';
import { config, description, languageAttributes } from '../data.ts';
import { BASE, url } from '../../app/url.ts';

export const GET = () =>
  Response.json({
    id: BASE,
    name: config.title,
    ...languageAttributes,
    description,
    start_url: BASE,
    scope: BASE,
    display: 'standalone',
    background_color: '#f8f2e4',
    theme_color: accentShades(config.accent).light,
    icons: [
      { src: url('/icons/192.png'), sizes: '192x192', type: 'image/png' },
      { src: url('/icons/512.png'), sizes: '512x512', type: 'image/png' },
      { src: url('/icons/maskable.png'), sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });
