import { storedForm } from "../../src/actions/problems/importing/identify.js";
import { message } from "../../src/rules/message.js";
import { problemBySlug, savePackage } from "../../src/store/problems/problems.js";
import { insertVersion } from "../../src/store/problems/versions.js";

/** Stores `plain` under another slug, published, with some of its content replaced. Gives its id. */
export function copyProblem(site, slug, content = {}) {
  const built = storedForm(site, problemBySlug(site.db, "plain").id);
  const problemId = savePackage(site.db, slug, "import", {
    ...built,
    content: { ...built.content, ...content },
  });
  const change = message("problem.notFound", { slug });
  insertVersion(site.db, { problemId, spec: built.spec, change, authorId: 0, now: 0 });
  return problemId;
}
