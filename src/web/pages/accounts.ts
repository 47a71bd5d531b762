import type { Router } from "express";
import type { Site } from "../../actions/site.js";
import { registrationPages, setUpPages, signInPages } from "./sign-in.js";

export function accountPages(router: Router, site: Site): void {
  for (const addPages of [signInPages, registrationPages, setUpPages]) addPages(router, site);
}
