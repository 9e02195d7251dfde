-- AlterTable
ALTER TABLE "RatingEntry" ADD COLUMN "start" INTEGER;

-- AlterTable
ALTER TABLE "StruckGame" ADD COLUMN "starts" TEXT;

-- CreateTable
CREATE TABLE "SiteTurn" (
    "site" TEXT NOT NULL PRIMARY KEY,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "heldUntil" BIGINT NOT NULL DEFAULT 0,
    "wantedUntil" BIGINT NOT NULL DEFAULT 0,
    "pausedUntil" BIGINT NOT NULL DEFAULT 0
);

-- CreateTable
CREATE TABLE "LinkedAccount" (
    "userId" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "standing" TEXT NOT NULL DEFAULT 'good',
    "ratings" TEXT NOT NULL DEFAULT '{}',
    "etags" TEXT NOT NULL DEFAULT '',
    "confirmedAt" BIGINT NOT NULL DEFAULT 0,
    "askedAt" BIGINT NOT NULL DEFAULT 0,
    "refreshAt" BIGINT,

    PRIMARY KEY ("userId", "site")
);

-- CreateTable
CREATE TABLE "ShownAccount" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "site" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "userId", "site")
);

-- CreateTable
CREATE TABLE "AccountClaim" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "checkedAt" BIGINT NOT NULL DEFAULT 0,
    "lookAt" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "RoleRule" (
    "guildId" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "basis" TEXT NOT NULL,
    "least" INTEGER,
    "most" INTEGER,

    PRIMARY KEY ("guildId", "roleId", "basis")
);

-- CreateTable
CREATE TABLE "RoleHolder" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "roleIds" TEXT NOT NULL,
    "foundIds" TEXT NOT NULL DEFAULT '',
    "lookedAt" BIGINT NOT NULL,

    PRIMARY KEY ("guildId", "userId")
);

-- CreateTable
CREATE TABLE "RoleRound" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "shardKey" BIGINT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "dueAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "SiteGame" (
    "userId" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "playedAt" BIGINT NOT NULL,
    "color" TEXT NOT NULL,
    "outline" TEXT NOT NULL,

    PRIMARY KEY ("userId", "site", "url")
);

-- CreateTable
CREATE TABLE "SiteFetch" (
    "userId" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "since" BIGINT NOT NULL,
    "fetchedAt" BIGINT NOT NULL,

    PRIMARY KEY ("userId", "site")
);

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
CREATE INDEX "LinkedAccount_site_refreshAt_idx" ON "LinkedAccount"("site", "refreshAt");

-- CreateIndex
CREATE UNIQUE INDEX "LinkedAccount_site_accountId_key" ON "LinkedAccount"("site", "accountId");

-- CreateIndex
CREATE INDEX "ShownAccount_userId_idx" ON "ShownAccount"("userId");

-- CreateIndex
CREATE INDEX "AccountClaim_lookAt_idx" ON "AccountClaim"("lookAt");

-- CreateIndex
CREATE UNIQUE INDEX "AccountClaim_userId_site_key" ON "AccountClaim"("userId", "site");

-- CreateIndex
CREATE INDEX "RoleHolder_userId_idx" ON "RoleHolder"("userId");

-- CreateIndex
CREATE INDEX "RoleRound_dueAt_idx" ON "RoleRound"("dueAt");

-- CreateIndex
CREATE INDEX "GameInPlay_site_gameId_idx" ON "GameInPlay"("site", "gameId");

-- CreateIndex
CREATE INDEX "GameInPlay_guildId_idx" ON "GameInPlay"("guildId");

-- CreateIndex
CREATE INDEX "GameInPlay_expiresAt_idx" ON "GameInPlay"("expiresAt");
