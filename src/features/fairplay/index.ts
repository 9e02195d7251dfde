import { type Handlers, joinHandlers } from '../../discord/kit/command.js';
import { joinPersonalData } from '../../service/personal-data.js';
import type { Edge } from '../edge-parts.js';
import type { Feature } from '../feature.js';
import type { Writer } from '../outbox/chat/sender.js';
import { dossierCommand } from './chat/dossier.js';
import { type NoticeParts, noticeWriter, noticingArbiters } from './chat/notices.js';
import { reportCommand } from './chat/report.js';
import { reportListHandlers } from './chat/report-list.js';
import { type DossierParts, Dossiers } from './dossier.js';
import { KnownArbiters } from './known-arbiters.js';
import { type ReportParts, Reports } from './reports.js';

export type FairPlayNeeds = ReportParts & DossierParts & NoticeParts & Edge<'browsing' | 'heavy'>;

export interface FairPlay extends Feature {
  readonly notices: Writer;
  readonly noticingArbiters: <Some extends Handlers>(feature: Some) => Some;
}

/** Members' reports of each other, and the evidence that an arbiter weighs them by. */
export function fairPlay(needs: FairPlayNeeds): FairPlay {
  const reports = new Reports(needs);
  const known = new KnownArbiters(needs);
  return {
    ...joinHandlers(
      { commands: [reportCommand(reports, known, needs)] },
      reportListHandlers(reports, needs),
      {
        commands: [dossierCommand(new Dossiers(needs), reports, needs)],
      },
    ),
    topic: { name: 'arbiters', notes: ['fairplay-note'] },
    expiry: () => reports.clearExpired(),
    personalData: joinPersonalData(reports.personalData(), known.personalData()),
    notices: noticeWriter(reports, known, needs),
    noticingArbiters: (feature) => noticingArbiters(feature, known, needs),
  };
}
