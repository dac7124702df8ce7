import pluscodes from 'pluscodes';
import { checkPoint, HOW_TO_WRITE, type Reading, unreadable } from './reading.ts';

const DIGIT = '[2-9CFGHJMPQRVWX]';
/** The town may follow a full code, and adds nothing to it. */
const FULL_CODE = new RegExp(String.raw`^${DIGIT}{8}\+${DIGIT}{2,7}(?=[ ,]|$)`, 'i');
const PARTIAL_CODE = new RegExp(
  String.raw`^(?:${DIGIT}{4,6}\+${DIGIT}{2,7}|${DIGIT}{2}(?:${DIGIT}|0){6}\+)$`,
  'i',
);

/** Reads an Open Location Code, such as `9G7VQJ48+8W`, as the middle of its square. */
export function readPlusCode(text: string): Reading | undefined {
  const code = FULL_CODE.exec(text)?.[0];
  const middle = code && pluscodes.decode(code.toUpperCase());
  if (middle) return checkPoint({ lat: middle.latitude, lon: middle.longitude });
  return PARTIAL_CODE.test(text)
    ? unreadable(
        `A plus code is a point only in full: eight characters, a plus and two more. ${HOW_TO_WRITE}`,
      )
    : undefined;
}
