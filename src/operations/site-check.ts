import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Config, chessSitesOf } from '../app/config.js';
import { historyOf, openDatabase } from '../db/database.js';
import { locate } from '../db/location.js';
import { migrationsFor } from '../db/migrations.js';
import { SITES, type Site, type SiteClient, type SiteFault } from '../sites/site.js';
import { Sites } from '../sites/sites.js';
import { messageOf } from '../support/user-error.js';
import { english } from '../text/english.js';
import type { Finding } from './doctor.js';

/** Lichess's own account, and the example in Chess.com's documentation. */
const KNOWN_ACCOUNTS = { lichess: 'lichess', chesscom: 'erik' };
const SETTINGS = { lichess: 'LICHESS_URL', chesscom: 'CHESSCOM_URL' };
const OPERATOR = { member: { id: 'doctor' } };

const TROUBLES: Partial<Record<SiteFault['code'], string>> = {
  'site-slow': 'does not answer in time',
  'site-down': 'is down, or cannot be reached',
  'site-limiting': 'is limiting this address',
  'site-forbids': 'refuses the request',
};

/** Reads a profile and a game from each site that is on. Play needs neither, so a failure is only a warning. */
export async function* checkSites(config: Config, applicationId: string): AsyncGenerator<Finding> {
  const settings = chessSitesOf(config, applicationId);
  const on = SITES.filter((site) => settings.bases[site]);
  for (const site of SITES.filter((one) => !on.includes(one)))
    yield { subject: english.noun(site), verdict: 'ok', text: `It is off, by ${SETTINGS[site]}.` };
  if (on.length === 0) return;

  // The queue is in the database, so that a bot which is running keeps its turns. One that is not set up stays so.
  const folder = mkdtempSync(join(tmpdir(), 'rookery-doctor-'));
  const url = (await isUpToDate(config)) ? config.DATABASE_URL : `file:${join(folder, 'turns.db')}`;
  try {
    const database = await openDatabase(url, 'tool');
    try {
      const sites = new Sites(settings, { db: database.db, now: Date.now });
      for (const site of on) yield { subject: english.noun(site), ...(await tryOut(site, sites.of(site))) };
    } finally {
      await database.close();
    }
  } catch (error) {
    yield { subject: 'sites', verdict: 'warn', text: `They were not tried. ${messageOf(error)}` };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function isUpToDate({ DATABASE_URL }: Config): Promise<boolean> {
  const location = locate(DATABASE_URL);
  const history = await historyOf(location).catch(() => []);
  return history.length === migrationsFor(location.provider).length;
}

async function tryOut(site: Site, client: SiteClient): Promise<Omit<Finding, 'subject'>> {
  const name = KNOWN_ACCOUNTS[site];
  const troubleOf = ({ code }: SiteFault): string => TROUBLES[code] ?? 'gives an answer that cannot be read';
  const profile = await client.profile(name, OPERATOR);
  if (!profile.ok) {
    const trouble =
      profile.refusal.code === 'site-not-found' ? `has no account named ${name}` : troubleOf(profile.refusal);
    return {
      verdict: 'warn',
      text: `It ${trouble}. Check ${SETTINGS[site]} and this machine's way out, or set it to off.`,
    };
  }
  const games = await client.recentGames(name, { most: 1 }, OPERATOR);
  if (games.ok) return { verdict: 'ok', text: 'It serves profiles and games.' };
  const advice = site === 'lichess' ? ' It may want a token with no scopes, in LICHESS_TOKEN.' : '';
  return {
    verdict: 'warn',
    text: `It serves profiles, but for a list of games it ${troubleOf(games.refusal)}.${advice}`,
  };
}
