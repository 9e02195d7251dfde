-- AlterTable
ALTER TABLE "Ban" ADD COLUMN "keptRulingId" INTEGER;

-- CreateTable
CREATE TABLE "StudyUndo" (
    "studyId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "change" TEXT NOT NULL,

    PRIMARY KEY ("studyId", "version")
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Erasure" (
    "memberHash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT,
    "requestId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "dueAt" BIGINT
);
INSERT INTO "new_Erasure" ("dueAt", "memberHash", "requestId", "shardKey", "userId") SELECT "dueAt", "memberHash", "requestId", "shardKey", "userId" FROM "Erasure";
DROP TABLE "Erasure";
ALTER TABLE "new_Erasure" RENAME TO "Erasure";
CREATE INDEX "Erasure_dueAt_idx" ON "Erasure"("dueAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "StudyUndo_userId_studyId_version_idx" ON "StudyUndo"("userId", "studyId", "version");

-- CreateIndex
CREATE INDEX "Ban_keptRulingId_idx" ON "Ban"("keptRulingId");
