-- CreateTable
CREATE TABLE "ViewedPage" (
    "viewId" TEXT NOT NULL,
    "page" INTEGER NOT NULL,
    "ownerId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "gameCount" INTEGER NOT NULL,
    "games" TEXT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    PRIMARY KEY ("viewId", "page")
);

-- CreateIndex
CREATE INDEX "ViewedPage_ownerId_expiresAt_idx" ON "ViewedPage"("ownerId", "expiresAt");

-- CreateIndex
CREATE INDEX "ViewedPage_expiresAt_idx" ON "ViewedPage"("expiresAt");
