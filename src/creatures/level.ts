import { modifierOf } from '../compendium/terms.ts';
import { proficiencyAt, type Card } from './card.ts';
import { READY_MADE, type Gains } from './ready-made.ts';

const TOP_LEVEL = 20;

/** The XP at which each level is reached, from the first. */
// prettier-ignore
const XP_LEVELS = [
  0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000, 165_000, 195_000,
  225_000, 265_000, 305_000, 355_000,
];

/** Absent past the top level. */
export const xpFor = (level: number): number | undefined => XP_LEVELS[level - 1];

const byName = <Of extends { name: string }>(held: Of[], gained: Of[] = []): Of[] => [
  ...held.map((one) => gained.find(({ name }) => name === one.name) ?? one),
  ...gained.filter(({ name }) => !held.some((one) => one.name === name)),
];

const withGains = (card: Card, { attacks, features, spells, abilities, ...figures }: Gains = {}): Card => ({
  ...card,
  ...figures,
  abilities: { ...card.abilities, ...abilities },
  attacks: byName(card.attacks, attacks),
  features: byName(card.features, features),
  spells: byName(card.spells, spells),
});

/** A Hit Die at its average, any rise in proficiency, and for a ready-made hero what their class brings. */
export function levelUp(card: Card): Card {
  if (card.level >= TOP_LEVEL) return card;
  const level = card.level + 1;
  const [was, now] = [proficiencyAt(card.level), proficiencyAt(level)];
  const more = now - was;
  // A bonus holds proficiency once, or twice with expertise.
  const raised = (bonuses: Partial<Record<string, number>>) =>
    Object.fromEntries(
      Object.entries(bonuses).map(([name, bonus = 0]) => [
        name,
        bonus + more * Math.max(0, Math.min(2, Math.floor(bonus / was))),
      ]),
    );
  const gains = READY_MADE.find(({ name }) => name === card.origin)?.gains[level];
  const gained = Math.max(1, card.hitDie / 2 + 1 + modifierOf(card.abilities.con)) + (gains?.toughness ?? 0);
  const { toughness: _, ...rest } = gains ?? {};
  const risen: Card = {
    ...card,
    level,
    hp: card.hp + gained,
    left: card.left && card.left + gained,
    xp: Math.max(card.xp, xpFor(level)!),
    saves: raised(card.saves),
    skills: raised(card.skills),
    attacks: card.attacks.map((attack) => ({ ...attack, toHit: attack.toHit + more })),
    casting: { ...card.casting, dc: card.casting.dc + more, toHit: card.casting.toHit + more },
  };
  return withGains(risen, rest);
}

export const raisedTo = (card: Card, level: number): Card =>
  card.level < Math.min(level, TOP_LEVEL) ? raisedTo(levelUp(card), level) : card;
