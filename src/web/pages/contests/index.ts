import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { contestAccountPages } from "./accounts.js";
import { clarificationPages } from "./clarifications.js";
import { feedPages } from "./feed.js";
import { judgingPages } from "./judging.js";
import { contestListPage } from "./list.js";
import { overviewPages } from "./overview.js";
import { participantListPages, participantPages } from "./participants.js";
import { revealPages } from "./reveal.js";
import { contestSettingsPages } from "./settings.js";
import { standingsPages } from "./standings.js";
import { standingsCsvPage } from "./standings-csv.js";
import { contestSubmissionPages } from "./submissions.js";

export const CONTEST_PAGES: readonly ((router: Router, site: Site) => void)[] = [
  contestListPage,
  contestSettingsPages,
  standingsCsvPage,
  contestSubmissionPages,
  feedPages,
  standingsPages,
  revealPages,
  overviewPages,
  contestAccountPages,
  participantListPages,
  participantPages,
  clarificationPages,
  judgingPages,
];
