// Who can be an adventure's villain, and with how many followers the last fight suits a party.
import { xpOf } from 'rollbook/game';
import { bandOf, type Party } from './band.ts';
import type { Monster } from './bestiary.ts';
import { THEMES, type Theme } from './themes.ts';
import { adjustedXp } from './xp.ts';

interface Following {
  theme: Theme;
  /** Monsters with the wits to lead it. */
  leaders: string[];
}

const following = (theme: Theme, ...lines: string[]): Following => ({
  theme,
  leaders: lines.flatMap((line) => line.split(', ')),
});

/** By the values of `sworn_minions`. */
export const MINIONS = {
  raiders: following(
    'warband',
    'goblin, hobgoblin, orc, bugbear, ogre, minotaur, ettin, troll, hill giant, oni, frost giant, fire giant',
    'cloud giant, storm giant',
  ),
  undead: following(
    'crypt',
    'skeleton, shadow, ghoul, ghast, wight, mummy, ghost, wraith, vampire spawn, vampire, mummy lord',
  ),
  outlaws: following('outlaws', 'thug, spy, bandit captain, veteran, wererat, wereboar, gladiator, assassin, rakshasa'),
  cultists: following(
    'cult',
    'acolyte, imp, cult fanatic, bearded devil, succubus, night hag, mage, chain devil, glabrezu, horned devil',
    'erinyes, nalfeshnee, marilith',
  ),
  beasts: following('wild', 'satyr, dryad, harpy, druid, green hag, werewolf, lamia, weretiger, medusa, treant'),
  vermin: following('deep', 'drow, duergar, ettercap, doppelganger, drider, spirit naga, cloaker, aboleth'),
  constructs: following('tower', 'azer, priest, salamander, mage, efreeti, archmage'),
  dragonkin: following(
    'dragon',
    'lizardfolk, black dragon wyrmling, blue dragon wyrmling, red dragon wyrmling, half-red dragon veteran',
    'young black dragon, young green dragon, young blue dragon, young red dragon, adult white dragon',
    'adult black dragon, adult green dragon, adult blue dragon, adult red dragon',
  ),
};

export type Minions = keyof typeof MINIONS;
export const MINION_KINDS = Object.keys(MINIONS) as Minions[];

export interface VillainFight {
  minions: Minions;
  leader: Monster;
  follower?: Monster;
  count: number;
}

const MOST_FOLLOWERS = 3;

const named = (names: string[], bestiary: readonly Monster[]) =>
  names.flatMap((name) => bestiary.find((monster) => monster.name === name) ?? []);

export const castOf = (minions: Minions, bestiary: readonly Monster[]): Monster[] =>
  named(THEMES[MINIONS[minions].theme].monsters, bestiary);

/** Every hard or deadly fight of this kind: those with followers first, hard before deadly, and then the strongest leader. */
function fightsOf(minions: Minions, party: Party, bestiary: readonly Monster[]): VillainFight[] {
  const groupsOf = ({ leader, follower, count }: VillainFight) => [
    { cr: leader.cr, count: 1 },
    ...(follower ? [{ cr: follower.cr, count }] : []),
  ];
  const danger = (fight: VillainFight) => adjustedXp(groupsOf(fight), party.heroes);
  const isDeadly = (fight: VillainFight) => bandOf(groupsOf(fight), party) === 'deadly';
  const all = named(MINIONS[minions].leaders, bestiary).flatMap((leader): VillainFight[] => [
    { minions, leader, count: 0 },
    ...castOf(minions, bestiary).flatMap((follower) =>
      Array.from({ length: MOST_FOLLOWERS }, (_, at) => ({ minions, leader, follower, count: at + 1 })).filter(
        // The leader is most of the fight, and the followers are more than a nuisance.
        ({ count }) => count * xpOf(follower.cr) < xpOf(leader.cr) && 10 * xpOf(follower.cr) >= xpOf(leader.cr),
      ),
    ),
  ]);
  return all
    .filter((fight) => ['hard', 'deadly'].includes(bandOf(groupsOf(fight), party)))
    .toSorted(
      (a, b) =>
        Number(b.count > 0) - Number(a.count > 0) ||
        Number(isDeadly(a)) - Number(isDeadly(b)) ||
        xpOf(b.leader.cr) - xpOf(a.leader.cr) ||
        danger(a) - danger(b),
    );
}

/** So many fights, of as many kinds of minion as there can be. Each level begins the kinds at another. */
export function villainFights(party: Party, wanted: number, bestiary: readonly Monster[]): VillainFight[] {
  const kinds = MINION_KINDS.map((_, at) => MINION_KINDS[(at + party.level) % MINION_KINDS.length]!);
  const best = kinds.flatMap((kind) => fightsOf(kind, party, bestiary).slice(0, 1));
  return best.length > 0 ? Array.from({ length: wanted }, (_, at) => best[at % best.length]!) : [];
}
