-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN "formerHash" TEXT;
ALTER TABLE "Entrant" ADD COLUMN "ruler" TEXT;

-- AlterTable
ALTER TABLE "Pairing" ADD COLUMN "ruler" TEXT;

-- AlterTable
ALTER TABLE "Study" ADD COLUMN "viewed" TEXT;

-- CreateTable
CREATE TABLE "LastReview" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "reviewed" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "seenAt" BIGINT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_LiveLink" (
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "nonceHash" TEXT NOT NULL,
    "leadsAfter" INTEGER NOT NULL DEFAULT 0,
    "locale" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    PRIMARY KEY ("gameId", "userId")
);
INSERT INTO "new_LiveLink" ("expiresAt", "gameId", "locale", "nonceHash", "shardKey", "userId") SELECT "expiresAt", "gameId", "locale", "nonceHash", "shardKey", "userId" FROM "LiveLink";
DROP TABLE "LiveLink";
ALTER TABLE "new_LiveLink" RENAME TO "LiveLink";
CREATE INDEX "LiveLink_userId_idx" ON "LiveLink"("userId");
CREATE INDEX "LiveLink_expiresAt_idx" ON "LiveLink"("expiresAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- Who made the rulings that are stored already. Whoever ruled in an event and is not its organiser was an arbiter.
UPDATE "Pairing" SET "ruler" = 'arbiter' WHERE "result" IS NOT NULL AND EXISTS (
    SELECT 1 FROM "Game", "Event"
    WHERE "Game"."id" = "Pairing"."gameId" AND "Event"."id" = "Pairing"."eventId"
      AND "Game"."reason" IS NOT NULL AND "Game"."moderatorId" <> "Event"."ownerId"
);
UPDATE "Pairing" SET "ruler" = 'arbiter' WHERE "result" IS NOT NULL AND "gameId" IS NULL AND EXISTS (
    SELECT 1 FROM "Ruling", "Event"
    WHERE "Event"."id" = "Pairing"."eventId" AND "Ruling"."guildId" = "Event"."guildId" AND "Ruling"."ownerId" <> "Event"."ownerId"
      AND "Ruling"."decision" LIKE '{"kind":"board","event":' || "Event"."id" || ',"round":' || "Pairing"."round" || ',"board":' || "Pairing"."board" || ',%'
);
UPDATE "Entrant" SET "ruler" = 'arbiter' WHERE "status" = 'removed' AND EXISTS (
    SELECT 1 FROM "Ruling", "Event"
    WHERE "Event"."id" = "Entrant"."eventId" AND "Ruling"."subjectId" = "Entrant"."userId" AND "Ruling"."ownerId" <> "Event"."ownerId"
      AND "Ruling"."decision" = '{"kind":"remove","event":' || "Event"."id" || '}'
);

-- Those who had their data deleted were marked as removed, which now costs a player their place.
UPDATE "Entrant" SET "status" = 'withdrawn' WHERE "status" = 'removed' AND "userId" IS NULL;
