import { takeToken } from '../secret.js';
import { StudyPage } from './study-page.js';

const page = new StudyPage();
page.open(takeToken());
addEventListener('hashchange', () => page.open(takeToken()));
