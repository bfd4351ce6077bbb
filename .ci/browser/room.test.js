// One class from start to end, so each test goes on from the one before.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import readQrCode from "jsqr";
import { PNG } from "pngjs";
import { env, home, inspect, mandat, open, SIZES, scratch, sees } from "./pages.js";

const MARKUP = "<img src=x onerror=alert(1)> Zoé";
const MANDATE = "mandates/FEAT-050.toml";
const solved = readFileSync(join(home, "solutions/defend/round-1/solution", MANDATE), "utf8");
let server;

async function serve() {
  server = spawn(mandat, ["class", "--port", "0", "--json"], {
    cwd: scratch,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(server.stdout), "line");
  return JSON.parse(line);
}

async function joinAs(name, size) {
  const page = await open(links.join_url, size);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  return page;
}

const press = (page, name) => page.getByRole("button", { name }).first().click();
const votesFor = (ending, votes) =>
  projector
    .locator(".choice", { hasText: new RegExp(`^${ending}`) })
    .locator(".tally b", { hasText: votes })
    .waitFor();

after(() => server.kill());
const links = await serve();
const projector = await open(links.projector_url);
const trainer = await open(links.trainer_url);
let ada;
let bob;
let zoe;

test("the projector's QR code is the link", async () => {
  await sees(projector, "Join the room");
  const picture = PNG.sync.read(await projector.screenshot());
  assert.equal(readQrCode(picture.data, picture.width, picture.height).data, links.join_url);
  await inspect(projector, "projector-link");
});

test("learners join, and nobody can take another's name", async () => {
  [ada, bob, zoe] = await Promise.all([joinAs("Ada Example"), joinAs("Bob Example", SIZES.phone), joinAs(MARKUP)]);
  await sees(projector, "3 learners here");
  await sees(trainer, MARKUP);
  assert.equal(await trainer.locator("img").count(), 0);
  const second = await joinAs("ada  example");
  await sees(second, "Someone has joined as");
  await inspect(second, "learner-join");
  await second.close();
});

test("votes show live, and close with the ending", async () => {
  for (const key of ["ArrowRight", "PageDown", "ArrowRight", "ArrowLeft"]) {
    await trainer.keyboard.press(key);
  }
  await sees(bob, "No mandate, no run");
  await inspect(projector, "projector-text");
  await trainer.getByLabel("On the projector").selectOption({ label: "5. The second agent" });
  await Promise.all([press(ada, /^\d?\s?red/), press(bob, /^\d?\s?delivered/), press(zoe, /^\d?\s?delivered/)]);
  await votesFor("delivered", "2");
  await press(zoe, /^\d?\s?red/);
  await votesFor("red", "2");
  await press(trainer, "Skip to just before");
  await sees(projector, "What it changed");
  await inspect(projector, "projector-vote");
  await inspect(bob, "learner-vote");
  await press(trainer, "Show the ending");
  await sees(ada, "You said red, and so it ended.");
  await sees(bob, "You said delivered. It ended red.");
  await inspect(projector, "projector-ending");
});

test("a case is reviewed on a phone", async () => {
  await press(bob, "Review");
  await press(bob, "1. A new rate for Spain");
  await sees(bob, "Does it merge?");
  for (const answer of await bob.locator(".narrow .answers button").all()) {
    await answer.click();
    await answer.and(bob.locator("[aria-pressed=true]")).waitFor();
    if (await bob.getByRole("button", { name: "Next case" }).count()) {
      break;
    }
  }
  await sees(trainer, "case 1");
  await inspect(bob, "learner-review");
});

test("a broken mandate gets its line, and the trainer sees the failure", async () => {
  for (const learner of [ada, zoe]) {
    await press(learner, "Defend");
    await press(learner, "1. The first mandate");
    await sees(learner, "Not yet");
  }
  await press(ada, "A hint");
  await sees(ada, "Hint 1 of");
  await inspect(ada, "learner-defend");
  await zoe.getByLabel("The file's text").fill(`${solved}"<b>bold</b>" = 1\n`);
  await zoe.keyboard.press("Control+s");
  await sees(zoe, /FEAT-050.toml:\d+/);
  await sees(trainer, "<b>bold</b>");
  await inspect(trainer, "trainer");
});

test("a killed server comes back with everything, and so does an unsent edit", async () => {
  server.kill("SIGKILL");
  await sees(projector, "The room does not answer");
  await ada.getByLabel("The file's text").fill(solved);
  await press(ada, "Save and play");
  await ada.locator(".problem", { hasText: "does not answer" }).waitFor();

  assert.deepEqual(await serve(), links);
  for (const page of [projector, trainer, bob]) {
    await page.locator(".banner").waitFor({ state: "hidden" });
  }
  await votesFor("red", "2");
  await sees(trainer, "<b>bold</b>");
  await ada.reload();
  await sees(ada, "Not sent yet");
  assert.equal(await ada.getByLabel("The file's text").inputValue(), solved);
  await press(ada, "Save and play");
  await sees(ada, "The shop holds");
  await sees(ada, "Nothing unsent");
});

test("a learner's own link brings their work to another device", async () => {
  await press(ada, "Progress");
  await sees(ada, "Predictions: 1 right of 1.");
  await inspect(ada, "learner-progress");
  const phone = await open(await ada.locator(".own-link").first().textContent(), SIZES.phone);
  await press(phone, "Defend");
  await press(phone, "1. The first mandate");
  await sees(phone, "The shop holds");
  assert.equal(phone.url(), links.join_url);

  await phone.getByLabel("The file's text").fill(`${solved}# from the phone\n`);
  await press(phone, "Save and play");
  await sees(phone, "Nothing unsent");
  await press(ada, "Defend");
  await ada.getByLabel("The file's text").fill("# from a page that is behind");
  await press(ada, "Save and play");
  await sees(ada, "saved this round somewhere else");
  await ada.reload();
  ada.once("dialog", (dialog) => dialog.accept());
  await press(ada, "Drop my edit");
  assert.match(await ada.getByLabel("The file's text").inputValue(), /from the phone/);
});

test("the projector shows where the room is stuck, with no name and no secret", async () => {
  await trainer.getByLabel("On the projector").selectOption({ index: 0 });
  await sees(projector, "Where the room is stuck");
  assert.doesNotMatch(await projector.content(), new RegExp(`Example|Zoé|bold<|${links.trainer_url.split("/").pop()}`));
  await inspect(projector, "projector-room");
});

test("grade reads the room's folder, and writes pages for the room and for each learner", async () => {
  const reports = ["--anonymous", "room.html", "--feedback", "feedback"];
  execFileSync(mandat, ["grade", "class", "--csv", "marks.csv", ...reports], { cwd: scratch, env });
  assert.match(readFileSync(join(scratch, "marks.csv"), "utf8"), /Ada Example,.*pass/);
  for (const [name, file] of Object.entries({
    "grade-room": "room.html",
    "grade-feedback": "feedback/Ada Example.html",
  })) {
    const page = await open(pathToFileURL(join(scratch, file)).href);
    assert.doesNotMatch(await page.content(), /Bob|Zoé/);
    await inspect(page, name);
  }
});
