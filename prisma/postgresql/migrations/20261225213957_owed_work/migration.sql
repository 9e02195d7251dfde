-- DropIndex
DROP INDEX "Game_whiteId_guildId_idx";

-- DropIndex
DROP INDEX "Game_blackId_guildId_idx";

-- DropIndex
DROP INDEX "ViewedPage_ownerId_expiresAt_idx";

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "isMandatory" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "moderatorId" TEXT,
ADD COLUMN     "resultOwedAt" BIGINT;

-- AlterTable
ALTER TABLE "ViewedPage" ADD COLUMN     "size" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Block" (
    "userId" TEXT NOT NULL,
    "blockedId" TEXT NOT NULL,

    CONSTRAINT "Block_pkey" PRIMARY KEY ("userId","blockedId")
);

-- CreateTable
CREATE TABLE "Erasure" (
    "memberHash" TEXT NOT NULL,
    "userId" TEXT,
    "requestId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "dueAt" BIGINT NOT NULL,

    CONSTRAINT "Erasure_pkey" PRIMARY KEY ("memberHash")
);

-- CreateTable
CREATE TABLE "Restore" (
    "lostFrom" BIGINT NOT NULL,
    "lostUntil" BIGINT,
    "lastGameId" INTEGER,

    CONSTRAINT "Restore_pkey" PRIMARY KEY ("lostFrom")
);

-- CreateTable
CREATE TABLE "Recalculation" (
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "version" INTEGER NOT NULL,
    "dueAt" BIGINT NOT NULL,

    CONSTRAINT "Recalculation_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "ClubPuzzle" (
    "puzzleId" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,

    CONSTRAINT "ClubPuzzle_pkey" PRIMARY KEY ("puzzleId")
);

-- CreateIndex
CREATE INDEX "Erasure_dueAt_idx" ON "Erasure"("dueAt");

-- CreateIndex
CREATE INDEX "ClubPuzzle_guildId_placeId_idx" ON "ClubPuzzle"("guildId", "placeId");

-- CreateIndex
CREATE INDEX "Game_white_idx" ON "Game"("whiteId", "guildId", "reason", "winner", "blackId", "ownsThread", "parentChannelId", "channelId");

-- CreateIndex
CREATE INDEX "Game_black_idx" ON "Game"("blackId", "guildId", "reason", "winner", "whiteId", "ownsThread", "parentChannelId", "channelId");

-- CreateIndex
CREATE INDEX "Game_guildId_activeChannelId_idx" ON "Game"("guildId", "activeChannelId");

-- CreateIndex
CREATE INDEX "Game_parentChannelId_activeChannelId_idx" ON "Game"("parentChannelId", "activeChannelId");

-- CreateIndex
CREATE INDEX "Game_moderatorId_idx" ON "Game"("moderatorId");

-- CreateIndex
CREATE INDEX "Game_resultOwedAt_idx" ON "Game"("resultOwedAt");

-- CreateIndex
CREATE INDEX "Challenge_challengerId_idx" ON "Challenge"("challengerId");

-- CreateIndex
CREATE INDEX "Challenge_opponentId_idx" ON "Challenge"("opponentId");

-- CreateIndex
CREATE INDEX "ViewedPage_ownerId_expiresAt_viewId_size_idx" ON "ViewedPage"("ownerId", "expiresAt", "viewId", "size");

-- CreateIndex
CREATE INDEX "RatingEntry_userId_guildId_counts_score_opponentRating_idx" ON "RatingEntry"("userId", "guildId", "counts", "score", "opponentRating");

-- A game was rated while its last board was made, so one whose board is still owed may not be rated yet.
UPDATE "Game" SET "resultOwedAt" = 1 WHERE "isRated" AND "reason" IS NOT NULL AND "boardOwedAt" IS NOT NULL;

UPDATE "Game" SET "moderatorId" = substring("notice" from '"id":"([^"]+)"') WHERE "notice" LIKE '%"moderator":%';

UPDATE "ViewedPage" SET "size" = LENGTH("games");

-- A club puzzle's link is https://discord.com/channels/SERVER/CHANNEL, and then perhaps /MESSAGE.
INSERT INTO "ClubPuzzle" ("puzzleId", "guildId", "placeId")
SELECT "puzzleId", "scope", COALESCE(
  (SELECT "parentChannelId" FROM "Game" WHERE "channelId" = linked."channel" AND "ownsThread" LIMIT 1), linked."channel", '')
FROM (
  SELECT "puzzleId", "scope", split_part("source", '/', 6) AS "channel"
  FROM "PuzzleTag" JOIN "Puzzle" ON "Puzzle"."id" = "puzzleId" WHERE "scope" > '' AND "theme" = 'any'
) linked;
