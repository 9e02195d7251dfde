import { randomBytes } from 'node:crypto';
import type { Database, PersonalTransaction } from '../db/database.js';
import { isUniqueViolation } from '../db/database.js';
import { dueIds, sqlIds, sqlInShards } from '../db/shards.js';
import { ok, type Result, refuse } from '../support/result.js';
import type { Shards } from '../support/shards.js';
import { shardKeyOf } from '../support/shards.js';
import type { Now } from '../support/time.js';
import { DAY } from '../support/time.js';
import type { GameRecord } from './game-record.js';
import { type AnyPass, hashOf, newNonce, type Pass, readPass, signPass } from './link-token.js';
import { StudyLinks } from './live-study-links.js';
import type { MemberData, MemberRequest } from './member-data.js';
import { firstToFindRows, type PersonalData } from './personal-data.js';
import type { StudyActor, StudyHead } from './study.js';

export const LINK_LIFETIME = DAY;

const KEY_ID = 'links';

interface Holder {
  readonly gameId: number;
  readonly userId: string;
}

interface LinkRow {
  readonly id: number;
  readonly userId: string;
  readonly nonceHash: string;
  readonly locale: string;
}

/** The links to live pages: one for each member and game or study. What is stored is not enough to make one. */
export class LiveLinks {
  readonly ofStudies: StudyLinks;
  private key: string | undefined;
  private readonly listeners = new Set<(memberId: string) => Promise<void>>();

  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
    private readonly now: Now,
  ) {
    this.ofStudies = new StudyLinks(db, memberData);
  }

  /** Makes the signing key if this is the first start. Of processes that start together, one wins. */
  async loadKey(): Promise<void> {
    const where = { id: KEY_ID };
    if (!(await this.db.liveKey.findUnique({ where })))
      await this.db.liveKey
        .create({ data: { ...where, secret: randomBytes(32).toString('base64url') } })
        .catch((error: unknown) => {
          if (!isUniqueViolation(error)) throw error;
        });
    this.key = (await this.db.liveKey.findUniqueOrThrow({ where })).secret;
  }

  /** A new link, which revokes the member's earlier one to this game, and all that led to it or from it. */
  async issue(request: MemberRequest, { id: gameId, guildId }: GameRecord, locale: string): Promise<string> {
    const userId = request.member.id;
    const pass = this.lasting({ guildId, gameId, memberId: userId, nonce: newNonce() });
    await this.memberData.storeFor(request, async (tx) => {
      const earlier = await tx.liveLink.findUnique({ where: { gameId_userId: { gameId, userId } } });
      if (earlier) await tx.liveLink.deleteMany({ where: { userId, nonceHash: earlier.nonceHash } });
      const newest = await tx.game.findFirst({ select: { id: true }, orderBy: { id: 'desc' } });
      await store(tx, pass, { locale, leadsAfter: newest?.id ?? 0 });
    });
    return this.handOut(pass);
  }

  /** A new link, which revokes the member's earlier one to this study. */
  async issueForStudy(
    request: Omit<StudyActor, 'hasRole'>,
    { id: studyId, guildId }: StudyHead,
    locale: string,
  ): Promise<string> {
    const pass = this.lasting({ guildId, studyId, memberId: request.member.id, nonce: newNonce() });
    await this.ofStudies.store(request, pass, locale);
    return this.handOut(pass);
  }

  /**
   * A link to the game that follows. There is none if the member has asked for a link of their own to that game, or
   * to one `between`, since an older link must not get round that. Nor is there if they chose this game when that one
   * had begun already.
   */
  follow(
    from: Pass,
    gameId: number,
    between: readonly number[],
  ): Promise<Result<string, 'replaced' | 'chosen'>> {
    const { memberId: userId } = from;
    return this.memberData.storeAbout([userId], async (tx) => {
      const links = await tx.liveLink.findMany({
        where: { userId, gameId: { in: [from.gameId, ...between, gameId] } },
      });
      const own = links.find((link) => link.gameId === from.gameId);
      if (!own || links.some(({ nonceHash }) => nonceHash !== hashOf(from.nonce))) return refuse('replaced');
      if (gameId <= own.leadsAfter) return refuse('chosen');
      const pass = this.lasting({ ...from, gameId });
      await store(tx, pass, own);
      return ok(signPass(pass, this.signingKey));
    });
  }

  /** It checks the signature alone. */
  read(token: string): AnyPass | undefined {
    return readPass(token, this.signingKey);
  }

  /** The member's locale for each of these links that has not been revoked. */
  async standing(passes: readonly AnyPass[]): Promise<Map<AnyPass, string>> {
    const rows = [
      ...(await this.rowsOf(
        'LiveLink',
        'gameId',
        passes.flatMap((pass) => ('gameId' in pass ? pass.gameId : [])),
      )),
      ...(await this.rowsOf(
        'StudyLink',
        'studyId',
        passes.flatMap((pass) => ('studyId' in pass ? pass.studyId : [])),
      )),
    ];
    // A nonce is never shared between a game and a study, so their numbers need not be told apart.
    const locales = new Map(rows.map((row) => [`${row.id} ${row.userId} ${row.nonceHash}`, row.locale]));
    return new Map(
      passes.flatMap((pass) => {
        const id = 'studyId' in pass ? pass.studyId : pass.gameId;
        const locale = locales.get(`${id} ${pass.memberId} ${hashOf(pass.nonce)}`);
        return locale === undefined ? [] : [[pass, locale]];
      }),
    );
  }

  /** `listener` has run before the member is given the link that takes another's place. */
  onIssue(listener: (memberId: string) => Promise<void>): void {
    this.listeners.add(listener);
  }

  holders(shards: Shards): Promise<Holder[]> {
    return this.db.$plain.select(
      `SELECT "gameId", "userId" FROM "LiveLink" WHERE "expiresAt" > ? AND ${sqlInShards(shards)} ORDER BY "expiresAt"`,
      this.now(),
    );
  }

  async dropExpired(shards: Shards): Promise<boolean> {
    const now = this.now();
    const hasMore = await this.ofStudies.dropExpired(now, shards);
    const ids = await dueIds(this.db, { table: 'LiveLink', id: 'gameId', column: 'expiresAt' }, now, shards);
    if (ids.length > 0)
      await this.db.liveLink.deleteMany({
        where: { gameId: { in: ids.map(Number) }, expiresAt: { lte: now } },
      });
    return ids.length > 0 || hasMore;
  }

  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        liveLinks: (await this.db.liveLink.findMany({ where: { userId }, orderBy: { gameId: 'asc' } })).map(
          ({ gameId, locale, expiresAt }) => ({
            game: gameId,
            locale,
            expiresAt: new Date(Number(expiresAt)),
          }),
        ),
        studyLinks: await this.ofStudies.exported(userId),
      }),
      eraseSome: (tx, userId) =>
        firstToFindRows(
          () => tx.liveLink.deleteMany({ where: { userId } }),
          () => tx.studyLink.deleteMany({ where: { userId } }),
        ),
      eraseGames: async (tx, gameIds) => {
        await tx.liveLink.deleteMany({ where: { gameId: { in: [...gameIds] } } });
      },
    };
  }

  private get signingKey(): string {
    if (this.key === undefined) throw new Error('The signing key has not been loaded');
    return this.key;
  }

  private async handOut(pass: AnyPass): Promise<string> {
    for (const listener of this.listeners) await listener(pass.memberId);
    return signPass(pass, this.signingKey);
  }

  private async rowsOf(
    table: 'LiveLink' | 'StudyLink',
    column: 'gameId' | 'studyId',
    ids: readonly number[],
  ): Promise<LinkRow[]> {
    if (ids.length === 0) return [];
    return this.db.$plain.select(
      `SELECT "${column}" AS "id", "userId", "nonceHash", "locale" FROM "${table}" WHERE "${column}" IN ${sqlIds(ids)}`,
    );
  }

  private lasting<Claims>(pass: Claims): Claims & { expiresAt: number } {
    return { ...pass, expiresAt: this.now() + LINK_LIFETIME };
  }
}

async function store(
  tx: PersonalTransaction,
  pass: Pass,
  { locale, leadsAfter }: { locale: string; leadsAfter: number },
): Promise<void> {
  const { guildId, gameId, memberId: userId, expiresAt, nonce } = pass;
  await tx.liveLink.upsert({
    where: { gameId_userId: { gameId, userId } },
    create: {
      gameId,
      userId,
      nonceHash: hashOf(nonce),
      locale,
      leadsAfter,
      shardKey: shardKeyOf(guildId),
      expiresAt,
    },
    update: { expiresAt },
  });
}
