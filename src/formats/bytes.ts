// Node 20's own TextDecoder reads Windows-1252, which Excel saves, as Latin-1.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';

export const textFrom = (bytes: Uint8Array): string => new TextDecoder(detect(bytes)!).decode(bytes);
