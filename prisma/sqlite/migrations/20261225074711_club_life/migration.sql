-- CreateTable
CREATE TABLE "RatingPool" (
    "guildId" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "Rating" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "rating" REAL NOT NULL,
    "deviation" REAL NOT NULL,
    "volatility" REAL NOT NULL,
    "games" INTEGER NOT NULL,
    "ratedAt" BIGINT NOT NULL,

    PRIMARY KEY ("guildId", "userId")
);

-- CreateTable
CREATE TABLE "RatingEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "opponentId" TEXT NOT NULL,
    "score" REAL NOT NULL,
    "playedAt" BIGINT NOT NULL,
    "counts" BOOLEAN NOT NULL,
    "before" REAL NOT NULL,
    "after" REAL NOT NULL,
    "deviation" REAL NOT NULL,
    "opponentRating" REAL NOT NULL,
    "opponentDeviation" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Puzzle" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "fingerprint" TEXT NOT NULL,
    "startFen" TEXT NOT NULL,
    "moves" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "themes" TEXT NOT NULL,
    "source" TEXT
);

-- CreateTable
CREATE TABLE "PuzzleTag" (
    "scope" TEXT NOT NULL,
    "theme" TEXT NOT NULL,
    "band" INTEGER NOT NULL,
    "puzzleId" INTEGER NOT NULL,

    PRIMARY KEY ("scope", "theme", "band", "puzzleId")
);

-- CreateTable
CREATE TABLE "PuzzleTheme" (
    "name" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "Solver" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "rating" REAL NOT NULL,
    "deviation" REAL NOT NULL,
    "volatility" REAL NOT NULL,
    "ratedAt" BIGINT NOT NULL,
    "solved" INTEGER NOT NULL DEFAULT 0,
    "streak" INTEGER NOT NULL DEFAULT 0,
    "bestStreak" INTEGER NOT NULL DEFAULT 0,
    "puzzleId" INTEGER
);

-- CreateTable
CREATE TABLE "PuzzleAttempt" (
    "userId" TEXT NOT NULL,
    "puzzleId" INTEGER NOT NULL,
    "plies" INTEGER NOT NULL DEFAULT 1,
    "isOver" BOOLEAN NOT NULL DEFAULT false,
    "isScored" BOOLEAN NOT NULL DEFAULT false,
    "isRevealed" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("userId", "puzzleId")
);

-- CreateTable
CREATE TABLE "DailyPuzzle" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "time" TEXT NOT NULL,
    "zone" TEXT NOT NULL,
    "dueAt" BIGINT,
    "day" TEXT,
    "puzzleId" INTEGER,
    "previousId" INTEGER,
    "postChannelId" TEXT,
    "messageId" TEXT
);

-- CreateTable
CREATE TABLE "DailySolve" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "userId")
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Game" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "parentChannelId" TEXT,
    "activeChannelId" TEXT,
    "ownsThread" BOOLEAN NOT NULL,
    "rematchOf" INTEGER,
    "isRated" BOOLEAN NOT NULL DEFAULT false,
    "whiteId" TEXT NOT NULL,
    "whiteName" TEXT NOT NULL,
    "blackId" TEXT NOT NULL,
    "blackName" TEXT NOT NULL,
    "awaitingId" TEXT,
    "variant" TEXT NOT NULL,
    "startFen" TEXT NOT NULL,
    "moves" TEXT NOT NULL,
    "offers" TEXT NOT NULL,
    "reason" TEXT,
    "winner" TEXT,
    "timeControl" TEXT NOT NULL,
    "whiteLeft" BIGINT NOT NULL,
    "blackLeft" BIGINT NOT NULL,
    "turnStartedAt" BIGINT NOT NULL,
    "clockTimes" TEXT NOT NULL,
    "reminded" BOOLEAN NOT NULL,
    "dueAt" BIGINT,
    "version" INTEGER NOT NULL,
    "positionVersion" INTEGER NOT NULL,
    "notice" TEXT NOT NULL,
    "noticeVersion" INTEGER NOT NULL,
    "boardOwedAt" BIGINT,
    "boardMessageId" TEXT,
    "boardVersion" INTEGER NOT NULL DEFAULT 0,
    "startedAt" BIGINT NOT NULL,
    "changedAt" BIGINT NOT NULL
);
INSERT INTO "new_Game" ("activeChannelId", "awaitingId", "blackId", "blackLeft", "blackName", "boardMessageId", "boardOwedAt", "boardVersion", "changedAt", "channelId", "clockTimes", "dueAt", "guildId", "id", "moves", "notice", "noticeVersion", "offers", "ownsThread", "parentChannelId", "positionVersion", "reason", "rematchOf", "reminded", "shardKey", "startFen", "startedAt", "timeControl", "turnStartedAt", "variant", "version", "whiteId", "whiteLeft", "whiteName", "winner") SELECT "activeChannelId", "awaitingId", "blackId", "blackLeft", "blackName", "boardMessageId", "boardOwedAt", "boardVersion", "changedAt", "channelId", "clockTimes", "dueAt", "guildId", "id", "moves", "notice", "noticeVersion", "offers", "ownsThread", "parentChannelId", "positionVersion", "reason", "rematchOf", "reminded", "shardKey", "startFen", "startedAt", "timeControl", "turnStartedAt", "variant", "version", "whiteId", "whiteLeft", "whiteName", "winner" FROM "Game";
DROP TABLE "Game";
ALTER TABLE "new_Game" RENAME TO "Game";
CREATE UNIQUE INDEX "Game_activeChannelId_key" ON "Game"("activeChannelId");
CREATE UNIQUE INDEX "Game_rematchOf_key" ON "Game"("rematchOf");
CREATE INDEX "Game_channelId_id_idx" ON "Game"("channelId", "id");
CREATE INDEX "Game_whiteId_guildId_idx" ON "Game"("whiteId", "guildId");
CREATE INDEX "Game_blackId_guildId_idx" ON "Game"("blackId", "guildId");
CREATE INDEX "Game_awaitingId_idx" ON "Game"("awaitingId");
CREATE INDEX "Game_dueAt_idx" ON "Game"("dueAt");
CREATE INDEX "Game_boardOwedAt_idx" ON "Game"("boardOwedAt");
CREATE TABLE "new_Challenge" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "challengerId" TEXT NOT NULL,
    "challengerName" TEXT NOT NULL,
    "opponentId" TEXT,
    "color" TEXT,
    "variant" TEXT NOT NULL,
    "startFen" TEXT NOT NULL,
    "timeControl" TEXT NOT NULL,
    "rematchOf" INTEGER,
    "isRated" BOOLEAN NOT NULL DEFAULT false,
    "expiresAt" BIGINT NOT NULL
);
INSERT INTO "new_Challenge" ("challengerId", "challengerName", "channelId", "color", "expiresAt", "guildId", "id", "messageId", "opponentId", "rematchOf", "shardKey", "startFen", "timeControl", "variant") SELECT "challengerId", "challengerName", "channelId", "color", "expiresAt", "guildId", "id", "messageId", "opponentId", "rematchOf", "shardKey", "startFen", "timeControl", "variant" FROM "Challenge";
DROP TABLE "Challenge";
ALTER TABLE "new_Challenge" RENAME TO "Challenge";
CREATE UNIQUE INDEX "Challenge_rematchOf_key" ON "Challenge"("rematchOf");
CREATE INDEX "Challenge_channelId_idx" ON "Challenge"("channelId");
CREATE INDEX "Challenge_expiresAt_idx" ON "Challenge"("expiresAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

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
