// One browser for a file of tests, and a fresh visitor and file host for each test.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fileHost } from "./hosts.js";
import { launch, Visitor } from "./visitor.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Every visit also checks that no script failed. */
export function visit(name, options, body) {
  test(name, { timeout: 300_000 }, async (context) => {
    const host = await fileHost();
    context.after(host.close);
    const visitor = await Visitor.arrive(browser, options);
    context.after(() => visitor.context.close());
    await body(visitor, host, context);
    assert.deepEqual(visitor.errors, []);
  });
}
