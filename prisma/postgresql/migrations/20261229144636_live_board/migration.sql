-- CreateTable
CREATE TABLE "LiveLink" (
    "gameId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "nonceHash" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    CONSTRAINT "LiveLink_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "LiveKey" (
    "id" TEXT NOT NULL,
    "secret" TEXT NOT NULL,

    CONSTRAINT "LiveKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LiveHost" (
    "shardCount" INTEGER NOT NULL,
    "shardId" INTEGER NOT NULL,
    "publicUrl" TEXT NOT NULL,
    "directUrl" TEXT NOT NULL,

    CONSTRAINT "LiveHost_pkey" PRIMARY KEY ("shardCount","shardId")
);

-- CreateIndex
CREATE INDEX "LiveLink_userId_idx" ON "LiveLink"("userId");

-- CreateIndex
CREATE INDEX "LiveLink_expiresAt_idx" ON "LiveLink"("expiresAt");
