import { z } from "zod";
import { SIMILAR_JSON, similarJson } from "../../../actions/courses/similar/json.js";
import {
  readSimilar,
  setStarterCode,
  similarOverview,
  subjectIn,
} from "../../../actions/courses/similar/similar.js";
import { type Route, route } from "../route.js";

const path = "/courses/:slug/assignments/:assignment/similar/:problem";
const starter = z.object({
  starter: z.string().describe("Code that the class was given, which is discounted."),
});

export const SIMILAR_ROUTES: readonly Route[] = [
  route(
    {
      method: "get",
      path,
      summary: "Rank pairs of students by how alike their programs are, for the course's staff",
      who: "student",
      response: SIMILAR_JSON,
    },
    async ({ site, actor, params }) => {
      const subject = subjectIn(similarOverview(site, actor, params), params.problem);
      return similarJson(params.problem, await readSimilar(site, subject));
    },
  ),
  route(
    {
      method: "patch",
      path,
      summary: "Set the starter code that comparisons discount, as the course's staff",
      who: "student",
      body: starter,
      response: starter,
    },
    ({ site, actor, params, body }) => {
      setStarterCode(site, subjectIn(similarOverview(site, actor, params), params.problem), body.starter);
      return body;
    },
  ),
];
