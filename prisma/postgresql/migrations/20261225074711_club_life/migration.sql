-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "isRated" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "isRated" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "RatingPool" (
    "guildId" TEXT NOT NULL,

    CONSTRAINT "RatingPool_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "Rating" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "games" INTEGER NOT NULL,
    "ratedAt" BIGINT NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("guildId","userId")
);

-- CreateTable
CREATE TABLE "RatingEntry" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "opponentId" TEXT NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "playedAt" BIGINT NOT NULL,
    "counts" BOOLEAN NOT NULL,
    "before" DOUBLE PRECISION NOT NULL,
    "after" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "opponentRating" DOUBLE PRECISION NOT NULL,
    "opponentDeviation" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "RatingEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Puzzle" (
    "id" SERIAL NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "startFen" TEXT NOT NULL,
    "moves" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "themes" TEXT NOT NULL,
    "source" TEXT,

    CONSTRAINT "Puzzle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PuzzleTag" (
    "scope" TEXT NOT NULL,
    "theme" TEXT NOT NULL,
    "band" INTEGER NOT NULL,
    "puzzleId" INTEGER NOT NULL,

    CONSTRAINT "PuzzleTag_pkey" PRIMARY KEY ("scope","theme","band","puzzleId")
);

-- CreateTable
CREATE TABLE "PuzzleTheme" (
    "name" TEXT NOT NULL,

    CONSTRAINT "PuzzleTheme_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Solver" (
    "userId" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "ratedAt" BIGINT NOT NULL,
    "solved" INTEGER NOT NULL DEFAULT 0,
    "streak" INTEGER NOT NULL DEFAULT 0,
    "bestStreak" INTEGER NOT NULL DEFAULT 0,
    "puzzleId" INTEGER,

    CONSTRAINT "Solver_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "PuzzleAttempt" (
    "userId" TEXT NOT NULL,
    "puzzleId" INTEGER NOT NULL,
    "plies" INTEGER NOT NULL DEFAULT 1,
    "isOver" BOOLEAN NOT NULL DEFAULT false,
    "isScored" BOOLEAN NOT NULL DEFAULT false,
    "isRevealed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "PuzzleAttempt_pkey" PRIMARY KEY ("userId","puzzleId")
);

-- CreateTable
CREATE TABLE "DailyPuzzle" (
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "time" TEXT NOT NULL,
    "zone" TEXT NOT NULL,
    "dueAt" BIGINT,
    "day" TEXT,
    "puzzleId" INTEGER,
    "previousId" INTEGER,
    "postChannelId" TEXT,
    "messageId" TEXT,

    CONSTRAINT "DailyPuzzle_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "DailySolve" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "DailySolve_pkey" PRIMARY KEY ("guildId","userId")
);

-- CreateIndex
CREATE INDEX "Rating_guildId_rating_idx" ON "Rating"("guildId", "rating");

-- CreateIndex
CREATE INDEX "Rating_userId_idx" ON "Rating"("userId");

-- CreateIndex
CREATE INDEX "RatingEntry_guildId_id_idx" ON "RatingEntry"("guildId", "id");

-- CreateIndex
CREATE INDEX "RatingEntry_userId_guildId_playedAt_idx" ON "RatingEntry"("userId", "guildId", "playedAt");

-- CreateIndex
CREATE INDEX "RatingEntry_opponentId_idx" ON "RatingEntry"("opponentId");

-- CreateIndex
CREATE UNIQUE INDEX "RatingEntry_gameId_userId_key" ON "RatingEntry"("gameId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "Puzzle_fingerprint_key" ON "Puzzle"("fingerprint");

-- CreateIndex
CREATE INDEX "DailyPuzzle_dueAt_idx" ON "DailyPuzzle"("dueAt");

-- CreateIndex
CREATE INDEX "DailySolve_userId_idx" ON "DailySolve"("userId");
