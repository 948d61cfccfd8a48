import { box } from "./box";
import { brush } from "./brush";
import { fill } from "./fill";
import { house } from "./house";
import { line } from "./line";
import { picker } from "./picker";
import { ring } from "./ring";
import { select } from "./select";

/** In the order of their buttons. */
export const TOOLS = [brush, line, box, ring, fill, house, picker, select];
