import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { auditPages, settingsPages, userListPages, userPages } from "./manage.js";
import { ownAccountPages } from "./own-account.js";
import { privacyPages } from "./privacy.js";
import { registrationPages, setUpPages, signInPages } from "./sign-in.js";

export const ACCOUNT_PAGES: readonly ((router: Router, site: Site) => void)[] = [
  signInPages,
  registrationPages,
  setUpPages,
  ownAccountPages,
  userListPages,
  userPages,
  privacyPages,
  settingsPages,
  auditPages,
];
