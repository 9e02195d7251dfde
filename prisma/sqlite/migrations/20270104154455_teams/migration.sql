-- AlterTable
ALTER TABLE "Event" ADD COLUMN "code" TEXT;
ALTER TABLE "Event" ADD COLUMN "isRivalFinalShown" BOOLEAN;
ALTER TABLE "Event" ADD COLUMN "lostOutlet" TEXT;
ALTER TABLE "Event" ADD COLUMN "rivalCardId" TEXT;
ALTER TABLE "Event" ADD COLUMN "rivalChannelId" TEXT;
ALTER TABLE "Event" ADD COLUMN "rivalGuildId" TEXT;
ALTER TABLE "Event" ADD COLUMN "rivalOwnerId" TEXT;
ALTER TABLE "Event" ADD COLUMN "rivalOwnerName" TEXT;
ALTER TABLE "Event" ADD COLUMN "rivalStandingsId" TEXT;
ALTER TABLE "Event" ADD COLUMN "troubleAt" TEXT;

-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN "boardOrder" INTEGER;
ALTER TABLE "Entrant" ADD COLUMN "teamId" INTEGER;

-- AlterTable
ALTER TABLE "Pairing" ADD COLUMN "calledAt" BIGINT;
ALTER TABLE "Pairing" ADD COLUMN "motion" TEXT;
ALTER TABLE "Pairing" ADD COLUMN "rivalThreadId" TEXT;

-- CreateTable
CREATE TABLE "Team" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "eventId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "roleId" TEXT,
    "outlet" TEXT NOT NULL DEFAULT 'host',
    "captain" INTEGER,
    "seed" INTEGER
);

-- CreateTable
CREATE TABLE "Availability" (
    "eventId" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "entrant" INTEGER NOT NULL,
    "answer" TEXT NOT NULL,
    "givenAt" BIGINT NOT NULL,

    PRIMARY KEY ("eventId", "round", "entrant")
);

-- CreateTable
CREATE TABLE "Effort" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "eventId" INTEGER NOT NULL,
    "pairingId" INTEGER NOT NULL,
    "entrant" INTEGER,
    "kind" TEXT NOT NULL,
    "time" BIGINT NOT NULL,
    "madeAt" BIGINT NOT NULL,
    "elapsed" BIGINT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_EventThread" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "eventId" INTEGER NOT NULL,
    "outlet" TEXT NOT NULL DEFAULT 'host',
    "board" INTEGER NOT NULL,
    "threadId" TEXT,
    "isOpen" BOOLEAN NOT NULL DEFAULT false,
    "pairingId" INTEGER
);
INSERT INTO "new_EventThread" ("board", "eventId", "id", "isOpen", "pairingId", "threadId") SELECT "board", "eventId", "id", "isOpen", "pairingId", "threadId" FROM "EventThread";
DROP TABLE "EventThread";
ALTER TABLE "new_EventThread" RENAME TO "EventThread";
CREATE UNIQUE INDEX "EventThread_threadId_key" ON "EventThread"("threadId");
CREATE INDEX "EventThread_eventId_idx" ON "EventThread"("eventId");
CREATE TABLE "new_Bulletin" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "eventId" INTEGER NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "outlet" TEXT NOT NULL DEFAULT 'host',
    "news" TEXT NOT NULL,
    "createdAt" BIGINT NOT NULL,
    "dueAt" BIGINT NOT NULL
);
INSERT INTO "new_Bulletin" ("createdAt", "dueAt", "eventId", "id", "news", "shardKey") SELECT "createdAt", "dueAt", "eventId", "id", "news", "shardKey" FROM "Bulletin";
DROP TABLE "Bulletin";
ALTER TABLE "new_Bulletin" RENAME TO "Bulletin";
CREATE INDEX "Bulletin_eventId_idx" ON "Bulletin"("eventId");
CREATE INDEX "Bulletin_dueAt_idx" ON "Bulletin"("dueAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Team_eventId_idx" ON "Team"("eventId");

-- CreateIndex
CREATE INDEX "Effort_eventId_idx" ON "Effort"("eventId");

-- CreateIndex
CREATE UNIQUE INDEX "Event_code_key" ON "Event"("code");

-- CreateIndex
CREATE INDEX "Event_rivalGuildId_id_idx" ON "Event"("rivalGuildId", "id");

-- CreateIndex
CREATE INDEX "Event_rivalChannelId_idx" ON "Event"("rivalChannelId");

-- CreateIndex
CREATE INDEX "Event_rivalOwnerId_idx" ON "Event"("rivalOwnerId");
