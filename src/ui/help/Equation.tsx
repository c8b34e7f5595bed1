import type { VNode } from 'preact';
import { SYMBOLS } from '../../arithmetic/modes';
import { resultOf, solutionOf } from '../../arithmetic/problem';
import { written } from '../../text/signs';
import { spokenEquation, spokenQuestion } from '../../text/spoken';
import type { Step } from './steps';

export function Equation({ sum, hidden }: Step): VNode {
  const solution = <b>{hidden ? '?' : solutionOf(sum)}</b>;
  return (
    <span
      class="equation"
      dir="ltr"
      translate={false}
      role="img"
      aria-label={hidden ? spokenQuestion(sum) : spokenEquation(sum)}
    >
      {sum.left} {written(SYMBOLS[sum.operation])} {sum.missing ? solution : sum.right} ={' '}
      {sum.missing ? resultOf(sum) : solution}
    </span>
  );
}
