-- CreateTable
CREATE TABLE "Game" (
    "id" SERIAL NOT NULL,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "parentChannelId" TEXT,
    "activeChannelId" TEXT,
    "ownsThread" BOOLEAN NOT NULL,
    "rematchOf" INTEGER,
    "whiteId" TEXT NOT NULL,
    "whiteName" TEXT NOT NULL,
    "blackId" TEXT NOT NULL,
    "blackName" TEXT NOT NULL,
    "awaitingId" TEXT,
    "variant" TEXT NOT NULL,
    "startFen" TEXT NOT NULL,
    "moves" TEXT NOT NULL,
    "offers" TEXT NOT NULL,
    "reason" TEXT,
    "winner" TEXT,
    "timeControl" TEXT NOT NULL,
    "whiteLeft" BIGINT NOT NULL,
    "blackLeft" BIGINT NOT NULL,
    "turnStartedAt" BIGINT NOT NULL,
    "clockTimes" TEXT NOT NULL,
    "reminded" BOOLEAN NOT NULL,
    "dueAt" BIGINT,
    "version" INTEGER NOT NULL,
    "positionVersion" INTEGER NOT NULL,
    "notice" TEXT NOT NULL,
    "noticeVersion" INTEGER NOT NULL,
    "boardOwedAt" BIGINT,
    "boardMessageId" TEXT,
    "boardVersion" INTEGER NOT NULL DEFAULT 0,
    "startedAt" BIGINT NOT NULL,
    "changedAt" BIGINT NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "challengerId" TEXT NOT NULL,
    "challengerName" TEXT NOT NULL,
    "opponentId" TEXT,
    "color" TEXT,
    "variant" TEXT NOT NULL,
    "startFen" TEXT NOT NULL,
    "timeControl" TEXT NOT NULL,
    "rematchOf" INTEGER,
    "expiresAt" BIGINT NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "shardCount" INTEGER NOT NULL,
    "shardId" INTEGER NOT NULL,
    "seenAt" BIGINT NOT NULL,

    CONSTRAINT "Heartbeat_pkey" PRIMARY KEY ("shardCount","shardId")
);

-- CreateTable
CREATE TABLE "MemberSettings" (
    "userId" TEXT NOT NULL,
    "orientation" TEXT NOT NULL DEFAULT 'own',
    "theme" TEXT NOT NULL DEFAULT 'brown',
    "words" BOOLEAN NOT NULL DEFAULT false,
    "notifications" BOOLEAN NOT NULL DEFAULT true,
    "challenges" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "MemberSettings_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "ClubSettings" (
    "guildId" TEXT NOT NULL,
    "alwaysThread" BOOLEAN NOT NULL DEFAULT false,
    "keepBoards" BOOLEAN NOT NULL DEFAULT false,
    "timeControl" TEXT,

    CONSTRAINT "ClubSettings_pkey" PRIMARY KEY ("guildId")
);

-- CreateTable
CREATE TABLE "ViewedPage" (
    "viewId" TEXT NOT NULL,
    "page" INTEGER NOT NULL,
    "ownerId" TEXT NOT NULL,
    "shardKey" BIGINT NOT NULL,
    "gameCount" INTEGER NOT NULL,
    "games" TEXT NOT NULL,
    "expiresAt" BIGINT NOT NULL,

    CONSTRAINT "ViewedPage_pkey" PRIMARY KEY ("viewId","page")
);

-- CreateIndex
CREATE UNIQUE INDEX "Game_activeChannelId_key" ON "Game"("activeChannelId");

-- CreateIndex
CREATE UNIQUE INDEX "Game_rematchOf_key" ON "Game"("rematchOf");

-- CreateIndex
CREATE INDEX "Game_channelId_id_idx" ON "Game"("channelId", "id");

-- CreateIndex
CREATE INDEX "Game_whiteId_guildId_idx" ON "Game"("whiteId", "guildId");

-- CreateIndex
CREATE INDEX "Game_blackId_guildId_idx" ON "Game"("blackId", "guildId");

-- CreateIndex
CREATE INDEX "Game_dueAt_idx" ON "Game"("dueAt");

-- CreateIndex
CREATE INDEX "Game_boardOwedAt_idx" ON "Game"("boardOwedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Challenge_rematchOf_key" ON "Challenge"("rematchOf");

-- CreateIndex
CREATE INDEX "Challenge_channelId_idx" ON "Challenge"("channelId");

-- CreateIndex
CREATE INDEX "Challenge_expiresAt_idx" ON "Challenge"("expiresAt");

-- CreateIndex
CREATE INDEX "ViewedPage_ownerId_expiresAt_idx" ON "ViewedPage"("ownerId", "expiresAt");

-- CreateIndex
CREATE INDEX "ViewedPage_expiresAt_idx" ON "ViewedPage"("expiresAt");
