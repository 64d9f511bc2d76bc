import assert from "node:assert/strict";
import { test } from "node:test";
import { server, visitor } from "./session";

test("the stored copy opens and judges when the server fails, hangs or is gone", async () => {
  await visitor.go({ problem: "eggs" });
  await visitor.paste("print(99)");
  await visitor.page.evaluate("navigator.serviceWorker.ready.then(() => 0)");
  for (const trouble of ["isUnavailable", "hangs", "refuses"] as const) {
    server[trouble] = /./;
    await visitor.page.reload();
    assert.equal(await visitor.text("#program .cm-content"), "print(99)");
  }
  assert.equal((await visitor.finish("#judge")).verdict, "wrong_answer");
});
