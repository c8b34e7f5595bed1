import type { VNode } from 'preact';
import type { Student } from '../../../record/student';
import { Brief } from '../../../stage/arcade/Brief';
import type { Terms } from '../../../stage/arcade/challenge';
import { current } from '../../../storage/current';
import { arcadeText } from '../../../text/arcade';
import type { Setup } from '../setup';

export function termsOf({ mode, pace, tables, seed: linked }: Setup, seed = linked): Terms {
  return { mode, pace, tables: tables.join(), seed: String(seed ?? '') };
}

/** A teacher's fixed pace or calm mode keeps the pace from rising. */
export function isCalm({ pace }: Setup, { fixedPace, alwaysCalm }: Student): boolean {
  return pace === 'untimed' || fixedPace !== null || alwaysCalm;
}

export function ModeBrief({ setup }: { setup: Setup }): VNode {
  const rules = arcadeText()[isCalm(setup, current.value) ? 'calmRules' : 'rules'];
  return <Brief rules={setup.mode === 'classic' ? undefined : rules[setup.mode]} terms={termsOf(setup)} />;
}
