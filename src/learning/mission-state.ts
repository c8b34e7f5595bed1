import * as v from 'valibot';
import { OPERATIONS } from '../arithmetic/modes';
import { count, finite } from '../record/fields';

const WAYS = ['chosen', 'caught', 'typed'] as const;
const operation = v.picklist(OPERATIONS);

const StepSchema = v.object({
  operation,
  left: count,
  right: count,
  how: v.picklist(['shown', ...WAYS]),
  /** The index of the stretch that it lies in. */
  stretch: count,
  /** How many answers there are to choose among, or sides to catch on. */
  among: v.optional(count),
  /** The shape's numbers, all through a caught stretch. `left` is one of them. */
  sides: v.optional(v.array(count)),
});

export const MissionSchema = v.object({
  seed: finite,
  settings: v.object({
    operations: v.array(operation),
    schoolYear: v.nullable(count),
    tableOrder: v.array(count),
    placeAgainAt: finite,
  }),
  /** `steps` is the plan. A stretch may run on a little, to bring a miss back. */
  stretches: v.array(v.object({ how: v.picklist(WAYS), steps: count })),
  /** `recalled` is right, and not slowly worked out. */
  past: v.array(v.object({ ...StepSchema.entries, correct: v.boolean(), recalled: v.boolean() })),
  /** `null` once the mission is over. */
  step: v.nullable(StepSchema),
});

export type Step = v.InferOutput<typeof StepSchema>;
/** Plain data: stored whole, it carries on after a reload. */
export type Mission = v.InferOutput<typeof MissionSchema>;
export type Stretch = Mission['stretches'][number];
