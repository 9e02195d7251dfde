-- AlterTable
ALTER TABLE "LiveLink" ADD COLUMN     "leadsAfter" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "formerHash" TEXT,
ADD COLUMN     "ruler" TEXT;

-- AlterTable
ALTER TABLE "Pairing" ADD COLUMN     "ruler" TEXT;

-- AlterTable
ALTER TABLE "Study" ADD COLUMN     "viewed" TEXT;

-- CreateTable
CREATE TABLE "LastReview" (
    "userId" TEXT NOT NULL,
    "reviewed" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "seenAt" BIGINT NOT NULL,

    CONSTRAINT "LastReview_pkey" PRIMARY KEY ("userId")
);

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
