import { type Alignment, align } from './align/align.ts';
import { wordsAs } from './align/leftover.ts';
import { type Facts, type Question, searchesFor } from './align/search.ts';
import { isArea, isStreet, type MapObject } from './item.ts';
import type { TypedText } from './read/text.ts';
import { doubt, type Finding, type Match } from './stages/finding.ts';
import { STAGES } from './stages.ts';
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

const CHECKS = Object.values(STAGES);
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
  const match = isArea(item) ? 'area' : isStreet(item) ? 'street' : 'exact';
  return { match, rank: (item.subtype === 'city' ? RANKS.city : RANKS.sure) + flawsOf(alignment) };
}

function judgeAlignment<Item extends MapObject>(item: Item, alignment: Alignment): Judgement<Item> {
  const findings = CHECKS.map((check) => check(alignment)).filter((finding) => finding !== undefined);
  const unchecked = (it: Finding) => (it.question ? doubt(`${it.reason} That could not be checked.`) : it);
  const final = alignment.facts.isFinal ? findings.map(unchecked) : findings;
  const { match, reason, rank } = conclude(alignment, final);
  // Of a contradicted item, only its town is still of use.
  const isWorthAsking = ({ question }: Finding) =>
    question && (rank <= RANKS.refused || (question.about === 'towns' && match !== 'similar_name'));
  const [isAcceptable, isTownNamed] = [rank < RANKS.refused, alignment.town.isNamed];
  const leftover = wordsAs(alignment.leftover, 'name town venue').map(({ text }) => text);
  const question = final.findLast(isWorthAsking)?.question;
  return { item, match, reason, rank, isAcceptable, isTownNamed, leftover, question };
}

/** Decides how an item stands to a text. A corner building is judged by the better of its addresses. */
export const judge = <T extends MapObject>(typed: TypedText, item: T, facts: Facts = {}): Judgement<T> =>
  searchesFor(typed, item, facts)
    .map((search) => judgeAlignment(item, align(search)))
    .reduce((a, b) => (b.rank < a.rank ? b : a));
