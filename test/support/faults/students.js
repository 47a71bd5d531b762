import { setTimeout as sleep } from "node:timers/promises";

const PROGRAMS = {
  AC: "a+b",
  WA: "a-b-1",
  RE: "*(volatile long*)0",
  CE: "a+",
};
const WAYS = [...Object.keys(PROGRAMS), "AC", "answers", "answers"];

/** It works a little, so that kills find it running. */
const adder = (sum, mark) => `// ${mark}
int scanf(const char*,...),printf(const char*,...);
int main(){long a,b;for(volatile int i=0;i<3000000;i++);scanf("%ld %ld",&a,&b);printf("%ld\\n",${sum});}`;

async function sendAnswers(client, isRight) {
  const { body: attempt } = await client.api("POST", "/problems/sum/attempts");
  const outputs = {};
  for (const { name } of attempt.inputs ?? []) {
    const { status, body } = await client.api(
      "GET",
      `/attempts/${attempt.id}/inputs/${encodeURIComponent(name)}`,
    );
    if (status !== 200) return { status, body };
    const [a, b] = body.split(" ").map(Number);
    outputs[name] = `${isRight ? a + b : -1}\n`;
  }
  return attempt.id ? client.api("POST", `/attempts/${attempt.id}/answers`, { outputs }) : { status: 503 };
}

/** Submits until `signal` aborts. Gives what was acknowledged, as {id, verdict}, and the replies that no fault excuses. */
export async function keepSubmitting(client, random, signal) {
  const [acknowledged, surprises] = [[], []];
  for (let count = 0; !signal.aborted; count++) {
    const way = random.pick(WAYS);
    const verdict = way === "answers" ? random.pick(["AC", "WA"]) : way;
    const source = adder(PROGRAMS[verdict], `${client.username} ${count}`);
    const sending =
      way === "answers"
        ? sendAnswers(client, verdict === "AC")
        : client.api("POST", "/problems/sum/submissions", { language: "c", source });
    // With the server dead there is no reply at all.
    const { status = 503, body } = await sending.catch(() => ({}));
    if (status === 201) acknowledged.push({ id: body.id, verdict });
    // 409 is for an attempt whose earlier answers still wait for their result.
    else if (status !== 503 && status !== 409) surprises.push({ status, body });
    await sleep(random.int(50, 400));
  }
  return { acknowledged, surprises };
}
