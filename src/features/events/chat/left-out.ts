import type { Database } from '../../../db/database.js';
import { boldName } from '../../../discord/kit/markup.js';
import { sentences } from '../../../text/phrases.js';
import { partsOf } from '../../accounts/site-ratings.js';
import type { Writer } from '../../outbox/chat/sender.js';
import { entrantIn } from '../entry-changes.js';
import type { EventStore } from '../event-store.js';
import { atOutlet, outletOf } from '../outlets.js';
import { lackOf } from '../seeding.js';

/** Tells one who lost a site's rating between joining and the start. It is private, as the cause may be a mark. */
export function leftOutWriter(db: Database, store: EventStore): Writer {
  return {
    async write(reader, { userId, aboutId }) {
      const event = await store.byId(aboutId);
      const entrant = await entrantIn(db, aboutId, userId);
      if (!event?.terms.siteRating || !entrant || entrant.isInField) return undefined;
      const there = atOutlet(event, outletOf({ teams: await store.teamsOf(event) }, entrant));
      const [name, lack] = [boldName(event), await lackOf(db, there, userId)];
      return {
        content: sentences(
          reader.say('event-began-without-you', { name }),
          reader.say('event-needs-site-rating', { name, lack, ...partsOf(event.terms.siteRating) }),
        ),
      };
    },
  };
}
