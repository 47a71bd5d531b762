import type { Router } from "express";
import type { Site } from "../../actions/site.js";

export function problemPages(_router: Router, _site: Site): void {}
