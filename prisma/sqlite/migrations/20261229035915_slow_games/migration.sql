-- AlterTable
ALTER TABLE "Game" ADD COLUMN "awayOwedAt" BIGINT;
ALTER TABLE "Game" ADD COLUMN "blackAwayUntil" BIGINT;
ALTER TABLE "Game" ADD COLUMN "blackLines" TEXT;
ALTER TABLE "Game" ADD COLUMN "whiteAwayUntil" BIGINT;
ALTER TABLE "Game" ADD COLUMN "whiteLines" TEXT;

-- CreateTable
CREATE TABLE "Absence" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "until" BIGINT NOT NULL,
    "year" INTEGER NOT NULL,
    "daysUsed" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "HeldMention" (
    "gameId" INTEGER NOT NULL,
    "color" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "noticeVersion" INTEGER NOT NULL,
    "dueAt" BIGINT NOT NULL,

    PRIMARY KEY ("gameId", "color")
);

-- CreateTable
CREATE TABLE "Focus" (
    "channelId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "isPublic" BOOLEAN NOT NULL,
    "shownId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    PRIMARY KEY ("channelId", "userId", "isPublic")
);

-- CreateTable
CREATE TABLE "VoteGame" (
    "gameId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "ownerId" TEXT,
    "window" INTEGER NOT NULL,
    "notified" TEXT NOT NULL,
    "seen" INTEGER NOT NULL DEFAULT 0,
    "closesAfter" BIGINT NOT NULL DEFAULT 0,
    "isClosed" BOOLEAN NOT NULL DEFAULT false,
    "tally" TEXT,
    "dueAt" BIGINT
);

-- CreateTable
CREATE TABLE "Voter" (
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "side" TEXT NOT NULL,
    "seen" INTEGER NOT NULL,
    "move" TEXT,
    "wish" TEXT,
    "castId" TEXT NOT NULL,
    "moveId" TEXT NOT NULL,
    "voted" INTEGER NOT NULL DEFAULT 0,
    "agreed" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("gameId", "userId")
);

-- AlterTable
ALTER TABLE "MemberSettings" ADD COLUMN "indices" BOOLEAN NOT NULL DEFAULT true;
ALTER TABLE "MemberSettings" ADD COLUMN "confirm" TEXT NOT NULL DEFAULT 'never';
ALTER TABLE "MemberSettings" ADD COLUMN "quiet" TEXT;
ALTER TABLE "MemberSettings" ADD COLUMN "zone" TEXT;

-- CreateIndex
CREATE INDEX "HeldMention_dueAt_idx" ON "HeldMention"("dueAt");

-- CreateIndex
CREATE INDEX "Focus_userId_idx" ON "Focus"("userId");

-- CreateIndex
CREATE INDEX "Focus_expiresAt_idx" ON "Focus"("expiresAt");

-- CreateIndex
CREATE INDEX "VoteGame_guildId_dueAt_idx" ON "VoteGame"("guildId", "dueAt");

-- CreateIndex
CREATE INDEX "VoteGame_ownerId_idx" ON "VoteGame"("ownerId");

-- CreateIndex
CREATE INDEX "VoteGame_dueAt_idx" ON "VoteGame"("dueAt");

-- CreateIndex
CREATE INDEX "Voter_gameId_seen_idx" ON "Voter"("gameId", "seen");

-- CreateIndex
CREATE INDEX "Voter_userId_idx" ON "Voter"("userId");

-- CreateIndex
CREATE INDEX "Game_awayOwedAt_idx" ON "Game"("awayOwedAt");
