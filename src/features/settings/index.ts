import { Settings } from '../../service/settings.js';
import type { Feature } from '../feature.js';
import { settingsCommands } from './commands.js';

/** A member's own settings, and a server's. */
export function preferences({ settings }: { settings: Settings }): Feature {
  return {
    help: ['`/settings`: theme, words, quiet hours and more.'],
    topic: {
      name: 'settings',
      notes: ['Your own settings hold in every server. Quiet hours are such as `quiet:22-7 zone:Berlin`.'],
    },
    commands: settingsCommands(settings),
    personalData: settings.personalData(),
  };
}
