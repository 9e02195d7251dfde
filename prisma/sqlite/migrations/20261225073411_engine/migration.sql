-- CreateTable
CREATE TABLE "Review" (
    "gameId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "analysis" TEXT NOT NULL
);

-- CreateIndex
CREATE INDEX "Game_awaitingId_idx" ON "Game"("awaitingId");
