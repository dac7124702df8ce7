import { type Alignment, align } from './align/align.ts';
import type { Facts, Question } from './align/town.ts';
import { addressesOf, isArea, isStreet, type MapObject } from './item.ts';
import { doubt, type Finding, type Match } from './stages/finding.ts';
import { STAGES } from './stages.ts';
import type { TypedText } from './text.ts';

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

const CONTRADICTIONS: Match[] = ['other_house', 'street', 'other_city', 'similar_name', 'area'];

/** Of two good matches, the better leaves fewer words over on either side, and has the postcode that was typed. */
function flawsOf({ typed, item, street, leftover }: Alignment): number {
  const hasOtherPostcode = typed.postcode && item.postcode && typed.postcode !== item.postcode;
  const isShortened = street?.missing.some(({ type }) => type !== 'letter');
  return (
    (hasOtherPostcode ? 4 : 0) +
    (leftover.some(({ sort }) => sort !== 'country') ? 2 : 0) +
    (isShortened ? 1 : 0)
  );
}

function conclude(alignment: Alignment, findings: Finding[]): Pick<Judgement, 'match' | 'reason' | 'rank'> {
  const { item } = alignment;
  const contradiction = findings.find(({ match }) => CONTRADICTIONS.includes(match));
  if (contradiction) {
    const { match, reason } = contradiction;
    return { match, reason, rank: 100 + CONTRADICTIONS.indexOf(match) };
  }
  const [unsure, variant] = ['unverified', 'house_variant'].map((as) =>
    findings.find(({ match }) => match === as),
  );
  // Another block is offered only where all else is sure.
  if (unsure && variant)
    return { match: 'other_house', reason: `${variant.reason} ${unsure.reason}`, rank: 99 };
  if (unsure) return { match: 'unverified', reason: unsure.reason, rank: 30 };
  if (variant) return { match: 'house_variant', reason: variant.reason, rank: 20 + flawsOf(alignment) };
  // A city comes before the region and the businesses that are named after it.
  const rank = item.subtype === 'city' ? 0 : 10;
  return {
    match: isArea(item) ? 'area' : isStreet(item) ? 'street' : 'exact',
    rank: rank + flawsOf(alignment),
  };
}

/** Decides how an item stands to a text. A corner building is judged by the better of its addresses. */
export function judge<Item extends MapObject>(
  typed: TypedText,
  item: Item,
  facts: Facts = {},
): Judgement<Item> {
  const [first, ...others] = addressesOf(item);
  const judgeBy = (address: typeof first): Judgement<Item> => {
    const alignment = align(typed, item, address, facts);
    const findings = Object.values(STAGES)
      .flatMap((stage) => stage(alignment) ?? [])
      .map((finding) =>
        facts.isFinal && finding.question ? doubt(`${finding.reason} That could not be checked.`) : finding,
      );
    const { match, reason, rank } = conclude(alignment, findings);
    // Of a contradicted item, only its town is still of use.
    const isOpen = ({ question }: Finding): boolean =>
      question !== undefined && (rank < 100 || (question.about === 'towns' && match !== 'similar_name'));
    return {
      item,
      match,
      reason,
      rank,
      isAcceptable: rank < 99,
      isTownNamed: alignment.town.isNamed,
      leftover: alignment.leftover.flatMap(({ words, sort }) =>
        sort && sort !== 'town' ? [] : words.map(({ text }) => text),
      ),
      question: findings.findLast(isOpen)?.question,
    };
  };
  return others.map(judgeBy).reduce((best, other) => (other.rank < best.rank ? other : best), judgeBy(first));
}
