import type { Router } from "express";
import type { Site } from "../../../actions/site.js";

export const COURSE_PAGES: readonly ((router: Router, site: Site) => void)[] = [
];
