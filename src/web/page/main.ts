import { LivePage } from './live-page.js';
import { takeToken } from './secret.js';
import { dropDoubledTaps } from './taps.js';

dropDoubledTaps();
const page = new LivePage();
page.open(takeToken());
addEventListener('hashchange', () => page.open(takeToken()));
