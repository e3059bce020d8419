// The manual's tables of figures, made from the content files, so that each figure is typed once.

import { getDescription } from "valibot";
import { compileRules } from "../../content/compile/match.ts";
import {
  describeFlavour,
  describeMeter,
  READS_LIST_HEADINGS,
  ROLE_TITLES,
  ROLES,
  readsMoveList,
} from "../../content/reads-moves.ts";
import { builtInRulebook, RULE_SET_IDS } from "../../content/rulebook.ts";
import type { ReadsData } from "../../content/schemas/reads.ts";
import { PENALTIES, ScoringSchema } from "../../content/schemas/scoring.ts";
import { playerFrom } from "../../content/setup.ts";
import { SCORE_LINES } from "../../engine/index.ts";

type Row = readonly (string | number | undefined)[];

function markdownTable(headings: Row, rows: readonly Row[]): string {
  const line = (cells: Row): string => `| ${cells.join(" | ")} |`;
  return [line(headings), line(headings.map(() => "---")), ...rows.map(line)].join("\n");
}

const change = (amount: number, unit = ""): string =>
  amount === 0 ? "" : `${amount > 0 ? "+" : ""}${amount}${unit}`;

function healthStates(): string {
  const rows = Object.entries(builtInRulebook().rules.healthStates).map(([name, state]) => [
    name[0].toUpperCase() + name.slice(1),
    state.percent,
    change(state.speed, "%"),
    change(state.guardFill, "%"),
    change(state.pressureDrain, "%"),
    `${state.pressureCap} / ${state.momentumCap}`,
    change(state.advantage),
    state.parryWindow,
  ]);
  const headings = [
    "State",
    "Health up to",
    "Speed",
    "Guard fill",
    "Pressure drain",
    "Most pressure / momentum",
    "Own advantage",
    "Parry window",
  ];
  return markdownTable(headings, rows);
}

function defence(): string {
  const { parry, evade, step, backdash } = builtInRulebook().rules;
  const [whole] = compileRules(builtInRulebook().rules).healthStates;
  const timing = ({ startup, active, recovery }: typeof evade): string =>
    `${startup} / ${active} / ${recovery}`;
  return markdownTable(
    ["Action", "Press", "Frames", "Effect"],
    [
      [
        "Parry",
        "Parry",
        timing(whole.parry),
        `Stops a strike, leaves you +${parry.advantage} and takes ${parry.guardRelief} off your guard meter. Loses to Grab.`,
      ],
      [
        "Evade",
        "Evade",
        timing(evade),
        "Nothing touches you in the active frames, and an attack that tries is spent.",
      ],
      ["Step", "forward + Evade", step.frames, `${step.distance} units forward, with no protection.`],
      [
        "Backdash",
        "back + Evade",
        timing(backdash),
        `An Evade that also takes you ${backdash.distance} unit back.`,
      ],
    ],
  );
}

function ruleSets(): string {
  const rows = RULE_SET_IDS.map((id) => {
    const { breaths, roundSeconds, description } = builtInRulebook(id).rules;
    return [`\`${id}\``, breaths, roundSeconds === 0 ? "none" : `${roundSeconds} s`, description];
  });
  return markdownTable(["Rule set", "Breaths", "Clock", "What it is"], rows);
}

function stages(): string {
  const rows = [...builtInRulebook().stages].map(([id, { description }]) => [`\`${id}\``, description]);
  return markdownTable(["Stage", "What it is"], rows);
}

function weights(): string {
  const { scoring } = builtInRulebook().rules;
  const rows = SCORE_LINES.map((line) => [
    `\`${line}\``,
    PENALTIES.includes(line) && scoring[line] > 0 ? `${scoring[line]} off` : scoring[line],
    getDescription(ScoringSchema.entries[line]),
  ]);
  return markdownTable(["Weight", "Standard", "Meaning"], rows);
}

function readsMoves(): string {
  const rulebook = builtInRulebook("reads");
  const reads = rulebook.rules.reads as ReadsData;
  const flavours = [...rulebook.fighters.keys()].map((style) => {
    const player = playerFrom(rulebook, { name: "Player", pick: { style } });
    return [player.special.name, describeFlavour(player)];
  });
  return [
    `You have ${reads.turnSeconds} seconds to pick. The pair start with ${reads.ground} steps of ground behind each.`,
    ...ROLES.map((role) =>
      markdownTable(READS_LIST_HEADINGS.with(0, ROLE_TITLES[role]), readsMoveList(reads, role)),
    ),
    `The same move from both, or no pick from either, costs each ${reads.drawDamage} health and returns to neutral.`,
    describeMeter(reads),
    markdownTable(["Special", "With a full meter it also"], flavours),
  ].join("\n\n");
}

function wakeUp(): string {
  const { wakeUp } = builtInRulebook().rules;
  if (!wakeUp) return "";
  return markdownTable(
    [`Hold, after ${wakeUp.downFrames} frames down`, "You"],
    [
      ["forward", `rise in ${wakeUp.riseFrames} frames, all of them safe.`],
      [
        "back",
        `roll ${wakeUp.rollDistance} units away: ${wakeUp.rollFrames} safe frames, and then ${wakeUp.rollRecovery} in which you can be hit.`,
      ],
      ["neither", "lie out the whole knockdown."],
    ],
  );
}

function supers(): string {
  const { supers } = builtInRulebook().rules;
  if (!supers) return "";
  return [
    `It needs ${supers.momentum} momentum, and spends all that you have. The fight stands still for ${supers.freezeFrames} frames as it begins.`,
    `A Broken fighter has no momentum, and earns one **last chance** a round instead: after ${supers.lastChanceSeconds} seconds Broken, less ${supers.lastChanceHaste} for each hit that they land or stop.`,
    `That super does ×${supers.lastChanceDamage} damage.`,
  ].join(" ");
}

const TABLES: Readonly<Record<string, () => string>> = {
  healthStates,
  defence,
  readsMoves,
  ruleSets,
  stages,
  supers,
  wakeUp,
  weights,
};

/** Rewrites whatever lies between `<!-- table: NAME -->` and `<!-- end -->`. */
export function withFreshTables(page: string): string {
  return page.replace(
    /(<!-- table: (\w+) -->\n)[\s\S]*?(<!-- end -->)/g,
    (_, start: string, name: string, end: string) => `${start}${TABLES[name]()}\n${end}`,
  );
}
