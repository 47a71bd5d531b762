import type { Router } from "express";
import type { Site } from "../../actions/site.js";

export function operationsPages(_router: Router, _site: Site): void {}
