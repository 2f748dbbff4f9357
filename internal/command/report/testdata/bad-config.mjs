// Steps on the report of a project whose config has a misspelt key.
import assert from "node:assert/strict";

export default {
  async "the page shows the error"({ text }) {
    assert.equal(await text("#verdict"), "1 error");
    assert.match(await text("#problems"), /fnots.*tilebake\.json:1:2/);
    assert.doesNotMatch(await text("main"), /NaN/);
  },
};
