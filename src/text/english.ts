import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Language } from './language.js';
import { Reader } from './reader.js';

const FOLDER = new URL('locales/en/', import.meta.url);

const files = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [basename(name, '.ftl'), readFileSync(new URL(name, FOLDER), 'utf8')]),
);

/** The command line's reader, and the bot's unless it is given another. British English has no Oxford comma. */
export const english: Reader = new Reader(new Language('en-GB', files));
