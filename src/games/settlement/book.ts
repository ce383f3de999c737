import { capitalised, textOf, withoutLinks, type BookPart, type Line, type Paragraph, type Plan } from 'rollbook/game';
import { planOf } from './map/plan.ts';
import { DISTRICT } from './needs.ts';
import { districtName, isDisturbed, type Settlement, type Shop } from './settlement.ts';
import { STREET } from './streets.ts';

const wordsOf = ({ roll }: Line) => textOf(withoutLinks(roll!.result, [STREET, DISTRICT]));

const shopOf = ({ trade, quality, keeper, stock }: Shop): Paragraph => ({
  text: [`${trade}.`, keeper].filter(Boolean).join(' '),
  detail: [
    `${capitalised(quality)} quality.`,
    ...(stock?.length ? [`For sale: ${stock.map(({ name, price }) => `${name}, ${price}`).join('; ')}.`] : []),
  ].join(' '),
});

/** The gazetteer lists a district's merchants, a street's words open with its name, and the walk is over. */
function forBook(game: Settlement, plan: Plan): Plan {
  const places = plan.places.map((place) => {
    const [district, street] = place.id.split(' ').map(Number);
    if (street === undefined) return { ...place, text: '' };
    return { ...place, name: `${districtName(game, district!)}, street ${street + 1}` };
  });
  return { ...plan, places, signs: [], closeUps: () => (plan.closeUps?.() ?? []).map((one) => forBook(game, one)) };
}

/** The gazetteer, and the town's plan. */
export function bookPartOf(game: Settlement): BookPart {
  const { parts, districts } = game;
  if (!parts) return {};
  const facts = { Size: parts.size, People: parts.people, Rule: parts.rule };
  const town = { paragraphs: Object.entries(facts).map(([label, line]) => ({ label, text: wordsOf(line) })) };
  const wards = districts.map((district, at) => {
    const trouble = isDisturbed(district) ? [{ label: 'Trouble', text: wordsOf(district.check!) }] : [];
    const paragraphs = [...trouble, ...district.shops.map(shopOf)];
    return {
      heading: `${at + 1}. ${districtName(game, at)}`,
      paragraphs: paragraphs.length > 0 ? paragraphs : [{ text: 'Nothing is known of it yet.' }],
    };
  });
  return { pages: [town, ...wards], plans: districts.length > 0 ? [forBook(game, planOf(game))] : [] };
}
