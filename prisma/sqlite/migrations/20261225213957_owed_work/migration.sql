-- CreateTable
CREATE TABLE "Block" (
    "userId" TEXT NOT NULL,
    "blockedId" TEXT NOT NULL,

    PRIMARY KEY ("userId", "blockedId")
);

-- CreateTable
CREATE TABLE "Erasure" (
    "memberHash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT,
    "requestId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "dueAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Restore" (
    "lostFrom" BIGINT NOT NULL PRIMARY KEY,
    "lostUntil" BIGINT,
    "lastGameId" INTEGER
);

-- CreateTable
CREATE TABLE "Recalculation" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "shardKey" BIGINT NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "ClubPuzzle" (
    "puzzleId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "placeId" TEXT NOT NULL
);

-- Columns are added in place: a rebuilt table would forget the numbers of deleted games.
ALTER TABLE "Game" ADD COLUMN "isMandatory" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "moderatorId" TEXT;
ALTER TABLE "Game" ADD COLUMN "resultOwedAt" BIGINT;
ALTER TABLE "ViewedPage" ADD COLUMN "size" INTEGER NOT NULL DEFAULT 0;
DROP INDEX "Game_whiteId_guildId_idx";
DROP INDEX "Game_blackId_guildId_idx";
DROP INDEX "ViewedPage_ownerId_expiresAt_idx";
CREATE INDEX "Game_white_idx" ON "Game"("whiteId", "guildId", "reason", "winner", "blackId", "ownsThread", "parentChannelId", "channelId");
CREATE INDEX "Game_black_idx" ON "Game"("blackId", "guildId", "reason", "winner", "whiteId", "ownsThread", "parentChannelId", "channelId");
CREATE INDEX "Game_guildId_activeChannelId_idx" ON "Game"("guildId", "activeChannelId");
CREATE INDEX "Game_parentChannelId_activeChannelId_idx" ON "Game"("parentChannelId", "activeChannelId");
CREATE INDEX "Game_moderatorId_idx" ON "Game"("moderatorId");
CREATE INDEX "Game_resultOwedAt_idx" ON "Game"("resultOwedAt");
CREATE INDEX "ViewedPage_ownerId_expiresAt_viewId_size_idx" ON "ViewedPage"("ownerId", "expiresAt", "viewId", "size");

-- CreateIndex
CREATE INDEX "Erasure_dueAt_idx" ON "Erasure"("dueAt");

-- CreateIndex
CREATE INDEX "ClubPuzzle_guildId_placeId_idx" ON "ClubPuzzle"("guildId", "placeId");

-- CreateIndex
CREATE INDEX "Challenge_challengerId_idx" ON "Challenge"("challengerId");

-- CreateIndex
CREATE INDEX "Challenge_opponentId_idx" ON "Challenge"("opponentId");

-- CreateIndex
CREATE INDEX "RatingEntry_userId_guildId_counts_score_opponentRating_idx" ON "RatingEntry"("userId", "guildId", "counts", "score", "opponentRating");

-- A game was rated while its last board was made, so one whose board is still owed may not be rated yet.
UPDATE "Game" SET "resultOwedAt" = 1 WHERE "isRated" AND "reason" IS NOT NULL AND "boardOwedAt" IS NOT NULL;

UPDATE "Game" SET "moderatorId" = json_extract("notice", '$.moderator.id') WHERE "notice" LIKE '%"moderator":%';

UPDATE "ViewedPage" SET "size" = LENGTH("games");

-- A club puzzle's link is https://discord.com/channels/SERVER/CHANNEL, and then perhaps /MESSAGE.
INSERT INTO "ClubPuzzle" ("puzzleId", "guildId", "placeId")
SELECT "puzzleId", "scope", COALESCE(
  (SELECT "parentChannelId" FROM "Game" WHERE "channelId" = linked."channel" AND "ownsThread" LIMIT 1), linked."channel", '')
FROM (
  SELECT "puzzleId", "scope", substr(substr("source", LENGTH('https://discord.com/channels/' || "scope") + 2), 1,
    instr(substr("source", LENGTH('https://discord.com/channels/' || "scope") + 2) || '/', '/') - 1) AS "channel"
  FROM "PuzzleTag" JOIN "Puzzle" ON "Puzzle"."id" = "puzzleId" WHERE "scope" > '' AND "theme" = 'any'
) linked;
