-- CreateTable
CREATE TABLE "Report" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "userName" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "subjectName" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "isOpen" BOOLEAN NOT NULL DEFAULT true,
    "madeAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "KnownArbiter" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "seenAt" BIGINT NOT NULL,

    PRIMARY KEY ("guildId", "userId")
);

-- CreateTable
CREATE TABLE "Voiding" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "ownerName" TEXT NOT NULL,
    "subjectId" TEXT,
    "games" TEXT NOT NULL,
    "done" INTEGER NOT NULL DEFAULT 0,
    "dueAt" BIGINT NOT NULL
);

-- CreateIndex
CREATE INDEX "Report_guildId_id_idx" ON "Report"("guildId", "id");

-- CreateIndex
CREATE INDEX "Report_userId_idx" ON "Report"("userId");

-- CreateIndex
CREATE INDEX "Report_subjectId_idx" ON "Report"("subjectId");

-- CreateIndex
CREATE INDEX "Report_madeAt_idx" ON "Report"("madeAt");

-- CreateIndex
CREATE INDEX "KnownArbiter_userId_idx" ON "KnownArbiter"("userId");

-- CreateIndex
CREATE INDEX "Voiding_ownerId_idx" ON "Voiding"("ownerId");

-- CreateIndex
CREATE INDEX "Voiding_dueAt_idx" ON "Voiding"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Voiding_subjectId_guildId_key" ON "Voiding"("subjectId", "guildId");
