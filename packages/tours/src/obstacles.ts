/** The rule that keeps a stop out. The last five are those of the vehicles' fields of the same names. */
export type Rule =
  | 'skills'
  | 'unreachable'
  | 'capacity'
  | 'window'
  | 'earliest'
  | 'latest'
  | 'maxDuration'
  | 'break'
  | 'maxDurationWithWaiting';

export interface Obstacle {
  stop: number;
  /** Absent where the stop fits into the plan, as it may on other times than those that the plan was made for. */
  rule?: Rule;
  /** The rule would keep it out even if it were the only stop. */
  evenAlone: boolean;
}
