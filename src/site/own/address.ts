import { url } from '../url.ts';

export const MY_TABLES = url('/my-tables/');

export const ownUrl = (id: string): string => `${MY_TABLES}?t=${encodeURIComponent(id)}`;
