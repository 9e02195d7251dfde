-- CreateTable
CREATE TABLE "Review" (
    "gameId" INTEGER NOT NULL,
    "analysis" TEXT NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("gameId")
);

-- CreateIndex
CREATE INDEX "Game_awaitingId_idx" ON "Game"("awaitingId");
