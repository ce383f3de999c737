// Astro's image service. A picture is published as its author saved it.
import type { ExternalImageService } from 'astro';
import { baseService } from 'astro/assets';

export default {
  getURL: ({ src }) => (typeof src === 'string' ? src : src.src),
  getHTMLAttributes: baseService.getHTMLAttributes,
} satisfies ExternalImageService;
