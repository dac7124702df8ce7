export { asciiDigits } from './digits.ts';
export { editDistance } from './edit-distance.ts';
export { didYouMean, fold, nearest } from './suggest.ts';
