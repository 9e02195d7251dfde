-- CreateTable
CREATE TABLE "ServerOutage" (
    "guildId" TEXT NOT NULL,
    "seenAt" BIGINT NOT NULL,
    "removedAt" BIGINT,

    CONSTRAINT "ServerOutage_pkey" PRIMARY KEY ("guildId")
);
