/** The main jobs in Firefox and in WebKit. */

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { example, floorOf, gameOf } from "./choices.js";
import { type Driver, firefox, until, webkit } from "./drivers.js";
import { HOME } from "./site.js";
import { keysThrough, pressing } from "./walking.js";

/** Keeps what would be downloaded. */
const CATCH_FILES = `void (HTMLAnchorElement.prototype.click = function () { window.file = { name: this.download, blob: window.blob }; },
  URL.createObjectURL = ((create) => (blob) => create((window.blob = blob)))(URL.createObjectURL))`;

/** How many colours an image or a canvas has. */
function colours(selector: string): string {
  return `(async (source) => {
    await source.decode?.();
    const context = Object.assign(document.createElement("canvas"), { width: 300, height: 300 }).getContext("2d");
    context.drawImage(source, 0, 0, 300, 300);
    return new Set(new Uint32Array(context.getImageData(0, 0, 300, 300).data.buffer)).size;
  })(document.querySelector("${selector}"))`;
}

for (const start of [firefox, webkit]) {
  void describe(start.name, () => {
    let browser: Driver;
    before(async () => (browser = await start()));
    after(() => browser.close());

    const appears = (selector: string): Promise<void> => until(() => browser.run(`!!document.querySelector("${selector}")`), selector);
    const read = async (selector: string, member = "textContent"): Promise<string> => String(await browser.run(`document.querySelector("${selector}").${member}`));
    const fingerprint = async (): Promise<string | undefined> => {
      await appears("[data-state=map] [aria-busy=false]");
      return (await read("#facts", "title")).split(" ")[1];
    };
    const isDrawn = async (selector: string): Promise<void> => {
      await appears(selector);
      await until(async () => Number(await browser.run(colours(selector))) > 20, `a picture in ${selector}`);
    };
    const saved = async (format: string, member: string): Promise<unknown> => {
      await browser.run(CATCH_FILES);
      await browser.click("#save");
      await browser.click(`#save-${format}`);
      await appears("#formats:not([open])");
      return browser.run(`file.${member}`);
    };

    test("the first floor is drawn with its key, and the controls give others", async () => {
      await browser.open(HOME);
      assert.equal(await fingerprint(), floorOf({}).fingerprint());
      await isDrawn("#picture");
      assert.match(await read("#notes"), /barrow king/);
      await browser.click("[name=look][value=temple]");
      assert.equal(await fingerprint(), floorOf({ look: "temple" }).fingerprint());
    });

    test("a floor is pinned, rolled, saved and set as pages", async () => {
      await browser.open(HOME);
      const first = await fingerprint();
      assert.equal(await saved("scene", "blob.text()"), JSON.stringify(floorOf({}).scene()));
      assert.ok(Number(await saved("png", "blob.size")) > 50_000);
      await browser.click("#notes button");
      await browser.click("#roll-rest");
      assert.notEqual(await fingerprint(), first);
      await appears("#overlay .pin");
      await browser.click("#show-pages");
      await isDrawn("#pages img");
    });

    test("a typed fault is marked, and the text outlasts its page", async () => {
      await browser.open(`${HOME}#dungeon?flow=own`);
      await fingerprint();
      await browser.type("#blueprint", "oops ");
      await appears(".editor mark");
      await browser.open(HOME);
      await fingerprint();
      await browser.click("[name=flow][value=own]");
      assert.match(await read("#blueprint", "value"), /oops /);
    });

    test("a project paints the floor, and is saved", async () => {
      await browser.open(HOME);
      await fingerprint();
      await browser.click("#art-sample");
      await isDrawn("#painting canvas");
      assert.equal(await saved("ldtk", "blob.text()"), floorOf({}).ldtk({ project: example("crypt.ldtk").toString() }).project);
    });

    test("an adventure is walked to its end", async () => {
      await browser.open(`${HOME}#dungeon?flow=adventure`);
      await fingerprint();
      await browser.click("#walk");
      await isDrawn("#fog");
      assert.match(String(await browser.run(pressing(keysThrough(gameOf({ flow: "adventure" }))))), /found the way out/);
    });

    test("the cave is flown to a card, and the best is kept", async () => {
      await browser.open(`${HOME}#cave?day=2026-09-15`);
      await appears("#ready:not([hidden])");
      await isDrawn("#flight");
      await browser.type("#cave", " ");
      await appears("#result:not([hidden])");
      await isDrawn("#card");
      const score = await read("#score");
      await browser.open(`${HOME}#cave?day=2026-09-15`);
      await appears("#best:not(:empty)");
      assert.equal(await read("#best"), `best ${score}`);
    });
  });
}
