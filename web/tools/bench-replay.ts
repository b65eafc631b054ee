// How smoothly 10,000 agents replay in each view.
import { BROWSER, launch } from './browser.js';
import { replayOf } from './replay-of.js';

const SECONDS = 6;

// The script's time is that of the page's own animation frames. The rest of a frame is the browser's drawing.
const MEASURE = `new Promise((done) => {
  const request = requestAnimationFrame;
  const gaps = [];
  let [script, last] = [0, performance.now()];
  const end = last + ${1000 * SECONDS};
  window.requestAnimationFrame = (work) => request((now) => {
    const start = performance.now();
    work(now);
    script += performance.now() - start;
  });
  const tick = (now) => {
    gaps.push(now - last);
    last = now;
    if (now < end) return request(tick);
    window.requestAnimationFrame = request;
    gaps.sort((a, b) => a - b);
    done([gaps.length / ${SECONDS}, gaps[Math.floor(0.95 * gaps.length)], script / gaps.length]);
  };
  request(tick);
})`;

const browser = await launch();
const page = await replayOf(browser, 'ten-thousand', 1280, 800);
for (const view of ['Plan', '3D']) {
  await page.getByRole('button', { name: view, exact: true }).click();
  await page.getByLabel('Time', { exact: true }).fill('5');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const [rate, slow, script] = (await page.evaluate<number[]>(MEASURE)).map((figure) => figure.toFixed(1));
  console.log(`${BROWSER}, ${view}: ${rate} frames a second, 95% within ${slow} ms, ${script} ms of script in each`);
  await page.getByRole('button', { name: 'Pause', exact: true }).click();
}
await browser.close();
