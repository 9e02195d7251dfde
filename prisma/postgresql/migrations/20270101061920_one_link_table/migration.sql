-- Links to games and to studies share one table, and those that are open keep working.
ALTER TABLE "LiveLink" RENAME COLUMN "gameId" TO "targetId";
ALTER TABLE "LiveLink" DROP CONSTRAINT "LiveLink_pkey",
ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'game',
ADD COLUMN "name" TEXT NOT NULL DEFAULT '',
ADD COLUMN "receipts" TEXT NOT NULL DEFAULT '',
ADD CONSTRAINT "LiveLink_pkey" PRIMARY KEY ("targetId", "kind", "userId");
ALTER TABLE "LiveLink" ALTER COLUMN "kind" DROP DEFAULT;

INSERT INTO "LiveLink" ("kind", "targetId", "name", "receipts", "expiresAt", "locale", "nonceHash", "shardKey", "userId")
SELECT 'study', "studyId", "name", "receipts", "expiresAt", "locale", "nonceHash", "shardKey", "userId" FROM "StudyLink";
DROP TABLE "StudyLink";
