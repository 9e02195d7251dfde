-- Links to games and to studies share one table, and those that are open keep working.
CREATE TABLE "new_LiveLink" (
    "kind" TEXT NOT NULL,
    "targetId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "nonceHash" TEXT NOT NULL,
    "leadsAfter" INTEGER NOT NULL DEFAULT 0,
    "name" TEXT NOT NULL DEFAULT '',
    "locale" TEXT NOT NULL,
    "receipts" TEXT NOT NULL DEFAULT '',
    "shardKey" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    PRIMARY KEY ("targetId", "kind", "userId")
);
INSERT INTO "new_LiveLink" ("kind", "targetId", "leadsAfter", "expiresAt", "locale", "nonceHash", "shardKey", "userId")
SELECT 'game', "gameId", "leadsAfter", "expiresAt", "locale", "nonceHash", "shardKey", "userId" FROM "LiveLink";
INSERT INTO "new_LiveLink" ("kind", "targetId", "name", "receipts", "expiresAt", "locale", "nonceHash", "shardKey", "userId")
SELECT 'study', "studyId", "name", "receipts", "expiresAt", "locale", "nonceHash", "shardKey", "userId" FROM "StudyLink";
DROP TABLE "StudyLink";
DROP TABLE "LiveLink";
ALTER TABLE "new_LiveLink" RENAME TO "LiveLink";
CREATE INDEX "LiveLink_userId_idx" ON "LiveLink"("userId");
CREATE INDEX "LiveLink_expiresAt_idx" ON "LiveLink"("expiresAt");
