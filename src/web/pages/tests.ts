import type { Router } from "express";
import type { Site } from "../../actions/site.js";

export function testPages(_router: Router, _site: Site): void {}
