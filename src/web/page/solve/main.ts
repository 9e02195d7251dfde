import { pageLanguage } from '../language.js';
import { readIn } from '../reader.js';
import { takeToken } from '../secret.js';
import { dropDoubledTaps } from '../taps.js';
import { SolvePage } from './solve-page.js';

readIn(pageLanguage());
dropDoubledTaps();
const page = new SolvePage();
page.open(takeToken());
addEventListener('hashchange', () => page.open(takeToken()));
