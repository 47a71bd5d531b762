import type { Router } from "express";
import type { Site } from "../../actions/site.js";

export function attemptPages(_router: Router, _site: Site): void {}
