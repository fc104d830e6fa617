/** Runs the scenario that the test names, and reports to it what happened. */

import { backlogs } from "./backlogs.ts";
import { crowds, wholeMatch } from "./crowds.ts";
import { askPython } from "./engine.ts";
import { faults } from "./faults.ts";
import { intruder } from "./intruder.ts";
import { makeRepeatable } from "./repeatable.ts";
import { rogue } from "./rogue.ts";
import { claims, rooms } from "./sizes.ts";
import { heckling, sharingVoices, speaking } from "./talk.ts";
import { World } from "./world.ts";

const SCENARIOS = {
  faults,
  intruder,
  crowds,
  wholeMatch,
  rooms,
  claims,
  rogue,
  backlogs,
  speaking,
  heckling,
  sharingVoices,
};

// Each end notes there the rubbish that it drops, and the standard output is the line to the test.
const dropped: string[] = [];
console.debug = (error) => dropped.push(String(error));

const { name, seed, given } = askPython("scenario");
makeRepeatable(seed);
const report = await SCENARIOS[name as keyof typeof SCENARIOS](new World(seed), given);
askPython("report", { report, dropped });
