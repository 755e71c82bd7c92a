// node scripts/resume.js URL tests/archive/format-N.json.gz: checks a server that runs on that
// archive's database. Each finished game must be served, and each running one must take a move.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { connect } from "./guest.js";

const [site, manifest] = process.argv.slice(2);
const { finished, running } = JSON.parse(gunzipSync(readFileSync(manifest)));

for (const { code, variant, seats } of finished) {
  const guest = await connect(site, { token: seats[0].token });
  assert.equal((await guest.recordOf(code)).variant, variant);
  guest.close();
}

for (const { code, seats } of running) {
  const [seat] = seats[0].view.waiting;
  const { token, view } = seats[seat];
  const guest = await connect(site, { token });
  guest.send({ type: "join", room: code });
  const state = await guest.receive("state");
  assert.equal(state.seat, seat);
  assert.deepEqual(state.view.hands[seat].resources, view.hands[seat].resources);

  guest.send({ type: "move", id: "resumed", move: state.default });
  const answer = await guest.receive("update", "error");
  assert.equal(answer.ack, "resumed", answer.message);
  guest.close();
}
console.log(`${finished.length} finished games are served, and ${running.length} running ones go on.`);
