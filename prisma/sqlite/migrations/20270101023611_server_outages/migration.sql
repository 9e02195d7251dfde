-- CreateTable
CREATE TABLE "ServerOutage" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "seenAt" BIGINT NOT NULL,
    "removedAt" BIGINT
);
