-- AlterTable
ALTER TABLE "Homework" ADD COLUMN "cardOwedAt" BIGINT;
ALTER TABLE "Homework" ADD COLUMN "remindAt" BIGINT;
ALTER TABLE "Homework" ADD COLUMN "repeatAt" BIGINT;
ALTER TABLE "Homework" ADD COLUMN "series" TEXT;
ALTER TABLE "Homework" ADD COLUMN "seriesId" INTEGER;

-- AlterTable
ALTER TABLE "HomeworkAnswer" ADD COLUMN "moves" TEXT;

-- CreateTable
CREATE TABLE "LessonAttempt" (
    "userId" TEXT NOT NULL,
    "exerciseId" INTEGER NOT NULL,
    "moves" TEXT NOT NULL DEFAULT '',
    "hints" INTEGER NOT NULL DEFAULT 0,
    "isOver" BOOLEAN NOT NULL DEFAULT false,
    "best" INTEGER,
    "isLatest" BOOLEAN NOT NULL DEFAULT true,

    PRIMARY KEY ("userId", "exerciseId")
);

-- CreateTable
CREATE TABLE "Repertoire" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "color" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "content" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "RepertoireCard" (
    "userId" TEXT NOT NULL,
    "color" TEXT NOT NULL,
    "position" TEXT NOT NULL,
    "dueAt" BIGINT NOT NULL,
    "memory" TEXT NOT NULL,

    PRIMARY KEY ("userId", "color", "position")
);

-- CreateTable
CREATE TABLE "Drill" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "color" TEXT NOT NULL,
    "position" TEXT NOT NULL,
    "hints" INTEGER NOT NULL DEFAULT 0,
    "isGraded" BOOLEAN NOT NULL DEFAULT false,
    "isOver" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "OutboxEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "aboutId" INTEGER NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "dueAt" BIGINT NOT NULL
);

-- CreateIndex
CREATE INDEX "Repertoire_userId_idx" ON "Repertoire"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Drill_userId_key" ON "Drill"("userId");

-- CreateIndex
CREATE INDEX "OutboxEntry_dueAt_idx" ON "OutboxEntry"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "OutboxEntry_userId_kind_aboutId_key" ON "OutboxEntry"("userId", "kind", "aboutId");

-- CreateIndex
CREATE INDEX "Homework_seriesId_idx" ON "Homework"("seriesId");

-- CreateIndex
CREATE INDEX "Homework_repeatAt_idx" ON "Homework"("repeatAt");

-- CreateIndex
CREATE INDEX "Homework_cardOwedAt_idx" ON "Homework"("cardOwedAt");

-- CreateIndex
CREATE INDEX "Homework_remindAt_idx" ON "Homework"("remindAt");
