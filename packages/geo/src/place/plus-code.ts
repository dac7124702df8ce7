import { OpenLocationCode } from 'open-location-code';
import { checkPoint, HOW_TO_WRITE, type Reading, unreadable } from './reading.ts';

// Its published types call the methods static, and they are not.
const plusCodes = new OpenLocationCode() as typeof OpenLocationCode;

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
  if (code) {
    if (!plusCodes.isFull(code)) return unreadable(`This plus code is out of range. ${HOW_TO_WRITE}`);
    const { latitudeCenter, longitudeCenter } = plusCodes.decode(code);
    return checkPoint({ lat: latitudeCenter, lon: longitudeCenter });
  }
  return PARTIAL_CODE.test(text)
    ? unreadable(
        `A plus code is a point only in full: eight characters, a plus and two more. ${HOW_TO_WRITE}`,
      )
    : undefined;
}
