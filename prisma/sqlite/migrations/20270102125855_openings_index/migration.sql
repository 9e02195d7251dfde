-- CreateTable
CREATE TABLE "OpeningDebt" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "gameId" INTEGER NOT NULL,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "isDeleted" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "OpeningGame" (
    "gameId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "won" TEXT NOT NULL,
    "startFen" TEXT NOT NULL,
    "moves" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "OpeningMove" (
    "server" BIGINT NOT NULL,
    "position" BIGINT NOT NULL,
    "gameId" INTEGER NOT NULL,
    "move" TEXT NOT NULL,

    PRIMARY KEY ("server", "position", "gameId", "move")
);

-- CreateTable
CREATE TABLE "OpeningTally" (
    "server" BIGINT NOT NULL,
    "position" BIGINT NOT NULL,
    "placeId" TEXT NOT NULL,
    "move" TEXT NOT NULL,
    "won" TEXT NOT NULL,
    "games" INTEGER NOT NULL,
    "gameId" INTEGER NOT NULL,

    PRIMARY KEY ("server", "position", "placeId", "move", "won")
);

-- CreateIndex
CREATE INDEX "OpeningDebt_guildId_id_idx" ON "OpeningDebt"("guildId", "id");

-- CreateIndex
CREATE INDEX "OpeningGame_guildId_idx" ON "OpeningGame"("guildId");

-- The games that are over already are counted in the background, the newest first.
INSERT INTO "OpeningDebt" ("gameId", "guildId", "shardKey")
SELECT "id", "guildId", "shardKey" FROM "Game" WHERE "reason" IS NOT NULL AND "guildId" <> '0' ORDER BY "id";
