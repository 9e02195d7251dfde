-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "code" TEXT,
ADD COLUMN     "isRivalFinalShown" BOOLEAN,
ADD COLUMN     "lostOutlet" TEXT,
ADD COLUMN     "rivalCardId" TEXT,
ADD COLUMN     "rivalChannelId" TEXT,
ADD COLUMN     "rivalGuildId" TEXT,
ADD COLUMN     "rivalOwnerId" TEXT,
ADD COLUMN     "rivalOwnerName" TEXT,
ADD COLUMN     "rivalStandingsId" TEXT,
ADD COLUMN     "troubleAt" TEXT;

-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "boardOrder" INTEGER,
ADD COLUMN     "teamId" INTEGER;

-- AlterTable
ALTER TABLE "Pairing" ADD COLUMN     "calledAt" BIGINT,
ADD COLUMN     "motion" TEXT,
ADD COLUMN     "rivalThreadId" TEXT;

-- AlterTable
ALTER TABLE "EventThread" ADD COLUMN     "outlet" TEXT NOT NULL DEFAULT 'host';

-- AlterTable
ALTER TABLE "Bulletin" ADD COLUMN     "outlet" TEXT NOT NULL DEFAULT 'host';

-- CreateTable
CREATE TABLE "Team" (
    "id" SERIAL NOT NULL,
    "eventId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "roleId" TEXT,
    "outlet" TEXT NOT NULL DEFAULT 'host',
    "captain" INTEGER,
    "seed" INTEGER,

    CONSTRAINT "Team_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Availability" (
    "eventId" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "entrant" INTEGER NOT NULL,
    "answer" TEXT NOT NULL,
    "givenAt" BIGINT NOT NULL,

    CONSTRAINT "Availability_pkey" PRIMARY KEY ("eventId","round","entrant")
);

-- CreateTable
CREATE TABLE "Effort" (
    "id" SERIAL NOT NULL,
    "eventId" INTEGER NOT NULL,
    "pairingId" INTEGER NOT NULL,
    "entrant" INTEGER,
    "kind" TEXT NOT NULL,
    "time" BIGINT NOT NULL,
    "madeAt" BIGINT NOT NULL,
    "elapsed" BIGINT NOT NULL,

    CONSTRAINT "Effort_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Team_eventId_idx" ON "Team"("eventId");

-- CreateIndex
CREATE INDEX "Effort_eventId_idx" ON "Effort"("eventId");

-- CreateIndex
CREATE UNIQUE INDEX "Event_code_key" ON "Event"("code");

-- CreateIndex
CREATE INDEX "Event_rivalGuildId_id_idx" ON "Event"("rivalGuildId", "id");

-- CreateIndex
CREATE INDEX "Event_rivalChannelId_idx" ON "Event"("rivalChannelId");

-- CreateIndex
CREATE INDEX "Event_rivalOwnerId_idx" ON "Event"("rivalOwnerId");
