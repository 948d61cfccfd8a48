// play.ts PAGE: opens the page in the default browser.

import { pathToFileURL } from "node:url";
import open from "open";

const { href } = pathToFileURL(process.argv[2] ?? "dist/campcraft.html");
console.log(`Opening ${href}`);
void open(href);
