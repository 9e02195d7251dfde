-- CreateTable
CREATE TABLE "EventThread" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "eventId" INTEGER NOT NULL,
    "board" INTEGER NOT NULL,
    "threadId" TEXT,
    "isOpen" BOOLEAN NOT NULL DEFAULT false,
    "pairingId" INTEGER
);

-- AlterTable
ALTER TABLE "Pairing" DROP COLUMN "messageId";
ALTER TABLE "Pairing" DROP COLUMN "reopened";

-- CreateIndex
CREATE UNIQUE INDEX "EventThread_threadId_key" ON "EventThread"("threadId");

-- CreateIndex
CREATE INDEX "EventThread_eventId_idx" ON "EventThread"("eventId");

-- CreateIndex
CREATE INDEX "Event_trouble_idx" ON "Event"("trouble");

-- An event's game that had lost its thread was abandoned until its event revived it. It now waits as any other does.
UPDATE "Game" SET "reason" = NULL, "resultOwedAt" = NULL, "activeChannelId" = "channelId", "boardOwedAt" = 1,
  "notice" = '{"kind":"displaced"}'
WHERE "reason" = 'abandoned' AND "id" IN (SELECT "gameId" FROM "Pairing" WHERE "openAt" IS NOT NULL);
UPDATE "Pairing" SET "openAt" = NULL WHERE "threadId" IS NULL AND "gameId" IS NOT NULL;
