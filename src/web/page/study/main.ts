import { takeToken } from '../secret.js';
import { dropDoubledTaps } from '../taps.js';
import { StudyPage } from './study-page.js';

dropDoubledTaps();
const page = new StudyPage();
page.open(takeToken());
addEventListener('hashchange', () => page.open(takeToken()));
