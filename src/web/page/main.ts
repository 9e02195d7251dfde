import { LivePage } from './live-page.js';
import { takeToken } from './secret.js';

const page = new LivePage();
page.open(takeToken());
addEventListener('hashchange', () => page.open(takeToken()));
