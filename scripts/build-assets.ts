// Puts in dist what the compiler does not: the message files and the live board's page.
import { cpSync } from 'node:fs';
import { buildLivePage } from './build-live-page.js';

cpSync('src/text/locales', 'dist/text/locales', { recursive: true });
await buildLivePage();
