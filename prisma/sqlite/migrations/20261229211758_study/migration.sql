-- CreateTable
CREATE TABLE "Study" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "gameId" INTEGER,
    "threadId" TEXT,
    "placeId" TEXT NOT NULL,
    "isOpen" BOOLEAN NOT NULL DEFAULT true,
    "editorRoleId" TEXT,
    "editorIds" TEXT NOT NULL DEFAULT '',
    "cursor" INTEGER NOT NULL,
    "isFlipped" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 1,
    "treeVersion" INTEGER NOT NULL DEFAULT 1,
    "boardOwedAt" BIGINT,
    "boardMessageId" TEXT,
    "changedAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "StudyTree" (
    "studyId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "version" INTEGER NOT NULL,
    "content" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "StudyMember" (
    "studyId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "side" TEXT,

    PRIMARY KEY ("studyId", "userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Study_threadId_key" ON "Study"("threadId");

-- CreateIndex
CREATE INDEX "Study_ownerId_guildId_idx" ON "Study"("ownerId", "guildId");

-- CreateIndex
CREATE INDEX "Study_guildId_changedAt_idx" ON "Study"("guildId", "changedAt");

-- CreateIndex
CREATE INDEX "Study_boardOwedAt_idx" ON "Study"("boardOwedAt");

-- CreateIndex
CREATE INDEX "StudyMember_userId_idx" ON "StudyMember"("userId");
