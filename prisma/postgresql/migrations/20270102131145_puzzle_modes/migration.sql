-- AlterTable
ALTER TABLE "LiveLink" ADD COLUMN     "channelId" TEXT NOT NULL DEFAULT '';

-- CreateTable
CREATE TABLE "Rush" (
    "id" SERIAL NOT NULL,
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
    "cardOwedAt" BIGINT,

    CONSTRAINT "Rush_pkey" PRIMARY KEY ("id")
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

    CONSTRAINT "RushPlayer_pkey" PRIMARY KEY ("rushId","userId")
);

-- CreateTable
CREATE TABLE "Streak" (
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "hasSkip" BOOLEAN NOT NULL,
    "dealt" TEXT NOT NULL,
    "puzzleId" INTEGER NOT NULL,
    "plies" INTEGER NOT NULL,
    "outcome" TEXT,

    CONSTRAINT "Streak_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "PuzzleScore" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "streak" INTEGER NOT NULL DEFAULT 0,
    "storm" INTEGER NOT NULL DEFAULT 0,
    "race" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "PuzzleScore_pkey" PRIMARY KEY ("guildId","userId")
);

-- CreateTable
CREATE TABLE "ThemeScore" (
    "userId" TEXT NOT NULL,
    "theme" TEXT NOT NULL,
    "tried" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,
    "expected" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ThemeScore_pkey" PRIMARY KEY ("userId","theme")
);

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
