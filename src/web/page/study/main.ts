import { pageLanguage } from '../language.js';
import { readIn } from '../reader.js';
import { takeToken } from '../secret.js';
import { dropDoubledTaps } from '../taps.js';
import { StudyPage } from './study-page.js';

readIn(pageLanguage());
dropDoubledTaps();
const page = new StudyPage();
page.open(takeToken());
addEventListener('hashchange', () => page.open(takeToken()));
