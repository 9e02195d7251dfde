-- AlterTable
ALTER TABLE "Game" ADD COLUMN "berserk" TEXT;
ALTER TABLE "Game" ADD COLUMN "event" TEXT;

-- AlterTable
ALTER TABLE "ClubSettings" ADD COLUMN "arbiterRoleId" TEXT;
ALTER TABLE "ClubSettings" ADD COLUMN "zone" TEXT;

-- CreateTable
CREATE TABLE "Ban" (
    "guildId" TEXT NOT NULL,
    "bannedId" TEXT NOT NULL,
    "until" BIGINT,

    PRIMARY KEY ("guildId", "bannedId")
);

-- CreateTable
CREATE TABLE "Ruling" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "ownerName" TEXT NOT NULL,
    "decision" TEXT NOT NULL,
    "subjectId" TEXT,
    "reason" TEXT,
    "madeAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "StruckGame" (
    "gameId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "entryIds" TEXT NOT NULL,
    "playedAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Event" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "ownerName" TEXT NOT NULL,
    "terms" TEXT NOT NULL,
    "seriesId" INTEGER,
    "emptyRuns" INTEGER NOT NULL DEFAULT 0,
    "createdAt" BIGINT NOT NULL,
    "phase" TEXT NOT NULL,
    "ending" TEXT,
    "startsAt" BIGINT,
    "rounds" INTEGER,
    "round" INTEGER NOT NULL DEFAULT 0,
    "roundAt" BIGINT,
    "endedAt" BIGINT,
    "countdownFrom" BIGINT,
    "countdownTo" BIGINT,
    "version" INTEGER NOT NULL DEFAULT 1,
    "dueAt" BIGINT,
    "showAt" BIGINT,
    "cardId" TEXT,
    "standingsId" TEXT,
    "isFinalShown" BOOLEAN NOT NULL DEFAULT false,
    "trouble" TEXT
);

-- CreateTable
CREATE TABLE "Entrant" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "eventId" INTEGER NOT NULL,
    "userId" TEXT,
    "name" TEXT NOT NULL,
    "handle" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "isInField" BOOLEAN NOT NULL DEFAULT false,
    "place" INTEGER,
    "points" REAL
);

-- CreateTable
CREATE TABLE "Pairing" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "eventId" INTEGER NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "round" INTEGER NOT NULL,
    "board" INTEGER,
    "leg" INTEGER NOT NULL DEFAULT 1,
    "white" INTEGER NOT NULL,
    "black" INTEGER,
    "bye" TEXT,
    "isDecider" BOOLEAN NOT NULL DEFAULT false,
    "pairedAt" BIGINT NOT NULL,
    "openAt" BIGINT,
    "reopened" INTEGER NOT NULL DEFAULT 0,
    "messageId" TEXT,
    "threadId" TEXT,
    "gameId" INTEGER,
    "result" TEXT,
    "plies" INTEGER NOT NULL DEFAULT 0,
    "berserk" TEXT NOT NULL DEFAULT '',
    "endedAt" BIGINT
);

-- CreateTable
CREATE TABLE "Bulletin" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "eventId" INTEGER NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "news" TEXT NOT NULL,
    "createdAt" BIGINT NOT NULL,
    "dueAt" BIGINT NOT NULL
);

-- CreateIndex
CREATE INDEX "Ban_bannedId_idx" ON "Ban"("bannedId");

-- CreateIndex
CREATE INDEX "Ruling_guildId_id_idx" ON "Ruling"("guildId", "id");

-- CreateIndex
CREATE INDEX "Ruling_ownerId_idx" ON "Ruling"("ownerId");

-- CreateIndex
CREATE INDEX "Ruling_subjectId_idx" ON "Ruling"("subjectId");

-- CreateIndex
CREATE INDEX "Event_guildId_id_idx" ON "Event"("guildId", "id");

-- CreateIndex
CREATE INDEX "Event_channelId_id_idx" ON "Event"("channelId", "id");

-- CreateIndex
CREATE INDEX "Event_seriesId_idx" ON "Event"("seriesId");

-- CreateIndex
CREATE INDEX "Event_ownerId_idx" ON "Event"("ownerId");

-- CreateIndex
CREATE INDEX "Event_dueAt_idx" ON "Event"("dueAt");

-- CreateIndex
CREATE INDEX "Event_showAt_idx" ON "Event"("showAt");

-- CreateIndex
CREATE INDEX "Event_countdownTo_idx" ON "Event"("countdownTo");

-- CreateIndex
CREATE INDEX "Entrant_userId_idx" ON "Entrant"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_eventId_userId_key" ON "Entrant"("eventId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "Pairing_gameId_key" ON "Pairing"("gameId");

-- CreateIndex
CREATE INDEX "Pairing_eventId_round_idx" ON "Pairing"("eventId", "round");

-- CreateIndex
CREATE INDEX "Pairing_openAt_idx" ON "Pairing"("openAt");

-- CreateIndex
CREATE INDEX "Bulletin_eventId_idx" ON "Bulletin"("eventId");

-- CreateIndex
CREATE INDEX "Bulletin_dueAt_idx" ON "Bulletin"("dueAt");
