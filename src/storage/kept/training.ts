import { defaultOptions, TrainingOptionsSchema } from "../../training/options.ts";
import { stored } from "../stored.ts";

export const trainingOptions = stored({
  name: "training",
  schema: TrainingOptionsSchema,
  initial: defaultOptions,
});
