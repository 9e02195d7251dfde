import { Settings } from '../../service/settings.js';
import type { Feature } from '../feature.js';
import { settingsCommands } from './chat/commands.js';

/** A member's own settings, and a server's. */
export function preferences({ settings }: { settings: Settings }): Feature {
  return {
    help: ['settings-help'],
    topic: { name: 'settings', notes: ['settings-note'] },
    commands: settingsCommands(settings),
    personalData: settings.personalData(),
  };
}
