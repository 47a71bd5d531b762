import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { auditPages, settingsPages, userListPages, userPages } from "./manage.js";
import { ownAccountPages } from "./own-account.js";
import { privacyPages } from "./privacy.js";
import { registrationPages, setUpPages, signInPages } from "./sign-in.js";

const PAGES = [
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

export function accountPages(router: Router, site: Site): void {
  for (const addPages of PAGES) addPages(router, site);
}
