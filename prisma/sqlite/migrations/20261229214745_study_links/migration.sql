-- CreateTable
CREATE TABLE "StudyLink" (
    "studyId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "nonceHash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "receipts" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    PRIMARY KEY ("studyId", "userId")
);

-- CreateIndex
CREATE INDEX "StudyLink_userId_idx" ON "StudyLink"("userId");

-- CreateIndex
CREATE INDEX "StudyLink_expiresAt_idx" ON "StudyLink"("expiresAt");
