// node firefox.mjs FIREFOX URL SCRIPT: plays a game against a bot by keyboard, and prints its moves.

import puppeteer from "puppeteer-core";

const [executablePath, url, script] = process.argv.slice(2);
const settle = () => page.waitForSelector("section[aria-busy=false] :is(.moves, .ending, .skip)");

const browser = await puppeteer.launch({ browser: "firefox", executablePath });
const page = await browser.newPage();
try {
  await page.evaluateOnNewDocument(script);
  await page.goto(url);
  await page.locator("[aria-label='Who plays seat 2']").fill("greedy");
  await page.locator("form .primary:not([data-held])").click();
  while ((await settle()) && !(await page.$(".ending"))) {
    await page.keyboard.press((await page.$(".skip")) ? "Escape" : "1");
  }
  console.log(await page.evaluate(() => localStorage.getItem("referee.v2.play/first")));
} finally {
  await browser.close();
}
