-- AlterTable
ALTER TABLE "Erasure" ALTER COLUMN "dueAt" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Ban" ADD COLUMN     "keptRulingId" INTEGER;

-- CreateTable
CREATE TABLE "StudyUndo" (
    "studyId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "change" TEXT NOT NULL,

    CONSTRAINT "StudyUndo_pkey" PRIMARY KEY ("studyId","version")
);

-- CreateIndex
CREATE INDEX "StudyUndo_userId_studyId_version_idx" ON "StudyUndo"("userId", "studyId", "version");

-- CreateIndex
CREATE INDEX "Ban_keptRulingId_idx" ON "Ban"("keptRulingId");
