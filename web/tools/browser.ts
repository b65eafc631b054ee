// Starts the browser that COVEY_BROWSER names: chromium, the default, or firefox. COVEY_CHROMIUM and COVEY_FIREFOX name
// their programs. Both draw WebGL in software, for which Firefox needs a display, such as xvfb-run gives.
import { execFileSync } from 'node:child_process';
import { chromium, firefox, type Browser } from 'playwright-core';

export const BROWSER = process.env.COVEY_BROWSER ?? 'chromium';

const onPath = (program: string) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

export function launch({ reducedMotion = false } = {}): Promise<Browser> {
  if (BROWSER === 'firefox') {
    return firefox.launch({
      channel: 'moz-firefox',
      executablePath: process.env.COVEY_FIREFOX ?? onPath('firefox-esr'),
      firefoxUserPrefs: { 'webgl.force-enabled': true, 'ui.prefersReducedMotion': Number(reducedMotion) },
    });
  }
  const args = ['--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic'];
  return chromium.launch({
    executablePath: process.env.COVEY_CHROMIUM ?? onPath('chromium'),
    args: reducedMotion ? [...args, '--force-prefers-reduced-motion'] : args,
  });
}
