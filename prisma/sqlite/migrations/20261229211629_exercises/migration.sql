-- CreateTable
CREATE TABLE "OutsideReview" (
    "fingerprint" TEXT NOT NULL PRIMARY KEY,
    "analysis" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Retry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "reviewed" TEXT NOT NULL,
    "sides" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "task" TEXT NOT NULL,
    "plies" INTEGER NOT NULL,
    "hints" INTEGER NOT NULL DEFAULT 0,
    "isOver" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "Homework" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "ownerName" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "roleId" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "dueAt" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "HomeworkPosition" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "homeworkId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "task" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "HomeworkAnswer" (
    "homeworkId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "plies" INTEGER NOT NULL,
    "hints" INTEGER NOT NULL DEFAULT 0,
    "hintsUsed" INTEGER NOT NULL DEFAULT 0,
    "wrong" TEXT NOT NULL DEFAULT '',
    "outcome" TEXT,
    "endedAt" BIGINT,

    PRIMARY KEY ("homeworkId", "userId", "number")
);

-- AlterTable
ALTER TABLE "Solver" ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'puzzle';

-- AlterTable
ALTER TABLE "PuzzleAttempt" ADD COLUMN "hints" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE INDEX "OutsideReview_expiresAt_idx" ON "OutsideReview"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "Retry_userId_key" ON "Retry"("userId");

-- CreateIndex
CREATE INDEX "Homework_guildId_id_idx" ON "Homework"("guildId", "id");

-- CreateIndex
CREATE INDEX "Homework_ownerId_idx" ON "Homework"("ownerId");

-- CreateIndex
CREATE INDEX "Homework_expiresAt_idx" ON "Homework"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "HomeworkPosition_homeworkId_number_key" ON "HomeworkPosition"("homeworkId", "number");

-- CreateIndex
CREATE INDEX "HomeworkAnswer_userId_idx" ON "HomeworkAnswer"("userId");
