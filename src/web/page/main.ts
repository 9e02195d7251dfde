import { pageLanguage } from './language.js';
import { LivePage } from './live-page.js';
import { readIn } from './reader.js';
import { takeToken } from './secret.js';
import { dropDoubledTaps } from './taps.js';

readIn(pageLanguage());
dropDoubledTaps();
const page = new LivePage();
page.open(takeToken());
addEventListener('hashchange', () => page.open(takeToken()));
