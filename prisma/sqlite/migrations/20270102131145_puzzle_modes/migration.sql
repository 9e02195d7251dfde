-- CreateTable
CREATE TABLE "Rush" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "mode" TEXT NOT NULL,
    "phase" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "deck" TEXT NOT NULL DEFAULT '',
    "elapsed" INTEGER NOT NULL DEFAULT 0,
    "version" INTEGER NOT NULL DEFAULT 0,
    "expiresAt" BIGINT NOT NULL,
    "hasCard" BOOLEAN NOT NULL,
    "cardId" TEXT,
    "resultId" TEXT,
    "cardVersion" INTEGER NOT NULL DEFAULT 0,
    "cardOwedAt" BIGINT
);

-- CreateTable
CREATE TABLE "RushPlayer" (
    "rushId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "puzzle" INTEGER NOT NULL,
    "plies" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "run" INTEGER NOT NULL,
    "hasSkip" BOOLEAN NOT NULL,
    "timeLeft" INTEGER NOT NULL,
    "runsFrom" INTEGER NOT NULL,
    "last" TEXT,

    PRIMARY KEY ("rushId", "userId")
);

-- CreateTable
CREATE TABLE "Streak" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "hasSkip" BOOLEAN NOT NULL,
    "dealt" TEXT NOT NULL,
    "puzzleId" INTEGER NOT NULL,
    "plies" INTEGER NOT NULL,
    "outcome" TEXT
);

-- CreateTable
CREATE TABLE "PuzzleScore" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "streak" INTEGER NOT NULL DEFAULT 0,
    "storm" INTEGER NOT NULL DEFAULT 0,
    "race" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("guildId", "userId")
);

-- CreateTable
CREATE TABLE "ThemeScore" (
    "userId" TEXT NOT NULL,
    "theme" TEXT NOT NULL,
    "tried" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,
    "expected" REAL NOT NULL,

    PRIMARY KEY ("userId", "theme")
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_LiveLink" (
    "kind" TEXT NOT NULL,
    "targetId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "nonceHash" TEXT NOT NULL,
    "leadsAfter" INTEGER NOT NULL DEFAULT 0,
    "name" TEXT NOT NULL DEFAULT '',
    "locale" TEXT NOT NULL,
    "channelId" TEXT NOT NULL DEFAULT '',
    "receipts" TEXT NOT NULL DEFAULT '',
    "shardKey" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    PRIMARY KEY ("targetId", "kind", "userId")
);
INSERT INTO "new_LiveLink" ("expiresAt", "kind", "leadsAfter", "locale", "name", "nonceHash", "receipts", "shardKey", "targetId", "userId") SELECT "expiresAt", "kind", "leadsAfter", "locale", "name", "nonceHash", "receipts", "shardKey", "targetId", "userId" FROM "LiveLink";
DROP TABLE "LiveLink";
ALTER TABLE "new_LiveLink" RENAME TO "LiveLink";
CREATE INDEX "LiveLink_userId_idx" ON "LiveLink"("userId");
CREATE INDEX "LiveLink_expiresAt_idx" ON "LiveLink"("expiresAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Rush_channelId_idx" ON "Rush"("channelId");

-- CreateIndex
CREATE INDEX "Rush_cardOwedAt_idx" ON "Rush"("cardOwedAt");

-- CreateIndex
CREATE INDEX "Rush_expiresAt_idx" ON "Rush"("expiresAt");

-- CreateIndex
CREATE INDEX "RushPlayer_userId_idx" ON "RushPlayer"("userId");

-- CreateIndex
CREATE INDEX "PuzzleScore_userId_idx" ON "PuzzleScore"("userId");
