-- CreateTable
CREATE TABLE "GameInPlay" (
    "userId" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "playerName" TEXT NOT NULL,
    "startFen" TEXT NOT NULL,
    "moves" TEXT NOT NULL,
    "notedAt" BIGINT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    PRIMARY KEY ("userId", "site", "gameId", "via", "guildId")
);

-- CreateIndex
CREATE INDEX "GameInPlay_site_gameId_idx" ON "GameInPlay"("site", "gameId");

-- CreateIndex
CREATE INDEX "GameInPlay_guildId_idx" ON "GameInPlay"("guildId");

-- CreateIndex
CREATE INDEX "GameInPlay_expiresAt_idx" ON "GameInPlay"("expiresAt");
