import { type Alignment, align } from './align/align.ts';
import { wordsAs } from './align/leftover.ts';
import type { Facts, Question } from './align/town.ts';
import { addressesOf, isArea, isStreet, type MapObject } from './item.ts';
import { doubt, type Finding, type Match } from './stages/finding.ts';
import { STAGES } from './stages.ts';
import type { TypedText } from './text.ts';
import { isLetter } from './words/token.ts';

export interface Judgement<Item extends MapObject = MapObject> {
  item: Item;
  match: Match;
  /** What differs or is in doubt, in a sentence or two. */
  reason?: string;
  /** Whether a tool may act on it. A street is right for a street and wrong for a house. */
  isAcceptable: boolean;
  /** Whether the text itself names the item's town. */
  isTownNamed: boolean;
  /** Typed words that may be a name, and that nothing about the item accounts for. */
  leftover: string[];
  /** Lower is better. Items of equal rank are equally good. */
  rank: number;
  /** A search whose answer may change the match. */
  question?: Question;
}

/** These are refused. A near miss comes before one that has less to do with the text. */
const CONTRADICTIONS: Match[] = ['other_house', 'street', 'other_city', 'similar_name', 'area'];
/** A city comes before the region and the businesses that are named after it. Flaws add less than 10. */
const RANKS = { city: 0, sure: 10, variant: 20, unverified: 30, refused: 100 };

/** Of two good matches, the better has the postcode that was typed, and leaves fewer words over on either side. */
function flawsOf({ typed, item, street, leftover }: Alignment): number {
  const hasOtherPostcode = typed.postcode && item.postcode && typed.postcode !== item.postcode;
  const hasLeftover = leftover.some(({ role }) => role !== 'country');
  const isShortened = street?.missing.some((word) => !isLetter(word));
  return (hasOtherPostcode ? 4 : 0) + (hasLeftover ? 2 : 0) + (isShortened ? 1 : 0);
}

function conclude(alignment: Alignment, findings: Finding[]): Pick<Judgement, 'match' | 'reason' | 'rank'> {
  const contradiction = findings.find(({ match }) => CONTRADICTIONS.includes(match));
  if (contradiction) {
    const { match, reason } = contradiction;
    return { match, reason, rank: RANKS.refused + 1 + CONTRADICTIONS.indexOf(match) };
  }
  const unsure = findings.find(({ match }) => match === 'unverified')?.reason;
  const variant = findings.find(({ match }) => match === 'house_variant')?.reason;
  // Another block is offered only where all else is sure.
  if (unsure && variant) return { match: 'other_house', reason: `${variant} ${unsure}`, rank: RANKS.refused };
  if (unsure) return { match: 'unverified', reason: unsure, rank: RANKS.unverified };
  if (variant) return { match: 'house_variant', reason: variant, rank: RANKS.variant + flawsOf(alignment) };
  const { item } = alignment;
  return {
    match: isArea(item) ? 'area' : isStreet(item) ? 'street' : 'exact',
    rank: (item.subtype === 'city' ? RANKS.city : RANKS.sure) + flawsOf(alignment),
  };
}

function judgeAlignment(alignment: Alignment): Omit<Judgement, 'item'> {
  const findings = Object.values(STAGES)
    .flatMap((stage) => stage(alignment) ?? [])
    .map((finding) =>
      alignment.facts.isFinal && finding.question
        ? doubt(`${finding.reason} That could not be checked.`)
        : finding,
    );
  const { match, reason, rank } = conclude(alignment, findings);
  // Of a contradicted item, only its town is still of use.
  const isWorthAsking = ({ question }: Finding): boolean =>
    question !== undefined &&
    (rank <= RANKS.refused || (question.about === 'towns' && match !== 'similar_name'));
  return {
    match,
    reason,
    rank,
    isAcceptable: rank < RANKS.refused,
    isTownNamed: alignment.town.isNamed,
    leftover: wordsAs(alignment.leftover, 'name', 'town').map(({ text }) => text),
    question: findings.findLast(isWorthAsking)?.question,
  };
}

/** Decides how an item stands to a text. A corner building is judged by the better of its addresses. */
export function judge<Item extends MapObject>(
  typed: TypedText,
  item: Item,
  facts: Facts = {},
): Judgement<Item> {
  const addresses = addressesOf(item);
  const best = (addresses.length > 0 ? addresses : [undefined])
    .map((address) => judgeAlignment(align(typed, item, address, facts)))
    .reduce((a, b) => (b.rank < a.rank ? b : a));
  return { item, ...best };
}
