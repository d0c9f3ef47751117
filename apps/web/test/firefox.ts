import { join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { onPath } from '../../cli-tui/test/programs.ts';

export const FIREFOX = onPath('firefox-esr', 'firefox');

/** Firefox would otherwise look for updates, block lists and a captive portal, and send telemetry. */
const NO_TRAFFIC = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'toolkit.telemetry.enabled': false,
};

/** Downloads go into the folder. So does what a page prints, as `printed.pdf`, with Firefox's own header and footer. */
export const launchFirefox = (folder: string): Promise<Browser> =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    args: ['--offline'],
    timeout: 120_000,
    extraPrefsFirefox: {
      ...NO_TRAFFIC,
      // As in a user's Firefox. The driver would let all files share one storage.
      'security.fileuri.strict_origin_policy': true,
      'browser.download.folderList': 2,
      'browser.download.dir': folder,
      'browser.download.alwaysOpenPanel': false,
      'print.always_print_silent': true,
      print_printer: 'Mozilla Save to PDF',
      'print.printer_Mozilla_Save_to_PDF.print_to_file': true,
      'print.printer_Mozilla_Save_to_PDF.print_to_filename': join(folder, 'printed.pdf'),
    },
  });
