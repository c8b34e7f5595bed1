// The parts of the app that the simulation drives.
export { createChoices } from '../../src/arithmetic/choices';
export { pick, seededRandom } from '../../src/core/random';
export { FACTS } from '../../src/learning/facts';
export { masteryOf, statusOf } from '../../src/learning/mastery';
export { planMission, typingFacts } from '../../src/learning/mission';
export { factPool, modePool } from '../../src/learning/pools';
export { emptySummary, fluentLimitMs, withRound } from '../../src/learning/summary';
export { createTutor } from '../../src/learning/tutor';
export { halfLifeMemory } from './students/half-life';
export { createStudent, KINDS } from './students/student';
