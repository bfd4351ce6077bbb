// What the tests of the pages share.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const home = fileURLToPath(new URL("../..", import.meta.url));
export const mandat = join(home, "mandat");
export const output = join(home, "workbench/target/pages");
export const scratch = mkdtempSync(join(tmpdir(), "mandat-pages-"));
export const env = { ...process.env, XDG_STATE_HOME: scratch };
export const SIZES = { projector: { width: 1280, height: 720 }, phone: { width: 390, height: 780 } };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
const troubles = [];

mkdirSync(output, { recursive: true });
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
  assert.deepEqual(troubles, []);
});

/** In a browser of its own. A script's error, a broken policy or a request to another site fails the test file. */
export async function open(url, viewport = SIZES.projector) {
  const page = await (await browser.newContext({ viewport, reducedMotion: "reduce" })).newPage();
  const site = url.startsWith("file:") ? url.split("#")[0] : new URL(url).origin;
  page.setDefaultTimeout(30000);
  page.on("pageerror", (error) => troubles.push(error.stack));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(site) || troubles.push(request.url()));
  await page.goto(url);
  return page;
}

export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** At both sizes, light and dark: nothing sticks out sideways, and axe finds no fault of access. */
export async function inspect(page, name) {
  const before = page.viewportSize();
  await page.evaluate(axe.source);
  for (const [size, viewport] of Object.entries(SIZES)) {
    for (const colorScheme of ["light", "dark"]) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      const label = `${name}-${size}-${colorScheme}`;
      await page.screenshot({ path: join(output, `${label}.png`), fullPage: true });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${label} is too wide`);
      const { violations } = await page.evaluate(() => axe.run({ runOnly: ["wcag2a", "wcag2aa"], preload: false }));
      assert.deepEqual(
        violations.map((fault) => `${label}: ${fault.id}: ${fault.nodes[0].html}`),
        [],
      );
    }
  }
  await page.setViewportSize(before);
}
